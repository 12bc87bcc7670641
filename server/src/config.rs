//! The command line.

use std::path::PathBuf;

use axum::http::{HeaderMap, HeaderValue, Uri, header};

/// Serves the Gomoku site, and rooms, tournaments and a lobby in which people play online.
#[derive(Clone, Debug, clap::Parser)]
#[command(name = "gomoku-server", version, args_override_self = true)]
pub struct Config {
    /// Where to listen; 0.0.0.0:8080 admits other machines
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    pub listen: String,

    /// The SQLite database, made if it is missing
    #[arg(long, value_name = "FILE", default_value = "gomoku.db")]
    pub data: PathBuf,

    /// The built site; without it, only the rooms are served
    #[arg(long, value_name = "FOLDER")]
    pub site: Option<PathBuf>,

    /// The page that invitations lead to [default: the address that the inviter used]
    #[arg(long, value_name = "URL", value_parser = PageUrl::parse)]
    pub public_url: Option<PageUrl>,

    /// Lets a site hosted elsewhere use the rooms; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = PageUrl::parse)]
    pub allow_origin: Vec<PageUrl>,

    /// How many reverse proxies stand in front, each adding to X-Forwarded-For
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub proxies: usize,

    /// Turns off the lobby, where strangers find each other
    #[arg(long)]
    pub no_lobby: bool,

    /// Sockets open at once
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_connections: usize,

    /// Sockets open at once from one address
    #[arg(long, value_name = "N", default_value_t = 400)]
    pub connections_per_address: usize,

    /// Rooms and tournaments kept at once
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    pub max_rooms: usize,

    /// Rooms, tournaments and entries to tournaments that one address may make at once, and in each hour after that
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub rooms_per_address: u32,
}

impl Config {
    /// The page that links lead to. They keep ids in the fragment, which browsers send to no server or proxy.
    pub(crate) fn page(&self, headers: &HeaderMap) -> String {
        match &self.public_url {
            Some(page) => format!("{}{}", page.origin, page.path),
            None => format!("http://{}/", host(headers).unwrap_or(&self.listen)),
        }
    }

    /// The address of the site's folder, if the host has given one.
    pub(crate) fn public_folder(&self) -> Option<String> {
        let page = self.public_url.as_ref()?;
        Some(format!("{}{}/", page.origin, page.path.rsplit_once('/')?.0))
    }

    /// Whether a page from `origin` may use the rooms.
    pub(crate) fn allows(&self, origin: &HeaderValue, headers: &HeaderMap) -> bool {
        let Ok(origin) = origin.to_str() else { return false };
        origin.split_once("://").is_some_and(|(_, authority)| Some(authority) == host(headers))
            || self.allow_origin.iter().chain(&self.public_url).any(|page| page.origin == origin)
    }
}

fn host(headers: &HeaderMap) -> Option<&str> {
    headers.get(header::HOST)?.to_str().ok()
}

/// The address of a web page.
#[derive(Clone, Debug)]
pub struct PageUrl {
    /// Spelt as browsers spell it: in lower case, and without a default port.
    origin: String,
    path: String,
}

impl PageUrl {
    fn parse(text: &str) -> Result<Self, &'static str> {
        const EXPECTED: &str = "expected an address such as https://example.org";
        let uri: Uri = text.parse().map_err(|_| EXPECTED)?;
        let (scheme, default_port) = match uri.scheme_str() {
            Some("http") => ("http", ":80"),
            Some("https") => ("https", ":443"),
            _ => return Err(EXPECTED),
        };
        let authority = uri.authority().ok_or(EXPECTED)?.as_str().to_ascii_lowercase();
        let authority = authority.strip_suffix(default_port).unwrap_or(&authority);
        // The site's links are relative, so a folder needs its closing slash.
        let slash = if uri.path().ends_with('/') || uri.path().ends_with(".html") { "" } else { "/" };
        Ok(Self { origin: format!("{scheme}://{authority}"), path: format!("{}{slash}", uri.path()) })
    }
}
