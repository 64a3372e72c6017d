//! Shares processor time among work that no game waits for. The kinds of work take turns, and so do the chats within
//! each kind, so many requests for one kind do not hold up the others.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::turns::{Turn, Turns};
use crate::chat::ChatId;

#[derive(Clone, Copy)]
pub enum Chore {
    Review,
    /// A review of a game far longer than people play.
    LongReview,
    /// Reading or writing a file of records.
    Records,
    Animation,
    Analysis,
}

#[derive(Clone)]
pub struct Background {
    cores: Arc<Semaphore>,
    turns: [Turns; 5],
}

/// The use of one core for a short time. Dropping it frees the core.
pub struct Slice {
    _core: OwnedSemaphorePermit,
    _turn: Turn,
    ends: Instant,
}

/// The successive time slices of one piece of work that runs on its own thread.
pub struct Slices {
    background: Background,
    chore: Chore,
    chat: ChatId,
    slice: Option<Slice>,
}

impl Chore {
    /// How long this kind of work runs before it yields. An ordinary review gets most, since it needs a whole second.
    fn slice(self) -> Duration {
        Duration::from_millis(if let Chore::Review = self { 60 } else { 20 })
    }
}

impl Background {
    pub fn new(cores: usize) -> Background {
        Background { cores: Arc::new(Semaphore::new(cores)), turns: std::array::from_fn(|_| Turns::new(cores, 1)) }
    }

    pub async fn take(&self, chore: Chore, chat: ChatId) -> Slice {
        let turn = self.turns[chore as usize].take(chat).await;
        let core = self.cores.clone().acquire_owned().await.expect("the semaphore is never closed");
        Slice { _core: core, _turn: turn, ends: Instant::now() + chore.slice() }
    }

    /// Waits for the first slice of some work.
    pub async fn slices(&self, chore: Chore, chat: ChatId) -> Slices {
        Slices { background: self.clone(), chore, chat, slice: Some(self.take(chore, chat).await) }
    }

    /// Runs work off the async threads. It must call [`Slices::pause`] often.
    pub async fn in_slices<T: Send + 'static>(
        &self,
        chore: Chore,
        chat: ChatId,
        work: impl FnOnce(&mut Slices) -> T + Send + 'static,
    ) -> Result<T> {
        let mut slices = self.slices(chore, chat).await;
        Ok(tokio::task::spawn_blocking(move || work(&mut slices)).await?)
    }
}

impl Slice {
    pub fn is_used_up(&self) -> bool {
        Instant::now() >= self.ends
    }
}

impl Slices {
    /// If the current slice is used up, frees the core and blocks until the next slice.
    pub fn pause(&mut self) {
        if self.slice.take_if(|slice| slice.is_used_up()).is_some() {
            self.slice = Some(Handle::current().block_on(self.background.take(self.chore, self.chat)));
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_crowd_that_wants_one_kind_of_work_lets_another_kind_go_next() {
        let background = Background::new(1);
        let held = background.take(Chore::Animation, 1.into()).await;
        let mut crowd = Vec::from_iter((2..20).map(|chat| background.take(Chore::Animation, chat.into()).boxed()));
        let mut review = background.take(Chore::Review, 20.into()).boxed();
        assert!(crowd.iter_mut().chain([&mut review]).all(|waiter| waiter.now_or_never().is_none()));
        drop(held);
        assert!(crowd.iter_mut().all(|waiter| waiter.now_or_never().is_none()));
        assert!(review.now_or_never().is_some());
    }
}
