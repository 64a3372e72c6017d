//! What a contest and its parts are called, in words and on buttons.

use super::contest::{Contest, Format, Foul};
use crate::chat::Html;
use crate::command::args::ContestRequest;
use crate::command::{Command, Stamp, Tap};
use crate::table::Player;
use crate::text::{Lang, label, say};

pub(super) fn player(contest: &Contest, entrant: usize) -> Player {
    contest.entrants[entrant].user.map_or(Player::Forgotten, Player::Person)
}

pub fn contest_name(lang: Lang, format: Format) -> String {
    label!(lang, if format == Format::League { "league" } else { "knockout" })
}

/// As it is typed, without the slash.
pub fn contest_command(lang: Lang, format: Format) -> &'static str {
    let spellings = command(format, ContestRequest::Join).name().spellings();
    lang.pick([spellings[0], spellings[1]])
}

pub fn contest_stamp(contest: &Contest) -> Stamp {
    Stamp::of_contest(contest.id, contest.has_started())
}

pub fn contest_tap(contest: &Contest, request: ContestRequest) -> Tap {
    command(contest.format, request).tap().stamped(contest_stamp(contest))
}

fn command(format: Format, request: ContestRequest) -> Command {
    if format == Format::League { Command::League(request) } else { Command::Knockout(request) }
}

pub fn foul(lang: Lang, format: Format, foul: Foul) -> Html {
    say!(
        lang,
        match foul {
            Foul::AlreadyIn => "foul-already-in",
            Foul::NotIn => "foul-not-in",
            Foul::Full => "foul-full",
            Foul::TooFew => "foul-too-few",
            Foul::Started => "foul-started",
            Foul::NotStarted => "foul-not-started",
            Foul::Playing => "foul-playing",
            Foul::AlreadyReady => "foul-already-ready",
            Foul::NothingToPlay => "foul-nothing-to-play",
            Foul::NoSuchFixture => "foul-no-such-fixture",
            Foul::NotWithdrawn => "foul-not-withdrawn",
            Foul::NoDraw => "foul-no-draw",
        },
        command = contest_command(lang, format),
        most = Contest::MOST
    )
}

pub(super) fn points(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}
