//! The picture module: diagrams as SVG, on a canvas or in a GIF; pages to print, and HTML to embed. Not public.

use std::f64::consts::TAU;

use js_sys::Function;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Path2d};

use super::{
    boundary::{Thrown, property, read_list, read_point, write},
    browser::new_author,
};
use crate::{
    record::{
        self, Colour, Diagram, Drawing, Embed, EmbedKind, ExerciseSet, FONT, Figure, GameRecord, Hints,
        Outline, PageWords, Palette, Site,
    },
    rules::{Action, Board, Setup, Symmetry},
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Style {
  numbers?: boolean; coordinates?: boolean; crop?: boolean; caption?: string; paper?: boolean; orientation?: number;
  /** Each as #rrggbb. Without them it is black and white. */
  palette?: Record<"board" | "line" | "black" | "white" | "accent", string> | undefined;
}
/** A set, one of our puzzles, or a tree with its game's players. */
export type Subject = { set: string } | { puzzle: string } | {
  sgf: string; node: number; end: number; is_whole: boolean; computer?: string | null; level?: string | null;
};
export interface Site { base: string; title: string; language: string; numbers: boolean; look: string | null }
export interface PageWords { title: string; subtitle: string; answers?: string; action?(action: Action): string }
"#;

/// The width of a still picture, in pixels.
const PICTURE_WIDTH: f64 = 1080.0;
/// At this scale a line of the grid is one pixel wide.
const GIF_SCALE: f64 = 0.5;

/// A study to draw.
#[wasm_bindgen]
pub struct Pictures(GameRecord);

#[wasm_bindgen]
impl Pictures {
    #[wasm_bindgen(constructor)]
    pub fn new(sgf: &str) -> Result<Self, Thrown> {
        Ok(Self(GameRecord::read_own(sgf, &Hints::default())?))
    }

    pub fn link(&self, node: usize, orientation: usize) -> Option<String> {
        self.0.link_to(node, Symmetry::ALL[orientation % Symmetry::ALL.len()])
    }

    pub fn svg(
        &self,
        node: usize,
        #[wasm_bindgen(unchecked_param_type = "Style")] style: &JsValue,
    ) -> Result<String, Thrown> {
        Ok(diagram(style).draw(&self.0, node)?.svg())
    }

    /// Gives the context's canvas the picture's size, and paints it.
    pub fn paint(
        &self,
        node: usize,
        #[wasm_bindgen(unchecked_param_type = "Style")] style: &JsValue,
        context: &CanvasRenderingContext2d,
    ) -> Result<(), JsValue> {
        let drawing = diagram(style).draw(&self.0, node).map_err(Thrown::from)?;
        paint(&drawing, context, (PICTURE_WIDTH / f64::from(drawing.width)).round().max(1.0)).map(drop)
    }

    pub fn animate(
        &self,
        end: usize,
        #[wasm_bindgen(unchecked_param_type = "Style")] style: &JsValue,
    ) -> Result<Gif, Thrown> {
        Ok(Gif(record::Animation::new(&self.0, end, diagram(style))?))
    }

    pub fn pages(
        &self,
        end: usize,
        #[wasm_bindgen(unchecked_param_type = "Style")] style: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "PageWords")] words: &JsValue,
    ) -> Result<String, Thrown> {
        Ok(with_words(words, &|words| record::game_pages(&self.0, end, words, diagram(style)))?)
    }
}

#[wasm_bindgen]
pub struct Gif(record::Animation);

#[wasm_bindgen]
impl Gif {
    /// Paints the next frame and takes it in. False once there is none.
    pub fn step(&mut self, context: &CanvasRenderingContext2d) -> Result<bool, JsValue> {
        let Some(drawing) = self.0.drawing() else { return Ok(false) };
        let (width, height) = paint(&drawing, context, GIF_SCALE)?;
        let pixels = context.get_image_data(0.0, 0.0, width, height)?.data().0;
        self.0
            .add_frame(pixels, width as u16)
            .map_err(|_| Thrown::invalid("context", "it holds no frame"))?;
        Ok(true)
    }

    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn finish(self) -> Vec<u8> {
        self.0.finish()
    }
}

/// A set's pages, from its SGF. Each exercise has its `task` in words, and perhaps the solver's `solution`.
#[wasm_bindgen]
pub fn worksheet(
    sgf: &str,
    #[wasm_bindgen(unchecked_param_type = "{ task: string; solution?: Point[] | undefined }[]")]
    exercises: JsValue,
    #[wasm_bindgen(unchecked_param_type = "PageWords")] words: &JsValue,
    paper: bool,
) -> Result<String, Thrown> {
    let problems = ExerciseSet::read(sgf, &Hints::default(), new_author())?.problems()?;
    let mut all = Vec::new();
    for (problem, given) in problems.into_iter().zip(read_list("exercises", Some(exercises))?) {
        let solution = read_list("solution", Some(property(&given, "solution"))).unwrap_or_default();
        let solution = solution.iter().map_while(|point| read_point(&point, Board::MAX_SIZE).ok());
        all.push((problem, text(&given, "task"), solution.collect()));
    }
    Ok(with_words(words, &|words| record::worksheet(&all, words, paper))?)
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Embeds {
    boards: Vec<Embed>,
    /// The position of a puzzle that may have no solution.
    #[tsify(type = "Required<Setup> | null")]
    unchecked: Option<Setup>,
}

#[wasm_bindgen(unchecked_return_type = "Embeds")]
pub fn embeds(
    #[wasm_bindgen(unchecked_param_type = "Subject")] subject: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Site")] site: &JsValue,
) -> Result<JsValue, Thrown> {
    let mut attributes = vec![("look", Some(text(site, "look")))];
    attributes.extend(property(site, "numbers").is_truthy().then_some(("numbers", None)));
    let [base, title, language] = ["base", "title", "language"].map(|key| text(site, key));
    let site = Site { base: &base, title: &title, language: &language, attributes };
    if let set @ Some(_) = property(subject, "set").as_string() {
        return Ok(write(&Embeds { boards: vec![site.puzzle(None, set)], unchecked: None }));
    }
    if let id @ Some(_) = property(subject, "puzzle").as_string() {
        return Ok(write(&Embeds { boards: vec![site.puzzle(id, None)], unchecked: None }));
    }
    let Pictures(record) = Pictures::new(&text(subject, "sgf"))?;
    let [node, end] = ["node", "end"].map(|key| property(subject, key).as_f64().unwrap_or(0.0) as usize);
    let players = ["computer", "level"].map(|key| (key, Some(text(subject, key))));
    let mut boards = site.study(&record, node, end, players.into())?;
    // A replay that lacks variations is not passed off as the study.
    for board in boards.iter_mut().filter(|board| board.kind == EmbedKind::Replay) {
        if !property(subject, "is_whole").is_truthy() {
            board.address.clear();
        }
    }
    Ok(write(&Embeds { boards, unchecked: Some(record.game_at(node)?.position().to_setup()) }))
}

fn with_words<T>(from: &JsValue, work: &dyn Fn(PageWords) -> T) -> T {
    let name: Function = property(from, "action").unchecked_into();
    let action = |action: Action| name.call1(from, &write(&action)).ok().and_then(|it| it.as_string());
    work(PageWords {
        title: &text(from, "title"),
        subtitle: &text(from, "subtitle"),
        answers: &text(from, "answers"),
        action: &|played| action(played).unwrap_or_default(),
    })
}

fn diagram(style: &JsValue) -> Diagram {
    let is_on = |key| property(style, key).is_truthy();
    let palette = property(style, "palette");
    let colour = |key| Colour::parse(&text(&palette, key));
    let read_palette = || {
        let (board, line, accent) = (colour("board")?, colour("line")?, colour("accent")?);
        Some(Palette { board, line, black: colour("black")?, white: colour("white")?, accent })
    };
    let orientation = property(style, "orientation").as_f64().unwrap_or(0.0) as usize;
    Diagram {
        numbers_from: is_on("numbers").then_some(1),
        coordinates: is_on("coordinates"),
        crop: is_on("crop"),
        in_view: Vec::new(),
        caption: text(style, "caption"),
        paper: is_on("paper"),
        orientation: Symmetry::ALL[orientation % Symmetry::ALL.len()],
        palette: read_palette(),
    }
}

fn text(object: &JsValue, key: &str) -> String {
    property(object, key).as_string().unwrap_or_default()
}

/// Paints the shapes themselves, since a strict Content-Security-Policy lets no page load its own SVG as an image.
/// Gives the size in pixels.
fn paint(drawing: &Drawing, context: &CanvasRenderingContext2d, scale: f64) -> Result<(f64, f64), JsValue> {
    let [width, height] = [drawing.width, drawing.height].map(|length| (f64::from(length) * scale).floor());
    if let Some(canvas) = context.canvas() {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
    }
    // A line of one pixel is sharp only along the middle of a row of them.
    let shift = if scale < 1.0 { -0.5 } else { 0.0 };
    context.set_text_align("center");
    for (index, Figure { outline, fill, stroke }) in drawing.figures.iter().enumerate() {
        let shift = if index == 0 { 0.0 } else { shift };
        context.set_transform(scale, 0.0, 0.0, scale, shift, shift)?;
        if let Some(fill) = fill {
            context.set_fill_style_str(&fill.to_string());
        }
        let path = match *outline {
            Outline::Path(ref data) => Path2d::new_with_path_string(data)?,
            Outline::Circle(x, y, radius) => {
                let path = Path2d::new()?;
                path.arc(x.into(), y.into(), radius.into(), 0.0, TAU)?;
                path
            }
            Outline::Text(x, y, size, ref text) => {
                context.set_font(&format!("{size}px {FONT}"));
                context.fill_text(text, x.into(), y.into())?;
                continue;
            }
        };
        if fill.is_some() {
            context.fill_with_path_2d(&path);
        }
        if let Some((colour, width)) = *stroke {
            context.set_stroke_style_str(&colour.to_string());
            context.set_line_width(width.into());
            context.stroke_with_path(&path);
        }
    }
    Ok((width, height))
}
