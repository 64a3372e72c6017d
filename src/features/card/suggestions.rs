//! Cards for chats that the bot is not in: the presets, and a person's own.

use super::posts::{CardView, preset_name};
use super::{signing, snapshots};
use crate::bot::outside::{self, Outside, link_button};
use crate::bot::prelude::*;
use crate::bot::{Chat, Links, Settings};
use crate::janggi::Preset;
use crate::post::Suggestion;

/// The standing card of one of a person's chats.
pub struct OwnCard {
    chat: Chat,
    signers: Vec<Person>,
}

/// A person's cards, starting with their groups'. A card that nobody has changed or signed is only a preset, and is left
/// out.
pub async fn own_cards(outside: &mut Outside<'_>, user: UserId) -> anyhow::Result<Vec<OwnCard>> {
    let mut chats = outside.groups_of(user).await?;
    chats.extend(outside::private_chat(outside.db, outside.surroundings, user).await?);
    let mut cards = Vec::new();
    for chat in chats {
        let signers = signing::signers(outside.db, chat.place.chat).await?;
        if chat.settings.card != Card::default() || !signers.is_empty() {
            cards.push(OwnCard { chat, signers });
        }
    }
    Ok(cards)
}

impl OwnCard {
    pub fn title(&self) -> Option<&str> {
        self.chat.settings.card.title.as_deref()
    }

    /// The card in its own chat's language.
    pub async fn suggestion(&self, outside: &mut Outside<'_>) -> anyhow::Result<Suggestion> {
        let (audience, card) = (self.chat.audience(Vec::new()), &self.chat.settings.card);
        let untitled = || {
            label!(outside.lang, if self.chat.venue.kind.is_private() { "outside-my-card" } else { "card-untitled" })
        };
        let title = card.title.clone().unwrap_or_else(untitled);
        let summary = [audience.basis(&card.rules), card.notes.join(", "), audience.signers(&self.signers)];
        let description = Vec::from_iter(summary.into_iter().filter(|part| !part.is_empty())).join(" · ");
        in_words(outside, &self.chat, &self.signers, title, description).await
    }
}

/// A preset is shared as the card of no chat, so one snapshot serves everyone.
pub async fn preset(outside: &mut Outside<'_>, preset: Preset) -> anyhow::Result<Suggestion> {
    let (lang, rules) = (outside.lang, preset.rules());
    let title = label!(lang, "outside-preset", preset = preset_name(lang, preset));
    let keys = if preset == Preset::Standard {
        vec![Key::Finish, Key::Undo]
    } else {
        rules.differences(&Preset::Standard.rules())
    };
    let description = Vec::from_iter(keys.into_iter().take(2).map(|key| lang.rule(key, &rules))).join(" ");
    let settings = Settings { lang, card: Card { rules, ..Card::default() }, ..Settings::default() };
    let chat = Chat {
        place: outside.venue.door.chat(outside::NO_CHAT).into(),
        venue: outside.venue.clone(),
        settings,
        room: None,
    };
    in_words(outside, &chat, &[], title, description).await
}

/// A chat's whole card with the links to its snapshot, or without them if the chat has no room for one.
async fn in_words(
    outside: &mut Outside<'_>,
    chat: &Chat,
    signers: &[Person],
    title: String,
    description: String,
) -> anyhow::Result<Suggestion> {
    let (audience, card, links) = (chat.audience(Vec::new()), &chat.settings.card, &chat.venue.links);
    let words = audience.card_text(&CardView { card, table: None, signers, stamp: Stamp::of_standing_card(0) });
    let Some(key) = snapshots::store(outside.db, chat, card, signers, outside.now).await? else {
        return Ok(Suggestion::new(title, description, words.into()));
    };
    let page = links
        .cards
        .as_ref()
        .filter(|start| !Links::is_loopback(start) && !Links::is_at_home(start))
        .map(|start| format!("{start}{}", key.0));
    let text = Html::join(
        [words].into_iter().chain(page.as_ref().map(|link| say!(audience.lang, "share-web", link = link))),
        "\n\n",
    );
    let take = |start: &String| {
        link_button(label!(audience.lang, "outside-use-card"), format!("{start}{}", StartRequest::Card(key)))
    };
    let post = Post::from(text).with_row(links.group_start.as_ref().map(take));
    Ok(Suggestion { preview: page, ..Suggestion::new(title, description, post) })
}
