//! `/new`, `/ai`, `/rematch`, `/join` and `/setup`.

use std::time::Duration;

use super::board_stamp;
use super::study::Source;
use crate::chat::{Html, Person, Timestamp, UserId};
use crate::engine::Level;
use crate::host::command::{Command, Stamp, first_word};
use crate::host::exchange::{Done, Exchange, Stop, Weight};
use crate::host::outbox::Outgoing;
use crate::host::request::numbered_setup;
use crate::host::views::{CardPage, button, rows, span};
use crate::host::{Button, Post};
use crate::janggi::{BySide, FenError, Game, Key, Position, PositionError, Setup, Side, fold};
use crate::render::{BoardScene, Scene};
use crate::table::{Card, Finished, Objection, Player, Stage, Table};
use crate::text::{Lang, label, say};

const USUAL_LEVEL: u8 = 3;

/// What the words after `/new` or `/ai` ask for.
#[derive(Default)]
struct Wishes {
    side: Option<Side>,
    solo: bool,
    level: Option<Level>,
    given: Option<Position>,
    rules: String,
}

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
        if self.table.as_ref().is_some_and(|table| table.side_of(user).is_ok() && table.turn().is_some()) {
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
            (false, Some(left)) if table.turn().is_none() => {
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

    async fn wishes(&mut self, args: &str, against_computer: bool) -> Done<Wishes> {
        let (lang, mut wishes): (Lang, Wishes) = (self.lang(), Wishes::default());
        let line: String = args.split('=').map(str::trim).collect::<Vec<&str>>().join("=");
        let words: Vec<&str> =
            line.split_whitespace().flat_map(|word| word.split(',')).filter(|word| !word.is_empty()).collect();
        let mut words = words.into_iter().peekable();
        while let Some(typed) = words.next() {
            let word: String = fold(typed);
            match word.as_str() {
                "cho" | "초" => wishes.side = Some(Side::Cho),
                "han" | "한" => wishes.side = Some(Side::Han),
                "random" | "랜덤" | "무작위" => wishes.side = fastrand::choice(Side::ALL),
                "solo" | "혼자" => wishes.solo = true,
                "easy" | "쉬움" | "쉽게" if against_computer => wishes.level = Level::new(1),
                "normal" | "보통" if against_computer => wishes.level = Level::new(USUAL_LEVEL),
                "hard" | "어려움" | "어렵게" if against_computer => wishes.level = Level::new(6),
                "fen" | "국면" | "두자" => {}
                _ if Key::read(&word).is_some() => {
                    wishes.rules += &format!("{word} {} ", words.next().unwrap_or_default())
                }
                _ if word.contains('/') => {
                    let fen: String = format!("{typed} {}", words.next_if(|side| side.len() == 1).unwrap_or_default());
                    wishes.given = Some(fen.parse().map_err(|error| bad_fen(lang, error))?);
                    for _ in 0..4 {
                        words.next_if(|field| *field == "-" || field.bytes().all(|digit| digit.is_ascii_digit()));
                    }
                }
                _ if let Some((source, plies)) = Source::with_ply(&word) => {
                    wishes.given = Some(*self.study(source).await?.game.rewound(plies).position());
                }
                _ if against_computer && let Ok(number) = word.trim_end_matches("단계").parse::<i64>() => {
                    let level: Option<Level> = number.try_into().ok().and_then(Level::new);
                    wishes.level = Some(level.ok_or_else(|| say!(lang, "level-unknown", top = Level::TOP.get()))?);
                }
                _ => wishes.rules += &format!("{word} "),
            }
        }
        Ok(wishes)
    }
}

fn bad_fen(lang: Lang, error: FenError) -> Stop {
    let why: Html = match error {
        FenError::Rows(rows) => say!(lang, "fen-rows", rows = rows),
        FenError::RowLength(row) => say!(lang, "fen-row-length", row = row),
        FenError::Letter(letter) => say!(lang, "fen-letter", letter = letter.to_string()),
        FenError::Turn => say!(lang, "fen-turn"),
        FenError::Impossible(PositionError::NoGeneral(side)) => say!(lang, "fen-no-general", side = side),
        FenError::Impossible(PositionError::TooMany(piece)) => {
            say!(lang, "fen-too-many", side = piece.side, piece = piece)
        }
        FenError::Impossible(PositionError::OutsidePalace(piece, point)) => {
            say!(lang, "fen-outside", piece = piece, point = point)
        }
        FenError::Impossible(PositionError::WaitingInCheck(side)) => say!(lang, "fen-waiting-in-check", side = side),
    };
    say!(lang, "fen-refused", why = why).into()
}
