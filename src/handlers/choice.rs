//! Which of a place's tables a piece of work is about.

use super::actor::Via;
use super::context::Context;
use super::memos;
use super::stop::{Result, Stop};
use super::work::Work;
use crate::chat::{TableId, UserId};
use crate::command::{Command, Name, Request};
use crate::post::Post;
use crate::present::{board_stamp, button, card_stamp, question_stamp};
use crate::table::Table;
use crate::text::say;

/// How strongly a table suggests itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    None,
    Voter,
    /// It waits for this from their chat, or from anyone.
    Open,
    Seated,
    /// It waits for this from them.
    Awaited,
}

/// Takes the table that is `named`, or else the button's or the answered message's, or else the actor's own.
/// It returns the tables that might as well be meant, that one among them.
pub fn choose(cx: &mut Context<'_>, named: Option<TableId>, work: &Work) -> Vec<TableId> {
    let is_shared =
        cx.chat.settings.side_tables > 0 || cx.others.len() > 1 || cx.others.iter().any(|it| it.contest().is_some());
    let pointed = named.or(cx.actor.table());
    if let Some(index) = cx.others.iter().position(|table| Some(table.id) == pointed) {
        cx.table = Some(cx.others.remove(index));
        return Vec::new();
    }
    // A button of a table that is gone is for no other.
    if named.is_some() || (pointed.is_some() && cx.actor.has_tapped() && is_shared) {
        return Vec::new();
    }
    let name = intent(work);
    let claim = |table: &Table| cx.actor.user().map_or(Claim::None, |user| claim(table, user, name));
    let best = cx.others.iter().map(claim).max().unwrap_or(Claim::None);
    // To someone who is not playing, these mean the chat's own rules and their own last game.
    let is_personal = matches!(
        name,
        Name::Rules | Name::Note | Name::Review | Name::Record | Name::Replay | Name::Why | Name::Analyse | Name::Retry
    );
    if best == Claim::None && is_shared && is_personal {
        return Vec::new();
    }
    let mut equals = Vec::from_iter(cx.others.iter().filter(|table| claim(table) == best));
    // Bare text is heard at the table where it is a move.
    if let Work::Request(Request::Talk(talk)) = work {
        let is_legal = |table: &Table| {
            table.play().is_ok_and(|play| play.game.read(&talk.text.typed).is_ok_and(|it| play.game.judge(it).is_ok()))
        };
        equals.sort_by_key(|table| !is_legal(table));
    }
    let equals = Vec::from_iter(equals.into_iter().map(|table| table.id));
    let index = cx.others.iter().position(|table| equals.first() == Some(&table.id));
    cx.table = index.map(|index| cx.others.remove(index));
    equals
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

fn claim(table: &Table, user: UserId, name: Name) -> Claim {
    let side = table.side_of(user).ok();
    let is_seated = table.seat_of(user).is_some();
    let is_kept = table.kept_for() == Some(user);
    let is_wanted = match name {
        Name::Move | Name::Pass | Name::Bikjang | Name::Hint | Name::Setup if !table.is_full() => return Claim::None,
        Name::Move | Name::Pass | Name::Bikjang | Name::Hint | Name::Setup => side.is_some() && side == table.turn(),
        Name::Yes | Name::No | Name::Decline | Name::Join if is_kept => return Claim::Awaited,
        Name::Yes => table.question().is_some_and(|question| Some(question.answerer()) == side),
        Name::No => table.question().is_some() && side.is_some(),
        Name::Join if table.is_full() => return Claim::None,
        Name::Join => return if table.is_open_to_all() && !is_seated { Claim::Open } else { Claim::Voter },
        Name::New | Name::Ai | Name::Invite => {
            (table.is_alone(user) && !table.has_begun()) || table.open_invitation().is_some()
        }
        _ => false,
    };
    match (is_seated, side) {
        (true, _) if is_wanted => Claim::Awaited,
        (true, _) => Claim::Seated,
        (_, Some(_)) if is_wanted => Claim::Open,
        (_, Some(_)) => Claim::Voter,
        (_, None) => Claim::None,
    }
}

/// Refuses a command that several tables could take, with a button for each.
pub async fn require_one(cx: &mut Context<'_>, equals: &[TableId], command: &Command) -> Result {
    require_first_choice(cx, command.name()).await?;
    let (Some(table), Ok(user), true) = (&cx.table, cx.actor.user(), equals.len() > 1) else { return Ok(()) };
    let name = command.name();
    let claim = claim(table, user, name);
    let stamp = match name {
        Name::Move | Name::Pass | Name::Bikjang | Name::Hint | Name::Setup
            if matches!(claim, Claim::Open | Claim::Awaited) =>
        {
            board_stamp
        }
        Name::Yes | Name::No if table.question().is_some() && claim > Claim::None => question_stamp,
        Name::Yes | Name::No | Name::Join | Name::Decline if claim == Claim::Awaited || claim == Claim::Open => {
            card_stamp
        }
        Name::Board | Name::Fen | Name::Moves | Name::Cancel => board_stamp,
        Name::Undo | Name::Draw | Name::Resign | Name::Claim if claim > Claim::None => board_stamp,
        Name::Why | Name::Record | Name::Replay | Name::Score if *command == name.with("") => board_stamp,
        Name::Rules | Name::Note => card_stamp,
        _ => return Ok(()),
    };
    let mut tables = Vec::from_iter(cx.tables().filter(|table| equals.contains(&table.id)).cloned());
    tables.sort_by_key(|table| table.number);
    let mut rows = Vec::new();
    for table in &tables {
        let tap = command.clone().tap().stamped(stamp(table));
        let title = cx.audience_of(table).await?.table_title(table);
        rows.push(Vec::from_iter(tap.fits().then(|| button(title.plain(), tap))));
    }
    Err(Post::from(say!(cx.lang(), "which-table")).with_rows(rows).into())
}

/// What was meant for one table is not also done at a second, by another button of the same message.
async fn require_first_choice(cx: &mut Context<'_>, name: Name) -> Result {
    let (Via::Button { on, .. }, Some(table), Ok(user)) = (&cx.actor.via, cx.actor.table(), cx.actor.user()) else {
        return Ok(());
    };
    if cx.others.is_empty() || !matches!(name, Name::Move | Name::Pass | Name::Bikjang | Name::Setup | Name::Yes) {
        return Ok(());
    }
    let memo = || memos::chosen_table(cx.chat.place, *on, user);
    match cx.db.recall(memo(), cx.moment.wall).await? {
        Some(chosen) if chosen != table => Err(Stop::StaleButton),
        Some(_) => Ok(()),
        None => Ok(cx.db.remember(memo(), table, cx.moment.wall).await?),
    }
}
