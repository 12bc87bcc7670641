//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8};

/// How much the detector sees, from the first byte that is not ASCII. It is slow, and sure long before.
const SAMPLE: usize = 16 * 1024;

pub fn decode_file(bytes: &[u8]) -> Cow<'_, str> {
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
pub fn decode<'a>(bytes: &'a [u8], declared: Option<&'static Encoding>) -> Cow<'a, str> {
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
