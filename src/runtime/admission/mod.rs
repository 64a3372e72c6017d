//! Checks that the replies and jobs that a handler produced are within the chat's and the actor's allowances.

pub mod limiter;

use anyhow::Result;

use super::open_door::OpenDoor;
use super::shared::Shared;
use crate::bot::{Actor, Output, RuntimeRefusal, Via, Weight};
use crate::chat::{ChatId, DoorId};
use crate::dispatch::BACKGROUND_LANE;
use crate::post::Outgoing;
use crate::store::{Db, Queue};
use crate::table::Event;
use limiter::Asker;

const MOST_BACKGROUND_JOBS: usize = 3;

pub async fn has_room_for_jobs(shared: &Shared, db: &mut Db, output: &Output) -> Result<bool> {
    match output.jobs.iter().find(|(_, job)| job.terms().is_background) {
        Some((place, _)) => has_room_for_one(shared, db, place.chat).await,
        None => Ok(true),
    }
}

/// Whether a chat may have one more piece of background work under way.
pub async fn has_room_for_one(shared: &Shared, db: &mut Db, chat: ChatId) -> Result<bool> {
    let queued = db.count_queued(Queue::Jobs, chat, BACKGROUND_LANE).await?;
    Ok(queued + shared.shares.board_analyses.count(chat) < MOST_BACKGROUND_JOBS)
}

/// Admits or refuses a handler's output. If admitted, its replies and analyses are charged to the actor.
pub fn admit(
    shared: &Shared,
    door: &OpenDoor,
    chat: ChatId,
    actor: &Actor,
    output: &Output,
) -> Result<(), RuntimeRefusal> {
    let replies_in =
        |chat: ChatId| output.replies.iter().filter(move |(place, _)| place.chat == chat).map(|it| &it.1.what);
    if chat.door == DoorId::ROOMS {
        // What a room adds to its group counts against the group's allowance, unless a newer post will replace it.
        let is_added = |what: &&Outgoing| what.is_paced() && !what.is_replaceable();
        let other = output.replies.iter().map(|(place, _)| place.chat).find(|other| other.door != chat.door);
        if let Some((group, door)) = other.and_then(|group| Some((group, shared.door(group.door)?))) {
            admit_replies(shared, door, group, actor, output, replies_in(group).filter(is_added).count())?;
        }
    }
    let promised = output.jobs.iter().map(|(_, job)| job.terms().messages).sum::<usize>();
    let cost = replies_in(chat).filter(|what| what.is_paced()).count() + promised;
    admit_replies(shared, door, chat, actor, output, cost)?;
    let analyses = output.jobs.iter().map(|(_, job)| job.terms().analysis_cost).filter(|&cost| cost > 0);
    if let Ok(user) = actor.user() {
        analyses.for_each(|cost| shared.charge_analysis(user, cost));
    }
    Ok(())
}

fn admit_replies(
    shared: &Shared,
    door: &OpenDoor,
    chat: ChatId,
    actor: &Actor,
    output: &Output,
    cost: usize,
) -> Result<(), RuntimeRefusal> {
    let Some(pace) = door.limits.pace.filter(|_| cost > 0 && !matches!(actor.via, Via::Nothing)) else { return Ok(()) };
    if output.weight == Weight::Play {
        let goes_on = !output.events().any(Event::is_end);
        shared.limiter().note_play(chat, goes_on, shared.steady());
        return Ok(());
    }
    let asker = Asker {
        user: actor.user().ok(),
        kind: door.service.kind(chat),
        is_seated: output.is_seated,
        is_urgent: output.weight == Weight::Urgent,
    };
    shared.limiter().admit(&pace.quotas, chat, asker, cost, shared.steady())
}

/// Whether to tell the actor of a refusal. Answering a typed message costs a reply, so that is rate limited.
pub fn should_tell(shared: &Shared, chat: ChatId, actor: &Actor) -> bool {
    !matches!(actor.via, Via::Message { .. }) || shared.limiter().should_tell(chat, shared.steady())
}
