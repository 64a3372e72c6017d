//! Which of a table's events a player with only a browser is alerted to, and in what words.

use crate::bot::alerts::{self, Alert, Topic};
use crate::bot::prelude::*;
use crate::bot::{numbered, pairing};

pub async fn table_changed(cx: &mut Context<'_>, table: &Table, events: &[Event]) -> Result {
    let seated = Side::ALL.into_iter().filter_map(|side| table.seats()[side]?.user());
    let mut users = Vec::from_iter(seated.chain(table.kept_for()).filter(|user| user.is_browser_only()));
    users.dedup();
    for user in users {
        let topic = Topic::Table(table.id);
        let Some(event) = most_pressing(table, events, user) else {
            if table.awaited() != Some(user) && !is_asked(table, user) && table.kept_for() != Some(user) {
                alerts::withdraw(cx, user, topic).await?;
            }
            continue;
        };
        // Whoever came by an invitation knows only its key, which can be revoked.
        let key = table.invitation().filter(|it| it.inviter != user).map_or(&table.key, |it| &it.key);
        // A table that is cleared before its first move leaves no board to open.
        let board = Some(key).filter(|_| !event.is_end() || matches!(event, Event::Finished(_)));
        alerts::send(cx, user, topic, board, &table.named(), |to| words(to, table, event)).await?;
    }
    Ok(())
}

fn is_asked(table: &Table, user: UserId) -> bool {
    table.question().is_some_and(|it| it.asker != it.answerer() && table.seat_of(user) == Some(it.answerer()))
}

/// The end of the table, or else the last event that calls on this person.
fn most_pressing<'a>(table: &Table, events: &'a [Event], user: UserId) -> Option<&'a Event> {
    let is_awaited = table.awaited() == Some(user) && table.pause().is_none();
    let calls = |event: &&Event| match event {
        Event::Opened => is_awaited || table.kept_for() == Some(user),
        Event::Asked { again, .. } => !again && is_asked(table, user),
        Event::Resuming(_) => true,
        Event::Seated | Event::SetupChosen | Event::Moved(_) | Event::Undone(_) | Event::Resumed => is_awaited,
        Event::Declined(_) | Event::Withdrawn | Event::Warned(_) | Event::Reminded => is_awaited,
        // An agreed change leaves the player who asked for it to move.
        Event::CardChanged => is_awaited && events.contains(&Event::QuestionClosed),
        _ => false,
    };
    events.iter().find(|event| event.is_end()).or_else(|| events.iter().rfind(calls))
}

fn words(to: &Audience, table: &Table, event: &Event) -> Alert {
    let lang = to.lang;
    let seats = table.seats();
    let players = pairing(lang, &BySide::from_fn(|side| to.seat(seats[side])));
    let (title, detail) = match (event, table.players()) {
        (Event::Finished(finished), _) => {
            let result = to.last_scene(finished).banner.into_iter().flat_map(|banner| [banner.title, banner.detail]);
            (say!(lang, "alert-over"), Html::join(result.map(|words| Html::text(&words)), " · "))
        }
        _ if event.is_end() => (say!(lang, "alert-cancelled"), Html::default()),
        (Event::Asked { question, .. }, Some(seated)) => {
            let title = say!(lang, "alert-asked", who = to.who(seated[question.asker]));
            return Alert { title, body: to.wording(table, seated, question).text };
        }
        (Event::Opened, None) => {
            let who = seats.cho.or(seats.han).map(|opener| to.who(opener)).unwrap_or_default();
            return Alert { title: say!(lang, "alert-challenge", who = who), body: say!(lang, "alert-see-rules") };
        }
        (Event::Resuming(left), _) => (say!(lang, "alert-resuming", left = span(lang, *left)), Html::default()),
        (Event::Warned(left), _) => (say!(lang, "alert-clock", left = span(lang, *left)), Html::default()),
        (Event::Reminded, _) => (say!(lang, "alert-reminder"), Html::default()),
        _ => match table.play() {
            Ok(play) => {
                let last = play.game.plies().len().checked_sub(1).map(|index| numbered(lang, &play.game, index));
                let title = say!(lang, if play.game.position().in_check() { "alert-check" } else { "alert-turn" });
                (title, Html::text(&last.unwrap_or_default()))
            }
            Err(_) => (say!(lang, "alert-setup"), Html::default()),
        },
    };
    Alert { title, body: Html::lines([detail, players]) }
}
