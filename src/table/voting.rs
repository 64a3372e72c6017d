//! Sides that a crowd plays: who may vote, and how a ballot's result is carried out.

use super::ballot::{Ballot, Choice};
use super::kind::{Voter, Voting};
use super::{Action, Decided, Event, Kind, Player, Proposal, Table, TableRefusal, Team};
use crate::chat::{Moment, Place, Timestamp, UserId};
use crate::janggi::{BySide, Move, Side};

impl Table {
    pub fn voting(&self) -> Option<&Voting> {
        if let Kind::Vote(voting) = &self.kind { Some(voting) } else { None }
    }

    fn voting_mut(&mut self) -> Option<&mut Voting> {
        if let Kind::Vote(voting) = &mut self.kind { Some(voting) } else { None }
    }

    pub fn ballot(&self, side: Side) -> Option<&Ballot> {
        self.voting()?.ballots[side].as_ref()
    }

    /// The side that the chat of this place plays.
    pub fn crowd_at(&self, place: Place) -> Option<Side> {
        let team = [Team::Home, Team::Away].into_iter().zip(&self.places).find(|(_, at)| at.chat == place.chat)?.0;
        Side::ALL.into_iter().find(|&side| self.seats()[side] == Some(Player::Crowd(team)))
    }

    /// The side for which a person may vote, given the sides in whose chats they have been `seen`.
    pub fn voters_side(&self, user: UserId, seen: &[Side]) -> Option<Side> {
        let voted = self.voting()?.voters.iter().find(|voter| voter.user == user).map(|voter| voter.side);
        match (voted, seen) {
            _ if self.seat_of(user).is_some() => None,
            (Some(side), _) => seen.contains(&side).then_some(side),
            (None, &[side]) => Some(side),
            _ => None,
        }
    }

    /// Lets this person act for their chat's crowd, if they may vote. This is not stored with the table.
    pub fn admit_voter(&mut self, user: UserId, seen: &[Side]) {
        self.voter = self.voters_side(user, seen).map(|side| (user, side));
    }

    /// The side for which this person may vote, if `admit_voter` has admitted them.
    pub fn crowd_of(&self, user: UserId) -> Option<Side> {
        self.voter.filter(|voter| voter.0 == user).map(|voter| voter.1)
    }

    pub(super) fn voters(&self) -> impl Iterator<Item = UserId> {
        self.voting().into_iter().flat_map(|voting| &voting.voters).map(|voter| voter.user)
    }

    pub fn has_voted(&self, user: UserId) -> bool {
        self.voters().any(|voter| voter == user)
    }

    /// Those of a side who most often chose the move played, and how often that was.
    pub fn best_voters(&self, side: Side) -> Option<(Vec<UserId>, u32)> {
        let voters = || self.voting().into_iter().flat_map(|voting| &voting.voters).filter(|voter| voter.side == side);
        let most = voters().map(|voter| voter.hits).max().filter(|&most| most > 0)?;
        Some((voters().filter(|voter| voter.hits == most).map(|voter| voter.user).collect(), most))
    }

    /// Removes a person's votes, and any invitation that they made for their chat.
    pub fn forget_voter(&mut self, user: UserId) -> Vec<Event> {
        self.invitation.take_if(|invitation| invitation.inviter == user);
        let Some(voting) = self.voting_mut() else { return Vec::new() };
        voting.voters.retain(|voter| voter.user != user);
        let withdraw = |side: Side| {
            let ballot = voting.ballots[side].as_mut().filter(|ballot| ballot.choice_of(user).is_some())?;
            ballot.withdraw(user);
            let closed = voting.ballots[side].take_if(|ballot| ballot.tally().is_empty());
            Some(if closed.is_some() { Event::BallotClosed(side) } else { Event::VoteWithdrawn(side) })
        };
        Side::ALL.into_iter().filter_map(withdraw).collect()
    }

    /// The vote that an action counts as, if any. Setups, the card, and cancelling before the first vote or move need
    /// no vote: any member decides those alone.
    pub(super) fn as_choice(&self, action: &Action) -> Option<Choice> {
        let is_under_way = self.has_begun() || self.ballot_closes().is_some();
        let asked = self.question.as_ref().map(|question| &question.proposal);
        Some(match action {
            Action::Move(chosen) => Choice::Move(*chosen),
            Action::Propose(Proposal::Pass) => Choice::Move(Move::Pass),
            Action::Propose(Proposal::Draw) => Choice::Draw,
            Action::Propose(Proposal::Undo) => Choice::Undo,
            Action::Propose(Proposal::Resign) | Action::Resign => Choice::Resign,
            Action::Propose(Proposal::Cancel) if is_under_way => Choice::Cancel,
            Action::Answer(_) if matches!(asked, Some(Proposal::Card(_))) => return None,
            Action::Answer(true) if asked == Some(&Proposal::Draw) => Choice::Draw,
            Action::Answer(true) if asked == Some(&Proposal::Cancel) => Choice::Cancel,
            Action::Answer(true) => Choice::Agree(self.versions.question),
            Action::Answer(false) => Choice::PlayOn,
            _ => return None,
        })
    }

    pub(super) fn vote(&mut self, user: UserId, side: Side, choice: Choice, moment: Moment) -> Decided {
        let is_on_turn = self.play()?.turn() == side;
        if choice == Choice::PlayOn && self.question.is_none() && !self.ballot(side).is_some_and(Ballot::has_proposal) {
            return Err(TableRefusal::NoQuestion);
        }
        self.clone().carry_out(side, choice, moment)?;
        if is_on_turn {
            self.waiting_since = moment.now;
        }
        let voting = self.voting_mut().ok_or(TableRefusal::NotSeated)?;
        let ballot = voting.ballots[side].get_or_insert_with(|| Ballot::new(moment.now + voting.span));
        if ballot.choice_of(user) == Some(choice) {
            return Err(TableRefusal::AlreadyVoted);
        }
        ballot.cast(user, choice);
        if voting.voters.iter().all(|voter| voter.user != user) {
            voting.voters.push(Voter { user, side, hits: 0 });
        }
        Ok(vec![Event::Voted(side, choice)])
    }

    fn carry_out(&mut self, side: Side, choice: Choice, moment: Moment) -> Decided {
        let crowd = self.play()?.players[side];
        match choice {
            Choice::Move(chosen) => self.make_move(crowd, chosen, moment),
            Choice::Draw => self.propose(side, Proposal::Draw, moment),
            Choice::Undo => self.propose(side, Proposal::Undo, moment),
            Choice::Cancel => self.propose(side, Proposal::Cancel, moment),
            Choice::Resign => self.resign(side, moment),
            Choice::Agree(number) if number == self.versions.question => self.answer(crowd, true, moment),
            Choice::Agree(_) => Err(TableRefusal::NoQuestion),
            Choice::PlayOn if self.question.is_some() => self.answer(crowd, false, moment),
            Choice::PlayOn => Ok(vec![Event::PlayedOn(side)]),
        }
    }

    /// When the next ballot closes.
    pub fn ballot_closes(&self) -> Option<Timestamp> {
        Side::ALL.into_iter().filter_map(|side| Some(self.ballot(side)?.closes)).min()
    }

    /// Whether a choice could end the game other than by winning it on the board, and so needs over half the votes.
    pub fn needs_majority(&self, choice: Choice) -> bool {
        let ends_game = |chosen: Move| {
            let Ok(mut game) = self.play().map(|play| play.game.clone()) else { return false };
            game.play(chosen).is_ok() && game.outcome().is_some()
        };
        match choice {
            Choice::Resign | Choice::Draw | Choice::Cancel => true,
            Choice::Move(chosen) => chosen.ends().is_none() && ends_game(chosen),
            Choice::Undo | Choice::Agree(_) | Choice::PlayOn => false,
        }
    }

    /// Closes the ballot that is due first. Its winner is the first candidate that has the votes it needs, and can
    /// still be carried out.
    pub(super) fn close_ballot(&mut self, moment: Moment) -> Vec<Event> {
        let due = Side::ALL
            .into_iter()
            .filter(|&side| self.ballot(side).is_some())
            .min_by_key(|&side| self.ballot(side).map(|it| it.closes));
        let Some((side, ballot)) = due.and_then(|side| Some((side, self.voting_mut()?.ballots[side].take()?))) else {
            return Vec::new();
        };
        let tally = ballot.tally();
        let votes: usize = tally.iter().map(|candidate| candidate.voters.len()).sum();
        let mut has_fallen_short = false;
        for candidate in tally {
            if self.needs_majority(candidate.choice) && 2 * candidate.voters.len() <= votes {
                has_fallen_short = true;
                continue;
            }
            let Ok(events) = self.carry_out(side, candidate.choice, Moment { acted: moment.now, ..moment }) else {
                continue;
            };
            let voters = self.voting_mut().into_iter().flat_map(|voting| &mut voting.voters);
            for voter in voters.filter(|voter| candidate.voters.contains(&voter.user)) {
                voter.hits += u32::from(matches!(candidate.choice, Choice::Move(_)));
            }
            return events;
        }
        Vec::from_iter(has_fallen_short.then_some(Event::PlayedOn(side)))
    }

    /// Discards both sides' ballots, since a vote applies to only one position.
    pub(super) fn clear_ballots(&mut self) {
        if let Some(voting) = self.voting_mut() {
            voting.ballots = BySide::default();
        }
    }

    pub(super) fn shift_ballots(&mut self, ours: Timestamp, theirs: Timestamp) {
        let Some(voting) = self.voting_mut() else { return };
        for side in Side::ALL {
            voting.ballots[side].iter_mut().for_each(|ballot| ballot.closes = ballot.closes.shifted(ours, theirs));
        }
    }
}
