//! Move lists such as `h8 i9`, `1. H8，2. I9` or `h8i9`: alone, in a sentence, or between links.

use super::{
    Error, Format, MAX_NODES, Reading,
    draft::{ANY_RULE, Draft},
    error::Source,
    job::Job,
    sites,
    text::is_remark,
    tokens::{CENTER, Kind, MOST_STONES, Token, slip, span_of_points, tokens},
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

/// The fewest moves that make a line a game of its own, or stand out in a sentence.
pub(super) const SHORTEST_GAME: usize = 3;

/// The part of a line that may hold moves.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    /// Words before the moves, such as `Moves:`.
    lead: Option<&'a str>,
    /// What may have been meant as moves, before the others and after them.
    doubts: [Option<&'a str>; 2],
    count: Count,
    first: Option<Kind>,
}

/// The lines of one game, and the text around them that was passed over.
#[derive(Default)]
struct List<'a> {
    lines: Vec<Line<'a>>,
    skipped: Vec<&'a str>,
    has_point_as_title: bool,
    /// Prose after some moves: a footer, the next game's title, or a mistake.
    prose: Vec<&'a str>,
}

pub(super) fn read(job: &mut Job) -> Result<(), Error> {
    let (mut list, mut has_link, mut games) = (List::default(), false, 0);
    // A fragment that was copied alone starts as a remark does.
    for text in job.source.0.lines().filter(|line| !is_remark(line) || !line.trim().contains(' ')) {
        let (before, mut rest) = (games, text);
        for link in sites::links(text) {
            has_link = true;
            // An address is no part of a list: keep the words before it if they have moves, or else those after.
            if let Some((start, end)) = rest.split_at_checked(Source(rest).offset(link)) {
                rest = if has_moves(start) { start } else { end.get(link.len()..).unwrap_or_default() };
            }
            for mut draft in sites::read(job, link)? {
                draft.skip(list.take_title(None));
                games += 1 + List { prose: Vec::new(), ..std::mem::take(&mut list) }.add(job)?;
                job.stated.end_game_at(job.source, link);
                job.add(draft)?;
            }
        }
        if games == before && !is_remark(text) {
            games += list.read(job, Line::new(rest))?;
        }
    }
    if games + list.add(job)? == 0 && has_link { Err(Error::BareLink) } else { Ok(()) }
}

impl<'a> List<'a> {
    /// Takes a line, and gives the number of games that it brings to an end.
    fn read(&mut self, job: &mut Job, line: Line<'a>) -> Result<usize, Error> {
        let (moves, mut games) = (line.count.moves, 0);
        if line.count.is_prose() || (self.lines.is_empty() && moves == 0) {
            if !self.lines.is_empty() && (self.prose.is_empty() || moves > 0) {
                self.prose.push(line.text);
            } else if moves > 0 {
                self.skipped.push(line.text);
            }
            return Ok(0);
        }
        if moves > 0 {
            let (title, prose) = (self.take_title(Some(&line)), std::mem::take(&mut self.prose));
            if self.ends_before(&line) {
                games = std::mem::take(self).add(job)?;
            } else if let Some(&prose) = prose.first().filter(|_| title.is_none()) {
                let word = tokens(prose).find(|token| token.kind == Kind::Unknown);
                return Err(job.source.syntax(word.map_or(prose, |word| word.text), "a move such as h8"));
            }
            self.skipped.extend(prose.into_iter().filter(|line| has_moves(line)).chain(title));
            self.has_point_as_title |= title.is_some();
        }
        tokens(line.text).try_for_each(|_| job.budget.node())?;
        if tokens(line.text).any(|token| token.kind != Kind::LongDash) {
            self.lines.push(line);
        }
        Ok(games)
    }

    /// Adds the lines as one game or as one each, and gives their number.
    fn add(self, job: &mut Job) -> Result<usize, Error> {
        let Self { lines, mut skipped, prose, .. } = self;
        let are_separate = lines.len() > 1
            && lines.iter().all(Line::could_be_game)
            && (lines.iter().map(|line| line.count.moves).sum::<usize>() > MOST_STONES
                || job.either(&[Reading::OneGame, Reading::GamePerLine]) == Reading::GamePerLine);
        skipped.extend(prose);
        let games = lines.chunks(if are_separate { 1 } else { lines.len().max(1) });
        for lines in games.clone() {
            job.stated.end_game_at(job.source, lines[lines.len() - 1].text);
            job.add(draft(job, lines, std::mem::take(&mut skipped))?)?;
        }
        Ok(games.len())
    }

    /// A new game starts the numbering again, or is a line of its own that opens as this one did.
    fn ends_before(&self, next: &Line) -> bool {
        let first = self.lines.first();
        first
            .is_some_and(|line| line.first == next.first && (next.starts_numbering() || next.could_be_game()))
    }

    /// Takes back the last line if the next, or a link, shows it to be a title such as `D4` or `v1.2`.
    fn take_title(&mut self, next: Option<&Line>) -> Option<&'a str> {
        let last = self.lines.last().filter(|line| line.count.moves == 1 && line.starts_with_point())?;
        let is_title = next.map_or(self.lines.len() == 1, |next| {
            let is_above_game = self.lines.len() == 1 || (self.has_point_as_title && self.ends_before(next));
            let has_number = tokens(last.text).any(|token| matches!(token.kind, Kind::Number(_)));
            is_above_game
                && (next.starts_numbering()
                    || (last.first != Some(CENTER) && (next.count.moves > 1 || has_number)))
        });
        self.lines.pop_if(|_| is_title).map(|line| line.text)
    }
}

fn draft<'a>(job: &'a Job, lines: &[Line<'a>], mut skipped: Vec<&'a str>) -> Result<Draft, Error> {
    let all: Vec<_> = lines.iter().flat_map(|line| tokens(line.text)).collect();
    let (words, variations) = turns::main_line(job.source, &all, Format::Moves);
    let size = job.stated.size().unwrap_or_else(|| turns::assume_size(&words, Format::Moves, job.hints));
    let mut draft = turns::draft(job.source, &words, Format::Moves, size, ANY_RULE)?;
    skipped.extend(lines.iter().flat_map(|line| line.doubts).flatten());
    if skipped.is_empty() {
        // A second lead-in may be another player's, or another game's.
        skipped.extend(lines.iter().skip(1).find_map(|line| line.lead).or_else(|| stray_number(&words)));
    }
    draft.skip(variations);
    draft.skip(skipped);
    Ok(draft)
}

impl<'a> Line<'a> {
    fn new(line: &'a str) -> Self {
        let whole = Self::of(line);
        if whole.count.unknown == 0 || whole.count.moves < 2 {
            return whole;
        }
        match line.split_once(':') {
            Some((lead, rest)) if Count::of(lead).is_prose() && Count::of(rest).is_several_moves() => {
                Self { lead: Some(lead), doubts: [span_of_points(lead), None], ..Self::of(rest) }
            }
            _ => Self::in_sentence(line, whole.count).unwrap_or(whole),
        }
    }

    fn of(text: &'a str) -> Self {
        let first = tokens(text).find(Token::is_word).map(|token| token.kind);
        Self { text, lead: None, doubts: [None; 2], count: Count::of(text), first }
    }

    /// The longest run of moves between other words, unless a single word parts the moves: that is a slip.
    fn in_sentence(line: &'a str, count: Count) -> Option<Self> {
        let all: Vec<_> = tokens(line).take(MAX_NODES).collect();
        let moves_in = |run: &[Token]| run.iter().filter(|token| token.is_move()).count();
        let run = all.rsplit(|token| token.kind == Kind::Unknown).max_by_key(|run| moves_in(run))?;
        if moves_in(run) < SHORTEST_GAME || (moves_in(run) < count.moves && count.unknown == 1) {
            return None;
        }
        let source = Source(line);
        // A colour before the moves is the writer's own, unless another stands among them.
        let is_colour = |token: &Token| matches!(token.kind, Kind::Color(_));
        let end = run.iter().rposition(Token::is_point)?;
        let is_labelled = run[..end].iter().filter(|token| is_colour(token)).count() >= moves_in(run)
            || (run.iter().take_while(|token| !token.is_point()).any(is_colour)
                && run[..end].iter().skip_while(|token| !token.is_point()).any(is_colour));
        let first = run.iter().find(|token| token.is_point() || (is_labelled && token.is_word()))?;
        let last =
            run.iter().rfind(|token| token.is_point() || token.text.contains('-') && token.is_move())?;
        let (lead, rest) = line.split_at(source.offset(first.text));
        let (text, tail) = rest.split_at(Source(rest).offset(last.text) + last.text.len());
        let doubts = [lead, tail].map(|side| span_of_points(side).or_else(|| slip(side)));
        Some(Self { lead: Some(lead).filter(|lead| !lead.trim().is_empty()), doubts, ..Self::of(text) })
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

pub(super) fn has_moves(line: &str) -> bool {
    tokens(line).any(|token| token.is_point())
}

/// Whether a line holds moves, in a sentence or a link if not alone.
pub(super) fn is_list(line: &str) -> bool {
    let count = Line::new(line).count;
    (count.moves > 0 && !count.is_prose()) || line.contains("#/")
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
