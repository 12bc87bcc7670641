//! Gomocup's opening lists: an opening on each line, as offsets from the centre, `dx,dy, dx,dy`.

use super::{
    Error, Format, Hints,
    draft::{ANY_RULE, Budget, Draft, Size},
    error::Source,
    psq::numbers,
};
use crate::rules::{Action, Board, Point};

const REACH: i64 = Board::MAX_SIZE as i64 / 2;

/// Points counted from a corner are never negative, and are rarely written with commas both in and between them.
pub(super) fn is_in(text: &str) -> bool {
    text.lines().any(|line| {
        numbers(line).is_some_and(|all| {
            let is_grouped = line.trim().split(", ").all(|pair| pair.split(',').count() == 2);
            all.len() >= 4 && (is_grouped || all.iter().any(|&offset| offset < 0))
        })
    })
}

pub(super) fn read(source: Source, hints: &Hints) -> Result<Vec<Draft>, Error> {
    let (mut openings, mut budget) = (Vec::new(), Budget::default());
    for line in source.0.lines() {
        match numbers(line) {
            Some(offsets) if offsets.is_empty() => {}
            Some(offsets) if offsets.len() % 2 == 0 => {
                if offsets.iter().any(|offset| !(-REACH..REACH).contains(offset)) {
                    return Err(source.out_of_range(line));
                }
                budget.game()?;
                offsets.iter().step_by(2).try_for_each(|_| budget.node())?;
                openings.push(offsets);
            }
            None if openings.is_empty() => {}
            _ => return Err(source.syntax(line, "pairs of offsets such as 0,1, -1,2")),
        }
    }

    // All of a list is for one board.
    let needed =
        openings.iter().flatten().map(|&offset| if offset < 0 { -2 * offset } else { 2 * offset + 1 });
    let size = Size::assume(needed.max().unwrap_or(0) as u8, Format::Openings, hints);
    let coordinate = |offset: i64| (size.side / 2).wrapping_add_signed(offset as i8);
    let draft = |offsets: &Vec<i64>| {
        let mut draft = Draft::new(Format::Openings, size, ANY_RULE);
        let points = offsets.chunks_exact(2).map(|pair| Point::new(coordinate(pair[0]), coordinate(pair[1])));
        draft.extend(points.map(|point| Action::Place { point }));
        draft
    };
    Ok(openings.iter().map(draft).collect())
}
