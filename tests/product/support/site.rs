//! The built site, served on loopback.

use std::fs;

use axum::{
    Router,
    http::{StatusCode, Uri, header::CONTENT_TYPE},
    response::IntoResponse,
};
use tokio::{net::TcpListener, runtime::Runtime};

use super::built_for_browsers;

/// Dropping it ends the server and its connections.
pub struct Site {
    pub address: String,
    _server: Runtime,
}

impl Site {
    pub fn serve() -> Self {
        let server = Runtime::new().unwrap();
        let listener = server.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = format!("http://{}/?seed=1", listener.local_addr().unwrap());
        server.spawn(axum::serve(listener, Router::new().fallback(file)).into_future());
        Self { address, _server: server }
    }
}

async fn file(uri: Uri) -> Result<impl IntoResponse, StatusCode> {
    let (name, kind) = match uri.path().trim_start_matches('/') {
        "" => ("index.html", "text/html"),
        name @ "service-worker.js" => (name, "text/javascript"),
        name @ "manifest.webmanifest" => (name, "application/manifest+json"),
        name @ "icon.png" => (name, "image/png"),
        name @ "icon.svg" => (name, "image/svg+xml"),
        _ => return Err(StatusCode::NOT_FOUND),
    };
    Ok(([(CONTENT_TYPE, kind)], fs::read(built_for_browsers().join("site").join(name)).unwrap()))
}
