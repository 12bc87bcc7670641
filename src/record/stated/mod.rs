//! What a typed text says beside its moves: phrases, names and remarks.
//!
//! These are taken out before any reader sees the text, so that none takes a colour in them for a label or
//! a number for a coordinate. Each then goes to its game, or becomes a warning there.

mod find;

use std::rc::Rc;

use super::{
    Error, Node, Warning,
    draft::{Draft, Size},
    error::Source,
    phrases::Fact,
};
use crate::rules::{Action, Opening, Rule, Stone};

struct Statement {
    fact: Fact,
    quote: String,
    /// For [`Fact::Name`].
    name: String,
    /// An offset in the text that the readers see: at first its own, and then that of a line of its game.
    at: usize,
    /// For [`Fact::Ending`]: where the line of the next move starts.
    later_moves: Option<usize>,
}

/// A text's statements, and how far its games have used them.
#[derive(Clone, Default)]
pub(super) struct Stated {
    all: Rc<[Statement]>,
    used: usize,
    /// Where the last line of the game in hand is, unless the game has the rest of the text.
    last_line: Option<usize>,
    /// A size and a rule hold for later games too.
    size: Option<u8>,
    rules: Option<&'static [Rule]>,
}

impl Stated {
    /// Also gives the text with spaces in their place, so that lines and columns stay as they were.
    pub fn take_from(text: &str) -> Result<(Self, String), Error> {
        let (all, left) = find::statements(text)?;
        Ok((Self { all: all.into(), ..Self::default() }, left))
    }

    /// For a text of several games: the next one ends on this line.
    pub fn end_game_at(&mut self, source: Source, line: &str) {
        self.last_line = Some(source.offset(line));
    }

    fn own(&self) -> &[Statement] {
        let rest = &self.all[self.used..];
        &rest[..rest.partition_point(|said| self.last_line.is_none_or(|line| said.at <= line))]
    }

    /// The size of the game in hand, which a reader needs before it can place a point.
    pub fn size(&self) -> Option<Size> {
        let own = self
            .own()
            .iter()
            .find_map(|said| if let Fact::Size(side) = said.fact { Some(side) } else { None });
        own.or(self.size).map(Size::stated)
    }

    /// Gives a game its statements. One that disagrees with the game or with an earlier one is a warning.
    pub fn apply(&mut self, draft: &mut Draft) {
        if self.all.is_empty() {
            return;
        }
        let is_turn = |node: &&Node| matches!(node.action, Some(Action::Place { .. } | Action::Pass));
        let turns = draft.record.nodes.iter().filter(is_turn).count();
        let (mut size, mut rules, mut turn, mut asked, mut result) = (None, None, None, None, None);
        let mut ending = None;
        let allowed = |draft: &Draft, rules: &[Rule]| {
            let is_open = draft.rules.len() > 1 || draft.rules == rules;
            is_open && (rules == [Rule::Renju] || !draft.record.setup.opening.is_renju())
        };
        let (side, first, swapped) =
            (draft.record.setup.size, draft.record.setup.turn, draft.has_swapped_seats());
        let mut agrees_on = |stated: &'static str| result.get_or_insert(stated).get(..1) == stated.get(..1);
        for said in self.own() {
            let holds = match said.fact {
                Fact::Size(stated) => *size.get_or_insert(stated) == stated && stated == side,
                Fact::Rules(stated) => allowed(draft, stated) && *rules.get_or_insert(stated) == stated,
                Fact::Turn(stone) if turns == 0 => *turn.get_or_insert(stone) == stone,
                Fact::Turn(stone) => (stone == first) == (turns % 2 == 0),
                Fact::Question(stone) => {
                    asked = Some(stone).filter(|_| turns == 0);
                    true
                }
                Fact::Result(stated) => agrees_on(stated),
                Fact::Score(seat) => agrees_on(if (seat == Stone::Black) == swapped { "W+" } else { "B+" }),
                Fact::Ending(how) => {
                    let is_last =
                        said.later_moves.is_none_or(|at| self.last_line.is_some_and(|line| at > line));
                    is_last && turns > 0 && ending.get_or_insert((how, said)).0 == how
                }
                Fact::Name(stone) => {
                    let info = &mut draft.record.info;
                    let name = if stone == Stone::Black { &mut info.black } else { &mut info.white };
                    if name.is_empty() {
                        name.clone_from(&said.name);
                    }
                    *name == said.name
                }
                Fact::Unread => false,
            };
            if !holds {
                draft.warn(Warning::skipped(&said.quote));
            }
        }
        let mut result = result.map(str::to_owned);
        if let Some((how, said)) = ending {
            match result_of_ending(draft, turns, how, result.as_deref()) {
                Some(ended) => result = Some(ended),
                None => draft.warn(Warning::skipped(&said.quote)),
            }
        }
        self.used += self.own().len();
        (self.size, self.rules) = (size.or(self.size), rules.or(self.rules));
        draft.rules = self.rules.filter(|rules| allowed(draft, rules)).unwrap_or(draft.rules);
        let record = &mut draft.record;
        record.assumed.size &= self.size != Some(side);
        record.setup.turn = turn.or(asked).unwrap_or(first);
        if let Some(result) = result.filter(|_| record.info.result.is_empty()) {
            record.info.result = result;
        }
    }
}

/// An ending with no colour is that of the side to move, unless the text names the winner.
fn result_of_ending(draft: &Draft, turns: usize, how: char, stated: Option<&str>) -> Option<String> {
    /// Until then, in an opening with swaps, the next to act need not hold the next stone.
    const SETTLED: usize = 6;
    let setup = &draft.record.setup;
    let winner = match stated {
        Some(stated) => stated.strip_suffix(how).unwrap_or(stated),
        None if setup.opening != Opening::Free && turns < SETTLED => return None,
        None if (setup.turn == Stone::Black) == turns.is_multiple_of(2) => "W+",
        None => "B+",
    };
    winner.ends_with('+').then(|| format!("{winner}{how}"))
}
