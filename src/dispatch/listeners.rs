//! Which features hear of what happens at a table, in a chat, or at an appointed time.

use crate::bot::prelude::*;
use crate::bot::{AdmissionStep, Erasure, Listeners, members};
use crate::command::args::{RoomRequest, StartRequest};
use crate::features::{access, card, club, people, play, puzzles, rooms};

pub struct Features;

#[async_trait]
impl Listeners for Features {
    async fn table_changed(&self, cx: &mut Context<'_>, table: &Table, events: &[Event]) -> Result {
        play::telling::table_changed(cx, table, events).await?;
        play::alerts::table_changed(cx, table, events).await?;
        if events.iter().any(Event::is_end) {
            club::news::table_ended(cx, table, events).await?;
            people::erasing::erase_stray_guests(cx, table).await?;
        }
        Ok(())
    }

    async fn take_over_rematch(&self, cx: &mut Context<'_>, last: &Finished) -> Result<bool> {
        club::contests::ask_for_replay(cx, last).await
    }
}

pub async fn bot_added(cx: &mut Context<'_>) -> Result {
    // A private chat is opened with `/start`, which greets or refuses by itself.
    if cx.chat.venue.kind.is_private() {
        return Ok(());
    }
    access::admitting::bot_added(cx).await?;
    if access::gate::is_shut(cx) {
        return access::strangers::bot_added(cx).await;
    }
    welcome(cx).await
}

async fn welcome(cx: &mut Context<'_>) -> Result {
    club::news::resume(cx).await?;
    if access::admitting::is_greeting_due(cx).await? {
        people::membership::greet(cx).await?;
        club::news::show_running(cx).await?;
    }
    Ok(())
}

pub async fn start(cx: &mut Context<'_>, request: StartRequest) -> Result {
    match request {
        StartRequest::Accept(key) => play::invitations::accept(cx, key).await,
        StartRequest::Card(key) => card::sharing::offer(cx, key).await,
        StartRequest::Own(key) => access::owning::claim(cx, &key).await,
        StartRequest::RoomLink => {
            cx.next = Some(Command::Room(RoomRequest::Fetch));
            Ok(())
        }
        StartRequest::Outdated => Err(say!(cx.lang(), "share-outdated").into()),
        StartRequest::Greet(lang) => {
            cx.chat.settings.lang = lang.unwrap_or(cx.lang());
            people::membership::greet(cx).await
        }
    }
}

pub async fn admit(cx: &mut Context<'_>, step: AdmissionStep) -> Result {
    match step {
        AdmissionStep::Welcome => welcome(cx).await,
        AdmissionStep::OfferCard(key) => card::sharing::offer(cx, key).await,
        AdmissionStep::Pause => club::news::pause(cx).await,
        AdmissionStep::AtTable { back, .. } => play::timers::admission(cx, back).await,
    }
}

pub async fn member_left(cx: &mut Context<'_>, user: UserId) -> Result {
    rooms::opening::member_left(cx, user).await?;
    members::leave(cx, user).await?;
    access::admitting::member_left(cx, user).await
}

pub async fn bot_removed(cx: &mut Context<'_>) -> Result {
    // The bot will no longer hear who leaves, so nobody is known to be a member.
    cx.db.drop_members(cx.chat.place.chat, None).await?;
    access::admitting::bot_removed(cx).await?;
    club::news::pause(cx).await?;
    // The group's admins could no longer look after its room.
    rooms::opening::shut(cx).await?;
    puzzles::daily::stop(cx).await
}

/// A chat's migration is reported up to three times, and only the first report has an effect.
pub async fn chat_migrated(cx: &mut Context<'_>, new: ChatId) -> Result {
    if cx.chat.place.chat == new {
        return Ok(());
    }
    let cleared = people::membership::migrate(cx, new).await?;
    club::news::chat_migrated(cx, &cleared).await
}

pub async fn forget(cx: &mut Context<'_>, typed: Confirmation) -> Result {
    let contests = club::withdrawals::at_stake(cx).await?;
    people::erasing::forget(cx, typed, contests).await
}

pub async fn erase(cx: &mut Context<'_>, step: Erasure) -> Result {
    match step {
        Erasure::AtTable(_, user) => people::erasing::at_table(cx, user).await,
        Erasure::Everywhere { person, is_told } => {
            club::withdrawals::erase(cx, person.id).await?;
            people::erasing::finish(cx, &person, is_told).await
        }
    }
}

/// Something that a feature does at a set time, with no table.
#[derive(Clone, Copy)]
pub enum Appointment {
    /// The daily puzzle that was due at this time.
    DailyPuzzle(Timestamp),
    Contest(ContestId),
}

impl Appointment {
    /// The appointments that are due in a door's chats. `now` is that door's own time.
    pub async fn due(
        db: &mut Db,
        door: DoorId,
        wall: Timestamp,
        now: Timestamp,
    ) -> anyhow::Result<Vec<(Place, Appointment)>> {
        let puzzles = puzzles::daily::due(db, door, wall).await?.into_iter();
        let contests = club::contest_store::due(db, door, now).await?.into_iter();
        let puzzles = puzzles.map(|(place, due)| (place, Appointment::DailyPuzzle(due)));
        Ok(puzzles.chain(contests.map(|(contest, place)| (place, Appointment::Contest(contest)))).collect())
    }

    /// Whether it is a deadline that someone can miss, so that the chat's waiting updates must be handled first.
    pub fn is_deadline(self) -> bool {
        matches!(self, Appointment::Contest(_))
    }

    pub(super) async fn keep(self, cx: &mut Context<'_>) -> Result {
        match self {
            Appointment::DailyPuzzle(_) => puzzles::daily::post(cx).await.map(|()| cx.reach_since(0, Reach::Everyone)),
            Appointment::Contest(contest) => club::news::ring(cx, contest).await,
        }
    }

    /// Makes sure that it is not due again at once, even if its handler has failed.
    pub async fn close(self, db: &mut Db, place: Place, wall: Timestamp, now: Timestamp) -> anyhow::Result<()> {
        match self {
            Appointment::DailyPuzzle(due) => puzzles::daily::schedule_next(db, place, due, wall).await,
            Appointment::Contest(contest) => club::contest_store::drop_deadline(db, contest, now).await,
        }
    }
}
