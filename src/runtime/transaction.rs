//! One transaction. Each piece of work in it happens whole or not at all, and nothing leaves before the commit.

use std::panic::AssertUnwindSafe;
use std::time::Instant;

use anyhow::{Result, anyhow};
use futures::FutureExt;
use tracing::Instrument;
use tracing::field::Empty;

use super::admission;
use super::door::Toast;
use super::open_door::OpenDoor;
use super::shared::Shared;
use crate::bot::{Actor, AdmissionStep, Change, Erasure, Error, Output, RefusalKind, RuntimeRefusal, Via};
use crate::chat::{ChatId, DoorId, Moment, Place, RoomId, Timestamp};
use crate::dispatch::{self, Input, StoredJob, Work};
use crate::post::Envelope;
use crate::store::{self, Db, Durability, Queued, Writes};

pub struct Transaction<'a> {
    shared: &'a Shared,
    door: &'a OpenDoor,
    pub db: Db,
    pub wall: Timestamp,
    /// The present, in the door's own time.
    pub now: Timestamp,
    /// How the latest piece of work was refused, if it was.
    pub refusal_kind: Option<RefusalKind>,
    /// The steps of an erasure that the latest piece of work has begun.
    erasures: Vec<(Place, Erasure)>,
    /// What follows from a decision of the owner's in the latest piece of work.
    admissions: Vec<(Place, AdmissionStep)>,
    last_writes: Writes,
    effects: Effects,
}

pub enum Handled {
    Done(Toast),
    /// The work failed. The error was logged, and nothing was changed.
    Failed,
    /// The work hit a damaged database page. Everything earlier in this transaction was rolled back too.
    Damaged,
    /// Nothing was changed. The work can be run again once the actor's rights are known.
    NeedsRights,
    /// Nothing was changed. The work can be run again once a message that the bot is sending has arrived.
    NeedsDelivery,
}

/// What is left to do after the commit.
#[derive(Default)]
struct Effects {
    replies: Vec<Queued<Envelope>>,
    jobs: Vec<Queued<StoredJob>>,
    changes: Vec<Change>,
    migrated_chats: Vec<ChatId>,
    changed_rooms: Vec<RoomId>,
    has_erased: bool,
}

impl<'a> Transaction<'a> {
    pub async fn begin(shared: &'a Shared, door: &'a OpenDoor, durability: Durability) -> Result<Transaction<'a>> {
        let db = shared.store.begin(durability).await?;
        let now = shared.uptime(door).now();
        Ok(Transaction {
            shared,
            door,
            db,
            wall: shared.wall(),
            now,
            refusal_kind: None,
            erasures: Vec::new(),
            admissions: Vec::new(),
            last_writes: Writes::default(),
            effects: Effects::default(),
        })
    }

    /// The `Moment` for something that happened at `acted`, in the door's own time.
    pub fn moment(&self, acted: Timestamp) -> Moment {
        Moment { wall: self.wall, now: self.now, acted, earliest: acted }
    }

    pub fn moment_at(&self, came: Instant) -> Moment {
        self.moment(self.shared.uptime(self.door).own_time(came))
    }

    /// An input for work that happens now and has no actor.
    pub fn input(&self, place: Place, work: Work) -> Input {
        Input { place, table: None, actor: Actor::default(), moment: self.moment(self.now), work }
    }

    /// Runs a piece of work, and the steps that follow from it. An error is the database's, and ends the transaction.
    pub async fn run(&mut self, input: Input) -> Result<Handled> {
        let handled = self.run_alone(input).await?;
        let erasures = std::mem::take(&mut self.erasures);
        for (place, step) in std::mem::take(&mut self.admissions) {
            let table = if let AdmissionStep::AtTable { table, .. } = step { Some(table) } else { None };
            if let Handled::Damaged = self.run_alone(Input { table, ..self.input(place, Work::Admit(step)) }).await? {
                return Ok(Handled::Damaged);
            }
        }
        for (place, step) in erasures {
            let table = if let Erasure::AtTable(table, _) = step { Some(table) } else { None };
            match self.run_alone(Input { table, ..self.input(place, Work::Erase(step)) }).await? {
                Handled::Damaged => return Ok(Handled::Damaged),
                // A table that cannot be ended must not keep someone from being erased.
                Handled::Failed if table.is_none() => return Ok(Handled::Failed),
                _ => {}
            }
        }
        Ok(handled)
    }

    async fn run_alone(&mut self, input: Input) -> Result<Handled> {
        let place = input.place;
        let span = tracing::info_span!("event", chat = place.chat.number, topic = place.topic.0, game = Empty);
        self.db.mark().await?;
        let running = AssertUnwindSafe(self.run_marked(input).boxed()).catch_unwind().instrument(span.clone());
        let error = match running.await.unwrap_or_else(|_| Err(anyhow!("the handler panicked").into())) {
            Ok(toast) => return Ok(Handled::Done(toast)),
            Err(Error::Fault(error)) if store::is_outage(&error) => return Err(error),
            Err(error) => error,
        };
        if let Error::Fault(error) = &error {
            span.in_scope(|| tracing::error!("passing over an event: {error:#}"));
            self.shared.metrics.failures.inc();
            if store::is_damage(error) {
                self.effects = Effects::default();
                self.db.start_over().await?;
                return Ok(Handled::Damaged);
            }
        }
        self.db.back_to_mark().await?;
        Ok(match error {
            Error::NeedsRights => Handled::NeedsRights,
            Error::NeedsDelivery => Handled::NeedsDelivery,
            Error::Fault(_) => Handled::Failed,
            _ => Handled::Done(None),
        })
    }

    /// Runs work at each of a chat's tables.
    pub async fn run_at_tables(&mut self, chat: ChatId, work: Work) -> Result<Handled> {
        for (table, place) in self.db.tables_in(chat).await? {
            let input = Input { table: Some(table), ..self.input(place, work.clone()) };
            if let Handled::Damaged = self.run(input).await? {
                return Ok(Handled::Damaged);
            }
        }
        Ok(Handled::Done(None))
    }

    /// Has the commit write down how far the door's own time has come, for the next start.
    pub fn save_time(&mut self) -> Result<()> {
        self.last_writes.save_own_time(self.door.id, self.now, self.wall)
    }

    /// Commits, then passes on the replies, jobs and changes. The database stays locked until the transaction is
    /// dropped, which keeps these in commit order.
    pub async fn commit(&mut self) -> Result<()> {
        self.db.commit_with(std::mem::take(&mut self.last_writes)).await?;
        let effects = std::mem::take(&mut self.effects);
        if effects.has_erased {
            // If this fails, housekeeping tries again. That also clears names from replies that are still being sent.
            self.db.empty_log().await.ok();
            self.shared.upkeep.ask_to_scrub();
            self.shared.doors.iter().for_each(|door| door.service.refresh(None));
        }
        if let Some(rooms) = self.shared.door(DoorId::ROOMS) {
            effects.changed_rooms.into_iter().for_each(|room| rooms.service.refresh(Some(room.chat())));
        }
        effects.replies.into_iter().for_each(|reply| self.shared.dispatch(reply));
        let has_migrated = !effects.migrated_chats.is_empty();
        effects.migrated_chats.into_iter().for_each(|chat| self.shared.wake(chat));
        effects.jobs.into_iter().for_each(|job| self.shared.launch(job));
        if effects.has_erased || has_migrated {
            self.shared.looks.clear();
        }
        effects.changes.into_iter().for_each(|change| self.shared.announce(change));
        Ok(())
    }

    async fn run_marked(&mut self, input: Input) -> Result<Toast, Error> {
        let is_touch = matches!(input.actor.via, Via::Touch(_));
        let longest_toast = if is_touch { usize::MAX } else { self.door.limits.longest_toast };
        let asker = input.actor.user().ok();
        let output = self.admitted_output(input).await?;
        self.refusal_kind = output.refusal_kind;
        let mut replies = Vec::new();
        for (place, envelope) in output.replies {
            replies.push(self.db.enqueue(place, envelope).await?);
        }
        let mut jobs = Vec::new();
        for (place, job) in output.jobs {
            let job = self.db.enqueue(place, StoredJob(job)).await?;
            if let Some(asker) = asker.filter(|_| job.payload.0.terms().is_background) {
                self.db.note_asker_of_job(job.id, asker).await?;
            }
            jobs.push(job);
        }
        // Nothing can fail from here on.
        self.erasures = output.erasures;
        self.admissions = output.admissions;
        self.effects.replies.extend(replies);
        self.effects.jobs.extend(jobs);
        self.effects.changes.extend(output.changes);
        self.effects.migrated_chats.extend(output.migrated_chats);
        self.effects.changed_rooms.extend(output.changed_rooms);
        self.effects.has_erased |= output.has_erased;
        Ok(output.toast.map(|toast| toast.clipped(longest_toast).plain()))
    }

    /// Runs the handlers and returns their output, or a refusal in its place if the output exceeds an allowance.
    async fn admitted_output(&mut self, input: Input) -> Result<Output, Error> {
        let Input { place, table, actor, mut moment, work } = input;
        let door = self.shared.door(place.chat.door).ok_or(Error::Silence)?;
        if door.id != self.door.id {
            moment = moment.rebased(self.shared.uptime(door).now());
        }
        let input = |work: Work| Input { place, table, actor: actor.clone(), moment, work };
        let mut output = dispatch::handle(&mut self.db, self.shared, input(work)).await?;
        if !admission::has_room_for_jobs(self.shared, &mut self.db, &output).await? {
            output = self.instead(input(Work::Refuse(RuntimeRefusal::TooManyJobs))).await?;
        }
        match admission::admit(self.shared, door, place.chat, &actor, &output) {
            Ok(()) => Ok(output),
            Err(refusal) if admission::should_tell(self.shared, place.chat, &actor) => {
                self.instead(input(Work::Refuse(refusal))).await
            }
            Err(_) => Err(Error::Silence),
        }
    }

    async fn instead(&mut self, input: Input) -> Result<Output, Error> {
        self.db.back_to_mark().await?;
        dispatch::handle(&mut self.db, self.shared, input).await
    }
}
