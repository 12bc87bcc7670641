//! The training commands, from games to a weights file.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn attempt(folder: &Path, args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_lab")).current_dir(folder).args(args.split(' ')).output().unwrap()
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
    for part in ["tables", "network"] {
        let loss = |report: String| -> f32 { report.split(", ").nth(1).unwrap()[..6].parse().unwrap() };
        let before = loss(lab(&folder, &format!("fit {part} {part}-a games --steps 1")));
        let after = loss(lab(&folder, &format!("fit {part} {part}-a games --steps 2")));
        assert!(after < before, "{part}: {before} to {after}");

        assert!(!attempt(&folder, &format!("fit {part} {part}-a games --steps 2")).status.success());

        // The first step's size does not depend on how many follow, so this is the same fit in one go.
        lab(&folder, &format!("fit {part} {part}-b games --steps 2"));
        let read = |name: String| fs::read(folder.join(name)).unwrap();
        assert!(read(format!("{part}-a")) == read(format!("{part}-b")));

        lab(&folder, &format!("export {part} {part}-a --output {part}.bin"));
        let shipped = format!("{}/../src/engine/eval/{part}/weights.bin", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(read(format!("{part}.bin")).len(), read(shipped).len());
    }
}

#[test]
fn bad_files_are_named_with_the_cause() {
    let folder = folder("bad-files");
    fs::write(folder.join("games"), "freestyle 15 h8:0:1\nfreestyle 15 h8 h8:0:1\n").unwrap();
    fs::write(folder.join("notes"), "no newline").unwrap();
    for (args, cause) in [
        ("self-play notes", "something other than games"),
        ("fit tables state games", "games, line 2"),
        ("export network games --output out", "games is not a state of this part"),
    ] {
        let output = attempt(&folder, args);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}
