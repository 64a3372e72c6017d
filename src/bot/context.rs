//! What a handler works with, and its ways of answering.

use std::sync::Arc;

use super::actor::Actor;
use super::audience::Venue;
use super::chat::{Access, Chat};
use super::output::Output;
use super::prelude::*;
use crate::chat::{About, Moment};
use crate::post::Notice;
use crate::store::Standing;

/// What a handler can ask the runtime and the doors without any call to a chat service.
pub trait Surroundings: Sync {
    /// Returns `None` if the chat's door is not open in this process, as `own_time` does.
    fn venue(&self, chat: ChatId) -> Option<Venue>;

    fn own_time(&self, door: DoorId) -> Option<Timestamp>;

    fn access(&self, door: DoorId) -> &Access;

    /// Whether someone is looking at a table on the touch board.
    fn is_on_board(&self, table: TableId, user: UserId) -> bool;

    /// Whether a member has the page of their room in front of them.
    fn is_in_room(&self, user: UserId) -> bool;

    /// Checks that a person has `cost` left of their analysis allowance, or else returns how long they must wait. The
    /// runtime charges them once the analysis is admitted.
    fn affords_analysis(&self, user: UserId, cost: u32) -> std::result::Result<(), Duration>;

    /// Counts a `/report` against the chat's quota, and returns `false` if the quota is used up.
    fn admits_report(&self, chat: ChatId) -> bool;

    /// How long a message for this chat must wait for the sending limits.
    fn wait(&self, chat: ChatId) -> Duration;
}

/// Lets a feature notify other features without depending on them. `dispatch` decides which ones listen.
#[async_trait]
pub trait Listeners: Sync {
    /// Reports a table's events. `cx.table` is `None` during this call.
    async fn table_changed(&self, cx: &mut Context<'_>, table: &Table, events: &[Event]) -> Result;
    /// Lets another feature handle a request for a rematch. If it returns `true`, no casual rematch is opened.
    async fn take_over_rematch(&self, cx: &mut Context<'_>, last: &Finished) -> Result<bool>;
}

pub struct Context<'a> {
    pub db: &'a mut Db,
    pub surroundings: &'a dyn Surroundings,
    pub listeners: &'static dyn Listeners,
    /// The chat. Changes to its settings, and to `table`, are saved when the work ends.
    pub chat: Chat,
    pub standing: Standing,
    /// Of the tables shown here, the one that this work is about.
    pub table: Option<Table>,
    /// The other tables shown here. Handlers must not change them.
    pub others: Vec<Table>,
    pub actor: Actor,
    /// The time, in the own time of `time_door`. That is the table's door if there is a table.
    pub moment: Moment,
    pub time_door: DoorId,
    pub out: Output,
    /// Whether the command is about the table, so that a reply to its answer is too.
    pub is_about_table: bool,
    /// A command to run when the present handler is done, such as the one that an answer to a question calls for.
    pub next: Option<Command>,
}

impl Context<'_> {
    /// The language in which the actor is answered.
    pub fn lang(&self) -> Lang {
        if let Via::Touch(lang) = self.actor.via { lang } else { self.chat.settings.lang }
    }

    pub fn table(&self) -> Result<&Table> {
        self.table.as_ref().ok_or(Error::NoTable)
    }

    pub fn table_mut(&mut self) -> Result<&mut Table> {
        self.table.as_mut().ok_or(Error::NoTable)
    }

    /// All the tables of this place, starting with the one that the work is about.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.table.iter().chain(&self.others)
    }

    /// The card in force here.
    pub fn card(&self) -> &Card {
        self.table.as_ref().map_or(&self.chat.settings.card, Table::card)
    }

    /// Refuses a tap on a button of any board but the present one.
    pub fn require_present_board(&self) -> Result {
        let stamp = self.table.as_ref().map(board_stamp);
        // A button that was made with no table open is not stale while there still is none.
        if stamp.is_none() && self.actor.tap().is_some_and(|tap| tap.stamp.is_none()) {
            return Ok(());
        }
        self.actor.require(stamp)
    }

    /// The audience of this chat, for a post that names these players.
    pub async fn audience(&mut self, players: impl IntoIterator<Item = Player>) -> Result<Audience> {
        let mut people = chat::people(self.db, players).await?;
        people.retain(|person| Some(person.id) != self.out.unnamed);
        Ok(self.chat.audience(people))
    }

    /// The audience for a post about the context's table.
    pub async fn table_audience(&mut self) -> Result<Audience> {
        let Some(table) = &self.table else { return Ok(self.chat.audience(Vec::new())) };
        let people = chat::people(self.db, table.named()).await?;
        Ok(self.seating(table, people))
    }

    /// The audience for a post about the given table.
    pub async fn audience_of(&mut self, table: &Table) -> Result<Audience> {
        let people = chat::people(self.db, table.named()).await?;
        Ok(self.seating(table, people))
    }

    fn seating(&self, table: &Table, people: Vec<Person>) -> Audience {
        let audience = self.chat.table_audience(table, people, |place| self.kind_of(place));
        Audience { is_shared: audience.is_shared || !self.others.is_empty(), ..audience }
    }

    /// The audience for a post about a finished game between these players.
    pub async fn game_audience(&mut self, players: BySide<Player>) -> Result<Audience> {
        Ok(self.audience([players.cho, players.han]).await?.facing(BySide::from_fn(|side| Some(players[side]))))
    }

    pub fn kind_of(&self, place: Place) -> Option<ChatKind> {
        self.surroundings.venue(place.chat).map(|venue| venue.kind)
    }

    /// Loads the chat at any place, or returns `None` if its door is not open.
    pub async fn chat_at(&mut self, place: Place) -> Result<Option<Chat>> {
        if place == self.chat.place {
            return Ok(Some(self.chat.clone()));
        }
        let Some(venue) = self.surroundings.venue(place.chat) else { return Ok(None) };
        Ok(Some(Chat { place, venue, settings: self.db.chat(place.chat).await?.1, room: None }))
    }

    /// Where the actor is: in this place, or in its room.
    pub fn window(&self) -> Place {
        self.actor.room.map_or(self.chat.place, |room| room.chat().into())
    }

    /// Queues a reply for the actor's window.
    pub fn queue(&mut self, notice: impl Into<Notice>) -> &mut Envelope {
        let Notice { what, sound } = notice.into();
        let owner = self.actor.reader().filter(|_| what.slot().is_some_and(Slot::is_personal));
        let envelope = Envelope::new(self.chat.place.chat, self.chat.settings.lang, self.moment.wall, what);
        let table = self.table.as_ref().map(|table| table.id);
        let about = self.table.as_ref().filter(|_| self.is_about_table).map(about).unwrap_or_default();
        let envelope = Envelope { table, owner, about, quiet: !sound, reach: Reach::Asker, ..envelope };
        &mut self.out.replies.push_mut((self.chat.place, envelope)).1
    }

    /// Changes who gets the replies that were queued after the first `count`.
    pub fn reach_since(&mut self, count: usize, reach: Reach) {
        self.out.replies[count..].iter_mut().for_each(|(_, reply)| reply.reach = reach);
    }

    pub fn start(&mut self, job: impl Job) {
        self.out.jobs.push((self.chat.place, Arc::new(job)));
    }

    /// Posts a new message where the actor is.
    pub fn tell(&mut self, post: impl Into<Post>) {
        self.queue(Outgoing::new_post(post));
    }

    /// Posts news for the whole club, in a group and in its room.
    pub fn announce(&mut self, post: impl Into<Post>) {
        self.queue(Outgoing::new_post(post)).reach = Reach::Everyone;
    }

    /// Answers the actor: in place if their button asks for that, or else in a new message.
    pub fn show(&mut self, post: impl Into<Post>) {
        self.show_in(None, post.into());
    }

    /// Like [`Context::show`]. A new message fills the slot.
    pub fn show_in(&mut self, slot: Option<Slot>, post: Post) {
        let target = self.actor.in_place().map_or(Target::New, Target::Message);
        self.queue(Outgoing::Post { post, target, slot });
    }

    /// Shows a brief notice that only the actor sees. It is not shown to someone who typed a message.
    pub fn whisper(&mut self, text: Html) {
        self.out.toast = Some(text);
    }

    /// Answers with a private notice if the actor tapped or used the touch board, or else with a message.
    pub fn decline(&mut self, post: Post) {
        match self.actor.via {
            Via::Button { .. } | Via::Touch(_) => self.whisper(post.text),
            Via::Message { id, .. } => {
                self.queue(Outgoing::Post { post, target: Target::Reply(id), slot: None });
            }
            Via::Nothing => self.tell(post),
        }
    }
}

/// The `About` of a message that shows this table's current board.
pub fn about(table: &Table) -> About {
    About { table: Some(table.id), board: Some(table.versions().board), question: None }
}
