//! A `.bdt` file: a game on each line, with its moves in hex.

use crate::{
    play::GameResult,
    record::{
        collection::Job,
        text::lines,
        tree::{Error, Reading},
        typed::{hex_moves, is_hex},
    },
};

pub fn read(job: &mut Job) -> Result<(), Error> {
    let text = job.source.0;
    let mut games = lines(text).filter(|line| line.contains("=["));
    if !text.contains("=[") || !games.clone().filter_map(fields).any(|(_, fields)| is_hex(fields[3])) {
        return Err(Error::NotARecord);
    }
    games.try_for_each(|line| read_game(job, line))
}

/// The event and the fields of `event=[black,white,result,moves,other fifth,swap,comment]`.
fn fields(line: &str) -> Option<(&str, [&str; 7])> {
    let (event, rest) = line.split_once("=[")?;
    let mut fields = rest.rsplit_once(']')?.0.splitn(7, ',').map(str::trim);
    Some((event.trim(), [(); 7].map(|()| fields.next().unwrap_or_default())))
}

fn read_game(job: &mut Job, line: &str) -> Result<(), Error> {
    let (event, [black, white, result, moves, fifth, _, comment]) =
        fields(line).ok_or_else(|| job.source.truncated(line, "a game, which needs a \"]\""))?;
    let mut draft = hex_moves(job.source, moves, Reading::HexFrom1)?.draft(job)?;
    let result = [("+", GameResult::Black), ("-", GameResult::White), ("=", GameResult::Draw)]
        .into_iter()
        .find(|known| known.0 == result);
    let info = draft.info_mut();
    [info.event, info.black, info.white, info.result] =
        [event, black, white, result.map_or("", |known| known.1.as_sgf())].map(str::to_owned);
    // Kept as text, since writers differ on whether its columns skip the letter I.
    if fifth.contains(char::is_alphanumeric) {
        draft.add_comment(0, &format!("5A: {fifth}"));
    }
    draft.add_comment(0, comment);
    job.add(draft)
}
