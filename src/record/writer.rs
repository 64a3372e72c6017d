use super::{BIKJANG_ACCEPTED, Encoding, RULES_LEAD, Record, start, tags};
use crate::chat::one_line;
use crate::janggi::{BySide, Move};

const PLIES_A_LINE: usize = 6;

impl Record {
    /// The record as a `.gib` file. Files may be joined into one of many games.
    ///
    /// The setups or `판`, and `총수`, come from the game and replace any such tags. The house rules go in a comment
    /// that [`read`](super::read) restores. Quotes, brackets and braces that would end a tag or a comment become
    /// `'`, `(` and `)`.
    ///
    /// ```
    /// use janggi_bot::janggi::{Game, Position, Rules};
    /// use janggi_bot::record::{Encoding, Record};
    ///
    /// let mut game = Game::new(Position::default(), Rules::default());
    /// game.play(game.read("79 78")?)?;
    /// let mut record = Record::new(game);
    /// record.tags.push(("초대국자".into(), "\"하늘\"".into()));
    /// let text = String::from_utf8(record.write(Encoding::Utf8))?;
    /// assert!(text.starts_with("[초대국자 \"'하늘'\"]\r\n[초차림 \"마상상마\"]\r\n"));
    /// assert!(text.ends_with("\r\n1. 79졸78\r\n\r\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(&self, encoding: Encoding) -> Vec<u8> {
        let mut lines: Vec<String> = self.tag_lines(encoding);
        lines.extend([String::new(), format!("{{{RULES_LEAD}{}}}", self.game.rules())]);

        let mut comments: Vec<&(usize, String)> = self.comments.iter().collect();
        comments.sort_by_key(|comment| comment.0);
        let mut comments = comments.into_iter().peekable();
        let mut on_line: usize = 0;
        for (before, ply) in self.game.plies().iter().enumerate() {
            while let Some((_, text)) = comments.next_if(|comment| comment.0 <= before) {
                lines.push(comment(text, encoding));
                on_line = 0;
            }
            match lines.last_mut() {
                _ if ply.played == Move::AcceptBikjang => lines.push(format!("{{{BIKJANG_ACCEPTED}}}")),
                Some(line) if on_line > 0 => *line += &format!(" {}. {ply}", before + 1),
                _ => lines.push(format!("{}. {ply}", before + 1)),
            }
            on_line = (on_line + 1) % PLIES_A_LINE;
        }
        lines.extend(comments.map(|(_, text)| comment(text, encoding)));
        encoding.encode(lines.join("\r\n") + "\r\n\r\n")
    }

    fn tag_lines(&self, encoding: Encoding) -> Vec<String> {
        let numbered: usize = self.game.plies().iter().filter(|ply| ply.played != Move::AcceptBikjang).count();
        let own = start::describe(&self.game).into_iter().chain([(tags::PLIES, numbered.to_string())]);
        let mut written: Vec<(String, String)> = own.map(|(name, value)| (name.to_owned(), value)).collect();
        let outdated: Vec<&str> = [tags::SETUPS.cho, tags::SETUPS.han, [tags::BOARD, tags::COORDINATES]].concat();
        let result = match self.winner() {
            Some(side) => Some(BySide { cho: "초 승", han: "한 승" }[side]),
            None => self.is_drawn().then_some("무승부"),
        };
        let given = self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        for (name, value) in given.chain(result.map(|result| (tags::RESULT, result))) {
            let name = tags::TWINS.iter().find(|twin| twin.1 == name).map_or(name, |twin| twin.0);
            let name: String = encoding.fit(name).chars().filter(|letter| letter.is_alphanumeric()).collect();
            let is_others = outdated.contains(&name.as_str()) || (name.is_ascii() && tags::is_known(&name));
            if !name.is_empty() && !is_others && written.iter().all(|tag| tag.0 != name) {
                let value: String = one_line(&encoding.fit(value)).replace(['"', '“', '”'], "'");
                written.push((name, value.replace(['[', '{'], "(").replace([']', '}'], ")")));
            }
        }
        written.sort_by_key(|tag| tags::rank(&tag.0).unwrap_or(usize::MAX));
        written.iter().map(|(name, value)| format!("[{name} \"{value}\"]")).collect()
    }
}

pub(super) fn comment(text: &str, encoding: Encoding) -> String {
    let text: String = encoding.fit(text).replace('{', "(").replace('}', ")");
    let lines: Vec<String> = text.trim().lines().map(|line| line.replace(char::is_control, " ")).collect();
    let text: String = lines.join("\r\n");
    // The space keeps this comment from being read back as an accepted bikjang. Reading drops the space.
    if text == BIKJANG_ACCEPTED { format!("{{ {text}}}") } else { format!("{{{text}}}") }
}
