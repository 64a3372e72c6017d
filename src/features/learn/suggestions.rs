//! Verdicts and pages of help for chats that the bot is not in. There is no board, and the standard rules apply.

use super::lesson::{self, Reader, Sheet};
use crate::bot::outside::link_button;
use crate::bot::prelude::*;
use crate::bot::{Links, without_media};
use crate::post::Suggestion;
use crate::words::Question;
use crate::words::pages::{Choice, HelpPage, Topic};

/// In UTF-16 units.
const LONGEST_DESCRIPTION: usize = 120;

/// What `/help` answers in a chat with no table, or `None` where it would say that it does not know. With `only_plain`,
/// words that are not plainly about a page get none.
pub fn answer(lang: Lang, links: &Links, typed: &str, only_plain: bool) -> Option<Suggestion> {
    let reader = Reader { lang, faces: Faces::default(), rules: Rules::default() };
    let Sheet { mut text, scene, .. } = verdict(reader, typed).or_else(|| page(reader, typed, only_plain))?;
    let plain = text.plain();
    let (title, rest) = plain.split_once('\n').unwrap_or((&plain, ""));
    let description = Html::text(&rest.replace('\n', " ")).clipped(LONGEST_DESCRIPTION).plain();
    // A lesson quotes nothing but house rules, and this chat has not chosen any.
    if text.markup().contains("<blockquote>") {
        text = Html::lines([text, say!(lang, "outside-standard-rules")]);
    }
    let more =
        links.private_start.as_ref().map(|start| link_button(label!(lang, "outside-ask-more"), format!("{start}help")));
    let media = scene.map(Box::new).map(Media::Picture);
    let boards = without_media(lang, Post { media: media.clone(), ..Post::default() }, false).text;
    let in_words = Post::from(Html::join([text.clone(), boards], "\n\n")).with_row(more);
    let illustrated = media.is_some().then(|| Post { text, media, buttons: in_words.buttons.clone() });
    Some(Suggestion { illustrated, ..Suggestion::new(title.to_owned(), description, in_words) })
}

fn verdict(reader: Reader, typed: &str) -> Option<Sheet> {
    match Question::read(typed)? {
        Question::Case(case) if !case.names_point() => lesson::verdict(reader, &case),
        _ => None,
    }
}

fn page(reader: Reader, typed: &str, only_plain: bool) -> Option<Sheet> {
    let topic = match HelpPage::read(typed) {
        HelpPage::Menu => return None,
        HelpPage::Topic(topic) => topic,
        HelpPage::Question(question) => match question.choice {
            Choice::Page { topic, is_plain } if is_plain || !only_plain => topic,
            _ => return None,
        },
    };
    let sheet = lesson::help(reader, &HelpPage::Topic(topic));
    // These two pages refer to their buttons, which do not work outside a chat.
    match topic {
        Topic::Index => None,
        Topic::Pieces => {
            Some(Sheet { text: Html::lines([sheet.text, say!(reader.lang, "outside-name-a-piece")]), ..sheet })
        }
        _ => Some(sheet),
    }
}
