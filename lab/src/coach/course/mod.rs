//! The course's positions: mined from the engine's games on small boards, and confirmed on the rules.

mod example;
mod mine;
mod steps;

use std::fs;

use anyhow::{Context, Result, ensure};
use example::Example;
use gomoku::play::Goal;
pub use mine::{Args, run};
use steps::{STEPS, Step};

use super::{confirm, plain};

const COURSE: &str = "www/game/puzzle/course.txt";
const HOLD_NODES: u64 = 500_000;

pub fn check() -> Result<()> {
    let text = fs::read_to_string(COURSE).with_context(|| format!("cannot read {COURSE}"))?;
    for step in &STEPS {
        let lines: Vec<_> = text.lines().filter(|line| line.split(' ').next() == Some(step.name)).collect();
        ensure!(lines.len() > 1, "{} has too few positions", step.name);
        for line in lines {
            confirm_example(step, &Example::read(line)?).with_context(|| format!("in \"{line}\""))?;
        }
    }
    println!("all {} positions of {} steps hold", text.lines().count(), STEPS.len());
    Ok(())
}

fn confirm_example(step: &Step, Example { position, threat, lines }: &Example) -> Result<()> {
    ensure!(
        (position.rule(), position.turn()) == (step.rule(), step.player()),
        "the rule or the turn is wrong"
    );
    let firsts: Vec<_> = lines.iter().map(|line| line[0]).collect();
    match step.goal {
        Goal::Win => {
            ensure!(step.fits_attack(position, &lines[0]), "the win is not this step's");
            confirm::wins(position, firsts[0], Some(step.shapes.len() as u16))?;
        }
        Goal::Hold => {
            let attacker = plain::passed(position);
            ensure!(step.fits_attack(&attacker, threat), "the threat is not this step's");
            confirm::wins(&attacker, threat[0], Some(step.shapes.len() as u16))?;
            ensure!(step.fits_holds(position, &firsts), "the defences are not this step's");
            firsts.iter().try_for_each(|&hold| confirm::holds(position, hold, HOLD_NODES))?;
        }
        Goal::Follow => ensure!(step.makers(position) == firsts, "other points make the shape"),
    }
    Ok(())
}
