//! What a file holds once, however often it is shown.

use std::{collections::HashMap, ptr, rc::Rc};

use pdf_writer::Name;
use tablehop_tournament::Pixels;

use crate::text::Block;

/// A shorter text takes less room than referring to it would.
const FEWEST_GLYPHS: usize = 20;

#[derive(PartialEq)]
pub(super) enum Artwork {
    Drawing(&'static str),
    Picture(Rc<Pixels>),
    Shape(Shape),
}

/// A path with no colours or place, as its points lie from the first of them.
#[derive(PartialEq)]
pub(super) struct Shape {
    pub points: Vec<(f32, f32, bool)>,
    pub is_closed: bool,
    pub is_filled: bool,
    pub is_stroked: bool,
}

/// Each under the name by which the pages refer to it.
pub(super) struct Reused<'a> {
    pub artwork: Vec<(String, Artwork)>,
    pub texts: Vec<(String, &'a Block)>,
    text_positions: HashMap<*const Block, usize>,
}

impl<'a> Reused<'a> {
    /// From every text, with how often it is shown. Most of a rule sheet is the same at every table.
    pub fn new(blocks: &[(&'a Block, usize)]) -> Self {
        let repeated = blocks.iter().filter(|(block, times)| *times > 1 && block.glyphs.len() >= FEWEST_GLYPHS);
        let texts: Vec<_> = repeated.enumerate().map(|(number, (block, _))| (format!("T{number}"), *block)).collect();
        let text_positions = texts.iter().enumerate().map(|(position, (_, block))| (ptr::from_ref(*block), position));
        Self { artwork: Vec::new(), text_positions: text_positions.collect(), texts }
    }

    pub fn name_of_artwork(&mut self, wanted: Artwork) -> Name<'_> {
        let position = self.artwork.iter().position(|(_, known)| *known == wanted).unwrap_or(self.artwork.len());
        if position == self.artwork.len() {
            self.artwork.push((format!("X{position}"), wanted));
        }
        Name(self.artwork[position].0.as_bytes())
    }

    /// None for a text that is written out where it stands.
    pub fn name_of_text(&self, block: &Block) -> Option<Name<'_>> {
        let position = self.text_positions.get(&ptr::from_ref(block))?;
        Some(Name(self.texts[*position].0.as_bytes()))
    }
}
