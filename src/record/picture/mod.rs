//! Diagrams. One renderer lays a position out as a [`Drawing`], which becomes SVG, a printed page or a frame of a GIF.
//!
//! | Where | What |
//! | --- | --- |
//! | `diagram.rs` | [`Diagram`]: the options, and the layout of a board |
//! | `drawing.rs` | [`Drawing`]: shapes, and their SVG |
//! | `pages.rs` | Worksheets and annotated games, as HTML to print |
//! | `animation.rs` | `Animation`: a GIF from painted frames, with the feature `gif` |

#[cfg(feature = "gif")]
mod animation;
mod diagram;
mod drawing;
mod pages;

#[cfg(feature = "gif")]
pub use animation::Animation;
pub use diagram::Diagram;
pub use drawing::{Colour, Drawing, FONT, Figure, Outline, Palette};
pub use pages::{PageWords, game_pages, worksheet};
