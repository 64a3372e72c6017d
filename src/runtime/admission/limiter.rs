//! Limits on what people can ask for: replies that advance no game, and analyses. They are kept in memory only.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::bot::RuntimeRefusal;
use crate::chat::{ChatId, ChatKind, UserId};
use crate::runtime::door::Quotas;

const MINUTE: Duration = Duration::from_mins(1);
/// How long after a move a chat still counts as playing.
const PLAYING: Duration = Duration::from_mins(10);

/// The replies that a seated player may have in a minute even if others have used up the chat's quota.
const PLAYERS_SHARE: usize = 4;

#[derive(Default)]
pub struct Limiter(HashMap<ChatId, Usage>);

#[derive(Default)]
struct Usage {
    replies: Vec<(Instant, Option<UserId>)>,
    played: Option<Instant>,
    told: Option<Instant>,
}

#[derive(Clone, Copy)]
pub struct Asker {
    pub user: Option<UserId>,
    pub kind: ChatKind,
    pub is_seated: bool,
    /// Whether the reply is counted but never refused.
    pub is_urgent: bool,
}

impl Limiter {
    /// Notes that a game has advanced. When it ends, the chat stops counting as playing, to leave room for a replay.
    pub fn note_play(&mut self, chat: ChatId, goes_on: bool, now: Instant) {
        self.0.entry(chat).or_default().played = goes_on.then_some(now);
    }

    /// Whether someone may have a reply now. If so, `cost` messages are counted against them.
    pub fn admit(
        &mut self,
        quotas: &Quotas,
        chat: ChatId,
        asker: Asker,
        cost: usize,
        now: Instant,
    ) -> Result<(), RuntimeRefusal> {
        let usage = self.0.entry(chat).or_default();
        usage.replies.retain(|&(at, _)| now.duration_since(at) < MINUTE);
        let is_first = usage.replies.iter().all(|reply| reply.1 != asker.user);
        let quotas = match within(usage.played, PLAYING, now) {
            _ if asker.kind.is_private() => quotas.private,
            true if asker.is_seated => quotas.player,
            true => quotas.spectator,
            false => quotas.idle_group,
        };
        for quota in quotas.iter().filter(|_| !asker.is_urgent) {
            let recent = usage.replies.iter().filter(|&&(at, _)| now.duration_since(at) < quota.span);
            let own = recent.clone().filter(|reply| reply.1 == asker.user).count();
            let most = if is_first { quota.for_first_request } else { quota.whole_chat };
            if own >= quota.each_person {
                return Err(RuntimeRefusal::TooFast);
            }
            if recent.count() >= most && !(asker.is_seated && own < PLAYERS_SHARE) {
                return Err(RuntimeRefusal::ChatIsBusy);
            }
        }
        usage.replies.extend(std::iter::repeat_n((now, asker.user), cost));
        Ok(())
    }

    /// Whether the chat should be told of the limit: once a minute at most.
    pub fn should_tell(&mut self, chat: ChatId, now: Instant) -> bool {
        let usage = self.0.entry(chat).or_default();
        let told = within(usage.told, MINUTE, now);
        usage.told = usage.told.filter(|_| told).or(Some(now));
        !told
    }

    pub fn prune(&mut self, now: Instant) {
        let latest = |usage: &Usage| usage.played.max(usage.replies.last().map(|reply| reply.0));
        self.0.retain(|_, usage| within(latest(usage), PLAYING, now));
    }
}

fn within(moment: Option<Instant>, span: Duration, now: Instant) -> bool {
    moment.is_some_and(|moment| now.duration_since(moment) < span)
}

const SPAN: Duration = Duration::from_hours(1);
/// The full allowance for one `SPAN`. What is spent is refilled at a steady rate.
const WHOLE: u32 = 200;

/// The time at which each person's allowance will be full again.
#[derive(Default)]
pub struct Allowances(HashMap<UserId, Instant>);

impl Allowances {
    /// Checks that a person can afford `cost`. The error is how long they must wait until they can.
    pub fn affords(&self, user: UserId, cost: u32, now: Instant) -> Result<(), Duration> {
        (self.whole_after(user, cost, now) - now).checked_sub(SPAN).filter(|wait| !wait.is_zero()).map_or(Ok(()), Err)
    }

    pub fn charge(&mut self, user: UserId, cost: u32, now: Instant) {
        self.0.retain(|_, whole_at| *whole_at > now);
        self.0.insert(user, self.whole_after(user, cost, now));
    }

    /// When a person's allowance will be full again if they spend `cost` now.
    fn whole_after(&self, user: UserId, cost: u32, now: Instant) -> Instant {
        self.0.get(&user).map_or(now, |&whole_at| whole_at.max(now)) + SPAN / WHOLE * cost
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_runs_out_for_one_person_and_comes_back_evenly() {
        let (mut allowances, now) = (Allowances::default(), Instant::now());
        for _ in 0..40 {
            assert_eq!(allowances.affords(1.into(), 5, now), Ok(()));
            allowances.charge(1.into(), 5, now);
        }
        assert_eq!(allowances.affords(1.into(), 5, now), Err(Duration::from_secs(90)));
        assert_eq!(allowances.affords(2.into(), 5, now), Ok(()));
        assert_eq!(allowances.affords(1.into(), 1, now + Duration::from_secs(18)), Ok(()));
    }
}
