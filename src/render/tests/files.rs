//! What is written decodes to what was drawn, and is small enough.

use std::sync::Arc;

use proptest::prelude::*;

use super::samples::{banner, crowded_board, game};
use crate::janggi::Point;
use crate::render::canvas::Canvas;
use crate::render::encode::{self, Effort, Strips};
use crate::render::geometry::{area, xy};
use crate::render::mask::Stamp;
use crate::render::palette::{CLEAR, COLOURS, Ink};
use crate::render::{BoardScene, Faces, Mark, Scene, board};

fn png_pixels(file: &[u8]) -> Vec<u8> {
    let mut options = png::DecodeOptions::default();
    options.set_ignore_adler32(false);
    let mut reader = png::Decoder::new_with_options(std::io::Cursor::new(file), options).read_info().unwrap();
    assert_eq!(reader.info().palette.as_deref(), Some(COLOURS.as_flattened()));
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

/// Each frame's delay, and the picture as a viewer shows it then.
fn gif_frames(file: &[u8]) -> Vec<(u16, Vec<u8>)> {
    let mut options = gif::DecodeOptions::new();
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let mut shown = vec![CLEAR; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!((frame.dispose, frame.transparent), (gif::DisposalMethod::Keep, Some(CLEAR)));
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            let under = &mut shown[y * width + usize::from(frame.left)..];
            row.iter().zip(under).filter(|(pixel, _)| **pixel != CLEAR).for_each(|(pixel, under)| *under = *pixel);
        }
        frames.push((frame.delay, shown.clone()));
    }
    frames
}

/// Paints runs of random colours and lengths, from single pixels to whole rows.
fn scribble(canvas: &mut Canvas, random: &mut fastrand::Rng) {
    let (colours, longest) = (random.u8(1..), 1 << random.u8(0..9));
    for _ in 0..random.u32(0..1 << 13) >> random.u8(0..14) {
        let at = xy(random.i32(0..canvas.width()), random.i32(0..canvas.height()));
        let run = vec![random.u8(1..=colours); random.usize(1..=longest)];
        canvas.stamp(Arc::new(Stamp::new([(xy(0, 0), run.as_slice())])), at);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_pixels_survive_both_formats(width in 1..400, height in 1..400, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut canvas = Canvas::new(width, height, Ink::Wood);
        let canvases = [(); 3].map(|()| {
            scribble(&mut canvas, &mut random);
            canvas.clone()
        });
        const CUT: Strips = Strips { cuts: &[1, 3, 8], busy: 3..9 };
        const WHOLE: Strips = Strips { cuts: &[], busy: 0..0 };
        for effort in [Effort::Quick, Effort::InStrips(if height > 8 { &CUT } else { &WHOLE })] {
            prop_assert!(png_pixels(&encode::png(&canvas, effort).unwrap()) == canvas.pixels());
        }
        let frames = gif_frames(&encode::gif(canvases[0].clone(), canvases[1..].iter().cloned()).unwrap());
        prop_assert!(frames.iter().map(|(_, pixels)| pixels.as_slice()).eq(canvases.iter().map(Canvas::pixels)));
    }
}

#[test]
fn a_single_pixel_survives_both_formats() {
    let canvas = Canvas::new(1, 1, Ink::Red);
    assert_eq!(png_pixels(&encode::png(&canvas, Effort::Quick).unwrap()), canvas.pixels());
    assert_eq!(gif_frames(&encode::gif(canvas.clone(), [].into_iter()).unwrap())[0].1, canvas.pixels());
}

#[test]
fn a_strip_that_cannot_be_compressed_survives() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = Vec::from_iter((0..900 * 100).map(|_| random.u8(1..)));
    let mut canvas = Canvas::new(900, 100, Ink::Wood);
    canvas.stamp(Arc::new(Stamp::new((0..).map(|y| xy(0, y)).zip(noise.chunks(900)))), xy(0, 0));
    let effort = Effort::InStrips(&Strips { cuts: &[1, 50], busy: 50..100 });
    assert!(png_pixels(&encode::png(&canvas, effort).unwrap()) == noise);
}

#[test]
fn a_board_is_at_most_80_kb_even_with_a_mark_on_every_point() {
    let kinds = [Mark::Go, Mark::Barred, Mark::Capture];
    let marks = Point::all().map(|point| kinds[point.index() % 7 % 3](point)).collect();
    let scenes = [
        game(9).remove(9),
        crowded_board(),
        BoardScene { faces: Faces::Hangul, banner: banner(), ..crowded_board() },
        BoardScene { marks, ..crowded_board() },
    ];
    for scene in scenes {
        let file = crate::dispatch::pictures::png(&Scene::Board(scene.clone()));
        assert!(file.len() <= 80_000, "{} bytes", file.len());
        assert!(png_pixels(&file) == board::draw(&scene).pixels());
    }
}

#[test]
fn the_boards_of_a_game_are_small_enough_in_strips() {
    for scene in game(60).iter().step_by(6) {
        let bytes = encode::png(&board::draw(scene), Effort::InStrips(&board::STRIPS)).unwrap().len();
        assert!(bytes <= 80_000, "{bytes} bytes");
    }
}

#[test]
fn an_animation_shows_each_board_and_holds_the_last_with_whose_turn_it_is() {
    let mut boards = game(4);
    boards.push(boards[4].clone());
    boards.push(BoardScene { banner: banner(), ..boards[4].clone() });
    let frames = gif_frames(&crate::render::gif(&boards));
    assert_eq!(frames.iter().map(|(delay, _)| *delay).collect::<Vec<_>>(), [100, 100, 100, 100, 100, 100, 500]);
    for (ply, ((_, pixels), scene)) in frames.iter().zip(&boards).enumerate() {
        let mut scene = scene.clone();
        if ply < 6 {
            (scene.lit, scene.bars.cho.badge, scene.bars.han.badge) = Default::default();
        }
        assert!(pixels == board::draw(&scene).pixels(), "frame {ply}");
    }
    assert_eq!(gif_frames(&crate::render::gif(&[])).len(), 1);
}

#[test]
fn two_hundred_plies_animate_in_under_1500_kb() {
    let bytes = crate::render::gif(&game(200)).len();
    assert!(bytes < 1_500_000, "{bytes} bytes");
}

#[test]
fn boards_made_of_kept_strips_hold_their_own_pixels() {
    let plain = game(30);
    let flipped = BoardScene { flipped: true, ..plain[30].clone() };
    let lettered = BoardScene { faces: Faces::Hangul, ..plain[30].clone() };
    let ended = BoardScene { banner: banner(), ..plain[30].clone() };
    for scene in plain.iter().chain([&flipped, &lettered, &ended, &crowded_board()]).cycle().take(50) {
        let canvas = board::draw(scene);
        let file = encode::png(&canvas, Effort::InStrips(&board::STRIPS)).unwrap();
        assert!(png_pixels(&file) == canvas.pixels());
    }
}

#[test]
fn a_fingerprint_changes_with_what_is_drawn_in_its_rows_and_with_nothing_else() {
    let with = |top, ink| {
        let mut canvas = Canvas::new(20, 20, Ink::Wood);
        canvas.fill(area(2, top, 3, 3), ink);
        canvas.fingerprint(0..10)
    };
    let empty = Canvas::new(20, 20, Ink::Wood).fingerprint(0..10);
    assert_eq!((with(10, Ink::Red), with(4, Ink::Red)), (empty, with(4, Ink::Red)));
    let different = [empty, with(9, Ink::Red), with(4, Ink::Red), with(4, Ink::Wood)];
    assert_eq!(std::collections::HashSet::from(different).len(), 4);
}

#[test]
fn a_move_changes_only_the_strips_near_it_and_the_move_before() {
    let strips = |scene| {
        let canvas = board::draw(scene);
        Vec::from_iter(board::STRIPS.cuts[2..=12].array_windows().map(|&[top, bottom]| canvas.fingerprint(top..bottom)))
    };
    for [before, after] in game(2).array_windows() {
        // A shape that another test pushes out of the cache meanwhile gets a new serial number.
        let pairs = std::iter::repeat_with(|| (strips(before), strips(after)));
        let (old, new) = pairs.take(20).find(|pair| pair.0 == strips(before)).unwrap();
        let ends = [before, after].into_iter().flat_map(|scene| scene.last_move).flat_map(|(from, to)| [from, to]);
        let rows = Vec::from_iter(ends.map(|point| usize::from(point.row())));
        assert!(rows.iter().all(|&row| old[row] != new[row]));
        // A halo reaches into the next row.
        let far = Vec::from_iter((0..10).filter(|row| rows.iter().all(|it| it.abs_diff(*row) > 1)));
        assert!(!far.is_empty() && far.iter().all(|&row| old[row] == new[row]), "{far:?}");
    }
}
