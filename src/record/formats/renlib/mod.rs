//! RenLib's binary files, both for 15×15: `.lib`, a tree, and `.pos`, one line.

#[cfg(feature = "records")]
mod read;
mod write;

#[cfg(feature = "records")]
pub use read::{has_header, read_library, read_unmarked};
pub use write::write;

const SIDE: u8 = 15;
const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
const HEADER_LENGTH: usize = 20;
/// Parts a comment's title from its body.
const TITLE_END: char = '\x08';

const HAS_SIBLING: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const HAS_COMMENT: u8 = 0x08;
const NO_MOVE: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the last byte of the further flags.
const HAS_BOARD_TEXT: u8 = 0x01;
