//! A table's objections in words.

use crate::bot::{Audience, span};
use crate::chat::Html;
use crate::janggi::{Key, Rules, Side};
use crate::table::{Card, Objection, Table};
use crate::text::say;

impl Audience {
    pub fn objection(&self, objection: Objection, table: Option<&Table>, rules: &Rules) -> Html {
        let lang = self.lang;
        let seats = table.map(Table::seats).unwrap_or_default();
        let who = |side: Side| seats[side].map(|player| self.who(player)).unwrap_or_default();
        let is_waiting = !table.is_some_and(Table::is_full);
        let is_invitation = table.is_some_and(|table| table.open_invitation().is_some());
        match objection {
            Objection::NotSeated if is_invitation => say!(lang, "not-inviter"),
            Objection::AlreadySeated | Objection::SeatIsFree if is_invitation => say!(lang, "seat-is-by-link"),
            Objection::NotSeated if !is_waiting && table.is_some_and(|it| it.voting().is_some()) => {
                say!(lang, "not-a-voter")
            }
            Objection::AlreadySeated
                if table.is_some_and(|it| it.is_open_challenge() || (is_waiting && it.voting().is_some())) =>
            {
                say!(lang, "already-waiting")
            }
            Objection::NotSeated => say!(lang, if is_waiting { "not-opener" } else { "not-seated" }),
            Objection::AlreadySeated => say!(lang, if is_waiting { "already-opener" } else { "already-seated" }),
            Objection::SeatsTaken => say!(lang, "seats-taken"),
            Objection::SeatIsKept => {
                let awaited = table.and_then(|table| self.awaited_guest(table, Audience::who));
                say!(lang, "seat-is-kept", who = awaited.unwrap_or_default())
            }
            Objection::CardOfContest => say!(lang, "card-of-contest"),
            Objection::ClockOnVote => say!(lang, "vote-no-clock"),
            Objection::PauseOnVote => say!(lang, "pause-on-vote"),
            Objection::DraftOpen => say!(lang, "draft-open"),
            Objection::Paused => say!(lang, "is-paused"),
            Objection::NotPaused => say!(lang, "not-paused"),
            Objection::ResumingIn(left) => say!(lang, "resuming-already", left = span(lang, left)),
            Objection::AlreadyVoted => say!(lang, "already-voted"),
            Objection::SeatIsByLink => say!(lang, "seat-is-by-link"),
            Objection::NotInviter => say!(lang, "not-inviter"),
            Objection::TooLateToTurnAway => say!(lang, "too-late-to-turn-away"),
            Objection::SeatIsFree => say!(lang, "seat-is-free"),
            Objection::SetupFirst(side) => say!(lang, "setup-first", side = side, who = who(side)),
            Objection::SetupsChosen => say!(lang, "setups-chosen"),
            Objection::OtherTurn(side) => say!(lang, "other-turn", side = side, who = who(side)),
            Objection::OthersQuestion(side) => say!(lang, "others-question", side = side, who = who(side)),
            // A person's move has been judged and explained before it gets to the table, so this one is the engine's.
            Objection::Illegal(_) => say!(lang, "job-failed"),
            Objection::Barred(rule) => {
                let barred = say!(
                    lang,
                    match rule {
                        Key::Undo => "barred-undo",
                        Key::Hints => "barred-hints",
                        _ => "barred-claim",
                    }
                );
                Html::lines([barred, lang.quote(rule, rules)])
            }
            Objection::CardFrozen => say!(lang, "card-is-frozen"),
            Objection::HandicapOnGiven => say!(lang, "handicap-on-given"),
            Objection::OverAlready => say!(lang, "over-already"),
            Objection::AlreadyAsked => say!(lang, "already-asked"),
            Objection::NoQuestion => say!(lang, "no-question"),
            Objection::NoAdvice => Html::lines([say!(lang, "why-barred"), lang.quote(Key::Hints, rules)]),
            Objection::NothingToUndo => say!(lang, "nothing-to-undo"),
            Objection::OwnTurn => say!(lang, "claim-own-turn"),
            Objection::NotAbandoned(left) => say!(lang, "claim-too-early", left = span(lang, left)),
            Objection::EmptyNote => say!(lang, "note-how", most = Card::MOST_NOTES, longest = Card::LONGEST_NOTE),
            Objection::LongNote(length) => say!(lang, "note-too-long", length = length, longest = Card::LONGEST_NOTE),
            Objection::TooManyNotes => say!(lang, "note-too-many", most = Card::MOST_NOTES),
            Objection::NoSuchNote(number) => say!(lang, "note-missing", number = number),
        }
    }
}
