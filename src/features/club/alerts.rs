//! What the room members in a contest are alerted to.

use super::contest::{Contest, Ready};
use super::terms::{player, titled};
use crate::bot::alerts::{self, Alert, Topic};
use crate::bot::prelude::*;

/// Alerts those who have a fixture to play that they did not have when the contest was last saved. Call it before saving.
pub async fn new_fixtures(cx: &mut Context<'_>, contest: &Contest) -> Result {
    if !contest.has_started() || !contest.people().any(UserId::is_browser_only) {
        return Ok(());
    }
    let before = cx.db.contest(contest.id).await?.filter(Contest::has_started);
    for entrant in 0..contest.entrants.len() {
        let earlier = before.as_ref().map(|before| before.opponents(entrant)).unwrap_or_default();
        let new = contest.opponents(entrant).into_iter().filter(|it| !earlier.contains(it));
        let opponents = Vec::from_iter(new.map(|(_, opponent)| player(contest, opponent)));
        if let (Some(user), Some(&first)) = (contest.entrants[entrant].user, opponents.first()) {
            let title = |to: &Audience| match opponents.len() {
                1 => say!(to.lang, "alert-fixture", who = to.who(first)),
                count => say!(to.lang, "alert-fixtures", count = count),
            };
            send(cx, contest, user, &[first], title).await?;
        }
    }
    Ok(())
}

/// Alerts the opponents for whom an entrant is ready, unless they are playing another game of the contest.
pub async fn ready(cx: &mut Context<'_>, contest: &Contest, entrant: usize, ready: Ready) -> Result {
    let asker = player(contest, entrant);
    for (_, opponent) in contest.opponents(entrant) {
        let is_called = [Ready::ForAnyone, Ready::For(opponent)].contains(&ready) && !contest.is_playing(opponent);
        if let Some(user) = contest.entrants[opponent].user.filter(|_| is_called) {
            send(cx, contest, user, &[asker], |to| say!(to.lang, "alert-ready", who = to.who(asker))).await?;
        }
    }
    Ok(())
}

pub async fn reminder(cx: &mut Context<'_>, contest: &Contest, entrants: &[usize], left: Duration) -> Result {
    for user in entrants.iter().filter_map(|&entrant| contest.entrants[entrant].user) {
        send(cx, contest, user, &[], |to| say!(to.lang, "alert-deadline", left = span(to.lang, left))).await?;
    }
    Ok(())
}

/// Alerts the organiser to games on wooden boards that have reached their deadline.
pub async fn unrecorded(cx: &mut Context<'_>, contest: &Contest) -> Result {
    let Some(user) = contest.organiser else { return Ok(()) };
    send(cx, contest, user, &[], |to| say!(to.lang, "alert-unrecorded")).await
}

async fn send(
    cx: &mut Context<'_>,
    contest: &Contest,
    user: UserId,
    named: &[Player],
    title: impl Fn(&Audience) -> Html,
) -> Result {
    let words = |to: &Audience| Alert { title: title(to), body: Html::text(&titled(to.lang, contest)) };
    alerts::send(cx, user, Topic::Contest(contest.id), None, named, words).await
}
