//! Entrants who have no phone: `/league add` enters them by name alone, and `/league erase` erases them.
//!
//! Such a person belongs to the chat whose contests they are in, and is forgotten once they are in none.

use super::changes::{refusal, require_organiser};
use super::contest::{Contest, ContestRefusal, Format};
use super::names::{self, Directory};
use super::news;
use super::terms::{contest_command, contest_tap, untargeted};
use crate::bot::prelude::*;
use crate::bot::{Erasure, asking};
use crate::chat::{LONGEST_NAME, likeness, one_line};
use crate::janggi::fold;

/// Enters each person in a list of names. If one name is refused, nobody is entered.
pub async fn add(cx: &mut Context<'_>, mut contest: Contest, typed: &str) -> Result {
    let refuse = refusal(cx, &contest);
    require_organiser(cx, &contest)?;
    if contest.has_started() {
        return Err(refuse(ContestRefusal::Started));
    }
    let mut known = cx.db.name_only_people(cx.chat.place.chat).await?;
    let names = Vec::from_iter(typed.split([',', '，', '、', '\n']).map(one_line).filter(|name| !name.is_empty()));
    if names.is_empty() {
        return offer_known(cx, &contest, &known).await;
    }
    if names.len() > Contest::MOST {
        return Err(refuse(ContestRefusal::Full));
    }
    let before = contest.entrants.len();
    for name in names {
        let is_answer = cx.actor.answered.is_some();
        let is_named = |it: &&Person| fold(&it.name) == fold(&name) || (is_answer && names::exactly(it.id) == name);
        let user = match known.iter().find(is_named) {
            Some(person) => person.id,
            None => {
                let person = new_person(cx, contest.format, &known, &name).await?;
                known.push(person.clone());
                person.id
            }
        };
        if contest.index_of(user).is_err() {
            contest.join(user).map_err(&refuse)?;
        }
    }
    let count = contest.entrants.len() - before;
    if count == 0 {
        return Err(refuse(ContestRefusal::AlreadyIn));
    }
    let command = contest_command(cx.lang(), contest.format);
    news::publish(cx, contest, say!(cx.lang(), "names-added", count = count, command = command)).await
}

/// Says how to enter people by name, with a button for each person who was entered in that way before.
async fn offer_known(cx: &mut Context<'_>, contest: &Contest, known: &[Person]) -> Result {
    let how = say!(cx.lang(), "names-how", command = contest_command(cx.lang(), contest.format));
    let option =
        |it: &Person| (it.name.clone(), contest_tap(contest, ContestRequest::Add(names::exactly(it.id))).into());
    let absent = known.iter().filter(|person| contest.index_of(person.id).is_err());
    let options = Vec::from_iter(absent.take(names::MOST_OPTIONS).map(option));
    if options.is_empty() {
        cx.tell(how);
        return Ok(());
    }
    asking::choose(cx, Html::lines([how, say!(cx.lang(), "names-known")]), options).await
}

/// Stores a new person, unless their name is no name or could be taken for someone else's.
async fn new_person(cx: &mut Context<'_>, format: Format, known: &[Person], name: &str) -> Result<Person> {
    let (lang, shown) = (cx.lang(), Html::text(name).clipped(LONGEST_NAME + 1));
    let command = contest_command(lang, format);
    if name.starts_with('@') {
        return Err(say!(lang, "names-has-phone", command = command).into());
    }
    // A name that begins with a sign or has no letter could be read as a number, a command or an id.
    let is_readable = name.starts_with(char::is_alphanumeric) && name.contains(char::is_alphabetic);
    let is_number = name.trim_end_matches('번').parse::<usize>().is_ok();
    if !is_readable || is_number || name.encode_utf16().count() > LONGEST_NAME {
        return Err(say!(lang, "names-bad", name = shown, longest = LONGEST_NAME).into());
    }
    if let Some(alike) = known.iter().find(|person| likeness(&person.name) == likeness(name)) {
        return Err(say!(lang, "names-alike", name = shown, known = Html::code(&alike.name)).into());
    }
    let is_own = likeness(&cx.actor.person()?.name) == likeness(name);
    if is_own || cx.db.is_name_taken(cx.chat.place.chat, name).await? {
        return Err(say!(lang, "names-taken", name = shown, command = command).into());
    }
    let number = getrandom::u64().map_err(anyhow::Error::from)?;
    let person = Person::new(DoorId::NAMES.user((number >> 8) as i64), name);
    cx.db.save_name(&person).await?;
    Ok(person)
}

/// Forgets the people who were entered by name in this contest and are no longer in any. This frees a mistyped name.
pub async fn forget_unused(cx: &mut Context<'_>, contest: &Contest) -> Result {
    let kept = cx.db.name_only_people(cx.chat.place.chat).await?;
    for user in contest.people().filter(|&user| user.is_name_only() && kept.iter().all(|it| it.id != user)) {
        cx.db.forget(user).await?;
    }
    Ok(())
}

/// Lets an admin erase someone who was entered by name, as `/forget` would if that person could send it.
pub async fn erase(cx: &mut Context<'_>, format: Format, typed: &str) -> Result {
    let lang = cx.lang();
    if !cx.actor.is_admin(cx.chat.venue.kind)? {
        return Err(say!(lang, "names-erase-admin-only").into());
    }
    let command = |name: String| untargeted(format, ContestRequest::Erase(name));
    let known = cx.db.name_only_people(cx.chat.place.chat).await?;
    let directory = Directory::of(cx, known).await?;
    let found = directory.find(typed);
    let Some(&person) = found.certain() else {
        if found.fitting.is_empty() {
            return Err(say!(lang, "names-erase-whom", command = contest_command(lang, format)).into());
        }
        let options = names::options(cx, &found.fitting, command).await?;
        return names::ask(cx, options).await;
    };
    let contests = cx.db.count_running_contests_of(person.id).await?;
    let who = cx.audience([Player::Person(person.id)]).await?.who(Player::Person(person.id));
    let text = Html::lines([
        say!(lang, "ask-how", question = say!(lang, "names-erase-ask", who = who)),
        if contests > 0 { say!(lang, "names-erase-contests", contests = contests) } else { Html::default() },
    ]);
    let wording = Wording { text, agree: label!(lang, "button-erase-name") };
    if asking::confirm(cx, command(names::exactly(person.id)), wording, Confirmation(None)).await? {
        cx.out.erasures.push((cx.chat.place, Erasure::Everywhere { person: person.clone(), is_told: false }));
        cx.tell(say!(lang, "names-erased"));
    }
    Ok(())
}
