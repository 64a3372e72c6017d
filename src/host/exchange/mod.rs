//! One piece of work at one place: load, decide, save, and queue what is to be sent.

mod caller;
mod replies;

use std::sync::MutexGuard;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::command::Stamp;
use super::jobs::{Finding, Task};
use super::limiter::{Asker, Limiter};
use super::outbox::{Envelope, Lane, Outgoing, Slot, Target};
use super::request::{Caller, Request};
use super::settings::Settings;
use super::views::View;
use super::{Host, Post, Toast, locked};
use crate::chat::{ChatId, Html, Person, Place, Timestamp, UserId};
use crate::store::{Db, Entry, Memo, Payload};
use crate::table::{Hold, Objection, Player, Table};
use crate::text::{Lang, say};

/// Telegram's limit on the answer to a tap.
const LONGEST_TOAST: usize = 200;
/// A wait longer than the ordinary spacing of a chat's messages.
const NOTICEABLE: Duration = Duration::from_secs(1);

pub struct Exchange<'a> {
    pub host: &'a Host,
    pub db: &'a mut Db,
    pub place: Place,
    pub moment: Moment,
    /// Saved at the end if they have changed, as is the table.
    pub settings: Settings,
    pub table: Option<Table>,
    pub caller: Option<Caller>,
    pub weight: Weight,
    rights: Rights,
    /// Whether the caller has just made a move.
    pub moved: bool,
    /// Whether someone has been forgotten.
    pub erased: bool,
    out: Vec<Envelope>,
    tasks: Vec<Task>,
    toast: Option<Html>,
}

/// How a request stands to the caller's allowance of replies.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Weight {
    /// It is refused once that is used up.
    #[default]
    Aside,
    /// It counts, but is never refused.
    Urgent,
    /// It advances a game, and does not count.
    Play,
}

#[derive(Clone)]
pub enum Work {
    Request(Box<Request>),
    /// Tells the caller that their request failed.
    Apology(Box<Request>),
    Added,
    Removed,
    /// At one table: the bot has been removed from the chat, or is `back`.
    Absence {
        back: bool,
    },
    Migrated(ChatId),
    /// Rings what was due by this time.
    Alarm {
        until: Timestamp,
    },
    DailyPuzzle,
    /// A board has reached the chat, or a reply that a clock was held for has ended.
    Delivered {
        board: Option<Stamp>,
        hold: Option<Hold>,
        at: Timestamp,
    },
    Found(Box<Finding>),
}

impl Work {
    pub fn caller(&self) -> Option<UserId> {
        let Work::Request(request) = self else { return None };
        request.caller.person.as_ref().map(|person| person.id)
    }
}

/// When a person acted, in the bot's own time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Acted {
    pub likely: Timestamp,
    pub earliest: Timestamp,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub wall: Timestamp,
    /// The present in the bot's own time, which tables keep.
    pub now: Timestamp,
    /// When the person acted, in the bot's own time.
    pub at: Timestamp,
    /// They cannot have acted before this.
    pub earliest: Timestamp,
}

/// What is known of the caller's standing in the chat. It is asked afresh for each event that needs it.
#[derive(Clone, Copy)]
pub enum Rights {
    Unasked,
    Admin,
    Member,
    Unavailable,
}

/// Why an action ends early. Whatever it had done is undone.
pub enum Stop {
    Refused(Box<Post>),
    Objection(Objection),
    Silence,
    NeedsRights,
    Fault(anyhow::Error),
}

pub type Done<T = ()> = Result<T, Stop>;

/// What is left to do after the commit.
#[derive(Default)]
pub struct Effects {
    pub replies: Vec<Entry<Envelope>>,
    pub jobs: Vec<Entry<Task>>,
    /// The chats that replies have been moved from or to.
    pub moved: Vec<ChatId>,
    pub erased: bool,
}

impl Effects {
    pub fn extend(&mut self, more: Effects) {
        self.replies.extend(more.replies);
        self.jobs.extend(more.jobs);
        self.moved.extend(more.moved);
        self.erased |= more.erased;
    }
}

impl<'a> Exchange<'a> {
    pub async fn run(
        host: &'a Host,
        db: &'a mut Db,
        place: Place,
        moment: Moment,
        work: Work,
        rights: Rights,
    ) -> Done<(Toast, Effects)> {
        let asked_in = place.chat;
        let (chat, settings): (ChatId, Settings) = db.chat(place.chat).await?;
        let place: Place = Place { chat, ..place };
        let table: Option<Table> = db.table(place).await?;
        if let Some(table) = &table {
            tracing::Span::current().record("game", table.id.0);
        }
        let caller: Option<Caller> = match &work {
            Work::Request(request) | Work::Apology(request) => Some(request.caller.clone()),
            _ => None,
        };
        let moved = if let Work::Migrated(new) = work { vec![asked_in, new] } else { Vec::new() };
        let before: (Settings, Option<Table>) = (settings.clone(), table.clone());
        let (out, tasks): (Vec<Envelope>, Vec<Task>) = Default::default();
        let mut it: Exchange<'a> = Exchange {
            host,
            db,
            place,
            moment,
            settings,
            table,
            caller,
            weight: Weight::Aside,
            rights,
            moved: false,
            erased: false,
            out,
            tasks,
            toast: None,
        };
        match it.act(work).await {
            Ok(()) => {}
            Err(Stop::Refused(post)) => it.start_over(&before).await?.decline(*post),
            Err(Stop::Objection(objection)) => {
                let post: Post = it.start_over(&before).await?.explain(objection).await?;
                it.decline(post);
            }
            Err(stop) => return Err(stop),
        }
        if !it.has_room_for_jobs().await? {
            let busy = say!(it.lang(), "jobs-busy");
            it.start_over(&before).await?.decline(busy.into());
        }
        if !it.is_admitted() {
            it.start_over(&before).await?.ask_for_patience();
        }
        it.tell_of_wait();
        it.hold_clock();
        it.finish(before, moved).await
    }

    pub fn lang(&self) -> Lang {
        self.settings.lang
    }

    /// A view that knows these players' names.
    pub async fn view(&mut self, players: &[Player]) -> Done<View> {
        let users: Vec<UserId> = players.iter().filter_map(|player| player.user()).collect();
        let people: Vec<Person> = if users.is_empty() { Vec::new() } else { self.db.people(&users).await? };
        Ok(View { lang: self.lang(), faces: self.settings.faces, people })
    }

    /// The key of something that is remembered about this place.
    pub fn memo(&self, person: Option<UserId>, name: impl Into<String>) -> Memo {
        Memo { place: self.place, person, name: name.into() }
    }

    async fn start_over(&mut self, before: &(Settings, Option<Table>)) -> Done<&mut Self> {
        self.db.back_to_mark().await?;
        (self.settings, self.table) = before.clone();
        (self.out, self.tasks, self.toast, self.weight) = Default::default();
        (self.moved, self.erased) = (false, false);
        Ok(self)
    }

    fn is_admitted(&self) -> bool {
        let cost: usize =
            self.out.iter().filter(|it| it.what.is_paced()).count() + self.tasks.iter().map(Task::cost).sum::<usize>();
        if !self.host.0.options.pacing || self.caller.is_none() || cost == 0 {
            return true;
        }
        let mut limiter: MutexGuard<'_, Limiter> = locked(&self.host.0.limiter);
        if self.weight == Weight::Play {
            limiter.note_play(self.place.chat, self.table.is_some(), self.host.steady());
            return true;
        }
        let user: Option<UserId> = self.person().ok().map(|person| person.id);
        let seated: bool = self.table.as_ref().zip(user).is_some_and(|(table, user)| table.side_of(user).is_ok());
        limiter.admit(
            self.place.chat,
            Asker { user, seated, urgent: self.weight == Weight::Urgent },
            cost,
            self.host.steady(),
        )
    }

    fn ask_for_patience(&mut self) {
        if self.tap().is_some() || locked(&self.host.0.limiter).should_tell(self.place.chat, self.host.steady()) {
            self.decline(say!(self.lang(), "slow-down").into());
        }
    }

    async fn has_room_for_jobs(&mut self) -> Done<bool> {
        const MOST_IN_BACKGROUND: usize = 3;
        if !self.tasks.iter().any(|task| task.lane() == Task::BACKGROUND) {
            return Ok(true);
        }
        Ok(self.db.count_queued(Task::QUEUE, self.place.chat, Task::BACKGROUND).await? < MOST_IN_BACKGROUND)
    }

    /// Tells someone who tapped that it has counted, if the sending limits keep the answer back.
    fn tell_of_wait(&mut self) {
        let wait = self.host.0.couriers.wait(self.place.chat);
        let is_answered = self.moved || self.out.iter().any(|it| it.what.is_paced());
        if self.tap().is_some() && self.toast.is_none() && is_answered && wait > NOTICEABLE {
            let seconds = wait.as_millis().div_ceil(1000) as u64;
            self.toast = Some(match self.moved {
                true => say!(self.lang(), "wait-moved", seconds = seconds),
                false => say!(self.lang(), "wait-shown", seconds = seconds),
            });
        }
    }

    /// A player on turn does not pay for the time that the answer to them takes.
    fn hold_clock(&mut self) {
        let Ok(user) = self.user() else { return };
        let is_answer = |it: &&mut Envelope| it.what.post().is_some() && it.what.lane() == Lane::Messages;
        if let (Some(table), Some(answer)) = (&mut self.table, self.out.iter_mut().rfind(is_answer)) {
            answer.hold = table.hold_clock(user, self.moment.at);
        }
    }

    async fn finish(
        mut self,
        (settings, table): (Settings, Option<Table>),
        moved: Vec<ChatId>,
    ) -> Done<(Toast, Effects)> {
        if self.settings != settings {
            self.db.save_settings(self.place.chat, &self.settings).await?;
        }
        if let Some(changed) = self.table.as_ref().filter(|_| self.table != table) {
            self.db.save_table(changed).await?;
        }
        let asked = |table: &Option<Table>| {
            table.as_ref().and_then(|it| it.question().map(|_| (it.id, it.versions().question)))
        };
        if asked(&table).is_some() && asked(&table) != asked(&self.table) {
            self.out.insert(0, self.envelope(Outgoing::Remove(Slot::Question)));
        }
        let mut effects = Effects { moved, erased: self.erased, ..Effects::default() };
        let has_play = self.out.iter().any(Envelope::is_play);
        for mut envelope in self.out {
            envelope.with_play = has_play && matches!(envelope.what, Outgoing::Post { target: Target::New, .. });
            effects.replies.push(self.db.enqueue(self.place, envelope).await?);
        }
        for task in self.tasks {
            effects.jobs.push(self.db.enqueue(self.place, task).await?);
        }
        Ok((self.toast.map(|it| it.clipped(LONGEST_TOAST).plain()), effects))
    }
}

impl From<Post> for Stop {
    fn from(post: Post) -> Stop {
        Stop::Refused(Box::new(post))
    }
}

impl From<Html> for Stop {
    fn from(text: Html) -> Stop {
        Post::from(text).into()
    }
}

impl From<Objection> for Stop {
    fn from(objection: Objection) -> Stop {
        Stop::Objection(objection)
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Stop {
        Stop::Fault(error)
    }
}
