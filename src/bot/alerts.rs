//! Notifications for room members and guests, who have no chat service to notify them. An alert is queued in the
//! transaction that gives rise to it, and `push` sends it.

use serde_json::json;

use super::prelude::*;
use crate::chat::TableKey;
use crate::secret;

/// The limit on each of an alert's two texts, in UTF-16 units. It keeps a push well under the 4 KB that services take.
const LONGEST_TEXT: usize = 200;

/// What an alert is about. A newer alert on the same topic replaces an older one, both on its way and on the screen.
#[derive(Clone, Copy, derive_more::Display)]
pub enum Topic {
    #[display("table {}", _0.0)]
    Table(TableId),
    #[display("contest {}", _0.0)]
    Contest(ContestId),
    /// A question from another member, away from any table.
    Question,
}

pub struct Alert {
    pub title: Html,
    pub body: Html,
}

impl Topic {
    /// A push service takes up to 32 characters of Base64, and can read them.
    fn name(self) -> String {
        secret::digest(&self.to_string())[..32].to_owned()
    }
}

/// Whether someone needs to be alerted: they have only a browser, and are neither the actor nor looking at the table
/// or their room.
/// This takes no SQL, so a game between people on Telegram pays nothing for alerts.
fn is_needed(cx: &Context<'_>, user: UserId, topic: Topic) -> bool {
    let is_on_board = || matches!(topic, Topic::Table(table) if cx.surroundings.is_on_board(table, user));
    let is_looking = || is_on_board() || cx.surroundings.is_in_room(user);
    user.is_browser_only() && cx.actor.user().ok() != Some(user) && cx.out.unnamed != Some(user) && !is_looking()
}

/// Alerts someone in each of their browsers, in the language that it has asked for. A tap opens the board with this
/// key, or else their room. `named` are the players whose names the words need.
pub async fn send(
    cx: &mut Context<'_>,
    user: UserId,
    topic: Topic,
    board: Option<&TableKey>,
    named: &[Player],
    words: impl Fn(&Audience) -> Alert,
) -> Result {
    if !is_needed(cx, user, topic) {
        return withdraw(cx, user, topic).await;
    }
    let subscriptions = cx.db.subscriptions_of(user).await?;
    if subscriptions.is_empty() {
        return Ok(());
    }
    let room = if user.door == DoorId::ROOMS { cx.db.room_key_of(user).await? } else { None };
    let page = match (board, room) {
        (_, None) if user.door == DoorId::ROOMS => return Ok(()),
        (Some(key), _) => format!("t/{}", key.0),
        (None, Some(key)) => format!("r/{key}"),
        (None, None) => return withdraw(cx, user, topic).await,
    };
    let (mut audience, tag) = (cx.audience(named.to_vec()).await?, topic.name());
    for (subscription, code) in subscriptions {
        audience.lang = Lang::from_code(&code).unwrap_or_default();
        let Alert { title, body } = words(&audience);
        let [title, body] = [title, body].map(|text| text.clipped(LONGEST_TEXT).plain());
        let payload = json!({"title": title, "body": body, "page": page, "tag": tag, "lang": code});
        cx.db.add_push(subscription, &tag, &payload.to_string(), cx.moment.wall).await?;
    }
    Ok(())
}

/// Drops someone's alerts on a topic that have not been sent, because they are out of date.
pub async fn withdraw(cx: &mut Context<'_>, user: UserId, topic: Topic) -> Result {
    if user.is_browser_only() {
        cx.db.withdraw_pushes(user, &topic.name()).await?;
    }
    Ok(())
}
