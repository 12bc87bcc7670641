//! What a manager sends an engine: `BOARD`, a line `x,y,owner` for each stone, and `DONE`.

use crate::{
    record::{
        collection::Job,
        text::{fields, lines, may_have, number, numbers},
        tree::{ANY_RULE, Draft, Error, Format, Size, Warning, rules_named},
    },
    rules::{Action, Rule, Stone},
};

const COMMANDS: [&str; 3] = ["board", "yxboard", "swap2board"];
/// The owner of the stones of the side to move. The other side's is 2.
const OWN: i64 = 1;

struct Block<'a> {
    command: &'a str,
    /// Each stone's move, and its owner if it has one.
    stones: Vec<(Action, Option<i64>)>,
}

pub fn read(job: &mut Job) -> Result<(), Error> {
    let source = job.source;
    let is = |word: &str, command: &str| word.eq_ignore_ascii_case(command);
    let is_command = |word: &str| COMMANDS.iter().any(|command| is(word, command));
    // "Board" may as well be a title, but not with an owner or `DONE` after it.
    let has_block = may_have(source.0, "oard")
        && lines(source.0).any(|line| fields(line).next().is_some_and(is_command))
        && (fields(source.0).any(|word| is(word, "done")) || is_cut_block(source.0, is_command))
        && lines(source.0).any(|line| fields(line).filter_map(number).nth(1).is_some());
    if !has_block {
        return Err(Error::NotARecord);
    }

    let mut size = None;
    let mut rules = ANY_RULE;
    let mut open = None;
    let mut closed = None::<Draft>;
    for line in lines(source.0) {
        let mut words =
            fields(line).map(|word| job.budget.node().map(|()| word)).collect::<Result<Vec<_>, _>>()?;
        if open.is_none() && is_command(words[0]) {
            open = Some(Block { command: words.remove(0), stones: Vec::new() });
        }
        match (&mut open, &words[..]) {
            (Some(block), _) => {
                let is_done = words.pop_if(|word| is(word, "done")).is_some();
                block.read(job, line, &words)?;
                if let Some(block) = open.take_if(|_| is_done) {
                    let draft = block.draft(job, size, rules);
                    closed.replace(draft).map_or(Ok(()), |earlier| job.add(earlier))?;
                }
            }
            (_, [start, sides @ ..]) if is(start, "start") || is(start, "rectstart") => {
                if let ([width, ..], [.., height]) = (sides, sides) {
                    size = Some(Size::parse(width, height).ok_or_else(|| source.out_of_range(line))?);
                }
            }
            (_, [info, key, rule]) if is(info, "info") && is(key, "rule") => {
                rules = rules_named(rule).unwrap_or(ANY_RULE);
            }
            // The engine's answer, or a `TURN`.
            (_, [.., x, y]) if number(x).and(number(y)).is_some() => {
                closed.iter_mut().for_each(|draft| draft.warn(Warning::skipped(line)));
            }
            _ => {}
        }
    }
    match open {
        Some(block) => Err(source.truncated(block.command, "a board, which needs a closing DONE")),
        None => job.add(closed.ok_or(Error::NotARecord)?),
    }
}

fn is_cut_block(text: &str, is_command: impl Fn(&str) -> bool) -> bool {
    let mut after = lines(text).skip_while(|line| !is_command(line.trim())).skip(1).peekable();
    after.peek().is_some()
        && after.take(2).all(|line| matches!(numbers(line).as_deref(), Some([_, _, 1 | 2])))
}

impl Block<'_> {
    /// Reads a line's stones. It has several if the line breaks were lost.
    fn read(&mut self, job: &Job, line: &str, words: &[&str]) -> Result<(), Error> {
        let bad = || job.source.syntax(line, "a stone such as 7,7,1, whose owner is 1 or 2");
        let all = words.iter().map(|word| number(word)).collect::<Option<Vec<_>>>().ok_or_else(bad)?;
        let has_owners = !self.command.eq_ignore_ascii_case("swap2board");
        for stone in all.chunks(if has_owners { 3 } else { 2 }) {
            let (x, y, owner) = match *stone {
                [x, y, owner @ (1 | 2)] => (x, y, Some(owner)),
                [x, y] if !has_owners => (x, y, None),
                _ => return Err(bad()),
            };
            self.stones.push((job.source.move_from_0(x, y, line)?, owner));
        }
        Ok(())
    }

    /// Stones whose owners alternate are moves. Others are a position, in which Black has no fewer than White.
    fn draft(&self, job: &Job, size: Option<Size>, rules: &'static [Rule]) -> Draft {
        let points = |is_wanted: &dyn Fn(Option<i64>) -> bool| -> Vec<_> {
            let stones = self.stones.iter().filter(|(_, owner)| is_wanted(*owner));
            stones
                .filter_map(
                    |(action, _)| if let Action::Place { point } = action { Some(*point) } else { None },
                )
                .collect()
        };
        let size = size.unwrap_or_else(|| Size::holding(points(&|_| true), Format::Protocol, job.hints));
        let mut draft = Draft::new(Format::Protocol, size, rules);
        if self.stones.windows(2).all(|pair| pair[0].1.is_none() || pair[0].1 != pair[1].1) {
            draft.extend(self.stones.iter().map(|(action, _)| *action));
        } else {
            let (own, other) = (points(&|owner| owner == Some(OWN)), points(&|owner| owner != Some(OWN)));
            if own.len() < other.len() {
                draft.set_up(other, own, Some(Stone::White));
            } else {
                draft.set_up(own, other, Some(Stone::Black));
            }
        }
        draft
    }
}
