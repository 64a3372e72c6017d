//! Which of a place's tables a piece of work is about.

use super::work::Work;
use crate::bot::prelude::*;
use crate::command::args::{NoteRequest, ScoreRequest};
use crate::command::{Need, Request};
use crate::features::card::changing::is_standing;

/// How likely it is that the actor means a table, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None,
    Voter,
    /// The table waits for this command from the actor's crowd, or from anyone.
    Open,
    Seated,
    /// The table waits for this command from the actor personally.
    Awaited,
}

/// What a command has to do with a table.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bearing {
    /// The command changes a table, so one must be open.
    Acts,
    /// The command shows a game, which may be over.
    Looks,
    Apart,
}

fn bearing(command: &Command) -> Bearing {
    match command {
        Command::Rules(RulesRequest::Show) | Command::Note(NoteRequest::List) | Command::Score(ScoreRequest::Game) => {
            Bearing::Looks
        }
        _ if command.name().has(Need::Table) => Bearing::Acts,
        _ if command.name().has(Need::Game) => Bearing::Looks,
        _ => Bearing::Apart,
    }
}

/// Sets `cx.table` to the `named` table, or else that of the button or the replied-to message, or else the actor's own.
/// In the last case it returns all the tables that are equally likely, including the chosen one.
pub fn choose(cx: &mut Context<'_>, named: Option<TableId>, work: &Work) -> Vec<TableId> {
    let is_shared =
        cx.chat.settings.side_tables > 0 || cx.others.len() > 1 || cx.others.iter().any(|it| it.contest().is_some());
    let pointed = named.or(cx.actor.table());
    if let Some(index) = cx.others.iter().position(|table| Some(table.id) == pointed) {
        cx.table = Some(cx.others.remove(index));
        return Vec::new();
    }
    // If the named table or the button's table is gone, do not fall back on another one.
    if named.is_some() || (pointed.is_some() && cx.actor.has_tapped() && is_shared) {
        return Vec::new();
    }
    let name = intent(work);
    let is_legal = |table: &Table| is_legal(table, work);
    let fit = |table: &Table| match cx.actor.user().map(|user| (user, fit(table, user, name))) {
        // Someone who has been voting may mean the ballot as much as their own game.
        Ok((user, Fit::Open)) if name == Name::Move && table.has_voted(user) && is_legal(table) => Fit::Awaited,
        Ok((_, fit)) => fit,
        Err(_) => Fit::None,
    };
    let best = cx.others.iter().map(fit).max().unwrap_or(Fit::None);
    if best == Fit::None && is_shared && name.has(Need::Own) {
        return Vec::new();
    }
    let mut equals = Vec::from_iter(cx.others.iter().filter(|table| fit(table) == best));
    // Among equally likely tables, prefer one at which the text is a legal move.
    if equals.len() > 1 {
        equals.sort_by_key(|table| !is_legal(table));
    }
    let equals = Vec::from_iter(equals.into_iter().map(|table| table.id));
    let index = cx.others.iter().position(|table| equals.first() == Some(&table.id));
    cx.table = index.map(|index| cx.others.remove(index));
    equals
}

/// Whether the work is a move that could be made at this table. Words that describe one are judged later.
fn is_legal(table: &Table, work: &Work) -> bool {
    let text = match work {
        Work::Request(Request::Command(Command::Move(text))) => text,
        Work::Request(Request::Talk(talk)) => &talk.text,
        _ => return false,
    };
    let Ok(play) = table.play() else { return false };
    text.spoken.is_some() || play.game.read(&text.typed).is_ok_and(|chosen| play.game.judge(chosen).is_ok())
}

fn intent(work: &Work) -> Name {
    match work {
        Work::Request(Request::Command(command)) => command.name(),
        Work::Request(request @ Request::Talk(talk)) => match &talk.wish {
            _ if talk.answer.is_some() => Name::Yes,
            _ if request.is_move() => Name::Move,
            wish => wish.as_ref().map_or(Name::Help, Command::name),
        },
        _ => Name::Help,
    }
}

fn fit(table: &Table, user: UserId, name: Name) -> Fit {
    let side = table.side_of(user).ok();
    let is_seated = table.seat_of(user).is_some();
    let is_kept = table.kept_for() == Some(user);
    let is_wanted = match name {
        _ if name.has(Need::Turn) && !table.is_full() => return Fit::None,
        _ if name.has(Need::Turn) => side.is_some() && side == table.turn(),
        Name::Yes | Name::No | Name::Decline | Name::Join if is_kept => return Fit::Awaited,
        Name::Resume => table.pause().is_some(),
        Name::Yes | Name::No => table.question().is_some() && side.is_some(),
        Name::Join if table.is_full() => return Fit::None,
        Name::Join => return if table.is_open_to_all() && !is_seated { Fit::Open } else { Fit::Voter },
        _ if name.has(Need::Opens) => (table.is_alone(user) && !table.has_begun()) || table.open_invitation().is_some(),
        _ => false,
    };
    match (is_seated, side) {
        (true, _) if is_wanted => Fit::Awaited,
        (true, _) => Fit::Seated,
        (_, Some(_)) if is_wanted => Fit::Open,
        (_, Some(_)) => Fit::Voter,
        (_, None) => Fit::None,
    }
}

/// Says whether the command may run at the table that was chosen. If its table is not certain, the actor is asked.
pub async fn is_certain(cx: &mut Context<'_>, equals: &[TableId], command: &Command) -> Result<bool> {
    let bearing = bearing(command);
    cx.is_about_table = bearing != Bearing::Apart;
    match (bearing, cx.actor.table().filter(|&table| table != TableId::default())) {
        (Bearing::Apart, _) => {}
        (_, Some(pointed)) => follow_pointer(cx, pointed, bearing, command).await?,
        (_, None) if is_in_doubt(cx, equals, command) || is_late(cx, bearing, command).await? => {
            return ask_which(cx, equals, command).await.map(|()| false);
        }
        (_, None) => {}
    }
    Ok(true)
}

/// Turns to the standing card, whichever tables are open, if the command is an answer about that card or one of its
/// buttons that only read it.
pub async fn follow_standing_card(cx: &mut Context<'_>, command: &Command) -> Result {
    let stamp = match command {
        Command::Share | Command::Rules(RulesRequest::Text) => cx.actor.stamp(),
        Command::Rules(_) | Command::Title(_) | Command::Note(_) => cx.actor.answered.and_then(|it| it.stamp),
        _ => None,
    };
    if stamp.is_some_and(is_standing) { tables::leave(cx).await } else { Ok(()) }
}

/// Keeps a reply or a tap from acting on another table when its own is gone, and refuses a vote on an old board.
async fn follow_pointer(cx: &mut Context<'_>, pointed: TableId, bearing: Bearing, command: &Command) -> Result {
    let lang = cx.lang();
    let Some(table) = cx.table.as_ref().filter(|table| table.id == pointed) else {
        return match bearing {
            Bearing::Acts if cx.actor.has_tapped() => Err(Error::StaleButton),
            Bearing::Acts => {
                cx.is_about_table = false;
                let onward = if cx.tables().next().is_some() { Offer::Board } else { Offer::NewTable };
                Err(offering(lang, say!(lang, "table-over"), onward).into())
            }
            _ => tables::leave(cx).await,
        };
    };
    let is_voter = cx.actor.user().is_ok_and(|user| table.crowd_of(user).is_some());
    let is_vote = is_voter && command.name().has(Need::Ply);
    let seen = cx.actor.reply().and_then(|reply| reply.about.board);
    if is_vote && seen.is_some_and(|seen| seen != table.versions().board) {
        return Err(say!(lang, "ballot-over").into());
    }
    Ok(())
}

/// Whether several tables could take the command equally well.
fn is_in_doubt(cx: &Context<'_>, equals: &[TableId], command: &Command) -> bool {
    let (Some(table), Ok(user), true) = (&cx.table, cx.actor.user(), equals.len() > 1) else { return false };
    let name = command.name();
    let fit = fit(table, user, name);
    match name {
        _ if name.has(Need::Turn) || matches!(name, Name::Join | Name::Decline) => {
            matches!(fit, Fit::Open | Fit::Awaited)
        }
        _ if name.has(Need::OneTable) => true,
        _ if name.has(Need::OneGame) => *command == name.with(""),
        _ => bearing(command) == Bearing::Acts && fit > Fit::None,
    }
}

/// Whether the command may have been written for a table of theirs that has ended a moment ago.
async fn is_late(cx: &mut Context<'_>, bearing: Bearing, command: &Command) -> Result<bool> {
    let (Some(table), Ok(user), Bearing::Acts) = (&cx.table, cx.actor.user(), bearing) else { return Ok(false) };
    // Do not ask about a command that the remaining table would refuse anyway.
    let could_act = match command.name() {
        name if name.has(Need::Turn) => table.side_of(user).ok() == table.turn(),
        Name::Join | Name::Decline => false,
        _ => table.side_of(user).is_ok(),
    };
    if !could_act {
        return Ok(false);
    }
    let memo = || memos::tables_left_over(cx.chat.place, user);
    let is_late = cx.db.recall(memo(), cx.moment.wall).await?.is_some_and(|tables| tables.contains(&table.id));
    if is_late {
        cx.db.drop_memo(memo()).await?;
    }
    Ok(is_late)
}

async fn ask_which(cx: &mut Context<'_>, equals: &[TableId], command: &Command) -> Result {
    let is_of_card = command.name().has(Need::Card);
    let mut tables = Vec::from_iter(cx.tables().filter(|table| equals.contains(&table.id)).cloned());
    tables.sort_by_key(|table| table.number);
    let mut options = Vec::new();
    for table in &tables {
        let stamp = if is_of_card { card_stamp(table) } else { board_stamp(table) };
        let kept = KeptCommand { command: command.to_string(), table: Some(table.id), stamp: Some(stamp) };
        options.push((cx.audience_of(table).await?.table_title(table).plain(), kept));
    }
    cx.is_about_table = false;
    asking::choose(cx, say!(cx.lang(), if options.len() > 1 { "which-table" } else { "which-table-now" }), options)
        .await
}
