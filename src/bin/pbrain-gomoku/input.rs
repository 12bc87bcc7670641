//! Standard input, read on a thread of its own so that a search can be stopped.

use std::{
    io::{self, BufRead, BufReader},
    mem,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Sender},
    },
    thread,
    time::{Duration, Instant},
};

/// An `END` after this much silence comes from a manager that wants the brain gone.
/// One that comes sooner closes a script, whose searches are to run their course.
const PAUSE: Duration = Duration::from_millis(100);

pub type Stop = Arc<AtomicBool>;

pub struct Line {
    pub text: String,
    /// Set once a later line has asked for the search to stop.
    pub stop: Stop,
}

/// The lines that are not blank, up to `END` or the end of the input.
pub fn lines() -> impl Iterator<Item = Line> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || read(&sender));
    receiver.into_iter()
}

fn read(sender: &Sender<Line>) -> Option<()> {
    let mut input = BufReader::new(io::stdin());
    let mut stop = Stop::default();
    loop {
        let mut bytes = Vec::new();
        let must_wait = input.buffer().is_empty();
        let started = Instant::now();
        input.read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
        let text = String::from_utf8_lossy(&bytes).trim().to_owned();
        if text.eq_ignore_ascii_case("END") {
            stop.store(must_wait && started.elapsed() > PAUSE, Ordering::Relaxed);
            return None;
        }
        if text.eq_ignore_ascii_case("YXSTOP") {
            mem::take(&mut stop).store(true, Ordering::Relaxed);
        }
        if !text.is_empty() {
            sender.send(Line { text, stop: stop.clone() }).ok()?;
        }
    }
}

/// The lines before `DONE`; `None` if the input ends first.
pub fn until_done(lines: &mut impl Iterator<Item = Line>) -> Option<Vec<String>> {
    let mut block = Vec::new();
    loop {
        match lines.next()?.text {
            line if line.eq_ignore_ascii_case("DONE") => return Some(block),
            line => block.push(line),
        }
    }
}
