//! Invitations, which let someone take the free seat through a link.

use serde::{Deserialize, Serialize};

use super::{Event, Player, Stage, Table, TableRefusal};
use crate::chat::{TableKey, Timestamp, UserId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub inviter: UserId,
    pub key: TableKey,
}

impl Table {
    /// The table's invitation, which is kept even after it has been accepted.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    pub fn open_invitation(&self) -> Option<&Invitation> {
        self.invitation().filter(|_| !self.is_full())
    }

    pub(super) fn accept(&mut self, taker: Player, key: &TableKey, now: Timestamp) -> Result<Vec<Event>, TableRefusal> {
        match self.invitation() {
            _ if taker.user().is_some_and(|user| self.seat_of(user).is_some()) => Err(TableRefusal::AlreadySeated),
            Some(invitation) if invitation.key == *key => self.seat(taker, now),
            _ => Err(TableRefusal::SeatIsByLink),
        }
    }

    /// Checks that this person may still remove whoever accepted their invitation, and returns that player.
    pub fn may_turn_away(&self, user: UserId) -> Result<Player, TableRefusal> {
        self.invitation().filter(|invitation| invitation.inviter == user).ok_or(TableRefusal::NotInviter)?;
        let taker = self.seats()[!self.side_of(user)?].ok_or(TableRefusal::SeatIsByLink)?;
        if self.has_begun() { Err(TableRefusal::TooLateToTurnAway) } else { Ok(taker) }
    }

    /// Frees the other seat, for whoever comes with a new key.
    pub(super) fn turn_away(
        &mut self,
        user: UserId,
        key: TableKey,
        now: Timestamp,
    ) -> Result<Vec<Event>, TableRefusal> {
        self.may_turn_away(user)?;
        self.stage = Stage::Waiting { opener: user, side: self.side_of(user)?, kept_for: None };
        self.invitation = Some(Invitation { inviter: user, key });
        self.question = None;
        self.versions.card += 1;
        self.versions.position += 1;
        self.advance(now);
        Ok(vec![Event::TurnedAway])
    }
}
