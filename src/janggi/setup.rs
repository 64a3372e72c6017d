use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Point, Role, Side, fold};

/// The order of a side's horses and elephants (상차림), read left to right on the picture for both sides.
///
/// It displays as records write it, such as `마상상마`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setup {
    /// 마상상마: both elephants inside.
    #[default]
    Heeh,
    /// 상마마상: both elephants outside.
    Ehhe,
    /// 상마상마.
    Eheh,
    /// 마상마상.
    Hehe,
}

impl Setup {
    /// All four.
    pub const ALL: [Setup; 4] = [Setup::Heeh, Setup::Ehhe, Setup::Eheh, Setup::Hehe];

    /// The pieces on columns 2, 3, 7 and 8.
    pub fn roles(self) -> [Role; 4] {
        use Role::{Elephant as E, Horse as H};
        [[H, E, E, H], [E, H, H, E], [E, H, E, H], [H, E, H, E]][self as usize]
    }

    /// Reads four piece letters in any script, or a name (안상, 왼상, `outer`) as seen from the seat of `side`.
    pub fn read(text: &str, side: Side) -> Option<Setup> {
        let word: String = fold(text).chars().filter(|letter| letter.is_alphanumeric()).collect();
        let name: &str = word.trim_end_matches("차림");
        let letters: Option<Vec<Role>> = name.chars().map(Role::from_letter).collect();
        Setup::ALL
            .into_iter()
            .find(|setup| setup.names(side).contains(&name) || letters.as_deref() == Some(setup.roles().as_slice()))
    }

    /// Its English and Korean names from the seat of `side`.
    pub(crate) fn names(self, side: Side) -> [&'static str; 2] {
        match (self, side) {
            (Setup::Heeh, _) => ["inner", "안상"],
            (Setup::Ehhe, _) => ["outer", "바깥상"],
            (Setup::Eheh, Side::Cho) | (Setup::Hehe, Side::Han) => ["left", "왼상"],
            (Setup::Hehe, Side::Cho) | (Setup::Eheh, Side::Han) => ["right", "오른상"],
        }
    }

    /// The sixteen pieces of a side that chose this setup.
    pub(crate) fn army(self, side: Side) -> impl Iterator<Item = (Point, Role)> {
        use Role::{Cannon, Chariot, General, Guard, Soldier};
        let [a, b, c, d] = self.roles();
        let back = [(0, Chariot), (1, a), (2, b), (3, Guard), (5, Guard), (6, c), (7, d), (8, Chariot)];
        let rest = [(1, 4, General), (2, 1, Cannon), (2, 7, Cannon)];
        let soldiers = [0, 2, 4, 6, 8].map(|column| (3, column, Soldier));
        let places = back.map(|(column, role)| (0, column, role)).into_iter().chain(rest).chain(soldiers);
        places.filter_map(move |(depth, column, role): (u8, u8, Role)| {
            Some((Point::new(if side == Side::Han { depth } else { 9 - depth }, column)?, role))
        })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.roles().into_iter().try_for_each(|role| write!(f, "{}", role.of(Side::Cho).hangul()))
    }
}
