//! What was taken from a typed text and what was skipped, for a person to confirm.

use std::ops::Range;

use serde::Serialize;

use crate::record::tree::Source;

const MOST_SPANS: usize = 1000;
/// In bytes: the most text that is shown, and how much of it may come before the first thing taken.
const LONGEST: usize = 32_000;
const LEAD: usize = 4000;

/// A text as the reader saw it: decoded, with `\n` for line ends and ASCII for full-width forms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Excerpt {
    /// All of a short text, or the part of a long one where its first game is.
    pub text: String,
    /// In order, and apart. What lies between them, such as a title, is harmless.
    pub spans: Vec<Span>,
    /// Whether there is more text than this.
    pub partial: bool,
}

/// A part of an excerpt, counted in UTF-16 code units as JavaScript's `slice` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Span {
    /// Where it begins.
    pub start: usize,
    /// Just past its end.
    pub end: usize,
    /// Whether it went into a game, or was skipped.
    pub taken: bool,
}

/// The bytes that a reader has taken or skipped so far.
#[derive(Clone, Default)]
pub struct Marks {
    all: Vec<(Range<usize>, bool)>,
    /// Where the first part begins that there was no room for.
    overflow: Option<usize>,
}

impl Marks {
    /// Parts come in the order of the text. Neighbours of one kind are joined.
    pub fn add(&mut self, source: Source, part: &str, taken: bool) {
        if self.overflow.is_some() {
            return;
        }
        let (start, end) = (source.offset(part), source.offset_after(part));
        let is_full = self.all.len() >= MOST_SPANS;
        let has_words =
            |from| source.0.get(from..start).is_some_and(|gap| gap.contains(char::is_alphanumeric));
        match self.all.last_mut() {
            Some((last, true)) if last.len() > LONGEST => self.overflow = Some(start),
            Some((last, was_taken)) if *was_taken == taken && !(taken && has_words(last.end)) => {
                last.end = end.max(last.end);
            }
            _ if is_full => self.overflow = Some(start),
            _ => self.all.push((start..end, taken)),
        }
    }

    pub fn excerpt(&self, text: &str) -> Option<Excerpt> {
        let (first, _) = self.all.iter().find(|(_, taken)| *taken)?;
        let boundary = |offset: usize| (0..=offset).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let start = boundary(first.start.saturating_sub(LEAD));
        let end = boundary(self.overflow.unwrap_or(text.len()).min(start + LONGEST));

        let mut counted = start;
        let mut units = 0;
        let mut in_utf16 = |offset: usize| {
            let offset = offset.clamp(counted, end);
            units += text[counted..offset].encode_utf16().count();
            counted = offset;
            units
        };
        let span = |(bytes, taken): &(Range<usize>, bool)| Span {
            start: in_utf16(bytes.start),
            end: in_utf16(bytes.end),
            taken: *taken,
        };
        let spans = self.all.iter().map(span).filter(|span| span.start < span.end).collect();
        Some(Excerpt { text: text[start..end].to_owned(), spans, partial: end - start < text.len() })
    }
}
