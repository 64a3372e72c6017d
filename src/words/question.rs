//! Questions that have one exact answer: whether a move is allowed, where a piece can go, and how the game stands.

use super::case::{Case, Deed, Pieces};
use super::choices::Choices;
use super::frame::{Frame, frame, without_a_clause};
use super::lexicon::Vocabulary;
use super::scan::Sentence;
use super::word::{Ending, Heading, Mark, Now, Open, Owner, Verb, Word};
use super::{clauses, conditions, english, phrase, spoken};
use crate::janggi::{Position, Role, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether a move is allowed, or why it is not.
    Case(Box<Case>),
    /// Where pieces can go, or what they can capture.
    Reach(Pieces),
    Now(Now),
}

/// Someone who asks while looking at a board.
#[derive(Clone, Copy)]
pub struct Asker<'a> {
    /// The side that "my" means.
    pub own: Side,
    pub position: &'a Position,
    /// Whether the picture has Han at the bottom.
    pub flipped: bool,
}

impl Question {
    /// Absent unless every word has its place in the question.
    pub fn read(text: &str) -> Option<Question> {
        Question::read_for(text, None)
    }

    /// `asker` is absent if there is no board to look at.
    pub fn read_for(text: &str, asker: Option<Asker>) -> Option<Question> {
        if is_musing(text) {
            return None;
        }
        now(text).map(Question::Now).or_else(|| about_move(&Sentence::read(text, Vocabulary::Case), asker))
    }
}

/// Whether the writer only thinks aloud, as in `쉬면 안 되겠다`. With a question mark, the same words ask.
fn is_musing(text: &str) -> bool {
    const ENDINGS: [&str; 11] =
        ["겠다", "겠지", "겠죠", "겠어", "겠네", "겠군", "겠는데", "겠습니다", "구나", "되네", "된다"];
    let bare = text.trim_end_matches(|it: char| it == '요' || !('가'..='힣').contains(&it));
    !text.contains(['?', '？']) && !bare.contains("모르겠") && ENDINGS.iter().any(|ending| bare.ends_with(ending))
}

fn now(text: &str) -> Option<Now> {
    let sentence = Sentence::read(text, Vocabulary::Now);
    let is_grammar = |word: &Word| {
        matches!(word, Word::Now | Word::Mark(_) | Word::Verb(Verb::Be) | Word::Ending(Ending::Plain | Ending::Ask))
            || (*word == Word::Not && sentence.has_question_mark)
    };
    match Vec::from_iter(sentence.words.iter().filter(|word| !is_grammar(word)))[..] {
        [&Word::Asks(now)] => Some(now),
        _ => None,
    }
}

fn about_move(sentence: &Sentence, asker: Option<Asker>) -> Option<Question> {
    if !sentence.is_whole() {
        return None;
    }
    if let [Word::Foreign(foreign)] = sentence.words[..] {
        return Some(Question::Case(Box::new(Case { deed: Deed::Foreign(foreign), ..Case::default() })));
    }
    // "I could eat a horse" asks nothing.
    if sentence.is_english && !sentence.has_question_mark && sentence.words.starts_with(&[Word::Speaker, Word::May]) {
        return None;
    }
    let mut words = sentence.words.clone();
    let open =
        Vec::from_iter(words.iter().filter_map(|word| if let Word::Open(open) = word { Some(*open) } else { None }));
    if let [Open::Where | Open::What] = open[..] {
        return reach(&words).map(Question::Reach);
    }
    words.retain(|&word| word != Word::Open(Open::Why));
    // Beside a side's name or colour, "my" may be that side or the other.
    let names_side = words.iter().any(|word| matches!(word, Word::Owner(owner) if owner.side().is_some()));
    if let Some(asker) = asker.filter(|_| names_side) {
        let own = Word::Owner(if asker.own == Side::Cho { Owner::Cho } else { Owner::Han });
        words.iter_mut().filter(|word| **word == Word::Owner(Owner::Mine)).for_each(|word| *word = own);
    }
    let read = |words: &[Word]| case_or_shorter(sentence, words, &open, asker.is_some());
    let mut case = read(&words).filter(|case| !may_block_attacker(case, &words))?;
    // `나 쉬어도 돼?` is about the asker's own game.
    let is_own_plight = !sentence.is_english
        && words.contains(&Word::Speaker)
        && !(case.is_supposed || case.is_first_move)
        && (case.deed == Deed::Pass || case.danger.is_some());
    if words.iter().any(is_height) && is_drawn_at_top(&case, asker)? {
        case = read(&upside_down(&words)?)?;
    }
    case.names_mover |= is_own_plight;
    case.is_about_game |= is_own_plight;
    case.says_now = words.contains(&Word::Now);
    Some(Question::Case(Box::new(case)))
}

/// Whether the words may put a piece in the way of the one that threatens the general, as `막힌 차가 노리는 자리` does.
/// That would allow a move which is otherwise refused, and a [`Case`] cannot express it.
fn may_block_attacker(case: &Case, words: &[Word]) -> bool {
    let is_general = case.mover.role == Some(Role::General);
    let is_threatened = case.danger.is_some() || (is_general && case.is_guarded == Some(true));
    let obstructs = |word: &Word| match word {
        Word::Verb(Verb::BeBlocked) => is_general || case.says_more,
        Word::Path | Word::Screen | Word::Beyond | Word::Verb(Verb::Block | Verb::Exist) => case.says_more,
        _ => false,
    };
    is_threatened && words.iter().any(obstructs)
}

fn is_height(word: &Word) -> bool {
    matches!(word, Word::Way(Heading::Up | Heading::Down))
}

/// Whether the mover's side is at the top of the picture. Returns `None` if the side or the picture is uncertain.
fn is_drawn_at_top(case: &Case, asker: Option<Asker>) -> Option<bool> {
    match asker {
        Some(Asker { own, position, flipped }) if case.is_about_game => {
            Some((case.mover.side_in(position, own) == Side::Cho) == flipped)
        }
        Some(Asker { own, flipped, .. }) if own == Side::Han || flipped => None,
        _ => (case.mover.side(Side::Cho) == Side::Cho).then_some(false),
    }
}

/// The words with up and down swapped. Returns `None` unless they plainly give the move's direction, since `올려`
/// alone may mean forward for either side.
fn upside_down(words: &[Word]) -> Option<Vec<Word>> {
    let at = words.iter().position(is_height)?;
    let is_directed =
        words.get(at + 1) == Some(&Word::Mark(Mark::To)) || words[..at].ends_with(&[Word::Mark(Mark::To)]);
    let is_repeated = |it: &[Word]| !is_height(&it[0]) || it == [words[at], Word::Verb(Verb::Go)];
    let opposite = Word::Way(if words[at] == Word::Way(Heading::Up) { Heading::Down } else { Heading::Up });
    (is_directed && words[at + 1..].windows(2).all(is_repeated))
        .then(|| words.iter().map(|word| if is_height(word) { opposite } else { *word }).collect())
}

/// Reads the whole sentence, or else the sentence without one clause that sets its scene.
fn case_or_shorter(sentence: &Sentence, words: &[Word], open: &[Open], is_at_board: bool) -> Option<Case> {
    let is_named = |case: &Case| case.mover.role.is_some() && case.deed == Deed::Move && !case.is_first_move;
    let shortened = || {
        let shorter = without_a_clause(words).into_iter().filter(|_| !sentence.is_english);
        let read = |(words, says_more): (Vec<Word>, bool)| {
            let case = case(sentence, &words, open, is_at_board).filter(is_named)?;
            // The piece that moves may have been in that clause, unless a particle marks another.
            let mut pairs = words.windows(2);
            let is_mover = |it: Word| {
                matches!(it, Word::Named(_) | Word::HorseOrPiece) || case.mover.role.map(Word::Piece) == Some(it)
            };
            pairs.any(|it| is_mover(it[0]) && matches!(it[1], Word::Mark(_))).then_some(())?;
            Some(Case { says_more: case.says_more || says_more, is_supposed: true, ..case })
        };
        shorter.filter_map(read).next()
    };
    case(sentence, words, open, is_at_board).or_else(shortened)
}

/// The first reading of the words, with the others as its rivals.
fn case(sentence: &Sentence, words: &[Word], open: &[Open], is_at_board: bool) -> Option<Case> {
    words.iter().all(|word| !matches!(word, Word::Label(_) | Word::NextTurn)).then_some(())?;
    let readings = Choices::each(|choices| {
        let (body, after, has_may) = if sentence.is_english {
            (english::english(&without_negation(words))?, Vec::new(), words.contains(&Word::May))
        } else {
            let Frame { body, after, has_may } = frame(words, choices)?;
            (phrase::korean(&body)?, phrase::korean(&after)?, has_may)
        };
        // Without "can" or a question mark, `차로 졸 잡아` is a move.
        (has_may || sentence.has_question_mark || sentence.has(Word::Ending(Ending::Ask))).then_some(())?;
        let mut scene = clauses::scene(&body, &after, has_may)?;
        scene.notes.extend(open.iter().map(|&open| Word::Open(open)));
        let case = conditions::case(scene, choices, sentence.is_english, is_at_board)?;
        match open {
            [] => (has_may || case.has_condition()).then_some(case),
            [Open::Why] => (has_may && case.deed == Deed::Move).then_some(case),
            _ => None,
        }
    })?;
    let (first, others) = readings.split_first()?;
    let rivals = Vec::from_iter(others.iter().filter(|it| *it != first).cloned());
    // Only the referee can tell whether two readings have the same answer.
    (rivals.is_empty() || !matches!(first.deed, Deed::Pass | Deed::Foreign(_)))
        .then(|| Case { rivals, ..first.clone() })
}

/// `내 포 어디 갈 수 있어?`, "what can my horse take?"
fn reach(words: &[Word]) -> Option<Pieces> {
    let is_asking = |word: &Word| {
        matches!(word, Word::Open(_) | Word::May | Word::Now | Word::Speaker | Word::Verb(Verb::Go | Verb::Capture))
            || matches!(word, Word::Ending(Ending::Plain | Ending::Ask))
    };
    let pieces = spoken::pieces(&Vec::from_iter(words.iter().copied().filter(|word| !is_asking(word))))?;
    let asks_what = words.contains(&Word::Open(Open::What));
    let is_asked = words.contains(&Word::May) || pieces.owner.is_some() || pieces.point.is_some();
    (is_asked && words.contains(&Word::Verb(if asks_what { Verb::Capture } else { Verb::Go }))).then_some(pieces)
}

/// "Can't it" and "is it not allowed" ask about the same move as "can it".
fn without_negation(words: &[Word]) -> Vec<Word> {
    let is_may = |at: Option<usize>| at.and_then(|at| words.get(at)) == Some(&Word::May);
    let asks = |at: usize| words[at] == Word::Not && (is_may(Some(at + 1)) || is_may(at.checked_sub(1)));
    Vec::from_iter((0..words.len()).filter(|&at| !asks(at)).map(|at| words[at]))
}
