//! Results, names and contests reach what they were meant for. These tests only type commands and read the answers.

mod contests;
mod deadlines;
mod name_only;
mod names;
mod odds;
mod old_results;
mod ratings;
mod returns;
mod withdrawals;

use crate::runtime::tests::*;

const FIFTH: Who = Who(15, "다섯째");

impl Rig {
    /// All the messages that a command leads to, as one text.
    async fn told(&self, who: Who, text: &str) -> String {
        text_of(&self.say(who, text).await)
    }

    async fn confirmed(&self, who: Who, text: &str) -> String {
        text_of(&self.confirm(who, text).await)
    }

    /// A new bot with a contest that has started, as in [`Rig::hold`].
    pub async fn holding(command: &str, terms: &str, people: &[Who]) -> Rig {
        let rig = Rig::new().await;
        rig.hold(command, terms, people).await;
        rig
    }

    /// Replies to a message that another person wrote.
    async fn say_to(&self, who: Who, other: Who, text: &str) -> Answer {
        self.hear(Said { named: Some(other.person()), ..Rig::said(who, text) }).await
    }

    /// Enters a game that was played elsewhere, on a day of its own.
    async fn beat(&self, winner: Who, loser: Who) {
        self.wait(hours(24)).await;
        self.say(winner, &format!("/result @User{} win", loser.0)).await;
        has(&self.told(loser, "/yes").await, "확인했어요");
    }

    /// The first is the organiser. With no ratings yet, each has the number of their place in the list.
    pub async fn hold(&self, command: &str, terms: &str, people: &[Who]) {
        self.say(people[0], &format!("/{command} {terms}")).await;
        for &who in &people[1..] {
            self.say(who, &format!("/{command} join")).await;
        }
        has(&self.told(people[0], &format!("/{command} start")).await, "시작!");
    }

    /// Opens the table of a fixture, and returns its Cho and its Han.
    async fn sit_down(&self, command: &str, [one, other]: [Who; 2]) -> [Who; 2] {
        self.say(one, &format!("/{command} play @User{}", other.0)).await;
        self.say(other, &format!("/{command} play @User{}", one.0)).await;
        let cho = self.tables().await.pop().unwrap().players().unwrap().cho.user();
        if cho == Some(one.id()) { [one, other] } else { [other, one] }
    }

    /// The same, with a move by each.
    async fn begin_fixture(&self, command: &str, pair: [Who; 2]) -> [Who; 2] {
        let [cho, han] = self.sit_down(command, pair).await;
        self.converse([(han, "/setup 1"), (cho, "/setup 1"), (cho, "/m 7978"), (han, "/m 4142")]).await;
        [cho, han]
    }

    async fn win_fixture(&self, command: &str, winner: Who, loser: Who) {
        self.begin_fixture(command, [winner, loser]).await;
        self.confirm(loser, "/resign").await;
    }

    /// The lines of a ranking without their places, in the order of the names.
    async fn ranked(&self, season: &str) -> Vec<String> {
        let text = self.told(ADMIN, &format!("/rank {season}")).await;
        let line =
            |line: &str| line.split_once(". ").filter(|it| it.0.parse::<u8>().is_ok()).map(|it| it.1.replace('?', ""));
        let mut lines = Vec::from_iter(text.lines().filter_map(line));
        lines.sort();
        lines
    }
}

fn text_of(answer: &Answer) -> String {
    Vec::from_iter(answer.posts.iter().map(Seen::text).chain(answer.toast.clone())).join("\n")
}

#[track_caller]
fn has(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in:\n{text}");
}

#[track_caller]
fn lacks(text: &str, words: &str) {
    assert!(!text.contains(words), "{words:?} in:\n{text}");
}
