//! One piece of work at one place: load, decide, save, and queue what is to be sent.

mod caller;
mod replies;

use std::sync::MutexGuard;
use std::time::Duration;

use super::command::Stamp;
use super::jobs::{Finding, Task};
use super::limiter::{Asker, Limiter};
use super::outbox::{Envelope, Outgoing, Slot};
use super::request::{Caller, Request};
use super::settings::Settings;
use super::views::View;
use super::{Host, Post, Receipt, locked};
use crate::chat::{ChatId, Html, Person, Place, Timestamp, UserId};
use crate::store::{Db, Entry, Memo, Queue};
use crate::table::{Objection, Player, Table};
use crate::text::{Lang, say};

/// Telegram's limit on the answer to a tap.
const LONGEST_TOAST: usize = 200;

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
    out: Vec<Outgoing>,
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
    Added,
    Removed,
    /// At one table: the bot has been removed from the chat, or is `back`.
    Absence {
        back: bool,
    },
    Migrated(ChatId),
    Alarm,
    DailyPuzzle,
    /// The board that this stamp names has reached the chat.
    Delivered(Stamp),
    /// The chat service will take nothing for this long.
    HeldBack(Duration),
    Found(Box<Finding>),
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub wall: Timestamp,
    /// The present in the bot's own time, which tables keep.
    pub now: Timestamp,
    /// When the person acted, in the bot's own time.
    pub at: Timestamp,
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
pub struct Effects {
    pub receipt: Receipt,
    pub woken: Option<ChatId>,
    pub jobs: Vec<Entry<Task>>,
}

impl<'a> Exchange<'a> {
    pub async fn run(
        host: &'a Host,
        db: &'a mut Db,
        place: Place,
        moment: Moment,
        work: Work,
        rights: Rights,
    ) -> Done<Effects> {
        let (chat, settings): (ChatId, Settings) = db.chat(place.chat).await?;
        let place: Place = Place { chat, ..place };
        let table: Option<Table> = db.table(place).await?;
        if let Some(table) = &table {
            tracing::Span::current().record("game", table.id.0);
        }
        let caller: Option<Caller> = match &work {
            Work::Request(request) => Some(request.caller.clone()),
            _ => None,
        };
        let moves_replies: bool = matches!(work, Work::Migrated(_));
        let before: (Settings, Option<Table>) = (settings.clone(), table.clone());
        let (out, tasks): (Vec<Outgoing>, Vec<Task>) = Default::default();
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
        if !it.is_admitted() {
            it.start_over(&before).await?.ask_for_patience();
        }
        it.finish(before, moves_replies).await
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
        Ok(self)
    }

    fn is_admitted(&self) -> bool {
        let cost: usize =
            self.out.iter().filter(|it| it.is_paced()).count() + self.tasks.iter().map(Task::cost).sum::<usize>();
        if !self.host.0.options.pacing || self.caller.is_none() || cost == 0 {
            return true;
        }
        let mut limiter: MutexGuard<'_, Limiter> = locked(&self.host.0.limiter);
        if self.weight == Weight::Play {
            limiter.note_play(self.place.chat, self.table.is_some(), self.moment.wall);
            return true;
        }
        let user: Option<UserId> = self.person().ok().map(|person| person.id);
        let seated: bool = self.table.as_ref().zip(user).is_some_and(|(table, user)| table.side_of(user).is_ok());
        limiter.admit(
            self.place.chat,
            Asker { user, seated, urgent: self.weight == Weight::Urgent },
            cost,
            self.moment.wall,
        )
    }

    fn ask_for_patience(&mut self) {
        if self.tap().is_some() || locked(&self.host.0.limiter).should_tell(self.place.chat, self.moment.wall) {
            self.decline(say!(self.lang(), "slow-down").into());
        }
    }

    async fn finish(mut self, (settings, table): (Settings, Option<Table>), wake: bool) -> Done<Effects> {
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
            self.out.insert(0, Outgoing::Remove(Slot::Question));
        }
        let woken: Option<ChatId> = (wake || !self.out.is_empty()).then_some(self.place.chat);
        for what in self.out {
            let envelope: Envelope = Envelope::new(self.place.chat, self.settings.lang, self.moment.wall, what);
            self.db.enqueue(Queue::Outbox, self.place, &envelope).await?;
        }
        let mut jobs: Vec<Entry<Task>> = Vec::new();
        for task in self.tasks {
            jobs.push(Entry {
                id: self.db.enqueue(Queue::Jobs, self.place, &task).await?,
                place: self.place,
                payload: task,
            });
        }
        Ok(Effects { receipt: Receipt { toast: self.toast.map(|it| it.clipped(LONGEST_TOAST).plain()) }, woken, jobs })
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
