//! Titles that tell a place's tables apart, and each table's status.

use crate::bot::pairing;
use crate::bot::prelude::*;

impl Audience {
    pub fn table_title(&self, table: &Table) -> Html {
        say!(self.lang, "table-title", number = table.number, pairing = self.seats(table))
    }

    /// Who plays whom.
    pub fn seats(&self, table: &Table) -> Html {
        pairing(self.lang, &BySide::from_fn(|side| self.seat(table.seats()[side])))
    }

    /// Labels a post with its table's number, if that is needed here, in both the text and the board picture.
    pub fn titled(&self, table: &Table, mut post: Post) -> Post {
        let Some(number) = self.table_number(table) else { return post };
        if let Some(Media::Picture(scene)) = &mut post.media
            && let Scene::Board(board) = &mut **scene
        {
            board.counter = format!("{number} · {}", board.counter);
        }
        Post { text: Html::lines([self.table_title(table), post.text]), ..post }
    }

    /// Describes a table: its players, whom it is waiting for, the time left, and any open question.
    pub fn table_status(&self, table: &Table, is_here: bool, now: Timestamp) -> Html {
        let lang = self.lang;
        let title =
            if is_here { self.table_title(table) } else { say!(lang, "table-elsewhere", pairing = self.seats(table)) };
        let awaited = match table.turn().zip(table.players()) {
            Some((side, players)) => say!(
                lang,
                if table.chooser().is_some() { "status-setup" } else { "turn" },
                sign = sign(side),
                side = side,
                who = self.who(players[side])
            ),
            None => match self.awaited_guest(table, Audience::who) {
                Some(who) => say!(lang, "status-kept", who = who),
                None => say!(lang, if table.is_open_to_all() { "status-free" } else { "status-invited" }),
            },
        };
        let left = |until: Timestamp| span(lang, until.since(now));
        let deadline = table.deadline().map(|until| say!(lang, "status-deadline", left = left(until)));
        let pause = table.pause().map(|pause| say!(lang, "status-paused", left = left(pause.ends)));
        let ballot = self.own_ballot(table).map(|(_, ballot)| say!(lang, "status-ballot", left = left(ballot.closes)));
        let question = table.question().zip(table.players()).map(|(question, players)| {
            Html::text(&format!("❓ {}", self.wording(table, players, question).text.plain()))
        });
        Html::lines([title, awaited].into_iter().chain(deadline).chain(pause).chain(ballot).chain(question))
    }
}
