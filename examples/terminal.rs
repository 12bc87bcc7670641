//! Play the engine in a terminal: `cargo run --release --example terminal -- [LEVEL]`.

use std::{
    env,
    error::Error,
    io::{self, BufRead, Write},
    process::ExitCode,
    time::UNIX_EPOCH,
};

use gomoku::{
    engine::{Engine, Level, Limits},
    rules::{Board, Game, Point, Stone},
};

const SIZE: u8 = Board::DEFAULT_SIZE;

fn main() -> ExitCode {
    let Some(level) = env::args().nth(1).map_or(Some(3), |word| word.parse().ok()).and_then(Level::new)
    else {
        eprintln!("The level is a number from 1 to 8.");
        return ExitCode::FAILURE;
    };
    // The same seed would give the same game every time.
    let seed = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    match play(level, seed, io::stdin().lock(), &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn play(level: Level, seed: u64, input: impl BufRead, output: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let mut game = Game::default();
    let mut engine = Engine::new();
    draw(&game, output)?;
    writeln!(output, "You are X. Type a point such as h8, or undo, or quit.")?;

    for line in input.lines() {
        match line?.trim() {
            "quit" => break,
            "undo" => {
                // The engine's move, and then yours.
                game.undo();
                game.undo();
            }
            name => {
                if let Err(refusal) = Point::parse(name, SIZE).and_then(|point| game.place(point)) {
                    writeln!(output, "Try again: {refusal}.")?;
                    continue;
                }
                if game.check_win().is_none() {
                    let reply = engine.best_action(&game, Limits::default().level(level).seed(seed))?;
                    game.play(reply)?;
                    writeln!(output, "The engine plays {}.", reply.word(SIZE))?;
                }
            }
        }
        draw(&game, output)?;
        if let Some(outcome) = game.check_win() {
            let result = match outcome.winner {
                Some(Stone::Black) => "You win.",
                Some(Stone::White) => "The engine wins.",
                None => "A draw.",
            };
            writeln!(output, "{result}")?;
            break;
        }
    }
    Ok(())
}

fn draw(game: &Game, output: &mut impl Write) -> io::Result<()> {
    let board = game.position().board();
    for y in 0..SIZE {
        write!(output, "{:>2}", SIZE - y)?;
        for x in 0..SIZE {
            let symbol = match board.get(Point::new(x, y)) {
                Some(Stone::Black) => 'X',
                Some(Stone::White) => 'O',
                None => '.',
            };
            write!(output, " {symbol}")?;
        }
        writeln!(output)?;
    }
    let letters: String = ('a'..).take(SIZE.into()).flat_map(|letter| [' ', letter]).collect();
    writeln!(output, "  {letters}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn transcript(typed: &str) -> String {
        let mut output = Vec::new();
        play(Level::new(5).unwrap(), 1, typed.as_bytes(), &mut output).unwrap();
        String::from_utf8(output).unwrap()
    }

    #[test]
    fn the_engine_beats_scattered_stones() {
        assert!(
            transcript("a1\na15\no1\no15\nh1\nh15\na8\no8\nd1\nd15\nl1\nl15\n")
                .ends_with("The engine wins.\n")
        );
    }

    #[test]
    fn bad_moves_are_refused_and_undo_takes_back_both_stones() {
        let text = transcript("h8\nh8\nz99\nhello\nundo\nquit\ni9\n");
        assert_eq!(text.matches("Try again").count(), 3);
        assert_eq!(text.matches("The engine plays").count(), 1);
        assert!(text.ends_with(text.split("You are X").next().unwrap()));
    }
}
