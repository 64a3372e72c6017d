//! The buttons under a lesson.

use super::topic_text;
use crate::janggi::Key;
use crate::text::{Lang, label};
use crate::words::pages::{GuidePage, HelpPage, Topic};

/// A button to another screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub label: String,
    pub destination: Destination,
}

/// Where a link leads. Most variants are the command of that name. `Tactics` is the second course of `/learn`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Help(HelpPage),
    Guide(GuidePage),
    Learn,
    New,
    Ai,
    MatePuzzle,
    Rules,
    /// The menu of values for one rule.
    Rule(Key),
    Tactics,
    Invite,
    Undo,
    Hint,
    Draw,
    Resign,
    Settings,
    Flip,
    Stats,
    Games,
}

impl Link {
    /// A link under its destination's usual label.
    pub(super) fn to(lang: Lang, destination: Destination) -> Link {
        let label = match destination {
            Destination::Help(HelpPage::Topic(topic)) => topic_text::name(lang, topic),
            Destination::Help(_) => label!(lang, "lesson-link-help"),
            Destination::Guide(GuidePage::Summary) => label!(lang, "lesson-link-guide-summary"),
            Destination::Guide(_) => label!(lang, "lesson-link-guide"),
            Destination::Learn => label!(lang, "lesson-link-learn"),
            Destination::New => label!(lang, "lesson-link-new"),
            Destination::Ai => label!(lang, "lesson-link-ai"),
            Destination::MatePuzzle => label!(lang, "lesson-link-puzzle"),
            Destination::Rules => label!(lang, "lesson-link-rules"),
            Destination::Rule(key) => label!(lang, "lesson-link-rule", name = lang.rule_name(key)),
            Destination::Tactics => label!(lang, "lesson-link-tactics"),
            Destination::Invite => label!(lang, "lesson-link-invite"),
            Destination::Undo => label!(lang, "lesson-link-undo"),
            Destination::Hint => label!(lang, "lesson-link-hint"),
            Destination::Draw => label!(lang, "lesson-link-draw"),
            Destination::Resign => label!(lang, "lesson-link-resign"),
            Destination::Settings => label!(lang, "lesson-link-settings"),
            Destination::Flip => label!(lang, "lesson-link-flip"),
            Destination::Stats => label!(lang, "lesson-link-stats"),
            Destination::Games => label!(lang, "lesson-link-games"),
        };
        Link { label, destination }
    }

    pub(super) fn to_topic(lang: Lang, topic: Topic) -> Link {
        Link::to(lang, Destination::Help(HelpPage::Topic(topic)))
    }

    pub(super) fn to_menu(lang: Lang) -> Link {
        Link::to(lang, Destination::Help(HelpPage::Menu))
    }
}
