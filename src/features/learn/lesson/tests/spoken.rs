use super::*;
use crate::janggi::Side;
use crate::words::Spoken;

/// The move, `?` and the number of candidates, `^` and a picked piece, or `!` for a refusal.
fn meaning(before: &str, flipped: bool, text: &str) -> String {
    let Some(spoken) = Spoken::read(text) else { return String::new() };
    match understand(Lang::Ko, &game("", "", before), flipped, &spoken) {
        Ok(Meaning::Certain(chosen)) => chosen.ends().map(|(from, to)| format!("{from}{to}")).unwrap(),
        Ok(Meaning::Unsure(candidates)) => format!("?{}", candidates.len()),
        Ok(Meaning::Piece(at)) => format!("^{at}"),
        Err(_) => "!".to_owned(),
    }
}

#[test]
fn everyday_words_name_a_move() {
    let cases = [
        (
            "",
            "칠구 칠팔|칠십구에서 칠십팔로|칠구칠팔|쫄 79 옆으로|seven nine to seven eight|seventy-nine seventy-eight",
            "7978",
        ),
        ("", "오른쪽 졸 왼쪽으로 밀어|맨 오른쪽에 있는 졸을 옆으로|79 왼쪽|right soldier left", "7978"),
        ("", "왼쪽 졸 오른쪽으로|왼쪽졸오른쪽으로한칸", "7172"),
        ("", "가운데 졸 앞으로|가운데 졸 올려|move the middle pawn forward", "7565"),
        ("", "왼쪽에서 두 번째 졸 앞으로", "7363"),
        ("", "오른쪽 차 앞으로 두 칸|오른쪽 차 2칸 앞으로|공구 팔구", "0989"),
        ("", "left chariot up one", "0191"),
        ("", "말 83|마를 팔삼으로|왼쪽 마 앞으로 오른쪽", "0283"),
        ("", "궁 내려", "9505"),
        ("", "차 앞으로 두 칸", "?2"),
        ("", "졸 앞으로", "?5"),
        ("", "왼쪽 차", "^01"),
        ("", "가운데 졸 앞으로 흐흐", "?1"),
        ("", "왼쪽 마 오른쪽으로 두 칸", "?1"),
        ("", "왼쪽 마 앞으로 두 칸 오른쪽", "?1"),
        ("", "가운데 졸 앞으로 갑니다", "7565"),
        ("", "왼쪽에서 네 번째 졸 앞으로", "7767"),
        ("7565 4555 7363 4353", "졸 앞에 병 잡아", "?2"),
        ("7978", "귀마 포진 가르쳐 다오|나 아마 2단인데 한판 두자", ""),
        ("", "가운데 졸 앞으로 말고|가운데 졸 앞으로 가지 마|dont move the middle soldier forward", ""),
        ("", "가운데 졸 뒤로|차로 병 먹어|왼쪽 포 앞으로 두 칸|칠구 오구", "!"),
        ("", "차|밥 먹어|앞으로 잘 부탁해|83", ""),
        ("7978", "가운데 병 앞으로|가운데 병 올려|가운데 병 내려", "4555"),
        ("7978", "41 오른쪽으로|왼쪽 병 옆으로", "4142"),
        ("7978", "왼쪽 차 한 칸 올려", "?1"),
        ("7565 4555", "졸로 병 잡아|병 먹어|병을 졸로 잡아|soldier takes soldier", "6555"),
        ("7172 4948", "차가 병을 먹는다", "?1"),
        ("7172 4948", "차로 병 먹어|take the soldier with the rook|차로 왼쪽 병 먹어", "0141"),
    ];
    for (before, texts, expected) in cases {
        for text in texts.split('|') {
            assert_eq!(meaning(before, false, text), expected, "{text}");
        }
    }
}

#[test]
fn left_is_the_pictures_and_forward_the_sides_own() {
    assert_eq!(meaning("", true, "왼쪽 졸 오른쪽으로"), "7978");
    assert_eq!(meaning("", true, "왼쪽 차 앞으로 한 칸"), "0999");
    assert_eq!(meaning("7978", true, "왼쪽 차 한 칸 올려"), "1929");
}

#[test]
fn a_straight_move_in_words_is_that_move_or_a_question_that_offers_it() {
    let mut rng = fastrand::Rng::with_seed(14);
    let mut game = game("", "bikjang=off repetition=off", "");
    while game.outcome().is_none() {
        let steps = Vec::from_iter(game.legal_moves().into_iter().filter_map(Move::ends));
        let Some(&(from, to)) = rng.choice(&steps) else { break };
        let chosen = Move::Step { from, to };
        let piece = game.position().piece_at(from).unwrap();
        let flipped = rng.bool();
        let way = match (from.row() == to.row(), from.column() == to.column()) {
            (true, _) => ["왼쪽", "오른쪽"][usize::from((to.column() > from.column()) != flipped)],
            (_, true) => ["뒤쪽", "앞"][usize::from((to.row() < from.row()) == (piece.side == Side::Cho))],
            _ => "대각선",
        };
        let spoken = Spoken::read(&format!("{} {way}으로", Lang::Ko.name(piece))).unwrap();
        match understand(Lang::Ko, &game, flipped, &spoken).unwrap() {
            Meaning::Unsure(candidates) => assert!(candidates.contains(&chosen)),
            meaning => assert_eq!(meaning, Meaning::Certain(chosen)),
        }
        game.play(chosen).unwrap();
    }
    assert!(game.plies().len() > 50);
}
