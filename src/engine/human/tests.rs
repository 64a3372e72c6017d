use std::collections::HashSet;

use super::*;
use crate::engine::openings::{mirrored, mirrored_move};
use crate::janggi::tests::{game, random_game};
use crate::janggi::{Point, Points, Role, Side, attacks};

fn likeliest(game: &Game) -> String {
    Engine::new(1).imitate(game, &Limits::default())[0].best.to_string()
}

#[test]
fn every_legal_move_has_a_chance_and_the_chances_sum_to_one() {
    let mut asked = 0;
    for seed in 0..8 {
        let whole = random_game(seed, |_| {});
        let game = whole.rewound(whole.plies().len() * (seed as usize % 4) / 4);
        let ranked = instinct(&game, Packed::embedded());
        assert_eq!(HashSet::<Move>::from_iter(ranked.iter().map(|it| it.0)), HashSet::from_iter(game.legal_moves()));
        assert!((ranked.iter().map(|it| it.1.exp()).sum::<f32>() - 1.0).abs() < 1e-3, "seed {seed}");
        asked += ranked.len();
    }
    assert!(asked > 100);
    assert_eq!(instinct(&game("", "standard", "pass pass"), Packed::embedded()), []);
}

#[test]
fn every_route_has_a_fact_of_its_own() {
    let mut seen = HashSet::new();
    for (role, from) in Role::ALL.into_iter().flat_map(|role| Point::all().map(move |from| (role, from))) {
        let like = if role == Role::Cannon { Role::Chariot } else { role };
        for to in attacks::reach(like.of(Side::Cho), from, Points::NONE, Points::NONE).filter(|_| from.column() <= 4) {
            assert!(seen.insert(facts::ROUTE.fact([facts::route(role, from, to)])));
        }
    }
    assert!(seen.len() > 2000);
}

#[test]
fn a_move_and_its_mirror_image_have_the_same_place_in_their_views() {
    let position = *game("", "standard", "i4h4 a7b7 h1g3").position();
    let seen = |position: &crate::janggi::Position, chosen: Move| {
        let (from, to) = chosen.ends().unwrap();
        let view = facts::View::of_step(position.turn(), from, to);
        [from, to].map(|point| view.point(point))
    };
    for chosen in position.steps(false) {
        assert_eq!(seen(&position, chosen), seen(&mirrored(&position), mirrored_move(chosen)));
        assert!(seen(&position, chosen)[0].column() <= 4);
    }
}

#[test]
fn a_bare_position_is_described_as_training_without_the_past_describes_it() {
    let played = game("", "standard", "i4h4 a7b7 h1g3 b10c8 h3e3 b8e8 e3e7");
    let bare = Game::new(*played.position(), *played.rules());
    let lists = |game: &Game, knows_past| {
        let description = Description::new(game, &game.legal_moves());
        let spans = description.origins.iter().map(|origin| &origin.span).chain(&description.boards);
        Vec::from_iter(spans.chain(&description.moves).map(|&span| description.of(span, knows_past).to_vec()))
    };
    assert_eq!(lists(&played, false), lists(&bare, true));
    assert_ne!(lists(&played, true), lists(&bare, true));
}

#[test]
fn it_opens_takes_back_and_mates_as_people_do() {
    let first = instinct(&game("", "standard", ""), Packed::embedded())[0].0.to_string();
    assert!(["a4b4", "i4h4", "b1c3", "h1g3"].contains(&first.as_str()), "{first}");
    let traded = game("", "standard", "i4h4 a7b7 a4b4 i7h7 i1i10");
    assert_eq!(likeliest(&traded), "a10a1");
    assert_eq!(likeliest(&Game::new(*traded.position(), *traded.rules())), "a10a1");
    assert_eq!(likeliest(&game("3k5/R8/9/9/9/9/9/9/9/1R3K3 w", "bikjang=off", "")), "b1b10");
}

#[test]
fn it_accepts_bikjang_only_to_win() {
    assert_eq!(likeliest(&game("4k4/9/p8/9/9/9/9/9/4K4/R8 w", "standard", "")), "bikjang");
    assert_ne!(likeliest(&game("r3k4/9/9/9/9/9/8P/9/4K4/9 w", "standard", "")), "bikjang");
}

#[test]
fn an_earlier_search_has_no_bearing_on_the_clues() {
    let (position, mut used) = (game("3k5/4a4/9/p8/9/9/8P/2N6/4A4/5K3 w", "standard", ""), Engine::new(1));
    let clues = |engine: &mut Engine| {
        let candidates = engine.candidates(&position, &Limits::default(), Packed::embedded());
        Vec::from_iter(candidates.into_iter().map(|it| (it.finding.best, it.clues)))
    };
    let first = clues(&mut used);
    assert!(first.len() > 1);
    assert_eq!(clues(&mut used), first);
}
