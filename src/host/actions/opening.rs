//! `/new`, `/ai`, `/rematch`, `/join` and `/setup`.

use std::time::Duration;

use super::board_stamp;
use super::wishes::{USUAL_LEVEL, Wishes};
use crate::chat::{Html, Person, Timestamp, UserId};
use crate::engine::Level;
use crate::host::command::{Command, Stamp, first_word};
use crate::host::exchange::{Done, Exchange, Weight};
use crate::host::outbox::Outgoing;
use crate::host::request::numbered_setup;
use crate::host::views::{CardPage, button, rows, span};
use crate::host::{Button, Post};
use crate::janggi::{BySide, Game, Position, Setup, Side, fold};
use crate::render::{BoardScene, Scene};
use crate::table::{Card, Finished, Objection, Player, Stage, Table};
use crate::text::{Lang, label, say};

impl Exchange<'_> {
    pub(super) async fn open_table(&mut self, args: &str) -> Done {
        let (user, wishes): (UserId, Wishes) = (self.user()?, self.wishes(args, false).await?);
        let card: Card = self.changed_card(&self.settings.card, &wishes.rules)?;
        self.lay_table(
            wishes.side.unwrap_or(Side::Cho),
            wishes.solo.then_some(Player::Person(user)),
            card,
            wishes.given,
        )
        .await
    }

    pub(super) async fn open_against_computer(&mut self, args: &str) -> Done {
        let (user, lang): (UserId, Lang) = (self.user()?, self.lang());
        if ["levels", "단계"].contains(&fold(args).as_str()) {
            self.make_room(user)?;
            let level = |level: u8| button(label!(lang, format!("level-{level}")), Command::Ai.tap(level));
            self.tell(
                Post::from(say!(lang, "pick-level")).with_rows(rows((1..=Level::TOP.get()).map(level).collect(), 2)),
            );
            return Ok(());
        }
        let wishes: Wishes = self.wishes(args, true).await?;
        // The computer takes the other seat at a table that the person has already laid for themselves.
        let own: Option<&Table> = self.table.as_ref().filter(|table| table.is_alone(user) && !table.has_begun());
        let card: Card = self.changed_card(own.map_or(&self.settings.card, Table::card), &wishes.rules)?;
        let seat =
            |table: &Table| Side::ALL.into_iter().find(|&side| table.seats()[side] == Some(Player::Person(user)));
        let given: Option<Position> = wishes.given.or(own.and_then(Table::given));
        let side: Side = wishes.side.or(own.and_then(seat)).unwrap_or(Side::Cho);
        self.lay_table(side, wishes.level.or(Level::new(USUAL_LEVEL)).map(Player::Computer), card, given).await
    }

    /// Seats both players at once: each still chooses a setup, and either may cancel before the first move.
    pub(super) async fn rematch(&mut self) -> Done {
        let user: UserId = self.user()?;
        let Some(last): Option<Finished> = self.db.last_game(self.place).await? else {
            self.make_room(user)?;
            return Err(self.no_past_game());
        };
        self.require(Some(Stamp { of: last.id, version: 0 }))?;
        if self.table.as_ref().is_some_and(|table| table.side_of(user).is_ok() && table.is_full()) {
            return Err(Objection::AlreadySeated.into());
        }
        let was: Option<Side> = Side::ALL.into_iter().rev().find(|&side| last.players[side] == Player::Person(user));
        let was: Side = was.ok_or_else(|| say!(self.lang(), "rematch-players-only"))?;
        let opponent: Option<Player> = Some(last.players[!was]).filter(|&player| player != Player::Forgotten);
        self.lay_table(!was, opponent, last.card(), last.given.then_some(*last.game.start())).await
    }

    pub(super) async fn lay_table(
        &mut self,
        side: Side,
        opponent: Option<Player>,
        card: Card,
        given: Option<Position>,
    ) -> Done {
        let person: Person = self.person()?;
        self.make_room(person.id)?;
        let mut table: Table = Table::open((person.id, side), opponent, card, given, self.moment.now)?;
        self.clear(None).await?;
        self.db.save_name(&person).await?;
        table.id = self.db.add_table(self.place).await?;
        self.table = Some(table);
        if let (Some(position), None) = (given, opponent) {
            // Whoever joins agrees to the position as well.
            let scene: BoardScene =
                self.view(&[]).await?.scene(&Game::new(position, self.card().rules), BySide::default());
            self.tell(Post::picture(Scene::Board(scene), say!(self.lang(), "given-start")));
        }
        self.post_card().await?;
        if opponent.is_some() {
            self.begin().await?;
            // Opening tables over and over is no game.
            self.weight = Weight::Aside;
        }
        Ok(())
    }

    /// Whether this person may replace the table that is here.
    fn make_room(&self, user: UserId) -> Done {
        let Some(table) = &self.table else { return Ok(()) };
        let (lang, protection): (Lang, Option<Duration>) = (self.lang(), table.protection(self.moment.now));
        let clear: Button = button(label!(lang, "button-cancel"), Command::Cancel.tap("").stamped(board_stamp(table)));
        let look: Button = button(label!(lang, "button-board"), Command::Board.tap(""));
        let (text, buttons): (Html, Vec<Button>) = match (table.has_begun(), protection) {
            (false, Some(Duration::ZERO)) => return Ok(()),
            (false, _) if table.is_alone(user) => return Ok(()),
            (false, Some(left)) if !table.is_full() => {
                (say!(lang, "table-waiting", left = span(lang, left)), vec![look])
            }
            (true, Some(Duration::ZERO)) => (say!(lang, "table-abandoned"), vec![look, clear]),
            _ if table.side_of(user).is_ok() => (say!(lang, "table-yours"), vec![look, clear]),
            _ => (say!(lang, "table-busy"), vec![look]),
        };
        Err(Post::from(text).with_rows([buttons]).into())
    }

    pub(super) async fn join(&mut self, args: &str) -> Done {
        let (person, now): (Person, Timestamp) = (self.person()?, self.moment.now);
        let (stamp, mut table): (Stamp, Table) = (self.card_stamp(), self.open()?.clone());
        self.require_same_card_holder()?;
        if ["solo", "혼자"].contains(&first_word(args).0.as_str()) {
            table.side_of(person.id)?;
            table.seat(Player::Person(person.id), now)?;
        } else {
            table.join(person.id, now)?;
        }
        if self.require(Some(stamp)).is_err() {
            self.whisper(say!(self.lang(), "card-changed-meanwhile"));
            return self.show_card(CardPage::Rules).await;
        }
        self.db.save_name(&person).await?;
        self.table = Some(table);
        self.refresh_card().await?;
        self.begin().await
    }

    /// Both seats have just been taken.
    async fn begin(&mut self) -> Done {
        if !self.place.chat.is_private() {
            self.queue(Outgoing::Pin);
        }
        self.proceed(None).await
    }

    pub(super) async fn choose_setup(&mut self, args: &str) -> Done {
        let (user, now, lang): (UserId, Timestamp, Lang) = (self.user()?, self.moment.now, self.lang());
        self.require(self.board_stamp())?;
        if args.is_empty() && matches!(self.open()?.stage(), Stage::Choosing { .. }) {
            return self.post_board(None).await;
        }
        let side: Side = self.open()?.may_choose(user)?;
        let setup: Setup =
            Setup::read(args, side).or(numbered_setup(args)).ok_or_else(|| say!(lang, "setup-unknown"))?;
        self.open_mut()?.choose(user, setup, now)?;
        self.proceed(None).await
    }
}
