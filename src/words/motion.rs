//! The places and manners of a question's acts: where from, where to, which way and how far.

use super::case::{Area, Deed, Distance, Other, Part as PalacePart, Shape};
use super::conditions::Reading;
use super::phrase::Noun;
use super::place::{Place, agree, crosses};
use super::scene::{Act, Mention, Part, Spot, leaps, slides, stays_home};
use super::word::{Ending, Foreign, Heading, Mark, Verb, Word};
use crate::janggi::Role;

/// One stretch of a move.
#[derive(Clone, Debug, Default)]
pub struct Leg {
    ways: Vec<Heading>,
    distance: Option<Distance>,
}

impl Reading<'_> {
    pub fn read_motion(&mut self) -> Option<()> {
        let acts = self.scene.acts.clone();
        let mut legs = Vec::new();
        for act in &acts {
            if act.predicate.verb == Verb::Leave {
                self.leave(act)?;
            }
            legs.push(Leg::default());
            for spot in &act.spots {
                self.read_spot(act, spot, &mut legs)?;
            }
        }
        for spot in self.scene.settings.clone() {
            self.read_setting(&spot)?;
        }
        legs.retain(|leg| !leg.ways.is_empty() || leg.distance.is_some());
        let is_only = acts.iter().flat_map(|act| &act.spots).any(|spot| spot.is_only && !spot.has(Word::Steps));
        // `한 칸 가고 대각선으로 쭉` does not say how far.
        (!is_only || legs.len() < 2 || legs[1].distance.is_some()).then(|| self.read_legs(&legs))??;
        if self.case.deed != Deed::Move {
            return Some(());
        }
        // "Does it go only forward?" asks about all the other ways.
        (!is_only
            || self.case.neighbour.is_some()
            || self.case.distance.is_some()
            || leaps(self.role())
            || self.is_concessive())
        .then_some(())?;
        self.read_likeness()?;
        // "Only diagonally" tells a move that has no straight step.
        self.scene.notes.extend(is_only.then_some(Word::Only));
        Some(())
    }

    /// `궁성을 벗어나` and a bare `나가` both lead out of the palace. A piece that is free to go anywhere only sets out.
    fn leave(&mut self, act: &Act) -> Option<()> {
        let zones = Vec::from_iter(act.spots.iter().filter(|it| it.has_zone()));
        let is_left = |it: &&Spot| it.has(Word::Palace) && matches!(it.mark, None | Some(Mark::Object | Mark::Topic));
        let has_way =
            self.scene.acts.iter().flat_map(|it| &it.spots).any(|it| !it.has_zone() || !it.anchors.is_empty());
        let has_goal = zones.iter().any(|it| matches!(it.mark, Some(Mark::To | Mark::At)));
        let is_from_palace = zones.iter().any(|it| it.has(Word::Palace) && !it.has(Word::Outside));
        let is_out = match () {
            () if zones.iter().any(is_left) => true,
            () if self.is_english && zones.iter().any(|it| it.has(Word::Palace)) && !has_goal => true,
            () if has_goal
                || zones.iter().any(|it| it.has(Word::Outside))
                || !(stays_home(self.role()) || is_from_palace) =>
            {
                false
            }
            () if is_from_palace
                && !stays_home(self.role())
                && zones.len() == 1
                && zones[0].words == [Word::Palace] =>
            {
                true
            }
            // `앞으로 나가` may leave the palace, or only step forward.
            () if has_way || self.case.is_first_move => self.choices.either(),
            () => true,
        };
        self.case.to.extend(is_out.then_some(Area::OutsidePalace));
        Some(())
    }

    fn read_spot(&mut self, act: &Act, spot: &Spot, legs: &mut Vec<Leg>) -> Option<()> {
        let verb = act.predicate.verb;
        match spot.words[..] {
            // A word that gives no condition by itself is more likely a piece of some other word.
            [Word::Steps | Word::Inside | Word::Away] => return None,
            [Word::Then] => legs.push(Leg::default()),
            [Word::Bend] if self.case.shape.is_some() && !leaps(self.role()) => {}
            [Word::Bend]
                if self.role() == Some(Role::Elephant)
                    && legs.iter().any(|it| it.ways.contains(&Heading::Diagonal))
                    && act.spots.iter().all(|it| !it.has(Word::Steps)) =>
            {
                self.case.deed = Deed::Foreign(Foreign::OtherLeap);
            }
            [Word::Bend] => agree(&mut self.case.shape, Shape::Bent)?,
            // `마도 차처럼 뒤로 가?` may ask no more than whether it goes back too.
            [Word::Like(_)] if self.may_mean_too(act) && self.choices.either() => {}
            [Word::Leap(role) | Word::Like(role @ (Role::Horse | Role::Elephant))] => {
                let shape = if role == Role::Horse {
                    Shape::Leap { long: 2, short: 1 }
                } else {
                    Shape::Leap { long: 3, short: 2 }
                };
                agree(&mut self.case.shape, shape)?;
            }
            [Word::Like(role)] => agree(&mut self.likeness, role)?,
            _ if spot.has(Word::Nothing) => act.predicate.is_negated.then_some(())?,
            _ if matches!(spot.mark, Some(Mark::Subject | Mark::By | Mark::And)) => return None,
            _ if act.predicate.is_negated && !act.predicate.verb.is_motion() && spot.is_on_way() => {}
            _ if act.predicate.ending == Ending::Before => {
                spot.has(Word::River).then(|| self.case.from.push(Area::Half { is_own: true }))?;
            }
            _ if self.is_seen_from_other(spot) && verb == Verb::Jump && spot.mark == Some(Mark::Object) => return None,
            _ if self.is_seen_from_other(spot) => self.end_by_other(spot)?,
            // `멱을 넘어` is over the piece that stands there.
            _ if verb == Verb::Jump && spot.is_on_way() && spot.words.len() == 1 && spot.mark != Some(Mark::At) => {
                self.scene.add(Noun::default(), Part::Jumped);
            }
            // `사이에 넣어 막아` only says how a check is blocked.
            _ if spot.has(Word::Facing) => self.scene.notes.push(Word::Facing),
            _ if spot.words.iter().all(|it| matches!(it, Word::Path | Word::That | Word::Palace | Word::Inside))
                && spot.has(Word::Path)
                && self.is_answering()
                && verb.is_motion() =>
            {
                self.scene.notes.push(Word::Verb(Verb::Block))
            }
            // A move that ends on its own way stops short, which only a leap cannot.
            _ if spot.words.iter().all(|&it| it == Word::Path)
                && matches!(spot.mark, Some(Mark::At | Mark::From))
                && verb == Verb::Go
                && !self.scene.does(Verb::Capture) =>
            {
                let bends = act.spots.iter().any(|it| it.has(Word::Bend));
                (bends || self.role() == Some(Role::Chariot) || leaps(self.role())).then_some(())?;
                if leaps(self.role()) && !bends {
                    self.case.deed = Deed::Foreign(Foreign::OtherLeap);
                }
            }
            // `막힌 길로` and `옆 길로` only say which way it goes.
            _ if spot.has(Word::Path)
                && spot.mark == Some(Mark::To)
                && !spot.has(Word::That)
                && !spot.has(Word::Vacant)
                && spot.anchors.is_empty() =>
            {
                let words = Vec::from_iter(spot.words.iter().copied().filter(|&it| it != Word::Path));
                (!words.is_empty()
                    || self.scene.mentions.iter().any(Mention::is_in_way)
                    || !self.scene.empty.is_empty())
                .then_some(())?;
                self.read_spot(act, &Spot { words, ..spot.clone() }, legs)?;
            }
            // `그 길로` is the way that has been spoken of.
            _ if spot.has(Word::Path) && spot.has(Word::That) => self.scene.notes.push(Word::ThatWay),
            _ if spot.has(Word::River) && spot.mark.is_none() && verb == Verb::Go && !self.is_english => return None,
            _ if spot.is_on_way() && !spot.has(Word::Vacant) && !spot.has(Word::ThatWay) => return None,
            _ if spot.has_zone() => {
                (!spot.is_only || self.is_concessive()).then_some(())?;
                match self.place(&spot.words) {
                    Some(place) => self.read_zone(verb, spot, place, legs)?,
                    None => self.case.says_more = true,
                }
            }
            _ => {
                for words in split_at_distances(&spot.words) {
                    let mut place = self.place(words)?;
                    let is_from_behind =
                        spot.mark == Some(Mark::From) && place.ways == [Heading::Back] && !verb.is_motion();
                    if is_from_behind && slides(self.role()) {
                        place.ways = vec![Heading::Lengthways];
                    } else if spot.mark == Some(Mark::From) && place.distance.is_none() {
                        // `뒤에서 잡아` goes forward, and `옆에서` sideways.
                        let Some(Heading::Sideways | Heading::Forward) =
                            place.ways.first().filter(|_| !verb.is_motion())
                        else {
                            self.start_at(place)?;
                            continue;
                        };
                    }
                    self.end_at(&mut place)?;
                    self.add_to_legs(place, legs, &act.spots)?;
                }
            }
        }
        Some(())
    }

    fn may_mean_too(&self, act: &Act) -> bool {
        let is_directed =
            act.spots.iter().any(|it| it.has_zone() || it.words.iter().any(|it| matches!(it, Word::Way(_))));
        self.scene.mentions[self.mover].mark == Some(Mark::Topic) && is_directed && !self.scene.has(Word::Plainly)
    }

    /// A part of the board is where the move starts or where it ends, as its particle and its verb say.
    fn read_zone(&mut self, verb: Verb, spot: &Spot, mut place: Place, legs: &mut Vec<Leg>) -> Option<()> {
        let is_palace = place.areas.iter().any(|it| it.is_palace());
        let is_line = place.areas.iter().all(|it| matches!(it, Area::Palace { part: PalacePart::Diagonal, .. }));
        let is_region = place.areas.iter().all(|it| matches!(it, Area::Palace { part: PalacePart::Any, .. }));
        let spots = || self.scene.acts.iter().flat_map(|act| &act.spots);
        let has_manner = spots().any(|it| !it.has_zone()) || !place.ways.is_empty() || self.scene.does(Verb::Capture);
        let has_start = !self.case.from.is_empty();
        let is_start = match spot.mark {
            _ if is_line || place.areas.is_empty() => true,
            Some(Mark::From) => true,
            Some(Mark::To) => is_region && !place.ways.is_empty(),
            _ if verb == Verb::Leave => !spot.has(Word::Outside) && spot.mark != Some(Mark::At),
            _ if verb == Verb::Enter || spot.has(Word::River) => false,
            _ if verb == Verb::Jump && spot.mark == Some(Mark::Object) => return None,
            Some(Mark::At) if verb.is_motion() && !self.is_english => false,
            _ if !has_manner || (has_start && !is_region) || spot.has(Word::Outside) && stays_home(self.role()) => {
                false
            }
            // `궁성 안 대각선` stays in the palace, and so does a general.
            _ if is_region || !is_palace || spots().any(|it| it.has_zone() && it.mark == Some(Mark::To)) => true,
            _ => self.choices.either(),
        };
        if is_start {
            let on_line = place.on_line.filter(|_| is_line || spot.mark == Some(Mark::From));
            self.start_at(Place { areas: std::mem::take(&mut place.areas), on_line, ..Place::default() })?;
            if spot.mark == Some(Mark::From) && is_line {
                return Some(());
            }
        }
        self.end_at(&mut place)?;
        self.add_to_legs(place, legs, &[])
    }

    /// A place with no subject is where the target stands, or where the move is made.
    fn read_setting(&mut self, spot: &Spot) -> Option<()> {
        spot.words.iter().any(|it| !matches!(it, Word::Steps | Word::Spot | Word::That)).then_some(())?;
        let Some(mut place) = self.place(&spot.words).filter(|_| !self.is_seen_from_other(spot)) else {
            self.case.says_more = true;
            return Some(());
        };
        if spot.has(Word::Outside) && stays_home(self.role()) || (!place.areas.is_empty() && self.choices.either()) {
            self.case.to.append(&mut place.areas);
        }
        self.case.from.append(&mut place.areas);
        self.end_at(&mut place)?;
        self.head(&place)
    }

    /// Adds the way and the distance of a place to the move's.
    pub fn head(&mut self, place: &Place) -> Option<()> {
        self.case.ways.extend(&place.ways);
        place.distance.map_or(Some(()), |it| agree(&mut self.case.distance, it))
    }

    pub fn start_at(&mut self, place: Place) -> Option<()> {
        let is_on_diagonal = place.ways == [Heading::Diagonal];
        let is_plain =
            place.flags.is_empty() && place.distance.is_none() && place.nth.is_none() && place.is_guarded.is_none();
        self.case.says_more |= !is_plain || !(place.ways.is_empty() || is_on_diagonal);
        let part = |on_line: bool| if on_line { PalacePart::Diagonal } else { PalacePart::Flank };
        match place.on_line.or(is_on_diagonal.then_some(true)) {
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

    /// Takes all that a place says but its way and its distance.
    pub fn end_at(&mut self, place: &mut Place) -> Option<()> {
        place
            .has_only(&[Word::Vacant, Word::Goal, Word::ThatWay, Word::Opposite, Word::Beyond, Word::Path])
            .then_some(())?;
        if let Some(nth) = place.nth {
            place.has(Word::Beyond).then(|| agree(&mut place.distance, Distance::Exactly(nth)))??;
        }
        self.case.to.append(&mut place.areas);
        place.on_line.map_or(Some(()), |it| agree(&mut self.case.on_line, it))?;
        place.is_guarded.map_or(Some(()), |it| agree(&mut self.case.is_guarded, it))?;
        let is_corner = |it: &Area| matches!(it, Area::Palace { part: PalacePart::Corner, .. });
        if place.has(Word::Opposite) && self.case.to.iter().any(is_corner) && place.ways.is_empty() {
            place.ways.push(Heading::Diagonal);
        }
        if place.has(Word::Vacant) {
            self.scene.empty.push(Spot::of(&[if place.has(Word::Path) { Word::Path } else { Word::Goal }]));
        }
        self.jumps |= place.has(Word::Beyond);
        self.scene.notes.extend(place.has(Word::ThatWay).then_some(Word::ThatWay));
        Some(())
    }

    /// `상대 졸 바로 앞에 놔`, `졸 뒤로 넘어가` and `상 멱을 막아` say where the move ends by another piece.
    fn end_by_other(&mut self, spot: &Spot) -> Option<()> {
        let id = self.scene.root(*spot.anchors.last()?);
        let anchor = self.scene.mentions[id].clone();
        if spot.is_on_way() {
            // A general that steps into an enemy's way can be captured there.
            if self.role() == Some(Role::General) {
                return (anchor.is_enemy() && spot.mark == Some(Mark::To))
                    .then(|| self.scene.notes.push(Word::Guarded));
            }
            self.case.says_more |= anchor.part == Part::Taken;
            self.scene.notes.extend(self.is_answering().then_some(Word::Verb(Verb::Block)));
            // Without a check, `마 길로` may be the way that a horse moves.
            let is_blocking =
                self.is_answering() || self.scene.does(Verb::Block) || spot.mark == Some(Mark::At) && anchor.is_enemy();
            return (is_blocking && spot.mark != Some(Mark::From) && anchor.part != Part::Jumped).then_some(());
        }
        // `졸 위에` may be on that very point.
        let mut place = self.place(&spot.words).filter(|_| !spot.has(Word::Way(Heading::Up)))?;
        let is_past = spot.is_behind() && slides(self.role()) && spot.mark != Some(Mark::From);
        let needs_screen = (self.role() == Some(Role::Cannon) || self.jumps)
            && self.scene.those(|it| it.part == Part::Jumped).is_empty();
        if is_past && (anchor.part == Part::Jumped || needs_screen || spot.has(Word::Beyond) || self.choices.either()) {
            self.scene.mentions[id].part = Part::Jumped;
            place.ways.retain(|&way| way != Heading::Back);
            self.end_at(&mut place)?;
            return self.head(&place);
        }
        let (ways, distance) = (std::mem::take(&mut place.ways), place.distance.take());
        let is_next = distance.is_none_or(|it| it == Distance::Exactly(1)) && spot.mark != Some(Mark::From);
        self.end_at(&mut place)?;
        let is_friend =
            self.is_friend(&anchor)?.or((stays_home(anchor.noun.role) && stays_home(self.role())).then_some(true));
        let other = Other { role: anchor.noun.role, is_friend, ..Other::default() };
        match ways[..] {
            // `사 자리로` goes where that piece stands.
            [] if spot.words == [Word::Spot] && anchor.part == Part::Anchor => {
                self.scene.mentions[id].part = Part::Standing;
                self.scene.mentions[id].spots.push(Spot::of(&[Word::Goal]));
            }
            // At first, a general stands in the centre of its palace.
            [way @ (Heading::Forward | Heading::Back)]
                if is_next && self.case.is_first_move && !anchor.may_check() && !anchor.is_enemy() =>
            {
                let row = if way == Heading::Forward { PalacePart::Front } else { PalacePart::Rear };
                self.case.to.extend([row, PalacePart::Flank].map(|part| Area::Palace { is_own: Some(true), part }));
            }
            [way @ (Heading::Forward | Heading::Sideways | Heading::Back)]
                if is_next && anchor.part == Part::Anchor && anchor.spots.is_empty() =>
            {
                agree(&mut self.case.neighbour, (way, other))?;
            }
            _ => self.case.says_more = true,
        }
        Some(())
    }

    /// A second distance begins a new leg, and so does a new way that has a distance of its own still to come.
    fn add_to_legs(&mut self, place: Place, legs: &mut Vec<Leg>, spots: &[Spot]) -> Option<()> {
        let is_leaper = leaps(self.role());
        let counted = legs.iter().filter(|it| it.distance.is_some()).count();
        let has_more =
            spots.iter().flat_map(|it| &it.words).filter(|it| matches!(it, Word::Number(_))).count() > counted;
        let leg = legs.last_mut()?;
        let is_new = |way: &Heading| {
            !leg.ways.contains(way) && (*way != Heading::Straight || leg.ways.contains(&Heading::Diagonal))
        };
        let turns = leg.ways.iter().any(|&way| way != Heading::Straight || place.ways.contains(&Heading::Diagonal))
            && place.ways.iter().any(is_new);
        let is_repeated = leg.distance == place.distance && !turns && !has_more;
        if leg.distance.is_some() && !is_repeated && (place.distance.is_some() || (turns && (is_leaper || has_more))) {
            legs.push(Leg { ways: place.ways, distance: place.distance });
        } else {
            leg.ways.extend(place.ways);
            leg.distance = leg.distance.or(place.distance);
        }
        Some(())
    }

    /// One leg is a way and a distance. Two are the shape of a leap, or of a move round a corner.
    fn read_legs(&mut self, legs: &[Leg]) -> Option<()> {
        let is_leaper = leaps(self.role());
        let is_slanted = |leg: &Leg| leg.ways.contains(&Heading::Diagonal);
        let steps = |leg: &Leg, unsaid: u8| match leg.distance {
            Some(Distance::Exactly(steps)) => Some(steps),
            Some(Distance::AtLeast(_)) => None,
            None => Some(unsaid),
        };
        let whole = match legs {
            [] => Leg::default(),
            [leg] => leg.clone(),
            [first, second] if is_leaper && !is_slanted(first) && is_slanted(second) => {
                let usual = if self.role() == Some(Role::Horse) { 1 } else { 2 };
                let (straight, slant) = (steps(first, 1)?, steps(second, usual)?);
                let is_along = |way: &Heading| matches!(way, Heading::Forward | Heading::Back);
                let first_way = first.ways.iter().copied().find(is_along).unwrap_or(Heading::Forward);
                second.ways.iter().all(|way| !is_along(way) || *way == first_way).then_some(())?;
                agree(&mut self.case.shape, Shape::Leap { long: straight.checked_add(slant)?, short: slant })?;
                Leg {
                    ways: Vec::from_iter(first.ways.iter().copied().filter(|&way| way != Heading::Straight)),
                    distance: None,
                }
            }
            [first, second] if is_leaper && is_slanted(first) && second.ways == [Heading::Straight] => {
                self.case.deed = Deed::Foreign(Foreign::OtherLeap);
                Leg::default()
            }
            [first, second] if !is_slanted(first) && !is_slanted(second) && crosses(&first.ways, &second.ways) => {
                // Any other piece could take two turns over it.
                (is_leaper || self.scene.has(Word::OneTurn) || self.case.shape.is_some()).then_some(())?;
                self.case.shape = Some(match (first.distance, second.distance) {
                    (Some(Distance::Exactly(one)), Some(Distance::Exactly(other))) if is_leaper => {
                        Shape::Leap { long: one.max(other), short: one.min(other) }
                    }
                    _ => (!is_leaper).then_some(Shape::Bent)?,
                });
                Leg::default()
            }
            // `뒤로 물러나 두 칸 가` tells one stretch with two verbs.
            [first, second] if first.distance.and(second.distance).is_none() && !is_leaper => {
                let is_one_way = first.ways.is_empty()
                    || second.ways.is_empty()
                    || (second.ways.iter().all(|it| first.ways.contains(it)) && slides(self.role()));
                is_one_way.then_some(())?;
                Leg { ways: [&first.ways[..], &second.ways].concat(), distance: first.distance.or(second.distance) }
            }
            _ => return None,
        };
        self.head(&Place { ways: whole.ways, distance: whole.distance, ..Place::default() })
    }

    /// "Like a chariot" is far and straight, and "like a cannon" is over a piece.
    fn read_likeness(&mut self) -> Option<()> {
        let (case, role) = (&mut self.case, self.scene.mentions[self.mover].moving_role());
        let has_manner = !case.ways.is_empty() || case.distance.is_some();
        let is_slanted = case.ways.contains(&Heading::Diagonal);
        match self.likeness {
            Some(Role::Chariot) if role == Some(Role::Cannon) => {
                (!self.jumps && (!is_slanted || case.on_line.is_none())).then_some(())?;
                (!is_slanted && case.from.is_empty()).then(|| self.scene.empty.push(Spot::of(&[Word::Path])))?;
            }
            Some(Role::Chariot) if !is_slanted && !self.jumps => {
                case.ways.extend(case.ways.is_empty().then_some(Heading::Straight));
                case.distance.get_or_insert(Distance::AtLeast(2));
            }
            Some(Role::Cannon) => self.jumps |= !has_manner || self.choices.either(),
            Some(_) if !has_manner && !self.jumps => return None,
            _ => {}
        }
        Some(())
    }
}

/// `직진 한 칸 대각 두 칸` as its ways and its distances, in turn.
fn split_at_distances(words: &[Word]) -> Vec<&[Word]> {
    let is_count = |word: &Word| matches!(word, Word::Number(_) | Word::Several);
    if words.iter().any(|it| matches!(it, Word::Nth(_) | Word::Beyond)) || !words.iter().any(is_count) {
        return vec![words];
    }
    let is_distance = |word: &Word| is_count(word) || *word == Word::Steps;
    words.chunk_by(|one, two| is_distance(one) == is_distance(two) && !is_count(two)).collect()
}
