//! Turns what a question has told into the conditions of one move: which piece moves, which is jumped and which is
//! captured. Where a sentence could mean two things with different answers, there is no case.

use super::case::{Area, Case, Danger, Deed, Distance, Other, Part as PalacePart, Pieces, Rank, Shape};
use super::clauses::{Mention, Part, Slot, Told};
use super::phrase::{Noun, Phrase, is_zone};
use super::place::{Place, Setting, agree};
use super::word::{Foreign, Heading, Open, Owner, Verb, Word};
use crate::janggi::Role;

struct Casting {
    told: Told,
    case: Case,
    setting: Setting,
}

pub fn case(mut told: Told) -> Option<Case> {
    if let Some(foreign) = told.foreign.or(doubled(&told)) {
        return Some(Case { deed: Deed::Foreign(foreign), ..Case::default() });
    }
    let owners = || told.mentions.iter().filter_map(|it| it.noun.owner);
    let words = || told.mentions.iter().flat_map(|it| &it.words).chain(told.places.iter().flat_map(|it| &it.1.words));
    let has_palace = words().any(|word| matches!(word, Word::Palace));
    let is_about_game = told.circumstances.contains(&Word::Now)
        || told.circumstances.contains(&Word::Open(Open::Why))
        || owners().any(|owner| owner == Owner::Mine || owner.side().is_some())
        || words().any(|word| matches!(word, Word::Point(_)));
    let names_piece = !told.mentions.is_empty();
    let mover = take_mover(&mut told)?;
    let role = mover.noun.role.or(mover.noun.may_be_horse.then_some(Role::Horse));
    let setting = Setting { is_in_palace: has_palace || stays_home(role), mover: mover.noun.owner };
    let case = Case {
        mover: Pieces { role, owner: mover.noun.owner, named: mover.noun.named, ..Pieces::default() },
        is_first_move: told.circumstances.contains(&Word::FirstMove),
        makes_bikjang: told.circumstances.contains(&Word::Bikjang),
        gives_check: told.circumstances.contains(&Word::WithCheck),
        is_about_game,
        is_supposed: told.is_supposed,
        ..Case::default()
    };
    let mut casting = Casting { told, case, setting };
    casting.place_mover(&mover)?;
    casting.read_places()?;
    casting.read_others()?;
    casting.read_danger()?;
    casting.settle()?;
    let mut case = casting.case;
    let is_about_janggi = names_piece
        || case.deed == Deed::Pass
        || case.makes_bikjang
        || case.danger.is_some()
        || case.mover.point.is_some();
    let is_singled_out = case.mover.owner.is_some_and(|it| it != Owner::Own) || !case.mover.rank.is_empty();
    case.names_mover = is_singled_out || case.names_point() || casting.told.circumstances.contains(&Word::Now);
    case.is_about_game |= case.names_mover;
    let is_of_piece = case.is_about_game && (case.mover.role.is_some() || case.mover.point.is_some());
    (is_about_janggi && (case.has_condition() || is_of_piece)).then_some(case)
}

fn stays_home(role: Option<Role>) -> bool {
    matches!(role, Some(Role::General | Role::Guard))
}

fn slides(role: Option<Role>) -> bool {
    matches!(role, Some(Role::Chariot | Role::Cannon))
}

/// Two pieces that move, or that are captured, in one turn.
fn doubled(told: &Told) -> Option<Foreign> {
    let count =
        |part: Part| told.mentions.iter().filter(|it| it.part == part).map(|it| it.noun.count.unwrap_or(1)).max();
    let captures = told.mentions.iter().filter(|it| it.part == Part::Taken).count();
    match told.circumstances.contains(&Word::OneTurn) {
        true if count(Part::Mover) > Some(1) && told.verbs == [Verb::Go] => Some(Foreign::MoveTwo),
        true if told.has(Verb::Capture) && (count(Part::Taken) > Some(1) || captures > 1) => Some(Foreign::CaptureTwo),
        _ => None,
    }
}

/// Whether a later mention can be of the same piece as an earlier one.
fn is_same(earlier: Noun, later: Noun) -> bool {
    let is_horse = |it: Noun| it.role == Some(Role::Horse) || it.may_be_horse;
    let is_alike = later.is_pronoun || later.role == earlier.role || (is_horse(earlier) && is_horse(later));
    let is_enemy = |it: Noun| it.owner == Some(Owner::Enemy);
    is_alike && !later.is_another && (later.owner.is_none() || is_enemy(later) == is_enemy(earlier))
}

/// Takes all mentions of the moving piece out of the list, and makes one of them.
fn take_mover(told: &mut Told) -> Option<Mention> {
    let is_named = |it: &&Mention| !it.noun.is_pronoun;
    let is_in_zone = |it: &Mention| it.part == Part::Standing && it.words.iter().any(|&word| is_zone(word));
    let is_ours =
        |it: &&Mention| it.noun.owner != Some(Owner::Enemy) && (it.noun.role.is_some() || it.noun.may_be_horse);
    let named = || told.mentions.iter().filter(is_named);
    let found = named()
        .find(|it| it.part == Part::Mover)
        .or_else(|| {
            named()
                .filter(is_ours)
                .filter(|it| it.part == Part::Anchor || is_in_zone(it))
                .min_by_key(|it| it.noun.order)
        })
        .or_else(|| named().find(|it| it.part == Part::Checked && !told.has(Verb::Pass)));
    let mut mover = Mention { noun: found.map(|it| it.noun).unwrap_or_default(), words: Vec::new(), part: Part::Mover };
    // "Another piece" is not the horse.
    mover.noun.may_be_horse &= !mover.noun.is_another && mover.noun.owner.is_none_or(|_| !told.has(Verb::Expose));
    let noun = mover.noun;
    let mut rest: Vec<Mention> = Vec::new();
    for mention in std::mem::take(&mut told.mentions) {
        let is_it = mention.noun.order == noun.order
            || (is_same(noun, mention.noun) && !(noun.is_another && mention.noun.order < noun.order));
        let is_earlier = mention.noun.order <= noun.order;
        let is_behind = mention.words.iter().any(|word| matches!(word, Word::Way(Heading::Back) | Word::Beyond));
        let follows_jump = rest.iter().any(|it| it.part == Part::Jumped);
        match mention.part {
            Part::Mover if is_it && mention.noun.count.is_none_or(|count| count == 1) => {
                mover.words.extend(mention.words)
            }
            Part::Mover => return None,
            Part::Standing if is_it && is_earlier && is_in_zone(&mention) => mover.words.extend(mention.words),
            Part::Standing
                if mention.noun.is_pronoun && is_in_zone(&mention) && rest.is_empty() && !told.has(Verb::Capture) =>
            {
                mover.words.extend(mention.words);
            }
            Part::Anchor if mention.noun.is_pronoun && !(is_behind && follows_jump) => {}
            // In `포 뒤에 있는 차를 포가`, the two cannons may be one.
            Part::Anchor if is_it && is_behind && mention.noun.order < noun.order && slides(noun.role) => return None,
            Part::Anchor
                if is_it
                    && (is_earlier || (!is_behind && (mention.noun.owner.is_none() || mention.noun.owns_path)))
                    && !rest.iter().any(|it| it.part == Part::Anchor)
                    && !mention.noun.is_pronoun =>
            {
                // The second anchor of "between" is the target, even if it is of the same kind.
                let is_second = mention.words.contains(&Word::Path) && mover.part == Part::Anchor;
                mover.part = Part::Anchor;
                rest.extend(is_second.then_some(mention));
            }
            Part::Checked => {}
            _ => rest.push(mention),
        }
    }
    told.mentions = rest;
    Some(mover)
}

impl Casting {
    fn role(&self) -> Option<Role> {
        self.case.mover.role
    }

    fn leaps(&self) -> bool {
        matches!(self.role(), Some(Role::Horse | Role::Elephant))
    }

    fn slides(&self) -> bool {
        slides(self.role())
    }

    fn place(&self, words: &[Word]) -> Option<Place> {
        // To a general or a guard, the last row may be its own.
        let is_whose_unsaid = words.contains(&Word::LastRank) && !words.contains(&Word::Owner(Owner::Enemy));
        let mut place = Place::read(words, self.setting).filter(|_| !(is_whose_unsaid && stays_home(self.role())))?;
        for way in &mut place.ways {
            // Han's "up" could be the picture's or its own.
            let is_han =
                self.case.mover.named.or(self.case.mover.owner.and_then(Owner::side)) == Some(crate::janggi::Side::Han);
            *way = match *way {
                Heading::Up | Heading::Down if is_han || self.setting.mover == Some(Owner::Enemy) => return None,
                Heading::Up => Heading::Forward,
                Heading::Down => Heading::Back,
                way => way,
            };
        }
        Some(place)
    }

    fn place_mover(&mut self, mover: &Mention) -> Option<()> {
        match mover.words[..] {
            [Word::Way(way @ (Heading::Left | Heading::Right))] => self.case.mover.rank.push(Rank::Way(way)),
            [Word::Centre] if !stays_home(self.role()) && !self.setting.is_in_palace => {
                self.case.mover.rank.push(Rank::Middle)
            }
            [Word::Point(point)] => self.case.mover.point = Some(point),
            _ => self.start_at(self.place(&mover.words)?)?,
        }
        Some(())
    }

    fn start_at(&mut self, place: Place) -> Option<()> {
        let is_plain =
            place.flags.is_empty() && place.distance.is_none() && place.nth.is_none() && place.is_guarded.is_none();
        let is_on_diagonal = place.ways == [Heading::Diagonal];
        (is_plain && (place.ways.is_empty() || is_on_diagonal)).then_some(())?;
        let on_line = place.on_line.or(is_on_diagonal.then_some(true));
        let part = |on_line: bool| if on_line { PalacePart::Diagonal } else { PalacePart::Flank };
        match on_line {
            Some(false) if !stays_home(self.role()) && !place.areas.iter().any(|it| it.is_palace()) => {
                agree(&mut self.case.on_line, false)?;
            }
            Some(on_line) => self.case.from.push(Area::Palace { is_own: None, part: part(on_line) }),
            None => {}
        }
        match place.areas[..] {
            [Area::Point(point)] => agree(&mut self.case.mover.point, point)?,
            _ => self.case.from.extend(place.areas),
        }
        Some(())
    }

    /// The phrases that name no piece: where from, where to, which way and how far.
    fn read_places(&mut self) -> Option<()> {
        let places = std::mem::take(&mut self.told.places);
        let is_way = |it: &Phrase| it.words.iter().any(|word| matches!(word, Word::Way(_) | Word::Number(_)));
        let has_way = places
            .iter()
            .any(|(slot, it)| *slot != Slot::Clear && is_way(it) && !it.words.iter().any(|&it| is_zone(it)));
        let mut legs: Vec<Place> = vec![Place::default()];
        let (mut is_only, mut likeness) = (false, None);
        for (slot, phrase) in &places {
            match phrase.words[..] {
                [Word::Then] => legs.push(Place::default()),
                [Word::Bend] => agree(&mut self.case.shape, Shape::Bent)?,
                [Word::Leap(role) | Word::Like(role @ (Role::Horse | Role::Elephant))] => {
                    agree(&mut self.case.shape, leap(role))?
                }
                [Word::Like(role)] => agree(&mut likeness, role)?,
                _ if *slot == Slot::Clear => {}
                _ => {
                    let mut place = self.place(&phrase.words)?;
                    (!phrase.is_only || place.areas.is_empty()).then_some(())?;
                    is_only |= phrase.is_only && place.distance.is_none();
                    let is_diagonal = !place.ways.is_empty() && place.areas.iter().any(|it| it.is_palace());
                    let is_start = match slot {
                        Slot::From => true,
                        Slot::Unmarked => {
                            !place.areas.is_empty() && (has_way || is_diagonal || self.told.has(Verb::Capture))
                        }
                        _ => {
                            is_diagonal
                                && !place
                                    .areas
                                    .iter()
                                    .any(|it| matches!(it, Area::Palace { part, .. } if *part != PalacePart::Diagonal))
                        }
                    };
                    if is_start {
                        let start = Place { areas: std::mem::take(&mut place.areas), ..Place::default() };
                        if *slot == Slot::From {
                            let distance = place.distance.take().filter(|_| start.areas.is_empty());
                            // `멀리서` is as far from the target as `멀리` is.
                            self.start_at(Place { areas: start.areas, ..place })?;
                            place = Place { distance, ..Place::default() };
                        } else {
                            self.start_at(start)?;
                        }
                    }
                    self.end_at(&mut place)?;
                    let leg = legs.last_mut()?;
                    let turns = |ways: &[Heading]| !ways.is_empty() && !place.ways.is_empty() && ways != place.ways;
                    if leg.distance.is_some() && (place.distance.is_some() || (turns(&leg.ways) && self.leaps())) {
                        legs.push(place);
                    } else {
                        leg.ways.extend(place.ways);
                        leg.distance = leg.distance.or(place.distance);
                    }
                }
            }
        }
        legs.retain(|leg| !leg.ways.is_empty() || leg.distance.is_some());
        self.read_legs(&legs)?;
        // "Does it go only forward?" asks about all the other ways.
        (!is_only || self.case.distance.is_some() || self.leaps()).then_some(())?;
        let has_manner = !self.case.ways.is_empty() || self.case.distance.is_some();
        match likeness {
            Some(Role::Chariot) if self.role() == Some(Role::Cannon) => {
                (!self.case.ways.contains(&Heading::Diagonal) && self.case.from.is_empty()).then_some(())?;
                self.told.never_jumps = true;
            }
            Some(Role::Chariot) if !has_manner && !self.told.has(Verb::Jump) => {
                (self.case.ways, self.case.distance) = (vec![Heading::Straight], Some(Distance::AtLeast(2)));
            }
            Some(Role::Chariot) if !self.case.ways.contains(&Heading::Diagonal) && !self.told.has(Verb::Jump) => {
                self.case.distance.get_or_insert(Distance::AtLeast(2));
            }
            Some(Role::Cannon) if !self.told.has(Verb::Jump) => self.told.verbs.push(Verb::Jump),
            Some(_) if !has_manner && !self.told.has(Verb::Jump) => return None,
            _ => {}
        }
        if self.leaps() && self.case.ways.contains(&Heading::Diagonal) {
            // A leap has a diagonal in it, so only a move that is said to be wholly diagonal is refused.
            (is_only
                || self.case.distance.is_some()
                || self.case.on_line.is_some()
                || self.case.shape.is_some()
                || self.setting.is_in_palace)
                .then_some(())?;
        }
        places.iter().filter(|(slot, _)| *slot == Slot::Clear).try_for_each(|(_, phrase)| self.clear(&phrase.words))
    }

    fn end_at(&mut self, place: &mut Place) -> Option<()> {
        place
            .has_only(&[Word::Vacant, Word::Goal, Word::ThatWay, Word::Opposite, Word::Beyond, Word::Path])
            .then_some(())?;
        place.nth.is_none().then_some(())?;
        self.case.to.append(&mut place.areas);
        place.on_line.map_or(Some(()), |it| agree(&mut self.case.on_line, it))?;
        place.is_guarded.map_or(Some(()), |it| agree(&mut self.case.is_guarded, it))?;
        let is_corner = |it: &Area| matches!(it, Area::Palace { part: PalacePart::Corner, .. });
        if place.has(Word::Opposite) && self.case.to.iter().any(is_corner) && place.ways.is_empty() {
            place.ways.push(Heading::Diagonal);
        }
        if place.has(Word::Path) && place.has(Word::Vacant) {
            self.told.never_jumps = true;
        } else {
            self.case.is_vacant |= place.has(Word::Vacant);
        }
        if place.has(Word::Beyond) && !self.told.has(Verb::Jump) {
            self.told.verbs.push(Verb::Jump);
        }
        self.told.circumstances.extend(place.has(Word::ThatWay).then_some(Word::ThatWay));
        Some(())
    }

    /// One stretch is a way and a distance. Two are the shape of a leap, or of a move round a corner.
    fn read_legs(&mut self, legs: &[Place]) -> Option<()> {
        let is_slanted = |leg: &Place| leg.ways.contains(&Heading::Diagonal);
        let steps = |leg: &Place, unsaid: u8| match leg.distance {
            Some(Distance::Exactly(steps)) => Some(steps),
            Some(Distance::AtLeast(_)) => None,
            None => Some(unsaid),
        };
        match legs {
            [] => {}
            [leg] => (self.case.ways, self.case.distance) = (leg.ways.clone(), leg.distance),
            [first, second]
                if first.ways == second.ways && first.distance.and(second.distance).is_none() && self.slides() =>
            {
                (self.case.ways, self.case.distance) = (first.ways.clone(), first.distance.or(second.distance));
            }
            [first, second] if first.ways.is_empty() && second.distance.is_none() && !self.leaps() => {
                (self.case.ways, self.case.distance) = (second.ways.clone(), first.distance);
            }
            [first, second] if second.ways.is_empty() && first.distance.is_none() && !self.leaps() => {
                (self.case.ways, self.case.distance) = (first.ways.clone(), second.distance);
            }
            [first, second] if self.leaps() && !is_slanted(first) && is_slanted(second) => {
                let (straight, slant) =
                    (steps(first, 1)?, steps(second, if self.role() == Some(Role::Horse) { 1 } else { 2 })?);
                let is_along = |way: &Heading| matches!(way, Heading::Forward | Heading::Back);
                let first_way = first.ways.iter().copied().find(is_along).unwrap_or(Heading::Forward);
                let turns_back = second.ways.iter().any(|way| is_along(way) && *way != first_way);
                (!turns_back).then_some(())?;
                agree(&mut self.case.shape, Shape::Leap { long: straight.checked_add(slant)?, short: slant })?;
                self.case.ways = Vec::from_iter(first.ways.iter().copied().filter(|&way| way != Heading::Straight));
            }
            [first, second] if !is_slanted(first) && !is_slanted(second) && crosses(&first.ways, &second.ways) => {
                // Any other piece could take two turns over it.
                (self.leaps() || self.told.circumstances.contains(&Word::OneTurn) || self.case.shape.is_some())
                    .then_some(())?;
                let shape = match (first.distance, second.distance) {
                    (Some(Distance::Exactly(one)), Some(Distance::Exactly(other))) if self.leaps() => {
                        Shape::Leap { long: one.max(other), short: one.min(other) }
                    }
                    _ => (!self.leaps()).then_some(Shape::Bent)?,
                };
                self.case.shape = Some(shape);
            }
            _ => return None,
        }
        Some(())
    }

    /// A place that is said to be empty.
    fn clear(&mut self, words: &[Word]) -> Option<()> {
        let place = self.place(words)?;
        place.has_only(&[Word::Path, Word::Screen, Word::Goal]).then_some(())?;
        let is_goal = place.has(Word::Goal) || (!place.areas.is_empty() && place.areas == self.case.to);
        if is_goal {
            self.case.is_vacant = true;
            return Some(());
        }
        // One point of an elephant's two says nothing of the other, which is then clear as well.
        if !place.has(Word::Path) && !place.has(Word::Screen) && !place.ways.is_empty() {
            (self.case.ways.is_empty() || place.ways.iter().all(|way| self.case.ways.contains(way))).then_some(())?;
            (self.role() != Some(Role::Cannon) || place.distance.is_none()).then_some(())?;
            if self.case.ways.is_empty() && self.case.shape.is_none() {
                self.case.ways = place.ways;
            }
        }
        let is_partly = place.nth.is_some()
            && self.told.mentions.iter().any(|it| it.words.iter().any(|it| matches!(it, Word::Nth(_) | Word::Path)));
        self.told.never_jumps |= !is_partly;
        Some(())
    }

    /// The pieces that are jumped, captured or in the way.
    fn read_others(&mut self) -> Option<()> {
        let mut mentions = std::mem::take(&mut self.told.mentions);
        for attacker in mentions.extract_if(.., |it| it.part == Part::Attacker) {
            (attacker.words.is_empty() && attacker.noun.owner.is_none_or(|it| self.setting.is_own(it) == Some(false)))
                .then_some(())?;
            self.case.attacker = attacker.noun.role.or(self.case.attacker);
        }
        for Mention { noun, words, .. } in mentions.extract_if(.., |it| it.part == Part::Neighbour) {
            let [Word::Neighbour, Word::Way(way @ (Heading::Forward | Heading::Sideways))] = words[..] else {
                return None;
            };
            let is_friend = noun.owner.map_or(Some(None), |it| self.setting.is_own(it).map(Some))?;
            agree(&mut self.case.neighbour, (way, Other { role: noun.role, is_friend, ..Other::default() }))?;
        }
        self.bind(&mut mentions)?;
        let is_jumping = mentions.iter().any(|it| it.part == Part::Jumped);
        for mention in &mentions {
            let mut place = self.place(&mention.words)?;
            let is_friend = match mention.noun.owner {
                Some(owner) => Some(self.setting.is_own(owner).or(
                    owner.side().filter(|_| self.setting.mover.is_none() && mention.part == Part::Taken).map(|_| false),
                )?),
                // `빨간 차가 병을` may mean its own soldier, or call the enemy's by the wrong name.
                None if mention.part == Part::Taken
                    && mention.noun.named.is_some()
                    && mention.noun.named == self.setting.mover.and_then(Owner::side) =>
                {
                    return None;
                }
                None => None,
            };
            let other =
                Other { role: mention.noun.role, is_friend, areas: std::mem::take(&mut place.areas), gap: None };
            match mention.part {
                Part::Jumped => self.jump(other, place, mention.noun.count.unwrap_or(1))?,
                Part::Taken => {
                    mention.noun.count.is_none_or(|count| count == 1).then(|| self.take(other, place, is_jumping))??
                }
                _ => {
                    let is_next = place
                        .distance
                        .map_or(!self.slides() || mention.part == Part::Blocker, |it| it == Distance::Exactly(1));
                    let [way] = place.ways[..] else { return None };
                    (is_next
                        && place.flags.is_empty()
                        && other.areas.is_empty()
                        && mention.noun.count.is_none_or(|it| it == 1))
                    .then_some(())?;
                    (!matches!(way, Heading::Diagonal | Heading::Straight | Heading::Lengthways)).then_some(())?;
                    // A piece that could be captured does not block the way of one that steps or slides.
                    let is_friend = is_friend.or((mention.part == Part::Blocker || self.leaps()).then_some(true))?;
                    agree(&mut self.case.beside, (way, Other { is_friend: Some(is_friend), ..other }))?;
                    if self.told.circumstances.contains(&Word::ThatWay) {
                        self.case.ways.push(way);
                    }
                }
            }
        }
        Some(())
    }

    /// Gives a part to the pieces that are only said to be somewhere.
    fn bind(&mut self, mentions: &mut Vec<Mention>) -> Option<()> {
        let has = |it: &Mention, words: &[Word]| it.words.iter().any(|word| words.contains(word));
        let is_loose = |it: &Mention| matches!(it.part, Part::Standing | Part::Blocker);
        for mention in mentions.iter_mut() {
            let is_leg = mention.words.iter().any(|word| matches!(word, Word::Nth(_)));
            match mention.part {
                Part::Anchor if mention.noun.owns_path => return None,
                // "Between the cannon and the chariot", and "behind the soldier".
                Part::Anchor if has(mention, &[Word::Path]) => {
                    (mention.part, mention.words) = (Part::Standing, vec![Word::Goal])
                }
                Part::Anchor if self.slides() && has(mention, &[Word::Way(Heading::Back), Word::Beyond]) => {
                    (mention.part, mention.words) = (Part::Jumped, Vec::new());
                    mention.noun.is_that = true;
                }
                Part::Anchor => return None,
                _ if is_loose(mention) && (is_leg || has(mention, &[Word::Path, Word::Screen])) => {
                    mention.part = Part::Jumped
                }
                _ => {}
            }
        }
        // A later mention of the same piece adds to the earlier one: `앞에 졸이 있으면 그 졸을 잡을 수 있어?`
        let mut at = 0;
        while at < mentions.len() {
            let later = mentions[at].clone();
            let is_vague =
                later.noun.is_pronoun || (later.noun.role.is_none() && (later.noun.is_that || later.words.is_empty()));
            let matches = |it: &Mention| {
                let is_in_way = it.part == Part::Jumped
                    && (has(it, &[Word::Path, Word::Screen]) || it.noun.is_that || later.noun.is_that);
                let may_be = is_loose(it) && (later.part == Part::Taken || !has(it, &[Word::Goal]))
                    || (is_in_way && later.part == Part::Jumped);
                let is_unnamed = it.noun.is_pronoun
                    || (it.noun.role.is_none()
                        && it.noun.count.is_none()
                        && it.noun.owner.is_none()
                        && (is_in_way || has(it, &[Word::Goal])));
                may_be
                    && (is_vague
                        || is_unnamed
                        || is_same(it.noun, later.noun)
                        || (it.noun.role == later.noun.role && it.noun.owner.is_none()))
            };
            match mentions[..at]
                .iter()
                .rposition(matches)
                .filter(|_| !is_loose(&later) || later.noun.is_that || later.noun.is_pronoun)
            {
                Some(earlier) => {
                    let earlier = &mut mentions[earlier];
                    let Noun { role, owner, count, .. } = earlier.noun;
                    earlier.noun = Noun {
                        role: role.or(later.noun.role),
                        owner: owner.or(later.noun.owner),
                        count: count.or(later.noun.count),
                        is_pronoun: false,
                        ..earlier.noun
                    };
                    earlier.words.extend(later.words);
                    earlier.part = later.part;
                    mentions.remove(at);
                }
                None => at += 1,
            }
        }
        let unnamed = |part: Part| Mention { noun: Noun::default(), words: Vec::new(), part };
        if self.told.has(Verb::Jump) && !mentions.iter().any(|it| it.part == Part::Jumped) {
            let is_crossing = self.case.to.iter().any(|it| matches!(it, Area::Half { .. }))
                || self.case.from.iter().any(|it| matches!(it, Area::Half { .. }));
            let is_directed = !self.case.ways.is_empty()
                || !self.case.to.is_empty()
                || self.case.shape.is_some()
                || self.case.distance.is_some();
            match mentions.iter_mut().find(|it| is_loose(it) && !has(it, &[Word::Goal])) {
                Some(standing) => standing.part = Part::Jumped,
                None if self.role() == Some(Role::Cannon) => mentions.push(unnamed(Part::Jumped)),
                // People say of any leap, and of crossing the middle, that it jumps.
                None if is_crossing
                    || (self.leaps() && (is_directed || self.told.has(Verb::Capture) || self.case.is_first_move)) => {}
                None if is_directed => stays_home(self.role()).then_some(())?,
                None => mentions.push(unnamed(Part::Jumped)),
            }
        }
        // Each jump needs a piece of its own, and "it" is never a second one.
        let jumped = Vec::from_iter(mentions.iter().filter(|it| it.part == Part::Jumped));
        let jumps = self.told.verbs.iter().filter(|&&verb| verb == Verb::Jump).count();
        (jumps <= jumped.len().max(1) && jumped.iter().skip(1).all(|it| !it.noun.is_pronoun)).then_some(())?;
        let captures = self.told.has(Verb::Capture) || self.told.has(Verb::BeCaptured);
        // A chariot does capture an enemy that is in its way, so the target must be plainly another piece.
        if captures && self.role() == Some(Role::Chariot) && !self.told.has(Verb::Jump) {
            let is_other = |it: &Mention, met: &Mention| {
                let is_another_kind = it.noun.role.is_some() && it.noun.role != met.noun.role && !it.noun.is_that;
                it.part != Part::Jumped && (is_another_kind || has(it, &[Word::Goal, Word::Beyond, Word::Far]))
            };
            let may_be_target = |met: &&Mention| !matches!(met.noun.owner, Some(Owner::Mine | Owner::Own));
            let is_plain = |met: &&Mention| !may_be_target(met) || mentions.iter().any(|it| is_other(it, met));
            jumped.iter().all(is_plain).then_some(())?;
        }
        if captures && !mentions.iter().any(|it| it.part == Part::Taken) {
            match mentions.iter_mut().rfind(|it| is_loose(it) && it.part != Part::Blocker) {
                Some(standing) => standing.part = Part::Taken,
                None => mentions.push(unnamed(Part::Taken)),
            }
        }
        for mention in mentions.iter_mut().filter(|it| is_loose(it)) {
            let place = self.place(&mention.words)?;
            let is_centre = matches!(place.areas[..], [Area::Palace { part: PalacePart::Centre, .. }]);
            let to_corner = self.case.to.iter().any(|it| matches!(it, Area::Palace { part: PalacePart::Corner, .. }));
            let is_cannon = self.role() == Some(Role::Cannon);
            let is_ahead = !place.ways.is_empty() && (self.case.ways.is_empty() || self.case.ways == place.ways);
            if place.has(Word::Goal) || (!place.areas.is_empty() && place.areas == self.case.to) {
                mention.part = Part::Taken;
            } else if (is_centre
                && self.slides()
                && (to_corner || (is_cannon && self.case.ways == [Heading::Diagonal])))
                || (is_cannon && is_ahead)
            {
                mention.part = Part::Jumped;
            }
        }
        // A piece on the destination could be either side's.
        let is_whose_unsaid = |it: &Mention| {
            it.part == Part::Taken
                && it.noun.owner.is_none()
                && !captures
                && !self.told.has(Verb::GiveCheck)
                && it.words.iter().all(|it| !matches!(it, Word::Guarded | Word::Unguarded))
        };
        (!mentions.iter().any(is_whose_unsaid)).then_some(())
    }

    fn jump(&mut self, mut other: Other, place: Place, count: u8) -> Option<()> {
        place.has_only(&[Word::Path, Word::Screen]).then_some(())?;
        (place.is_guarded.is_none() && place.on_line != Some(false) && (1..=4).contains(&count)).then_some(())?;
        other.gap = place.nth.map(Distance::Exactly).or(place.distance);
        let mut ways = place.ways;
        if self.leaps() && ways.contains(&Heading::Diagonal) {
            // Only an elephant passes over a diagonal point.
            (self.role() == Some(Role::Elephant) && place.flags.contains(&Word::Path) && place.nth != Some(2))
                .then_some(())?;
            (other.gap, ways) = (Some(Distance::Exactly(2)), Vec::new());
        }
        ways.retain(|&way| !(self.leaps() && way == Heading::Straight));
        let is_second = self.case.path.as_ref().is_some_and(|path| !path.is_empty());
        self.case.ways.extend(ways.into_iter().filter(|&way| !(is_second && way == Heading::Back)));
        let gap = other.gap.filter(|_| count == 1 && !is_second);
        let path = self.case.path.get_or_insert_default();
        path.extend((0..count).map(|_| Other { gap, ..other.clone() }));
        Some(())
    }

    fn take(&mut self, other: Other, mut place: Place, is_jumping: bool) -> Option<()> {
        place.has_only(&[Word::Goal, Word::Beyond, Word::Checking, Word::Opposite]).then_some(())?;
        (place.nth.is_none() && (is_jumping || !place.has(Word::Beyond))).then_some(())?;
        if is_jumping {
            // It is behind the piece that is jumped.
            place.ways.retain(|&way| way != Heading::Back);
        }
        // To a horse, "the piece in front" may be the one next to it or one that it can reach.
        (!self.leaps() || place.ways.is_empty() || place.distance.or(self.case.distance).is_some()).then_some(())?;
        if place.has(Word::Checking) {
            self.case.danger = Some(Danger::TakesChecker);
        }
        place.flags.retain(|&flag| flag == Word::Opposite);
        place.areas = other.areas;
        self.end_at(&mut place)?;
        self.case.ways.extend(place.ways);
        place.distance.map_or(Some(()), |it| agree(&mut self.case.distance, it))?;
        let is_friend = other.is_friend.or(Some(false));
        self.case.target.is_none().then(|| self.case.target = Some(Other { is_friend, areas: Vec::new(), ..other }))
    }

    fn read_danger(&mut self) -> Option<()> {
        let is_general = self.role() == Some(Role::General);
        let captures_checker = self
            .case
            .target
            .as_ref()
            .is_some_and(|it| self.told.has(Verb::Flee) || (it.role.is_some() && it.role == self.case.attacker));
        let danger = match self.told.has(Verb::BeChecked) {
            _ if self.told.has(Verb::Expose) && is_general => return agree(&mut self.case.is_guarded, true),
            false if self.told.has(Verb::Expose) => Danger::Exposed,
            _ if self.told.has(Verb::Expose) => Danger::IgnoresCheck,
            _ if self.told.has(Verb::Ignore) => self.case.danger.is_none().then_some(Danger::IgnoresCheck)?,
            _ if self.case.danger.is_some() => return Some(()),
            true if self.told.has(Verb::Block) && self.case.target.is_none() => Danger::BlocksCheck,
            true if captures_checker || (self.told.has(Verb::Block) && self.case.target.is_some()) => {
                Danger::TakesChecker
            }
            true => Danger::InCheck,
            false => return Some(()),
        };
        self.case.danger = Some(danger);
        Some(())
    }

    /// Fills in what follows from the rest, and gives up on what could still mean two things.
    fn settle(&mut self) -> Option<()> {
        let (leaps, slides, role) = (self.leaps(), self.slides(), self.role());
        let (case, told) = (&mut self.case, &self.told);
        if told.has(Verb::Pass) {
            case.deed = Deed::Pass;
            case.danger = case.danger.map(|_| Danger::InCheck);
            let is_plain = told.verbs.iter().all(|it| matches!(it, Verb::Pass | Verb::BeChecked | Verb::Ignore))
                && !case.makes_bikjang;
            return (is_plain
                && !case.gives_check
                && case.neighbour.is_none()
                && case.from.is_empty()
                && case.beside.is_none()
                && case.path.is_none()
                && case.ways.is_empty()
                && case.distance.is_none())
            .then_some(());
        }
        let is_general = |it: &Other| it.role == Some(Role::General) && it.is_friend == Some(false);
        if told.has(Verb::GiveCheck) {
            case.target.as_ref().is_none_or(is_general).then_some(())?;
            // The way of the move that gives check is not the way of the check.
            (case.to.is_empty()
                && case.danger.is_none()
                && !case.is_first_move
                && !told.has(Verb::Go)
                && !told.has(Verb::Enter))
            .then_some(())?;
            (case.deed, case.target) =
                (Deed::Check, Some(Other { role: Some(Role::General), is_friend: Some(false), ..Other::default() }));
        } else if case.target.as_ref().is_some_and(is_general) {
            case.deed = Deed::Threat;
        }
        let is_plain = role == Some(Role::Cannon) && told.circumstances.contains(&Word::Plainly) && case.path.is_none();
        if told.never_jumps || is_plain {
            case.path.get_or_insert_default().is_empty().then_some(())?;
        }
        case.is_vacant |= told.never_captures;
        (!case.is_vacant || case.target.is_none()).then_some(())?;
        if case.on_line == Some(false) && case.ways.is_empty() {
            case.ways.push(Heading::Diagonal);
        }
        let starts_on_diagonal =
            case.from.iter().any(|it| matches!(it, Area::Palace { part: PalacePart::Diagonal, .. }));
        if starts_on_diagonal && case.ways.is_empty() && case.to.is_empty() && !leaps {
            case.ways.push(Heading::Diagonal);
        }
        if stays_home(role) && case.from.contains(&Area::OutsidePalace) {
            case.from.retain(|&area| area != Area::OutsidePalace);
            case.to.push(Area::OutsidePalace);
        }
        let is_enemy_palace = |it: &Area| {
            matches!(
                it,
                Area::Palace { is_own: Some(false), .. } | Area::Half { is_own: false } | Area::Middle | Area::LastRank
            )
        };
        if stays_home(role) && case.from.iter().any(is_enemy_palace) {
            case.to.append(&mut case.from);
            (case.ways, case.distance) = (Vec::new(), None);
        }
        let mut seen = Vec::new();
        case.ways.retain(|&way| {
            !seen.contains(&way) && {
                seen.push(way);
                true
            }
        });
        let straight =
            Vec::from_iter(case.ways.iter().filter(|way| !matches!(way, Heading::Diagonal | Heading::Straight)));
        (straight.len() < 2
            || (case.ways.contains(&Heading::Diagonal)
                && straight.len() == 2
                && crosses(&[*straight[0]], &[*straight[1]])))
        .then_some(())?;
        let is_one_turn = told.circumstances.contains(&Word::OneTurn);
        let is_far = matches!(case.distance, Some(Distance::AtLeast(steps)) if steps > 2);
        let is_doubtful = [
            case.makes_bikjang
                && (case.is_first_move
                    || case.danger.is_some()
                    || case.is_guarded.is_some()
                    || case.deed != Deed::Move),
            // A general or a guard checks only by stepping out of another piece's way.
            case.gives_check && (role.is_none() || stays_home(role) || case.deed != Deed::Move),
            case.gives_check && (case.danger.is_some() || case.is_guarded.is_some() || case.makes_bikjang),
            // Whether a general is safe next to a piece depends on which way that piece faces.
            case.neighbour.is_some() && (role.is_none_or(|it| it == Role::General) || case.deed != Deed::Move),
            (case.gives_check || case.neighbour.is_some()) && case.is_first_move,
            // A soldier does get far, one step a turn.
            is_far
                && !slides
                && (leaps || (!is_one_turn && case.target.is_none()))
                && !case.ways.contains(&Heading::Straight),
            leaps && case.ways.is_empty() && case.distance.is_some_and(|it| it != Distance::Exactly(1)),
            leaps && (case.shape == Some(Shape::Bent) || (case.shape.is_some() && case.distance.is_some())),
            leaps && case.on_line == Some(true) && !case.ways.contains(&Heading::Diagonal),
            leaps && case.on_line == Some(false),
            case.ways.contains(&Heading::Straight) && case.ways.contains(&Heading::Diagonal),
            role.is_none() && case.path.as_ref().is_some_and(|path| path.iter().any(|it| it.role.is_some())),
            role.is_none() && case.mover.point.is_none() && (case.beside.is_some() || !case.ways.is_empty()),
            told.circumstances.contains(&Word::ThatWay)
                && case.beside.is_none()
                && case.path.is_none()
                && case.target.is_none(),
            case.attacker.is_some() && case.danger.is_none() && case.is_guarded.is_none(),
            // From one place to another may take several turns.
            is_one_turn && !slides && !stays_home(role) && case.from.is_empty() && !case.to.is_empty(),
            role == Some(Role::Soldier) && case.to.contains(&Area::LastRank) && !case.from.is_empty() && !is_one_turn,
        ];
        (!is_doubtful.contains(&true)).then_some(())
    }
}

fn leap(role: Role) -> Shape {
    if role == Role::Elephant { Shape::Leap { long: 3, short: 2 } } else { Shape::Leap { long: 2, short: 1 } }
}

/// Whether one of the ways runs along a row and the other along a column.
fn crosses(one: &[Heading], other: &[Heading]) -> bool {
    let is_across =
        |ways: &[Heading]| ways.iter().any(|way| matches!(way, Heading::Left | Heading::Right | Heading::Sideways));
    !one.is_empty() && !other.is_empty() && is_across(one) != is_across(other)
}
