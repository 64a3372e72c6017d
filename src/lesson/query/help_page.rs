//! What follows `/help`.

use std::fmt;

use super::words::words;
use super::{Case, Now, Topic, classifier};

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
    pub case: Option<Case>,
    pub now: Option<Now>,
}

impl HelpPage {
    pub fn read(query: &str) -> HelpPage {
        if query.trim().is_empty() {
            return HelpPage::Menu;
        }
        if let Some(topic) = Topic::named(query) {
            return HelpPage::Topic(topic);
        }
        let words = words(query);
        let ranked = classifier::ranked(query);
        let likeliest = Some(ranked[0].0).filter(|_| ranked[0].1 >= SURE_ENOUGH);
        // A piece's name also turns up in questions about check, trades and formations.
        let case =
            Case::read(&words).filter(|_| matches!(ranked[0].0, Topic::Piece(_) | Topic::Block | Topic::Diagonals));
        HelpPage::Question(Box::new(Question {
            typed: query.to_owned(),
            topic: likeliest.or(case.map(|case| Topic::Piece(case.actor))),
            nearest: ranked.iter().take(NEAREST).map(|it| it.0).collect(),
            is_plain: ranked[0].1 >= PLAIN,
            case,
            now: Now::read(&words),
        }))
    }

    /// Whether the words are plainly about one page.
    pub fn is_plain(&self) -> bool {
        !matches!(self, HelpPage::Question(question) if !question.is_plain && question.now.is_none())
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
