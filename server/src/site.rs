//! The built site, told that it has a server.

use std::path::{Path, PathBuf};

use axum::{
    Router,
    extract::State,
    http::{HeaderValue, StatusCode, Uri, header},
    middleware,
    response::{Html, Response},
    routing::get,
};
use tower_http::services::ServeDir;

/// The page offers online play only if it finds this, so a static copy never asks for a server.
const SERVER_TAG: &str = r#"<meta name="gomoku-server" content="./">"#;

pub fn router(folder: &Path) -> Router {
    Router::new()
        .route("/", get(index))
        .route("/index.html", get(index))
        .fallback_service(ServeDir::new(folder))
        .layer(middleware::map_response(add_headers))
        .with_state(folder.join("index.html"))
}

async fn index(State(file): State<PathBuf>) -> Result<Html<String>, StatusCode> {
    let page = tokio::fs::read_to_string(file).await.map_err(|_| StatusCode::NOT_FOUND)?;
    Ok(Html(page.replacen("</head>", &format!("{SERVER_TAG}</head>"), 1)))
}

async fn add_headers(uri: Uri, mut response: Response) -> Response {
    // Files in assets/ have their hash in their name.
    let never_changes = uri.path().starts_with("/assets/") && response.status().is_success();
    let caching = if never_changes { "max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
