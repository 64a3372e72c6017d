//! The wording of a table's refusals.

use crate::bot::prelude::*;

impl Audience {
    pub fn refusal(&self, refusal: TableRefusal, table: Option<&Table>, rules: &Rules) -> Html {
        let lang = self.lang;
        let seats = table.map(Table::seats).unwrap_or_default();
        let who = |side: Side| seats[side].map(|player| self.who(player)).unwrap_or_default();
        let is_waiting = !table.is_some_and(Table::is_full);
        let is_invitation = table.is_some_and(|table| table.open_invitation().is_some());
        match refusal {
            TableRefusal::NotSeated if is_invitation => say!(lang, "not-inviter"),
            TableRefusal::AlreadySeated | TableRefusal::SeatIsFree if is_invitation => say!(lang, "seat-is-by-link"),
            TableRefusal::NotSeated if !is_waiting && table.is_some_and(|it| it.voting().is_some()) => {
                say!(lang, "not-a-voter")
            }
            TableRefusal::AlreadySeated
                if table.is_some_and(|it| it.is_open_challenge() || (is_waiting && it.voting().is_some())) =>
            {
                say!(lang, "already-waiting")
            }
            TableRefusal::NotSeated => say!(lang, if is_waiting { "not-opener" } else { "not-seated" }),
            TableRefusal::AlreadySeated => say!(lang, if is_waiting { "already-opener" } else { "already-seated" }),
            TableRefusal::SeatsTaken => say!(lang, "seats-taken"),
            TableRefusal::SeatIsKept => {
                let awaited = table.and_then(|table| self.awaited_guest(table, Audience::who));
                say!(lang, "seat-is-kept", who = awaited.unwrap_or_default())
            }
            TableRefusal::SameOdds => say!(lang, "odds-same"),
            TableRefusal::CardOfContest if table.is_some_and(Table::allows_odds) => say!(lang, "odds-only"),
            TableRefusal::CardOfContest => say!(lang, "card-of-contest"),
            TableRefusal::ClockOnVote => say!(lang, "vote-no-clock"),
            TableRefusal::PauseOnVote => say!(lang, "pause-on-vote"),
            TableRefusal::DraftOpen => say!(lang, "draft-open"),
            TableRefusal::Paused => say!(lang, "is-paused"),
            TableRefusal::NotPaused => say!(lang, "not-paused"),
            TableRefusal::ResumingIn(left) => say!(lang, "resuming-already", left = span(lang, left)),
            TableRefusal::AlreadyVoted => say!(lang, "already-voted"),
            TableRefusal::SeatIsByLink => say!(lang, "seat-is-by-link"),
            TableRefusal::NotInviter => say!(lang, "not-inviter"),
            TableRefusal::TooLateToTurnAway => say!(lang, "too-late-to-turn-away"),
            TableRefusal::SeatIsFree => say!(lang, "seat-is-free"),
            TableRefusal::SetupFirst(side) => say!(lang, "setup-first", side = side, who = who(side)),
            TableRefusal::SetupsChosen => say!(lang, "setups-chosen"),
            TableRefusal::OtherTurn(side) => say!(lang, "other-turn", side = side, who = who(side)),
            TableRefusal::OthersQuestion(side) => say!(lang, "others-question", side = side, who = who(side)),
            // A person's illegal move is refused before it reaches the table, so this move came from the engine.
            TableRefusal::Illegal(_) => say!(lang, "job-failed"),
            TableRefusal::Barred(rule) => {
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
            TableRefusal::CardFrozen => say!(lang, "card-is-frozen"),
            TableRefusal::HandicapOnGiven => say!(lang, "handicap-on-given"),
            TableRefusal::OverAlready => say!(lang, "over-already"),
            TableRefusal::AlreadyAsked => say!(lang, "already-asked"),
            TableRefusal::NoQuestion => say!(lang, "no-question"),
            TableRefusal::NoAdvice => Html::lines([say!(lang, "why-barred"), lang.quote(Key::Hints, rules)]),
            TableRefusal::NothingToUndo => say!(lang, "nothing-to-undo"),
            TableRefusal::UndosUsedUp(side) => {
                Html::lines([say!(lang, "undos-used-up", side = side, who = who(side)), lang.quote(Key::Undo, rules)])
            }
            TableRefusal::OwnTurn => say!(lang, "claim-own-turn"),
            TableRefusal::NotAbandoned(left) => say!(lang, "claim-too-early", left = span(lang, left)),
            TableRefusal::EmptyNote => say!(lang, "note-how", most = Card::MOST_NOTES, longest = Card::LONGEST_NOTE),
            TableRefusal::LongTitle(length) => {
                say!(lang, "title-too-long", longest = Card::LONGEST_TITLE, length = length)
            }
            TableRefusal::LongNote(length) => {
                say!(lang, "note-too-long", length = length, longest = Card::LONGEST_NOTE)
            }
            TableRefusal::TooManyNotes => say!(lang, "note-too-many", most = Card::MOST_NOTES),
            TableRefusal::NoSuchNote(number) => say!(lang, "note-missing", number = number),
        }
    }
}
