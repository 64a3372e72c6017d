//! `/rules` and `/note`: the table's card if one is open, and otherwise the chat's standing rules.

use super::invitation;
use crate::chat::{GameId, Html, Timestamp, UserId};
use crate::host::command::{Command, Stamp, first_word};
use crate::host::exchange::{Done, Exchange};
use crate::host::outbox::{Outgoing, Slot, Target};
use crate::host::views::{CardPage, Shown, View, button, typed_rules};
use crate::host::{Button, Post};
use crate::janggi::{Key, Preset, RulesError, fold};
use crate::table::{Card, Matter, Objection, Ruling, Table};
use crate::text::{Lang, label, say};

/// What a reply to the list of notes starts with: the rest is a new note, whatever it looks like.
const ADD: &str = "+";
/// The most of a wrong word that is quoted back, in UTF-16 units.
const LONGEST_QUOTE: usize = 30;

impl Exchange<'_> {
    pub(super) async fn rules(&mut self, args: &str) -> Done {
        let line: String = fold(args);
        if self.tap().is_some_and(|tap| tap.in_place || !line.is_empty()) {
            self.require_same_card_holder()?;
        }
        let page: CardPage = match (line.as_str(), Key::read(&line)) {
            ("", _) => return self.show_card(CardPage::Rules).await,
            ("edit" | "바꾸기", _) => CardPage::Keys,
            (_, Some(key)) => CardPage::Values(key),
            _ => return self.change_card(self.changed_card(self.card(), &line)?).await,
        };
        self.may_change_card()?;
        self.show_card(page).await
    }

    pub(super) async fn note(&mut self, args: &str) -> Done {
        let (word, rest): (String, &str) = first_word(args);
        let removed: Option<usize> = match word.as_str() {
            "" => return self.list_notes(),
            ADD if self.tap().is_none() => return self.change_card(self.card().with_note(rest)?).await,
            "remove" | "delete" | "빼기" | "삭제" => fold(rest).parse().ok(),
            _ => word.strip_prefix('-').filter(|_| rest.is_empty()).and_then(|number| number.parse().ok()),
        };
        self.require(Some(self.card_stamp()))?;
        let card: Card =
            removed.map_or_else(|| self.card().with_note(args), |number| self.card().without_note(number))?;
        self.change_card(card).await
    }

    fn list_notes(&mut self) -> Done {
        let (lang, stamp, notes): (Lang, Stamp, &[String]) = (self.lang(), self.card_stamp(), &self.card().notes);
        let lines = (1..).zip(notes).map(|(number, note): (usize, &String)| Html::text(&format!("{number}. {note}")));
        let text: Html =
            Html::lines(lines.chain([say!(lang, "note-how", most = Card::MOST_NOTES, longest = Card::LONGEST_NOTE)]));
        let remove = |number: usize| {
            button(
                label!(lang, "button-remove", number = number),
                Command::Note.tap(format!("-{number}")).stamped(stamp),
            )
        };
        let refresh: Button = button(label!(lang, "button-list-notes"), Command::Note.tap("").in_place().about(ADD));
        self.show(Post::from(text).with_rows([(1..=notes.len()).map(remove).collect(), vec![refresh]]));
        Ok(())
    }

    /// The card in force here.
    pub(super) fn card(&self) -> &Card {
        self.table.as_ref().map_or(&self.settings.card, Table::card)
    }

    pub(super) fn card_stamp(&self) -> Stamp {
        match &self.table {
            Some(table) => Stamp { of: table.id, version: table.versions().card },
            None => Stamp { of: GameId::default(), version: self.settings.card_version },
        }
    }

    /// Refuses a button from another table's card, and takes one from any version of this one.
    pub(super) fn require_same_card_holder(&self) -> Done {
        let tapped: Option<Stamp> = self.tap().and_then(|tap| tap.stamp);
        self.require(tapped.filter(|stamp| stamp.of == self.card_stamp().of))
    }

    /// A card with a typed line's changes. A wrong word gets the right ones.
    pub(super) fn changed_card(&self, card: &Card, line: &str) -> Done<Card> {
        let lang: Lang = self.lang();
        let quoted = |word: &str| Html::text(word).clipped(LONGEST_QUOTE);
        let spelled = |key: Key| [key.spellings()[0], key.spellings()[1]];
        Err(match card.rules.changed(line) {
            Ok(rules) => return Ok(card.with_rules(rules)),
            Err(RulesError::UnknownWord(word)) => say!(
                lang,
                "rules-unknown-word",
                word = quoted(&word),
                presets = typed_rules(lang, Preset::ALL.map(Preset::spellings)),
                keys = typed_rules(lang, Key::ALL.map(spelled)),
            ),
            Err(RulesError::BadValue(key, value)) => Html::lines([
                say!(
                    lang,
                    "rules-bad-value",
                    typed = quoted(&format!("{}={value}", lang.pick(spelled(key)))),
                    values = typed_rules(lang, key.choices())
                ),
                if key == Key::Clock { say!(lang, "rules-clock-forms") } else { Html::default() },
            ]),
        }
        .into())
    }

    fn may_change_card(&self) -> Done {
        match &self.table {
            Some(table) if table.has_begun() => Err(Objection::CardFrozen.into()),
            Some(table) => Ok(table.side_of(self.user()?).map(drop)?),
            None if self.settings.locked && !self.is_admin()? => Err(say!(self.lang(), "rules-locked").into()),
            None => Ok(()),
        }
    }

    async fn change_card(&mut self, card: Card) -> Done {
        self.may_change_card()?;
        if card == *self.card() {
            return self.show_changed_card().await;
        }
        if self.table.is_none() {
            self.settings.card = card;
            self.settings.card_version += 1;
            return self.show_changed_card().await;
        }
        let (user, now): (UserId, Timestamp) = (self.user()?, self.moment.now);
        let ruling: Ruling = self.open_mut()?.ask(user, Matter::Card(card), now)?;
        self.enact(ruling).await
    }

    /// Someone who is changing the card by buttons stays among them.
    pub(super) async fn show_changed_card(&mut self) -> Done {
        let editing: bool = self.tap().is_some_and(|tap| tap.in_place);
        self.show_card(if editing { CardPage::Keys } else { CardPage::Rules }).await
    }

    pub(super) async fn show_card(&mut self, page: CardPage) -> Done {
        let post: Post = self.card_post(page).await?;
        self.show_as(post, Some(Slot::Card));
        Ok(())
    }

    pub(super) async fn post_card(&mut self) -> Done {
        self.send_card(Target::New).await
    }

    /// Redraws the latest card where it is.
    pub(super) async fn refresh_card(&mut self) -> Done {
        self.send_card(Target::Slot(Slot::Card)).await
    }

    async fn send_card(&mut self, target: Target) -> Done {
        let post: Post = self.card_post(CardPage::Rules).await?;
        self.queue(Outgoing::Post { post, target, slot: Some(Slot::Card) });
        Ok(())
    }

    async fn card_post(&mut self, page: CardPage) -> Done<Post> {
        let view: View = self.table_view().await?;
        let shown: Shown<'_> = Shown {
            card: self.card(),
            table: self.table.as_ref(),
            stamp: self.card_stamp(),
            invitation: self.host.0.door.invitation(&invitation::write(&self.card().rules)),
            private: self.place.chat.is_private(),
        };
        Ok(view.card(&shown, page))
    }
}
