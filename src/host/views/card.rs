//! The house-rules card, and the buttons that change it.

use super::{SCORING, View, button, rows, sign, ticked};
use crate::chat::Html;
use crate::host::command::{Command, Stamp, Tap};
use crate::host::{Button, ButtonAction, Keyboard, Post};
use crate::janggi::{BySide, Key, Preset, Rules, Score, Side};
use crate::render::{Bar, CardRule, CardScene, Scene};
use crate::table::{Card, Player, Table};
use crate::text::{Lang, label, say};

/// A card and where it stands.
pub struct Shown<'a> {
    pub card: &'a Card,
    /// Absent for the chat's standing rules.
    pub table: Option<&'a Table>,
    pub stamp: Stamp,
    /// A link that opens these rules in another group.
    pub invitation: Option<String>,
    /// Whether nobody else can join here.
    pub private: bool,
}

/// What stands under the card's picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardPage {
    Rules,
    Keys,
    Values(Key),
}

impl View {
    pub fn card(&self, shown: &Shown<'_>, page: CardPage) -> Post {
        let (rules, stamp): (Rules, Stamp) = (shown.card.rules, shown.stamp);
        let (text, buttons): (Html, Keyboard) = match page {
            CardPage::Rules => (self.caption(shown, self.status(shown)), self.card_buttons(shown)),
            CardPage::Keys => (self.caption(shown, say!(self.lang, "card-pick-key")), self.key_buttons(rules, stamp)),
            CardPage::Values(key) => self.values(key, rules, stamp),
        };
        let waiting: bool = shown.table.is_some_and(|table| !table.is_full());
        let join: Option<Button> = waiting.then(|| match shown.private {
            true => button(label!(self.lang, "button-solo"), Command::Join.tap("solo").stamped(stamp)),
            false => button(label!(self.lang, "button-join"), Command::Join.tap("").in_place().stamped(stamp)),
        });
        Post::picture(self.card_scene(shown.card, shown.table), text)
            .with_rows([Vec::from_iter(join)])
            .with_rows(buttons)
    }

    pub(super) fn card_scene(&self, card: &Card, table: Option<&Table>) -> Scene {
        let (lang, changed): (Lang, Vec<Key>) = (self.lang, card.rules.differences(&Rules::default()));
        let bar = |table: &Table, side: Side| Bar {
            name: self.seat(table.seats()[side]),
            fallback: lang.name(side),
            ..Bar::default()
        };
        let rule = |key: Key| CardRule {
            label: lang.rule_name(key),
            sentence: self.sentence(key, &card.rules, table),
            changed: changed.contains(&key),
        };
        let agreed: bool = table.is_some_and(Table::is_full);
        Scene::Card(CardScene {
            faces: self.faces,
            title: label!(lang, "card-title"),
            subtitle: if agreed {
                label!(lang, "card-agreed", basis = self.basis(&card.rules))
            } else {
                self.basis(&card.rules)
            },
            players: table.map(|table| BySide::from_fn(|side| bar(table, side))),
            rules: Key::ALL.map(rule).into(),
            changed_legend: label!(lang, "card-changed"),
            values_title: label!(lang, "card-values"),
            values: SCORING.map(|role| (role, format!("{} {}", lang.name(role), role.value()))).into(),
            komi: label!(lang, "card-komi", komi = Score::KOMI),
            notes_title: label!(lang, "card-notes"),
            notes: card.notes.clone(),
            footer: recreating_line(&card.rules),
        })
    }

    /// A given position takes the place of the line about the start.
    fn sentence(&self, key: Key, rules: &Rules, table: Option<&Table>) -> String {
        match table.and_then(Table::given) {
            Some(position) if key == Key::Handicap => label!(self.lang, "card-given", side = position.turn()),
            _ => self.lang.rule(key, rules),
        }
    }

    fn seat(&self, player: Option<Player>) -> String {
        player.map_or_else(|| label!(self.lang, "card-free-seat"), |player| self.name(player))
    }

    /// The nearest preset, and how much differs from it.
    fn basis(&self, rules: &Rules) -> String {
        let preset: Preset = rules.nearest_preset();
        label!(
            self.lang,
            "card-basis",
            preset = preset_name(self.lang, preset),
            changes = rules.differences(&preset.rules()).len()
        )
    }

    /// The whole card as text. Where it would not fit a caption, sentences give way to their typed values, those of
    /// standard rules first: the picture above still has them all.
    fn caption(&self, shown: &Shown<'_>, status: Html) -> Html {
        let (lang, rules): (Lang, &Rules) = (self.lang, &shown.card.rules);
        let changed: Vec<Key> = rules.differences(&Rules::default());
        let seat = |table: &Table, side: Side| {
            Html::text(&format!("{} {} {}", sign(side), lang.name(side), self.seat(table.seats()[side])))
        };
        let seats: Html =
            shown.table.map(|table| Html::join(Side::ALL.map(|side| seat(table, side)), "  ")).unwrap_or_default();
        let head: Html = Html::lines([say!(lang, "card-heading", basis = self.basis(rules)), seats]);
        let notes: Html = Html::lines(shown.card.notes.iter().map(|note| Html::text(&format!("✍️ {note}"))));
        let foot: Html = Html::lines([Html::code(&recreating_line(rules)), status]);
        let with = |short: &[Key]| {
            let line = |key: Key| {
                let words: String = if short.contains(&key) {
                    typed_value(lang, key, rules)
                } else {
                    self.sentence(key, rules, shown.table)
                };
                say!(
                    lang,
                    "card-line",
                    mark = if changed.contains(&key) { "🔸" } else { "•" },
                    name = lang.rule_name(key),
                    words = words
                )
            };
            Html::join([head.clone(), Html::lines(Key::ALL.map(line)), notes.clone(), foot.clone()], "\n\n")
        };
        let mut order: Vec<Key> = Key::ALL.into_iter().rev().collect();
        order.sort_by_key(|key| changed.contains(key));
        let mut tries = (0..order.len()).map(|count| with(&order[..count]));
        tries.find(|text| text.units() <= Post::LONGEST_CAPTION).unwrap_or_else(|| with(&order))
    }

    fn status(&self, shown: &Shown<'_>) -> Html {
        let key: &str = match shown.table {
            None => "card-standing",
            Some(table) if table.has_begun() => "card-frozen",
            Some(table) if table.is_full() => "card-settled",
            Some(_) if shown.private => "card-offered-alone",
            Some(_) => "card-offered",
        };
        say!(self.lang, key)
    }

    fn card_buttons(&self, shown: &Shown<'_>) -> Keyboard {
        let lang: Lang = self.lang;
        let edit: Tap = Command::Rules.tap("edit").in_place().stamped(shown.stamp);
        let first: [Option<Button>; 3] = [
            shown.table.is_none().then(|| button(label!(lang, "button-new"), Command::New.tap(""))),
            (!shown.table.is_some_and(Table::has_begun)).then(|| button(label!(lang, "button-edit"), edit)),
            shown
                .table
                .filter(|table| !table.is_full())
                .map(|_| button(label!(lang, "button-ai"), Command::Ai.tap("levels"))),
        ];
        let share = |link: String| Button { label: label!(lang, "button-share"), action: ButtonAction::Link(link) };
        vec![first.into_iter().flatten().collect(), shown.invitation.clone().map(share).into_iter().collect()]
    }

    fn key_buttons(&self, rules: Rules, stamp: Stamp) -> Keyboard {
        let go = |label: String, args: &str| button(label, Command::Rules.tap(args).in_place().stamped(stamp));
        let preset =
            |preset: Preset| go(ticked(preset_name(self.lang, preset), rules == preset.rules()), preset.spellings()[0]);
        let keys: Keyboard = rows(Key::ALL.map(|key| go(self.lang.rule_name(key), key.name())).into(), 3);
        let notes: Button = button(label!(self.lang, "button-note"), Command::Note.tap(""));
        [vec![Preset::ALL.map(preset).into()], keys, vec![vec![notes, go(label!(self.lang, "button-done"), "")]]]
            .concat()
    }

    /// Each value of one key, with what it means.
    fn values(&self, key: Key, rules: Rules, stamp: Stamp) -> (Html, Keyboard) {
        let lang: Lang = self.lang;
        let go = |label: String, args: String| button(label, Command::Rules.tap(args).in_place().stamped(stamp));
        let mut lines: Vec<Html> = vec![say!(lang, "card-pick-value", name = lang.rule_name(key))];
        let mut buttons: Vec<Button> = Vec::new();
        for (choice, then) in key.choices().into_iter().filter_map(|choice| Some((choice, rules.with(key, choice[0])?)))
        {
            let mark: &str = if then == rules { "✓" } else { "•" };
            lines.push(say!(lang, "card-line", mark = mark, name = lang.pick(choice), words = lang.rule(key, &then)));
            buttons
                .push(go(ticked(lang.pick(choice).to_owned(), then == rules), format!("{}={}", key.name(), choice[0])));
        }
        lines.extend((key == Key::Clock).then(|| say!(lang, "rules-clock-forms")));
        let width: usize = if buttons.len() == 3 { 3 } else { 2 };
        (
            Html::lines(lines),
            [rows(buttons, width), vec![vec![go(label!(lang, "button-back"), "edit".to_owned())]]].concat(),
        )
    }
}

fn recreating_line(rules: &Rules) -> String {
    format!("/new {rules}")
}

fn preset_name(lang: Lang, preset: Preset) -> String {
    label!(lang, format!("preset-{}", preset.spellings()[0]))
}

fn typed_value(lang: Lang, key: Key, rules: &Rules) -> String {
    let value: String = rules.value(key);
    key.choices().into_iter().find(|choice| choice[0] == value).map_or(value, |choice| lang.pick(choice).to_owned())
}

/// Words that can be typed in a line of rules, each in both spellings where the reader knows Korean.
pub fn typed_rules(lang: Lang, words: impl IntoIterator<Item = [&'static str; 2]>) -> Html {
    let word = |[english, korean]: [&str; 2]| match lang {
        Lang::Ko if english != korean => Html::join([Html::code(korean), Html::text(&format!("({english})"))], ""),
        _ => Html::code(english),
    };
    Html::join(words.into_iter().map(word), ", ")
}
