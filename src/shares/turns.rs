//! A fair queue for a scarce resource. The chat that has used it least lately goes next, so small requests get ahead of
//! large ones, and a chat gains nothing by asking many times.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::locked;
use crate::chat::ChatId;

/// A chat that has wanted nothing for this long starts afresh.
const MEMORY: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Turns(Arc<Mutex<State>>);

/// One chat's turn at the resource. Dropping it passes the turn to the next chat.
pub struct Turn {
    turns: Turns,
    chat: ChatId,
    began: Instant,
}

struct State {
    free: usize,
    most_each: usize,
    shares: HashMap<ChatId, Share>,
}

struct Share {
    waiting: VecDeque<oneshot::Sender<Turn>>,
    held: usize,
    used: Duration,
    last_used: Instant,
}

impl Turns {
    /// Allows `total` turns at a time, of which one chat may hold `most_each`.
    pub fn new(total: usize, most_each: usize) -> Turns {
        Turns(Arc::new(Mutex::new(State { free: total, most_each, shares: HashMap::new() })))
    }

    pub async fn take(&self, chat: ChatId) -> Turn {
        let (sender, turn) = oneshot::channel();
        {
            let mut state = locked(&self.0);
            state.shares.retain(|_, share| !share.is_forgotten());
            state.shares.entry(chat).or_insert_with(Share::new).waiting.push_back(sender);
        }
        self.hand_out();
        turn.await.expect("a sender waits until it is given a turn")
    }

    fn hand_out(&self) {
        let next = locked(&self.0).next();
        if let Some((chat, waiter)) = next {
            // If the waiter has gone, the turn is dropped here and passes on.
            waiter.send(Turn { turns: self.clone(), chat, began: Instant::now() }).ok();
        }
    }
}

impl State {
    fn next(&mut self) -> Option<(ChatId, oneshot::Sender<Turn>)> {
        while self.free > 0 {
            let ready = self.shares.iter_mut().filter(|(_, it)| it.held < self.most_each && !it.waiting.is_empty());
            let (&chat, share) = ready.min_by_key(|(_, share)| (share.held, share.used, share.last_used))?;
            if let Some(waiter) = share.waiting.pop_front().filter(|waiter| !waiter.is_closed()) {
                share.held += 1;
                self.free -= 1;
                return Some((chat, waiter));
            }
        }
        None
    }
}

impl Share {
    fn new() -> Share {
        Share { waiting: VecDeque::new(), held: 0, used: Duration::ZERO, last_used: Instant::now() }
    }

    fn is_forgotten(&self) -> bool {
        self.held == 0 && self.waiting.is_empty() && self.last_used.elapsed() > MEMORY
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        {
            let mut state = locked(&self.turns.0);
            state.free += 1;
            if let Some(share) = state.shares.get_mut(&self.chat) {
                share.held -= 1;
                share.used += self.began.elapsed();
                share.last_used = Instant::now();
            }
        }
        self.turns.hand_out();
    }
}

#[derive(Default)]
pub struct Underway(Mutex<HashMap<ChatId, usize>>);

/// One analysis, which counts until this is dropped.
pub struct Running<'a> {
    underway: &'a Underway,
    chat: ChatId,
}

impl Underway {
    pub fn count(&self, chat: ChatId) -> usize {
        locked(&self.0).get(&chat).copied().unwrap_or_default()
    }

    pub fn add(&self, chat: ChatId) -> Running<'_> {
        *locked(&self.0).entry(chat).or_default() += 1;
        Running { underway: self, chat }
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let mut counts = locked(&self.underway.0);
        if let Some(count) = counts.remove(&self.chat).filter(|&count| count > 1) {
            counts.insert(self.chat, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_newcomer_passes_a_chat_that_asks_for_much_and_a_waiter_that_leaves_takes_nothing() {
        let (turns, greedy, modest) = (Turns::new(1, 1), 1.into(), 2.into());
        let held = turns.take(greedy).await;
        let mut waiting = [greedy, 3.into(), modest].map(|chat| Some(turns.take(chat).boxed()));
        for waiter in waiting.iter_mut().flatten() {
            assert!(waiter.now_or_never().is_none());
        }
        waiting[1] = None;
        std::thread::sleep(Duration::from_millis(1));
        drop(held);
        let [Some(mut again), _, Some(newcomer)] = waiting else { unreachable!() };
        let turn = newcomer.now_or_never().unwrap();
        assert!((&mut again).now_or_never().is_none());
        drop(turn);
        assert!(again.now_or_never().is_some());
    }
}
