//! The house-rules card, and the buttons that change it.

use crate::bot::prelude::*;
use crate::bot::{SCORING, ticked};
use crate::command::args::{NoteRequest, RuleLine, Seats};
use crate::command::args::{Signature, TitleRequest};
use crate::janggi::{Preset, RulesError, Score};
use crate::post::Keyboard;
use crate::render::{Bar, CardRule, CardScene, name_or};

/// The rules that families change. The buttons of the others stand behind "more".
const COMMON_KEYS: [Key; 6] = [Key::Undo, Key::Hints, Key::Clock, Key::Handicap, Key::Pass, Key::Bikjang];
const MOST_NAMES: usize = 20;

/// A card and the table that it belongs to.
pub struct CardView<'a> {
    pub card: &'a Card,
    /// `None` if the card is the chat's standing rules.
    pub table: Option<&'a Table>,
    /// Those who have agreed to the standing card.
    pub signers: &'a [Person],
    pub stamp: Stamp,
}

impl CardView<'_> {
    pub fn of(table: &Table) -> CardView<'_> {
        CardView { card: table.card(), table: Some(table), signers: &[], stamp: card_stamp(table) }
    }
}

/// Which caption and buttons appear under the card's picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardPage {
    Rules,
    Keys,
    MoreKeys,
    Values(Key),
}

impl Audience {
    pub fn card(&self, view: &CardView<'_>, page: CardPage) -> Post {
        // Whoever is changing the card sees the changes that have gathered so far.
        let draft = view.table.and_then(Table::draft).filter(|_| page != CardPage::Rules);
        let view = &CardView { card: draft.unwrap_or(view.card), ..*view };
        let rules = view.card.rules;
        let stamp = view.stamp;
        let how_to_change = say!(self.lang, if draft.is_some() { "card-draft-how" } else { "card-pick-key" });
        let (text, buttons) = match page {
            CardPage::Rules => (self.caption(view, self.status(view)), self.card_buttons(view)),
            CardPage::Keys => (self.caption(view, how_to_change), self.key_buttons(rules, stamp)),
            CardPage::MoreKeys => (self.caption(view, how_to_change), self.rare_key_buttons(stamp)),
            CardPage::Values(key) => self.values(key, rules, stamp),
        };
        let join = view.table.and_then(|table| self.way_in(table, stamp));
        let scene = CardScene { signers: self.drawn_signers(view.signers), ..self.card_scene(view.card, view.table) };
        Post::picture(Scene::Card(scene), text).with_row(join).with_rows(buttons)
    }

    /// The button for a free seat: join, play both sides, or open the touch board.
    fn way_in(&self, table: &Table, stamp: Stamp) -> Option<Button> {
        let join = Command::Join(Seats::TheFreeOne).tap().in_place().stamped(stamp);
        match table.kept_for().map(Player::Person) {
            _ if table.is_full() => None,
            Some(awaited) if self.is_elsewhere(awaited) => self.touch_button(table),
            None if table.open_invitation().is_some() => self.touch_button(table),
            None if self.venue.kind.is_private() => {
                Some(button(label!(self.lang, "button-solo"), Command::Join(Seats::Both).tap().stamped(stamp)))
            }
            _ => Some(button(
                label!(self.lang, if table.voting().is_some() { "button-join-all" } else { "button-join" }),
                join,
            )),
        }
    }

    pub fn card_scene(&self, card: &Card, table: Option<&Table>) -> CardScene {
        let lang = self.lang;
        let preset = card.rules.nearest_preset();
        let changed = card.rules.differences(&preset.rules());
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
        let agreed = table.is_some_and(Table::is_full);
        CardScene {
            faces: self.faces,
            title: card.title.clone().unwrap_or_else(|| label!(lang, "card-title")),
            subtitle: if table.is_some_and(|table| table.card() != card) {
                label!(lang, "card-draft", basis = self.basis(&card.rules))
            } else if agreed {
                label!(lang, "card-agreed", basis = self.basis(&card.rules))
            } else {
                self.basis(&card.rules)
            },
            players: table.map(|table| BySide::from_fn(|side| bar(table, side))),
            rules: card.rules.shown_keys().into_iter().map(rule).collect(),
            changed_legend: label!(lang, "card-changed", preset = preset_name(lang, preset)),
            values_title: label!(lang, "card-values"),
            values: SCORING.map(|role| (role, format!("{} {}", lang.name(role), role.value()))).into(),
            komi: label!(lang, "card-komi", komi = Score::KOMI),
            notes_title: label!(lang, "card-notes"),
            notes: card.notes.clone(),
            signers_title: label!(lang, "card-signers"),
            signers: String::new(),
        }
    }

    /// Describes one rule. If the table starts from a given position, the handicap line says that instead.
    fn sentence(&self, key: Key, rules: &Rules, table: Option<&Table>) -> String {
        match table.and_then(Table::given) {
            Some(position) if key == Key::Handicap => label!(self.lang, "card-given", side = position.turn()),
            _ => self.lang.rule(key, rules),
        }
    }

    pub fn seat(&self, player: Option<Player>) -> String {
        player.map_or_else(|| label!(self.lang, "card-free-seat"), |player| self.name(player))
    }

    /// Names the nearest preset, and says how many rules differ from it.
    pub fn basis(&self, rules: &Rules) -> String {
        let preset = rules.nearest_preset();
        label!(
            self.lang,
            "card-basis",
            preset = preset_name(self.lang, preset),
            changes = rules.differences(&preset.rules()).len()
        )
    }

    /// The names, or the first of them and how many more there are.
    pub fn signers(&self, signers: &[Person]) -> String {
        self.some_names(signers.iter(), signers.len())
    }

    /// The same for a picture, in which a name that the fonts cannot draw is only counted.
    pub fn drawn_signers(&self, signers: &[Person]) -> String {
        self.some_names(signers.iter().filter(|person| !name_or(&person.name, "").is_empty()), signers.len())
    }

    fn some_names<'a>(&self, named: impl Iterator<Item = &'a Person>, total: usize) -> String {
        let names = Vec::from_iter(named.take(MOST_NAMES).map(|person| person.name.as_str()));
        match total - names.len() {
            0 => names.join(", "),
            count if names.is_empty() => label!(self.lang, "card-signers-count", count = count),
            count => label!(self.lang, "card-signers-more", names = names.join(", "), count = count),
        }
    }

    /// The whole card in words, for whoever cannot read the picture.
    pub fn card_text(&self, view: &CardView<'_>) -> Html {
        self.words(view, &view.card.rules.shown_keys(), &[], Html::default())
    }

    /// What differs from the nearest preset, the notes and the line of rules. If that is too long, the last sentences
    /// are shortened to their values, and then the names are left out. The picture still has all of it.
    pub(super) fn caption(&self, view: &CardView<'_>, status: Html) -> Html {
        let rules = &view.card.rules;
        let mut keys = rules.differences(&rules.nearest_preset().rules());
        if view.table.and_then(Table::given).is_some() && !keys.contains(&Key::Handicap) {
            keys.push(Key::Handicap);
        }
        let mut tries = (0..=keys.len()).rev().map(|whole| self.words(view, &keys, &keys[whole..], status.clone()));
        let fitting = tries.find(|text| text.units() <= self.venue.longest_caption);
        fitting.unwrap_or_else(|| self.words(&CardView { signers: &[], ..*view }, &keys, &keys, status.clone()))
    }

    /// The card with a line for each of the `keys`. Those that are also `short` give their value in place of a sentence.
    fn words(&self, view: &CardView<'_>, keys: &[Key], short: &[Key], status: Html) -> Html {
        let (lang, rules) = (self.lang, &view.card.rules);
        let changed = rules.differences(&rules.nearest_preset().rules());
        let seat = |table: &Table, side: Side| {
            Html::text(&format!("{} {} {}", sign(side), lang.name(side), self.seat(table.seats()[side])))
        };
        let seats =
            view.table.map(|table| Html::join(Side::ALL.map(|side| seat(table, side)), "  ")).unwrap_or_default();
        let number = view.table.and_then(|table| self.table_number(table)).map(|number| Html::text(&number));
        let title = view.card.title.clone().unwrap_or_else(|| label!(lang, "card-untitled"));
        let heading = say!(lang, "card-heading", title = title, basis = self.basis(rules));
        let line = |&key: &Key| {
            let words =
                if short.contains(&key) { lang.rule_value(key, rules) } else { self.sentence(key, rules, view.table) };
            let mark = if changed.contains(&key) { "🔸" } else { "•" };
            say!(lang, "card-line", mark = mark, name = lang.rule_name(key), words = words)
        };
        let notes = view.card.notes.iter().map(|note| Html::text(&format!("✍️ {note}")));
        let signers =
            (!view.signers.is_empty()).then(|| say!(lang, "card-signers-line", names = self.signers(view.signers)));
        let parts = [
            Html::lines([Html::join([heading].into_iter().chain(number), " · "), seats]),
            Html::lines(keys.iter().map(line).chain(notes).chain(signers)),
            Html::lines([Html::code(&recreating_line(rules)), status]),
        ];
        Html::join(parts, "\n\n")
    }

    fn status(&self, view: &CardView<'_>) -> Html {
        if let Some(who) = view.table.and_then(|table| self.awaited_guest(table, Audience::call)) {
            return say!(self.lang, "card-kept", who = who);
        }
        let voting = view.table.and_then(Table::voting);
        let ballots = voting.map(|voting| say!(self.lang, "card-vote", span = span(self.lang, voting.span)));
        let status = say!(
            self.lang,
            match view.table {
                None => "card-standing",
                Some(table) if table.contest().is_some() && view.card.rules.handicap != Handicap::None =>
                    "card-of-contest-odds",
                Some(table) if table.contest().is_some() => "card-of-contest",
                Some(table) if table.is_open_to_all() && voting.is_some() => "card-offered-vote",
                Some(table) if table.has_begun() => "card-frozen",
                Some(table)
                    if Side::ALL.iter().any(|&side| matches!(table.seats()[side], Some(Player::Computer(_)))) =>
                    "card-settled-alone",
                Some(table) if table.is_full() => "card-settled",
                Some(table) if table.invitation().is_some() => "card-invited",
                Some(_) if self.venue.kind.is_private() => "card-offered-alone",
                Some(_) => "card-offered",
            }
        );
        let signing = self.may_sign(view).then(|| say!(self.lang, "card-sign-how"));
        Html::lines(ballots.into_iter().chain([status]).chain(signing))
    }

    fn may_sign(&self, view: &CardView<'_>) -> bool {
        view.table.is_none() && !self.venue.kind.is_private()
    }

    /// Names the person for whom the free seat is kept, using `word`. If only a username is known, it is written as
    /// `@name`, which notifies them by itself.
    pub fn awaited_guest(&self, table: &Table, word: fn(&Audience, Player) -> Html) -> Option<Html> {
        let by_username = table.challenged_name().map(|name| say!(self.lang, "person", name = format!("@{name}")));
        table.kept_for().map(|user| word(self, Player::Person(user))).or(by_username)
    }

    fn card_buttons(&self, view: &CardView<'_>) -> Keyboard {
        let lang = self.lang;
        let edit = || menu_button(label!(lang, "button-edit"), RulesRequest::Edit, view.stamp);
        let decline = || button(label!(lang, "button-decline"), Command::Decline.tap().stamped(view.stamp));
        let agree = || {
            button(label!(lang, "button-agree"), Command::Agree(Signature::Add).tap().in_place().stamped(view.stamp))
        };
        let text =
            button(label!(lang, "button-full-text"), Command::Rules(RulesRequest::Text).tap().stamped(view.stamp));
        let first = [
            self.may_sign(view).then(agree),
            view.table.is_none().then(|| Offer::NewTable.button(lang)),
            view.table.is_some_and(Table::is_open_challenge).then(decline),
            (!view.table.is_some_and(|table| table.has_begun() || table.contest().is_some())).then(edit),
            view.table
                .is_some_and(|table| table.is_open_to_all() && table.voting().is_none())
                .then(|| Offer::Computer.button(lang)),
        ];
        let share = button(label!(lang, "button-share"), Command::Share.tap().stamped(view.stamp));
        vec![first.into_iter().flatten().collect(), vec![text, share]]
    }

    fn key_buttons(&self, rules: Rules, stamp: Stamp) -> Keyboard {
        let lang = self.lang;
        let presets = Preset::ALL.map(|preset| {
            let change = RulesRequest::Change(RuleLine(preset.spellings()[0].to_owned()));
            menu_button(ticked(preset_name(lang, preset), rules == preset.rules()), change, stamp)
        });
        let keys = COMMON_KEYS.map(|key| menu_button(lang.rule_name(key), RulesRequest::Choices(key), stamp));
        let more = menu_button(label!(lang, "button-more-rules"), RulesRequest::More, stamp);
        let title = button(label!(lang, "button-title"), Command::Title(TitleRequest::How).tap());
        let notes = button(label!(lang, "button-note"), Command::Note(NoteRequest::List).tap());
        let done = menu_button(label!(lang, "button-done"), RulesRequest::Show, stamp);
        [vec![presets.into()], rows(keys.into(), 3), vec![vec![more, title, notes], vec![done]]].concat()
    }

    fn rare_key_buttons(&self, stamp: Stamp) -> Keyboard {
        let rare = Key::ALL.into_iter().filter(|key| !COMMON_KEYS.contains(key));
        let keys = rare.map(|key| menu_button(self.lang.rule_name(key), RulesRequest::Choices(key), stamp));
        let back = menu_button(label!(self.lang, "button-back"), RulesRequest::Edit, stamp);
        [rows(keys.collect(), 3), vec![vec![back]]].concat()
    }

    /// The menu for one rule: each possible value, with its meaning and a button.
    fn values(&self, key: Key, rules: Rules, stamp: Stamp) -> (Html, Keyboard) {
        let lang = self.lang;
        let mut lines = vec![say!(lang, "card-pick-value", name = lang.rule_name(key))];
        let mut buttons = Vec::new();
        for choice in key.choices() {
            let Some(then) = rules.with(key, choice[0]) else { continue };
            let mark = if then == rules { "✓" } else { "•" };
            lines.push(say!(lang, "card-line", mark = mark, name = lang.pick(choice), words = lang.rule(key, &then)));
            let change = RulesRequest::Change(RuleLine(format!("{}={}", key.name(), choice[0])));
            buttons.push(menu_button(ticked(lang.pick(choice).to_owned(), then == rules), change, stamp));
        }
        lines.extend((key == Key::Clock).then(|| say!(lang, "rules-clock-forms")));
        let width = if buttons.len() == 3 { 3 } else { 2 };
        let menu = if COMMON_KEYS.contains(&key) { RulesRequest::Edit } else { RulesRequest::More };
        let back = menu_button(label!(lang, "button-back"), menu, stamp);
        (Html::lines(lines), [rows(buttons, width), vec![vec![back]]].concat())
    }
}

/// The card for these rules, with no players.
pub fn card_picture(lang: Lang, rules: Rules) -> Scene {
    Scene::Card(Audience::nobody(lang).card_scene(&Card { rules, ..Card::default() }, None))
}

/// Explains what is wrong in a typed line of rules. For a bad value, it lists the valid ones.
pub fn rules_error(lang: Lang, error: RulesError) -> Html {
    /// In UTF-16 units.
    const LONGEST_QUOTE: usize = 30;
    let quoted = |word: &str| Html::text(word).clipped(LONGEST_QUOTE);
    let spelled = |key: Key| [key.spellings()[0], key.spellings()[1]];
    match error {
        RulesError::UnknownWord(word) => {
            say!(lang, "rules-unknown-word", word = Html::join([Html::text("“"), quoted(&word), Html::text("”")], ""))
        }
        RulesError::BadValue(key, value) => {
            let typed = quoted(&format!("{}={value}", lang.pick(spelled(key))));
            let choices = say!(lang, "rules-bad-value", typed = typed, values = typed_rules(lang, key.choices()));
            Html::lines([choices].into_iter().chain((key == Key::Clock).then(|| say!(lang, "rules-clock-forms"))))
        }
    }
}

fn menu_button(label: String, request: RulesRequest, stamp: Stamp) -> Button {
    button(label, Command::Rules(request).tap().in_place().stamped(stamp))
}

fn recreating_line(rules: &Rules) -> String {
    format!("/new {rules}")
}

pub fn preset_name(lang: Lang, preset: Preset) -> String {
    label!(
        lang,
        match preset {
            Preset::Standard => "preset-standard",
            Preset::Friendly => "preset-friendly",
            Preset::Tournament => "preset-tournament",
            Preset::Kakao => "preset-kakao",
        }
    )
}

/// Words that can be typed in a line of rules, each in both spellings where the reader knows Korean.
fn typed_rules(lang: Lang, words: impl IntoIterator<Item = [&'static str; 2]>) -> Html {
    let word = |[english, korean]: [&str; 2]| match lang {
        Lang::Ko if english != korean => Html::join([Html::code(korean), Html::text(&format!("({english})"))], ""),
        _ => Html::code(english),
    };
    Html::join(words.into_iter().map(word), ", ")
}

/// Lists the rules and notes in which a proposed card differs from the old one.
pub fn card_changes(lang: Lang, old: &Card, new: &Card) -> Html {
    let rule =
        |key| say!(lang, "card-line", mark = "🔸", name = lang.rule_name(key), words = lang.rule(key, &new.rules));
    let rules = new.rules.differences(&old.rules).into_iter().map(rule);
    let added = new.notes.iter().filter(|note| !old.notes.contains(note));
    let removed = old.notes.iter().filter(|note| !new.notes.contains(note));
    let added = added.map(|note| say!(lang, "note-added", note = note));
    let removed = removed.map(|note| say!(lang, "note-removed", note = note));
    let title = (new.title != old.title).then(|| match &new.title {
        Some(title) => say!(lang, "title-changed", title = title),
        None => say!(lang, "title-removed"),
    });
    Html::lines(title.into_iter().chain(rules).chain(added).chain(removed))
}
