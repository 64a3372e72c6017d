use super::draft::Draft;
use super::scanner::Scanner;
use super::{Cause, Damage, Record, encoding, replay, start, tags};
use crate::janggi::{Bikjang, Game, Rules};

/// The size of the largest file that is read, in bytes: 10 MB.
pub const LARGEST_FILE: usize = 10 << 20;

/// Reads a `.gib` or PGN file in CP949, UTF-8 or UTF-16 with a byte order mark, or a list of moves in any notation that
/// [`Game::read`] knows. Setups that no tag gives are inferred from the moves.
///
/// ```
/// use janggi_bot::record::{self, FileError};
///
/// let record = record::read("79 78, 13마34, i1i4".as_bytes())?.next().unwrap();
/// assert_eq!(record.game.plies()[2].to_string(), "09차79");
/// assert!(record.game.start().to_string().starts_with("rbna1abnr/"));
///
/// assert_eq!(record::read(b"Dear diary").err(), Some(FileError::NoGames));
/// # Ok::<(), FileError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Records, FileError> {
    if bytes.len() > LARGEST_FILE {
        return Err(FileError::TooLarge);
    }
    let text: String = encoding::decode(bytes);
    if ["\\HS", "\\GS", "\\["].iter().any(|opening| text.trim_start().starts_with(opening)) {
        return Err(FileError::Go);
    }
    let mut records: Records = Records { text, done: 0, first: None };
    let first: Stretch = records.next_stretch().ok_or(FileError::NoGames)?;
    let done: usize = records.done;
    // What cannot be read at all is taken for a game only in a file that has other games.
    if !first.is_legible && !std::iter::from_fn(|| records.next_stretch()).any(|it| it.is_legible) {
        return Err(FileError::NoGames);
    }
    (records.first, records.done) = (Some(first.record), done);
    Ok(records)
}

/// Why a file gives no games at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It has more than [`LARGEST_FILE`] bytes.
    #[error("the file is larger than {} MB", LARGEST_FILE >> 20)]
    TooLarge,
    /// It is one of Tygem's Go records, which share the extension.
    #[error("this is a record of Go (baduk), not of Janggi")]
    Go,
    /// It has neither tags nor moves.
    #[error("there is no Janggi game in it")]
    NoGames,
}

/// The games of a file, at least one. Each is replayed when it is asked for.
#[derive(Clone, Debug)]
pub struct Records {
    text: String,
    /// How many bytes of the text have been read.
    done: usize,
    /// Read early, to know that there is one.
    first: Option<Record>,
}

impl Records {
    /// How much of the file has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.done as f32 / self.text.len() as f32
    }

    fn next_stretch(&mut self) -> Option<Stretch> {
        let mut found: Option<Stretch> = None;
        while found.is_none() && self.done < self.text.len() {
            let rest: &str = &self.text[self.done..];
            let mut scanner: Scanner<'_> = Scanner { rest, is_pgn: false };
            let draft: Draft<'_> = Draft::read(&mut scanner);
            found = stretch(draft, scanner.since(rest));
            self.done += scanner.since(rest).len();
        }
        found
    }
}

impl Iterator for Records {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        self.first.take().or_else(|| Some(self.next_stretch()?.record))
    }
}

/// A part of a file that is listed as a game.
struct Stretch {
    record: Record,
    /// Whether any of it could be read. If not, the record holds only its damage.
    is_legible: bool,
}

/// Text that has the shape of a game but cannot be read, such as a game in another encoding, is a damaged game.
fn stretch(draft: Draft<'_>, text: &str) -> Option<Stretch> {
    let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    let garbled_tag: Option<&str> = draft.tags.iter().map(|tag| tag.0).find(|name| is_garbled(name));
    let lost_tag = |ply: usize| garbled_tag.map(|name| Damage::new(ply, name, Cause::Unreadable));
    let lost_move: Option<Damage> = draft.damage.clone().filter(|_| !draft.tags.is_empty() || is_garbled(text));
    if let Some(mut record) = best_reading(draft, text) {
        record.damage = record.damage.or_else(|| lost_tag(record.game.plies().len() + 1));
        return Some(Stretch { record, is_legible: true });
    }
    let damage: Damage = Damage { ply: 1, ..lost_move.or_else(|| lost_tag(1))? };
    let game: Game = Game::new(start::even_start(Default::default()), open_rules());
    Some(Stretch { record: Record { damage: Some(damage), ..Record::new(game) }, is_legible: false })
}

/// `ab4` is a soldier's move in PGN, and a guard's as people type it. Where no tag tells which a game's `text` is, the
/// reading that gets further is taken.
fn best_reading(draft: Draft<'_>, text: &str) -> Option<Record> {
    let mut scanner: Scanner<'_> = Scanner { rest: text, is_pgn: true };
    let as_pgn = draft.may_be_pgn.then(|| Draft::read(&mut scanner));
    let as_pgn = as_pgn.filter(|draft| scanner.rest.is_empty() && draft.is_surely_a_game()).and_then(record);
    let reach = |record: &Record| (record.game.plies().len(), record.damage.is_none());
    match as_pgn.filter(|record| !record.game.plies().is_empty()) {
        Some(as_pgn) => Some(record(draft).filter(|as_typed| reach(as_typed) > reach(&as_pgn)).unwrap_or(as_pgn)),
        None => record(draft),
    }
}

fn record(mut draft: Draft<'_>) -> Option<Record> {
    let is_sure: bool = draft.is_surely_a_game();
    if !is_sure && draft.moves.is_empty() {
        return None;
    }
    let rules: Rules = draft.rules.unwrap_or_else(open_rules);
    let starts = start::candidates(&draft);
    let is_start_inferred = starts.as_ref().is_ok_and(|starts| starts.len() > 1);
    let (game, damage) = match starts {
        Ok(starts) => replay::furthest(&starts, rules, &draft),
        Err(damage) => (Game::new(start::even_start(Default::default()), rules), Some(damage)),
    };
    let truncation = draft.truncation();
    let has_result = [tags::RESULT, tags::PGN_RESULT].iter().any(|name| draft.tag(name).is_some());
    draft.tags.extend(draft.untagged_result.filter(|_| !has_result).map(|result| (tags::PGN_RESULT, result)));
    draft.comments.retain(|comment| comment.0 <= game.plies().len());
    let tag = |&(name, value): &(&str, &str)| match tags::is_pgn(name) {
        true => (name.to_owned(), value.replace("\\\"", "\"").replace("\\\\", "\\")),
        false => (name.to_owned(), value.to_owned()),
    };
    (is_sure || !game.plies().is_empty()).then(|| Record {
        tags: draft.tags.iter().map(tag).collect(),
        game,
        comments: draft.comments,
        damage: damage.or(draft.damage).or(truncation),
        is_start_inferred,
    })
}

/// Records were played under all sorts of house rules.
fn open_rules() -> Rules {
    Rules { bikjang: Bikjang::Off, repetition: false, limit: None, ..Rules::default() }
}
