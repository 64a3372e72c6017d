//! What follows `/help`.

use super::{Choice, Topic};

/// A page of help. It displays as the words that ask for it.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub enum HelpPage {
    #[display("")]
    Menu,
    Topic(Topic),
    #[display("{}", _0.typed)]
    Question(Box<Question>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub typed: String,
    pub choice: Choice,
}

impl HelpPage {
    pub fn read(query: &str) -> HelpPage {
        if query.trim().is_empty() {
            return HelpPage::Menu;
        }
        if let Some(topic) = Topic::named(query) {
            return HelpPage::Topic(topic);
        }
        HelpPage::Question(Box::new(Question { typed: query.to_owned(), choice: Choice::of(query) }))
    }

    /// Whether the words are plainly about one page.
    pub fn is_plain(&self) -> bool {
        !matches!(self, HelpPage::Question(question) if !question.choice.is_plain())
    }

    #[cfg(test)]
    pub fn topic(&self) -> Option<Topic> {
        match self {
            HelpPage::Menu => None,
            HelpPage::Topic(topic) => Some(*topic),
            HelpPage::Question(question) => question.choice.topic(),
        }
    }
}
