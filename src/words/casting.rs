//! Which piece moves, which is jumped and which is captured, and which mentions are of one piece.
//!
//! Every way to give the parts is scored by how well it suits the particles and the order of the words. If several
//! suit equally well, each is a reading of its own.

use super::choices::Choices;
use super::phrase::Noun;
use super::scene::{Act, Mention, Part, Scene, Spot, leaps, slides};
use super::word::{Ending, Mark, Owner, Verb, Word};
use crate::janggi::Role;

/// A sentence whose acts name more pieces than this is not read.
const MOST_NAMED: usize = 5;

/// A part, and the index of the act that gives it.
type Given = (Part, usize);

/// Gives every mention its part, and returns the one that moves.
pub fn cast(scene: &mut Scene, choices: &mut Choices) -> Option<usize> {
    give_parts(scene, choices)?;
    let mover = find_mover(scene, choices)?;
    find_target(scene, mover, choices)?;
    find_jumped(scene);
    for id in scene.those(|it| it.part == Part::Anchor) {
        find_anchor(scene, id, mover, choices);
    }
    Some(mover)
}

fn give_parts(scene: &mut Scene, choices: &mut Choices) -> Option<()> {
    let named = scene.those(|it| matches!(it.part, Part::Before(_)));
    (named.len() <= MOST_NAMED).then_some(())?;
    let mut castings: Vec<(Vec<Given>, u32)> = vec![(Vec::new(), 0)];
    for &id in &named {
        let options = options(scene, id, &named);
        let extended = castings.iter().flat_map(|(parts, cost)| {
            options.iter().map(move |&(part, its)| ([&parts[..], &[part]].concat(), cost + its))
        });
        castings = extended.collect();
    }
    let scored = castings.into_iter().filter_map(|(parts, cost)| Some((cost + strain(scene, &named, &parts)?, parts)));
    let scored = Vec::from_iter(scored);
    let least = scored.iter().map(|it| it.0).min()?;
    let (_, parts) = choices.one_of(scored.into_iter().filter(|it| it.0 == least).collect())?;
    named.into_iter().zip(parts).for_each(|(id, (part, _))| scene.mentions[id].part = part);
    Some(())
}

/// The parts that one mention could have, each with how badly it suits its particle and its place.
fn options(scene: &Scene, id: usize, named: &[usize]) -> Vec<(Given, u32)> {
    let it = &scene.mentions[id];
    let Part::Before(own) = it.part else { return Vec::new() };
    let is_first = named[0] == id && implied_movers(scene).iter().all(|&other| other > id);
    let own_verb = scene.acts[own].predicate.verb;
    let is_alone = scene.acts[own].spots.is_empty() && scene.those(|other| other.part == it.part).len() == 1;
    let is_described = |id: usize| {
        let it = &scene.mentions[id];
        it.mark.is_none()
            && (it.is_enemy()
                || it.is_guarded.is_some()
                || it.spots.iter().any(|it| !it.has_zone() && !it.has(Word::Pinned)))
    };
    let mut options = Vec::new();
    for (index, act) in scene.acts.iter().enumerate().filter(|&(index, _)| index >= own || it.is_afterthought) {
        let (verb, is_negated) = (act.predicate.verb, act.predicate.is_negated);
        let later = u32::from(index != own && !it.is_afterthought);
        let as_mover = match it.mark {
            Some(Mark::By) | Some(Mark::To) if verb == Verb::BeCaptured => Some(0),
            _ if verb == Verb::BeCaptured || it.is_checking || it.is_at(Word::Goal) || it.is_in_way() => None,
            Some(Mark::Subject | Mark::To | Mark::With) => Some(0),
            // `마부터 움직여`
            Some(Mark::From) if verb.is_motion() => Some(1),
            None if it.noun.owner == Some(Owner::Own) && verb == Verb::Capture && named.len() == 1 => None,
            // `졸 잡아도 돼?` may ask what a soldier does, or what is done to it.
            None | Some(Mark::Topic)
                if own_verb == Verb::Capture && act.spots.is_empty() && scene.mentions.len() == 1 =>
            {
                Some(4)
            }
            Some(Mark::Topic) => Some(if is_first { 1 } else { 2 }),
            None if it.is_enemy() && named[0] != id => None,
            None if !own_verb.is_motion() && (it.noun.count.is_some() || it.noun.is_that) => None,
            // In `차를 졸 넘어 잡아`, the soldier is jumped.
            None if own_verb == Verb::Jump && scene.mentions[named[0]].mark == Some(Mark::Object) => {
                (it.noun.role == Some(Role::Cannon)).then_some(4)
            }
            // `내 포 넘어서` may be over that cannon.
            None if own_verb == Verb::Jump && it.noun.owner.is_some() && is_alone => Some(4),
            None if own_verb == Verb::Capture && named.len() == 1 && is_described(id) => Some(4),
            // In `지키는 마 졸 잡아`, either may capture.
            None if is_described(named[0]) && named.iter().take(2).any(|&it| it == id) && named.len() > 1 => {
                Some(2 + u32::from(scene.mentions[named[0]].is_enemy() && !it.is_enemy()))
            }
            None => Some(if is_first { 1 } else { 3 }),
            // "Can I move the enemy's soldier?" does not ask how soldiers move.
            Some(Mark::Object) if it.is_enemy() => None,
            Some(Mark::Object) if verb.is_motion() => Some(2 * later),
            Some(Mark::Object) if verb == Verb::Jump && it.noun.role == Some(Role::Cannon) && named.len() > 1 => {
                Some(3)
            }
            _ => None,
        };
        let is_unlikely = it.is_enemy() || it.moving_role().is_none() && !it.noun.is_pronoun;
        options.extend(as_mover.map(|cost| ((Part::Mover, 0), cost + u32::from(is_unlikely))));
        let part = match verb {
            Verb::Jump | Verb::Capture if is_negated => {
                (it.noun.role.is_none() && it.spots.is_empty()).then_some(Part::Absent)
            }
            Verb::Jump => (!it.is_at(Word::Goal)).then_some(Part::Jumped),
            Verb::Capture | Verb::BeCaptured => Some(Part::Taken),
            Verb::GiveCheck => (!it.may_check() && !it.is_friend()).then_some(Part::Purpose),
            // `차를 막아` blocks the check that it gives.
            Verb::Block | Verb::Flee | Verb::Answer if !it.is_friend() && it.may_check() && named.len() > 1 => {
                Some(Part::Guard)
            }
            _ => None,
        };
        let as_object = match it.mark {
            Some(Mark::Object | Mark::And) => Some(0),
            Some(Mark::By | Mark::At) if verb == Verb::GiveCheck => Some(0),
            Some(Mark::Subject) if verb == Verb::BeCaptured => Some(0),
            None | Some(Mark::From) => Some(1),
            Some(Mark::Topic) => Some(if is_first { 2 } else { 1 }),
            _ => None,
        };
        options.extend(
            part.zip(as_object).map(|(part, cost)| ((part, index), cost + later + u32::from(part == Part::Guard))),
        );
    }
    // "With a horse in between" and `포 앞에 졸 하나` only say where a piece is.
    let is_placed = it.is_in_way() || it.is_at(Word::Goal) || it.is_checking;
    if (is_placed || !it.spots.is_empty()) && matches!(it.mark, None | Some(Mark::With | Mark::And)) {
        options.push(((Part::Standing, 0), if it.mark == Some(Mark::With) && is_placed { 0 } else { 4 }));
    }
    options.sort_by_key(|it| it.1);
    let mut distinct: Vec<(Given, u32)> = Vec::new();
    for option in options {
        distinct.extend(distinct.iter().all(|it| it.0 != option.0).then_some(option));
    }
    distinct
}

/// How badly the parts suit each other. It is absent if they cannot all hold.
fn strain(scene: &Scene, named: &[usize], parts: &[Given]) -> Option<u32> {
    let has_mover = parts.iter().any(|it| it.0 == Part::Mover) || !implied_movers(scene).is_empty();
    let mut strain = if has_mover { 0 } else { 3 };
    for second in 0..parts.len() {
        for first in 0..second {
            let (one, two) = (&scene.mentions[named[first]], &scene.mentions[named[second]]);
            let is_restated = one.may_be(two) && (two.is_afterthought || one.part != two.part);
            match (parts[first], parts[second]) {
                ((Part::Mover, _), (Part::Mover, _)) => {
                    (is_restated && is_same_mover(one, two)).then_some(())?;
                    strain += u32::from(!two.noun.is_pronoun && one.mark.is_none());
                }
                (given, other) if given == other && given.0 != Part::Standing && !is_restated => {
                    let is_listed = one.mark == Some(Mark::And)
                        || two.mark == Some(Mark::And)
                        || (one.noun.count.is_some() && two.noun.count.is_some());
                    let is_new = !two.noun.is_that && !two.noun.is_pronoun;
                    (is_listed || (given.0 == Part::Jumped && one.mark.is_none() && is_new)).then_some(())?;
                    strain += u32::from(!is_listed) * (1 + u32::from(one.noun.role == Some(Role::Cannon)));
                }
                // What comes before the piece that jumps is seldom what it jumps.
                ((Part::Jumped, _), (Part::Mover, _)) if two.mark.is_none() => strain += 1,
                // Of two objects before one verb, the nearer is that verb's.
                ((Part::Jumped, near), (Part::Taken, far))
                    if one.part == two.part && near < far && !two.is_afterthought =>
                {
                    return None;
                }
                _ => {}
            }
        }
    }
    Some(strain)
}

fn is_same_mover(one: &Mention, two: &Mention) -> bool {
    let is_vague = |it: &Mention| it.noun.is_pronoun || (it.noun.role.is_none() && it.noun.is_that);
    one.may_be(two) && (one.moving_role() == two.moving_role() || is_vague(one) || is_vague(two))
}

/// The pieces that the scene is about, one of which moves if no act names a piece to move.
fn implied_movers(scene: &Scene) -> Vec<usize> {
    scene.those(|it| {
        let is_about = match it.part {
            Part::Mover | Part::Anchor => true,
            Part::Standing => {
                it.spots.iter().any(Spot::has_zone) && !it.is_in_way()
                    || it.is_friend() && it.spots.iter().any(|it| !it.anchors.is_empty() && !it.is_on_way())
            }
            _ => false,
        };
        is_about && !it.is_enemy() && !it.is_checking && it.moving_role().is_some()
    })
}

fn find_mover(scene: &mut Scene, choices: &mut Choices) -> Option<usize> {
    let said = scene.those(|it| it.part == Part::Mover);
    let checked = scene.those(|it| it.part == Part::Checked).into_iter().filter(|_| !scene.does(Verb::Pass));
    let named = said.iter().copied().find(|&id| !scene.mentions[id].noun.is_pronoun);
    // "My horse is in the corner. Can it ...?"
    let subject = scene
        .those(|it| it.part == Part::Standing && it.mark == Some(Mark::Subject) && it.is_friend() && !it.is_in_way());
    let found = named.or(implied_movers(scene).first().copied()).or(checked.into_iter().next());
    let found = found.or(subject.first().copied().filter(|_| !said.is_empty())).or(said.first().copied());
    let mover = found.unwrap_or_else(|| scene.add(Noun::default(), Part::Mover));
    // In `차가 졸 뒤에 있어도 갈 수 있어?`, the piece that moves may be the chariot or the soldier.
    let moving = &scene.mentions[mover];
    let may_move_instead = |(id, it): (usize, &Mention)| {
        let is_other = |&anchor: &usize| anchor > id || (named.is_some() && !moving.may_be(&scene.mentions[anchor]));
        let is_placed_by_other = |spot: &Spot| !spot.is_on_way() && spot.anchors.iter().any(is_other);
        (id != mover && it.part == Part::Standing && it.moving_role().is_some())
            && it.spots.iter().any(is_placed_by_other)
            && !(it.is_enemy() && (moving.is_friend() || named.is_some()))
            && (named.is_none() || is_same_mover(moving, it))
    };
    (!scene.mentions.iter().enumerate().any(may_move_instead)).then_some(())?;
    scene.mentions[mover].part = Part::Mover;
    for id in (0..scene.mentions.len()).filter(|&id| id != mover) {
        let (it, moving) = (&scene.mentions[id], &scene.mentions[mover]);
        let is_alike = is_same_mover(moving, it) && it.is_enemy() <= moving.is_enemy();
        let is_same = match it.part {
            Part::Mover => is_same_mover(moving, it).then_some(true)?,
            Part::Checked => is_alike,
            // `포가 귀에 있으면 포를 넘어` may place either cannon, but `귀에 포가 있으면 포가` places the mover.
            Part::Standing if is_alike && !it.is_checking && !it.is_in_way() && !it.is_at(Word::Goal) => {
                let has_rival = scene
                    .mentions
                    .iter()
                    .any(|other| matches!(other.part, Part::Jumped | Part::Taken) && other.may_be(it));
                let is_placed = it.spots.iter().all(Spot::has_zone) && !it.spots.is_empty();
                let is_only_one = it.noun.role == Some(Role::General);
                is_only_one
                    || (is_placed
                        && if has_rival || (id > mover && !it.noun.is_pronoun) { choices.either() } else { true })
            }
            _ => false,
        };
        if is_same {
            scene.merge(mover, id);
        }
    }
    Some(mover)
}

/// Matches the piece that is captured with one that the scene has placed: `앞에 졸이 있으면 그 졸을 잡을 수 있어?`
fn find_target(scene: &mut Scene, mover: usize, choices: &mut Choices) -> Option<()> {
    let captures = scene.does(Verb::Capture) || scene.does(Verb::BeCaptured);
    let mut taken = scene.those(|it| it.part == Part::Taken);
    if captures && taken.is_empty() {
        taken.push(scene.add(Noun { is_pronoun: true, ..Noun::default() }, Part::Taken));
    }
    let Some((&target, others)) = taken.split_first() else { return Some(()) };
    for &other in others {
        let is_same =
            scene.mentions[other].may_be(&scene.mentions[target]) && scene.mentions[target].mark != Some(Mark::And);
        let is_sequence = |it: &Act| {
            it.predicate.verb == Verb::Capture
                && !it.is_main
                && matches!(it.predicate.ending, Ending::And | Ending::After)
        };
        let is_second_capture = scene.acts.iter().any(is_sequence);
        if is_same && !is_second_capture {
            scene.merge(target, other);
        }
    }
    let role = scene.mentions[mover].moving_role();
    let is_chariot = role == Some(Role::Chariot);
    let mut needs_screen =
        scene.does(Verb::Jump) && scene.those(|it| it.part == Part::Jumped || it.is_in_way()).is_empty();
    let idle = scene.those(Mention::is_idle);
    needs_screen &= idle.len() == 1;
    let mut is_found = false;
    for id in idle.into_iter().rev() {
        let (it, wanted) = (&scene.mentions[id], &scene.mentions[target]);
        let points_back = wanted.noun.is_pronoun || wanted.noun.is_that;
        let is_on_goal = it.is_at(Word::Goal) || it.spots.iter().any(|it| it.has(Word::Beyond));
        let is_named_alike = it.noun.role.is_some() && it.noun.role == wanted.noun.role;
        let is_same = match () {
            () if !it.may_be(wanted) => false,
            () if is_on_goal || it.is_guarded.is_some() => true,
            // A capture with no object, made in check, may take any piece.
            () if it.is_checking => points_back || is_named_alike,
            () if is_found || wanted.spots.iter().any(|it| it.is_behind() || it.has(Word::Far)) => false,
            // `마 길에 있는 차` may be where the horse can go.
            () if it.is_in_way()
                && leaps(role)
                && !it.is_friend()
                && it.part != Part::Blocker
                && it.spots.iter().any(|it| !it.anchors.is_empty())
                && (points_back || is_named_alike) =>
            {
                return None;
            }
            () if it.is_in_way() => {
                wanted.noun.is_that && is_named_alike || (is_chariot && !scene.does(Verb::Jump) && choices.either())
            }
            () if needs_screen => false,
            () => points_back || (is_named_alike && wanted.spots.is_empty()) || choices.either(),
        };
        if is_same {
            scene.merge(target, id);
            is_found = true;
        }
    }
    // In `상대 포가 노리고 있으면 잡아도 돼?`, what is captured may be the piece that attacks.
    if let (false, true, &[guard]) =
        (is_found, scene.mentions[target].noun.is_pronoun, &scene.those(|it| it.part == Part::Guard)[..])
        && scene.mentions[guard].noun.role == Some(Role::Cannon)
        && choices.either()
    {
        scene.merge(target, guard);
    }
    Some(())
}

/// Matches each piece that is jumped with one that the scene has placed. A jump with no object is over all of those.
fn find_jumped(scene: &mut Scene) {
    let is_free = |it: &Mention| it.is_idle() && !it.is_checking && !it.is_at(Word::Goal) && !it.is_at(Word::Beyond);
    let jumped = scene.those(|it| it.part == Part::Jumped);
    let idle = scene.those(is_free);
    if jumped.is_empty() && scene.does(Verb::Jump) {
        let has_obstacle = idle.iter().any(|&id| scene.mentions[id].is_in_way());
        let is_clear = !scene.empty.is_empty() && idle.iter().all(|&id| !scene.mentions[id].is_in_way());
        let is_leaper = scene.mentions.iter().any(|it| it.part == Part::Mover && leaps(it.moving_role()));
        // Any leap is called a jump, so a piece that stands beside a horse is not yet in its way.
        if !has_obstacle && !(is_leaper && (is_clear || scene.acts.iter().any(|act| !act.spots.is_empty()))) {
            idle.into_iter().for_each(|id| scene.mentions[id].part = Part::Jumped);
        }
        return;
    }
    for id in jumped {
        if let Some(&placed) = scene.those(|other| is_free(other) && other.may_be(&scene.mentions[id])).first() {
            scene.merge(id, placed);
        }
    }
}

/// Decides whether the piece from which a place is seen is the mover, or one that has another part.
fn find_anchor(scene: &mut Scene, id: usize, mover: usize, choices: &mut Choices) {
    let spots = scene.mentions.iter().flat_map(|it| &it.spots).chain(&scene.empty).chain(&scene.settings);
    let of_piece = spots.into_iter().find(|it| it.anchors.contains(&id));
    let of_act = scene.acts.iter().flat_map(|it| &it.spots).find(|it| it.anchors.contains(&id));
    let spot = of_piece.or(of_act).cloned().unwrap_or_default();
    let (it, moving) = (&scene.mentions[id], &scene.mentions[mover]);
    let is_placed_by_it = |other: &Mention| other.spots.iter().any(|it| it.anchors.contains(&id));
    let is_other = |other: &Mention| {
        (other.is_idle() || matches!(other.part, Part::Jumped | Part::Taken))
            && other.may_be(it)
            && !is_placed_by_it(other)
    };
    let other = scene.those(is_other).into_iter().next();
    let is_second =
        spot.anchors.len() == 2 && spot.anchors.iter().any(|&other| other != id && scene.root(other) == mover);
    let is_mover = match () {
        () if is_second
            || !is_same_mover(moving, it)
            || (it.is_enemy() && !moving.is_enemy())
            || is_placed_by_it(moving) =>
        {
            false
        }
        () if it.noun.is_pronoun => !(spot.is_behind() && other.is_some() && slides(moving.noun.role)),
        () if spot.is_on_way() && !scene.does(Verb::Block) || !it.may_check() => true,
        () if id > mover && (of_piece.is_none() || spot.is_behind()) => false,
        // In `포 뒤에 있는 차를 포가`, the two cannons may be one.
        () if id > mover || (spot.is_behind() && slides(moving.noun.role)) => choices.either(),
        () => true,
    };
    if let Some(same) = is_mover
        .then_some(mover)
        .or(other.filter(|&other| it.noun.role.is_none() || it.noun.role == scene.mentions[other].noun.role))
    {
        scene.merge(same, id);
    }
}
