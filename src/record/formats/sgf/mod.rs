//! Smart Game Format, the one format that holds everything a record does.

mod read;
mod syntax;
mod write;

pub use read::{read, read_first};
pub use write::{write, write_parts};

use crate::record::tree::Info;

// Private properties, for what SGF has no way to say.
/// The version of these properties.
const VERSION: &str = "GKV";
/// The opening protocol.
const OPENING: &str = "GKO";
/// The rule, where `RU` was kept from another program and does not name it.
const RULE: &str = "GKR";
/// An action that is no move, in the words of a move list.
const ACTION: &str = "GKA";
/// The offered fifth moves, as RenLib and ORC name them.
const FIFTHS: &str = "5A";
/// Holds [`FIFTHS`] for RenLib, inside a value, since Sabaki refuses a file that has a digit in a name.
const HIDDEN_FIFTHS: &str = "GKF";

const CURRENT_VERSION: &str = "1";

/// The properties for the fields of [`Info`], in the order of [`info_fields`].
const INFO: [&str; 6] = ["GN", "PB", "PW", "EV", "DT", "RE"];

fn info_fields(info: &mut Info) -> [&mut String; 6] {
    [&mut info.title, &mut info.black, &mut info.white, &mut info.event, &mut info.date, &mut info.result]
}

/// Whether a property has a meaning here, and so is written from the record rather than kept.
fn is_known(name: &str) -> bool {
    const STANDARD: [&str; 12] = ["B", "W", "C", "LB", "AB", "AW", "AE", "PL", "SZ", "GM", "FF", "CA"];
    STANDARD.contains(&name)
        || INFO.contains(&name)
        || [VERSION, OPENING, RULE, ACTION, FIFTHS, HIDDEN_FIFTHS].contains(&name)
}

/// Whether a property can be written as it stands without changing what the file means.
pub fn can_keep(name: &str, values: &[String]) -> bool {
    let is_name = (1..=syntax::LONGEST_NAME).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_uppercase());
    let is_value = |value: &String| syntax::value_length(&format!("{value}]")) == Some(value.len());
    is_name && !is_known(name) && !values.is_empty() && values.iter().all(is_value)
}
