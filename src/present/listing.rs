//! A list of games, a page at a time.

use super::buttons::{button, rows};
use crate::chat::Html;
use crate::command::Tap;
use crate::janggi::BySide;
use crate::post::{Button, Post};
use crate::text::{Lang, say};

/// One page of a list.
#[derive(Clone, Copy)]
pub struct Page {
    /// Counted from 1.
    number: u32,
    last: u32,
}

/// One game on a page.
pub struct Listed {
    pub number: u32,
    pub names: BySide<String>,
    /// Absent for a game of which only the result is known.
    pub plies: Option<usize>,
    pub remark: Html,
    pub opener: Tap,
}

impl Page {
    pub const LENGTH: u32 = 8;

    /// The nearest page that a list of so many games has.
    pub fn new(wanted: u32, count: u32) -> Page {
        let last = count.div_ceil(Page::LENGTH).max(1);
        Page { number: wanted.clamp(1, last), last }
    }

    /// How many games come before it.
    pub fn skipped(self) -> u32 {
        (self.number - 1) * Page::LENGTH
    }

    /// `turn` makes the button to another page.
    pub fn post(self, lang: Lang, heading: Html, games: Vec<Listed>, turn: impl Fn(u32) -> Tap) -> Post {
        let line = |it: &Listed| {
            let Some(plies) = it.plies else {
                let BySide { cho: one, han: other } = &it.names;
                return say!(
                    lang,
                    "game-line-elsewhere",
                    number = it.number,
                    one = one,
                    other = other,
                    remark = it.remark
                );
            };
            say!(
                lang,
                "game-line",
                number = it.number,
                pairing = pairing(lang, &it.names),
                plies = plies,
                remark = it.remark
            )
        };
        let text = Html::lines([heading].into_iter().chain(games.iter().map(line)));
        let picks: Vec<Button> = games
            .into_iter()
            .filter(|it| it.plies.is_some())
            .map(|it| button(it.number.to_string(), it.opener))
            .collect();
        let ways = [("⏮", 1), ("◀", self.number - 1), ("▶", self.number + 1), ("⏭", self.last)];
        let open = ways.into_iter().filter(|&(_, to)| to != self.number && (1..=self.last).contains(&to));
        Post::from(text)
            .with_rows(rows(picks, 4))
            .with_rows([open.map(|(label, to)| button(label, turn(to).in_place())).collect()])
    }
}

/// Who played whom.
pub fn pairing(lang: Lang, names: &BySide<String>) -> Html {
    say!(lang, "pairing", cho = names.cho, han = names.han)
}
