//! What a player can do at a table.

use std::time::Duration;

use super::{Decided, Event, Player, Proposal, Table};
use crate::chat::{Moment, TableKey, UserId};
use crate::janggi::{BySide, Key, Move, Refusal, Setup, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Takes the free seat, which agrees to the card.
    Join,
    /// Refuses the seat that is kept for them.
    Decline,
    /// The opener takes the other seat too.
    TakeBothSeats,
    /// Takes the free seat by its invitation.
    Accept(TableKey),
    /// Removes whoever accepted the invitation, and offers the seat again under this new key.
    TurnAway(TableKey),
    Choose(Setup),
    Move(Move),
    Propose(Proposal),
    /// Resigns at once, because the player has already confirmed it elsewhere.
    Resign,
    /// A yes or a no. The asker's no withdraws the question.
    Answer(bool),
    /// Ends a pause.
    Resume,
    /// Claims the win in a game that the opponent has abandoned.
    Claim,
}

/// What is open at one moment: the question (by its number), the ballots and a draft of the card.
#[derive(Clone, Copy)]
pub(super) struct Open {
    question: Option<u32>,
    ballots: BySide<bool>,
    has_draft: bool,
}

impl Table {
    /// Applies an action and returns the events that it causes. After a refusal the table is unchanged.
    pub fn apply(&mut self, actor: Player, action: Action, moment: Moment) -> Decided {
        let before = self.what_is_open();
        let events = self.decide(actor, action, moment)?;
        self.note_presence(actor);
        Ok(self.with_closings(before, events))
    }

    fn decide(&mut self, actor: Player, action: Action, moment: Moment) -> Decided {
        let user = actor.user().ok_or(TableRefusal::NotSeated);
        let crowd = actor.user().and_then(|user| self.crowd_of(user));
        if self.draft().is_some() && self.would_drop_draft(user?, &action) {
            return Err(TableRefusal::DraftOpen);
        }
        if let Some((side, choice)) = crowd.zip(self.as_choice(&action)) {
            return self.vote(user?, side, choice, moment);
        }
        match action {
            Action::Join => self.join(user?, moment.now),
            Action::Decline => self.decline(user?),
            Action::TakeBothSeats => self.take_both_seats(user?, moment.now),
            Action::Accept(key) => self.accept(actor, &key, moment.now),
            Action::TurnAway(key) => self.turn_away(user?, key, moment.now),
            Action::Resign => self.resign(self.side_of(user?)?, moment),
            Action::Choose(setup) => self.choose(user?, setup, moment.now),
            Action::Move(chosen) => self.make_move(actor, chosen, moment),
            Action::Propose(proposal) => self.propose(self.side_of(user?)?, proposal, moment),
            Action::Answer(yes) => self.answer(crowd.and_then(|side| self.seats()[side]).unwrap_or(actor), yes, moment),
            Action::Resume => self.resume(self.side_of(user?)?, moment.now),
            Action::Claim => self.claim(user?, moment),
        }
    }

    fn would_drop_draft(&self, user: UserId, action: &Action) -> bool {
        match action {
            Action::Move(_) | Action::Propose(Proposal::Pass) => self.on_turn(user).is_ok(),
            Action::Propose(Proposal::Draw | Proposal::Pause) => self.side_of(user).is_ok(),
            _ => false,
        }
    }

    pub(super) fn what_is_open(&self) -> Open {
        Open {
            question: self.open_question(),
            ballots: BySide::from_fn(|side| self.ballot(side).is_some()),
            has_draft: self.draft().is_some(),
        }
    }

    /// Prepends an event for each ballot, question or draft that was open `before` and has closed since.
    pub(super) fn with_closings(&self, before: Open, events: Vec<Event>) -> Vec<Event> {
        let is_over = |side: &Side| before.ballots[*side] && self.ballot(*side).is_none();
        let is_closed = before.question.is_some()
            && before.question != self.open_question()
            && !events.contains(&Event::QuestionClosed);
        let ballots = Side::ALL.into_iter().filter(is_over).map(Event::BallotClosed);
        let settles_card = |event: &Event| event.is_end() || matches!(event, Event::CardChanged | Event::TurnedAway);
        let is_dropped = before.has_draft && self.draft().is_none() && !events.iter().any(settles_card);
        let closings = [is_closed.then_some(Event::QuestionClosed), is_dropped.then_some(Event::DraftDropped)];
        ballots.chain(closings.into_iter().flatten()).chain(events).collect()
    }

    /// The number of the question that is open.
    fn open_question(&self) -> Option<u32> {
        self.question.as_ref().map(|_| self.versions.question)
    }
}

/// Why a table does not let someone do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableRefusal {
    NotSeated,
    AlreadySeated,
    SeatsTaken,
    SeatIsKept,
    /// The free seat is for whoever opens the invitation.
    SeatIsByLink,
    NotInviter,
    TooLateToTurnAway,
    /// The game cannot start before someone joins.
    SeatIsFree,
    /// This side must choose its setup first.
    SetupFirst(Side),
    SetupsChosen,
    /// It is this side's turn.
    OtherTurn(Side),
    Illegal(Refusal),
    /// This house rule forbids it.
    Barred(Key),
    CardFrozen,
    /// A fixture is played under its contest's card.
    CardOfContest,
    /// The proposed handicap is in force already.
    SameOdds,
    ClockOnVote,
    PauseOnVote,
    AlreadyVoted,
    /// Changes to the card wait for an answer, and this would drop them.
    DraftOpen,
    Paused,
    NotPaused,
    /// This player has already asked to resume, and the pause ends after this long.
    ResumingIn(Duration),
    /// A table that starts from a given position takes no handicap.
    HandicapOnGiven,
    /// Under these rules the given position is a finished game.
    OverAlready,
    NoQuestion,
    AlreadyAsked,
    /// The open question must be answered by this side.
    OthersQuestion(Side),
    NothingToUndo,
    /// This side has used all the undos that the card gives it.
    UndosUsedUp(Side),
    /// Advice is refused because two people are playing under a card that allows no hints.
    NoAdvice,
    /// Only the player who is kept waiting may claim the game.
    OwnTurn,
    /// The game may be claimed after this much more time.
    NotAbandoned(Duration),
    EmptyNote,
    LongNote(usize),
    /// The title has this many UTF-16 units.
    LongTitle(usize),
    TooManyNotes,
    NoSuchNote(usize),
}
