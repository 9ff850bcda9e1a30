//! The site's files, and the headers that they go out with.

use std::path::Path;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeDir;

/// It names no `frame-ancestors`, since hosts may put the site in a frame.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'";
/// `snake.html` and the checkout's examples hold their own scripts and styles.
const POLICY_OF_OTHER_PAGES: &str = "default-src 'self' data: 'unsafe-inline' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'self'";
const FOR_EVER: &str = "public, max-age=31536000, immutable";

pub fn router(site: &Path) -> Router {
    let files = ServeDir::new(site).precompressed_br().precompressed_gzip();
    Router::new().fallback_service(files).layer(middleware::from_fn(guard))
}

/// The build ends such a name with ten hex digits, or in `assets/` with eight capitals and digits.
fn is_named_after_content(path: &str) -> bool {
    let hash = path.rsplit_once('.').and_then(|(stem, _)| stem.rsplit_once('-')).map_or("", |(_, hash)| hash);
    let is_of = |length, signs: &str| hash.len() == length && hash.chars().all(|sign| signs.contains(sign));
    is_of(10, "0123456789abcdef") || (path.starts_with("/assets/") && is_of(8, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"))
}

/// A player gets here by a link that a chat has cut short. The way home is relative, since a proxy may add a folder.
fn not_found(path: &str) -> Response {
    let home = "../".repeat(path.matches('/').count().saturating_sub(1));
    let page = format!(
        r#"<!doctype html>
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>Snake</title>
<p lang="en">There is no such page. If the link was cut short, ask for it again. <a href="./{home}">Play Snake</a>
<p lang="zh-Hans">没有这个页面。如果链接不完整，请让对方重新发送。<a href="./{home}">玩贪吃蛇</a>
"#
    );
    (StatusCode::NOT_FOUND, Html(page)).into_response()
}

async fn guard(request: Request, next: Next) -> Response {
    let path = request.uri().path().to_owned();
    let plain_path = percent_decode_str(&path).decode_utf8_lossy().to_ascii_lowercase();
    if plain_path.contains("/.") {
        return not_found(&path);
    }
    let mut response = next.run(request).await;
    if response.status() == StatusCode::NOT_FOUND {
        response = not_found(&path);
    }
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let is_other_page = (plain_path.ends_with(".html") || plain_path.ends_with('/'))
        && !matches!(plain_path.trim_start_matches('/'), "" | "index.html");
    for (name, value) in [
        (header::CACHE_CONTROL, if is_found && is_named_after_content(&path) { FOR_EVER } else { "no-cache" }),
        (header::CONTENT_SECURITY_POLICY, if is_other_page { POLICY_OF_OTHER_PAGES } else { POLICY }),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
