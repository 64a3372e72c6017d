//! The tally of a crowd's votes, which only that crowd sees.

use super::question::agreement;
use crate::bot::prelude::*;
use crate::bot::question_stamp;
use crate::command::args::Consent;
use crate::table::{Ballot, Candidate, Choice};

const MOST_CANDIDATES: usize = 8;
/// The room for voters' names beside each candidate, in UTF-16 units.
const ROOM_FOR_NAMES: usize = 60;

impl Audience {
    pub fn own_side(&self, table: &Table) -> Option<Side> {
        Side::ALL
            .into_iter()
            .find(|&side| self.team.is_some() && table.seats()[side].and_then(Player::team) == self.team)
    }

    pub fn own_ballot<'a>(&self, table: &'a Table) -> Option<(Side, &'a Ballot)> {
        let side = self.own_side(table)?;
        Some((side, table.ballot(side)?))
    }

    /// The one message that shows this chat's ballot, if it has one open.
    pub fn own_tally(&self, table: &Table, now: Timestamp) -> Option<Outgoing> {
        let lang = self.lang;
        let (_, ballot) = self.own_ballot(table)?;
        let play = table.play().ok()?;
        let tally = ballot.tally();
        let shown = &tally[..tally.len().min(MOST_CANDIDATES)];
        let mut scene = self.play_scene(play, now);
        scene.marks.extend(shown.iter().rev().filter_map(|candidate| arrow(candidate.choice)));
        let line = |candidate: &&Candidate| {
            let names = self.listed(&candidate.voters).clipped(ROOM_FOR_NAMES);
            say!(
                lang,
                "tally-line",
                choice = self.choice(table, candidate.choice),
                votes = candidate.voters.len(),
                names = names
            )
        };
        let heading = say!(lang, "tally-heading", left = span(lang, ballot.closes.since(now)));
        let needs_majority = tally.iter().any(|candidate| table.needs_majority(candidate.choice));
        let majority = needs_majority.then(|| say!(lang, "tally-majority"));
        let text = Html::lines([heading].into_iter().chain(shown.iter().map(line)).chain(majority));
        let mut choices = Vec::from_iter(shown.iter().map(|candidate| candidate.choice));
        if (ballot.has_proposal() || table.question().is_some()) && !choices.contains(&Choice::PlayOn) {
            choices.push(Choice::PlayOn);
        }
        let second = |choice: Choice| {
            let (command, stamp) = match choice {
                Choice::Move(chosen) => (Command::Move(chosen.into()), board_stamp(table)),
                Choice::Draw => (Command::Draw, board_stamp(table)),
                Choice::Resign => (Command::Resign, board_stamp(table)),
                Choice::Undo => (Command::Undo, board_stamp(table)),
                Choice::Cancel => (Command::Cancel(Consent::Ask), board_stamp(table)),
                Choice::Agree(_) => (Command::Yes, question_stamp(table)),
                Choice::PlayOn => (Command::No, question_stamp(table)),
            };
            button(self.choice(table, choice), command.tap().stamped(stamp))
        };
        let post =
            Post::picture(Scene::Board(scene), text).with_rows(rows(choices.into_iter().map(second).collect(), 3));
        Some(Outgoing::Post {
            post: self.titled(table, post),
            target: Target::Slot(Slot::Tally),
            slot: Some(Slot::Tally),
        })
    }

    pub fn choice(&self, table: &Table, choice: Choice) -> String {
        let lang = self.lang;
        match choice {
            Choice::Move(chosen) => table
                .play()
                .ok()
                .and_then(|play| play.game.clone().play(chosen).ok())
                .map(|ply| lang.ply(&ply))
                .unwrap_or_default(),
            Choice::Draw => label!(lang, "button-draw"),
            Choice::Resign => label!(lang, "button-resign"),
            Choice::Undo => label!(lang, "button-undo"),
            Choice::Cancel => label!(lang, "button-cancel"),
            Choice::Agree(_) => {
                table.question().map_or_else(|| label!(lang, "agree-card"), |it| agreement(lang, &it.proposal))
            }
            Choice::PlayOn => label!(lang, "choice-play-on"),
        }
    }

    /// Who in this chat most often chose the move that was played.
    pub fn best_voters(&self, table: &Table) -> Option<Html> {
        let (voters, times) = table.best_voters(self.own_side(table)?)?;
        Some(say!(self.lang, "best-voters", names = self.listed(&voters).clipped(2 * ROOM_FOR_NAMES), times = times))
    }

    fn listed(&self, users: &[UserId]) -> Html {
        Html::join(users.iter().map(|&user| Html::text(&self.name(Player::Person(user)))), ", ")
    }
}

pub fn arrow(choice: Choice) -> Option<Mark> {
    let Choice::Move(chosen) = choice else { return None };
    chosen.ends().map(|(from, to)| Mark::Arrow(from, to))
}
