//! The records of China's university contests: `{[C5][first][second][result][date place][event];B(H,8);W(I,9)}`.

use crate::{
    play::GameResult,
    record::{
        collection::Job,
        text::strip_word,
        tree::{Draft, Error, Format, Info, RENJU_FIRST, Size, Warning},
    },
    rules::{Action, Point, Stone},
};

const SIDE: u8 = 15;
const RESULTS: [(&str, GameResult); 8] = [
    ("先手胜", GameResult::Black),
    ("后手胜", GameResult::White),
    ("黑胜", GameResult::Black),
    ("白胜", GameResult::White),
    ("黑方胜", GameResult::Black),
    ("白方胜", GameResult::White),
    ("平局", GameResult::Draw),
    ("和棋", GameResult::Draw),
];

/// A stone as written: `B(H,8)`.
struct Move<'a> {
    stone: Stone,
    point: Option<Point>,
    text: &'a str,
}

pub fn read(job: &mut Job) -> Result<(), Error> {
    let mut rest = job.source.0;
    if find_move(rest).is_none() && rest.contains("[C5]") {
        // A game with no moves yet, unless they are in another notation.
        let after = rest.rsplit(']').next().unwrap_or_default();
        let (header, _) = rest.split_at(rest.len() - after.len());
        if !after.contains(char::is_alphanumeric) && !header.contains('(') {
            return job.add(begin(header));
        }
    }
    while let Some(start) = find_move(rest) {
        let (header, moves) = rest.split_at(start);
        rest = read_game(job, header, moves)?;
    }
    Ok(())
}

/// Reads one game's moves, and gives what follows them.
fn read_game<'a>(job: &mut Job, header: &str, mut rest: &'a str) -> Result<&'a str, Error> {
    let source = job.source;
    // What is left between the header and the first move that was understood must not be another.
    let gap = header.rsplit([']', '\n', '{', '}']).next().unwrap_or_default();
    if gap.contains('(') {
        return Err(source.syntax(gap.trim_start_matches(';'), "a move such as B(H,8)"));
    }
    let mut draft = begin(header);
    let mut last = None;
    loop {
        let line_ended = rest[..rest.len() - rest.trim_start().len()].contains('\n');
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ";,\"".contains(c));
        if let Some(Move { stone, point, text }) = parse_move(rest) {
            job.budget.node()?;
            match last.replace(stone) {
                None => draft.setup_mut().turn = stone,
                Some(last) if last == stone => {
                    return Err(source.syntax(text, "Black and White to move in turn"));
                }
                Some(_) => {}
            }
            draft.extend([Action::Place { point: point.ok_or_else(|| source.out_of_range(text))? }]);
            rest = &rest[text.len()..];
        } else if let Some((value, tail)) = strip_word(rest, "MARK[").and_then(|mark| mark.split_once(']')) {
            draft.add_comment(draft.last(), &format!("MARK[{value}]"));
            rest = tail;
        } else if rest.is_empty() || rest.starts_with(['}', '{', '[']) || (line_ended && !has_bracket(rest)) {
            if rest.is_empty() && header.contains('{') {
                draft.warn(Warning::new(
                    "cut-short",
                    "the closing brace is missing, so some moves may be too",
                ));
            }
            job.add(draft)?;
            return Ok(rest);
        } else if rest.contains([')', '}', '\n']) {
            return Err(source.syntax(rest, "a move such as B(H,8)"));
        } else {
            return Err(source.truncated(rest, "a move"));
        }
    }
}

fn has_bracket(text: &str) -> bool {
    text.chars().take_while(|&c| c != '\n').any(|c| c == '(')
}

fn begin(header: &str) -> Draft {
    let mut draft = Draft::new(Format::C5, Size::stated(SIDE), RENJU_FIRST);
    read_header(header, draft.info_mut());
    draft
}

/// Any of the fields may be missing, so they are told by what they hold, and then by their order.
fn read_header(header: &str, Info { black, white, event, date, result, .. }: &mut Info) {
    let result_in = |text: &str| RESULTS.iter().find(|(words, _)| text.contains(words)).map(|found| found.1);
    *result = result_in(header).map_or("", GameResult::as_sgf).to_owned();
    let fields = header.split('[').skip(1).filter_map(|field| Some(field.split_once(']')?.0.trim()));
    let mut players = [black, white].into_iter();
    for field in fields.filter(|field| !field.eq_ignore_ascii_case("C5")) {
        let is_date = matches!(field.as_bytes(), [b'1' | b'2', _, _, b'0'..=b'9', b'.' | b'-' | b'/', ..])
            || field.get(4..).is_some_and(|rest| rest.starts_with('年') && field.starts_with("20"));
        if is_date && date.is_empty() {
            *date = field.split_whitespace().next().unwrap_or(field).replace(['.', '/'], "-");
            players.by_ref().for_each(drop);
        } else if result_in(field).is_some() {
            players.by_ref().for_each(drop);
        } else {
            *players.next().unwrap_or(event) = field.to_owned();
        }
    }
}

fn find_move(text: &str) -> Option<usize> {
    let mut brackets =
        text.match_indices('(').filter_map(|(at, _)| text[..at].trim_end_matches(' ').len().checked_sub(1));
    brackets.find(|&at| text.get(at..).and_then(parse_move).is_some())
}

fn parse_move(text: &str) -> Option<Move<'_>> {
    let stone = match text.bytes().next()? {
        b'B' | b'b' => Stone::Black,
        b'W' | b'w' => Stone::White,
        _ => return None,
    };
    let inside = text[1..].trim_start_matches(' ').strip_prefix('(')?;
    let length = inside.bytes().take("  H , 10  )".len()).position(|byte| byte == b')')?;
    let (column, row) = inside[..length].trim().split_at_checked(1)?;
    let row = row.trim_start_matches([' ', ',', ';', '\t']);
    let is_point = column.as_bytes()[0].is_ascii_alphabetic() && row.parse::<u32>().is_ok();
    let text = &text[..text.len() - inside.len() + length + 1];
    is_point.then(|| Move { stone, point: Point::parse(&format!("{column}{row}"), SIDE).ok(), text })
}
