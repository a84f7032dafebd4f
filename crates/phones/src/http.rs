//! Takes connections, serves the page, and lets only that page connect.

use std::{net::IpAddr, time::Duration};

use axum::{
    Extension, Router,
    extract::Request,
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header, uri::Authority},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, time};

use crate::{
    connection::Switchboard,
    gate::{Gate, LARGEST_MESSAGE},
    inbox::Input,
    polling, socket,
};

const FOR_THE_REQUEST: Duration = Duration::from_secs(10);
const FOR_THE_PAGE: Duration = Duration::from_secs(60);

pub async fn serve(listener: std::net::TcpListener, switchboard: Switchboard) {
    let listener = TcpListener::from_std(listener).expect("it was bound, and does not block");
    let connections = polling::routes().route("/socket", get(socket::open));
    let routes = Router::new()
        .route("/", get(page))
        .route("/assets/{file}", get(page))
        .merge(connections.route_layer(middleware::from_fn(check_origin)))
        .layer(middleware::map_response(close_afterwards))
        .layer(middleware::from_fn(check_host))
        .layer(Extension(switchboard.clone()));
    let mut was_reached = false;
    let mut gate = Gate::default();
    loop {
        let Ok((stream, device)) = listener.accept().await else {
            // The program is most likely out of files, until some connection ends.
            time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Some(ticket) = gate.admit(device.ip()) else { continue };
        if !was_reached && stream.local_addr().is_ok_and(|own| has_passed_firewall(device.ip(), own.ip())) {
            was_reached = switchboard.inbox.try_send(Input::Reached).is_ok();
        }
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(routes.clone().layer(Extension(ticket)));
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(FOR_THE_REQUEST).max_buf_size(LARGEST_MESSAGE);
        tokio::spawn(time::timeout(FOR_THE_PAGE, http.serve_connection(TokioIo::new(stream), service).with_upgrades()));
    }
}

/// Whether a connection shows that phones can get through. This computer's own browser passes no firewall, and on
/// loopback there is none to pass.
fn has_passed_firewall(device: IpAddr, own: IpAddr) -> bool {
    device != own || own.is_loopback()
}

fn host(headers: &HeaderMap) -> &str {
    headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default()
}

/// Refuses a request for a host name. The links hold an address, so a name means that some other site has pointed its
/// own at this computer.
async fn check_host(request: Request, next: Next) -> Response {
    let is_ours = host(request.headers()).parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host();
        !authority.as_str().contains('@')
            && (name == "localhost" || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok())
    });
    if is_ours { next.run(request).await } else { StatusCode::FORBIDDEN.into_response() }
}

async fn page(uri: Uri, headers: HeaderMap) -> Response {
    // An asset's name changes with its content.
    let (path, cache) = if uri.path() == "/" { ("phone.html", "no-store") } else { (uri.path(), "max-age=31536000") };
    let Some(bytes) = tablehop_screens::file(path) else { return StatusCode::NOT_FOUND.into_response() };
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; media-src data:; \
        font-src 'self' data:; connect-src 'self' ws://{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        host(&headers)
    );
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    let headers = [
        (header::CONTENT_TYPE, kind.as_ref()),
        (header::CONTENT_SECURITY_POLICY, &policy),
        (header::CACHE_CONTROL, cache),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    (headers, bytes).into_response()
}

async fn check_origin(request: Request, next: Next) -> Response {
    let own = format!("http://{}", host(request.headers()));
    let is_ours = request.headers().get(header::ORIGIN).is_some_and(|origin| *origin == own);
    if is_ours { next.run(request).await } else { StatusCode::FORBIDDEN.into_response() }
}

/// Has the connection closed after its answer, since an idle one would count against the device's few. A WebSocket's
/// answer has this header already.
async fn close_afterwards(mut response: Response) -> Response {
    response.headers_mut().entry(header::CONNECTION).or_insert(HeaderValue::from_static("close"));
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_laptops_own_browser_proves_nothing_about_its_firewall() {
        let laptop = IpAddr::from([192, 168, 1, 20]);
        assert!(!has_passed_firewall(laptop, laptop));
        assert!(has_passed_firewall(IpAddr::from([192, 168, 1, 21]), laptop));
    }
}
