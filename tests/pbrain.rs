//! `pbrain-gomoku`, as a tournament manager and Yixin-Board see it.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    thread,
    time::Duration,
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
    let summary = lines.iter().rfind(|line| line.starts_with("MESSAGE depth")).unwrap();
    summary.split(' ').skip_while(|&word| word != "nodes").nth(1).unwrap().parse().unwrap()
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
fn sometimes_adds_two_stones_to_an_even_swap2_and_plays_on() {
    let answer = |seed| {
        let start = format!("START 15|INFO seed {seed}|INFO max_node 4000");
        let three = replies(&format!("{start}|SWAP2BOARD|DONE"))[1].replace(' ', "|");
        kinds(&format!("{start}|SWAP2BOARD|{three}|DONE|TURN 14,7"))
    };
    assert!((0..30).map(answer).any(|answer| answer == "OK x,y+x,y x,y"));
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

#[test]
fn a_script_gets_every_search_in_full_however_it_ends() {
    for ending in ["", "END\nBEGIN\n"] {
        let script =
            format!("INFO max_node 3000\nINFO timeout_turn 600000\nSTART 15\nTURN 7,7\nTURN 0,0\n{ending}");
        let lines = output(script.as_bytes());
        assert_eq!(lines.len(), 5);
        assert!(lines[1].contains(" nodes 3000 ") && lines[3].contains(" nodes 3000 "), "{lines:?}");
    }
}

#[test]
fn errors_quote_a_short_printable_excerpt() {
    let junk = "\x1B[2J\x07".repeat(200_000);
    let commands = format!(
        "START 15|{junk}|START {junk}|TURN {junk}|BOARD|{junk}|DONE|INFO rule {junk}|BEGIN|yxnbest {junk}"
    );
    let replies = replies(&commands);
    assert_eq!(replies.len(), 7);
    assert!(replies.iter().all(|reply| reply.len() < 200 && !reply.contains(char::is_control)));
}

#[test]
fn threads_play_and_leave_a_seeded_search_as_it_is() {
    let game =
        |threads| replies(&format!("INFO seed 5|INFO thread_num {threads}|START 15|TURN 7,7|TURN 0,0"));
    for threads in ["4", "0", "-1", "99999999999"] {
        assert_eq!(game(threads), game("1"), "{threads}");
    }
    let by_depth = "INFO thread_num 3|INFO max_node 0|INFO max_depth 6|START 15|TURN 7,7|YXNBEST 2";
    assert_eq!(kinds(by_depth), "OK x,y x,y");
}

/// What Yixin-Board sends when it opens, with no limit on the search.
const YIXIN: &str = "info show_detail 1|yxshowinfo|START 15 15|INFO max_node -1|INFO timeout_match 100000000|\
    INFO time_left 100000000|INFO timeout_turn 2000000|INFO max_depth 225|INFO time_increment 0|\
    INFO caution_factor 1|INFO thread_num 1|INFO hash_size 1024|INFO pondering 0|INFO vcthread 0|INFO rule 2";
/// Black, to move, has a double three at 7,9.
const FORK: &str = "7,7,1|0,0,2|7,8,1|0,2,2|8,9,1|0,4,2|9,9,1|0,6,2|done";

#[test]
fn omok_goes_by_its_name_and_forbids_white_too() {
    let white_to_move = "5,7,1|6,7,1|7,5,1|7,6,1|0,0,2|0,2,2|0,4,2|0,6,2|0,8,2|DONE";
    let shown =
        |rule| replies(&format!("START 15|INFO rule {rule}|yxboard|{white_to_move}|yxshowforbid")).pop();
    assert_eq!(["omok", "renju"].map(|rule| shown(rule).unwrap()), ["FORBID 0707.", "FORBID ."]);
}

#[test]
fn rule_two_is_renju_only_for_yixin_board_in_any_order() {
    let six = "BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,4,2|1,4,2|2,4,2|3,4,2|9,9,2|DONE";
    for start in [
        "INFO rule 2|start 15 15",
        "start 15 15|INFO rule 2",
        "INFO rule 2|START 15|yxshowinfo",
        "START 15|info rule 2|yxboard|done",
        "info show_detail 0|INFO rule 2|START 15",
    ] {
        assert_eq!(replies(&format!("{start}|{six}")), ["OK", "4,4"], "{start}");
    }
    for start in ["INFO rule 2|START 15", "START 15|INFO rule 2|INFO max_depth 9", "start 15 15|INFO rule 3"]
    {
        assert_eq!(kinds(&format!("{start}|{six}")), "OK ERROR", "{start}");
    }
    assert_eq!(kinds("start 15 20|start 15 x|start 15 15 15"), "ERROR ERROR ERROR");
}

#[test]
fn forbidden_points_are_shown_when_black_is_to_move() {
    let shown = |commands: &str| replies(&format!("start 15 15|{commands}|yxshowforbid")).pop().unwrap();
    assert_eq!(shown(&format!("INFO rule 2|yxboard|{FORK}")), "FORBID 0709.");
    assert_eq!(shown(&format!("INFO rule 0|yxboard|{FORK}")), "FORBID .");
    // White has to block a four, and then it is Black's move again.
    let four = "7,7,2|7,8,2|8,9,2|9,9,2|14,0,2|14,1,2|14,2,2|14,3,2|0,0,1|0,2,1|0,4,1|0,6,1|0,8,1|0,10,1|0,12,1|done";
    assert_eq!(shown(&format!("INFO rule 2|yxboard|{four}")), "FORBID .");
    assert_eq!(shown(&format!("INFO rule 2|board|{four}")), "FORBID 0709.");
}

#[test]
fn yxnbest_lists_the_moves_and_plays_the_first_that_is_not_blocked() {
    let board = "start 15 15|yxboard|7,3,1|7,4,1|7,5,1|7,6,1|7,2,2|0,0,2|0,2,2|0,4,2|done";
    let lines = output(format!("{board}|yxnbest 4").replace('|', "\n").as_bytes());
    let [.., first, _, _, fourth, played] = &lines[..] else { panic!("{lines:?}") };
    assert_eq!([first, played], ["MESSAGE (1) 29999 h8", "7,7"]);
    assert!(fourth.starts_with("MESSAGE (4) ") && lines.contains(&"MESSAGE REALTIME BEST 7,7".to_owned()));
    assert_ne!(replies(&format!("yxblock|7,7|done|{board}|yxnbest 1"))[1], "7,7");
    for undo in ["yxblockundo|7,7|done", "yxblockreset"] {
        assert_eq!(replies(&format!("yxblock|7,7|done|{undo}|yxhashclear|{board}|yxnbest 1"))[1], "7,7");
    }
    assert_eq!(kinds(&format!("{board}|yxnbest 0|yxnbest|yxstop")), "OK ERROR ERROR");
}

#[test]
fn yixin_boards_depth_and_clock_bound_the_search() {
    let summary = |settings: &str| {
        let lines = output(format!("{YIXIN}|{settings}|start 15 15|turn 7,7").replace('|', "\n").as_bytes());
        lines.into_iter().rfind(|line| line.starts_with("MESSAGE depth")).unwrap()
    };
    assert!(summary("INFO max_depth 3").starts_with("MESSAGE depth 3 "));
    assert!(summary("INFO time_left 0").contains(" nodes 0 "));
}

#[test]
fn the_time_left_that_was_stated_outlasts_whatever_comes_before_the_move() {
    for between in ["start 15", "start 15 15", "RESTART", "INFO timeout_match 100000000"] {
        let settings = format!("INFO timeout_match 100000000\nINFO time_left 0\n{between}");
        assert_eq!(nodes_searched(&format!("INFO max_depth 3\n{settings}")), 0, "{between}");
    }
    let next_game = "INFO max_depth 3\nINFO timeout_match 100000000\nINFO time_left 0\nBEGIN\nRESTART";
    assert!(nodes_searched(next_game) > 0);
}

#[test]
fn the_blocks_of_yixin_boards_other_commands_are_passed_over() {
    for query in ["yxquerydatabaseall", "yxquerydatabaseallt", "yxquerydatabaseone"] {
        assert_eq!(kinds(&format!("start 15|{query}|done|{query}|7,7|8,8|done|BEGIN")), "OK x,y");
    }
    assert_eq!(kinds("start 15|yxblockpath|7,7|8,8|done|7,7"), "OK UNKNOWN UNKNOWN");
    assert_eq!(kinds("start 15|yxsavedatabase|BEGIN|done"), "OK UNKNOWN x,y UNKNOWN");
}

/// Runs a brain under the shell's `limits` until it has moved, and gives the most memory that it has held, in KiB.
#[cfg(target_os = "linux")]
fn peak_memory(limits: &str, commands: &str) -> u64 {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{limits} exec \"$0\""), env!("CARGO_BIN_EXE_pbrain-gomoku")]);
    let mut brain = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(brain.stdin.as_ref().unwrap(), "{}\nINFO max_depth 4\nTURN 7,7", commands.replace('|', "\n"))
        .unwrap();
    let mut lines = BufReader::new(brain.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with(|first: char| first.is_ascii_digit())), "no move");
    let status = std::fs::read_to_string(format!("/proc/{}/status", brain.id())).unwrap();
    assert!(brain.wait().unwrap().success());
    status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn memory_stays_within_a_limit_that_comes_before_start_or_after() {
    for commands in ["START 15|INFO max_memory 16777216", "INFO max_memory 16777216|START 15"] {
        let peak = peak_memory("", &format!("{commands}|INFO rule 4"));
        assert!(peak <= 16 << 10, "{commands}: {peak} KiB");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_table_that_cannot_be_had_gives_way_to_a_smaller_one() {
    let peak = peak_memory("ulimit -v 400000;", "START 15|INFO hash_size 1048576");
    assert!((32 << 10..300 << 10).contains(&peak), "{peak} KiB");
}

#[test]
fn yixin_board_is_told_each_step_of_swap2() {
    let messages = |commands: &str| output(format!("start 15 15|{commands}").replace('|', "\n").as_bytes());
    assert!(messages("yxswap2step1")[3].starts_with("MESSAGE SWAP2 MOVE3 "));
    assert_eq!(messages("yxboard|7,7,2|0,0,1|7,8,2|done|yxswap2step2")[1], "MESSAGE SWAP2 SWAP1 YES");
    let five = "yxboard|0,0,2|7,7,1|14,14,2|7,8,1|0,14,2|done|yxswap2step3";
    assert_eq!(messages(five)[1], "MESSAGE SWAP2 SWAP2 NO");
}

#[test]
fn a_search_without_limits_reports_as_it_goes_until_it_is_stopped() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
    let mut brain = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = brain.stdin.take().unwrap();
    let mut lines = BufReader::new(brain.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut send = |commands: &str| writeln!(input, "{}", commands.replace('|', "\n")).unwrap();
    send(YIXIN);
    let stones = "7,7,1|6,7,2|10,7,1|7,6,2|done";
    for (request, stop) in
        [("board|STONES", "yxstop"), ("yxboard|STONES|yxnbest 3", "yxstop|yxstop"), ("board|STONES", "end")]
    {
        send(&format!("start 15 15|{}", request.replace("STONES", stones)));
        let mut before = lines.by_ref().take_while(|line| !line.starts_with("MESSAGE depth 4 "));
        assert!(before.all(|line| line == "OK" || line.starts_with("MESSAGE ")));
        // An `END` that follows at once is taken for the end of a script.
        thread::sleep(Duration::from_millis(300));
        send(stop);
        assert!(lines.find(|line| !line.starts_with("MESSAGE ")).unwrap().contains(','));
    }
    assert!(brain.wait().unwrap().success());
}
