//! Renju's tournament openings in records, and RenjuNet's database.

use gomoku::{
    record::{Collection, Format, GameRecord, Hints},
    rules::{Game, Opening, Rule, Setup, Stone},
};

use crate::{fault, moves, read, read_all, warnings};

const TEN: &str = "a1 a2 a3 a4 a5 a6 a7 a8 a9";

fn database(rule: &str, attributes: &str, children: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><database><!-- &copy; --><rules><rule id="3" name="{rule}"/></rules>
        <players><player id="1" name="Jüri" surname="O&apos;Hara"/><player id="2" surname="Solo"/></players>
        <tournaments><tournament id="7" name="Fish & chips" year="2019" start="2019-08-01"/></tournaments>
        <games><game id="1" tournament="7" rule="3" black="2" white="1" {attributes}>{children}</game></games>
        </database>"#
    )
}

fn from_renjunet(rule: &str, swap: &str, alt: &str) -> GameRecord {
    read(database(rule, &format!(r#"swap="{swap}" alt="{alt}""#), "<move>h8 h9 i9 g7 i8 j8</move>"))
}

#[test]
fn a_renjunet_game_has_its_facts() {
    let children = "<info>a &lt;b&gt; <![CDATA[& c]]></info><move>h8\r\n i9 pass</move>";
    let record = read(database("Gomoku - Swap2", r#"bresult="0""#, children));
    let info = &record.info;
    assert_eq!(
        [&info.black, &info.white, &info.event, &info.date, &info.result],
        ["Solo", "Jüri O'Hara", "Fish & chips", "2019-08-01", "W+"]
    );
    assert_eq!((moves(&record).as_str(), record.setup().rule), ("h8 i9 pass", Rule::Standard));
    assert_eq!(record.nodes()[0].comment, "a <b> & c");
}

#[test]
fn a_slip_cuts_only_its_game_but_broken_xml_is_refused() {
    let games =
        read_all("<games><game><move>h8 zz9 i9</move></game><game/><game><move>a1</move></game></games>");
    assert_eq!(games.iter().map(moves).collect::<Vec<_>>(), ["h8", "", "a1"]);
    assert_eq!(warnings(&games[0]), ["skipped-text"]);
    assert_eq!(fault("<games><game><move>h8 i9"), "truncated at line 1, column 25");
    assert_eq!(fault("<games><game><move>h8</move></ga"), "truncated at line 1, column 29");
    assert_eq!(fault("<games><game><move>h8</game>"), "syntax at line 1, column 22");
}

#[test]
fn renjunet_games_open_under_their_own_opening() {
    let ten = TEN.replace('a', "offer-a");
    for (rule, swap, alt, expected) in [
        ("RIF", "R", "i7", "h8 h9 i9 black g7 offer-i8 offer-i7 i8 j8"),
        ("Yamaguchi", "-", "i7,a1", "h8 h9 i9 fifths-3 white g7 offer-i8 offer-i7 offer-a1 i8 j8"),
        ("Soosõrv-8", "-R", "i7 i8", "h8 h9 i9 white g7 fifths-2 white offer-i7 offer-i8 i8 j8"),
        ("Taraguchi-10", "-----", "", "h8 white h9 black i9 white g7 black i8 white j8"),
        (
            "Taraguchi-10",
            "R--",
            TEN,
            &format!("h8 black h9 black i9 white g7 offer-ten offer-i8 {ten} i8 j8"),
        ),
    ] {
        let record = from_renjunet(rule, swap, alt);
        assert_eq!((moves(&record).as_str(), warnings(&record)), (expected, vec![]), "{rule}");
    }
}

#[test]
fn where_a_file_says_too_little_the_offers_are_marks() {
    for (rule, swap) in [("RIF", ""), ("Soosyrv-8", "R"), ("Sakata", "R"), ("Taraguchi-10", "---")] {
        let record = from_renjunet(rule, swap, "i7");
        assert_eq!(
            (moves(&record).as_str(), record.setup().rule),
            ("h8 h9 i9 g7 i8 j8", Rule::Renju),
            "{rule}"
        );
        assert_eq!(record.nodes()[4].labels[0].point.name(15), "i7");
    }
}

#[test]
fn a_game_of_gomoku_gets_no_renju_opening() {
    let record = from_renjunet("Gomoku (RIF)", "R", "i7");
    assert_eq!((record.setup().rule, record.setup().opening), (Rule::Standard, Opening::Free));
}

#[test]
fn orc_names_the_rule_the_swap_and_the_offers() {
    let orc =
        |root: &str| read(format!("(;GM[5]{root};B[hh];W[hg];B[ig]C[three];W[gi];B[ih](;W[jh])(;W[aa]))"));
    let record = orc("SW[YES]5A[ii]GN[a-b(B) : RIF rule (Rated)]");
    assert_eq!(moves(&record), "h8 h9 i9 black g7 offer-i8 offer-i7 i8 j8");
    assert_eq!((record.nodes()[3].comment.as_str(), record.children(8).count()), ("three", 2));
    assert_eq!(orc("SW[NO]5A[i7,a1]GN[a-b : Yamaguchi rule]").setup().opening, Opening::Yamaguchi);
    let unnamed = orc("5A[ii][ih]GN[The sheriff's rule]");
    assert_eq!((unnamed.setup().opening, unnamed.nodes()[4].labels.len()), (Opening::Free, 2));
}

#[test]
fn every_opening_survives_each_written_format() {
    let ten = TEN.replace('a', "offer-a");
    for (opening, text) in [
        (Opening::Rif, "h8 h9 i9 black g7 offer-i7 offer-i8 i8 j8"),
        (Opening::Yamaguchi, "h8 h9 i9 fifths-2 white g7 offer-i7 offer-i8 i8 j8"),
        (Opening::Soosyrv8, "h8 h9 i9 white g7 fifths-2 black offer-i7 offer-i8 i8 j8"),
        (Opening::Taraguchi10, "h8 white h9 black i9 white g7 black i8 white j8"),
        (Opening::Taraguchi10, &format!("h8 white h9 black i9 white g7 offer-ten {ten} offer-i8 i8 j8")),
    ] {
        let game = Game::from_notation(Setup { opening, ..Setup::new(15, Rule::Renju) }, text).unwrap();
        for format in [Format::Sgf, Format::Link, Format::Moves] {
            assert_eq!(read(GameRecord::new(&game).write(format).unwrap()).main_line(), game, "{format:?}");
        }
    }
}

#[test]
fn sgf_has_a_move_in_every_node_and_offers_that_renlib_finds() {
    let text = from_renjunet("Soosyrv-8", "-R", "i7").write(Format::Sgf).unwrap();
    assert!(text.contains(r"GKF[\]5A[ih][ii];"), "{text}");
    assert!(text.ends_with(";B[ig]GKA[white];W[gi]GKA[fifths-2][white][offer-i8][offer-i7];B[ih];W[jh])\n"));
}

#[test]
fn a_collection_gives_facts_progress_and_whole_games() {
    let game =
        r#"<game rule="3" black="1" white="2" bresult="0.5" alt="i7"><move>h8 h9 i9 g7 i8</move></game>"#;
    let text =
        database("RIF", r#"bresult="1""#, "").replace("</games>", &format!("{}</games>", game.repeat(999)));
    let mut heard = Vec::new();
    let games = Collection::read(text.as_bytes(), &Hints::default(), None, |done| heard.push(done)).unwrap();
    assert!((80..=100).contains(&heard.len()) && heard.is_sorted() && heard[heard.len() - 1] <= 1.0);

    let [first, .., last] = games.games() else { panic!() };
    assert_eq!((first.winner(), last.winner(), last.is_draw()), (Some(Stone::Black), None, true));
    assert_eq!(
        (last.black(), last.main_line().len(), last.record().nodes()[4].labels.len()),
        ("Jüri O'Hara", 5, 1)
    );
    assert_eq!((games.search("CHIPS jÜri"), games.search("solo").len()), (vec![0], 1000));
    assert!(games.search("nobody").is_empty());
}

#[test]
fn a_player_is_found_by_the_name_in_their_own_script() {
    let text = r#"<database><player id="1" name="San" surname="Zhang" native_name="张三"/>
        <player id="2" native_name="山田"/><game black="1" white="2"><move>h8</move></game>
        <game black="2" white="2"><move>h8</move></game></database>"#;
    let games = Collection::read(text.as_bytes(), &Hints::default(), None, |_| {}).unwrap();
    assert_eq!((games.search("张三"), games.search("山田")), (vec![0], vec![0, 1]));
    assert_eq!((games.games()[0].black(), games.games()[0].white()), ("San Zhang", "山田"));
}
