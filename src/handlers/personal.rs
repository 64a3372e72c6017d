//! `/forget` and `/report`.

use super::asking::{self, Wording};
use super::context::Context;
use super::erasing;
use super::matter::Deed;
use super::stop::Result;
use crate::chat::{Html, one_line};
use crate::command::args::{Confirmation, Words};
use crate::command::{Command, Stamp};
use crate::text::{label, say};

const LONGEST_REPORT: usize = 500;

pub async fn forget(cx: &mut Context<'_>, typed: Confirmation) -> Result {
    let lang = cx.lang();
    let person = cx.actor.person()?.clone();
    let at_stake = erasing::at_stake(cx).await?;
    // A yes is good only for the losses that its question has named.
    let stamp = (!at_stake.is_empty()).then(|| Stamp::of_words(Html::lines(at_stake.clone()).markup()));
    let outdated = cx.actor.answered.take_if(|answered| stamp.is_some() && answered.stamp != stamp);
    let again = outdated.map(|_| say!(lang, "asked-again"));
    let text = Html::lines(again.into_iter().chain([say!(lang, "forget-ask", name = person.name)]).chain(at_stake));
    let deed = Deed { stamp, ..Command::Forget(Confirmation(None)).into() };
    if !asking::confirm(cx, deed, Wording { text, agree: label!(lang, "button-forget") }, typed).await? {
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
