//! `/forget` and `/report`.

use super::asking::{self, Wording};
use super::context::Context;
use super::stop::Result;
use crate::chat::one_line;
use crate::command::Command;
use crate::command::args::{Confirmation, Words};
use crate::text::{label, say};

const LONGEST_REPORT: usize = 500;

pub async fn forget(cx: &mut Context<'_>, typed: Confirmation) -> Result {
    let lang = cx.lang();
    let person = cx.actor.person()?.clone();
    let wording = Wording { text: say!(lang, "forget-ask", name = person.name), agree: label!(lang, "button-forget") };
    if !asking::confirm(cx, Command::Forget(Confirmation(None)).tap(), wording, typed).await? {
        return Ok(());
    }
    cx.db.forget(person.id).await?;
    cx.db.forget_votes(person.id).await?;
    cx.db.forget_entries(person.id, cx.moment.wall).await?;
    cx.out.has_erased = true;
    cx.tell(say!(lang, "forgotten"));
    Ok(())
}

pub async fn report(cx: &mut Context<'_>, Words(text): Words) -> Result {
    let text = one_line(&text);
    if text.is_empty() || text.chars().count() > LONGEST_REPORT || cx.actor.has_tapped() {
        return Err(say!(cx.lang(), "report-how", longest = LONGEST_REPORT).into());
    }
    if !cx.surroundings.admits_report(cx.chat.place.chat) {
        return Err(say!(cx.lang(), "report-too-many").into());
    }
    cx.db.add_report(&text, cx.moment.wall).await?;
    cx.tell(say!(cx.lang(), "report-thanks"));
    Ok(())
}
