//! Who a post is for.

use super::prelude::*;

/// One place's readers: how they like things shown, and the names needed for it.
#[derive(Default)]
pub struct Audience {
    pub venue: Venue,
    pub lang: Lang,
    pub faces: Faces,
    pub keeps_boards: bool,
    /// Whether Han is at the bottom.
    pub flipped: bool,
    /// The people who follow the table in their own private chat, and so are not mentioned here.
    pub apart: Vec<UserId>,
    /// Which of the table's crowds these readers are, if they play by vote.
    pub team: Option<Team>,
    /// Whether several tables may be shown here, so that each must say which it is.
    pub is_shared: bool,
    pub people: Vec<Person>,
}

/// What a door says of one of its chats.
#[derive(Clone, Debug, Default)]
pub struct Venue {
    pub door: DoorId,
    pub kind: ChatKind,
    /// The limit on a caption's length, in UTF-16 units.
    pub longest_caption: usize,
    pub links: Links,
}

/// URL prefixes for links from a chat to the bot. Each is `None` if the door has no such link.
#[derive(Clone, Debug, Default)]
pub struct Links {
    /// Followed by the arguments of `/start`, this adds the bot to another group and sends that command there.
    pub group_start: Option<String>,
    /// Followed by the arguments of `/start`, this opens a private chat with the bot and sends that command.
    pub private_start: Option<String>,
    /// Followed by a table's key, this opens the touch board in any browser.
    pub web: Option<String>,
    /// Followed by a shared card's key, this opens its page in any browser.
    pub cards: Option<String>,
    /// Followed by a room's key, this opens that room. Only the door of rooms has it.
    pub rooms: Option<String>,
    /// Followed by a table's key, this opens the touch board from this chat, and tells it who the person is.
    pub board: Option<BoardLink>,
}

impl Venue {
    /// Whether a person could be a member of this group. A room's members belong to its group too, and someone with an
    /// account can be in a room.
    pub fn is_open_to(&self, user: UserId) -> bool {
        [self.door, DoorId::ROOMS].contains(&user.door) || (self.door == DoorId::ROOMS && user.door != DoorId::GUESTS)
    }
}

impl Links {
    /// Whether a link opens only on the home network. Every public address has HTTPS.
    pub fn is_at_home(link: &str) -> bool {
        link.starts_with("http://") && !Links::is_loopback(link)
    }

    /// Whether a link opens only on the computer that runs the bot.
    pub fn is_loopback(link: &str) -> bool {
        ["://127.", "://localhost", "://[::1]"].iter().any(|host| link.contains(host))
    }
}

#[derive(Clone, Debug)]
pub enum BoardLink {
    /// A page that opens inside the chat app.
    App(String),
    /// An ordinary link, which the chat service may open as a page inside its app.
    Link(String),
}

impl Audience {
    /// An audience with default settings, for output that is not sent to a chat.
    pub fn nobody(lang: Lang) -> Audience {
        Audience { lang, ..Audience::default() }
    }

    /// Flips the board in a private chat whose owner plays Han and not also Cho.
    pub fn facing(self, seats: BySide<Option<Player>>) -> Audience {
        let ChatKind::Private(owner) = self.venue.kind else { return self };
        let own = Some(Player::Person(owner));
        Audience { flipped: self.flipped != (seats.han == own && seats.cho != own), ..self }
    }

    /// With Cho at the bottom, as in every lesson.
    pub fn upright(self) -> Audience {
        Audience { flipped: false, ..self }
    }

    pub fn name(&self, player: Player) -> String {
        match (player, self.known(player)) {
            (_, Some(person)) => person.name.clone(),
            (Player::Computer(level), _) => label!(self.lang, "computer", level = level.get()),
            (Player::Crowd(team), _) => label!(
                self.lang,
                match (self.team, team) {
                    (Some(own), _) if own != team => "crowd-other",
                    (None, Team::Away) => "crowd-away",
                    _ => "crowd",
                }
            ),
            _ => label!(self.lang, "nameless"),
        }
    }

    pub fn names(&self, players: BySide<Player>) -> BySide<String> {
        BySide::from_fn(|side| self.name(players[side]))
    }

    /// A player's name as it is written in a sentence.
    pub fn who(&self, player: Player) -> Html {
        let name = Html::text(&self.name(player));
        if matches!(player, Player::Person(_) | Player::Forgotten) { self.politely(name) } else { name }
    }

    /// Adds 님 to a name in Korean, unless the name already ends in it, as 아버님 does.
    fn politely(&self, name: Html) -> Html {
        if name.plain().ends_with('님') { name } else { say!(self.lang, "person", name = name) }
    }

    /// A player's name for a sentence, as a mention that notifies them if they can read this place.
    pub fn call(&self, player: Player) -> Html {
        match player.user().filter(|_| !self.is_elsewhere(player)) {
            Some(user) => self.politely(Html::mention(user, &self.name(player))),
            None => self.who(player),
        }
    }

    /// Whether the player is a person or a crowd that does not read this place.
    pub fn is_elsewhere(&self, player: Player) -> bool {
        if let Player::Crowd(team) = player {
            return self.team != Some(team);
        }
        player.user().is_some_and(|user| match self.venue.kind {
            ChatKind::Private(owner) => user != owner,
            ChatKind::Group => !self.venue.is_open_to(user) || self.apart.contains(&user),
        })
    }

    /// The label with the table's number, or `None` if there can be no other table here to confuse it with.
    pub fn table_number(&self, table: &Table) -> Option<String> {
        let is_needed = self.is_shared || table.number > 1 || table.contest().is_some();
        is_needed.then(|| label!(self.lang, "table-number", number = table.number))
    }

    fn known(&self, player: Player) -> Option<&Person> {
        self.people.iter().find(|person| Some(person.id) == player.user())
    }
}
