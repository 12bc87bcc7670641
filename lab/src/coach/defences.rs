//! Holds `defences` to a `solve` after each legal point.

use std::time::Duration;

use anyhow::{Result, ensure};
use gomoku::engine::{Engine, Verdict, WinKind};

use super::corpus;

const AMPLE: Duration = Duration::from_secs(600);

/// In each published win by fours, the defender is given the move.
pub fn run() -> Result<()> {
    let mut engine = Engine::new();
    let problems = corpus::problems("forced-wins.jsonl", WinKind::Vcf)?;
    let mut points = 0;
    let mut holding = 0;
    for (number, mut position) in problems.iter().cloned().enumerate() {
        position.pass();
        let defences = engine.defences(&position, WinKind::Vcf, AMPLE)?;
        ensure!(defences.unknown.is_empty(), "problem {number} is not settled");
        for point in position.legal_points() {
            let mut after = position.clone();
            after.place(point)?;
            let holds = after.outcome_after(point).is_some()
                || engine.solve(&after, WinKind::Vcf, AMPLE)?.result == Verdict::None;
            let name = point.name(position.size());
            ensure!(holds == defences.holds.contains(&point), "they differ on {name} in problem {number}");
            points += 1;
            holding += usize::from(holds);
        }
    }
    println!("they agree on all {points} points of {} problems; {holding} hold", problems.len());
    Ok(())
}
