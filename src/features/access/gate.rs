//! What may still happen in a chat that the bot does not serve: someone who was invited plays at that table.

use crate::bot::prelude::*;
use crate::bot::{Access, Effect, chat};
use crate::command::args::StartRequest;
use crate::command::{Need, Request};

/// Whether the owner decides which of this door's chats are served.
pub fn is_private(cx: &Context<'_>) -> bool {
    matches!(cx.surroundings.access(cx.chat.place.chat.door), Access::Invited)
}

/// Whether the owner decides, and this chat is not among those served.
pub fn is_shut(cx: &Context<'_>) -> bool {
    !cx.standing.is_served() && is_private(cx)
}

/// Whether a request is allowed in a chat that the bot does not serve.
pub async fn is_invited_to(cx: &mut Context<'_>, request: &Request) -> Result<bool> {
    let command = match request {
        // These hold a key, which their handlers check.
        Request::Command(Command::Start(StartRequest::Accept(_) | StartRequest::Own(_))) => return Ok(true),
        Request::Command(command) => command.name(),
        _ => return Ok(cx.table.as_ref().is_some_and(Table::is_full) && is_table_hosted(cx).await?),
    };
    match command {
        _ if command.has(Need::Invited) => is_table_hosted(cx).await,
        Name::Rematch => was_last_game_hosted(cx).await,
        // Anyone whose name is stored may ask to be forgotten, and confirm that.
        Name::Forget => Ok(!chat::people(cx.db, cx.actor.user().ok().map(Player::Person)).await?.is_empty()),
        Name::Yes | Name::No | Name::Answer => Ok(is_table_hosted(cx).await? || is_asked_to_forget(cx).await?),
        _ => Ok(false),
    }
}

/// Refuses an action on a page, unless a served chat shares the table or the game that has just ended.
pub async fn require_host(cx: &mut Context<'_>) -> Result {
    let is_hosted = if cx.table.is_some() { is_table_hosted(cx).await? } else { was_last_game_hosted(cx).await? };
    if is_hosted { Ok(()) } else { Err(say!(cx.lang(), "access-dropped").into()) }
}

/// Whether the table's timers stand still, because no served chat shows it. If so, its deadline is cleared until the
/// table is next saved.
pub async fn stands_still(cx: &mut Context<'_>) -> Result<bool> {
    if is_table_hosted(cx).await? {
        return Ok(false);
    }
    if let Some(table) = &cx.table {
        cx.db.drop_deadline(table.id).await?;
    }
    Ok(true)
}

async fn is_table_hosted(cx: &mut Context<'_>) -> Result<bool> {
    let places = cx.table.as_ref().map(|table| table.places.clone()).unwrap_or_default();
    chat::is_any_served(cx, &places).await
}

async fn was_last_game_hosted(cx: &mut Context<'_>) -> Result<bool> {
    let Some(last) = cx.db.last_game(cx.chat.place).await? else { return Ok(false) };
    let places = cx.db.places_of_game(last.id).await?;
    chat::is_any_served(cx, &places).await
}

async fn is_asked_to_forget(cx: &mut Context<'_>) -> Result<bool> {
    let Some(person) = &cx.actor.person else { return Ok(false) };
    let forget = Command::Forget(Confirmation(None)).to_string();
    let open = cx.db.open_questions::<Effect>(cx.chat.place, cx.moment.wall).await?;
    let mut own = open.into_iter().filter(|question| question.answerer.is(person));
    Ok(own.any(|question| matches!(question.effect, Some(Effect::Confirm(kept)) if kept.command == forget)))
}
