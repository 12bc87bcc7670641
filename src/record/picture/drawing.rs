//! Shapes on a sheet, and their SVG. All lengths are whole numbers, two to a pixel.

use std::fmt::{self, Display, Write};

/// The typeface of every text, in CSS.
pub const FONT: &str = "Helvetica, Arial, sans-serif";

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// Reads `#rrggbb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
        let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self(rgb))
    }

    /// The colour `share` parts in `whole` of the way to `other`.
    pub(super) fn towards(self, other: Self, share: u16, whole: u16) -> Self {
        let mix =
            |at: usize| (u16::from(self.0[at]) * (whole - share) + u16::from(other.0[at]) * share) / whole;
        Self([0, 1, 2].map(|at| mix(at) as u8))
    }
}

impl Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

/// A diagram's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The background.
    pub board: Colour,
    /// The grid, and text on it.
    pub line: Colour,
    /// Black's stones, or X.
    pub black: Colour,
    /// White's stones, or O.
    pub white: Colour,
    /// The last move, and the five.
    pub accent: Colour,
}

impl Palette {
    /// Black ink on white.
    pub(super) const fn plain(is_paper: bool) -> Self {
        let [ink, sheet] = [Colour([0; 3]), Colour([255; 3])];
        Self { board: sheet, line: ink, black: ink, white: if is_paper { ink } else { sheet }, accent: ink }
    }
}

/// What a [`Figure`] covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outline {
    /// SVG path data.
    Path(String),
    /// The centre's x and y, and the radius.
    Circle(i32, i32, i32),
    /// The x and y of the middle of its baseline, its size, and the text.
    Text(i32, i32, i32, String),
}

/// One shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// What it covers.
    pub outline: Outline,
    /// Its inside.
    pub fill: Option<Colour>,
    /// Its edge, and the width of that.
    pub stroke: Option<(Colour, i32)>,
}

/// Shapes, from the back to the front.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// Two to a pixel.
    pub width: i32,
    /// Two to a pixel.
    pub height: i32,
    /// The first covers the whole sheet.
    pub figures: Vec<Figure>,
}

impl Drawing {
    /// It has no style sheet, script or reference, so it shows the same in a page and on its own.
    pub fn svg(&self) -> String {
        let Self { width, height, .. } = self;
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" font-family="{FONT}" text-anchor="middle">"#,
            width / 2,
            height / 2,
        );
        for Figure { outline, fill, stroke } in &self.figures {
            let mut paint = format!(r#"fill="{}""#, fill.map_or("none".to_owned(), |fill| fill.to_string()));
            if let Some((colour, width)) = stroke {
                paint += &format!(r#" stroke="{colour}" stroke-width="{width}""#);
            }
            let _ = match outline {
                Outline::Path(data) => write!(svg, r#"<path d="{data}" {paint}/>"#),
                Outline::Circle(x, y, radius) => {
                    write!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
                }
                Outline::Text(x, y, size, text) => {
                    write!(
                        svg,
                        r#"<text x="{x}" y="{y}" font-size="{size}" {paint}>{}</text>"#,
                        Escaped(text)
                    )
                }
            };
        }
        svg + "</svg>"
    }
}

/// Anybody's text, as the content of an XML or HTML element.
pub(super) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\n' => f.write_char('\n'),
            // XML has no way to write these.
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => f.write_char(' '),
            _ => f.write_char(letter),
        })
    }
}
