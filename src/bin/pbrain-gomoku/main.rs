//! The engine as a brain for Gomocup's managers and Yixin-Board, on standard input and output. See docs/pbrain.md.

mod brain;
mod input;
mod messages;
mod settings;
mod stones;

use brain::{Brain, Reply};
use gomoku::rules::excerpt;
use input::Line;

const ABOUT: &str = concat!(
    "name=\"Gomoku\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\", author=\"The Gomoku authors\", country=\"\""
);

fn main() {
    let mut lines = input::lines();
    let mut brain = Brain::new();
    while let Some(reply) = obey(&mut brain, &mut lines) {
        let reply = reply.unwrap_or_else(|problem| format!("ERROR {problem}"));
        if !reply.is_empty() && messages::say(&reply).is_break() {
            return;
        }
    }
}

/// Carries out the next command; `None` once the input ends.
fn obey(brain: &mut Brain, lines: &mut impl Iterator<Item = Line>) -> Option<Reply> {
    let Line { text, stop } = lines.next()?;
    let (command, argument) = first_word(&text);
    let name = command.to_ascii_uppercase();
    brain.settings.stop = stop;
    if brain.is_passing_over && (name == "DONE" || name.starts_with(|first: char| first.is_ascii_digit())) {
        brain.is_passing_over = name != "DONE";
        return Some(Ok(String::new()));
    }
    brain.is_passing_over = false;
    brain.settings.is_yixin |= name.starts_with("YX");
    Some(match name.as_str() {
        "INFO" => {
            let (key, value) = first_word(argument);
            brain.settings.set(&key.to_ascii_lowercase(), value);
            Ok(String::new())
        }
        "START" => brain.start(argument),
        "RECTSTART" => brain.start_rectangle(argument),
        "RESTART" => brain.restart(),
        "BEGIN" => brain.begin(),
        "TURN" => brain.turn(argument),
        "PLAY" => brain.play(argument),
        "TAKEBACK" => brain.take_back(argument),
        "BOARD" => brain.board(&input::until_done(lines)?),
        "SWAP2BOARD" => brain.swap2(&input::until_done(lines)?),
        "ABOUT" => Ok(ABOUT.to_owned()),
        "YXSHOWINFO" => brain.show_info(),
        "YXBOARD" => brain.set_board(&input::until_done(lines)?),
        "YXNBEST" => brain.best_moves(argument),
        "YXSHOWFORBID" => brain.show_forbidden(),
        "YXHASHCLEAR" => brain.clear_table(),
        "YXBLOCK" => brain.block(&input::until_done(lines)?, true),
        "YXBLOCKUNDO" => brain.block(&input::until_done(lines)?, false),
        "YXBLOCKRESET" => brain.unblock_all(),
        "YXSWAP2STEP1" => brain.lay_three(),
        "YXSWAP2STEP2" => brain.choose_color(1),
        "YXSWAP2STEP3" => brain.choose_color(2),
        // The reader has acted on the first, and the second has nothing to undo.
        "YXSTOP" | "YXBLOCKPATHRESET" => Ok(String::new()),
        _ => {
            brain.is_passing_over = name.starts_with("YX");
            // Yixin-Board asks its database after every move, unless that is switched off.
            let is_routine = name.starts_with("YXQUERYDATABASE");
            Ok(if is_routine {
                String::new()
            } else {
                format!("UNKNOWN {:?} is not a command", excerpt(command))
            })
        }
    })
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
