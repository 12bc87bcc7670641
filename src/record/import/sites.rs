//! Other sites' links that carry a game.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use percent_encoding::percent_decode_str;

use crate::{
    record::{
        collection::Job,
        formats::playok,
        text::decode::decode,
        tree::{
            ANY_RULE, Draft, Error, Format, RENJU_FIRST, Reading, Size, Source, Warning, only, rules_named,
            with_unix_lines,
        },
        typed::{Kind, Lists, Token, hex_moves, points, tokens},
    },
    rules::{Board, Rule, Stone, excerpt},
};

/// The fewest points in an unknown site's link that are taken for a game, and not for an id.
const SHORTEST_GAME: usize = 3;
/// The first moves that show points in a link to be a game.
const CENTRES: [&str; 4] = ["h8", "j10", "k10", "k11"];

/// The words of a text that are links, or the parts of one that people copy alone.
pub fn links(text: &str) -> impl Iterator<Item = &str> {
    let has_marks =
        ['/', '&', '%', ':', '?'].iter().any(|&mark| text.contains(mark)) || text.contains("www.");
    let is_edge = |c: char| !c.is_ascii_graphic() || matches!(c, '"' | '<' | '>' | '[' | ']' | '(' | ')');
    let words = if has_marks { text } else { "" }.split(is_edge);
    let words = words.map(|word| word.trim_end_matches(['.', ',', ';', '!']));
    words.filter(|word| word.contains(['/', '&', '%', ':', '=']) || word.starts_with("www.")).filter(|word| {
        ["://", "www.", "#/", "/#", "/?", "?g=", ".com/"].iter().any(|mark| word.contains(mark))
            || (word.starts_with(['#', 'g']) && renju_note(word.trim_start_matches('#')).is_some())
            || renjutool(word.trim_start_matches('#')).is_some()
    })
}

/// Each link that is more than an address is a game. Moves or a size beside the links are skipped.
pub fn read(job: &mut Job) -> Result<(), Error> {
    let source = job.source;
    let mut links = links(source.0).peekable();
    let mut end = 0;
    let mut last = None::<Draft>;
    let mut skipped = Vec::new();
    while links.peek().is_some() || (last.is_some() && end < source.0.len()) {
        let link = links.next().unwrap_or(source.end());
        let beside = source.0[end..source.offset(link)].trim();
        end = source.offset_after(link);
        if tokens(beside).any(|token| matches!(token.kind, Kind::Point(..) | Kind::Size(..))) {
            job.marks.add(source, beside, false);
            skipped.push(beside);
        }
        // What is read is a decoded copy, so a fault is located at the link.
        for draft in games(job, link).map_err(|error| source.relocate(error, link))? {
            job.marks.add(source, link, true);
            last.replace(draft).map_or(Ok(()), |earlier| job.add(earlier))?;
        }
        last.iter_mut().for_each(|draft| draft.skip(skipped.drain(..)));
    }
    job.add(last.ok_or(Error::NotARecord)?)
}

fn games(job: &mut Job, link: &str) -> Result<Vec<Draft>, Error> {
    let decoded = percent_decode_str(link).decode_utf8_lossy();
    let fragment = decoded.rsplit('#').next().unwrap_or_default();
    let value = |key: &str| {
        let mut fields = decoded.split(['?', '&', '#', ';']);
        fields.find_map(|field| field.strip_prefix(key)?.strip_prefix('='))
    };
    let playok = value("g").and_then(|game| game.strip_prefix("gm"));

    let draft = if let Some(record) = playok.and_then(|game| game.strip_prefix('.')) {
        return read_base64(job, record);
    } else if let Some(moves) = playok.and_then(|game| game.strip_prefix(['+', ' '])) {
        read_words(job, moves, Format::Playok)?
    } else if let Some(digits) = value("mvs").or(value("mv")).filter(|_| decoded.contains("renjuportal")) {
        Lists { rules: only(Rule::Renju), ..hex_moves(job.source, digits, Reading::HexFrom0)? }.draft(job)?
    } else if let Some((lists, marks)) = renju_note(fragment) {
        let mut draft = Lists { rules: only(Rule::Renju), ..lists }.draft(job)?;
        for (point, name) in tokens(marks).filter_map(|mark| mark.point(15)).zip('A'..='Z') {
            draft.add_label(draft.last(), point, name.into());
        }
        draft
    } else if let Some(lists) = renjutool(link.rsplit('#').next().unwrap_or_default())
        .filter(|_| !link.contains("%2"))
        .or_else(|| renjutool(fragment))
    {
        lists.draft(job)?
    } else if let Some(route) =
        fragment.strip_prefix('/').filter(|_| decoded.contains("gomocalc") && fragment.len() > 1)
    {
        read_words(job, route.split(['?', '&']).next().unwrap_or(route), Format::Moves)?
    } else {
        return Ok(read_unknown(job, &decoded, value)?.into_iter().collect());
    };
    Ok(vec![draft])
}

/// A PlayOK export, in either alphabet.
fn read_base64(job: &mut Job, record: &str) -> Result<Vec<Draft>, Error> {
    let standard = record.trim_end_matches('=').replace(['-', ' '], "+").replace('_', "/");
    let bytes =
        STANDARD_NO_PAD.decode(standard).map_err(|_| job.source.syntax(record, "a whole game in Base64"))?;
    let text = with_unix_lines(decode(&bytes, None));
    let mut drafts = Vec::new();
    playok::each_game(job, Source(&text), &mut |_, draft| {
        drafts.push(draft);
        Ok(())
    })?;
    Ok(drafts)
}

fn read_words(job: &mut Job, moves: &str, dialect: Format) -> Result<Draft, Error> {
    let all = tokens(moves).map(|token| job.budget.note().map(|()| token)).collect::<Result<_, _>>()?;
    Lists { format: Format::Moves, ..Lists::exported(job.source, all, dialect)? }.draft(job)
}

/// Renjutool's `moves&black&white&size&offset`, whose older links have `%` for `&`.
fn renjutool(code: &str) -> Option<Lists<'_>> {
    let mut parts = code.split(['&', '%']).map(|part| part.strip_prefix("amp;").unwrap_or(part));
    let moves = points(parts.next()?)?;
    let black = points(parts.next()?)?;
    let white = points(parts.next()?)?;
    let size = match parts.next() {
        None | Some("") => None,
        Some(side) => Some(Size::parse(side, side)?),
    };
    let is_empty = moves.is_empty() && black.is_empty() && white.is_empty() && size.is_none();
    (!is_empty).then(|| Lists { moves, black, white, size, rules: RENJU_FIRST, ..Lists::default() })
}

/// Renju-note's `g:moves,c:cursor`, and the points that it marks.
fn renju_note(fragment: &str) -> Option<(Lists<'_>, &str)> {
    let mut lists = Lists { size: Some(Size::stated(15)), ..Lists::default() };
    let mut marks = "";
    for field in fragment.split(',') {
        match field.split_once(':')? {
            ("g", moves) => lists.moves = points(moves)?,
            ("b", black) => lists.black = points(black)?,
            ("w", white) => lists.white = points(white)?,
            ("o", order) if order.contains('i') => lists.turn = Some(Stone::White),
            ("p", points) => marks = points,
            ("gid" | "c" | "o" | "l", _) => {}
            _ => return None,
        }
    }
    (lists.moves.len() + lists.black.len() + lists.white.len() > 0).then_some((lists, marks))
}

/// Looks for a part of the path, query or fragment that is all points, in one case as no random id is,
/// and not all hex digits as many an id is.
fn read_unknown<'a>(
    job: &mut Job,
    link: &'a str,
    value: impl Fn(&str) -> Option<&'a str>,
) -> Result<Option<Draft>, Error> {
    let is_one_case = |part: &&str| !part.contains(char::is_uppercase) || !part.contains(char::is_lowercase);
    let (black, white) = (value("black").and_then(points), value("white").and_then(points));
    let parts = link
        .split(['/', '?', '&', '#', ';'])
        .filter(|part| !part.starts_with("black=") && !part.starts_with("white="));
    let values = parts.filter_map(|part| part.rsplit(['=', ':']).next()).filter(is_one_case);
    let named = ["moves", "move", "position", "pos"].into_iter().find_map(&value);
    let route = link.split_once("#/").map(|(_, route)| route);
    let mut lists = values.filter_map(|part| {
        let is_marked = Some(part) == route || Some(part) == named;
        if !is_marked && part.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return None;
        }
        let least = if Some(part) == route { 1 } else { SHORTEST_GAME };
        let fits = |token: &Token| token.point(Board::MAX_SIZE).is_some();
        Some((points(part).filter(|list| list.len() >= least && list.iter().all(fits))?, part))
    });

    let (moves, part) = lists.next().unzip();
    let opens_on_centre =
        |list: &Vec<Token>| CENTRES.iter().any(|centre| list[0].text.eq_ignore_ascii_case(centre));
    let may_be_id = part.filter(|_| part != named && !moves.as_ref().is_some_and(opens_on_centre));
    if moves.is_none() && black.as_ref().is_none_or(Vec::is_empty) {
        return Ok(None);
    }
    let size = value("size").and_then(|side| Size::parse(side, side));
    let rules = value("rule").filter(|rule| rule.len() > 1).and_then(rules_named).unwrap_or(ANY_RULE);
    let [moves, black, white] = [moves, black, white].map(Option::unwrap_or_default);
    let mut draft = Lists { moves, black, white, size, rules, ..Lists::default() }.draft(job)?;
    if let Some(part) = may_be_id {
        let message =
            format!("\"{}\" in the link was read as moves, but may only name a page", excerpt(part));
        draft.warn(Warning { found: Some(excerpt(part)), ..Warning::new("ambiguous", &message) });
    }
    draft.skip(lists.map(|(_, other)| other));
    Ok(Some(draft))
}
