//! Who a post is for.

use crate::chat::{ChatKind, DoorId, Html, Person};
use crate::janggi::{BySide, Rules};
use crate::lesson::Reader;
use crate::render::Faces;
use crate::table::Player;
use crate::text::{Lang, label, say};

/// One place's readers: how they like things shown, and the names needed for it.
pub struct Audience {
    pub venue: Venue,
    pub lang: Lang,
    pub faces: Faces,
    pub keeps_boards: bool,
    pub people: Vec<Person>,
}

/// What a door says of one of its chats.
#[derive(Clone, Debug)]
pub struct Venue {
    pub door: DoorId,
    pub kind: ChatKind,
    /// In UTF-16 units.
    pub longest_caption: usize,
    /// The start of a link that adds the bot to another group and sends `/start` there, with the rest of the link.
    pub invitation_prefix: Option<String>,
}

impl Audience {
    /// For a picture that goes to no chat.
    pub(super) fn nobody(lang: Lang) -> Audience {
        let venue =
            Venue { door: DoorId::default(), kind: ChatKind::Group, longest_caption: 0, invitation_prefix: None };
        Audience { venue, lang, faces: Faces::default(), keeps_boards: false, people: Vec::new() }
    }

    pub fn reader(&self, rules: Rules) -> Reader {
        Reader { lang: self.lang, faces: self.faces, rules }
    }

    pub fn name(&self, player: Player) -> String {
        match (player, self.known(player)) {
            (_, Some(person)) => person.name.clone(),
            (Player::Computer(level), _) => label!(self.lang, "computer", level = level.get()),
            _ => label!(self.lang, "nameless"),
        }
    }

    pub fn names(&self, players: BySide<Player>) -> BySide<String> {
        BySide::from_fn(|side| self.name(players[side]))
    }

    /// A player in a sentence.
    pub fn who(&self, player: Player) -> Html {
        let name = Html::text(&self.name(player));
        if player.level().is_none() { say!(self.lang, "person", name = name) } else { name }
    }

    /// A player in a sentence, who gets a notification if they can read it here.
    pub fn call(&self, player: Player) -> Html {
        match player.user().filter(|user| user.door == self.venue.door) {
            Some(user) => say!(self.lang, "person", name = Html::mention(user, &self.name(player))),
            None => self.who(player),
        }
    }

    /// Whether this is a person behind another door, whom nothing here can reach.
    pub(super) fn is_elsewhere(&self, player: Player) -> bool {
        player.user().is_some_and(|user| user.door != self.venue.door)
    }

    fn known(&self, player: Player) -> Option<&Person> {
        self.people.iter().find(|person| Some(person.id) == player.user())
    }
}
