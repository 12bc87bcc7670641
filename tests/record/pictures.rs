//! Diagrams, printed pages and GIFs.

use gomoku::{
    play::Author,
    record::{
        Animation, Diagram, Drawing, ExerciseSet, Hints, Outline, PageWords, Site, game_pages, worksheet,
    },
    rules::{Point, Symmetry},
};
use quick_xml::{Reader, events::Event};

use crate::read;

const HOSTILE: &str = "</text><script>\"&\u{1}";
const WORDS: PageWords =
    PageWords { title: HOSTILE, subtitle: HOSTILE, answers: HOSTILE, action: &|_| HOSTILE.into() };

fn draw(sgf: &str, change: impl FnOnce(&mut Diagram)) -> Drawing {
    let (record, mut diagram) = (read(sgf), Diagram::default());
    change(&mut diagram);
    diagram.draw(&record, record.line_end(0)).unwrap()
}

/// Each text, with where it stands.
fn texts(drawing: &Drawing) -> Vec<(&str, i32, i32)> {
    let texts = drawing.figures.iter().filter_map(|figure| match &figure.outline {
        Outline::Text(x, y, _, text) => Some((text.as_str(), *x, *y)),
        _ => None,
    });
    texts.collect()
}

fn words(drawing: &Drawing) -> String {
    texts(drawing).iter().map(|text| text.0).collect::<Vec<_>>().join(" ")
}

/// The names of its elements. Fails unless it is well formed.
fn elements(xml: &str) -> Vec<String> {
    assert!(!xml.contains('\u{1}'));
    let mut reader = Reader::from_str(xml);
    let mut names = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => names.push(tag.split(' ').next().unwrap().to_owned()),
            Event::Eof => return names,
            _ => {}
        }
    }
}

#[test]
fn numbers_labels_and_coordinates_can_each_be_had() {
    let sgf = "(;SZ[5]AB[ee];W[aa];B[];W[ca]LB[bb:A])";
    assert_eq!(words(&draw(sgf, |_| {})), "a b c d e 5 4 3 2 1 1 3 A");
    assert_eq!(words(&draw(sgf, |it| (it.coordinates, it.numbers_from) = (false, Some(2)))), "3 A");
    assert_eq!(words(&draw(sgf, |it| (it.coordinates, it.numbers_from) = (false, None))), "A");
}

#[test]
fn a_point_keeps_its_name_however_the_board_is_turned_and_cropped() {
    for orientation in Symmetry::ALL {
        for (crop, paper) in [(false, false), (true, false), (true, true)] {
            let drawing = draw("(;SZ[15];B[bd]LB[bd:@])", |it| {
                (it.orientation, it.crop, it.paper) = (orientation, crop, paper);
            });
            let texts = texts(&drawing);
            let &(_, x, y) = texts.iter().find(|text| text.0 == "@").unwrap();
            let mut name: Vec<_> =
                texts.iter().filter(|it| it.1 == x || (it.2 - y).abs() < 20).map(|it| it.0).collect();
            name.sort_unstable();
            assert_eq!((name, texts.len()), (vec!["12", "@", "b"], if crop { 15 } else { 31 }));
        }
    }
}

#[test]
fn a_long_caption_is_wrapped_whole() {
    for caption in ["Black to play and win ".repeat(9), "黑先胜".repeat(30)] {
        let drawing = draw("(;SZ[9])", |it| (it.coordinates, it.caption) = (false, caption.clone()));
        assert!(texts(&drawing).len() > 3 && texts(&drawing).iter().all(|text| text.2 < drawing.height));
        assert_eq!(words(&drawing).replace(' ', ""), caption.replace(' ', ""));
    }
}

#[test]
fn an_authors_text_stays_text() {
    let sgf = format!(
        "(;SZ[15]PB[{HOSTILE}]AB[aa]C[{HOSTILE}]LB[bb:<a>](;W[];B[hh]C[{HOSTILE}])(;W[cc]C[{HOSTILE}]))"
    );
    let record = read(&sgf);
    let problems =
        ExerciseSet::read(&sgf, &Hints::default(), Author::new(1, || 0)).unwrap().problems().unwrap();
    for xml in [
        draw(&sgf, |it| it.caption = HOSTILE.to_owned()).svg(),
        game_pages(&record, 2, WORDS, Diagram::default()).unwrap(),
        worksheet(&[(problems[0].clone(), HOSTILE.to_owned(), Vec::new())], WORDS, false).unwrap(),
    ] {
        assert!(
            xml.contains("&lt;script&gt;")
                && !elements(&xml).iter().any(|name| name == "script" || name == "a")
        );
    }
    for board in (Site { title: HOSTILE, ..Site::default() }).study(&record, 0, 2, Vec::new()).unwrap() {
        assert_eq!((board.iframe.matches('<').count(), board.script.matches('<').count()), (2, 4));
    }
}

#[test]
fn a_worksheet_has_six_to_a_page_and_the_answers_apart() {
    let sgf: String = ('a'..='g').map(|x| format!("(;SZ[15]AB[{x}a]C[Find it])")).collect();
    let problems =
        ExerciseSet::read(&sgf, &Hints::default(), Author::new(1, || 0)).unwrap().problems().unwrap();
    let exercises: Vec<_> =
        problems.into_iter().map(|it| (it, String::new(), vec![Point::center(15)])).collect();
    let html = worksheet(&exercises, WORDS, false).unwrap();
    let count =
        |text| html.split("<section>").skip(1).map(|page| page.matches(text).count()).collect::<Vec<_>>();
    assert_eq!([count("<svg"), count("Find it"), count("h8")], [[6, 1, 7], [6, 1, 0], [0, 0, 7]]);
}

#[test]
fn a_printed_game_breaks_at_its_comments_and_keeps_its_variations() {
    let record = read(
        "(;SZ[15];B[aa];W[ba]C[Early];B[ca];W[da];B[ea];W[fa]TE[1]C[Sixth](;B[ga];W[ha])(;B[oo]C[Or];W[no]))",
    );
    let html = game_pages(&record, 8, WORDS, Diagram::default()).unwrap().replace('\u{a0}', " ");
    let [_, first, second] = html.split("<figure>").collect::<Vec<_>>()[..] else { panic!("{html}") };
    assert!(first.contains("<p>Early</p>") && first.contains("<b>6. f15!</b> <p>Sixth</p>"));
    assert!(second.contains("7. o1 <i>Or</i> 8. n1"));
}

#[test]
fn a_gif_has_a_frame_for_each_stone_with_only_what_changed() {
    let record = read("(;SZ[15];B[hh];W[];B[ii])");
    let mut animation = Animation::new(&record, 3, Diagram::default()).unwrap();
    let mut pixels = vec![255; 4 * 10 * 10];
    let mut row = 0;
    while animation.drawing().is_some() {
        pixels[4 * (10 * row + 3)..][..3].fill(0);
        animation.add_frame(pixels.clone(), 10).unwrap();
        row += 2;
    }
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let bytes = animation.finish();
    let frames: Vec<_> = options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.iter().map(|it| (it.top, it.height)).collect::<Vec<_>>(), [(0, 10), (2, 1), (4, 1)]);
    assert_eq!((frames[2].buffer[3], &frames[2].buffer[12..16]), (0, &[0, 0, 0, 255][..]));
}
