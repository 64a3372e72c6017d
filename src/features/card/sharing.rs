//! `/share` gives the links to a card, and its Telegram link offers that card to another group.

use super::posts::CardView;
use super::{changing, signing, snapshots};
use crate::bot::Links;
use crate::bot::prelude::*;
use crate::chat::CardKey;

pub async fn share(cx: &mut Context<'_>) -> Result {
    cx.actor.require(Some(changing::stamp(cx)))?;
    let (lang, card) = (cx.lang(), cx.card().clone());
    // People have signed the standing card, and not a table's changes to it.
    let is_standing = card == cx.chat.settings.card;
    let signers = if is_standing { signing::signers(cx.db, cx.chat.place.chat).await? } else { Vec::new() };
    let key = snapshots::store(cx.db, &cx.chat, &card, &signers, cx.moment.wall).await?;
    let key = key.ok_or_else(|| say!(lang, "share-full", most = snapshots::MOST, days = snapshots::SAFE_DAYS))?;
    let audience = cx.chat.audience(Vec::new());
    let title = card.title.clone().unwrap_or_else(|| label!(lang, "card-untitled"));
    let heading = say!(lang, "card-heading", title = title, basis = audience.basis(&card.rules));
    let ending = match (&audience.venue.links.cards, signers.len()) {
        (None, _) => say!(lang, "share-no-web"),
        (_, count) => say!(lang, "share-how", count = count),
    };
    cx.tell(Html::join([heading, audience.share_links(&key), ending], "\n\n"));
    Ok(())
}

impl Audience {
    /// The links to a shared card. The web link is first, because a messenger may preview only the first link.
    pub fn share_links(&self, key: &CardKey) -> Html {
        let (lang, links) = (self.lang, &self.venue.links);
        let web = links.cards.as_ref().map(|start| {
            let link = format!("{start}{}", key.0);
            say!(
                lang,
                match start {
                    _ if Links::is_loopback(start) => "share-this-computer",
                    _ if Links::is_at_home(start) => "share-at-home",
                    _ => "share-web",
                },
                link = link
            )
        });
        let request = StartRequest::Card(key.clone());
        let group =
            links.group_start.as_ref().map(|start| say!(lang, "share-group", link = format!("{start}{request}")));
        Html::join(web.into_iter().chain(group), "\n\n")
    }
}

/// Shows a shared card without its names, and asks whether it is to be this chat's standing card. A yes runs this again.
pub async fn offer(cx: &mut Context<'_>, key: CardKey) -> Result {
    // The standing card is meant, whichever tables are open.
    tables::leave(cx).await?;
    let lang = cx.lang();
    let card = snapshots::find(cx.db, &key).await?.ok_or_else(|| say!(lang, "share-gone"))?.card;
    if card == cx.chat.settings.card {
        cx.tell(say!(lang, "offer-has-it"));
        return changing::show_rules(cx).await;
    }
    let command = Command::Start(StartRequest::Card(key));
    let is_barred = cx.chat.settings.locked && !cx.actor.is_admin(cx.chat.venue.kind)?;
    if !cx.actor.has_tapped() && !cx.actor.has_confirmed() {
        let mut post = offered_card(&cx.chat.audience(Vec::new()), &card, is_barred);
        post = post.with_row([button(label!(lang, "button-use-card"), command.clone().tap())]);
        cx.tell(post);
        // Nobody can be asked, so the button waits for someone who may decide.
        if is_barred || cx.actor.person().is_err() {
            return Ok(());
        }
    } else if is_barred {
        return Err(say!(lang, "offer-locked").into());
    }
    if is_wanted(cx, command).await? {
        changing::set_standing(cx, card).await?;
        changing::show_rules(cx).await?;
    }
    Ok(())
}

fn offered_card(audience: &Audience, card: &Card, is_barred: bool) -> Post {
    let view = CardView { card, table: None, signers: &[], stamp: Stamp::of_standing_card(0) };
    let status = say!(audience.lang, if is_barred { "offer-locked" } else { "offer-card" });
    Post::picture(Scene::Card(audience.card_scene(card, None)), audience.caption(&view, status))
}

/// Whether the actor has agreed to replace the standing card. If not, they are asked, and told what would be lost.
async fn is_wanted(cx: &mut Context<'_>, command: Command) -> Result<bool> {
    let (lang, own) = (cx.lang(), &cx.chat.settings.card);
    let count = signing::signers(cx.db, cx.chat.place.chat).await?.len();
    let title = own.title.clone().unwrap_or_else(|| label!(lang, "card-untitled"));
    let basis = cx.chat.audience(Vec::new()).basis(&own.rules);
    let losses = [
        (*own != Card::default()).then(|| say!(lang, "offer-loses-card", title = title, basis = basis)),
        (count > 0).then(|| say!(lang, "offer-loses-names", count = count)),
    ];
    let losses = Vec::from_iter(losses.into_iter().flatten());
    if losses.is_empty() && cx.actor.has_tapped() && !cx.actor.has_confirmed() {
        return Ok(true);
    }
    // A yes covers only the card and the names that its question was about.
    let stamp = Some(Stamp::of_words(&format!("{} {count}", cx.chat.settings.card_version)));
    let question = say!(lang, "ask-how", question = say!(lang, "offer-ask"));
    let text = Html::lines([question].into_iter().chain(losses));
    let wording = Wording { text, agree: label!(lang, "agree-use-card") };
    asking::confirm(cx, KeptCommand { stamp, ..command.into() }, wording, Confirmation(None)).await
}
