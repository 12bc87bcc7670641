//! A line of play as a GIF. The caller paints each drawing, since that takes fonts.

use std::{borrow::Cow, iter};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::{
    diagram::Diagram,
    drawing::{Colour, Drawing, Palette},
};
use crate::{
    record::{
        study::marks,
        tree::{Error, GameRecord},
    },
    rules::Action,
};

/// Every pixel is a blend of two of the five colours, in so many steps.
const BLENDS: u16 = 24;
/// The index for a pixel that stays as it was.
const UNCHANGED: u8 = 255;
/// In hundredths of a second.
const MOVE_DELAY: u16 = 70;
const LAST_DELAY: u16 = 400;

/// A GIF in the making: a frame for the start, and one for each stone. Each holds only what changed.
pub struct Animation {
    diagram: Diagram,
    record: GameRecord,
    /// The nodes that are yet to be shown, the next last.
    nodes: Vec<usize>,
    colours: Vec<Colour>,
    /// The last frame, as it was painted.
    shown: Vec<u8>,
    encoder: Option<Encoder<Vec<u8>>>,
}

impl Animation {
    /// The line from the root to `end`.
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn new(record: &GameRecord, end: usize, mut diagram: Diagram) -> Result<Self, Error> {
        record.node(end)?;
        let is_shown =
            |&node: &usize| node == 0 || matches!(record.nodes.action(node), Some(Action::Place { .. }));
        let nodes: Vec<_> = record.nodes.ancestry(end).filter(is_shown).collect();
        // One crop for all frames.
        for &node in &nodes {
            diagram.in_view.extend(record.nodes.action(node).and_then(Action::point));
            diagram
                .in_view
                .extend(marks(record.nodes.notes(node), record.setup.size).iter().map(|it| it.point));
        }
        let colours = blends(diagram.colours());
        Ok(Self { diagram, record: record.clone(), nodes, colours, shown: Vec::new(), encoder: None })
    }

    /// What to paint next; none once every frame is in.
    pub fn drawing(&self) -> Option<Drawing> {
        self.diagram.draw(&self.record, *self.nodes.last()?).ok()
    }

    /// Takes that drawing as it was painted, with four bytes for a pixel. Every frame must have the same size.
    ///
    /// # Errors
    ///
    /// If the frame is empty, or too large for a GIF.
    pub fn add_frame(&mut self, rgba: Vec<u8>, width: u16) -> Result<(), EncodingError> {
        let stride = 4 * usize::from(width.max(1));
        let rows: Vec<_> = rgba.chunks_exact(stride).collect();
        let before = |y: usize| self.shown.get(y * stride..(y + 1) * stride);
        let has_changed = |y: &usize| before(*y) != Some(rows[*y]);
        let top = (0..rows.len()).find(has_changed).unwrap_or(0);
        let bottom = (0..rows.len()).rfind(has_changed).map_or(rows.len().min(1), |last| last + 1);

        let mut indices = Vec::with_capacity((bottom - top) * stride / 4);
        // The same few colours come again and again.
        let mut recent = vec![None; 1024];
        for (y, row) in rows.iter().enumerate().take(bottom).skip(top) {
            let old = before(y).map(|row| row.as_chunks::<4>().0);
            for (x, &pixel @ [red, green, blue, _]) in row.as_chunks::<4>().0.iter().enumerate() {
                if old.is_some_and(|old| u32::from_le_bytes(old[x]) == u32::from_le_bytes(pixel)) {
                    indices.push(UNCHANGED);
                    continue;
                }
                let key = u32::from_le_bytes(pixel);
                let slot = &mut recent[(key.wrapping_mul(0x9e37_79b9) >> 22) as usize];
                let known = slot.filter(|&(known, _)| known == key);
                indices.push(
                    slot.insert(known.unwrap_or_else(|| (key, nearest(&self.colours, [red, green, blue])))).1,
                );
            }
        }

        self.nodes.pop();
        let frame = Frame {
            top: top as u16,
            width,
            height: (bottom - top) as u16,
            delay: if self.nodes.is_empty() { LAST_DELAY } else { MOVE_DELAY },
            dispose: DisposalMethod::Keep,
            transparent: (!self.shown.is_empty()).then_some(UNCHANGED),
            buffer: Cow::Owned(indices),
            ..Frame::default()
        };
        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            None => {
                let colours = self.colours.iter().chain(iter::repeat(&self.colours[0])).take(256);
                let table: Vec<_> = colours.flat_map(|colour| colour.0).collect();
                let encoder =
                    self.encoder.insert(Encoder::new(Vec::new(), width, rows.len() as u16, &table)?);
                encoder.set_repeat(Repeat::Infinite)?;
                encoder
            }
        };
        encoder.write_frame(&frame)?;
        self.shown = rgba;
        Ok(())
    }

    /// The file.
    pub fn finish(self) -> Vec<u8> {
        self.encoder.and_then(|encoder| encoder.into_inner().ok()).unwrap_or_default()
    }
}

fn blends(Palette { board, line, black, white, accent }: Palette) -> Vec<Colour> {
    let pure = [board, line, black, white, accent];
    let mut colours = pure.to_vec();
    for (index, first) in pure.into_iter().enumerate() {
        for &second in &pure[..index] {
            colours.extend((1..BLENDS).map(|share| first.towards(second, share, BLENDS)));
        }
    }
    colours
}

fn nearest(colours: &[Colour], wanted: [u8; 3]) -> u8 {
    let distance =
        |colour: Colour| (0..3).map(|at| u32::from(colour.0[at].abs_diff(wanted[at])).pow(2)).sum::<u32>();
    (0..colours.len()).min_by_key(|&index| distance(colours[index])).unwrap_or(0) as u8
}
