//! The card, changed and played through the whole bot.

mod card;
mod drafts;
mod house_rules;
mod sharing;
mod signing;
mod wording;

use crate::render::CardScene;
use crate::runtime::tests::*;

#[track_caller]
fn picture(seen: &Seen) -> &CardScene {
    let Some(Scene::Card(card)) = seen.post.scene() else { panic!("no card: {}", seen.text()) };
    card
}
