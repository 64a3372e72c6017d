//! The one palette that every picture is composed in. A pixel is a byte, so copying and compressing are cheap.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering};

use image::Rgb;
use imageproc::pixelops::interpolate;

use crate::janggi::Side;

/// A colour to draw with. Its number is its place in the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Night = 1,
    Paper,
    White,
    Sand,
    Muted,
    Wood,
    WoodLight,
    WoodDark,
    WoodVein,
    Groove,
    Number,
    Line,
    Bone,
    Cho,
    ChoDark,
    ChoLight,
    ChoPale,
    Han,
    HanDark,
    HanPale,
    Gold,
    GoldPale,
    Green,
    Red,
    Grey,
    Blue,
    Violet,
    Lime,
    Palace,
}

const INKS: [(Ink, u32); 29] = [
    (Ink::Night, 0x261c16),
    (Ink::Paper, 0xfcf6e8),
    (Ink::White, 0xffffff),
    (Ink::Sand, 0xefe3c9),
    (Ink::Muted, 0x75634f),
    (Ink::Wood, 0xe9bf7e),
    (Ink::WoodLight, 0xecc485),
    (Ink::WoodDark, 0xe6ba78),
    (Ink::WoodVein, 0xe2b470),
    (Ink::Groove, 0x9a6a32),
    (Ink::Number, 0x7d5020),
    (Ink::Line, 0x5f3813),
    (Ink::Bone, 0xc9b088),
    (Ink::Cho, 0x0f5f5c),
    (Ink::ChoDark, 0x083a3a),
    (Ink::ChoLight, 0x4a9a90),
    (Ink::ChoPale, 0xb5d9cf),
    (Ink::Han, 0xb81f1a),
    (Ink::HanDark, 0x7a1815),
    (Ink::HanPale, 0xf3c3b6),
    (Ink::Gold, 0xffcb3d),
    (Ink::GoldPale, 0xffeab0),
    (Ink::Green, 0x12903c),
    (Ink::Red, 0xe8211d),
    (Ink::Grey, 0x62666d),
    (Ink::Blue, 0x1668dc),
    (Ink::Violet, 0x7b2fc4),
    (Ink::Lime, 0xa6ff4d),
    (Ink::Palace, 0xf7dfab),
];

/// Each ground with the inks drawn on it. These pairs have their own shades for edges; others borrow the nearest.
const RAMPS: &[(Ink, &[Ink])] = {
    use Ink::*;
    &[
        (Wood, &[Number, Line, Night, White, ChoDark, Green, Red, Blue, Violet]),
        (Palace, &[Number, Line, Night]),
        (Paper, &[Night, Muted, Line, Bone, Cho, ChoDark, Han, HanDark, HanPale]),
        (White, &[Green, Red, Blue, Violet, Grey, Line]),
        (Night, &[Gold, GoldPale, Sand, Bone, ChoPale, HanPale]),
        (Cho, &[ChoLight, ChoDark]),
        (Gold, &[ChoDark, HanDark, Line]),
        (GoldPale, &[ChoDark, HanDark, Han, Line]),
    ]
};

/// The index that no picture uses. In an animation it keeps the pixel of the frame before.
pub const CLEAR: u8 = 0;

/// Full coverage of a pixel. Finer steps cannot be seen on a phone, and make files larger and slower to write.
pub const OPAQUE: u8 = 4;

/// Red, green and blue of each index.
pub static COLOURS: LazyLock<Vec<[u8; 3]>> = LazyLock::new(|| {
    let pairs = RAMPS.iter().flat_map(|(ground, inks)| inks.iter().map(|ink| (ground.rgb(), ink.rgb())));
    let ramps = pairs.flat_map(|(ground, ink)| (1..OPAQUE).map(move |coverage| mix(ground, ink, coverage)));
    [[0; 3]].into_iter().chain(INKS.map(|(ink, _)| ink.rgb())).chain(ramps).collect()
});

impl Ink {
    /// A side's colour, for use on paper.
    pub fn of(side: Side) -> Ink {
        if side == Side::Cho { Ink::Cho } else { Ink::Han }
    }

    /// A side's colour, for use under light text.
    pub fn dark(side: Side) -> Ink {
        if side == Side::Cho { Ink::ChoDark } else { Ink::HanDark }
    }

    /// A side's colour, for use under dark text.
    pub fn pale(side: Side) -> Ink {
        if side == Side::Cho { Ink::ChoPale } else { Ink::HanPale }
    }

    /// The index that results from covering part of a pixel with this ink.
    #[inline]
    pub fn over(self, under: u8, coverage: u8) -> u8 {
        // Filled on demand, since a picture needs only a few thousand of the entries.
        static BLENDS: [AtomicU8; (INKS.len() + 1) << 11] = [const { AtomicU8::new(CLEAR) }; _];
        let known = &BLENDS[(self as usize) << 11 | (coverage as usize) << 8 | under as usize];
        let mut index = known.load(Ordering::Relaxed);
        if index == CLEAR {
            index = nearest(mix(COLOURS[under as usize], self.rgb(), coverage));
            known.store(index, Ordering::Relaxed);
        }
        index
    }

    fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = INKS[self as usize - 1].1.to_be_bytes();
        rgb
    }
}

fn mix(from: [u8; 3], to: [u8; 3], coverage: u8) -> [u8; 3] {
    interpolate(Rgb(to), Rgb(from), f32::from(coverage) / f32::from(OPAQUE)).0
}

#[cold]
fn nearest(wanted: [u8; 3]) -> u8 {
    let mut best = (i32::MAX, 1);
    for (index, colour) in COLOURS.iter().enumerate().skip(1) {
        let red = colour[0] as i32 - wanted[0] as i32;
        let green = colour[1] as i32 - wanted[1] as i32;
        let blue = colour[2] as i32 - wanted[2] as i32;
        // The eye is keenest for green.
        let distance = 3 * red * red + 5 * green * green + 2 * blue * blue;
        if distance < best.0 {
            best = (distance, index);
        }
    }
    best.1 as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_palette_fits_a_byte_and_holds_each_ink_at_its_number() {
        assert!(COLOURS.len() <= 256, "{}", COLOURS.len());
        for (place, (ink, _)) in INKS.into_iter().enumerate() {
            assert_eq!(ink as usize, place + 1);
            assert_eq!(ink.over(Ink::Wood as u8, OPAQUE), ink as u8);
            assert_eq!(Ink::Night.over(ink as u8, 0), ink as u8);
        }
    }
}
