//! The engine as a Gomocup brain, on standard input and output. See docs/pbrain.md.

mod brain;
mod settings;

use std::io::{self, BufRead, Write};

use brain::Brain;

const ABOUT: &str = concat!(
    "name=\"Gomoku\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\", author=\"The Gomoku authors\", country=\"\""
);

fn main() {
    let mut lines = io::stdin()
        .lock()
        .split(b'\n')
        .map_while(Result::ok)
        .map(|bytes| String::from_utf8_lossy(&bytes).trim().to_owned())
        .filter(|line| !line.is_empty())
        .take_while(|line| !line.eq_ignore_ascii_case("END"));
    let mut brain = Brain::new();
    while let Some(line) = lines.next() {
        let (command, argument) = first_word(&line);
        let reply = match command.to_ascii_uppercase().as_str() {
            "INFO" => {
                let (key, value) = first_word(argument);
                brain.settings.set(&key.to_ascii_lowercase(), value);
                continue;
            }
            "START" => brain.start(argument),
            "RECTSTART" => brain.start_rectangle(argument),
            "RESTART" => brain.restart(),
            "BEGIN" => brain.begin(),
            "TURN" => brain.turn(argument),
            "PLAY" => brain.play(argument),
            "TAKEBACK" => brain.take_back(argument),
            name @ ("BOARD" | "SWAP2BOARD") => {
                let Some(stones) = read_until_done(&mut lines) else { return };
                if name == "BOARD" { brain.board(&stones) } else { brain.swap2(&stones) }
            }
            "ABOUT" => Ok(ABOUT.to_owned()),
            _ => Ok(format!("UNKNOWN {command:?} is not a command")),
        };
        // Standard output flushes at the end of each line. If it is closed, the manager has gone.
        if writeln!(io::stdout(), "{}", reply.unwrap_or_else(|problem| format!("ERROR {problem}"))).is_err() {
            return;
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// The lines before `DONE`; `None` if the input ends first.
fn read_until_done(lines: &mut impl Iterator<Item = String>) -> Option<Vec<String>> {
    let mut block = Vec::new();
    loop {
        match lines.next()? {
            line if line.eq_ignore_ascii_case("DONE") => return Some(block),
            line => block.push(line),
        }
    }
}
