//! Taking connections.

use std::io;

use axum::Router;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

/// It ends only if the listener fails.
pub async fn serve(listener: TcpListener, router: Router) -> io::Result<()> {
    // An event must not wait for more bytes to fill its packet.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    // A bare router would be copied for each connection.
    axum::serve(listener, router.into_make_service()).await
}
