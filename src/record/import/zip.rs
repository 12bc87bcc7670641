//! Several files as one: a zip, which can be stored, read again and downloaded like any other file of games.

use std::io::Write;

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchive, ZipArchiveWriter, crc32};

use crate::record::{
    collection::Collection,
    tree::{Answers, Error, Hints, MAX_BYTES},
};

/// Why a zip gives no games.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ZipError {
    /// It is cut off, encrypted, or packed in an unusual way.
    #[error("the zip cannot be unpacked")]
    Damaged,
    /// It holds too much.
    #[error(transparent)]
    Record(#[from] Error),
}

impl From<rawzip::Error> for ZipError {
    fn from(_: rawzip::Error) -> Self {
        Self::Damaged
    }
}

/// Whether a file starts as a zip does.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Packs files, by name. The same files give the same bytes on any day, and two of one name both stay.
///
/// # Errors
///
/// If a name is too long for a zip.
pub fn zip(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, ZipError> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (at, (name, bytes)) in files.iter().enumerate() {
        let is_taken = files[..at].iter().any(|(earlier, _)| earlier == name);
        let path = if is_taken { format!("{at}/{name}") } else { name.clone() };
        let (mut entry, _) =
            archive.new_file(path.as_str()).compression_method(CompressionMethod::DEFLATE).start()?;
        entry.write_all(&compress_to_vec(bytes, 1)).map_err(|_| ZipError::Damaged)?;
        entry.finish(DataDescriptorOutput::new(crc32(bytes), bytes.len() as u64))?;
    }
    Ok(archive.finish()?)
}

impl Collection {
    /// Reads every file of a zip. One that cannot be read, or leaves [doubts](Self::doubts), is
    /// [left out](Self::left_out): reading it by itself says why.
    ///
    /// ```
    /// # use gomoku::record::{Answers, Collection, Hints, zip};
    /// let files = [("two.sgf", "(;B[hh])(;B[aa])"), ("notes.txt", "h8 i9 I think"), ("one.txt", "h8 i9")];
    /// let bytes = zip(&files.map(|(name, text)| (name.into(), text.into())))?;
    /// let games = Collection::read_zip(&bytes, &Hints::default(), Answers::default(), |_| {})?;
    /// assert_eq!([1, 2].map(|index| games.file_name(index)), [Some("two.sgf"), Some("one.txt")]);
    /// assert_eq!(games.left_out(), ["notes.txt"]);
    /// # Ok::<(), gomoku::record::ZipError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is damaged, or holds more bytes or games than one file may.
    pub fn read_zip(
        bytes: &[u8],
        hints: &Hints,
        answers: Answers,
        mut progress: impl FnMut(f64),
    ) -> Result<Self, ZipError> {
        let archive = ZipArchive::from_slice(bytes)?;
        let mut entries = archive.entries();
        let mut games = Self::default();
        let mut room = MAX_BYTES as u64;
        let mut done = 0_u32;
        while let Some(entry) = entries.next_entry()? {
            let name = String::from_utf8_lossy(entry.file_path().as_ref()).into_owned();
            // Folders, and what a Mac adds.
            if entry.is_dir() || name.split('/').any(|part| part == "__MACOSX" || part.starts_with('.')) {
                continue;
            }
            let size = entry.uncompressed_size_hint();
            let packed = archive.get_entry(entry.wayfinder())?.data();
            // Entries may overlap, so what is read counts as well as what it unpacks to.
            room = room.checked_sub(size.max(packed.len() as u64)).ok_or(Error::TooLarge)?;
            let content = match entry.compression_method() {
                CompressionMethod::STORE => Some(packed.to_vec()),
                CompressionMethod::DEFLATE => decompress_to_vec_with_limit(packed, size as usize).ok(),
                _ => None,
            };
            let content =
                content.filter(|content| crc32(content) == entry.crc32()).ok_or(ZipError::Damaged)?;
            let more =
                Self::read_with(&content, &Hints { file_name: Some(&name), ..*hints }, answers, |_| {}).ok();
            games.append(&name, more.filter(|more| more.doubts(answers.reading.is_some()).is_none()))?;
            done += 1;
            if done.is_multiple_of(100) {
                progress((f64::from(done) / archive.entries_hint() as f64).min(1.0));
            }
        }
        Ok(games)
    }
}
