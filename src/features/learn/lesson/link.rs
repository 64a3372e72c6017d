//! The buttons under a lesson.

use super::topic_text;
use crate::bot::prelude::*;
use crate::command::args::LearnRequest;
use crate::words::pages::{GuidePage, HelpPage, Topic};

/// A button to another screen.
#[derive(Clone, Debug)]
pub struct Link {
    pub label: String,
    pub command: Command,
}

impl Link {
    pub(super) fn to_topic(lang: Lang, topic: Topic) -> Link {
        Link { label: topic_text::name(lang, topic), command: Command::Help(HelpPage::Topic(topic)) }
    }

    pub(super) fn to_menu(lang: Lang) -> Link {
        Link { label: label!(lang, "lesson-link-help"), command: Command::Help(HelpPage::Menu) }
    }

    pub(super) fn to_guide(lang: Lang, page: GuidePage) -> Link {
        let label =
            label!(lang, if page == GuidePage::Summary { "lesson-link-guide-summary" } else { "lesson-link-guide" });
        Link { label, command: Command::Guide(page) }
    }

    /// The links to the exercises, to a new table and to the computer.
    pub(super) fn ways_to_play(lang: Lang) -> [Link; 3] {
        [
            Link { label: label!(lang, "lesson-link-learn"), command: Command::Learn(LearnRequest::default()) },
            Link { label: label!(lang, "lesson-link-new"), command: Command::New(TableOptions::default()) },
            Link { label: label!(lang, "lesson-link-ai"), command: Command::Ai(ComputerRequest::at(None)) },
        ]
    }
}
