use super::*;
use crate::janggi::tests::{point, random_game};
use crate::janggi::{Key, Point, Role};

/// The pieces, the typed move, and how the refusal starts in Korean and in English.
#[rustfmt::skip]
const CAUSES: &[(&str, &str, &str, &str)] = &[
    ("", "55 45", "55 자리에는 기물이 없어요.", "There is no piece on 55."),
    ("", "41 51", "41의 병은 한의 기물이에요. 지금은 초의", "The soldier on 41 is Han’s, and it is Cho’s turn."),
    ("", "71 71", "71의 졸이 제자리에 있어요.", "The soldier on 71 would stay where it is."),
    ("", "02 62", "02의 마는 62로 갈 수 없어요. 마는 곧게 한 칸", "The horse on 02 cannot go to 62. A horse goes one step"),
    ("", "04 93", "04의 사는 궁성 밖으로 나갈 수 없어요. 93은", "The guard on 04 may not leave its palace, and 93"),
    ("K85", "85 94", "85에서 94까지 이어진 대각선이 없어요. 85의 궁은", "No diagonal line joins 85 and 94. The general on 85"),
    ("", "73 83", "73의 졸은 뒤로 갈 수 없어요. 83은", "The soldier on 73 cannot go back to 83."),
    ("", "02 94", "03의 상이 멱(지나는 길)을 막고 있어서 02의 마는 94로", "The elephant on 03 blocks the way, so the horse on 02 cannot reach 94."),
    ("B55 p47", "55 38", "47의 병이 멱(지나는 길)을 막고 있어서 55의 상은 38로", "The soldier on 47 blocks the way, so the elephant on 55"),
    ("", "01 51", "71의 졸이 길을 막고 있어서 01의 차는 51로", "The soldier on 71 is in the way, so the chariot on 01"),
    ("", "82 85", "넘을 기물이 없어서 82의 포는 85로", "The cannon on 82 has nothing to jump on the way to 85."),
    ("", "82 22", "포는 포를 넘을 수 없어요. 32의 포가", "A cannon cannot jump a cannon. The cannon on 32 keeps"),
    ("C81 P71 p51", "81 41", "포는 기물을 하나만 넘어요. 81의 포가 41로 가려면 51의 병까지", "A cannon jumps only one piece. To reach 41, the cannon on 81 would have to jump the soldier on 51"),
    ("C81 P71 c51", "81 51", "포는 포를 잡을 수 없어요. 그래서 81의 포는 51의 포를", "A cannon cannot capture a cannon, so the cannon on 81 cannot take the cannon on 51."),
    ("", "01 71", "71의 졸은 같은 편이에요. 01의 차는", "The soldier on 71 is on the same side, so the chariot on 01"),
    ("K95 r46", "95 96", "95의 궁이 96으로 가면 46의 차가 잡아요.", "If the general on 95 goes to 96, the chariot on 46 captures it."),
    ("K95 r45 P71", "71 61", "지금 장군이에요! 71의 졸이 61로 가도 45의 차가", "That is still check! If the soldier on 71 goes to 61, the chariot on 45"),
    ("K95 r45 P75", "75 74", "75의 졸은 궁을 지키고 있어요. 74로 가면 45의 차가", "The soldier on 75 is shielding its general. If it goes to 74, the chariot on 45"),
    ("K95 c45 P74", "74 75", "74의 졸이 75로 가면 45의 포가 그 기물을 넘어서", "If the soldier on 74 goes to 75, the cannon on 45 jumps over it"),
    ("K95 k25 P71", "71 61", "지금 빅장이에요! 71의 졸이 61로 가도", "That is still bikjang! If the soldier on 71 goes to 61"),
    ("K95 r45", "pass", "장군일 때는 쉴 수 없어요. 45의 차가", "You cannot pass in check. The chariot on 45"),
    ("K95 k25", "pass", "빅장일 때는 쉴 수 없어요.", "You cannot pass in bikjang."),
    ("", "bikjang", "받을 빅장이 없어요.", "There is no bikjang to accept."),
    ("", "<b>hello", "어떤 수인지 모르겠어요.", "I cannot read that as a move."),
    ("", "79", "자리를 79 하나만 적었어요.", "79 is only one point."),
    ("", "79 70", "판에 70 자리는 없어요.", "There is no point 70."),
    ("", "79마78", "79에 있는 기물은 초의 졸이에요.", "The piece on 79 is Cho’s soldier, not the one you named"),
    ("", "졸72", "71, 73의 졸이 모두 72로 갈 수 있어요. 출발 자리도 적어 주세요.\n71 72\n73 72", "More than one soldier can go to 72: those on 71, 73."),
    ("", "마55", "55로 갈 수 있는 마가 없어요. 마는 곧게", "No horse of yours can go to 55. A horse goes"),
    ("", "마94", "03의 상이 멱(지나는 길)을 막고 있어서 02의 마는", "The elephant on 03 blocks the way, so the horse on 02"),
    ("", "졸83", "73의 졸은 뒤로 갈 수 없어요.", "The soldier on 73 cannot go back"),
    ("K95", "차55", "초에게는 남은 차가 없어요.", "Cho has no chariot left."),
];

fn refusal(lang: Lang, game: &Game, typed: &str) -> String {
    judge_text(lang, game, typed).unwrap_err().text.plain()
}

#[test]
fn each_refusal_starts_with_its_cause() {
    for &(pieces, typed, korean, english) in CAUSES {
        for (lang, expected) in [(Lang::Ko, korean), (Lang::En, english)] {
            let said = refusal(lang, &game(pieces, "", ""), typed);
            assert!(said.starts_with(expected), "{typed}: {said}");
        }
    }
    let over = game("", "", "pass pass");
    assert!(refusal(Lang::Ko, &over, "마83").starts_with("이미 끝난 판"));
    assert!(refusal(Lang::En, &over, "7978").starts_with("The game is over"));
}

#[test]
fn a_house_rule_is_quoted_where_it_is_the_cause() {
    let cases = [
        (game("", "", SHUFFLE), "91 81", Key::Repetition, ["a third time", "91의 차가 81로 가면 같은 모양이 세 번째"]),
        (game("", "pass=off", ""), "pass", Key::Pass, ["do not let you pass", "지금 쉴 수 없어요"]),
        (game("", "pass=stuck", ""), "한수쉼", Key::Pass, ["do not let you pass", "지금 쉴 수 없어요"]),
        (game("K95 k25 P71", "friendly", ""), "71 61", Key::Bikjang, ["To accept bikjang", "빅장 받기"]),
        (game("K95 k25", "bikjang=off", ""), "bikjang", Key::Bikjang, ["not bikjang now", "지금 빅장이 아니에요"]),
    ];
    for (game, typed, key, expected) in cases {
        for lang in Lang::ALL {
            let said = refusal(lang, &game, typed);
            assert!(said.contains(lang.pick(expected)) && said.contains(&lang.rule(key, game.rules())), "{said}");
        }
    }
    assert!(!refusal(Lang::Ko, &game("", "", ""), "02 94").contains("우리 집 규칙"));
}

#[test]
fn a_refusal_goes_on_to_what_can_be_done() {
    let refused = judge_text(Lang::Ko, &game("", "", ""), "02 94").unwrap_err();
    assert_eq!(refused.piece, Some(point(2)));
    assert!(refused.text.plain().ends_with("\n02의 마가 갈 수 있는 자리: 81, 83"));
    assert!(refusal(Lang::En, &game("", "", ""), "마55").ends_with("81, 83\nThe horse on 08 can go to: 87, 89"));
    let in_check = refusal(Lang::En, &game("K95 A84 r45 P71", "", ""), "71 61");
    assert!(
        in_check.ends_with("nowhere to go now.\nPieces that can move now: guard on 84, general on 95"),
        "{in_check}"
    );
    assert_eq!(judge_text(Lang::Ko, &game("", "", ""), "55 45").unwrap_err().piece, None);
}

#[test]
fn judging_agrees_with_the_referee_and_a_cause_fits_a_toast() {
    let mut rng = fastrand::Rng::with_seed(4);
    for seed in 0..4 {
        random_game(seed, |game| {
            let own: Vec<_> = game.position().board().side(game.position().turn()).collect();
            let (from, to) = (rng.choice(own).unwrap(), Point::at(rng.usize(..Point::COUNT)));
            let (lang, role) = (rng.choice(Lang::ALL).unwrap(), rng.choice(Role::ALL).unwrap());
            let step = Move::Step { from, to };
            let judged = judge_text(lang, game, &format!("{from} {to}"));
            assert_eq!(judged.as_ref().ok(), game.judge(step).is_ok().then_some(&step));
            let by_name = judge_text(lang, game, &format!("{} {to}", role.name()));
            for refused in [judged, by_name].into_iter().filter_map(Result::err) {
                let said = refused.text.plain();
                assert!(said.lines().next().unwrap().encode_utf16().count() <= 190, "{said}");
            }
            assert!(moves_of(lang, game, role.name()).map_or(0, |it| it.text.units()) <= 900);
        });
    }
}
