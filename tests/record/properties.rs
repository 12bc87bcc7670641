//! Write, then read, for each written format, over seeded random games and trees.

use gomoku::{
    record::{Collection, Format, GameRecord, Hints, Judgement, Mark, Shape, Study},
    rules::{Action, Choice, Game, Opening, Point, Rule, Setup, Stone, Symmetry},
};
use proptest::{
    collection::{btree_map, vec},
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{lines, read, read_with, warnings};

const TEXT: &str = "[a-z\\]\\[\\\\:;() \n五子棋é😀]{0,8}";

/// Points crowd into a corner, so that fives and fouls happen.
fn point() -> impl Strategy<Value = Point> {
    prop_oneof![9 => (0..6_u8, 0..6_u8), 1 => (0..22_u8, 0..22_u8)].prop_map(|(x, y)| Point::new(x, y))
}

fn action() -> impl Strategy<Value = Action> {
    let stone = || select(Stone::ALL);
    prop_oneof![
        200 => point().prop_map(|point| Action::Place { point }),
        60 => point().prop_map(|point| Action::Foul { point }),
        40 => select(Choice::ALL).prop_map(|choice| Action::Choose { choice }),
        3 => Just(Action::Pass),
        1 => prop_oneof![
            stone().prop_map(|stone| Action::Resign { stone }),
            stone().prop_map(|stone| Action::Timeout { stone }),
            Just(Action::Draw),
        ],
    ]
}

fn start() -> impl Strategy<Value = Game> {
    let stones = proptest::option::weighted(
        0.3,
        (btree_map((0..5_u8, 0..5_u8), any::<bool>(), 0..8), select(Stone::ALL)),
    );
    (5..=22_u8, select(Rule::ALL), select(Opening::ALL), stones).prop_filter_map(
        "no room",
        |(size, rule, opening, stones)| {
            let mut setup = Setup::new(size, rule);
            match stones {
                None => setup.opening = opening,
                Some((stones, turn)) => {
                    setup.turn = turn;
                    for ((x, y), is_black) in stones {
                        if is_black { &mut setup.black } else { &mut setup.white }.push(Point::new(x, y));
                    }
                }
            }
            Game::new(setup).ok()
        },
    )
}

fn game() -> impl Strategy<Value = Game> {
    (start(), vec(action(), 0..120)).prop_map(|(mut game, actions)| {
        let center = Action::Place { point: Point::center(game.setup().size) };
        for action in [center].into_iter().chain(actions) {
            let _ = game.play(action);
        }
        game
    })
}

fn tree() -> impl Strategy<Value = GameRecord> {
    let edits = vec((0..10, any::<Index>(), action(), TEXT), 0..40);
    (game(), edits, TEXT, TEXT).prop_map(|(game, edits, title, black)| {
        let mut study = Study::from(GameRecord::new(&game));
        for (kind, node, action, text) in edits {
            let _ = study.visit(node.index(study.record().node_count()));
            match kind {
                0 => study.promote(),
                1 => {
                    study.seek(usize::MAX);
                    let _ = study.remove();
                }
                2 => study.set_comment(&text),
                3 => {
                    let point = action.point().unwrap_or(Point::new(0, 0));
                    let shape = Shape::ALL.get(text.len() % 6).copied();
                    let _ = study.set_mark(Mark { point, shape, text });
                }
                4 => study.set_judgement(Judgement::ALL.get(text.len() % 7).copied()),
                _ => drop(study.play(action)),
            }
        }
        let mut record = study.record();
        record.info.title = title.trim().to_owned();
        record.info.black = black.trim().to_owned();
        record
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn sgf_holds_everything(record in tree()) {
        let again = read(record.write(Format::Sgf)?);
        prop_assert_eq!((again.setup(), &again.info, again.nodes()), (record.setup(), &record.info, record.nodes()));
        prop_assert!(warnings(&again).is_empty());
    }

    #[test]
    fn a_study_link_holds_everything(record in tree()) {
        let link = format!("https://example.org/{}", record.write(Format::StudyLink)?);
        for again in [read(format!("Look: {link}.")), GameRecord::read_own(&link, &Hints::default())?] {
            prop_assert_eq!((again.setup(), &again.info, again.nodes()), (record.setup(), &record.info, record.nodes()));
            prop_assert!(warnings(&again).is_empty());
        }
    }

    #[test]
    fn a_shared_link_opens_where_it_was_shared(record in tree(), node in any::<Index>()) {
        let node = node.index(record.node_count());
        let (shown, line) = (record.game_at(node)?, record.game_at(record.line_end(node))?);
        let shared = record.shared(line.history(), shown.history().len(), Symmetry::IDENTITY)?;
        let link = shared.link.unwrap();
        let again = read(&link);
        let at = link.split_once("&at=").map_or(Ok(again.line_end(0)), |(_, at)| at.parse())?;
        prop_assert_eq!((again.game_at(at)?, again.game_at(shared.end)?), (shown, line));
    }

    #[test]
    fn a_collection_holds_everything(record in tree()) {
        prop_assert_eq!(Collection::from_iter([record.clone()]).games()[0].record(), record);
    }

    #[test]
    fn a_packed_tree_holds_everything(record in tree()) {
        let sgf = record.write(Format::Sgf)?;
        let unpacked = Study::try_from(Study::read_packed(&sgf)?)?;
        let read = Study::read(&sgf)?;
        prop_assert_eq!((unpacked.record().write(Format::Sgf)?, unpacked.view()), (sgf, read.view()));
    }

    #[test]
    fn plain_data_holds_everything(record in tree()) {
        prop_assert_eq!(serde_json::from_value::<GameRecord>(serde_json::to_value(&record)?)?, record);
    }

    #[test]
    fn a_link_holds_the_game(game in game()) {
        prop_assert_eq!(read(GameRecord::new(&game).write(Format::Link)?).main_line(), game);
    }

    #[test]
    fn a_move_list_holds_the_actions(game in game()) {
        let Setup { size, rule, .. } = *game.setup();
        match GameRecord::new(&game).write(Format::Moves) {
            Ok(text) => {
                let again = read_with(text, Hints { size: Some(size), rule: Some(rule), ..Hints::default() }).main_line();
                prop_assert_eq!(again.history(), game.history());
            }
            Err(_) => prop_assert!(!game.setup().starts_empty()),
        }
    }

    #[test]
    fn psq_holds_the_stones(game in game(), name in TEXT) {
        let mut record = GameRecord::new(&game);
        record.info.white = name;
        match record.write(Format::Psq) {
            // Gomocup's league, Caro, leaves open which kind is meant.
            Ok(text) => {
                let again = read_with(text, Hints { rule: Some(Rule::Caro), ..Hints::default() }).main_line();
                prop_assert_eq!(again.position(), game.position());
                prop_assert!(again.moves().eq(game.moves()));
            }
            Err(_) => prop_assert!(!game.setup().starts_empty() || game.history().contains(&Action::Pass)),
        }
    }

    #[test]
    fn promoting_only_reorders(record in tree(), node in any::<Index>()) {
        let node = node.index(record.nodes().len());
        let mut before = lines(&record);
        let line = record.game_at(record.line_end(node))?;
        let mut study = Study::from(record);
        study.visit(node)?;
        study.promote();
        let record = study.record();
        prop_assert_eq!(record.main_line(), line);
        let mut after = lines(&record);
        before.sort();
        after.sort();
        prop_assert_eq!(before, after);
    }
}
