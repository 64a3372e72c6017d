//! Random people, commands, taps, faults and bad answers. What is stored must equal the moves that a second referee accepted.

use std::collections::HashMap;

use super::*;
use crate::command::{Command, Name, Tap, Typed};
use crate::janggi::{Game, Move};
use crate::present::{board_stamp, question_stamp};
use crate::table::{Player, Proposal, Table};

const PEOPLE: [Who; 4] = [CHO, HAN, GUEST, ADMIN];
const WORDS: [&str; 20] = [
    "",
    "",
    "",
    "",
    "1",
    "3",
    "마",
    "82",
    "g1",
    "g2 gif",
    "f1.1",
    "#2 5354",
    "friendly",
    "clock=5m",
    "handicap=horse",
    "force",
    "-1",
    "en",
    "<b>&{",
    "99999999999999999999",
];

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn stored_games_equal_their_accepted_moves() {
    let mut accepted = 0;
    for seed in 0..3 {
        accepted += run(seed).await;
    }
    assert!(accepted > 300, "only {accepted} moves were played");
}

async fn run(seed: u64) -> usize {
    let (mut rig, mut rng) = (Rig::new().await, fastrand::Rng::with_seed(seed));
    let places = [GROUP.into(), Place { chat: GROUP, topic: TopicId(5) }, chat_id(-200).into()];
    let mut faults = rng.fork();
    rig.state().fault = Some(Box::new(move |_, post| match faults.u8(..60) {
        0 => Some(Failure::RetryAfter(Duration::from_millis(3))),
        1 => post?.scene().filter(|scene| !matches!(scene, render::Scene::Board(_))).map(|_| Failure::MediaForbidden),
        _ => None,
    }));
    let mut answers = rng.fork();
    rig.state().bad_answer = Some(Box::new(move |_| match answers.u8(..100) {
        0..5 => (Duration::from_millis(answers.u64(..30)), None),
        5..9 => (Duration::ZERO, Some(Failure::Garbled)),
        9 => (Duration::from_millis(5), Some(Failure::Unanswered("no answer in time".into()))),
        _ => (Duration::ZERO, None),
    }));
    let (mut model, mut past, mut accepted) = (HashMap::<TableId, Game>::new(), Vec::<Update>::new(), 0);
    for _ in 0..600 {
        rig.place = rng.choice(places).unwrap();
        let table = rig.table().await;
        let (who, text, tap) = act(&rig, table.as_ref(), &mut rng);
        let event = match tap {
            Some(message) => rig.update(Happening::Tapped(Tapped { from: who.person(), message, data: text.clone() })),
            None => rig.message(who, &text),
        };
        let expected = table.as_ref().and_then(|table| foresee(table, who, &text, tap.is_some()));
        let moment = Moment { earliest: rig.own_time(), ..Moment::default() };
        let late = table.clone().is_some_and(|mut table| table.end_if_late(who.id(), moment).is_some());
        rig.door().handle(vec![event.clone()]).await.unwrap().pop().unwrap().toast().await;
        past.push(event);
        let after = rig.table().await;
        if let (Some(table), Some(game), false) = (&table, expected, late) {
            model.insert(table.id, game);
            accepted += 1;
        }
        if let Some(play) = after.as_ref().and_then(|table| table.play().ok()) {
            let id = after.as_ref().unwrap().id;
            assert_eq!(play.game.plies(), model.get(&id).map_or(&[][..], Game::plies), "seed {seed}: {who:?} {text}");
        }
        match rng.u8(..50) {
            0 => {
                rig.restart(secs(rng.u64(..9999))).await;
                rig.catch_up().await;
            }
            1..=3 => drop(rig.door().handle(vec![rng.choice(&past).unwrap().clone()]).await.unwrap()),
            4 => drop(rig.wait(secs(rng.u64(..900))).await),
            5..=25 => drop(rig.settle(0).await),
            _ => {}
        }
        assert_eq!(rig.failures(), 0, "seed {seed}: {text}");
    }
    let log = rig.settle(0).await;
    for place in places {
        rig.place = place;
        if let Some(play) =
            rig.table().await.as_ref().and_then(|table| table.play().ok()).filter(|play| !play.game.plies().is_empty())
        {
            let shows = |seen: &Seen| matches!(seen.post.scene(), Some(render::Scene::Board(it)) if it.position == *play.game.position());
            assert!(
                log.iter().any(|seen| seen.place == place && shows(seen)),
                "seed {seed}: the chat never saw its board"
            );
        }
        for finished in rig.runtime.0.store.lock().await.games(place.chat, 0, 999).await.unwrap() {
            assert_eq!(
                finished.game.plies(),
                model.get(&TableId(finished.id.0)).map_or(&[][..], Game::plies),
                "seed {seed}"
            );
        }
    }
    accepted
}

/// Someone says or taps something: half the time what moves the table on, and otherwise anything.
fn act(rig: &Rig, table: Option<&Table>, rng: &mut fastrand::Rng) -> (Who, String, Option<MessageId>) {
    let anyone = rng.choice(PEOPLE).unwrap();
    let seated = |side| PEOPLE.into_iter().find(|who| table.unwrap().seats()[side] == Some(Player::Person(who.id())));
    let due = table.and_then(Table::turn).and_then(seated).filter(|_| rng.u8(..8) > 0).unwrap_or(anyone);
    // The engine's moves are not the model's to foresee, and its searches are slow unoptimised.
    let is_tame = |name: Name| !matches!(name, Name::Ai | Name::Review | Name::Why | Name::Hint | Name::Puzzle);
    match (rng.u8(..10), table) {
        (0..5, None) => (anyone, format!("/new {}", rng.choice(["", "solo", "friendly", "clock=5m"]).unwrap()), None),
        (0..5, Some(table)) if table.turn().is_none() => (anyone, "/join".into(), None),
        (0..5, Some(table)) if table.question().is_some() && rng.bool() => (anyone, "/yes".into(), None),
        (0..5, Some(table)) => match table.play() {
            Ok(play) => (due, format!("/m {}", rng.choice(play.game.legal_moves()).unwrap()), None),
            Err(_) => (due, format!("/setup {}", rng.u8(1..=4)), None),
        },
        (5, _) => (due, format!("/m {}{}", rng.u8(10..100), rng.u8(10..100)), None),
        (6 | 7, _) if !rig.state().log.is_empty() => {
            let state = rig.state();
            let seen = state
                .log
                .iter()
                .rev()
                .filter(|seen| seen.place == rig.place)
                .nth(rng.usize(..3))
                .unwrap_or(&state.log[0]);
            let tame =
                seen.buttons().into_iter().filter(|it| Tap::read(&it.1).is_some_and(|tap| is_tame(tap.command.name())));
            (due, rng.choice(tame.collect::<Vec<_>>()).unwrap_or_default().1, Some(seen.id))
        }
        _ => {
            let name = rng.choice(Name::ALL.iter().filter(|&&name| is_tame(name)).collect::<Vec<_>>()).unwrap();
            (anyone, format!("/{} {}", rng.choice(name.spellings()).unwrap(), rng.choice(WORDS).unwrap()), None)
        }
    }
}

/// The game after an action, if the rules say that it changes the moves.
fn foresee(table: &Table, who: Who, text: &str, tapped: bool) -> Option<Game> {
    let (play, me) = (table.play().ok()?, Player::Person(who.id()));
    let command = match (tapped, Typed::read(text)) {
        (false, Typed::Known(command)) => command,
        _ => {
            let tap = Tap::read(text).filter(|_| tapped)?;
            let stamp = if tap.command == Command::Yes { question_stamp(table) } else { board_stamp(table) };
            (tap.stamp? == stamp).then_some(tap.command)?
        }
    };
    let (mut game, solo) = (play.game.clone(), play.players.cho == me && play.players.han == me);
    let chosen = match command {
        Command::Move(text) => game.read(&text.typed).ok()?,
        Command::Pass => Move::Pass,
        Command::Bikjang => Move::AcceptBikjang,
        Command::Undo if solo && game.rules().undo => return Some(game.rewound(game.plies().len().checked_sub(1)?)),
        Command::Yes => {
            let asker =
                table.question().filter(|it| it.proposal == Proposal::Undo && play.players[!it.asker] == me)?.asker;
            return Some(game.rewound(game.plies().iter().rposition(|ply| ply.side == asker)?));
        }
        _ => return None,
    };
    (play.players[play.turn()] == me && game.play(chosen).is_ok()).then_some(game)
}
