//! How a puzzle looks, and its buttons.

use super::posed::{PosedPuzzle, Sequel};
use crate::bot::prelude::*;
use crate::command::args::{Numbered, PuzzleStep, RetryRequest};

pub fn board(audience: &Audience, posed: &PosedPuzzle, game: &Game, heading: Html, picked: Option<Point>) -> Post {
    let (lang, index) = (audience.lang, posed.index);
    let mut scene = scene(audience, posed, game);
    let answer = |text| answer_tap(index, game, text);
    let (moves, ways) = match picked {
        Some(from) => {
            scene.marks.extend(explain::marks(game, from));
            let back = button(label!(lang, "button-other-piece"), tap(index, PuzzleStep::Show).in_place());
            (picker::targets(lang, game, from, answer), vec![back])
        }
        None => (
            picker::pieces(lang, game, answer),
            Vec::from_iter([give_up(lang, index)].into_iter().chain(another(lang, posed))),
        ),
    };
    Post::picture(Scene::Board(scene), Html::lines([heading, task(lang, posed, game)])).with_rows(moves).with_row(ways)
}

fn task(lang: Lang, posed: &PosedPuzzle, game: &Game) -> Html {
    let side = posed.solver();
    let Puzzle::Mate(puzzle) = &posed.puzzle else {
        return say!(lang, "puzzle-task-best", sign = sign(side), side = side);
    };
    let moves = usize::from(puzzle.moves).saturating_sub(game.plies().len() / 2);
    let task = say!(
        lang,
        if posed.is_own() { "puzzle-task-own" } else { "puzzle-task" },
        number = posed.index + 1,
        sign = sign(side),
        side = side,
        moves = moves
    );
    Html::lines([task].into_iter().chain(puzzle.checks_only.then(|| say!(lang, "puzzle-checks-only"))))
}

pub fn scene(audience: &Audience, posed: &PosedPuzzle, game: &Game) -> BoardScene {
    let lang = audience.lang;
    let Puzzle::Mate(puzzle) = &posed.puzzle else {
        return audience.scene_with_result(game, BySide::default(), game.outcome());
    };
    let role = |side| label!(lang, if side == posed.solver() { "puzzle-attacker" } else { "puzzle-defender" });
    let counter = label!(lang, "puzzle-counter", moves = puzzle.moves);
    BoardScene { counter, ..audience.scene_with_result(game, BySide::from_fn(role), game.outcome()) }
}

/// A text message about a puzzle. Its button marks it, so that a reply to it goes to the puzzle, not the game.
pub fn remark(lang: Lang, index: usize, text: Html) -> Post {
    Post::from(text).with_row([button(label!(lang, "button-again"), tap(index, PuzzleStep::Show))])
}

pub fn give_up(lang: Lang, index: usize) -> Button {
    button(label!(lang, "button-solution"), tap(index, PuzzleStep::Solution))
}

pub fn another(lang: Lang, posed: &PosedPuzzle) -> Option<Button> {
    Some(match posed.sequel {
        Sequel::Shipped(length) => {
            let tap = Command::Puzzle(PuzzleRequest::New(length)).tap().about(Numbered::at(posed.index));
            button(label!(lang, "button-next-puzzle"), tap)
        }
        Sequel::Mistake(game) => {
            let after = posed.start.plies().len() + 1;
            let request = RetryRequest { game: Some(game), side: Some(posed.solver()), after };
            button(label!(lang, "button-next-mistake"), Command::Retry(request).tap())
        }
        Sequel::Nothing => return None,
    })
}

pub fn answer_tap(index: usize, game: &Game, text: MoveText) -> Tap {
    tap(index, PuzzleStep::Answer(text)).stamped(Stamp::of_puzzle(index, game.plies().len()))
}

fn tap(index: usize, step: PuzzleStep) -> Tap {
    let number = Numbered::at(index);
    Command::Puzzle(PuzzleRequest::Work { number: Some(number), step }).tap().about(number)
}
