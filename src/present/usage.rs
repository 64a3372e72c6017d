//! Help with addressing the bot: what a command takes, what to send in place of a voice or a photo, and a button in
//! place of a command that cannot be tapped.

use super::buttons::{Offer, button, offering, rows};
use crate::chat::{Html, Medium, one_line};
use crate::command::{Name, Stamp};
use crate::post::{Button, Post};
use crate::text::{Lang, label, say};

/// In UTF-16 units.
const LONGEST_QUOTE: usize = 30;

/// The answer to a command whose words cannot be read.
pub fn unread(lang: Lang, command: Name, words: &str) -> Post {
    let name = spelled(lang, command);
    let refusal = say!(lang, "unread-words", name = name, words = Html::text(&one_line(words)).clipped(LONGEST_QUOTE));
    let usage = say!(
        lang,
        match command {
            Name::New => "usage-new",
            Name::Ai => "usage-ai",
            Name::Invite => "usage-invite",
            Name::Join => "usage-join",
            Name::Guide => "usage-guide",
            Name::Puzzle => "usage-puzzle",
            Name::Why | Name::Review | Name::Retry => "usage-game",
            Name::Games => "usage-games",
            Name::Rank => "usage-rank",
            Name::Tables => "usage-tables",
            Name::League | Name::Knockout => "usage-contest",
            Name::Void => "void-how",
            Name::Start => "usage-start",
            _ => "usage-bare",
        },
        name = name
    );
    offering(lang, Html::lines([refusal, usage]), Offer::Help)
}

/// The answer to a voice message or a photo.
pub fn unperceived(lang: Lang, medium: Medium) -> Post {
    match medium {
        Medium::Sound => say!(lang, "cannot-hear").into(),
        Medium::Picture => {
            let set_up = button(label!(lang, "shortcut-position"), Name::Position.with("").tap());
            let count = button(label!(lang, "shortcut-count"), Name::Score.with("count").tap());
            Post::from(say!(lang, "cannot-see")).with_row([set_up, count])
        }
    }
}

/// Adds a button for each command that the text offers in brackets, as in `새 판(<code>/장기</code>)`.
///
/// Telegram makes only Latin commands tappable. Users' text is escaped, so it cannot offer one. `card` is the stamp of
/// the card that someone who joins would agree to.
pub fn with_shortcuts(lang: Lang, post: Post, card: Stamp) -> Post {
    let is_offered = |name: &&Name| post.text.markup().contains(&format!("(<code>/{}</code>)", spelled(lang, **name)));
    let offered = Name::ALL.iter().filter(is_offered).filter_map(|&name| shortcut(lang, name, card));
    let missing = offered.filter(|new| post.buttons.iter().flatten().all(|old| old.action != new.action)).collect();
    post.with_rows(rows(missing, 2))
}

/// No command that ends or changes a game has one.
fn shortcut(lang: Lang, name: Name, card: Stamp) -> Option<Button> {
    let bare = |label: String| button(label, name.with("").tap());
    Some(match name {
        Name::New => Offer::NewTable.button(lang),
        Name::Ai => Offer::Computer.button(lang),
        Name::Board => Offer::Board.button(lang),
        Name::Guide => Offer::Guide.button(lang),
        Name::Help => Offer::Help.button(lang),
        Name::Join => button(label!(lang, "shortcut-join"), name.with("").tap().stamped(card)),
        Name::Note => button(label!(lang, "shortcut-notes"), name.with("").tap().stamped(card)),
        Name::Invite => bare(label!(lang, "shortcut-invitation")),
        Name::Puzzle => bare(label!(lang, "button-puzzle")),
        Name::Games => bare(label!(lang, "shortcut-games")),
        Name::Tables => bare(label!(lang, "shortcut-tables")),
        Name::League => button(label!(lang, "shortcut-league"), name.with("new").tap()),
        Name::Knockout => button(label!(lang, "shortcut-knockout"), name.with("new").tap()),
        _ => return None,
    })
}

fn spelled(lang: Lang, name: Name) -> &'static str {
    lang.pick([name.spellings()[0], name.spellings()[1]])
}
