//! Taking connections. Every listener of the bot is served here, since axum's own loop sets no time limit.

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// A connection is dropped unless the head of its next request is whole within this time.
const SLOWEST_HEAD: Duration = Duration::from_secs(25);

/// How long a request may still take once the bot is stopping.
const LAST_CALL: Duration = Duration::from_secs(2);

/// Each request carries one. It is cancelled when the request has been answered, or its sender has gone.
#[derive(Clone)]
pub struct RequestEnded(pub CancellationToken);

/// Serves for as long as the process runs.
pub async fn serve(listener: TcpListener, router: Router) {
    serve_until(listener, router, CancellationToken::new()).await;
}

/// After `stop` it takes no more requests, and ends once those under way are answered or overdue.
pub async fn serve_until(mut listener: TcpListener, router: Router, stop: CancellationToken) {
    // Without this, the routes would be built anew for each request.
    let router: Router = router.with_state(());
    let connections = TaskTracker::new();
    while let Some((stream, _)) = stop.run_until_cancelled(Listener::accept(&mut listener)).await {
        connections.spawn(answer(stream, router.clone(), stop.child_token()));
    }
    connections.close();
    tokio::time::timeout(LAST_CALL, connections.wait()).await.ok();
}

async fn answer(stream: TcpStream, router: Router, stop: CancellationToken) {
    // An event must not wait for more bytes to fill its packet.
    stream.set_nodelay(true).ok();
    let routes = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        let ended = CancellationToken::new();
        request.extensions_mut().insert(RequestEnded(ended.clone()));
        let (answering, on_drop) = (routes.call(request), ended.drop_guard());
        async move {
            let _on_drop = on_drop;
            answering.await
        }
    });
    let mut settings = http1::Builder::new();
    settings.timer(TokioTimer::new()).header_read_timeout(SLOWEST_HEAD);
    let mut connection = pin!(settings.serve_connection(TokioIo::new(stream), service));
    // A connection's errors are ignored, since they concern only its client.
    if stop.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}

#[cfg(test)]
mod tests {
    use axum::Extension;
    use axum::routing::get;
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::sync::mpsc;
    use tokio::time::timeout;

    use super::*;

    async fn connect(router: Router, sent: &str) -> TcpStream {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut stream = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        tokio::spawn(serve(listener, router));
        stream.write_all(sent.as_bytes()).await.unwrap();
        stream
    }

    #[tokio::test(start_paused = true)]
    async fn a_connection_that_never_finishes_a_head_is_dropped() {
        for sent in ["", "GET / HTTP/1.1\r\nHost: a", "GET / HTTP/1.1\r\n\r\nGET /"] {
            let mut stream = connect(Router::new(), sent).await;
            // Simulated time jumps to the next timer whenever a socket is awaited, so it is given small steps.
            let ticking = tokio::spawn(async {
                loop {
                    tokio::time::sleep(Duration::from_millis(10)).await;
                }
            });
            assert!(timeout(Duration::from_secs(30), stream.read_to_end(&mut Vec::new())).await.is_ok(), "{sent:?}");
            ticking.abort();
        }
    }

    #[tokio::test]
    async fn a_request_is_told_when_its_sender_has_gone() {
        let (sender, mut requests) = mpsc::unbounded_channel();
        let endless = async move |Extension(RequestEnded(ended))| {
            sender.send(ended).unwrap();
            std::future::pending::<()>().await;
        };
        let stream = connect(Router::new().route("/", get(endless)), "GET / HTTP/1.1\r\n\r\n").await;
        let ended = requests.recv().await.unwrap();
        assert!(!ended.is_cancelled());
        drop(stream);
        timeout(Duration::from_secs(60), ended.cancelled()).await.unwrap();
    }
}
