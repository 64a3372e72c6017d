//! The embedded fonts, one character at a time.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font as _, FontRef, GlyphId, Outline};
use image::{GrayImage, Luma};

use super::cache::Cache;
use super::geometry::xy;
use super::mask::Mask;

/// `Text` has the most characters, and stands in for those that the others lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Text,
    Title,
    Figures,
}

/// A character that can be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    font: Font,
    id: GlyphId,
    /// Its width, in ems.
    pub advance: f32,
}

impl Font {
    /// `None` if no font has the character, or has only a blank for it.
    pub fn glyph(self, letter: char) -> Option<Glyph> {
        static GLYPHS: Cache<(Font, char), Option<Glyph>> = Cache::new(1 << 19, |_| 0);
        *GLYPHS.get((self, letter), || self.own_glyph(letter).or_else(|| Font::Text.own_glyph(letter)))
    }

    pub fn own_glyph(self, letter: char) -> Option<Glyph> {
        let id = self.file().glyph_id(letter);
        let advance = self.file().h_advance_unscaled(id) / UNITS_PER_EM;
        let drawable = id.0 != 0 && advance > 0.0 && (letter == ' ' || self.file().outline(id).is_some());
        drawable.then_some(Glyph { font: self, id, advance })
    }

    fn file(self) -> &'static FontRef<'static> {
        static FILES: LazyLock<[FontRef; 3]> = LazyLock::new(|| {
            let files: [&[u8]; 3] = [
                include_bytes!("../../fonts/text.otf"),
                include_bytes!("../../fonts/title.otf"),
                include_bytes!("../../fonts/figures.otf"),
            ];
            files.map(|bytes| FontRef::try_from_slice(bytes).expect("the embedded fonts are valid"))
        });
        &FILES[self as usize]
    }
}

const UNITS_PER_EM: f32 = 1000.0;

impl Glyph {
    /// Its shape at so many pixels to the em, from the left end of its baseline.
    pub fn mask(self, size: i32) -> Arc<Mask> {
        static MASKS: Cache<(Font, GlyphId, i32), Mask> = Cache::new(4 << 20, Mask::bytes);
        MASKS.get((self.font, self.id, size), || self.rasterize(size).unwrap_or_else(|| Mask::new(Vec::new())))
    }

    /// Its curves, in thousandths of an em, upward from its baseline.
    pub fn outline(self) -> Option<Outline> {
        self.font.file().outline(self.id)
    }

    fn rasterize(self, size: i32) -> Option<Mask> {
        let file = self.font.file();
        // ab_glyph scales by the line's height, not by the em.
        let scale = size as f32 * file.height_unscaled() / UNITS_PER_EM;
        let outline = file.outline_glyph(self.id.with_scale(scale))?;
        let bounds = outline.px_bounds();
        let mut image = GrayImage::new(bounds.width() as u32, bounds.height() as u32);
        outline.draw(|x, y, coverage| image.put_pixel(x, y, Luma([(coverage * 255.0) as u8])));
        Some(Mask::from_image(&image, xy(bounds.min.x as i32, bounds.min.y as i32)))
    }
}
