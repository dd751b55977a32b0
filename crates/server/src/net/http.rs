//! Accepts connections, serves the guest page, and lets in the WebSockets of pages that it trusts.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use guest::Site;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::mpsc::Sender;

use super::connection::{self, LARGEST_MESSAGE};
use super::gate::{Gate, household};
use super::relay::Post;
use crate::Limits;
use crate::player::hash;

const LONGEST_WAIT_FOR_A_REQUEST: Duration = Duration::from_secs(10);
/// For all that is asked on one connection. It lets a slow phone fetch a tune.
const LONGEST_CONNECTION: Duration = Duration::from_mins(5);
const LARGEST_HEAD: usize = 32 * 1024;
const POLICY: &str = "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:; base-uri 'none'; \
                      frame-ancestors 'none'";

/// What every request needs.
pub(crate) struct Front {
    pub(crate) site: Site,
    pub(crate) allowed_origins: Vec<String>,
    pub(crate) limits: Limits,
    pub(crate) post: Sender<Post>,
}

#[derive(Clone, Copy)]
struct Peer(IpAddr);

pub(crate) async fn accept(listener: TcpListener, front: Front) {
    // A browser opens six connections for a page's files.
    let from_one_address = front.limits.connections_from_one_address.saturating_mul(6);
    let gate = Gate::new(Limits { connections_from_one_address: from_one_address, ..front.limits });
    let sockets = Extension(Gate::new(front.limits));
    let routes = Router::new().route("/ws", get(socket)).layer(sockets).fallback(get(file)).with_state(Arc::new(front));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of file descriptors, most likely, until a connection ends.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let peer = household(peer.ip());
        let Ok(pass) = gate.admit(peer) else { continue };
        _ = stream.set_nodelay(true);
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request| {
            request.extensions_mut().insert(Peer(peer));
            routes.call(request)
        });
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(LONGEST_WAIT_FOR_A_REQUEST).max_buf_size(LARGEST_HEAD);
            let served = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
            _ = tokio::time::timeout(LONGEST_CONNECTION, served).await;
            drop(pass);
        });
    }
}

async fn socket(
    State(front): State<Arc<Front>>,
    (Extension(gate), Extension(Peer(peer))): (Extension<Gate>, Extension<Peer>),
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_trusted(&headers, &front.allowed_origins) {
        let why = "This page's origin may not connect. The server's --allow-origin lets it in.\n";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let address = forwarded_for(&headers).filter(|_| peer.is_loopback()).unwrap_or(peer);
    let (pass, post) = (gate.admit(address), front.post.clone());
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    // The usual buffers, of 128 KiB each, would be most of the server's memory.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
    upgrade.on_upgrade(move |socket| connection::serve(socket, pass, address, post))
}

/// Only a browser sends an origin, and no page can make it send another.
fn is_trusted(headers: &HeaderMap, allowed: &[String]) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.to_str().unwrap_or_default();
    let is_own = origin.split_once("://").zip(text(headers, &header::HOST));
    is_own.is_some_and(|((_, origin), host)| origin.eq_ignore_ascii_case(host))
        || allowed.iter().any(|allowed| allowed.trim_end_matches('/').eq_ignore_ascii_case(origin))
}

/// What a proxy on this machine has added last. All before it is the client's own claim.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    line.rsplit(',').next()?.trim().parse().ok().map(household)
}

fn text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

async fn file(State(front): State<Arc<Front>>, uri: Uri, headers: HeaderMap) -> Response {
    let tagged = move || {
        let asset = front.site.get(uri.path())?;
        Some((format!("\"{:032x}\"", u128::from_be_bytes(hash(&[&asset.bytes]))), asset))
    };
    let Ok(Some((tag, asset))) = tokio::task::spawn_blocking(tagged).await else {
        return (StatusCode::NOT_FOUND, "There is no such page on this Turncoat server.\n").into_response();
    };
    let head = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::ETAG, &tag),
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    if text(&headers, &header::IF_NONE_MATCH).is_some_and(|known| known.contains(&tag)) {
        (StatusCode::NOT_MODIFIED, head).into_response()
    } else {
        (head, Bytes::from_owner(asset.bytes)).into_response()
    }
}
