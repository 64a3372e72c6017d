//! Handles actions on the touch board. They go through the same table logic as typed commands.

use super::work::Touch;
use crate::bot::prelude::*;
use crate::bot::{Change, RefusalKind};
use crate::features::people::erasing;
use crate::features::play::{computer, invitations, rematch};

pub async fn touch(cx: &mut Context<'_>, touch: Touch) -> Result {
    let user = cx.actor.user()?;
    if !matches!(touch, Touch::Leave(_)) && tables::end_if_late(cx).await? {
        cx.out.refusal_kind = Some(RefusalKind::Stale);
        cx.whisper(say!(cx.lang(), "touch-over"));
        return Ok(());
    }
    let versions = cx.table().map(|table| table.versions());
    match touch {
        Touch::Move { text, version } => {
            let play = cx.table()?.on_turn(user)?;
            require(versions?.position, version)?;
            let chosen =
                explain::judge(cx.lang(), &play.game, text.written, &text.typed).map_err(|refused| refused.text)?;
            tables::act(cx, Action::Move(chosen)).await
        }
        Touch::Act { action, version } => {
            cx.table()?.side_of(user)?;
            require(versions?.position, version)?;
            tables::act(cx, action).await
        }
        Touch::Hint { version } => {
            require(versions?.position, version)?;
            computer::hint(cx).await
        }
        Touch::Join { card } => {
            // A spectator's key takes only a seat reserved for them, not one that is open to a chat's members.
            if cx.table()?.kept_for() != Some(user) {
                return Err(TableRefusal::NotSeated.into());
            }
            require(versions?.card, card)?;
            tables::act(cx, Action::Join).await
        }
        Touch::Answer { yes, question } => {
            require(versions?.question, question)?;
            tables::act(cx, Action::Answer(yes)).await
        }
        Touch::Accept { key, card, secret } => {
            let present = versions?.card;
            require(present, card.unwrap_or(present))?;
            if let Some(secret) = secret {
                cx.db.add_guest(user, &secret).await?;
            }
            tables::act(cx, Action::Accept(key)).await
        }
        Touch::TurnAway { card } => {
            require(versions?.card, card)?;
            invitations::turn_away(cx).await
        }
        Touch::Rematch(game) => rematch::of_game(cx, game).await,
        Touch::Decline(_) if cx.table.is_some() => tables::act(cx, Action::Decline).await,
        Touch::Decline(table) => rematch::decline(cx, table).await,
        Touch::Leave(table) => {
            cx.out.changes.push(Change { table, events: Vec::new() });
            erasing::begin(cx).await
        }
        Touch::Seen { version } => {
            let now = cx.moment.acted;
            let table = cx.table_mut()?;
            if table.awaited() == Some(user) && table.versions().position == version {
                table.board_arrived(table.versions().board, now);
            }
            Ok(())
        }
    }
}

fn require(present: u32, seen: u32) -> Result {
    if present == seen { Ok(()) } else { Err(Error::StaleButton) }
}
