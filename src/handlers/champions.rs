//! `/champions`.

use super::contest_news;
use super::context::Context;
use super::stop::Result;
use crate::chat::Html;
use crate::text::say;

const MOST_LISTED: u32 = 30;

pub async fn list(cx: &mut Context<'_>) -> Result {
    let mut lines = Vec::new();
    for contest in cx.db.past_contests(cx.chat.place.chat, MOST_LISTED).await? {
        lines.extend(contest_news::audience(cx, &contest).await?.champion_line(&contest));
    }
    if lines.is_empty() {
        return Err(say!(cx.lang(), "champions-none").into());
    }
    cx.tell(Html::lines([say!(cx.lang(), "champions-heading")].into_iter().chain(lines)));
    Ok(())
}
