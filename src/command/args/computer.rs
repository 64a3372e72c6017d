//! What follows `/ai`.

use std::fmt;

use super::opening::without_particle;
use super::{Args, TableOptions, word, write_words};
use crate::engine::Formation;
use crate::janggi::fold;

#[derive(Clone, Debug, PartialEq, derive_more::Display)]
pub enum ComputerRequest {
    /// The levels as buttons.
    #[display("levels")]
    Levels,
    /// An opponent of a rank, which no level is known to have.
    Rank(Rank),
    Play(ComputerGame),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ComputerGame {
    /// It has not been checked, and may not exist. Without one, the player goes on where they left off.
    pub level: Option<i64>,
    pub formation: Option<FormationWish>,
    pub options: TableOptions,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FormationWish {
    pub formation: Formation,
    /// Whether the person is to build it, and not the computer.
    pub is_practised: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
pub enum Rank {
    #[display("{_0}dan")]
    Dan(u8),
    #[display("{_0}geup")]
    Geup(u8),
}

impl Rank {
    /// Finds `2단`, `초단`, `5 급` or `2 dan` among the words.
    pub fn among(text: &str) -> Option<Rank> {
        let folded = fold(text);
        let words = Vec::from_iter(folded.split_whitespace());
        let pairs = words.windows(2).map(<[&str]>::concat);
        words.iter().map(|&word| word.to_owned()).chain(pairs).find_map(|word| Rank::read(&word))
    }

    fn read(word: &str) -> Option<Rank> {
        let word = word.trim_start_matches("아마").trim_start_matches("프로").replace("초단", "1단");
        let (number, unit) = word.split_at(word.find(|letter: char| !letter.is_ascii_digit())?);
        match unit.trim_start_matches('-') {
            unit if unit.starts_with("단계") => None,
            unit if unit.starts_with('단') || unit == "dan" => number.parse().ok().map(Rank::Dan),
            unit if unit.starts_with('급') || ["geup", "gup", "kyu"].contains(&unit) => {
                number.parse().ok().map(Rank::Geup)
            }
            _ => None,
        }
    }
}

impl ComputerRequest {
    pub fn at(level: Option<u8>) -> ComputerRequest {
        ComputerRequest::Play(ComputerGame { level: level.map(i64::from), ..ComputerGame::default() })
    }
}

impl ComputerGame {
    /// Reads the words, and says whether all of them fit together. Two levels or two formations do not.
    fn read(text: &str) -> (ComputerGame, bool) {
        let (mut levels, mut formations, mut is_practised) = (Vec::new(), Vec::new(), false);
        let options = TableOptions::read_with(text, |word| {
            match without_particle(word) {
                "level" | "단계" | "레벨" | "포진" | "formation" => {}
                "practice" | "practise" | "연습" => is_practised = true,
                name if let Some(formation) = Formation::read(name) => formations.push(formation),
                name if let Some(level) = level_named(name) => levels.push(level),
                _ => return false,
            }
            true
        });
        levels.dedup();
        let fits = levels.len() < 2 && formations.len() < 2 && (!is_practised || formations.len() == 1);
        let formation = formations.pop().map(|formation| FormationWish { formation, is_practised });
        let is_whole = fits && options.knows_every_word();
        (ComputerGame { level: levels.pop(), formation, options }, is_whole)
    }
}

fn level_named(word: &str) -> Option<i64> {
    match word {
        "easy" | "쉬움" | "쉽게" | "쉬운" | "첫걸음" => Some(1),
        "새싹" => Some(2),
        "normal" | "보통" | "초급" => Some(3),
        "중급" => Some(4),
        "상급" => Some(5),
        "hard" | "어려움" | "어렵게" | "어려운" => Some(6),
        "고수" => Some(7),
        "최강" => Some(8),
        number => number.trim_end_matches("단계").trim_start_matches("레벨").parse().ok(),
    }
}

impl Args for ComputerRequest {
    fn read(text: &str) -> ComputerRequest {
        match Rank::among(text) {
            _ if ["levels", "단계"].contains(&fold(text).as_str()) => ComputerRequest::Levels,
            Some(rank) => ComputerRequest::Rank(rank),
            None => ComputerRequest::Play(ComputerGame::read(text).0),
        }
    }

    fn reads(text: &str) -> bool {
        !matches!(ComputerRequest::read(text), ComputerRequest::Play(_)) || ComputerGame::read(text).1
    }
}

impl fmt::Display for ComputerGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.formation.map(|wish| wish.formation.names()[0].to_lowercase());
        let practice = word(self.formation.filter(|wish| wish.is_practised).map(|_| "practice"));
        write_words(f, [word(self.level), name, practice, Some(self.options.to_string())])
    }
}
