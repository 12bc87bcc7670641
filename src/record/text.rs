//! From bytes to text, and tidying it for the readers.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8};

/// How much the detector sees, from the first byte that is not ASCII. It is slow, and sure long before.
const SAMPLE: usize = 16 * 1024;

pub(super) fn decode_file(bytes: &[u8]) -> Cow<'_, str> {
    // DOS ends a file with Ctrl-Z, and some programs pad it with zeros.
    const PADDING: [char; 2] = ['\0', '\x1A'];
    match decode(bytes, declared(bytes)) {
        Cow::Borrowed(text) => text.trim_end_matches(PADDING).into(),
        Cow::Owned(mut text) => {
            text.truncate(text.trim_end_matches(PADDING).len());
            text.into()
        }
    }
}

/// Decodes by the byte-order mark, or as UTF-8, or in the legacy encoding that is `declared`, or as Firefox would.
pub(super) fn decode<'a>(bytes: &'a [u8], declared: Option<&'static Encoding>) -> Cow<'a, str> {
    // An editor that saves a file as UTF-8 leaves its declaration. But 直 and 斜 in GBK are UTF-8 by chance.
    let is_utf8 =
        str::from_utf8(bytes).is_ok() && (declared != Some(GBK) || bytes.iter().any(|&byte| byte >= 0xE0));
    if is_utf8 { UTF_8 } else { declared.unwrap_or_else(|| detect(bytes)) }.decode(bytes).0
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// The legacy encoding that SGF's `CA` or XML's declaration names. Programs write UTF-8 whatever the bytes are.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(SAMPLE)];
    let after = |mark: &[u8]| Some(head.windows(mark.len()).position(|window| window == mark)? + mark.len());
    let start = after(b"CA[").or_else(|| Some(after(b" encoding=")? + 1))?;
    let label = head.get(start..)?.split(|byte| b"]\"'".contains(byte)).next()?;
    Encoding::for_label(label).filter(|encoding| encoding.output_encoding() != UTF_8)
}

pub(super) fn unify_line_ends(text: String) -> String {
    with_unix_lines(text.into()).into_owned()
}

pub(super) fn with_unix_lines(text: Cow<str>) -> Cow<str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// Replaces the full-width forms that Chinese keyboards type, and invisible spaces, with ASCII.
pub(super) fn narrow(text: Cow<str>) -> Cow<str> {
    if text.is_ascii() {
        return text;
    }
    let narrow = |c| match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '、' => ',',
        '。' => '.',
        '\u{2212}' => '-',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => ' ',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

/// The lines that are neither blank nor remarks.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().filter(|line| !is_remark(line) && fields(line).next().is_some())
}

pub(super) fn is_remark(line: &str) -> bool {
    let line = line.trim_start();
    // A spreadsheet's error stands where a move should.
    let is_error = ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"]
        .iter()
        .any(|error| line.starts_with(error));
    (line.starts_with('#') && !is_error) || line.starts_with("//")
}

/// The words of a line, whatever a spreadsheet or a program has put between them.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;|\"'()[]".contains(c)).filter(|field| !field.is_empty())
}

/// A whole number, which a spreadsheet may have written as `8.0`.
pub(super) fn number(field: &str) -> Option<i64> {
    let (whole, decimals) = field.split_once('.').unwrap_or((field, "0"));
    whole.parse().ok().filter(|_| !decimals.is_empty() && decimals.bytes().all(|byte| byte == b'0'))
}

/// The whole numbers on a line that has nothing else.
pub(super) fn numbers(line: &str) -> Option<Vec<i64>> {
    fields(line).map(number).collect()
}

/// The rest of a text that starts with this word, in any case.
pub(super) fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// Whether a word is one of these, in any case. Spaces part them.
pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
