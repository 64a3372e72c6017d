use std::collections::BTreeSet;

use super::*;
use crate::janggi::tests::{point, random_game};
use crate::render::Mark;

/// Marks as text: `@` the subject, `o` go, `*` capture, `x` barred, `#` blocker, `!` check.
fn drawn(marks: Vec<Mark>) -> String {
    let word = |mark| match mark {
        Mark::Subject(at) => format!("@{at}"),
        Mark::Go(at) => format!("o{at}"),
        Mark::Capture(at) => format!("*{at}"),
        Mark::Barred(at) => format!("x{at}"),
        Mark::Blocker(at) => format!("#{at}"),
        Mark::Check(at) => format!("!{at}"),
        Mark::Threat(from, to) | Mark::Arrow(from, to) | Mark::Alternative(from, to) => format!("{from}>{to}"),
        Mark::Bikjang(a, b) => format!("{a}={b}"),
    };
    marks.into_iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_marks_are_the_referees_legal_moves() {
    let (mut checks, mut bikjangs) = (0, 0);
    for seed in 0..30 {
        random_game(seed, |game| {
            let position = game.position();
            if !position.in_check() && !game.is_bikjang() && game.plies().len() % 7 != 0 {
                return;
            }
            checks += usize::from(position.in_check());
            bikjangs += usize::from(game.is_bikjang());
            let legal: BTreeSet<_> = game.legal_moves().into_iter().filter_map(|it| it.ends()).collect();
            let mut marked = BTreeSet::new();
            for (from, _) in position.pieces().filter(|(_, piece)| piece.side == position.turn()) {
                for mark in marks(game, from) {
                    match mark {
                        Mark::Go(to) | Mark::Capture(to) => {
                            assert_eq!(position.piece_at(to).is_some(), mark == Mark::Capture(to));
                            marked.insert((from, to));
                        }
                        Mark::Barred(to) => assert!(!legal.contains(&(from, to))),
                        Mark::Blocker(at) => assert!(position.piece_at(at).is_some()),
                        other => assert_eq!(other, Mark::Subject(from)),
                    }
                }
            }
            assert_eq!(marked, legal, "seed {seed}: {position}");
        });
    }
    assert!(checks > 20 && bikjangs > 3, "{checks} checks, {bikjangs} bikjangs");
}

#[test]
fn what_stops_a_piece_is_marked() {
    let cases = [
        ("a horse's leg", game("", "", ""), 2, "@02 o81 o83 x94 #03"),
        ("a chariot behind a soldier", game("", "", ""), 1, "@01 o81 o91 x61 #71"),
        ("cannons", game("C71 c51 P73 c75", "", ""), 71, "@71 o74 x41 #51 x75"),
        ("a pin", game("K95 A85 r45", "", ""), 85, "@85 x84 x86 x95"),
        ("check", game("K95 A84 r45", "", ""), 84, "@84 o85 x94 x95"),
        ("bikjang", game("K95 k25 P64", "", ""), 64, "@64 o65 x54 x63"),
        ("repetition", game("", "", SHUFFLE), 91, "@91 o92 o93 o94 o01 x61 #71 x81 x96 #95"),
        ("a waiting piece", game("", "", ""), 41, "@41 o42 o51"),
        ("a waiting piece that gives check", game("K84 k25 p74", "", ""), 74, "@74 o73 o75"),
        ("an empty point", game("", "", ""), 55, ""),
    ];
    for (name, game, from, expected) in cases {
        assert_eq!(drawn(marks(&game, point(from))), expected, "{name}");
    }
}

#[test]
fn the_situation_shows_check_bikjang_and_mate() {
    assert_eq!(drawn(situation(&game("", "", ""))), "");
    assert_eq!(drawn(situation(&game("K95 r45", "", ""))), "45>95 !95");
    assert_eq!(drawn(situation(&game("K95 k25", "", ""))), "95=25");
    assert_eq!(drawn(situation(&game("K95 k25", "bikjang=off", ""))), "");

    let mate = game("k15 n16 R28 R52", "", "5212");
    assert_eq!(drawn(situation(&mate)), "12>15 !15 x14 #16 x25 28>25");
    let korean = why_mate(Lang::Ko, &mate).plain();
    let lines: Vec<_> = korean.lines().skip(1).collect();
    assert!(korean.starts_with("12의 차가 부른 장군"), "{korean}");
    assert_eq!(
        lines,
        ["✕ 25: 28의 차가 노리고 있어요.", "✕ 14: 12의 차가 노리고 있어요.", "✕ 16: 같은 편이 서 있어요."]
    );
    assert!(why_mate(Lang::En, &mate).plain().contains("✕ 25: covered by the chariot on 28."));
    assert_eq!(why_mate(Lang::Ko, &game("K95 r45", "", "")), Html::default());
}

#[test]
fn moves_answers_for_a_point_or_a_kind_of_piece() {
    let ask = |lang, query| moves_of(lang, &game("", "", ""), query);
    let subjects = |query| {
        let marks = ask(Lang::Ko, query).unwrap().marks;
        drawn(marks.into_iter().filter(|mark| matches!(mark, Mark::Subject(_))).collect())
    };
    for (query, expected) in [
        ("82", "@82"),
        ("８２", "@82"),
        ("b3", "@82"),
        ("82번 포", "@82"),
        ("마", "@02 @08"),
        ("마는 어디로 가요?", "@02 @08"),
        ("knights", "@02 @08"),
        ("한 마", "@12 @18"),
        ("han king", "@25"),
    ] {
        assert_eq!(subjects(query), expected, "{query}");
    }
    assert_eq!(
        ask(Lang::Ko, "02").unwrap().text.plain(),
        "02의 마가 갈 수 있는 자리: 81, 83\n✕ 03의 상이 멱(지나는 길)을 막고 있어서 02의 마는 94로 갈 수 없어요."
    );
    assert!(ask(Lang::En, "41").unwrap().text.plain().starts_with("If it were its turn, the soldier on 41"));
    for (query, expected) in
        [("", "Which piece?"), ("zebra", "Which piece?"), ("55", "no piece on 55"), ("50", "no point 50")]
    {
        assert!(ask(Lang::En, query).unwrap_err().plain().contains(expected), "{query}");
    }
    assert_eq!(moves_of(Lang::Ko, &game("K95", "", ""), "상").unwrap_err().plain(), "초에게는 남은 상이 없어요.");
    assert!(moves_of(Lang::En, &game("", "", "pass pass"), "82").unwrap_err().plain().contains("game is over"));
}

#[test]
fn moves_quotes_the_rule_behind_a_cross() {
    let game = game("", "", SHUFFLE);
    let text = moves_of(Lang::Ko, &game, "91").unwrap().text;
    assert!(text.markup().contains(Lang::Ko.quote(crate::janggi::Key::Repetition, game.rules()).markup()));
}

#[test]
fn a_capture_is_listed_with_its_victim() {
    let game = game("P55 p45", "", "");
    assert_eq!(reach(Lang::Ko, &game, point(55)).plain(), "55의 졸이 갈 수 있는 자리: 54, 56, 45(병 잡기)");
    assert_eq!(
        reach(Lang::En, &game, point(55)).plain(),
        "The soldier on 55 can go to: 54, 56, 45 (takes the soldier)"
    );
}
