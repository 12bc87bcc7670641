//! The board as the manager has described it, and the reply to each command.
//! A command that is refused leaves the board as it was.

use std::time::{Duration, Instant};

use gomoku::{
    engine::{Engine, Limits},
    rules::{Action, Choice, Game, Opening, Point, Position, Rule, Setup, Stage, Stone},
};

use crate::settings::Settings;

type Reply = Result<String, Box<dyn std::error::Error>>;

/// The protocol knows no colours, only whose each stone is.
#[derive(Clone, Default)]
struct Stones {
    own: Vec<Point>,
    other: Vec<Point>,
}

pub struct Brain {
    pub settings: Settings,
    engine: Engine,
    size: Option<u8>,
    stones: Stones,
}

impl Brain {
    pub fn new() -> Self {
        Self { settings: Settings::new(), engine: Engine::new(), size: None, stones: Stones::default() }
    }

    pub fn start(&mut self, size: &str) -> Reply {
        let [size] = numbers(size, "a size")?;
        self.start_square(size)
    }

    pub fn start_rectangle(&mut self, sides: &str) -> Reply {
        match numbers(sides, "width,height")? {
            [width, height] if width == height => self.start_square(width),
            _ => Err("only square boards are supported".into()),
        }
    }

    pub fn restart(&mut self) -> Reply {
        self.start_square(self.size()?)
    }

    pub fn begin(&mut self) -> Reply {
        self.answer(self.stones.clone())
    }

    pub fn turn(&mut self, point: &str) -> Reply {
        let mut stones = self.stones.clone();
        stones.other.push(self.vacant(&stones, numbers(point, "x,y")?)?);
        self.answer(stones)
    }

    pub fn play(&mut self, point: &str) -> Reply {
        let point = self.vacant(&self.stones, numbers(point, "x,y")?)?;
        self.stones.own.push(point);
        Ok(text(point))
    }

    pub fn take_back(&mut self, point: &str) -> Reply {
        let [x, y] = numbers(point, "x,y")?;
        for stones in [&mut self.stones.own, &mut self.stones.other] {
            if let Some(index) = stones.iter().position(|&stone| stone == Point::new(x, y)) {
                stones.remove(index);
                return Ok("OK".to_owned());
            }
        }
        Err(format!("{x},{y} holds no stone").into())
    }

    pub fn board(&mut self, lines: &[String]) -> Reply {
        let mut stones = Stones::default();
        for line in lines {
            let [x, y, owner] = numbers(line, "x,y,field")?;
            let point = self.vacant(&stones, [x, y])?;
            match owner {
                1 => stones.own.push(point),
                2 => stones.other.push(point),
                _ => return Err(format!("the field in {line:?} must be 1 or 2").into()),
            }
        }
        self.answer(stones)
    }

    /// Lays three stones; or takes Black with `SWAP`; or takes White, and moves.
    pub fn swap2(&mut self, lines: &[String]) -> Reply {
        if ![0, 3, 5].contains(&lines.len()) {
            return Err("SWAP2BOARD takes 0, 3 or 5 stones".into());
        }
        let started = Instant::now();
        let setup = Setup::new(self.size()?, self.prepare()?);
        let mut game = Game::new(Setup { opening: Opening::Swap2, ..setup })?;
        for line in lines {
            if game.phase().stage == Stage::Choice {
                game.choose(Choice::AddTwo)?;
            }
            let [x, y] = numbers(line, "x,y")?;
            game.place(Point::new(x, y))?;
        }
        let (seat, mut points) = (game.phase().seat, Vec::new());
        while game.phase().seat == seat {
            let action = self.engine.best_action(&game, self.settings.limits(2))?;
            game.play(action)?;
            if let Action::Place { point } = action {
                points.push(text(point));
            }
        }
        let own = seat.map_or(Stone::Black, |seat| game.phase().colors.of(seat));
        let stones = |stone| game.position().board().stones(stone).collect();
        self.stones = Stones { own: stones(own), other: stones(!own) };
        self.settings.charge(started.elapsed());
        Ok(if points.is_empty() { "SWAP".to_owned() } else { points.join(" ") })
    }

    fn start_square(&mut self, size: u8) -> Reply {
        let empties = Rule::ALL.iter().map(|&rule| Position::new(&Setup::new(size, rule)));
        let empties = empties.collect::<Result<Vec<_>, _>>()?;
        // The engine builds a rule's tables on first use. No turn's clock runs yet, and the rule may come later.
        self.engine.set_memory(self.settings.table_bytes());
        for empty in &empties {
            self.engine.best_move(empty, Limits::default().time(Duration::ZERO))?;
        }
        (self.size, self.stones) = (Some(size), Stones::default());
        self.settings.restart_clock();
        Ok("OK".to_owned())
    }

    fn answer(&mut self, mut stones: Stones) -> Reply {
        let started = Instant::now();
        let Stones { own, other } = stones.clone();
        let (black, white, turn) =
            if own.len() < other.len() { (other, own, Stone::White) } else { (own, other, Stone::Black) };
        let position =
            Position::new(&Setup { black, white, turn, ..Setup::new(self.size()?, self.prepare()?) })?;
        let best = self.engine.best_move(&position, self.settings.limits(1))?;
        let point = best.point.ok_or("no point is legal")?;
        stones.own.push(point);
        self.stones = stones;
        let time = started.elapsed();
        self.settings.charge(time);
        let speed = (best.nodes as f64 / time.as_secs_f64().max(1e-6)) as u64;
        Ok(format!(
            "MESSAGE depth {} score {} nodes {} speed {speed}\n{}",
            best.depth,
            best.score,
            best.nodes,
            text(point)
        ))
    }

    /// Applies the settings for a move, and gives the rule.
    fn prepare(&mut self) -> Result<Rule, String> {
        self.engine.set_memory(self.settings.table_bytes());
        self.settings.checked_rule()
    }

    fn size(&self) -> Result<u8, &'static str> {
        self.size.ok_or("START must come first")
    }

    fn vacant(&self, stones: &Stones, [x, y]: [u8; 2]) -> Result<Point, String> {
        let point = Point::new(x, y);
        if x.max(y) >= self.size()? {
            Err(format!("{x},{y} is off the board"))
        } else if stones.own.contains(&point) || stones.other.contains(&point) {
            Err(format!("{x},{y} is occupied"))
        } else {
            Ok(point)
        }
    }
}

fn numbers<const N: usize>(text: &str, expected: &str) -> Result<[u8; N], String> {
    let numbers: Option<Vec<u8>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| format!("expected {expected}, not {text:?}"))
}

fn text(point: Point) -> String {
    format!("{},{}", point.x, point.y)
}
