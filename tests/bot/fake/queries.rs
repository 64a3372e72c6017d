//! Answers to inline queries and guest messages.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::api::Call;
use super::{Answer, Post, State};

const ARTICLE: &str =
    "type id title input_message_content reply_markup url description thumbnail_url thumbnail_width thumbnail_height";
const CACHED_PHOTO: &str = "type id photo_file_id title description caption parse_mode caption_entities show_caption_above_media reply_markup input_message_content";
const TEXT_CONTENT: &str = "message_text parse_mode entities link_preview_options";

impl State {
    pub(super) fn answer_query(&mut self, call: &Call) -> Result<Value, Answer> {
        let (p, is_inline) = (&call.parameters, call.method == "answerinlinequery");
        let (id, results) = if is_inline {
            self.require_only(p, "inline_query_id results cache_time is_personal next_offset button")?;
            self.require(p["is_personal"] == true, "the results would be cached for everyone")?;
            (&p["inline_query_id"], p["results"].as_array().unwrap().clone())
        } else {
            self.require_only(p, "guest_query_id result")?;
            (&p["guest_query_id"], vec![p["result"].clone()])
        };
        let id = id.as_str().unwrap();
        self.require(!self.results.contains_key(id), "the query has been answered")?;
        let ids = HashSet::<&str>::from_iter(results.iter().filter_map(|result| result["id"].as_str()));
        let are_ids_good = ids.len() == results.len() && ids.iter().all(|id| (1..=64).contains(&id.len()));
        self.require(results.len() <= 50 && are_ids_good, "RESULT_ID_INVALID")?;
        let posts = results.iter().map(|result| self.as_posted(result)).collect::<Result<_, _>>()?;
        self.results.insert(id.to_owned(), posts);
        Ok(if is_inline { json!(true) } else { json!({"inline_message_id": self.new_id().to_string()}) })
    }

    /// The message that a result becomes, with the result's title.
    fn as_posted(&mut self, result: &Value) -> Result<Post, Answer> {
        let message = json!({"title": result["title"]});
        let mut post = Post { chat: 0, topic: None, html: String::new(), file: None, deleted: false, message };
        if result["type"] == "photo" {
            self.require_only(result, CACHED_PHOTO)?;
            let file = self.files.get(result["photo_file_id"].as_str().unwrap()).cloned();
            post.file =
                Some(file.ok_or_else(|| Answer::error(400, "Bad Request: wrong file identifier/HTTP URL specified"))?);
            self.write(&mut post, "caption", result)?;
        } else {
            let content = &result["input_message_content"];
            self.require_only(result, ARTICLE)?;
            self.require_only(content, TEXT_CONTENT)?;
            self.require(
                result["type"] == "article" && result["title"].as_str().is_some_and(|it| !it.is_empty()),
                "no titled article",
            )?;
            self.write(
                &mut post,
                "text",
                &json!({"text": content["message_text"], "parse_mode": content["parse_mode"]}),
            )?;
        }
        self.set_buttons(&mut post, result)?;
        self.require(!post.message.to_string().contains("callback_data"), "a tap here would have no message")?;
        Ok(post)
    }

    fn require_only(&mut self, object: &Value, fields: &str) -> Result<(), Answer> {
        let is_known = |(name, value): (&String, &Value)| fields.split(' ').any(|it| it == name) && !value.is_null();
        self.require(object.as_object().is_some_and(|it| it.iter().all(is_known)), &format!("a bad field in {object}"))
    }
}
