//! A match: each opening is played twice, with the colours changed.

mod bots;
mod program;
mod referee;
mod stats;

use std::{
    fs::{self, File},
    io::Write,
    path::PathBuf,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Sender},
    },
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
pub use bots::Bot;
use gomoku::rules::Game;
use indicatif::{ProgressBar, ProgressStyle};
pub use program::{Program, Spec};
use referee::{Played, Player};
pub use stats::Results;

use crate::openings::Variant;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A command, with INFO settings as key=value: "pbrain-gomoku level=3". Or bot:random, or bot:simple.
    first: Spec,
    /// Its opponent, likewise.
    second: Spec,
    #[command(flatten)]
    variant: Variant,
    /// A file of openings, one a line, such as "h8 i9 j6".
    #[arg(long)]
    openings: PathBuf,
    /// How many games to play, rounded up to an even number.
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Milliseconds a move, for both or for each; a slower move loses. Without it, bound the players by nodes.
    #[arg(long, value_delimiter = ',', value_name = "MS[,MS]")]
    time: Vec<u64>,
    /// The least milliseconds between a program's reply and the next command to it.
    #[arg(long, default_value_t = 0)]
    pause: u64,
    /// How many games to play at once.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    concurrency: u16,
    /// Stop once it is clear whether the first player leads by LOW Elo or by HIGH.
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// A file for the games: Black, White, result, fault and moves, with tabs between.
    #[arg(long)]
    save: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.time.len() <= 2, "--time takes one number, or one for each player");
    let openings = read_openings(args)?;
    let sprt = args.sprt.as_deref().and_then(|bounds| <[f64; 2]>::try_from(bounds).ok());
    ensure!(sprt.is_none_or(|[low, high]| low < high), "--sprt needs LOW below HIGH");
    let create =
        |path: &PathBuf| File::create(path).with_context(|| format!("cannot write {}", path.display()));
    let mut file = args.save.as_ref().map(create).transpose()?;
    let bar = ProgressBar::new(args.games.next_multiple_of(2) as u64)
        .with_style(ProgressStyle::with_template("{bar:24} {pos}/{len}, {eta} left: {msg}")?);

    let mut results = Results::default();
    let mut games = Vec::new();
    let next_pair = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, pairs) = mpsc::channel();
        for _ in 0..args.concurrency {
            let sender = sender.clone();
            let openings = &openings;
            let next_pair = &next_pair;
            scope.spawn(move || {
                if let Err(error) = play_pairs(args, openings, next_pair, &sender) {
                    // After a verdict, nobody is listening.
                    let _ = sender.send(Err(error));
                }
            });
        }
        drop(sender);
        for pair in pairs {
            let pair: [Played; 2] = pair?;
            results.add(pair.each_ref().map(|played| played.winner.map_or(1, |winner| 2 - 2 * winner)));
            if let Some(file) = &mut file {
                pair.iter().try_for_each(|played| writeln!(file, "{}", record(args, played)))?;
            }
            games.extend(pair);
            bar.inc(2);
            bar.set_message(results.to_string());
            if sprt.and_then(|bounds| results.verdict(bounds)).is_some() {
                break;
            }
        }
        anyhow::Ok(())
    })?;
    bar.finish_and_clear();

    println!("{results}");
    if let Some(bounds) = sprt {
        println!("{}", results.sprt_report(bounds));
    }
    for (number, spec) in [&args.first, &args.second].into_iter().enumerate() {
        print_conduct(spec, number, &games);
    }
    Ok(())
}

fn read_openings(args: &Args) -> Result<Vec<Game>> {
    let path = args.openings.display();
    let text = fs::read_to_string(&args.openings).with_context(|| format!("cannot read {path}"))?;
    ensure!(!text.is_empty(), "{path} holds no opening");
    let read = |(index, line)| {
        Game::from_notation(args.variant.setup(), line).with_context(|| format!("{path}, line {}", index + 1))
    };
    text.lines().enumerate().map(read).collect()
}

/// Plays pairs of games until none is left, or nobody wants the results.
fn play_pairs(
    args: &Args,
    openings: &[Game],
    next: &AtomicUsize,
    sender: &Sender<Result<[Played; 2]>>,
) -> Result<()> {
    let launch = |spec| Player::launch(spec, Duration::from_millis(args.pause));
    let mut players = [launch(&args.first)?, launch(&args.second)?];
    let turns = [args.time.first(), args.time.last()].map(|time| time.copied().map(Duration::from_millis));
    loop {
        let pair = next.fetch_add(1, Relaxed);
        if 2 * pair >= args.games {
            return Ok(());
        }
        let mut play = |black| {
            let opening = openings[pair % openings.len()].clone();
            let seed = (2 * pair + black) as u64;
            let played = referee::play(&mut players, black, opening, turns, seed)?;
            // After a fault, a program may be dead, or still owe a reply.
            if played.fault.is_some() {
                players = [launch(&args.first)?, launch(&args.second)?];
            }
            anyhow::Ok(played)
        };
        if sender.send(Ok([play(0)?, play(1)?])).is_err() {
            return Ok(());
        }
    }
}

fn record(args: &Args, played: &Played) -> String {
    let [black, white] = [played.black, 1 - played.black].map(|number| [&args.first, &args.second][number]);
    let result = played.winner.map_or("1/2", |winner| if winner == played.black { "1-0" } else { "0-1" });
    format!(
        "{black}\t{white}\t{result}\t{}\t{}",
        played.fault.as_deref().unwrap_or("-"),
        played.game.notation()
    )
}

fn print_conduct(spec: &Spec, player: usize, games: &[Played]) {
    let times: Vec<_> =
        games.iter().flat_map(|played| &played.times[player]).map(Duration::as_secs_f64).collect();
    let mean = 1000.0 * times.iter().sum::<f64>() / times.len().max(1) as f64;
    let longest = 1000.0 * times.into_iter().fold(0.0, f64::max);
    let lost = games.iter().filter(|played| played.winner == Some(1 - player));
    let faults: Vec<_> =
        lost.filter_map(|played| Some((played.fault.as_ref()?, played.game.notation()))).collect();
    println!("{spec}: {mean:.1} ms a move, {longest:.0} at most, {} faults", faults.len());
    for (fault, moves) in faults {
        println!("  {fault}, after {moves}");
    }
}
