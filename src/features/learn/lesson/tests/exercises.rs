use super::*;
use crate::engine::value::{MATE, POINT};
use crate::engine::{Engine, Limits};
use crate::janggi::Pass;
use crate::render::Mark;

/// Every move that meets each exercise's goal.
const ANSWERS: [&str; 12] = [
    "8242",
    "5354",
    "8232",
    "6333",
    "7354",
    "6557",
    "7345",
    "8406",
    "7222 7275",
    "8485 8785",
    "6465 9506 9584 9586 9594 9596",
    "6212",
];

#[test]
fn each_exercise_can_be_solved_and_failed() {
    for reader in readers() {
        for (index, answers) in ANSWERS.into_iter().enumerate() {
            let set = exercise(reader, index);
            assert!(set.text.plain().contains(&format!("{}/12", index + 1)) && set.text.units() < 400);
            let (mut solving, mut misses) = (Vec::new(), 0);
            for played in set.game.legal_moves() {
                match attempt(reader, index, played) {
                    Ok(sheet) => {
                        assert!(sheet.scene.is_some() && sheet.links.is_empty() && sheet.text.units() < 600);
                        solving.extend(played.ends().map(|(from, to)| format!("{from}{to}")));
                    }
                    Err(why) => {
                        assert_eq!(why.plain().lines().count(), 2, "a reason and a nudge: {why:?}");
                        misses += 1;
                    }
                }
            }
            solving.sort();
            assert_eq!(solving.join(" "), answers, "exercise {}", index + 1);
            assert!(misses > 0, "exercise {}", index + 1);
        }
    }
}

#[test]
fn the_picture_does_not_give_the_answer_away() {
    for index in 0..EXERCISES {
        let Scene::Diagram(diagram) = exercise(reader(Lang::Ko), index).scene else { panic!("not a diagram") };
        let tells = |mark: &Mark| matches!(mark, Mark::Go(_) | Mark::Capture(_) | Mark::Arrow(..));
        assert!(!diagram.panels[0].marks.iter().any(tells));
    }
}

#[test]
fn a_miss_says_what_the_move_did() {
    let cases = [
        (0, "82 52", "it lands on 52, and the goal is 42"),
        (0, "pass", "Passing will not solve it"),
        (0, "82 93", "cannot be played here"),
        (1, "53 43", "nothing to capture on 43"),
        (7, "05 06", "this one is for the chariot"),
        (8, "72 71", "it is not check"),
        (9, "95 96", "Stepping away answers check too"),
        (10, "bikjang", "Accepting bikjang ends the game"),
        (11, "62 65", "Han gets out by moving from 15 to 14"),
    ];
    for (index, typed, expected) in cases {
        let played = exercise(reader(Lang::En), index).game.read(typed).unwrap();
        let why = attempt(reader(Lang::En), index, played).unwrap_err().plain();
        assert!(why.contains(expected), "{why}");
    }
}

#[test]
fn an_index_beyond_the_end_is_the_last_exercise() {
    assert_eq!(exercise(reader(Lang::Ko), usize::MAX).text, exercise(reader(Lang::Ko), EXERCISES - 1).text);
}

/// The lesson's own search and the engine share nothing but the move generator.
#[test]
fn the_engine_finds_each_tactics_answers_better_than_the_usual_move() {
    let mut engine = Engine::new(4);
    for index in COURSES[1].clone() {
        let reader = reader(Lang::En);
        let game = exercise(reader, index).game;
        let legal = game.legal_moves();
        let solving = Vec::from_iter(legal.iter().copied().filter(|&it| attempt(reader, index, it).is_ok()));
        assert!((1..=legal.len() / 2).contains(&solving.len()), "exercise {}: {solving:?}", index + 1);
        // Passing would let a lead in points win by itself.
        let game = Game::new(*game.position(), Rules { pass: Pass::Off, ..*game.rules() });
        let mut worth = |played: Move| {
            let mut after = game.clone();
            after.play(played).unwrap();
            engine.search(&after, &Limits { nodes: 1_500, ..Limits::default() }).map_or(MATE, |it| -it.value)
        };
        let mut others =
            Vec::from_iter(legal.iter().filter(|it| it.ends().is_some() && !solving.contains(it)).map(|&it| worth(it)));
        others.sort_unstable();
        for &answer in &solving {
            assert!(
                worth(answer) >= (MATE - 2).min(others[others.len() / 2] + POINT),
                "exercise {}: {answer}",
                index + 1
            );
        }
    }
}
