//! Knowing a picture, which people bring in the hope that its board can be read.

pub fn is_picture(bytes: &[u8]) -> bool {
    const SIGNATURES: [&[u8]; 6] = [b"\x89PNG", b"\xFF\xD8\xFF", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"];
    const BRANDS: [&[u8]; 4] = [b"ftypheic", b"ftypheix", b"ftypmif1", b"ftypavif"];
    let has_at = |offset: usize, mark: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark));
    let head = bytes[..bytes.len().min(512)].trim_ascii_start();
    SIGNATURES.iter().any(|mark| has_at(0, mark))
        || BRANDS.iter().any(|brand| has_at(4, brand))
        || (has_at(0, b"RIFF") && has_at(8, b"WEBP"))
        || (has_at(0, b"BM") && has_at(6, &[0; 4]))
        || (head.starts_with(b"<") && head.windows(4).any(|tag| tag == b"<svg"))
}
