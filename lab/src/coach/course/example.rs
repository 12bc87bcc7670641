//! A position of the course as one line: its step, the goal, the rule, the size, the turn, Black's and White's stones,
//! the threatened win or `-`, and the right lines.

use anyhow::{Result, bail};
use gomoku::rules::{Point, Position, Setup};

use super::Step;
use crate::coach::{join_points, split_points};

pub struct Example {
    pub position: Position,
    /// In a defence, how the other side would win.
    pub threat: Vec<Point>,
    pub lines: Vec<Vec<Point>>,
}

impl Example {
    pub fn read(line: &str) -> Result<Self> {
        let [_, _, rule, size, turn, black, white, threat, ref lines @ ..] =
            line.split(' ').collect::<Vec<_>>()[..]
        else {
            bail!("too few fields");
        };
        let size = size.parse()?;
        let setup = Setup {
            black: split_points(black, size)?,
            white: split_points(white, size)?,
            turn: turn.parse()?,
            ..Setup::new(size, rule.parse()?)
        };
        Ok(Self {
            position: Position::new(&setup)?,
            threat: split_points(threat.trim_matches('-'), size)?,
            lines: lines.iter().map(|line| split_points(line, size)).collect::<Result<_>>()?,
        })
    }

    pub fn write(&self, step: &Step) -> String {
        let Setup { rule, size, turn, black, white, .. } = self.position.to_setup();
        let goal = step.goal;
        let fields = [&black, &white, &self.threat].into_iter().chain(&self.lines);
        let fields =
            fields.map(|points| if points.is_empty() { "-".to_owned() } else { join_points(points, size) });
        format!("{} {goal} {rule} {size} {turn} {}", step.name, Vec::from_iter(fields).join(" "))
    }
}
