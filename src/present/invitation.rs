//! An invitation's links, and the news of who has taken it.

use super::audience::Audience;
use super::board::board_stamp;
use super::buttons::button;
use super::card::card_stamp;
use crate::chat::Html;
use crate::command::Command;
use crate::command::args::{Consent, InviteRequest, StartRequest};
use crate::post::Post;
use crate::table::{Player, Table};
use crate::text::{label, say};

impl Audience {
    /// A message to pass on.
    pub fn invitation(&self, table: &Table) -> Option<Post> {
        let lang = self.lang;
        let invitation = table.open_invitation()?;
        let links = &self.venue.links;
        let start = StartRequest::Accept(invitation.key.clone());
        let is_loopback = |link: &str| ["://127.", "://localhost", "://[::1]"].iter().any(|host| link.contains(host));
        let web = |start: &String| {
            let link = format!("{start}{}", invitation.key.0);
            say!(lang, if is_loopback(start) { "invitation-this-computer" } else { "invitation-web" }, link = link)
        };
        let lines = [
            Some(say!(lang, "invitation", who = self.who(Player::Person(invitation.inviter)))),
            links.private_start.as_ref().map(|link| say!(lang, "invitation-chat", link = format!("{link}{start}"))),
            links.web.as_ref().map(web),
            Some(say!(lang, "invitation-how")),
        ];
        let withdraw = Command::Cancel(Consent::Ask).tap().stamped(board_stamp(table));
        let post = Post::from(Html::join(lines.into_iter().flatten(), "\n\n"));
        Some(post.with_row([button(label!(lang, "button-withdraw"), withdraw)]))
    }

    /// For the inviter's chat alone.
    pub(super) fn invitation_taken(&self, table: &Table) -> Option<Post> {
        let inviter = table.invitation()?.inviter;
        let taker = Player::Person(table.may_turn_away(inviter).ok()?);
        let inviter = Some(Player::Person(inviter)).filter(|&inviter| !self.is_elsewhere(inviter))?;
        let away = Command::Invite(InviteRequest::TurnAway).tap().stamped(card_stamp(table));
        let text = say!(self.lang, "invitation-taken", inviter = self.call(inviter), who = self.who(taker));
        Some(Post::from(text).with_row([button(label!(self.lang, "button-turn-away"), away)]))
    }
}
