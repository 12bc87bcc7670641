//! The little of XML that records need, over a streaming parser.

use std::borrow::Cow;

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use crate::record::tree::{Error, Source};

/// Empty where the element has none.
pub fn attributes<'a, const N: usize>(element: &'a BytesStart, names: [&str; N]) -> [Cow<'a, str>; N] {
    let mut values = names.map(|_| Cow::Borrowed(""));
    for attribute in element.attributes().with_checks(false).flatten() {
        if let (Some(index), Cow::Borrowed(value)) =
            (names.iter().position(|&name| name == attribute.key.0), attribute.value)
        {
            values[index] = plain(value.trim());
        }
    }
    values
}

/// Text with its entities replaced, or as it stands if one of them is not XML's.
fn plain(text: &str) -> Cow<'_, str> {
    unescape(text).unwrap_or(text.into())
}

pub struct Xml<'a> {
    source: Source<'a>,
    reader: Reader<&'a [u8]>,
    depth: usize,
}

impl<'a> Xml<'a> {
    /// No file nests its elements nearly so deep, and each level takes memory.
    const DEEPEST: usize = 100;

    pub fn new(source: Source<'a>) -> Self {
        let mut reader = Reader::from_str(source.0);
        let config = reader.config_mut();
        config.allow_dangling_amp = true;
        config.expand_empty_elements = true;
        Self { source, reader, depth: 0 }
    }

    pub fn offset(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    fn event(&mut self) -> Result<Event<'a>, Error> {
        let rest = self.source.0.get(self.offset()..).unwrap_or_default();
        let event = self.reader.read_event();
        match event {
            Ok(Event::Start(_)) => self.depth += 1,
            Ok(Event::End(_)) => self.depth -= 1,
            _ => {}
        }
        match event {
            Ok(Event::Eof) if self.depth > 0 => Err(self.source.truncated(rest, "the database")),
            Ok(event) if self.depth <= Self::DEEPEST => Ok(event),
            Err(_) if !rest.contains('>') => Err(self.source.truncated(rest, "a tag")),
            _ => Err(self.source.syntax(rest, "well-formed XML")),
        }
    }

    /// The start of the next element, at any depth.
    pub fn next(&mut self) -> Result<Option<BytesStart<'a>>, Error> {
        loop {
            match self.event()? {
                Event::Start(element) => return Ok(Some(element)),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    /// Reads to the end of the element just begun, and gives the text of its children with these names.
    pub fn children<const N: usize>(&mut self, names: [&str; N]) -> Result<[String; N], Error> {
        let depth = self.depth;
        let mut texts = names.map(|_| String::new());
        let mut inside = None;
        while self.depth >= depth {
            match (self.event()?, inside) {
                (Event::Start(child), _) if self.depth == depth + 1 => {
                    inside = names.iter().position(|&name| name == child.name().0);
                }
                (Event::End(_), Some(index)) if self.depth == depth => {
                    texts[index].push('\n');
                    inside = None;
                }
                (Event::Text(text), Some(index)) => texts[index].push_str(&text),
                (Event::CData(text), Some(index)) => texts[index].push_str(&text),
                (Event::GeneralRef(name), Some(index)) => {
                    texts[index].push_str(&plain(&format!("&{};", &*name)));
                }
                _ => {}
            }
        }
        Ok(texts)
    }
}
