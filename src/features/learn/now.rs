//! Answers about the running game. They hold facts, and no advice.

use crate::bot::{Audience, Offer, board_stamp, button, sign};
use crate::chat::{Html, Timestamp, UserId};
use crate::command::Command;
use crate::features::play::posts::score;
use crate::janggi::{Key, Side};
use crate::post::Post;
use crate::table::{Table, TableRefusal};
use crate::text::{label, say};
use crate::words::Now;

impl Audience {
    pub(super) fn now(
        &self,
        table: &Table,
        asked: Now,
        asker: Option<UserId>,
        now: Timestamp,
    ) -> Result<Post, TableRefusal> {
        let lang = self.lang;
        let play = table.play()?;
        let game = &play.game;
        let turn = play.turn();
        let whose_turn = say!(lang, "turn", sign = sign(turn), side = turn, who = self.who(play.players[turn]));
        let seat =
            |side: Side| say!(lang, "now-side", sign = sign(side), side = side, who = self.who(play.players[side]));
        let text = match asked {
            Now::Turn => whose_turn,
            Now::Lead => score::of_game(lang, game, &self.names(play.players), false).text,
            Now::TimeLeft if play.clocks.is_none() => lang.quote(Key::Clock, game.rules()),
            Now::TimeLeft => {
                let bars = self.play_scene(play, now).bars;
                Html::lines(
                    Side::ALL
                        .map(|side| say!(lang, "now-time", sign = sign(side), side = side, left = bars[side].clock)),
                )
            }
            Now::LastMove if game.plies().is_empty() => Html::lines([say!(lang, "now-no-move"), whose_turn]),
            Now::LastMove => Html::lines([self.plies(game, [game.plies().len() - 1]), whose_turn]),
            Now::Check => {
                let check =
                    say!(lang, if game.position().in_check() { "now-check" } else { "now-no-check" }, side = turn);
                Html::lines([check, whose_turn])
            }
            Now::Plies => {
                Html::lines([say!(lang, "now-plies", plies = game.plies().len()), lang.quote(Key::Limit, game.rules())])
            }
            Now::OwnSide => Html::lines(Side::ALL.map(seat)),
        };
        let may_hint = asked == Now::Lead && asker.is_some_and(|user| table.may_hint(user).is_ok());
        let hint =
            may_hint.then(|| button(label!(lang, "button-hint"), Command::Hint.tap().stamped(board_stamp(table))));
        Ok(Post::from(text).with_row([Offer::Board.button(lang)].into_iter().chain(hint)))
    }
}
