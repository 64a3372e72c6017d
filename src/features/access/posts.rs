//! What strangers and the owner are told.

use super::store::{Entry, State};
use crate::bot::outside::link_button;
use crate::bot::prelude::*;
use crate::bot::{Venue, chat};
use crate::chat::one_line;
use crate::command::args::{ChatsRequest, StartRequest};

/// The limit on a stored title's length, in UTF-16 units.
const LONGEST_TITLE: usize = 40;
const LONGEST_IN_LABEL: usize = 16;
/// How many of its players name a group whose title is not known yet.
const PLAYERS_NAMED: usize = 3;

pub fn short_title(title: &str) -> String {
    Html::text(&one_line(title)).clipped(LONGEST_TITLE).plain()
}

/// A name with its username, since anyone can take a relative's name. An at sign in the name itself is left out.
pub fn full_name(person: &Person) -> String {
    let name = person.name.replace(['@', '＠', '﹫'], "");
    person.username.as_ref().map_or(name.clone(), |username| format!("{name} (@{username})"))
}

/// A stranger cannot change the language, so they are told in both.
pub fn turned_away(lang: Lang, kind: ChatKind, is_dropped: bool) -> Post {
    let line = |lang: Lang| {
        say!(
            lang,
            match kind {
                _ if is_dropped => "access-dropped",
                ChatKind::Private(_) => "access-asked-private",
                ChatKind::Group => "access-asked",
            }
        )
    };
    Html::lines([line(lang), line(lang.pick([Lang::Ko, Lang::En]))]).into()
}

pub fn new_owner(lang: Lang, venue: &Venue, decides_on_chats: bool) -> Post {
    let again = |start: &String| format!("{start}{}", StartRequest::Own(String::new()));
    let Venue { kind, links, .. } = venue;
    let (how, next) = match kind {
        _ if !decides_on_chats => return say!(lang, "owner-made").into(),
        ChatKind::Private(_) => (
            say!(lang, "owner-in-private"),
            links.group_start.as_ref().map(|start| link_button(label!(lang, "button-owner-group"), again(start))),
        ),
        ChatKind::Group => (
            say!(lang, "owner-in-group"),
            links.private_start.as_ref().map(|start| link_button(label!(lang, "button-owner-private"), again(start))),
        ),
    };
    Post::from(Html::lines([say!(lang, "owner-made"), how])).with_row(next)
}

/// Tells the owner of one request. Strangers choose their titles and names, so these are set as code, where the chat
/// service makes no link of them.
pub fn request(lang: Lang, entry: &Entry, kind: ChatKind, waiting: u32, is_last: bool) -> Post {
    let title = Html::code(&entry.title.clone().unwrap_or_else(|| entry.place.chat.number.to_string()));
    let number = entry.number.to_string();
    let lines = [
        Some(say!(lang, if kind.is_private() { "request-private" } else { "request-group" }, title = title)),
        entry.asker_name.as_ref().map(|name| say!(lang, "request-asker", name = Html::code(name))),
        Some(say!(lang, "request-how", number = number)),
        (waiting > 1).then(|| say!(lang, "request-others", count = waiting - 1)),
        is_last.then(|| say!(lang, "request-last")),
    ];
    let answer = |label: String, request: ChatsRequest| button(label, Command::Chats(request).tap().in_place());
    Post::from(Html::lines(lines.into_iter().flatten())).with_row([
        answer(label!(lang, "button-allow"), ChatsRequest::Allow(entry.number)),
        answer(label!(lang, "button-refuse"), ChatsRequest::Drop(entry.number)),
    ])
}

/// What the owner knows a chat by. One that has not written since the upgrade has no title, so its people name it.
pub async fn name(cx: &mut Context<'_>, entry: &Entry) -> Result<String> {
    if let Some(title) = &entry.title {
        return Ok(title.clone());
    }
    let people = match cx.kind_of(entry.place) {
        Some(ChatKind::Private(user)) => chat::people(cx.db, [Player::Person(user)]).await?,
        _ => cx.db.players(entry.place.chat).await?,
    };
    let names = Vec::from_iter(people.iter().take(PLAYERS_NAMED).map(|person| person.name.as_str()));
    Ok(if names.is_empty() { label!(cx.lang(), "chats-untitled") } else { short_title(&names.join(", ")) })
}

pub fn decision(lang: Lang, entry: &Entry, name: String, is_allowed: bool) -> Post {
    let (name, number) = (Html::code(&name), entry.number.to_string());
    say!(lang, if is_allowed { "chats-allowed" } else { "chats-dropped" }, name = name, number = number).into()
}

pub fn list(lang: Lang, entries: &[(String, Entry)], page: u32, pages: u32) -> Post {
    if entries.is_empty() {
        return say!(lang, "chats-none").into();
    }
    let (mut lines, mut buttons, mut heading) = (Vec::new(), Vec::new(), None);
    for (name, entry) in entries {
        let state = entry.state.filter(|&state| state != State::Member).unwrap_or(State::Served);
        if heading.replace(state) != Some(state) {
            lines.push(say!(
                lang,
                match state {
                    State::Waiting => "chats-waiting",
                    State::Dropped => "chats-shut",
                    _ => "chats-served",
                }
            ));
        }
        lines.push(line(lang, name, entry));
        buttons.push(choices(lang, name, entry.number, state));
    }
    lines.push(say!(lang, "chats-how"));
    let turn = |label: String, page: u32| button(label, Command::Chats(ChatsRequest::List(page)).tap().in_place());
    let back = (page > 1).then(|| turn(format!("◀ {}/{pages}", page - 1), page - 1));
    let on = (page < pages).then(|| turn(format!("{}/{pages} ▶", page + 1), page + 1));
    Post::from(Html::lines(lines)).with_rows(buttons).with_row(back.into_iter().chain(on))
}

fn line(lang: Lang, name: &str, entry: &Entry) -> Html {
    let id = entry.place.chat.number;
    let (number, name) = (entry.number.to_string(), Html::code(name));
    let line = say!(
        lang,
        if id > 0 { "chats-person" } else { "chats-group" },
        number = number,
        name = name,
        id = id.to_string()
    );
    let asker = entry.asker_name.as_ref().map(|name| say!(lang, "request-asker", name = Html::code(name)));
    Html::join([line].into_iter().chain(asker), " · ")
}

fn choices(lang: Lang, name: &str, number: u32, state: State) -> Vec<Button> {
    let name = Html::text(name).clipped(LONGEST_IN_LABEL).plain();
    let choice =
        |verb: String, request: ChatsRequest| button(format!("{number}. {verb}"), Command::Chats(request).tap());
    let allow = choice(format!("{} · {name}", label!(lang, "button-allow")), ChatsRequest::Allow(number));
    match state {
        State::Waiting => vec![allow, choice(label!(lang, "button-refuse"), ChatsRequest::Drop(number))],
        State::Dropped => vec![allow],
        State::Served | State::Member => {
            vec![choice(format!("{} · {name}", label!(lang, "button-drop")), ChatsRequest::Drop(number))]
        }
    }
}
