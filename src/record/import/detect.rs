//! Telling a file's format from its content.
//!
//! Each reader looks for its own marks, and answers [`Error::NotARecord`] where it finds none.

use super::{request::Request, sites};
use crate::record::{
    collection::Collection,
    formats::{bdt, c5, db, json, link, playok, protocol, psq, renjunet, renlib, sgf, study_link, yixin},
    text::{decode::decode_file, narrow},
    tree::{Error, Source, with_unix_lines},
    typed::Typed,
};

/// The longest text for the readers that hold all of its words at once.
const MAX_TYPED_BYTES: usize = 16 << 20;
const MAX_TYPED_LINES: usize = 1_000_000;

pub fn read_content(request: &mut Request, bytes: &[u8]) -> Result<Collection, Error> {
    if renlib::has_header(bytes) {
        return request.run("", &|job| renlib::read_library(bytes, job));
    }
    if db::has_signature(bytes) {
        return request.run("", &|job| db::read(bytes, job));
    }
    // The other binary formats have no signature, so text has the first claim.
    read_text(request, bytes).or_else(|error| {
        let read = request.run("", &|job| renlib::read_unmarked(bytes, job));
        read.map_err(|other| if other == Error::NotARecord { error } else { other })
    })
}

/// The formats with the plainest marks come first. The text is tidied no more than each needs.
fn read_text(request: &mut Request, bytes: &[u8]) -> Result<Collection, Error> {
    let text = decode_file(bytes);
    if let Some(read) = request.first_of(&text, &[&renjunet::read]) {
        return read;
    }
    let text = with_unix_lines(text);
    if let Some(read) = request.first_of(&text, &[&sgf::read]) {
        return read;
    }
    if text.bytes().any(|byte| byte.is_ascii_control() && !char::from(byte).is_whitespace()) {
        return Err(Error::NotARecord);
    }
    let is_short = text.len() <= MAX_TYPED_BYTES
        && text.bytes().filter(|&byte| byte == b'\n').count() <= MAX_TYPED_LINES;
    // Before narrowing, which would turn a full-width quotation mark in a string into its end.
    if is_short && let Some(read) = request.first_of(&text, &[&json::read]) {
        return read;
    }
    let text = narrow(text);
    match study_link::unpack(Source(&text)) {
        Err(Error::NotARecord) => {}
        unpacked => return request.run(&unpacked?, &sgf::read),
    }
    if let Some(read) = request.first_of(&text, &[&link::read, &playok::read]) {
        return read;
    }
    if !is_short {
        return Err(Error::TooLarge);
    }
    let marked = request
        .first_of(&text, &[&psq::read, &c5::read, &protocol::read, &yixin::read, &bdt::read, &sites::read]);
    marked.unwrap_or_else(|| read_typed(request, &text))
}

fn read_typed(request: &mut Request, text: &str) -> Result<Collection, Error> {
    let typed = Typed::parse(Source(text))?;
    match request.run(text, &|job| typed.read(job)) {
        Err(Error::NotARecord) if sites::links(text).next().is_some() => Err(Error::BareLink),
        read => read,
    }
}
