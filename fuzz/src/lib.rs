//! What must hold for any input to each parser.
//!
//! The bot's modules are included by path, so that private parsers are in reach and its dependencies are not built.
#![allow(dead_code, unused_imports, reason = "the checks use only a part of each module")]

#[path = "../../src/chat/mod.rs"]
mod chat;
#[path = "../../src/command/mod.rs"]
mod command;
#[path = "../../src/cpu.rs"]
mod cpu;
#[path = "../../src/engine/mod.rs"]
mod engine;
#[path = "../../src/janggi/mod.rs"]
mod janggi;
#[path = "../../src/record/mod.rs"]
mod record;
#[path = "../../src/text/lang.rs"]
mod text;
#[path = "../../src/words/mod.rs"]
mod words;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use unicode_normalization::UnicodeNormalization;

use chat::{ChatKind, MessageId, Replied, Said};
use command::request::Typed;
use command::{Name, Request, Tap};
use janggi::{Game, Move, Position, Rules, Setup, Side};
use record::{Cause, Encoding, Record};

/// Each line is typed as a move of one game.
pub fn check_move(text: &str) {
    let mut game = Game::new(Position::default(), Rules::default());
    for line in text.lines() {
        if let Some(exact) = Move::from_uci(line) {
            assert_eq!((exact.to_string().as_str(), game.read(line)), (line, Ok(exact)));
        }
        let decomposed: String = line.nfd().collect();
        if decomposed.chars().count() <= 64 {
            assert_eq!(game.read(&decomposed), game.read(line));
        }
        let Ok(chosen) = game.read(line) else { continue };
        assert_eq!(game.read(&chosen.to_string()), Ok(chosen));

        let before = game.clone();
        let played = game.play(chosen).ok();
        assert_eq!(played.is_some(), before.legal_moves().contains(&chosen));
        match played {
            Some(ply) => assert_eq!(before.read(&ply.to_string()), Ok(chosen)),
            None => assert_eq!(game, before),
        }
    }
}

/// The text is typed as a line of house rules, and as a setup.
pub fn check_rules(text: &str) {
    if let Ok(rules) = text.parse::<Rules>() {
        assert_eq!(rules.changed(text), Ok(rules));
        // A card's own line gives the same rules whatever they replace.
        for earlier in ["standard", "tournament pass=off handicap=horse", "friendly repetition=off clock=1d"] {
            assert_eq!(earlier.parse::<Rules>().and_then(|earlier| earlier.changed(&rules.to_string())), Ok(rules));
        }
    }
    for side in Side::ALL {
        if let Some(setup) = Setup::read(text, side) {
            assert_eq!(Setup::read(&setup.to_string(), side), Some(setup));
        }
    }
}

/// Any position that is accepted can be written, played from and recorded.
pub fn check_fen(text: &str) {
    let Ok(position) = text.parse::<Position>() else { return };
    assert_eq!(position.to_string().parse(), Ok(position));
    let game = Game::new(position, Rules::default());
    let mut replies = 0;
    for chosen in game.legal_moves() {
        let mut next = game.clone();
        next.play(chosen).expect("a legal move can be played");
        let fen = next.position().to_string();
        assert_eq!(Position::deserialize(StrDeserializer::<Error>::new(&fen)), Ok(*next.position()));
        assert!(fen.parse::<Position>().is_ok() || chosen == Move::AcceptBikjang);
        replies += next.legal_moves().len();
    }
    assert_eq!(game.perft(2), replies as u64);
    assert_eq!(reread(&Record::new(game.clone()), Encoding::Cp949).game, game);
}

/// The text arrives as a message, and as a button's data.
pub fn check_command(text: &str) {
    let typed = Typed::read(text);
    assert_eq!(typed == Typed::Plain, !text.trim_start().starts_with(['/', '／']));
    if let Typed::Known(command) = typed {
        let Typed::Known(again) = Typed::read(&format!("/{command}")) else { panic!("{command} is not read back") };
        assert_eq!(again.name(), command.name());
    }
    for name in Name::ALL {
        let typed = format!("/{} {text}", name.spellings()[1]);
        assert!(!name.reads(text) || Typed::read(&typed) == Typed::Known(name.with(text)));
    }
    let said = Said {
        from: None,
        message: MessageId(1),
        text: text.to_owned(),
        addressed: false,
        reply_to: Some(Replied::default()),
        reply_to_person: None,
        named: None,
        attachment: None,
        medium: None,
        chat_title: None,
    };
    assert_eq!(
        Request::read(&said, ChatKind::Group).is_none(),
        text.trim().is_empty() || Typed::read(text) == Typed::Unknown
    );
    if let Some(tap) = Tap::read(text) {
        // Its arguments are written in their usual form, which may no longer fit in a button.
        let bare = Tap { command: tap.command.name().with(""), ..tap };
        assert!(bare.to_string().len() > 64 || Tap::read(&bare.to_string()) == Some(bare));
    }
}

/// Whatever is read from a file is consistent, and survives being written.
pub fn check_record(bytes: &[u8]) {
    let Ok(records) = record::read(bytes) else { return };
    let records: Vec<Record> = records.collect();
    assert!(!records.is_empty());
    for record in records.iter().take(3) {
        let plies = record.game.plies().len();
        assert!(record.comments.iter().all(|comment| comment.0 <= plies));
        if let Some(damage) = &record.damage {
            assert_eq!(damage.ply, if damage.cause == Cause::Start { 0 } else { plies + 1 });
            assert!(damage.text.chars().count() <= 32 && !damage.text.contains(char::is_control));
        }
        assert!(record.winner().is_none() || record.tag("대국결과").or(record.tag("Result")).is_some());
        let as_pgn: Vec<Record> = record::read(record.write_pgn().as_bytes()).expect("written PGN is read").collect();
        assert_eq!(Vec::from_iter(as_pgn.iter().map(|it| (&it.game, &it.damage))), [(&record.game, &None)]);
        for encoding in [Encoding::Cp949, Encoding::Utf8] {
            let again = reread(record, encoding);
            assert_eq!((&again.game, &again.damage), (&record.game, &None));
            assert!(again.comments.iter().all(|new| record.comments.iter().any(|old| old.0 == new.0)));
        }
    }
}

fn reread(record: &Record, encoding: Encoding) -> Record {
    let mut records: Vec<Record> = record::read(&record.write(encoding)).expect("a written file is read").collect();
    assert_eq!(records.len(), 1);
    records.remove(0)
}
