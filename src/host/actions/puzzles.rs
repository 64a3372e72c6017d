//! `/puzzle` (박보). Anyone may answer, the bot defends, and the table is never touched.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::learning::subject;
use super::moving::picked_piece;
use crate::chat::{GameId, Html, Person};
use crate::engine::{Answer, Puzzle};
use crate::host::command::{Command, Stamp, Tap, first_word};
use crate::host::exchange::{Done, Exchange, Stop};
use crate::host::jobs::Task;
use crate::host::views::{View, button, picker, sign};
use crate::host::{Button, Keyboard, Post};
use crate::janggi::{BySide, Game, Move, Point, Side, fold};
use crate::lesson;
use crate::render::{BoardScene, Scene};
use crate::store::Memo;
use crate::table::{Objection, stored};
use crate::text::{Lang, label, say};

const KEPT: Duration = Duration::from_hours(14 * 24);
const DAY: Duration = Duration::from_hours(24);

/// How far a place has got with a puzzle. It is dropped once the puzzle is solved.
#[derive(Serialize, Deserialize)]
struct Attempt(#[serde(with = "stored")] Game);

impl Exchange<'_> {
    pub(super) async fn puzzle(&mut self, args: &str) -> Done {
        let (word, rest): (String, &str) = first_word(args);
        let named: Option<usize> =
            word.strip_prefix('#').and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        let (index, wish): (Option<usize>, &str) = match (word.trim_end_matches('수'), named) {
            (_, Some(index)) => (Some(index), rest),
            ("", _) => return self.set_puzzle(None, Html::default()).await,
            (moves @ ("1" | "2" | "3" | "4"), _) if rest.is_empty() => {
                return self.set_puzzle(moves.parse().ok(), Html::default()).await;
            }
            ("daily" | "매일", _) => return self.subscribe(!["off", "끔"].contains(&fold(rest).as_str())).await,
            _ => (self.db.recall(&self.memo(None, "puzzle"), self.moment.wall).await?, args),
        };
        let index: usize =
            index.filter(|&index| index < Puzzle::all().len()).ok_or_else(|| say!(self.lang(), "puzzle-how"))?;
        match self.puzzle_game(index).await? {
            Some(game) => self.attempt(index, game, wish).await,
            None if wish.is_empty() && !self.tap().is_some_and(|tap| tap.in_place) => {
                self.pose(index, Html::default()).await
            }
            None => Err(self.puzzle_note(index, say!(self.lang(), "puzzle-over")).into()),
        }
    }

    pub(super) async fn daily_puzzle(&mut self) -> Done {
        if self.is_allowed().await? {
            self.set_puzzle(None, say!(self.lang(), "puzzle-of-the-day")).await
        } else {
            Ok(())
        }
    }

    async fn subscribe(&mut self, daily: bool) -> Done {
        let had: bool = self.db.has_daily_puzzle(self.place.chat).await?;
        self.db.set_daily_puzzle(self.place, daily.then_some(self.moment.wall + DAY)).await?;
        self.tell(say!(self.lang(), if daily { "puzzle-daily-on" } else { "puzzle-daily-off" }));
        if daily && !had && self.tap().is_none() { self.daily_puzzle().await } else { Ok(()) }
    }

    async fn set_puzzle(&mut self, moves: Option<u8>, heading: Html) -> Done {
        let fits = |&index: &usize| moves.is_none_or(|moves| Puzzle::all()[index].moves == moves);
        let index: Option<usize> = fastrand::choice((0..Puzzle::all().len()).filter(fits).collect::<Vec<usize>>());
        self.pose(index.ok_or_else(|| say!(self.lang(), "puzzle-how"))?, heading).await
    }

    async fn pose(&mut self, index: usize, heading: Html) -> Done {
        let game: Game = Puzzle::all()[index].game();
        self.db.remember(&self.memo(None, "puzzle"), &index, self.moment.wall + KEPT).await?;
        self.keep_attempt(index, Some(&game)).await?;
        self.attend(Command::Puzzle, index).await?;
        let post: Post = self.puzzle_post(index, &game, heading, None).await?;
        self.tell(post);
        Ok(())
    }

    async fn attempt(&mut self, index: usize, mut game: Game, wish: &str) -> Done {
        if ["solution", "answer", "정답"].contains(&fold(wish).as_str()) {
            self.start(Task::Solution { index, asker: self.person()? });
            return Ok(());
        }
        let picked: Option<Point> = picked_piece(&game, wish);
        if !wish.is_empty() {
            self.require(Some(stamp(index, &game)))?;
        }
        self.attend(Command::Puzzle, index).await?;
        if wish.is_empty() || picked.is_some() {
            return self.puzzle_post(index, &game, Html::default(), picked).await.map(|post| self.show(post));
        }
        let chosen: Move = lesson::judge(self.lang(), &game, crate::janggi::Written::read(wish), wish)
            .map_err(|refused| self.puzzle_note(index, refused.text))?;
        game.play(chosen).map_err(Objection::Illegal)?;
        self.start(Task::Puzzle { index, solver: self.person()?, game });
        Ok(())
    }

    pub(super) async fn puzzle_answered(
        &mut self,
        index: usize,
        solver: &Person,
        mut game: Game,
        answer: Answer,
    ) -> Done {
        let (lang, last): (Lang, usize) = (self.lang(), game.plies().len().saturating_sub(1));
        // Someone else's answer may have come first.
        self.puzzle_game(index).await?.filter(|now| *now == game.rewound(last)).ok_or(Stop::Silence)?;
        let played: String = game.plies().last().map(|ply| lang.ply(ply)).unwrap_or_default();
        let who: Html = say!(lang, "person", name = solver.name);
        let post: Post = match answer {
            Answer::Wrong => self.puzzle_note(index, say!(lang, "puzzle-wrong", who = who, played = played)),
            Answer::Mate => {
                let text: Html = Html::lines([
                    say!(lang, "puzzle-solved", who = who, played = played),
                    lesson::why_mate(lang, &game),
                ]);
                self.puzzle_end(index, &game, text).await?
            }
            Answer::Defence(defence) => {
                let reply: String = lang.ply(&game.replay(defence).map_err(Objection::Illegal)?);
                self.keep_attempt(index, Some(&game)).await?;
                self.puzzle_post(
                    index,
                    &game,
                    say!(lang, "puzzle-right", who = who, played = played, reply = reply),
                    None,
                )
                .await?
            }
        };
        self.tell(post);
        Ok(())
    }

    pub(super) async fn puzzle_solved(&mut self, index: usize, asker: &Person, line: &[Move]) -> Done {
        let mut game: Game = self.puzzle_game(index).await?.ok_or(Stop::Silence)?.rewound(0);
        line.iter().try_for_each(|&played| game.replay(played).map(drop)).map_err(Objection::Illegal)?;
        let moves: Html = self.view(&[]).await?.plies(&game, 0..line.len());
        let post: Post = self
            .puzzle_end(index, &game, Html::lines([say!(self.lang(), "puzzle-solution", name = asker.name), moves]))
            .await?;
        self.tell(post);
        Ok(())
    }

    /// The position that waits for an answer, if this puzzle is open here.
    pub(super) async fn puzzle_game(&mut self, index: usize) -> Done<Option<Game>> {
        let attempt: Option<Attempt> =
            self.db.recall(&self.memo(None, format!("puzzle-{index}")), self.moment.wall).await?;
        Ok(attempt
            .map(|attempt| attempt.0)
            .filter(|game| Puzzle::all().get(index).is_some_and(|it| it.position == *game.start())))
    }

    async fn keep_attempt(&mut self, index: usize, game: Option<&Game>) -> Done {
        let memo: Memo = self.memo(None, format!("puzzle-{index}"));
        Ok(match game {
            Some(game) => self.db.remember(&memo, &Attempt(game.clone()), self.moment.wall + KEPT).await,
            None => self.db.drop_memo(&memo).await,
        }?)
    }

    async fn puzzle_post(&mut self, index: usize, game: &Game, heading: Html, picked: Option<Point>) -> Done<Post> {
        let (lang, side): (Lang, Side) = (self.lang(), game.position().turn());
        let left: usize = usize::from(Puzzle::all()[index].moves).saturating_sub(game.plies().len() / 2);
        let task: Html = say!(lang, "puzzle-task", number = index + 1, sign = sign(side), side = side, moves = left);
        let mut scene: BoardScene = self.puzzle_scene(index, game).await?;
        let at = |text: String| tap(index, &text).stamped(stamp(index, game));
        let buttons: Keyboard = match picked {
            Some(from) => {
                scene.marks.extend(lesson::marks(game, from));
                let back: Button = button(label!(lang, "button-other-piece"), tap(index, "").in_place());
                [picker::targets(lang, game, from, at), vec![vec![back]]].concat()
            }
            None => {
                let give_up: Button = button(label!(lang, "button-solution"), tap(index, "solution"));
                [picker::pieces(lang, game, at), vec![vec![give_up, next_puzzle(lang, index)]]].concat()
            }
        };
        Ok(Post::picture(Scene::Board(scene), Html::lines([heading, task])).with_rows(buttons))
    }

    async fn puzzle_end(&mut self, index: usize, game: &Game, text: Html) -> Done<Post> {
        self.keep_attempt(index, None).await?;
        let (lang, scene): (Lang, BoardScene) = (self.lang(), self.puzzle_scene(index, game).await?);
        let mut buttons: Vec<Button> = vec![next_puzzle(lang, index)];
        if !self.db.has_daily_puzzle(self.place.chat).await? {
            buttons.push(button(label!(lang, "button-daily"), Command::Puzzle.tap("daily")));
        }
        Ok(Post::picture(Scene::Board(scene), text).with_rows([buttons]))
    }

    async fn puzzle_scene(&mut self, index: usize, game: &Game) -> Done<BoardScene> {
        let (view, solver): (View, Side) = (self.view(&[]).await?, game.start().turn());
        let names: BySide<String> = BySide::from_fn(|side| {
            label!(view.lang, if side == solver { "puzzle-attacker" } else { "puzzle-defender" })
        });
        let counter: String = label!(view.lang, "puzzle-counter", moves = Puzzle::all()[index].moves);
        Ok(BoardScene { counter, ..view.scene_with_result(game, names, game.outcome()) })
    }

    /// Words about a puzzle. Their button makes a reply to them the puzzle's, and not the game's.
    fn puzzle_note(&self, index: usize, text: Html) -> Post {
        Post::from(text).with_rows([vec![button(label!(self.lang(), "button-again"), tap(index, ""))]])
    }
}

fn tap(index: usize, wish: &str) -> Tap {
    Command::Puzzle.tap(format!("{} {wish}", subject(index)).trim_end()).about(subject(index))
}

fn next_puzzle(lang: Lang, index: usize) -> Button {
    button(label!(lang, "button-next-puzzle"), Command::Puzzle.tap("").about(subject(index)))
}

fn stamp(index: usize, game: &Game) -> Stamp {
    Stamp { of: GameId(index as i64), version: game.plies().len() as u32 }
}
