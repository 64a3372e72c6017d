//! What the bot does. Each file is one family of commands, as methods of the [`Exchange`].

mod card;
mod computer;
mod explaining;
mod exporting;
mod importing;
mod invitation;
mod learning;
mod looking;
mod membership;
mod moving;
mod opening;
mod personal;
mod presenting;
mod puzzles;
mod questions;
mod replay;
mod review;
mod settings;
mod standings;
mod study;
mod waiting;
mod wishes;

use super::Post;
use super::command::{Command, Stamp};
use super::exchange::{Done, Exchange, Stop, Work};
use super::jobs::Finding;
use super::outbox::Slot;
use super::request::{Ask, Request, Via};
use super::views::{View, button};
use crate::chat::{Html, MessageId, UserId};
use crate::janggi::{BySide, Outcome};
use crate::table::{Matter, Player, Table};
use crate::text::{label, say};

impl Exchange<'_> {
    pub(super) async fn act(&mut self, work: Work) -> Done {
        match work {
            Work::Request(request) => self.serve(*request).await,
            Work::Added => self.added().await,
            Work::Removed => self.removed().await,
            Work::Absence { back } => self.absence(back).await,
            Work::Migrated(new) => self.migrated(new).await,
            Work::Apology(request) if matches!(request.ask, Ask::Command(..)) => {
                Err(say!(self.lang(), "request-failed").into())
            }
            Work::Apology(_) => Ok(()),
            Work::Alarm { until } => self.alarm(until).await,
            Work::DailyPuzzle => self.daily_puzzle().await,
            Work::Delivered { board, hold, at } => {
                let Some(table) = &mut self.table else { return Ok(()) };
                if let Some(hold) = hold {
                    table.release_clock(hold, at);
                }
                if let Some(board) = board.filter(|board| board.of == table.id) {
                    table.board_arrived(board.version, at);
                }
                Ok(())
            }
            Work::Found(finding) => self.found(*finding).await,
        }
    }

    async fn serve(&mut self, request: Request) -> Done {
        if !self.is_allowed().await? {
            return Err(if let Ask::Command(..) = request.ask { self.not_allowed() } else { Stop::Silence });
        }
        let user: Option<UserId> = request.caller.person.as_ref().map(|person| person.id);
        let late: Option<Outcome> =
            self.table.as_ref().zip(user).and_then(|(table, user)| table.too_late(user, self.moment.earliest));
        if late.is_some() {
            return self.close(late).await;
        }
        match (request.ask, request.caller.via) {
            (Ask::Command(command, args), _) => {
                if self.tap().is_some_and(|tap| tap.in_place) {
                    self.guard_message(command, request.caller.message).await?;
                }
                self.command(command, &args).await
            }
            (Ask::Unknown, Via::Button(_)) => Err(say!(self.lang(), "stale-button").into()),
            (Ask::Unknown, Via::Text) => {
                Err(self.offering(say!(self.lang(), "unknown-command"), &[Command::Help]).into())
            }
            (Ask::Perhaps(text), _) => self.interpret(&text).await,
            (Ask::Bare(written, text), _) => self.overhear(written, &text).await,
        }
    }

    /// Only the table's own buttons may redraw its board or its card.
    async fn guard_message(&mut self, command: Command, message: MessageId) -> Done {
        let guarded: &[Slot] = match command {
            Command::Move | Command::Board => &[Slot::Card, Slot::Pinned, Slot::Question],
            Command::Rules | Command::Join => &[Slot::Board, Slot::Question],
            _ => &[Slot::Board, Slot::Card, Slot::Pinned, Slot::Question],
        };
        for slot in guarded {
            if slot.message(self.db, self.place, self.moment.wall).await? == Some(message) {
                self.require(None)?;
            }
        }
        Ok(())
    }

    async fn command(&mut self, command: Command, args: &str) -> Done {
        match command {
            Command::Start => self.start_command(args).await,
            Command::New => self.open_table(args).await,
            Command::Ai => self.open_against_computer(args).await,
            Command::Rematch => self.rematch().await,
            Command::Join => self.join(args).await,
            Command::Setup => self.choose_setup(args).await,
            Command::Move => self.make_move(args).await,
            Command::Pass => self.make_move("pass").await,
            Command::Bikjang => self.make_move("bikjang").await,
            Command::Resign => self.ask(Matter::Resign).await,
            Command::Draw => self.ask(Matter::Draw).await,
            Command::Undo => self.ask(Matter::Undo).await,
            Command::Yes => self.answer(true).await,
            Command::No => self.answer(false).await,
            Command::Cancel => self.cancel(args).await,
            Command::Claim => self.claim().await,
            Command::Board => self.look_at_board().await,
            Command::Score => self.score().await,
            Command::Fen => self.fen().await,
            Command::Moves => self.moves(args).await,
            Command::Rules => self.rules(args).await,
            Command::Note => self.note(args).await,
            Command::Help => self.help(args).await,
            Command::Guide => self.guide(args).await,
            Command::Learn => self.learn(args).await,
            Command::Report => self.report(args).await,
            Command::Record => self.export(args).await,
            Command::Replay => self.replay(args).await,
            Command::Games => self.games(args).await,
            Command::Stats => self.stats(args).await,
            Command::Rank => self.rank().await,
            Command::Hint => self.hint(),
            Command::Review => self.review(args).await,
            Command::Puzzle => self.puzzle(args).await,
            Command::Settings => self.change_settings(args),
            Command::Lang => self.change_language(args),
            Command::Forget => self.forget(args).await,
        }
    }

    async fn found(&mut self, finding: Finding) -> Done {
        match finding {
            Finding::Thought { purpose, table, versions, thought } => {
                self.thought(purpose, table, versions, thought).await
            }
            Finding::Progress(percent) => self.review_progress(percent),
            Finding::Review { source, review } => self.reviewed(&source, &review).await,
            Finding::Answer { index, solver, game, answer } => {
                self.puzzle_answered(index, &solver, *game, answer).await
            }
            Finding::Solution { index, asker, line } => self.puzzle_solved(index, &asker, &line).await,
            Finding::Import(import) => self.imported(import).await,
            Finding::Failure => Err(say!(self.lang(), "job-failed").into()),
        }
    }

    fn open(&self) -> Done<&Table> {
        self.table.as_ref().ok_or_else(|| self.no_game())
    }

    fn open_mut(&mut self) -> Done<&mut Table> {
        match self.table {
            Some(ref mut table) => Ok(table),
            None => Err(self.no_game()),
        }
    }

    fn no_game(&self) -> Stop {
        self.offering(say!(self.lang(), "no-game"), &[Command::New]).into()
    }

    /// A text with a row of buttons, each a bare command.
    fn offering(&self, text: Html, commands: &[Command]) -> Post {
        let offer = |command: &Command| {
            let label: String = label!(self.lang(), format!("button-{}", command.name()));
            button(label, command.tap(if *command == Command::Ai { "levels" } else { "" }))
        };
        Post::from(text).with_rows([commands.iter().map(offer).collect()])
    }

    fn board_stamp(&self) -> Option<Stamp> {
        self.table.as_ref().map(board_stamp)
    }

    /// A view that knows who sits at the table.
    async fn table_view(&mut self) -> Done<View> {
        let seats: BySide<Option<Player>> = self.table.as_ref().map(Table::seats).unwrap_or_default();
        let players: Vec<Player> = seats.cho.into_iter().chain(seats.han).collect();
        self.view(&players).await
    }
}

fn board_stamp(table: &Table) -> Stamp {
    Stamp { of: table.id, version: table.versions().board }
}
