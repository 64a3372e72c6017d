//! Chaos with an oracle of intent. Each simulated person means one question or one table, with several of both open.
//! What they send comes late, twice, or across what others send, and nothing but what they meant may change.

use std::collections::{BTreeMap, HashMap, VecDeque};

use super::*;
use crate::command::{Command, Tap};
use crate::features::club::contest::Format;
use crate::features::play::tests::side_tables::seat;
use crate::janggi::{Outcome, Reason, Side};
use crate::table::{Player, Proposal, Table};

const PEOPLE: [Who; 4] = [CHO, HAN, GUEST, ADMIN];
/// Two of them sit at two tables.
const PAIRS: [(Who, Who); 3] = [(CHO, HAN), (GUEST, CHO), (ADMIN, HAN)];

/// All that anybody could mind being changed.
#[derive(Clone, Debug, PartialEq)]
struct World {
    tables: BTreeMap<TableId, Standing>,
    games: BTreeMap<GameId, Option<Outcome>>,
    known: Vec<i64>,
    has_league: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Standing {
    plies: usize,
    /// With its number.
    question: Option<(u32, Proposal)>,
    is_paused: bool,
}

/// What a yes to a question is for.
#[derive(Clone, Debug)]
enum Purpose {
    AtTable { table: TableId, number: u32, proposal: Proposal },
    Erase(Who),
    CancelLeague,
    EnterResult,
}

#[derive(Clone, Debug)]
struct Asked {
    message: Seen,
    of: Who,
    purpose: Purpose,
}

#[derive(Clone, Debug)]
enum Intent {
    ActAt(TableId),
    /// It only leads to a question, for this person.
    Ask(Who, Purpose),
    Answer(Box<Asked>, bool),
}

struct Chaos {
    rig: Rig,
    rng: fastrand::Rng,
    /// What each person has written, and has not arrived yet.
    on_its_way: [VecDeque<(Happening, Intent)>; 4],
    asked: Vec<Asked>,
    /// The question that each person would mean by a bare answer.
    in_mind: HashMap<i64, Asked>,
    /// Every message about a table, also those that have been deleted since.
    messages: Vec<(TableId, Seen)>,
    granted: usize,
    too_late: usize,
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn nothing_changes_but_what_was_meant() {
    let (mut granted, mut too_late) = (0, 0);
    for seed in 0..3 {
        let mut chaos = Chaos {
            rig: Rig::new().await,
            rng: fastrand::Rng::with_seed(seed),
            on_its_way: Default::default(),
            asked: Vec::new(),
            in_mind: HashMap::new(),
            messages: Vec::new(),
            granted: 0,
            too_late: 0,
        };
        chaos.rig.say(ADMIN, "/settings tables=4").await;
        for _ in 0..25 {
            chaos.round().await;
        }
        assert_eq!(chaos.rig.failures(), 0);
        (granted, too_late) = (granted + chaos.granted, too_late + chaos.too_late);
    }
    assert!(granted > 30 && too_late > 30, "{granted} granted, {too_late} too late");
}

impl Chaos {
    async fn round(&mut self) {
        self.lay_tables().await;
        for _ in 0..14 {
            let index = self.rng.usize(..PEOPLE.len());
            if let Some(written) = self.write(PEOPLE[index]).await {
                let copies = if self.rng.u8(..5) == 0 { 2 } else { 1 };
                self.on_its_way[index].extend(std::iter::repeat_n(written, copies));
            }
            for _ in 0..3 {
                let index = self.rng.usize(..PEOPLE.len());
                self.deliver(index).await;
            }
        }
        for index in 0..PEOPLE.len() {
            while !self.on_its_way[index].is_empty() {
                self.deliver(index).await;
            }
        }
    }

    async fn lay_tables(&mut self) {
        self.rig.wait(secs(40)).await;
        for (cho, han) in PAIRS {
            let is_theirs = |table: &Table| table.seat_of(cho.id()).is_some() && table.seat_of(han.id()).is_some();
            if !self.rig.tables().await.iter().any(is_theirs) {
                let board = seat(&self.rig, cho, han).await;
                let board = self.rig.reply(cho, &board, "7978").await.last();
                let board = self.rig.reply(han, &board, "4142").await.last();
                self.messages.push((self.rig.tables().await.last().unwrap().id, board));
            }
        }
        if !self.world().await.has_league {
            self.rig.say(ADMIN, "/league").await;
        }
        // With somebody else entered, cancelling it always asks.
        self.rig.say(Who(15, "다섯"), "/league join").await;
    }

    async fn write(&mut self, who: Who) -> Option<(Happening, Intent)> {
        match self.rng.u8(..20) {
            0..9 => return self.answer(who),
            _ => self.in_mind.remove(&who.0),
        };
        let other = self.rng.choice(PEOPLE).filter(|&other| other != who)?;
        let (text, of, purpose) = match self.rng.u8(..14) {
            0 => ("/forget".to_owned(), who, Purpose::Erase(who)),
            1 if who == ADMIN => ("/league cancel".to_owned(), who, Purpose::CancelLeague),
            1 | 2 => (format!("/result @User{} win", other.0), other, Purpose::EnterResult),
            _ => return self.act(who).await,
        };
        Some((self.said(who, &text, None), Intent::Ask(of, purpose)))
    }

    fn answer(&mut self, who: Who) -> Option<(Happening, Intent)> {
        let yes = self.rng.u8(..4) > 0;
        let text = if yes { "/yes" } else { "/no" };
        let theirs = Vec::from_iter(self.asked.iter().rev().filter(|asked| asked.of == who).take(3));
        let asked = self.rng.choice(theirs)?.clone();
        let (what, asked) = match (self.rng.u8(..3), self.in_mind.get(&who.0)) {
            (0, Some(last)) => (self.said(who, text, None), last.clone()),
            (1, _) => (self.said(who, text, Some(&asked.message)), asked),
            _ => {
                let data = asked.message.buttons()[usize::from(!yes)].1.clone();
                (Happening::Tapped(Tapped { from: who.person(), message: asked.message.id, data }), asked)
            }
        };
        Some((what, Intent::Answer(Box::new(asked), yes)))
    }

    async fn act(&mut self, who: Who) -> Option<(Happening, Intent)> {
        let mut own = self.rig.tables().await;
        own.retain(|table| table.seat_of(who.id()).is_some());
        let table = self.rng.choice(&own)?;
        let step = self.rng.choice(table.play().ok()?.game.legal_moves())?;
        let step = format!("/m {step}");
        let text = self.rng.choice(["/draw", "/undo", "/undo", "/resign", "/cancel", "/pause", &step, &step])?;
        let text = if table.pause().is_some() { "/resume" } else { text };
        let about = Vec::from_iter(self.messages.iter().rev().filter(|(id, _)| *id == table.id).take(4));
        let message = &self.rng.choice(about)?.1;
        // Someone with two tables who names neither must be asked. A move or a resumption may fit only one of them.
        let is_bare = self.rng.u8(..3) == 0 && (own.len() == 1 || ![&*step, "/resume"].contains(&text));
        Some((self.said(who, text, (!is_bare).then_some(message)), Intent::ActAt(table.id)))
    }

    /// The message has its place in the chat from when it was written.
    fn said(&self, who: Who, text: &str, reply_to: Option<&Seen>) -> Happening {
        Happening::Said(Said {
            message: MessageId(self.rig.state().log.len() as i64),
            reply_to: reply_to.map(|to| Replied { message: Some(to.id), ..to.post.replied() }),
            ..Rig::said(who, text)
        })
    }

    async fn deliver(&mut self, index: usize) {
        let Some((what, intent)) = self.on_its_way[index].pop_front() else { return };
        self.rig.drift(secs(1));
        let (before, seated) = (self.world().await, self.rig.tables().await);
        let posts = self.rig.happen(self.rig.update(what.clone())).await.posts;
        let after = self.world().await;
        let allowed = self.allowed(&intent, &before, &after, &seated);
        assert_eq!(after, allowed, "{what:?} meant {intent:?}, and led to {posts:?}");
        if let Intent::Answer(_, true) = intent {
            *(if after == before { &mut self.too_late } else { &mut self.granted }) += 1;
        }
        for post in posts {
            self.read(PEOPLE[index], &intent, post).await;
        }
    }

    /// The world as it may be after this intent: as before, but for the one thing that was meant.
    fn allowed(&self, intent: &Intent, before: &World, after: &World, seated: &[Table]) -> World {
        let mut world = before.clone();
        let mut follow = |table: TableId| {
            world.tables.remove(&table);
            world.tables.extend(after.tables.get(&table).map(|standing| (table, standing.clone())));
            world.games.extend(after.games.get(&table.into()).map(|&outcome| (table.into(), outcome)));
        };
        match intent {
            Intent::ActAt(table) if before.tables.contains_key(table) => follow(*table),
            Intent::ActAt(_) | Intent::Ask(..) => {}
            Intent::Answer(asked, yes) => match &asked.purpose {
                Purpose::AtTable { table, number, proposal } => {
                    let standing =
                        before.tables.get(table).filter(|it| it.question == Some((*number, proposal.clone())));
                    if let Some(standing) = standing {
                        follow(*table);
                        check_answer(
                            standing,
                            proposal,
                            *yes,
                            after.tables.get(table),
                            after.games.get(&(*table).into()),
                        );
                    }
                }
                _ if !yes => {}
                Purpose::Erase(who) if !after.known.contains(&who.0) => {
                    seated.iter().filter(|table| table.seat_of(who.id()).is_some()).for_each(|table| follow(table.id));
                    world.known.retain(|&known| known != who.0);
                    world.has_league = after.has_league;
                }
                Purpose::Erase(_) => {}
                Purpose::CancelLeague => world.has_league &= after.has_league,
                Purpose::EnterResult => {
                    let is_new =
                        |id: &GameId| !before.games.contains_key(id) && !before.tables.contains_key(&TableId(id.0));
                    world.games.extend(after.games.iter().find(|(id, _)| is_new(id)));
                }
            },
        }
        // Anybody may become known again.
        world.known.extend(after.known.iter().filter(|known| !before.known.contains(known)));
        world.known.sort_unstable();
        world
    }

    /// People read what the bot has posted, and see whom it asks.
    async fn read(&mut self, sender: Who, intent: &Intent, post: Seen) {
        let taps = Vec::from_iter(post.buttons().iter().filter_map(|button| Tap::read(&button.1)));
        let tables = self.rig.tables().await;
        let table = tables.iter().find(|table| taps.iter().any(|tap| tap.table() == Some(table.id)));
        self.messages.extend(table.map(|table| (table.id, post.clone())));
        let (of, purpose) = match (taps.first().map(|tap| &tap.command), table, intent) {
            (Some(Command::Yes), Some(table), _) => {
                let question = table.question().unwrap();
                let answerer = table.seats()[question.answerer()];
                let of = PEOPLE.into_iter().find(|who| answerer == Some(Player::Person(who.id()))).unwrap();
                let (number, proposal) = (table.versions().question, question.proposal.clone());
                (of, Purpose::AtTable { table: table.id, number, proposal })
            }
            (Some(Command::Answer(_)), _, Intent::Ask(of, purpose)) if post.text().contains(of.1) || *of == sender => {
                (*of, purpose.clone())
            }
            // Any other question, such as which table was meant, is left unanswered.
            (Some(Command::Answer(_)), ..) => return self.in_mind.clear(),
            _ => return,
        };
        let asked = Asked { message: post, of, purpose };
        if of != sender {
            self.in_mind.remove(&sender.0);
        }
        // Whoever has more on its way cannot know which question will be the last.
        let is_waiting = PEOPLE.iter().zip(&self.on_its_way).any(|(who, sent)| *who == of && !sent.is_empty());
        match is_waiting {
            true => self.in_mind.remove(&of.0),
            false => self.in_mind.insert(of.0, asked.clone()),
        };
        self.asked.push(asked);
    }

    async fn world(&self) -> World {
        let standing = |table: &Table| Standing {
            plies: table.play().unwrap().game.plies().len(),
            question: table.question().map(|question| (table.versions().question, question.proposal.clone())),
            is_paused: table.pause().is_some(),
        };
        let tables = self.rig.tables().await.iter().map(|table| (table.id, standing(table))).collect();
        let games = self.rig.games().await.iter().map(|game| (game.id, game.outcome)).collect();
        let mut db = self.rig.db().await;
        let mut known = Vec::from_iter(db.people(&PEOPLE.map(Who::id)).await.unwrap().iter().map(|it| it.id.number));
        known.sort_unstable();
        let has_league = db.latest_contest(self.rig.place, Format::League).await.unwrap().is_some();
        World { tables, games, known, has_league }
    }
}

/// An answer to a table's open question does what that question said, or else nothing, as when the bot asks back.
fn check_answer(
    before: &Standing,
    asked: &Proposal,
    yes: bool,
    after: Option<&Standing>,
    game: Option<&Option<Outcome>>,
) {
    let closed = Standing { question: None, ..before.clone() };
    let ending = game.map(|outcome| outcome.map(|it: Outcome| (it.reason, it.winner.map(|_: Side| ()))));
    let is_as_asked = match asked {
        _ if after == Some(before) => true,
        _ if !yes => after == Some(&closed),
        Proposal::Draw => ending == Some(Some((Reason::Agreement, None))),
        Proposal::Resign => ending == Some(Some((Reason::Resignation, Some(())))),
        Proposal::Cancel => ending == Some(None),
        Proposal::Undo => after.is_some_and(|after| after.plies < before.plies && after.plies + 2 >= before.plies),
        Proposal::Pause => after == Some(&Standing { is_paused: true, ..closed }),
        Proposal::Card(_) | Proposal::Odds(_) | Proposal::Pass => false,
    };
    assert!(is_as_asked, "{asked:?} was answered {yes} at {before:?}, which led to {after:?} {game:?}");
}
