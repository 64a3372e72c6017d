//! What a contest and its parts are called, in words and on buttons.

use super::contest::{Contest, ContestRefusal, Format};
use crate::bot::prelude::*;

pub(super) fn player(contest: &Contest, entrant: usize) -> Player {
    contest.entrants[entrant].user.map_or(Player::Forgotten, Player::Person)
}

pub fn contest_name(lang: Lang, format: Format) -> String {
    label!(lang, if format == Format::League { "league" } else { "knockout" })
}

/// The contest's title followed by its format, or only the format if it has no title.
pub(super) fn titled(lang: Lang, contest: &Contest) -> String {
    let name = contest_name(lang, contest.format);
    contest.terms.card.title.as_ref().map_or(name.clone(), |title| format!("{title} · {name}"))
}

/// The command for this format as people type it, without the slash.
pub fn contest_command(lang: Lang, format: Format) -> &'static str {
    let spellings = untargeted(format, ContestRequest::Join).name().spellings();
    lang.pick([spellings[0], spellings[1]])
}

pub fn contest_stamp(contest: &Contest) -> Stamp {
    Stamp::of_contest(contest.id, contest.has_started())
}

pub fn contest_tap(contest: &Contest, request: ContestRequest) -> Tap {
    untargeted(contest.format, request).tap().stamped(contest_stamp(contest))
}

/// The command for a request, with no stamp to tie it to one contest.
pub(super) fn untargeted(format: Format, request: ContestRequest) -> Command {
    if format == Format::League { Command::League(request) } else { Command::Knockout(request) }
}

pub fn refusal_text(lang: Lang, format: Format, refusal: ContestRefusal) -> Html {
    say!(
        lang,
        match refusal {
            ContestRefusal::AlreadyIn => "foul-already-in",
            ContestRefusal::NotIn => "foul-not-in",
            ContestRefusal::Full => "foul-full",
            ContestRefusal::TooFew => "foul-too-few",
            ContestRefusal::Started => "foul-started",
            ContestRefusal::NotStarted => "foul-not-started",
            ContestRefusal::Playing => "foul-playing",
            ContestRefusal::AlreadyReady => "foul-already-ready",
            ContestRefusal::NothingToPlay => "foul-nothing-to-play",
            ContestRefusal::NoSuchFixture => "foul-no-such-fixture",
            ContestRefusal::NotWithdrawn => "foul-not-withdrawn",
            ContestRefusal::NoDraw => "foul-no-draw",
            ContestRefusal::OnWoodenBoard => "foul-wooden-board",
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
