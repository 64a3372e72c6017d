//! Works out what a message with no command asks for, given the chat's tables, questions and tasks.

use super::answers;
use crate::bot::prelude::*;
use crate::chat::Replied;
use crate::command::args::Rank;
use crate::command::args::{LearnRequest, Numbered, PuzzleStep};
use crate::command::{Address, Labelled, Need, Talk};
use crate::features::card::{signing, wording};
use crate::features::learn::{inquiries, lesson, pages};
use crate::features::play::{moves, opening};
use crate::janggi::{Written, fold};
use crate::words::pages::{Choice, HelpPage};
use crate::words::{Asking, Courtesy, Wish, asks_about_piece};

/// The command that the words mean, or `None` if the bot has asked the writer what they mean.
pub async fn understand(cx: &mut Context<'_>, mut talk: Talk) -> Result<Option<Command>> {
    if talk.buttons.iter().any(|button| button.tap.subject.is_some()) && offers(&talk, Name::Note) && talk.is_no_note()
    {
        return no_note(cx, &talk).map(Some);
    }
    if answers_something_else(cx, &talk) {
        talk.leaning = None;
    }
    if let Some(command) = answers::given(cx, &talk).await? {
        return Ok(Some(command));
    }
    if let Some(heard) = signing::hear(cx, &talk).await? {
        return Ok(heard.command());
    }
    if talk.setup.is_made() && (opening::is_choosing(cx) || offers(&talk, Name::Setup)) {
        return Ok(Some(Command::Setup(talk.setup)));
    }
    if let Some(command) = by_label(cx, &talk).await? {
        return Ok(Some(command));
    }
    if let Some(heard) = wording::hear(cx, &talk).await? {
        return Ok(heard.command());
    }
    if let Some(command) = by_level(cx, &talk).await? {
        return Ok(Some(command));
    }
    // In a running game, a player's `힌트 줘` is about that game, and not about their exercise or puzzle.
    let is_playing = is_seated(cx) && cx.table.as_ref().is_some_and(|table| table.play().is_ok());
    if talk.address == Address::Private
        && !is_playing
        && talk.buttons.is_empty()
        && talk.text.is_plea()
        && let Some((_, command)) = open_task(cx, &talk.text).await?
    {
        return Ok(Some(command));
    }
    let is_move = talk.is_notation() || (talk.text.spoken.is_some() && !is_about_rules(&talk));
    if is_move && let Some(heard) = as_move(cx, &talk).await? {
        return Ok(heard.command());
    }
    if talk.is_question && talk.asking < Asking::Exact && inquiries::is_exact(cx, &talk.text.typed).await? {
        talk.asking = Asking::Exact;
    }
    if talk.address == Address::Overheard {
        return overheard(cx, talk).await;
    }
    as_request(cx, talk).map(Some)
}

/// Handles a reply to the bot's prompt for a note, if the reply asks a question or backs out instead.
fn no_note(cx: &Context<'_>, talk: &Talk) -> Result<Command> {
    if talk.asking >= Asking::Rules {
        return Ok(Name::Help.with(&talk.text.typed));
    }
    Err(say!(cx.lang(), if talk.is_question { "talk-question-no-note" } else { "talk-no-note" }).into())
}

/// Whether the words name another proposal than the open one. `비기자` ("let's draw") is not a yes to an undo.
fn answers_something_else(cx: &Context<'_>, talk: &Talk) -> bool {
    match (talk.about, cx.table.as_ref().and_then(Table::question).map(|question| &question.proposal)) {
        (None, _) | (Some(Wish::Undo), Some(Proposal::Undo)) | (Some(Wish::Draw), Some(Proposal::Draw)) => false,
        (Some(_), asked) => asked.is_some() || talk.leaning == Some(true),
    }
}

fn is_seated(cx: &Context<'_>) -> bool {
    cx.table.as_ref().zip(cx.actor.user().ok()).is_some_and(|(table, user)| table.side_of(user).is_ok())
}

/// Handles group chatter that is not addressed to the bot. A clear question about the rules is answered. A player's
/// wish to undo or draw may be meant only for the opponent, so the bot asks before it acts.
async fn overheard(cx: &mut Context<'_>, talk: Talk) -> Result<Option<Command>> {
    let is_exact = talk.asking == Asking::Exact && inquiries::answer(cx, &talk.text.typed).await?.is_some();
    let has_answer = || matches!(Choice::of(&talk.text.typed), Choice::Page { .. } | Choice::UnknownWord(_));
    if is_exact || (talk.asking >= Asking::Rules && has_answer()) {
        return Ok(Some(Command::Help(HelpPage::read(&talk.text.typed))));
    }
    let (lang, table) = (cx.lang(), cx.table.as_ref().filter(|table| table.play().is_ok() && is_seated(cx)));
    let Some(table) = table else { return Err(Error::Silence) };
    let user = cx.actor.user()?;
    let (is_alone, is_on_turn) = (table.is_alone(user), table.on_turn(user).is_ok());
    let wish = match talk.wish {
        Some(wish @ (Command::Undo | Command::Draw)) => wish,
        // These can be meant for no opponent. A pass and a resignation ask before they take effect.
        Some(wish @ (Command::Hint | Command::Resign)) if is_alone => return Ok(Some(wish)),
        Some(wish @ Command::Move(_)) if is_alone && is_on_turn => return Ok(Some(wish)),
        _ => return Err(Error::Silence),
    };
    let is_undo = wish == Command::Undo;
    let option = (
        label!(lang, if is_undo { "button-undo" } else { "button-draw" }),
        wish.tap().stamped(board_stamp(table)).into(),
    );
    let question = match table.card().rules.counted_undos() {
        Some(_) if is_undo => say!(lang, "talk-use-undo"),
        None if is_undo && is_alone => say!(lang, "talk-undo-alone"),
        _ => say!(lang, if is_undo { "talk-ask-undo" } else { "talk-ask-draw" }),
    };
    let question = say!(lang, "ask-how", question = question);
    asking::choose(cx, question, vec![option]).await.map(|()| None)
}

/// The command for the computer's level whose number was typed, in a reply to the level menu or just after it.
async fn by_level(cx: &mut Context<'_>, talk: &Talk) -> Result<Option<Command>> {
    let rank = Rank::among(&talk.text.typed).filter(|_| talk.buttons.iter().any(|button| button.is_level(1)));
    let (Some(number), Ok(user), None) = (talk.number, cx.actor.user(), rank) else {
        return Ok(rank.map(|rank| Command::Ai(ComputerRequest::Rank(rank))));
    };
    let mut buttons = talk.buttons.clone();
    if cx.actor.reply().is_none() && !is_seated(cx) {
        let menu = cx.db.recall(level_menu_memo(cx.chat.place, user), cx.moment.wall).await?;
        buttons = Labelled::all(&menu.unwrap_or_default()).collect();
    }
    Ok(buttons.into_iter().find(|button| button.is_level(number)).map(|button| button.tap.command))
}

/// Whether words that sound like a move ask about the rules. `졸 뒤로 가?` does, but `79 옆으로?` proposes a move.
fn is_about_rules(talk: &Talk) -> bool {
    let is_vague = talk.text.spoken.as_ref().is_some_and(|it| it.has_gaps || it.from.or(it.to).or(it.point).is_none());
    talk.asking == Asking::Exact || (talk.is_question && is_vague)
}

fn offers(talk: &Talk, name: Name) -> bool {
    talk.buttons.iter().any(|button| button.tap.command.name() == name)
}

/// The command of the button whose label was typed, on the replied-to message or, in private, on the latest one.
async fn by_label(cx: &mut Context<'_>, talk: &Talk) -> Result<Option<Command>> {
    let mut remembered = Vec::new();
    if let (Address::Private, true, Ok(user)) = (talk.address, talk.buttons.is_empty(), cx.actor.user()) {
        let latest = cx.db.recall(latest_buttons_memo(cx.chat.place, user), cx.moment.wall).await?;
        remembered.extend(Labelled::all(&latest.unwrap_or_default()));
        // Notation may be meant for a game's board, so do not match it to an exercise's or a puzzle's stored buttons.
        remembered.retain(|button| !talk.is_notation() || button.tap.subject.is_none());
    }
    // Notation is read as a move later, whatever the buttons of moves say.
    let may_be_meant = |button: &&Labelled| !talk.is_notation() || button.tap.command.name() != Name::Move;
    let mut buttons = talk.buttons.iter().chain(&remembered).filter(may_be_meant);
    let Some(Labelled { tap, .. }) = buttons.find(|button| button.is_called(&talk.text.typed)).cloned() else {
        return Ok(None);
    };
    let current = match tap.command.name() {
        name if name.has(Need::Ply) && talk.is_question => return Ok(None),
        Name::Agree | Name::Answer if talk.is_question => return Ok(None),
        Name::Move => cx.table.as_ref().map(board_stamp),
        // No stamp is checked here, because `answers` finds the question as it does for a typed yes or no.
        Name::Yes | Name::No => return Ok(Some(tap.command)),
        _ => tap.stamp,
    };
    if tap.stamp == current { Ok(Some(tap.command)) } else { Err(Error::StaleButton) }
}

/// Keeps the buttons of the newest message: in private for [`by_label`], and a menu of levels for [`by_level`].
pub async fn note_buttons(cx: &mut Context<'_>) -> Result {
    let Ok(user) = cx.actor.user() else { return Ok(()) };
    let latest =
        cx.out.replies.iter().filter(|(place, _)| *place == cx.chat.place).rev().find_map(|(_, reply)| {
            if let Outgoing::Post { post, .. } = &reply.what { Some(post.replied()) } else { None }
        });
    let Some(buttons) = latest.filter(|it: &Replied| !it.buttons.is_empty()) else { return Ok(()) };
    if Labelled::all(&buttons).next().is_some_and(|button| button.is_level(1)) {
        cx.db.remember(level_menu_memo(cx.chat.place, user), buttons.clone(), cx.moment.wall).await?;
    }
    if cx.chat.venue.kind.is_private() {
        cx.db.remember(latest_buttons_memo(cx.chat.place, user), buttons, cx.moment.wall).await?;
    }
    Ok(())
}

/// A move is for the game, or for the exercise or puzzle that its writer has open. If it suits both, they are asked.
async fn as_move(cx: &mut Context<'_>, talk: &Talk) -> Result<Option<Heard>> {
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
            Heard::Asked
        }
        (Some(_), Some((task, command))) if task.is_legal => Heard::As(command),
        (None, Some((_, command))) => Heard::As(command),
        // `차 먹어` only sounds like a move, and is not worth a refusal in a group.
        (Some(game), _)
            if is_overheard && !game.is_legal && game.text.spoken.as_ref().is_some_and(|it| it.is_everyday()) =>
        {
            return Ok(None);
        }
        (Some(game), _) => Heard::As(Command::Move(game.text)),
        (None, None) if is_overheard => return Ok(None),
        (None, None) => {
            let is_on_turn = moves::play_on_turn(cx).is_some();
            let is_meant = match &text.spoken {
                Some(spoken) => {
                    !spoken.has_gaps && !spoken.is_to_face && (is_seated(cx) || talk.address == Address::Private)
                }
                None => text.point.is_none() || is_on_turn,
            };
            if !is_meant {
                return Ok(None);
            }
            Heard::As(Command::Move(text))
        }
    }))
}

/// How well some words fit one position as a move.
struct Fit {
    text: MoveText,
    /// Whether the words try to move a piece of the side on turn.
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
            // 삼삼오오 is a move only to someone who has a piece on 33.
            Some(spoken) => {
                let is_own = |from: Point| game.position().board().side(game.position().turn()).has(from);
                is_legal
                    || (!spoken.has_gaps
                        && (spoken.mover.role.is_some() || spoken.from.or(spoken.point).is_none_or(is_own)))
            }
            None if text.point.is_some() => picked.is_some() || (is_pick && cx.chat.venue.kind.is_private()),
            None => reading::is_meant(game, &text),
        };
        is_meant.then_some(Fit { text, is_meant, is_legal })
    }
}

/// How the words fit the actor's exercise or puzzle, and the command that answers it with them.
async fn open_task(cx: &mut Context<'_>, text: &MoveText) -> Result<Option<(Fit, Command)>> {
    let Some(task) = tasks::current(cx).await? else { return Ok(None) };
    let progress = tasks::progress(cx).await?;
    let game = match task {
        // A solved exercise does not receive moves while a table is open.
        Task::Exercise(_) if progress.is_solved && cx.table.is_some() => None,
        Task::Exercise(index) => Some(lesson::exercise(pages::reader(cx), index).game),
        Task::Puzzle(index) => tasks::puzzle_game(cx, index).await?,
    };
    // The bot has asked for a move, so even one with the wrong piece is an answer, and so is a call for help.
    let is_step = matches!(text.written, Ok(Written::Step { from, to, .. }) if from != to);
    let is_try = !progress.is_solved && (is_step || text.is_plea());
    let miss = is_try.then(|| Fit { text: text.clone(), is_meant: false, is_legal: false });
    let fit = game.and_then(|game| Fit::of(cx, &game, false, progress.picked, text).or(miss));
    Ok(fit.map(|fit| {
        let answer = fit.text.clone();
        let command = match task {
            Task::Exercise(index) => Command::Learn(LearnRequest::of(index, Some(answer))),
            Task::Puzzle(index) => Command::Puzzle(PuzzleRequest::Work {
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

/// Votes are not confirmed with a question, so a vote to resign or cancel needs a button or a command, not words.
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

/// Reads a reply to a league's or a knockout's message as a wish to take part or to see the standings.
fn about_contest(talk: &Talk) -> Option<Command> {
    let commands = || talk.buttons.iter().map(|button| &button.tap.command);
    let name = commands().map(Command::name).find(|name| matches!(name, Name::League | Name::Knockout))?;
    let wish = Wish::read(&talk.text.typed);
    if wish == Some(Wish::Standings) {
        return Some(name.with(""));
    }
    let is_keen = talk.leaning == Some(true) || wish == Some(Wish::TakePart);
    commands().find(|command| is_keen && [name.with("join"), name.with("play")].contains(command)).cloned()
}

/// Whether a question is for the bot. People also chat in replies to a board, so there it must be about Janggi.
fn is_asking_bot(cx: &Context<'_>, talk: &Talk) -> bool {
    let (is_at_board, choice) = (cx.actor.table().is_some(), || Choice::of(&talk.text.typed));
    match talk.asking {
        _ if talk.address == Address::Private => true,
        Asking::Exact => true,
        Asking::Rules => !is_at_board || choice() != Choice::OffTopic,
        Asking::Likely => {
            !is_at_board || matches!(choice(), Choice::Page { is_plain: true, .. } | Choice::UnknownWord(_))
        }
        Asking::Other if talk.text.typed.trim_end().ends_with('?') => choice().is_plain(),
        Asking::Other | Asking::Nothing => !is_at_board && choice().is_plain(),
    }
}

/// Handles words for the bot that are not a move: a request, a question, or something that it cannot understand.
fn as_request(cx: &Context<'_>, talk: Talk) -> Result<Command> {
    let lang = cx.lang();
    let typed = &talk.text.typed;
    let is_private = talk.address == Address::Private;
    let game = moves::play_on_turn(cx).map(|play| &play.game);
    if fold(typed) == "빅장" {
        return match game {
            Some(game) if game.is_bikjang() => Err(say!(lang, "bikjang-how").into()),
            _ if is_private => Ok(Name::Help.with(typed)),
            _ => Err(Error::Silence),
        };
    }
    // A spectator's `졌네` ("that's lost") is a remark, not a resignation.
    let is_players = |wish: &Command| matches!(wish.name(), Name::Undo | Name::Draw | Name::Resign | Name::Move);
    if let Some(wish) = talk.wish.clone().filter(|wish| is_seated(cx) || is_private || !is_players(wish)) {
        return confirmed(cx, wish);
    }
    if let Some(command) = about_contest(&talk) {
        return Ok(command);
    }
    if talk.is_question && is_asking_bot(cx, &talk) {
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
    if !is_private && !asks_about_piece(typed) {
        return Err(Error::Silence);
    }
    let courtesy = Courtesy::read(typed);
    let text = match HelpPage::read(typed) {
        _ if talk.answer.is_some() => say!(lang, "no-question"),
        _ if courtesy == Some(Courtesy::Greeting) => say!(lang, "talk-hello"),
        _ if courtesy == Some(Courtesy::Thanks) => say!(lang, "talk-thanks"),
        page if page.is_plain() => return Ok(Command::Help(page)),
        _ => say!(lang, if game.is_some() && !talk.is_question { "talk-unknown-on-turn" } else { "talk-unknown" }),
    };
    let onward = if cx.table.is_some() { Offer::Board } else { Offer::Computer };
    Err(Post::from(text).with_row([onward.button(lang), Offer::Help.button(lang)]).into())
}

/// The menu of the computer's levels that this person has just been shown.
fn level_menu_memo(place: Place, user: UserId) -> Memo<Replied> {
    Memo::new(place, "levels", Duration::from_mins(3)).of(user)
}

fn latest_buttons_memo(place: Place, user: UserId) -> Memo<Replied> {
    Memo::new(place, "buttons", memos::HOUR).of(user)
}
