//! `/forget` and `/report`.

use super::asking::{self, Wording};
use super::context::Context;
use super::erasing;
use super::stop::Result;
use crate::chat::{Html, one_line};
use crate::command::Command;
use crate::command::args::{Confirmation, Words};
use crate::text::{label, say};

const LONGEST_REPORT: usize = 500;

pub async fn forget(cx: &mut Context<'_>, typed: Confirmation) -> Result {
    let lang = cx.lang();
    let person = cx.actor.person()?.clone();
    let games = erasing::games_at_stake(cx).await?;
    let at_stake = (games > 0).then(|| say!(lang, "forget-games", games = games));
    let text = Html::lines([say!(lang, "forget-ask", name = person.name)].into_iter().chain(at_stake));
    let wording = Wording { text, agree: label!(lang, "button-forget") };
    if !asking::confirm(cx, Command::Forget(Confirmation(None)).tap(), wording, typed).await? {
        return Ok(());
    }
    erasing::begin(cx).await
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
