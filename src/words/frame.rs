//! Cuts a Korean question into the move that it asks about, the words that ask, and what was added afterwards.

use super::choices::Choices;
use super::phrase::is_noun;
use super::word::{Ending, Label, Mark, Verb, Word};

pub struct Frame {
    pub body: Vec<Word>,
    /// `궁성 안이야` in `사로 잡아도 돼? 궁성 안이야`.
    pub after: Vec<Word>,
    /// Whether it asks what is allowed, and does not merely end in a verb.
    pub has_may: bool,
}

/// The words that ask are `갈 수 있어?`, `가면 안 돼?`, `가도 반칙 아니야?`, `못 가?` or just a verb's ending.
pub fn frame(words: &[Word], choices: &mut Choices) -> Option<Frame> {
    let words = without_hearsay(words, choices)?;
    let find = |test: &dyn Fn(usize) -> bool| (0..words.len()).find(|&at| test(at));
    let is_question = |at: usize| match words[at] {
        Word::Ending(Ending::Plain) => {
            words[..at].contains(&Word::Cannot) || words[at + 1..].iter().all(|&it| it == Word::Mark(Mark::Topic))
        }
        word => word == Word::Ending(Ending::Ask),
    };
    let may = find(&|at| words[at] == Word::May);
    let asked = find(&|at| words[at] == Word::Ending(Ending::Ask)).filter(|&at| may.is_some_and(|may| at < may));
    let start = asked.map(|at| at + 1).or(may).or_else(|| find(&is_question).map(|at| at + 1))?;
    let is_tail = |at: usize| match words[at] {
        Word::Not | Word::Cannot => !matches!(words.get(at + 1), Some(Word::Verb(verb)) if *verb != Verb::Be),
        Word::Ending(ending) => !matches!(ending, Ending::Will | Ending::Lets | Ending::Order),
        word => matches!(word, Word::May | Word::Past | Word::Verb(Verb::Be) | Word::Mark(_)),
    };
    let end = find(&|at| at >= start && !is_tail(at)).unwrap_or(words.len());
    let (mut body, mut after) = (words[..start].to_vec(), words[end..].to_vec());
    // `못 간다는데 진짜 못 가?` asks once more.
    let content = Vec::from_iter(after.iter().filter(|it| !is_asking(it)));
    if matches!(content[..], [verb] if Some(verb) == body.iter().rfind(|it| matches!(it, Word::Verb(_)))) {
        after.clear();
    }
    // In `장군이 되는 자리`, 되다 asks nothing.
    let goes_on =
        matches!(words[end - 1], Word::Ending(it) if !matches!(it, Ending::Plain | Ending::Ask | Ending::State));
    // `뒤로는?` asks a second question.
    (after.is_empty()
        || !(goes_on || after.ends_with(&[Word::Mark(Mark::Topic)]) || after.contains(&Word::Ending(Ending::Ask))))
    .then_some(())?;
    // `못 가지 않나?` asks about going.
    if let [.., Word::Cannot, Word::Verb(_), Word::Not, Word::Ending(_)] = body[..] {
        body.remove(body.len() - 2);
    }
    if may.is_some() {
        body.pop_if(|word| matches!(word, Word::Not | Word::Cannot));
    }
    // 못 asks what is allowed, if it goes with the last verb.
    let last_verb = body.iter().rposition(|word| matches!(word, Word::Verb(_)));
    let cannot =
        body.iter().position(|&word| word == Word::Cannot).filter(|&at| last_verb.is_some_and(|verb| at + 1 >= verb));
    body.splice(cannot.map_or(0..0, |at| at..at + 1), []);
    Some(Frame { body, after, has_may: may.or(cannot).is_some() })
}

/// What somebody has claimed, as in `포는 포를 못 넘는다는데 넘어도 돼?`, may be the move that is asked about. It may also
/// only name the piece, so a question that stands by itself is read both ways.
fn without_hearsay(words: &[Word], choices: &mut Choices) -> Option<Vec<Word>> {
    let Some(end) = words.iter().rposition(|&word| word == Word::Hearsay) else { return Some(words.to_vec()) };
    let (claim, question) = (&words[..end], &words[end + 1..]);
    let is_act = |word: &Word| matches!(word, Word::Verb(verb) if verb.is_action());
    if question.iter().all(|it| is_asking(it) || *it == Word::Verb(Verb::Be)) {
        let asks = if question.contains(&Word::May) { question } else { &[Word::Ending(Ending::Ask)] };
        return Some([claim, asks].concat());
    }
    // `멱이 막히면 안 된다던데 가도 돼?`
    if claim.last() == Some(&Word::Ending(Ending::If)) {
        return Some([claim, question].concat());
    }
    let verb = claim.iter().position(|word| matches!(word, Word::Verb(_)));
    let phrases = Vec::from_iter(claim[..verb.unwrap_or(end)].iter().copied().filter(|word| !is_asking(word)));
    let is_simple = verb.is_none_or(|at| {
        is_act(&claim[at]) && claim[at + 1..].iter().all(|it| is_asking(it) || matches!(it, Word::Mark(_)))
    });
    let piece = phrases.iter().position(|&word| is_noun(word));
    let subject = piece.map_or(0, |at| {
        at + 1 + phrases[at + 1..].iter().take_while(|it| matches!(it, Word::Named(_) | Word::Mark(_))).count()
    });
    let Some(act) = question.iter().position(is_act) else {
        let may = question.iter().position(|it| matches!(it, Word::May | Word::Not)).filter(|_| is_simple)?;
        let verb = verb.map_or(Vec::new(), |at| vec![claim[at], Word::Ending(Ending::Even)]);
        return Some([&phrases, &question[..may], &verb, &question[may..]].concat());
    };
    let stands_alone = question[..act].iter().any(|it| !is_asking(it));
    let is_same_verb = verb.is_none_or(|at| {
        claim[at] == question[act]
            || question[act] == Word::Verb(Verb::Go)
                && claim[at] != Word::Verb(Verb::Jump)
                && claim[at] != Word::Verb(Verb::Capture)
    });
    let is_repeated =
        question.iter().filter(|it| is_noun(**it)).count() > 0 && phrases[subject..].iter().any(|&it| is_noun(it));
    // In `포는 졸을 넘는다는데 차도 넘어?`, the chariot may jump or be jumped.
    let has_topic =
        question.windows(2).any(|it| matches!(it, [Word::Piece(_) | Word::Named(_), Word::Mark(Mark::Topic)]));
    (!has_topic || !is_repeated).then_some(())?;
    if stands_alone && (!is_simple || is_repeated || choices.either()) {
        let names_mover = question
            .windows(2)
            .any(|it| matches!(it, [Word::Piece(_) | Word::Named(_), Word::Mark(Mark::Subject | Mark::To)]));
        return Some([&phrases[..if names_mover && is_simple { 0 } else { subject }], question].concat());
    }
    (is_simple && is_same_verb).then(|| [&phrases, question].concat())
}

fn is_asking(word: &Word) -> bool {
    matches!(word, Word::May | Word::Not | Word::Cannot | Word::Hearsay | Word::Ending(_) | Word::Past)
}

/// The sentence without one of the clauses that set its scene, for each of those in turn, and whether that
/// clause spoke of the board. See
/// [`Case::says_more`](super::Case::says_more) for what may be said of the rest.
pub fn without_a_clause(words: &[Word]) -> Vec<(Vec<Word>, bool)> {
    let sets_scene = |word: Word| matches!(word, Word::Ending(Ending::If | Ending::Even | Ending::Purpose));
    let ends_clause = |at: usize| {
        matches!(words[at], Word::Ending(it) if it != Ending::Relative && it != Ending::Nominal)
            && words[at + 1] != Word::May
    };
    let asking = words.iter().rposition(|it| matches!(it, Word::Verb(verb) if verb.is_action())).unwrap_or(0);
    // A clause that moves a piece some way, or makes an exception, may be a part of the move itself.
    let is_aside = |clause: &[Word]| {
        !clause.iter().any(|it| {
            matches!(
                it,
                Word::Steps
                    | Word::FirstMove
                    | Word::Hearsay
                    | Word::NextTurn
                    | Word::Like(_)
                    | Word::Leap(_)
                    | Word::Verb(Verb::Jump | Verb::Pass)
            )
        })
    };
    let mut shorter = Vec::new();
    for end in (1..asking).filter(|&at| ends_clause(at)) {
        let start = (0..end).rfind(|&at| ends_clause(at)).map_or(0, |at| at + 1);
        let is_state = words[start..end]
            .iter()
            .rev()
            .find_map(|it| if let Word::Verb(verb) = it { Some(!verb.is_action()) } else { None });
        if (sets_scene(words[end]) || is_state != Some(false)) && is_aside(&words[start..end]) {
            let after = end + 1 + usize::from(words[end + 1] == Word::Mark(Mark::Topic));
            // `손주랑 두는 중에` says nothing of the board.
            let is_chatter = |it: &Word| {
                matches!(
                    it,
                    Word::Label(Label("<person>"))
                        | Word::Verb(Verb::Go | Verb::Do)
                        | Word::Ending(_)
                        | Word::Mark(_)
                        | Word::Past
                )
            };
            shorter.push(([&words[..start], &words[after..]].concat(), !words[start..end].iter().all(is_chatter)));
        }
    }
    shorter
}
