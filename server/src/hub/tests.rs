use std::{net::Ipv4Addr, path::PathBuf, time::SystemTime};

use clap::Parser;
use gomoku::rules::{Action, Point, Setup};
use rusqlite::Connection;
use tokio::time::sleep;

use super::*;
use crate::{
    clock::TimeControl,
    limits::FORFEIT_MS,
    protocol::{GameResult, PlayerStatus, TournamentStage},
};

const ADDRESS: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// A hub, with a second way into its database.
struct Rig {
    hub: Hub,
    disk: Connection,
    folder: PathBuf,
}

impl Rig {
    fn start(folder: PathBuf) -> Self {
        let file = folder.join("rooms.db");
        let hub =
            Hub::start(&Config::parse_from(["gomoku-server", "--data", file.to_str().unwrap()])).unwrap();
        Self { hub, disk: Connection::open(file).unwrap(), folder }
    }

    fn new() -> Self {
        let folder = std::env::temp_dir().join(format!("gomoku-server-{}", secret::random_id()));
        std::fs::create_dir(&folder).unwrap();
        Self::start(folder)
    }

    async fn enter(&self, place: Place, name: &str) -> Visit {
        let visitor = Visitor { token: Some(key(name)), address: ADDRESS, wants_boards: false };
        self.hub.enter(place, visitor).await.unwrap()
    }

    /// A room in which both have moved, so that the first seat's one second runs.
    async fn timed_game(&self) -> (String, [Visit; 2]) {
        let room =
            Room::new(Setup::default(), Some(TimeControl { initial_ms: 1000, increment_ms: 0 })).unwrap();
        let id = self.hub.create(New::Room(Box::new(room)), ADDRESS).await.unwrap();
        let place = Place::Room(id.clone());
        let players = [self.enter(place.clone(), "ann").await, self.enter(place, "bob").await];
        for (at, player) in (0..).zip(&players) {
            player
                .ask(PlaceRequest::Room(id.clone(), Request::Join { seat: None, name: None }))
                .await
                .unwrap();
            player.ask(play(&id, at)).await.unwrap();
        }
        (id, players)
    }

    async fn stored_moves(&self, id: &str) -> String {
        let id = id.to_owned();
        let room = self.hub.stored.get().unwrap().read(move |store| store.room(&id, SystemTime::now())).await;
        room.unwrap().unwrap().game().notation()
    }

    async fn remove(self) {
        self.hub.stop().await;
        drop((self.hub, self.disk));
        std::fs::remove_dir_all(self.folder).unwrap();
    }
}

fn key(name: &str) -> Key {
    Key::from_token(&format!("{name:-<32}")).unwrap()
}

fn play(room: &str, at: u8) -> PlaceRequest {
    PlaceRequest::Room(
        room.into(),
        Request::Play { at: at.into(), action: Action::Place { point: Point::new(at, 0) } },
    )
}

async fn until(condition: impl AsyncFn() -> bool) {
    let wait = async {
        while !condition().await {
            sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), wait).await.unwrap();
}

#[tokio::test]
async fn while_the_disk_is_full_nothing_is_acknowledged_clocks_stand_and_health_says_so() {
    let rig = Rig::new();
    let (id, [mut ann, _bob]) = rig.timed_game().await;
    ann.feed.mark_unchanged();
    // As on a real disk, the heartbeat's few bytes still fit.
    let full = |table| {
        format!("CREATE TRIGGER full_{table} BEFORE UPDATE ON {table} BEGIN SELECT RAISE(FAIL, 'full'); END;")
    };
    rig.disk.execute_batch(&["rooms", "probe"].map(full).concat()).unwrap();
    assert_eq!(ann.ask(play(&id, 2)).await, Err(Error::Unavailable));
    assert!(ann.feed.changed().await.is_err());
    for _ in 0..25 {
        assert_eq!(rig.hub.check_health().await, Err(Error::Unavailable));
        sleep(Duration::from_millis(100)).await;
    }

    rig.disk.execute_batch("DROP TRIGGER full_rooms; DROP TRIGGER full_probe").unwrap();
    until(async || rig.hub.check_health().await.is_ok()).await;
    let ann = rig.enter(Place::Room(id.clone()), "ann").await;
    assert_eq!(ann.ask(play(&id, 2)).await, Ok(Granted::Done));
    assert_eq!(rig.stored_moves(&id).await, "a15 b15 c15");
    drop((ann, _bob));
    rig.remove().await;
}

#[tokio::test]
async fn a_flag_falls_in_a_room_that_nobody_has_opened_since_a_restart() {
    let rig = Rig::new();
    let (id, _) = rig.timed_game().await;
    rig.hub.stop().await;
    let rig = Rig::start(rig.folder);
    until(async || rig.stored_moves(&id).await == "a15 b15 timeout-black").await;
    rig.remove().await;
}

#[tokio::test]
async fn a_round_goes_on_without_players_who_never_turn_up() {
    let rig = Rig::new();
    let tournament = Tournament::new(Setup::default(), None, 1, None, key("host")).unwrap();
    let id = rig.hub.create(New::Tournament(Box::new(tournament)), ADDRESS).await.unwrap();
    let place = Place::Tournament(id.clone());
    let join = |name: &str| TournamentRequest::Join { name: name.into() };
    for (name, request) in
        [("ann", join("Ann")), ("bob", join("Bob")), ("host", TournamentRequest::Start { round: 1 })]
    {
        rig.enter(place.clone(), name)
            .await
            .ask(PlaceRequest::Tournament(id.clone(), request))
            .await
            .unwrap();
    }
    rig.hub.stop().await;
    rig.disk.execute("UPDATE server SET uptime_ms = uptime_ms + ?", [FORFEIT_MS as u32]).unwrap();

    let rig = Rig::start(rig.folder);
    let mut host = rig.enter(place, "host").await;
    let state = |feed: &Feed| match &feed.snapshot {
        Some(Snapshot::Tournament { state, .. }) if state.stage == TournamentStage::Over => {
            Some(state.clone())
        }
        _ => None,
    };
    let state = state(&host.feed.wait_for(|feed| state(feed).is_some()).await.unwrap()).unwrap();
    assert_eq!((state.games[0].result, state.games[0].forfeit), (Some(GameResult::Draw), true));
    assert!(state.players.iter().all(|player| player.status == PlayerStatus::Out && player.points == 0.0));
    assert_eq!(rig.stored_moves(&state.games[0].room).await, "draw");
    drop(host);
    rig.remove().await;
}
