//! The reply to each of Gomocup's commands. One that is refused leaves the board as it was.

mod yixin;

use std::{
    ops::ControlFlow,
    slice,
    time::{Duration, Instant},
};

use gomoku::{
    engine::{Best, Engine, Level, Limits},
    rules::{Action, Choice, Game, Opening, Point, Position, Rule, Setup, Stage},
};

use crate::{
    messages::{self, say, text},
    settings::Settings,
    stones::{Stones, numbers, point},
};

/// Empty for a command that has no reply.
pub type Reply = Result<String, Failure>;
type Failure = Box<dyn std::error::Error>;

pub struct Brain {
    pub settings: Settings,
    /// Whether points and a `DONE` would belong to a command of Yixin-Board's that the brain does not carry out.
    pub is_passing_over: bool,
    engine: Engine,
    /// None before `START`.
    stones: Option<Stones>,
    /// The points that the manager has ruled out as the brain's move.
    blocked: Vec<Point>,
}

impl Brain {
    pub fn new() -> Self {
        Self {
            settings: Settings::new(),
            is_passing_over: false,
            engine: Engine::new(),
            stones: None,
            blocked: Vec::new(),
        }
    }

    pub fn start(&mut self, size: &str) -> Reply {
        if let Some((width, height)) = size.split_once(char::is_whitespace) {
            let sides = [numbers::<1>(width, "a size")?[0], numbers::<1>(height, "a size")?[0]];
            self.settings.is_yixin = true;
            return self.new_game(side_of_square(sides)?);
        }
        let [size] = numbers(size, "a size")?;
        self.new_game(size)
    }

    pub fn start_rectangle(&mut self, sides: &str) -> Reply {
        self.new_game(side_of_square(numbers(sides, "width,height")?)?)
    }

    pub fn restart(&mut self) -> Reply {
        self.new_game(self.stones()?.size)
    }

    pub fn begin(&mut self) -> Reply {
        self.answer(self.stones()?, 1)
    }

    pub fn turn(&mut self, argument: &str) -> Reply {
        let mut stones = self.stones()?;
        stones.other.push(stones.vacant(point(argument)?)?);
        self.answer(stones, 1)
    }

    pub fn play(&mut self, argument: &str) -> Reply {
        let mut stones = self.stones()?;
        let point = stones.vacant(point(argument)?)?;
        stones.own.push(point);
        self.stones = Some(stones);
        Ok(text(point))
    }

    pub fn take_back(&mut self, argument: &str) -> Reply {
        let point = point(argument)?;
        for stones in self.stones.iter_mut().flat_map(|stones| [&mut stones.own, &mut stones.other]) {
            if let Some(index) = stones.iter().position(|&stone| stone == point) {
                stones.remove(index);
                return Ok("OK".to_owned());
            }
        }
        Err(format!("{} holds no stone", text(point)).into())
    }

    pub fn board(&mut self, lines: &[String]) -> Reply {
        self.answer(Stones::read(self.stones()?.size, lines)?, 1)
    }

    /// Lays three stones; or takes Black with `SWAP`; or takes White, and moves; or adds two.
    pub fn swap2(&mut self, lines: &[String]) -> Reply {
        if ![0, 3, 5].contains(&lines.len()) {
            return Err("SWAP2BOARD takes 0, 3 or 5 stones".into());
        }
        let started = Instant::now();
        let mut game =
            self.swap2_game(&lines.iter().map(|line| point(line)).collect::<Result<Vec<_>, _>>()?)?;
        let seat = game.phase().seat;
        let mut points = Vec::new();
        while game.phase().seat == seat {
            let action = self.engine.best_action(&game, self.settings.limits(2))?;
            game.play(action)?;
            if let Action::Place { point } = action {
                points.push(text(point));
            }
        }
        // Colours may still be open, but if a `TURN` follows, the opponent has played the next stone.
        let color = !game.position().turn();
        let stones = |stone| game.position().board().stones(stone).collect();
        self.stones =
            Some(Stones { size: game.setup().size, own: stones(color), other: stones(!color), color });
        self.settings.charge(started.elapsed());
        Ok(if points.is_empty() { "SWAP".to_owned() } else { points.join(" ") })
    }

    fn swap2_game(&mut self, points: &[Point]) -> Result<Game, Failure> {
        let setup = Setup::new(self.stones()?.size, self.prepare()?);
        let mut game = Game::new(Setup { opening: Opening::Swap2, ..setup })?;
        for &point in points {
            if game.phase().stage == Stage::Choice {
                game.choose(Choice::AddTwo)?;
            }
            game.place(point)?;
        }
        Ok(game)
    }

    fn new_game(&mut self, size: u8) -> Reply {
        let empties = Rule::ALL.iter().map(|&rule| Position::new(&Setup::new(size, rule)));
        let empties = empties.collect::<Result<Vec<_>, _>>()?;
        // The engine builds a rule's tables on first use. No turn's clock runs yet, and the rule may come later.
        // The networks are too large to unpack for every rule, and the lowest level has none.
        let lowest = Level::new(1).ok_or("there is no level 1")?;
        for empty in &empties {
            Engine::new().best_move(empty, Limits::default().level(lowest).nodes(0))?;
        }
        // Otherwise the table waits for the first move, since `max_memory` may come later too.
        if self.settings.has_table_size() {
            self.engine.set_memory(self.settings.table_bytes());
            self.engine.best_move(&empties[0], Limits::default().time(Duration::ZERO))?;
        }
        // Yixin-Board starts anew before each move.
        if !self.settings.is_yixin {
            self.settings.restart_clock();
        }
        self.stones = Some(Stones::empty(size));
        Ok("OK".to_owned())
    }

    /// Searches for the best `count` moves, and plays the first.
    fn answer(&mut self, mut stones: Stones, count: usize) -> Reply {
        let started = Instant::now();
        stones.take_turn();
        let position = stones.position(self.prepare()?, stones.color)?;
        let moves = self.search(&position, count, started)?;
        let (point, best) =
            moves.first().and_then(|best| Some((best.point?, best))).ok_or("no point is legal")?;
        stones.own.push(point);
        self.stones = Some(stones);
        self.settings.charge(started.elapsed());
        let mut lines = vec![messages::summary(best, started.elapsed())];
        if self.settings.is_yixin {
            lines.extend(messages::ranking(&moves, position.size()));
        }
        lines.push(text(point));
        Ok(lines.join("\n"))
    }

    fn search(&mut self, position: &Position, count: usize, started: Instant) -> Result<Vec<Best>, Failure> {
        let settings = &self.settings;
        let size = position.size();
        let mut report = |moves: &[Best]| {
            if settings.is_live() {
                let lines = [messages::ranking(moves, size), messages::realtime(moves, size)].concat();
                say(&format!("{}\n{}", messages::summary(&moves[0], started.elapsed()), lines.join("\n")))?;
            }
            if settings.is_deep_enough(moves[0].depth) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        Ok(if count == 1 && self.blocked.is_empty() {
            let mut report = |best: &Best| report(slice::from_ref(best));
            vec![self.engine.best_move(position, settings.limits(1).on_progress(&mut report))?]
        } else {
            self.engine.rank_moves(position, count, &self.blocked, settings.limits(1), &mut report)?
        })
    }

    /// Applies the settings for a move, and gives the rule.
    fn prepare(&mut self) -> Result<Rule, String> {
        self.engine.set_memory(self.settings.table_bytes());
        self.engine.set_threads(self.settings.threads());
        self.settings.checked_rule()
    }

    fn stones(&self) -> Result<Stones, &'static str> {
        self.stones.clone().ok_or("START must come first")
    }
}

fn side_of_square([width, height]: [u8; 2]) -> Result<u8, &'static str> {
    if width == height { Ok(width) } else { Err("only square boards are supported") }
}
