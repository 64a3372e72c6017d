//! Requests and answers in everyday words.

use super::args::MoveText;
use super::{Command, Name, Tap};
use crate::janggi::Move;
use crate::lesson::{OPEN_QUESTION, holds, words};

/// A longer text is a story, and no request.
const LONGEST: usize = 32;

/// Whole texts, without their spaces, and the commands that they are.
const EXACT: [(&str, &str); 9] = [
    ("board", "판보기,다른기물,showtheboard,anotherpiece"),
    ("cancel", "대국취소,판치우기"),
    ("new", "새판,새판열기,newgame"),
    ("ai levels", "컴퓨터와두기,playthecomputer"),
    ("rules edit", "규칙바꾸기"),
    ("puzzle solution", "정답,정답보기,solution"),
    ("resign", "기권할게요,기권하기"),
    ("flip", "판뒤집기"),
    ("decline", "사양할게요"),
];

/// Phrases that ask for a command wherever they stand. The first that fits wins.
const PHRASES: [(&str, &str); 12] = [
    (
        "undo",
        "무르,무를,물러줘,물러주,물러도,물러라,물려줘,물려주,물리자,물릴,되돌려,한수만,undo,takeback,take back,take that back,take it back",
    ),
    ("draw", "비기,비길,비긴걸,비긴거,비겨,무승부,draw"),
    (
        "resign",
        "졌다,졌어,졌네,졌습,졌소,졌슈,졌구,기권,항복,포기,그만할,그만둘,그만하자,고만,gg,resign,give up,i lose,i lost,you win",
    ),
    ("hint", "훈수,힌트,hint"),
    ("pass", "쉴게,쉴래,쉬겠,쉬자,한수쉬,패스,pass,skip"),
    ("rematch", "한판더,한번더하,한번더두,다시하자,다시두자,rematch,play again,another game"),
    ("flip", "뒤집어,판돌려,flip"),
    ("board", "판보여,판좀보여,판다시보여,show the board,show me the board"),
    ("score", "점수보여,점수알려,show the score"),
    ("ai levels", "컴퓨터랑,컴퓨터와,컴퓨터하고,너랑두,너랑하,play the computer,play you"),
    ("new", "장기두자,장기하자,한판두자,한판하자,새판,lets play"),
    ("puzzle", "박보,퍼즐,문제내,puzzle"),
];

const WHY: &str = "왜졌,왜진,왜잡혔,왜먹혔,왜죽었,왜뺏겼,왜잃었,뭘잘못,뭐잘못,뭐가잘못,why did i lose,what went wrong,what did i do wrong";
/// With these it asks about a thing, or does not want it.
const NO_WISH: &str = "수있,수없,돼,되나,되요,되는,되냐,가능,려면,하면,규칙,방법,는법,못,않,없,싫,말고,마라,지마,안할,안해,안하,안무,안비,안졌,\
                       allowed,is,are,does,if,not,no,never,dont,wont,cant";

const YES: &str = "yes,예,네,응,넹,넵,네네,응응,엉,옙,ㅇㅇ,ㅇㅋ,오냐,오케이,콜,그래,그래요,그러자,그럽시다,그려,좋아,좋아요,좋지,좋습니다,알았어,알겠어요,\
                   맞아,맞아요,ok,okay,yeah,yep,sure,y";
const NO: &str =
    "no,아니,아니요,아니오,아뇨,아냐,아니야,ㄴㄴ,노,싫어,싫어요,싫다,안돼,안돼요,안되,안된다,안해,nope,nah,n,nothanks";

/// What a text asks for, if it is the name of a command or of a common button.
pub fn exact(text: &str) -> Option<Command> {
    let joined = words(text).concat();
    let named = EXACT.into_iter().find(|(_, texts)| texts.split(',').any(|it| it == joined));
    named.and_then(|(data, _)| command(data))
}

pub fn read(text: &str) -> Option<Command> {
    let words = words(text);
    let joined = words.concat();
    // Erasing oneself takes a slash, and a name that is an everyday word means that word.
    let named = Name::read(&joined).filter(|name| !matches!(name, Name::Yes | Name::No | Name::Forget | Name::Move));
    let wish = match named {
        _ if joined.chars().nth(LONGEST).is_some() => None,
        Some(name) => Some(name.with("")),
        None if holds(&words, WHY) => command("why"),
        None if holds(&words, OPEN_QUESTION) || holds(&words, NO_WISH) || words.iter().any(|it| it == "안") => None,
        None => exact(text).or_else(|| command(PHRASES.into_iter().find(|(_, phrases)| holds(&words, phrases))?.0)),
    };
    // These two are moves, and cannot be taken back.
    wish.map(|wish| match wish {
        Command::Pass => Command::Move(MoveText::from(Move::Pass).doubted()),
        Command::Bikjang => Command::Move(MoveText::from(Move::AcceptBikjang).doubted()),
        wish => wish,
    })
}

pub fn yes_or_no(text: &str) -> Option<bool> {
    let joined = words(text).concat();
    let says = |answers: &str| answers.split(',').any(|answer| words(answer).concat() == joined);
    // `네?` asks what was meant.
    if text.contains(['?', '？']) || joined.is_empty() {
        return None;
    }
    [(YES, true), (NO, false)].into_iter().find(|(answers, _)| says(answers)).map(|(_, answer)| answer)
}

/// The yes or no in a short sentence, such as `그래 한 번만 봐준다`. Any word of refusal makes it a no.
pub fn leaning(text: &str) -> Option<bool> {
    const REFUSALS: &str = "아니,안돼,안된,안되,안해,안할,안물,못물,싫,불퇴,어림없,계속,반대,no,not,never,dont";
    const CONSENTS: &str = "줄게,봐준,봐줄,봐주마,그래라,알았,찬성,나도그거,agreed,go ahead";
    let words = words(text);
    if words.concat().chars().nth(LONGEST).is_some() {
        return None;
    }
    if holds(&words, REFUSALS) || words.iter().any(|word| word == "안" || word == "못") {
        return Some(false);
    }
    yes_or_no(text).or(holds(&words, CONSENTS).then_some(true))
}

fn command(data: &str) -> Option<Command> {
    Tap::read(data).map(|tap| tap.command)
}
