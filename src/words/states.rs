//! What the verbs of state say: in a clause that sets the scene, such as `앞에 졸이 있으면`, and in one that describes a
//! noun, such as `보호받는 차`.

use super::clauses::{Clauses, Waiting};
use super::phrase::{Noun, Predicate};
use super::scene::{Mention, Part, Spot};
use super::word::{Ending, Heading, Mark, Owner, Verb, Word};
use crate::janggi::Role;

impl Clauses {
    pub fn state(&mut self, predicate: Predicate) -> Option<()> {
        let Predicate { verb, is_negated, ending, .. } = predicate;
        let ends_in = |word: Word| matches!(self.stack.last(), Some(Waiting::Spot(it)) if it.has(word));
        match verb {
            Verb::Be | Verb::Exist if ends_in(Word::Check) => {
                self.take_note(Word::Check);
                // In `마가 뛰면 장군인데`, the check may be on either general.
                let is_known = is_negated || self.ends_in_piece() || self.scene.has(Word::Verb(Verb::BeChecked));
                (is_known || !self.follows_act())
                    .then(|| self.state(Predicate { verb: Verb::BeChecked, ..predicate }))??;
            }
            Verb::BeBlocked if ends_in(Word::Check) && is_negated => {
                self.take_note(Word::Check);
                self.scene.notes.extend([Word::Verb(Verb::BeChecked), Word::Verb(Verb::Expose)]);
            }
            Verb::Be | Verb::BeBlocked if ends_in(Word::Facing) && !is_negated => {
                self.take_note(Word::Facing);
                self.scene.notes.push(Word::Facing);
            }
            Verb::Be if ends_in(Word::Unguarded) || ends_in(Word::Guarded) => {
                let is_negated = is_negated != ends_in(Word::Unguarded);
                self.pop_spot(|it| {
                    it.words.iter().all(|it| matches!(it, Word::Guarded | Word::Unguarded | Word::Spot))
                })?;
                self.state(Predicate { verb: Verb::BeGuarded, is_negated, ..predicate })?;
            }
            Verb::Be if ends_in(Word::Vacant) => {
                self.pop_spot(|it| it.words.iter().all(|it| matches!(it, Word::Vacant | Word::Spot)));
                self.state(Predicate { verb: Verb::BeEmpty, ..predicate })?;
            }
            Verb::Be if self.ends_in_piece() && !is_negated => self.equate()?,
            Verb::Be | Verb::Exist | Verb::Touch => self.exist(predicate)?,
            Verb::BeEmpty if !is_negated => {
                let spots = self.pop_places();
                let spots = if spots.is_empty() { vec![Spot::default()] } else { spots };
                self.scene.empty.extend(spots);
            }
            Verb::BeEmpty => self.blocked(Predicate { is_negated: false, ..predicate }, None)?,
            Verb::BeBlocked | Verb::Block => self.blocked(predicate, None)?,
            Verb::Guard if ending == Ending::Purpose || (ending == Ending::Nominal && !self.scene.acts.is_empty()) => {
                self.purpose()
            }
            Verb::BeGuarded | Verb::Guard => {
                let mut object = self.pop_piece(|it| verb == Verb::Guard && it.mark == Some(Mark::Object));
                let is_guarded = self.take_guard(verb) && !is_negated;
                object = object.or_else(|| self.pop_piece(|it| it.mark == Some(Mark::Object) && verb == Verb::Guard));
                let has_spot =
                    object.is_none() && self.pop_spot(|it| it.has(Word::Spot) || it.has(Word::Goal)).is_some();
                let is_subject = |it: &Mention| matches!(it.mark, None | Some(Mark::Subject | Mark::Topic));
                // In `궁이 보호받고 있으면 잡아도 돼?`, what is protected may be the general or what it would capture.
                let is_general =
                    |it: &Waiting| matches!(it, &Waiting::Piece(id) if !self.scene.mentions[id].may_check());
                (object.is_some() || has_spot || verb == Verb::Guard || !self.stack.last().is_some_and(is_general))
                    .then_some(())?;
                match object.or_else(|| {
                    self.pop_piece(|it| !has_spot && is_subject(it) && it.may_check() && verb == Verb::BeGuarded)
                }) {
                    Some(id) => self.scene.mentions[id].is_guarded = Some(is_guarded),
                    None => self.scene.notes.push(if is_guarded { Word::Guarded } else { Word::Unguarded }),
                }
            }
            Verb::BeChecked | Verb::Expose => {
                let is_checker = |it: &Mention| {
                    it.may_check()
                        && (matches!(it.mark, Some(Mark::By | Mark::At))
                            || (it.is_enemy() && it.mark != Some(Mark::Object)))
                };
                // After "if it moves", the check is what the move brings about.
                let verb = if self.follows_act() { Verb::Expose } else { verb };
                while let Some(id) = self.pop_piece(|it| is_checker(it) || !it.may_check()) {
                    let it = &mut self.scene.mentions[id];
                    (it.may_check() || !it.is_enemy()).then_some(())?;
                    it.part = if it.may_check() { Part::Guard } else { Part::Checked };
                    if it.part == Part::Guard && verb == Verb::BeChecked && !is_negated {
                        (it.part, it.is_checking) = (Part::Standing, true);
                    }
                }
                // `밖에서 장군이 오면` may say where the check comes from.
                self.scene.says_more |= self.pop_spot(|it| it.mark == Some(Mark::From) || it.has(Word::Far)).is_some();
                self.scene.notes.extend((!is_negated).then_some(Word::Verb(verb)));
            }
            Verb::Do if ending == Ending::Purpose || !self.scene.acts.is_empty() => self.purpose(),
            _ => return None,
        }
        Some(())
    }

    /// What a move is made for, as in `차 길 열려고`, does not decide whether it is allowed.
    fn purpose(&mut self) {
        let is_object = |mark: Option<Mark>| matches!(mark, None | Some(Mark::Object | Mark::Topic));
        let piece = self.pop_piece(|it| is_object(it.mark));
        let spot = self.pop_spot(|it| piece.is_none() && is_object(it.mark) && it.has(Word::Path));
        for id in piece.into_iter().chain(spot.into_iter().flat_map(|it| it.anchors)) {
            self.scene.mentions[id].part = Part::Purpose;
        }
    }

    /// The places on top of the stack that can say where something is.
    fn pop_places(&mut self) -> Vec<Spot> {
        let is_place = |it: &Spot| match it.mark {
            _ if it.words.first().is_some_and(|word| word.stands_alone()) => false,
            Some(Mark::To | Mark::From) => it.has(Word::Screen),
            _ => true,
        };
        let mut spots = Vec::from_iter(std::iter::from_fn(|| self.pop_spot(is_place)));
        spots.reverse();
        spots
    }

    /// Takes the piece that protects or attacks. It is false if that is "nothing".
    fn take_guard(&mut self, verb: Verb) -> bool {
        let is_guard = |it: &Mention| match verb {
            Verb::Guard => matches!(it.mark, None | Some(Mark::Subject | Mark::To)),
            _ => it.mark == Some(Mark::By),
        };
        // Where the guard stands does not matter: `뒤에서 차가 받치는`.
        self.pop_spot(|it| verb == Verb::Guard && it.mark == Some(Mark::From) && !it.has_zone());
        if let Some(id) = self.pop_piece(is_guard) {
            self.scene.mentions[id].part = Part::Guard;
            let is_its_place =
                |it: &Spot| it.has(Word::Way(Heading::Back)) || it.has(Word::Far) || it.has(Word::Outside);
            let place = self.pop_spot(|it| matches!(it.mark, Some(Mark::From | Mark::At)) && is_its_place(it));
            self.scene.says_more |= place.is_some_and(|it| it.has_zone());
        }
        self.pop_spot(|it| it.has(Word::Nothing)).is_none()
    }

    /// `다리가 포면` and `멱에 있는 게 우리 편이면` say what a piece is.
    fn equate(&mut self) -> Option<()> {
        let id = self.pop_piece(|_| true)?;
        let it = self.scene.mentions[id].clone();
        let is_vague = |other: &Mention| {
            let is_subject = matches!(other.mark, None | Some(Mark::Subject | Mark::Topic));
            is_subject
                && other.may_be(&it)
                && (other.noun.role.is_none() || other.part != Part::Standing || !other.spots.is_empty())
        };
        match self.pop_piece(is_vague) {
            // `그게 포면` is about the piece that was named before.
            Some(other) if self.scene.mentions[other].noun.is_pronoun => {
                let earlier =
                    self.scene.those(|it| it.is_idle() || matches!(it.part, Part::Before(_)) && it.noun.role.is_none());
                let earlier = earlier.into_iter().rfind(|&at| at < other && self.scene.mentions[at].may_be(&it))?;
                [other, id].into_iter().for_each(|id| self.scene.merge(earlier, id));
            }
            Some(other) => self.scene.merge(other, id),
            None => {
                let spots = self.pop_places();
                // `멱에 사가 있어도 같은 편이면` says whose the piece before is.
                let is_told_of = |other: &Mention| other.is_idle() && other.may_be(&it) && !other.spots.is_empty();
                let earlier = self.scene.those(is_told_of).into_iter().rfind(|&other| other < id);
                if let Some(other) =
                    earlier.filter(|_| it.noun.role.is_none() && spots.is_empty() && it.spots.is_empty())
                {
                    self.scene.merge(other, id);
                } else if spots.is_empty()
                    && it.spots.is_empty()
                    && it.part == Part::Standing
                    && it.is_guarded.is_none()
                    && !it.is_checking
                {
                    // `상대 말도 하나면 넘어` says more of a piece that the act needs.
                    self.scene.mentions[id].mark = None;
                    self.stack.push(Waiting::Piece(id));
                }
                self.scene.mentions[id].spots.extend(spots);
            }
        }
        Some(())
    }

    fn exist(&mut self, Predicate { verb, is_negated, .. }: Predicate) -> Option<()> {
        if self.pop_spot(is_line).is_some() {
            self.scene.notes.push(if is_negated { Word::Lineless } else { Word::Line });
            return Some(());
        }
        let mut spots = self.pop_places();
        // `일렬로 서 있으면` and `대각선으로 붙어 있으면`
        spots.extend(self.pop_spot(|it| spots.is_empty() && it.mark == Some(Mark::To) && !it.has_zone()));
        let mut is_nothing = self.pop_spot(|it| it.has(Word::Nothing)).map(|it| spots.push(it)).is_some();
        // A place with no subject of its own may follow the piece that moves: `사가 궁성 안이면`.
        let is_subject = |it: &Mention| !matches!(it.mark, Some(Mark::To | Mark::With | Mark::By));
        let is_placed = !spots.is_empty();
        let is_thing = |it: &Mention| {
            is_subject(it) && !(is_placed && (is_negated || it.mark == Some(Mark::Object) && verb == Verb::Be))
        };
        let mut pieces = Vec::from_iter(self.pop_piece(|it| !is_nothing && is_thing(it)));
        let is_listed =
            |it: &Mention| it.mark == Some(Mark::And) || (it.mark != Some(Mark::Subject) && it.noun.count.is_some());
        while let Some(id) = self.pop_piece(|it| !pieces.is_empty() && is_listed(it)) {
            pieces.insert(0, id);
        }
        if is_nothing || (!pieces.is_empty() && !is_placed) {
            spots.extend(self.pop_places());
        }
        is_nothing |= is_negated && verb == Verb::Exist;
        self.touch(verb, &mut spots);
        if is_nothing {
            (!pieces.is_empty() || !spots.is_empty()).then_some(())?;
            return self.absent(pieces, spots);
        }
        if is_negated {
            // `궁성이 아니면`
            let is_palace = pieces.is_empty()
                && matches!(&spots[..], [it] if it.words.iter().all(|it| matches!(it, Word::Palace | Word::Inside)));
            return is_palace.then(|| self.scene.settings.push(Spot::of(&[Word::Palace, Word::Outside])));
        }
        if pieces.is_empty() {
            (!spots.is_empty()).then_some(())?;
            self.scene.settings.append(&mut spots);
        }
        // `포가 다리에 붙어` is next to its screen, and is not that piece.
        (verb != Verb::Touch || !spots.iter().any(|it| it.has(Word::Screen))).then_some(())?;
        pieces.into_iter().for_each(|id| self.scene.mentions[id].spots.extend(spots.clone()));
        Some(())
    }

    /// `사이에 아무것도 없으면` says that a place is empty, and `사가 없어도` only that some piece is not there.
    fn absent(&mut self, pieces: Vec<usize>, mut spots: Vec<Spot>) -> Option<()> {
        let mut is_empty = true;
        for id in pieces {
            let it = &mut self.scene.mentions[id];
            (it.noun.count.is_none_or(|count| count == 1) && !it.noun.is_pronoun && !it.is_checking).then_some(())?;
            match it.part {
                Part::Taken => spots.push(Spot::of(&[Word::Goal])),
                Part::Jumped => spots.push(Spot::of(&[Word::Screen])),
                _ => spots.append(&mut it.spots),
            }
            is_empty &= it.noun.role.is_none() && it.noun.owner.is_none() && !it.noun.is_another;
            (it.part, it.spots) = (Part::Absent, spots.clone());
        }
        spots.iter_mut().for_each(|it| it.words.retain(|&word| word != Word::Nothing));
        spots.retain(|it| !it.words.is_empty());
        if is_empty {
            self.scene.empty.extend(if spots.is_empty() { vec![Spot::default()] } else { spots });
        }
        Some(())
    }

    /// `멱이 막혀도`, `졸이 앞을 막고 있으면`, and with a `head`, `길을 막은 졸`.
    fn blocked(&mut self, Predicate { verb, is_negated, .. }: Predicate, head: Option<usize>) -> Option<()> {
        let is_blocker = |it: &Mention| match verb {
            Verb::Block => {
                head.is_none() && !it.noun.is_pronoun && matches!(it.mark, None | Some(Mark::Subject | Mark::Topic))
            }
            _ => {
                matches!(it.mark, Some(Mark::By | Mark::To | Mark::With | Mark::At)) && it.may_check()
                    || it.noun.count.is_some()
            }
        };
        // "A soldier blocks it."
        if let Some(id) = self.pop_piece(|it| verb == Verb::Block && it.noun.is_pronoun) {
            self.scene.mentions[id].part = Part::Anchor;
        }
        let is_first = |clauses: &Clauses| clauses.stack.len() == 1 && clauses.scene.acts.is_empty();
        let mut by = if verb == Verb::BeBlocked
            && is_first(self)
            && self.scene.mentions.iter().all(|it| it.mark != Some(Mark::By))
        {
            None
        } else {
            self.pop_piece(is_blocker)
        };
        let mut is_clear = is_negated | self.pop_spot(|it| it.has(Word::Nothing)).is_some();
        let mut spots = self.pop_places();
        if by.is_none() {
            by = self.pop_piece(|it| is_blocker(it) && (verb == Verb::Block || it.mark == Some(Mark::By)));
            is_clear |= self.pop_spot(|it| it.has(Word::Nothing)).is_some();
        }
        let id = head.or(by).unwrap_or_else(|| self.scene.add(Noun::default(), Part::Standing));
        if is_clear {
            return self.absent(vec![id], if spots.is_empty() { vec![Spot::of(&[Word::Path])] } else { spots });
        }
        let it = &mut self.scene.mentions[id];
        it.spots.append(&mut spots);
        it.spots.extend(it.spots.is_empty().then(|| Spot::of(&[Word::Path])));
        it.part = Part::Blocker;
        Some(())
    }

    /// A verb that describes the piece after it: `앞에 있는 졸`, `장군 부른 차`, `멱이 막힌 마`.
    pub fn describe_piece(&mut self, predicate: Predicate, head: usize) -> Option<()> {
        let Predicate { verb, is_negated, .. } = predicate;
        let is_object = |it: &Mention| it.mark == Some(Mark::Object) || (it.mark.is_none() && it.noun.count.is_some());
        let has_object = matches!(self.stack.last(), Some(&Waiting::Piece(id)) if is_object(&self.scene.mentions[id]));
        let has_check = matches!(self.stack.last(), Some(Waiting::Spot(it)) if it.has(Word::Check));
        match verb {
            Verb::Exist if is_negated => self.state_of(predicate, head)?,
            Verb::Jump if is_negated && self.pop_spot(|it| it.has(Word::River)).is_some() => {
                self.scene.mentions[head].spots.push(Spot::of(&[Word::Owner(Owner::Own), Word::Half]));
            }
            Verb::BeGuarded | Verb::Guard if !has_object => {
                self.scene.mentions[head].is_guarded = Some(self.take_guard(verb) && !is_negated);
            }
            Verb::BeEmpty | Verb::BeBlocked => self.state_of(predicate, head)?,
            Verb::BeChecked | Verb::Expose if !self.scene.mentions[head].is_enemy() => self.state(predicate)?,
            // That a piece has moved before, or has not, does not bind it.
            Verb::Go if (is_negated || predicate.is_past) && !matches!(self.stack.last(), Some(Waiting::Spot(_))) => {
                self.scene.is_supposed = true;
            }
            _ if is_negated => return None,
            Verb::GiveCheck => {
                let spots =
                    self.pop_spot(|it| it.mark == Some(Mark::From) && (!it.has_zone() || it.has(Word::Outside)));
                self.scene.mentions[head].spots.extend(spots);
                self.scene.mentions[head].is_checking = true;
            }
            Verb::Block if has_check => {
                self.take_note(Word::Check);
                self.pin(head);
            }
            // In `포가 막은 상`, either may be the one that blocks.
            Verb::Block if !has_object && !predicate.is_past && !self.ends_in_piece() => {
                self.blocked(predicate, Some(head))?
            }
            Verb::Jump if has_object || self.has_arrived_over_middle() => {
                if has_object {
                    let jumped = self.pop_piece(is_object)?;
                    self.scene.mentions[jumped].part = Part::Jumped;
                    self.scene.mentions[head].part = Part::Mover;
                } else {
                    let spot = self.pop_spot(|_| true);
                    self.scene.mentions[head].spots.extend(spot);
                }
            }
            Verb::Jump => self.scene.mentions[head].part = Part::Jumped,
            Verb::Capture if !has_object => self.scene.mentions[head].part = Part::Taken,
            Verb::Exist | Verb::Touch | Verb::Go | Verb::Enter | Verb::Leave | Verb::Be => {
                let is_place = |it: &Spot| match it.mark {
                    Some(Mark::To) => it.has_zone() || verb != Verb::Go,
                    Some(Mark::From) => false,
                    None | Some(Mark::Object) if verb.is_motion() => it.has_zone() && verb != Verb::Leave,
                    _ => !it.words.first().is_some_and(|word| word.stands_alone()),
                };
                let mut spots = Vec::from_iter(self.pop_spot(is_place));
                // `두 칸 앞에 있는` may be cut into two phrases.
                spots.extend(
                    self.pop_spot(|it| it.mark.is_none() && is_place(it) && !spots.is_empty() && !it.has_zone()),
                );
                self.touch(verb, &mut spots);
                (!spots.is_empty()).then(|| self.scene.mentions[head].spots.extend(spots))?;
            }
            _ => return None,
        }
        Some(())
    }

    /// The way that is blocked in `멱이 막힌 마` is that piece's, whether or not it is the one that moves.
    fn state_of(&mut self, predicate: Predicate, head: usize) -> Option<()> {
        let (empty, blockers) = (self.scene.empty.len(), self.scene.those(|it| it.part == Part::Blocker));
        self.state(predicate)?;
        let is_new = |(id, it): &(usize, &mut Mention)| it.part == Part::Blocker && !blockers.contains(id);
        let blocked = self.scene.mentions.iter_mut().enumerate().filter(is_new).flat_map(|it| &mut it.1.spots);
        blocked
            .chain(&mut self.scene.empty[empty..])
            .filter(|it| it.anchors.is_empty())
            .for_each(|it| it.anchors.push(head));
        Some(())
    }

    fn follows_act(&self) -> bool {
        self.scene.acts.last().is_some_and(|it| !self.is_afterthought || it.predicate.verb == Verb::Go && !it.is_main)
    }

    /// What touches is next to the mover, unless it is said to touch something else: `궁성에 붙은 차`.
    fn touch(&mut self, verb: Verb, spots: &mut Vec<Spot>) {
        if verb == Verb::Touch {
            let is_other = |it: &mut Spot| it.has_zone() && !it.has(Word::Inside) && !it.has(Word::Outside);
            let others = spots.extract_if(.., is_other).count();
            self.scene.says_more |= others > 0;
            let anchors = spots.iter().flat_map(|it| it.anchors.clone()).collect();
            spots.push(if others > 0 { Spot::default() } else { Spot { anchors, ..Spot::of(&[Word::Near]) } });
        }
    }

    fn ends_in_piece(&self) -> bool {
        matches!(self.stack.last(), Some(Waiting::Piece(_)))
    }

    /// A piece that blocks a check already is pinned.
    pub fn pin(&mut self, id: usize) {
        self.scene
            .mentions
            .iter_mut()
            .filter(|it| it.is_checking)
            .for_each(|it| (it.part, it.is_checking) = (Part::Guard, false));
        self.scene.mentions[id].spots.push(Spot::of(&[Word::Pinned]));
    }

    fn has_arrived_over_middle(&self) -> bool {
        matches!(self.stack.last(), Some(Waiting::Spot(it)) if it.has(Word::River) || it.has(Word::Half))
    }

    /// A verb that describes the place after it: `사가 있는 귀`, `선이 없는 곳`, `차가 노리는 자리`.
    pub fn describe_spot(&mut self, predicate: Predicate, head: &mut Spot) -> Option<()> {
        let Predicate { verb, is_negated, .. } = predicate;
        let is_way = head.is_on_way()
            || head.has(Word::Rank)
            || head.has(Word::Line)
            || head.words.iter().any(|it| matches!(it, Word::Way(Heading::Straight | Heading::Lengthways)));
        let said = match verb {
            Verb::Exist if self.pop_spot(is_line).is_some() => {
                Some(if is_negated { Word::Lineless } else { Word::Line })
            }
            Verb::Exist if head.mark != Some(Mark::From) || is_way => {
                let piece =
                    self.pop_piece(|it| matches!(it.mark, None | Some(Mark::Subject | Mark::Topic | Mark::Object)));
                let is_nothing = piece.is_none() && self.pop_spot(|it| it.has(Word::Nothing)).is_some();
                (piece.is_some() || is_nothing).then_some(())?;
                // `차가 있는 줄로` and `궁이 있는 궁성으로` do not say that the move meets that piece.
                let is_point = head
                    .words
                    .iter()
                    .any(|it| matches!(it, Word::Spot | Word::Steps | Word::Centre | Word::Corner | Word::Flank));
                let is_along = head.is_on_way() || is_negated || !matches!(head.mark, Some(Mark::To | Mark::At));
                (if is_way { is_along } else { is_point }).then_some(())?;
                let spot = Spot::of(&[if is_way { Word::Path } else { Word::Goal }]);
                match piece.filter(|_| !is_negated) {
                    Some(id) => self.scene.mentions[id].spots.push(spot),
                    None => self.absent(Vec::from_iter(piece), vec![spot])?,
                }
                None
            }
            // `길이 뚫린 쪽` and `중앙이 빈 궁성`
            Verb::BeEmpty if !is_negated && let Some(spot) = self.pop_spot(|it| it.mark == Some(Mark::Subject)) => {
                self.scene.empty.push(spot);
                None
            }
            Verb::BeEmpty if !is_negated && is_way => {
                self.scene.empty.push(Spot::of(&[Word::Path]));
                None
            }
            Verb::BeEmpty if !is_negated => Some(Word::Vacant),
            Verb::BeBlocked | Verb::Block => {
                self.blocked(predicate, None)?;
                (!is_negated && !head.is_on_way()).then_some(Word::ThatWay)
            }
            Verb::BeGuarded | Verb::Guard => {
                Some(if self.take_guard(verb) && !is_negated { Word::Guarded } else { Word::Unguarded })
            }
            Verb::BeChecked | Verb::Expose if is_negated => Some(Word::Unguarded),
            Verb::BeChecked | Verb::Expose => {
                self.state(Predicate { verb: Verb::Expose, ..predicate })?;
                None
            }
            _ if is_negated => return None,
            Verb::Touch => Some(Word::Near),
            Verb::GiveCheck if head.has(Word::Spot) && !self.ends_in_piece() => {
                self.scene.notes.push(Word::WithCheck);
                None
            }
            Verb::Go | Verb::Jump if head.is_on_way() => None,
            Verb::Go | Verb::Enter if head.has(Word::Spot) => Some(Word::Goal),
            _ => return None,
        };
        head.words.splice(0..0, said);
        Some(())
    }
}

impl Mention {
    /// A general is checked, and any other piece may give check.
    pub fn may_check(&self) -> bool {
        self.noun.role != Some(Role::General)
    }
}

fn is_line(spot: &Spot) -> bool {
    let is_of_line = |word: &Word| matches!(word, Word::Line | Word::Way(Heading::Diagonal));
    !spot.words.is_empty() && spot.words.iter().all(is_of_line) && !matches!(spot.mark, Some(Mark::At | Mark::To))
}
