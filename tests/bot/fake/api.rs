//! The Bot API's methods and limits.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{Answer, Post, State, bot, merge};

pub(super) struct Call {
    /// In lower case.
    pub method: String,
    pub parameters: Value,
    /// Names and contents, by their `attach://` references.
    pub uploads: HashMap<String, (String, Vec<u8>)>,
}

impl State {
    /// Notes a call, and returns the trouble that it meets.
    pub(super) fn arrive(&mut self, call: &Call) -> Option<Answer> {
        self.calls.push((call.method.clone(), call.parameters.clone()));
        let chat = call.parameters["chat_id"].as_i64();
        let trouble = self.troubles.iter_mut().find(|trouble| {
            trouble.times > 0
                && call.method.starts_with(trouble.method)
                && trouble.chat.is_none_or(|id| Some(id) == chat)
        })?;
        trouble.times -= 1;
        Some(trouble.answer.clone())
    }

    /// Forgets the updates below a poll's offset, and returns the next ones.
    pub(super) fn confirm(&mut self, parameters: &Value) -> Result<Vec<String>, Answer> {
        if self.webhook.is_some() {
            let conflict = "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook first";
            return Err(Answer::error(409, conflict));
        }
        let offset = parameters["offset"].as_i64().unwrap_or(0);
        self.require(offset >= 0, "a negative offset drops updates")?;
        self.pending.retain(|(id, _)| *id >= offset);
        let limit = parameters["limit"].as_u64().unwrap_or(100) as usize;
        Ok(self.pending.iter().take(limit).map(|(_, update)| update.clone()).collect())
    }

    pub(super) fn carry_out(&mut self, call: &Call) -> Result<Value, Answer> {
        let p = &call.parameters;
        self.require(p["drop_pending_updates"] != true, "pending updates must never be dropped")?;
        if let Some(new) = p["chat_id"].as_i64().and_then(|chat| self.migrated.get(&chat)) {
            let upgraded = "Bad Request: group chat was upgraded to a supergroup chat";
            return Err(Answer::detailed(400, upgraded, json!({"migrate_to_chat_id": new})));
        }
        match call.method.as_str() {
            "sendmessage" | "sendphoto" | "sendanimation" | "senddocument" => return self.send(call),
            "editmessagetext" | "editmessagemedia" | "editmessagereplymarkup" => return self.edit(call),
            "answerinlinequery" | "answerguestquery" => return self.answer_query(call),
            "getme" => return Ok(me(self)),
            "getwebhookinfo" => return Ok(self.webhook_info()),
            // As in a group that hides its members, where the bot is no admin.
            "getchatmember" => return Err(Answer::error(400, "Bad Request: CHAT_ADMIN_REQUIRED")),
            "getchatadministrators" => {
                let admin =
                    |id| json!({"status": "creator", "user": {"id": id, "is_bot": false, "first_name": "Admin"}});
                return Ok(self.admins.iter().map(admin).collect());
            }
            "getfile" => {
                let id = p["file_id"].as_str().unwrap();
                return Ok(json!({"file_id": id, "file_unique_id": id, "file_path": format!("documents/{id}")}));
            }
            "deletemessage" => self.find(p, "delete")?.deleted = true,
            "pinchatmessage" => self.find(p, "pin")?.message["pinned"] = true.into(),
            "unpinchatmessage" => self.find(p, "unpin")?.message["pinned"] = false.into(),
            "setwebhook" => self.webhook = Some(p.clone()),
            "deletewebhook" => self.webhook = None,
            "answercallbackquery" => {
                self.require(units(p["text"].as_str().unwrap_or_default()) <= 200, "the answer is too long")?;
                self.answers.insert(p["callback_query_id"].as_str().unwrap().to_owned(), p.clone());
            }
            "getmydescription" | "getmyshortdescription" | "setmydescription" | "setmyshortdescription" => {
                let is_short = call.method.contains("short");
                let (field, longest) = if is_short { ("short_description", 120) } else { ("description", 512) };
                let key = format!("{field} {}", p["language_code"].as_str().unwrap_or_default());
                if call.method.starts_with("get") {
                    return Ok(json!({field: self.descriptions.get(&key).cloned().unwrap_or_default()}));
                }
                let text = p[field].as_str().unwrap();
                self.require(units(text) <= longest, "the description is too long")?;
                self.descriptions.insert(key, text.to_owned());
            }
            "setmycommands" => {
                self.require(p["commands"].as_array().unwrap().iter().all(is_command), "a bad command")?
            }
            other => self.require(false, &format!("unknown method {other}"))?,
        }
        Ok(json!(true))
    }

    fn send(&mut self, call: &Call) -> Result<Value, Answer> {
        let p = &call.parameters;
        let (chat, topic) = (p["chat_id"].as_i64().unwrap(), p["message_thread_id"].as_i64());
        let reply = &p["reply_parameters"];
        self.require(reply.is_null() || reply["allow_sending_without_reply"] == true, "the question may be gone")?;
        let message = self.message(chat, topic, &bot());
        self.sent_at.push(std::time::Instant::now());
        let mut post = Post { chat, topic, html: String::new(), file: None, deleted: false, message };
        match &call.method["send".len()..] {
            "message" => self.write(&mut post, "text", p)?,
            kind => {
                self.attach(&mut post, kind, &p[kind], call)?;
                self.write(&mut post, "caption", p)?;
            }
        }
        self.set_buttons(&mut post, p)?;
        self.posts.push(post.clone());
        Ok(post.message)
    }

    fn edit(&mut self, call: &Call) -> Result<Value, Answer> {
        let p = &call.parameters;
        let old = self.find(p, "edit")?.clone();
        let mut new = old.clone();
        if call.method == "editmessagetext" {
            self.require(old.is("text"), "there is no text in the message to edit")?;
            self.write(&mut new, "text", p)?;
        } else if call.method == "editmessagemedia" {
            new.message.as_object_mut().unwrap().remove("text");
            self.attach(&mut new, p["media"]["type"].as_str().unwrap(), &p["media"]["media"], call)?;
            self.write(&mut new, "caption", &p["media"])?;
        }
        self.set_buttons(&mut new, p)?;
        if new.message == old.message {
            return Err(Answer::error(400, "Bad Request: message is not modified"));
        }
        *self.find(p, "edit")? = new.clone();
        Ok(new.message)
    }

    fn find(&mut self, p: &Value, verb: &str) -> Result<&mut Post, Answer> {
        let wanted = |post: &&mut Post| p["chat_id"] == post.chat && p["message_id"] == post.id() && !post.deleted;
        let post = self.posts.iter_mut().find(wanted);
        post.ok_or_else(|| Answer::error(400, &format!("Bad Request: message to {verb} not found")))
    }

    fn attach(&mut self, post: &mut Post, kind: &str, source: &Value, call: &Call) -> Result<(), Answer> {
        let source = source.as_str().unwrap();
        let known = self.files.get(source).map(|bytes| (String::new(), bytes.clone()));
        let Some((name, bytes)) = call.uploads.get(source).cloned().or(known) else {
            return Err(Answer::error(400, "Bad Request: wrong file identifier/HTTP URL specified"));
        };
        self.require(kind != "photo" || bytes.starts_with(b"\x89PNG"), "a photo must be a picture")?;
        self.require(kind != "animation" || bytes.starts_with(b"GIF89a"), "an animation must be a GIF")?;
        let mut file = self.keep(bytes.clone());
        merge(&mut file, json!({"file_name": name, "width": 900, "height": 900, "duration": 1, "mime_type": "a/b"}));
        post.message[kind] = if kind == "photo" { json!([file]) } else { file };
        post.file = Some(bytes);
        Ok(())
    }

    pub(super) fn write(&mut self, post: &mut Post, key: &str, p: &Value) -> Result<(), Answer> {
        post.html = p[key].as_str().unwrap_or_default().to_owned();
        let text = plain(&post.html);
        self.require(p["parse_mode"] == "HTML" && text.is_some(), &format!("can't parse entities: {}", post.html))?;
        let text = text.unwrap();
        let lengths = if key == "text" { 1..=4096 } else { 0..=1024 };
        self.require(lengths.contains(&units(text.trim())), &format!("the {key} is empty or too long"))?;
        post.message[key] = text.into();
        Ok(())
    }

    pub(super) fn set_buttons(&mut self, post: &mut Post, p: &Value) -> Result<(), Answer> {
        let rows: Vec<Vec<Value>> =
            serde_json::from_value(p["reply_markup"]["inline_keyboard"].clone()).unwrap_or_default();
        self.require(rows.iter().all(|row| row.len() <= 8) && rows.concat().len() <= 100, "too many buttons")?;
        let fits = |button: &Value| button["callback_data"].as_str().is_none_or(|data| (1..=64).contains(&data.len()));
        self.require(rows.iter().flatten().all(fits), "BUTTON_DATA_INVALID")?;
        let has_app = rows.iter().flatten().any(|button| button.get("web_app").is_some());
        self.require(post.chat > 0 || !has_app, "BUTTON_TYPE_INVALID")?;
        post.message.as_object_mut().unwrap().remove("reply_markup");
        if !rows.is_empty() {
            post.message["reply_markup"] = json!({"inline_keyboard": rows});
        }
        Ok(())
    }

    fn webhook_info(&self) -> Value {
        let url = self.webhook.as_ref().map_or(json!(""), |webhook| webhook["url"].clone());
        let mut info = json!({"url": url, "has_custom_certificate": false, "pending_update_count": self.pending.len()});
        if let Some(kinds) = self.webhook.as_ref().and_then(|webhook| webhook.get("allowed_updates")) {
            info["allowed_updates"] = kinds.clone();
        }
        if let Some((date, message)) = self.webhook_error {
            merge(&mut info, json!({"last_error_date": date, "last_error_message": message}));
        }
        info
    }

    pub(super) fn require(&mut self, holds: bool, complaint: &str) -> Result<(), Answer> {
        if holds {
            return Ok(());
        }
        self.complaints.push(complaint.to_owned());
        Err(Answer::error(400, &format!("Bad Request: {complaint}")))
    }
}

fn me(state: &State) -> Value {
    let mut me = bot();
    merge(&mut me, json!({"can_join_groups": true, "can_read_all_group_messages": false}));
    me["has_main_web_app"] = state.has_main_app.into();
    me["supports_inline_queries"] = state.has_inline_mode.into();
    me["supports_guest_queries"] = state.has_guest_mode.into();
    me
}

fn is_command(command: &Value) -> bool {
    let name = command["command"].as_str().unwrap();
    let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_';
    let about = command["description"].as_str().unwrap().chars().count();
    (1..=32).contains(&name.len()) && name.bytes().all(allowed) && (1..=256).contains(&about)
}

fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The text without its tags, if they are all known, paired and nested.
fn plain(html: &str) -> Option<String> {
    let mut pieces = html.split('<');
    let mut text = pieces.next()?.to_owned();
    let mut open = Vec::new();
    for piece in pieces {
        let (tag, after) = piece.split_once('>')?;
        match tag {
            "b" | "i" | "code" | "pre" | "blockquote" => open.push(tag),
            _ if tag.starts_with("a href=\"tg://user?id=") => open.push("a"),
            _ if tag.strip_prefix('/')? == open.pop()? => {}
            _ => return None,
        }
        text += after;
    }
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&amp;", "&")];
    open.is_empty().then(|| entities.iter().fold(text, |text, (entity, letter)| text.replace(entity, letter)))
}
