//! A screen of teaching as a post, with its links as buttons.

use super::context::Context;
use crate::command::args::{
    Args, ComputerRequest, InviteRequest, LearnRequest, PuzzleRequest, RulesRequest, TableOptions,
};
use crate::command::{Command, Name, Stamp, Tap};
use crate::lesson::{Destination, Link, Sheet};
use crate::post::{Media, Post};
use crate::present::{board_stamp, button};

pub fn sheet(cx: &Context<'_>, sheet: Sheet) -> Post {
    let stamp = cx.table.as_ref().map(board_stamp);
    let link = |link: Link| button(link.label, tap(link.destination, stamp));
    let rows = sheet.links.into_iter().map(|row| row.into_iter().map(link).collect());
    Post { text: sheet.text, media: sheet.scene.map(Box::new).map(Media::Picture), buttons: Vec::new() }.with_rows(rows)
}

fn tap(destination: Destination, board: Option<Stamp>) -> Tap {
    let at_table = |command: Command| Tap { stamp: board, ..command.tap() };
    match destination {
        Destination::Help(page) => Command::Help(page).tap().in_place(),
        Destination::Guide(page) => Command::Guide(page).tap().in_place(),
        Destination::Learn => Command::Learn(LearnRequest::default()).tap().in_place(),
        Destination::Tactics => {
            Command::Learn(LearnRequest { tactics: true, ..LearnRequest::default() }).tap().in_place()
        }
        Destination::New => Command::New(TableOptions::default()).tap(),
        Destination::Invite => Command::Invite(InviteRequest::read("")).tap(),
        Destination::Ai => Command::Ai(ComputerRequest::at(None)).tap(),
        Destination::Puzzle => Command::Puzzle(PuzzleRequest::New(None)).tap(),
        Destination::Rules => Command::Rules(RulesRequest::Show).tap(),
        Destination::Rule(key) => Command::Rules(RulesRequest::Choices(key)).tap(),
        Destination::Undo => at_table(Command::Undo),
        Destination::Hint => at_table(Command::Hint),
        Destination::Draw => at_table(Command::Draw),
        Destination::Resign => at_table(Command::Resign),
        Destination::Flip => Command::Flip.tap(),
        Destination::Settings => Name::Settings.with("").tap(),
        Destination::Stats => Name::Stats.with("").tap(),
        Destination::Games => Name::Games.with("").tap(),
    }
}
