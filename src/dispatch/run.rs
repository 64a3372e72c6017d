//! One piece of work from end to end: load what it is about, run its handler, and save what has changed.

use futures::future::BoxFuture;

use super::usage::{unperceived, unread, with_shortcuts};
use super::work::{Input, Touch, Work};
use super::{answers, choice, listeners, talk, touch};
use crate::bot::prelude::*;
use crate::bot::{Chat, Output, RuntimeRefusal, Settings, Surroundings, windows};
use crate::chat::RoomId;
use crate::command::{Need, Request, with_commands};
use crate::features::{access, card, club, learn, people, play, puzzles, records, rooms, study};
use crate::post::Lane;
use crate::store::Standing;

/// A wait longer than the ordinary spacing of a chat's messages.
const NOTICEABLE: Duration = Duration::from_secs(1);

macro_rules! define_dispatch {
    ($(
        $variant:ident $(($arg:ident: $kind:ty))? $($name:literal)+ => $handler:path, [$($need:ident),*]
        $(, menu $menu:literal)? $(, usage $usage:literal)? $(, shortcut $label:literal $words:literal)?;
    )*) => {
        /// The box keeps the compiler from making one huge function of all the handlers, which is slow to optimise.
        fn run_command<'a>(cx: &'a mut Context<'_>, command: Command) -> BoxFuture<'a, Result> {
            match command { $(Command::$variant $(($arg))? => Box::pin($handler(cx $(, $arg)?))),* }
        }
    };
}

with_commands!(define_dispatch);

/// Runs one piece of work. The caller must have set a savepoint with `Db::mark`, which a refusal rolls back to. A
/// refusal becomes a reply, so only errors that are not shown to the actor are returned.
pub async fn handle(db: &mut Db, surroundings: &dyn Surroundings, input: Input) -> Result<Output> {
    let Input { place, table, mut actor, moment, work } = input;
    let window = place.chat;
    let (place, work) = match windows::home_of(db, window).await? {
        Some(home) if surroundings.venue(home.chat).is_some() => {
            actor.room = Some(RoomId(window.number));
            (home, work)
        }
        Some(_) if matches!(&work, Work::Request(request) if request.is_for_bot()) => {
            (place, Work::Refuse(RuntimeRefusal::GroupIsAway))
        }
        Some(_) => return Err(Error::Silence),
        None => (place, work),
    };
    let (chat, settings, standing): (_, Settings, _) = match db.chat_and_standing(place.chat).await {
        // A chat whose settings are unreadable is still told that its request has failed.
        Err(_) if matches!(work, Work::Refuse(RuntimeRefusal::Failed)) => {
            (place.chat, Settings::default(), db.standing(place.chat).await.unwrap_or(Standing::Served))
        }
        found => found?,
    };
    if let Via::Message { reply: Some(reply), .. } = &mut actor.via
        && let Some(message) = reply.message
    {
        reply.about = db.about_message(window, message).await?.unwrap_or(reply.about);
    }
    let place = Place { chat, ..place };
    let venue = surroundings.venue(chat).ok_or(Error::Silence)?;
    let shown = db.tables_at(place).await?;
    let room = windows::room_of(db, surroundings, place).await?;
    // A room's member who plays on the touch board reads the room.
    if actor.person.as_ref().is_some_and(|person| person.id.door == DoorId::ROOMS) {
        actor.room = actor.room.or(room);
    }
    let chat = Chat { place, venue, settings: settings.clone(), room };
    let time_door = window.door;
    let mut cx = Context {
        db,
        surroundings,
        listeners: &listeners::Features,
        chat,
        standing,
        table: None,
        others: Vec::new(),
        actor,
        moment,
        time_door,
        out: Output::default(),
        is_about_table: false,
        next: None,
    };
    for mut table in shown {
        members::admit(&mut cx, &mut table).await?;
        cx.others.push(table);
    }
    let equals = choice::choose(&mut cx, table, &work);
    let table = cx.table.clone();
    table.iter().for_each(|table| _ = tracing::Span::current().record("game", table.id.0));
    tables::adopt_time(&mut cx).await?;

    let ran = match run(&mut cx, work, &equals).await {
        Ok(()) if cx.actor.person.is_some() => fair_play::check_jobs(&mut cx).await,
        ran => ran,
    };
    if let Err(error) = ran {
        (cx.chat.settings, cx.chat.room) = (settings.clone(), room);
        cx.table = table.clone();
        cx.standing = standing;
        let refusal_kind = error.refusal_kind();
        let refusal = explain(&mut cx, error).await?;
        cx.out.refusal_kind = Some(refusal_kind);
        if access::strangers::may_be_refused_aloud(&mut cx).await? {
            cx.decline(with_shortcuts(cx.lang(), refusal, card::changing::stamp(&cx)));
        }
    }
    if cx.chat.settings.lang != settings.lang {
        card::changing::redraw(&mut cx).await?;
        cx.out.changed_rooms.extend(room.or((place.chat.door == DoorId::ROOMS).then_some(RoomId(place.chat.number))));
    }
    talk::note_buttons(&mut cx).await?;
    if cx.out.refusal_kind.is_none() || !access::gate::is_shut(&cx) {
        members::note(&mut cx).await?;
    }
    access::owning::note(&mut cx).await?;
    tell_of_wait(&mut cx);
    hold_clock(&mut cx);
    keep_together(&mut cx.out.replies);
    windows::spread(&mut cx).await?;
    if cx.chat.settings != settings {
        cx.db.save_settings(cx.chat.place.chat, &cx.chat.settings).await?;
    }
    if cx.table != table {
        tables::save(&mut cx).await?;
    }
    let user = cx.actor.user().ok();
    cx.out.is_seated = cx.table.zip(user).is_some_and(|(table, user)| table.seat_of(user).is_some());
    Ok(cx.out)
}

async fn run(cx: &mut Context<'_>, work: Work, equals: &[TableId]) -> Result {
    if access::gate::is_shut(cx) && is_held_back(cx, &work).await? {
        return Ok(());
    }
    match work {
        Work::Request(request) => serve(cx, request, equals).await,
        Work::Touch(what) => touch::touch(cx, what).await,
        Work::Refuse(refusal) => Err(Error::ByRuntime(refusal)),
        Work::Added => listeners::bot_added(cx).await,
        Work::Removed => listeners::bot_removed(cx).await,
        Work::Absence { back } => play::timers::absence(cx, back).await,
        Work::Left(user) => listeners::member_left(cx, user).await,
        Work::LeftTable(user) => play::timers::left_table(cx, user).await,
        Work::Erase(step) => listeners::erase(cx, step).await,
        Work::Admit(step) => listeners::admit(cx, step).await,
        Work::Migrated(new) => listeners::chat_migrated(cx, new).await,
        Work::Redraw => play::looking::redraw(cx).await,
        Work::Deadline => play::timers::deadline(cx).await,
        Work::Appointment(appointment) => appointment.keep(cx).await,
        Work::Delivered { board, hold } => play::timers::delivered(cx, board, hold),
        Work::Step(step) => step.run(cx).await,
    }?;
    while let Some(command) = cx.next.take() {
        if !is_for_puzzle(cx, &command).await? {
            choice::follow_standing_card(cx, &command).await?;
            run_command(cx, command).await?;
        }
    }
    Ok(())
}

/// Whether work in a chat that is not served is left undone. Its timers stand still, and its pages are refused.
async fn is_held_back(cx: &mut Context<'_>, work: &Work) -> Result<bool> {
    match work {
        // A guest may always erase themselves.
        Work::Touch(Touch::Leave(_)) => Ok(false),
        _ if matches!(cx.actor.via, Via::Touch(_)) && !matches!(work, Work::Refuse(_)) => {
            access::gate::require_host(cx).await.map(|()| false)
        }
        Work::Deadline | Work::Delivered { .. } => access::gate::stands_still(cx).await,
        Work::Appointment(_) => club::news::pause(cx).await.map(|()| true),
        _ => Ok(false),
    }
}

/// If no table is open, treats a move as an answer to the actor's puzzle. Returns whether it did.
async fn is_for_puzzle(cx: &mut Context<'_>, command: &Command) -> Result<bool> {
    let text = match command {
        _ if cx.tables().next().is_some() => return Ok(false),
        Command::Hint if matches!(tasks::current(cx).await?, Some(Task::Puzzle(_))) => {
            cx.next = Some(Name::Puzzle.with("힌트"));
            return Ok(true);
        }
        Command::Move(text) => text.clone(),
        Command::Pass => Move::Pass.into(),
        Command::Bikjang => Move::AcceptBikjang.into(),
        _ => return Ok(false),
    };
    cx.require_present_board()?;
    puzzles::solving::try_answer(cx, &text).await
}

/// Turns a request into a command, and puts that in `cx.next` if it is allowed to run.
async fn serve(cx: &mut Context<'_>, request: Request, equals: &[TableId]) -> Result {
    let is_allowed = chat::is_allowed(cx).await? || access::admitting::is_brought_by(cx, &request).await?;
    if !is_allowed && !access::gate::is_invited_to(cx, &request).await? {
        return access::strangers::turn_away(cx, &request).await;
    }
    if equals.len() < 2 && tables::end_if_late(cx).await? {
        return Ok(());
    }
    let lang = cx.lang();
    let command = match request {
        Request::Command(command) => command,
        Request::Talk(talk) => match talk::understand(cx, *talk).await? {
            Some(command) => command,
            None => return Ok(()),
        },
        Request::Unread(name, words) => return Err(unread(lang, name, &words).into()),
        Request::Unperceived(medium) => return Err(unperceived(lang, medium).into()),
        Request::Unknown if matches!(cx.actor.via, Via::Button { .. }) => return Err(Error::StaleButton),
        Request::Unknown => return Err(offering(lang, say!(lang, "unknown-command"), Offer::Help).into()),
    };
    // Check access again, because a sentence has only just been read as a command.
    if !is_allowed {
        let request = Request::Command(command.clone());
        if !access::gate::is_invited_to(cx, &request).await? {
            return access::strangers::turn_away(cx, &request).await;
        }
    }
    if let Some(message) = cx.actor.in_place() {
        guard_message(cx, command.name(), message).await?;
    }
    if choice::is_certain(cx, equals, &command).await? {
        cx.next = Some(command);
    }
    Ok(())
}

/// Only a table's own buttons may redraw its board or its card.
async fn guard_message(cx: &mut Context<'_>, command: Name, message: MessageId) -> Result {
    let may_redraw = |slot: Slot| match slot {
        Slot::Board | Slot::Pick => command.has(Need::OnBoard),
        Slot::Card | Slot::Pinned => command.has(Need::OnCard),
        Slot::League | Slot::Knockout => command.has(Need::OnSheet),
        Slot::Counter => command.has(Need::OnCounter),
        Slot::Question | Slot::Tally => false,
        Slot::Review | Slot::Viewer => true,
    };
    let slots = memos::slots_holding(cx.db, cx.window().chat, message).await?;
    if slots.into_iter().all(may_redraw) { Ok(()) } else { Err(Error::StaleButton) }
}

/// Undoes what the handler had done, and words its refusal.
async fn explain(cx: &mut Context<'_>, error: Error) -> Result<Post> {
    if matches!(error, Error::Silence | Error::NeedsRights | Error::NeedsDelivery | Error::Fault(_)) {
        return Err(error);
    }
    cx.db.back_to_mark().await?;
    cx.out = Output::default();
    let lang = cx.lang();
    let is_touch = matches!(cx.actor.via, Via::Touch(_));
    Ok(match error {
        Error::Refusal(post) => *post,
        Error::AtTable(refusal) => {
            Audience { lang, ..cx.table_audience().await? }.refusal(refusal, cx.table.as_ref(), &cx.card().rules).into()
        }
        Error::NoTable if is_touch => say!(lang, "touch-over").into(),
        Error::StaleButton if is_touch => say!(lang, "touch-stale").into(),
        Error::NoTable => offering(lang, say!(lang, "no-game"), Offer::NewTable),
        Error::NoPastGame => offering(lang, say!(lang, "no-past-game"), Offer::NewTable),
        Error::ByRuntime(RuntimeRefusal::Failed) => say!(lang, "request-failed").into(),
        Error::ByRuntime(RuntimeRefusal::TooManyJobs) => say!(lang, "jobs-busy").into(),
        Error::ByRuntime(RuntimeRefusal::TooFast) => say!(lang, "slow-down").into(),
        Error::ByRuntime(RuntimeRefusal::ChatIsBusy) => say!(lang, "chat-busy").into(),
        Error::ByRuntime(RuntimeRefusal::GroupIsAway) => say!(lang, "room-no-token").into(),
        Error::Anonymous => say!(lang, "anonymous").into(),
        Error::StaleButton if cx.actor.answered.is_none() => say!(lang, "stale-button").into(),
        Error::StaleButton | Error::QuestionGone => say!(lang, "question-gone").into(),
        Error::RightsUnavailable => say!(lang, "rights-unavailable").into(),
        Error::Silence | Error::NeedsRights | Error::NeedsDelivery | Error::Fault(_) => return Err(error),
    })
}

/// Tells someone that their tap was received, if the sending limits will delay the answer.
fn tell_of_wait(cx: &mut Context<'_>) {
    let has_moved = cx.out.events().any(|event| matches!(event, Event::Moved(_)));
    let is_answered = has_moved || cx.out.replies.iter().any(|(_, reply)| reply.what.is_paced());
    if !cx.actor.has_tapped() || cx.out.toast.is_some() || !is_answered {
        return;
    }
    let wait = cx.surroundings.wait(cx.window().chat);
    if wait > NOTICEABLE {
        let seconds = wait.as_millis().div_ceil(1000) as u64;
        cx.whisper(say!(cx.lang(), if has_moved { "wait-moved" } else { "wait-shown" }, seconds = seconds));
    }
}

/// Stops the clock of a player on turn until the bot's answer to them is delivered.
fn hold_clock(cx: &mut Context<'_>) {
    let is_answer = |(place, reply): &&mut (Place, Envelope)| {
        *place == cx.chat.place && reply.what.post().is_some() && reply.lane() == Lane::Messages
    };
    if let Ok(user) = cx.actor.user()
        && cx.actor.is_in_chat()
        && let Some(table) = &mut cx.table
        && let Some((_, answer)) = cx.out.replies.iter_mut().rfind(is_answer)
    {
        answer.hold = table.hold_clock(user, cx.moment.acted);
    }
}

/// Messages that a game waits for are sent ahead of other queued replies. New messages from the same update get that
/// priority too, so that they stay in order.
fn keep_together(replies: &mut [(Place, Envelope)]) {
    if replies.iter().any(|(_, reply)| reply.is_play()) {
        // A league's standings get no priority, because no game waits for them.
        let is_sheet = |what: &Outgoing| matches!(what, Outgoing::Post { slot: Some(Slot::League), .. });
        for (_, reply) in replies.iter_mut().filter(|(_, reply)| !is_sheet(&reply.what)) {
            reply.with_play = matches!(reply.what, Outgoing::Post { target: Target::New, .. } | Outgoing::Remove(_));
        }
    }
}
