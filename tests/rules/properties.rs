//! Random games, held to a second statement of the rules, to undo, and to symmetry.

use gomoku::rules::{Action, Board, Game, Opening, Point, Reason, Rule, Setup, Stage, Stone};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};

/// Runs `check` on random games of every rule and size.
fn for_random_games(games_each: u32, openings: &[Opening], check: impl Fn(&Game)) {
    for &rule in Rule::ALL {
        for size in Board::MIN_SIZE..=Board::MAX_SIZE {
            let rng_seed = RngSeed::Fixed(u64::from(size) * 8 + rule as u64);
            let config =
                Config { cases: games_each, rng_seed, failure_persistence: None, ..Config::default() };
            let fitting: Vec<_> = openings.iter().copied().filter(|each| each.fits(size, rule)).collect();
            let games =
                (prop::sample::select(fitting), any::<(u8, u8)>(), vec(any::<(u8, u8, u8)>(), 100..400))
                    .prop_map(|(opening, corner, draws)| {
                        random_game(Setup { opening, ..Setup::new(size, rule) }, corner, &draws)
                    });
            let result = TestRunner::new(config).run(&games, |game| {
                check(&game);
                Ok(())
            });
            result.unwrap();
        }
    }
}

/// Stones fall in a 9×9 window, which may wrap round the edges, so that long rows are common.
fn random_game(setup: Setup, corner: (u8, u8), draws: &[(u8, u8, u8)]) -> Game {
    let size = setup.size;
    let mut game = Game::new(setup).unwrap();
    for &(x, y, kind) in draws {
        let phase = game.phase();
        let point = Point::new((corner.0 % size + x % 9) % size, (corner.1 % size + y % 9) % size);
        let action = match phase.area {
            Some(area) if area.inside => {
                let near = |middle: u8, draw: u8| middle - area.radius + draw % (2 * area.radius + 1);
                Action::Place { point: Point::new(near(area.center.x, x), near(area.center.y, y)) }
            }
            _ if phase.stage == Stage::Declare => Action::Declare { count: kind % 12 },
            _ if phase.stage == Stage::Offer => Action::Offer { point },
            _ if kind == 0 => Action::Pass,
            _ if phase.choices.is_empty() => Action::Place { point },
            _ => Action::Choose { choice: phase.choices[usize::from(kind) % phase.choices.len()] },
        };
        let before = game.clone();
        if game.play(action).is_err() {
            assert_eq!(game, before, "a refused action changed the game");
        }
    }
    game
}

/// Looks at every five points in a row on the whole board, with no regard to the last move.
fn scan_for_winner(board: &Board, rule: Rule) -> Option<Stone> {
    let get = |x: i32, y: i32| board.get(Point::new(x.try_into().ok()?, y.try_into().ok()?));
    let mut windows = board.points().flat_map(|p| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|step| (p, step)));
    windows.find_map(|(start, (dx, dy))| {
        let nth = |n: i32| get(i32::from(start.x) + n * dx, i32::from(start.y) + n * dy);
        let stone = nth(0).filter(|&stone| (1..5).all(|n| nth(n) == Some(stone)))?;
        let exact = nth(-1) != Some(stone) && nth(5) != Some(stone);
        let capped = nth(-1) == Some(!stone) && nth(5) == Some(!stone);
        let wins = match rule {
            Rule::Freestyle => true,
            Rule::Standard | Rule::Omok => exact,
            Rule::Renju => exact || stone == Stone::White,
            Rule::Caro => !capped,
            Rule::CaroExact => exact && !capped,
            _ => unreachable!("the scan does not know {rule}"),
        };
        wins.then_some(stone)
    })
}

#[test]
fn check_win_agrees_with_a_scan_of_the_whole_board() {
    for_random_games(12, &[Opening::Free], |game| {
        let mut game = game.clone();
        loop {
            let board = game.position().board();
            let outcome = game.check_win();
            let scanned = scan_for_winner(board, game.setup().rule);
            assert_eq!(outcome.and_then(|outcome| outcome.winner), scanned);
            let full = outcome.is_some_and(|outcome| outcome.reason == Reason::FullBoard);
            assert_eq!(full, scanned.is_none() && board.is_full());
            assert!(
                outcome.iter().flat_map(|outcome| &outcome.line).all(|&point| board.get(point) == scanned)
            );
            if !game.undo() {
                break;
            }
        }
    });
}

#[test]
fn undo_is_the_exact_inverse_of_an_action_and_redo_of_undo() {
    let observe =
        |game: &Game| (game.position().clone(), game.phase(), game.check_win().cloned(), game.notation());
    for_random_games(5, Opening::ALL, |finished| {
        let mut game = Game::new(finished.setup().clone()).unwrap();
        let mut seen = Vec::new();
        for &action in finished.history() {
            seen.push(observe(&game));
            game.play(action).unwrap();
        }
        for before in seen.iter().rev() {
            assert!(game.undo());
            assert_eq!(&observe(&game), before);
        }
        while game.redo() {}
        assert_eq!(&game, finished);
    });
}

#[test]
fn results_and_forbidden_points_survive_all_eight_symmetries() {
    for_random_games(4, &[Opening::Free], |game| {
        let last = game.setup().size - 1;
        for symmetry in 0..8 {
            let map = |Point { x, y }| {
                let x = if symmetry & 1 == 0 { x } else { last - x };
                let y = if symmetry & 2 == 0 { y } else { last - y };
                if symmetry & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }
            };
            let mut image = Game::new(game.setup().clone()).unwrap();
            for played in game.moves() {
                image
                    .play(played.point.map_or(Action::Pass, |point| Action::Place { point: map(point) }))
                    .unwrap();
            }
            let result = |game: &Game| game.check_win().map(|outcome| (outcome.winner, outcome.reason));
            assert_eq!(result(&image), result(game));
            for point in game.position().board().points() {
                let verdict =
                    |game: &Game, point| game.position().check(point).err().map(|error| error.foul());
                assert_eq!(verdict(&image, map(point)), verdict(game, point));
            }
        }
    });
}

#[test]
fn notation_gives_the_same_game_back() {
    for_random_games(2, Opening::ALL, |game| {
        assert_eq!(&Game::from_notation(game.setup().clone(), &game.notation()).unwrap(), game);
    });
}
