//! The training commands, from games to a weights file.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use gomoku::engine::eval::file::Numbers;

fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn command(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    command.current_dir(folder).args(args.split(' '));
    command
}

fn attempt(folder: &Path, args: &str) -> Output {
    command(folder, args).output().unwrap()
}

fn lab(folder: &Path, args: &str) -> String {
    let output = attempt(folder, args);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn self_play_that_was_stopped_in_mid_line_goes_on_to_the_same_games() {
    let folder = folder("self-play");
    lab(&folder, "self-play whole --games 5 --nodes 50");
    let whole = fs::read_to_string(folder.join("whole")).unwrap();
    assert_eq!(whole.lines().count(), 5);
    fs::write(folder.join("stopped"), &whole[..whole.len() / 2]).unwrap();
    lab(&folder, "self-play stopped --games 5 --nodes 50");
    assert_eq!(fs::read_to_string(folder.join("stopped")).unwrap(), whole);
}

#[test]
fn fitting_repeats_goes_on_from_its_state_and_exports_a_file_of_the_engines_size() {
    let folder = folder("fit");
    lab(&folder, "self-play games --games 2 --nodes 50");
    for (part, output, file) in
        [("tables", "weights.bin", "weights.bin"), ("network", "weights", "weights/renju.bin")]
    {
        let loss =
            |report: String| -> f32 { report.split("training loss: ").nth(1).unwrap()[..6].parse().unwrap() };
        let before = loss(lab(&folder, &format!("fit {part} {part}-a games --steps 1")));
        let after = loss(lab(&folder, &format!("fit {part} {part}-long games --steps 20")));
        assert!(after < before, "{part}: {before} to {after}");

        lab(&folder, &format!("fit {part} {part}-a games --steps 2"));
        assert!(!attempt(&folder, &format!("fit {part} {part}-a games --steps 2")).status.success());

        // The first step's size does not depend on how many follow, so this is the same fit in one go.
        lab(&folder, &format!("fit {part} {part}-b games --steps 2"));
        let read = |name: String| fs::read(folder.join(name)).unwrap();
        assert!(read(format!("{part}-a")) == read(format!("{part}-b")));

        lab(&folder, &format!("export {part} {part}-a --output {output}"));
        let shipped = format!("{}/../src/engine/eval/{part}/{file}", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(read(file.into()).len(), read(shipped).len());
    }
}

#[test]
fn a_fit_gives_the_same_weights_on_any_number_of_threads() {
    let folder = folder("threads");
    lab(&folder, "self-play games --games 20 --nodes 20");
    let [one, three] = ["1", "3"].map(|threads| {
        let mut fit = command(&folder, &format!("fit network {threads} games --steps 2 --batch 2048"));
        assert!(fit.env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
        fs::read(folder.join(threads)).unwrap()
    });
    assert!(one == three);
}

#[test]
fn a_fit_can_start_from_exported_weights() {
    let folder = folder("from");
    let shipped =
        fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../src/engine/eval/tables/weights.bin")).unwrap();
    fs::write(folder.join("shipped"), &shipped).unwrap();
    lab(&folder, "self-play games --games 2 --nodes 50");
    lab(&folder, "fit tables state games --from shipped --pace 0 --steps 1");
    lab(&folder, "export tables state --output again");
    let again = fs::read(folder.join("again")).unwrap();
    let count = (shipped.len() - 8) / 2;
    let [old, new] = [&shipped, &again].map(|file| Numbers::read(file, count));
    let total =
        |size: &dyn Fn(usize) -> i16| (0..count).map(|index| f64::from(size(index).abs())).sum::<f64>();
    let error = total(&|index| old.get(index) - new.get(index)) / total(&|index| old.get(index));
    assert!(error < 0.01, "{error}");
}

#[test]
fn self_play_can_keep_to_one_rule() {
    let folder = folder("one-rule");
    for games in [2, 3] {
        lab(&folder, &format!("self-play games --rule renju --games {games} --nodes 50"));
    }
    let games = fs::read_to_string(folder.join("games")).unwrap();
    assert_eq!(Vec::from_iter(games.lines().map(|line| &line[..9])), ["renju 15 "; 3]);
}

#[test]
fn a_trial_shows_that_a_crippled_search_is_weaker() {
    let report = lab(
        &folder("try"),
        "try games lmp_count_base=16 lmp_count_per_ply=0 lmp_count_per_ply_squared=0 --nodes 300 --games 40",
    );
    let count = |word: usize| report.split([' ', ',']).nth(word).unwrap()[1..].parse::<u32>().unwrap();
    assert!(count(0) < count(1), "{report}");
}

#[test]
fn tuning_repeats_prints_what_it_takes_and_leaves_games_to_fit_to() {
    let folder = folder("tune");
    let report = lab(&folder, "tune one four_cost=99 --games 4 --nodes 50");
    assert_eq!(lab(&folder, "tune other four_cost=99 --games 4 --nodes 50"), report);
    let (_, values) = report.trim_end().rsplit_once("after 4 games: ").unwrap();
    assert!(values.contains(" four_cost=99 "), "{values}");
    lab(&folder, &format!("try one {values} --games 2 --nodes 50"));
    assert_eq!(fs::read_to_string(folder.join("one")).unwrap().lines().count(), 6);
    lab(&folder, "fit tables state one --steps 1");
}

#[test]
fn bad_files_are_named_with_the_cause() {
    let folder = folder("bad-files");
    fs::write(folder.join("games"), "freestyle 15 h8:0:1\nfreestyle 15 h8 h8:0:1\n").unwrap();
    fs::write(folder.join("notes"), "no newline").unwrap();
    for (args, cause) in [
        ("self-play notes", "something other than games"),
        ("fit tables state games", "games, line 2"),
        ("fit tables state games --from notes", "notes: the weights file has the wrong length"),
        ("fit network state games --from notes", "renju.bin"),
        ("self-play new --rule chess", "chess"),
        ("tune tuned four=1", "no constant named four"),
        ("export network games --output out", "games is not a state of this part"),
    ] {
        let output = attempt(&folder, args);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}
