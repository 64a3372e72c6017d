//! What every change of a contest needs: the right to make it, a refusal's words, and the clearing of its tables.

use super::context::Context;
use super::output::Weight;
use super::stop::{Result, Stop};
use super::{contest_news, tables};
use crate::chat::Html;
use crate::club::{Contest, Foul};
use crate::janggi::Side;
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
pub async fn conclude(cx: &mut Context<'_>, before: &Contest, mut after: Contest, news: Html) -> Result {
    cx.db.save_contest(&after).await?;
    let mut lines = vec![news];
    for (index, was) in before.fixtures.iter().enumerate() {
        if let Some(table) = was.table.filter(|_| after.fixtures[index].table.is_none())
            && tables::turn_to(cx, table).await?
        {
            let has_begun = cx.table()?.has_begun();
            lines.push(say!(
                cx.lang(),
                match (has_begun, after.fixtures[index].interrupted) {
                    (false, _) => "fixture-cleared",
                    (true, None) => "fixture-goes-on",
                    (true, Some(_)) => "fixture-interrupted",
                }
            ));
            if !has_begun {
                after.table_ended(table, None, Side::Han, contest_news::now(cx));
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
