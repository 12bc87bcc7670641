//! One WebSocket, from its greeting to its close.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use serde::Deserialize;
use serde_json::Value;
use tokio::time::{interval_at, sleep, timeout};

use crate::{
    error::Error,
    extract::Caller,
    hub::{Hub, Place, PlaceRequest, Snapshot, Visit, Visitor},
    limits::{MESSAGE_BURST, MESSAGE_BYTES, MESSAGE_PERIOD, Permit, TokenBucket},
    protocol::{self, Greeting, LiveBoard, Reply},
    room::Granted,
    secret::Key,
};

/// How long a peer may take to greet, to take a message, or to answer a ping.
const PATIENCE: Duration = Duration::from_secs(10);
/// Closing a socket with input unread resets it, and the reset could overtake the last words.
const LINGER: Duration = Duration::from_millis(500);

/// Why a socket ends.
enum End {
    /// The peer has left, or stopped listening.
    Gone,
    /// The hub let go of the place; the peer should come back.
    Restart,
    Refused(Error),
}

impl From<Error> for End {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

struct Peer {
    socket: WebSocket,
    bucket: TokenBucket,
    snapshots_shown: u64,
    boards_shown: Option<Arc<[LiveBoard]>>,
}

/// A socket that has no permit is opened all the same, since a browser hides the reason for a failed upgrade.
pub async fn run(socket: WebSocket, permit: Result<Permit, Error>, hub: Hub, caller: Caller) {
    let bucket = TokenBucket::new(MESSAGE_BURST, MESSAGE_PERIOD, Instant::now());
    let mut peer = Peer { socket, bucket, snapshots_shown: 0, boards_shown: None };
    let Err(end) = match &permit {
        Ok(_) => peer.converse(&hub, caller).await,
        Err(error) => Err(error.clone().into()),
    };
    let _ = peer.close(end).await;
}

impl Peer {
    async fn converse(&mut self, hub: &Hub, caller: Caller) -> Result<std::convert::Infallible, End> {
        let (place, token, wants_boards) =
            match timeout(PATIENCE, self.greeting()).await.map_err(|_| End::Gone)?? {
                Greeting::Hello { room, token, .. } => (Place::Room(room), token, false),
                Greeting::HelloTournament { tournament, token, boards, .. } => {
                    (Place::Tournament(tournament), token, boards)
                }
                Greeting::HelloLobby { token, .. } => (Place::Lobby, Some(token), false),
            };
        let url = match &place {
            Place::Room(id) => format!("{}#room={id}", caller.page),
            Place::Tournament(id) => format!("{}#club={id}", caller.page),
            Place::Lobby => caller.page,
        };
        let token = token.as_deref().map(Key::from_token).transpose()?;
        let mut visit = hub.enter(place, Visitor { token, address: caller.address, wants_boards }).await?;
        self.reply(Reply::Welcome { protocol: protocol::VERSION, url }).await?;
        self.show(&mut visit).await?;

        let mut pings = interval_at((Instant::now() + PATIENCE).into(), PATIENCE);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut heard = true;
        loop {
            tokio::select! {
                changed = visit.feed.changed() => {
                    changed.map_err(|_| End::Restart)?;
                    self.show(&mut visit).await?;
                }
                message = self.receive() => {
                    heard = true;
                    self.answer(message?, &mut visit).await?;
                }
                _ = pings.tick() => {
                    if !std::mem::take(&mut heard) {
                        return Err(End::Gone);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
            let rest = visit.feed.borrow().rest;
            if !rest.is_zero() {
                sleep(rest).await;
            }
        }
    }

    async fn greeting(&mut self) -> Result<Greeting, End> {
        let hello = loop {
            let message = self.receive().await?;
            self.bucket.spend(Instant::now())?;
            if let Some(json) = parse(&message) {
                break json?;
            }
        };
        // Before anything else, as another version's greeting may have another shape.
        if hello["protocol"] != protocol::VERSION {
            return Err(Error::Protocol.into());
        }
        Ok(Greeting::deserialize(hello).map_err(Error::malformed)?)
    }

    async fn answer(&mut self, message: Message, visit: &mut Visit) -> Result<(), End> {
        self.bucket.spend(Instant::now())?;
        let json = match parse(&message) {
            None => return Ok(()),
            Some(Err(error)) => return self.refuse(None, &error).await,
            Some(Ok(json)) if json["type"] == "ping" => return self.reply(Reply::Pong).await,
            Some(Ok(json)) => json,
        };
        let id = json["id"].as_u64();
        let answer = ask(visit, id, json).await;
        // The state goes first, so that whoever has an answer also has its effect.
        self.show(visit).await?;
        match answer {
            Ok(ack) => self.reply(ack).await,
            Err(error) => self.refuse(id, &error).await,
        }
    }

    /// Sends whatever the peer has yet to see.
    async fn show(&mut self, visit: &mut Visit) -> Result<(), End> {
        let feed = visit.feed.borrow_and_update().clone();
        if let Some(snapshot) = feed.snapshot.filter(|_| feed.snapshots > self.snapshots_shown) {
            self.snapshots_shown = feed.snapshots;
            match snapshot {
                Snapshot::Room { you, connected, state } => {
                    self.reply(Reply::State { you, connected, state: &state }).await
                }
                Snapshot::Tournament { you, organiser, yours, state } => {
                    self.reply(Reply::Tournament { you, organiser, yours: &yours, state: &state }).await
                }
                Snapshot::Lobby { yours, nearest, room, state } => {
                    self.reply(Reply::Lobby { yours, nearest, room, state: &state }).await
                }
            }?;
        }
        if let Some(boards) = feed.boards.filter(|boards| Some(boards) != self.boards_shown.as_ref()) {
            self.reply(Reply::Boards { boards: &boards }).await?;
            self.boards_shown = Some(boards);
        }
        Ok(())
    }

    async fn close(mut self, end: End) -> Result<(), End> {
        let code = match end {
            End::Gone => close_code::NORMAL,
            End::Restart => close_code::RESTART,
            End::Refused(error) => {
                self.refuse(None, &error).await?;
                close_code::POLICY
            }
        };
        self.send(Message::Close(Some(CloseFrame { code, reason: Default::default() }))).await?;
        sleep(LINGER).await;
        Ok(())
    }

    async fn receive(&mut self) -> Result<Message, End> {
        self.socket.recv().await.ok_or(End::Gone)?.map_err(|error| match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => Error::TooLarge(MESSAGE_BYTES).into(),
            Some(error @ tungstenite::Error::Utf8(_)) => Error::malformed(error).into(),
            _ => End::Gone,
        })
    }

    async fn refuse(&mut self, id: Option<u64>, error: &Error) -> Result<(), End> {
        self.reply(Reply::Error { id, code: error.code(), message: error.to_string() }).await
    }

    async fn reply(&mut self, reply: Reply<'_>) -> Result<(), End> {
        self.send(Message::text(serde_json::to_string(&reply).map_err(|_| End::Gone)?)).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(PATIENCE, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(End::Gone)
    }
}

/// Puts a request to the hub, and returns its acknowledgement.
async fn ask(visit: &Visit, id: Option<u64>, json: Value) -> Result<Reply<'static>, Error> {
    let request = match visit.place.clone() {
        Place::Room(room) => serde_json::from_value(json).map(|request| PlaceRequest::Room(room, request)),
        Place::Tournament(tournament) => {
            serde_json::from_value(json).map(|request| PlaceRequest::Tournament(tournament, request))
        }
        Place::Lobby => serde_json::from_value(json).map(PlaceRequest::Lobby),
    };
    let (seat_code, games, card) = match (visit.ask(request.map_err(Error::malformed)?).await?, &visit.place)
    {
        (Granted::Code(code), _) => (Some(code), None, None),
        (Granted::Card(card), _) => (None, None, Some(card)),
        (Granted::Games, Place::Room(room)) => {
            let room = room.clone();
            (None, Some(visit.hub.read(visit.address, move |store| store.games(&room)).await?), None)
        }
        _ => (None, None, None),
    };
    Ok(Reply::Ack { id, seat_code, games, card })
}

/// The JSON in a message; none in the frames that the WebSocket library answers by itself.
fn parse(message: &Message) -> Option<Result<Value, Error>> {
    match message {
        Message::Text(text) => Some(serde_json::from_str(text).map_err(Error::malformed)),
        Message::Binary(_) => Some(Err(Error::malformed("messages are text"))),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => None,
    }
}
