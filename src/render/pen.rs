//! Measures, shortens, wraps and writes text. What the fonts lack is left out.

use unicode_normalization::UnicodeNormalization;

use super::font::{Font, Glyph};
use super::prelude::*;

/// A font at a size in pixels to the em, in an ink. Text is placed by the middle of its height.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub font: Font,
    pub size: i32,
    pub ink: Ink,
}

/// More than any picture has room for, so that the work on a text is bounded.
const MOST_LETTERS: usize = 400;

impl Pen {
    pub const fn text(size: i32, ink: Ink) -> Pen {
        Pen { font: Font::Text, size, ink }
    }

    pub const fn title(size: i32, ink: Ink) -> Pen {
        Pen { font: Font::Title, size, ink }
    }

    pub const fn figures(size: i32, ink: Ink) -> Pen {
        Pen { font: Font::Figures, size, ink }
    }

    /// One line no wider than `room`: smaller if that helps, and then cut short with an ellipsis.
    pub fn fit(self, text: &str, room: i32) -> TextLine {
        let text = drawable(text);
        let whole = self.line(&text);
        if whole.width() <= room {
            return whole;
        }
        // A title starts large, and its last word may be the one that says who won.
        let least = if self.font == Font::Title { (self.size / 2).max(24) } else { self.size * 3 / 4 };
        let size = (self.size * room / whole.width().max(1)).max(least);
        TextLine { pen: Pen { size, ..self }, ..whole }.cut_to(room)
    }

    /// At most `most` lines no wider than `room`, broken at spaces, and inside a word only if it fills a line.
    pub fn wrap(self, text: &str, room: i32, most: usize) -> Vec<TextLine> {
        let text = drawable(text);
        let mut rest = text.as_str();
        let mut lines = Vec::new();
        while !rest.is_empty() && lines.len() < most {
            let whole = self.line(rest);
            let end = match rest.char_indices().nth(whole.fitting(room).max(1)) {
                Some((end, ' ')) if lines.len() + 1 < most => end,
                Some((end, _)) if lines.len() + 1 < most => rest[..end].rfind(' ').unwrap_or(end),
                _ => rest.len(),
            };
            lines.push(self.line(&rest[..end]).cut_to(room));
            rest = rest[end..].trim_start();
        }
        lines
    }

    /// Text of the program's own, which needs no tidying and is known to fit.
    pub fn line(self, text: &str) -> TextLine {
        TextLine { pen: self, glyphs: text.chars().filter_map(|letter| self.font.glyph(letter)).collect() }
    }

    /// The distance from one line of a paragraph to the next.
    pub const fn leading(self) -> i32 {
        self.size * 4 / 3
    }
}

/// A line of text, ready to write.
#[derive(Clone, Debug)]
pub struct TextLine {
    pen: Pen,
    glyphs: Vec<Glyph>,
}

impl TextLine {
    pub fn width(&self) -> i32 {
        (self.glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() * self.pen.size as f32).round() as i32
    }

    pub fn is_empty(&self) -> bool {
        self.glyphs.is_empty()
    }

    pub fn write_from(&self, canvas: &mut Canvas, left: Xy) {
        // Hangul, Hanja and digits all have their middle about 0.37 em above the baseline.
        let baseline = (self.pen.size * 37 + 50) / 100;
        let mut x: f32 = 0.0;
        for glyph in &self.glyphs {
            canvas.paint(glyph.mask(self.pen.size), left.shifted(x.round() as i32, baseline), self.pen.ink);
            x += glyph.advance * self.pen.size as f32;
        }
    }

    pub fn write_around(&self, canvas: &mut Canvas, centre: Xy) {
        self.write_from(canvas, centre.shifted(-self.width() / 2, 0));
    }

    pub fn write_until(&self, canvas: &mut Canvas, right: Xy) {
        self.write_from(canvas, right.shifted(-self.width(), 0));
    }

    /// How many of its glyphs fit in `room`.
    fn fitting(&self, room: i32) -> usize {
        let mut ems: f32 = 0.0;
        let fits = |glyph: &&Glyph| {
            ems += glyph.advance;
            (ems * self.pen.size as f32).round() as i32 <= room
        };
        self.glyphs.iter().take_while(fits).count()
    }

    fn cut_to(mut self, room: i32) -> TextLine {
        if self.width() > room {
            let ellipsis = self.pen.line("…");
            self.glyphs.truncate(self.fitting(room - ellipsis.width() - 1));
            if ellipsis.width() <= room {
                self.glyphs.extend(ellipsis.glyphs);
            }
        }
        self
    }
}

/// Writes lines one under another, the first with its middle at `left`.
pub fn write_paragraph(canvas: &mut Canvas, lines: &[TextLine], left: Xy) {
    for (index, line) in (0..).zip(lines) {
        line.write_from(canvas, left.shifted(0, index * line.pen.leading()));
    }
}

/// A person's name, or the fallback if none of it can be drawn.
pub fn name_or<'a>(name: &'a str, fallback: &'a str) -> &'a str {
    let shown = drawable(name);
    // Punctuation left over from a name in another script names nobody.
    let lost_its_letters = name.chars().any(char::is_alphanumeric) && !shown.chars().any(char::is_alphanumeric);
    if shown.is_empty() || lost_its_letters { fallback } else { name }
}

/// The part of a text that the fonts have, with single spaces between its words.
pub fn drawable(text: &str) -> String {
    let has = |letter: &char| Font::Text.glyph(*letter).is_some();
    let mut kept = String::new();
    for letter in text.chars().take(MOST_LETTERS).nfc() {
        if letter.is_whitespace() {
            kept.push(' ');
        } else if has(&letter) {
            kept.push(letter);
        } else {
            // An accented or ornamental letter is better drawn plain than lost.
            kept.extend(letter.nfkd().filter(has));
        }
    }
    kept.split_whitespace().collect::<Vec<&str>>().join(" ")
}
