//! Renju's tournament openings, by example.

use gomoku::rules::{
    Action, Counts, Game, NamedOpening, Opening, Point, Rule, Seat, Setup, Stage, Stone, Symmetry,
};

use crate::{at, played, points};

const TEN_OFFERS: &str =
    "offer-i7 offer-i8 offer-j8 offer-g8 offer-g9 offer-h7 offer-j10 offer-i10 offer-a1 offer-o15";

fn renju(opening: Opening) -> Setup {
    Setup { opening, ..Setup::new(15, Rule::Renju) }
}

fn opened(opening: Opening, moves: &str) -> Game {
    Game::from_notation(renju(opening), moves).unwrap()
}

#[test]
fn each_opening_runs_into_plain_play_and_writes_itself_back() {
    for (opening, moves) in [
        (Opening::Rif, "h8 h9 i9 white g7 offer-i7 offer-i8 i8 j8".to_owned()),
        (Opening::Yamaguchi, "h8 h9 i9 fifths-1 white g7 offer-i8 i8 j8".to_owned()),
        (Opening::Soosyrv8, "h8 h9 i9 white g7 fifths-2 black offer-i7 offer-i8 i8 j8".to_owned()),
        (Opening::Taraguchi10, "h8 white h9 black i9 white g7 black i8 white j8".to_owned()),
        (Opening::Taraguchi10, format!("h8 white h9 black i9 white g7 offer-ten {TEN_OFFERS} i7 j8")),
    ] {
        let game = opened(opening, &moves.to_uppercase());
        let phase = game.phase();
        assert_eq!((phase.stage, phase.seat, phase.turn), (Stage::Play, Some(Seat::First), Stone::Black));
        assert_eq!((phase.offers, phase.fifths), (vec![], None));
        assert_eq!((game.moves().count(), game.notation()), (6, moves));
        assert_eq!(serde_json::to_value(opening).unwrap(), opening.as_str());
    }
}

#[test]
fn the_phase_counts_the_fifth_moves() {
    let mut game = opened(Opening::Soosyrv8, "h8 h9 i9 white g7");
    assert_eq!((game.phase().counts, game.phase().fifths), (Some(Counts { min: 1, max: 8 }), None));
    for (word, to_make, offers) in
        [("fifths-2", 0, ""), ("white", 2, ""), ("offer-i7", 1, "i7"), ("offer-a1", 0, "i7 a1")]
    {
        game.play(Action::parse(word, 15).unwrap()).unwrap();
        let phase = game.phase();
        assert_eq!((phase.counts, phase.fifths), (None, Some(2)), "{word}");
        assert_eq!((phase.offers_to_make, phase.offers), (to_make, points(offers)), "{word}");
    }
    game.resign(Stone::Black).unwrap();
    assert_eq!((game.phase().offers, game.seats().pop()), (vec![], Some(Some(Seat::Second))));
}

#[test]
fn each_refusal_has_its_kind() {
    for (moves, kind) in [
        ("h8 h10", "outside-area"),
        ("h8 pass", "stone-due"),
        ("h8 h9 h7 a1", "choice-due"),
        ("h8 h9 h7 offer-ten", "choice-closed"),
        ("h8 h9 h7 white h6 a1", "declaration-due"),
        ("h8 h9 h7 white h6 fifths-0", "bad-count"),
        ("h8 h9 h7 white h6 fifths-9", "bad-count"),
        ("h8 h9 h7 white h6 fifths-2 black a1", "offer-due"),
        ("h8 h9 h7 white h6 fifths-2 black offer-a1 offer-a1", "already-offered"),
        ("h8 h9 h7 white h6 fifths-2 black offer-a1 offer-o1", "twin"),
        ("h8 h9 h7 white h6 fifths-1 black offer-a1 o1", "selection-due"),
        ("h8 h9 h7 white h6 fifths-1 black offer-a1 a1 offer-a2", "not-due"),
    ] {
        let error = Game::from_notation(renju(Opening::Soosyrv8), moves).unwrap_err();
        assert_eq!((error.code(), error.kind()), ("opening", Some(kind)), "{moves}");
    }
}

#[test]
fn a_twin_is_named_whichever_axis_or_turn_makes_it() {
    for (stones, first, twin) in [
        ("h8 h9 h10 white h7", "g8", "i8"),
        ("h8 i9 j10 white g7", "h9", "i8"),
        ("h8 h9 i8 white i9", "g7", "j7"),
        ("h8 i9 i7 white h6", "g8", "j7"),
    ] {
        let game = opened(Opening::Rif, &format!("{stones} offer-{first}"));
        let error = game.check(Action::Offer { point: at(twin) }).unwrap_err();
        assert_eq!(error.twin(), Some(at(first)), "{stones}");
        assert!(error.to_string().contains(first), "{error}");
    }
    // This mirror would trade the colours.
    opened(Opening::Rif, "h8 h9 i8 white i9 offer-g8 offer-g9");
}

#[test]
fn the_most_symmetric_stones_leave_room_for_the_longest_declaration() {
    for stones in ["h8 h9 i9 fifths-50 white i8", "h8 h9 h7 fifths-50 white h6"] {
        let mut game = opened(Opening::Yamaguchi, stones);
        for point in game.position().board().points() {
            let _ = game.play(Action::Offer { point });
        }
        assert_eq!(game.phase().stage, Stage::Select);
    }
}

#[test]
fn they_need_renju_on_the_usual_board() {
    for &opening in Opening::ALL.iter().filter(|opening| opening.is_renju()) {
        for (size, rule) in [(15, Rule::Standard), (13, Rule::Renju), (19, Rule::Renju)] {
            let error = Game::new(Setup { opening, ..Setup::new(size, rule) }).unwrap_err();
            assert_eq!(error.code(), "invalid-argument");
            assert!(error.to_string().contains("Renju on the 15×15"), "{error}");
        }
    }
}

#[test]
fn all_26_are_named_in_every_orientation() {
    let direct = "h10 Kansei,i10 Keigetsu,j10 Sosei,i9 Kagetsu,j9 Zangetsu,i8 Ugetsu,j8 Kinsei,h7 Shogetsu,\
                  i7 Kyugetsu,j7 Shingetsu,h6 Zuisei,i6 Sangetsu,j6 Yusei";
    let indirect = "j10 Chosei,j9 Kyogetsu,j8 Kosei,j7 Suigetsu,j6 Ryusei,i8 Ungetsu,i7 Hogetsu,i6 Rangetsu,\
                    h7 Gingetsu,h6 Myojo,g7 Shagetsu,g6 Meigetsu,f6 Suisei";
    for (letter, second, list) in [('d', "h9", direct), ('i', "i9", indirect)] {
        for (entry, number) in list.split(',').zip(1..) {
            let (third, name) = entry.split_once(' ').unwrap();
            for symmetry in Symmetry::ALL {
                let stones = ["h8", second, third].map(|stone| symmetry.apply(at(stone), 15).name(15));
                for (opening, between) in [(Opening::Free, " "), (Opening::Taraguchi10, " white ")] {
                    let named = opened(opening, &stones.join(between)).opening_name().unwrap();
                    assert_eq!((named.id, named.name), (format!("{letter}{number}").as_str(), name));
                }
            }
        }
    }
}

#[test]
fn just_the_stones_that_rif_allows_have_a_name() {
    let board = Game::default().position().board().clone();
    let near: Vec<Point> = board.points().filter(|point| point.distance(at("h8")) <= 3).collect();
    for (&second, &third) in near.iter().flat_map(|second| near.iter().map(move |third| (second, third))) {
        let stones = [at("h8"), second, third];
        let allowed = Game::with_history(renju(Opening::Rif), &stones.map(|point| Action::Place { point }));
        assert_eq!(NamedOpening::of(stones).is_some(), allowed.is_ok(), "{stones:?}");
    }
    for moves in ["h8 h9", "h8 pass h9 i9", "h7 h8 i8"] {
        assert_eq!(played(Rule::Renju, moves).opening_name(), None, "{moves}");
    }
    assert_eq!(played(Rule::Freestyle, "h8 h9 i9").opening_name(), None);
}
