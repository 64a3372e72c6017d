//! What words with no command in them ask for, given what is open in the chat.

use super::context::Context;
use super::stop::{Result, Stop};
use super::{answers, asking, exercises, memos, moves, opening, puzzles, reading};
use crate::chat::Replied;
use crate::command::args::{LearnRequest, MoveText, Numbered, PuzzleRequest, PuzzleStep};
use crate::command::{Address, Command, Labelled, Name, Talk};
use crate::janggi::{Game, Point, Written, fold};
use crate::lesson::{self, HelpPage, holds, words};
use crate::post::{Outgoing, Post};
use crate::present::{Offer, board_stamp, button};
use crate::text::{label, say};
use memos::Attention;

/// The command that the words come to. There is none if the bot has asked what they mean.
pub async fn understand(cx: &mut Context<'_>, talk: Talk) -> Result<Option<Command>> {
    if let Some(command) = answers::given(cx, &talk).await? {
        return Ok(Some(command));
    }
    if talk.setup.is_made() && (opening::is_choosing(cx) || offers(&talk, Name::Setup)) {
        return Ok(Some(Command::Setup(talk.setup)));
    }
    if let Some(command) = by_label(cx, &talk).await? {
        return Ok(Some(command));
    }
    let is_move = talk.is_notation() || (talk.text.spoken.is_some() && !is_about_rules(&talk));
    if is_move && let Some(outcome) = as_move(cx, &talk).await? {
        return Ok(outcome.command());
    }
    if talk.address == Address::Overheard {
        return Err(Stop::Silence);
    }
    as_request(cx, talk).map(Some)
}

/// What comes of words that are taken for a move.
enum Taken {
    As(Command),
    Asked,
}

impl Taken {
    fn command(self) -> Option<Command> {
        if let Taken::As(command) = self { Some(command) } else { None }
    }
}

/// `졸 뒤로 가?` asks about soldiers, and `79 옆으로?` about a move.
fn is_about_rules(talk: &Talk) -> bool {
    talk.is_question
        && talk.text.spoken.as_ref().is_some_and(|it| it.has_gaps || it.from.or(it.to).or(it.point).is_none())
}

fn offers(talk: &Talk, name: Name) -> bool {
    talk.buttons.iter().any(|button| button.tap.command.name() == name)
}

/// The button whose label they typed: under the message that they answer, or in private under the latest.
async fn by_label(cx: &mut Context<'_>, talk: &Talk) -> Result<Option<Command>> {
    let mut buttons = talk.buttons.clone();
    if let (Address::Private, true, Ok(user)) = (talk.address, buttons.is_empty(), cx.actor.user()) {
        let latest = cx.db.recall(memos::latest_buttons(cx.chat.place, user), cx.moment.wall).await?;
        buttons = Labelled::all(&latest.unwrap_or_default());
        // The board's buttons are newer than these, or else they were shown beside it.
        buttons.retain(|button| !talk.is_notation() || button.tap.subject.is_none());
    }
    let Some(Labelled { tap, .. }) = buttons.into_iter().find(|button| button.is_called(&talk.text.typed)) else {
        return Ok(None);
    };
    let current = match tap.command.name() {
        Name::Move | Name::Pass | Name::Bikjang if talk.is_question => return Ok(None),
        Name::Move if talk.is_notation() => return Ok(None),
        Name::Move => cx.table.as_ref().map(board_stamp),
        // The question that these answer is found as for any reply, or else as for a bare answer.
        Name::Yes | Name::No => return Ok(Some(tap.command)),
        _ => tap.stamp,
    };
    if tap.stamp == current { Ok(Some(tap.command)) } else { Err(Stop::StaleButton) }
}

/// In private, keeps the buttons of the newest message for [`by_label`]. A board's labels are known without.
pub async fn note_buttons(cx: &mut Context<'_>) -> Result {
    let Some(user) = cx.actor.user().ok().filter(|_| cx.chat.venue.kind.is_private()) else { return Ok(()) };
    let latest =
        cx.out.replies.iter().filter(|(place, _)| *place == cx.chat.place).rev().find_map(|(_, reply)| {
            if let Outgoing::Post { post, .. } = &reply.what { Some(post.replied()) } else { None }
        });
    if let Some(buttons) = latest.filter(|it: &Replied| !it.buttons.is_empty()) {
        cx.db.remember(memos::latest_buttons(cx.chat.place, user), buttons, cx.moment.wall).await?;
    }
    Ok(())
}

/// A move is for the game, or for the exercise or puzzle that its writer has open. If it suits both, they are asked.
async fn as_move(cx: &mut Context<'_>, talk: &Talk) -> Result<Option<Taken>> {
    let is_overheard = talk.address == Address::Overheard;
    let text = if is_overheard && talk.text.spoken.is_some() { talk.text.clone().doubted() } else { talk.text.clone() };
    let flipped = text.spoken.is_some() && cx.table_audience().await?.flipped;
    let play = moves::play_on_turn(cx).cloned();
    let picked = moves::picked(cx).await?;
    let in_game = play.and_then(|play| Fit::of(cx, &play.game, flipped, picked, &text));
    let task = if talk.buttons.is_empty() { open_task(cx, &text).await? } else { None };
    Ok(Some(match (in_game, task) {
        (Some(game), Some((task, command))) if game.is_legal && task.is_meant => {
            ask_where(cx, game.text, command).await?;
            Taken::Asked
        }
        (Some(_), Some((task, command))) if task.is_legal => Taken::As(command),
        (None, Some((_, command))) => Taken::As(command),
        // Words that only sound like a move are not worth a refusal in a group.
        (Some(game), _) if is_overheard && game.text.spoken.is_some() && !game.is_legal => return Ok(None),
        (Some(game), _) => Taken::As(Command::Move(game.text)),
        (None, None) if is_overheard => return Ok(None),
        (None, None) => {
            let is_on_turn = moves::play_on_turn(cx).is_some();
            let is_seated =
                cx.table.as_ref().zip(cx.actor.user().ok()).is_some_and(|(it, user)| it.side_of(user).is_ok());
            let is_meant = match &text.spoken {
                Some(spoken) => !spoken.has_gaps && (is_seated || talk.address == Address::Private),
                None => text.point.is_none() || is_on_turn,
            };
            if !is_meant {
                return Ok(None);
            }
            Taken::As(Command::Move(text))
        }
    }))
}

/// Words as they apply to one position.
struct Fit {
    text: MoveText,
    /// Whether they take a piece of the side on turn.
    is_meant: bool,
    is_legal: bool,
}

impl Fit {
    fn of(cx: &Context<'_>, game: &Game, flipped: bool, picked: Option<Point>, text: &MoveText) -> Option<Fit> {
        let is_pick = reading::picked_piece(game, text).is_some();
        let text = match (picked, text.point) {
            (Some(from), Some(to)) if !is_pick => {
                MoveText { is_doubtful: text.is_doubtful, ..MoveText::step(from, to) }
            }
            _ => text.clone(),
        };
        let is_legal = reading::read(cx.lang(), game, flipped, &text).is_ok();
        let is_meant = match &text.spoken {
            Some(spoken) => is_legal || !spoken.has_gaps,
            None if text.point.is_some() => picked.is_some() || (is_pick && cx.chat.venue.kind.is_private()),
            None => reading::is_meant(game, &text),
        };
        is_meant.then_some(Fit { text, is_meant, is_legal })
    }
}

/// How the words fit the actor's exercise or puzzle, and the command that answers it with them.
async fn open_task(cx: &mut Context<'_>, text: &MoveText) -> Result<Option<(Fit, Command)>> {
    let Some(attention) = exercises::attention(cx).await? else { return Ok(None) };
    let progress = exercises::progress(cx).await?;
    let game = match attention {
        // One that is solved no longer competes with a game.
        Attention::Exercise(_) if progress.is_solved && cx.table.is_some() => None,
        Attention::Exercise(index) => Some(lesson::exercise(cx.reader(), index).game),
        Attention::Puzzle(index) => puzzles::open_game(cx, index).await?,
    };
    // The bot has asked for a move, so even one with the wrong piece is an answer.
    let is_try = !progress.is_solved && matches!(text.written, Ok(Written::Step { from, to, .. }) if from != to);
    let miss = is_try.then(|| Fit { text: text.clone(), is_meant: false, is_legal: false });
    let fit = game.and_then(|game| Fit::of(cx, &game, false, progress.picked, text).or(miss));
    Ok(fit.map(|fit| {
        let answer = fit.text.clone();
        let command = match attention {
            Attention::Exercise(index) => Command::Learn(LearnRequest::of(index, Some(answer))),
            Attention::Puzzle(index) => Command::Puzzle(PuzzleRequest::Work {
                number: Some(Numbered::at(index)),
                step: PuzzleStep::Answer(answer),
            }),
        };
        (fit, command)
    }))
}

async fn ask_where(cx: &mut Context<'_>, text: MoveText, for_task: Command) -> Result {
    let lang = cx.lang();
    let for_game = Command::Move(text).tap().stamped(board_stamp(cx.table()?));
    let options = vec![
        (label!(lang, "button-for-task"), for_task.tap().into()),
        (label!(lang, "button-for-game"), for_game.into()),
    ];
    asking::choose(cx, say!(lang, "ask-where"), options).await
}

/// A vote is put as no question, so one that would end the game takes a button or a command.
fn confirmed(cx: &Context<'_>, wish: Command) -> Result<Command> {
    let (Some(table), Ok(user)) = (&cx.table, cx.actor.user()) else { return Ok(wish) };
    let label = match wish.name() {
        _ if table.crowd_of(user).is_none() => return Ok(wish),
        Name::Resign => label!(cx.lang(), "button-resign"),
        Name::Cancel => label!(cx.lang(), "button-cancel"),
        _ => return Ok(wish),
    };
    let vote = button(label, wish.tap().stamped(board_stamp(table)));
    Err(Post::from(say!(cx.lang(), "vote-by-button")).with_row([vote]).into())
}

/// In a reply to a league's or a knockout's message: a wish to take part, or a question about how it stands.
fn about_contest(talk: &Talk) -> Option<Command> {
    let commands = || talk.buttons.iter().map(|button| &button.tap.command);
    let name = commands().map(Command::name).find(|name| matches!(name, Name::League | Name::Knockout))?;
    let says = |phrases: &str| holds(&words(&talk.text.typed), phrases);
    if talk.is_question {
        return says("상대,등,순위,누구,누가,who,whos,standings").then(|| name.with(""));
    }
    let is_keen =
        talk.leaning == Some(true) || (talk.leaning.is_none() && says("할래,둘래,둘게,할게,끼워,me too,im in"));
    commands().find(|command| is_keen && [name.with("join"), name.with("play")].contains(command)).cloned()
}

/// Words for the bot that are no move: a wish, a question, or something that it did not understand.
fn as_request(cx: &Context<'_>, talk: Talk) -> Result<Command> {
    let lang = cx.lang();
    let typed = &talk.text.typed;
    let is_private = talk.address == Address::Private;
    let game = moves::play_on_turn(cx).map(|play| &play.game);
    let is_seated =
        cx.table.as_ref().zip(cx.actor.user().ok()).is_some_and(|(table, user)| table.side_of(user).is_ok());
    if fold(typed) == "빅장" {
        return match game {
            Some(game) if game.is_bikjang() => Err(say!(lang, "bikjang-how").into()),
            _ if is_private => Ok(Name::Help.with(typed)),
            _ => Err(Stop::Silence),
        };
    }
    // A spectator's `졌네` is a remark.
    let is_players = |wish: &Command| matches!(wish.name(), Name::Undo | Name::Draw | Name::Resign | Name::Move);
    if let Some(wish) = talk.wish.clone().filter(|wish| is_seated || is_private || !is_players(wish)) {
        return confirmed(cx, wish);
    }
    if let Some(command) = about_contest(&talk) {
        return Ok(command);
    }
    if talk.is_question {
        return Ok(Name::Help.with(typed));
    }
    if talk.is_near_move() && game.is_some() {
        return Ok(Command::Move(talk.text));
    }
    if opening::is_choosing(cx) && (talk.is_near_move() || talk.text.point.is_some()) {
        return Ok(Command::Setup(talk.setup));
    }
    if answers::is_expected(cx, &talk) {
        return Err(say!(lang, "answer-by-button").into());
    }
    if !is_private {
        return Err(Stop::Silence);
    }
    let says = |phrases: &str| holds(&words(typed), phrases);
    let text = match HelpPage::read(typed) {
        _ if talk.answer.is_some() => say!(lang, "no-question"),
        _ if says("안녕,반가,하이,hello,hi,hey") => say!(lang, "talk-hello"),
        _ if says("고마,고맙,감사,땡큐,thanks,thank you") => say!(lang, "talk-thanks"),
        page if page.is_plain() => return Ok(Command::Help(page)),
        _ => say!(lang, if game.is_some() { "talk-unknown-on-turn" } else { "talk-unknown" }),
    };
    let onward = if cx.table.is_some() { Offer::Board } else { Offer::Computer };
    Err(Post::from(text).with_row([onward.button(lang), Offer::Help.button(lang)]).into())
}
