//! No scene can fail to draw.

use serde_json::Value;

use super::samples;
use crate::dispatch::pictures::draw;
use crate::janggi::Point;
use crate::render::{GraphScene, Scene};

/// Empties, repeats and replaces parts of a scene at random.
fn spoil(value: &mut Value, random: &mut fastrand::Rng) {
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|field| spoil(field, random)),
        Value::Array(items) => items.iter_mut().for_each(|item| spoil(item, random)),
        Value::Number(number) if number.is_u64() => {
            *value = u8::from(random.choice(Point::all().collect::<Vec<_>>()).unwrap()).into()
        }
        // Words for the reader have a space or are not ASCII; the rest are names of variants, or a position.
        Value::String(text) if !text.is_ascii() || (text.contains(' ') && !text.contains('/')) => {
            *text = ["", " \n", "🐯", "W", "뷁 "][random.usize(..5)].repeat([1, 30, 3000][random.usize(..3)]);
        }
        _ => {}
    }
    for list in ["marks", "rules", "values", "notes", "panels", "pieces", "rows", "chances", "turning_points"] {
        if let Some(Value::Array(items)) = value.get_mut(list) {
            *items = items.iter().cycle().take([0, 1, items.len(), 25][random.usize(..4)]).cloned().collect();
        }
    }
}

#[test]
fn spoiled_scenes_draw_at_a_size_that_chats_accept() {
    let mut random = fastrand::Rng::with_seed(1);
    for (name, scene) in samples::gallery().into_iter().cycle().take(42) {
        let mut value = serde_json::to_value(scene).unwrap();
        spoil(&mut value, &mut random);
        let canvas = draw(&serde_json::from_value::<Scene>(value).unwrap());
        assert!(canvas.height() >= 100 && canvas.width() + canvas.height() < 10_000, "{name}");
    }
}

#[test]
fn a_graph_takes_any_numbers() {
    let graph = |chances: &[f32]| {
        draw(&Scene::Graph(GraphScene {
            slips: std::array::from_fn(|kind| ("긴 이름".repeat(20 * kind), vec![0, 7, usize::MAX])),
            chances: chances.into(),
            turning_points: vec![0, 0, 3, usize::MAX],
            ..samples::graph(1)
        }))
    };
    assert!(graph(&[f32::NAN, f32::INFINITY, -7.0, f32::MIN]) == graph(&[0.5, 1.0, 0.0, 0.0]));
}
