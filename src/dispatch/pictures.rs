//! Which module draws each kind of scene.

use crate::features::{card, club, study};
use crate::render::canvas::Canvas;
use crate::render::{self, Scene};

/// A scene as a PNG file.
pub fn png(scene: &Scene) -> Vec<u8> {
    render::encode_png(scene, &draw(scene))
}

pub fn draw(scene: &Scene) -> Canvas {
    match scene {
        Scene::Board(scene) => render::board::draw(scene),
        Scene::Setups(scene) => render::setups::draw(scene),
        Scene::Card(scene) => card::picture::draw(scene),
        Scene::Preview(scene) => card::preview::draw(scene),
        Scene::Diagram(scene) => render::diagram::draw(scene),
        Scene::Ranking(scene) => club::pictures::ranking::draw(scene),
        Scene::Graph(scene) => study::graph::draw(scene),
        Scene::Crosstable(scene) => club::pictures::crosstable::draw(scene),
        Scene::Bracket(scene) => club::pictures::bracket::draw(scene),
        Scene::Champion(scene) => club::pictures::champion::draw(scene),
        Scene::Turn(scene) => render::turn::draw(scene),
        Scene::Icon => render::icon::draw(),
    }
}
