//! `/forget` and `/report`.

use super::context::Context;
use super::memos;
use super::stop::Result;
use crate::chat::{UserId, one_line};
use crate::command::args::{Confirmation, Words};
use crate::command::{Command, Stamp};
use crate::post::{Outgoing, Post};
use crate::present::{Notice, button};
use crate::text::{label, say};

const LONGEST_REPORT: usize = 500;

pub async fn forget(cx: &mut Context<'_>, Confirmation(answer): Confirmation) -> Result {
    let lang = cx.lang();
    let person = cx.actor.person()?.clone();
    let stamp = Stamp::of_person(person.id);
    cx.actor.require(Some(stamp)).map_err(|_| say!(lang, "forget-not-yours"))?;
    let memo = memos::asked_to_forget(cx.chat.place, person.id);
    let is_asked = is_asked_to_forget(cx, person.id).await?;
    match answer {
        Some(true) if is_asked || cx.actor.has_tapped() => {
            cx.db.forget(person.id).await?;
            cx.db.forget_votes(person.id).await?;
            cx.db.forget_entries(person.id, cx.moment.wall).await?;
            cx.out.has_erased = true;
            cx.show(say!(lang, "forgotten"));
        }
        Some(false) => {
            cx.db.drop_memo(memo).await?;
            cx.show(say!(lang, if is_asked { "forget-declined" } else { "forget-over" }));
        }
        _ => {
            cx.db.drop_memo(memos::offered_move(cx.chat.place, person.id)).await?;
            cx.db.remember(memo, true, cx.moment.wall).await?;
            let tap = |yes: bool| Command::Forget(Confirmation(Some(yes))).tap().in_place().stamped(stamp);
            let answers =
                [button(label!(lang, "button-forget"), tap(true)), button(label!(lang, "button-no"), tap(false))];
            let question = Post::from(say!(lang, "forget-ask", name = person.name)).with_row(answers);
            cx.queue(Notice { what: Outgoing::new_post(question), sound: true });
        }
    }
    Ok(())
}

pub async fn is_asked_to_forget(cx: &mut Context<'_>, user: UserId) -> Result<bool> {
    Ok(cx.db.recall(memos::asked_to_forget(cx.chat.place, user), cx.moment.wall).await?.unwrap_or(false))
}

pub async fn report(cx: &mut Context<'_>, Words(text): Words) -> Result {
    let text = one_line(&text);
    if text.is_empty() || text.chars().count() > LONGEST_REPORT || cx.actor.has_tapped() {
        return Err(say!(cx.lang(), "report-how", longest = LONGEST_REPORT).into());
    }
    cx.db.add_report(&text, cx.moment.wall).await?;
    cx.tell(say!(cx.lang(), "report-thanks"));
    Ok(())
}
