//! Accepts connections. `axum::serve` would let any number of them stay open for ever.

use std::{io, net::IpAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, http::HeaderMap};
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};

use crate::{
    config::Config,
    hub::Hub,
    limits::{ConnectionLimit, client_address},
    routes::{App, router},
};

/// How long a plain HTTP connection is reused, and then how long its last request may take.
const HTTP_LIFE: Duration = Duration::from_secs(60);
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(50);

/// Serves until `stop` resolves, then closes the rooms and their sockets in good order.
///
/// # Errors
///
/// If the hub ends by itself, which is a bug.
pub async fn serve(listener: TcpListener, config: Config, hub: Hub, stop: impl Future) -> io::Result<()> {
    let sockets = ConnectionLimit::new(config.max_connections, config.connections_per_address);
    // Twice the room, so that a socket too many can be told so. Behind a proxy all of these are the proxy's.
    let per_peer = if config.proxies == 0 { config.connections_per_address } else { usize::MAX };
    let requests = ConnectionLimit::new(config.max_connections.saturating_mul(2), per_peer.saturating_mul(2));
    let router = router(Arc::new(App { config, hub: hub.clone(), sockets: sockets.clone() }));

    tokio::select! {
        () = accept(listener, router, requests) => {}
        () = hub.stopped() => return Err(io::Error::other("the hub has failed")),
        _ = stop => {}
    }
    hub.stop().await;
    let goodbyes = async {
        while !sockets.is_empty() {
            sleep(PAUSE).await;
        }
    };
    let _ = timeout(GOODBYE_TIMEOUT, goodbyes).await;
    Ok(())
}

async fn accept(listener: TcpListener, router: Router, limit: Arc<ConnectionLimit>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let Ok(permit) = limit.admit(client_address(peer.ip(), &HeaderMap::new(), 0)) else {
                    continue;
                };
                let router = router.clone();
                tokio::spawn(async move {
                    speak_http(stream, peer.ip(), router).await;
                    drop(permit);
                });
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(PAUSE).await;
            }
        }
    }
}

/// Returns when the connection ends or becomes a WebSocket.
async fn speak_http(stream: TcpStream, peer: IpAddr, router: Router) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(64 * 1024)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    if timeout(HTTP_LIFE, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(HTTP_LIFE, connection).await;
    }
}
