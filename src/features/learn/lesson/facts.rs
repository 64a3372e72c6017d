//! A yes-or-no question about the board of a game, an exercise or a puzzle. The answer is a fact, and no advice.

use super::fit::Step;
use super::moves::{Marked, subjects};
use super::staging::Trial;
use super::trial::{Ruling, rule, telling};
use super::verdict::{heading, marks_of, outcome, why_pass};
use crate::bot::prelude::*;
use crate::explain::{Sight, house_rule, is_waiting, merged, reach};
use crate::janggi::Refusal;
use crate::words::{Case, Danger, Deed};

/// It names no more legal moves than this.
const MOST_NAMED: usize = 4;

/// Absent if the question supposes something that this board does not show, so that only the rules can answer it.
pub fn facts(lang: Lang, sight: Sight, case: &Case) -> Option<Marked> {
    let Sight { game, .. } = sight;
    let position = game.position();
    let imagines_guard =
        case.is_guarded.is_some() && (case.attacker.is_some() || !case.names_mover || case.deed != Deed::Move);
    let answers_real_check = matches!(case.danger, Some(Danger::InCheck | Danger::BlocksCheck | Danger::AnswersCheck))
        && position.in_check()
        && case.attacker.is_none()
        && case.mover.role.is_some()
        && case.mover.side_in(position, sight.own) == position.turn();
    let imagines_check = case.danger.is_some() && !answers_real_check;
    let is_imagined = case.is_supposed || case.is_first_move || imagines_check || imagines_guard;
    if is_imagined
        || case.says_more
        || case.uncovers_check
        || !case.rivals.is_empty()
        || case.beside.is_some()
        || case.neighbour.is_some()
        || case.makes_bikjang
        || game.outcome().is_some()
    {
        return None;
    }
    let answer = |is_allowed: bool, lines: Vec<Html>, marks| {
        let opening = [heading(lang, case, sight.own, is_allowed), say!(lang, "case-on-board")];
        Marked { text: Html::lines(opening.into_iter().chain(lines)), marks: merged(marks) }
    };
    match case.deed {
        Deed::Pass if sight.own == position.turn() => {
            return Some(answer(game.judge(Move::Pass).is_ok(), vec![why_pass(lang, game)], explain::situation(game)));
        }
        Deed::Pass if case.names_mover => return Some(answer(false, vec![say!(lang, "case-not-on-turn")], Vec::new())),
        Deed::Pass | Deed::Foreign(_) => return None,
        Deed::Move | Deed::Check | Deed::Threat => {}
    }
    let movers = match subjects(lang, sight, &case.mover) {
        Ok((movers, true)) => movers,
        Ok((_, false)) => return None,
        Err(why) => return Some(Marked { text: why, marks: Vec::new() }),
    };
    let trials = trials(sight, case, &movers);
    let allowed = Vec::from_iter(trials.iter().filter(|trial| trial.judged.is_ok()).take(MOST_NAMED));
    if !allowed.is_empty() && allowed.iter().all(|trial| position.board().role_at(trial.to) == Some(Role::General)) {
        let checks = allowed.iter().map(|trial| outcome(lang, trial));
        let text = Html::lines([say!(lang, "case-never-captured")].into_iter().chain(checks));
        return Some(Marked { text, marks: merged(allowed.into_iter().flat_map(marks_of).collect()) });
    }
    if !allowed.is_empty() {
        let is_later = allowed.iter().any(|trial| is_waiting(position, trial.from));
        let lines = allowed.iter().map(|trial| outcome(lang, trial)).chain(is_later.then(|| say!(lang, "case-later")));
        return Some(answer(true, lines.collect(), allowed.into_iter().flat_map(marks_of).collect()));
    }
    let closest = |from: Point| telling(trials.iter().copied().filter(|trial| trial.from == from));
    let refused = Vec::from_iter(movers.iter().filter_map(|&from| closest(from)).take(MOST_NAMED));
    // `포가 내 포는 넘어도 되지?` is about the rules, unless a cannon could try that here.
    if refused.is_empty() && !(case.names_mover && case.path.is_none()) {
        return None;
    }
    let is_near = |trial: &&Trial| {
        case.target.is_none() || !matches!(trial.judged, Err(Refusal::WrongShape | Refusal::NoDiagonal))
    };
    let near = Vec::from_iter(refused.iter().filter(is_near));
    let mut lines = Vec::from_iter(near.iter().map(|trial| outcome(lang, trial)));
    lines.extend(near.first().and_then(|trial| trial.judged.err()).map(|refusal| house_rule(lang, game, refusal)));
    let mut drawn = Vec::from_iter(near.iter().copied().flat_map(marks_of));
    if near.is_empty() {
        lines.push(say!(lang, "spoken-none"));
        lines.extend(movers.iter().take(MOST_NAMED + 1).map(|&from| reach(lang, game, from)));
        drawn.extend(movers.iter().take(MOST_NAMED + 1).flat_map(|&from| explain::marks(game, from)));
    }
    let is_a_kind = case.mover.point.is_none() && case.mover.role.is_some() && !case.names_point();
    if is_a_kind && matches!(rule(case), Some(Ruling::Allowed(_))) {
        lines.push(say!(lang, "case-elsewhere"));
    }
    Some(answer(false, lines, drawn))
}

/// Each step of these pieces that fits the question, the shortest first.
fn trials(Sight { game, flipped, .. }: Sight, case: &Case, movers: &[Point]) -> Vec<Trial> {
    let position = game.position();
    let step = |from: Point, to: Point| Some(Step { mover: position.piece_at(from)?, from, to, is_mirrored: flipped });
    let mut steps = Vec::from_iter(movers.iter().flat_map(|&from| Point::all().filter_map(move |to| step(from, to))));
    steps.retain(|step| step.is_plausible(case) && step.fits_way(case));
    steps.sort_by_key(|step| step.length());
    let tried = |step: &Step| {
        let position = if is_waiting(position, step.from) { position.after(Move::Pass) } else { *position };
        Trial { position, from: step.from, to: step.to, judged: explain::verdict(game, step.from, step.to) }
    };
    let checks = |it: &Trial| it.position.after(Move::Step { from: it.from, to: it.to }).in_check();
    if case.deed == Deed::Check {
        let is_move = |it: &Trial| it.judged.is_ok() && position.board().role_at(it.to) != Some(Role::General);
        return steps.iter().map(tried).filter(is_move).filter(checks).collect();
    }
    let is_as_said = |it: &Trial| {
        it.judged.is_err()
            || (case.is_guarded.is_none_or(|as_said| as_said == is_guarded(it)) && (!case.gives_check || checks(it)))
    };
    steps.iter().filter(|step| step.fits_pieces(case, position)).map(tried).filter(is_as_said).collect()
}

/// Whether the enemy could capture on the point where a legal move ends.
fn is_guarded(&Trial { ref position, from, to, .. }: &Trial) -> bool {
    let after = position.after(Move::Step { from, to });
    Point::all().any(|guard| after.board().side(after.turn()).has(guard) && after.judge_step(guard, to).is_ok())
}
