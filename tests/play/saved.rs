//! A saved game: its lines, its players, the bin, and what is refused.

use gomoku::{
    play::{GameInPlay, GameResult, Merged, Opponent, SavedGame, SavedState, Score, Unsent},
    record::Study,
    rules::{Game, Seat, Setup, TimeControl},
};

use crate::{CHICK, actions, author, change, copy, in_play, lines, play, played};

const DRAGON: Opponent = Opponent::Computer { seat: Seat::Second, level: 8 };
const WIN: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

fn lines_of(saved: &SavedGame) -> Vec<String> {
    lines(&Study::open(copy(saved), Vec::new()).unwrap())
}

#[test]
fn a_draft_is_filed_by_a_person_and_not_by_the_computer() {
    let mut saved = played(&Opponent::Computer { seat: Seat::First, level: 1 }, "h8");
    assert_eq!(saved.state(), SavedState::Draft);
    play(&mut saved, "h9");
    assert_eq!(saved.state(), SavedState::Kept);
}

#[test]
fn a_line_that_is_left_stays_as_a_variation() {
    let mut saved = played(&Opponent::Local, "h8 h9 i8");
    change(&mut saved, |in_play| in_play.seek(1));
    play(&mut saved, "g7");
    assert_eq!(lines_of(&saved), ["h8 g7", "h8 h9 i8"]);
}

#[test]
fn of_games_played_on_apart_the_longer_leads_then_the_finished_then_the_later() {
    for (here, there, expected, merged) in [
        ("h9 i8", "h9", &["h8 h9 i8"][..], Merged::Updated),
        ("resign-white", "h9 i8", &["h8 resign-white", "h8 h9 i8"], Merged::Conflict),
        ("a1", "a10", &["h8 a10", "h8 a1"], Merged::Conflict),
    ] {
        let mut ours = played(&Opponent::Local, "h8");
        let mut theirs = copy(&ours);
        play(&mut ours, here);
        play(&mut theirs, there);
        assert_eq!(theirs.merge(&ours), merged);
        ours.merge(&theirs);
        assert_eq!(
            (lines_of(&ours), ours.text()),
            (expected.iter().map(|line| line.to_string()).collect(), theirs.text())
        );
        ours.rename("Settled");
        assert_eq!(lines_of(&ours), expected);
    }
}

#[test]
fn an_undo_travels_to_a_copy_that_is_further_on() {
    let mut ours = played(&Opponent::Local, WIN);
    let mut theirs = copy(&ours);
    change(&mut ours, |in_play| in_play.undo(None));
    theirs.merge(&ours);
    assert_eq!((theirs.summary().move_count, theirs.summary().result), (8, None));
}

#[test]
fn a_rename_replaces_the_name_and_conflicting_names_are_joined() {
    let mut ours = played(&Opponent::Local, "h8");
    ours.rename("Draft");
    let mut theirs = copy(&ours);
    ours.rename("Fin\\al\t决赛\n");
    assert_eq!((theirs.merge(&ours), theirs.summary().name), (Merged::Updated, copy(&ours).summary().name));
    ours.rename("A");
    theirs.rename("B");
    assert_eq!((ours.merge(&theirs), ours.summary().name.as_str()), (Merged::Conflict, "A / B"));
    assert_eq!(ours.merge(&theirs), Merged::Known);
}

#[test]
fn a_deletion_stands_against_clocks_and_the_computer_but_not_against_a_person() {
    let control = Some(TimeControl { initial_ms: 1_000, increment_ms: 0 });
    let mut timed =
        SavedGame::start("timed", &GameInPlay::new(Game::default(), control), &Opponent::Local, author());
    play(&mut timed, "h8 h9");
    let after = |saved: &SavedGame, meanwhile: &dyn Fn(&mut SavedGame)| {
        let mut deleter = copy(saved);
        let mut other = copy(saved);
        deleter.delete("here");
        meanwhile(&mut other);
        other.merge(&deleter);
        other.state()
    };
    assert_eq!(after(&timed, &|saved| change(saved, |in_play| !in_play.elapse(10))), SavedState::Deleted);
    assert_eq!(after(&timed, &|saved| change(saved, |in_play| in_play.elapse(5_000))), SavedState::Deleted);
    assert_eq!(after(&played(&CHICK, "h8"), &|saved| play(saved, "h9")), SavedState::Deleted);
    assert_eq!(after(&timed, &|saved| play(saved, "i8")), SavedState::Kept);
}

#[test]
fn the_bin_keeps_a_game_for_thirty_days_and_a_backup_restores_it() {
    let mut saved = played(&Opponent::Local, "h8");
    let backup = copy(&saved);
    saved.delete("phone");
    let days = (saved.summary().expires.unwrap() - saved.summary().updated) / 86_400_000;
    assert_eq!(days, 30);
    let mut laptop = copy(&saved);
    assert_eq!((laptop.import(&backup, "laptop"), laptop.state()), (Merged::Known, SavedState::Deleted));
    assert_eq!((saved.import(&backup, "phone"), saved.state()), (Merged::Updated, SavedState::Kept));
}

#[test]
fn another_opponent_goes_on_in_a_draft_that_leads_back_to_the_game_itself() {
    let game = played(&CHICK, "h8 h9");
    let draft = copy(&game.change_opponent(&DRAGON, None, "draft"));
    let summary = draft.summary();
    assert_eq!((summary.state, summary.whole, summary.moves.as_str()), (SavedState::Draft, false, "h8 h9"));
    assert_eq!(summary.parent, Some(game.id()));
    let again = draft.change_opponent(&Opponent::Local, Some(&game), "again");
    assert_eq!(again.change_opponent(&CHICK, Some(&game), "unused").text(), game.text());

    let mut own = again.clone();
    play(&mut own, "i8");
    assert_eq!(own.change_opponent(&CHICK, Some(&game), "third").summary().parent, Some("again"));
    let next = played(&CHICK, WIN).change_opponent(&DRAGON, None, "next");
    assert_eq!((next.summary().whole, next.summary().move_count), (true, 0));
}

#[test]
fn undo_is_help_unless_the_game_was_won() {
    for (moves, is_help) in [("h8 h9", true), ("h8 h9 resign-black", true), (WIN, false)] {
        let mut saved = played(&CHICK, moves);
        change(&mut saved, |in_play| in_play.undo(Some(Seat::Second)));
        assert_eq!(saved.summary().helped, is_help, "{moves}");
    }
    let mut won = played(&CHICK, WIN);
    assert!(!won.note_help());
    assert_eq!((won.summary().score, won.summary().result), (Some(Score::Won), Some(GameResult::Black)));
}

#[test]
fn a_move_that_was_answered_stands_on_both_sides_though_it_was_changed() {
    let by_link = |seat, moves| {
        SavedGame::start("link", &in_play(moves), &Opponent::Link { seat: Some(seat) }, author())
    };
    let mut ann = by_link(Seat::Second, "h8 h9 i8");
    let mut bob = by_link(Seat::First, "h8 h9 i8 j8");
    change(&mut ann, |in_play| in_play.seek(2));
    play(&mut ann, "g7");
    assert_eq!([ann.receive(&in_play("h8 h9 i8 j8")), bob.receive(&in_play("h8 h9 g7"))], [true; 2]);
    for saved in [&ann, &bob] {
        assert_eq!(lines_of(saved), ["h8 h9 i8 j8", "h8 h9 g7"]);
    }
    assert!(!by_link(Seat::First, "h8 h9 i8").receive(&in_play("h8 h9 g7")), "it had no answer yet");
}

#[test]
fn an_old_link_changes_nothing() {
    let mut saved =
        SavedGame::start("link", &in_play("h8"), &Opponent::Link { seat: Some(Seat::First) }, author());
    saved.receive(&in_play("h8 h9 i8"));
    saved.receive(&in_play("h8 h9 g7"));
    let text = saved.text();
    for old in ["h8", "h8 h9 i8", "h8 h9 g7"] {
        saved.receive(&in_play(old));
    }
    assert_eq!((lines_of(&saved), saved.text()), (vec!["h8 h9 g7".into(), "h8 h9 i8".into()], text));
}

#[test]
fn unsent_moves_follow_the_server_or_are_dropped() {
    for (server, revision, shown, waiting) in [
        ("h8", 3, "h8 h9 i8", 2),
        ("h8 h9", 4, "h8 h9 i8", 1),
        ("h8 h9 i8 a1", 6, "h8 h9 i8 a1", 0),
        ("h8 a1", 4, "h8 a1", 0),
        ("", 2, "", 0),
        ("i8", 3, "i8 h9", 1),
    ] {
        let mut in_play = in_play(server);
        let unsent = Unsent { at: 3, actions: actions("h9 i8") }.rebase(&mut in_play, revision);
        assert_eq!(
            (in_play.game().notation().as_str(), unsent.at, unsent.actions.len()),
            (shown, revision, waiting)
        );
    }
}

#[test]
fn damage_is_named() {
    let text = played(&CHICK, "h8 h9").text();
    for (sound, damaged, part) in [
        ("h8 h9", "h8 h8", "play"),
        ("h8 h9|0", "h8 h9|3", "play"),
        ("15|freestyle", "99|freestyle", "play"),
        ("second|1", "second|9", "opponent"),
        ("\tupdated\t", "\tupdated\tx", "updated"),
        ("\n", "\nx", "history"),
    ] {
        let error = SavedGame::read(&text.replace(sound, damaged), author()).unwrap_err();
        assert_eq!(error.to_string(), format!("the stored {part} is damaged"));
    }
    for end in 0..text.len() {
        if let Ok(saved) = SavedGame::read(&text[..end], author()) {
            assert_eq!(saved.summary().setup, Setup::default());
        }
    }
}
