use std::{collections::HashMap, convert::Infallible};

use gomoku::{
    record::{self, Hints},
    rules::{BySeat, Opening, Seat, Setup},
};
use gomoku_server::{
    clock::TimeControl,
    limits::{BREAK_MS, FORFEIT_MS, TOURNAMENT_PLAYERS},
    protocol::{
        GameResult, OfferKind, PlayerStatus, Request, RulingKind, System, TournamentRequest, TournamentStage,
        TournamentState,
    },
    room::{Granted, Room},
    tournament::{RoomCommand, RoomCommands, Tournament},
};

use crate::{Outcome, SeatedRoom, key};

/// A tournament whose organiser is "host". Its players' ids count from 1, in the order given.
pub struct TestTournament {
    pub tournament: Tournament,
    pub rooms: HashMap<String, Room>,
}

impl TestTournament {
    pub fn new(rounds: u32, names: &[&str]) -> Self {
        let tournament =
            Tournament::new(Setup::default(), None, rounds, Some("Friday".into()), key("host")).unwrap();
        let mut event = Self { tournament, rooms: HashMap::new() };
        names.iter().for_each(|name| event.join(name).unwrap());
        event
    }

    pub fn state(&self) -> TournamentState {
        self.tournament.state(&[], 0, 0)
    }

    /// Also checks that a refusal changes nothing, and that asking twice does no more than asking once.
    pub fn ask(&mut self, name: &str, request: TournamentRequest) -> Outcome {
        let stored = |tournament: &Tournament| serde_json::to_string(tournament).unwrap();
        let before = stored(&self.tournament);
        let (_, commands) =
            self.tournament.handle(Some(&key(name)), request.clone(), 0).map_err(|error| {
                assert_eq!(stored(&self.tournament), before);
                error.code()
            })?;
        self.carry_out(commands);
        let after = stored(&self.tournament);
        self.tournament.handle(Some(&key(name)), request, 0).unwrap();
        assert_eq!(stored(&self.tournament), after);
        Ok(())
    }

    pub fn carry_out(&mut self, commands: RoomCommands) {
        for (id, command) in commands {
            match command {
                RoomCommand::Open(room) => {
                    drop(self.rooms.insert(id.clone(), room.in_tournament("club".into())));
                }
                RoomCommand::Settle(result) => self.room(&id).settle(result, 0),
                RoomCommand::Forfeit(seat) => self.room(&id).forfeit(seat, 0),
                RoomCommand::Reseat(seat, token) => self.room(&id).reseat(seat, token),
                RoomCommand::Rename(seat, name) => self.room(&id).set_name(seat, Some(name)),
            }
            self.report(&id, &[]);
        }
    }

    pub fn room(&mut self, id: &str) -> &mut Room {
        self.rooms.get_mut(id).unwrap()
    }

    /// Tells the tournament of a room's result, as the hub does.
    pub fn report(&mut self, id: &str, gone: &[Seat]) {
        let room = &self.rooms[id];
        let is_forfeit = room.ruling().is_some_and(|ruling| ruling.kind == RulingKind::Forfeit);
        if let Some(result) = room.result() {
            self.tournament.record(id, result, is_forfeit, gone, 0);
        }
    }

    /// Empties the rooms into it.
    pub fn sgf(&mut self) -> String {
        self.tournament
            .sgf(|id| Ok::<_, Infallible>(self.rooms.remove(id)), |_| Ok("2027-01-02".into()))
            .unwrap()
    }

    pub fn join(&mut self, name: &str) -> Outcome {
        self.ask(name, TournamentRequest::Join { name: name.into() })
    }

    pub fn start(&mut self) -> Outcome {
        self.ask("host", TournamentRequest::Start { round: self.state().round + 1 })
    }

    pub fn finish_round(&mut self, result: impl Fn(BySeat<u32>) -> GameResult) {
        for game in self.state().games.into_iter().filter(|game| game.result.is_none()) {
            self.ask("host", TournamentRequest::Settle { room: game.room, result: result(game.players) })
                .unwrap();
        }
    }

    fn seated(&self) -> Vec<String> {
        self.state().players.iter().map(|row| format!("{} {} {}", row.rank, row.name, row.points)).collect()
    }
}

fn lower_id_wins(players: BySeat<u32>) -> GameResult {
    if players.first < players.second { GameResult::First } else { GameResult::Second }
}

#[test]
fn a_latecomer_meets_everybody_if_the_rounds_allow_and_a_leaver_holds_nobody_up() {
    let mut event = TestTournament::new(5, &["ann", "bob", "cy", "di"]);
    assert_eq!((event.state().system, event.state().rounds), (System::RoundRobin, 3));
    event.start().unwrap();
    event.join("ed").unwrap();
    assert_eq!(event.state().rounds, 5);
    event.ask("di", TournamentRequest::Leave).unwrap();
    assert_eq!(event.rooms.values().filter(|room| room.result().is_some()).count(), 1);
    event.finish_round(lower_id_wins);
    while event.state().stage == TournamentStage::Break {
        assert_eq!(event.tournament.due(), Some(BREAK_MS));
        let commands = event.tournament.pair_round().unwrap();
        event.carry_out(commands);
        event.finish_round(lower_id_wins);
    }
    assert_eq!(event.seated(), ["1 ann 4", "2 bob 2", "3 cy 1", "4 di 0", "4 ed 0"]);
    assert_eq!((event.state().stage, event.tournament.due()), (TournamentStage::Over, None));
    assert_eq!(event.join("flo"), Err("club-over"));
}

#[test]
fn ties_are_broken_by_the_opponents_points_or_else_shared() {
    let mut event = TestTournament::new(2, &["ann", "bob", "cy", "di", "ed"]);
    event.start().unwrap();
    event.finish_round(lower_id_wins);
    assert_eq!(event.state().system, System::Swiss);
    assert_eq!(event.seated(), ["1 ed 1", "2 ann 1", "2 bob 1", "4 cy 0", "4 di 0"]);

    // Ann beats Bob, who beats Cy, who beats Ann; only Ann and Bob beat Di, and Cy draws.
    let mut event = TestTournament::new(3, &["ann", "bob", "cy", "di"]);
    while event.start().is_ok() {
        event.finish_round(|players| match (players.first, players.second) {
            (1, 3) => GameResult::Second,
            (3, 1) => GameResult::First,
            (3, 4) | (4, 3) => GameResult::Draw,
            _ => lower_id_wins(players),
        });
    }
    assert_eq!(event.seated(), ["1 ann 2", "2 bob 2", "3 cy 1.5", "4 di 0.5"]);
    let tie_breaks: Vec<_> =
        event.state().players.iter().map(|row| (row.buchholz, row.sonneborn_berger)).collect();
    assert_eq!(tie_breaks, [(4.0, 2.5), (4.0, 2.0), (4.5, 2.25), (5.5, 0.75)]);
}

#[test]
fn a_round_robin_is_ranked_by_the_tie_break_that_it_shows_after_every_round() {
    let mut event = TestTournament::new(7, &["ann", "bob", "cy", "di", "ed", "flo", "gil", "hal"]);
    let results = [GameResult::First, GameResult::Draw, GameResult::Second];
    while event.start().is_ok() {
        event.finish_round(|players| results[(players.first * players.second + players.first) as usize % 3]);
        let shown: Vec<_> =
            event.state().players.iter().map(|row| (row.points, row.sonneborn_berger)).collect();
        assert!(shown.is_sorted_by(|a, b| a >= b), "{shown:?}");
    }
    assert_eq!(event.state().round, 7);
}

#[test]
fn only_the_organiser_organises_and_takes_no_seat() {
    let mut event = TestTournament::new(3, &["ann"]);
    assert_eq!(event.start(), Err("too-few"));
    assert_eq!(event.join("host"), Err("organiser"));
    event.join("bob").unwrap();
    event.start().unwrap();
    assert_eq!(event.start(), Err("stale"));
    let room = event.state().games[0].room.clone();
    for request in [
        TournamentRequest::Start { round: 2 },
        TournamentRequest::Rename { player: 1, name: "Anna".into() },
        TournamentRequest::Remove { player: 2 },
        TournamentRequest::Settle { room: room.clone(), result: GameResult::Draw },
        TournamentRequest::Correct { room: room.clone(), result: GameResult::Draw },
        TournamentRequest::GetCode { player: 2 },
        TournamentRequest::Finish,
    ] {
        assert_eq!(event.ask("ann", request.clone()), Err("not-organiser"));
        assert_eq!(event.tournament.handle(None, request, 0).unwrap_err().code(), "not-organiser");
    }

    event.ask("host", TournamentRequest::Rename { player: 1, name: "Anna".into() }).unwrap();
    event.ask("host", TournamentRequest::Remove { player: 2 }).unwrap();
    let game = event.rooms[&room].state(0, 0);
    assert_eq!((game.names.first.as_deref(), game.moves.as_str()), (Some("Anna"), "resign-white"));
    assert!(game.settled);
    assert_eq!(
        event.ask("host", TournamentRequest::Settle { room, result: GameResult::Draw }),
        Err("game-over")
    );
    event.ask("bob", TournamentRequest::Leave).unwrap();
    assert_eq!(event.join("bob"), Err("removed"));
}

#[test]
fn names_are_short_visible_and_unlike_and_a_tournament_fills_up() {
    let mut event = TestTournament::new(3, &["Ann Lee"]);
    let mut join = |name: &str| event.ask("eve", TournamentRequest::Join { name: name.into() });
    for name in ["", " \n", "\u{200b}", &"é".repeat(25)] {
        assert_eq!(join(name), Err("bad-name"));
    }
    assert_eq!(join(" ann\u{200b}  LEE"), Err("name-taken"));
    join("\u{202e}Eve\0\n<b>").unwrap();
    assert_eq!(event.state().players[1].name, "Eve <b>");

    (2..TOURNAMENT_PLAYERS).for_each(|n| event.join(&format!("p{n}")).unwrap());
    assert_eq!(event.join("late"), Err("busy"));
    event.ask("host", TournamentRequest::Remove { player: 2 }).unwrap();
    assert_eq!((event.join("eve"), event.join("late")), (Err("removed"), Ok(())));
}

#[test]
fn a_tournament_that_everybody_has_dropped_out_of_waits_for_them() {
    let mut event = TestTournament::new(3, &["ann", "bob", "cy", "di"]);
    event.start().unwrap();
    for game in event.state().games {
        assert!(event.tournament.record(&game.room, GameResult::Second, false, Seat::ALL, 0));
    }
    assert!(event.state().players.iter().all(|row| row.status == PlayerStatus::Out));
    assert_eq!((event.state().stage, event.tournament.due()), (TournamentStage::Break, None));
    // These two have met, which must not end the tournament while the others are on their way.
    ["ann", "di", "bob"].into_iter().for_each(|name| event.join(name).unwrap());
    assert_eq!(event.tournament.due(), Some(BREAK_MS));
    event.ask("host", TournamentRequest::Finish).unwrap();
    assert_eq!((event.state().stage, event.tournament.due()), (TournamentStage::Over, None));
}

#[test]
fn a_game_waits_two_minutes_for_an_absent_player() {
    let mut seated = SeatedRoom::untimed();
    seated.room = seated.room.in_tournament("club".into());
    let present = |first, second| BySeat { first, second };
    seated.room.attend(present(true, true), 0);
    assert!(seated.room.call_forfeit(10 * FORFEIT_MS).is_empty());
    seated.alternate("h8 h9");
    seated.room.attend(present(true, false), 0);
    assert!(seated.room.call_forfeit(10 * FORFEIT_MS).is_empty());

    seated.room.attend(present(false, true), 1000);
    assert!(seated.room.call_forfeit(FORFEIT_MS + 999).is_empty());
    assert_eq!(seated.room.call_forfeit(FORFEIT_MS + 1000), [Seat::First]);
    assert_eq!(
        seated.state().ruling.map(|ruling| (ruling.kind, ruling.moves)),
        Some((RulingKind::Abandoned, "h8 h9".into()))
    );
    assert_eq!((seated.room.result(), seated.room.due(0)), (Some(GameResult::Second), None));
    for request in [Request::Stand, Request::GetCode, Request::SetName { name: "Bob".into() }] {
        assert_eq!(seated.ask("ann", request), Err("in-club"));
    }
    assert_eq!(seated.offer("ann", OfferKind::Rematch), Err("in-club"));
}

#[test]
fn exports_keep_names_as_text_and_follow_a_swap() {
    let names = ["=1+1\",x", "]PB[\\);@A1"];
    let mut event = TestTournament::new(1, &[]);
    event.tournament =
        Tournament::new(Setup { opening: Opening::Swap, ..Setup::default() }, None, 1, None, key("host"))
            .unwrap();
    for (token, name) in ["ann", "bob"].into_iter().zip(names) {
        event.ask(token, TournamentRequest::Join { name: name.into() }).unwrap();
    }
    event.start().unwrap();
    let (id, room) = event.rooms.drain().next().unwrap();
    let mut seated = SeatedRoom { room, now: 0 };
    seated.play("ann", "h8 h9 j10").unwrap();
    seated.play("bob", "black").unwrap();
    event.rooms.insert(id, seated.room);
    event.finish_round(lower_id_wins);

    let sgf = event.sgf();
    let games = record::read(sgf.as_bytes(), &Hints::default()).unwrap();
    assert_eq!([games[0].info.white.as_str(), &games[0].info.black], names);
    assert_eq!(games[0].info.title, format!("1.1 {} – {}", names[1], names[0]));
    assert_eq!(games[0].main_line().notation(), "h8 h9 j10 black");
    assert_eq!([games[0].info.result.as_str(), &games[0].info.date], ["W+", "2027-01-02"]);
    assert_eq!(
        event.tournament.csv().lines().skip(1).collect::<Vec<_>>(),
        [r#"1,"'=1+1"",x",1,1,0,0,0,0,0"#, r#"2,"]PB[\);'@A1",0,0,0,1,0,1,0"#]
    );
}

#[test]
fn a_player_who_is_there_and_does_not_begin_has_their_clock_started() {
    let mut seated =
        SeatedRoom::new(Setup::default(), Some(TimeControl { initial_ms: 60_000, increment_ms: 0 }));
    seated.room = seated.room.in_tournament("club".into());
    let running = [0, FORFEIT_MS - 1, FORFEIT_MS].map(|now| {
        seated.room.attend(BySeat { first: true, second: true }, now);
        assert!(seated.room.call_forfeit(now).is_empty());
        seated.room.state(now, 0).clock.unwrap().running
    });
    assert_eq!(running, [None, None, Some(Seat::First)]);
}

#[test]
fn a_player_who_came_wins_by_forfeit_even_while_their_page_reloads() {
    let mut event = TestTournament::new(1, &["ann", "bob"]);
    event.start().unwrap();
    let id = event.state().games[0].room.clone();
    event.room(&id).attend(BySeat { first: false, second: true }, 0);
    event.room(&id).attend(BySeat::default(), FORFEIT_MS);
    let gone = event.room(&id).call_forfeit(FORFEIT_MS);
    event.report(&id, &gone);
    assert_eq!(event.seated(), ["1 bob 1", "2 ann 0"]);
    assert_eq!(event.state().players[0].status, PlayerStatus::In);
    assert!(event.sgf().contains("RE[W+F]"));
}

#[test]
fn every_bye_is_worth_the_same_when_latecomers_turn_a_round_robin_into_a_swiss() {
    let mut event = TestTournament::new(5, &["a", "b", "c", "d", "e"]);
    event.start().unwrap();
    assert_eq!((event.state().system, event.state().byes), (System::RoundRobin, vec![1]));
    ["f", "g"].into_iter().for_each(|name| event.join(name).unwrap());
    event.finish_round(lower_id_wins);
    while event.start().is_ok() {
        event.finish_round(lower_id_wins);
    }
    assert_eq!(event.seated()[0], "1 a 5");
    for row in event.state().players {
        assert_eq!(row.points, f64::from(row.wins + row.byes), "{row:?}");
    }
}

#[test]
fn the_organiser_hands_a_place_to_another_device_once() {
    let mut event = TestTournament::new(3, &["ann", "bob"]);
    event.start().unwrap();
    let asked = event.tournament.handle(Some(&key("host")), TournamentRequest::GetCode { player: 1 }, 0);
    let Ok((Granted::Code(code), _)) = asked else { panic!("{asked:?}") };
    let use_code = || TournamentRequest::UseCode { code: code.to_lowercase() };
    assert_eq!(event.ask("tablet", TournamentRequest::UseCode { code: "wrong".into() }), Err("bad-code"));
    event.ask("tablet", use_code()).unwrap();
    assert_eq!(event.ask("eve", use_code()), Err("bad-code"));

    let room = event.rooms.values().next().unwrap();
    let places = ["tablet", "ann"]
        .map(key)
        .map(|token| (event.tournament.player_of(Some(&token)), room.seat_of(Some(&token))));
    assert_eq!(places, [(Some(1), Some(Seat::First)), (None, None)]);
}

#[test]
fn a_player_may_come_back_under_a_new_name_unless_the_organiser_named_them() {
    let mut event = TestTournament::new(3, &["ann", "bob", "cy", "di"]);
    event.start().unwrap();
    event.ask("host", TournamentRequest::Rename { player: 2, name: "Robert".into() }).unwrap();
    ["ann", "bob"].into_iter().for_each(|name| event.ask(name, TournamentRequest::Leave).unwrap());
    let mut rejoin = |token, name: &str| event.ask(token, TournamentRequest::Join { name: name.into() });
    assert_eq!([rejoin("ann", "CY"), rejoin("ann", "Anna")], [Err("name-taken"), Ok(())]);
    assert_eq!([rejoin("bob", "Rude"), rejoin("bob", "Robert")], [Err("not-organiser"), Ok(())]);
    assert!(event.state().players.iter().any(|row| row.name == "Anna"));
    assert!(event.sgf().contains("[Anna]"));
}

#[test]
fn a_phone_that_has_joined_under_another_name_gives_that_place_up_for_a_code() {
    // Ann's new phone has joined as "anna" too late for the round, or in time to be paired with Ann herself.
    for (early, late, left) in [("bob", Some("anna"), None), ("anna", None, Some(PlayerStatus::Out))] {
        let mut event = TestTournament::new(3, &["ann", early]);
        event.start().unwrap();
        late.into_iter().for_each(|name| event.join(name).unwrap());
        let asked = event.tournament.handle(Some(&key("host")), TournamentRequest::GetCode { player: 1 }, 0);
        let Ok((Granted::Code(code), _)) = asked else { panic!("{asked:?}") };
        assert_eq!(event.ask("anna", TournamentRequest::UseCode { code: "wrong".into() }), Err("bad-code"));
        event.ask("anna", TournamentRequest::UseCode { code }).unwrap();

        let state = event.state();
        assert_eq!(event.tournament.player_of(Some(&key("anna"))), Some(1));
        assert_eq!(state.players.iter().find(|row| row.name == "anna").map(|row| row.status), left);
        let game = &state.games[0];
        assert_eq!(event.room(&game.room).seat_of(Some(&key("anna"))), game.players.find(|&id| id == 1));
    }
}

#[test]
fn a_tournament_is_idle_from_its_last_change_and_looking_is_none() {
    let mut tournament = TestTournament::new(3, &["ann", "bob"]).tournament.made_at(1000);
    let mut idle_after = |request, now| {
        tournament.handle(Some(&key("host")), request, now).unwrap();
        tournament.state(&[], 9000, 0).idle_ms
    };
    assert_eq!(idle_after(TournamentRequest::GetCard { player: 1 }, 2000), 8000);
    assert_eq!(idle_after(TournamentRequest::Start { round: 1 }, 3000), 6000);
    let room = tournament.games()[0].room.clone();
    tournament.record(&room, GameResult::First, false, &[], 4000);
    assert_eq!(tournament.state(&[], 9000, 0).idle_ms, 5000);
}
