//! Puts an English sentence into the order of a Korean one, so that one grammar reads both.

use super::phrase::{Item, Noun, Phrase, Predicate, belongs_in_phrase, is_noun, is_zone, last_phrase};
use super::word::{Ending, Heading, Mark, Verb, Word};

/// One English clause, while it is being read. A group is a phrase after whatever describes it.
#[derive(Default)]
struct Clause {
    groups: Vec<Vec<Item>>,
    predicate: Option<Predicate>,
    is_condition: bool,
    is_negated: bool,
}

/// The items of an English sentence. Conditions come first, wherever they stood.
pub fn english(words: &[Word]) -> Option<Vec<Item>> {
    let (mut conditions, mut main) = (Vec::new(), Vec::new());
    let mut clause = Clause::default();
    let mut flush = |clause: &mut Clause, is_condition: bool| {
        let done = std::mem::replace(clause, Clause { is_condition, ..Clause::default() });
        let items = if done.is_condition { &mut conditions } else { &mut main };
        items.extend(done.groups.into_iter().flatten());
        let ending = |said: Ending| if done.is_condition { Ending::If } else { said };
        items.extend(done.predicate.map(|it| Item::Verb(Predicate { ending: ending(it.ending), ..it })));
    };
    let mut at = 0;
    while let Some(&word) = words.get(at) {
        let next = words.get(at + 1).copied();
        let is_condition = clause.is_condition;
        let described = clause.described();
        match word {
            Word::If => flush(&mut clause, true),
            Word::May if is_condition && clause.predicate.is_some() => flush(&mut clause, false),
            Word::May => clause.is_condition = false,
            Word::Not => clause.is_negated = true,
            Word::Mark(Mark::To | Mark::By) if matches!(next, Some(Word::Verb(_))) => {}
            Word::Mark(Mark::And) if matches!(next, Some(Word::Verb(_) | Word::Then)) => {
                clause.predicate.iter_mut().for_each(|it| it.ending = Ending::And);
            }
            Word::Mark(Mark::And) if is_condition => flush(&mut clause, true),
            Word::Without if matches!(next, Some(Word::Verb(_))) => {
                flush(&mut clause, is_condition);
                clause.is_negated = true;
            }
            Word::Without => {
                at += 1;
                let absent = read_group(words, &mut at)?;
                clause.groups.push([absent, vec![state(Verb::Exist, true, Ending::If)]].concat());
                continue;
            }
            Word::Which | Word::That
                if described.is_some() && matches!(next, Some(Word::Verb(_) | Word::Not)) || word == Word::Which =>
            {
                at += 1;
                let relative = read_relative(words, &mut at)?;
                clause.groups.last_mut()?.splice(0..0, relative);
                continue;
            }
            Word::Verb(Verb::Be) if is_auxiliary(&words[at + 1..]) => {}
            Word::Verb(verb)
                if is_participle(verb)
                    && !follows_be(&words[..at])
                    && names_piece(&words[at + 1..])
                    && verb != Verb::Touch =>
            {
                at += 1;
                let mut group = [vec![state(verb, false, Ending::Relative)], read_group(words, &mut at)?].concat();
                last_phrase(&mut group)?.mark = clause.predicate.map(|_| Mark::Object);
                clause.groups.push(group);
                continue;
            }
            Word::Verb(verb) if is_participle(verb) && !follows_be(&words[..at]) && described.is_some() => {
                let relative = read_relative(words, &mut at)?;
                clause.groups.last_mut()?.splice(0..0, relative);
                continue;
            }
            Word::Verb(verb) => {
                let is_negated = std::mem::take(&mut clause.is_negated);
                if clause.predicate.is_some() {
                    flush(&mut clause, is_condition);
                } else if let Some(subject) = clause.subject() {
                    subject.mark = Some(Mark::Subject);
                }
                let is_negated = is_negated || (verb == Verb::Be && next == Some(Word::Not));
                at += usize::from(verb == Verb::Be && next == Some(Word::Not));
                clause.predicate = Some(Predicate { verb, is_negated, is_past: false, ending: Ending::Plain });
            }
            _ => {
                let mut group = read_group(words, &mut at)?;
                let has_verb = clause.predicate.is_some();
                let is_negated = std::mem::take(&mut clause.is_negated);
                let phrase = last_phrase(&mut group)?;
                let is_place = phrase.mark == Some(Mark::At) || phrase.has(Word::Away);
                if phrase.piece.is_some() && phrase.mark.is_none() && has_verb {
                    phrase.mark = Some(Mark::Object);
                }
                let is_object = described.is_some_and(|it| !it.is_pronoun);
                match clause.groups.last_mut() {
                    Some(last) if is_place && is_object && !clause.predicate.is_some_and(|it| it.verb == Verb::Go) => {
                        group.push(state(Verb::Exist, is_negated, Ending::Relative));
                        last.splice(0..0, group);
                    }
                    _ if is_negated => return None,
                    _ => clause.groups.push(group),
                }
                continue;
            }
        }
        at += 1;
    }
    flush(&mut clause, false);
    Some([conditions, main].concat())
}

impl Clause {
    /// The piece that was named last, if nothing has come after it.
    fn described(&self) -> Option<Noun> {
        match self.groups.last()?.last()? {
            Item::Phrase(phrase) if phrase.has(Word::Spot) => Some(Noun::default()),
            Item::Phrase(phrase) if self.predicate.is_none() || phrase.mark != Some(Mark::Subject) => phrase.piece,
            _ => None,
        }
    }

    fn subject(&mut self) -> Option<&mut Phrase> {
        let mut heads = self.groups.iter_mut().filter_map(|group| last_phrase(group));
        heads.rfind(|phrase| phrase.piece.is_some() && phrase.mark.is_none())
    }
}

fn state(verb: Verb, is_negated: bool, ending: Ending) -> Item {
    Item::Verb(Predicate { verb, is_negated, is_past: false, ending })
}

fn is_participle(verb: Verb) -> bool {
    matches!(verb, Verb::BeGuarded | Verb::BeBlocked | Verb::Touch)
}

fn follows_be(before: &[Word]) -> bool {
    matches!(before, [.., Word::Verb(Verb::Be)] | [.., Word::Verb(Verb::Be), Word::Not])
}

/// Whether "is" only helps the words that follow it: "is blocked", "is a pawn allowed to".
fn is_auxiliary(rest: &[Word]) -> bool {
    let is_asking = rest.iter().take_while(|word| !matches!(word, Word::Verb(_) | Word::If)).any(|&it| it == Word::May);
    let starts_with_piece =
        rest.iter().take_while(|word| !matches!(word, Word::Mark(_) | Word::May)).any(|&it| is_noun(it));
    matches!(rest, [Word::Verb(_), ..] | [Word::Not, Word::Verb(_), ..])
        || (is_asking && starts_with_piece && {
            let after = rest.iter().skip_while(|&&word| word != Word::May).nth(1);
            matches!(after, Some(Word::Mark(Mark::To) | Word::Verb(_)) | None)
        })
}

/// "that is protected by a horse", "which has no line", "where a soldier stands".
fn read_relative(words: &[Word], at: &mut usize) -> Option<Vec<Item>> {
    let (mut items, mut verb, mut is_negated) = (Vec::new(), None, false);
    while let Some(&word) = words.get(*at) {
        match word {
            Word::Not => is_negated = true,
            Word::Verb(next) if verb.is_none_or(|it| it == Verb::Be) && items.len() <= usize::from(verb.is_none()) => {
                verb = Some(next);
            }
            Word::Verb(_) | Word::May | Word::If | Word::Without | Word::Mark(Mark::And | Mark::To | Mark::With) => {
                break;
            }
            _ if items.is_empty() && verb.is_none_or(|it| !is_participle(it) || word == Word::Mark(Mark::By)) => {
                let mut group = read_group(words, at)?;
                last_phrase(&mut group)?.mark.get_or_insert(if verb.is_some() { Mark::Object } else { Mark::Subject });
                items.extend(group);
                continue;
            }
            _ => break,
        }
        *at += 1;
    }
    items.push(state(verb.map(|it| if it == Verb::Be { Verb::Exist } else { it })?, is_negated, Ending::Relative));
    Some(items)
}

/// One phrase with its preposition. In "behind the horse", the horse comes out first, as it would in Korean.
fn read_group(words: &[Word], at: &mut usize) -> Option<Vec<Item>> {
    let start = *at;
    let (mut before, mut phrase) = (Vec::new(), Phrase::default());
    while let Some(&word) = words.get(*at) {
        let next = words.get(*at + 1).copied();
        match word {
            Word::Mark(Mark::Of) if names_piece(&words[*at + 1..]) && !phrase.is_empty() && phrase.piece.is_none() => {
                *at += 1;
                before.extend(read_noun(words, at));
                if phrase.has(Word::Path) && words.get(*at) == Some(&Word::Mark(Mark::And)) {
                    *at += 1;
                    last_phrase(&mut before)?.mark = Some(Mark::And);
                    before.extend(read_noun(words, at));
                }
                break;
            }
            Word::Mark(Mark::Of) => {}
            // "from behind", "to the left"
            Word::Mark(mark) if phrase.is_empty() => _ = phrase.mark.get_or_insert(mark),
            Word::Only => phrase.is_only = true,
            Word::Verb(verb)
                if is_participle(verb) && phrase.piece.is_none() && *at > start && phrase.words.is_empty() =>
            {
                before.push(state(verb, false, Ending::Relative));
            }
            Word::Number(_) | Word::Several if phrase.words.iter().any(|&it| is_zone(it) || is_way(it)) => break,
            _ if is_noun(word) && phrase.mark == Some(Mark::To) && phrase.words.iter().any(|&it| is_way(it)) => break,
            _ if belongs_in_phrase(word) && phrase.takes(word, next) => phrase.add(word),
            _ => break,
        }
        *at += 1;
    }
    before.extend(phrase.finished().map(Item::Phrase));
    (*at > start && !before.is_empty()).then_some(before)
}

fn is_way(word: Word) -> bool {
    matches!(word, Word::Way(heading) if heading != Heading::Diagonal)
}

fn names_piece(words: &[Word]) -> bool {
    let describes = |word: &&Word| matches!(word, Word::Owner(_) | Word::That | Word::Another);
    words.iter().find(|word| !describes(word)).is_some_and(|&word| is_noun(word) || word == Word::Goal)
}

/// A piece or a destination, and nothing more.
fn read_noun(words: &[Word], at: &mut usize) -> Option<Item> {
    let mut phrase = Phrase::default();
    while phrase.piece.is_none() && names_piece(&words[*at..]) {
        *at += 1;
        if words[*at - 1] == Word::Goal {
            return None;
        }
        phrase.add(words[*at - 1]);
    }
    phrase.piece.is_some().then_some(Item::Phrase(phrase))
}
