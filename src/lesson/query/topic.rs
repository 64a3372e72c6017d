//! What help can be asked about, and how a question finds its topic.

use std::fmt;

use super::words::{mentions, roles, words};
use crate::janggi::Role;

/// What a page of help is about. It displays as the word that its button holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Piece(Role),
    Advantage,
    Bikjang,
    Block,
    Board,
    Check,
    Checkmate,
    Commands,
    Computer,
    Diagonals,
    Ending,
    First,
    Index,
    Limit,
    Notation,
    Pass,
    Pieces,
    Repetition,
    Replay,
    Rules,
    Score,
    Setup,
    Tips,
}

/// Every topic with its names, the one that buttons use first. A question that names several means the earliest:
/// "can my king move in check" is about check, and "how many points is a horse" about the horse.
const NAMES: [(Topic, &str); 29] = [
    (Topic::Checkmate, "checkmate,mate,check mate,do i win,외통,어떻게이겨"),
    (Topic::Bikjang, "bikjang,facing,face each other,빅장,마주보"),
    (Topic::Check, "check,janggun,장군,멍군,將軍,체크"),
    (Topic::Block, "block,blocked,blocking,leg,myeok,멱"),
    (Topic::Setup, "setup,set up,formation,차림,포진,배치,안상,바깥상,왼상,오른상,마상상마,상마마상,마상마상,상마상마"),
    (Topic::Repetition, "repetition,repeat,perpetual,반복,되풀이,만년장"),
    (Topic::Pass, "pass,passing,skip,한수쉼,쉼,쉬기,쉬어,쉴수,패스"),
    (Topic::Advantage, "advantage,which side,cho or han,moves first,goes first,유리,불리,선수,후수,누가먼저"),
    (Topic::Piece(Role::Chariot), "chariot,rook,차"),
    (Topic::Piece(Role::Cannon), "cannon,포,포다리"),
    (Topic::Piece(Role::Horse), "horse,knight,마"),
    (Topic::Piece(Role::Elephant), "elephant,상,코끼리"),
    (Topic::Piece(Role::Soldier), "soldier,pawn,졸,병"),
    (Topic::Piece(Role::General), "general,king,궁,왕"),
    (Topic::Piece(Role::Guard), "guard,advisor,사"),
    (Topic::Computer, "computer,ai,level,engine,puzzle,컴퓨터,단계,난이도,박보"),
    (Topic::Replay, "replay,past games,review,record,gib,gif,stats,rank,rating,복기,분석,기보,움짤,전적,순위,레이팅"),
    (Topic::Ending, "ending,stopping,resign,quit,cancel,claim,not moving,기권,항복,그만,취소,치우,몰수,안둬,안두"),
    (Topic::Diagonals, "diagonals,diagonal,대각선,빗금,사선"),
    (Topic::Limit, "limit,수제한,200수,몇수"),
    (Topic::Score, "score,scoring,komi,points,value,worth,decision,draw,점수,몇점,덤,판정,무승부,가치"),
    (Topic::Commands, "commands,command,명령,사용법"),
    (Topic::Rules, "rules,rule,card,clock,byoyomi,undo,handicap,hint,규칙,카드,시계,초읽기,무르기,접장기,훈수"),
    (Topic::Tips, "tips,tip,strategy,advice,opening,win,팁,요령,전략,비법,잘두,이기"),
    (Topic::First, "first,beginner,start,basics,learn,첫걸음,먼저,처음,초보,기초,입문,시작"),
    (Topic::Pieces, "pieces,piece,기물,말,행마"),
    (
        Topic::Notation,
        "notation,coordinate,number,type,typing,move,turn,차례,좌표,자리,번호,숫자,입력,두는법,두기,표기,둬",
    ),
    (Topic::Board, "board,palace,cho,han,장기판,판,궁성,초,한"),
    (Topic::Index, "topics,topic,index,all,목차,주제,전체"),
];

impl Topic {
    /// The topic that a word or a question is about.
    pub fn read(query: &str) -> Option<Topic> {
        let words = words(query);
        let pieces: Vec<Topic> = roles(&words).map(Topic::Piece).collect();
        Topic::all().find(|topic| pieces.contains(topic) || topic.names().any(|name| mentions(&words, name)))
    }

    pub fn all() -> impl Iterator<Item = Topic> {
        NAMES.into_iter().map(|(topic, _)| topic)
    }

    /// What people call it.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        NAMES.iter().filter(move |(topic, _)| *topic == self).flat_map(|(_, names)| names.split(','))
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().next().unwrap_or_default())
    }
}
