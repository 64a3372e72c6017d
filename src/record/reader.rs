use super::draft::Draft;
use super::lettered::FirstRow;
use super::plies::Noted;
use super::scanner::Scanner;
use super::{Cause, Damage, Record, encoding, start, tags};
use crate::janggi::{Bikjang, Game, Move, Position, ReadError, Role, Rules, Written};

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
    records.first = Some(records.next().ok_or(FileError::NoGames)?);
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
}

impl Iterator for Records {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let mut found: Option<Record> = self.first.take();
        let mut scanner: Scanner<'_> = Scanner { rest: &self.text[self.done..], is_pgn: false };
        while found.is_none() && !scanner.rest.is_empty() {
            found = record(Draft::read(&mut scanner));
        }
        self.done = scanner.since(&self.text).len();
        found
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
        Ok(starts) => furthest(&starts, rules, &draft),
        Err(damage) => (Game::new(Position::default(), rules), Some(damage)),
    };
    let truncation = draft.truncation();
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

/// Replays the moves from the first start, and with the first way to count rows, that gets furthest.
fn furthest(starts: &[Position], rules: Rules, draft: &Draft<'_>) -> (Game, Option<Damage>) {
    let is_lettered = draft.moves.iter().any(|it| matches!(it.0, Noted::Lettered(_)));
    let countings = &FirstRow::ALL[..1 + usize::from(is_lettered)];
    // These variants have no other way to accept bikjang.
    let variant = draft.tag(tags::VARIANT).unwrap_or_default().to_lowercase();
    let pass_accepts = ["janggi", "janggitraditional"].contains(&variant.as_str());
    let mut best: Option<(Game, Option<Damage>)> = None;
    for (first, start) in countings.iter().flat_map(|&first| starts.iter().map(move |&start| (first, start))) {
        let mut game: Game = Game::new(start, rules);
        let fault: Option<(&str, Cause)> = draft
            .moves
            .iter()
            .find_map(|&(noted, text)| Some((text, play(&mut game, noted, first, pass_accepts).err()?)));
        let Some((text, cause)) = fault else { return (game, None) };
        let plies: usize = game.plies().len();
        // A wrong guess at a setup shows as a wrong piece, which would hide the move's real fault.
        // Rows are taken to count from 0 only if that gets further.
        let is_better = |(best, damage): &(Game, Option<Damage>)| {
            let guessed_wrong: bool =
                first == countings[0] && damage.as_ref().is_some_and(|damage| damage.cause == Cause::WrongPiece);
            plies > best.plies().len() || (plies == best.plies().len() && guessed_wrong && cause != Cause::WrongPiece)
        };
        if best.as_ref().is_none_or(is_better) {
            best = Some((game, Some(Damage::new(plies + 1, text, cause))));
        }
    }
    best.unwrap_or_else(|| (Game::new(Position::default(), rules), None))
}

fn play(game: &mut Game, noted: Noted, first: FirstRow, pass_accepts: bool) -> Result<(), Cause> {
    let general = game.position().general(game.position().turn());
    let own_point = Move::Step { from: general, to: general };
    let played = match noted {
        Noted::Lettered(lettered) => lettered.resolve(game.position(), first)?,
        Noted::Plain(Written::Target { role: Role::General, to }) if to == general => own_point,
        Noted::Plain(written) => game.resolve(written).map_err(|error| match error {
            ReadError::WrongPiece { .. } | ReadError::NoneFits { .. } => Cause::WrongPiece,
            _ => Cause::Unreadable,
        })?,
    };
    let played = match played {
        _ if played != own_point => played,
        _ if pass_accepts && game.position().generals_face() => Move::AcceptBikjang,
        _ => Move::Pass,
    };
    game.replay(played).map(drop).map_err(Cause::Refused)
}
