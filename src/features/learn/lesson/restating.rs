//! A question's conditions in words, so that its writer can see what was understood.

use crate::bot::prelude::*;
use crate::words::{Area, Case, Danger, Deed, Distance, Heading, Other, Owner, Part, Pieces, Rank, Shape};

/// `asker` is the side that "my" means.
pub(super) fn restated(lang: Lang, case: &Case, asker: Side) -> String {
    let own = case.mover.side(asker);
    let from = (!case.from.is_empty()).then(|| label!(lang, "asked-from", place = place(lang, &case.from)));
    let to = match (case.to.is_empty(), case.is_vacant) {
        (true, false) => None,
        (true, true) => Some(label!(lang, "asked-vacant")),
        (false, false) => Some(label!(lang, "asked-to", place = place(lang, &case.to))),
        (false, true) => Some(label!(lang, "asked-to-vacant", place = place(lang, &case.to))),
    };
    let manner = [
        from,
        case.path.as_deref().map(|path| jumped(lang, case, own, path)),
        case.on_line.map(|on_line| label!(lang, if on_line { "asked-on-line" } else { "asked-off-line" })),
        Some(joined(case.ways.iter().map(|&it| way(lang, it)))),
        case.distance.map(|it| distance(lang, it)),
        case.shape.map(|it| shape(lang, it)),
        to,
        case.neighbour.as_ref().map(|(heading, it)| {
            let other = other(lang, it, own);
            match heading {
                Heading::Forward => label!(lang, "asked-to-front", other = other),
                Heading::Back => label!(lang, "asked-to-rear", other = other),
                _ => label!(lang, "asked-to-flank", other = other),
            }
        }),
        case.is_guarded
            .filter(|_| case.target.is_none())
            .map(|is_guarded| label!(lang, if is_guarded { "asked-guarded" } else { "asked-unguarded" })),
    ];
    let (when, piece, manner) =
        (when(lang, case, own), mover(lang, &case.mover, own), joined(manner.into_iter().flatten()));
    let text = match (case.deed, &case.target) {
        (Deed::Pass, _) => label!(lang, "asked-pass", when = when),
        (Deed::Check, _) if case.distance.is_some() => {
            label!(lang, "asked-check-from", when = when, piece = piece, manner = manner)
        }
        (Deed::Check, _) => label!(lang, "asked-check", when = when, piece = piece, manner = manner),
        (_, Some(target)) => {
            // The enemy's enemy is the asker.
            let other = if case.mover.owner == Some(Owner::Enemy) && target.is_friend == Some(false) {
                label!(lang, "asked-mine", other = other(lang, &Other { is_friend: None, ..target.clone() }, !own))
            } else {
                other(lang, target, own)
            };
            let other = match case.is_guarded {
                Some(is_guarded) => {
                    label!(lang, if is_guarded { "asked-protected" } else { "asked-unprotected" }, other = other)
                }
                None => other,
            };
            if case.distance.is_some() || case.shape.is_some() || !case.to.is_empty() {
                label!(lang, "asked-go-and-capture", when = when, piece = piece, manner = manner, other = other)
            } else {
                label!(lang, "asked-capture", when = when, piece = piece, manner = manner, other = other)
            }
        }
        (_, None) if manner.is_empty() => label!(lang, "asked-any-move", when = when, piece = piece),
        (_, None) => label!(lang, "asked-move", when = when, piece = piece, manner = manner),
    };
    joined(text.split_whitespace().map(str::to_owned))
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    Vec::from_iter(parts).join(" ")
}

fn when(lang: Lang, case: &Case, own: Side) -> String {
    let danger = case.danger.map(|danger| {
        label!(
            lang,
            match danger {
                Danger::InCheck => "asked-in-check",
                Danger::IgnoresCheck => "asked-ignores-check",
                Danger::BlocksCheck => "asked-blocks-check",
                Danger::AnswersCheck | Danger::TakesChecker => "asked-answers-check",
                Danger::Exposed => "asked-exposed",
            }
        )
    });
    let beside = case
        .beside
        .as_ref()
        .map(|(heading, it)| label!(lang, "asked-beside", side = side(lang, *heading), other = other(lang, it, own)));
    let bikjang = case.makes_bikjang.then(|| label!(lang, "asked-bikjang"));
    let check = case.gives_check.then(|| label!(lang, "asked-with-check"));
    let uncovered = case.uncovers_check.then(|| label!(lang, "asked-uncovers-check"));
    joined(
        [case.is_first_move.then(|| label!(lang, "asked-first-move")), danger, beside, bikjang, check, uncovered]
            .into_iter()
            .flatten(),
    )
}

fn mover(lang: Lang, pieces: &Pieces, own: Side) -> String {
    let owner = pieces.owner.and_then(|owner| match owner.side() {
        Some(side) => Some(label!(lang, "asked-sides", side = side)),
        None => (owner == Owner::Enemy).then(|| label!(lang, "asked-enemy")),
    });
    let rank = pieces.rank.iter().map(|rank| match rank {
        Rank::Way(heading) => side(lang, *heading),
        _ => label!(lang, "asked-middle"),
    });
    let name = kind(lang, pieces.role, own);
    let name = joined(owner.into_iter().chain(rank).chain([name]));
    let name = if pieces.owner == Some(Owner::Mine) { label!(lang, "asked-mine", other = name) } else { name };
    pieces.point.map_or(name.clone(), |point| label!(lang, "lesson-piece-on", piece = name, point = point))
}

fn kind(lang: Lang, role: Option<Role>, side: Side) -> String {
    role.map_or_else(|| label!(lang, "asked-piece"), |role| lang.name(role.of(side)))
}

/// `own` is the side of the piece that moves.
fn other(lang: Lang, other: &Other, own: Side) -> String {
    let owner = other.is_friend.map(|is_friend| label!(lang, if is_friend { "asked-own" } else { "asked-enemy" }));
    let name = joined(owner.into_iter().chain([kind(
        lang,
        other.role,
        if other.is_friend == Some(false) { !own } else { own },
    )]));
    let name =
        other.gap.map_or(name.clone(), |gap| label!(lang, "asked-away", other = name, far = distance(lang, gap)));
    if other.areas.is_empty() {
        name
    } else {
        label!(lang, "asked-standing", other = name, place = place(lang, &other.areas))
    }
}

fn jumped(lang: Lang, case: &Case, own: Side, path: &[Other]) -> String {
    let named = path.chunk_by(|one, two| one == two).map(|alike| match alike.len() {
        1 => other(lang, &alike[0], own),
        count => label!(lang, "asked-several", other = other(lang, &alike[0], own), count = count),
    });
    let others = named.reduce(|one, two| label!(lang, "asked-and", one = one, two = two));
    match others {
        None => label!(lang, "asked-clear"),
        Some(others) if matches!(case.mover.role, Some(Role::Horse | Role::Elephant)) => {
            label!(lang, "asked-past-leg", others = others)
        }
        Some(others) => label!(lang, "asked-over", others = others),
    }
}

fn way(lang: Lang, heading: Heading) -> String {
    label!(
        lang,
        match heading {
            Heading::Left => "asked-way-left",
            Heading::Right => "asked-way-right",
            Heading::Forward | Heading::Up => "asked-way-forward",
            Heading::Back | Heading::Down => "asked-way-back",
            Heading::Sideways => "asked-way-sideways",
            Heading::Lengthways => "asked-way-lengthways",
            Heading::Straight => "asked-way-straight",
            Heading::Diagonal => "asked-way-diagonal",
        }
    )
}

fn side(lang: Lang, heading: Heading) -> String {
    label!(
        lang,
        match heading {
            Heading::Left => "asked-side-left",
            Heading::Right => "asked-side-right",
            Heading::Forward | Heading::Up => "asked-side-front",
            Heading::Back | Heading::Down => "asked-side-rear",
            _ => "asked-side-flank",
        }
    )
}

fn distance(lang: Lang, distance: Distance) -> String {
    match distance {
        Distance::Exactly(steps) => label!(lang, "asked-steps", steps = steps),
        Distance::AtLeast(steps) => label!(lang, "asked-steps-or-more", steps = steps),
    }
}

fn shape(lang: Lang, shape: Shape) -> String {
    match shape {
        Shape::Leap { long, short } => label!(lang, "asked-leap", straight = long - short, slanted = short),
        Shape::Bent => label!(lang, "asked-bent"),
    }
}

/// One name for a place that is in all of these areas, such as `상대 궁성 앞줄 귀`.
fn place(lang: Lang, areas: &[Area]) -> String {
    let palaces = || {
        areas.iter().filter_map(|it| if let Area::Palace { is_own, part } = *it { Some((is_own, part)) } else { None })
    };
    let has = |part: Part| palaces().any(|it| it.1 == part) || (part == Part::Rear && areas.contains(&Area::LastRank));
    if palaces().next().is_none() {
        return joined(areas.iter().map(|&it| region(lang, it)));
    }
    let palace = label!(
        lang,
        match palaces().find_map(|it| it.0).or(areas.contains(&Area::LastRank).then_some(false)) {
            Some(true) => "asked-own-palace",
            Some(false) => "asked-enemy-palace",
            None => "asked-palace",
        }
    );
    let row = [Part::Front, Part::Rear].into_iter().find(|&it| has(it));
    let point = [Part::Centre, Part::Corner, Part::Flank, Part::Diagonal].into_iter().find(|&it| has(it));
    let parts = row.into_iter().chain(point).chain(row.or(point).is_none().then_some(Part::Any));
    parts.fold(palace, |palace, part| {
        label!(
            lang,
            match part {
                Part::Any => "asked-palace-any",
                Part::Flank if row.is_none() => "asked-palace-flank",
                Part::Centre | Part::Flank => "asked-palace-centre",
                Part::Corner => "asked-palace-corner",
                Part::Diagonal => "asked-palace-diagonal",
                Part::Front => "asked-palace-front",
                Part::Rear => "asked-palace-rear",
            },
            palace = palace
        )
    })
}

fn region(lang: Lang, area: Area) -> String {
    match area {
        Area::Point(point) => point.to_string(),
        Area::Half { is_own } => label!(lang, if is_own { "asked-own-half" } else { "asked-enemy-half" }),
        Area::Middle => label!(lang, "asked-board-middle"),
        Area::Edge => label!(lang, "asked-board-edge"),
        Area::LastRank => label!(lang, "asked-last-rank"),
        _ => label!(lang, "asked-outside"),
    }
}
