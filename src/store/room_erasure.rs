//! Erasing a person from the messages of rooms.

use anyhow::Result;
use serde_json::Value;

use super::Db;
use super::room_messages::{NO_CONTENT, read};
use crate::chat::{ChatId, Html, Timestamp, UserId};

impl Db {
    /// Erases what a person wrote, and the bot's messages that name them in the rooms of their clubs. The bot's
    /// documents there go too, since they hold names in any encoding. It must run while the person is still stored.
    pub(super) async fn forget_in_rooms(&mut self, user: UserId) -> Result<()> {
        let name = self.people(&[user]).await?.pop().map(|person| person.name).unwrap_or_default();
        let spellings = [Html::text(&name).markup().to_owned(), name];
        let mention = format!("\"user:{}\"", user.key());
        let names_them = |text: &str| text.contains(&mention) || spellings.iter().any(|name| has_name(text, name));
        let query = sqlx::query_as("SELECT * FROM room_messages WHERE author = ?").bind(user);
        let mut erased = Vec::from_iter(query.fetch_all(self.sql()).await?.into_iter().map(read));
        for chat in self.chats_that_know(user).await? {
            let query = sqlx::query_as("SELECT * FROM room_messages WHERE chat = ? AND author IS NULL").bind(chat);
            erased.extend(query.fetch_all(self.sql()).await?.into_iter().map(read).filter(|message| {
                let content: Value = serde_json::from_str(&message.content).unwrap_or_default();
                content["file"].is_object() || has_text(&content, &names_them)
            }));
            let query = sqlx::query("UPDATE room_requests SET toast = NULL WHERE chat = ? AND toast IS NOT NULL");
            query.bind(chat).execute(self.sql()).await?;
        }
        for message in erased {
            self.change_room_message(message.erased(NO_CONTENT.to_owned()), Timestamp::now()).await?;
        }
        Ok(())
    }

    /// The chats in which a person has been seen or has played, and the rooms of those chats.
    async fn chats_that_know(&mut self, user: UserId) -> Result<Vec<ChatId>> {
        let query = sqlx::query_scalar(
            "WITH known (chat) AS (
                 SELECT chat FROM members WHERE person = ?1
                 UNION SELECT 'room:' || room FROM room_members WHERE person = ?1
                 UNION SELECT chat FROM room_messages WHERE author = ?1
                 UNION SELECT chat FROM games WHERE cho = ?1 OR han = ?1
                 UNION SELECT game_places.chat FROM game_places JOIN games ON games.id = game WHERE cho = ?1 OR han = ?1
                 UNION SELECT chat FROM table_places JOIN table_people USING (table_id) WHERE person = ?1)
             SELECT chat FROM known UNION SELECT 'room:' || id FROM rooms WHERE chat IN known",
        );
        Ok(query.bind(user).fetch_all(self.sql()).await?)
    }
}

fn has_text(value: &Value, fits: &impl Fn(&str) -> bool) -> bool {
    match value {
        Value::String(text) => fits(text),
        Value::Array(items) => items.iter().any(|item| has_text(item, fits)),
        Value::Object(fields) => fields.values().any(|field| has_text(field, fits)),
        _ => false,
    }
}

/// Whether a text has a name at the start of a word. Korean particles are joined to a name, so only a Latin letter or
/// a digit after it makes it a part of another word.
fn has_name(text: &str, name: &str) -> bool {
    !name.is_empty()
        && text.match_indices(name).any(|(start, _)| {
            !text[..start].ends_with(char::is_alphanumeric)
                && !text[start + name.len()..].starts_with(|next: char| next.is_ascii_alphanumeric())
        })
}

#[cfg(test)]
mod tests {
    use super::has_name;

    #[test]
    fn a_name_is_found_with_its_particles_and_not_inside_another_word() {
        for (text, name, expected) in [
            ("<b>아빠</b> 님 차례예요", "아빠", true),
            ("큰아빠 대 아빠가", "아빠", true),
            ("큰아빠 님 차례예요", "아빠", false),
            ("Al's turn", "Al", true),
            ("Already over", "Al", false),
            ("anything", "", false),
        ] {
            assert_eq!(has_name(text, name), expected, "{text}");
        }
    }
}
