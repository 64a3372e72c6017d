//! The setups picture leaves out what Han gives up.

use serde_json::json;

use super::samples;
use crate::janggi::{Handicap, Role, Setup, Side};
use crate::render::canvas::Canvas;
use crate::render::palette::Ink;
use crate::render::{SetupsScene, setups};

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
