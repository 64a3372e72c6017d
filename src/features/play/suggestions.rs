//! An invitation for a chat that the bot is not in.
//!
//! The bot is not told whether a suggestion was posted, so it opens no table for one. It remembers who invites and with
//! what card, and opens the table in their private chat when someone uses the link.

use super::space;
use crate::bot::Chat;
use crate::bot::outside::{self, Outside, link_button};
use crate::bot::prelude::*;
use crate::features::card::posts::card_changes;
use crate::post::Suggestion;
use crate::secret;
use crate::table::{Opening, Opponent};

/// A week from the last moment at which the link can be suggested.
const LASTS: Duration = Duration::from_hours(7 * 24 + 1);

/// An invitation that has no table yet.
#[derive(PartialEq, Serialize, Deserialize)]
struct Unopened {
    inviter: Person,
    card: Card,
}

/// `None` if the bot does not serve the person's private chat, where the game would be played.
pub async fn invitation(outside: &mut Outside<'_>, inviter: &Person) -> anyhow::Result<Option<Suggestion>> {
    let Some(chat) = outside::private_chat(outside.db, outside.surroundings, inviter.id).await? else {
        return Ok(None);
    };
    let Some(start) = &chat.venue.links.private_start else { return Ok(None) };
    let tables = outside.db.tables_at(chat.place).await?;
    let (key, rules) = match tables.iter().find_map(|table| Some((table.open_invitation()?, table.card()))) {
        Some((open, card)) => (open.key.clone(), card.rules),
        None => (unopened_key(outside, &chat, inviter).await?, chat.settings.card.rules),
    };
    let (lang, audience) = (outside.lang, outside.audience(vec![inviter.clone()]));
    // The title and the notes are left for whoever takes the seat, since a whole group may read this.
    let [preset, card] = [rules.nearest_preset().rules(), rules].map(|rules| Card { rules, ..Card::default() });
    let basis = audience.basis(&rules);
    let parts = [
        say!(lang, "invitation", who = audience.who(Player::Person(inviter.id))),
        Html::lines([Html::text(&format!("📜 {basis}")), card_changes(lang, &preset, &card)]),
        say!(lang, "outside-invitation-how"),
    ];
    let accept = link_button(label!(lang, "outside-accept"), format!("{start}{}", StartRequest::Accept(key)));
    let post = Post::from(Html::join(parts, "\n\n")).with_row([accept]);
    Ok(Some(Suggestion::new(label!(lang, "outside-invitation"), basis, post)))
}

/// The same key serves for an hour, unless it is used or the card changes, so that typing stores nothing more.
async fn unopened_key(outside: &mut Outside<'_>, chat: &Chat, inviter: &Person) -> anyhow::Result<TableKey> {
    let latest = || Memo::<TableKey>::new(chat.place, "latest-invitation", memos::HOUR).of(inviter.id);
    // Anyone may take the invitation, so the private chat's title and notes stay off its table.
    let card = Card { rules: chat.settings.card.rules, ..Card::default() };
    let unopened = Unopened { inviter: Person::new(inviter.id, &inviter.name), card };
    if let Some(key) = outside.db.recall(latest(), outside.now).await?
        && outside.db.recall(memo(inviter.id, &key), outside.now).await?.as_ref() == Some(&unopened)
    {
        return Ok(key);
    }
    // The key names the inviter, under whose private chat the memo is kept.
    let key = TableKey(format!("{}-{}", inviter.id.number, secret::token()?));
    outside.db.remember(memo(inviter.id, &key), unopened, outside.now).await?;
    outside.db.remember(latest(), key.clone(), outside.now).await?;
    Ok(key)
}

/// If the key is that of an invitation with no table, opens its table. The caller goes on to seat the actor, and a
/// refusal there undoes this too.
pub async fn open_table(cx: &mut Context<'_>, key: &TableKey) -> Result {
    let Some(number) = key.0.split_once('-').and_then(|(number, _)| number.parse().ok()) else { return Ok(()) };
    let user = cx.chat.place.chat.door.user(number);
    let Some(Unopened { inviter, card }) = cx.db.recall(memo(user, key), cx.moment.wall).await? else { return Ok(()) };
    let Some(chat) = outside::private_chat(cx.db, cx.surroundings, user).await? else { return Ok(()) };
    if cx.actor.user()? == user {
        return Err(say!(cx.lang(), "outside-invitation-own").into());
    }
    if !space::has_space(cx, chat.place).await? {
        return Err(say!(cx.lang(), "outside-inviter-busy").into());
    }
    let opening = Opening { opponent: Opponent::Invited(key.clone()), ..Opening::plain(user, card) };
    let mut table = Table::open(opening, chat.place, cx.moment.now)?;
    table.door = cx.time_door;
    let theirs = cx.db.tables_at(chat.place).await?;
    table.number = space::number_beside(&Vec::from_iter(theirs.into_iter().chain(cx.tables().cloned())));
    if cx.db.people(&[user]).await?.is_empty() {
        cx.db.save_name(&inviter).await?;
    }
    cx.db.add_table(&mut table).await?;
    Ok(cx.db.drop_memo(memo(user, key)).await?)
}

fn memo(inviter: UserId, key: &TableKey) -> Memo<Unopened> {
    Memo::new(inviter.door.chat(inviter.number).into(), format!("invitation-{}", key.0), LASTS).of(inviter)
}
