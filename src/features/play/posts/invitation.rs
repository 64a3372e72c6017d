//! An invitation's links, and the news of who has taken it.

use crate::bot::{Audience, board_stamp, button, card_stamp};
use crate::chat::Html;
use crate::command::Command;
use crate::command::args::{Consent, InviteRequest, StartRequest};
use crate::janggi::Side;
use crate::post::Post;
use crate::table::{Player, Table, Team};
use crate::text::{label, say};

impl Audience {
    /// The message with an open invitation's links, for the inviter to forward.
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
            links
                .group_start
                .as_ref()
                .filter(|_| table.voting().is_some())
                .map(|link| say!(lang, "invitation-group", link = format!("{link}{start}"))),
            links.private_start.as_ref().map(|link| say!(lang, "invitation-chat", link = format!("{link}{start}"))),
            links.web.as_ref().map(web),
            Some(say!(lang, "invitation-how")),
        ];
        let withdraw = Command::Cancel(Consent::Ask).tap().stamped(board_stamp(table));
        let post = Post::from(Html::join(lines.into_iter().flatten(), "\n\n"));
        Some(post.with_row([button(label!(lang, "button-withdraw"), withdraw)]))
    }

    /// Says who has accepted the invitation. Returns `None` in any chat but the inviter's.
    pub fn invitation_taken(&self, table: &Table) -> Option<Post> {
        let inviter = table.invitation()?.inviter;
        let host = Side::ALL
            .into_iter()
            .find(|&side| table.seats()[side] == Some(Player::Crowd(Team::Home)))
            .or(table.seat_of(inviter))?;
        let taker = table.seats()[!host]?;
        let inviter = table.seats()[host].filter(|&host| !self.is_elsewhere(host)).map(|_| Player::Person(inviter))?;
        let away = Command::Invite(InviteRequest::TurnAway).tap().stamped(card_stamp(table));
        let text = say!(self.lang, "invitation-taken", inviter = self.call(inviter), who = self.who(taker));
        Some(Post::from(text).with_row([button(label!(self.lang, "button-turn-away"), away)]))
    }
}
