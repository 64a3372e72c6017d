//! `/new`, `/ai`, `/join` and `/setup`.

use std::time::Duration;

use super::context::Context;
use super::stop::{Result, Stop};
use super::{card, looking, study, tables};
use crate::chat::{Place, UserId};
use crate::command::Command;
use crate::command::args::{ComputerRequest, Consent, Seats, SetupChoice, SideChoice, Start, TableOptions};
use crate::engine::Level;
use crate::janggi::{FenError, Handicap, Position, PositionError, Side};
use crate::post::Post;
use crate::present::{Offer, board_stamp, button, rows, span};
use crate::table::{Action, Event, Opening, Opponent, Player, Table};
use crate::text::{Lang, label, say};

pub async fn new(cx: &mut Context<'_>, options: TableOptions) -> Result {
    let opponent = if options.solo { Opponent::Seated(Player::Person(cx.actor.user()?)) } else { Opponent::Anyone };
    let mut opening = laid(cx, &options, opponent).await?;
    if options == TableOptions::default() {
        opening.given = None;
    }
    open(cx, opening).await
}

/// What these options ask for. They change a table that the actor has laid for themselves, and else the standing rules.
pub async fn laid(cx: &mut Context<'_>, options: &TableOptions, opponent: Opponent) -> Result<Opening> {
    let opener = cx.actor.user()?;
    let given = given_position(cx, options).await?;
    let own = cx.table.as_ref().filter(|table| table.is_alone(opener) && !table.has_begun());
    let seat = |table: &Table| Side::ALL.into_iter().find(|&side| table.seats()[side] == Some(Player::Person(opener)));
    let card = card::changed(cx.lang(), own.map_or(&cx.chat.settings.card, Table::card), &options.rules)?;
    Ok(Opening {
        opener,
        side: chosen_side(options).or(own.and_then(seat)).unwrap_or(Side::Cho),
        opponent,
        given: given.or(own.and_then(Table::given).filter(|_| card.rules.handicap == Handicap::None)),
        card,
    })
}

pub async fn against_computer(cx: &mut Context<'_>, request: ComputerRequest) -> Result {
    let opener = cx.actor.user()?;
    let ComputerRequest::Play { level, options } = request else {
        require_room(cx, opener)?;
        cx.tell(levels(cx.lang()));
        return Ok(());
    };
    let level = level.unwrap_or(ComputerRequest::USUAL_LEVEL).try_into().ok().and_then(Level::new);
    let level = level.ok_or_else(|| say!(cx.lang(), "level-unknown", top = Level::TOP.get()))?;
    let opening = laid(cx, &options, Opponent::Seated(Player::Computer(level))).await?;
    open(cx, opening).await
}

fn levels(lang: Lang) -> Post {
    let level = |level: u8| {
        let name = label!(
            lang,
            match level {
                1 => "level-1",
                2 => "level-2",
                3 => "level-3",
                4 => "level-4",
                5 => "level-5",
                6 => "level-6",
                7 => "level-7",
                _ => "level-8",
            }
        );
        button(name, Command::Ai(ComputerRequest::at(Some(level))).tap())
    };
    Post::from(say!(lang, "pick-level")).with_rows(rows((1..=Level::TOP.get()).map(level).collect(), 2))
}

fn chosen_side(options: &TableOptions) -> Option<Side> {
    match options.side? {
        SideChoice::Side(side) => Some(side),
        SideChoice::Random => fastrand::choice(Side::ALL),
    }
}

async fn given_position(cx: &mut Context<'_>, options: &TableOptions) -> Result<Option<Position>> {
    Ok(match &options.start {
        None => None,
        Some(Start::Fen { position, .. }) => Some(*position.clone().map_err(|error| bad_fen(cx.lang(), error))?),
        Some(Start::After(game, plies)) => Some(*study::named(cx, *game).await?.game.rewound(*plies).position()),
    })
}

pub async fn open(cx: &mut Context<'_>, opening: Opening) -> Result {
    open_in(cx, opening, vec![cx.chat.place]).await
}

/// This place must be among those that are to show it.
pub async fn open_in(cx: &mut Context<'_>, opening: Opening, places: Vec<Place>) -> Result {
    make_room(cx, opening.opener, matches!(opening.opponent, Opponent::Invited(_))).await?;
    let mut table = Table::open(opening, cx.chat.place, cx.moment.now)?;
    table.door = cx.time_door;
    table.places = places;
    cx.db.save_name(cx.actor.person()?).await?;
    cx.db.add_table(&mut table).await?;
    cx.table = Some(table);
    tables::publish(cx, vec![Event::Opened]).await
}

/// Clears the table that is here, if this person may. Only another invitation ends one of their own unasked.
pub async fn make_room(cx: &mut Context<'_>, user: UserId, for_invitation: bool) -> Result {
    let is_own_invitation = |table: &Table| table.open_invitation().is_some_and(|it| it.inviter == user);
    if !(for_invitation && cx.table.as_ref().is_some_and(is_own_invitation)) {
        require_room(cx, user)?;
    }
    let Some(old) = &mut cx.table else { return Ok(()) };
    let events = old.make_way(cx.moment.wall);
    tables::publish(cx, events).await
}

/// Refuses unless this person may replace the table that is here.
pub fn require_room(cx: &Context<'_>, user: UserId) -> Result {
    let Some(table) = &cx.table else { return Ok(()) };
    let lang = cx.lang();
    let (text, may_clear) = match (table.has_begun(), table.protection(cx.moment.now)) {
        (false, Some(Duration::ZERO)) => return Ok(()),
        _ if table.open_invitation().is_some() => (say!(lang, "table-invited"), table.side_of(user).is_ok()),
        (false, _) if table.is_alone(user) => return Ok(()),
        (false, Some(left)) if !table.is_full() => (say!(lang, "table-waiting", left = span(lang, left)), false),
        (true, Some(Duration::ZERO)) => (say!(lang, "table-abandoned"), true),
        _ if table.side_of(user).is_ok() => (say!(lang, "table-yours"), true),
        _ => (say!(lang, "table-busy"), false),
    };
    let clear = button(label!(lang, "button-cancel"), Command::Cancel(Consent::Ask).tap().stamped(board_stamp(table)));
    Err(Post::from(text).with_row([Offer::Board.button(lang)].into_iter().chain(may_clear.then_some(clear))).into())
}

pub async fn join(cx: &mut Context<'_>, seats: Seats) -> Result {
    let player = Player::Person(cx.actor.user()?);
    let mut trial = cx.table()?.clone();
    let stamp = card::stamp(cx);
    cx.actor.require_owner(stamp)?;
    let action = if seats == Seats::Both { Action::TakeBothSeats } else { Action::Join };
    if cx.actor.require(Some(stamp)).is_ok() {
        return tables::act(cx, action).await;
    }
    // Only someone who could join is asked to read the card again.
    trial.apply(player, action, cx.moment)?;
    cx.whisper(say!(cx.lang(), "card-changed-meanwhile"));
    card::show_rules(cx).await
}

/// Whether the table waits for the actor's setup.
pub fn is_choosing(cx: &Context<'_>) -> bool {
    cx.table.as_ref().zip(cx.actor.user().ok()).is_some_and(|(table, user)| table.may_choose(user).is_ok())
}

pub async fn choose_setup(cx: &mut Context<'_>, choice: SetupChoice) -> Result {
    let user = cx.actor.user()?;
    cx.require_present_board()?;
    if choice == SetupChoice::Unsaid && cx.table()?.chooser().is_some() {
        return looking::show_table(cx).await;
    }
    let side = cx.table()?.may_choose(user)?;
    let SetupChoice::Made(setup) = choice else { return Err(say!(cx.lang(), "setup-unknown").into()) };
    tables::act(cx, Action::Choose(setup[side])).await
}

fn bad_fen(lang: Lang, error: FenError) -> Stop {
    let why = match error {
        FenError::Rows(rows) => say!(lang, "fen-rows", rows = rows),
        FenError::RowLength(row) => say!(lang, "fen-row-length", row = row),
        FenError::Letter(letter) => say!(lang, "fen-letter", letter = letter.to_string()),
        FenError::Turn => say!(lang, "fen-turn"),
        FenError::Impossible(PositionError::NoGeneral(side)) => say!(lang, "fen-no-general", side = side),
        FenError::Impossible(PositionError::TooMany(piece)) => {
            say!(lang, "fen-too-many", side = piece.side, piece = piece)
        }
        FenError::Impossible(PositionError::OutsidePalace(piece, point)) => {
            say!(lang, "fen-outside", piece = piece, point = point)
        }
        FenError::Impossible(PositionError::WaitingInCheck(side)) => say!(lang, "fen-waiting-in-check", side = side),
    };
    say!(lang, "fen-refused", why = why).into()
}
