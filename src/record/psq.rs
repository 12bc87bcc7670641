//! Piskvork's `.psq`: a header, a line `x,y,ms` for each move, then names and Gomocup's league.

use super::{
    Error, Format, GameRecord, Hints, Warning,
    draft::{ANY_RULE, Budget, Draft, Size, only, rules_named},
    error::Source,
    moves,
};
use crate::rules::{Action, Board, Point, Rule};

const SIGNATURE: &str = "piskvorky";
/// Stand-ins for names that are not known, since the league comes after two names.
const NAMELESS: [&str; 2] = ["Black", "White"];

pub(super) fn write(record: &GameRecord) -> Result<String, Error> {
    let game = record.main_line();
    let (size, rule) = (record.setup.size, record.setup.rule);
    if !record.setup.starts_empty() {
        return Err(Error::Unrepresentable("set-up stones, or White moving first"));
    }
    let mut lines = vec![format!("Piskvorky {size}x{size}, 0:0, 0")];
    for action in game.history() {
        match action {
            Action::Place { point } | Action::Foul { point } => {
                lines.push(format!("{},{},0", point.x + 1, point.y + 1));
            }
            Action::Pass => return Err(Error::Unrepresentable("a pass")),
            _ => {}
        }
    }
    for (name, nameless) in [&record.info.black, &record.info.white].into_iter().zip(NAMELESS) {
        // Anything else could be read back as a move, or as another format.
        let is_plain = |c: char| c.is_alphanumeric() || " .-_'".contains(c);
        let is_safe = name.starts_with(char::is_alphabetic) && name.chars().all(is_plain);
        lines.push(if is_safe && header(name).is_none() { name } else { nameless }.to_owned());
    }
    let winner = game.check_win().and_then(|outcome| outcome.winner).map_or(0, |stone| stone as u8 + 1);
    let (initial, rest) = rule.as_str().split_at(1);
    lines.push(format!("-1\r\n{winner},{}{rest}\r\n", initial.to_ascii_uppercase()));
    Ok(lines.join("\r\n"))
}

/// Whether there is a header, or else more lines of coordinates than of moves such as `h8`.
pub(super) fn is_in(text: &str) -> bool {
    let count = |is_wanted: fn(&str) -> bool| text.lines().filter(|line| is_wanted(line)).count();
    let coordinates = count(|line| coordinates(line).is_some());
    count(|line| header(line).is_some()) > 0
        || (coordinates > 0
            && coordinates
                > count(|line| moves::is_list(line) || numbers(line).is_some_and(|all| all.len() > 3)))
}

/// The whole numbers on a line that has nothing else, whatever a spreadsheet has put between them.
pub(super) fn numbers(line: &str) -> Option<Vec<i64>> {
    fields(line).map(|field| field.parse().ok()).collect()
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;|\"()".contains(c)).filter(|field| !field.is_empty())
}

fn coordinates(line: &str) -> Option<[i64; 2]> {
    match numbers(line)?[..] {
        [x, y] | [x, y, _] => Some([x, y]),
        _ => None,
    }
}

/// The width and height in a header such as `Piskvorky 15x15, 11:11, 0`.
fn header(line: &str) -> Option<(&str, &str)> {
    let (signature, rest) = line.trim_start_matches([' ', '\t', '"']).split_at_checked(SIGNATURE.len())?;
    let (width, rest) =
        rest.split_once(['x', 'X', '×']).filter(|_| signature.eq_ignore_ascii_case(SIGNATURE))?;
    let rest = rest.trim_start();
    let height = &rest[..rest.bytes().take_while(u8::is_ascii_digit).count()];
    width.trim().parse::<u32>().ok().map(|_| (width, height))
}

/// The rules in a line such as `2,Renju`, which looks like a move.
fn league(line: &str) -> Option<&'static [Rule]> {
    let name = line.trim_matches(|c: char| !c.is_alphanumeric()).strip_prefix(['0', '1', '2'])?;
    let name = name.strip_prefix(|c: char| !c.is_alphanumeric())?;
    let rules = name.contains(char::is_alphabetic).then(|| rules_named(name))??;
    // Gomocup does not say which Caro it plays.
    Some(if rules == only(Rule::Caro) { &[Rule::Caro, Rule::CaroExact] } else { rules })
}

#[derive(Default)]
struct File<'a> {
    header: Option<&'a str>,
    /// The lines above a list that has no header.
    above: Vec<&'a str>,
    moves: Vec<([i64; 2], &'a str)>,
    footer: Vec<&'a str>,
}

pub(super) fn read(source: Source, hints: &Hints) -> Result<Vec<Draft>, Error> {
    let has_header = source.0.lines().any(|line| header(line).is_some());
    let (mut files, mut budget) = (Vec::<File>::new(), Budget::default());
    let is_blank = |line: &str| moves::is_comment(line) || numbers(line).is_some_and(|all| all.is_empty());
    let mut above = Vec::new();
    for line in source.0.lines().filter(|line| !is_blank(line)) {
        let (is_header, point) = (header(line).is_some(), coordinates(line));
        if is_header || (!has_header && files.is_empty() && point.is_some()) {
            budget.game()?;
            let above = std::mem::take(&mut above);
            files.push(File { header: is_header.then_some(line), above, ..File::default() });
        } else if !has_header && files.is_empty() {
            above.push(line);
        }
        let Some(file) = files.last_mut().filter(|_| !is_header) else { continue };
        budget.node()?;
        match (point, file.footer.first()) {
            (Some(point), None) => file.moves.push((point, line)),
            (Some(_), Some(stray)) => return Err(source.syntax(stray, "a move such as 8,8,0")),
            (None, _) => file.footer.push(line),
        }
    }
    files.iter().map(|file| file.draft(source, hints)).collect()
}

/// Whether a line that is no move has a coordinate among its fields, as `12,` and `n/a,8,0` do.
fn is_broken_move(line: &str) -> bool {
    let is_coordinate =
        |field: &str| field.trim().parse().is_ok_and(|number| (1..=Board::MAX_SIZE).contains(&number));
    line.contains([',', ';', '\t'])
        && line.split([',', ';', '\t']).any(is_coordinate)
        && league(line).is_none()
}

impl<'a> File<'a> {
    fn draft(&self, source: Source, hints: &Hints) -> Result<Draft, Error> {
        self.check_header(source)?;
        self.check_end(source)?;
        let moves = self.without_move_numbers().unwrap_or_else(|| self.moves.clone());
        let is_rec = self.header.is_none() && hints.has_extension("rec");
        let has_zero = self.header.is_none() && moves.iter().any(|(point, _)| point.contains(&0));
        // Two names above the moves are how a `.rec` begins, but they may as well be a title.
        let may_be_rec = !is_rec && self.above.len() == 2 && self.heading_of_x().is_none();
        let opens_as_rec = may_be_rec && matches!(moves[..], [([7, 7], _), ..]);
        let origin = i64::from(!is_rec && !has_zero && !opens_as_rec);
        let coordinate =
            |written: i64| u8::try_from(written.checked_sub(origin)?).ok().filter(|&n| n < Board::MAX_SIZE);
        let points = moves.iter().map(|&([x, y], line)| {
            coordinate(x)
                .zip(coordinate(y))
                .map(|(x, y)| Point::new(x, y))
                .ok_or_else(|| source.out_of_range(line))
        });
        let points = points.collect::<Result<Vec<_>, _>>()?;

        let size = match self.header.and_then(|line| Some((line, header(line)?))) {
            Some((line, (width, height))) => {
                Size::parse(width, height).ok_or_else(|| source.out_of_range(line))?
            }
            None => Size::assume(
                points.iter().map(|point| point.x.max(point.y) + 1).max().unwrap_or(0),
                Format::Psq,
                hints,
            ),
        };
        let rules = self.footer.iter().find_map(|line| league(line));
        let mut draft = Draft::new(Format::Psq, size, rules.unwrap_or(ANY_RULE));
        draft.extend(points.into_iter().map(|point| Action::Place { point }));
        if let Some(line) =
            self.above.last().filter(|line| is_broken_move(line) || (may_be_rec && origin == 1))
        {
            draft.warn(Warning::skipped(line));
        }
        if origin == 0 && !is_rec {
            draft.warn(Warning::new(
                "zero-based",
                "the coordinates seem to count from 0, so they were read that way",
            ));
        }

        let info = &mut draft.record.info;
        if let [first, second, ..] = self.footer[..]
            && [first, second].iter().all(|line| numbers(line).is_none() && league(line).is_none())
        {
            let second_seat_began = self.header.is_some_and(|line| line.trim_end().ends_with(", 1"));
            let names = if second_seat_began { [second, first] } else { [first, second] };
            [info.black, info.white] = names.map(|name| {
                let name = name.trim().trim_end_matches(".zip").trim_end();
                if NAMELESS.contains(&name) { String::new() } else { name.to_owned() }
            });
        }
        info.result = hints.file_name.and_then(gomocup_result).unwrap_or_default().to_owned();
        Ok(draft)
    }

    /// Which column a heading such as `No,X,Y` calls x.
    fn heading_of_x(&self) -> Option<usize> {
        let heading = self.above.last()?;
        fields(heading).position(|field| field.eq_ignore_ascii_case("x"))
    }

    /// The moves, if a heading or the numbers themselves show that the lines are `number,x,y`.
    fn without_move_numbers(&self) -> Option<Vec<([i64; 2], &'a str)>> {
        let shifted = self.moves.iter().map(|&(_, line)| match numbers(line)?[..] {
            [_, x, y] => Some(([x, y], line)),
            _ => None,
        });
        let shifted = shifted.collect::<Option<Vec<_>>>().filter(|_| self.header.is_none())?;
        let counts_from =
            |start| self.moves.iter().zip(start..).all(|(([first, _], _), number)| *first == number);
        let last_column = shifted.iter().map(|([_, y], _)| *y).max()?;
        let looks_numbered = shifted.len() > 1
            && (counts_from(0) || counts_from(1))
            && (1..=i64::from(Board::MAX_SIZE)).contains(&last_column);
        self.heading_of_x().map_or(looks_numbered, |column| column == 1).then_some(shifted)
    }

    /// Refuses a header that runs on into the moves, as it does when line breaks are lost.
    fn check_header(&self, source: Source) -> Result<(), Error> {
        const NUMBERS_IN_HEADER: usize = 5;
        let runs = self.header.unwrap_or_default().split(|c: char| !c.is_ascii_digit());
        let extra = runs.filter(|run| !run.is_empty()).nth(NUMBERS_IN_HEADER);
        extra.map_or(Ok(()), |number| Err(source.syntax(number, "a line break before each move")))
    }

    /// Refuses a last move that is damaged, which would otherwise pass for a name or for another point.
    fn check_end(&self, source: Source) -> Result<(), Error> {
        let is_last =
            |line: &str| source.0.as_bytes().as_ptr_range().end == line.as_bytes().as_ptr_range().end;
        let fields = |line: &str| numbers(line).unwrap_or_default();
        match (&self.moves[..], &self.footer[..]) {
            (_, [line]) if matches!(fields(line)[..], [number] if number > 0) => {
                Err(source.truncated(line, "a move"))
            }
            (_, [line, ..]) if is_broken_move(line) => Err(source.syntax(line, "a move such as 8,8,0")),
            ([.., (_, before), (_, line)], [])
                if is_last(line) && fields(line).len() < fields(before).len() && !line.ends_with(',') =>
            {
                Err(source.truncated(line, "a move"))
            }
            _ => Ok(()),
        }
    }
}

/// Gomocup names its files `opening_engine_engine_result.psq`.
fn gomocup_result(file_name: &str) -> Option<&'static str> {
    let stem = file_name.rsplit(['/', '\\']).next()?.strip_suffix(".psq")?;
    match stem.split('_').map(|part| part.parse().ok()).collect::<Option<Vec<u8>>>()?[..] {
        [_, _, _, result] => ["0", "B+", "W+"].get(usize::from(result)).copied(),
        _ => None,
    }
}
