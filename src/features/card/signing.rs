//! `/agree`: members put their names under the chat's standing card. A change of the card clears them.

use super::{changing, snapshots};
use crate::bot::prelude::*;
use crate::command::args::Signature;
use crate::command::{Address, Talk};

/// For this long after the standing card was shown, a `동의` that is said to nobody may be about it.
const JUST_SHOWN: Duration = Duration::from_mins(30);

pub async fn agree(cx: &mut Context<'_>, request: Signature) -> Result {
    // The standing card is meant, whichever tables are open.
    tables::leave(cx).await?;
    let (lang, person, chat) = (cx.lang(), cx.actor.person()?.clone(), cx.chat.place.chat);
    let stamp = changing::stamp(cx);
    let replied = cx.actor.reply().and_then(|reply| reply.card).filter(|seen| seen.has_same_owner(stamp));
    let has_signed = signers(cx.db, chat).await?.iter().any(|signer| signer.id == person.id);
    match request {
        Signature::Add if cx.actor.stamp().or(replied).is_some_and(|seen| seen != stamp) => {
            cx.decline(say!(lang, "sign-changed").into());
            return changing::show_rules(cx).await;
        }
        Signature::Add if has_signed => return Err(say!(lang, "signed-already").into()),
        Signature::Remove if !has_signed => {
            let was_shared = snapshots::withdraw(cx.db, chat, person.id).await?;
            cx.tell(say!(lang, if was_shared { "signed-off-shared" } else { "signed-not" }));
            return Ok(());
        }
        Signature::Add => {
            cx.db.save_name(&person).await?;
            add(cx.db, chat, person.id, cx.chat.settings.card_version).await?;
            cx.whisper(say!(lang, "signed"));
            // A whole family may sign within a minute.
            cx.out.weight = Weight::Urgent;
        }
        Signature::Remove => {
            remove(cx.db, chat, Some(person.id)).await?;
            snapshots::withdraw(cx.db, chat, person.id).await?;
        }
    }
    changing::show_standing_to_others(cx, Target::Slot(Slot::Card)).await?;
    changing::show_rules(cx).await
}

/// "I agree" signs only as a reply to the standing card. Soon after that card it may be about something else, and a
/// mere "good" in reply may not be meant as a signature, so those get a question.
pub async fn hear(cx: &mut Context<'_>, talk: &Talk) -> Result<Option<Heard>> {
    let is_on_card = talk.buttons.iter().any(|button| button.tap.command.name() == Name::Agree);
    let (Ok(person), true) = (cx.actor.person().cloned(), talk.agrees || is_on_card) else {
        return Ok(None);
    };
    if talk.agrees && is_on_card {
        return Ok(Some(Heard::As(Command::Agree(Signature::Add))));
    }
    if is_on_card && !talk.is_question && Signature::is_withdrawal(&talk.text.typed) {
        return Ok(Some(Heard::As(Command::Agree(Signature::Remove))));
    }
    let may_agree = match talk.address {
        _ if is_on_card => talk.leaning == Some(true) && talk.about.is_none(),
        Address::Private => true,
        Address::Reply => false,
        Address::Overheard => {
            let is_recent = cx.db.recall(shown_memo(cx.chat.place), cx.moment.wall).await?.is_some();
            is_recent && cx.actor.reply_to_person().is_none()
        }
    };
    if !may_agree || signers(cx.db, cx.chat.place.chat).await?.iter().any(|signer| signer.id == person.id) {
        return Ok(None);
    }
    let lang = cx.lang();
    let present = Stamp::of_standing_card(cx.chat.settings.card_version);
    let stamp = Some(cx.actor.reply().and_then(|reply| reply.card).filter(|_| is_on_card).unwrap_or(present));
    let question = say!(lang, "sign-ask", who = say!(lang, "person", name = person.name));
    let option = (label!(lang, "button-agree"), KeptCommand { stamp, ..Command::Agree(Signature::Add).into() });
    asking::choose(cx, say!(lang, "ask-how", question = question), vec![option]).await.map(|()| Some(Heard::Asked))
}

/// Exists while the standing card has just been shown in this place.
pub fn shown_memo(place: Place) -> Memo<bool> {
    Memo::new(place, "shown-standing", JUST_SHOWN)
}

/// Those who have agreed to the standing card as it is stored, in the order of signing.
pub async fn signers(db: &mut Db, chat: ChatId) -> anyhow::Result<Vec<Person>> {
    let query = sqlx::query_as(
        "SELECT person, name FROM signatures JOIN people ON people.id = person
         WHERE chat = ?1 AND version = coalesce((SELECT settings ->> '$.card_version' FROM chats WHERE id = ?1), 0)
         ORDER BY signatures.rowid",
    );
    let rows: Vec<(UserId, String)> = query.bind(chat).fetch_all(db.sql()).await?;
    Ok(rows.into_iter().map(|(id, name)| Person { id, name, username: None }).collect())
}

async fn add(db: &mut Db, chat: ChatId, person: UserId, version: u32) -> anyhow::Result<()> {
    let query = sqlx::query("INSERT OR REPLACE INTO signatures (chat, person, version) VALUES (?, ?, ?)");
    db.execute(query.bind(chat).bind(person).bind(version)).await
}

/// Removes one name, or all of them, and says whether there was any.
pub async fn remove(db: &mut Db, chat: ChatId, person: Option<UserId>) -> anyhow::Result<bool> {
    let query = sqlx::query("DELETE FROM signatures WHERE chat = ? AND person = coalesce(?, person)");
    Ok(query.bind(chat).bind(person).execute(db.sql()).await?.rows_affected() > 0)
}
