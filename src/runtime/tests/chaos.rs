//! Random people, commands, taps, faults and bad answers. What is stored must equal the moves that a second referee accepted.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::bot::prelude::board_stamp;
use crate::bot::question_stamp;
use crate::command::request::Typed;
use crate::command::{Command, Name, Tap};
use crate::features::club::contest::{Format, Way};
use crate::janggi::{Game, Move};
use crate::table::{Player, Proposal, Table};

const PEOPLE: [Who; 4] = [CHO, HAN, GUEST, ADMIN];
/// The members of a group that has a room.
const FAMILY: [Who; 4] = [CHO, MOM, KID, ADMIN];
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
async fn a_club_keeps_its_books_whatever_its_members_do() {
    const SAYINGS: &str = "league|league join|league join|league start|league play|league play|league play|league play 2|\
        league leave|league forfeit 1|league result 1 2 win|league result 2 3 none|league deadline=1h|knockout|knockout join|\
        knockout join|knockout start|knockout play|knockout play|knockout play|knockout result 1 2 loss points|tables|\
        new|new @user12|new vote=10s|new vote=10s|join|join|decline|settings tables=3|setup 1|setup 2|setup 1|setup 2|\
        pass|pass|pass|pass|draw|draw|resign|yes|yes|no|cancel|undo|rematch|forget|board|champions|rank month";
    const VOTE: [(Who, &str); 6] = [
        (CHO, "/settings tables=8"),
        (CHO, "/new han vote=10s"),
        (HAN, "/join"),
        (CHO, "/setup 1"),
        (HAN, "/setup 1"),
        (HAN, "/m 7978"),
    ];
    let (mut results, mut ballots) = (0, 0);
    for (seed, people) in [(0, PEOPLE), (1, FAMILY)] {
        let (mut rig, mut rng) = (Rig::new().await, fastrand::Rng::with_seed(seed));
        if people == FAMILY {
            rig.add_room().await;
        }
        for step in 0..500 {
            rig.place = GROUP.into();
            for (who, text) in VOTE.into_iter().filter(|_| step % 100 == 0) {
                rig.say(who, text).await;
            }
            let who = rng.choice(people).unwrap();
            rig.place = who.window();
            let recent = rig.state().log.iter().rev().nth(rng.usize(..6)).cloned();
            let is_tame = |data: &String| Tap::read(data).is_some_and(|tap| is_tame(tap.command.name()));
            let tap = recent.and_then(|seen| {
                Some((seen.id, rng.choice(Vec::from_iter(seen.post.replied().buttons.into_iter().filter(is_tame)))?))
            });
            let update = match tap.filter(|_| rng.u8(..3) == 0) {
                Some((message, data)) => rig.update(Happening::Tapped(Tapped { from: who.person(), message, data })),
                None => rig.message(who, &format!("/{}", rng.choice(Vec::from_iter(SAYINGS.split('|'))).unwrap())),
            };
            rig.happen(update.clone()).await;
            match rng.u8(..60) {
                0 => rig.restart(secs(rng.u64(..999))).await,
                1..3 => rig.happen(update).await.is_silence(),
                3..8 => drop(rig.wait(secs(rng.u64(..60))).await),
                _ => {}
            }
            let tables = rig.tables().await;
            assert_eq!(HashSet::<u8>::from_iter(tables.iter().map(|it| it.number)).len(), tables.len());
            assert!(tables.iter().filter(|it| it.contest().is_none()).count() <= 8);
            ballots += tables.iter().filter(|it| it.ballot_closes().is_some()).count();
            for format in [Format::League, Format::Knockout] {
                let Some(contest) = rig.db().await.latest_contest(GROUP.into(), format).await.unwrap() else {
                    continue;
                };
                for (index, fixture) in contest.fixtures.iter().enumerate() {
                    results += usize::from(fixture.verdict.is_some_and(|it| it.way != Way::Bye));
                    let Some(id) = fixture.table else { continue };
                    let seated = tables.iter().find(|table| table.id == id).and_then(Table::players).unwrap();
                    assert_eq!(contest.players(index).map(|it| it.cho), seated.cho.user(), "seed {seed}");
                }
            }
            assert_eq!(rig.failures(), 0, "seed {seed}");
        }
    }
    assert!(results > 0 && ballots > 0, "{results} {ballots}");
}

/// The engine's moves are not a model's to foresee, and its searches are slow unoptimised.
fn is_tame(name: Name) -> bool {
    !matches!(name, Name::Ai | Name::Review | Name::Why | Name::Hint | Name::Puzzle)
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn stored_games_equal_their_accepted_moves() {
    let mut accepted = 0;
    for seed in 0..3 {
        accepted += run(seed, seed > 0).await;
    }
    assert!(accepted > 300, "only {accepted} moves were played");
}

async fn run(seed: u64, has_room: bool) -> usize {
    let (mut rig, mut rng) = (Rig::new().await, fastrand::Rng::with_seed(seed));
    let places = [GROUP.into(), Place { chat: GROUP, topic: TopicId(5) }, chat_id(-200).into()];
    if has_room {
        rig.add_room().await;
        let mut faults = rng.fork();
        let is_busy = move |_, _: Option<&Post>| {
            (faults.u8(..60) == 0).then_some(DoorError::RetryAfter(Duration::from_millis(3)))
        };
        rig.state_of(ROOM).fault = Some(Box::new(is_busy));
    }
    let mut faults = rng.fork();
    rig.state().fault = Some(Box::new(move |_, post| match faults.u8(..60) {
        0 => Some(DoorError::RetryAfter(Duration::from_millis(3))),
        1 => post?.scene().filter(|scene| !matches!(scene, render::Scene::Board(_))).map(|_| DoorError::MediaForbidden),
        _ => None,
    }));
    let mut answers = rng.fork();
    rig.state().bad_answer = Some(Box::new(move |_| match answers.u8(..100) {
        0..5 => (Duration::from_millis(answers.u64(..30)), None),
        5..9 => (Duration::ZERO, Some(DoorError::Garbled)),
        9 => (Duration::from_millis(5), Some(DoorError::Unanswered("no answer in time".into()))),
        _ => (Duration::ZERO, None),
    }));
    let (mut model, mut past, mut accepted) = (HashMap::<TableId, Game>::new(), Vec::<Update>::new(), 0);
    // First moves that wait for a yes, since they would drop a draft of the card.
    let mut asked_about = Vec::<(TableId, Game)>::new();
    for _ in 0..600 {
        rig.place = rng.choice(places).unwrap();
        let table = rig.table().await;
        let people = if has_room && rig.place == places[0] { FAMILY } else { PEOPLE };
        let (who, text, tap) = act(&mut rig, people, table.as_ref(), &mut rng);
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
        let reached = after.as_ref().and_then(|table| Some((table.id, table.play().ok()?.game.plies())));
        let is_reached = |(id, game): &(TableId, Game)| reached == Some((*id, game.plies()));
        // Which question an answer is for, `intent` checks. Here it may do what was asked about, or nothing.
        let is_answer = matches!(command(&text, tap.is_some()), Some(Command::Yes | Command::Answer(_)));
        let expected = table.as_ref().map(|table| table.id).zip(expected).filter(|_| !late);
        let done = match expected {
            _ if is_answer => expected.iter().chain(&asked_about).find(|it| is_reached(it)).cloned(),
            Some(first) if table.as_ref().is_some_and(|table| table.draft().is_some()) => {
                asked_about.push(first);
                None
            }
            expected => expected,
        };
        if let Some((id, game)) = done {
            model.insert(id, game);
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
            1..=3 => {
                let again = rng.choice(&past).unwrap().clone();
                rig.place = again.place;
                rig.door().handle(vec![again]).await.unwrap();
            }
            4 => drop(rig.wait(secs(rng.u64(..900))).await),
            5..=25 => drop(rig.settle(0).await),
            _ => {}
        }
        assert_eq!(rig.failures(), 0, "seed {seed}: {text}");
    }
    rig.settle(0).await;
    for place in places.into_iter().chain(has_room.then_some(ROOM.into())) {
        rig.place = place;
        if let Some(play) =
            rig.table().await.as_ref().and_then(|table| table.play().ok()).filter(|play| !play.game.plies().is_empty())
        {
            let shows = |seen: &Seen| matches!(seen.post.scene(), Some(render::Scene::Board(it)) if it.position == *play.game.position());
            assert!(
                rig.state().log.iter().any(|seen| seen.place == place && shows(seen)),
                "seed {seed}: the chat never saw its board"
            );
        }
        for finished in rig.games().await {
            assert_eq!(
                finished.game.plies(),
                model.get(&TableId(finished.id.0)).map_or(&[][..], Game::plies),
                "seed {seed}"
            );
        }
    }
    accepted
}

/// Someone says or taps something where they belong: half the time what moves the table on, and otherwise anything.
fn act(
    rig: &mut Rig,
    people: [Who; 4],
    table: Option<&Table>,
    rng: &mut fastrand::Rng,
) -> (Who, String, Option<MessageId>) {
    let anyone = rng.choice(people).unwrap();
    let seated = |side| people.into_iter().find(|who| table.unwrap().seats()[side] == Some(Player::Person(who.id())));
    let due = table.and_then(Table::turn).and_then(seated).filter(|_| rng.u8(..8) > 0).unwrap_or(anyone);
    let go_to = |rig: &mut Rig, who: Who| rig.place = if people == FAMILY { who.window() } else { rig.place };
    go_to(rig, due);
    let action = choose(rig, [anyone, due], table, rng);
    go_to(rig, action.0);
    action
}

fn choose(
    rig: &Rig,
    [anyone, due]: [Who; 2],
    table: Option<&Table>,
    rng: &mut fastrand::Rng,
) -> (Who, String, Option<MessageId>) {
    // The model follows one table in a place.
    let is_tame =
        |name: Name| is_tame(name) && !matches!(name, Name::Room | Name::Settings | Name::League | Name::Knockout);
    match (rng.u8(..10), table) {
        (0..5, None) => (anyone, format!("/new {}", rng.choice(["", "solo", "friendly", "clock=5m"]).unwrap()), None),
        (0..5, Some(table)) if table.pause().is_some() => (due, "/resume".into(), None),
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

fn command(text: &str, tapped: bool) -> Option<Command> {
    match Typed::read(text) {
        _ if tapped => Tap::read(text).map(|tap| tap.command),
        Typed::Known(command) => Some(command),
        _ => None,
    }
}

/// The game after an action, if the rules say that it changes the moves.
fn foresee(table: &Table, who: Who, text: &str, tapped: bool) -> Option<Game> {
    let (play, me) = (table.play().ok().filter(|_| table.pause().is_none())?, Player::Person(who.id()));
    let command = command(text, tapped)?;
    let stamp = if command == Command::Yes { question_stamp(table) } else { board_stamp(table) };
    (!tapped || Tap::read(text)?.stamp == Some(stamp)).then_some(())?;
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
