//! What the operator may choose.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use axum::http::Uri;
use clap::Parser;

const USUAL_DATA: &str = "snake-data";

/// Serves snake-universe's site, its live rooms and its tables of runs.
#[derive(Parser)]
#[command(version)]
pub struct Options {
    /// The address to listen on. 0.0.0.0 lets in other devices
    #[arg(long, env = "SNAKE_HOST", default_value_t = Ipv4Addr::LOCALHOST.into(), value_parser = address)]
    pub host: IpAddr,
    /// 0 takes any that is free
    #[arg(long, env = "SNAKE_PORT", default_value_t = 8080)]
    pub port: u16,
    /// The folder of the site, such as dist. Without it there are only rooms and the API
    #[arg(long, env = "SNAKE_SITE", value_name = "DIR", value_parser = site)]
    pub site: Option<PathBuf>,
    /// The folder of its SQLite database [default: snake-data]
    #[arg(long, env = "SNAKE_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
    /// A PostgreSQL database to use instead, which several nodes may share: postgres://user:password@host/name
    #[arg(long, env = "SNAKE_DATABASE", value_name = "URL", hide_env_values = true, conflicts_with = "data")]
    pub database: Option<String>,
    /// Where players open the site. Invitations lead there
    #[arg(long, env = "SNAKE_PUBLIC_URL", value_name = "URL", value_parser = folder_url)]
    pub public_url: Option<String>,
    /// Another origin whose pages may use the rooms and the API, or * for all. It may be repeated
    #[arg(long, env = "SNAKE_ALLOW_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    pub allow_origin: Vec<String>,
    /// The address of a proxy whose X-Forwarded-For is believed. It may be repeated
    #[arg(long, env = "SNAKE_TRUST_PROXY", value_name = "ADDRESS", value_delimiter = ',', value_parser = address)]
    pub trust_proxy: Vec<IpAddr>,
    /// A port of its own for /metrics. Without it there are none
    #[arg(long, env = "SNAKE_METRICS_PORT", value_name = "PORT")]
    pub metrics_port: Option<u16>,
    /// The address of that port
    #[arg(long, env = "SNAKE_METRICS_HOST", value_name = "HOST", default_value = "127.0.0.1", value_parser = address)]
    pub metrics_host: IpAddr,
    /// Where other nodes reach this one, such as 10.0.0.2:8080 [default: where it listens]
    #[arg(long, env = "SNAKE_NODE_ADDRESS", value_name = "IP:PORT")]
    pub node_address: Option<SocketAddr>,
    /// Newcomers are turned away beyond this many connections, or half as many rooms [default: 5000 for each core]
    #[arg(long, env = "SNAKE_MOST_PLAYERS", value_name = "COUNT")]
    pub most_players: Option<NonZeroUsize>,
}

impl Options {
    pub fn data(&self) -> &Path {
        self.data.as_deref().unwrap_or(Path::new(USUAL_DATA))
    }

    pub fn check_data_is_private(&self) -> Result<(), String> {
        let data = std::path::absolute(self.data()).unwrap_or_default();
        // The folder may not be there yet, but what it is in tells as much.
        let real_data = data.ancestors().find_map(|folder| folder.canonicalize().ok());
        match real_data.zip(self.site.as_ref().and_then(|site| site.canonicalize().ok())) {
            Some((real_data, site)) if self.database.is_none() && real_data.starts_with(&site) => Err(format!(
                "{} is inside the site, where anyone could fetch it. Choose another --data.",
                data.display()
            )),
            _ => Ok(()),
        }
    }

    /// Whether a page of that origin may use the rooms and the API, if it has reached the server by the name `host`.
    pub fn allows(&self, page: &str, host: &str) -> bool {
        let is_own = page.split_once("://").is_some_and(|(_, authority)| authority.eq_ignore_ascii_case(host));
        let public = self.public_url.as_deref().and_then(|url| origin(url).ok());
        is_own || self.allow_origin.iter().chain(&public).any(|allowed| allowed == "*" || allowed == page)
    }
}

fn address(text: &str) -> Result<IpAddr, String> {
    if text == "localhost" {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    text.parse().or(Err("it must be an IP address, such as 127.0.0.1".into()))
}

fn site(text: &str) -> Result<PathBuf, String> {
    let folder = PathBuf::from(text);
    let has_page = folder.join("index.html").is_file();
    has_page.then_some(folder).ok_or("it has no index.html. `npm run build` makes the site in dist".into())
}

fn web_address(text: &str) -> Result<Uri, String> {
    let uri = text.parse::<Uri>().ok().filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
    uri.ok_or("it must be a whole address, such as https://snake.example".into())
}

fn folder_url(text: &str) -> Result<String, String> {
    let path = web_address(text)?.path().trim_end_matches('/').to_owned();
    Ok(format!("{}{path}/", origin(text)?))
}

/// As a browser writes it.
fn origin(text: &str) -> Result<String, String> {
    if text == "*" {
        return Ok(text.into());
    }
    let uri = web_address(text)?;
    let (scheme, host) = (uri.scheme_str().unwrap_or_default(), uri.host().unwrap_or_default().to_ascii_lowercase());
    Ok(match (scheme, uri.port_u16()) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    })
}
