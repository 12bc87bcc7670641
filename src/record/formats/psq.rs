//! Piskvork's `.psq`: a header, a line `x,y,ms` for each move, then names and Gomocup's league.

use crate::{
    play::GameResult,
    record::{
        collection::Job,
        text::{has_coordinate, lines, may_have, numbers, strip_word},
        tree::{ANY_RULE, Draft, Error, Format, GameRecord, Size, Source, only, rules_named},
    },
    rules::{Action, Board, Point, Rule},
};

const SIGNATURE: &str = "piskvorky";
/// How the players' lines begin. Piskvork takes any other name for an engine's file, and keeps it as a setting.
const PEOPLE: [&str; 2] = ["homo-1", "homo-2"];
/// What earlier releases wrote for names that were not known.
const NAMELESS: [&str; 2] = ["Black", "White"];
/// The fewest moves that make a list with no header a whole game from Piskvork.
const WHOLE_GAME: usize = 20;

pub fn write(record: &GameRecord) -> Result<String, Error> {
    let game = record.main_line();
    let size = record.setup.size;
    let rule = record.setup.rule;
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
    for (name, person) in [&record.info.black, &record.info.white].into_iter().zip(PEOPLE) {
        // Anything else could be read back as another format.
        let is_plain = |c: char| c.is_alphanumeric() || " .-_'".contains(c);
        let is_safe = name.starts_with(char::is_alphabetic) && name.chars().all(is_plain);
        lines.push(if is_safe { format!("{person} {name}") } else { person.to_owned() });
    }
    let winner = game.check_win().and_then(|outcome| outcome.winner).map_or(0, |stone| stone as u8 + 1);
    let (initial, rest) = rule.as_str().split_at(1);
    lines.push(format!("-1\r\n{winner},{}{rest}\r\n", initial.to_ascii_uppercase()));
    Ok(lines.join("\r\n"))
}

fn coordinates(line: &str) -> Option<[i64; 2]> {
    match numbers(line)?[..] {
        [x, y] | [x, y, _] => Some([x, y]),
        _ => None,
    }
}

/// The width and height in a header such as `Piskvorky 15x15, 11:11, 0`.
fn header(line: &str) -> Option<(&str, &str)> {
    let rest = strip_word(line.trim_start_matches([' ', '\t', '"', ',', ';']), SIGNATURE)?;
    let (width, rest) = rest.split_once(['x', 'X', '×'])?;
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
    moves: Vec<([i64; 2], &'a str)>,
    footer: Vec<&'a str>,
}

pub fn read(job: &mut Job) -> Result<(), Error> {
    let source = job.source;
    let has_header = may_have(source.0, "vorky") && lines(source.0).any(|line| header(line).is_some());
    let is_rec = !has_header && job.hints.has_extension("rec");
    if !has_header && !is_rec && !has_lost_header(job) {
        return Err(Error::NotARecord);
    }
    let mut open = None::<File>;
    for line in lines(source.0) {
        let is_header = header(line).is_some();
        let point = coordinates(line);
        if is_header || (!has_header && open.is_none() && point.is_some()) {
            let next = File { header: is_header.then_some(line), ..File::default() };
            open.replace(next).map_or(Ok(()), |file| file.add(job, is_rec))?;
        }
        let Some(file) = open.as_mut().filter(|_| !is_header) else { continue };
        job.budget.node()?;
        match (point, file.footer.first()) {
            (Some(point), None) => file.moves.push((point, line)),
            (Some(_), Some(stray)) => return Err(source.syntax(stray, "a move such as 8,8,0")),
            (None, _) => file.footer.push(line),
        }
    }
    open.ok_or(Error::NotARecord)?.add(job, is_rec)
}

/// Whether the text starts with Piskvork's very lines, counts from 1 as far as can be seen, and has another
/// of its marks: the file's name, Gomocup's league, or the length of a whole game.
fn has_lost_header(job: &Job) -> bool {
    let is_exact = |line: &&str| line.bytes().all(|byte| byte.is_ascii_digit() || byte == b',');
    let moves: Vec<_> =
        lines(job.source.0).map_while(|line| coordinates(Some(line).filter(is_exact)?)).collect();
    if moves.is_empty() {
        return false;
    }
    let is_numbered = moves.iter().zip(1..).all(|([first, _], number)| *first == number);
    let is_from_1 = moves.first() != Some(&[7, 7]) && !moves.as_flattened().contains(&0);
    let is_marked = job.hints.has_extension("psq") || lines(job.source.0).any(|line| league(line).is_some());
    is_marked || (is_from_1 && !is_numbered && moves.len() >= WHOLE_GAME)
}

impl File<'_> {
    /// A `.rec` counts from 0.
    fn add(&self, job: &mut Job, is_rec: bool) -> Result<(), Error> {
        let source = job.source;
        self.check_header(source)?;
        self.check_end(source)?;
        let coordinate = |written: i64| {
            u8::try_from(written.checked_sub(i64::from(!is_rec))?).ok().filter(|&n| n < Board::MAX_SIZE)
        };
        let points = self.moves.iter().map(|&([x, y], line)| {
            let point = coordinate(x).zip(coordinate(y)).map(|(x, y)| Point::new(x, y));
            point.ok_or_else(|| source.out_of_range(line))
        });
        let points = points.collect::<Result<Vec<_>, _>>()?;

        let size = match self.header.and_then(|line| Some((line, header(line)?))) {
            Some((line, (width, height))) => {
                Size::parse(width, height).ok_or_else(|| source.out_of_range(line))?
            }
            None => Size::holding(points.iter().copied(), Format::Psq, job.hints),
        };
        let rules = self.footer.iter().find_map(|line| league(line));
        let mut draft = Draft::new(Format::Psq, size, rules.unwrap_or(ANY_RULE));
        draft.extend(points.into_iter().map(|point| Action::Place { point }));

        let info = draft.info_mut();
        if let [first, second, ..] = self.footer[..]
            && [first, second].iter().all(|line| numbers(line).is_none() && league(line).is_none())
        {
            let second_seat_began = self.header.is_some_and(|line| line.trim_end().ends_with(", 1"));
            [info.black, info.white] =
                if second_seat_began { [second, first] } else { [first, second] }.map(name);
        }
        info.result = job.hints.file_name.and_then(gomocup_result).map_or("", GameResult::as_sgf).to_owned();
        job.add(draft)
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
            (_, [line, ..]) if has_coordinate(line) && league(line).is_none() => {
                Err(source.syntax(line, "a move such as 8,8,0"))
            }
            ([.., (_, before), (_, line)], [])
                if is_last(line) && fields(line).len() < fields(before).len() && !line.ends_with(',') =>
            {
                Err(source.truncated(line, "a move"))
            }
            _ => Ok(()),
        }
    }
}

fn name(line: &str) -> String {
    let line = line.trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c));
    let name = PEOPLE.iter().find_map(|person| line.strip_prefix(person)).unwrap_or(line);
    if NAMELESS.contains(&line) { "" } else { name.trim_end_matches(".zip").trim() }.to_owned()
}

/// Gomocup names its files `opening_engine_engine_result.psq`.
fn gomocup_result(file_name: &str) -> Option<GameResult> {
    let stem = file_name.rsplit(['/', '\\']).next()?.strip_suffix(".psq")?;
    match stem.split('_').map(|part| part.parse().ok()).collect::<Option<Vec<u8>>>()?[..] {
        [_, _, _, result] => {
            [GameResult::Draw, GameResult::Black, GameResult::White].get(usize::from(result)).copied()
        }
        _ => None,
    }
}
