//! The game's own things in words: pieces, sides, points and house rules.

use fluent_bundle::FluentValue;

use super::{Arg, Lang, Message, label, message, say};
use crate::chat::Html;
use crate::janggi::{Bikjang, Finish, Handicap, Key, Move, Pass, Piece, Ply, Role, Rules, Side, TimeControl};

impl Lang {
    /// The plain name of a side, a role or a piece.
    pub fn name(self, thing: impl Arg) -> String {
        label!(self, "itself", it = thing)
    }

    /// A ply as records write it in Korean, but with the buttons' 궁 for their 장, and in the same order in English.
    pub fn ply(self, ply: &Ply) -> String {
        match (self, ply.played, ply.role) {
            (Lang::Ko, Move::Step { from, to }, Some(Role::General)) => ply.to_string().replacen(
                &format!("{from}장{to}"),
                &format!("{from}{}{to}", self.name(Role::General)),
                1,
            ),
            (Lang::Ko, ..) => ply.to_string(),
            (_, Move::Step { from, to }, Some(role)) => {
                format!("{} {from}{}{to}", self.name(role), if ply.captured.is_some() { '×' } else { '-' })
            }
            (_, Move::AcceptBikjang, _) => label!(self, "move-bikjang"),
            _ => label!(self, "move-pass"),
        }
    }

    pub fn rule_name(self, key: Key) -> String {
        label!(
            self,
            match key {
                Key::Pass => "rule-pass",
                Key::Bikjang => "rule-bikjang",
                Key::Finish => "rule-finish",
                Key::Repetition => "rule-repetition",
                Key::Limit => "rule-limit",
                Key::Undo => "rule-undo",
                Key::Hints => "rule-hints",
                Key::Clock => "rule-clock",
                Key::Handicap => "rule-handicap",
                Key::Floor => "rule-floor",
                Key::Settle => "rule-settle",
                Key::Shuttle => "rule-shuttle",
            }
        )
    }

    /// The card's sentence for one rule.
    pub fn rule(self, key: Key, rules: &Rules) -> String {
        match key {
            Key::Pass => label!(
                self,
                match rules.pass {
                    Pass::Free => "rule-pass-free",
                    Pass::Stuck => "rule-pass-stuck",
                    Pass::Off => "rule-pass-off",
                }
            ),
            Key::Bikjang => label!(
                self,
                match rules.bikjang {
                    Bikjang::Always => "rule-bikjang-always",
                    Bikjang::AfterCapture => "rule-bikjang-after-capture",
                    Bikjang::Under30 => "rule-bikjang-under-30",
                    Bikjang::Off => "rule-bikjang-off",
                }
            ),
            Key::Finish => label!(
                self,
                match rules.finish {
                    Finish::Points => "rule-finish-points",
                    Finish::Draw => "rule-finish-draw",
                }
            ),
            Key::Repetition => {
                label!(
                    self,
                    match (rules.repetition, rules.shows(Key::Shuttle)) {
                        (true, _) => "rule-repetition-on",
                        (false, true) => "rule-repetition-shuttle",
                        (false, false) => "rule-repetition-off",
                    }
                )
            }
            Key::Limit => match rules.limit {
                Some(plies) => label!(self, "rule-limit-plies", plies = plies),
                None => label!(self, "rule-limit-none"),
            },
            Key::Undo => match rules.counted_undos() {
                Some(count) => label!(self, "rule-undo-counted", count = count),
                None => label!(self, if rules.undo { "rule-undo-ask" } else { "rule-undo-off" }),
            },
            Key::Hints => label!(self, if rules.hints { "rule-hints-on" } else { "rule-hints-off" }),
            Key::Floor => match rules.floor {
                Some(floor) => label!(self, "rule-floor-points", floor = floor),
                None => label!(self, "rule-floor-none"),
            },
            Key::Settle => label!(self, if rules.shows(key) { "rule-settle-quiet" } else { "rule-settle-now" }),
            Key::Shuttle => label!(self, if rules.shows(key) { "rule-shuttle-barred" } else { "rule-shuttle-free" }),
            Key::Clock => clock_rule(self, rules.clock),
            Key::Handicap => match pieces_given(rules.handicap) {
                Some(pieces) if matches!(rules.handicap.roles(), [one, other] if one == other) => {
                    label!(self, "rule-handicap-both", pieces = say!(self, pieces))
                }
                Some(pieces) => label!(self, "rule-handicap-given", pieces = say!(self, pieces)),
                None => label!(self, "rule-handicap-none"),
            },
        }
    }

    /// One rule's value in short: as its button names it, or else as it is typed.
    pub fn rule_value(self, key: Key, rules: &Rules) -> String {
        let value = rules.value(key);
        match key.choices().into_iter().find(|choice| choice[0] == value) {
            Some(choice) => self.pick(choice).to_owned(),
            None if key == Key::Clock && self == Lang::Ko => korean_clock(rules.clock),
            None => value,
        }
    }

    /// One line of the card, quoted.
    pub fn quote(self, key: Key, rules: &Rules) -> Html {
        say!(self, "card-quote", name = self.rule_name(key), sentence = self.rule(key, rules))
    }
}

fn korean_clock(clock: TimeControl) -> String {
    match clock {
        TimeControl::None => "없음".to_owned(),
        TimeControl::Main { minutes, periods: 0, .. } => format!("{minutes}분"),
        TimeControl::Main { minutes, periods, seconds } => format!("{minutes}분+{periods}회 {seconds}초"),
        TimeControl::PerMove { hours } if hours % 24 == 0 => format!("{}일", hours / 24),
        TimeControl::PerMove { hours } => format!("{hours}시간"),
        TimeControl::Increment { minutes, seconds } => format!("{minutes}분+추가 {seconds}초"),
    }
}

fn clock_rule(lang: Lang, clock: TimeControl) -> String {
    match clock {
        TimeControl::None => label!(lang, "rule-clock-none"),
        TimeControl::Main { minutes, periods: 0, .. } => label!(lang, "rule-clock-main", minutes = minutes),
        TimeControl::Main { minutes, periods, seconds } => {
            label!(lang, "rule-clock-byoyomi", minutes = minutes, periods = periods, seconds = seconds)
        }
        TimeControl::PerMove { hours } if hours % 24 == 0 => label!(lang, "rule-clock-days", days = hours / 24),
        TimeControl::PerMove { hours } => label!(lang, "rule-clock-hours", hours = hours),
        TimeControl::Increment { minutes, seconds } => {
            label!(lang, "rule-clock-increment", minutes = minutes, seconds = seconds)
        }
    }
}

fn pieces_given(handicap: Handicap) -> Option<Message> {
    match handicap {
        Handicap::None => None,
        Handicap::Soldier => Some(message!("handicap-soldier")),
        Handicap::Horse => Some(message!("handicap-horse")),
        Handicap::Cannon => Some(message!("handicap-cannon")),
        Handicap::Chariot => Some(message!("handicap-chariot")),
        Handicap::ChariotCannon => Some(message!("handicap-chariot-cannon")),
        Handicap::TwoCannons => Some(message!("handicap-two-cannons")),
        Handicap::TwoChariots => Some(message!("handicap-two-chariots")),
    }
}

impl Arg for Side {
    fn value(&self, lang: Lang) -> FluentValue<'static> {
        say!(lang, if *self == Side::Cho { "side-cho" } else { "side-han" }).value(lang)
    }
}

impl Arg for Role {
    fn value(&self, lang: Lang) -> FluentValue<'static> {
        let name = say!(
            lang,
            match self {
                Role::General => "piece-general",
                Role::Guard => "piece-guard",
                Role::Chariot => "piece-chariot",
                Role::Cannon => "piece-cannon",
                Role::Horse => "piece-horse",
                Role::Elephant => "piece-elephant",
                Role::Soldier => "piece-soldier",
            }
        );
        name.value(lang)
    }
}

impl Arg for Piece {
    fn value(&self, lang: Lang) -> FluentValue<'static> {
        match (self.role, self.side) {
            (Role::Soldier, Side::Han) => say!(lang, "piece-soldier-han").value(lang),
            (role, _) => Arg::value(&role, lang),
        }
    }
}
