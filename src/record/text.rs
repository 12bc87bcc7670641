//! From bytes to text. Files rarely declare their encoding, and often declare the wrong one.

use std::char::REPLACEMENT_CHARACTER;

/// Decodes bytes in the encoding with this [WHATWG label](https://encoding.spec.whatwg.org/#names-and-labels),
/// putting U+FFFD for what is malformed. `None` if the label is unknown.
pub type Decoder = fn(label: &str, bytes: &[u8]) -> Option<String>;

/// Decodes a text file, and ends its lines with `\n`.
pub(super) fn decode_file(bytes: &[u8], decoder: Option<Decoder>) -> String {
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |from| start.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    // With no mark, UTF-16 shows by the zero half of each ASCII character, unless the zeros are in SGF's values.
    let has_zero_half =
        |half: usize| !bytes.starts_with(b"(;") && zeros(half) > 2 * zeros(1 - half) + start.len() / 16;
    let mut text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if has_zero_half(1) => utf16(bytes, u16::from_le_bytes),
        _ if has_zero_half(0) => utf16(bytes, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
            decode(bytes, declared_charset(bytes), decoder)
        }
    };
    // DOS ends a file with Ctrl-Z, and some programs pad it with zeros.
    text.truncate(text.trim_end_matches(['\0', '\x1A']).len());
    unify_line_ends(text)
}

/// Decodes bytes in UTF-8 or a legacy encoding, going by the bytes more than by what is `declared`.
pub(super) fn decode(bytes: &[u8], declared: Option<&str>, decoder: Option<Decoder>) -> String {
    let declared = declared.unwrap_or_default().trim().to_ascii_lowercase();
    if bytes.is_ascii() || is_utf8(bytes, declared.starts_with("gb")) {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let with = |label: &str| decoder?(label, bytes);
    // Programs write these whatever the bytes are.
    let is_default = ["utf", "8859-1", "latin1"].iter().any(|label| declared.contains(label));
    with(&declared)
        .filter(|text| !is_default && !text.contains(REPLACEMENT_CHARACTER))
        .or_else(|| with(if comes_in_pairs(bytes) { "gb18030" } else { "windows-1252" }))
        .unwrap_or_else(|| bytes.iter().copied().map(char::from).collect())
}

pub(super) fn unify_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// Replaces the full-width forms that Chinese keyboards type, and invisible spaces, with ASCII.
pub(super) fn narrow(text: String) -> String {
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

fn is_utf8(bytes: &[u8], declared_gbk: bool) -> bool {
    let (mut latin, mut other, mut wide, mut faults) = (0, 0, 0, 0);
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\0'..='\x7F' => {}
                '\u{80}'..='\u{17F}' => latin += 1,
                '\u{180}'..='\u{7FF}' => other += 1,
                _ => wide += 1,
            }
        }
        faults += usize::from(!chunk.invalid().is_empty());
    }
    // A few GBK characters can be valid UTF-8 by chance, and long UTF-8 can have a damaged byte.
    let gbk_by_chance = declared_gbk && other > 0 && latin + wide == 0;
    if faults == 0 { !gbk_by_chance } else { wide > 4 * faults }
}

/// Whether bytes above ASCII mostly stand together, as in GBK, rather than alone, as accents do.
fn comes_in_pairs(bytes: &[u8]) -> bool {
    let runs = || bytes.split(u8::is_ascii).map(<[u8]>::len);
    runs().filter(|&run| run > 1).sum::<usize>() > 2 * runs().filter(|&run| run == 1).count()
}

/// The value of SGF's `CA` property.
fn declared_charset(bytes: &[u8]) -> Option<&str> {
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    str::from_utf8(bytes[start..].split(|&byte| byte == b']').next()?).ok()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|c| c.unwrap_or(REPLACEMENT_CHARACTER)).collect()
}
