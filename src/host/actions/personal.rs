//! `/forget` and `/report`.

use std::time::Duration;

use crate::chat::{GameId, Person, UserId, one_line};
use crate::host::command::{Command, Stamp, first_word};
use crate::host::exchange::{Done, Exchange};
use crate::host::views::button;
use crate::host::{Button, Post};
use crate::store::Memo;
use crate::text::{Lang, label, say};

/// The memo that a person was asked whether to erase them.
pub(super) const FORGET: &str = "forget";
/// How long a plain `/yes` confirms `/forget`.
const CONFIRMATION: Duration = Duration::from_mins(10);
const LONGEST_REPORT: usize = 500;

impl Exchange<'_> {
    pub(super) async fn forget(&mut self, args: &str) -> Done {
        let (person, lang): (Person, Lang) = (self.person()?, self.lang());
        let (memo, stamp): (Memo, Stamp) =
            (self.memo(Some(person.id), FORGET), Stamp { of: GameId(person.id.0), version: 0 });
        self.require(Some(stamp)).map_err(|_| say!(lang, "forget-not-yours"))?;
        let word: String = first_word(args).0;
        let asked: bool = self.tap().is_some() || self.is_asked_to_forget(person.id).await?;
        if asked && Command::Yes.names().contains(&word.as_str()) {
            self.db.forget(person.id).await?;
            self.erased = true;
            self.show(say!(lang, "forgotten"));
        } else if Command::No.names().contains(&word.as_str()) {
            self.db.drop_memo(&memo).await?;
            self.show(say!(lang, "forget-declined"));
        } else {
            self.db.remember(&memo, &true, self.moment.wall + CONFIRMATION).await?;
            let answer = |label: String, word: &str| button(label, Command::Forget.tap(word).in_place().stamped(stamp));
            let answers: Vec<Button> =
                vec![answer(label!(lang, "button-forget"), "yes"), answer(label!(lang, "button-no"), "no")];
            self.tell(Post::from(say!(lang, "forget-ask", name = person.name)).with_rows([answers]));
            self.aloud();
        }
        Ok(())
    }

    pub(super) async fn is_asked_to_forget(&mut self, user: UserId) -> Done<bool> {
        Ok(self.db.recall(&self.memo(Some(user), FORGET), self.moment.wall).await?.unwrap_or(false))
    }

    pub(super) async fn report(&mut self, args: &str) -> Done {
        let (text, lang): (String, Lang) = (one_line(args), self.lang());
        if text.is_empty() || text.chars().count() > LONGEST_REPORT || self.tap().is_some() {
            return Err(say!(lang, "report-how", longest = LONGEST_REPORT).into());
        }
        self.db.add_report(&text, self.moment.wall).await?;
        self.tell(say!(lang, "report-thanks"));
        Ok(())
    }
}
