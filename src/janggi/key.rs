//! Each house rule, once: its name, its field of [`Rules`], and its values as they are typed. `text` has its sentences.

use super::{Bikjang, Finish, Handicap, Pass, Rules, Score, Settle, Shuttle};

const ON: [&str; 5] = ["on", "켬", "켜기", "있음", "yes"];
const OFF: [&str; 7] = ["off", "끔", "끄기", "없음", "금지", "no", "none"];
const NONE: [&str; 4] = ["none", "없음", "off", "끔"];

/// A value's spellings, and how it is set.
pub(super) struct Value(pub &'static [&'static str], pub fn(&mut Rules));

/// The field of a rule, or its fields as a tuple.
macro_rules! fields {
    ($rules:ident, $field:ident) => { $rules.$field };
    ($rules:ident, ($($field:ident),*)) => { ($($rules.$field),*) };
}

macro_rules! rules {
    ($($key:ident.$fields:tt $names:tt { $($value:expr => $spellings:expr,)* })*) => {
        /// One of the house rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each is the field of `Rules` with that name")]
        pub enum Key {
            $($key),*
        }

        impl Key {
            pub(crate) const ALL: [Key; [$(Key::$key),*].len()] = [$(Key::$key),*];

            pub(crate) fn spellings(self) -> &'static [&'static str] {
                match self { $(Key::$key => &$names),* }
            }

            pub(super) fn values(self) -> &'static [Value] {
                match self { $(Key::$key => &[$(Value(&$spellings, |rules| fields!(rules, $fields) = $value)),*]),* }
            }

            /// Whether two sets of rules differ in this rule.
            pub(super) fn differs(self, one: &Rules, other: &Rules) -> bool {
                match self { $(Key::$key => fields!(one, $fields) != fields!(other, $fields)),* }
            }
        }
    };
}

// In the order of the card. Spellings are English, Korean, and then others that people try. `TimeControl` reads the
// clock's values.
rules! {
    Pass.pass ["pass", "한수쉼", "쉼", "패스", "passing"] {
        Pass::Free => ["free", "자유", "on", "켬"],
        Pass::Stuck => ["stuck", "막힐때"],
        Pass::Off => OFF,
    }
    Bikjang.bikjang ["bikjang", "빅장"] {
        Bikjang::Always => ["always", "항상", "언제나", "on", "켬"],
        Bikjang::AfterCapture => ["after-capture", "잡은뒤", "잡은후", "aftercapture"],
        Bikjang::Under30 => ["under-30", "30점미만", "30미만", "under30"],
        Bikjang::Off => OFF,
    }
    Finish.finish ["finish", "판정", "decision"] {
        Finish::Points => ["points", "점수"],
        Finish::Draw => ["draw", "무승부", "비김"],
    }
    Repetition.repetition ["repetition", "반복", "반복수"] {
        true => ["on", "켬", "켜기", "yes"],
        false => ["off", "끔", "끄기", "no"],
    }
    Shuttle.shuttle ["shuttle", "왕복", "shuttling"] {
        Shuttle::Free => ["free", "자유", "허용"],
        Shuttle::Barred => ["barred", "금지"],
    }
    Limit.limit ["limit", "수제한", "제한", "movelimit"] {
        Some(100) => ["100", "100수"],
        Some(150) => ["150", "150수"],
        Some(200) => ["200", "200수"],
        None => NONE,
    }
    Floor.floor ["floor", "최저점수", "최저점", "lowscore"] {
        None => NONE,
        Some(Score::FLOOR) => ["10", "10점", "on", "켬"],
    }
    Settle.settle ["settle", "마무리", "settling"] {
        Settle::Now => ["now", "바로", "off", "끔"],
        Settle::Quiet => ["quiet", "기다림", "on", "켬"],
    }
    Undo.(undo, undo_limit) ["undo", "무르기"] {
        (true, None) => ["ask", "허락", "동의", "on", "켬"],
        (true, Some(1)) => ["1", "한번", "1번", "1회", "once"],
        (true, Some(3)) => ["3", "세번", "3번", "3회"],
        (false, None) => OFF,
    }
    Hints.hints ["hints", "훈수", "hint", "힌트"] {
        true => ON,
        false => OFF,
    }
    Clock.clock ["clock", "제한시간", "시계", "시간"] {}
    Handicap.handicap ["handicap", "접장기"] {
        Handicap::None => NONE,
        Handicap::Soldier => ["soldier", "병", "졸"],
        Handicap::Horse => ["horse", "마"],
        Handicap::Cannon => ["cannon", "포"],
        Handicap::Chariot => ["chariot", "차"],
        Handicap::ChariotCannon => ["chariot-cannon", "차포", "차와포", "chariotandcannon"],
        Handicap::TwoCannons => ["two-cannons", "양포", "twocannons"],
        Handicap::TwoChariots => ["two-chariots", "양차", "twochariots"],
    }
}
