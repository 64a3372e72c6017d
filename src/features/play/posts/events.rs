//! What one place is told of a table's events.

use super::board::named_moves;
use crate::bot::Links;
use crate::bot::prelude::*;
use crate::command::args::{Consent, InviteRequest};
use crate::features::card::posts::{CardPage, CardView};
use crate::post::{BoardPost, Notice};
use crate::table::Pause;

/// Collects the notices that one place gets for one table's events.
struct Telling<'a> {
    audience: &'a Audience,
    table: &'a Table,
    now: Timestamp,
    notices: Vec<Notice>,
}

impl Audience {
    /// Turns events into notices. `table` is the state after the events. `menu` is the card message on which someone
    /// here is changing rules with buttons.
    pub fn events(&self, table: &Table, events: &[Event], menu: Option<MessageId>, now: Timestamp) -> Vec<Notice> {
        let mut telling = Telling { audience: self, table, now, notices: Vec::new() };
        let has_ended = events.iter().any(Event::is_end);
        for event in events {
            match event {
                Event::Opened => telling.opened(),
                Event::Seated => telling.seated(),
                // The final board names this move, so it needs no board of its own.
                Event::Moved(_) if has_ended => {}
                Event::SetupChosen | Event::Moved(_) => telling.next_turn(None),
                Event::Undone(plies) => telling.undone(*plies),
                Event::CardChanged => telling.card_changed(menu),
                Event::DraftDropped => match menu {
                    Some(message) => telling.card(CardPage::Keys, Target::Message(message)),
                    None => telling.card(CardPage::Rules, Target::Slot(Slot::Card)),
                },
                Event::Resumed => telling.next_turn(Some(say!(self.lang, "resumed"))),
                Event::QuestionClosed => telling.quietly(Outgoing::Remove(Slot::Question)),
                Event::Finished(finished) => telling.finished(finished),
                Event::Voted(side, _) | Event::VoteWithdrawn(side) if self.own_side(table) == Some(*side) => {
                    telling.notices.extend(self.own_tally(table, now).map(Notice::from))
                }
                Event::BallotClosed(side) if self.own_side(table) == Some(*side) => {
                    telling.quietly(Outgoing::Remove(Slot::Tally))
                }
                Event::PlayedOn(side) if self.own_side(table) == Some(*side) => {
                    telling.quietly(Outgoing::new_post(say!(self.lang, "withdrawn")))
                }
                Event::Withdrawn => telling.quietly(Outgoing::new_post(say!(self.lang, "withdrawn"))),
                Event::SeatDeclined => telling.unseated(say!(
                    self.lang,
                    "challenge-declined",
                    who = self.awaited_guest(table, Audience::who).unwrap_or_default()
                )),
                Event::TurnedAway => telling.turned_away(),
                Event::Lapsed => telling.unseated(say!(
                    self.lang,
                    if table.is_open_challenge() { "challenge-lapsed" } else { "invitation-lapsed" }
                )),
                Event::Cancelled => telling.cancelled(),
                Event::Replaced => {
                    telling.cleared();
                    telling.quietly(Outgoing::Remove(Slot::Card));
                }
                event => telling.between_players(event),
            }
        }
        telling.notices
    }
}

impl Telling<'_> {
    fn opened(&mut self) {
        let audience = self.audience;
        let table = self.table;
        if let Some(position) = table.given().filter(|_| !table.is_full()) {
            // Show the given position, because whoever joins agrees to it as well as to the card.
            let scene = audience.scene(&Game::new(position, table.card().rules), BySide::default());
            self.quietly(Outgoing::new_post(Post::picture(Scene::Board(scene), say!(audience.lang, "given-start"))));
        }
        // A fixture's card was agreed at the sign-up, so it is not posted again.
        if table.contest().is_some() {
            return self.next_turn(None);
        }
        self.card(CardPage::Rules, Target::New);
        if let Some(card) = self.notices.last_mut() {
            card.sound = table.is_open_challenge();
        }
        self.notices.extend(audience.invitation(table).map(|post| Outgoing::new_post(post).into()));
        if table.is_full() {
            self.pin();
            self.next_turn(None);
        }
    }

    /// Announces that the table was cleared because nobody took its free seat.
    fn unseated(&mut self, why: Html) {
        self.quietly(Outgoing::Remove(Slot::Card));
        self.quietly(Outgoing::new_post(offering(self.audience.lang, why, Offer::NewTable)));
    }

    fn seated(&mut self) {
        self.card(CardPage::Rules, Target::Slot(Slot::Card));
        self.pin();
        if let Some(news) = self.audience.invitation_taken(self.table) {
            self.calling(None, Outgoing::new_post(news));
        }
        self.next_turn(None);
    }

    fn turned_away(&mut self) {
        let lang = self.audience.lang;
        let seats = self.table.seats();
        let is_inviters = seats.cho.or(seats.han).is_some_and(|host| !self.audience.is_elsewhere(host));
        self.quietly(Outgoing::Unpin);
        self.quietly(Outgoing::Remove(Slot::Board));
        match self.audience.invitation(self.table).filter(|_| is_inviters) {
            Some(invitation) => {
                self.card(CardPage::Rules, Target::Slot(Slot::Card));
                self.quietly(Outgoing::new_post(say!(lang, "turned-away")));
                self.quietly(Outgoing::new_post(invitation));
            }
            None => {
                self.quietly(Outgoing::Remove(Slot::Card));
                self.quietly(Outgoing::new_post(say!(lang, "was-turned-away")));
            }
        }
    }

    fn card_changed(&mut self, menu: Option<MessageId>) {
        match menu {
            Some(message) => self.card(CardPage::Keys, Target::Message(message)),
            None => self.card(CardPage::Rules, Target::New),
        }
        if menu.is_none() && self.table.is_full() && !self.audience.venue.kind.is_private() {
            self.quietly(Outgoing::Unpin);
            self.pin();
        }
        if self.table.play().is_ok() || self.table.allows_odds() {
            self.next_turn(None);
        }
    }

    /// Nobody was asked about a counted undo, so the news says who took it.
    fn undone(&mut self, plies: usize) {
        let lang = self.audience.lang;
        let counted = self.table.play().ok().filter(|play| play.has_used_undos() && self.table.is_opposed());
        self.next_turn(Some(match counted {
            Some(play) => say!(lang, "undone-by", who = self.audience.who(play.players[play.turn()]), plies = plies),
            None => say!(lang, "undone", plies = plies),
        }));
    }

    /// Posts the board, unless it is the computer's turn: one board then shows both its reply and the move before.
    fn next_turn(&mut self, news: Option<Html>) {
        if self.table.play().is_ok_and(|play| play.computer_to_move().is_some()) {
            return;
        }
        if let Some(board) = self.audience.table(self.table, news, self.now) {
            self.calling(self.table.turn().and_then(|side| self.table.seats()[side]), Outgoing::Board(board));
        }
    }

    /// The events that only a table with both seats taken has.
    fn between_players(&mut self, event: &Event) {
        let audience = self.audience;
        let table = self.table;
        let Some((players, turn)) = table.players().zip(table.turn()) else { return };
        let who = audience.call(players[turn]);
        match event {
            // A question to the computer needs no message.
            Event::Asked { question, .. } if players[question.answerer()].level().is_some() => {}
            // A player's confirmation of their own action is not shown in the opponent's chat.
            Event::Asked { question, .. }
                if question.answerer() == question.asker && audience.is_elsewhere(players[question.asker]) => {}
            Event::Asked { question, replaced, again } => {
                let post = audience.question(table, players, question, *replaced);
                let post = Outgoing::Post {
                    post: audience.titled(table, post),
                    target: Target::New,
                    slot: Some(Slot::Question),
                };
                if *again { self.quietly(post) } else { self.calling(Some(players[question.answerer()]), post) }
            }
            Event::Paused => {
                let text = say!(audience.lang, "paused", longest = span(audience.lang, Pause::LONGEST));
                let post = Post::from(text).with_row([audience.resume_button(table)]);
                self.quietly(Outgoing::new_post(audience.titled(table, post)));
            }
            Event::Resuming(left) => {
                let (cho, han) = (audience.call(players.cho), audience.call(players.han));
                let text = say!(audience.lang, "resuming", cho = cho, han = han, left = span(audience.lang, *left));
                self.calling(None, Outgoing::new_post(audience.titled(table, text.into())));
            }
            Event::Declined(question) => self.quietly(Outgoing::new_post(audience.declined(players, question))),
            Event::Hinted(best) => self.notices.extend(self.hint(*best).map(|post| Outgoing::new_post(post).into())),
            Event::Warned(left) => {
                let warning = say!(audience.lang, "clock-warning", who = who, left = span(audience.lang, *left));
                self.calling(Some(players[turn]), Outgoing::new_post(warning));
            }
            Event::MainTimeOver { period, periods } => {
                let word =
                    say!(audience.lang, "byoyomi-begins", who = who, seconds = period.as_secs(), periods = periods);
                self.calling(Some(players[turn]), Outgoing::new_post(word));
            }
            Event::Departed(side) => {
                let (lang, waiting) = (audience.lang, players[!*side]);
                let text =
                    say!(lang, "player-left", who = audience.who(players[*side]), waiting = audience.call(waiting));
                let claim = button(label!(lang, "button-claim"), Command::Claim.tap().stamped(board_stamp(table)));
                self.calling(
                    Some(waiting),
                    Outgoing::new_post(audience.titled(table, Post::from(text).with_row([claim]))),
                );
            }
            Event::Reminded => self.calling(Some(players[turn]), Outgoing::new_post(self.reminder(who))),
            _ => {}
        }
    }

    fn hint(&self, best: Move) -> Option<Post> {
        let audience = self.audience;
        let play = self.table.play().ok()?;
        let ply = play.game.clone().play(best).ok()?;
        let mut scene = audience.play_scene(play, self.now);
        scene.marks.extend(best.ends().map(|(from, to)| Mark::Arrow(from, to)));
        let who = audience.who(play.players[play.turn()]);
        let text = Html::lines([
            say!(audience.lang, "hint", who = who, best = audience.lang.ply(&ply)),
            explain::purpose(audience.lang, &play.game, best),
            if self.table.is_opposed() { say!(audience.lang, "hint-unrates") } else { Html::default() },
        ]);
        let take = Command::Move(best.into()).tap().stamped(board_stamp(self.table));
        Some(
            Post::picture(Scene::Board(scene), text)
                .with_row([button(label!(audience.lang, "button-take-hint"), take)]),
        )
    }

    fn reminder(&self, who: Html) -> Post {
        let lang = self.audience.lang;
        let is_alone = self.table.turn().is_none_or(|side| self.table.is_unopposed(side));
        let claim = button(label!(lang, "button-claim"), Command::Claim.tap().stamped(board_stamp(self.table)));
        let text = say!(lang, if is_alone { "reminder-alone" } else { "reminder" }, who = who);
        let board = button(label!(lang, "button-board"), Command::Board.tap().stamped(board_stamp(self.table)));
        Post::from(text).with_row([board].into_iter().chain((!is_alone).then_some(claim)))
    }

    fn finished(&mut self, finished: &Finished) {
        let audience = self.audience;
        let moves = named_moves(audience.lang, &finished.game, finished.players);
        let mut post = audience.titled(self.table, audience.ending(finished));
        post.text = Html::lines([post.text].into_iter().chain(audience.best_voters(self.table)));
        let board = audience.board_post(self.table, post);
        self.quietly(Outgoing::Unpin);
        self.calling(None, Outgoing::Board(BoardPost { moves, last: true, timed: false, ..board }));
    }

    fn cancelled(&mut self) {
        let lang = self.audience.lang;
        self.cleared();
        self.quietly(Outgoing::new_post(offering(lang, say!(lang, "cancelled"), Offer::NewTable)));
    }

    fn cleared(&mut self) {
        if self.table.is_full() {
            self.quietly(Outgoing::Unpin);
        }
        self.quietly(Outgoing::Remove(Slot::Board));
    }

    fn card(&mut self, page: CardPage, target: Target) {
        let post = self.audience.card(&CardView::of(self.table), page);
        self.quietly(Outgoing::Post { post, target, slot: Some(Slot::Card) });
    }

    fn pin(&mut self) {
        if !self.audience.venue.kind.is_private() {
            self.quietly(Outgoing::Pin);
        }
    }

    fn quietly(&mut self, what: Outgoing) {
        self.notices.push(what.into());
    }

    /// Adds a notice with sound, for one player or for everyone. It is silent if that player is in another chat.
    fn calling(&mut self, player: Option<Player>, what: Outgoing) {
        let sound = !player.is_some_and(|player| self.audience.is_elsewhere(player));
        self.notices.push(Notice { what, sound });
    }
}

impl Audience {
    /// The message with an open invitation's links, for the inviter to forward.
    pub fn invitation(&self, table: &Table) -> Option<Post> {
        let lang = self.lang;
        let invitation = table.open_invitation()?;
        let links = &self.venue.links;
        let start = StartRequest::Accept(invitation.key.clone());
        let web = |start: &String| {
            let link = format!("{start}{}", invitation.key.0);
            say!(
                lang,
                match start {
                    _ if Links::is_loopback(start) => "invitation-this-computer",
                    _ if Links::is_at_home(start) => "invitation-at-home",
                    _ => "invitation-web",
                },
                link = link
            )
        };
        let lines = [
            Some(say!(lang, "invitation", who = self.who(Player::Person(invitation.inviter)))),
            // A messenger may preview only the first link.
            links.web.as_ref().map(web),
            links
                .group_start
                .as_ref()
                .filter(|_| table.voting().is_some())
                .map(|link| say!(lang, "invitation-group", link = format!("{link}{start}"))),
            links.private_start.as_ref().map(|link| say!(lang, "invitation-chat", link = format!("{link}{start}"))),
            Some(say!(lang, "invitation-how")),
            links.web.is_none().then(|| say!(lang, "invitation-no-web")),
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
