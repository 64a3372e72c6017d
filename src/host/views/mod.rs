//! Tables, cards and results as posts. Nothing here reads or changes anything.

mod board;
mod card;
mod ending;
mod listing;
pub mod picker;

use std::time::Duration;

use chrono::DateTime;

use super::command::{Command, Tap};
use super::{Button, ButtonAction};
use crate::chat::{Html, Person, Timestamp};
use crate::janggi::{BySide, Game, Role, Rules, Side};
use crate::lesson::Reader;
use crate::render::{Faces, Scene};
use crate::table::{Card, Player};
use crate::text::{Lang, label, say};

pub use board::{latest_plies, numbered};
pub use card::{CardPage, Shown, typed_rules};
pub use listing::{Listed, Page, pairing};

/// The pieces that count towards a score, the most valuable first.
const SCORING: [Role; 6] = [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant, Role::Guard, Role::Soldier];

/// How a chat likes things shown, and the names needed for it.
pub struct View {
    pub lang: Lang,
    pub faces: Faces,
    pub people: Vec<Person>,
}

impl View {
    pub fn reader(&self, rules: Rules) -> Reader {
        Reader { lang: self.lang, faces: self.faces, rules }
    }

    pub fn name(&self, player: Player) -> String {
        match (player, self.known(player)) {
            (_, Some(person)) => person.name.clone(),
            (Player::Computer(level), _) => label!(self.lang, "computer", level = level.get()),
            _ => label!(self.lang, "nameless"),
        }
    }

    pub fn names(&self, players: BySide<Player>) -> BySide<String> {
        BySide::from_fn(|side| self.name(players[side]))
    }

    /// A player in a sentence.
    pub fn who(&self, player: Player) -> Html {
        let name: Html = Html::text(&self.name(player));
        if player.level().is_none() { say!(self.lang, "person", name = name) } else { name }
    }

    /// A player in a sentence, who gets a notification.
    pub fn call(&self, player: Player) -> Html {
        player.user().map_or_else(
            || self.who(player),
            |user| say!(self.lang, "person", name = Html::mention(user, &self.name(player))),
        )
    }

    fn known(&self, player: Player) -> Option<&Person> {
        self.people.iter().find(|person| Some(person.id) == player.user())
    }
}

pub fn button(label: impl Into<String>, tap: Tap) -> Button {
    Button { label: label.into(), action: ButtonAction::Data(tap.to_string()) }
}

/// A label, ticked if it is the present choice.
pub fn ticked(label: String, chosen: bool) -> String {
    if chosen { format!("✓ {label}") } else { label }
}

pub fn rows(buttons: Vec<Button>, width: usize) -> Vec<Vec<Button>> {
    buttons.chunks(width).map(<[Button]>::to_vec).collect()
}

/// The sign of a side, which differs in shape as well as colour.
pub fn sign(side: Side) -> &'static str {
    BySide { cho: "🟢", han: "🟥" }[side]
}

/// A length of time in its largest fitting unit, rounded up.
pub fn span(lang: Lang, span: Duration) -> Html {
    let count = |unit: u64| span.as_millis().div_ceil(u128::from(unit) * 1000) as u64;
    match span.as_secs() {
        0..100 => say!(lang, "span-seconds", count = count(1)),
        100..6_000 => say!(lang, "span-minutes", count = count(60)),
        6_000..=172_800 => say!(lang, "span-hours", count = count(3_600)),
        _ => say!(lang, "span-days", count = count(86_400)),
    }
}

/// The day in Korea, as `2026-01-31`.
pub fn date(moment: Timestamp) -> String {
    let local: Timestamp = moment + Duration::from_hours(9);
    DateTime::from_timestamp_millis(local.0).unwrap_or_default().date_naive().to_string()
}

/// The commands that a chat service offers in its menu, with what they do.
pub fn menu(lang: Lang) -> Vec<(&'static str, String)> {
    use Command::*;
    let listed: [Command; 28] = [
        New, Join, Ai, Move, Board, Moves, Pass, Bikjang, Undo, Draw, Resign, Cancel, Rematch, Score, Rules, Note,
        Help, Guide, Learn, Puzzle, Hint, Replay, Review, Record, Games, Stats, Rank, Settings,
    ];
    listed.into_iter().map(|command| (command.name(), label!(lang, format!("menu-{}", command.name())))).collect()
}

/// A game's present position, with no players.
pub fn still(game: &Game) -> Scene {
    let view: View = View { lang: Lang::default(), faces: Faces::default(), people: Vec::new() };
    Scene::Board(view.scene_with_result(game, BySide::default(), game.outcome()))
}

/// The card for these rules, with no players.
pub fn card_picture(lang: Lang, rules: Rules) -> Scene {
    let view: View = View { lang, faces: Faces::default(), people: Vec::new() };
    view.card_scene(&Card { rules, notes: Vec::new() }, None)
}
