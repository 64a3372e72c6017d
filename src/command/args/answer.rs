//! What follows `/answer`, which the buttons under a question carry.

use std::fmt;

use super::Args;
use crate::chat::QuestionId;

/// A question's number, and then the number of one of its options, or 0 for a no.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnswerRequest {
    pub question: QuestionId,
    /// The index of the chosen option, counted from 0, or `None` for a no.
    pub option: Option<usize>,
}

fn parse(text: &str) -> Option<AnswerRequest> {
    let (question, option) = text.split_once(' ')?;
    let option = option.parse::<usize>().ok()?.checked_sub(1);
    Some(AnswerRequest { question: QuestionId(question.parse().ok()?), option })
}

impl Args for AnswerRequest {
    /// Unreadable text becomes an answer to question 0, which never exists.
    fn read(text: &str) -> AnswerRequest {
        parse(text).unwrap_or(AnswerRequest { question: QuestionId(0), option: None })
    }

    fn reads(text: &str) -> bool {
        parse(text).is_some()
    }
}

impl fmt::Display for AnswerRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.question, self.option.map_or(0, |option| option + 1))
    }
}
