//! What every reader makes: a tree that has yet to meet the rules.

use super::{
    Error, Format, GameRecord, Hints, Node, Warning, fifths::Fifths, sgf, tree::is_leaf, walk::Walk,
    warning::MAX_WARNINGS,
};
use crate::rules::{self, Action, Board, Choice, Point, Rule, Setup, Stone};

/// Rules to try where a file names none, the likeliest first.
pub(super) const ANY_RULE: &[Rule] = &[Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::CaroExact];
/// The same, for files from programs made for Renju.
pub(super) const RENJU_FIRST: &[Rule] =
    &[Rule::Renju, Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::CaroExact];

/// The size of a board, and whether the file stated it.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub side: u8,
    assumed: bool,
}

impl Size {
    pub const fn stated(side: u8) -> Self {
        Self { side, assumed: false }
    }

    /// Reads a board's width and height, if they make a size that can be played.
    pub fn parse(width: &str, height: &str) -> Option<Self> {
        let side = width.trim().parse().ok()?;
        let fits = height.trim().parse() == Ok(side) && (Board::MIN_SIZE..=Board::MAX_SIZE).contains(&side);
        fits.then_some(Self::stated(side))
    }

    /// The hinted size, or else the smallest usual one with `needed` points along a side.
    pub fn assume(needed: u8, format: Format, hints: &Hints) -> Self {
        let usual: &[u8] =
            if matches!(format, Format::Psq | Format::Openings | Format::Numbers | Format::Protocol) {
                &[15, 20]
            } else {
                &[15, 19, 20]
            };
        let smallest = usual.iter().copied().find(|&side| side >= needed).unwrap_or(Board::MAX_SIZE);
        Self { side: hints.size.unwrap_or(smallest), assumed: true }
    }

    /// As [`assume`](Self::assume), with room for these points.
    pub fn holding(points: impl IntoIterator<Item = Point>, format: Format, hints: &Hints) -> Self {
        let needed = points.into_iter().map(|point| point.x.max(point.y) + 1).max();
        Self::assume(needed.unwrap_or(0), format, hints)
    }
}

/// A record whose moves may be illegal, and whose rule may be open.
pub(super) struct Draft {
    pub record: GameRecord,
    /// The rules that the file allows, the likeliest first.
    pub rules: &'static [Rule],
    /// An ending that the file reports apart from its moves.
    pub ending: Option<Action>,
    pub fifths: Option<Fifths>,
}

impl Draft {
    pub fn new(format: Format, size: Size, rules: &'static [Rule]) -> Self {
        let mut record = GameRecord::unchecked(Setup::new(size.side, Rule::default()), vec![Node::default()]);
        record.format = Some(format);
        record.assumed.size = size.assumed;
        Self { record, rules, ending: None, fifths: None }
    }

    /// Unless the file says who moves, White does if Black has one stone more.
    pub fn set_up(&mut self, black: Vec<Point>, white: Vec<Point>, turn: Option<Stone>) {
        let setup = &mut self.record.setup;
        setup.turn = turn.unwrap_or(if black.len() == white.len() + 1 { Stone::White } else { Stone::Black });
        (setup.black, setup.white) = (black, white);
    }

    /// Adds a node, whose parent must be the last node or one of its ancestors.
    pub fn push(&mut self, parent: usize, action: Option<Action>) -> usize {
        self.record.nodes.push(Node::new(parent, action));
        self.record.nodes.len() - 1
    }

    /// Adds actions one after another.
    pub fn extend(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.push(self.record.nodes.len() - 1, Some(action));
        }
    }

    /// Whether the player who began a game of Swap2 ended up with White.
    pub fn has_swapped_seats(&self) -> bool {
        let choices = self.record.nodes.iter().filter_map(|node| match node.action {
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
        for &rule in &self.rules[1..] {
            if hint.is_none() && best.rule_refused {
                let other = self.try_rule(rule)?;
                best = if other.legal.len() > best.legal.len() { other } else { best };
            }
        }

        let main_line_whole = best.legal.contains(&self.record.line_end(0));
        let shown = best.result.filter(|_| self.ending.is_none());
        best.warnings.into_iter().for_each(|warning| self.warn(warning));
        let mut record = self.record;
        record.setup.rule = best.rule;
        record.assumed.rule = open;
        for (node, foul) in best.fouls {
            record.nodes[node].action = Some(foul);
        }
        if best.legal.len() < record.nodes.len() {
            record.keep(best.legal);
        }
        // An ending is refused if the game ended on the board, which says more.
        let fits = |&ending: &Action| main_line_whole && record.main_line().check(ending).is_ok();
        if let Some(ending) = self.ending.filter(fits) {
            let (last, count) = (record.line_end(0), record.nodes.len());
            record.nodes.push(Node::new(last, Some(ending)));
            record.keep((0..=last).chain([count]).chain(last + 1..count).collect());
        }
        let shown = shown.unwrap_or_else(|| sgf::result(&record.main_line()));
        if record.info.result == shown {
            record.info.result.clear();
        }
        Ok((record, shown))
    }

    fn try_rule(&self, rule: Rule) -> Result<Trial, Error> {
        let (nodes, end) = (&self.record.nodes, self.record.line_end(0));
        let mut trial = Trial { rule, legal: vec![0], ..Trial::default() };
        let mut walk = Walk::new(Setup { rule, ..self.record.setup.clone() })?;
        walk.enter(0, None)?;
        for (index, node) in nodes.iter().enumerate().skip(1) {
            if !walk.back_to(node.parent) {
                continue;
            }
            match (walk.enter(index, node.action), node.action) {
                (Err(rules::Error::Forbidden(_)), Some(Action::Place { point })) if is_leaf(nodes, index) => {
                    trial.fouls.push((index, Action::Foul { point }));
                    trial.legal.push(index);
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
                    trial.legal.push(index);
                    if index == end {
                        trial.result = Some(sgf::result(&walk.game));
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
    legal: Vec<usize>,
    /// The nodes that end their line with a forbidden move.
    fouls: Vec<(usize, Action)>,
    warnings: Vec<Warning>,
    /// The result at the end of the main line, if that was played as written.
    result: Option<String>,
    /// Whether a move was refused that another rule might allow.
    rule_refused: bool,
}

/// `rule` as the only one that a file allows.
pub(super) fn only(rule: Rule) -> &'static [Rule] {
    Rule::ALL.chunks(1).find(|one| one[0] == rule).unwrap_or(ANY_RULE)
}

/// The rules that a name, or a Gomocup rule number, may stand for.
pub(super) fn rules_named(name: &str) -> Option<&'static [Rule]> {
    const RENJU: [&str; 11] = [
        "renju",
        "rif",
        "soos",
        "taraguchi",
        "tarannikov",
        "yamaguchi",
        "sakata",
        "jonsson",
        "连珠",
        "連珠",
        "有禁",
    ];
    let name = name.trim().to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    Some(only(match name.as_str() {
        "0" => Rule::Freestyle,
        "1" => Rule::Standard,
        "2" | "4" => Rule::Renju,
        "8" => Rule::Caro,
        "9" => Rule::CaroExact,
        _ if has(&["caro"]) && has(&["exact"]) => Rule::CaroExact,
        _ if has(&["caro"]) => Rule::Caro,
        _ if has(&RENJU) => Rule::Renju,
        _ if has(&["free", "fastgame", "无禁"]) => Rule::Freestyle,
        _ if has(&["standard"]) => Rule::Standard,
        _ => return None,
    }))
}
