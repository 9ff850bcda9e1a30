//! The page behind a short link. A chat reads its words, and a browser is sent on to the game.

use std::fs::read_to_string;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use html_escape::encode_double_quoted_attribute as escape;
use serde::Serialize;

use super::challenges::find;
use super::code::Codes;
use super::fault::Fault;
use crate::chance::entropy;
use crate::hub::Hub;
use crate::options::Options;
use crate::store::Row;
use crate::web::Address;

#[derive(Clone, Copy)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub fn of(tag: &str) -> Self {
        if tag.starts_with("zh") { Self::Chinese } else { Self::English }
    }

    pub fn tag(self) -> &'static str {
        self.pick("en", "zh")
    }

    fn pick<Text>(self, english: Text, chinese: Text) -> Text {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }
}

struct Words {
    language: Language,
    title: String,
    line: String,
}

/// The tags by which the site's own page names its picture, if it was built with one.
#[derive(Clone)]
struct Picture(Arc<str>);

pub fn router(hub: &Hub) -> Router<Arc<Hub>> {
    let page = hub.options.site.as_ref().and_then(|site| read_to_string(site.join("index.html")).ok());
    let is_of_picture = |line: &&str| line.contains("\"og:image") || line.contains("\"twitter:card\"");
    let tags = page.unwrap_or_default().lines().filter(is_of_picture).map(str::trim).collect::<String>();
    let paths = ["/c/{code}", "/c/{code}/", "/m/{code}", "/m/{code}/"];
    paths
        .iter()
        .fold(Router::new(), |router, path| router.route(path, get(show)))
        .layer(Extension(Picture(tags.into())))
}

#[derive(Serialize)]
pub struct ShortLink {
    code: String,
    /// From the server's address. `None` where it does not know of a site to lead to.
    path: Option<String>,
    /// `None` where it does not know its own address, as when the public one is a static site's.
    url: Option<String>,
}

impl ShortLink {
    pub fn new(hub: &Hub, folder: &str, code: String) -> Self {
        let Options { site, public_url, .. } = &hub.options;
        let path = format!("{folder}/{code}");
        let url = site.as_ref().and(public_url.as_ref()).map(|url| format!("{url}{path}"));
        Self { code, path: (site.is_some() || public_url.is_some()).then_some(path), url }
    }
}

/// Where the game is, from a short link.
fn home<'a>(hub: &'a Hub, link: &Uri) -> &'a str {
    let own = if link.path().ends_with('/') { "../../" } else { "../" };
    hub.options.public_url.as_deref().filter(|_| hub.options.site.is_none()).unwrap_or(own)
}

fn lead_of(language: Language, leader: &Row, goal: i64) -> String {
    let Row { name, score, eaten, steps, is_won, .. } = leader;
    let name = if name.is_empty() { language.pick("A friend", "一位朋友") } else { name };
    match (goal, is_won) {
        (0, _) => language.pick(format!("{name} leads with {score}"), format!("{name} 以 {score} 分领先")),
        (_, true) => language.pick(
            format!("{name} leads with {score} in {steps} steps"),
            format!("{name} 用 {steps} 步拿到 {score} 分，暂时领先"),
        ),
        (_, false) => language.pick(
            format!("{name} leads with {eaten} of {goal} foods"),
            format!("{name} 吃到 {eaten}/{goal} 个食物，暂时领先"),
        ),
    }
}

async fn about_challenge(hub: &Hub, code: &str) -> Result<Words, Fault> {
    let challenge = find(hub, code).await?;
    let rows = hub.rooms.store.rows(code, false).await?;
    let (language, goal) = (Language::of(&challenge.lang), challenge.goal);
    let title = match rows.first() {
        Some(leader) => format!("{} · {}", lead_of(language, leader, goal), language.pick("Snake", "贪吃蛇")),
        None => language.pick("A Snake challenge", "贪吃蛇挑战").into(),
    };
    let line = match rows.len() {
        0 => language.pick("Be the first on the table.", "来做榜上的第一人。").into(),
        1 => language
            .pick("The same board, the same food. Can you beat that?", "同样的棋盘，同样的食物。你能超过吗？")
            .into(),
        count => language.pick(
            format!("{count} have played this board. Can you beat them?"),
            format!("已有 {count} 人玩过这一局。你能超过他们吗？"),
        ),
    };
    Ok(Words { language, title, line })
}

async fn about_maze(hub: &Hub, code: &str) -> Result<Words, Fault> {
    let maze = hub.rooms.store.open_maze(code).await?.ok_or(Fault::NoSuchMaze)?;
    let language = Language::of(&maze.lang);
    let kind = language.pick("A Snake maze", "贪吃蛇迷宫");
    let title = if maze.name.is_empty() { kind.into() } else { format!("{} · {kind}", maze.name) };
    Ok(Words { language, title, line: language.pick("Open it to play.", "打开就能玩。").into() })
}

/// Even a link that cannot be read leads on to the game, which says why in the player's language, and may have a copy.
async fn show(
    State(hub): State<Arc<Hub>>,
    Address(address): Address,
    Codes([code]): Codes<1>,
    Extension(Picture(picture)): Extension<Picture>,
    uri: Uri,
) -> Response {
    let is_maze = uri.path().starts_with("/m/");
    let words = match hub.limits.reading.admit(address) {
        Err(wait) => Err(Fault::TooOften(wait)),
        Ok(()) if is_maze => about_maze(&hub, &code).await,
        Ok(()) => about_challenge(&hub, &code).await,
    };
    let status = words.as_ref().map_or_else(Fault::status, |_| StatusCode::OK);
    let Words { language, title, line } =
        words.unwrap_or(Words { language: Language::English, title: "Snake".into(), line: String::new() });
    let (title, line, nonce) = (escape(&title), escape(&line), format!("{:016x}", entropy()));
    let (lang, home, kind) =
        (language.tag(), escape(home(&hub, &uri)), if is_maze { "shortmaze" } else { "challenge" });
    // It has no refresh and no `og:url`, since a chat would follow either, and show the site's own words.
    let page = format!(
        r#"<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>{title}</title>
<meta name="description" content="{line}">
<meta property="og:type" content="website">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{line}">
{picture}
<a href="{home}#{kind}={code}">{title}</a>
<script nonce="{nonce}">location.replace(Object.assign(document.links[0], {{ search: location.search }}).href)</script>
</html>
"#
    );
    let headers = [
        (header::CONTENT_SECURITY_POLICY, format!("default-src 'none'; script-src 'nonce-{nonce}'; base-uri 'none'")),
        (header::CACHE_CONTROL, "no-store".into()),
        (header::REFERRER_POLICY, "no-referrer".into()),
    ];
    (status, headers, Html(page)).into_response()
}
