//! The game's own things in words: pieces, sides, points and house rules.

use fluent_bundle::FluentValue;

use super::{Lang, label, say};
use crate::chat::Html;
use crate::janggi::{Key, Move, Piece, Ply, Point, Role, Rules, Score, Side, TimeControl};

/// Something that can stand in a message. Text is escaped on its way in.
pub trait Arg: Sync {
    fn value(&self, lang: Lang) -> FluentValue<'static>;
}

macro_rules! args {
    ($($($kind:ty),+ => |$it:ident, $lang:pat_param| $value:expr;)*) => {$($(
        impl Arg for $kind {
            fn value(&self, $lang: Lang) -> FluentValue<'static> {
                let $it: &$kind = self;
                $value.into()
            }
        }
    )+)*};
}

args! {
    u8, u16, u32, u64, usize => |number, _| *number;
    Html => |html, _| html.markup().to_owned();
    str, String => |text, lang| Html::text(text).value(lang);
    Point, Score => |it, _| it.to_string();
    Side => |side, lang| say!(lang, format!("side-{}", side.name())).value(lang);
    Role => |role, lang| say!(lang, format!("piece-{}", role.name())).value(lang);
    Piece => |piece, lang| match (piece.role, piece.side) {
        (Role::Soldier, Side::Han) => say!(lang, "piece-soldier-han").value(lang),
        (role, _) => Arg::value(&role, lang),
    };
}

impl<T: Arg + ?Sized> Arg for &T {
    fn value(&self, lang: Lang) -> FluentValue<'static> {
        T::value(self, lang)
    }
}

impl Lang {
    /// The plain name of a side, a role or a piece.
    pub fn name(self, thing: impl Arg) -> String {
        label!(self, "itself", it = thing)
    }

    /// A ply as records write it in Korean, and in the same order in English.
    pub fn ply(self, ply: &Ply) -> String {
        match (self, ply.played, ply.role) {
            (Lang::Ko, ..) => ply.to_string(),
            (_, Move::Step { from, to }, Some(role)) => {
                format!("{} {from}{}{to}", self.name(role), if ply.captured.is_some() { '×' } else { '-' })
            }
            (_, Move::AcceptBikjang, _) => label!(self, "move-bikjang"),
            _ => label!(self, "move-pass"),
        }
    }

    pub fn rule_name(self, key: Key) -> String {
        label!(self, format!("rule-{}", key.name()))
    }

    /// The card's sentence for one rule.
    pub fn rule(self, key: Key, rules: &Rules) -> String {
        match (key, rules.clock, rules.limit) {
            (Key::Clock, TimeControl::Main { minutes, periods: 0, .. }, _) => {
                label!(self, "rule-clock-main", minutes = minutes)
            }
            (Key::Clock, TimeControl::Main { minutes, periods, seconds }, _) => {
                label!(self, "rule-clock-byoyomi", minutes = minutes, periods = periods, seconds = seconds)
            }
            (Key::Clock, TimeControl::PerMove { hours }, _) if hours % 24 == 0 => {
                label!(self, "rule-clock-days", days = hours / 24)
            }
            (Key::Clock, TimeControl::PerMove { hours }, _) => label!(self, "rule-clock-hours", hours = hours),
            (Key::Limit, _, Some(plies)) => label!(self, "rule-limit-plies", plies = plies),
            (Key::Handicap, ..) if !rules.handicap.roles().is_empty() => {
                label!(self, "rule-handicap-given", pieces = say!(self, format!("handicap-{}", rules.value(key))))
            }
            _ => label!(self, format!("rule-{}-{}", key.name(), rules.value(key))),
        }
    }

    /// One line of the card, quoted.
    pub fn quote(self, key: Key, rules: &Rules) -> Html {
        say!(self, "card-quote", name = self.rule_name(key), sentence = self.rule(key, rules))
    }
}
