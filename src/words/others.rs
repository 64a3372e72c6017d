//! The pieces of a question other than the mover: those that are jumped, captured or in the way, and the places that
//! are said to be empty.

use super::case::{Area, Deed, Distance, Other, Part as PalacePart};
use super::conditions::Reading;
use super::phrase::Noun;
use super::place::{Place, agree};
use super::scene::{Mention, Part, Spot, leaps, slides, stays_home};
use super::word::{Ending, Foreign, Heading, Mark, Owner, Verb, Word};
use crate::janggi::Role;

impl Reading<'_> {
    pub fn read_others(&mut self) -> Option<()> {
        let is_placed = |it: &Mention| it.is_idle() || matches!(it.part, Part::Jumped | Part::Taken);
        for id in self.scene.those(is_placed) {
            self.see_from_mover(id)?;
        }
        for id in self.scene.those(Mention::is_idle) {
            self.give_part(id)?;
        }
        self.add_unnamed_screen()?;
        self.count_once();
        for id in self.scene.those(|it| it.part == Part::Jumped) {
            self.jump(id)?;
        }
        for id in self.scene.those(|it| it.part == Part::Taken) {
            self.take(id)?;
        }
        for id in self.scene.those(Mention::is_idle) {
            self.stand_by(id)?;
        }
        let is_missed = |it: &Mention| it.part == Part::Absent && (it.noun.role.is_some() || it.noun.owner.is_some());
        // The piece that is not there may be the one that a cannon needs, or one that stands in the first position.
        let needs_it = self.case.is_first_move || (self.role() == Some(Role::Cannon) && self.case.path.is_none());
        (!needs_it || !self.scene.mentions.iter().any(is_missed)).then_some(())?;
        self.scene.empty.clone().iter().try_for_each(|spot| self.clear(spot))
    }

    /// Rewrites each place of a piece that is seen from another piece. What is behind a piece has that one in its way.
    fn see_from_mover(&mut self, id: usize) -> Option<()> {
        for mut spot in std::mem::take(&mut self.scene.mentions[id].spots) {
            let anchors =
                Vec::from_iter(spot.anchors.iter().map(|&it| self.scene.root(it)).filter(|&it| it != self.mover));
            match anchors[..] {
                [] => {}
                // "Between the cannon and the chariot"
                [other] if spot.has(Word::Path) && spot.anchors.len() == 2 => self.aim_at(other)?,
                [other] if spot.is_behind() && slides(self.role()) && self.scene.mentions[id].part != Part::Blocker => {
                    let anchor = &mut self.scene.mentions[other];
                    (anchor.part != Part::Taken && (anchor.may_check() || self.jumps)).then_some(())?;
                    anchor.part = Part::Jumped;
                    spot.words.retain(|&word| word != Word::Way(Heading::Back));
                    spot.words.push(Word::Beyond);
                }
                _ => {
                    self.case.says_more = true;
                    continue;
                }
            }
            self.scene.mentions[id].spots.push(spot);
        }
        Some(())
    }

    /// The far end of a way is the piece that is captured.
    fn aim_at(&mut self, id: usize) -> Option<()> {
        let target = self.scene.those(|it| it.part == Part::Taken).first().copied();
        match target {
            Some(target) if target == id => {}
            Some(target) if self.scene.mentions[target].may_be(&self.scene.mentions[id]) => {
                self.scene.merge(target, id)
            }
            None if self.scene.does(Verb::GiveCheck) && !self.scene.mentions[id].may_check() => {}
            _ => return None,
        }
        Some(())
    }

    /// All that is said of where a piece is.
    fn place_of(&mut self, id: usize) -> Option<Place> {
        let mut whole = Place::default();
        for spot in self.scene.mentions[id].spots.clone() {
            match self.place(&spot.words) {
                Some(place) => whole.join(place)?,
                None => self.case.says_more = true,
            }
        }
        Some(whole)
    }

    /// A piece that is only said to be somewhere is jumped if that is on the way, and captured if it is the goal.
    fn give_part(&mut self, id: usize) -> Option<()> {
        let place = self.place_of(id)?;
        let (case, role) = (&self.case, self.role());
        let is_centre = matches!(place.areas[..], [Area::Palace { part: PalacePart::Centre, .. }]);
        let is_corner = |it: &Area| matches!(it, Area::Palace { part: PalacePart::Corner, .. });
        let is_slanted = case.ways.contains(&Heading::Diagonal);
        let is_across = case.to.iter().any(is_corner) && (is_slanted || case.from.iter().any(is_corner));
        let is_ahead = !place.ways.is_empty() && (case.ways.is_empty() || case.ways == place.ways);
        let is_a_point = place.areas.iter().any(|it| matches!(it, Area::Point(_))) || is_centre;
        let is_on_goal = is_a_point && place.areas == case.to;
        let has_screen = self.scene.mentions.iter().any(|it| it.part == Part::Jumped);
        let it = &mut self.scene.mentions[id];
        if it.is_checking {
            return Some(());
        }
        // What is beside the way or the goal is on neither.
        if place.ways.contains(&Heading::Sideways) && (place.has(Word::Goal) || place.has(Word::Path)) {
            return Some(());
        }
        if place.has(Word::Goal) || is_on_goal || place.has(Word::Beyond) && !self.jumps {
            it.part = Part::Taken;
        } else if it.spots.iter().any(Spot::is_on_way)
            || (is_centre && slides(role) && (is_across || (role == Some(Role::Cannon) && is_slanted)))
            || (role == Some(Role::Cannon)
                && (is_ahead || it.spots.is_empty() && it.noun.count.is_some())
                && !has_screen)
        {
            it.part = Part::Jumped;
        }
        Some(())
    }

    /// A jump that names nothing is over some piece, unless it is only what people call a leap.
    fn add_unnamed_screen(&mut self) -> Option<()> {
        let case = &self.case;
        let jumped = self.scene.those(|it| it.part == Part::Jumped).len();
        let jumps = self
            .scene
            .acts
            .iter()
            .filter(|it| it.predicate.verb == Verb::Jump && it.predicate.ending == Ending::And && !it.is_main);
        (jumps.count() <= jumped.max(1)).then_some(())?;
        let is_crossing = case.to.iter().chain(&case.from).any(|it| matches!(it, Area::Half { .. }));
        let is_directed =
            !case.ways.is_empty() || !case.to.is_empty() || case.shape.is_some() || case.distance.is_some();
        let is_clear = self.scene.empty.iter().any(|it| it.is_on_way() || it.words.is_empty());
        let is_leap =
            is_directed || is_clear || self.scene.does(Verb::Capture) || case.is_first_move || self.is_answering();
        let is_over_piece = match self.role() {
            _ if !self.jumps || jumped > 0 => false,
            role if leaps(role) && self.scene.has(Word::ThatWay) => false,
            Some(Role::Cannon) => !is_clear,
            role if is_crossing || (leaps(role) && is_leap) => false,
            role if is_directed && self.likeness != Some(Role::Cannon) => stays_home(role).then_some(false)?,
            _ => true,
        };
        if is_over_piece {
            self.scene.add(Noun::default(), Part::Jumped);
        }
        Some(())
    }

    /// Two mentions of a piece in the way may be of one piece: `하나만 넘으면 돼? 마 넘어서`.
    fn count_once(&mut self) {
        let jumped = self.scene.those(|it| it.part == Part::Jumped);
        for (at, &id) in jumped.iter().enumerate() {
            let it = &self.scene.mentions[id];
            let is_vague = |it: &Mention| it.noun.role.is_none() || it.noun.is_that || it.is_afterthought;
            let may_be_it = |&other: &usize| {
                let other = &self.scene.mentions[other];
                other.part == Part::Jumped
                    && other.may_be(it)
                    && other.mark != Some(Mark::And)
                    && (is_vague(it) || is_vague(other))
            };
            let Some(other) = jumped[..at].iter().copied().find(may_be_it) else { continue };
            let is_plain =
                |it: &Mention| it.is_at(Word::Screen) || it.noun.is_that || it.noun.is_pronoun || it.is_afterthought;
            if is_plain(it) || is_plain(&self.scene.mentions[other]) || self.choices.either() {
                self.scene.merge(other, id);
            }
        }
    }

    fn other(&self, id: usize, place: &mut Place) -> Option<Other> {
        let it = &self.scene.mentions[id];
        (!it.is_only || it.noun.count.is_some() || it.is_idle() || it.is_in_way() || self.is_concessive())
            .then_some(())?;
        Some(Other {
            role: it.noun.role,
            is_friend: self.is_friend(it)?,
            areas: std::mem::take(&mut place.areas),
            gap: None,
        })
    }

    fn jump(&mut self, id: usize) -> Option<()> {
        let mut place = self.place_of(id)?;
        let mut other = self.other(id, &mut place)?;
        let count = self.scene.mentions[id].noun.count.unwrap_or(1);
        let is_second = self.case.path.as_ref().is_some_and(|path| !path.is_empty());
        place.flags.retain(|&flag| !(is_second && flag == Word::Beyond));
        (place.has_only(&[Word::Path, Word::Screen]) && place.on_line != Some(false) && (1..=4).contains(&count))
            .then_some(())?;
        other.gap = place.nth.map(Distance::Exactly).or(place.distance).filter(|_| count == 1 && !is_second);
        let mut ways = place.ways;
        if leaps(self.role()) && ways.contains(&Heading::Diagonal) {
            // Only an elephant passes over a diagonal point.
            (self.role() == Some(Role::Elephant) && (place.flags.contains(&Word::Path) || place.nth.is_some()))
                .then_some(())?;
            (other.gap, ways) = (Some(Distance::Exactly(2)), Vec::new());
        }
        ways.retain(|&way| !(leaps(self.role()) && way == Heading::Straight || is_second && way == Heading::Back));
        self.case.ways.extend(ways);
        self.case.path.get_or_insert_default().extend((0..count).map(|_| other.clone()));
        Some(())
    }

    fn take(&mut self, id: usize) -> Option<()> {
        let mut place = self.place_of(id)?;
        let mut other = self.other(id, &mut place)?;
        let (it, role) = (self.scene.mentions[id].clone(), self.role());
        let captures = self.scene.does(Verb::Capture) || self.scene.does(Verb::BeCaptured);
        let is_passed = (leaps(role) && place.has(Word::Path)) || place.has(Word::Screen);
        (!is_passed
            || it.spots.len() == 1 && self.scene.empty.is_empty() && !it.is_checking && it.spots[0].anchors.is_empty())
        .then_some(())?;
        let is_second = self.case.target.is_some() || it.noun.count.is_some_and(|count| count > 1);
        if is_passed || is_second {
            self.case.deed = Deed::Foreign(Foreign::CaptureTwo);
            return (captures && (is_passed || self.scene.has(Word::OneTurn))).then_some(());
        }
        let is_jumping = self.case.path.as_ref().is_some_and(|path| !path.is_empty());
        if is_jumping && slides(role) && place.ways == [Heading::Back] {
            // It is behind the piece that is jumped.
            place.ways.clear();
        } else if is_jumping && role == Some(Role::Cannon) && !place.has(Word::Beyond) {
            // A cannon's distance counts from its screen, and this one counts from the cannon.
            matches!(place.distance, None | Some(Distance::AtLeast(_))).then_some(())?;
        }
        // A chariot reaches a piece that is behind another only by jumping.
        if place.has(Word::Beyond) && !is_jumping {
            slides(role).then(|| self.case.path = Some(vec![Other::default()]))?;
        }
        // To a horse, "the piece in front" may be the one next to it or one that it can reach.
        let is_exact = place.distance.or(self.case.distance).is_some() || self.case.shape.is_some();
        (!leaps(role) || place.ways.is_empty() || place.ways == [Heading::Back] || is_exact).then_some(())?;
        (role != Some(Role::Cannon) || !place.has(Word::Path)).then_some(())?;
        place.flags.retain(|&flag| flag != Word::Path && flag != Word::Beyond);
        place.areas = std::mem::take(&mut other.areas);
        self.end_at(&mut place)?;
        self.head(&place)?;
        it.is_guarded.map_or(Some(()), |it| agree(&mut self.case.is_guarded, it))?;
        // A piece on the destination could be either side's, but a general and its guards share their palace.
        let is_kin = stays_home(role) && stays_home(other.role) && !captures;
        let is_enemy = captures || it.is_guarded.is_some() || it.is_checking;
        let is_friend = other.is_friend.unwrap_or_else(|| !is_enemy && (is_kin || self.choices.either()));
        self.case.target = Some(Other { is_friend: Some(is_friend), ..other });
        Some(())
    }

    /// A piece that is neither jumped nor captured.
    fn stand_by(&mut self, id: usize) -> Option<()> {
        let mut place = self.place_of(id)?;
        let other = self.other(id, &mut place)?;
        let (it, role) = (self.scene.mentions[id].clone(), self.role());
        let is_clear =
            self.scene.empty.iter().any(|it| it.is_on_way() && !it.words.iter().any(|it| matches!(it, Word::Nth(_))));
        let is_next = place.distance.map_or(!slides(role) || it.part == Part::Blocker, |it| it == Distance::Exactly(1));
        match place.ways[..] {
            // The check is read by itself, and what stands around a leap whose way is clear does not matter.
            _ if it.is_checking => self.case.says_more |= role == Some(Role::General) && !it.spots.is_empty(),
            _ if leaps(role) && is_clear && it.part != Part::Blocker => {}
            [way @ (Heading::Forward | Heading::Back | Heading::Sideways | Heading::Left | Heading::Right)]
                if is_next
                    && place.flags.is_empty()
                    && other.areas.is_empty()
                    && it.noun.count.is_none_or(|it| it == 1) =>
            {
                // A piece that could be captured does not block the way of one that steps or slides.
                let is_friend = other
                    .is_friend
                    .unwrap_or_else(|| it.part == Part::Blocker || leaps(role) || !self.choices.either());
                agree(&mut self.case.beside, (way, Other { is_friend: Some(is_friend), ..other }))?;
                self.case.ways.extend(self.scene.has(Word::ThatWay).then_some(way));
            }
            _ => self.case.says_more = true,
        }
        Some(())
    }

    /// A place that is said to be empty.
    fn clear(&mut self, spot: &Spot) -> Option<()> {
        if self.is_seen_from_other(spot) {
            // What lies behind the piece that is jumped, or between the mover and its target, is clear anyway.
            let is_between = spot.anchors.len() == 2 && spot.has(Word::Path);
            let other = spot.anchors.iter().map(|&it| self.scene.root(it)).find(|&it| it != self.mover)?;
            match self.scene.mentions[other].part {
                Part::Jumped => return Some(()),
                Part::Taken | Part::Anchor if is_between => {}
                _ => return None,
            }
        }
        let place = self.place(&spot.words)?;
        place
            .has_only(&[Word::Path, Word::Screen, Word::Goal, Word::Beyond, Word::Vacant, Word::ThatWay])
            .then_some(())?;
        let (role, case) = (self.role(), &mut self.case);
        let has_jumped = case.path.as_ref().is_some_and(|path| !path.is_empty());
        let is_centre = matches!(place.areas[..], [Area::Palace { part: PalacePart::Centre, .. }]);
        let is_corner = |it: &Area| matches!(it, Area::Palace { part: PalacePart::Corner, .. });
        let is_across = case.ways.contains(&Heading::Diagonal)
            || (case.from.iter().any(is_corner) && case.to.iter().any(is_corner));
        if is_centre && place.areas != case.to && is_across && (slides(role) || case.to.iter().any(is_corner)) {
            case.ways.push(Heading::Diagonal);
            let [Area::Palace { is_own, .. }] = place.areas[..] else { return None };
            case.from.push(Area::Palace { is_own, part: PalacePart::Corner });
        } else if place.has(Word::Goal) || !place.areas.is_empty() {
            let is_goal =
                place.areas.is_empty() || place.areas == case.to || case.to.is_empty() && case.ways.is_empty();
            (is_goal && case.target.is_none()).then_some(())?;
            case.to.extend(place.areas);
            case.is_vacant = true;
            return Some(());
        } else if has_jumped {
            // The rest of the way is clear, as it would be anyway.
            return (role == Some(Role::Cannon) && !place.has(Word::Screen) || place.nth.is_some()).then_some(());
        } else if place.has(Word::Beyond) || (spot.words.is_empty() && self.jumps && role == Some(Role::Cannon)) {
            return None;
        } else if !spot.is_on_way() && !place.ways.is_empty() {
            (case.ways.is_empty() || place.ways.iter().all(|way| case.ways.contains(way))).then_some(())?;
            (role != Some(Role::Cannon) || place.distance.is_none()).then_some(())?;
            if case.ways.is_empty() && case.shape.is_none() {
                case.ways = place.ways;
            }
        }
        case.path.get_or_insert_default().is_empty().then_some(())
    }

    /// Whether a piece is the mover's own. The inner value is absent if that is not said.
    pub fn is_friend(&self, it: &Mention) -> Option<Option<bool>> {
        let is_taken = it.part == Part::Taken;
        match it.noun.owner {
            Some(owner) => {
                let is_other_side = owner.side().is_some() && self.setting.mover.is_none() && is_taken;
                self.setting.is_own(owner).or(is_other_side.then_some(false)).map(Some)
            }
            // `빨간 차가 병을` may mean its own soldier, or call the enemy's by the wrong name.
            None if is_taken
                && it.noun.named.is_some()
                && it.noun.named == self.setting.mover.and_then(Owner::side) =>
            {
                None
            }
            None => Some(it.is_checking.then_some(false)),
        }
    }
}
