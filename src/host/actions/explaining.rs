//! A table's objections in words.

use crate::chat::Html;
use crate::host::Post;
use crate::host::exchange::{Done, Exchange};
use crate::host::views::{View, span};
use crate::janggi::{BySide, Key, Side};
use crate::table::{Card, Objection, Player, Table};
use crate::text::{Lang, say};

impl Exchange<'_> {
    pub(in crate::host) async fn explain(&mut self, objection: Objection) -> Done<Post> {
        let (lang, view): (Lang, View) = (self.lang(), self.table_view().await?);
        let seats: BySide<Option<Player>> = self.table.as_ref().map(Table::seats).unwrap_or_default();
        let about = |key: &str, side: Side| {
            say!(lang, key, side = side, who = seats[side].map(|player| view.who(player)).unwrap_or_default())
        };
        let waiting: bool = seats.cho.is_none() || seats.han.is_none();
        let barred = |key: &str, rule: Key| Html::lines([say!(lang, key), lang.quote(rule, &self.card().rules)]);
        Ok(Post::from(match objection {
            Objection::NotSeated if waiting => say!(lang, "not-opener"),
            Objection::NotSeated => say!(lang, "not-seated"),
            Objection::AlreadySeated if waiting => say!(lang, "already-opener"),
            Objection::AlreadySeated => say!(lang, "already-seated"),
            Objection::SeatsTaken => say!(lang, "seats-taken"),
            Objection::SeatIsFree => say!(lang, "seat-is-free"),
            Objection::SetupFirst(side) => about("setup-first", side),
            Objection::SetupsChosen => say!(lang, "setups-chosen"),
            Objection::OtherTurn(side) => about("other-turn", side),
            Objection::OthersQuestion(side) => about("others-question", side),
            // A person's move has been judged and explained before it gets to the table.
            Objection::Illegal(refusal) => return Err(anyhow::Error::from(refusal).into()),
            Objection::Barred(Key::Undo) => barred("barred-undo", Key::Undo),
            Objection::Barred(Key::Hints) => barred("barred-hints", Key::Hints),
            Objection::Barred(rule) => barred("barred-claim", rule),
            Objection::CardFrozen => say!(lang, "card-is-frozen"),
            Objection::HandicapOnGiven => say!(lang, "handicap-on-given"),
            Objection::OverAlready => say!(lang, "over-already"),
            Objection::AlreadyAsked => say!(lang, "already-asked"),
            Objection::NoQuestion => say!(lang, "no-question"),
            Objection::NothingToUndo => say!(lang, "nothing-to-undo"),
            Objection::OwnTurn => say!(lang, "claim-own-turn"),
            Objection::NotAbandoned(left) => say!(lang, "claim-too-early", left = span(lang, left)),
            Objection::EmptyNote => say!(lang, "note-how", most = Card::MOST_NOTES, longest = Card::LONGEST_NOTE),
            Objection::LongNote(length) => say!(lang, "note-too-long", length = length, longest = Card::LONGEST_NOTE),
            Objection::TooManyNotes => say!(lang, "note-too-many", most = Card::MOST_NOTES),
            Objection::NoSuchNote(number) => say!(lang, "note-missing", number = number),
        }))
    }
}
