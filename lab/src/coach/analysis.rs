//! What analysis keeps from one slice to the next, and over a step along its best line. All in nodes.

use anyhow::{Context, Result};
use gomoku::{
    engine::{
        coach::{Analysis, Analyst},
        search::Budget,
    },
    rules::Position,
};

use crate::bench::positions;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// How many moves to show.
    #[arg(long, default_value_t = 3)]
    count: usize,
    /// The nodes to spend on each position before the step.
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
    /// The nodes in a slice. A browser's slice has about ten times as many.
    #[arg(long, default_value_t = 4_000)]
    slice: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let think = |analyst: &mut Analyst, position: &Position, slice, is_enough: &dyn Fn(&Analysis) -> bool| {
        loop {
            let analysis =
                analyst.think(position, args.count, &[], Budget::new(|| 0.0, None, Some(slice)))?;
            if analysis.done || is_enough(&analysis) {
                return anyhow::Ok(analysis);
            }
        }
    };
    let mut warm = 0;
    let mut cold = 0;
    let mut coarse = 0;
    for game in positions()? {
        let mut analyst = Analyst::default();
        let mut position = game.position().clone();
        let first = think(&mut analyst, &position, args.slice, &|analysis| analysis.nodes >= args.nodes)?;
        position.place(first.suggestions.first().context("no move is legal")?.point)?;
        let is_as_deep = |analysis: &Analysis| analysis.depth >= first.depth;
        let nodes = [
            think(&mut analyst, &position, args.slice, &is_as_deep)?.nodes,
            think(&mut Analyst::default(), &position, args.slice, &is_as_deep)?.nodes,
            think(&mut Analyst::default(), &position, 5 * args.slice, &is_as_deep)?.nodes,
        ];
        println!("depth {}: {nodes:?}", first.depth);
        warm += nodes[0];
        cold += nodes[1];
        coarse += nodes[2];
    }
    println!("after a step, the earlier depth takes {:.2} of a cold search", warm as f64 / cold as f64);
    println!("slices a fifth as long take {:.2} of the nodes", cold as f64 / coarse as f64);
    Ok(())
}
