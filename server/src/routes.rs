//! The HTTP routes.

use std::{sync::Arc, time::SystemTime};

use axum::{
    Json, Router,
    extract::{Request, State, WebSocketUpgrade},
    http::{Method, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::{Value, json};
use tower_http::cors::{AllowOrigin, CorsLayer};

use crate::{
    config::Config,
    error::Error,
    extract::{Caller, Fields},
    hub::{Hub, New},
    limits::{ConnectionLimit, MESSAGE_BYTES, TICKETS_AT_ONCE},
    protocol,
    room::Room,
    secret::{self, Key},
    site, socket,
    tournament::Tournament,
};

/// A tournament's rounds, unless its organiser says. That is a round robin for up to six.
const USUAL_ROUNDS: u32 = 5;

/// What the routes share.
pub struct App {
    pub config: Config,
    pub hub: Hub,
    pub sockets: Arc<ConnectionLimit>,
}

pub fn router(app: Arc<App>) -> Router {
    let site = site::router(&app.config);
    // Mirroring is safe, since `check_origin` has turned away every origin that is not allowed.
    let cors = CorsLayer::new()
        .allow_origin(AllowOrigin::mirror_request())
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::CONTENT_TYPE]);
    let api = Router::new()
        .route("/health", get(health))
        .route("/rooms", post(create_room))
        .route("/clubs", post(create_tournament))
        .route("/games", post(list_games))
        .route("/export", post(export))
        .route("/socket", get(open_socket))
        .layer(cors)
        .layer(middleware::from_fn_with_state(app.clone(), check_origin))
        .with_state(app);
    site.nest("/api", api)
}

/// Browsers apply no CORS to sockets or plain posts, so the server itself must refuse.
async fn check_origin(State(app): State<Arc<App>>, request: Request, next: Next) -> Result<Response, Error> {
    let headers = request.headers();
    if let Some(origin) = headers.get(header::ORIGIN).filter(|origin| !app.config.allows(origin, headers)) {
        tracing::warn!(?origin, "origin refused");
        return Err(Error::Origin);
    }
    Ok(next.run(request).await)
}

async fn health(State(app): State<Arc<App>>) -> Result<Json<Value>, Error> {
    app.hub.check_health().await?;
    let mut health = json!({ "status": "ok", "protocol": protocol::VERSION });
    if app.config.no_lobby {
        health["lobby"] = false.into();
    }
    Ok(Json(health))
}

async fn create_room(
    State(app): State<Arc<App>>,
    caller: Caller,
    mut body: Fields,
) -> Result<Json<Value>, Error> {
    let clock = body.take("clock")?;
    let room = Room::new(body.rest()?, clock)?;
    let id = create(&app, &caller, "room", New::Room(Box::new(room))).await?;
    Ok(Json(json!({ "url": format!("{}#room={id}", caller.page), "room": id })))
}

async fn create_tournament(
    State(app): State<Arc<App>>,
    caller: Caller,
    mut body: Fields,
) -> Result<Json<Value>, Error> {
    let clock = body.take("clock")?;
    let name = body.take("name")?;
    let rounds = body.take::<Option<_>>("rounds")?;
    let key = secret::organiser_token();
    let tournament =
        Tournament::new(body.rest()?, clock, rounds.unwrap_or(USUAL_ROUNDS), name, Key::from_token(&key)?)?;
    let id = create(&app, &caller, "club", New::Tournament(Box::new(tournament))).await?;
    let url = format!("{}#club={id}", caller.page);
    Ok(Json(json!({ "organiser_url": format!("{url}&key={key}"), "url": url, "club": id })))
}

async fn create(app: &App, &Caller { address, .. }: &Caller, kind: &str, new: New) -> Result<String, Error> {
    let made = app.hub.create(new, address).await;
    // The whole id would let a reader of the log take a free seat.
    made.inspect(|id| tracing::info!(room = &id[..6], "{kind} created"))
        .inspect_err(|error| tracing::warn!(%address, %error, "{kind} refused"))
}

async fn list_games(
    State(app): State<Arc<App>>,
    caller: Caller,
    mut body: Fields,
) -> Result<Json<Value>, Error> {
    #[derive(Deserialize)]
    struct Ticket {
        room: String,
        token: Option<String>,
    }

    let tickets: Vec<Ticket> = body.take("tickets")?;
    if tickets.len() > TICKETS_AT_ONCE {
        return Err(Error::InvalidArgument(format!("a request has at most {TICKETS_AT_ONCE} tickets")));
    }
    let rooms = app.hub.read(caller.address, move |store| {
        let now = store.uptime()?;
        let summaries = tickets.iter().map(|Ticket { room, token }| {
            let key = token.as_deref().and_then(|token| Key::from_token(token).ok());
            Ok(store.room(room, SystemTime::now())?.map(|room| room.summary(key.as_ref(), now)))
        });
        summaries.collect::<Result<Vec<_>, _>>()
    });
    Ok(Json(json!({ "rooms": rooms.await? })))
}

/// A post, so that the tournament's id is in no proxy's log.
async fn export(State(app): State<Arc<App>>, caller: Caller, mut body: Fields) -> Result<Response, Error> {
    #[derive(Clone, Copy, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Format {
        Sgf,
        Csv,
    }

    let id: String = body.take("club")?;
    let format: Format = body.take("format")?;
    let utc_offset_s = 60 * i64::from(body.take::<Option<i16>>("utc_offset_minutes")?.unwrap_or(0));
    let file = app.hub.read(caller.address, move |store| {
        let today = SystemTime::now();
        let Some(tournament) = store.tournament(&id, today)? else { return Ok(None) };
        Ok(Some(match format {
            Format::Sgf => {
                let day = |date: u64| store.day(date.cast_signed() + utc_offset_s);
                ("application/x-go-sgf; charset=utf-8", tournament.sgf(|room| store.room(room, today), day)?)
            }
            Format::Csv => ("text/csv; charset=utf-8", tournament.csv()),
        }))
    });
    let (kind, text) = file.await?.ok_or(Error::NoTournament)?;
    Ok(([(header::CONTENT_TYPE, kind), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")], text).into_response())
}

async fn open_socket(State(app): State<Arc<App>>, caller: Caller, upgrade: WebSocketUpgrade) -> Response {
    let address = caller.address;
    let permit =
        app.sockets.admit(address).inspect_err(|error| tracing::warn!(%address, %error, "socket refused"));
    upgrade
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        // The default buffers, at 128 KiB each, would be nearly all of the server's memory.
        .read_buffer_size(MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(256 * 1024)
        .on_upgrade(move |socket| socket::run(socket, permit, app.hub.clone(), caller))
}
