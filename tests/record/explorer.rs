//! The explorer, held to a plain scan that replays every game and compares boards.

use std::collections::BTreeMap;

use gomoku::{
    record::{Collection, Entry, Explorer, Filter, GameRecord, Tally},
    rules::{Action, Choice, Game, NamedOpening, Opening, Point, Position, Rule, Setup, Stone, Symmetry},
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

const NAMES: [&str; 4] = ["Ann Tamm", "Ann Öö", "Bob Tamm", ""];

/// Short games around the centre, so that they meet, by other orders and on turned boards.
fn record() -> impl Strategy<Value = GameRecord> {
    let action = prop_oneof![
        20 => (0..3_u8, 0..3_u8).prop_map(|(x, y)| Action::Place { point: Point::new(x, y) }),
        2 => Just(Action::Pass),
        2 => select(Choice::ALL).prop_map(|choice| Action::Choose { choice }),
    ];
    let setup = (select(&[6, 7, 15, 22][..]), select(&[Rule::Freestyle, Rule::Renju][..]), 0..6);
    let facts = (select(&NAMES[..]), select(&NAMES[..]), select(&["B+R", "W+", "0", ""][..]), 1..4);
    (setup, vec(action, 0..8), facts).prop_map(
        |((size, rule, start), actions, (black, white, result, day))| {
            let mut setup = Setup::new(size, rule);
            match start {
                0 => (setup.black, setup.turn) = (vec![Point::center(size)], Stone::White),
                1 => setup.opening = Opening::Swap2,
                _ => {}
            }
            let mut game = Game::new(setup).unwrap();
            for mut action in actions {
                if let Action::Place { point } = &mut action {
                    *point = Point::new(point.x + size / 2 - 1, point.y + size / 2 - 1);
                }
                let _ = game.play(action);
            }
            let mut record = GameRecord::new(&game);
            let info = &mut record.info;
            [info.black, info.white, info.result] = [black, white, result].map(str::to_owned);
            info.date = format!("2020-01-0{day}");
            record
        },
    )
}

fn filter() -> impl Strategy<Value = Filter<'static>> {
    let player = select(&["", "", "tamm", "ANN ÖÖ", " Bob Tamm ", "nobody"][..]);
    let stone = select(&[None, Some(Stone::Black), Some(Stone::White)][..]);
    let rule = select(Rule::ALL);
    let day = || select(&["", "", "", "2020-01-01", "2020-01-02"][..]);
    (player, stone, proptest::option::weighted(0.3, rule), day(), day())
        .prop_map(|(player, stone, rule, from, to)| Filter { player, stone, rule, from, to })
}

fn admits(filter: &Filter, entry: &Entry) -> bool {
    let plays = |stone: Stone, name: &str| {
        let is_named = filter.player.is_empty() || name.to_lowercase() == filter.player.trim().to_lowercase();
        filter.stone != Some(!stone) && is_named
    };
    (plays(Stone::Black, entry.black()) || plays(Stone::White, entry.white()))
        && filter.rule.is_none_or(|rule| rule == entry.setup().rule)
        && entry.date() >= filter.from
        && (filter.to.is_empty() || entry.date() <= filter.to)
}

#[test]
fn a_player_is_chosen_whole_and_a_date_may_be_a_year_or_a_month() {
    let sgf = "(;PB[player2]DT[2021.03.14];B[hh])(;PB[player21]DT[2021];B[hh])(;PW[player21]DT[2020-3];B[hh])(;B[hh])";
    let explorer = Explorer::new(&crate::read_all(sgf).into_iter().collect(), |_| {});
    let games = |filter| explorer.explore(&Position::default(), &filter).tally.games;
    assert_eq!(games(Filter { player: "player2", ..Filter::default() }), 1);
    assert_eq!(explorer.players("YER2"), ["player21", "player2"]);
    let between = |from, to| games(Filter { from, to, ..Filter::default() });
    assert_eq!([between("2021-06-01", ""), between("", "2020-03-01"), between("2020", "2021")], [1, 1, 3]);
}

fn looks_like(from: &Position, symmetry: Symmetry, to: &Position) -> bool {
    let is_same = |point| from.board().get(point) == to.board().get(symmetry.apply(point, to.size()));
    from.size() == to.size() && from.turn() == to.turn() && from.board().points().all(is_same)
}

/// Each position of a game, with the stone or pass that followed.
fn replay(entry: &Entry) -> Vec<(Position, Option<Option<Point>>)> {
    let mut game = Game::new(entry.setup().clone()).unwrap();
    let mut steps = Vec::new();
    for &action in entry.main_line() {
        if matches!(action, Action::Place { .. } | Action::Pass) {
            steps.push((game.position().clone(), Some(action.point())));
        }
        game.play(action).unwrap();
    }
    steps.push((game.position().clone(), None));
    steps
}

type Counts = [u32; 4];

fn count(counts: &mut Counts, entry: &Entry) {
    let kinds =
        [true, entry.result().starts_with('B'), entry.result().starts_with('W'), entry.result() == "0"];
    counts.iter_mut().zip(kinds).for_each(|(count, kind)| *count += u32::from(kind));
}

const fn counts(tally: Tally) -> Counts {
    [tally.games, tally.black, tally.white, tally.draws]
}

/// The games that reach a position, the latest first, and their next moves: each as all the points it may be.
fn scan(
    games: &Collection,
    sought: &Position,
    filter: &Filter,
) -> (Vec<usize>, BTreeMap<Vec<Point>, Counts>) {
    let mut found = Vec::new();
    let mut moves = BTreeMap::new();
    for (index, entry) in games.games().iter().enumerate().filter(|(_, entry)| admits(filter, entry)) {
        let fits = |position: &Position| -> Vec<_> {
            Symmetry::ALL.into_iter().filter(|&symmetry| looks_like(position, symmetry, sought)).collect()
        };
        let Some((position, next)) = replay(entry).into_iter().find(|(at, _)| !fits(at).is_empty()) else {
            continue;
        };
        found.push(index);
        let Some(next) = next else { continue };
        let turned = |symmetry: Symmetry| next.map(|point| symmetry.apply(point, sought.size()));
        let mut points: Vec<_> = fits(&position).into_iter().filter_map(turned).collect();
        points.sort();
        points.dedup();
        count(moves.entry(points).or_default(), entry);
    }
    found.sort_by(|&a, &b| games.games()[b].date().cmp(games.games()[a].date()));
    (found, moves)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn agrees_with_a_plain_scan(records in vec(record(), 80), filter in filter()) {
        let games: Collection = records.into_iter().collect();
        let explorer = Explorer::new(&games, |_| {});
        for (position, _) in games.games()[..6].iter().flat_map(replay) {
            let explored = explorer.explore(&position, &filter);
            let (found, moves) = scan(&games, &position, &filter);
            prop_assert_eq!(&explored.games, &found);
            prop_assert!(explored.moves.is_sorted_by(|a, b| a.tally.games >= b.tally.games));
            prop_assert_eq!(explored.moves.len(), moves.len());
            for mut next in explored.moves {
                next.points.sort();
                prop_assert_eq!(Some(&counts(next.tally)), moves.get(&next.points));
            }

            let mut all = Counts::default();
            for entry in found.iter().map(|&index| &games.games()[index]) {
                count(&mut all, entry);
                let (actions, symmetry) = entry.reaches(&position).unwrap();
                let game = Game::with_history(entry.setup().clone(), &entry.main_line()[..actions]).unwrap();
                prop_assert!(looks_like(game.position(), symmetry, &position));
            }
            prop_assert_eq!(counts(explored.tally), all);
        }
    }
}

#[test]
fn counts_each_opening_in_every_orientation_and_order() {
    let mut games = Collection::default();
    for (place, opening) in NamedOpening::ALL.iter().enumerate() {
        for (symmetry, copy) in Symmetry::ALL.into_iter().cycle().zip(0..=place) {
            let mut stones = opening.stones.map(|point| Action::Place { point: symmetry.apply(point, 15) });
            if copy % 3 == 2 {
                stones.reverse();
            }
            games.push(GameRecord::new(&Game::with_history(Setup::new(15, Rule::Renju), &stones).unwrap()));
        }
    }
    games.push(GameRecord::new(&Game::from_notation(Setup::new(15, Rule::Renju), "h8 h9 a1").unwrap()));
    let explorer = Explorer::new(&games, |_| {});
    let counted = |rule| explorer.openings(&Filter { rule, ..Filter::default() }).map(|tally| tally.games);
    assert_eq!(counted(None).to_vec(), (1..=26).collect::<Vec<_>>());
    assert_eq!(counted(Some(Rule::Caro)), [0; 26]);
}

#[test]
fn no_games_give_no_moves() {
    let explored =
        Explorer::new(&Collection::default(), |_| {}).explore(&Position::default(), &Filter::default());
    assert_eq!((explored.tally.games, explored.moves.len()), (0, 0));
}
