use super::*;
use crate::janggi::{Role, Side};

const REQUESTS: [(&str, Wish); 14] = [
    ("무르자", Wish::Undo),
    ("한 수만 물러줘", Wish::Undo),
    ("아 잘못 눌렀어", Wish::Undo),
    ("비기자", Wish::Draw),
    ("졌다", Wish::Resign),
    ("기권할게요", Wish::Resign),
    ("힌트 줘", Wish::Hint),
    ("훈수 좀 해 주세요", Wish::Hint),
    ("한 수 쉴게", Wish::Pass),
    ("한 판 더", Wish::Rematch),
    ("판 뒤집어 줘", Wish::Flip),
    ("컴퓨터랑 두고 싶어", Wish::Computer),
    ("I give up", Wish::Resign),
    ("give me a hint", Wish::Hint),
];

const MOVES: [&str; 5] =
    ["가운데 졸 앞으로", "왼쪽 차 앞으로 두 칸", "차로 병 먹어", "칠구 칠팔", "move the middle pawn forward"];

/// The text with a word put into each of its gaps in turn.
fn with_word(text: &str, word: &str) -> Vec<String> {
    let words = Vec::from_iter(text.split(' '));
    Vec::from_iter((0..=words.len()).map(|at| [&words[..at], &[word], &words[at..]].concat().join(" ")))
}

#[test]
fn a_request_is_read_whole() {
    for (text, wish) in REQUESTS {
        assert_eq!(Wish::read(text), Some(wish), "{text}");
    }
}

#[test]
fn one_more_word_leaves_no_request_and_no_certain_move() {
    for word in ["안", "못", "말고", "하지 마", "뽀로로", "내일", "이기면", "not", "dont", "never", "blorp", "if"]
    {
        for text in REQUESTS.iter().flat_map(|request| with_word(request.0, word)) {
            assert_eq!(Wish::read(&text), None, "{text}");
        }
        for text in MOVES.iter().flat_map(|text| with_word(text, word)) {
            assert!(Spoken::read(&text).is_none_or(|spoken| spoken.has_gaps), "{text}");
        }
    }
    assert!(MOVES.iter().all(|text| Spoken::read(text).is_some_and(|spoken| !spoken.has_gaps)));
}

#[test]
fn no_filler_swallows_a_piece_with_its_particle() {
    for piece in ["궁", "왕", "사", "차", "포", "마", "상", "졸", "병"] {
        for particle in ["가", "은", "는", "도", "을", "를", "로", "으로", "만", "랑", "의"] {
            let text = format!("{piece}{particle} 가도 돼");
            let first = scan::Sentence::read(&text, lexicon::Vocabulary::Case).words[0];
            assert!(matches!(first, word::Word::Piece(_)), "{text}: {first:?}");
        }
    }
}

#[test]
fn to_take_a_piece_away_is_asked_about() {
    assert!(Spoken::read("차 빼").is_some_and(|spoken| spoken.has_gaps && spoken.mover.role == Some(Role::Chariot)));
    assert!(Spoken::read("차 뒤로 두 칸 빼").is_some_and(|spoken| !spoken.has_gaps));
    assert_eq!(Spoken::read("차 좀 빼 주세요"), None);
}

#[test]
fn a_count_says_who_took_whose() {
    for (text, cho, han) in [
        ("cho captured 2 cannons 1 horse, han captured 1 chariot 2 soldiers", 55, 53),
        ("cho a chariot and a horse han a cannon", 18, 7),
        ("cho has taken 1 chariot", 72, 59),
        ("초가 한 차 잡음", 72, 59),
        ("초의 차를 한이 잡았어", 59, 72),
        ("초 포 둘을 한이 먹었어", 58, 72),
        ("초 차를 한이 잡고 한 포를 초가 잡았어", 59, 65),
        ("초 차2 포1 졸3 한 차1 마2 병5", 39, 33),
        ("잡힌 기물 초 차 한 포 포", 59, 58),
    ] {
        let left = count(text).unwrap();
        let sum =
            |side: Side| Role::ALL.map(|role| left.count(role.of(side)) * u32::from(role.value())).iter().sum::<u32>();
        assert_eq!((sum(Side::Cho), sum(Side::Han)), (cho, han), "{text}");
    }
    for text in ["초 한 차 두 포 한 한 마", "초 차 한 마 한 포", "초 한 차"] {
        assert_eq!(count(text), Err(CountError::Loose), "{text}");
    }
    assert_eq!(count("초 차 빼고 한 포"), Err(CountError::Unread("빼고".to_owned())));
}

#[test]
fn a_number_is_chosen_only_by_words_that_say_no_more() {
    for text in ["1", "1번", "1번으로 할게요", "1단계요", "첫 번째", "level 1"] {
        assert_eq!(chosen_number(text), Some(1), "{text}");
    }
    for text in ["1번?", "1번 말고", "1시에 보자", "1 2", "1번은 싫어"] {
        assert_eq!(chosen_number(text), None, "{text}");
    }
}

#[test]
fn any_run_of_the_lexicons_words_is_read_without_a_panic() {
    let lexicon = include_str!("lexicon.txt").lines().filter_map(|line| line.split_once(" = "));
    let spellings = lexicon.flat_map(|(_, spellings)| spellings.split(", "));
    let spellings = Vec::from_iter(spellings.chain(["0", "7", "79", "255칸", "99999999999"]));
    let mut rng = fastrand::Rng::with_seed(21);
    for _ in 0..2000 {
        let text = Vec::from_iter((0..rng.usize(..8)).map(|_| *rng.choice(&spellings).unwrap())).join(" ");
        let is_whole = scan::Sentence::read(&text, lexicon::Vocabulary::Case).is_whole();
        assert!(is_whole || !matches!(Question::read(&text), Some(Question::Case(_))), "{text}");
        _ = (Spoken::read(&text), Wish::read(&text), Reply::read(&text), Asking::read(&text), count(&text));
    }
}
