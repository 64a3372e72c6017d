//! Reading JSON that is partly broken.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

/// Reads JSON, even if a string holds half an emoji, as a name that was cut short may.
pub fn json(text: &str) -> Option<Value> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&without_lone_surrogates(text))).ok()
}

/// Reads a batch one update at a time, so that one bad update does not bring all of them back for ever.
pub fn batch(answer: &str) -> Option<Value> {
    #[derive(Deserialize)]
    struct Batch {
        result: Vec<Box<RawValue>>,
    }
    #[derive(Deserialize)]
    struct Numbered {
        update_id: i64,
    }
    let id_alone = |raw: &str| serde_json::from_str(raw).ok().map(|it: Numbered| json!({"update_id": it.update_id}));
    let batch: Batch = serde_json::from_str(answer).ok()?;
    let updates: Value =
        batch.result.iter().filter_map(|raw| json(raw.get()).or_else(|| id_alone(raw.get()))).collect();
    Some(json!({"ok": true, "result": updates}))
}

fn without_lone_surrogates(text: &str) -> Cow<'_, str> {
    const ESCAPE: usize = r"\ud83d".len();
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + ESCAPE)?.strip_prefix(r"\u")?, 16).ok();
    let mut mended = Cow::Borrowed(text);
    let mut at = 0;
    while at < text.len() {
        at += match (unit(at), unit(at + ESCAPE)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => 2 * ESCAPE,
            (Some(0xd800..=0xdfff), _) => {
                mended.to_mut().replace_range(at..at + ESCAPE, r"\ufffd");
                ESCAPE
            }
            _ if text.as_bytes()[at] == b'\\' => 2,
            _ => 1,
        };
    }
    mended
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_an_emoji_spoils_only_itself() {
        let read = json(r#"["\ud83d", "\ud83d\udc2f", "\\ud83d", "가\udc2f\ud83d"]"#).unwrap();
        assert_eq!(read, json!(["\u{fffd}", "🐯", "\\ud83d", "가\u{fffd}\u{fffd}"]));
    }

    #[test]
    fn an_update_that_is_past_saving_leaves_its_id_and_the_rest() {
        let deep = format!("{}{}", "[".repeat(200), "]".repeat(200));
        let raw = format!(r#"{{"ok":true,"result":[{{"update_id":1,"new":{deep}}},{{"update_id":2,"message":3}}]}}"#);
        assert_eq!(batch(&raw).unwrap()["result"], json!([{"update_id": 1}, {"update_id": 2, "message": 3}]));
    }
}
