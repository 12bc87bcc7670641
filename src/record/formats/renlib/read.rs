//! Reading `.lib` and `.pos`.

use super::{
    HAS_BOARD_TEXT, HAS_COMMENT, HAS_SIBLING, HEADER_LENGTH, MORE_FLAGS, NO_CHILD, NO_MOVE, SIDE, SIGNATURE,
    TITLE_END,
};
use crate::{
    record::{
        collection::Job,
        text::decode::decode,
        tree::{Draft, Error, Format, Location, RENJU_FIRST, Size, unify_line_ends},
    },
    rules::{Action, Point},
};

/// The oldest libraries have no header, and begin with this: the centre.
const CENTER: u8 = 0x78;
const POS_PASS: u8 = 0xF0;
const HAS_OLD_COMMENT: u8 = 0x20;

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// Reads a file with no signature, if its name or its shape says that it is RenLib's.
pub fn read_unmarked(bytes: &[u8], job: &mut Job) -> Result<(), Error> {
    let (&first, rest) = bytes.split_first().ok_or(Error::NotARecord)?;
    let hints = job.hints;
    // Text of the right length would repeat a letter; a game does not repeat a point.
    let is_new_point = |(index, point): (usize, &u8)| {
        *point == POS_PASS || (*point < SIDE * SIDE && !rest[..index].contains(point))
    };
    if hints.has_extension("pos")
        || (first > 0 && usize::from(first) == rest.len() && rest.iter().enumerate().all(is_new_point))
    {
        job.add(read_position(first, rest)?)
    } else if first == CENTER && hints.has_extension("lib") {
        read_library(bytes, job)
    } else if first == CENTER && rest.contains(&0) {
        read_library(bytes, job).or(Err(Error::NotARecord))
    } else {
        Err(Error::NotARecord)
    }
}

fn read_position(count: u8, points: &[u8]) -> Result<Draft, Error> {
    if points.len() < count.into() {
        return Err(Error::Truncated { at: Location::Byte(points.len() + 1), inside: "the moves" });
    }
    if count == 0 || points.len() > count.into() {
        return Err(Error::NotARecord);
    }
    let mut draft = Draft::new(Format::Pos, Size::stated(SIDE), RENJU_FIRST);
    for (index, &byte) in points.iter().enumerate() {
        draft.extend([if byte == POS_PASS {
            Action::Pass
        } else {
            Action::Place { point: on_board(byte % SIDE, byte / SIDE, index + 1, byte)? }
        }]);
    }
    Ok(draft)
}

fn on_board(x: u8, y: u8, offset: usize, byte: u8) -> Result<Point, Error> {
    if x.max(y) >= SIDE {
        return Err(Error::OutOfRange { at: Location::Byte(offset), found: format!("{byte:#04X}") });
    }
    Ok(Point::new(x, y))
}

pub fn read_library(bytes: &[u8], job: &mut Job) -> Result<(), Error> {
    let mut input = Input { bytes, offset: 0 };
    if has_header(bytes) {
        input.take(HEADER_LENGTH, "the header")?;
    }
    let first = input.offset;
    let mut draft = Draft::new(Format::Lib, Size::stated(SIDE), RENJU_FIRST);
    // Each text's node, and its point if it is a label. They are decoded together, to be decoded alike.
    let mut places = Vec::new();
    let mut texts = Vec::new();
    let mut parent = 0;
    let mut forks = Vec::new();
    // Some files have gained a line end.
    while !matches!(bytes[input.offset..], [] | [b'\n' | b'\x1A'] | [b'\r', b'\n']) {
        job.budget.node()?;
        let offset = input.offset;
        let head = input.take(2, "a move")?;
        let byte = head[0];
        let flags = head[1];
        let point = byte.checked_sub(1).map(|index| on_board(index % 16, index / 16, offset, byte));
        let action = match point.clone() {
            _ if flags & NO_MOVE != 0 => None,
            None => (offset > first).then_some(Action::Pass),
            Some(point) => Some(Action::Place { point: point? }),
        };
        let node = if action.is_some() { draft.add(parent, action) } else { parent };

        let has_board_text = flags & MORE_FLAGS != 0 && input.take(2, "a move")?[1] & HAS_BOARD_TEXT != 0;
        if flags & HAS_OLD_COMMENT != 0 {
            draft.add_comment(node, input.old_text()?.trim());
        } else if flags & HAS_COMMENT != 0 {
            texts.push(input.text()?);
            places.push((node, None));
        }
        if has_board_text {
            let text = input.text()?;
            // It marks a move among its siblings, or an empty point, so it shows on the position before.
            if let Some(Ok(point)) = point {
                texts.push(text);
                places.push((parent, Some(point)));
            }
        }
        if flags & HAS_SIBLING != 0 {
            forks.push(parent);
        }
        parent = if flags & NO_CHILD == 0 { node } else { forks.pop().unwrap_or(0) };
    }

    let texts = unify_line_ends(decode(&texts.join(&0), None).into_owned());
    for ((node, point), text) in places.into_iter().zip(texts.split('\0')) {
        match point {
            Some(point) => draft.add_label(node, point, text.to_owned()),
            None => draft.add_comment(node, text.replace(TITLE_END, "\n").trim()),
        }
    }
    job.add(draft)
}

struct Input<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> Input<'a> {
    fn take(&mut self, length: usize, inside: &'static str) -> Result<&'a [u8], Error> {
        let taken = self.bytes[self.offset..].get(..length);
        let taken = taken.ok_or(Error::Truncated { at: Location::Byte(self.offset), inside })?;
        self.offset += length;
        Ok(taken)
    }

    /// An old comment is in the 7-bit Swedish code, and its last byte has the top bit set.
    fn old_text(&mut self) -> Result<String, Error> {
        let length = self.bytes[self.offset..].iter().take_while(|byte| byte.is_ascii()).count() + 1;
        let letter = |byte: &u8| match char::from(byte & 0x7F) {
            '[' => 'Ä',
            '\\' => 'Ö',
            ']' => 'Å',
            '{' => 'ä',
            '|' => 'ö',
            '}' => 'å',
            TITLE_END => '\n',
            other => other,
        };
        let text = self.take(length.next_multiple_of(2), "a comment")?[..length].iter().map(letter);
        Ok(unify_line_ends(text.filter(|&c| c != '\0').collect()))
    }

    /// Text ends in a zero, and is padded to an even length.
    fn text(&mut self) -> Result<&'a [u8], Error> {
        let length = self.bytes[self.offset..].iter().take_while(|&&byte| byte != 0).count();
        Ok(&self.take((length + 1).next_multiple_of(2), "a comment")?[..length])
    }
}
