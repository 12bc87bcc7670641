//! What every grammar makes of one game, and how that becomes a draft.

use super::{
    headers::Header,
    token::{Kind, Token},
    turns,
};
use crate::{
    play::GameResult,
    record::{
        collection::Job,
        tree::{ANY_RULE, Draft, Error, Format, Info, Reading, Size, Source, Warning, only},
    },
    rules::{Action, Board, Opening, Point, Rule, Stone},
};

/// Set-up stones and the moves after them, each with its labels and numbering.
#[derive(Clone)]
pub struct Lists<'a> {
    pub moves: Vec<Token<'a>>,
    pub black: Vec<Token<'a>>,
    pub white: Vec<Token<'a>>,
    /// Set-up stones make `Moves` and `Numbers` into `Stones`.
    pub format: Format,
    /// How the coordinates count.
    pub reading: Reading,
    pub size: Option<Size>,
    pub rules: &'static [Rule],
    pub turn: Option<Stone>,
    pub info: Info,
    pub warnings: Vec<Warning>,
}

impl Default for Lists<'_> {
    fn default() -> Self {
        let (moves, black, white, info, warnings) = Default::default();
        let format = Format::Moves;
        let reading = Reading::WithI;
        Self { moves, black, white, format, reading, size: None, rules: ANY_RULE, turn: None, info, warnings }
    }
}

impl<'a> Lists<'a> {
    /// The moves that a program wrote, among which a word is an error.
    pub fn exported(source: Source, mut moves: Vec<Token<'a>>, format: Format) -> Result<Self, Error> {
        if let Some(word) = moves.iter().find(|token| token.is_word()) {
            return Err(source.syntax(word.text, "a move such as h8"));
        }
        turns::settle(source, &mut moves, format == Format::Playok)?;
        let skipped = moves.iter().filter(|token| token.is_word() && token.text.parse::<u32>().is_err());
        let warnings = skipped.take(1).map(|token| Warning::skipped(token.text)).collect();
        Ok(Self { moves, format, warnings, ..Self::default() })
    }

    pub const fn lists(&self) -> [&Vec<Token<'a>>; 3] {
        [&self.moves, &self.black, &self.white]
    }

    pub fn tokens(&self) -> impl DoubleEndedIterator<Item = &Token<'a>> {
        self.lists().into_iter().flatten()
    }

    /// Takes a header, unless it is at odds with what is known.
    pub fn state(&mut self, header: Header) -> bool {
        let fill = |field: &mut String, value: &str| {
            if field.is_empty() {
                value.trim().clone_into(field);
            }
            field == value.trim()
        };
        let turns = || self.moves.iter().filter(|token| turns::is_turn(token)).count();
        match header {
            Header::Size(side) => self.size.get_or_insert(Size::stated(side)).side == side,
            Header::Rules(rules) if self.rules.len() > 1 => {
                self.rules = rules;
                true
            }
            Header::Rules(rules) => self.rules == rules,
            Header::Turn(stone) if turns() > 0 => {
                (stone == self.turn.unwrap_or(Stone::Black)) == (turns() % 2 == 0)
            }
            Header::Turn(stone) => *self.turn.get_or_insert(stone) == stone,
            Header::Name(Stone::Black, name) => fill(&mut self.info.black, name),
            Header::Name(Stone::White, name) => fill(&mut self.info.white, name),
            Header::Title(title) => fill(&mut self.info.title, title),
            Header::Event(event) => fill(&mut self.info.event, event),
            Header::Date(date) => fill(&mut self.info.date, date),
            Header::Result(result) => fill(&mut self.info.result, result),
            Header::Unreadable => false,
        }
    }

    /// The smallest side that has every point.
    pub fn room(&self, source: Source) -> Result<u8, Error> {
        let room_for = |number: i8| match self.reading {
            Reading::FromCentre => (-2 * i32::from(number)).max(2 * i32::from(number) + 1),
            Reading::From0 | Reading::From0RowFirst => i32::from(number) + 1,
            _ => number.into(),
        };
        let mut room = 0;
        for token in self.tokens() {
            let Some([first, second]) = self.coordinates(token) else { continue };
            let (first, second) = (room_for(first), room_for(second));
            room = room.max(first).max(second);
            if first.min(second) < 1 || room > Board::MAX_SIZE.into() {
                return Err(source.out_of_range(token.text));
            }
        }
        Ok(room as u8)
    }

    fn coordinates(&self, token: &Token) -> Option<[i8; 2]> {
        let Kind::Point(first, second) = token.kind else { return None };
        Some([first - i8::from(self.reading == Reading::WithoutI && first > COLUMN_I), second])
    }

    /// A point beyond the size may wrap round, to one that is still off the board.
    pub fn point(&self, token: &Token, side: u8) -> Option<Point> {
        let [first, second] = self.coordinates(token)?.map(i32::from);
        let side = i32::from(side);
        let (x, y) = match self.reading {
            Reading::From1 => (first - 1, second - 1),
            Reading::From0 => (first, second),
            Reading::From1RowFirst => (second - 1, first - 1),
            Reading::From0RowFirst => (second, first),
            Reading::FromCentre => (side / 2 + first, side / 2 + second),
            _ => (first - 1, side - second),
        };
        Some(Point::new(x as u8, y as u8))
    }

    pub fn draft(self, job: &mut Job) -> Result<Draft, Error> {
        for _ in 0..self.tokens().filter(|token| token.is_move()).count() {
            job.budget.node()?;
        }
        let room = self.room(job.source)?;
        let size = self.size.unwrap_or_else(|| Size::assume(room, self.format, job.hints));
        let on_board = |list: &[Token]| -> Result<Vec<_>, _> {
            let points = list.iter().filter_map(|token| Some((self.point(token, size.side)?, token.text)));
            let fits = |point: &Point| point.x.max(point.y) < size.side;
            points
                .map(|(point, text)| Some(point).filter(fits).ok_or_else(|| job.source.out_of_range(text)))
                .collect()
        };
        let (black, white) = (on_board(&self.black)?, on_board(&self.white)?);
        let has_stones = !black.is_empty() || !white.is_empty();
        let is_listed = has_stones && matches!(self.format, Format::Moves | Format::Numbers);
        let stated = if let [rule] = *self.rules { Some(rule) } else { job.hints.rule };
        let may_be_renju = Opening::Taraguchi10.fits(size.side, stated.unwrap_or(Rule::Renju));
        let (actions, opening) =
            turns::actions(&self.moves, |token| self.point(token, size.side), may_be_renju);

        let mut draft = Draft::new(if is_listed { Format::Stones } else { self.format }, size, self.rules);
        // The programs that keep moves apart from set-up stones give the first move to Black.
        draft.set_up(black, white, self.turn.or(actions.first().map(|_| Stone::Black)));
        if has_stones && actions.is_empty() && self.turn.is_none() {
            draft.assume_turn(job.answers.turn);
        }
        if opening.is_renju() {
            draft.rules = only(Rule::Renju);
        } else if let Some(side) = fouling_side(&actions, draft.setup_mut().turn) {
            let usual = if side == Stone::Black { Rule::Renju } else { Rule::Omok };
            draft.rules = only(stated.filter(|rule| rule.has_fouls(side)).unwrap_or(usual));
        }
        if !opening.is_renju() || opening.fits(size.side, Rule::Renju) {
            draft.setup_mut().opening = opening;
        }
        draft.extend(actions);
        *draft.info_mut() = self.info;
        let closing =
            self.moves.iter().rfind(|token| token.is_move() || matches!(token.kind, Kind::Score(_)));
        if let Some(&Token { kind: Kind::Score(seat), text }) = closing {
            let winner = seat.map(|seat| if draft.has_swapped_seats() { !seat } else { seat });
            let scored = GameResult::with_winner(winner).as_sgf();
            match draft.info_mut().result.as_str() {
                "" => draft.info_mut().result = scored.to_owned(),
                stated if stated.starts_with(scored) => {}
                _ => draft.skip([text]),
            }
        }
        self.warnings.into_iter().for_each(|warning| draft.warn(warning));
        Ok(draft)
    }
}

/// Who makes the first foul among these actions, if `first` moves first.
fn fouling_side(actions: &[Action], first: Stone) -> Option<Stone> {
    let foul = actions.iter().position(|action| matches!(action, Action::Foul { .. }))?;
    let moves = actions[..foul].iter().filter(|action| matches!(action, Action::Place { .. } | Action::Pass));
    Some(if moves.count() % 2 == 0 { first } else { !first })
}

pub const COLUMN_I: i8 = 9;
