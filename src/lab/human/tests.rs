use super::*;
use crate::engine::Finding;
use crate::engine::human::blend::{CLUES, Candidate};
use crate::janggi::tests::game;

#[test]
fn training_learns_a_move_and_the_packed_weights_compute_what_was_trained() {
    let position = game("3k5/9/9/p8/9/9/8P/2N6/9/5K3 w", "standard", "");
    let mut examples = Vec::from_iter(Example::new(&position, Move::from_uci("c3b1").unwrap()));
    let (mut trainer, schedule) = (Trainer::new(), Schedule { epochs: 20, rate: 0.01, decay: 0.0 });
    let (before, _) = train::assess(&trainer.weights, &examples, true);
    for _ in 0..schedule.epochs {
        trainer.epoch(&mut examples, schedule);
    }
    let (after, found) = train::assess(&trainer.weights, &examples, true);
    assert!(after < before / 2.0 && found == 1.0, "from {before} to {after}");
    let bytes = trainer.weights.bytes();
    assert!((train::assess(&Packed::new(&bytes).unwrap(), &examples, true).0 - after).abs() < 0.02);
    assert!(Packed::new(&bytes[1..]).is_none());
}

#[test]
fn the_blend_learns_to_shun_a_shortfall_that_people_shun() {
    let candidate = |shortfall: f32| Candidate {
        finding: Finding { best: Move::Pass, sequel: Vec::new(), value: 0, depth: 1, nodes: 0 },
        clues: std::array::from_fn(|clue| if clue == CLUES - 1 { shortfall } else { 0.0 }),
    };
    let choices = [0, 0, 0, 1].map(|played| Choice { candidates: vec![candidate(0.0), candidate(1.0)], played });
    // People chose three to one.
    assert!((blend::fit(&choices).score(&candidate(1.0)) + 3_f32.ln()).abs() < 0.01);
}

#[test]
fn the_margin_of_an_agreement_counts_games() {
    assert_eq!(Agreement(vec![(5, 10), (0, 0), (5, 10)]).to_string(), "50.0% ± 0.0 of 20 positions from 2 games");
    assert_eq!(Agreement(vec![(10, 10), (0, 10)]).to_string(), "50.0% ± 69.3 of 20 positions from 2 games");
}
