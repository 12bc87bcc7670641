//! RenLib's binary files, both for 15×15: `.lib`, a tree, and `.pos`, one line.

use super::{
    Error, Format, Hints, Label, Location,
    draft::{Budget, Draft, RENJU_FIRST, Size},
    text,
};
use crate::rules::{Action, Point};

const SIDE: u8 = 15;
const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
const HEADER_LENGTH: usize = 20;
/// The oldest libraries have no header, and begin with this: the centre.
const CENTER: u8 = 0x78;
const POS_PASS: u8 = 0xF0;

const HAS_SIBLING: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
/// Either the old or the new kind.
const HAS_COMMENT: u8 = 0x20 | 0x08;
const NO_MOVE: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the last byte of the further flags.
const HAS_BOARD_TEXT: u8 = 0x01;

pub(super) fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// Reads a file with no signature, if its name or its shape says that it is RenLib's.
pub(super) fn read_unmarked(bytes: &[u8], hints: &Hints) -> Option<Result<Draft, Error>> {
    let (&first, rest) = bytes.split_first()?;
    // Text of the right length would repeat a letter; a game does not repeat a point.
    let is_new_point = |(index, point): (usize, &u8)| {
        *point == POS_PASS || (*point < SIDE * SIDE && !rest[..index].contains(point))
    };
    if hints.has_extension("pos")
        || (first > 0 && usize::from(first) == rest.len() && rest.iter().enumerate().all(is_new_point))
    {
        Some(read_position(first, rest))
    } else if first == CENTER && (hints.has_extension("lib") || rest.contains(&0)) {
        Some(read_library(bytes, hints)).filter(|read| read.is_ok() || hints.has_extension("lib"))
    } else {
        None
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
            place(byte % SIDE, byte / SIDE, index + 1, byte)?
        }]);
    }
    Ok(draft)
}

fn place(x: u8, y: u8, offset: usize, byte: u8) -> Result<Action, Error> {
    if x.max(y) >= SIDE {
        return Err(Error::OutOfRange { at: Location::Byte(offset), found: format!("{byte:#04X}") });
    }
    Ok(Action::Place { point: Point::new(x, y) })
}

pub(super) fn read_library(bytes: &[u8], hints: &Hints) -> Result<Draft, Error> {
    let mut input = Input { bytes, offset: 0 };
    if has_header(bytes) {
        input.take(HEADER_LENGTH, "the header")?;
    }
    let first = input.offset;
    let (mut draft, mut budget) =
        (Draft::new(Format::Lib, Size::stated(SIDE), RENJU_FIRST), Budget::default());
    // Each text's node, and its point if it is a label. They are decoded together, to be decoded alike.
    let (mut places, mut texts) = (Vec::new(), Vec::new());
    let (mut parent, mut forks) = (0, Vec::new());
    // Some files have gained a line end.
    while !matches!(bytes[input.offset..], [] | [b'\n' | b'\x1A'] | [b'\r', b'\n']) {
        budget.node()?;
        let offset = input.offset;
        let head = input.take(2, "a move")?;
        let (point, flags) = (head[0], head[1]);
        let action = match point {
            _ if flags & NO_MOVE != 0 => None,
            0 => (offset > first).then_some(Action::Pass),
            _ => Some(place((point - 1) % 16, (point - 1) / 16, offset, point)?),
        };
        let node = if action.is_some() { draft.push(parent, action) } else { parent };

        let has_board_text = flags & MORE_FLAGS != 0 && input.take(2, "a move")?[1] & HAS_BOARD_TEXT != 0;
        if flags & HAS_COMMENT != 0 {
            texts.push(input.text()?);
            places.push((node, None));
        }
        if has_board_text {
            let text = input.text()?;
            // It marks the move among its siblings, so it shows on the position before.
            if let Some(Action::Place { point }) = action {
                texts.push(text);
                places.push((parent, Some(point)));
            }
        }
        if flags & HAS_SIBLING != 0 {
            forks.push(parent);
        }
        parent = if flags & NO_CHILD == 0 { node } else { forks.pop().unwrap_or(0) };
    }

    let texts = text::unify_line_ends(text::decode(&texts.join(&0), None, hints.decoder));
    for ((node, point), text) in places.into_iter().zip(texts.split('\0')) {
        let node = &mut draft.record.nodes[node];
        match point {
            Some(point) => node.labels.push(Label { point, text: text.to_owned() }),
            // This byte parts a comment's title from its body.
            None => node.append_comment(text.replace('\x08', "\n").trim()),
        }
    }
    Ok(draft)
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

    /// Text ends in a zero, and is padded to an even length.
    fn text(&mut self) -> Result<&'a [u8], Error> {
        let length = self.bytes[self.offset..].iter().take_while(|&&byte| byte != 0).count();
        Ok(&self.take((length + 1).next_multiple_of(2), "a comment")?[..length])
    }
}
