//! Points as pairs of numbers, which seldom say how they count: in a table, in brackets or in a row.

use super::{
    Error, Format, Reading, Warning, diagram,
    draft::{ANY_RULE, Draft, Size},
    job::Job,
    labelled_pairs::{self, Labelled},
    moves, table,
    text::{fields, lines, number, numbers},
};
use crate::rules::{Action, Board, Point};

/// Two numbers, and the text that has them.
pub(super) type Pair<'a> = ([i64; 2], &'a str);

/// The last two are ruled out by a heading that names the columns.
const FROM_A_CORNER: [Reading; 5] =
    [Reading::From1, Reading::From0, Reading::From1RowsUp, Reading::From1RowFirst, Reading::From0RowFirst];

pub(super) fn read(job: &mut Job) -> Result<(), Error> {
    let text = job.source.0;
    match labelled_pairs::read(job.source)? {
        Some(Labelled::Stones { lists, is_guess }) => return add_position(job, &lists, is_guess),
        Some(Labelled::Moves(pairs)) => {
            pairs.iter().try_for_each(|_| job.budget.node())?;
            let reading = job.either(&FROM_A_CORNER);
            return add(job, &[pairs], reading, None);
        }
        None => {}
    }
    let is_small = |number: &i64| number.unsigned_abs() <= Board::MAX_SIZE.into();
    let has_pair = |line: &&str| {
        fields(line).filter_map(number).filter(is_small).nth(1).is_some() && !moves::has_moves(line)
    };
    if lines(text).filter(has_pair).count() <= lines(text).filter(|line| moves::is_list(line)).count() {
        return Err(Error::NotARecord);
    }
    if let Some(table) = table::read(job)? {
        let reading = job.either(&FROM_A_CORNER[..if table.has_heading { 3 } else { 5 }]);
        return add(job, &[table.pairs], reading, table.skipped);
    }

    let (mut rows, mut skipped) = (Vec::new(), None);
    for line in lines(text) {
        match pairs_on(line) {
            Some(pairs) => {
                pairs.iter().try_for_each(|_| job.budget.node())?;
                // One colour's stones, which are not moves in turn.
                let labels = labelled_pairs::labels(line);
                let is_labelled = labels.len() == 1 || labels.iter().any(|(label, _)| label.is_guess);
                if is_labelled && pairs.len() > labels.len() {
                    return Err(job.source.syntax(line, "Black and White to move in turn"));
                }
                rows.push(pairs);
            }
            None if has_pair(&line) && (!rows.is_empty() || numbers(line).is_some()) => {
                return Err(job.source.syntax(line, "pairs of numbers such as 8,8"));
            }
            None if !rows.is_empty() || line.contains('(') => skipped = skipped.or(Some(line)),
            None => {}
        }
    }
    if rows.iter().map(Vec::len).sum::<usize>() < 2 {
        return Err(Error::NotARecord);
    }
    // Only offsets are ever negative.
    let is_offsets = rows.iter().flatten().any(|(pair, _)| pair[0].min(pair[1]) < 0);
    let is_grouped =
        lines(text).any(|line| numbers(line).is_some() && line.contains(", ") && !line.contains(['(', '[']));
    let reading = match (is_offsets, is_grouped) {
        (true, _) => Reading::FromCentre,
        (_, true) => job.either(&[&[Reading::FromCentre], &FROM_A_CORNER[..]].concat()),
        _ => job.either(&FROM_A_CORNER),
    };
    let open_alike = rows.iter().all(|row| row.len() > 2 && row[0].0 == rows[0][0].0);
    if reading == Reading::FromCentre || open_alike {
        add(job, &rows, reading, skipped)
    } else {
        add(job, &[rows.concat()], reading, skipped)
    }
}

/// Whether a line may hold moves or stones, in any of the ways that people type them.
pub(super) fn has_points(line: &str) -> bool {
    let pairs_after_label = || line.rsplit(':').next().and_then(pairs_on);
    moves::has_moves(line) || diagram::is_row(line) || pairs_on(line).or_else(pairs_after_label).is_some()
}

/// The pairs in brackets on a line, whatever is between them; or else those of a line of numbers.
pub(super) fn pairs_on(line: &str) -> Option<Vec<Pair<'_>>> {
    let bracketed = line.split(['(', '[']).skip(1).filter_map(|rest| Some(rest.split_once([')', ']'])?.0));
    let groups: Vec<_> = bracketed.filter(|inside| fields(inside).nth(1).is_some()).collect();
    let mut pairs = Vec::new();
    for &group in if groups.is_empty() { std::slice::from_ref(&line) } else { &groups } {
        // Without the numbers of the moves, as in `1. 8,8`.
        let words = fields(group).filter(|word| word.strip_suffix(['.', ':']).and_then(number).is_none());
        let all = words.map(number).collect::<Option<Vec<_>>>().filter(|all| all.len() % 2 == 0)?;
        pairs.extend(all.chunks_exact(2).map(|pair| ([pair[0], pair[1]], group)));
    }
    (!pairs.is_empty()).then_some(pairs)
}

/// Adds games that are all for one board.
fn add(job: &mut Job, games: &[Vec<Pair>], reading: Reading, skipped: Option<&str>) -> Result<(), Error> {
    let format = if reading == Reading::FromCentre { Format::Openings } else { Format::Numbers };
    let size = size_for(job, games, reading, format)?;
    for pairs in games {
        let mut draft = Draft::new(format, size, ANY_RULE);
        draft.extend(pairs.iter().map(|&(pair, _)| Action::Place { point: point(pair, reading, size.side) }));
        draft.skip(skipped);
        job.add(draft)?;
    }
    Ok(())
}

/// Adds Black's stones and White's.
fn add_position(job: &mut Job, lists: &[Vec<Pair>; 2], is_guess: bool) -> Result<(), Error> {
    lists.iter().flatten().try_for_each(|_| job.budget.node())?;
    let reading = job.either(&FROM_A_CORNER);
    let size = size_for(job, lists, reading, Format::Numbers)?;
    let [black, white] =
        lists.each_ref().map(|list| list.iter().map(|&(pair, _)| point(pair, reading, size.side)).collect());
    let mut draft = Draft::new(Format::Stones, size, ANY_RULE);
    draft.set_up(black, white, None);
    // The readings are taken up by the coordinates, so this doubt stays whichever is picked.
    if is_guess {
        draft.warn(Warning::new(
            "ambiguous",
            "X or O may be Black; the one with more stones was taken, or else X",
        ));
    }
    job.add(draft)
}

fn size_for(job: &Job, lists: &[Vec<Pair>], reading: Reading, format: Format) -> Result<Size, Error> {
    let mut needed = 0;
    for &(pair, text) in lists.iter().flatten() {
        for number in pair {
            let room = room_for(number, reading).ok_or_else(|| job.source.out_of_range(text))?;
            needed = needed.max(room);
        }
    }
    Ok(job.stated.size().unwrap_or_else(|| Size::assume(needed, format, job.hints)))
}

/// The smallest side that has this coordinate, if any board does.
fn room_for(number: i64, reading: Reading) -> Option<u8> {
    let number = i64::from(i8::try_from(number).ok()?);
    let side = match reading {
        Reading::FromCentre => (-2 * number).max(2 * number + 1),
        Reading::From0 | Reading::From0RowFirst => number + 1,
        _ => number,
    };
    u8::try_from(side).ok().filter(|side| (1..=Board::MAX_SIZE).contains(side))
}

/// A point beyond a hinted size may wrap round, to one that is still off the board.
fn point([first, second]: [i64; 2], reading: Reading, side: u8) -> Point {
    let side = i64::from(side);
    let (x, y) = match reading {
        Reading::From0 => (first, second),
        Reading::From1RowsUp => (first - 1, side - second),
        Reading::From1RowFirst => (second - 1, first - 1),
        Reading::From0RowFirst => (second, first),
        Reading::FromCentre => (side / 2 + first, side / 2 + second),
        _ => (first - 1, second - 1),
    };
    Point::new(x as u8, y as u8)
}
