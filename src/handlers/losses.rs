//! Telling what a change would lose, and making sure that a yes was given to just that.

use super::asking::{self, Wording};
use super::contest_news;
use super::context::Context;
use super::matter::Deed;
use super::stop::Result;
use crate::chat::Html;
use crate::club::Contest;
use crate::command::args::{Confirmation, ContestRequest};
use crate::command::{Command, Stamp};
use crate::present::{contest_stamp, contest_tap};
use crate::text::say;

/// Like [`asking::confirm`]. If the question would be worded otherwise by the time of the yes, it is asked again.
pub async fn confirm(
    cx: &mut Context<'_>,
    command: Command,
    stamp: Stamp,
    lines: Vec<Html>,
    agree: String,
) -> Result<bool> {
    let mut text = Html::lines(lines);
    let stamp = stamp.worded(text.markup());
    if let Some(answered) = cx.actor.answered.as_mut().filter(|it| it.is_confirmed && it.stamp != Some(stamp)) {
        answered.is_confirmed = false;
        text = Html::lines([say!(cx.lang(), "asked-again"), text]);
    }
    let deed = Deed { stamp: Some(stamp), ..command.into() };
    asking::confirm(cx, deed, Wording { text, agree }, Confirmation(None)).await
}

/// Says whether the actor has said yes to this question and to these losses, and asks them if they have not.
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
    let audience = contest_news::audience(cx, before).await?;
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
