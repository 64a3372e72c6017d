//! Each topic in words.

use super::{Reader, Topic};
use crate::chat::Html;
use crate::janggi::Role;
use crate::render::Faces;
use crate::text::{Lang, label, say};

/// The title of its picture and the label of its button.
pub(super) fn name(lang: Lang, topic: Topic) -> String {
    label!(
        lang,
        match topic {
            Topic::Piece(Role::General) => "topic-general-name",
            Topic::Piece(Role::Guard) => "topic-guard-name",
            Topic::Piece(Role::Chariot) => "topic-chariot-name",
            Topic::Piece(Role::Cannon) => "topic-cannon-name",
            Topic::Piece(Role::Horse) => "topic-horse-name",
            Topic::Piece(Role::Elephant) => "topic-elephant-name",
            Topic::Piece(Role::Soldier) => "topic-soldier-name",
            Topic::Advantage => "topic-advantage-name",
            Topic::Bikjang => "topic-bikjang-name",
            Topic::Block => "topic-block-name",
            Topic::Board => "topic-board-name",
            Topic::Check => "topic-check-name",
            Topic::Checkmate => "topic-checkmate-name",
            Topic::Commands => "topic-commands-name",
            Topic::Computer => "topic-computer-name",
            Topic::Diagonals => "topic-diagonals-name",
            Topic::Ending => "topic-ending-name",
            Topic::First => "topic-first-name",
            Topic::Index => "topic-topics-name",
            Topic::Limit => "topic-limit-name",
            Topic::Notation => "topic-notation-name",
            Topic::Pass => "topic-pass-name",
            Topic::Pieces => "topic-pieces-name",
            Topic::Repetition => "topic-repetition-name",
            Topic::Replay => "topic-replay-name",
            Topic::Rules => "topic-rules-name",
            Topic::Score => "topic-score-name",
            Topic::Setup => "topic-setup-name",
            Topic::Tips => "topic-tips-name",
            Topic::New => "topic-new-name",
            Topic::Invite => "topic-invite-name",
            Topic::Kakao => "topic-kakao-name",
            Topic::Club => "topic-club-name",
            Topic::Study => "topic-study-name",
            Topic::Undo => "topic-undo-name",
            Topic::Hint => "topic-hint-name",
            Topic::Draw => "topic-draw-name",
            Topic::Clock => "topic-clock-name",
            Topic::Handicap => "topic-handicap-name",
            Topic::Faces => "topic-faces-name",
            Topic::Flip => "topic-flip-name",
            Topic::Marks => "topic-marks-name",
            Topic::Stats => "topic-stats-name",
            Topic::Gwima => "topic-gwima-name",
            Topic::Wonangma => "topic-wonangma-name",
            Topic::Myeonsang => "topic-myeonsang-name",
            Topic::Yanggwima => "topic-yanggwima-name",
            Topic::Yanggwisang => "topic-yanggwisang-name",
            Topic::Myeonpo => "topic-myeonpo-name",
            Topic::Formations => "topic-formations-name",
            Topic::DoubleCheck => "topic-double-check-name",
            Topic::Fork => "topic-fork-name",
            Topic::Pin => "topic-pin-name",
        }
    )
}

/// What is written on a piece, after a space, unless the pieces here are in Hangul.
pub(super) fn hanja(reader: Reader, topic: Topic) -> &'static str {
    match (topic, reader.faces) {
        (Topic::Piece(role), Faces::Hanja) => [" 楚 漢", " 士", " 車", " 包", " 馬", " 象", " 卒 兵"][role as usize],
        _ => "",
    }
}

pub(super) fn body(reader: Reader, topic: Topic) -> Html {
    let lang = reader.lang;
    let value = if let Topic::Piece(role) = topic { role.value() } else { 0 };
    say!(
        lang,
        match topic {
            Topic::Piece(Role::General) => "topic-general",
            Topic::Piece(Role::Guard) => "topic-guard",
            Topic::Piece(Role::Chariot) => "topic-chariot",
            Topic::Piece(Role::Cannon) => "topic-cannon",
            Topic::Piece(Role::Horse) => "topic-horse",
            Topic::Piece(Role::Elephant) => "topic-elephant",
            Topic::Piece(Role::Soldier) => "topic-soldier",
            Topic::Advantage => "topic-advantage",
            Topic::Bikjang => "topic-bikjang",
            Topic::Block => "topic-block",
            Topic::Board => "topic-board",
            Topic::Check => "topic-check",
            Topic::Checkmate => "topic-checkmate",
            Topic::Commands => "topic-commands",
            Topic::Computer => "topic-computer",
            Topic::Diagonals => "topic-diagonals",
            Topic::Ending => "topic-ending",
            Topic::First => "topic-first",
            Topic::Index => "topic-topics",
            Topic::Limit => "topic-limit",
            Topic::Notation => "topic-notation",
            Topic::Pass => "topic-pass",
            Topic::Pieces => "topic-pieces",
            Topic::Repetition => "topic-repetition",
            Topic::Replay => "topic-replay",
            Topic::Rules => "topic-rules",
            Topic::Score => "topic-score",
            Topic::Setup => "topic-setup",
            Topic::Tips => "topic-tips",
            Topic::New => "topic-new",
            Topic::Invite => "topic-invite",
            Topic::Kakao => "topic-kakao",
            Topic::Club => "topic-club",
            Topic::Study => "topic-study",
            Topic::Undo => "topic-undo",
            Topic::Hint => "topic-hint",
            Topic::Draw => "topic-draw",
            Topic::Clock => "topic-clock",
            Topic::Handicap => "topic-handicap",
            Topic::Faces => "topic-faces",
            Topic::Flip => "topic-flip",
            Topic::Marks => "topic-marks",
            Topic::Stats => "topic-stats",
            Topic::Gwima => "topic-gwima",
            Topic::Wonangma => "topic-wonangma",
            Topic::Myeonsang => "topic-myeonsang",
            Topic::Yanggwima => "topic-yanggwima",
            Topic::Yanggwisang => "topic-yanggwisang",
            Topic::Myeonpo => "topic-myeonpo",
            Topic::Formations => "topic-formations",
            Topic::DoubleCheck => "topic-double-check",
            Topic::Fork => "topic-fork",
            Topic::Pin => "topic-pin",
        },
        value = value,
        hanja = hanja(reader, topic)
    )
}
