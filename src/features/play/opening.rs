//! `/new`, `/join`, `/decline` and `/setup`.

use std::ops::RangeInclusive;

use super::{looking, space};
use crate::bot::fen_fault;
use crate::bot::prelude::*;
use crate::command::args::{Seats, SetupChoice, SideChoice, Start};
use crate::features::card::changing;
use crate::table::{Kind, Opening, Opponent};

/// By default, a ballot stays open this long after its first vote.
pub const USUAL_BALLOT: Duration = Duration::from_mins(1);
const BALLOTS: RangeInclusive<Duration> = Duration::from_secs(10)..=Duration::from_hours(24);

pub async fn new(cx: &mut Context<'_>, mut options: TableOptions) -> Result {
    let user = cx.actor.user()?;
    let is_plain = options == TableOptions::default();
    let is_reply = !options.solo && options.vote.is_none() && cx.actor.named().is_some_and(|named| named.id != user);
    let challenged = options.challenged.take().or(is_reply.then(String::new));
    let opponent = if options.solo { Opponent::Seated(Player::Person(user)) } else { Opponent::Anyone };
    let mut opening = laid(cx, &options, opponent).await?;
    if is_plain {
        opening.given = None;
    }
    if let Some(username) = challenged {
        if options.solo || options.vote.is_some() || cx.chat.venue.kind.is_private() {
            return Err(say!(cx.lang(), "challenge-only-new").into());
        }
        (opening.opponent, opening.kind) = challenge(cx, username).await?;
    }
    open(cx, opening).await
}

/// Finds the opponent of a challenge. An empty username means the person that the message mentions or replies to.
async fn challenge(cx: &mut Context<'_>, username: String) -> Result<(Opponent, Kind)> {
    let opener = cx.actor.person()?.clone();
    let named =
        cx.actor.named().filter(|named| username.is_empty() || named.username.as_ref() == Some(&username)).cloned();
    // A username may change hands, so the seat is kept for the person who has it now, if they are known.
    let member = cx.db.member_named(cx.chat.place.chat, &username, cx.moment.wall).await?;
    let named = named.or(cx.db.people(member.as_slice()).await?.pop());
    match named {
        _ if opener.username.as_ref() == Some(&username) => Err(say!(cx.lang(), "challenge-self").into()),
        Some(named) if named.id == opener.id => Err(say!(cx.lang(), "challenge-self").into()),
        Some(named) => {
            cx.db.save_name(&named).await?;
            Ok((Opponent::Awaited(named.id), Kind::Challenge(None)))
        }
        None if members::is_username(&username) => Ok((Opponent::Anyone, Kind::Challenge(Some(username)))),
        None => Err(say!(cx.lang(), "challenge-how").into()),
    }
}

/// The kind of table that these options ask for. A game by vote ignores the clock in the standing rules.
async fn kind(cx: &mut Context<'_>, options: &TableOptions, opponent: &Opponent, card: &mut Card) -> Result<Kind> {
    let lang = cx.lang();
    if options.challenged.is_some() {
        return Err(say!(lang, "challenge-only-new").into());
    }
    let Some(span) = &options.vote else { return Ok(Kind::Casual) };
    if options.solo || cx.chat.venue.kind.is_private() {
        return Err(say!(lang, "vote-needs-group").into());
    }
    let span = if span.0.is_empty() { Some(USUAL_BALLOT) } else { span.within(BALLOTS) };
    let span = span.ok_or_else(|| say!(lang, "vote-span"))?;
    card.rules.clock = changing::changed(lang, &Card::default(), &options.rules)?.rules.clock;
    cx.db.remember(ballot_span_memo(cx.chat.place), span, cx.moment.wall).await?;
    Ok(Kind::vote(span, *opponent != Opponent::Anyone))
}

/// Builds the opening that these options ask for. They are applied to the actor's own unstarted table if nobody else
/// sits at it, and otherwise to the chat's standing rules.
pub async fn laid(cx: &mut Context<'_>, options: &TableOptions, opponent: Opponent) -> Result<Opening> {
    let card = unstarted(cx, cx.actor.user()?).map_or(&cx.chat.settings.card, Table::card).clone();
    laid_on(cx, &card, options, opponent).await
}

/// The table at which this person sits with no other person, if its game has not begun.
pub fn unstarted<'a>(cx: &'a Context<'_>, opener: UserId) -> Option<&'a Table> {
    cx.table.as_ref().filter(|table| table.is_alone(opener) && !table.has_begun())
}

/// Like [`laid`], but the typed rules are applied to this card.
pub async fn laid_on(cx: &mut Context<'_>, card: &Card, options: &TableOptions, opponent: Opponent) -> Result<Opening> {
    let opener = cx.actor.user()?;
    let given = given_position(cx, options).await?;
    let own = unstarted(cx, opener);
    let seat = |table: &Table| Side::ALL.into_iter().find(|&side| table.seats()[side] == Some(Player::Person(opener)));
    let mut card = changing::changed(cx.lang(), card, &options.rules)?;
    // Whoever plays on from a game's position wants to make the next move.
    let mover = given.filter(|_| matches!(options.start, Some(Start::After(..)))).map(|position| position.turn());
    let side = chosen_side(options).or(mover).or(own.and_then(seat)).unwrap_or(Side::Cho);
    let given = given.or(own.and_then(Table::given).filter(|_| card.rules.handicap == Handicap::None));
    let kind = kind(cx, options, &opponent, &mut card).await?;
    Ok(Opening { opener, side, opponent, card, given, kind, aim: None })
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
        Some(Start::Fen { position, .. }) => {
            Some(*position.clone().map_err(|error| say!(cx.lang(), "fen-refused", why = fen_fault(cx.lang(), error)))?)
        }
        Some(Start::After(game, plies)) => Some(*games::named(cx, *game).await?.game.rewound(*plies).position()),
    })
}

pub async fn open(cx: &mut Context<'_>, opening: Opening) -> Result {
    open_in(cx, opening, vec![cx.chat.place]).await
}

/// Opens a table that is shown in `places`, which must include the current place.
pub async fn open_in(cx: &mut Context<'_>, opening: Opening, places: Vec<Place>) -> Result {
    match opening.kind {
        Kind::Fixture(_) | Kind::FixtureWithOdds { .. } => tables::leave(cx).await?,
        _ => space::make(cx, opening.opener, matches!(opening.opponent, Opponent::Invited(_))).await?,
    }
    let mut table = Table::open(opening, cx.chat.place, cx.moment.now)?;
    table.door = cx.time_door;
    table.places = places;
    table.number = space::free_number(cx);
    cx.db.save_name(cx.actor.person()?).await?;
    cx.db.add_table(&mut table).await?;
    cx.table = Some(table);
    tables::publish(cx, vec![Event::Opened]).await
}

pub async fn decline(cx: &mut Context<'_>) -> Result {
    cx.actor.require_owner(changing::stamp(cx))?;
    tables::act(cx, Action::Decline).await
}

pub async fn join(cx: &mut Context<'_>, seats: Seats) -> Result {
    let player = Player::Person(cx.actor.user()?);
    let mut trial = cx.table()?.clone();
    let stamp = changing::stamp(cx);
    cx.actor.require_owner(stamp)?;
    let action = if seats == Seats::Both { Action::TakeBothSeats } else { Action::Join };
    let seen = cx.actor.reply().and_then(|reply| reply.card).filter(|seen| seen.table() != TableId::default());
    if cx.actor.require(Some(stamp)).is_ok() && seen.is_none_or(|seen| seen == stamp) {
        return tables::act(cx, action).await;
    }
    // The card changed after they saw it. Try the join on a copy, so only those who could join must reread it.
    trial.apply(player, action, cx.moment)?;
    cx.decline(say!(cx.lang(), "card-changed-meanwhile").into());
    changing::show_rules(cx).await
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

/// How long the ballots of a place's last game by vote were open.
pub fn ballot_span_memo(place: Place) -> Memo<Duration> {
    Memo::new(place, "ballot", memos::YEAR)
}
