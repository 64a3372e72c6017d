//! What help can be asked about, and what people call each thing.

use std::fmt;

use super::words::words;
use crate::janggi::Role;

/// Defines `Topic` and `NAMES` from one row for each topic.
macro_rules! topics {
    ([$($role:ident $piece_names:literal)*] $($topic:ident $names:literal)*) => {
        /// What a page of help is about. It displays as the word that its button holds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Topic {
            Piece(Role),
            $($topic),*
        }

        /// Every topic with its names, the one that buttons use first.
        const NAMES: [(Topic, &str); [$($piece_names,)* $($names),*].len()] =
            [$((Topic::Piece(Role::$role), $piece_names),)* $((Topic::$topic, $names)),*];
    };
}

topics! {
    [
        Chariot "chariot,rook,차"
        Cannon "cannon,포,포다리"
        Horse "horse,knight,마"
        Elephant "elephant,상,코끼리"
        Soldier "soldier,pawn,졸,병,졸 병"
        General "general,king,궁,왕"
        Guard "guard,advisor,사"
    ]
    Checkmate "checkmate,mate,외통,외통수,외통장군"
    Bikjang "bikjang,facing,빅장"
    Check "check,janggun,장군,멍군,장군 멍군,將軍,체크"
    Block "block,blocked,blocking,leg,myeok,멱"
    Setup "setup,set up,차림,상차림,배치,안상,바깥상,왼상,오른상,마상상마,상마마상,마상마상,상마상마"
    Repetition "repetition,repeat,perpetual,반복,반복 수,되풀이,만년장"
    Pass "pass,passing,skip,한수쉼,쉼,쉬기,패스"
    Advantage "advantage,cho or han,유리,불리,누가 유리,선수,후수"
    Computer "computer,ai,level,engine,컴퓨터,단계,난이도"
    Study "study,studying,analyse,analysis,position,검토,놓기,국면 검토"
    Replay "replay,past games,review,record,gib,gif,복기,복기와 기록,분석,기보,움짤"
    Ending "ending,stopping,resign,quit,cancel,claim,그만두기,기권,항복,그만,취소,몰수,몰수승"
    Diagonals "diagonals,diagonal,대각선,빗금,사선"
    Limit "limit,move limit,수제한,200수"
    Score "score,scoring,komi,points,value,worth,decision,점수,점수와 덤,덤,판정,가치"
    Commands "commands,command,명령,명령어,사용법"
    Rules "rules,rule,house rules,card,규칙,우리 집 규칙,카드,약속,동의,제목"
    Tips "tips,tip,strategy,advice,opening,잘 두는 법,팁,요령,전략,비법"
    First "first,first steps,beginner,start,basics,learn,첫걸음,먼저,처음,초보,기초,입문,시작"
    Pieces "pieces,piece,기물,말,행마"
    Notation "notation,coordinate,number,typing moves,move,turn,수 두는 법,차례,좌표,자리,번호,숫자,입력,표기"
    Board "board,palace,cho,han,장기판,판,판과 궁성,궁성,초,한"
    Index "topics,topic,index,all,all topics,목차,주제,모든 주제,전체"
    New "new,new game,join,rematch,새 판,판 열기,시작하기,참가,한판더"
    Invite "invite,invitation,link,touch board,초대,링크,손으로 두기"
    Undo "undo,take back,takeback,무르기,물리기"
    Hint "hint,훈수,힌트"
    Draw "draw,tie,무승부,비기기"
    Clock "clock,byoyomi,time,제한 시간,시계,초읽기,시간"
    Handicap "handicap,odds,접장기"
    Faces "faces,hanja,hangul,글자,기물 글자,한자,한글"
    Flip "flip,flipping,뒤집기,판 돌리기,판 뒤집기"
    Marks "marks,dot,표시,그림 표시,점,고리"
    Stats "stats,standings,rank,rating,전적,순위,레이팅,전적과 순위"
    Gwima "gwima,귀마,귀마 포진"
    Wonangma "wonangma,원앙마,원앙마 포진"
    Myeonsang "myeonsang,면상,면상 포진"
    Yanggwima "yanggwima,양귀마,양귀마 포진"
    Yanggwisang "yanggwisang,양귀상,양귀상 포진"
    Myeonpo "myeonpo,면포"
    Formations "formations,formation,포진"
    DoubleCheck "double-check,double check,discovered check,양수겸장,양장"
    Fork "fork,양걸이"
    Pin "pin,묶기,묶임"
    Kakao "kakao,kakao rules,kakaos rules,floor,settle,shuttle,카카오,카카오 규칙,카카오 장기,최저 점수,마무리,왕복"
    Club "club,playing as a club,league,knockout,vote,challenge,여럿이 두기,동호회,리그,토너먼트,다같이,투표,도전"
    Chess "chess,janggi and chess,western chess,체스,체스와 다른 점,앙파상"
    Xiangqi "xiangqi,chinese chess,샹치,샹치와 다른 점,중국 장기"
    River "river,the river,강"
    Promotion "promotion,승급,프로모션"
    Castling "castling,캐슬링"
    Drops "drops,captured pieces,shogi,잡힌 기물,잡은 말,쇼기"
    Capturing "capturing,기물 잡기,잡기"
    Layout "layout,starting places,starting position,처음 놓는 자리,초기 배치"
    TouchMove "touch-move,touch move,일수불퇴,낙장불입"
    Calling "calling,calling check,장군 부르기"
    Manners "manners,etiquette,예절,장기 예절,매너"
    History "history,origin,유래,장기의 유래,역사"
    Exchanges "exchanges,exchange,trade,기물 바꾸기,교환"
    Endgame "endgame,the endgame,끝내기,종반"
    Yeonjanggun "yeonjanggun,연장군"
    Nongpo "nongpo,농포,농포전"
    Terms "terms,players words,glossary,용어,장기 용어,맞상,엇상,합졸,졸 쓸기,입궁,안궁,고등마,귀포,대차"
    Puzzles "puzzles,puzzle,bakbo,박보,묘수풀이,퍼즐"
    Wooden "wooden,a wooden board,나무 장기판,나무판"
    Language "language,english,언어,영어"
    Privacy "privacy,your data,내 정보,개인정보"
    Groups "groups,in a group,그룹,그룹에서 쓰기,단톡방"
}

impl Topic {
    pub const COUNT: usize = NAMES.len();

    /// The topic that goes by exactly this name.
    pub fn named(text: &str) -> Option<Topic> {
        let text = words(text).concat();
        let is_it = |name: &str| name.chars().filter(|letter| letter.is_alphanumeric()).eq(text.chars());
        let is_plural = |name: &str| text.strip_suffix('s') == Some(name);
        let by_name = Topic::all().find(|topic| topic.names().any(|name| is_it(name) || is_plural(name)));
        by_name.or(Role::from_word(&text).map(Topic::Piece))
    }

    pub fn all() -> impl Iterator<Item = Topic> {
        NAMES.into_iter().map(|(topic, _)| topic)
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        NAMES.iter().find(|(topic, _)| *topic == self).into_iter().flat_map(|(_, names)| names.split(','))
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().next().unwrap_or_default())
    }
}
