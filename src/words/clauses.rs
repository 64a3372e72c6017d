//! The clauses of a question about a move: what each verb says of the phrases before it.
//!
//! A verb of state takes only the phrases that it needs and leaves the rest for a later verb. A verb of action takes
//! them all. Whatever does not fit makes the whole sentence unread.

use super::phrase::{Item, Noun, Phrase, Predicate, is_zone};
use super::word::{Ending, Foreign, Heading, Mark, Owner, Verb, Word};
use crate::janggi::Role;

/// All that a sentence says, before its pieces have been matched with each other.
#[derive(Debug, Default)]
pub struct Told {
    pub mentions: Vec<Mention>,
    /// The phrases that name no piece, in order.
    pub places: Vec<(Slot, Phrase)>,
    /// Words such as "now" and "on the first move".
    pub circumstances: Vec<Word>,
    /// The verbs of action, and those of state that are about check.
    pub verbs: Vec<Verb>,
    /// Whether it says that nothing is jumped, or that nothing is captured.
    pub never_jumps: bool,
    pub never_captures: bool,
    pub foreign: Option<Foreign>,
    pub is_supposed: bool,
    is_at_board: bool,
    stack: Vec<Phrase>,
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub noun: Noun,
    pub words: Vec<Word>,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Mover,
    Jumped,
    Taken,
    /// It is only said to be somewhere.
    Standing,
    Blocker,
    /// Another place is given from its point of view. Its words are that place's.
    Anchor,
    /// The move ends next to it.
    Neighbour,
    /// It guards a point, or gives check.
    Attacker,
    /// The general that is said to be in check. It moves unless another piece does.
    Checked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    From,
    To,
    /// With no particle.
    Unmarked,
    /// It is said to be empty.
    Clear,
}

impl Told {
    /// `has_may` says whether the sentence asks what is allowed, and does not merely end in a verb.
    pub fn read(items: Vec<Item>, is_english: bool, has_may: bool, is_at_board: bool) -> Option<Told> {
        let mut told = Told { is_at_board, ..Told::default() };
        let mut described: Vec<Predicate> = Vec::new();
        let last_action = items.iter().rposition(|item| matches!(item, Item::Verb(it) if is_action(it)));
        for (at, item) in items.iter().cloned().enumerate() {
            match item {
                Item::Verb(predicate) if predicate.ending == Ending::Relative => described.push(predicate),
                // `있는 거` is a piece.
                Item::Verb(predicate) if predicate.ending == Ending::Nominal && !is_action(&predicate) => {
                    let mut head =
                        Phrase { piece: Some(Noun { order: usize::MAX, ..Noun::default() }), ..Phrase::default() };
                    told.describe(predicate, &mut head)?;
                    told.stack.push(Phrase { mark: Some(Mark::Object), ..head });
                }
                Item::Verb(_) if !described.is_empty() => return None,
                Item::Verb(predicate) if is_action(&predicate) => {
                    let is_last = Some(at) == last_action;
                    // "Does it not go back?" asks about going back.
                    let is_negated = predicate.is_negated && (has_may || !is_last);
                    told.act(Predicate { is_negated, ..predicate }, is_last, is_english)?;
                }
                Item::Verb(predicate) => {
                    told.is_supposed = true;
                    told.state(predicate)?;
                }
                Item::Phrase(mut phrase) => {
                    while let Some(predicate) = described.pop() {
                        told.describe(predicate, &mut phrase)?;
                    }
                    told.push(phrase, items.get(at + 1))?;
                }
            }
        }
        // `졸 뒤로 돼?` has no verb.
        if last_action.is_none() {
            let has_manner = told.stack.iter().any(|it| it.piece.is_none()) || !told.circumstances.is_empty();
            (has_may && (has_manner || told.mentions.iter().any(|it| it.part == Part::Blocker))).then_some(())?;
            let has_check = told.stack.pop_if(|it| it.has(Word::Check)).is_some();
            let verb = if has_check { Verb::GiveCheck } else { Verb::Go };
            told.act(Predicate { verb, is_negated: false, is_past: false, ending: Ending::Plain }, true, is_english)?;
        }
        (described.is_empty() && told.stack.is_empty() && !told.verbs.is_empty()).then_some(told)
    }

    pub fn has(&self, verb: Verb) -> bool {
        self.verbs.contains(&verb)
    }

    fn push(&mut self, mut phrase: Phrase, next: Option<&Item>) -> Option<()> {
        if let [
            word @ (Word::FirstMove
            | Word::Bikjang
            | Word::WithCheck
            | Word::OneTurn
            | Word::Now
            | Word::Plainly
            | Word::Open(_)),
        ] = phrase.words[..]
        {
            self.circumstances.push(word);
            return (!phrase.is_only).then_some(());
        }
        if phrase.has(Word::Neighbour) {
            return self.mention(phrase, Part::Neighbour);
        }
        if let Some(count) = phrase.count() {
            let is_state = matches!(next, Some(Item::Verb(it)) if !is_action(it));
            let counts = |it: &&mut Phrase| {
                it.piece.is_some_and(|piece| piece.count.is_none())
                    && (is_state || matches!(it.mark, None | Some(Mark::Object)))
            };
            if let Some(counted) = self.stack.last_mut().filter(counts) {
                counted.piece.as_mut()?.count = Some(count);
                counted.mark = phrase.mark.filter(|&mark| mark != Mark::Topic).or(counted.mark);
                return Some(());
            }
            let piece = Some(Noun { count: Some(count), order: usize::MAX, ..Noun::default() });
            phrase = Phrase { piece, mark: phrase.mark.or(Some(Mark::Object)), ..Phrase::default() };
        }
        if phrase.is_relative() && !phrase.has(Word::Goal) {
            self.take_anchors(&phrase);
        }
        if phrase.words != [Word::That] || phrase.piece.is_some() {
            self.stack.push(phrase);
        }
        Some(())
    }

    /// In `마 앞에` and `포와 차 사이에`, the pieces only say where the place is.
    fn take_anchors(&mut self, place: &Phrase) {
        let is_between = place.has(Word::Path);
        let mut anchors = Vec::from_iter(self.stack.pop_if(|it| it.piece.is_some() && it.mark.is_none()));
        if is_between {
            anchors.extend(self.stack.pop_if(|it| it.piece.is_some() && it.mark == Some(Mark::And)));
        }
        let owns_path = is_between && anchors.len() == 1;
        for Phrase { piece, words, .. } in anchors.into_iter().rev() {
            let Some(noun) = piece.map(|noun| Noun { owns_path, ..noun }) else { continue };
            if !words.is_empty() {
                self.mentions.push(Mention { noun, words, part: Part::Standing });
            }
            self.mentions.push(Mention { noun, words: place.words.clone(), part: Part::Anchor });
        }
    }

    fn pop_piece(&mut self, marks: &[Option<Mark>]) -> Option<Phrase> {
        self.stack.pop_if(|it| it.piece.is_some() && marks.contains(&it.mark))
    }

    fn pop_place(&mut self) -> Option<Phrase> {
        self.stack
            .pop_if(|it| it.piece.is_none() && !it.is_circumstance() && !matches!(it.mark, Some(Mark::To | Mark::From)))
    }

    fn mention(&mut self, phrase: Phrase, part: Part) -> Option<()> {
        let noun = phrase.piece?;
        // "Only a chariot" asks about all the other pieces too.
        (!phrase.is_only || noun.count.is_some())
            .then(|| self.mentions.push(Mention { noun, words: phrase.words, part }))
    }

    /// A verb that describes the phrase after it: `앞에 있는 졸`, `보호받는 차`, `선이 없는 곳`.
    fn describe(&mut self, predicate: Predicate, head: &mut Phrase) -> Option<()> {
        let Predicate { verb, is_negated, .. } = predicate;
        let guarded = if is_negated { Word::Unguarded } else { Word::Guarded };
        let said = match verb {
            Verb::Exist | Verb::Touch if head.piece.is_some() && !is_negated => {
                let near = (verb == Verb::Touch).then_some(Word::Near);
                let place = self.pop_place().map(|it| it.words);
                (place.is_some() || near.is_some())
                    .then(|| near.into_iter().chain(place.unwrap_or_default()).collect())?
            }
            Verb::Touch if !is_negated => vec![Word::Near],
            Verb::Exist if head.piece.is_none() => match self.stack.pop()? {
                it if is_line(&it) => vec![if is_negated { Word::Lineless } else { Word::Line }],
                it if is_negated && is_anything(&it) => vec![Word::Vacant],
                it if !is_negated && it.piece.is_some() && head.has(Word::Spot) && it.words.is_empty() => {
                    head.piece = it.piece;
                    vec![Word::Goal]
                }
                _ => return None,
            },
            Verb::Go | Verb::Enter | Verb::Jump if head.piece.is_some() && !is_negated => {
                let place = self.stack.pop_if(|it| it.piece.is_none())?;
                reached(&place.words)?
            }
            Verb::BeEmpty if !is_negated => vec![Word::Vacant],
            Verb::BeBlocked => {
                self.state(predicate)?;
                if head.piece.is_none() && !is_negated { vec![Word::ThatWay] } else { Vec::new() }
            }
            Verb::BeGuarded => {
                self.pop_piece(&[Some(Mark::By)]).map_or(Some(()), |it| self.mention(it, Part::Attacker))?;
                vec![guarded]
            }
            Verb::Guard => {
                let top = self.stack.pop_if(|it| it.piece.is_some())?;
                (top.mark != Some(Mark::Object)).then(|| self.mention(top, Part::Attacker))??;
                vec![guarded]
            }
            Verb::GiveCheck if head.piece.is_some() && !is_negated => vec![Word::Checking],
            Verb::BeChecked | Verb::Expose if head.has(Word::Spot) => vec![guarded],
            Verb::BeChecked | Verb::Expose if head.piece.is_some() && !is_negated => {
                self.pop_piece(&[Some(Mark::By)]).map_or(Some(()), |it| self.mention(it, Part::Attacker))?;
                self.verbs.push(verb);
                Vec::new()
            }
            _ => return None,
        };
        head.words.splice(0..0, said);
        Some(())
    }

    /// A clause that sets the scene: `앞에 졸이 있으면`, `멱이 막혀도`, `장군일 때`.
    fn state(&mut self, predicate: Predicate) -> Option<()> {
        const SUBJECT: [Option<Mark>; 4] = [None, Some(Mark::Subject), Some(Mark::Topic), Some(Mark::Object)];
        let Predicate { verb, is_negated, .. } = predicate;
        match verb {
            Verb::Be if self.stack.pop_if(|it| it.has(Word::Check)).is_some() => {
                self.state(Predicate { verb: Verb::BeChecked, ..predicate })
            }
            Verb::Be if self.stack.last().is_some_and(|it| it.piece.is_none() && it.has(Word::Vacant)) => {
                self.stack.pop_if(|it| it.words == [Word::Vacant]);
                self.state(Predicate { verb: Verb::BeEmpty, ..predicate })
            }
            Verb::Be | Verb::Exist | Verb::Touch => self.exist(predicate),
            Verb::BeEmpty if !is_negated => {
                let mut place = self.pop_place()?;
                place.words.retain(|&word| word != Word::Vacant);
                self.places.push((Slot::Clear, place));
                Some(())
            }
            Verb::BeBlocked | Verb::Block => {
                let marks = [Some(Mark::By), Some(Mark::To), Some(Mark::With)];
                let mut by = self.pop_piece(&marks).or_else(|| self.stack.pop_if(|it| it.has(Word::Nothing)));
                let place = self.pop_place().unwrap_or_else(|| Phrase::of(&[Word::Path]));
                if by.is_none() && verb == Verb::Block {
                    self.stack.pop_if(|it| it.piece.is_some_and(|piece| piece.is_pronoun));
                    by = self.pop_piece(&SUBJECT).or_else(|| self.stack.pop_if(|it| it.has(Word::Nothing)));
                }
                let by = by.or_else(|| self.pop_piece(&marks[..1])).unwrap_or_default();
                if is_negated || by.has(Word::Nothing) {
                    self.places.push((Slot::Clear, place));
                    return by.piece.is_none_or(|it| it.role.is_none()).then_some(());
                }
                let noun = by.piece.unwrap_or(Noun { order: usize::MAX, ..Noun::default() });
                let words = if by.words.is_empty() || place.words != [Word::Path] {
                    [by.words, place.words].concat()
                } else {
                    by.words
                };
                self.mentions.push(Mention { noun, words, part: Part::Blocker });
                Some(())
            }
            Verb::BeGuarded | Verb::Guard => {
                let marks = if verb == Verb::Guard { [Some(Mark::Subject)] } else { [Some(Mark::By)] };
                let object = self.pop_piece(&[Some(Mark::Object)]);
                self.pop_piece(&marks).map_or(Some(()), |it| self.mention(it, Part::Attacker))?;
                let guarded = if is_negated { Word::Unguarded } else { Word::Guarded };
                match object
                    .or_else(|| self.stack.pop_if(|it| it.has(Word::Spot) || it.has(Word::Goal)))
                    .or_else(|| self.pop_piece(&SUBJECT))
                {
                    Some(mut subject) if subject.piece.is_some() => {
                        subject.words.push(guarded);
                        self.mention(subject, Part::Standing)?;
                    }
                    _ => self.places.push((Slot::To, Phrase::of(&[guarded]))),
                }
                Some(())
            }
            Verb::BeChecked | Verb::Expose => {
                self.pop_piece(&[Some(Mark::By), Some(Mark::To)])
                    .map_or(Some(()), |it| self.mention(it, Part::Attacker))?;
                let is_general = |it: &mut Phrase| it.piece.is_some_and(|it| it.role == Some(Role::General));
                self.stack.pop_if(is_general).map_or(Some(()), |it| self.mention(it, Part::Checked))?;
                // After "if it moves", the check is what the move brings about.
                let verb = if self.verbs.is_empty() { verb } else { Verb::Expose };
                self.verbs.extend((!is_negated).then_some(verb));
                Some(())
            }
            _ => None,
        }
    }

    fn exist(&mut self, Predicate { verb, is_negated, .. }: Predicate) -> Option<()> {
        let is_thing = |it: &Phrase| it.piece.is_some() || it.has(Word::Nothing) || it.has(Word::Screen) || is_line(it);
        let after = if self.stack.last().is_some_and(is_thing) { None } else { self.pop_place() };
        let Some(mut thing) = self.stack.pop_if(|it| is_thing(it)) else {
            // `궁성 안에 있을 때` is about the piece that moves.
            let place = after.filter(|it| !is_negated && it.words.iter().any(|&word| is_zone(word)))?;
            self.places.push((Slot::From, place));
            return Some(());
        };
        let is_place = |it: &mut Phrase| {
            it.mark == Some(Mark::At) || it.mark.is_none() || it.has(Word::Screen) || it.has(Word::Path)
        };
        let place =
            after.or_else(|| self.stack.pop_if(|it| it.piece.is_none() && !it.is_circumstance() && is_place(it)));
        let mut words = [std::mem::take(&mut thing.words), place.map(|it| it.words).unwrap_or_default()].concat();
        words.extend((verb == Verb::Touch).then_some(Word::Near));
        if thing.piece.is_none() && is_line(&Phrase::of(&words)) {
            self.places.push((Slot::To, Phrase::of(&[if is_negated { Word::Lineless } else { Word::Line }])));
        } else if is_negated || words.contains(&Word::Nothing) {
            thing.piece.is_none_or(|it| it.role.is_none() && it.owner.is_none() && !it.is_pronoun).then_some(())?;
            words.retain(|&word| word != Word::Nothing);
            self.places.push((Slot::Clear, Phrase::of(&words)));
        } else {
            // In `포면`, with no place, it is not known which piece is a cannon.
            (verb != Verb::Be || !words.is_empty()).then_some(())?;
            let noun = thing.piece.unwrap_or(Noun { order: usize::MAX, ..Noun::default() });
            self.mention(Phrase { piece: Some(noun), words, ..thing }, Part::Standing)?;
        }
        Some(())
    }

    fn act(&mut self, predicate: Predicate, is_last: bool, is_english: bool) -> Option<()> {
        let Predicate { mut verb, is_negated, is_past, ending } = predicate;
        let has_check = self.stack.extract_if(.., |it| it.has(Word::Check)).count() > 0;
        let is_in_check = has_check || self.has(Verb::BeChecked);
        let is_setting = !is_last && matches!(ending, Ending::If | Ending::After);
        self.is_supposed |= is_setting;
        match verb {
            Verb::Block if !is_in_check => return self.state(predicate),
            Verb::GiveCheck if !is_last => {
                let is_enemy = |it: &mut Phrase| it.piece.is_some_and(|it| it.owner == Some(Owner::Enemy));
                let checker = self.stack.pop_if(|it| it.mark == Some(Mark::To));
                let enemy = self.stack.pop_if(is_enemy)?;
                self.verbs.push(Verb::BeChecked);
                return self.mention(checker.unwrap_or(enemy), Part::Attacker).filter(|()| !is_negated);
            }
            Verb::Block | Verb::Flee if is_negated && is_in_check => verb = Verb::Ignore,
            Verb::Flee if !is_in_check && !is_negated => verb = Verb::Go,
            Verb::Jump if is_negated && (ending == Ending::Even || !is_last || is_english) => self.never_jumps = true,
            Verb::Capture if is_negated && (!is_last || is_english) => self.never_captures = true,
            _ if is_negated || (is_past && (is_last || ending == Ending::Plain)) => return None,
            // In `상대 포가 오면 잡을 수 있어?`, the piece that comes is not the one that captures.
            _ if is_setting && self.stack.iter().any(is_enemy_subject) => return None,
            // `궁성 앞줄로 나가` stays in the palace.
            Verb::Leave if self.stack.iter().any(|it| it.mark == Some(Mark::To) && is_palace_part(it)) => {
                verb = Verb::Go;
            }
            _ if has_check && !matches!(verb, Verb::Block | Verb::Flee | Verb::Ignore) => return None,
            _ => {}
        }
        self.verbs.extend(has_check.then_some(Verb::BeChecked));
        if verb == Verb::Ignore {
            self.verbs.extend([Verb::BeChecked, verb]);
            return Some(());
        }
        // A capture ends the move, so what comes after it is another move.
        let goes_on = matches!(verb, Verb::Go | Verb::Enter | Verb::Leave) || (verb != Verb::Flee && !is_english);
        if self.has(Verb::Capture) && goes_on {
            return None;
        }
        let (pieces, places): (Vec<Phrase>, _) =
            std::mem::take(&mut self.stack).into_iter().partition(|it| it.piece.is_some());
        self.cast(pieces, if is_negated { Verb::Go } else { verb }, is_negated)?;
        self.place(places, verb, is_setting, ending)?;
        self.verbs.push(if is_negated { Verb::Go } else { verb });
        Some(())
    }

    /// Decides which of a clause's pieces acts, and what is done to the others.
    fn cast(&mut self, mut pieces: Vec<Phrase>, verb: Verb, is_negated: bool) -> Option<()> {
        let is_speaker = |it: &Phrase| it.piece.is_some_and(|it| it.is_pronoun && it.owner == Some(Owner::Mine));
        pieces.retain(|it| !is_speaker(it));
        for phrase in pieces.extract_if(.., |it| it.has(Word::Goal)).collect::<Vec<_>>() {
            self.mention(phrase, Part::Taken)?;
        }
        // "with a horse in between"
        let is_in_way = |it: &mut Phrase| it.mark == Some(Mark::With) && it.is_relative();
        for phrase in pieces.extract_if(.., is_in_way).collect::<Vec<_>>() {
            self.mention(phrase, Part::Standing)?;
        }
        let object = match verb {
            Verb::Jump => Some(Part::Jumped),
            Verb::Capture | Verb::BeCaptured | Verb::GiveCheck => Some(Part::Taken),
            Verb::Block | Verb::Flee if self.has(Verb::BeChecked) && pieces.len() > 1 => Some(Part::Attacker),
            _ => None,
        };
        if let Some(foreign) = foreign(verb) {
            self.foreign = Some(foreign);
            let has = |test: fn(&Phrase) -> bool| pieces.iter().any(test);
            return match foreign {
                Foreign::Reuse => has(|it| it.has(Word::Captured)),
                Foreign::Promote => self
                    .mentions
                    .iter()
                    .map(|it| it.noun)
                    .chain(pieces.iter().filter_map(|it| it.piece))
                    .any(|it| it.role == Some(Role::Soldier)),
                _ => has(|it| it.piece.is_some_and(|it| it.role == Some(Role::General))),
            }
            .then_some(());
        }
        if is_negated {
            // In `기물을 안 넘고`, the piece is none.
            pieces.pop_if(|it| is_anything(it) && it.mark != Some(Mark::Subject));
            pieces.iter().all(|it| it.mark != Some(Mark::Object)).then_some(())?;
        }
        let marked = |marks: &[Mark]| pieces.iter().position(|it| it.mark.is_some_and(|mark| marks.contains(&mark)));
        let has_mover = self.mentions.iter().any(|it| match it.part {
            Part::Mover | Part::Anchor => true,
            Part::Standing => it.words.iter().any(|&word| is_zone(word)) && it.noun.owner != Some(Owner::Enemy),
            _ => false,
        });
        let first_acts = pieces.first().is_some_and(|first| match first.mark {
            _ if object.is_none() => true,
            Some(Mark::Topic) => !has_mover,
            None => !has_mover && (pieces.len() > 1 || first.has(Word::EachOther)),
            _ => false,
        });
        let mover = match verb {
            Verb::BeCaptured => Some(marked(&[Mark::By, Mark::To])?),
            _ => marked(&[Mark::To, Mark::With]).or(marked(&[Mark::Subject])).or(first_acts.then_some(0)),
        };
        // What takes my piece is the enemy's: always in `내 졸이 차한테 잡혀?`, and at a board in `차가 내 졸 잡아?`
        let takes_mine = object == Some(Part::Taken)
            && pieces.iter().any(|it| it.piece.is_some_and(|it| it.owner == Some(Owner::Mine)));
        if let Some(Phrase { piece: Some(noun), mark, .. }) = mover.map(|at| &mut pieces[at])
            && takes_mine
            && (verb == Verb::BeCaptured || (self.is_at_board && !matches!(mark, Some(Mark::To | Mark::With))))
        {
            noun.owner.get_or_insert(Owner::Enemy);
        }
        // In `차를 졸 넘어서`, the chariot is the object of a later verb.
        let others = Vec::from_iter(pieces.iter().enumerate().filter(|it| Some(it.0) != mover).map(|it| it.1.mark));
        others.iter().rev().skip(1).all(|mark| !matches!(mark, Some(Mark::Object | Mark::Topic))).then_some(())?;
        for (at, mut phrase) in pieces.into_iter().enumerate() {
            if phrase.words.pop_if(|word| *word == Word::EachOther).is_some() {
                self.mention(phrase.clone(), object?)?;
            }
            let may_be_object =
                verb == Verb::BeCaptured || !matches!(phrase.mark, Some(Mark::Subject | Mark::To | Mark::With));
            let part = if Some(at) == mover { Part::Mover } else { object.filter(|_| may_be_object)? };
            // "Can I move the enemy's soldier?" does not ask how soldiers move.
            let is_others = phrase.piece?.owner == Some(Owner::Enemy) && phrase.mark == Some(Mark::Object);
            (part != Part::Mover || !is_others).then(|| self.mention(phrase, part))??;
        }
        Some(())
    }

    /// Gives each place and manner of a clause its slot.
    fn place(&mut self, places: Vec<Phrase>, verb: Verb, is_setting: bool, ending: Ending) -> Option<()> {
        let has_zone = |it: &Phrase| it.words.iter().any(|&word| is_zone(word));
        let has_goal = places.iter().any(|it| has_zone(it) && it.mark != Some(Mark::From));
        if verb == Verb::Leave && !places.iter().any(|it| it.has(Word::Outside)) {
            // `궁성을 벗어나` and a bare `나가` both lead out of the palace.
            let is_left = |it: &Phrase| {
                it.has(Word::Palace) && !is_palace_part(it) && !matches!(it.mark, Some(Mark::To | Mark::At))
            };
            let zones = Vec::from_iter(places.iter().filter(|it| has_zone(it)));
            (zones.iter().all(|it| is_left(it)) && (places.is_empty() || !zones.is_empty())).then_some(())?;
            self.places.push((Slot::To, Phrase::of(&[Word::Outside])));
        }
        if !self.places.is_empty() && !places.is_empty() {
            self.places.push((Slot::Unmarked, Phrase::of(&[Word::Then])));
        }
        for mut phrase in places {
            let slot = match phrase.mark {
                _ if phrase.has(Word::Nothing) => return None,
                _ if verb == Verb::Leave && has_zone(&phrase) && !phrase.has(Word::Outside) => Slot::From,
                Some(Mark::From) => Slot::From,
                _ if ending == Ending::Before => {
                    phrase.has(Word::River).then_some(())?;
                    phrase.words = vec![Word::Owner(Owner::Own), Word::Half];
                    Slot::From
                }
                // In `끝줄에 가면`, an earlier move has brought it there.
                _ if is_setting
                    && verb != Verb::Leave
                    && let Some(there) = reached(&phrase.words) =>
                {
                    phrase.words = there;
                    Slot::From
                }
                Some(Mark::At) if verb != Verb::Go && verb != Verb::Enter && has_zone(&phrase) => Slot::From,
                Some(Mark::To | Mark::At) => Slot::To,
                _ if verb == Verb::Enter || phrase.has(Word::River) => Slot::To,
                Some(Mark::Subject | Mark::By | Mark::And) => return None,
                _ => Slot::Unmarked,
            };
            self.places.push((slot, phrase));
        }
        (verb != Verb::Enter || has_goal).then_some(())
    }
}

fn is_action(predicate: &Predicate) -> bool {
    use Verb::*;
    !matches!(predicate.verb, Be | Exist | Touch | BeEmpty | BeBlocked | BeGuarded | Guard | BeChecked | Expose | Do)
}

fn foreign(verb: Verb) -> Option<Foreign> {
    match verb {
        Verb::Reuse => Some(Foreign::Reuse),
        Verb::Promote => Some(Foreign::Promote),
        Verb::Swap => Some(Foreign::Swap),
        _ => None,
    }
}

fn is_line(phrase: &Phrase) -> bool {
    let is_of_line = |word: &Word| matches!(word, Word::Line | Word::Way(Heading::Diagonal));
    phrase.piece.is_none()
        && !phrase.words.is_empty()
        && phrase.words.iter().all(is_of_line)
        && phrase.mark != Some(Mark::At)
}

fn is_enemy_subject(phrase: &Phrase) -> bool {
    phrase.mark == Some(Mark::Subject) && phrase.piece.is_some_and(|it| it.owner == Some(Owner::Enemy))
}

fn is_palace_part(phrase: &Phrase) -> bool {
    let is_part = |word: &Word| matches!(word, Word::Centre | Word::Corner | Word::Flank | Word::Rank);
    phrase.has(Word::Palace) && !phrase.has(Word::Outside) && phrase.words.iter().any(is_part)
}

fn is_anything(phrase: &Phrase) -> bool {
    phrase.has(Word::Nothing)
        || phrase.piece.is_some_and(|it| it.role.is_none() && it.owner.is_none() && it.count.is_none())
}

/// Where a piece stands once it has gone to a place.
fn reached(words: &[Word]) -> Option<Vec<Word>> {
    match words {
        [Word::River] => Some(vec![Word::Owner(Owner::Enemy), Word::Half]),
        _ => words.iter().any(|&word| is_zone(word)).then(|| words.to_vec()),
    }
}
