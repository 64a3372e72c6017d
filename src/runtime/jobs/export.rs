//! Writing a person's games into a file, a few at a time and in turns with other chats.

use anyhow::Result;

use crate::chat::ChatId;
use crate::handlers::{Export, exported};
use crate::runtime::state::{Chore, Shared};

pub async fn write(shared: &Shared, chat: ChatId, export: &Export) -> Result<Vec<u8>> {
    let (mut bytes, mut slice) = (Vec::new(), None);
    for &id in &export.games {
        if slice.is_none() {
            slice = Some(shared.background.take(Chore::Records, chat).await);
        }
        let mut db = shared.store.lock().await;
        let Some(game) = db.game(chat, id).await? else { continue };
        let users = [game.players.cho.user(), game.players.han.user()];
        let people = db.people(&Vec::from_iter(users.into_iter().flatten())).await?;
        drop(db);
        bytes.extend(exported(export, game, people));
        slice.take_if(|slice| slice.is_used_up());
    }
    Ok(bytes)
}
