//! What the bot's message that someone replies to is about.

use super::prelude::*;
use crate::chat::{About, Replied};
use crate::command::args::Numbered;

#[derive(Clone, Copy, Debug, Default)]
pub struct Reply {
    pub message: Option<MessageId>,
    /// This is first inferred from the buttons, and is replaced by the message's stored row if there is one.
    pub about: About,
    /// The question's stamp, if the message is a table's own question or a tally of votes on one.
    pub table_question: Option<Stamp>,
    /// The card's stamp, if the message is a card with a free seat, or a group's standing card.
    pub card: Option<Stamp>,
    /// The game or the position that it shows for study, and after how many plies.
    pub game: Option<GameRef>,
    pub plies: Option<usize>,
    /// Whether it is the list of the chat's own games.
    pub lists_games: bool,
    /// The exercise or the puzzle that it shows.
    pub task: Option<Task>,
}

impl Reply {
    pub fn read(replied: &Replied) -> Reply {
        let taps = Vec::from_iter(replied.buttons.iter().filter_map(|data| Tap::read(data)));
        let stamp =
            |names: &[Name]| taps.iter().filter(|tap| names.contains(&tap.command.name())).find_map(|tap| tap.stamp);
        let question = taps.iter().find_map(|tap| match tap.command {
            Command::Answer(answer) => Some(answer.question),
            _ => None,
        });
        // The buttons of a chat's default card have the table id 0, which is no table. A game's final picture has its
        // table's id only on the rematch button.
        let table = taps.iter().find_map(Tap::table).filter(|&table| table != TableId::default());
        let table = table.or(stamp(&[Name::Rematch]).map(Stamp::table));
        let viewed = taps.iter().filter(|tap| tap.command.name() == Name::Replay).find_map(|tap| tap.subject.as_ref());
        let analysed = taps.iter().find_map(|tap| match tap.command {
            Command::Analyse(PositionRequest::Of { game, plies }) => game.zip(plies),
            _ => None,
        });
        let task = taps.iter().find_map(|tap| {
            let index = Numbered::read(tap.subject.as_ref()?)?.index(usize::MAX)?;
            match tap.command.name() {
                Name::Learn => Some(Task::Exercise(index)),
                Name::Puzzle => Some(Task::Puzzle(index)),
                _ => None,
            }
        });
        Reply {
            task,
            message: replied.message,
            about: About { table, board: stamp(&[Name::Move, Name::Resign]).map(Stamp::version), question },
            card: stamp(&[Name::Join, Name::Agree]),
            table_question: stamp(&[Name::Yes, Name::No]),
            game: viewed.and_then(|subject| GameRef::read(subject)).or(analysed.map(|(game, _)| game)),
            plies: analysed.map(|(_, plies)| plies),
            lists_games: viewed.is_some_and(|subject| subject == "#"),
        }
    }
}
