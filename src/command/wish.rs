//! The commands that requests in everyday words come to.

use super::args::MoveText;
use super::{Command, Name, Tap};
use crate::janggi::{Move, fold};
use crate::words::Wish;

/// What follows a slash, if it is the label of a common button: `/판 보기`.
pub fn exact(text: &str) -> Option<Command> {
    Wish::read(text).filter(|&wish| wish != Wish::Pass).and_then(command)
}

/// A request, or the bare name of a command.
pub fn read(text: &str) -> Option<Command> {
    let joined = String::from_iter(fold(text).chars().filter(|letter| letter.is_alphanumeric()));
    let named = Name::read(&joined).filter(|name| match name {
        // Erasing oneself takes a slash, and a name that is an everyday word means that word.
        Name::Yes | Name::No | Name::Answer | Name::Forget | Name::Move => false,
        // `기권?` asks the other player.
        name => *name == Name::Why || !text.contains(['?', '？']),
    });
    // These two are moves, and cannot be taken back.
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
