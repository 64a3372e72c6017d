//! Erasing a person from the messages of rooms.

use anyhow::Result;
use serde_json::Value;

use super::Db;
use super::room_messages::{NO_CONTENT, read};
use crate::chat::{ChatId, Html, Timestamp, UserId};
use crate::text::{Lang, catalogue};

/// What the bot joins to a name. The first is nothing.
const PARTICLES: &str = " 이 가 은 는 을 를 와 과 의 도 에게 님 예요 이에요";
const MOST_EXAMPLES: usize = 5;

impl Db {
    /// Erases what a person wrote, and the bot's messages that name them in the rooms of their clubs. The bot's
    /// documents there go too, since they hold names in any encoding. It must run while the person is still stored.
    pub(super) async fn forget_in_rooms(&mut self, user: UserId) -> Result<()> {
        let name = self.people(&[user]).await?.pop().map(|person| person.name).unwrap_or_default();
        let markup = Html::text(&name).markup().to_owned();
        // A name such as 한 or Han is also one of the bot's own words, and counts only where it is written as a name.
        let spellings = match is_bots_word(&name) {
            true => vec![format!("{markup} 님")],
            false => vec![markup, name.clone()],
        };
        let mention = format!("\"user:{}\"", user.key());
        let names_them = |field: &str, text: &str| {
            (field == "name" && text == name && !name.is_empty())
                || text.contains(&mention)
                || spellings.iter().any(|name| has_name(text, name))
        };
        let query = sqlx::query_as("SELECT * FROM room_messages WHERE author = ?").bind(user);
        let mut erased = Vec::from_iter(query.fetch_all(self.sql()).await?.into_iter().map(read));
        for chat in self.chats_that_know(user).await? {
            let query = sqlx::query_as("SELECT * FROM room_messages WHERE chat = ? AND author IS NULL").bind(chat);
            erased.extend(query.fetch_all(self.sql()).await?.into_iter().map(read).filter(|message| {
                let content: Value = serde_json::from_str(&message.content).unwrap_or_default();
                content["file"].is_object() || has_text("", &content, &names_them)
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

/// Whether any text in a value fits, given the name of its field.
fn has_text(field: &str, value: &Value, fits: &impl Fn(&str, &str) -> bool) -> bool {
    match value {
        Value::String(text) => fits(field, text),
        Value::Array(items) => items.iter().any(|item| has_text(field, item, fits)),
        Value::Object(fields) => fields.iter().any(|(field, value)| has_text(field, value, fits)),
        _ => false,
    }
}

/// Whether a text has a name as a whole word, which may end in a particle.
fn has_name(text: &str, name: &str) -> bool {
    !name.is_empty()
        && text.match_indices(name).any(|(start, _)| {
            let rest = &text[start + name.len()..];
            let ending = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default();
            !text[..start].ends_with(char::is_alphanumeric) && PARTICLES.split(' ').any(|particle| particle == ending)
        })
}

/// Whether a name occurs in the bot's wording more often than the names in its examples do.
fn is_bots_word(name: &str) -> bool {
    let lines = Lang::ALL.into_iter().flat_map(catalogue::sources).flat_map(|source| source.lines());
    lines.filter(|line| has_name(line, name)).nth(MOST_EXAMPLES).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_with_its_particles_and_not_inside_another_word() {
        for (text, name, expected) in [
            ("<b>아빠</b> 님 차례예요", "아빠", true),
            ("큰아빠 대 아빠가", "아빠", true),
            ("큰아빠 님 차례예요", "아빠", false),
            ("Al's turn", "Al", true),
            ("Already over", "Al", false),
            ("민준 님 차례예요", "민", false),
            ("anything", "", false),
        ] {
            assert_eq!(has_name(text, name), expected, "{text}");
        }
    }

    #[test]
    fn the_bots_own_words_are_told_from_the_names_in_its_examples() {
        assert_eq!(
            ["한", "Han", "수", "차", "할머니", "Grandma"].map(is_bots_word),
            [true, true, true, true, false, false]
        );
    }
}
