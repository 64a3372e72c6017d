//! What follows `/help`.

use std::fmt;

use super::{Topic, classifier};

/// Below this probability it offers the nearest pages, and opens none.
const SURE_ENOUGH: f32 = 0.13;
/// Words that ask nothing open a page only above this one.
const PLAIN: f32 = 0.5;
const NEAREST: usize = 3;

/// A page of help. It displays as the words that ask for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HelpPage {
    Menu,
    Topic(Topic),
    Question(Box<Question>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub typed: String,
    /// Absent if it is unsure.
    pub topic: Option<Topic>,
    /// The likeliest first.
    pub nearest: Vec<Topic>,
    is_plain: bool,
}

impl HelpPage {
    pub fn read(query: &str) -> HelpPage {
        if query.trim().is_empty() {
            return HelpPage::Menu;
        }
        if let Some(topic) = Topic::named(query) {
            return HelpPage::Topic(topic);
        }
        let ranked = classifier::ranked(query);
        let likeliest = Some(ranked[0].0).filter(|_| ranked[0].1 >= SURE_ENOUGH);
        HelpPage::Question(Box::new(Question {
            typed: query.to_owned(),
            topic: likeliest,
            nearest: ranked.iter().take(NEAREST).map(|it| it.0).collect(),
            is_plain: ranked[0].1 >= PLAIN,
        }))
    }

    /// Whether the words are plainly about one page.
    pub fn is_plain(&self) -> bool {
        !matches!(self, HelpPage::Question(question) if !question.is_plain)
    }

    #[cfg(test)]
    pub fn topic(&self) -> Option<Topic> {
        match self {
            HelpPage::Menu => None,
            HelpPage::Topic(topic) => Some(*topic),
            HelpPage::Question(question) => question.topic,
        }
    }
}

impl fmt::Display for HelpPage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            HelpPage::Menu => Ok(()),
            HelpPage::Topic(topic) => topic.fmt(f),
            HelpPage::Question(question) => f.write_str(&question.typed),
        }
    }
}
