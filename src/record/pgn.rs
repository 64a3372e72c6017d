//! Writing PGN, for pychess, Fairy-Stockfish and WinBoard.

use super::writer::comment;
use super::{BIKJANG_ACCEPTED, Encoding, Record, lettered, tags};
use crate::chat::one_line;
use crate::janggi::{Move, Side};

/// The longest line, in bytes. Only a comment makes a line longer.
const LONGEST_LINE: usize = 79;

impl Record {
    /// The record as PGN, with Cho as White. Texts may be joined into a file of many games.
    ///
    /// The variant is `janggi`, or `janggicasual` if the generals ever face, since that one lets any game go on. The
    /// house rules go in a tag that [`read`](super::read) restores.
    ///
    /// ```
    /// let record = janggi_bot::record::read("73졸74 47병46 한수쉼".as_bytes())?.next().unwrap();
    /// assert!(record.write_pgn().ends_with("\n1. Pcd4 Pgf7 2. Ke2 *\n\n"));
    /// # Ok::<(), janggi_bot::record::FileError>(())
    /// ```
    pub fn write_pgn(&self) -> String {
        let (mut words, have_faced) = self.movetext();
        words.push(self.pgn_result().to_owned());
        let mut lines = Vec::from_iter(self.pgn_tags(have_faced).into_iter().map(|(name, value)| {
            format!("[{name} \"{}\"]", one_line(&value).replace(['"', '“', '”'], "'").replace('\\', "\\\\"))
        }));
        lines.push(String::new());
        for word in words {
            match lines.last_mut().filter(|line| !line.is_empty() && line.len() + word.len() < LONGEST_LINE) {
                Some(line) => line.extend([" ", &word]),
                None => lines.push(word),
            }
        }
        lines.join("\n") + "\n\n"
    }

    /// Its numbered moves and comments, and whether the generals ever face.
    fn movetext(&self) -> (Vec<String>, bool) {
        let mut comments = Vec::from_iter(&self.comments);
        comments.sort_by_key(|comment| comment.0);
        let mut comments = comments.into_iter().peekable();
        let braced = |(_, text): &(usize, String)| comment(text, Encoding::Utf8).replace('\r', "").replace("[%", "(%");
        let mut position = *self.game.start();
        let mut have_faced = position.generals_face();
        let mut words = Vec::new();
        for (before, ply) in self.game.plies().iter().enumerate() {
            words.extend(std::iter::from_fn(|| comments.next_if(|comment| comment.0 <= before)).map(braced));
            let number = (before + usize::from(self.game.start().turn() == Side::Han)) / 2 + 1;
            words.push(match ply.side {
                _ if ply.played == Move::AcceptBikjang => format!("{{{BIKJANG_ACCEPTED}}}"),
                Side::Cho => format!("{number}. {}", lettered::write(&position, ply.played)),
                Side::Han if before == 0 => format!("{number}... {}", lettered::write(&position, ply.played)),
                Side::Han => lettered::write(&position, ply.played),
            });
            position = position.after(ply.played);
            have_faced |= position.generals_face();
        }
        words.extend(comments.map(braced));
        (words, have_faced)
    }

    fn pgn_tags(&self, have_faced: bool) -> Vec<(&'static str, String)> {
        let twin = |(korean, english): (&str, &'static str)| {
            let value = self.tag(english).or(self.tag(korean)).filter(|value| tags::is_given(value));
            let value = if english == "Date" { pgn_date(value) } else { value.unwrap_or("?").to_owned() };
            (english, value)
        };
        let mut written = Vec::from(tags::TWINS.map(twin));
        written.extend([
            (tags::PGN_RESULT, self.pgn_result().to_owned()),
            (tags::VARIANT, if have_faced { "janggicasual" } else { "janggi" }.to_owned()),
            (tags::SET_UP, "1".to_owned()),
            (tags::FEN, format!("{} - - 0 1", self.game.start())),
            (tags::HOUSE_RULES, self.game.rules().to_string()),
        ]);
        written.extend(self.tag(tags::RESULT).or(self.tag("Termination")).map(|how| ("Termination", how.to_owned())));
        written
    }

    fn pgn_result(&self) -> &'static str {
        match self.winner() {
            Some(Side::Cho) => "1-0",
            Some(Side::Han) => "0-1",
            None if self.is_drawn() => "1/2-1/2",
            None => "*",
        }
    }
}

/// `2026.12.25`, from any text that starts with a year, a month and a day.
fn pgn_date(text: Option<&str>) -> String {
    let numbers = text.unwrap_or_default().split(|letter: char| !letter.is_ascii_digit());
    match Vec::from_iter(numbers.filter_map(|number| number.parse::<u16>().ok()))[..] {
        [year @ 1000..=9999, month @ 1..=12, day @ 1..=31, ..] => format!("{year}.{month:02}.{day:02}"),
        _ => "????.??.??".to_owned(),
    }
}
