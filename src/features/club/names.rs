//! Finds the person that a typed name refers to. Unless it fits exactly one person, the bot asks.

use super::rating::Tally;
use crate::bot::prelude::*;
use crate::janggi::fold;

/// With more options than this, the bot asks for more of the name instead.
pub const MOST_OPTIONS: usize = 8;

/// The people that a typed name may refer to.
pub struct Found<T> {
    pub fitting: Vec<T>,
    /// Whether the whole name was typed. A partial name is never acted on, even if it fits only one person.
    pub is_whole: bool,
}

impl<T> Found<T> {
    pub fn certain(&self) -> Option<&T> {
        self.fitting.first().filter(|_| self.is_whole && self.fitting.len() == 1)
    }
}

/// The people among whom a command looks for a name.
pub struct Directory {
    pub people: Vec<Person>,
    /// Every username that is known in the chat, including those of people who are not in `people`.
    usernames: Vec<(UserId, String)>,
    /// The person that the actor's message mentions or replies to.
    pointed: Option<UserId>,
    /// Whether the text comes from a kept command, and so may be in the form that [`exactly`] writes.
    is_answer: bool,
}

impl Directory {
    pub async fn of(cx: &mut Context<'_>, mut people: Vec<Person>) -> Result<Directory> {
        let members = cx.db.members(cx.chat.place.chat, cx.moment.wall).await?;
        let mut usernames = Vec::from_iter(members.into_iter().filter_map(|(user, name)| Some((user, name?))));
        // The usernames in this message are newer than the stored ones.
        for person in cx.actor.person.iter().filter(|_| cx.actor.is_in_chat()).chain(cx.actor.named()) {
            usernames.retain(|(user, name)| *user != person.id && Some(name) != person.username.as_ref());
            usernames.extend(person.username.clone().map(|name| (person.id, name)));
        }
        people.sort_by_key(|person| person.id);
        people.dedup_by_key(|person| person.id);
        for person in &mut people {
            person.username = usernames.iter().find(|(user, _)| *user == person.id).map(|(_, name)| name.clone());
        }
        let pointed = cx.actor.named().map(|person| person.id);
        Ok(Directory { people, usernames, pointed, is_answer: cx.actor.answered.is_some() })
    }

    /// Looks up a name. Empty text, or the bare `@` that a door leaves for a mention, means the person that the message
    /// mentions or replies to.
    pub fn find(&self, typed: &str) -> Found<&Person> {
        let whole = |fits: &dyn Fn(&Person) -> bool| Found {
            fitting: Vec::from_iter(self.people.iter().filter(|person| fits(person))),
            is_whole: true,
        };
        let typed = fold(typed);
        if self.is_answer && self.people.iter().any(|person| exactly(person.id) == typed) {
            return whole(&|person| exactly(person.id) == typed);
        }
        let words = typed.strip_prefix('@').unwrap_or(&typed);
        if words.is_empty() {
            return whole(&|person| Some(person.id) == self.pointed);
        }
        let plain = words.strip_suffix('님').map(str::trim_end).filter(|name| !name.is_empty()).unwrap_or(words);
        let has_name = |person: &Person| [words, plain].contains(&fold(&person.name).as_str());
        let has_username = |person: &Person| person.username.as_deref().is_some_and(|it| it == words || it == plain);
        if typed.starts_with('@') {
            let holders = self.usernames.iter().filter(|(_, name)| name == words || name == plain).count();
            let found = if holders == 0 { whole(&has_name) } else { whole(&has_username) };
            // If two people have had this username, there is no telling who has it at present.
            return Found { is_whole: holders == 1, ..found };
        }
        if self.people.iter().any(has_name) {
            return whole(&|person| has_name(person) || has_username(person));
        }
        Found { is_whole: false, ..whole(&|person| has_username(person) || fold(&person.name).contains(plain)) }
    }
}

/// Text that identifies one person in a kept command. `Db::forget` searches for this form.
pub fn exactly(user: UserId) -> String {
    format!("<{}>", user.key())
}

/// Whether the actor's message mentions or replies to someone else.
pub fn points_at_another(cx: &Context<'_>) -> bool {
    cx.actor.named().is_some_and(|named| cx.actor.user().ok() != Some(named.id))
}

/// A person's name and username, as a button's label. A room's member has no username but their name.
pub fn label(person: &Person) -> String {
    person
        .username
        .as_ref()
        .filter(|_| person.id.door != DoorId::ROOMS)
        .map_or(person.name.clone(), |username| format!("{} @{username}", person.name))
}

/// An option for each person. Namesakes who have no username are told apart by their results.
pub async fn options(
    cx: &mut Context<'_>,
    people: &[&Person],
    command: impl Fn(String) -> Command,
) -> Result<Vec<(String, Command)>> {
    let mut options = Vec::new();
    for &person in people {
        let mut text = label(person);
        if person.id.door == DoorId::ROOMS && people.iter().any(|other| other.id.door != DoorId::ROOMS) {
            text += &format!(" · {}", label!(cx.lang(), "room-untitled"));
        }
        if people.iter().any(|other| other.id != person.id && label(other) == text) {
            let results = cx.db.results(cx.chat.place.chat, person.id).await?;
            let Tally { wins, losses, draws } = results.into_iter().fold(Tally::default(), |sum, it| sum + it.2);
            text += &format!(" · {}", label!(cx.lang(), "results", wins = wins, losses = losses, draws = draws));
        }
        options.push((text, command(exactly(person.id))));
    }
    Ok(options)
}

/// Asks who was meant. Each option has its label, and the command with that person named exactly.
pub async fn ask(cx: &mut Context<'_>, options: Vec<(String, impl Into<KeptCommand>)>) -> Result {
    let lang = cx.lang();
    let text = match &options[..] {
        [(who, _)] => say!(lang, "ask-how", question = say!(lang, "name-is-it", who = who)),
        _ if options.len() > MOST_OPTIONS => return Err(say!(lang, "name-too-many").into()),
        _ => say!(lang, "name-which"),
    };
    asking::choose(cx, text, options.into_iter().map(|(label, kept)| (label, kept.into())).collect()).await
}
