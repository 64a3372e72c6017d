//! `/resign`, `/draw`, `/undo`, `/cancel`, and the answers to them.

use std::time::Duration;

use super::personal::FORGET;
use crate::chat::{Html, Timestamp, UserId};
use crate::host::command::{Command, Stamp, first_word};
use crate::host::exchange::{Done, Exchange, Weight};
use crate::host::jobs::Purpose;
use crate::host::outbox::{Outgoing, Slot, Target};
use crate::host::views::{View, button};
use crate::host::{Button, Post};
use crate::janggi::BySide;
use crate::table::{Card, Matter, Objection, Player, Question, Ruling, Table};
use crate::text::{Lang, label, say};

impl Exchange<'_> {
    pub(super) async fn ask(&mut self, matter: Matter) -> Done {
        self.require(self.board_stamp())?;
        let (user, now): (UserId, Timestamp) = (self.user()?, self.moment.now);
        let ruling: Ruling = self.open_mut()?.ask(user, matter, now)?;
        self.enact(ruling).await
    }

    /// A player asks their opponent, even a player who is an admin, unless they say `force`.
    pub(super) async fn cancel(&mut self, args: &str) -> Done {
        self.require(self.board_stamp())?;
        let (user, table): (UserId, &Table) = (self.user()?, self.open()?);
        let forced: bool = ["force", "강제"].contains(&first_word(args).0.as_str());
        if table.protection(self.moment.now) == Some(Duration::ZERO) {
            return self.close(None).await;
        }
        if table.side_of(user).is_ok() && !forced {
            return self.ask(Matter::Cancel).await;
        }
        if self.is_admin()? { self.close(None).await } else { Err(say!(self.lang(), "cancel-not-yours").into()) }
    }

    pub(super) async fn answer(&mut self, yes: bool) -> Done {
        let (user, now): (UserId, Timestamp) = (self.user()?, self.moment.now);
        if self.tap().is_none() && !self.is_asked(user) && self.is_asked_to_forget(user).await? {
            return self.forget(if yes { "yes" } else { "no" }).await;
        }
        self.require(self.table.as_ref().filter(|table| table.question().is_some()).map(question_stamp))?;
        let ruling: Ruling =
            self.table.as_mut().ok_or(Objection::NoQuestion)?.answer(Player::Person(user), yes, now)?;
        self.enact(ruling).await
    }

    /// Whether the table's open question waits for this person's yes.
    pub(super) fn is_asked(&self, user: UserId) -> bool {
        let answerer = |table: &Table| table.seats()[table.question()?.answerer()];
        self.table.as_ref().and_then(answerer) == Some(Player::Person(user))
    }

    pub(super) async fn enact(&mut self, ruling: Ruling) -> Done {
        let lang: Lang = self.lang();
        match ruling {
            Ruling::Asked { question, replaced } => return self.put(&question, replaced).await,
            Ruling::Ended(outcome) => return self.close(Some(outcome)).await,
            Ruling::Cancelled => return self.close(None).await,
            Ruling::Undone(plies) => return self.proceed(Some(say!(lang, "undone", plies = plies))).await,
            Ruling::Withdrawn => self.tell(say!(lang, "withdrawn")),
            Ruling::Declined(question) => {
                let (view, players): (View, BySide<Player>) = (self.table_view().await?, self.players()?);
                self.tell(say!(
                    lang,
                    "declined",
                    who = view.who(players[question.answerer()]),
                    matter = label!(lang, format!("matter-{}", name(&question.matter)))
                ));
            }
            Ruling::CardChanged => {
                self.show_changed_card().await?;
                let (seated, playing): (bool, bool) =
                    self.open().map(|table| (table.is_full(), table.play().is_ok()))?;
                if seated && !self.place.chat.is_private() {
                    self.queue(Outgoing::Unpin);
                    self.queue(Outgoing::Pin);
                }
                if playing {
                    self.proceed(None).await?;
                }
            }
        }
        Ok(())
    }

    async fn put(&mut self, question: &Question, replaced: bool) -> Done {
        let (lang, view, players): (Lang, View, BySide<Player>) =
            (self.lang(), self.table_view().await?, self.players()?);
        if players[question.answerer()].level().is_some() {
            return self.think(Purpose::DrawOffer);
        }
        // Their next `/yes` is meant for this, even if a ply has cleared it by then, and must not erase them.
        self.db.drop_memo(&self.memo(players[question.answerer()].user(), FORGET)).await?;
        let table: &Table = self.open()?;
        let undone: usize = table
            .play()
            .ok()
            .and_then(|play| Some(play.game.plies().len() - play.before_last_ply(question.asker)?))
            .unwrap_or(0);
        let (asker, answerer): (Html, Html) =
            (view.who(players[question.asker]), view.call(players[question.answerer()]));
        let changes: Html =
            if let Matter::Card(card) = &question.matter { changes(lang, table.card(), card) } else { Html::default() };
        let key: &str = name(&question.matter);
        let text: Html = say!(lang, format!("ask-{key}"), asker = asker, answerer = answerer, plies = undone);
        let stamp: Stamp = question_stamp(table);
        let answers: Vec<Button> = vec![
            button(label!(lang, format!("agree-{key}")), Command::Yes.tap("").stamped(stamp)),
            button(label!(lang, "button-no"), Command::No.tap("").stamped(stamp)),
        ];
        let dropped: Html = if replaced { say!(lang, "question-replaced") } else { Html::default() };
        let post: Post = Post::from(Html::lines([dropped, text, changes])).with_rows([answers]);
        if question.matter == Matter::Resign {
            self.weight = Weight::Urgent;
        }
        self.queue(Outgoing::Post { post, target: Target::New, slot: Some(Slot::Question) });
        self.aloud();
        Ok(())
    }

    fn players(&self) -> Done<BySide<Player>> {
        let BySide { cho: Some(cho), han: Some(han) } = self.open()?.seats() else {
            return Err(Objection::SeatIsFree.into());
        };
        Ok(BySide { cho, han })
    }
}

fn question_stamp(table: &Table) -> Stamp {
    Stamp { of: table.id, version: table.versions().question }
}

fn name(matter: &Matter) -> &'static str {
    match matter {
        Matter::Resign => "resign",
        Matter::Draw => "draw",
        Matter::Undo => "undo",
        Matter::Cancel => "cancel",
        Matter::Card(_) => "card",
    }
}

/// Every line in which a proposed card differs.
fn changes(lang: Lang, old: &Card, new: &Card) -> Html {
    let rule =
        |key| say!(lang, "card-line", mark = "🔸", name = lang.rule_name(key), words = lang.rule(key, &new.rules));
    let only_in = |card: &Card, other: &Card, key: &str| {
        Html::lines(
            card.notes.iter().filter(|note| !other.notes.contains(note)).map(|note| say!(lang, key, note = note)),
        )
    };
    let notes: [Html; 2] = [only_in(new, old, "note-added"), only_in(old, new, "note-removed")];
    Html::lines(new.rules.differences(&old.rules).into_iter().map(rule).chain(notes))
}
