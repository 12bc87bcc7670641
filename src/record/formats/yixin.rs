//! Yixin-Board's `.sav`: the height, the width and the number of moves, then `row column` from 0 for each.

use crate::record::{
    collection::Job,
    text::{lines, numbers},
    tree::{ANY_RULE, Draft, Error, Format, Size},
};

pub fn read(job: &mut Job) -> Result<(), Error> {
    let source = job.source;
    let mut lines = lines(source.0).skip_while(|line| numbers(line).is_none());
    let mut alone = || {
        let line = lines.next().ok_or(Error::NotARecord)?;
        match numbers(line).as_deref() {
            Some(&[number]) if (0..1000).contains(&number) => Ok((number, line)),
            _ => Err(Error::NotARecord),
        }
    };
    let (height, first) = alone()?;
    let (width, _) = alone()?;
    let (count, _) = alone()?;
    let size = Size::parse(&width.to_string(), &height.to_string());
    let has_pair = lines.clone().next().and_then(numbers).is_some_and(|all| all.len() == 2);
    if !has_pair && (size.is_none() || lines.clone().next().is_some()) {
        return Err(Error::NotARecord);
    }

    let mut draft = Draft::new(Format::Sav, size.ok_or_else(|| source.out_of_range(first))?, ANY_RULE);
    for _ in 0..count {
        job.budget.node()?;
        let line = lines.next().ok_or_else(|| source.truncated(source.end(), "the moves"))?;
        match numbers(line).as_deref() {
            Some(&[row, column]) => draft.extend([source.move_from_0(column, row, line)?]),
            _ => return Err(source.syntax(line, "a row and a column, such as 7 7")),
        }
    }
    match lines.find(|line| numbers(line).is_some()) {
        Some(extra) => Err(source.syntax(extra, "no more moves than the third line counts")),
        None => job.add(draft),
    }
}
