//! `pbrain-gomoku`, as a tournament manager sees it.

use std::{
    io::Write,
    process::{Command, Stdio},
};

/// Every line that the brain prints for this input. It must exit cleanly when the input ends.
fn output(input: &[u8]) -> Vec<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
    let mut brain = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    brain.stdin.take().unwrap().write_all(&[b"INFO max_node 500\r\n", input].concat()).unwrap();
    let output = brain.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

/// The replies to commands that are parted by `|`.
fn replies(commands: &str) -> Vec<String> {
    let mut lines = output(commands.replace('|', "\r\n").as_bytes());
    lines.retain(|line| !line.starts_with("MESSAGE "));
    lines
}

/// The same, with each reply cut to its first word and each point written `x,y`.
fn kinds(commands: &str) -> String {
    let kind = |reply: &String| match reply.split(' ').next().unwrap() {
        word if word.contains(',') => vec!["x,y"; reply.split(' ').count()].join("+"),
        word => word.to_owned(),
    };
    replies(commands).iter().map(kind).collect::<Vec<_>>().join(" ")
}

fn nodes_searched(settings: &str) -> u64 {
    let lines = output(format!("START 15\nINFO max_node 0\n{settings}\nTURN 7,7\n").as_bytes());
    lines[1].split(' ').skip_while(|&word| word != "nodes").nth(1).unwrap().parse().unwrap()
}

#[test]
fn plays_takes_back_and_restarts() {
    let commands =
        "START 20|BEGIN|TURN 0,0|TAKEBACK 0,0|PLAY 0,0||restart|Begin|RECTSTART 9,9|BEGIN|END|BEGIN";
    let mut replies = replies(commands);
    replies.remove(2);
    assert_eq!(replies, ["OK", "10,10", "OK", "0,0", "OK", "10,10", "OK", "4,4"]);
    assert!(self::replies("ABOUT")[0].starts_with("name=\"Gomoku\", version=\""));
}

#[test]
fn the_rule_decides_whether_six_or_a_capped_five_wins() {
    // The brain can make six at 3,0 or a capped five at 5,2, and else must block at 4,4.
    let threat = "0,4,2|1,4,2|2,4,2|3,4,2";
    let six = format!("0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|{threat}|9,9,2");
    let capped = format!("1,2,1|2,2,1|3,2,1|4,2,1|0,2,2|6,2,2|{threat}");
    for (rule, stones, expected) in [
        (0, &six, "3,0"),
        (1, &six, "4,4"),
        (4, &six, "4,4"),
        (4, &format!("{six}|12,12,2"), "3,0"),
        (8, &six, "3,0"),
        (9, &six, "4,4"),
        (1, &capped, "5,2"),
        (8, &capped, "4,4"),
    ] {
        assert_eq!(
            replies(&format!("INFO rule {rule}|START 15|BOARD|{stones}|DONE"))[1],
            expected,
            "rule {rule}"
        );
    }
}

#[test]
fn plays_each_step_of_swap2() {
    assert_eq!(kinds("START 15|SWAP2BOARD|DONE|TURN 0,0"), "OK x,y+x,y+x,y x,y");
    assert_eq!(kinds("START 15|SWAP2BOARD|7,7|0,0|7,8|DONE|TURN 7,8|TURN 6,6"), "OK SWAP ERROR x,y");
    assert_eq!(kinds("START 15|SWAP2BOARD|0,0|7,7|14,14|DONE"), "OK x,y");
    assert_eq!(kinds("START 15|SWAP2BOARD|7,7|0,0|7,8|14,14|8,8|DONE"), "OK SWAP");
    assert_eq!(kinds("START 15|SWAP2BOARD|7,7|DONE|SWAP2BOARD|7,7|7,7|8,8|DONE"), "OK ERROR ERROR");
}

#[test]
fn a_malformed_command_is_refused_and_changes_nothing() {
    let sizes = ["START", "START 4", "START 23", "START -1", "START x", "RECTSTART 15,20", "RECTSTART 15"];
    let points =
        ["TURN", "TURN 1", "TURN 1,2,3", "TURN -1,0", "TURN 15,0", "TURN 999,0", "PLAY a,b", "TAKEBACK 1,1"];
    let boards = ["BOARD|1,1|DONE", "BOARD|1,1,3|DONE", "BOARD|1,1,1|1,1,2|DONE", "BOARD|?|1,1,1|DONE"];
    for command in [&sizes[..], &points, &boards].concat() {
        let replies = replies(&format!("START 15|{command}|BEGIN"));
        assert!(replies[1].starts_with("ERROR "), "{command}");
        assert_eq!(replies[2..], ["7,7"], "{command}");
    }
    assert_eq!(
        kinds("BEGIN|TURN 1,1|RESTART|BOARD|DONE|HELLO|DONE"),
        "ERROR ERROR ERROR ERROR UNKNOWN UNKNOWN"
    );
    assert!(output(b"\xff\xfe\0\n")[0].starts_with("UNKNOWN "));
    assert_eq!(kinds("START 15|BOARD|1,1,1"), "OK");
    assert_eq!(kinds("START 15|BOARD|0,0,2|1,0,2|2,0,2|3,0,2|4,0,2|DONE"), "OK ERROR");
}

#[test]
fn info_is_silent_until_a_move_is_due() {
    assert_eq!(kinds("INFO|INFO folder C:\\a b|INFO evaluate 1,1|INFO game_type 2|START 15|BEGIN"), "OK x,y");
    assert_eq!(kinds("START 15|INFO timeout_turn soon|TURN 7,7|TURN 7,7"), "OK ERROR x,y");
    assert_eq!(kinds("INFO rule 2|START 15|BEGIN|BEGIN|INFO rule 1|BEGIN"), "OK ERROR ERROR x,y");
}

#[test]
fn limits_bound_the_search() {
    assert_eq!(nodes_searched("INFO timeout_turn 0"), 0);
    assert_eq!(nodes_searched("INFO time_left -5"), 0);
    assert_eq!(nodes_searched("INFO timeout_match 10"), 0);
    assert_eq!(nodes_searched("INFO timeout_turn 600000\nINFO max_node 1234\nINFO max_memory 1"), 1234);
}
