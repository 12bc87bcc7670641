//! Text in a record ends its lines in one way, whatever wrote it.

use std::borrow::Cow;

pub fn unify_line_ends(text: String) -> String {
    with_unix_lines(text.into()).into_owned()
}

pub fn with_unix_lines(text: Cow<str>) -> Cow<str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}
