//! The words in which people describe a move.

use crate::janggi::{Point, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Piece(Role),
    Point(Point),
    Way(Heading),
    Middle,
    Edge,
    /// The second or the third, counted from an end.
    Nth(u8),
    Number(u8),
    Steps,
    Capture,
    Check,
    /// The particles and prepositions.
    Towards,
    From,
    With,
    Subject,
    Object,
    Filler,
    Unknown,
}

/// Left, right, up and down are the picture's. Forward and back are the side's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Left,
    Right,
    Up,
    Down,
    Forward,
    Back,
    Sideways,
    Diagonal,
}

const LEXICON: [(Word, &str); 35] = [
    (Word::Piece(Role::General), "궁,왕,임금,임금님,대장,general,king"),
    (Word::Piece(Role::Guard), "사,선비,신하,guard,advisor"),
    (Word::Piece(Role::Chariot), "차,전차,chariot,rook"),
    (Word::Piece(Role::Cannon), "포,대포,cannon"),
    (Word::Piece(Role::Horse), "마,말,horse,knight"),
    (Word::Piece(Role::Elephant), "상,코끼리,elephant"),
    (Word::Piece(Role::Soldier), "졸,쫄,병,졸병,쫄병,병사,soldier,pawn"),
    (Word::Way(Heading::Left), "왼쪽,왼,왼편,외약,좌,좌측,left,leftmost"),
    (Word::Way(Heading::Right), "오른쪽,오른,오른편,바른쪽,우,우측,right,rightmost"),
    (Word::Way(Heading::Up), "위,위쪽,윗,올려,올리기,올린다,올릴게,올라가,up,top,upper"),
    (Word::Way(Heading::Down), "아래,아래쪽,밑,내려,내리기,내린다,내릴게,내려가,down,bottom,lower"),
    (Word::Way(Heading::Forward), "앞,앞쪽,전진,직진,forward,forwards,ahead,advance,front"),
    (Word::Way(Heading::Back), "뒤,뒤쪽,뒷,후진,후퇴,back,backward,backwards,retreat,rear"),
    (Word::Way(Heading::Sideways), "옆,쓸어,쓸기,sideways,across"),
    (Word::Way(Heading::Diagonal), "대각선,대각,비스듬히,diagonal,diagonally"),
    (Word::Middle, "가운데,한가운데,중앙,중간,middle,centre,center,central"),
    (Word::Edge, "끝,가장자리,구석,edge,outer"),
    (Word::Nth(1), "첫번째,첫째,first"),
    (Word::Nth(2), "두번째,둘째,second"),
    (Word::Nth(3), "세번째,셋째,third"),
    (Word::Number(1), "한,하나"),
    (Word::Number(2), "두,둘"),
    (Word::Number(3), "세,셋"),
    (Word::Number(4), "네,넷"),
    (Word::Number(5), "다섯"),
    (Word::Number(6), "여섯"),
    (Word::Number(7), "일곱"),
    (Word::Number(8), "여덟"),
    (Word::Steps, "칸,step,steps,space,spaces,square,squares,point,points"),
    (
        Word::Capture,
        "잡아,잡기,잡는다,잡을게,잡을래,잡자,잡아라,먹어,먹기,먹는다,먹을게,먹을래,먹자,먹어라,따먹어,묵어,때려,take,takes,capture,captures,eat,eats",
    ),
    (Word::Check, "장군,check"),
    (Word::Towards, "로,으로,까지,to"),
    (Word::From, "에서,부터,from"),
    (Word::With, "with"),
    (Word::Object, "을,를"),
];

/// A subject's particle is one only at the end of a piece's name.
const SUBJECTS: [&str; 4] = ["가", "이", "은", "는"];
const FILLERS: &str = "에,의,있는,번,자리,쪽,맨,제일,내,만,좀,요,줘,주세요,가,가자,간다,갈게,갈래,가라,둬,둘게,둔다,놔,놓아,밀어,보내,옮겨,옮길게,\
                       움직여,이동,해,할게,move,moves,push,go,goes,play,the,my,a,on,at,by,please,far";
const DIGITS: [&str; 10] = [
    "영,공,zero,oh",
    "일,one",
    "이,two",
    "삼,three",
    "사,four",
    "오,five",
    "육,륙,six",
    "칠,seven",
    "팔,eight",
    "구,nine",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// The words of a folded text, which in Korean need no spaces.
pub fn read(text: &str) -> Vec<Word> {
    let text = text.replace(" 번째", "번째");
    let mut rest = text.as_str();
    let mut words = Vec::new();
    let mut is_attached = false;
    while let Some(first) = rest.chars().next() {
        if !first.is_alphanumeric() {
            rest = &rest[first.len_utf8()..];
            is_attached = false;
            continue;
        }
        let follows_piece = is_attached && matches!(words.last(), Some(Word::Piece(_)));
        let subject = SUBJECTS.into_iter().find(|it| follows_piece && rest.starts_with(it));
        let known = LEXICON.into_iter().chain([(Word::Filler, FILLERS)]);
        let known = known.filter_map(|(word, spellings)| Some((word, starts_with(rest, spellings)?)));
        // Of two equally long readings the later wins, so `사` alone is the guard.
        let readings = number(rest).into_iter().chain(known).chain(subject.map(|it| (Word::Subject, it.len())));
        let unknown = rest.bytes().take_while(u8::is_ascii_alphanumeric).count().max(first.len_utf8());
        let (word, length) = readings.max_by_key(|reading| reading.1).unwrap_or((Word::Unknown, unknown));
        words.push(word);
        rest = &rest[length..];
        is_attached = true;
    }
    words
}

/// The length of the longest of these spellings that starts the text. An English one must be a whole word.
fn starts_with(text: &str, spellings: &str) -> Option<usize> {
    let ends_there =
        |word: &str| !word.is_ascii() || !text[word.len()..].starts_with(|it: char| it.is_ascii_alphabetic());
    spellings.split(',').filter(|word| text.starts_with(word) && ends_there(word)).map(str::len).max()
}

/// Two digits are a point, and one is a count: `79`, `칠구`, `칠십구`, `십오`, `seven nine`, `seventy-nine`.
fn number(text: &str) -> Option<(Word, usize)> {
    let tens = (2..).zip(TENS).find(|(_, word)| text.starts_with(word)).map(|(row, word)| (row, word.len()));
    // Digits that run on are some other number.
    let figures = text.bytes().take_while(u8::is_ascii_digit).count();
    if figures > 2 && figures != 4 {
        return Some((Word::Unknown, figures));
    }
    let (row, mut length) = tens.or(digit(text)).or(text.starts_with('십').then_some((1, 0)))?;
    let count = (length > 0 && tens.is_none()).then_some((Word::Number(row), length));
    if text.starts_with(|it: char| it.is_ascii_alphabetic()) {
        length += text[length..].bytes().take_while(|gap| matches!(gap, b' ' | b'-')).count();
    } else if text[length..].starts_with('십') {
        length += '십'.len_utf8();
    }
    let Some((column, more)) = digit(&text[length..]) else { return count };
    Some((Point::try_from(10 * row + column).map_or(Word::Unknown, Word::Point), length + more))
}

fn digit(text: &str) -> Option<(u8, usize)> {
    let figure = text.bytes().next().filter(u8::is_ascii_digit).map(|figure| (figure - b'0', 1));
    figure.or_else(|| (0..).zip(DIGITS).find_map(|(digit, spellings)| Some((digit, starts_with(text, spellings)?))))
}
