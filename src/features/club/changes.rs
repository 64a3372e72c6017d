//! Steps shared by all changes to a contest: checking permission, confirming losses, and clearing tables.

use super::contest::{Contest, ContestRefusal};
use super::terms::{contest_stamp, contest_tap, refusal_text};
use super::{alerts, news};
use crate::bot::prelude::*;

pub fn require_organiser(cx: &Context<'_>, contest: &Contest) -> Result {
    if contest.organiser == Some(cx.actor.user()?) || cx.actor.is_admin(cx.chat.venue.kind)? {
        return Ok(());
    }
    Err(say!(cx.lang(), "contest-organiser-only").into())
}

/// Returns a function that turns a refusal by this contest into an error in the chat's language.
pub fn refusal(cx: &Context<'_>, contest: &Contest) -> impl Fn(ContestRefusal) -> Error + use<> {
    let (lang, format) = (cx.lang(), contest.format);
    move |it| refusal_text(lang, format, it).into()
}

/// Saves and announces a change. If it takes a table from its fixture, the table is cleared unless its game has begun.
pub async fn conclude(cx: &mut Context<'_>, before: &Contest, mut after: Contest, news: Html) -> Result {
    alerts::new_fixtures(cx, &after).await?;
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
                after.table_ended(table, None, Side::Han, news::now(cx));
                let wall = cx.moment.wall;
                let events = cx.table_mut()?.cancel(wall);
                tables::publish(cx, events).await?;
            }
        }
    }
    lines.dedup();
    cx.out.weight = cx.out.weight.max(Weight::Urgent);
    news::publish(cx, after, Html::lines(lines)).await
}

/// Like [`asking::confirm`], but asks again if the question's text has changed by the time of the yes.
pub async fn confirm(
    cx: &mut Context<'_>,
    command: Command,
    stamp: Stamp,
    lines: Vec<Html>,
    agree: String,
) -> Result<bool> {
    let text = Html::lines(lines);
    let kept = KeptCommand { stamp: Some(stamp.worded(text.markup())), ..command.into() };
    asking::confirm(cx, kept, Wording { text, agree }, Confirmation(None)).await
}

/// Says whether the actor has confirmed this request and the losses in `lost`, and asks them if not.
pub async fn confirm_request(
    cx: &mut Context<'_>,
    contest: &Contest,
    request: ContestRequest,
    question: Html,
    mut lost: Vec<Html>,
    agree: String,
) -> Result<bool> {
    lost.insert(0, say!(cx.lang(), "ask-how", question = question));
    confirm(cx, contest_tap(contest, request).command, contest_stamp(contest), lost, agree).await
}

/// A line for each later result that the change drops, and for each game in progress that would no longer count.
pub async fn of_change(cx: &mut Context<'_>, before: &Contest, after: &Contest) -> Result<Vec<Html>> {
    let audience = news::audience(cx, before).await?;
    let dropped = before.dropped_in(after);
    let mut lines = Vec::new();
    for (index, fixture) in before.fixtures.iter().enumerate() {
        if dropped.contains(&index) && (fixture.verdict.is_some() || fixture.is_replay) {
            lines.push(say!(cx.lang(), "loses-result", line = audience.fixture_line(before, index)));
        }
        let has_begun = cx.tables().any(|table| Some(table.id) == fixture.table && table.has_begun());
        if let Some(pair) = fixture.pair().filter(|_| has_begun && after.fixtures[index].table.is_none()) {
            let [one, other] = [pair.cho, pair.han].map(|entrant| audience.entrant(before, entrant));
            lines.push(say!(cx.lang(), "loses-game", one = one, other = other));
        }
    }
    Ok(lines)
}
