//! The clauses of a question about a move: which phrases go with which verb.
//!
//! Phrases wait on a stack. A verb of state takes only those that it needs, as `states.rs` says, and a verb of action
//! takes all that are left. Whatever does not fit makes the whole sentence unread.

use super::phrase::{Item, Noun, Phrase, Predicate};
use super::scene::{Act, Mention, Part, Scene, Spot};
use super::word::{Ending, Heading, Mark, Owner, Verb, Word};

#[derive(Default)]
pub struct Clauses {
    pub scene: Scene,
    pub stack: Vec<Waiting>,
    /// Whether the question itself has been read, and these words were added after it.
    pub is_afterthought: bool,
    /// Whether the sentence speaks of a check, or of the generals facing each other, anywhere.
    speaks_of_check: bool,
}

/// A phrase whose verb has not come yet.
#[derive(Clone, Debug)]
pub enum Waiting {
    Piece(usize),
    Spot(Spot),
}

/// `after` is what was added after the question. `has_may` says whether the sentence asks what is allowed.
pub fn scene(body: &[Item], after: &[Item], has_may: bool) -> Option<Scene> {
    let speaks_of_check = body.iter().chain(after).any(|item| match item {
        Item::Verb(it) => matches!(it.verb, Verb::BeChecked | Verb::GiveCheck),
        Item::Phrase(it) => it.has(Word::Check) || it.has(Word::Checking) || it.has(Word::Facing),
    });
    let mut clauses = Clauses { speaks_of_check, ..Clauses::default() };
    clauses.read(body, has_may)?;
    // `졸 뒤로 돼?` has no verb.
    if !clauses.scene.acts.iter().any(|act| act.is_main) {
        let has_manner = clauses.stack.iter().any(|it| matches!(it, Waiting::Spot(_)))
            || clauses.scene.notes.iter().any(|it| !matches!(it, Word::Verb(_) | Word::Guarded | Word::Unguarded))
            || clauses.scene.mentions.iter().any(|it| it.part == Part::Blocker);
        (has_may && has_manner).then_some(())?;
        let verb = if clauses.pop_spot(|it| it.has(Word::Check)).is_some() { Verb::GiveCheck } else { Verb::Go };
        clauses.act(Predicate { verb, is_negated: false, is_past: false, ending: Ending::Plain }, true)?;
    }
    clauses.leave_to_main_act()?;
    clauses.is_afterthought = true;
    clauses.read(after, true)?;
    clauses.leave_to_main_act()?;
    Some(clauses.scene)
}

impl Clauses {
    fn read(&mut self, items: &[Item], has_may: bool) -> Option<()> {
        // `있는 거` and `넘는 게 포면` name a piece.
        let names_piece = |at: usize, it: &Predicate| {
            let is_copula = |verb: Verb| matches!(verb, Verb::Be | Verb::Exist);
            let is_told_of = match &items[at + 1..] {
                [Item::Phrase(piece), Item::Verb(next), ..] => piece.piece.is_some() && next.verb == Verb::Be,
                [Item::Verb(next), ..] => is_copula(next.verb),
                _ => false,
            };
            it.ending == Ending::Nominal && (is_told_of || (!it.verb.is_action() && at + 1 < items.len()))
        };
        let is_act = |&at: &usize| match &items[at] {
            Item::Verb(it) => it.verb.is_action() && it.ending != Ending::Relative && !names_piece(at, it),
            Item::Phrase(_) => false,
        };
        let main = (0..items.len()).rfind(is_act).filter(|_| !self.is_afterthought);
        let mut described: Vec<Predicate> = Vec::new();
        for (at, item) in items.iter().enumerate() {
            let next_verb =
                items[at + 1..].iter().find_map(|it| if let Item::Verb(it) = it { Some(*it) } else { None });
            match *item {
                Item::Verb(predicate) if predicate.ending == Ending::Relative => described.push(predicate),
                Item::Verb(predicate) if names_piece(at, &predicate) => {
                    described.push(predicate);
                    self.push(Phrase { piece: Some(Noun::default()), ..Phrase::default() }, &mut described, next_verb)?;
                }
                Item::Verb(_) if !described.is_empty() => return None,
                Item::Verb(predicate) if predicate.verb.is_action() => {
                    let is_main = Some(at) == main;
                    // `차 왼쪽에 세웠어?` asks what has happened.
                    (has_may || !is_main || !predicate.is_past).then_some(())?;
                    // "Does it not go back?" asks about going back.
                    let is_negated = predicate.is_negated && (has_may || !is_main);
                    self.act(Predicate { is_negated, ..predicate }, is_main)?;
                }
                Item::Verb(predicate) => {
                    self.scene.is_supposed = true;
                    self.state(predicate)?;
                }
                Item::Phrase(ref phrase) => self.push(phrase.clone(), &mut described, next_verb)?,
            }
        }
        described.is_empty().then_some(())
    }

    fn push(&mut self, mut phrase: Phrase, described: &mut Vec<Predicate>, next: Option<Predicate>) -> Option<()> {
        let next_verb = next.map(|it| it.verb);
        let is_speaker = phrase.piece.is_some_and(|it| it.is_pronoun && it.owner == Some(Owner::Mine));
        if is_speaker && phrase.words.is_empty() {
            return described.is_empty().then_some(());
        }
        if let (None, &[word]) = (phrase.piece, &phrase.words[..])
            && (word.is_note() || word == Word::That)
        {
            self.scene.notes.push(word);
            return (!phrase.is_only || word == Word::FirstMove).then_some(());
        }
        // `포끼리` is one cannon and another.
        if phrase.words.pop_if(|word| *word == Word::EachOther).is_some() {
            self.push(Phrase { mark: Some(Mark::Subject), ..phrase.clone() }, described, next)?;
            phrase.mark = Some(Mark::Object);
        }
        if let Some(count) = phrase.count() {
            let is_state = next_verb.is_none_or(|verb| !verb.is_action());
            let is_counted = |it: &Mention| {
                it.noun.count.is_none() && (is_state || matches!(it.mark, None | Some(Mark::Object | Mark::Topic)))
            };
            let is_sole_piece = self.scene.mentions.len() == 1 && next_verb == Some(Verb::Jump);
            if let Some(id) = self.pop_piece(|it| is_counted(it) && !(is_sole_piece && it.mark == Some(Mark::Topic))) {
                let counted = &mut self.scene.mentions[id];
                counted.noun.count = Some(count);
                counted.mark = phrase.mark.filter(|&mark| mark != Mark::Topic).or(counted.mark);
                self.stack.push(Waiting::Piece(id));
                return Some(());
            }
            let piece = Some(Noun { count: Some(count), ..Noun::default() });
            phrase = Phrase { piece, mark: phrase.mark.or(Some(Mark::Object)), ..Phrase::default() };
        }
        // The piece that a cannon jumps is a piece like any other.
        let is_screen = phrase.words.last() == Some(&Word::Screen) && !phrase.has(Word::Nothing);
        if is_screen && !matches!(phrase.mark, Some(Mark::At | Mark::To)) {
            phrase.piece.get_or_insert_default();
        }
        let anchors = if described.is_empty() { self.take_anchors(&phrase, next_verb) } else { Vec::new() };
        let Phrase { piece, mut words, mark, is_only } = phrase;
        let mut head = match piece {
            Some(noun) => {
                let id = self.scene.add(noun, Part::Standing);
                let mut take = |word: Word| words.extract_if(.., |it| *it == word).count() > 0;
                let it = &mut self.scene.mentions[id];
                it.is_guarded = take(Word::Guarded).then_some(true).or(take(Word::Unguarded).then_some(false));
                (it.is_checking, it.mark, it.is_only) = (take(Word::Checking), mark, is_only);
                it.is_afterthought = self.is_afterthought;
                it.spots.extend((!words.is_empty()).then(|| Spot { words, anchors, ..Spot::default() }));
                Waiting::Piece(id)
            }
            None => Waiting::Spot(Spot { words, anchors, mark, is_only }),
        };
        while let Some(predicate) = described.pop() {
            match &mut head {
                Waiting::Piece(id) => self.describe_piece(predicate, *id)?,
                Waiting::Spot(spot) => self.describe_spot(predicate, spot)?,
            }
        }
        // In `옆에 졸 잡아`, the place is the soldier's.
        if let Waiting::Piece(id) = head
            && matches!(mark, None | Some(Mark::Object))
            && matches!(next_verb, Some(Verb::Capture | Verb::Jump))
            && let Some(spot) = self.pop_spot(|it| it.mark == Some(Mark::At) && !it.has_zone())
        {
            self.scene.mentions[id].spots.push(spot);
        }
        self.stack.push(head);
        Some(())
    }

    /// In `마 앞에` and `포와 차 사이에`, the pieces only say where the place is.
    fn take_anchors(&mut self, place: &Phrase, next_verb: Option<Verb>) -> Vec<usize> {
        // `졸 앞으로` moves the soldier, unless another piece has been named to move.
        let has_mover =
            self.stack.iter().any(|it| matches!(it, &Waiting::Piece(id) if self.scene.mentions[id].mark.is_some()));
        let is_enemy = matches!(self.stack.last(), Some(&Waiting::Piece(id)) if self.scene.mentions[id].is_enemy());
        let is_goal = (has_mover
            || is_enemy && (place.has(Word::Spot) || place.has(Word::Near) || place.mark == Some(Mark::At)))
            && place.piece.is_none()
            && next_verb.is_some_and(Verb::is_motion)
            && place.has_side();
        let is_own_point = place.piece.is_none() && place.words == [Word::Spot];
        let is_start = place.mark == Some(Mark::From) && place.has_side();
        if !(place.is_relative() || is_goal || is_start || is_own_point) {
            return Vec::new();
        }
        let last =
            self.pop_piece(|it| it.mark.is_none() && (it.noun.count.is_none() || place.has(Word::Way(Heading::Back))));
        let first = self.pop_piece(|it| it.mark == Some(Mark::And) && place.has(Word::Path));
        let anchors = Vec::from_iter(first.into_iter().chain(last));
        anchors.iter().for_each(|&id| self.scene.mentions[id].part = Part::Anchor);
        anchors
    }

    pub fn pop_piece(&mut self, test: impl Fn(&Mention) -> bool) -> Option<usize> {
        let &Waiting::Piece(id) = self.stack.last()? else { return None };
        self.stack.pop_if(|_| test(&self.scene.mentions[id])).map(|_| id)
    }

    pub fn pop_spot(&mut self, test: impl Fn(&Spot) -> bool) -> Option<Spot> {
        match self.stack.pop_if(|it| matches!(it, Waiting::Spot(spot) if test(spot)))? {
            Waiting::Spot(spot) => Some(spot),
            Waiting::Piece(_) => None,
        }
    }

    /// Takes a word such as 장군 from anywhere on the stack, with the piece that is named just before it: `차 장군`.
    pub fn take_note(&mut self, word: Word) -> bool {
        let Some(at) = self.stack.iter().rposition(|it| matches!(it, Waiting::Spot(spot) if spot.has(word))) else {
            return false;
        };
        let rest = self.stack.split_off(at);
        if let Some(id) =
            self.pop_piece(|it| word == Word::Check && it.mark.is_none() && !it.is_friend() && it.may_check())
        {
            self.scene.mentions[id].is_checking = true;
        }
        self.stack.extend(rest.into_iter().skip(1));
        true
    }

    pub fn act(&mut self, mut predicate: Predicate, is_main: bool) -> Option<()> {
        let Predicate { verb, is_negated, is_past, ending } = predicate;
        let is_setting = !is_main && (is_past || matches!(ending, Ending::If | Ending::After));
        self.scene.is_supposed |= is_setting;
        match verb {
            Verb::Block if !is_main && self.is_blocked_by_subject() => return self.state(predicate),
            Verb::GiveCheck if !is_main && !is_negated && self.is_check_by_enemy(is_past) => return self.checked_by(),
            // It is not known whose check that was, or whether it is this move's.
            Verb::GiveCheck
                if is_setting && (is_past || self.stack.iter().any(|it| matches!(it, Waiting::Spot(_)))) =>
            {
                return None;
            }
            Verb::Go | Verb::Enter | Verb::Jump if is_setting && !is_negated && self.has_arrived(verb) => {
                return self.state(Predicate { verb: Verb::Exist, ..predicate });
            }
            _ if matches!(ending, Ending::Order | Ending::Lets | Ending::Will) => return None,
            // `마가 장군을 막고 있는데` has been done already, and `장군 막을 때` is what the move does.
            Verb::Block if ending == Ending::If && !is_main && !is_negated && self.has_subject() => {
                let checks = self.scene.notes.extract_if(.., |it| *it == Word::Verb(Verb::BeChecked)).count();
                (self.take_note(Word::Check) || checks > 0).then_some(())?;
                let id = self.pop_piece(|it| it.mark == Some(Mark::Subject))?;
                self.pin(id);
                self.scene.mentions[id].part = Part::Mover;
                return Some(());
            }
            Verb::Block
                if is_setting
                    && !is_negated
                    && !matches!(&self.stack[..], [] | [Waiting::Spot(Spot { mark: None | Some(Mark::Object), .. })] if self.speaks_of_check) =>
            {
                return None;
            }
            Verb::BeCaptured if !is_main => return None,
            // With no check, a move blocks only another piece's way.
            Verb::Block
                if !self.speaks_of_check
                    && !matches!(self.stack.last(), Some(Waiting::Spot(it)) if !it.anchors.is_empty()) =>
            {
                return None;
            }
            Verb::Block | Verb::Flee | Verb::Ignore => {
                let (in_check, facing) = (self.take_note(Word::Check), self.take_note(Word::Facing));
                self.scene.notes.extend(in_check.then_some(Word::Verb(Verb::BeChecked)));
                self.scene.notes.extend(facing.then_some(Word::Facing));
                if verb == Verb::Flee && !is_negated && (in_check || facing) {
                    predicate.verb = Verb::Answer;
                }
                if verb == Verb::Ignore || is_negated {
                    // `그거 놔두고` leaves the check, and `차는 놔두고` leaves a piece.
                    let left = self.pop_piece(|it| it.noun.is_pronoun && !in_check);
                    left.into_iter().for_each(|id| self.scene.mentions[id].part = Part::Purpose);
                    self.speaks_of_check.then_some(())?;
                    if !is_main {
                        self.scene.acts.push(Act { predicate, spots: Vec::new(), is_main });
                        return Some(());
                    }
                }
            }
            Verb::Jump | Verb::Capture if is_negated && is_main && ending == Ending::If => return None,
            Verb::Jump | Verb::Capture => {}
            _ if is_negated => return None,
            _ => {}
        }
        if self.take_note(Word::Check) {
            // `장군에 마를 끼워` answers a check.
            self.scene.notes.push(Word::Verb(Verb::BeChecked));
            self.scene.says_more |= !self.scene.mentions.iter().any(|it| it.is_checking);
        }
        self.scene.acts.push(Act { predicate, spots: Vec::new(), is_main });
        self.leave_to(self.scene.acts.len() - 1)
    }

    fn leave_to(&mut self, act: usize) -> Option<()> {
        let verb = self.scene.acts[act].predicate.verb;
        for waiting in std::mem::take(&mut self.stack) {
            match waiting {
                Waiting::Piece(id) => match self.scene.mentions[id].part {
                    Part::Standing | Part::Blocker => self.scene.mentions[id].part = Part::Before(act),
                    // A relative clause has already said that this piece is jumped, moves or is captured. The sentence
                    // is read only if this verb agrees with that.
                    Part::Jumped => (verb == Verb::Jump || self.scene.mentions[id].mark.is_none() && verb.is_motion())
                        .then_some(())?,
                    part => (part == Part::Mover || part == Part::Taken && !verb.is_motion()).then_some(())?,
                },
                Waiting::Spot(spot) => self.scene.acts[act].spots.push(spot),
            }
        }
        Some(())
    }

    /// Phrases with no verb after them belong to the act that is asked about.
    fn leave_to_main_act(&mut self) -> Option<()> {
        self.leave_to(self.scene.acts.iter().position(|act| act.is_main)?)
    }

    /// `졸이 막고 있으면` tells what is in the way, and `장군을 막고` what the move does.
    fn is_blocked_by_subject(&self) -> bool {
        let is_subject = |it: &Waiting| match it {
            Waiting::Piece(id) => self.scene.mentions[*id].mark == Some(Mark::Subject),
            Waiting::Spot(spot) => spot.has(Word::Nothing),
        };
        let is_others_way = matches!(self.stack.last(), Some(Waiting::Spot(it)) if !it.anchors.is_empty());
        let has_subject = self.stack.iter().rev().take(2).any(is_subject);
        !self.speaks_of_check && (has_subject || !(is_others_way || self.stack.len() > 1))
    }

    fn has_subject(&self) -> bool {
        self.stack
            .iter()
            .any(|it| matches!(it, &Waiting::Piece(id) if self.scene.mentions[id].mark == Some(Mark::Subject)))
    }

    /// A check that has been given is the enemy's, unless it is said to be mine.
    fn is_check_by_enemy(&self, is_past: bool) -> bool {
        let pieces = || self.stack.iter().filter_map(|it| if let Waiting::Piece(id) = it { Some(*id) } else { None });
        let mut subjects = pieces().map(|id| &self.scene.mentions[id]).filter(|it| it.may_check());
        subjects.clone().any(Mention::is_enemy)
            || (is_past && subjects.all(|it| !it.is_friend()) && pieces().count() > 0)
    }

    /// Everything that waits tells of the piece that gives check.
    fn checked_by(&mut self) -> Option<()> {
        let checker = self.scene.add(Noun::default(), Part::Standing);
        self.scene.mentions[checker].is_checking = true;
        for waiting in std::mem::take(&mut self.stack) {
            match waiting {
                Waiting::Piece(id) if !self.scene.mentions[id].may_check() => {
                    self.scene.mentions[id].part = Part::Checked
                }
                Waiting::Piece(id) => self.scene.mentions[id]
                    .may_be(&self.scene.mentions[checker])
                    .then(|| self.scene.merge(checker, id))?,
                Waiting::Spot(spot) => self.scene.mentions[checker].spots.push(spot),
            }
        }
        Some(())
    }

    /// In `끝줄에 가면` and `옆에 왔는데`, an earlier move has brought a piece to where it stands.
    fn has_arrived(&mut self, verb: Verb) -> bool {
        let at =
            self.stack.len().saturating_sub(if matches!(self.stack.last(), Some(Waiting::Piece(_))) { 2 } else { 1 });
        let Some(Waiting::Spot(spot)) = self.stack.get_mut(at) else { return false };
        let is_place = match verb {
            Verb::Jump => spot.has(Word::River) || spot.has(Word::Half),
            _ => (spot.has_zone() && spot.mark != Some(Mark::From)) || spot.mark == Some(Mark::At),
        };
        if is_place {
            spot.mark = Some(Mark::At);
        }
        is_place
    }
}
