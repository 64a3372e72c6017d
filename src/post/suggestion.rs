//! A message for a chat that the bot is not in. It is never queued: it answers a query at once, or not at all.

use super::Post;

#[derive(Clone, Debug)]
pub struct Suggestion {
    /// What a list of suggestions shows of it, with `description`.
    pub title: String,
    pub description: String,
    /// The message in words alone. Its buttons are all links, since a tap would belong to no chat.
    pub post: Post,
    /// The same message with a picture, which can be used only if the chat service already has that picture.
    pub illustrated: Option<Post>,
    /// A link in the text that should unfold into its page's preview.
    pub preview: Option<String>,
}

impl Suggestion {
    pub fn new(title: String, description: String, post: Post) -> Suggestion {
        Suggestion { title, description, post, illustrated: None, preview: None }
    }
}
