//! A connection over a WebSocket, which a phone tries first.

use axum::{
    Extension,
    body::Bytes,
    extract::{
        WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};

use crate::{
    connection::{self, Switchboard},
    gate::{LARGEST_MESSAGE, Ticket},
    transport::{Ended, Transport},
};

pub async fn open(
    Extension(switchboard): Extension<Switchboard>,
    Extension(ticket): Extension<Ticket>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let bounded = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE).read_buffer_size(4096);
    bounded.on_upgrade(|socket| async move {
        connection::run(socket, switchboard).await;
        drop(ticket);
    })
}

impl Transport for WebSocket {
    async fn receive(&mut self) -> Result<Option<Bytes>, Ended> {
        match self.recv().await {
            Some(Ok(Message::Binary(bytes))) => Ok(Some(bytes)),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
            Some(Ok(Message::Text(_))) => Err(Ended::Garbled),
            Some(Ok(Message::Close(_)) | Err(_)) | None => Err(Ended::Closed),
        }
    }

    async fn send(&mut self, message: Bytes) -> Result<(), Ended> {
        WebSocket::send(self, Message::Binary(message)).await.map_err(|_| Ended::Closed)
    }

    async fn ask_for_sign_of_life(&mut self) -> Result<(), Ended> {
        WebSocket::send(self, Message::Ping(Default::default())).await.map_err(|_| Ended::Closed)
    }
}
