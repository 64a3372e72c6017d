//! What every change of a contest needs: the right to make it, a refusal's words, and the clearing of its tables.

use super::context::Context;
use super::output::Weight;
use super::stop::{Result, Stop};
use super::{contest_news, tables};
use crate::chat::Html;
use crate::club::{Contest, Foul};
use crate::present::foul;
use crate::text::say;

pub fn require_organiser(cx: &Context<'_>, contest: &Contest) -> Result {
    if contest.organiser == Some(cx.actor.user()?) || cx.actor.is_admin(cx.chat.venue.kind)? {
        return Ok(());
    }
    Err(say!(cx.lang(), "contest-organiser-only").into())
}

/// Words what this contest does not allow.
pub fn refusal(cx: &Context<'_>, contest: &Contest) -> impl Fn(Foul) -> Stop + use<> {
    let (lang, format) = (cx.lang(), contest.format);
    move |it| foul(lang, format, it).into()
}

/// Publishes a change. The table of a fixture that no longer needs one is cleared, unless it has moves to lose.
pub async fn conclude(cx: &mut Context<'_>, before: &Contest, after: Contest, news: Html) -> Result {
    cx.db.save_contest(&after).await?;
    let mut lines = vec![news];
    for (was, is) in before.fixtures.iter().zip(&after.fixtures) {
        if let Some(table) = was.table.filter(|_| is.table.is_none())
            && tables::turn_to(cx, table).await?
        {
            let has_begun = cx.table()?.has_begun();
            lines.push(say!(cx.lang(), if has_begun { "fixture-goes-on" } else { "fixture-cleared" }));
            if !has_begun {
                let wall = cx.moment.wall;
                let events = cx.table_mut()?.cancel(wall);
                tables::publish(cx, events).await?;
            }
        }
    }
    lines.dedup();
    cx.out.weight = cx.out.weight.max(Weight::Urgent);
    contest_news::publish(cx, after, Html::lines(lines)).await
}
