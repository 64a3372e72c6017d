//! Questions that have one exact answer: whether a move is allowed, where a piece can go, and how the game stands.

use super::lesson::{self, EXERCISES, Marked, PieceQuery};
use super::pages;
use crate::bot::prelude::*;
use crate::command::args::PieceQuestion;
use crate::explain::Sight;
use crate::features::play::posts::score;
use crate::words::{Asker, Case, Deed, Now, Question, by_names};

/// The board that someone's question is about.
struct Looked {
    game: Game,
    scene: BoardScene,
    flipped: bool,
    own: Side,
    names: BySide<String>,
    /// Whether it is an exercise or a puzzle.
    is_task: bool,
}

impl Looked {
    fn sight(&self) -> Sight<'_> {
        Sight { game: &self.game, flipped: self.flipped, own: self.own }
    }

    fn asker(&self) -> Asker<'_> {
        Asker { own: self.own, position: self.game.position(), flipped: self.flipped }
    }

    /// Whether the question is about this very position, so that an example must not answer it.
    fn is_meant_by(&self, case: &Case) -> bool {
        let is_real_check = case.danger.is_some() && self.game.position().in_check();
        let is_pass_in_check = case.deed == Deed::Pass && case.danger.is_some();
        let is_imagined = case.is_supposed || case.is_first_move;
        case.names_mover && !is_pass_in_check && (case.says_now || is_real_check || !is_imagined)
    }

    fn post(mut self, marked: Marked) -> Post {
        self.scene.marks.extend(marked.marks);
        Post::picture(Scene::Board(self.scene), marked.text)
    }
}

/// Answers `/moves`. Returns `None` if there is no board to look at, or an exercise or puzzle lacks that piece.
pub async fn reach(cx: &mut Context<'_>, question: &PieceQuestion) -> Result<Option<Post>> {
    let Some(looked) = looked(cx).await? else { return Ok(None) };
    let query = by_names(&question.typed, &looked.names, PieceQuery::read).unwrap_or(PieceQuery::Unclear);
    match (lesson::moves(cx.lang(), looked.sight(), &query), &question.help) {
        (Ok(marked), _) => Ok(Some(looked.post(marked))),
        // An exercise has few pieces, so a question about a missing one gets its help page, not a refusal.
        (Err(_), Some(_)) if !is_playing(cx) => Ok(None),
        (Err(refusal), _) => Err(refusal.into()),
    }
}

/// Answers a typed question. Returns `None` unless every word was understood, and the referee or the table has the
/// answer.
pub async fn answer(cx: &mut Context<'_>, typed: &str) -> Result<Option<Post>> {
    let lang = cx.lang();
    let looked = looked(cx).await?;
    let Some(question) = read(looked.as_ref(), typed) else { return Ok(None) };
    let case = match question {
        Question::Now(now) if let Some(Looked { is_task: true, game, .. }) = &looked => {
            return Ok(about_task(lang, game, now).map(Post::from));
        }
        Question::Now(_) if !is_playing(cx) => return Ok(None),
        Question::Now(now) => {
            let audience = cx.table_audience().await?;
            return Ok(Some(audience.now(cx.table()?, now, cx.actor.user().ok(), cx.moment.now)?));
        }
        Question::Reach(pieces) => {
            let Some(looked) = looked else { return Ok(None) };
            return Ok(match lesson::moves(lang, looked.sight(), &PieceQuery::Pieces(pieces.clone())) {
                Ok(marked) => Some(looked.post(marked)),
                Err(why) => (pieces.owner.is_some() || pieces.point.is_some()).then(|| why.into()),
            });
        }
        Question::Case(case) => case,
    };
    if let Some(looked) = looked.filter(|_| case.is_about_game || case.deed == Deed::Pass) {
        match lesson::facts(lang, looked.sight(), &case) {
            Some(marked) => return Ok(Some(looked.post(marked))),
            None if looked.is_meant_by(&case) => return Ok(None),
            None => {}
        }
    }
    // A point means nothing without a board.
    let sheet = if case.names_point() { None } else { lesson::verdict(pages::reader(cx), &case) };
    Ok(sheet.map(|sheet| pages::sheet(cx, sheet)))
}

/// Whether a text is a question with one exact answer, once players' names are read as their sides.
pub async fn is_exact(cx: &mut Context<'_>, typed: &str) -> Result<bool> {
    Ok(read(looked(cx).await?.as_ref(), typed).is_some())
}

fn read(looked: Option<&Looked>, typed: &str) -> Option<Question> {
    let names = looked.map(|looked| looked.names.clone()).unwrap_or_default();
    by_names(typed, &names, |text| Question::read_for(text, looked.map(Looked::asker)))
}

/// How an exercise or a puzzle stands. It has no clock and no history to ask about.
fn about_task(lang: Lang, game: &Game, asked: Now) -> Option<Html> {
    let side = game.position().turn();
    match asked {
        Now::Turn | Now::OwnSide => Some(say!(lang, "case-task-turn", side = side)),
        Now::Check => {
            Some(say!(lang, if game.position().in_check() { "now-check" } else { "now-no-check" }, side = side))
        }
        Now::Lead => Some(score::of_task(lang, game)),
        Now::TimeLeft | Now::LastMove | Now::Plies => None,
    }
}

fn is_playing(cx: &Context<'_>) -> bool {
    cx.table.as_ref().is_some_and(|table| table.play().is_ok())
}

/// The board that the actor replies to, or else their own game, their open task, or the game that they watch.
async fn looked(cx: &mut Context<'_>) -> Result<Option<Looked>> {
    let side = cx.actor.user().ok().and_then(|user| cx.table.as_ref()?.side_of(user).ok());
    let task = match cx.actor.reply().and_then(|reply| reply.task) {
        None if is_playing(cx) && (side.is_some() || cx.actor.table().is_some()) => None,
        None => tasks::current(cx).await?,
        task => task,
    };
    let game = match task {
        Some(Task::Exercise(index)) if index < EXERCISES => Some(lesson::exercise(pages::reader(cx), index).game),
        Some(Task::Puzzle(index)) => tasks::puzzle_game(cx, index).await?,
        _ => None,
    };
    if let Some(game) = game {
        let scene = cx.chat.audience(Vec::new()).upright().scene(&game, BySide::default());
        let own = game.position().turn();
        return Ok(Some(Looked { own, game, scene, flipped: false, names: BySide::default(), is_task: true }));
    }
    if !is_playing(cx) {
        return Ok(None);
    }
    let audience = cx.table_audience().await?;
    let play = cx.table()?.play()?;
    Ok(Some(Looked {
        game: play.game.clone(),
        scene: audience.play_scene(play, cx.moment.now),
        flipped: audience.flipped,
        own: side.unwrap_or(play.turn()),
        names: audience.names(play.players),
        is_task: false,
    }))
}

impl Audience {
    pub(super) fn now(
        &self,
        table: &Table,
        asked: Now,
        asker: Option<UserId>,
        now: Timestamp,
    ) -> std::result::Result<Post, TableRefusal> {
        let lang = self.lang;
        let play = table.play()?;
        let game = &play.game;
        let turn = play.turn();
        let whose_turn = say!(lang, "turn", sign = sign(turn), side = turn, who = self.who(play.players[turn]));
        let seat =
            |side: Side| say!(lang, "now-side", sign = sign(side), side = side, who = self.who(play.players[side]));
        let text = match asked {
            Now::Turn => whose_turn,
            Now::Lead => score::of_game(lang, game, &self.names(play.players), false).text,
            Now::TimeLeft if play.clocks.is_none() => lang.quote(Key::Clock, game.rules()),
            Now::TimeLeft => {
                let bars = self.play_scene(play, now).bars;
                Html::lines(
                    Side::ALL
                        .map(|side| say!(lang, "now-time", sign = sign(side), side = side, left = bars[side].clock)),
                )
            }
            Now::LastMove if game.plies().is_empty() => Html::lines([say!(lang, "now-no-move"), whose_turn]),
            Now::LastMove => Html::lines([self.plies(game, [game.plies().len() - 1]), whose_turn]),
            Now::Check => {
                let check =
                    say!(lang, if game.position().in_check() { "now-check" } else { "now-no-check" }, side = turn);
                Html::lines([check, whose_turn])
            }
            Now::Plies => {
                Html::lines([say!(lang, "now-plies", plies = game.plies().len()), lang.quote(Key::Limit, game.rules())])
            }
            Now::OwnSide => Html::lines(Side::ALL.map(seat)),
        };
        let may_hint = asked == Now::Lead && asker.is_some_and(|user| table.may_hint(user).is_ok());
        let hint =
            may_hint.then(|| button(label!(lang, "button-hint"), Command::Hint.tap().stamped(board_stamp(table))));
        Ok(Post::from(text).with_row([Offer::Board.button(lang)].into_iter().chain(hint)))
    }
}
