//! Scenes with everyday words and with the longest.

use crate::janggi::{BySide, Handicap, Piece, Point, Role, Setup, Side};
pub use crate::render::sample_game::{bar, game};
use crate::render::*;

pub const LONG_KOREAN: &str = "우리동네에서장기를제일잘두는할아버지🐯김철수입니다";
pub const LONG_LATIN: &str = "Wolfgang Müller-Łęcki 🎉 محمد WWW";

pub fn at(digits: u8) -> Point {
    Point::try_from(digits).unwrap()
}

/// All 32 pieces, the longest words, and more marks than a real board has.
pub fn crowded_board() -> BoardScene {
    let mut marks = vec![Mark::Subject(at(82)), Mark::Check(at(95)), Mark::Threat(at(38), at(98))];
    marks.extend([62, 63, 64, 52, 53, 54, 55, 56, 57, 58, 59, 61, 65, 66, 67, 69].map(|point| Mark::Go(at(point))));
    marks.extend([41, 43, 32, 12].map(|point| Mark::Capture(at(point))));
    marks.extend([84, 85, 86, 94, 96, 4, 5, 6].map(|point| Mark::Barred(at(point))));
    marks.extend([Mark::Blocker(at(73)), Mark::Arrow(at(8), at(87))]);
    BoardScene {
        bars: BySide { cho: bar(LONG_KOREAN, "장군!", "30초 × 3"), han: bar(LONG_LATIN, "Your move", "19:41") },
        lit: Some(Side::Cho),
        counter: "Move 137 / 200".into(),
        last_move: Some((at(34), at(13))),
        marks,
        ..start(Faces::Hanja)
    }
}

pub fn banner() -> Option<Banner> {
    Some(Banner { title: "민수 승리".into(), detail: "외통 · 한의 궁이 피할 곳이 없어요".into() })
}

pub fn card(english: bool, longest: bool) -> CardScene {
    let korean_rules = [
        ("한수쉼", "장군이 아니면 언제든 한 수 쉴 수 있어요."),
        ("빅장", "기물을 하나라도 잡은 뒤에 두 궁이 마주 보면 빅장이에요."),
        ("판정", "외통 없이 끝나면 점수가 높은 쪽이 이겨요."),
        ("반복 수", "같은 모양을 세 번 만들 수 없어요."),
        ("수 제한", "100수가 되면 대국이 끝나요."),
        ("무르기", "상대가 허락하면 무를 수 있어요."),
        ("훈수", "컴퓨터에게 훈수를 받을 수 없어요."),
        ("시간", "시간 제한이 없어요."),
        ("접장기", "양쪽 모두 기물을 다 가지고 시작해요."),
    ];
    let english_rules = [
        ("Passing", "You may pass whenever you are not in check."),
        ("Bikjang", "After the first capture, generals that face each other are in bikjang."),
        ("Decision", "Without a checkmate, the higher score wins."),
        ("Repetition", "You may not bring about a position a third time."),
        ("Move limit", "The game ends after 100 moves."),
        ("Undo", "You may take a move back if your opponent agrees."),
        ("Hints", "The computer gives no hints."),
        ("Clock", "There is no clock."),
        ("Handicap", "Both sides start with all their pieces."),
    ];
    let pick = |korean: &str, other: &str| if english { other } else { korean }.to_string();
    let stretch = |text: &str, length: usize| match longest {
        true => format!("{text} ").chars().cycle().take(length).collect(),
        false => text.to_string(),
    };
    let rules = if english { english_rules } else { korean_rules }.into_iter().enumerate();
    let rule = |(index, (label, sentence)): (usize, (&str, &str))| CardRule {
        label: label.into(),
        sentence: stretch(sentence, if english { 140 } else { 70 }),
        changed: index == 4 || (longest && index < 2),
    };
    let value = |role: Role| {
        (role, format!("{} {}", pick(&role.of(Side::Cho).hangul().to_string(), role.name()), role.value()))
    };
    let names = if longest { [LONG_KOREAN, LONG_LATIN] } else { ["민수", "할아버지"] };
    CardScene {
        faces: if english { Faces::Hanja } else { Faces::Hangul },
        title: pick("우리 집 장기 규칙", "Our house rules"),
        subtitle: pick("기본 규칙 · 두 사람이 약속했어요", "Standard · agreed by both players"),
        players: Some(BySide { cho: bar(names[0], "", ""), han: bar(names[1], "", "") }),
        rules: rules.map(rule).collect(),
        changed_legend: pick("기본 규칙과 달라요", "Differs from the standard rules"),
        values_title: pick("기물 점수", "Piece values"),
        values: [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant, Role::Guard, Role::Soldier]
            .map(value)
            .into(),
        komi: pick("나중에 두는 한은 덤 1.5점을 받아요.", "Han moves second and gets 1.5 points."),
        notes_title: pick("우리끼리 약속", "Our own rules"),
        notes: vec![
            stretch(&pick("진 사람이 커피 사기 ☕", "The loser buys coffee ☕"), 60);
            if longest { 5 } else { 1 }
        ],
        signers_title: "동의한 사람".into(),
        signers: String::new(),
    }
}

pub fn panel(label: &str, from: u8, to: u8) -> Panel {
    let pieces: [(u8, Piece); 4] = [
        (75, Role::Horse.of(Side::Cho)),
        (76, Role::Soldier.of(Side::Cho)),
        (54, Role::Chariot.of(Side::Han)),
        (95, Role::General.of(Side::Cho)),
    ];
    let mut marks = vec![Mark::Subject(at(75)), Mark::Capture(at(54)), Mark::Blocker(at(76))];
    marks.extend([56, 63, 83, 94, 96].map(|point| Mark::Go(at(point))));
    marks.extend([67, 87].map(|point| Mark::Barred(at(point))));
    Panel {
        label: label.into(),
        window: (at(from), at(to)),
        pieces: pieces.map(|(point, piece)| (at(point), piece)).into(),
        marks,
    }
}

pub fn diagram(panels: Vec<Panel>) -> DiagramScene {
    let [go, capture, barred, blocker] =
        ["갈 수 있어요", "잡을 수 있어요", "못 가요", "길을 막는 기물"].map(String::from);
    DiagramScene {
        faces: Faces::Hanja,
        title: "마는 이렇게 가요".into(),
        panels,
        legend: Legend { go, capture, barred, blocker },
    }
}

pub fn ranking(rows: usize) -> RankingScene {
    let row = |index: usize| RankingRow {
        name: ["할아버지", LONG_KOREAN, "🐯🐯", LONG_LATIN, "Олег"][index % 5].into(),
        fallback: "이름 없음".into(),
        rating: (1820 - 37 * index).to_string(),
        results: format!("{}승 {index}무 {}패", 120 / (index + 1), 7 * index),
        is_provisional: false,
    };
    RankingScene {
        title: "우리 방 장기 순위".into(),
        headings: ["이름", "점수", "전적"].map(String::from),
        rows: (0..rows).map(row).collect(),
        footer: "두 사람이 끝까지 둔 대국만 세어요.".into(),
    }
}

pub fn graph(plies: usize) -> GraphScene {
    let chance = |ply: usize| {
        0.5 + (ply as f32 * 9.0 / plies as f32).sin() * 0.45 * ply as f32 / plies as f32 + (ply % 3) as f32 / 90.0
    };
    GraphScene {
        slips: [("아쉬운 수", plies / 5), ("실수", plies / 3), ("큰 실수", plies / 2)]
            .map(|(name, ply)| (name.into(), vec![ply])),
        title: "누가 유리했을까요?".into(),
        halves: BySide { cho: "초 유리".into(), han: "한 유리".into() },
        axis: "수".into(),
        chances: (0..=plies).map(chance).collect(),
        turning_points: vec![plies / 2, plies / 2 + 1, plies],
    }
}

pub fn setups(side: Side) -> SetupsScene {
    SetupsScene {
        side,
        faces: if side == Side::Cho { Faces::Hanja } else { Faces::Hangul },
        title: "상차림을 골라 주세요".into(),
        labels: Setup::ALL.map(|setup| format!("{} · {setup}", setup.names(side)[1])),
        opponent: (side == Side::Cho).then(|| (Setup::Eheh, "한이 고른 상차림".into())),
        handicap: Handicap::None,
        flipped: false,
    }
}

/// Every kind of picture, by name.
pub fn gallery() -> Vec<(&'static str, Scene)> {
    let boards = game(120);
    let board = |scene: BoardScene| Scene::Board(scene);
    let bikjang = BoardScene {
        position: "3a5/4k4/9/9/r8/9/9/9/R3K4/9 w".parse().unwrap(),
        marks: vec![Mark::Bikjang(at(25), at(95)), Mark::Arrow(at(91), at(51))],
        last_move: Some((at(59), at(51))),
        faces: Faces::Hangul,
        ..boards[0].clone()
    };
    let mate = BoardScene {
        position: "3aka3/4R4/3N5/9/2b6/9/9/4C4/3K5/9 b".parse().unwrap(),
        marks: vec![
            Mark::Check(at(15)),
            Mark::Threat(at(25), at(15)),
            Mark::Threat(at(34), at(15)),
            Mark::Barred(at(25)),
            Mark::Threat(at(85), at(15)),
        ],
        last_move: Some((at(21), at(25))),
        bars: BySide { cho: bar("민수", "승리", "9:41"), han: bar(LONG_KOREAN, "", "0:12") },
        banner: banner(),
        ..boards[120].clone()
    };
    let small = |label: &str| panel(label, 53, 97);
    vec![
        ("board-opening", board(boards[13].clone())),
        ("board-late", board(BoardScene { faces: Faces::Hangul, ..boards[120].clone() })),
        ("board-crowded", board(crowded_board())),
        ("board-crowded-banner", board(BoardScene { banner: banner(), ..crowded_board() })),
        ("board-bikjang", board(bikjang)),
        ("board-mate", board(mate)),
        ("card-ko", Scene::Card(card(false, false))),
        ("card-en", Scene::Card(CardScene { players: None, notes: vec![], ..card(true, false) })),
        ("card-ko-longest", Scene::Card(card(false, true))),
        ("card-en-longest", Scene::Card(card(true, true))),
        ("setups-cho", Scene::Setups(setups(Side::Cho))),
        ("setups-han", Scene::Setups(setups(Side::Han))),
        ("diagram-1", Scene::Diagram(diagram(vec![panel("", 11, 9)]))),
        ("diagram-2", Scene::Diagram(diagram(vec![small("곧게 한 칸, 비스듬히 한 칸"), panel("궁성 안에서", 84, 6)]))),
        (
            "diagram-3",
            Scene::Diagram(diagram(vec![
                small("가는 길"),
                small("A piece on the first point blocks the horse"),
                panel("멱", 61, 89),
            ])),
        ),
        ("diagram-4", Scene::Diagram(diagram(vec![panel("판 전체", 11, 9); 4]))),
        ("ranking-3", Scene::Ranking(ranking(3))),
        ("ranking-20", Scene::Ranking(ranking(20))),
        ("graph-1", Scene::Graph(graph(1))),
        ("graph-80", Scene::Graph(graph(80))),
        ("graph-2000", Scene::Graph(graph(2000))),
    ]
}
