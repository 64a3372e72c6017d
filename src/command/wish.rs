//! Turns requests in everyday words into commands.

use super::args::{ComputerRequest, MoveText, Rank};
use super::{Command, Name, Tap};
use crate::janggi::{Move, fold};
use crate::words::Wish;

/// Reads the text after a slash as an everyday request other than a pass, such as the button label in `/판 보기`.
pub fn exact(text: &str) -> Option<Command> {
    Wish::read(text).filter(|&wish| wish != Wish::Pass).and_then(command)
}

/// Reads text with no slash as an everyday request, or as the name of a command.
pub fn read(text: &str) -> Option<Command> {
    if let Some(rank) = Rank::among(text) {
        let others = Vec::from_iter(text.split_whitespace().filter(|word| Rank::among(word).is_none())).join(" ");
        let is_for_computer = others.len() < text.trim().len() && read(&others).is_some_and(|it| it.name() == Name::Ai);
        return is_for_computer.then_some(Command::Ai(ComputerRequest::Rank(rank)));
    }
    let joined = String::from_iter(fold(text).chars().filter(|letter| letter.is_alphanumeric()));
    let named = Name::read(&joined).filter(|name| match name {
        // `/forget` needs its slash, and the other names are too common as everyday words.
        Name::Yes | Name::No | Name::Answer | Name::Forget | Name::Move | Name::Agree => false,
        // With a question mark, a word such as `기권?` ("resign?") is a question for the other player.
        name => *name == Name::Why || !text.contains(['?', '？']),
    });
    // A pass and accepting bikjang are moves that cannot be taken back, so the bot asks before it plays them.
    Some(match named.map(|name| name.with("")).or_else(|| command(Wish::read(text)?))? {
        Command::Pass => Command::Move(MoveText::from(Move::Pass).doubted()),
        Command::Bikjang => Command::Move(MoveText::from(Move::AcceptBikjang).doubted()),
        wish => wish,
    })
}

fn command(wish: Wish) -> Option<Command> {
    let data = match wish {
        Wish::Undo => "undo",
        Wish::Draw => "draw",
        Wish::Resign => "resign",
        Wish::Hint => "hint",
        Wish::Pass => "pass",
        Wish::Rematch => "rematch",
        Wish::Flip => "flip",
        Wish::Board => "board",
        Wish::Score => "score",
        Wish::Computer => "ai levels",
        Wish::New => "new",
        Wish::Puzzle => "puzzle",
        Wish::Why => "why",
        Wish::Cancel => "cancel",
        Wish::EditRules => "rules edit",
        Wish::Solution => "puzzle solution",
        Wish::Decline => "decline",
        // These depend on the message that they answer.
        Wish::TakePart | Wish::Standings => return None,
    };
    Tap::read(data).map(|tap| tap.command)
}
