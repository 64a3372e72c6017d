use super::*;
use crate::janggi::Move;
use crate::janggi::tests::{game, random_game};

#[test]
fn a_file_is_laid_out_as_real_ones_are() {
    let mut record = Record::new(game("", "friendly", "7978 1233 0949 1949 pass 2515 7172 4142"));
    let tags = [("대국결과", "한 기권승"), ("한대국자", "José 🐯\n{\"]"), ("총수", "99"), ("대회명", "똠방 배")];
    record.tags = tags.map(|(name, value)| (name.to_owned(), value.to_owned())).to_vec();
    record.comments = vec![(7, "좋은 수\n{정말}".to_owned())];
    let expected = "[대회명 \"똠방 배\"]\n[한대국자 \"Jose ? (')\"]\n[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n[총수 \"8\"]\n\
                    [대국결과 \"한 기권승\"]\n\n{우리 집 규칙: friendly}\n\
                    1. 79졸78 2. 12마33 3. 09차49병 4. 19차49차 5. 한수쉼 6. 25장15\n7. 71졸72\n{좋은 수\n(정말)}\n8. 41병42\n\n";
    assert_eq!(record.write(Encoding::Cp949), *encoding_rs::EUC_KR.encode(&expected.replace('\n', "\r\n")).0);
    assert_eq!(one(record.write(Encoding::Utf8)).player(Side::Han), Some("José 🐯 (')"));
}

#[test]
fn a_handicap_is_written_as_a_board() {
    let start = "rnba1abn1/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR b";
    let record = one(Record::new(game(start, "handicap=chariot", "")).write(Encoding::Cp949));
    let board = "차마상사1사상마차/4장/1포5포/졸1졸1졸1졸1졸///兵1兵1兵1兵1兵/1包5包/4將/車馬象士1士象馬 한 접장기";
    assert_eq!((record.tag("판"), record.tag("초차림")), (Some(board), None));
}

#[test]
fn every_handicap_and_count_of_undos_survives_export_and_import() {
    for [handicap, _] in crate::janggi::Key::Handicap.choices() {
        let rules: crate::janggi::Rules = format!("undo=3 handicap={handicap}").parse().unwrap();
        let played =
            crate::janggi::Game::new(crate::janggi::Position::start(Default::default(), rules.handicap), rules);
        let record = one(Record::new(played.clone()).write(Encoding::Cp949));
        assert_eq!((record.game.start(), record.game.rules()), (played.start(), &rules));
    }
}

#[test]
fn random_games_with_hostile_words_survive_export_and_import() {
    const PIECES: [&str; 20] = [
        "\"",
        "]",
        "[",
        "{",
        "}",
        "\n",
        "\r",
        " ",
        "🐯",
        "\u{1a}",
        "\0",
        "”",
        "\u{fe5b}",
        "\\HS",
        "판",
        "1. 79졸78",
        "\n[대회명 \"가\"]\n",
        "빅장 받기",
        "우리 집 규칙: tournament",
        "\u{1112}\u{1161}",
    ];
    let (mut passes, mut bikjangs, mut boards) = (0, 0, 0);
    let (mut games, mut joined) = (Vec::new(), Vec::new());
    for seed in 0..120 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = random_game(seed, |_| {});
        if seed % 3 == 0 {
            let played = game.plies().to_vec();
            let cut = rng.usize(..=played.len());
            game = Game::new(*game.rewound(cut).position(), *game.rules());
            played[cut..].iter().for_each(|ply| _ = game.replay(ply.played).unwrap());
        }
        let mut hostile = || (0..rng.usize(1..4)).map(|_| rng.choice(PIECES).unwrap()).collect::<String>();
        let mut record = Record::new(game.clone());
        record.tags =
            vec![("초대국자".into(), hostile()), (hostile(), hostile()), ("대국결과".into(), "한 완승".into())];
        record.comments = [0, 1, game.plies().len()].map(|ply| (ply, hostile())).to_vec();

        for encoding in [Encoding::Cp949, Encoding::Utf8] {
            let back = one(record.write(encoding));
            assert_eq!((&back.game, &back.damage, back.winner()), (&game, &None, Some(Side::Han)), "seed {seed}");
            assert_eq!(one(back.write(encoding)), back, "seed {seed}");
        }
        let count = |kind: Move| game.plies().iter().filter(|ply| ply.played == kind).count();
        (passes, bikjangs) = (passes + count(Move::Pass), bikjangs + count(Move::AcceptBikjang));
        boards += usize::from(one(record.write(Encoding::Utf8)).tag("판").is_some());
        joined.extend(record.write(Encoding::Cp949));
        games.push(game);
    }
    assert!(passes > 0 && bikjangs > 0 && (1..120).contains(&boards));
    assert!(all(joined).into_iter().map(|record| record.game).eq(games));
}
