//! People's names, and erasing all that is stored about a person.

use anyhow::Result;

use super::{Db, to_json};
use crate::chat::{ChatId, DoorId, Person, UserId};

impl Db {
    pub async fn save_name(&mut self, person: &Person) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO people (id, name) VALUES (?, ?)");
        self.execute(query.bind(person.id).bind(&person.name)).await
    }

    /// Updates a person's name if one is stored, and otherwise does nothing.
    pub async fn refresh_name(&mut self, person: &Person) -> Result<()> {
        let query = sqlx::query("UPDATE people SET name = ?2 WHERE id = ?1 AND name != ?2");
        self.execute(query.bind(person.id).bind(&person.name)).await
    }

    /// Looks up these people, leaving out any whose name is not stored.
    pub async fn people(&mut self, users: &[UserId]) -> Result<Vec<Person>> {
        let query = sqlx::query_as("SELECT id, name FROM people WHERE id IN (SELECT value FROM json_each(?))");
        Ok(query.bind(to_json(&users)?).fetch_all(self.sql()).await?.into_iter().map(person).collect())
    }

    /// Everyone who has finished a game in a chat.
    pub async fn players(&mut self, chat: ChatId) -> Result<Vec<Person>> {
        let query = sqlx::query_as(
            "SELECT id, name FROM people
             WHERE id IN (SELECT cho FROM listed_games WHERE chat = ?1 UNION SELECT han FROM listed_games WHERE chat = ?1)",
        );
        Ok(query.bind(chat).fetch_all(self.sql()).await?.into_iter().map(person).collect())
    }

    /// Erases a person from every chat. Their games stay, with a nameless seat.
    pub async fn forget(&mut self, user: UserId) -> Result<()> {
        self.forget_in_rooms(user).await?;
        self.anonymise_games(user).await?;
        for statement in [
            "DELETE FROM people WHERE id = ?",
            "DELETE FROM guests WHERE id = ?",
            "DELETE FROM push_subscriptions WHERE person = ?",
            // Someone who had only a name in a room can never come back, so the next start offers a new owner's link.
            "DELETE FROM owners WHERE person = ? AND door = 'room'",
            "UPDATE boards SET rematch_wanted_by = NULL WHERE rematch_wanted_by = ?",
            "DELETE FROM members WHERE person = ?",
            "DELETE FROM room_members WHERE person = ?",
            "UPDATE admissions SET asker = NULL, asker_name = NULL WHERE asker = ?",
            "UPDATE admissions SET added_by = NULL WHERE added_by = ?",
            "DELETE FROM signatures WHERE person = ?",
            "DELETE FROM shared_signatures WHERE person = ?",
            "DELETE FROM table_people WHERE person = ?",
            "UPDATE jobs SET person = NULL WHERE person = ?",
            "DELETE FROM solved_exercises WHERE person = ?",
            "DELETE FROM memos WHERE person = ?",
            "DELETE FROM questions WHERE ? IN (person, asker)",
            // Also close other people's questions whose kept command names this person.
            "UPDATE questions SET effect = NULL WHERE instr(effect, '<' || ? || '>')",
        ] {
            sqlx::query(statement).bind(user).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// Erases the questions that were put to a username behind one door.
    pub async fn forget_username(&mut self, door: DoorId, username: &str) -> Result<()> {
        let query = sqlx::query("DELETE FROM questions WHERE username = ? AND chat GLOB ?");
        self.execute(query.bind(username).bind(door.chats())).await
    }

    /// Erases all that is stored under a private chat, since its id identifies its person. A game that another chat
    /// also showed is reassigned to that chat, and one against a guest to the guests' door, which has no real chats.
    pub async fn forget_chat(&mut self, chat: ChatId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE games SET chat = ?2, topic = 0 WHERE chat = ?1 AND id NOT IN (SELECT game FROM game_places)
             AND EXISTS (SELECT 1 FROM guests WHERE guests.id IN (cho, han))",
        );
        query.bind(chat).bind(DoorId::GUESTS.chat(0)).execute(self.sql()).await?;
        for statement in [
            "DELETE FROM game_places WHERE chat = ?1",
            "DELETE FROM boards WHERE table_id IN
             (SELECT id FROM games WHERE chat = ?1 AND id NOT IN (SELECT game FROM game_places))",
            "DELETE FROM games WHERE chat = ?1 AND id NOT IN (SELECT game FROM game_places)",
            // Mark the games to reassign by briefly listing the private chat as one of their extra places.
            "INSERT INTO game_places (game, chat, topic) SELECT id, chat, topic FROM games WHERE chat = ?1",
            "UPDATE games SET (chat, topic, ruling) =
             (SELECT chat, topic, ruling FROM game_places WHERE game = id AND chat != ?1) WHERE chat = ?1",
            "DELETE FROM game_places WHERE game IN (SELECT game FROM game_places WHERE chat = ?1)
             AND chat IN (?1, (SELECT chat FROM games WHERE id = game))",
            "UPDATE files SET state = 'dropped', chat = '' WHERE chat = ?1",
            // The id of a chat that the owner has dropped is kept, so that erasing does not let someone back in.
            "DELETE FROM admissions WHERE chat = ?1 AND standing != 'dropped'",
            "UPDATE admissions SET title = NULL, through = NULL WHERE chat = ?1",
            "DELETE FROM chats WHERE id = ?1",
            "DELETE FROM daily_puzzles WHERE chat = ?1",
            "DELETE FROM jobs WHERE chat = ?1",
            "DELETE FROM memos WHERE chat = ?1",
            "DELETE FROM messages WHERE chat = ?1",
            "DELETE FROM questions WHERE chat = ?1",
            "DELETE FROM set_aside WHERE chat = ?1",
            "DELETE FROM shared_cards WHERE chat = ?1",
            "DELETE FROM study_keys WHERE chat = ?1",
        ] {
            sqlx::query(statement).bind(chat).execute(self.sql()).await?;
        }
        Ok(())
    }

    pub async fn has_table_or_game(&mut self, user: UserId) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM table_people WHERE person = ?1)
             OR EXISTS (SELECT 1 FROM games WHERE cho = ?1 OR han = ?1)",
        );
        Ok(query.bind(user).fetch_one(self.sql()).await?)
    }

    /// Takes a person out of all games and ratings.
    ///
    /// In each chat their rated games keep one alias, so that their opponents' ratings still follow from those games.
    /// The alias is made from their first seat there. It says nothing about them, and differs from chat to chat.
    async fn anonymise_games(&mut self, user: UserId) -> Result<()> {
        let query = sqlx::query_as(
            "SELECT chat, min(2 * id + (han IS ?1)) FROM games WHERE (cho = ?1 OR han = ?1) AND rated GROUP BY chat",
        );
        let first_seats: Vec<(ChatId, i64)> = query.bind(user).fetch_all(self.sql()).await?;
        for (chat, seat) in first_seats {
            for statement in [
                "UPDATE games SET cho_alias = ? WHERE cho = ? AND chat = ? AND rated",
                "UPDATE games SET han_alias = ? WHERE han = ? AND chat = ? AND rated",
                "UPDATE rating_baselines SET person = ? WHERE person = ? AND chat = ?",
            ] {
                let alias = DoorId::ERASED.user(seat);
                sqlx::query(statement).bind(alias).bind(user).bind(chat).execute(self.sql()).await?;
            }
        }
        for statement in [
            "UPDATE games SET cho = NULL WHERE cho = ?",
            "UPDATE games SET han = NULL WHERE han = ?",
            "DELETE FROM ratings WHERE person = ?",
            "DELETE FROM rating_baselines WHERE person = ?",
        ] {
            sqlx::query(statement).bind(user).execute(self.sql()).await?;
        }
        Ok(())
    }
}

fn person((id, name): (UserId, String)) -> Person {
    Person { id, name, username: None }
}
