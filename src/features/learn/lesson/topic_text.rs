//! The name and the text of each help topic.

use super::Reader;
use crate::bot::prelude::*;
use crate::words::pages::Topic;

/// Defines `name` and `body` from one row for each topic. They need the keys as literals, which the compiler checks.
macro_rules! topics {
    ($($topic:pat => $name:literal, $body:literal;)*) => {
        /// A topic's name, used as the title of its picture and the label of its button.
        pub(super) fn name(lang: Lang, topic: Topic) -> String {
            label!(lang, match topic { $($topic => $name,)* })
        }

        pub(super) fn body(reader: Reader, topic: Topic) -> Html {
            let value = if let Topic::Piece(role) = topic { role.value() } else { 0 };
            say!(reader.lang, match topic { $($topic => $body,)* }, value = value, hanja = hanja(reader, topic))
        }
    };
}

topics! {
    Topic::Piece(Role::General) => "topic-general-name", "topic-general";
    Topic::Piece(Role::Guard) => "topic-guard-name", "topic-guard";
    Topic::Piece(Role::Chariot) => "topic-chariot-name", "topic-chariot";
    Topic::Piece(Role::Cannon) => "topic-cannon-name", "topic-cannon";
    Topic::Piece(Role::Horse) => "topic-horse-name", "topic-horse";
    Topic::Piece(Role::Elephant) => "topic-elephant-name", "topic-elephant";
    Topic::Piece(Role::Soldier) => "topic-soldier-name", "topic-soldier";
    Topic::Advantage => "topic-advantage-name", "topic-advantage";
    Topic::Bikjang => "topic-bikjang-name", "topic-bikjang";
    Topic::Block => "topic-block-name", "topic-block";
    Topic::Board => "topic-board-name", "topic-board";
    Topic::Check => "topic-check-name", "topic-check";
    Topic::Checkmate => "topic-checkmate-name", "topic-checkmate";
    Topic::Commands => "topic-commands-name", "topic-commands";
    Topic::Computer => "topic-computer-name", "topic-computer";
    Topic::Diagonals => "topic-diagonals-name", "topic-diagonals";
    Topic::Ending => "topic-ending-name", "topic-ending";
    Topic::First => "topic-first-name", "topic-first";
    Topic::Index => "topic-topics-name", "topic-topics";
    Topic::Limit => "topic-limit-name", "topic-limit";
    Topic::Notation => "topic-notation-name", "topic-notation";
    Topic::Pass => "topic-pass-name", "topic-pass";
    Topic::Pieces => "topic-pieces-name", "topic-pieces";
    Topic::Repetition => "topic-repetition-name", "topic-repetition";
    Topic::Replay => "topic-replay-name", "topic-replay";
    Topic::Rules => "topic-rules-name", "topic-rules";
    Topic::Score => "topic-score-name", "topic-score";
    Topic::Setup => "topic-setup-name", "topic-setup";
    Topic::Tips => "topic-tips-name", "topic-tips";
    Topic::New => "topic-new-name", "topic-new";
    Topic::Invite => "topic-invite-name", "topic-invite";
    Topic::Kakao => "topic-kakao-name", "topic-kakao";
    Topic::Club => "topic-club-name", "topic-club";
    Topic::Study => "topic-study-name", "topic-study";
    Topic::Undo => "topic-undo-name", "topic-undo";
    Topic::Hint => "topic-hint-name", "topic-hint";
    Topic::Draw => "topic-draw-name", "topic-draw";
    Topic::Clock => "topic-clock-name", "topic-clock";
    Topic::Handicap => "topic-handicap-name", "topic-handicap";
    Topic::Faces => "topic-faces-name", "topic-faces";
    Topic::Flip => "topic-flip-name", "topic-flip";
    Topic::Marks => "topic-marks-name", "topic-marks";
    Topic::Stats => "topic-stats-name", "topic-stats";
    Topic::Gwima => "topic-gwima-name", "topic-gwima";
    Topic::Wonangma => "topic-wonangma-name", "topic-wonangma";
    Topic::Myeonsang => "topic-myeonsang-name", "topic-myeonsang";
    Topic::Yanggwima => "topic-yanggwima-name", "topic-yanggwima";
    Topic::Yanggwisang => "topic-yanggwisang-name", "topic-yanggwisang";
    Topic::Myeonpo => "topic-myeonpo-name", "topic-myeonpo";
    Topic::Formations => "topic-formations-name", "topic-formations";
    Topic::DoubleCheck => "topic-double-check-name", "topic-double-check";
    Topic::Fork => "topic-fork-name", "topic-fork";
    Topic::Pin => "topic-pin-name", "topic-pin";
    Topic::Chess => "topic-chess-name", "topic-chess";
    Topic::Xiangqi => "topic-xiangqi-name", "topic-xiangqi";
    Topic::River => "topic-river-name", "topic-river";
    Topic::Promotion => "topic-promotion-name", "topic-promotion";
    Topic::Castling => "topic-castling-name", "topic-castling";
    Topic::Drops => "topic-drops-name", "topic-drops";
    Topic::Capturing => "topic-capturing-name", "topic-capturing";
    Topic::Layout => "topic-layout-name", "topic-layout";
    Topic::TouchMove => "topic-touch-move-name", "topic-touch-move";
    Topic::Calling => "topic-calling-name", "topic-calling";
    Topic::Manners => "topic-manners-name", "topic-manners";
    Topic::History => "topic-history-name", "topic-history";
    Topic::Exchanges => "topic-exchanges-name", "topic-exchanges";
    Topic::Endgame => "topic-endgame-name", "topic-endgame";
    Topic::Yeonjanggun => "topic-yeonjanggun-name", "topic-yeonjanggun";
    Topic::Nongpo => "topic-nongpo-name", "topic-nongpo";
    Topic::Terms => "topic-terms-name", "topic-terms";
    Topic::Puzzles => "topic-puzzles-name", "topic-puzzles";
    Topic::Wooden => "topic-wooden-name", "topic-wooden";
    Topic::Language => "topic-language-name", "topic-language";
    Topic::Privacy => "topic-privacy-name", "topic-privacy";
    Topic::Groups => "topic-groups-name", "topic-groups";
}

/// The Hanja on a piece, with a leading space. Empty for other topics, and if the chat's pieces are in Hangul.
pub(super) fn hanja(reader: Reader, topic: Topic) -> &'static str {
    match (topic, reader.faces) {
        (Topic::Piece(role), Faces::Hanja) => [" 楚 漢", " 士", " 車", " 包", " 馬", " 象", " 卒 兵"][role as usize],
        _ => "",
    }
}
