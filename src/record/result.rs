//! The `대국결과` tag, which programs spell in over a hundred ways, and PGN's `Result`. A result with a word that is not
//! known here is unknown.

use super::{Record, tags};
use crate::janggi::Side;

/// A text of more bytes than this is no result.
const LONGEST: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Side(Side),
    /// The particle after the side that was beaten or lost to.
    Against,
    Win,
    Loss,
    Draw,
    /// What only the loser does.
    Forfeit,
    Because,
    /// It says nothing of who won.
    Plain,
}

/// Each meaning with its spellings, separated by spaces.
const WORDS: [(Word, &str); 9] = [
    (Word::Side(Side::Cho), "초 楚"),
    (Word::Side(Side::Han), "한 漢"),
    (Word::Against, "에게 한테 에 을 를"),
    (Word::Win, "승 승리 勝 勝利 이김 이겼다 이겼음"),
    (Word::Loss, "패 패배 敗 敗北 負 짐 졌다 졌음"),
    (Word::Draw, "무승부 비김 비겼다 비겼음 비겼습니다 無勝負"),
    (Word::Forfeit, "기권 棄權 끊김 초과 반칙 퇴장 불참"),
    (Word::Because, "로 으로 인한 인해 의한"),
    (
        Word::Plain,
        "이 가 은 는 의 님 나라 측 함 완 完 외통 외통수 점수 點數 판정 기물 불계 부전 몰수 실격 시간 時間 제한 초읽기 접속 연결 \
         빅장 합의 반복 반복수 장군 자장 한수쉼 패스 대국 종료 결승 총 만에 , . ! : - / ( )",
    ),
];

/// What a result says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Told {
    Won(Side),
    Drawn,
}

impl Record {
    pub(crate) fn is_drawn(&self) -> bool {
        self.told() == Some(Told::Drawn)
    }

    /// Who won, by the `대국결과` or `Result` tag. There is none after a draw, or if the tag is missing or unclear.
    ///
    /// ```
    /// use janggi_bot::janggi::Side;
    ///
    /// let record = janggi_bot::record::read("[대국결과 \"초 접속 끊김 패\"]".as_bytes())?.next().unwrap();
    /// assert_eq!(record.winner(), Some(Side::Han));
    /// # Ok::<(), janggi_bot::record::FileError>(())
    /// ```
    pub fn winner(&self) -> Option<Side> {
        if let Some(Told::Won(side)) = self.told() { Some(side) } else { None }
    }

    fn told(&self) -> Option<Told> {
        match self.tag(tags::PGN_RESULT) {
            Some("1-0") => return Some(Told::Won(Side::Cho)),
            Some("0-1") => return Some(Told::Won(Side::Han)),
            Some("1/2-1/2" | "½-½") => return Some(Told::Drawn),
            _ => {}
        }
        let result: &str = self.tag(tags::RESULT).filter(|result| result.len() <= LONGEST)?;
        // A player's name may hold any syllable, so the result is read both with the names and without them.
        let [with_names, without] = [&self.names()[..], &[]].map(|names| meaning(&words(result, names)?));
        with_names.or(without).filter(|&told| without.is_none_or(|other| other == told))
    }

    /// Each player's name, whole and without the rank that may follow it, unless the other has it too.
    fn names(&self) -> Vec<(Word, &str)> {
        let spellings =
            |side: Side| self.player(side).into_iter().flat_map(|it| it.split_whitespace().take(1).chain([it]));
        let is_own = |side: Side, name: &str| name.chars().count() > 1 && spellings(!side).all(|other| other != name);
        let all = Side::ALL.into_iter().flat_map(|side| spellings(side).map(move |name| (side, name)));
        all.filter(|&(side, name)| is_own(side, name)).map(|(side, name)| (Word::Side(side), name)).collect()
    }
}

/// Takes the longest known word each time, and leaves out the plain ones and counts such as `130수`.
fn words(text: &str, names: &[(Word, &str)]) -> Option<Vec<Word>> {
    let listed = WORDS.iter().flat_map(|&(word, spellings)| spellings.split_whitespace().map(move |it| (word, it)));
    let known = Vec::from_iter(listed.chain(names.iter().copied()));
    let mut words = Vec::new();
    let mut rest: &str = text.trim_start();
    while !rest.is_empty() {
        let after_number: &str = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        match known.iter().filter(|it| rest.starts_with(it.1)).max_by_key(|it| it.1.len()) {
            Some(&(word, spelling)) => {
                words.extend((word != Word::Plain).then_some(word));
                rest = &rest[spelling.len()..];
            }
            None if after_number.len() == rest.len() => return None,
            None => rest = after_number.strip_prefix(['수', '手', '점', '초', '분']).unwrap_or(after_number),
        }
        rest = rest.trim_start();
    }
    Some(words)
}

fn meaning(words: &[Word]) -> Option<Told> {
    if words.contains(&Word::Draw) {
        return (!words.iter().any(|word| matches!(word, Word::Win | Word::Loss | Word::Forfeit)))
            .then_some(Told::Drawn);
    }
    // Each side that is named, with its place and whether it is the one played against.
    let side_at = |at: usize| match words[at] {
        Word::Side(side) => Some((at, side, words.get(at + 1) == Some(&Word::Against))),
        _ => None,
    };
    let winner = match Vec::from_iter((0..words.len()).filter_map(side_at))[..] {
        [(_, side, false)] => winner_of(side, words),
        [(_, side, false), (_, other, true)] | [(_, other, true), (_, side, false)] if side != other => {
            winner_of(side, words)
        }
        // Two clauses, as in `초 기권, 한 승`, must agree.
        [(0, first, false), (at, second, false)] => {
            winner_of(first, &words[..at]).filter(|&side| winner_of(second, &words[at..]) == Some(side))
        }
        _ => None,
    };
    winner.map(Told::Won)
}

/// Who won, by a clause about this side.
fn winner_of(subject: Side, clause: &[Word]) -> Option<Side> {
    let after_side: &[Word] = &clause[clause.iter().position(|&word| word == Word::Side(subject))?..];
    match (clause.contains(&Word::Win), clause.contains(&Word::Loss)) {
        // `초 기권으로 승` does not say whether Cho resigned or won.
        (true, false) if after_side.starts_with(&[Word::Side(subject), Word::Forfeit, Word::Because]) => None,
        (true, false) => Some(subject),
        (false, true) => Some(!subject),
        (false, false) if clause.contains(&Word::Forfeit) => Some(!subject),
        _ => None,
    }
}
