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
    let fields = line.split(|c: char| c.is_whitespace() || ",;|\"()".contains(c));
    fields.filter(|field| !field.is_empty()).map(|field| field.parse().ok()).collect()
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
    /// A title that could be a damaged first move.
    skipped: Option<&'a str>,
    moves: Vec<([i64; 2], &'a str)>,
    footer: Vec<&'a str>,
}

pub(super) fn read(source: Source, hints: &Hints) -> Result<Vec<Draft>, Error> {
    let has_header = source.0.lines().any(|line| header(line).is_some());
    let (mut files, mut budget) = (Vec::<File>::new(), Budget::default());
    let is_blank = |line: &str| moves::is_comment(line) || numbers(line).is_some_and(|all| all.is_empty());
    let mut previous = "";
    for line in source.0.lines().filter(|line| !is_blank(line)) {
        let (is_header, point) = (header(line).is_some(), coordinates(line));
        if is_header || (!has_header && files.is_empty() && point.is_some()) {
            budget.game()?;
            let skipped = Some(previous).filter(|line| !is_header && is_broken_move(line));
            files.push(File { header: is_header.then_some(line), skipped, ..File::default() });
        }
        previous = line;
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

impl File<'_> {
    fn draft(&self, source: Source, hints: &Hints) -> Result<Draft, Error> {
        self.check_end(source)?;
        let all = || self.moves.iter().flat_map(|(point, _)| *point);
        let is_rec = self.header.is_none() && hints.has_extension("rec");
        let has_zero = self.header.is_none() && all().any(|coordinate| coordinate == 0);
        let origin = i64::from(!is_rec && !has_zero);
        let coordinate =
            |written: i64| u8::try_from(written.checked_sub(origin)?).ok().filter(|&n| n < Board::MAX_SIZE);
        let points = self.moves.iter().map(|&([x, y], line)| {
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
        self.skipped.into_iter().for_each(|line| draft.warn(Warning::skipped(line)));
        if has_zero && !is_rec {
            draft.warn(Warning::new(
                "zero-based",
                "a coordinate is 0, so all were counted from 0, not from 1",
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
