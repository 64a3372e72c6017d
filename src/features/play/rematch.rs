//! `/rematch`: the last game's players again, under its card.

use super::opening::{self, ballot_span_memo};
use super::space;
use crate::bot::Change;
use crate::bot::prelude::*;
use crate::janggi::TimeControl;
use crate::store::Find;
use crate::table::{Kind, Opening, Opponent};

pub async fn ask(cx: &mut Context<'_>) -> Result {
    let last = games::last(cx).await?;
    if let Some(game) = wanted_game(cx, last.as_ref()).await? {
        return of_game(cx, game).await;
    }
    let Some(last) = last else {
        space::require(cx, cx.actor.user()?)?;
        return Err(Error::NoPastGame);
    };
    cx.actor.require(Some(Stamp::of_game(last.id)))?;
    rematch(cx, last).await
}

/// The game for which the actor has been asked for a rematch, if their request is about that game. Other games may have
/// ended here since.
async fn wanted_game(cx: &mut Context<'_>, last: Option<&Finished>) -> Result<Option<GameId>> {
    let Ok(user) = cx.actor.user() else { return Ok(None) };
    let mut wanted = cx.db.rematches_wanted_of(cx.chat.place, user).await?.into_iter();
    let is_own = |game: &Finished| Side::ALL.into_iter().any(|side| game.players[side] == Player::Person(user));
    Ok(match cx.actor.tap() {
        Some(tap) => wanted.find(|&game| tap.stamp == Some(Stamp::of_game(game))),
        None => wanted.next().filter(|_| !last.is_some_and(is_own)),
    })
}

pub async fn of_game(cx: &mut Context<'_>, game: GameId) -> Result {
    let game = cx.db.game(cx.chat.place.chat, game).await?;
    rematch(cx, game.ok_or(Error::StaleButton)?).await
}

/// Either player calls off a rematch that has been asked for and has not begun.
pub async fn decline(cx: &mut Context<'_>, earlier: TableId) -> Result {
    let user = cx.actor.user()?;
    let board = cx.db.board(Find::Id(earlier)).await?.ok_or(Error::StaleButton)?;
    cx.out.changes.push(Change { table: earlier, events: Vec::new() });
    match board.waiting_rematch {
        Some(table) if tables::turn_to(cx, table.id).await? => {
            let is_opener = table.seat_of(user).is_some();
            tables::act(cx, if is_opener { Action::Propose(Proposal::Cancel) } else { Action::Decline }).await
        }
        None if board.rematch_wanted_by.is_some() => Ok(cx.db.want_rematch(earlier.into(), None).await?),
        _ => Err(Error::StaleButton),
    }
}

/// Opens a rematch. Within one chat both players are seated without being asked, since each still chooses a setup and
/// either may cancel before the first move.
async fn rematch(cx: &mut Context<'_>, last: Finished) -> Result {
    let opener = cx.actor.user()?;
    let board = cx.db.board(Find::Id(TableId(last.id.0))).await?;
    let (waiting, wanted_by) = board.map_or((None, None), |board| (board.waiting_rematch, board.rematch_wanted_by));
    if let Some(kept) = waiting.filter(|table| table.kept_for() == Some(opener))
        && tables::turn_to(cx, kept.id).await?
    {
        return tables::act(cx, Action::Join).await;
    }
    if cx.tables().any(|table| table.seat_of(opener).is_some() && (table.is_full() || table.kept_for().is_some())) {
        return Err(TableRefusal::AlreadySeated.into());
    }
    if cx.listeners.take_over_rematch(cx, &last).await? {
        return Ok(());
    }
    if Side::ALL.into_iter().any(|side| last.players[side].team().is_some()) {
        return by_vote(cx, &last).await;
    }
    let was = Side::ALL.into_iter().rev().find(|&side| last.players[side] == Player::Person(opener));
    let was = was.ok_or_else(|| say!(cx.lang(), "rematch-players-only"))?;
    let mut places = cx.db.places_of_game(last.id).await?;
    cx.out.changes.push(Change { table: TableId(last.id.0), events: Vec::new() });
    if opener.door == DoorId::GUESTS || !chat::is_allowed(cx).await? {
        return pass_on_wish(cx, &last, places[0], opener, wanted_by).await;
    }
    if last.players[!was] == Player::Forgotten {
        places = vec![cx.chat.place];
    }
    let here = cx.chat.place;
    for &place in places.iter().filter(|&&place| place != here) {
        if !space::has_space(cx, place).await? {
            return Err(say!(cx.lang(), "rematch-busy").into());
        }
    }
    let rules = last.game.rules();
    // A given position has no setups to choose, so a clock would start at once. The opponent must agree first.
    let is_sudden = last.given && rules.clock != TimeControl::None;
    let is_apart = |user: UserId| places.len() > 1 || user.door == DoorId::GUESTS;
    let must_agree = |user: UserId| is_sudden || (is_apart(user) && wanted_by != Some(user));
    let opening = Opening {
        opener,
        // Sides swap, except in a handicap game, where it is always Han who gives up pieces.
        side: if rules.handicap == Handicap::None { !was } else { was },
        opponent: match last.players[!was] {
            Player::Forgotten => Opponent::Anyone,
            Player::Person(user) if user != opener && must_agree(user) => Opponent::Awaited(user),
            player => Opponent::Seated(player),
        },
        given: last.given.then_some(*last.game.start()),
        ..Opening::plain(opener, last.card())
    };
    opening::open_in(cx, opening, places).await?;
    let table = cx.table()?.id;
    Ok(cx.db.note_rematch(last.id, table).await?)
}

/// The rematch of a game by vote, against the computer or the person who asks. A game against another chat needs a new
/// invitation.
async fn by_vote(cx: &mut Context<'_>, last: &Finished) -> Result {
    let opener = cx.actor.user()?;
    if cx.db.places_of_game(last.id).await?.len() > 1 {
        return Err(say!(cx.lang(), "rematch-by-invitation").into());
    }
    let was = if last.players.cho == Player::Crowd(Team::Home) { Side::Cho } else { Side::Han };
    let crowds = if last.game.rules().handicap == Handicap::None { !was } else { was };
    let (side, opponent, is_hosted) = match last.players[!was] {
        computer @ Player::Computer(_) if cx.actor.is_in_chat() => (crowds, computer, true),
        person if person == Player::Person(opener) && opener.door != DoorId::GUESTS => {
            (!crowds, Player::Crowd(Team::Home), false)
        }
        _ => return Err(say!(cx.lang(), "rematch-players-only").into()),
    };
    if cx.tables().any(|table| table.voting().is_some()) {
        return Err(TableRefusal::AlreadySeated.into());
    }
    let span = cx.db.recall(ballot_span_memo(cx.chat.place), cx.moment.wall).await?;
    let kind = Kind::vote(span.unwrap_or(opening::USUAL_BALLOT), is_hosted);
    let given = last.given.then_some(*last.game.start());
    let opponent = Opponent::Seated(opponent);
    opening::open(cx, Opening { side, opponent, given, kind, ..Opening::plain(opener, last.card()) }).await?;
    let table = cx.table()?.id;
    cx.out.changes.push(Change { table: TableId(last.id.0), events: Vec::new() });
    Ok(cx.db.note_rematch(last.id, table).await?)
}

/// Passes on a rematch request from someone who may not open tables. The chat that invited them is told once.
async fn pass_on_wish(
    cx: &mut Context<'_>,
    last: &Finished,
    host: Place,
    user: UserId,
    wanted_by: Option<UserId>,
) -> Result {
    if wanted_by != Some(user)
        && let Some(chat) = cx.chat_at(host).await?
    {
        cx.db.want_rematch(last.id, Some(user)).await?;
        let asker = Player::Person(user);
        let audience = chat.audience(chat::people(cx.db, [asker]).await?);
        let lang = audience.lang;
        let yes = button(label!(lang, "button-rematch"), Command::Rematch.tap().stamped(Stamp::of_game(last.id)));
        let wish = Post::from(say!(lang, "rematch-wanted", who = audience.who(asker))).with_row([yes]);
        let envelope = Envelope::new(host.chat, lang, cx.moment.wall, Outgoing::new_post(wish));
        cx.out.replies.push((host, Envelope { quiet: false, ..envelope }));
    }
    cx.decline(say!(cx.lang(), "rematch-asked").into());
    Ok(())
}
