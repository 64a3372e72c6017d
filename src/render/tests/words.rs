//! The fonts, and text fitted to its room.

use super::samples::{LONG_KOREAN, LONG_LATIN};
use crate::janggi::{Role, Side};
use crate::render::font::Font;
use crate::render::palette::Ink;
use crate::render::pen::{Pen, TextLine, drawable, name_or};
use crate::render::{Faces, piece};

const PEN: Pen = Pen::text(32, Ink::Night);

#[test]
fn each_font_has_outlines_for_what_it_is_there_for() {
    let pieces = Role::ALL.into_iter().flat_map(|role| Side::ALL.map(|side| role.of(side)));
    let faces: String =
        pieces.flat_map(|piece| [Faces::Hanja, Faces::Hangul].map(|faces| piece::face(piece, faces))).collect();
    let text: String = ('!'..='~').chain("ㄱㅎㅏ똠뷁金李朴éñßЖあ·×…→“”".chars()).collect();
    for (font, letters) in [(Font::Title, faces.as_str()), (Font::Figures, "0123456789.:"), (Font::Text, &text)] {
        for letter in letters.chars() {
            assert!(font.own_glyph(letter).is_some_and(|glyph| !glyph.mask(24).runs.is_empty()), "{font:?} {letter}");
        }
    }
    assert_eq!(('가'..='힣').find(|syllable| Font::Text.own_glyph(*syllable).is_none()), None);
    assert!(Font::Title.own_glyph('뷁').is_none() && Font::Title.glyph('뷁').is_some());
}

#[test]
fn what_the_fonts_lack_is_left_out() {
    assert_eq!(drawable(" 민수 🐯\u{200d}\u{fe0f} محمد\n\tKim\u{0}\u{202e} "), "민수 Kim");
    assert_eq!(drawable("\u{1106}\u{1175}\u{11ab} e\u{301} 𝐊𝐢𝐦 Dvořák"), "민 é Kim Dvorák");
}

#[test]
fn a_name_with_nothing_to_show_gives_way_to_the_fallback() {
    for name in ["", "  ", "🐯🐯", "\u{3164}", "محمد", "สมชาย (ก.)"] {
        assert_eq!(name_or(name, "초"), "초", "{name}");
    }
    for name in ["민수🐯", "^^", "7"] {
        assert_eq!(name_or(name, "초"), name);
    }
}

#[test]
fn text_never_overruns_its_room() {
    for text in [LONG_KOREAN, LONG_LATIN, &"W".repeat(500), "가"] {
        for room in (0..700).step_by(13) {
            assert!(PEN.fit(text, room).width() <= room, "{text} in {room}");
            let lines = PEN.wrap(text, room, 3);
            assert!(lines.len() <= 3 && lines.iter().all(|line| line.width() <= room), "{text} in {room}");
        }
    }
}

#[test]
fn lines_break_at_spaces_and_inside_a_word_only_if_they_must() {
    let width = |text: &str| PEN.line(text).width();
    let wrapped = |text: &str, most: usize| {
        PEN.wrap(text, width("가나다 라마"), most).iter().map(TextLine::width).collect::<Vec<_>>()
    };
    assert_eq!(wrapped("가나다 라마 바 사아자차카", 9), ["가나다 라마", "바", "사아자차카"].map(width));
    assert_eq!(wrapped("가나다라마바사", 9), ["가나다라마", "바사"].map(width));
    assert_eq!(wrapped("가나다라마바사", 1), ["가나다라…"].map(width));
}
