//! The floor, settling and shuttling.

use super::*;

const SHUTTLING: &str = "0191 1121 9101 2111 0191 1121 9101 2111";
/// Han has 13.5 points, of which Cho's chariot can take a horse.
const LOW: &str = "4k4/9/9/n7c/9/9/9/9/3K5/R8 w";

fn reason(game: &Game) -> Option<Reason> {
    game.outcome().map(|outcome| outcome.reason)
}

#[test]
fn a_fifth_quiet_trip_is_barred_but_not_a_guards() {
    let back = Move::Step { from: point(1), to: point(91) };
    assert_eq!(game("", "kakao", SHUTTLING).judge(back), Err(Refusal::Shuttle));
    assert_eq!(game("", "kakao shuttle=free", SHUTTLING).judge(back), Ok(()));
    assert_eq!(game("", "kakao", SHUTTLING).rewound(4).judge(back), Ok(()));
    game("", "kakao", &"0494 1424 9404 2414 ".repeat(4));
}

#[test]
fn the_floor_waits_for_a_quiet_ply_only_if_the_card_says_so() {
    assert_eq!(reason(&game(LOW, "kakao", "")), None);
    assert_eq!(reason(&game(LOW, "kakao settle=now", "0141")), Some(Reason::Floor));
    assert_eq!(reason(&game(LOW, "kakao", "0141")), None);
    assert_eq!(reason(&game(LOW, "kakao", "0141 1514")), Some(Reason::Floor));
    assert_eq!(reason(&game(LOW, "kakao", "0141 pass")), Some(Reason::Floor));
    assert_eq!(reason(&game(LOW, "kakao settle=now", "0191")), None);
}
