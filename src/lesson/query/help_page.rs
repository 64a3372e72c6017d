//! What follows `/help`.

use std::fmt;

use super::Topic;

/// A page of help. It displays as the words that ask for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HelpPage {
    Menu,
    Topic(Topic),
    /// A question that names no topic. The page quotes it and offers the nearest ones.
    Unknown(String),
}

impl HelpPage {
    pub fn read(query: &str) -> HelpPage {
        if query.trim().is_empty() {
            return HelpPage::Menu;
        }
        Topic::read(query).map_or_else(|| HelpPage::Unknown(query.to_owned()), HelpPage::Topic)
    }
}

impl fmt::Display for HelpPage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            HelpPage::Menu => Ok(()),
            HelpPage::Topic(topic) => topic.fmt(f),
            HelpPage::Unknown(query) => f.write_str(query),
        }
    }
}
