//! Things land where they belong.

use serde_json::json;

use super::samples::{self, at, banner, bar, crowded_board, diagram, panel};
use crate::dispatch::pictures::draw;
use crate::features::card::picture as card;
use crate::features::study::graph::{self, PLOT};
use crate::janggi::{BySide, Handicap, Point, Position, Role, Setup, Side};
use crate::render::board::{self, GRID};
use crate::render::canvas::Canvas;
use crate::render::diagram::Plan;
use crate::render::geometry::{Area, area, xy};
use crate::render::grid::Grid;
use crate::render::palette::{COLOURS, Ink};
use crate::render::*;
use crate::render::{SetupsScene, setups};

fn pixels(canvas: &Canvas, area: Area) -> Vec<u8> {
    let row = |y: i32| &canvas.pixels()[(y * canvas.width() + area.left) as usize..][..area.width as usize];
    (area.top..area.bottom()).map(row).collect::<Vec<_>>().concat()
}

fn count(canvas: &Canvas, area: Area, ink: Ink) -> usize {
    pixels(canvas, area).into_iter().filter(|pixel| *pixel == ink as u8).count()
}

fn whole(canvas: &Canvas) -> Area {
    area(0, 0, canvas.width(), canvas.height())
}

fn cell(point: Point) -> Area {
    Area::around(GRID.place(point), GRID.column_step, GRID.cell)
}

/// The points whose cells hold a good deal of an ink.
fn points_in(scene: &BoardScene, ink: Ink) -> Vec<u8> {
    let canvas = board::draw(scene);
    let amount = |point: Point| count(&canvas, cell(point).inset(6), ink);
    let most = Point::all().map(amount).max().unwrap();
    Point::all().filter(|point| amount(*point) > 100.max(most / 4)).map(u8::from).collect()
}

#[test]
fn marks_land_on_their_points() {
    let cases: [(Mark, Ink, &[u8]); 11] = [
        (Mark::Subject(at(82)), Ink::Lime, &[82]),
        (Mark::Go(at(61)), Ink::Green, &[61]),
        (Mark::Capture(at(49)), Ink::Red, &[49]),
        (Mark::Barred(at(5)), Ink::Grey, &[5]),
        (Mark::Barred(at(73)), Ink::Grey, &[73]),
        (Mark::Blocker(at(75)), Ink::Gold, &[75]),
        // Its rays reach as far into the row above as into the one below.
        (Mark::Check(at(95)), Ink::Red, &[85, 95, 5]),
        (Mark::Threat(at(52), at(54)), Ink::Red, &[52, 53, 54]),
        (Mark::Bikjang(at(45), at(75)), Ink::Violet, &[45, 55, 65, 75]),
        (Mark::Arrow(at(79), at(69)), Ink::Green, &[69, 79]),
        (Mark::Arrow(at(79), at(69)), Ink::Lime, &[79]),
    ];
    for (mark, ink, points) in cases {
        assert_eq!(points_in(&BoardScene { marks: vec![mark], ..start(Faces::Hanja) }, ink), points, "{mark:?}");
    }
    let moved = BoardScene { last_move: Some((at(72), at(73))), ..start(Faces::Hanja) };
    assert_eq!(points_in(&moved, Ink::Blue), [72, 73]);
    // A mating piece beside the general is both.
    assert_eq!(points_in(&BoardScene { marks: vec![Mark::Barred(at(73))], ..moved }, Ink::Blue), [72, 73]);
}

#[test]
fn a_leap_is_drawn_through_its_leg_and_a_jump_around_its_screen() {
    let marked = |marks: &[Mark]| board::draw(&BoardScene { marks: marks.to_vec(), ..start(Faces::Hanja) });
    let beside = |point: u8, right: i32, down: i32| Area::around(GRID.place(at(point)).shifted(right, down), 4, 4);
    let below_92 = beside(92, 0, 24);
    assert_eq!(count(&marked(&[Mark::Arrow(at(2), at(83))]), below_92, Ink::Green), 16);
    assert_eq!(count(&marked(&[Mark::Threat(at(2), at(83))]), below_92, Ink::Red), 16);
    let elephant = marked(&[Mark::Arrow(at(3), at(75))]);
    assert_eq!([beside(93, 0, 24), beside(93, 46, -41)].map(|it| count(&elephant, it, Ink::Green)), [16, 16]);

    let blocked = [Mark::Subject(at(2)), Mark::Barred(at(94)), Mark::Blocker(at(3))];
    assert!(count(&marked(&blocked), beside(3, 64, -57), Ink::Grey) > 8);
    assert_eq!(count(&marked(&blocked[..2]), beside(3, 64, -57), Ink::Grey), 0);

    // On the board's edge, the arch has only one side to take.
    let jump = marked(&[Mark::Arrow(at(81), at(61))]);
    assert_eq!([beside(71, 62, 0), beside(71, -62, 0)].map(|it| count(&jump, it, Ink::Green)), [16, 0]);
}

#[test]
fn a_check_on_the_top_row_leaves_its_column_number_whole() {
    let general = (at(15), Role::General.of(Side::Han));
    let numbers = |marks: Vec<Mark>| {
        let scene = diagram(vec![Panel { pieces: vec![general], marks, ..panel("", 14, 36) }]);
        let canvas = diagram::draw(&scene);
        pixels(&canvas, area(0, page::TOP, canvas.width(), 62))
    };
    assert!(numbers(vec![Mark::Check(general.0)]) == numbers(Vec::new()));
}

#[test]
fn no_other_mark_hides_a_check() {
    let red =
        |marks: Vec<Mark>| count(&board::draw(&BoardScene { marks, ..start(Faces::Hanja) }), cell(at(95)), Ink::Red);
    assert_eq!(red(vec![Mark::Check(at(95)), Mark::Subject(at(95))]), red(vec![Mark::Check(at(95))]));
}

#[test]
fn a_banner_keeps_its_last_word_after_the_longest_name() {
    let titled = |word: &str| {
        let banner = Some(Banner { title: format!("{} {word}", "왕".repeat(24)), detail: String::new() });
        board::draw(&BoardScene { banner, ..crowded_board() })
    };
    assert!(titled("승리") != titled("승자"));
}

#[test]
fn pieces_stand_on_their_points_with_cho_at_the_bottom() {
    let position = Position::default();
    for (side, ink) in [(Side::Cho, Ink::Cho), (Side::Han, Ink::Paper)] {
        let army: Vec<u8> =
            position.pieces().filter(|(_, piece)| piece.side == side).map(|(point, _)| point.into()).collect();
        let canvas = board::draw(&start(Faces::Hangul));
        let drawn = Point::all().filter(|point| count(&canvas, cell(*point), ink) > 800);
        assert_eq!(drawn.map(u8::from).collect::<Vec<_>>(), army);
    }
    assert!(GRID.place(position.general(Side::Cho)).y > GRID.place(position.general(Side::Han)).y);
}

#[test]
fn numbers_break_no_line_and_cover_no_piece() {
    for flipped in [false, true] {
        let canvas = board::draw(&BoardScene { flipped, ..start(Faces::Hanja) });
        for row in [51, 61] {
            let left = GRID.place(at(row));
            let line = area(left.x, left.y - 1, 8 * GRID.column_step, 2);
            assert_eq!(count(&canvas, line, Ink::Line), 2 * line.width as usize);
        }
        let grid = Grid { flipped, ..GRID };
        for point in Point::all() {
            let lower_right = area(grid.place(point).x + 4, grid.place(point).y + 4, 60, 50);
            let ink = if Position::default().piece_at(point).is_some() { Ink::Night } else { Ink::Number };
            assert!(count(&canvas, lower_right, ink) > 60, "{point} has no number");
        }
        for (point, piece) in Position::default().pieces() {
            let width = piece::width(piece.role, GRID.cell);
            let centre = grid.place(point).shifted(0, -piece::depth(width) / 2);
            let mut alone = Canvas::new(board::WIDTH, board::HEIGHT, Ink::Violet);
            piece::draw(&mut alone, piece, Faces::Hanja, width, centre);
            let corner = area(centre.x, centre.y, width / 2, width / 2);
            let own = [Ink::Cho, Ink::ChoLight, Ink::Han, Ink::Paper].map(|ink| ink as u8);
            let mut pairs = pixels(&alone, corner).into_iter().zip(pixels(&canvas, corner));
            assert!(pairs.all(|(alone, drawn)| alone == drawn || !own.contains(&alone)), "{point} is covered");
        }
    }
}

#[test]
fn a_general_in_check_covers_no_neighbours_number() {
    let position = "4k4/9/9/9/4R4/9/9/9/3K5/9 b".parse().unwrap();
    let canvas = board::draw(&BoardScene { position, marks: vec![Mark::Check(at(15))], ..start(Faces::Hanja) });
    let ink = |digits: u8| {
        let place = GRID.place(at(digits));
        count(&canvas, area(place.x + 4, place.y + 4, 60, 30), Ink::Number)
    };
    // These two have the same digits.
    assert!(ink(14) * 10 >= ink(41) * 9, "{} of {}", ink(14), ink(41));
}

#[test]
fn both_sides_have_a_dark_outline_of_their_own_colour() {
    for (side, inks) in [(Side::Cho, [Ink::Cho, Ink::ChoLight]), (Side::Han, [Ink::Han, Ink::HanDark])] {
        let mut canvas = Canvas::new(100, 100, Ink::Wood);
        piece::draw(&mut canvas, Role::Horse.of(side), Faces::Hanja, 72, xy(50, 50));
        let left_edge = area(15, 42, 4, 16);
        assert_eq!(inks.map(|ink| count(&canvas, left_edge, ink)).iter().sum::<usize>(), 64, "{side:?}");
    }
}

#[test]
fn the_sides_differ_in_brightness() {
    let brightness = |side: Side| {
        let mut canvas = Canvas::new(50, 50, Ink::Wood);
        piece::draw(&mut canvas, Role::Horse.of(side), Faces::Hanja, 72, xy(25, 25));
        canvas.pixels().iter().flat_map(|index| COLOURS[usize::from(*index)]).map(u32::from).sum::<u32>()
    };
    assert!(brightness(Side::Han) * 10 > brightness(Side::Cho) * 13);
}

#[test]
fn neither_a_banner_nor_long_words_touch_a_point() {
    let bare = board::draw(&BoardScene { bars: BySide::default(), counter: String::new(), ..crowded_board() });
    for banner in [None, banner()] {
        let full = board::draw(&BoardScene { banner, ..crowded_board() });
        assert!(full != bare);
        assert_eq!(Point::all().find(|point| pixels(&full, cell(*point)) != pixels(&bare, cell(*point))), None);
    }
}

#[test]
fn a_name_is_drawn_as_if_its_emoji_were_not_there() {
    let named =
        |name: &str| board::draw(&BoardScene { bars: BySide::from_fn(|_| bar(name, "", "")), ..start(Faces::Hanja) });
    assert!(named("🐯민수 محمد") == named("민수"));
    assert!(named("🐯") == named("초"));
    assert!(named("민수") != named("초"));
}

#[test]
fn every_picture_is_a_shape_that_a_phone_shows_large() {
    for (name, scene) in samples::gallery() {
        let canvas = draw(&scene);
        let long_side = canvas.width().max(canvas.height());
        assert!(canvas.height() * 3 <= canvas.width() * 5, "{name} is too tall");
        assert!(long_side <= if name.starts_with("card") { 2300 } else { 1280 }, "{name}: {long_side}");
    }
}

#[test]
fn a_card_with_twenty_names_and_the_longest_title_still_suits_a_phone() {
    let plain = samples::card(false, false);
    let signed =
        CardScene { title: "뷁".repeat(24), signers: ["홍길동 할아버지"; 20].join(", "), ..plain.clone() };
    let [plain, signed] = [plain, signed].map(|scene| card::draw(&scene));
    assert!(signed.height() > plain.height() && signed.height() * 3 <= signed.width() * 5);
}

#[test]
fn the_card_marks_only_changed_rules() {
    let mut card = samples::card(false, false);
    let marked = card::draw(&card);
    card.rules.iter_mut().for_each(|rule| rule.changed = false);
    let plain = card::draw(&card);
    let body = |canvas: &Canvas| count(canvas, whole(canvas).inset(100), Ink::GoldPale);
    assert!(body(&marked) > 20_000 && body(&plain) < 2_000);
    assert!(plain.height() < marked.height(), "the legend is left out");
}

#[test]
fn a_diagram_draws_only_what_its_window_holds() {
    let scene = diagram(vec![panel("", 84, 6)]);
    let canvas = diagram::draw(&scene);
    let grid = &Plan::best(&scene.panels, canvas.height()).placed[0].grid;
    assert!(count(&canvas, Area::around(grid.place(at(94)), 100, 100), Ink::Green) > 4000);
    // Neither on the board nor in the legend.
    assert_eq!([Ink::Red, Ink::Gold].map(|ink| count(&canvas, whole(&canvas), ink)), [0, 0]);
    assert!(canvas == diagram::draw(&diagram(vec![panel("", 6, 84)])), "corners in either order");
}

#[test]
fn any_four_windows_find_room() {
    let sizes = [(11, 11), (11, 19), (11, 1), (11, 9)].map(|(from, to)| panel(&"아주 긴 이름 ".repeat(20), from, to));
    for choice in (0..256).step_by(5) {
        let panels: Vec<Panel> = (0..4).map(|place| sizes[choice >> (2 * place) & 3].clone()).collect();
        assert_eq!(Plan::best(&panels, 1000).placed.len(), 4, "{choice}");
    }
}

#[test]
fn the_graph_leans_towards_the_side_that_stands_better() {
    for (chance, side, top) in [(0.9, Side::Cho, PLOT.centre().y), (0.1, Side::Han, PLOT.top)] {
        let canvas = graph::draw(&GraphScene { chances: vec![chance; 9], ..samples::graph(8) });
        assert!(count(&canvas, area(PLOT.left, top, PLOT.width, PLOT.height / 2), Ink::pale(side)) > 100_000);
        assert!(count(&canvas, PLOT, Ink::pale(!side)) < 1000);
    }
}

fn picture(chooser: Side, handicap: Handicap) -> Canvas {
    setups::draw(&SetupsScene { handicap, ..samples::setups(chooser) })
}

/// The column, from 1, of each of Han's pieces that the handicap takes from the picture, from the top down.
fn missing_columns(chooser: Side, handicap: Handicap) -> Vec<usize> {
    const FIRST_COLUMN_LEFT: usize = 143;
    const COLUMN_STEP: usize = 87;
    let even = picture(chooser, Handicap::None);
    let uneven = picture(chooser, handicap);
    let width = even.width() as usize;
    let lost_ink = |(even, uneven): (&[u8], &[u8])| {
        even.iter().zip(uneven).position(|(even, uneven)| even != uneven && *even == Ink::Paper as u8)
    };
    let rows = even.pixels().chunks(width).zip(uneven.pixels().chunks(width));
    let mut columns: Vec<_> =
        rows.map(lost_ink).map(|x| x.map(|x| (x - FIRST_COLUMN_LEFT) / COLUMN_STEP + 1)).collect();
    columns.dedup();
    columns.into_iter().flatten().collect()
}

#[test]
fn each_of_hans_choices_lacks_the_piece() {
    assert_eq!(missing_columns(Side::Han, Handicap::Chariot), [9; 4]);
    assert_eq!(missing_columns(Side::Han, Handicap::ChariotCannon), [9; 4]);
    let right_horses = Setup::ALL.map(|setup| if setup.roles()[3] == Role::Horse { 8 } else { 7 });
    assert_eq!(missing_columns(Side::Han, Handicap::Horse), right_horses);
}

#[test]
fn when_cho_chooses_only_hans_setup_lacks_it() {
    assert_eq!(missing_columns(Side::Cho, Handicap::Chariot), [9]);
    let without_han = |handicap| setups::draw(&SetupsScene { handicap, opponent: None, ..samples::setups(Side::Cho) });
    assert!(without_han(Handicap::Chariot) == without_han(Handicap::None));
}

#[test]
fn a_handicap_is_stored_only_when_there_is_one() {
    for (handicap, name) in [(Handicap::None, None), (Handicap::ChariotCannon, Some(json!("chariot_cannon")))] {
        let scene = SetupsScene { handicap, ..samples::setups(Side::Han) };
        let stored = serde_json::to_value(&scene).unwrap();
        assert_eq!(stored.get("handicap"), name.as_ref());
        assert_eq!(serde_json::from_value::<SetupsScene>(stored).unwrap(), scene);
    }
}
