//! What help can be asked about, and how a question finds its topic.

use unicode_normalization::UnicodeNormalization;

use crate::janggi::{Role, fold};

/// One page of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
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

/// What may follow a noun within one Korean word.
const PARTICLES: [&str; 20] = [
    "은", "는", "이", "가", "을", "를", "의", "도", "로", "으로", "와", "과", "랑", "이랑", "란", "이란", "에", "에서",
    "길", "요",
];

/// Everyday words that look like a piece and a particle.
const LOOKALIKES: [&str; 5] = ["차이", "사이", "사과", "사랑", "장가"];

/// The longest question, in characters, that is read.
const LONGEST: usize = 200;

impl Topic {
    /// The topic that a word or a question is about.
    pub fn find(query: &str) -> Option<Topic> {
        let words: Vec<String> = words(query);
        let is_named = |topic: Topic, names: &str| {
            names.split(',').any(|name| mentions(&words, name))
                || matches!(topic, Topic::Piece(role) if roles(&words).any(|named| named == role))
        };
        NAMES.into_iter().find(|&(topic, names)| is_named(topic, names)).map(|entry| entry.0)
    }

    /// Every topic, those spelt most like a word of the query first.
    pub fn nearest(query: &str) -> Vec<Topic> {
        // Letter by letter, 빅쟝 is close to 빅장. Syllable by syllable, it is half wrong.
        let letters = |word: &str| word.nfd().collect::<String>();
        let words: Vec<String> = words(query).iter().map(|word| letters(word)).collect();
        let likeness = |name: String| words.iter().map(|word| strsim::jaro_winkler(word, &name)).fold(0.0, f64::max);
        let mut ranked: [(Topic, f64); NAMES.len()] =
            NAMES.map(|(topic, names)| (topic, names.split(',').map(letters).map(likeness).fold(0.0, f64::max)));
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.into_iter().map(|entry| entry.0).collect()
    }

    /// Its name in commands and message keys.
    pub fn slug(self) -> &'static str {
        NAMES.iter().find(|entry| entry.0 == self).and_then(|entry| entry.1.split(',').next()).unwrap_or_default()
    }
}

/// The first kind of piece that a text names.
pub(super) fn role_in(query: &str) -> Option<Role> {
    roles(&words(query)).next()
}

fn words(query: &str) -> Vec<String> {
    let query: String = fold(&query.chars().take(LONGEST).collect::<String>());
    query.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn roles(words: &[String]) -> impl Iterator<Item = Role> {
    // In a sentence, "a" is not the guard's letter, and 한 is "one" or a side.
    let is_ambiguous = |noun: &str| (noun.len() == 1 && words.len() > 1) || matches!(noun, "초" | "한");
    words.iter().flat_map(|word| nouns(word)).filter(move |noun| !is_ambiguous(noun)).filter_map(Role::from_word)
}

/// The nouns that a word may be: itself, or what stands before a particle or before the rest of an unspaced question.
fn nouns(word: &str) -> impl Iterator<Item = &str> {
    let before_particle = PARTICLES.iter().filter_map(|particle| word.strip_suffix(particle));
    let before_rest = ["은", "는", "어떻게", "움직"].into_iter().filter_map(|rest| Some(word.split_once(rest)?.0));
    [word].into_iter().chain(before_particle).chain(before_rest).filter(move |_| !LOOKALIKES.contains(&word))
}

fn mentions(words: &[String], name: &str) -> bool {
    if name.is_ascii() {
        let sentence: String = format!(" {} ", words.join(" "));
        sentence.contains(&format!(" {name} ")) || sentence.contains(&format!(" {name}s "))
    } else if name.chars().count() == 1 {
        // One syllable turns up inside too many other words.
        words.iter().flat_map(|word| nouns(word)).any(|noun| noun == name)
    } else {
        words.concat().contains(name)
    }
}
