//! Limits on replies that advance no game. A chat's replies go out in order, so spam is stopped as it arrives.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::chat::{ChatId, UserId};

const MINUTE: Duration = Duration::from_mins(1);
/// How long after a move a chat still counts as playing.
const PLAYING: Duration = Duration::from_mins(10);

/// The most replies within a span: for one person, and for the whole chat.
struct Quota(Duration, usize, usize);

const PRIVATE: &[Quota] = &[Quota(MINUTE, 45, 45)];
const IDLE_GROUP: &[Quota] = &[Quota(MINUTE, 14, 17)];
/// Of a group's twenty messages a minute, more than half stay free for the game.
const PLAYING_GROUP: &[Quota] = &[Quota(MINUTE, 6, 8), Quota(Duration::from_secs(8), 3, 4)];

/// A learner makes many mistakes, and each should be explained.
const PLAYER: &[Quota] = &[Quota(MINUTE, 13, 14)];
/// What a player may always have in a minute, whatever others have used.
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
    pub seated: bool,
    /// Whether the reply is counted but never refused.
    pub urgent: bool,
}

impl Limiter {
    /// Notes that a game has advanced. One that is over leaves the minute to its replay.
    pub fn note_play(&mut self, chat: ChatId, goes_on: bool, now: Instant) {
        self.0.entry(chat).or_default().played = goes_on.then_some(now);
    }

    /// Whether someone may have a reply now. If so, `cost` messages are counted against them.
    pub fn admit(&mut self, chat: ChatId, asker: Asker, cost: usize, now: Instant) -> bool {
        let usage: &mut Usage = self.0.entry(chat).or_default();
        usage.replies.retain(|&(at, _)| now.duration_since(at) < MINUTE);
        let quotas: &[Quota] = match within(usage.played, PLAYING, now) {
            _ if chat.is_private() => PRIVATE,
            true if asker.seated => PLAYER,
            true => PLAYING_GROUP,
            false => IDLE_GROUP,
        };
        let is_open = |&Quota(span, each, all): &Quota| {
            let recent = usage.replies.iter().filter(|&&(at, _)| now.duration_since(at) < span);
            let own: usize = recent.clone().filter(|reply| reply.1 == asker.user).count();
            own < each && (recent.count() < all || (asker.seated && own < PLAYERS_SHARE))
        };
        let admitted: bool = asker.urgent || quotas.iter().all(is_open);
        if admitted {
            usage.replies.extend(std::iter::repeat_n((now, asker.user), cost));
        }
        admitted
    }

    /// Whether the chat should be told of the limit: once a minute at most.
    pub fn should_tell(&mut self, chat: ChatId, now: Instant) -> bool {
        let usage: &mut Usage = self.0.entry(chat).or_default();
        let told: bool = within(usage.told, MINUTE, now);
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
