//! Values by position, against a plain minimax; and the analysis of a branch.

use std::collections::HashMap;

use gomoku::{
    engine::random::Random,
    play::{Author, GameInPlay, Opponent, SavedGame},
    record::{Branch, Evaluation, Format, GameRecord, Searched, Study, Suggested},
    rules::{Action, Game, Point, Position, Rule, Setup, Stone, Symmetry},
};

use crate::lines;

/// Six points are left, and the board is its own mirror image. Black has double threats, and White single ones.
fn endgame(rule: Rule, turn: Stone) -> Setup {
    let rows = [".XXX.", "XO.OX", "XO.OX", "XOOOX", ".OOO."];
    let stones = |letter| {
        let points = (0..25).map(|at| Point::new(at % 5, at / 5));
        points.filter(|point| rows[usize::from(point.y)].as_bytes()[usize::from(point.x)] == letter).collect()
    };
    Setup { black: stones(b'X'), white: stones(b'O'), turn, ..Setup::new(5, rule) }
}

fn after(position: &Position, point: Point) -> Position {
    let mut after = position.clone();
    after.place(point).unwrap();
    after
}

/// Who wins with best play, by trying everything.
fn truth(position: &Position) -> Option<Stone> {
    if let Some(outcome) = position.outcome() {
        return outcome.winner;
    }
    let results = position.legal_points().map(|point| truth(&after(position, point)));
    results.max_by_key(|winner| winner.map_or(1, |winner| if winner == position.turn() { 2 } else { 0 }))?
}

/// The same for all of a position's images, with no hash.
fn name(position: &Position) -> String {
    let image = |symmetry: Symmetry| {
        let stones = position.board().points().map(|point| position.board().get(symmetry.apply(point, 5)));
        stones.map(|stone| stone.map_or('.', |stone| if stone == Stone::Black { 'X' } else { 'O' })).collect()
    };
    let least: String = Symmetry::ALL.map(image).into_iter().min().unwrap();
    least + position.turn().as_str()
}

/// Black's chance: 0 and 10,000 are proofs.
type Chance = u16;

/// A study's positions and moves, as its SGF gives them.
#[derive(Default)]
struct Model {
    own: HashMap<String, Vec<Chance>>,
    moves: HashMap<String, Vec<Position>>,
}

impl Model {
    fn new(record: &GameRecord) -> Self {
        let mut model = Self::default();
        for (id, node) in record.nodes().into_iter().enumerate() {
            let position = record.game_at(id).unwrap().position().clone();
            let found =
                node.properties.get("GKE").map(|values| (10.0 * values[1].parse::<f32>().unwrap()).round());
            model.own.entry(name(&position)).or_default().extend(found.map(|chance| chance as Chance));
            if let (Some(parent), Some(Action::Place { .. })) = (node.parent, node.action) {
                model
                    .moves
                    .entry(name(record.game_at(parent).unwrap().position()))
                    .or_default()
                    .push(position);
            }
        }
        model
    }

    fn minimax(&self, position: &Position) -> Option<Chance> {
        let (win, loss) = if position.turn() == Stone::Black { (10_000, 0) } else { (0, 10_000) };
        if position.outcome().is_some_and(|outcome| outcome.winner.is_some()) {
            return Some(loss);
        }
        let own = &self.own[&name(position)];
        let moves = self.moves.get(&name(position)).map_or(&[][..], Vec::as_slice);
        let values: Vec<_> = moves.iter().filter_map(|next| self.minimax(next)).collect();
        let loses = |point| {
            let next = name(&after(position, point));
            moves.iter().any(|known| name(known) == next && self.minimax(known) == Some(loss))
        };
        if own.contains(&loss) || (!values.is_empty() && position.legal_points().all(loses)) {
            return Some(loss);
        }
        let own = own.iter().copied().max_by_key(|&chance| (chance == win, chance));
        values
            .into_iter()
            .filter(|&chance| chance != loss)
            .chain(own)
            .min_by_key(|chance| chance.abs_diff(win))
    }
}

fn nodes(study: &Study) -> Vec<(usize, Position)> {
    let record = study.record();
    let game = |node| record.game_at(node).unwrap();
    let found = |game: Game| (study.node_after(game.history()).unwrap(), game.position().clone());
    (0..record.node_count()).map(game).map(found).collect()
}

fn values(study: &Study) -> Vec<Option<Evaluation>> {
    nodes(study).into_iter().map(|(id, _)| study.evaluation(id)).collect()
}

fn opened(setup: &Setup, saved: Option<&SavedGame>, author: u64) -> Study {
    let author = Author::new(author, || 0);
    let in_play = GameInPlay::new(Game::new(setup.clone()).unwrap(), None);
    let fresh = SavedGame::start("study", &in_play, &Opponent::Record { result: None }, author);
    Study::open(SavedGame::read(&saved.unwrap_or(&fresh).text(), author).unwrap(), Vec::new()).unwrap()
}

/// What an engine might say of a move: a true proof, or any guess.
fn suggested(position: &Position, point: Point, random: &mut Random) -> Suggested {
    let winner = truth(&after(position, point)).filter(|_| random.below(3) == 0);
    Suggested {
        line: vec![point],
        chance: (1 + random.below(999)) as f32 / 1000.0,
        wins_in: (winner == Some(position.turn())).then_some(3),
        loses_in: (winner == Some(!position.turn())).then_some(3),
    }
}

fn edit(study: &mut Study, random: &mut Random, ranks: bool) {
    let all = nodes(study);
    let (id, position) = &all[random.below(all.len())];
    let points: Vec<_> = position.legal_points().filter(|_| position.outcome().is_none()).collect();
    study.visit(*id).unwrap();
    match random.below(12) {
        0 if *id != 0 && study.view().can_remove => {
            let removed = study.remove().unwrap();
            if random.below(2) == 0 {
                study.restore(removed).unwrap();
            }
        }
        1 => study.promote(),
        _ if points.is_empty() => {}
        2..=4 if ranks => {
            let moves = vec![suggested(position, points[random.below(points.len())], random)];
            study
                .rank(*id, &Searched { depth: random.below(5) as u16, moves, ..Searched::default() })
                .unwrap();
        }
        2..=4 => {
            let winner = truth(position).filter(|_| random.below(4) == 0);
            let guess = 1 + random.below(9_999) as Chance;
            let chance = winner.map_or(guess, |winner| if winner == Stone::Black { 10_000 } else { 0 });
            study.evaluate(*id, Evaluation { chance, winner, ..Evaluation::default() }).unwrap();
        }
        5..=7 => {
            for point in points {
                let reply = study.play_line(*id, &[Action::Place { point }]).unwrap();
                let mut answers = position.board().points().map(|point| Action::Place { point });
                let wins = |&action: &Action| {
                    let mut game = study.game();
                    game.play(action).is_ok() && game.check_win().is_some_and(|end| end.winner.is_some())
                };
                let five = Vec::from_iter(answers.find(wins));
                study.play_line(reply, &five).unwrap();
            }
        }
        _ => (0..3).for_each(|_| {
            let _ = study.play(Action::Place { point: points[random.below(points.len())] });
        }),
    }
}

/// Two copies are edited and merged at random, and `check` sees each after every step.
fn at_random(ranks: bool, check: &mut dyn FnMut(&Study)) {
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let setup = endgame(Rule::Freestyle, Stone::ALL[seed as usize % 2]);
        let first = opened(&setup, None, 1);
        let mut copies = [opened(&setup, Some(first.saved()), 2), first];
        for _ in 0..40 {
            copies.swap(0, random.below(2));
            let [ours, theirs] = &mut copies;
            if random.below(8) == 0 {
                ours.merge(theirs.saved());
            } else {
                edit(ours, &mut random, ranks);
            }
            check(ours);
        }
        let [ours, theirs] = &copies;
        assert_eq!(values(&opened(&setup, Some(ours.saved()), 3)), values(ours), "seed {seed}");
        check(&ours.combined(theirs).unwrap().into());
    }
}

#[test]
fn values_are_a_plain_minimax_through_edits_merges_and_transpositions() {
    let mut lost_by_every_move = 0;
    at_random(false, &mut |study| {
        let model = Model::new(&study.record());
        for (id, position) in nodes(study) {
            let value = study.evaluation(id);
            assert_eq!(value.map(|value| value.chance), model.minimax(&position), "{}", name(&position));
            let winner = value.and_then(|value| value.winner);
            assert_eq!(winner.is_some(), value.is_some_and(|value| value.chance % 10_000 == 0));
            let is_bare = model.own[&name(&position)].is_empty() && position.outcome().is_none();
            lost_by_every_move += usize::from(is_bare && winner == Some(!position.turn()));
        }
    });
    assert!(lost_by_every_move > 20, "{lost_by_every_move}");
}

#[test]
fn with_ranked_moves_only_true_wins_are_proved_and_a_file_gives_the_same_values() {
    let mut truths = HashMap::new();
    at_random(true, &mut |study| {
        for (id, position) in nodes(study) {
            let winner = study.evaluation(id).and_then(|value| value.winner);
            assert!(
                winner.is_none()
                    || winner == *truths.entry(name(&position)).or_insert_with(|| truth(&position))
            );
        }
        assert_eq!(values(&Study::read(&study.record().write(Format::Sgf).unwrap()).unwrap()), values(study));
    });
}

#[test]
fn a_branch_with_an_engine_that_sees_only_fives_finds_the_truth_and_ends() {
    for &turn in Stone::ALL {
        let setup = endgame(Rule::Freestyle, turn);
        let mut study = opened(&setup, None, 1);
        let mut random = Random::new(7);
        let mut branch = Branch::new(0);
        for step in 0.. {
            assert!(step < 2_000);
            // As after a restart.
            if step == 5 {
                study = opened(&setup, Some(study.saved()), 2);
                branch = Branch::new(0);
            }
            let Some(task) = branch.next(&mut study) else { break };
            let position = Position::new(&task.position).unwrap();
            let point = position.legal_points().find(|point| !task.exclude.contains(point));
            let chance = (1 + random.below(99)) as f32 / 100.0;
            let moves = point.map(|point| Suggested { line: vec![point], chance, ..Suggested::default() });
            let found =
                Searched { moves: Vec::from_iter(moves), excluded: task.exclude, ..Searched::default() };
            branch.take(&mut study, task.node, &found).unwrap();
        }
        assert_eq!(study.evaluation(0).unwrap().winner, truth(&Position::new(&setup).unwrap()));
        assert_eq!(values(&opened(&setup, Some(study.saved()), 3)), values(&study));
    }
}

fn at(name: &str) -> Point {
    Point::parse(name, 15).unwrap()
}

fn searched(depth: u16, moves: &[(&str, f32)]) -> Searched {
    let moves = moves.iter().map(|&(name, chance)| Suggested {
        line: vec![at(name)],
        chance,
        ..Suggested::default()
    });
    Searched { depth, moves: moves.collect(), ..Searched::default() }
}

fn listed(study: &Study, id: usize) -> Vec<(String, u16)> {
    let replies = study.replies(id).into_iter();
    replies
        .map(|reply| (reply.line[0].name(15), reply.evaluation.map_or(0, |value| value.chance / 100)))
        .collect()
}

#[test]
fn a_branch_values_its_leaves_first() {
    let mut study = Study::read("(;SZ[15];B[hh](;W[ig];B[aa])(;W[hg]))").unwrap();
    let mut branch = Branch::new(1);
    for expected in [3, 4, 1] {
        let task = branch.next(&mut study).unwrap();
        assert_eq!(task.node, expected);
        branch.take(&mut study, task.node, &searched(5, &[("k3", 0.5)])).unwrap();
    }
}

#[test]
fn a_branch_of_a_large_book_finds_the_fives_that_it_was_read_with() {
    let fan = |stone: char, rows: &str, then: &str| -> String {
        let points = rows.chars().flat_map(|y| ('e'..='o').map(move |x| [x, y]));
        points.map(|[x, y]| format!("(;{stone}[{x}{y}]{then})")).collect()
    };
    let filler = fan('B', "abcd", &fan('W', "efgh", &fan('B', "ijk", "")));
    let sgf = format!("(;SZ[15]AB[aa:ad]AW[ca:cc](;B[ae]){filler})");
    let mut study = Study::read(&sgf).unwrap();
    assert_eq!(Branch::new(0).next(&mut study), None);
    assert_eq!(study.evaluation(0).unwrap().wins_in, Some(1));
}

#[test]
fn a_ranking_is_kept_and_the_deeper_search_has_the_say() {
    let mut study = Study::read("(;SZ[15];B[hh];W[if])").unwrap();
    let row = |name: &str, percent| (name.to_owned(), percent);
    study.rank(2, &searched(5, &[("a1", 0.9), ("b1", 0.8), ("c1", 0.3)])).unwrap();
    study.rank(2, &searched(9, &[("d1", 0.6)])).unwrap();
    assert_eq!(listed(&study, 2), [row("d1", 60), row("a1", 60), row("b1", 60)]);
    assert!(!study.rank(2, &searched(2, &[("e1", 0.99)])).unwrap());
    assert_eq!(study.evaluation(2).unwrap().best, Some(at("d1")));
}

#[test]
fn a_loss_takes_every_move_and_outside_freestyle_a_pass() {
    let mut study = Study::read("(;SZ[15];B[hh];W[if])").unwrap();
    let loses = |name| Suggested { line: vec![at(name)], loses_in: Some(4), ..Suggested::default() };
    let winner = |study: &Study| study.evaluation(1).and_then(|value| value.winner.zip(value.wins_in));
    study.rank(2, &Searched { moves: vec![loses("a1")], ..Searched::default() }).unwrap();
    assert_eq!(winner(&study), None);
    let rest = Searched {
        moves: vec![loses("a1")],
        excluded: vec![at("b1")],
        lost_in: Some(6),
        ..Searched::default()
    };
    study.rank(2, &rest).unwrap();
    assert_eq!(winner(&study), None);
    study.rank(2, &Searched { moves: vec![loses("b1")], ..Searched::default() }).unwrap();
    assert_eq!(winner(&study), Some((Stone::White, 7)));

    let mut study = opened(&endgame(Rule::Standard, Stone::Black), None, 1);
    let corner = study.play(Action::Place { point: Point::new(0, 0) }).unwrap();
    let lost = Evaluation { chance: 10_000, winner: Some(Stone::Black), ..Evaluation::default() };
    let stones: Vec<_> =
        study.game().position().legal_points().map(|point| Action::Place { point }).collect();
    for action in stones.into_iter().chain([Action::Pass]) {
        assert_eq!(study.evaluation(corner), None);
        let reply = study.play_line(corner, &[action]).unwrap();
        study.evaluate(reply, lost).unwrap();
    }
    assert_eq!(study.evaluation(0).unwrap().winner, Some(Stone::Black));
}

#[test]
fn one_winning_fifth_move_proves_nothing_while_several_must_be_offered() {
    let mut study = Study::read("(;SZ[15]RU[renju]GKO[rif])").unwrap();
    let actions: Vec<_> =
        "h8 h9 i9 white g7".split(' ').map(|word| Action::parse(word, 15).unwrap()).collect();
    let fourth = study.play_line(0, &actions).unwrap();
    let wins = Suggested { line: vec![at("i7")], wins_in: Some(9), ..Suggested::default() };
    study.rank(fourth, &Searched { moves: vec![wins], ..Searched::default() }).unwrap();
    assert_eq!(study.replies(fourth)[0].evaluation.unwrap().winner, Some(Stone::Black));
    assert_eq!([fourth, 0].map(|id| study.evaluation(id).unwrap().winner), [None, None]);
}

#[test]
fn a_study_merges_under_every_symmetry_with_its_notes_and_values() {
    let ours = Study::read("(;SZ[15];B[hh];W[if]C[Ours];B[kg])").unwrap();
    for symmetry in Symmetry::ALL {
        let turned = |name| symmetry.apply(at(name), 15);
        let mut theirs = Study::read("(;SZ[15])").unwrap();
        let fork =
            theirs.play_line(0, &["h8", "i10"].map(|name| Action::Place { point: turned(name) })).unwrap();
        theirs.set_comment("Theirs");
        theirs.toggle_mark(turned("c3"), gomoku::record::Tool::Letter).unwrap();
        let best = Suggested { line: vec![turned("d4")], chance: 0.7, ..Suggested::default() };
        theirs.rank(fork, &Searched { moves: vec![best], ..Searched::default() }).unwrap();
        theirs.play(Action::Place { point: turned("e5") }).unwrap();

        let both = ours.combined(&theirs).unwrap();
        assert_eq!(lines(&both), ["h8 i10 k9", "h8 i10 e5"]);
        let node = both.node(2).unwrap();
        assert_eq!((node.comment.as_str(), node.labels[0].point), ("Ours\n\nTheirs", at("c3")));
        assert_eq!(listed(&both.into(), 2)[0], ("d4".to_owned(), 70));
    }
    let other = Study::read("(;SZ[15]AB[aa])").unwrap();
    assert_eq!(ours.combined(&other).unwrap_err().code(), "unrepresentable");
}

#[test]
fn a_move_that_is_proved_to_lose_is_no_answer_to_practise() {
    let sgf = "(;SZ[15]AB[hh][ih][jh][kh]AW[gh]PL[W](;W[lh])(;W[oo];B[lh]))";
    let practised = Study::read(sgf).unwrap().record_to_practise().write(Format::Sgf).unwrap();
    assert_eq!(practised.matches("BM[2]").count(), 1);
    assert!(practised.contains("W[oo]BM[2]"), "{practised}");
}
