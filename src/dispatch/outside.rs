//! What is suggested to someone who calls on the bot from a chat that it is not in.

use anyhow::Result;

use crate::bot::outside::{self, Outside, Query, QueryKind};
use crate::bot::prelude::{Db, Html, Lang, label, say};
use crate::bot::{Links, Surroundings};
use crate::features::{card, learn, play};
use crate::janggi::{Preset, fold};
use crate::post::Suggestion;

/// The words that ask for a person's own cards, and for an invitation, as [`squeezed`] leaves them.
const OWN_CARDS: [&str; 8] = ["내규칙", "내카드", "제규칙", "제카드", "myrules", "mycard", "mycards", "myhouserules"];
const INVITATION: [&str; 6] = ["초대", "초대장", "초대하기", "한판두자", "invite", "invitation"];
const HELP: [&str; 5] = ["", "도움", "도움말", "사용법", "help"];
/// These ask for all cards while someone types. In a mention they could mean the chat's own rules, so they show none.
const ALL_CARDS: [&str; 9] = ["규칙", "카드", "우리규칙", "우리집규칙", "공유", "rules", "card", "cards", "houserules"];

/// The language of the words, or else that of the person's private chat.
pub async fn language(db: &mut Db, surroundings: &dyn Surroundings, query: &Query) -> Result<Lang> {
    let letters = || query.text.chars().filter(|letter| letter.is_alphabetic());
    Ok(match &query.from {
        _ if letters().any(|letter| !letter.is_ascii()) => Lang::Ko,
        _ if letters().next().is_some() => Lang::En,
        Some(person) => {
            outside::private_chat(db, surroundings, person.id).await?.map(|chat| chat.settings.lang).unwrap_or_default()
        }
        None => Lang::default(),
    })
}

/// The answer to the query as a question. It may take a search, and needs no database.
pub fn lesson(lang: Lang, links: &Links, query: &Query) -> Option<Suggestion> {
    learn::suggestions::answer(lang, links, &query.text, query.kind == QueryKind::Reply)
}

/// The suggestions for a query, the best first. A mention gets exactly one, and a reply at most one.
pub async fn suggest(outside: &mut Outside<'_>, query: &Query, lesson: Option<Suggestion>) -> Result<Vec<Suggestion>> {
    if query.kind == QueryKind::Typing {
        return while_typing(outside, query, lesson).await;
    }
    let (lang, words) = (outside.lang, squeezed(&query.text));
    let notice = |text: Html| Suggestion::new(label!(lang, "outside-name"), String::new(), text.into());
    let answer = match &query.from {
        _ if HELP.contains(&words.as_str()) => {
            (query.kind == QueryKind::Mention).then(|| notice(say!(lang, "outside-how")))
        }
        Some(person) if OWN_CARDS.contains(&words.as_str()) => {
            Some(match &card::suggestions::own_cards(outside, person.id).await?[..] {
                [only] => only.suggestion(outside).await?,
                [] => notice(say!(lang, "outside-no-card")),
                _ => notice(say!(lang, "outside-several-cards")),
            })
        }
        Some(person) if INVITATION.contains(&words.as_str()) => {
            play::suggestions::invitation(outside, person).await?.or(lesson)
        }
        _ if let Some(preset) = Preset::ALL.into_iter().find(|&preset| names(preset).any(|name| name == words)) => {
            Some(card::suggestions::preset(outside, preset).await?)
        }
        _ => lesson,
    };
    let unknown = || notice(say!(lang, "outside-unknown"));
    Ok(Vec::from_iter(answer.or_else(|| (query.kind == QueryKind::Mention).then(unknown))))
}

/// Everything whose name begins with the words so far. What they name in full goes before the lesson.
async fn while_typing(outside: &mut Outside<'_>, query: &Query, lesson: Option<Suggestion>) -> Result<Vec<Suggestion>> {
    let words = squeezed(&query.text);
    let begins = |names: &[&str]| names.iter().any(|name| name.starts_with(&words));
    let is = |names: &[&str]| names.contains(&words.as_str());
    let mut found: Vec<(bool, Suggestion)> = Vec::new();
    if let Some(person) = &query.from {
        for own in card::suggestions::own_cards(outside, person.id).await? {
            let title = own.title().map(squeezed).unwrap_or_default();
            if begins(&OWN_CARDS) || begins(&ALL_CARDS) || title.contains(&words) {
                let is_named = is(&OWN_CARDS) || is(&ALL_CARDS) || (!words.is_empty() && title == words);
                found.push((is_named, own.suggestion(outside).await?));
            }
        }
        if begins(&INVITATION) {
            found.extend(play::suggestions::invitation(outside, person).await?.map(|it| (is(&INVITATION), it)));
        }
    }
    for preset in Preset::ALL {
        if begins(&ALL_CARDS) || names(preset).any(|name| name.starts_with(&words)) {
            let is_named = is(&ALL_CARDS) || names(preset).any(|name| name == words);
            found.push((is_named, card::suggestions::preset(outside, preset).await?));
        }
    }
    let (named, begun): (Vec<_>, Vec<_>) = found.into_iter().partition(|(is_named, _)| *is_named);
    Ok(named.into_iter().map(|it| it.1).chain(lesson).chain(begun.into_iter().map(|it| it.1)).collect())
}

fn names(preset: Preset) -> impl Iterator<Item = String> {
    let spellings = Vec::from_iter(preset.spellings().iter().map(|name| squeezed(name)));
    spellings.into_iter().flat_map(|name| ["", "규칙", "rules"].map(|ending| format!("{name}{ending}")))
}

/// The letters and digits of a text, so that case, spaces and a command's slash make no difference.
fn squeezed(text: &str) -> String {
    fold(text).chars().filter(|letter| letter.is_alphanumeric()).collect()
}
