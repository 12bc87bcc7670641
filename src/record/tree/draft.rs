//! What every reader makes: a tree that has yet to meet the rules.

use super::{
    LONGEST_LINE,
    error::Error,
    fifths::Fifths,
    imported::Imported,
    nodes::Nodes,
    notes::Label,
    origin::{Format, Hints},
    record::{GameRecord, Info, result_text},
    unstated::{Size, only},
    walk::Walk,
    warning::{MAX_WARNINGS, Warning},
};
use crate::rules::{self, Action, Choice, Point, Rule, Setup, Stone};

/// A record whose moves may be illegal, and whose rule may be open.
///
/// Readers build it through these calls alone, so none knows how a tree is laid out.
pub struct Draft {
    record: GameRecord,
    /// The rules that the file allows, the likeliest first.
    pub rules: &'static [Rule],
    /// An ending that the file reports apart from its moves.
    pub ending: Option<Action>,
    pub fifths: Option<Fifths>,
    /// More for a search to find, such as the players' names in their own script.
    pub keywords: String,
}

impl Draft {
    pub fn new(format: Format, size: Size, rules: &'static [Rule]) -> Self {
        let mut record = GameRecord::unchecked(Setup::new(size.side, Rule::default()), Nodes::default());
        record.format = Some(format);
        record.assumed.size = size.assumed;
        Self { record, rules, ending: None, fifths: None, keywords: String::new() }
    }

    pub const fn setup(&self) -> &Setup {
        &self.record.setup
    }

    pub const fn setup_mut(&mut self) -> &mut Setup {
        &mut self.record.setup
    }

    pub const fn info_mut(&mut self) -> &mut Info {
        &mut self.record.info
    }

    /// Notes that the file does not say who moves, and takes the caller's word if there is one.
    pub fn assume_turn(&mut self, turn: Option<Stone>) {
        self.record.assumed.turn = true;
        self.record.setup.turn = turn.unwrap_or(self.record.setup.turn);
    }

    /// Unless the file says who moves, White does if Black has one stone more.
    pub fn set_up(&mut self, black: Vec<Point>, white: Vec<Point>, turn: Option<Stone>) {
        let setup = &mut self.record.setup;
        setup.turn = turn.unwrap_or(if black.len() == white.len() + 1 { Stone::White } else { Stone::Black });
        (setup.black, setup.white) = (black, white);
    }

    /// Adds a node, whose parent must be the last node or one of its ancestors.
    pub fn add(&mut self, parent: usize, action: Option<Action>) -> usize {
        self.record.nodes.push(parent, action)
    }

    /// Adds actions one after another.
    pub fn extend(&mut self, actions: impl IntoIterator<Item = Action>) {
        let actions = actions.into_iter();
        self.record.nodes.reserve(actions.size_hint().0);
        for action in actions {
            self.add(self.last(), Some(action));
        }
    }

    /// The node that was added last; 0, the root, at first.
    pub const fn last(&self) -> usize {
        self.record.nodes.count() - 1
    }

    /// Makes room for this many more nodes.
    pub fn reserve(&mut self, nodes: usize) {
        self.record.nodes.reserve(nodes);
    }

    /// The action of each node from this one back to the root.
    pub fn actions_back_from(&self, node: usize) -> impl Iterator<Item = Option<Action>> {
        let nodes = &self.record.nodes;
        nodes.ancestry(node).map(|at| nodes.action(at))
    }

    pub fn add_comment(&mut self, node: usize, text: &str) {
        if !text.is_empty() {
            self.record.nodes.notes_mut(node).append_comment(text);
        }
    }

    pub fn add_label(&mut self, node: usize, point: Point, text: String) {
        self.record.nodes.notes_mut(node).labels.push(Label { point, text });
    }

    pub fn add_property(&mut self, node: usize, name: &str, value: &str) {
        self.record.nodes.notes_mut(node).add_value(name, value);
    }

    pub fn set_imported(&mut self, node: usize, result: Option<Imported>) {
        self.record.nodes.set_imported(node, result);
    }

    /// Whether the player who began a game of Swap1 or Swap2 ended up with White.
    pub fn has_swapped_seats(&self) -> bool {
        let choices = (0..=self.last()).filter_map(|node| match self.record.nodes.action(node) {
            Some(Action::Choose { choice }) => Some(choice),
            _ => None,
        });
        !self.record.setup.opening.is_renju()
            && matches!(choices.collect::<Vec<_>>()[..], [Choice::Black] | [Choice::AddTwo, Choice::White])
    }

    pub fn warn(&mut self, warning: Warning) {
        if self.record.warnings.len() < MAX_WARNINGS {
            self.record.warnings.push(warning);
        }
    }

    pub fn skip<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) {
        texts.into_iter().take(MAX_WARNINGS).for_each(|text| self.warn(Warning::skipped(text)));
    }

    /// Settles the rule, and cuts each line at its first illegal move.
    /// Also gives the result that the main line shows, which would take another replay to find.
    pub fn finish(mut self, hints: &Hints) -> Result<(GameRecord, String), Error> {
        if let Some(fifths) = self.fifths.take() {
            let opening = fifths.opening.filter(|_| self.rules.contains(&Rule::Renju));
            Fifths { opening, ..fifths }.apply(&mut self.record);
        }
        if self.record.setup.opening.is_renju() && self.rules.len() > 1 {
            self.rules = only(Rule::Renju);
        }
        let open = self.rules.len() > 1;
        let hint = hints.rule.filter(|_| open);
        let mut best = self.try_rule(hint.unwrap_or(self.rules[0]))?;
        // A few slips in a book do not change its rule, but in one game every move counts.
        let total = self.record.nodes.count();
        let margin = if total > LONGEST_LINE { total / 100 } else { 0 };
        for &rule in &self.rules[1..] {
            if hint.is_none() && best.rule_refused && best.count() + margin < total {
                let other = self.try_rule(rule)?;
                best = if other.count() > best.count() + margin { other } else { best };
            }
        }

        let main_line_whole = best.legal[self.record.line_end(0)];
        let shown = best.result.filter(|_| self.ending.is_none());
        best.warnings.into_iter().for_each(|warning| self.warn(warning));
        let mut record = self.record;
        record.setup.rule = best.rule;
        record.assumed.rule = open;
        for (node, foul) in best.fouls {
            record.nodes.set_action(node, foul);
        }
        if best.legal.contains(&false) {
            record.nodes = record.nodes.rebuilt(&|node| best.legal[node], &[]);
        }
        // An ending is refused if the game ended on the board, which says more.
        let fits = |&ending: &Action| main_line_whole && record.main_line().check(ending).is_ok();
        if let Some(ending) = self.ending.filter(fits) {
            record.nodes = record.nodes.rebuilt(&|_| true, &[(record.line_end(0), ending)]);
        }
        let shown = shown.unwrap_or_else(|| result_text(&record.main_line()));
        if !shown.is_empty() && record.info.result == shown {
            record.info.result.clear();
        }
        Ok((record, shown))
    }

    fn try_rule(&self, rule: Rule) -> Result<Trial, Error> {
        let nodes = &self.record.nodes;
        let end = self.record.line_end(0);
        let mut trial = Trial { rule, legal: vec![false; nodes.count()], ..Trial::default() };
        trial.legal[0] = true;
        let mut walk = Walk::new(Setup { rule, ..self.record.setup.clone() })?;
        walk.enter(0, None)?;
        for index in 1..nodes.count() {
            if !walk.back_to(nodes.parent(index)) {
                continue;
            }
            match (walk.enter(index, nodes.action(index)), nodes.action(index)) {
                (Err(rules::Error::Forbidden(_)), Some(Action::Place { point })) if nodes.is_leaf(index) => {
                    trial.fouls.push((index, Action::Foul { point }));
                    trial.legal[index] = true;
                }
                // Only contrived boards get here, and a file may hold a million of them.
                (Err(error @ rules::Error::TooComplex), _) => return Err(error.into()),
                (Err(error), Some(action)) => {
                    trial.rule_refused |= !matches!(error.code(), "occupied" | "off-board" | "opening");
                    if trial.warnings.len() < MAX_WARNINGS {
                        trial.warnings.push(Warning::illegal(&walk.game, action, &error));
                    }
                }
                _ => {
                    trial.legal[index] = true;
                    if index == end {
                        trial.result = Some(result_text(&walk.game));
                    }
                }
            }
        }
        Ok(trial)
    }
}

/// How a draft fares under one rule.
#[derive(Default)]
struct Trial {
    rule: Rule,
    /// For each node.
    legal: Vec<bool>,
    /// The nodes that end their line with a forbidden move.
    fouls: Vec<(usize, Action)>,
    warnings: Vec<Warning>,
    /// The result at the end of the main line, if that was played as written.
    result: Option<String>,
    /// Whether a move was refused that another rule might allow.
    rule_refused: bool,
}

impl Trial {
    fn count(&self) -> usize {
        self.legal.iter().filter(|&&is_legal| is_legal).count()
    }
}
