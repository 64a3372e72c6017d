//! `/score`: of a game here, or of the pieces on a wooden board.

use super::posts::score;
use crate::bot::prelude::*;
use crate::command::args::ScoreRequest;
use crate::janggi::Armies;
use crate::words::CountError;

pub async fn score(cx: &mut Context<'_>, request: ScoreRequest) -> Result {
    let lang = cx.lang();
    match request {
        ScoreRequest::Game => of_game(cx).await,
        ScoreRequest::List { left, .. } => {
            let left = left.map_err(|error| refusal(lang, error))?;
            cx.tell(score::counted(lang, &left, &cx.card().rules));
            Ok(())
        }
        ScoreRequest::Counter(left) => open_counter(cx, left).await,
        ScoreRequest::Fewer(piece) => count_down(cx, piece).await,
    }
}

async fn of_game(cx: &mut Context<'_>) -> Result {
    match games::current(cx).await {
        Ok(study) => cx.tell(score::of_game(study.audience.lang, &study.game, &study.names, cx.table.is_none())),
        Err(Error::NoPastGame) => open_counter(cx, Armies::whole()).await?,
        Err(error) => return Err(error),
    }
    Ok(())
}

/// Posts a piece counter. It replaces the actor's previous counter, but nobody else's.
async fn open_counter(cx: &mut Context<'_>, left: Armies) -> Result {
    let owner = cx.actor.user().ok();
    let memo = || counters_opened_memo(cx.chat.place, owner);
    let number = cx.db.recall(memo(), cx.moment.wall).await?.unwrap_or(0) + 1;
    cx.db.remember(memo(), number, cx.moment.wall).await?;
    show_counter(cx, owner, Stamp::of_count(owner, number), left, Target::New).await
}

/// Takes one piece off a counter. Anyone may help, so a tap changes the tapped counter, whoever owns it.
async fn count_down(cx: &mut Context<'_>, piece: Piece) -> Result {
    let (place, now) = (cx.chat.place, cx.moment.wall);
    let owner = if cx.actor.has_tapped() { owner_of_counter(cx).await? } else { cx.actor.user().ok() };
    let stamp = Stamp::of_count(owner, cx.db.recall(counters_opened_memo(place, owner), now).await?.unwrap_or(0));
    if cx.actor.stamp().is_some() {
        cx.actor.require(Some(stamp))?;
    }
    let left = cx.db.recall(counted_memo(place, owner), now).await?.ok_or(Error::StaleButton)?;
    let fewer = left.count(piece).checked_sub(1).unwrap_or(piece.role.in_army());
    // A newer counter replaces a queued one, so quick taps cost little and need not be refused.
    cx.out.weight = if cx.actor.in_place().is_some() { Weight::Urgent } else { Weight::Aside };
    let left = Armies::from_fn(|other| if other == piece { fewer } else { left.count(other) });
    show_counter(cx, owner, stamp, left, Target::Slot(Slot::Counter)).await
}

/// A button holds only its owner's number, and the members of a group with a room come by two doors.
async fn owner_of_counter(cx: &mut Context<'_>) -> Result<Option<UserId>> {
    let chat = cx.chat.place.chat;
    let Some(owner) = cx.actor.stamp().and_then(|stamp| stamp.person(chat.door)) else { return Ok(None) };
    let members = cx.db.members(chat, cx.moment.wall).await?;
    Ok(Some(members.into_iter().map(|(user, _)| user).find(|user| user.number == owner.number).unwrap_or(owner)))
}

async fn show_counter(
    cx: &mut Context<'_>,
    owner: Option<UserId>,
    stamp: Stamp,
    left: Armies,
    target: Target,
) -> Result {
    let post = score::counter(cx.lang(), &left, &cx.card().rules, stamp);
    let envelope = cx.queue(Outgoing::Post { post, target, slot: Some(Slot::Counter) });
    envelope.owner = owner;
    Ok(cx.db.remember(counted_memo(cx.chat.place, owner), left, cx.moment.wall).await?)
}

fn refusal(lang: Lang, error: CountError) -> Post {
    let cause = match error {
        CountError::Unread(word) => say!(lang, "pieces-unread", word = Html::text(&word).clipped(30)),
        CountError::Loose => say!(lang, "count-loose"),
        CountError::SideMissing(side) => say!(lang, "count-side-missing", side = side),
        CountError::TooMany(piece) => {
            say!(lang, "count-too-many", side = piece.side, piece = piece, most = piece.role.in_army())
        }
        CountError::GeneralTaken => say!(lang, "count-general"),
    };
    Post::from(Html::lines([cause, say!(lang, "count-how")])).with_row([score::counter_button(lang, Armies::whole())])
}

/// The pieces that someone's counter shows.
fn counted_memo(place: Place, user: Option<UserId>) -> Memo<Armies> {
    Memo::new(place, "counted", memos::TWO_WEEKS).of_any(user)
}

/// How many counters a person has opened. The number tells the latest counter's buttons from older ones.
fn counters_opened_memo(place: Place, user: Option<UserId>) -> Memo<u32> {
    Memo::new(place, "counters", memos::YEAR).of_any(user)
}
