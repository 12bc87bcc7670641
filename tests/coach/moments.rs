use gomoku::{
    engine::{
        Engine, Level,
        coach::{Coach, Moment, MomentKind, Ruling, Theme},
    },
    play::Goal,
    rules::{
        Action, Game, Opening, Rule, Setup, Stone,
        Stone::{Black, White},
    },
};

use crate::{plain, winner_after};

/// Each moment is held to the rules on the way.
fn moments(setup: Setup, moves: &str, side: Option<Stone>, level: u8) -> Vec<Moment> {
    let game = Game::from_notation(setup.clone(), moves).unwrap();
    let mut engine = Engine::new();
    let moments = Coach(&mut engine).moments(&game, side, Level::new(level)).unwrap();
    assert!(moments.len() <= 3);
    for moment in &moments {
        let before = Game::with_history(setup.clone(), &game.history()[..moment.index]).unwrap();
        let position = before.position();
        let answer = moment.task.lines[0][0];
        assert_ne!(
            Coach(&mut engine).judge(position, &moment.task, Some(answer)).unwrap().ruling,
            Ruling::Wrong
        );
        if moment.kind == MomentKind::Attack {
            assert!(
                game.history().get(moment.index).is_none_or(|&next| next == Action::Place { point: answer })
            );
        }
        if moment.task.goal == Goal::Hold {
            assert!(!plain::wins_by_fours(&plain::placed(position, answer).unwrap(), 3));
        }
        let Some(idea) = &moment.idea else { continue };
        assert_eq!(winner_after(position, &moment.consequence), Some(idea.side));
        let (start, line) = match moment.task.goal {
            Goal::Hold | Goal::Follow => {
                (plain::placed(position, moment.consequence[0]).unwrap(), &moment.consequence[1..])
            }
            Goal::Win => (position.clone(), &moment.consequence[..]),
        };
        assert!(plain::has_theme(&start, line, idea.theme), "{moment:?}");
        assert!(idea.stones.iter().all(|&stone| position.board().get(stone) == Some(idea.side)));
    }
    moments
}

fn outline(moments: &[Moment]) -> Vec<(MomentKind, usize, Option<Theme>)> {
    moments.iter().map(|it| (it.kind, it.index, it.idea.as_ref().map(|idea| idea.theme))).collect()
}

#[test]
fn sensible_losses_are_explained_at_every_level() {
    let as_white = "h8 g7 g6 h7 i7 g9 i6 h6 i5 i8 i4 i3 h5 f7 g4 j7 h4 j4 g3 j6 g5 g2 j5 k5 f5";
    let as_black = "h8 h10 g9 f10 g10 g8 g11 g12 j6 f11 k5 i7 f9 h13 e10 h11 h12 i14 j15 i10 j9 i13 h9 i9 i11 f13 e14 \
        g13 e13 j13";
    for (moves, side) in [(as_white, White), (as_black, Black)] {
        for level in [1, 4, 8] {
            let first = moments(Setup::default(), moves, Some(side), level).remove(0);
            assert!(first.decisive && first.idea.is_some_and(|idea| !idea.stones.is_empty()));
        }
    }
}

#[test]
fn an_attack_is_the_one_that_was_played_and_begins_after_the_last_chance() {
    // White has a win at move 26, lets it go, and is given another at move 39.
    let second_wind = "h8 i9 h9 h7 i8 j8 j7 g10 k6 l5 h10 h11 f9 k5 j5 l6 m5 l7 l4 k9 l9 l10 i7 n8 m7 k11 m9 j11 i11 \
        m11 n12 k8 k10 j9 i10 m6 n5 l12 j10 n7 k4 n10 k13 n11 l11 n9";
    let first = moments(Setup::default(), second_wind, Some(Black), 4).remove(0);
    assert!(first.decisive && first.since >= 38, "{first:?}");

    // Black passes over a quicker win.
    let slow = "h8 g8 i9 g7 g9 h9 i10 i7 i11 i12 h10 f8 j10 g10 j12 k13 k11 l12 l10 k10 i13 m9 h14";
    assert!(moments(Setup::new(15, Rule::Renju), slow, Some(White), 4)[0].decisive);

    let too_long_to_see =
        "h8 h9 g8 i8 g10 g9 f9 e10 e8 d7 f8 d8 h11 i12 f7 f6 f11 f12 f10 c9 e7 d10 d9 e11 g13 b8";
    let first = moments(Setup::new(15, Rule::Caro), too_long_to_see, Some(Black), 5).remove(0);
    assert!(first.last_chance.is_some() || first.kind == MomentKind::Allowed, "{first:?}");
}

#[test]
fn the_last_chance_is_named_and_not_the_hopeless_move_after_it() {
    let found = moments(Setup::default(), "h8 c2 i9 d2 i7 e2 m13 f2 b2 g2", None, 2);
    assert_eq!(outline(&found), [(MomentKind::Allowed, 6, Some(Theme::OpenFour))]);
}

#[test]
fn the_other_sides_mistakes_are_not_the_players() {
    // White leaves a fork, and Black finds it.
    let moves = "d8 a1 e8 o15 g10 a15 g11 o1 g8 f8 g9 g7 g12";
    let found = moments(Setup::default(), moves, Some(Black), 2);
    assert_eq!(outline(&found), [(MomentKind::Praise, 8, Some(Theme::DoubleThree))]);
    assert!(moments(Setup::default(), moves, Some(White), 2).iter().all(|it| it.kind != MomentKind::Praise));
}

#[test]
fn a_win_that_is_passed_up_twice_is_one_moment() {
    let found = moments(Setup::default(), "h8 g8 i8 a1 j8 a15 k8 o1 c3 o15 m13 l8", Some(Black), 2);
    let missed = outline(&found).into_iter().filter(|(_, _, theme)| *theme == Some(Theme::Five));
    assert_eq!(Vec::from_iter(missed), [(MomentKind::Missed, 8, Some(Theme::Five))]);
}

#[test]
fn a_game_that_was_lost_from_the_start_shows_the_attack() {
    let handicap = Setup { black: crate::points("d8 e8 f8 j3 j4 j5"), turn: White, ..Setup::default() };
    let found = moments(handicap, "g8 j6 j7 j2", None, 2);
    assert_eq!(outline(&found), [(MomentKind::Attack, 1, Some(Theme::OpenFour))]);
}

#[test]
fn a_three_that_is_left_in_a_lost_game_is_still_pointed_out() {
    // Either block of the three leaves a fork on k12.
    let black = crate::points("d4 e4 f4 i12 j12 k13 k14");
    let found = moments(Setup { black, turn: White, ..Setup::default() }, "o1 g4 h4 c4", None, 2);
    assert_eq!(outline(&found), [(MomentKind::Unblocked, 0, Some(Theme::OpenFour))]);
    assert_eq!(found[0].task.lines.concat(), crate::points("c4 g4"));
}

#[test]
fn a_foul_is_the_moment_and_an_early_resignation_has_none() {
    let renju = Setup::new(15, Rule::Renju);
    let foul = moments(renju, "h8 a1 i8 o15 j9 a15 j10 o1 foul-j8", None, 2).remove(0);
    assert!(foul.decisive && foul.index == 8 && matches!(foul.kind, MomentKind::Foul | MomentKind::Missed));
    let swap = Setup { opening: Opening::Swap, ..Setup::default() };
    assert_eq!(moments(swap, "h8 i9 a1 white resign-white", None, 2), []);
}
