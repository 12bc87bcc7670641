//! Under every opening, the same person has each colour, and wins, wherever the game is shown or written.

use gomoku::{
    play::{self, Author, GameInPlay, Opponent, SavedGame, Score, Scoresheet},
    record::{self, Format, Hints, Study},
    rules::{Action, BySeat, Game, Opening, Point, Rule, Seat, Setup, Stage, Stone},
};
use gomoku_server::{
    protocol::{GameResult, Request, State, TournamentRequest},
    tournament::Tournament,
};

use crate::{Dice, SeatedRoom, key, tournament::TestTournament};

const NAMES: BySeat<&str> = BySeat { first: "ann", second: "bob" };

/// Plays at random until the opening is over, and then a stone. Returns who was seen to place it, and its colour.
fn play_opening(seated: &mut SeatedRoom, dice: &mut Dice) -> (Seat, Stone) {
    loop {
        let phase = seated.room.game().phase();
        let seat = dice.pick(Seat::ALL);
        let point = Point::new(3 + dice.below(9) as u8, 3 + dice.below(9) as u8);
        let word = dice.pick(&["black", "white", "add-two", "offer-ten", "fifths-2"]);
        let action =
            dice.pick(&[Action::Place { point }, Action::Offer { point }, Action::parse(word, 15).unwrap()]);
        let is_played =
            seated.ask(NAMES[seat], Request::Play { at: seated.state().revision, action }).is_ok();
        if is_played && phase.stage == Stage::Play && seated.room.game().moves().count() > 6 {
            return (seat, phase.turn);
        }
    }
}

/// As the page files a room's game, for the player in `you` or for a watcher.
fn filed(state: &State, you: Option<Seat>) -> SavedGame {
    let moves = state.ruling.as_ref().map_or(&state.moves, |ruling| &ruling.moves);
    let in_play = GameInPlay::new(Game::from_notation(state.setup.clone(), moves).unwrap(), None);
    let opponent = Opponent::Online { seat: you.map(|you| !you), name: String::new() };
    let mut saved = SavedGame::start("game", &in_play, &opponent, Author::new(1, || 0));
    let names = BySeat::from_fn(|seat| state.names[seat].as_deref().unwrap());
    saved
        .set_players(names, state.ruling.as_ref().map(|ruling| play::GameResult::with_winner(ruling.winner)));
    saved
}

fn people(sheet: Scoresheet) -> [String; 3] {
    [sheet.black, sheet.white, sheet.winner].map(str::to_owned)
}

/// Read as another program would: by `PB`, `PW` and `RE` alone.
fn people_in(sgf: &str) -> [String; 3] {
    assert_eq!(record::read(sgf.as_bytes(), &Hints::default()).unwrap().len(), 1);
    let value = |name: &str| sgf.split_once(name).unwrap().1.split(']').next().unwrap().to_owned();
    [value("PB["), value("PW["), value(if value("RE[").starts_with('B') { "PB[" } else { "PW[" })]
}

#[test]
fn the_winner_has_one_name_everywhere() {
    let mut swaps = 0;
    for (&opening, seed) in Opening::ALL.iter().flat_map(|opening| (0..12).map(move |seed| (opening, seed))) {
        let mut dice = Dice(seed);
        let setup = Setup { opening, ..Setup::new(15, Rule::Renju) };
        let mut event = TestTournament::new(1, &[]);
        event.tournament = Tournament::new(setup, None, 1, None, key("host")).unwrap();
        Seat::ALL.iter().for_each(|&seat| event.join(NAMES[seat]).unwrap());
        event.start().unwrap();
        let (id, room) = event.rooms.drain().next().unwrap();
        let mut seated = SeatedRoom { room, now: 0 };
        let (mover, stone) = play_opening(&mut seated, &mut dice);
        let black = if stone == Stone::Black { mover } else { !mover };
        swaps += usize::from(black == Seat::Second);

        // Somebody resigns, or the organiser settles; and then the organiser may think again.
        let mut winner = dice.pick(Seat::ALL);
        if dice.below(2) == 0 {
            seated.ask(NAMES[!winner], Request::Resign { at: 0 }).unwrap();
        }
        event.rooms.insert(id.clone(), seated.room);
        event.report(&id, &[]);
        event.finish_round(|_| GameResult::loss_for(!winner));
        let mut kept = filed(&event.room(&id).state(0, 0), Some(Seat::First));
        for _ in 0..dice.below(3) {
            winner = !winner;
            event
                .ask(
                    "host",
                    TournamentRequest::Correct { room: id.clone(), result: GameResult::loss_for(!winner) },
                )
                .unwrap();
            let told = filed(&event.room(&id).state(0, 0), Some(Seat::First));
            kept.receive(told.in_play());
            kept.set_players(NAMES, told.ruling());
        }

        let expected = [NAMES[black], NAMES[!black], NAMES[winner]];
        let state = event.room(&id).state(0, 0);
        let kept = SavedGame::read(&kept.text(), Author::new(2, || 0)).unwrap();
        let watched = filed(&state, None);
        let study = Study::open(kept.clone(), Vec::new()).unwrap();
        for (place, found) in [
            ("room", people(event.room(&id).scoresheet())),
            ("My games", people(kept.summary().players)),
            ("a watcher's list", people(watched.summary().players)),
            ("Study's SGF", people_in(&study.record().write(Format::Sgf).unwrap())),
            ("the tournament's SGF", people_in(&event.sgf())),
        ] {
            assert_eq!(found, expected, "{place}, {opening:?}, seed {seed}");
        }
        assert_eq!(watched.summary().name, format!("{} – {}", expected[0], expected[1]));
        assert_eq!(kept.summary().score, Some(if winner == Seat::First { Score::Won } else { Score::Lost }));
        assert_eq!((state.score[winner], event.state().players[0].name.as_str()), (1.0, NAMES[winner]));
        assert!(event.tournament.csv().contains(&format!("\n1,\"{}\",1,", NAMES[winner])));
    }
    assert!(swaps > 20, "{swaps} games had a swap");
}

#[test]
fn a_game_of_an_earlier_release_names_the_opponent_alone() {
    let setup = Setup { opening: Opening::Swap, ..Setup::default() };
    let in_play = GameInPlay::new(Game::from_notation(setup, "h8 h9 j10 black resign-white").unwrap(), None);
    let opponent = Opponent::Online { seat: Some(Seat::Second), name: "Gus|李".into() };
    let saved = SavedGame::start("game", &in_play, &opponent, Author::new(1, || 0));
    assert_eq!(people(saved.scoresheet()), ["Gus|李", "", "Gus|李"]);
}
