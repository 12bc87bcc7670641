//! Move lists such as `h8 i9`, `1. H8，2. I9` or `h8i9`, alone or in a gomocalc or PlayOK link.

use super::{
    Error, Format, Hints, MAX_GAMES, MAX_NODES, Warning,
    draft::{ANY_RULE, Budget, Draft},
    error::Source,
    tokens::{Kind, Token, tokens},
    turns,
};
use crate::rules::{Action, Game};

pub(super) fn write(game: &Game) -> Result<String, Error> {
    if !game.setup().starts_empty() {
        Err(Error::Unrepresentable("set-up stones, or White moving first"))
    } else if game.history().is_empty() {
        Err(Error::Unrepresentable("a game with no moves"))
    } else {
        Ok(game.notation())
    }
}

/// What comes before the moves in a gomocalc link and in a PlayOK link.
const LINK_MARKS: [&str; 2] = ["#/", "?g=gm+"];
/// The fewest moves that make a line a game of its own.
const SHORTEST_GAME: usize = 3;

/// The part of a line, or of a link, that may hold moves.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    /// Words before the moves, such as `Moves:`.
    lead: Option<&'a str>,
    is_link: bool,
    count: Count,
    first: Option<Kind>,
}

/// The lines of one game, and the text around them that was passed over.
#[derive(Default)]
struct List<'a> {
    lines: Vec<Line<'a>>,
    skipped: Option<&'a str>,
    has_point_as_title: bool,
}

pub(super) fn read(source: Source, hints: &Hints) -> Result<Vec<Draft>, Error> {
    let mut budget = Budget::default();
    let (mut lists, mut list) = (Vec::new(), List::default());
    // Prose after some moves: a footer, the next game's title, or a mistake.
    let mut prose = None;
    for line in source.0.lines().filter(|line| !is_comment(line)).flat_map(Line::all_in) {
        let moves = line.count.moves;
        if line.count.is_prose() || (list.lines.is_empty() && moves == 0) {
            if !list.lines.is_empty() {
                prose = prose.or(Some(line.text));
            } else if moves > 0 {
                list.skipped = Some(line.text);
            }
            continue;
        }
        if moves > 0 {
            let title = list.take_title(&line);
            if list.ends_before(&line) {
                budget.game()?;
                lists.push(std::mem::take(&mut list));
            } else if let Some(prose) = prose.filter(|_| title.is_none()) {
                let word = tokens(prose).find(|token| token.kind == Kind::Unknown);
                return Err(source.syntax(word.map_or(prose, |word| word.text), "a move such as h8"));
            }
            prose = None;
            list.skipped = title.or(list.skipped);
            list.has_point_as_title |= title.is_some();
        }
        tokens(line.text).try_for_each(|_| budget.node())?;
        if tokens(line.text).any(|token| token.kind != Kind::LongDash) {
            list.lines.push(line);
        }
    }
    if list.lines.is_empty() {
        return Err(Error::NotARecord);
    }
    list.skipped = prose.or(list.skipped);
    lists.push(list);

    let mut drafts = Vec::new();
    for List { lines, mut skipped, .. } in lists {
        let per_game = if are_separate_games(source, &lines, hints) { 1 } else { lines.len() };
        for (index, lines) in lines.chunks(per_game).enumerate() {
            if index > 0 {
                budget.game()?;
            }
            drafts.push(draft(source, lines, skipped.take(), hints)?);
        }
    }
    Ok(drafts)
}

fn draft(source: Source, lines: &[Line], skipped: Option<&str>, hints: &Hints) -> Result<Draft, Error> {
    let all: Vec<_> = lines.iter().flat_map(|line| tokens(line.text)).collect();
    let (words, variation) = turns::main_line(&all, Format::Moves);
    let size = turns::assume_size(&words, Format::Moves, hints);
    let mut draft = turns::draft(source, &words, Format::Moves, size, ANY_RULE)?;
    // A second lead-in may be another player's, or another game's.
    let lead = lines.iter().skip(1).find_map(|line| line.lead);
    let skipped = skipped.or(lead).or_else(|| stray_number(&words)).map(Warning::skipped);
    variation.into_iter().chain(skipped).for_each(|warning| draft.warn(warning));
    Ok(draft)
}

/// Whether lines only make sense apart. One slip in a long game does not make most of its lines clash.
fn are_separate_games(source: Source, lines: &[Line], hints: &Hints) -> bool {
    let is_legal = |lines: &[Line]| {
        let record = draft(source, lines, None, hints).and_then(|draft| draft.finish(hints));
        record.is_ok_and(|record| record.warnings.iter().all(|warning| warning.code == "skipped-text"))
    };
    (2..=MAX_GAMES).contains(&lines.len())
        && lines.iter().all(Line::could_be_game)
        && !is_legal(lines)
        && lines.chunks(1).all(is_legal)
        && 2 * lines.windows(2).filter(|pair| !is_legal(pair)).count() >= lines.len()
}

impl<'a> List<'a> {
    /// A new game is a link, starts the numbering again, or is a line of its own that opens as this one did.
    fn ends_before(&self, next: &Line) -> bool {
        self.lines.first().is_some_and(|line| {
            next.is_link || (line.first == next.first && (next.starts_numbering() || next.could_be_game()))
        })
    }

    /// Takes back the last line if `next` shows it to be a title such as `D4` or `v1.2`, and no move.
    fn take_title(&mut self, next: &Line) -> Option<&'a str> {
        const CENTER: Option<Kind> = Some(Kind::Point(7, 8));
        let last = self.lines.last().filter(|line| line.count.moves == 1 && line.starts_with_point())?;
        let is_above_game = self.lines.len() == 1 || (self.has_point_as_title && self.ends_before(next));
        let is_unlike_moves = next.is_link
            || next.starts_numbering()
            || (last.first != CENTER
                && (next.count.moves > 1
                    || tokens(last.text).any(|token| matches!(token.kind, Kind::Number(_)))));
        if is_above_game && is_unlike_moves && !last.is_link {
            self.lines.pop().map(|line| line.text)
        } else {
            None
        }
    }
}

impl<'a> Line<'a> {
    /// The moves of each link on a line, or else the line itself.
    fn all_in(line: &'a str) -> impl Iterator<Item = Self> {
        let mut links = line
            .split([' ', '\t', ']', '"'])
            .filter_map(|word| LINK_MARKS.iter().find_map(|mark| word.split_once(mark)))
            .map(|(_, route)| Self {
                is_link: true,
                ..Self::new(route.split(['?', '&']).next().unwrap_or(route))
            })
            .peekable();
        let plain = links.peek().is_none().then(|| match line.split_once(':') {
            Some((lead, rest)) if Count::of(lead).is_prose() && Count::of(rest).is_several_moves() => {
                Self { lead: Some(lead), ..Self::new(rest) }
            }
            _ => Self::new(line),
        });
        links.chain(plain)
    }

    fn new(text: &'a str) -> Self {
        let first = tokens(text).find(Token::is_word).map(|token| token.kind);
        Self { text, lead: None, is_link: false, count: Count::of(text), first }
    }

    const fn starts_with_point(&self) -> bool {
        matches!(self.first, Some(Kind::Point(..)))
    }

    fn starts_numbering(&self) -> bool {
        self.first == Some(Kind::Number(1))
    }

    const fn could_be_game(&self) -> bool {
        self.starts_with_point() && self.count.moves >= SHORTEST_GAME
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    (line.starts_with('#') && !line.starts_with("#/")) || line.starts_with("//")
}

/// Whether a line holds moves and nothing else.
pub(super) fn is_list(line: &str) -> bool {
    Line::all_in(line).any(|line| line.count.moves > 0 && line.count.unknown == 0)
}

#[derive(Clone, Copy, Default)]
struct Count {
    moves: usize,
    unknown: usize,
}

impl Count {
    fn of(line: &str) -> Self {
        let mut count = Self::default();
        for token in tokens(line).take(MAX_NODES) {
            count.moves += usize::from(token.is_move());
            count.unknown += usize::from(token.kind == Kind::Unknown);
        }
        count
    }

    /// Whether this is a title or a remark, rather than moves with a slip among them.
    const fn is_prose(&self) -> bool {
        self.unknown > 0 && self.unknown >= self.moves
    }

    const fn is_several_moves(&self) -> bool {
        self.moves > 1 && self.unknown == 0
    }
}

/// A number that counts neither moves nor pairs of moves, and so may be a point that lost its letter.
fn stray_number<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let (mut moves, mut turns) = (0, 0);
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Number(number) => {
                let counts = [moves + 1, moves / 2 + 1, turns / 2 + 1].contains(&number);
                if !counts || index + 1 == tokens.len() {
                    return Some(token.text);
                }
            }
            Kind::Point(..) | Kind::Action(Action::Pass) => (moves, turns) = (moves + 1, turns + 1),
            _ => turns += 1,
        }
    }
    None
}
