use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use gomoku::rules::{BySeat, Seat, Setup};
use gomoku_server::{
    limits::EARLIER_GAMES,
    protocol::{EarlierGame, GameResult, OfferKind, Request},
    room::Room,
    store::{Batch, Store, StoreError},
    tournament::Tournament,
};
use rusqlite::Connection;

use crate::{SeatedRoom, key};

const DAY: Duration = Duration::from_secs(86_400);

fn fresh_file(test: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder.join("rooms.db")
}

fn rooms<'a>(rooms: &[(&'a str, &'a Room)]) -> Batch<'a> {
    Batch { rooms: rooms.to_vec(), ..Batch::default() }
}

#[test]
fn a_backup_of_a_running_server_holds_its_rooms_and_no_secret() {
    let file = fresh_file("backup");
    let today = SystemTime::now();
    let mut seated = SeatedRoom::untimed();
    seated.alternate("h8 h9");
    let code = seated.get_code("ann");
    let mut store = Store::open(&file).unwrap();
    store.save(&rooms(&[("id", &seated.room)]), 1234, today).unwrap();

    let backup = file.with_extension("backup");
    Connection::open(&file).unwrap().execute("VACUUM INTO ?", [backup.to_str()]).unwrap();
    let text = String::from_utf8_lossy(&fs::read(&backup).unwrap()).to_uppercase();
    assert!(text.contains("H8 H9") && !text.contains("ANN--") && !text.contains(&code[..5]));
    let restored = Store::open(&backup).unwrap();
    assert_eq!(restored.read().uptime().unwrap(), 1234);
    assert_eq!(restored.read().room("id", today).unwrap().unwrap().state(0, 0), seated.state());
}

#[test]
fn rooms_expire_thirty_days_after_their_last_change() {
    let mut store = Store::open(&fresh_file("expiry")).unwrap();
    let room = SeatedRoom::untimed().room;
    let start = SystemTime::now();
    store.save(&rooms(&[("idle", &room), ("active", &room)]), 0, start).unwrap();
    store.save(&rooms(&[("active", &room)]), 0, start + DAY).unwrap();
    assert!(store.read().room("idle", start + 29 * DAY).unwrap().is_some());
    assert!(store.read().room("idle", start + 30 * DAY).unwrap().is_none());
    assert_eq!(store.expire(start + 30 * DAY).unwrap(), ["idle"]);
    assert_eq!(store.read().count().unwrap(), 1);
}

#[test]
fn a_database_that_is_not_ours_to_use_is_left_alone() {
    let file = fresh_file("refusals");
    let store = Store::open(&file).unwrap();
    assert!(matches!(Store::open(&file), Err(StoreError::InUse)));
    drop(store);
    Connection::open(&file).unwrap().pragma_update(None, "user_version", 99).unwrap();
    assert!(matches!(Store::open(&file), Err(StoreError::TooNew(99))));

    let other = file.with_extension("other");
    Connection::open(&other).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    let before = fs::read(&other).unwrap();
    assert!(matches!(Store::open(&other), Err(StoreError::Foreign)));
    assert_eq!(fs::read(&other).unwrap(), before);
}

#[test]
fn a_database_of_schema_1_plays_on() {
    let file = fresh_file("schema-1");
    Connection::open(&file).unwrap().execute_batch(include_str!("schema-1.sql")).unwrap();
    let store = Store::open(&file).unwrap();
    assert_eq!(
        Connection::open(&file).unwrap().pragma_query_value(None, "user_version", |row| row.get(0)),
        Ok(3)
    );
    let room = store.read().room("kept", UNIX_EPOCH + DAY).unwrap().unwrap();
    let mut seated = SeatedRoom { room, now: store.read().uptime().unwrap() };

    assert_eq!(seated.room.seat_of(Some(&key("bob"))), Some(Seat::Second));
    assert_eq!(seated.state().clock.unwrap().left_ms.first, 53_000);
    let due = [62_999, 63_000].map(|now| store.read().rooms_due(now).unwrap().len());
    assert_eq!(due, [0, 1]);
    seated.ask("ann's phone", Request::UseCode { code: "ABCDE-12345".into() }).unwrap();
    seated.accept("ann's phone", OfferKind::Draw).unwrap();
    assert_eq!(seated.state().moves, "h8 h9 draw");
    assert_eq!((seated.state().score.first, seated.state().names.first), (0.5, None));
}

#[test]
fn a_database_of_schema_2_opens_whole() {
    let file = fresh_file("schema-2");
    Connection::open(&file).unwrap().execute_batch(include_str!("schema-2.sql")).unwrap();
    let store = Store::open(&file).unwrap();
    let then = UNIX_EPOCH + Duration::from_secs(1_798_875_900);
    for (id, moves) in [
        ("1795dg9fw36cy0na5ftq1f5fxa", "d8 a1 e8 a3 g8 a5 h8 a7 f8"),
        ("j3w2bvfftrbh6cp0sz3wscmqkw", "h8 i9 j8"),
        ("g9e3nrygm47etwgkkd277xbymg", "h8 i9 resign-white"),
    ] {
        let seated = SeatedRoom { room: store.read().room(id, then).unwrap().unwrap(), now: 0 };
        assert_eq!(
            (seated.state().moves.as_str(), seated.state().names.first.as_deref()),
            (moves, Some("Ann"))
        );
    }
    let mut tournament = store.read().tournament("r5hsf136zfhkynfwwtwjms6dhx", then).unwrap().unwrap();
    let sgf = tournament
        .sgf(|id| store.read().room(id, then), |date| store.read().day(date.cast_signed()))
        .unwrap();
    assert_eq!(sgf.matches("DT[2027-01-02]").count(), 2);
    assert_eq!(tournament.pair_round().unwrap().len(), 2);
    let points: Vec<_> = tournament.state(&[], 0, 0).players.iter().map(|row| row.points).collect();
    assert_eq!(points, [1.0, 1.0, 0.0, 0.0]);
}

#[test]
fn of_the_lobbys_games_in_schema_2_only_one_that_never_began_is_called_off() {
    let file = fresh_file("schema-2-lobby");
    let database = Connection::open(&file).unwrap();
    database.execute_batch(include_str!("schema-2.sql")).unwrap();
    let games = ["", "h8", "d8", "h8 i9", "draw", "resign-black"];
    for moves in games {
        let copy = "INSERT INTO rooms SELECT ?1, changed_at, json_set(room, '$.game.moves', ?1), NULL, NULL FROM rooms
                    WHERE id = 'j3w2bvfftrbh6cp0sz3wscmqkw'";
        database.execute(copy, [moves]).unwrap();
        database.execute("INSERT INTO meetings VALUES (?1, ?1)", [moves]).unwrap();
    }
    let store = Store::open(&file).unwrap();
    let later = store.read().uptime().unwrap() + 60_000;
    let called_off = games.map(|id| store.read().room(id, UNIX_EPOCH).unwrap().unwrap().call_off(later));
    assert_eq!(called_off, [true, true, true, false, false, false]);
    assert_eq!(store.read().rooms_due(later).unwrap().len(), 3);
}

#[test]
fn a_tournaments_games_last_as_long_as_the_tournament_and_earlier_games_as_their_room() {
    let mut store = Store::open(&fresh_file("belonging")).unwrap();
    let start = SystemTime::now();
    let tournament = Tournament::new(Setup::default(), None, 1, None, key("host")).unwrap();
    let room = SeatedRoom::untimed().room.in_tournament("club".into());
    let game = |round| EarlierGame {
        round,
        moves: "draw".into(),
        names: BySeat::default(),
        result: GameResult::Draw,
        date: 0,
    };
    let games: Vec<_> = (1..=EARLIER_GAMES + 1).map(|round| ("room".to_owned(), game(round))).collect();
    let meetings = &[("room".to_owned(), key("ann"))];
    store.save(&Batch { games: &games, meetings, ..rooms(&[("room", &room)]) }, 0, start).unwrap();
    store
        .save(&Batch { tournaments: vec![("club", &tournament)], ..Batch::default() }, 0, start + DAY)
        .unwrap();

    assert!(store.expire(start + 30 * DAY).unwrap().is_empty());
    assert_eq!(store.read().games("room").unwrap(), (2..=EARLIER_GAMES + 1).map(game).collect::<Vec<_>>());
    assert_eq!(store.expire(start + 31 * DAY).unwrap(), ["room", "club"]);
    assert!(store.read().games("room").unwrap().is_empty());
    assert_eq!(store.read().meeting(&key("ann")).unwrap(), None);
}
