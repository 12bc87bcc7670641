//! A program written against the released API. It changes only with a break that the changelog lists,
//! so it names every field of the structs, and every variant of the enums, that may not grow.

use std::{collections::HashSet, error, ops::ControlFlow, time::Duration};

use gomoku::{
    engine::{Best, Clock, Engine, Level, Limits, Solution, Verdict, WinKind},
    record::{self, Assumed, Format, GameRecord, Hints, Info, Label, Location, Node, Study, Warning},
    rules::{
        Action, Area, Board, Choice, Colors, Error, Foul, Game, Move, NearMiss, NearMissKind, Opening,
        Outcome, Phase, Point, Position, Reason, Rule, Seat, Setup, Stage, Stone,
    },
};

type Checked = Result<(), Box<dyn error::Error>>;

const H8: Point = Point::new(7, 7);
const RENJU: Setup = Setup::new(15, Rule::Renju);
const FORK_AT_H8: &str = "f8 a1 g8 a3 h9 a5 h10 a7";
const FOUR_TO_L8: &str = "h8 g8 i8 a1 j8 a3 k8 a5";

#[test]
fn small_values_are_named_parsed_and_matched() -> Checked {
    assert_eq!([Point { x: 7, y: 7 }, Point::center(15), Point::parse("H8", 15)?], [H8; 3]);
    assert_eq!((H8.name(19), H8.distance(Point::new(9, 4))), ("h12".to_owned(), 3));
    assert_eq!((Board::MIN_SIZE, Board::DEFAULT_SIZE, Board::MAX_SIZE), (5, 15, 22));
    assert_eq!(("caro-exact".parse(), "long-pro".parse()), (Ok(Rule::CaroExact), Ok(Opening::LongPro)));
    assert_eq!((Choice::AddTwo.as_str(), Foul::DoubleFour.to_string()), ("add-two", "double-four".into()));
    assert!(Rule::ALL.starts_with(&[Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro]));
    assert!(Opening::ALL.starts_with(&[Opening::Free, Opening::Pro, Opening::LongPro, Opening::Swap]));
    assert!(Rule::Renju.overline_wins(Stone::White) && Rule::Renju.has_fouls(Stone::Black));
    assert!(!Rule::Caro.capped_five_wins() && Opening::LongPro.min_size() > Opening::Free.min_size());

    let colors = Colors { first: Stone::White, second: !Stone::White };
    let (Seat::First | Seat::Second) = colors.seat_of(Stone::Black);
    let (Stone::Black | Stone::White) = colors.of(Seat::First);
    assert_eq!((colors.of(!Seat::First), colors.seat_of(Stone::White)), (Stone::Black, Seat::First));

    for (word, action) in [
        ("h8", Action::Place { point: H8 }),
        ("pass", Action::Pass),
        ("white", Action::Choose { choice: Choice::White }),
        ("resign-black", Action::Resign { stone: Stone::Black }),
        ("timeout-white", Action::Timeout { stone: Stone::White }),
        ("draw", Action::Draw),
        ("foul-h8", Action::Foul { point: H8 }),
    ] {
        assert_eq!((Action::parse(word, 15)?, action.word(15).as_str()), (action, word));
        assert_eq!(serde_json::from_str::<Action>(&serde_json::to_string(&action)?)?, action);
    }
    Ok(())
}

#[test]
fn a_game_is_played_undone_and_rebuilt() -> Checked {
    let mut game = Game::new(Setup { opening: Opening::Swap2, ..Setup::default() })?;
    assert!(matches!(game.phase(), Phase { stage: Stage::Opening, stones_to_lay: 3, area: None, .. }));
    for x in 7..10 {
        game.place(Point::new(x, 7))?;
    }
    let Phase { stage, seat, turn, choices, .. } = game.phase();
    assert_eq!((stage, seat, turn), (Stage::Choice, Some(Seat::Second), Stone::White));
    assert_eq!(choices, [Choice::Black, Choice::White, Choice::AddTwo]);
    assert_eq!(game.check(Action::Pass), Err(Error::ChoiceDue));
    game.choose(Choice::Black)?;
    game.pass()?;
    assert_eq!(game.phase().colors, Colors { first: Stone::White, second: Stone::Black });
    assert_eq!(game.moves().last(), Some(Move { stone: Stone::White, point: None }));
    game.resign(Stone::White)?;
    assert!(matches!(
        game.check_win(),
        Some(Outcome { winner: Some(Stone::Black), reason: Reason::Resignation, .. })
    ));
    assert_eq!(game.play(Action::Draw), Err(Error::GameOver));
    assert!(game.undo() && game.can_redo() && game.redo() && !game.redo());
    assert_eq!(game.notation(), "h8 i8 j8 black pass resign-white");
    assert_eq!(Game::with_history(game.setup().clone(), game.history())?, game);

    let pro = Game::new(Setup { opening: Opening::Pro, ..Setup::default() })?;
    let area @ Area { center, radius, inside, .. } = pro.phase().area.ok_or("Pro has an area")?;
    assert_eq!((center, radius, inside, area.allows(H8)), (H8, 0, true, true));

    let six = Game::from_notation(Setup::new(15, Rule::Standard), "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8")?;
    let NearMiss { kind, line, .. } = six.near_miss().ok_or("six in a row")?;
    assert_eq!((kind, line.len()), (NearMissKind::Overline, 6));
    Ok(())
}

#[test]
fn refusals_name_their_cause() -> Checked {
    let mut game = Game::from_notation(RENJU, FORK_AT_H8)?;
    assert_eq!(game.forbidden(), [(H8, Foul::DoubleThree)]);
    let error = game.place(H8).unwrap_err();
    let Error::Forbidden(Foul::Overline | Foul::DoubleFour | Foul::DoubleThree) = error else {
        panic!("{error}");
    };
    assert_eq!((error.code(), error.foul()), ("forbidden", Some(Foul::DoubleThree)));
    let taken = Point::new(5, 7);
    assert_eq!(game.place(taken), Err(Error::Occupied { point: taken, size: 15 }));
    assert_eq!(game.place(Point::new(15, 0)), Err(Error::OffBoard { size: 15 }));
    assert_eq!(Game::new(Setup::new(4, Rule::Caro)), Err(Error::BadSize(4)));
    assert!(matches!(Game::from_notation(RENJU, "h8 h8"), Err(Error::InHistory { number: 2, .. })));
    Ok(())
}

#[test]
fn a_position_is_set_up_and_played_on() -> Checked {
    let row = |count| (0..count).map(|x| Point::new(x, 0)).collect::<Vec<_>>();
    let setup = Setup {
        size: 9,
        rule: Rule::Standard,
        opening: Opening::Free,
        black: row(4),
        white: vec![H8],
        turn: Stone::White,
    };
    let mut position = Position::new(&setup)?;
    assert!(!setup.starts_empty() && position.to_setup() == setup);
    assert_eq!((position.size(), position.rule(), position.turn()), (9, Rule::Standard, Stone::White));
    assert_eq!((position.legal_points().count(), position.forbidden().count()), (76, 0));
    let before = position.clone();
    position.pass();
    let fifth = Point::new(4, 0);
    position.check(fifth)?;
    position.place(fifth)?;
    assert_eq!(position.winning_line(fifth, Stone::Black), Some(row(5)));
    assert_eq!(position.outcome().map(|outcome| outcome.line), Some(row(5)));
    assert_eq!(position.outcome_after(fifth).map(|outcome| outcome.reason), Some(Reason::Five));

    let board: &Board = position.board();
    assert_eq!((board.size(), board.get(H8), board.points().count()), (9, Some(Stone::White), 81));
    assert!(board.contains(H8) && !board.is_full() && board.stones(Stone::Black).eq(row(5)));
    assert_eq!(HashSet::from([before, position]).len(), 2);
    Ok(())
}

#[test]
fn a_tree_is_edited_and_walked() -> Checked {
    let mut study = Study::from(GameRecord::new(&Game::from_notation(RENJU, "h8 i9 j10")?));
    study.play_line(1, &[Action::parse("h9", 15)?])?;
    study.set_comment("Direct.");
    let tree = study.record();
    assert_eq!(tree.children(1).collect::<Vec<_>>(), [2, 4]);
    assert_eq!((tree.child_counts(), tree.path(4)), (vec![1, 2, 1, 0, 0], vec![0, 1, 4]));
    assert_eq!((tree.line_end(0), tree.game_at(4)?.notation().as_str()), (3, "h8 h9"));
    study.promote();
    assert!(matches!(study.play(Action::Place { point: H8 }), Err(record::Error::Rules(_))));

    let mut tree = study.record();
    tree.info = Info::default();
    tree.info.title = "Study".to_owned();
    let Node { parent, action, comment, labels, properties, .. } = tree.node(2)?;
    assert_eq!((parent, action), (Some(1), Some(Action::parse("h9", 15)?)));
    assert!(comment == "Direct." && labels.is_empty() && properties.is_empty());
    assert_eq!(tree.write(Format::Moves)?, "h8 h9");
    assert_eq!(serde_json::from_str::<GameRecord>(&serde_json::to_string(&tree)?)?, tree);
    for format in [Format::Sgf, Format::Psq, Format::Link] {
        let read = record::read(tree.write(format)?.as_bytes(), &Hints::default())?;
        assert_eq!((read[0].format(), read[0].main_line()), (Some(format), tree.main_line()));
    }
    Ok(())
}

#[test]
fn files_are_read_with_hints() -> Checked {
    let hints = Hints { file_name: Some("a.sgf"), rule: Some(Rule::Caro), size: Some(19) };
    let records = record::read(b"(;CA[GBK]PB[\xba\xda];B[hh]LB[aa:A]XX[kept];W[hh])", &hints)?;
    let [read] = records.as_slice() else { panic!("one game") };
    assert_eq!((read.setup(), read.info.black.as_str()), (&Setup::new(19, Rule::Caro), "黑"));
    assert!(matches!(read.assumed(), Assumed { rule: true, size: true, .. }));
    assert_eq!(read.nodes()[1].labels, [Label { point: Point::new(0, 0), text: "A".to_owned() }]);
    assert_eq!(read.nodes()[1].properties["XX"], ["kept"]);
    let Warning { code, number, found, after, message, .. } = &read.warnings()[0];
    assert_eq!((*code, *number), ("occupied", Some(2)));
    assert!(found.as_deref() == Some("h12") && after == found && message.contains("h12"));

    let error = record::read(b"(;SZ[15]\n;B[zz])", &Hints::default()).unwrap_err();
    assert_eq!((error.code(), error.found()), ("out-of-range", Some("zz")));
    match error.location().ok_or("a location")? {
        Location::Text { line, column } => assert_eq!((line, column), (2, 4)),
        Location::Byte(offset) => panic!("text has no byte {offset}"),
    }
    assert_eq!(record::read(b"hello", &Hints::default()), Err(record::Error::NotARecord));
    const { assert!(record::MAX_BYTES >= 16 << 20 && record::MAX_NODES >= 1_000_000) };
    const { assert!(record::MAX_GAMES >= 50_000) };
    Ok(())
}

#[test]
fn the_engine_moves_reports_and_solves() -> Checked {
    let mut game = Game::from_notation(Setup::default(), FOUR_TO_L8)?;
    let l8 = Point::parse("l8", 15)?;
    let minute = Duration::from_secs(60);
    let mut engine = Engine::new();
    engine.set_memory(1 << 20);

    let limits = Limits::default().level(Level::MAX).time(minute).nodes(1_000).seed(7);
    let Best { point, score, line, depth, nodes, .. } = engine.best_move(game.position(), limits)?;
    let _: (u32, u64) = (depth, nodes);
    assert_eq!((point, score >= 29_000_i32, line), (Some(l8), true, vec![l8]));

    let Solution { result, line, .. } = engine.solve(game.position(), WinKind::Vcf, minute)?;
    let (Verdict::Win | Verdict::None | Verdict::Unknown) = result;
    assert_eq!((result, line), (Verdict::Win, vec![l8]));
    assert_eq!(engine.solve(game.position(), WinKind::Vct, minute)?.result, Verdict::Win);

    // With a clock that stands still, only the break can end this search.
    let stopped: Clock = || 0.0;
    let mut heard = None;
    let mut stop = |best: &Best| {
        heard = best.point;
        ControlFlow::Break(())
    };
    let quiet = Game::from_notation(Setup::default(), "h8 i9")?;
    Engine::with_clock(stopped).best_move(quiet.position(), Limits::default().on_progress(&mut stop))?;
    quiet.position().check(heard.ok_or("a point was reported")?)?;

    assert_eq!((Level::new(0), Level::new(8), Level::new(9)), (None, Some(Level::MAX), None));
    let gentle = Limits::default().level(Level::new(1).ok_or("level 1")?);
    game.play(Engine::default().best_action(&game, gentle)?)?;
    assert_eq!(game.check_win().map(|outcome| outcome.reason), Some(Reason::Five));
    assert_eq!(engine.best_action(&game, Limits::default()), Err(Error::GameOver));
    Ok(())
}
