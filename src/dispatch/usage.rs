//! Help with addressing the bot: what a command takes, what to send in place of a voice or a photo, and a button in
//! place of a command that cannot be tapped.

use crate::bot::prelude::*;
use crate::chat::{Medium, one_line};
use crate::command::{Need, with_commands};

/// The limit on how much of the unreadable words is quoted back, in UTF-16 units.
const LONGEST_QUOTE: usize = 30;

/// The answer to a command whose words cannot be read.
pub fn unread(lang: Lang, command: Name, words: &str) -> Post {
    let name = spelled(lang, command);
    let refusal = say!(lang, "unread-words", name = name, words = Html::text(&one_line(words)).clipped(LONGEST_QUOTE));
    offering(lang, Html::lines([refusal, usage(lang, command)]), Offer::Help)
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

fn spelled(lang: Lang, name: Name) -> &'static str {
    lang.pick([name.spellings()[0], name.spellings()[1]])
}

macro_rules! define_wording {
    ($(
        $variant:ident $(($arg:ident: $kind:ty))? $($name:literal)+ => $handler:path, [$($need:ident),*]
        $(, menu $menu:literal)? $(, usage $usage:literal)? $(, shortcut $label:literal $words:literal)?;
    )*) => {
        /// The commands that a chat service offers in its menu, each with what it does.
        pub fn menu(lang: Lang) -> Vec<(&'static str, String)> {
            vec![$($((Name::$variant.spellings()[0], label!(lang, $menu)),)?)*]
        }

        fn usage(lang: Lang, command: Name) -> Html {
            let name = spelled(lang, command);
            say!(lang, match command { $($(Name::$variant => $usage,)?)* _ => "usage-bare" }, name = name)
        }

        fn shortcut(lang: Lang, command: Name, card: Stamp) -> Option<Button> {
            let (label, words) = match command {
                $($(Name::$variant => (label!(lang, $label), $words),)?)*
                _ => return None,
            };
            Some(button(label, Tap { stamp: command.has(Need::Card).then_some(card), ..command.with(words).tap() }))
        }
    };
}
with_commands!(define_wording);
