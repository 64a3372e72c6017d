//! Playing a draft's moves on a board, from whichever start fits them best.

use super::draft::Draft;
use super::lettered::{self, FirstRow};
use super::plies::Noted;
use super::start::{Start, Wings};
use super::{Cause, Damage, tags};
use crate::janggi::{Game, Move, Points, Position, ReadError, Role, Rules, Written, attacks};

/// The moves as far as they could be played, and why no further.
struct Attempt {
    game: Game,
    first_row: FirstRow,
    fault: Option<Cause>,
}

/// Replays the moves from the first start, and with the first way to count rows, that gets furthest.
pub fn furthest(starts: &[Start], rules: Rules, draft: &Draft<'_>) -> (Game, Option<Damage>) {
    let mut best: Option<Attempt> = None;
    for attempt in attempts(starts, rules, draft) {
        if attempt.fault.is_none() {
            return (attempt.game, None);
        }
        // A wrong guess at a setup shows as a wrong piece, which would hide the move's real fault.
        // Rows are taken to count from 0 only if that gets further.
        let is_better = |best: &Attempt| {
            let tells_more = attempt.first_row == FirstRow::ALL[0]
                && best.fault == Some(Cause::WrongPiece)
                && attempt.fault != best.fault;
            (attempt.game.plies().len(), tells_more) > (best.game.plies().len(), false)
        };
        if best.as_ref().is_none_or(is_better) {
            best = Some(attempt);
        }
    }
    let Some(Attempt { game, fault, .. }) = best else { return (Game::new(Position::default(), rules), None) };
    let plies = game.plies().len();
    (game, fault.map(|cause| Damage::new(plies + 1, draft.moves[plies].1, cause)))
}

/// Tries the starts in turn. After a failure, another start is tried only if it differs on a wing that the moves so far
/// could have come from, since a horse or an elephant that has not moved affects no other move.
fn attempts(starts: &[Start], rules: Rules, draft: &Draft<'_>) -> impl Iterator<Item = Attempt> {
    let is_lettered = draft.moves.iter().any(|it| matches!(it.0, Noted::Lettered(_)));
    // These variants have no other way to accept bikjang.
    let variant = draft.tag(tags::VARIANT).unwrap_or_default().to_lowercase();
    let pass_accepts = ["janggi", "janggitraditional"].contains(&variant.as_str());
    FirstRow::ALL.into_iter().take(1 + usize::from(is_lettered)).flat_map(move |first_row| {
        let mut failed: Vec<(&Start, Wings)> = Vec::new();
        starts.iter().filter_map(move |start| {
            if failed.iter().any(|&(other, used)| start.agrees_with(other, used)) {
                return None;
            }
            let mut game = Game::new(start.position(), rules);
            let fault = draft.moves.iter().find_map(|it| play(&mut game, it.0, first_row, pass_accepts).err());
            if fault.is_some() {
                let tried = draft.moves[..=game.plies().len()].iter();
                failed.push((start, Wings::among(tried.fold(Points::NONE, |all, it| all | origins(it.0, first_row)))));
            }
            Some(Attempt { game, first_row, fault })
        })
    })
}

/// The points on which it matters to this move whether a horse or an elephant stands there.
fn origins(noted: Noted, first_row: FirstRow) -> Points {
    match noted {
        Noted::Plain(Written::Step { from, .. }) => Points::of(from),
        Noted::Plain(Written::Target { role: role @ (Role::Horse | Role::Elephant), to }) => attacks::sources(role, to),
        Noted::Plain(_) => Points::NONE,
        Noted::Lettered(lettered) => lettered.origins(first_row),
    }
}

fn play(game: &mut Game, noted: Noted, first_row: FirstRow, pass_accepts: bool) -> Result<(), Cause> {
    let general = game.position().general(game.position().turn());
    let own_point = Move::Step { from: general, to: general };
    let played = match noted {
        Noted::Lettered(lettered) => lettered.resolve(game.position(), first_row)?,
        Noted::Plain(Written::Target { role: Role::General, to }) if to == general => own_point,
        Noted::Plain(Written::Target { role, to }) => {
            lettered::only_step(game.position(), lettered::movers(game.position(), role, to), to)?
        }
        Noted::Plain(written) => game.resolve(written).map_err(|error| match error {
            ReadError::WrongPiece { .. } => Cause::WrongPiece,
            _ => Cause::Unreadable,
        })?,
    };
    let played = match played {
        _ if played != own_point => played,
        _ if pass_accepts && game.position().generals_face() => Move::AcceptBikjang,
        _ => Move::Pass,
    };
    game.replay(played).map(drop).map_err(Cause::Refused)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::scanner::Scanner;
    use crate::record::start;

    #[test]
    fn a_damaged_game_is_not_replayed_from_all_sixteen_starts() {
        let replays = |ending: &str| {
            let text = format!("1. {}{ending} 0155", "차91 차21 차01 차11 ".repeat(5));
            let draft = Draft::read(&mut Scanner { rest: &text, is_pgn: false });
            attempts(&start::candidates(&draft).unwrap(), Rules::default(), &draft).count()
        };
        assert_eq!(["", "0283 1233 0887 1837", "마84 마34 마86 마36"].map(replays), [1, 5, 5]);
    }
}
