//! The built site, told that it has a server.

use std::{path::PathBuf, sync::Arc};

use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderValue, StatusCode, Uri, header},
    middleware::{self, Next},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use tower_http::{compression::CompressionLayer, services::ServeDir};

use crate::config::Config;

/// The page offers online play only if it finds this, so a static copy never asks for a server.
const SERVER_TAG: &str = r#"<meta name="gomoku-server" content="./">"#;
const NO_LOBBY_TAG: &str = r#"<meta name="gomoku-lobby" content="off">"#;
/// Longer than any of the site's paths, and shorter than the longest name that a file system takes.
const PATH_BYTES: usize = 200;
/// Link previews need this address in full, which only the host knows.
const PREVIEW: &str = r#"content="./preview.png""#;

/// The first page, and what the server adds to it.
struct Index {
    file: PathBuf,
    tags: String,
    preview: String,
}

pub fn router(config: &Config) -> Router {
    let Some(folder) = &config.site else { return Router::new() };
    let page = Index {
        file: folder.join("index.html"),
        tags: format!("{SERVER_TAG}{}</head>", if config.no_lobby { NO_LOBBY_TAG } else { "" }),
        preview: PREVIEW.replace("./", &config.public_folder().unwrap_or("./".into())),
    };
    Router::new()
        .route("/", get(index))
        .route("/index.html", get(index))
        .route("/service-worker.js", get(service_worker))
        .fallback_service(ServeDir::new(folder))
        .layer(middleware::from_fn(refuse_odd_paths))
        .layer(middleware::map_response(add_headers))
        .layer(CompressionLayer::new())
        .with_state(Arc::new(page))
}

/// The header tells a page that was kept offline, from before this server came, what its tag would have.
async fn index(State(index): State<Arc<Index>>) -> Result<impl IntoResponse, StatusCode> {
    let page = tokio::fs::read_to_string(&index.file).await.map_err(|_| StatusCode::NOT_FOUND)?;
    let page = page.replacen("</head>", &index.tags, 1).replace(PREVIEW, &index.preview);
    Ok(([("gomoku-server", "./")], Html(page)))
}

/// A browser keeps the page until this script changes, so the script changes with the page's tags.
async fn service_worker(State(index): State<Arc<Index>>) -> Result<impl IntoResponse, StatusCode> {
    let file = index.file.with_file_name("service-worker.js");
    let script = tokio::fs::read_to_string(file).await.map_err(|_| StatusCode::NOT_FOUND)?;
    Ok(([(header::CONTENT_TYPE, "text/javascript")], format!("{script}\n// {}\n", index.tags)))
}

/// Each file has one spelling. Others would reach the page without its tag, or redirect to `//host/`.
async fn refuse_odd_paths(request: Request, next: Next) -> Result<Response, StatusCode> {
    let path = request.uri().path();
    let spelling = format!("{}/", path.strip_suffix('/').unwrap_or(path)).to_ascii_lowercase();
    let is_odd = ["//", "/./", "\\", "%00", "%2e", "%2f", "%5c"].iter().any(|odd| spelling.contains(odd));
    if is_odd || path.len() > PATH_BYTES {
        return Err(StatusCode::NOT_FOUND);
    }
    Ok(next.run(request).await)
}

async fn add_headers(uri: Uri, mut response: Response) -> Response {
    // Files in assets/ have their hash in their name.
    let never_changes = uri.path().starts_with("/assets/") && response.status().is_success();
    let caching = if never_changes { "max-age=31536000, immutable" } else { "no-cache" };
    for (name, value) in [
        (header::CACHE_CONTROL, caching),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The files are public, and a board on another site loads them as modules.
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    for &(name, value) in isolation(uri.path()) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Only the game's page is cross-origin isolated, which gives its engine threads. Its workers and the
/// frame in its Share dialog must state the same embedder policy, which isolates nothing by itself.
fn isolation(path: &str) -> &'static [(&'static str, &'static str)] {
    const OPENER: (&str, &str) = ("cross-origin-opener-policy", "same-origin");
    const EMBEDDER: (&str, &str) = ("cross-origin-embedder-policy", "require-corp");
    match path {
        "/" | "/index.html" => &[OPENER, EMBEDDER],
        // Other sites that are isolated may frame it too.
        "/embed.html" => &[EMBEDDER, ("cross-origin-resource-policy", "cross-origin")],
        _ if path.starts_with("/assets/") => &[EMBEDDER],
        _ => &[],
    }
}
