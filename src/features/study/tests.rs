use crate::runtime::tests::*;

const MATE_IN_ONE: &str = "초 궁95 차22 차38 한 궁14 초차례";
/// Twelve plies that lose nothing.
const OPENING: &str = "7978 4142 0887 1233 8885 3235 0283 1837 7172 4948 7574 4544";

async fn record_of_running_game(rig: &Rig) -> Vec<u8> {
    let Some(Media::Document { bytes, .. }) = rig.say(CHO, "/record g1").await.only().post.media else { panic!() };
    bytes
}

#[tokio::test]
async fn a_position_is_set_up_in_any_of_its_forms() {
    let rig = Rig::new().await;
    for typed in [
        MATE_IN_ONE,
        "초궁95차22,38 한궁14",
        "楚先 궁95 차22 차38 홍 궁14 1수 외통",
        "cho king 95 rook 22 38 han king 14, mate in 1",
        "초 선: 95궁 22차 38차 / 한: 14장",
        "cho general 95 chariots 22 and 38, han king 14, cho to move",
        "3k5/1R7/7R1/9/9/9/9/9/4K4/9 w - - 0 1",
    ] {
        rig.say(CHO, &format!("/놓기 {typed}")).await.says("3k5/1R7/7R1/9/9/9/9/9/4K4/9 w");
    }
    rig.say(CHO, "/놓기 초 궁05 한 궁14 한차례").await.says("3k5/9/9/9/9/9/9/9/9/4K4 b");
    for (typed, cause) in [
        ("초 궁95 차22", "한의 궁이 없어요"),
        ("초 궁55 한 궁14", "궁성 밖"),
        ("초 궁95 차95 한 궁14", "95에 기물이 둘"),
        ("초 궁95 차20 한 궁14", "판에 없는 자리예요: 20"),
        ("초 궁95 차 한 궁14", "자리가 있어야"),
        ("초 궁95 차24 한 궁14", "장군을 받고"),
        ("9/9 w", "줄이 10개"),
    ] {
        rig.say(CHO, &format!("/놓기 {typed}")).await.says(cause);
    }
}

#[tokio::test]
async fn a_position_is_analysed_posed_and_played_from_either_side() {
    let rig = Rig::new().await;
    let set = rig.say(CHO, &format!("/놓기 {MATE_IN_ONE}")).await.only();
    let analysis = rig.reply(GUEST, &set, "/검토").await.says("1. 38차18 외통 · 초 1수 외통");
    let arrows = analysis.board().marks.iter().filter(|it| matches!(it, Mark::Arrow(..) | Mark::Alternative(..)));
    assert_eq!(arrows.count(), 3);
    assert_eq!(rig.tap(HAN, &set, "검토").await.only().text(), analysis.text());

    let first = rig.tap(CHO, &set, "문제로 내기").await.says("한 수로 외통");
    let second = rig.say(CHO, "/출제 초 궁95 차51 한 궁14 차59 사15 사25").await.says("가장 좋은 수를 찾아요");
    rig.reply(HAN, &first, "22 21").await.says("아쉬워요");
    rig.reply(HAN, &first, "38 18").await.says("외통! 빨강 님이");
    rig.reply(HAN, &second, "95 96").await.says("보다 좋은 수가 있어요");
    rig.say(HAN, "/m 95 05").await.says("아쉬워요");
    rig.tap(HAN, &second, "정답 보기").await.says("51차");

    rig.tap(HAN, &set, "한으로 두기").await.last().says("외통");
    assert!(rig.table().await.is_none());
}

#[tokio::test]
async fn analysis_is_refused_in_a_running_game_without_hints_after_its_opening() {
    let (mut rig, _) = Rig::playing("").await;
    rig.say(CHO, "/analyse").await.says("훈수 없이");
    let position = rig.play(OPENING).await.board().position;
    let ahead = position.after(crate::janggi::Move::from_uci("a1a2").unwrap());
    for asked in [String::new(), "g1:11".to_owned(), position.to_string(), ahead.to_string()] {
        rig.say(CHO, &format!("/analyse {asked}")).await.says("훈수 없이");
    }
    rig.say(GUEST, "/analyse").await.says("훈수 없이");
    rig.say(CHO, "/pose").await.says("훈수 없이");
    rig.say(CHO, "/analyse g1:4").await.says("🔬");
    rig.say(CHO, "/analyse g1:13").await.says("12수까지");
    for (who, answer) in [(HAN, "훈수 없이"), (GUEST, "🔬")] {
        rig.place = chat_id(who.0).into();
        rig.say(who, &format!("/analyse {position}")).await.says(answer);
    }
    rig.place = GROUP.into();
    rig.confirm(HAN, "/resign").await;
    rig.say(CHO, "/analyse").await.says("🔬");
}

#[tokio::test]
async fn a_voter_is_refused_too_in_any_chat() {
    let mut rig = Rig::new().await;
    let fen = "3k5/9/9/p8/9/9/8P/9/9/R4K3 w";
    rig.say(CHO, &format!("/ai 4 vote {fen}")).await;
    for (who, answer) in [(CHO, "훈수 없이"), (GUEST, "🔬")] {
        rig.place = chat_id(who.0).into();
        rig.say(who, &format!("/analyse {fen}")).await.says(answer);
    }
}

#[tokio::test]
async fn where_hints_are_allowed_an_analysis_is_one_and_two_hints_agree() {
    let (rig, _) = Rig::playing("hints=on").await;
    rig.play(OPENING).await;
    rig.say(CHO, "/analyse").await.says("🔬");
    rig.confirm(HAN, "/resign").await;
    rig.say(CHO, "/rank").await.says("아직 순위가 없어요");
    rig.open("hints=on").await;
    assert_eq!(rig.say(CHO, "/hint").await.only().text(), rig.say(CHO, "/hint").await.only().text());
}

#[tokio::test]
async fn the_allowance_runs_out_and_comes_back() {
    let rig = Rig::new().await;
    let ask = async || rig.say(CHO, &format!("/검토 {MATE_IN_ONE}")).await;
    rig.shared().charge_analysis(CHO.id(), 196);
    ask().await.says("18초 뒤에");
    rig.wait(secs(18)).await;
    ask().await.says("🔬");
}

#[tokio::test]
async fn a_review_marks_mistakes_which_can_then_be_retried() {
    let (rig, _) = Rig::after("", "7978 4142 0949 4241 0887 1949").await;
    rig.confirm(CHO, "/resign").await;
    rig.say(CHO, "/retry").await.says("먼저 그 판을 분석");
    let graph = |answer: Answer| answer.posts.into_iter().find(|it| it.text().contains("정확도")).unwrap();
    let review = graph(rig.say(CHO, "/review").await);
    review.says("?? 큰 실수: 3, 5수").says("?? 큰 실수: 4수");
    assert_eq!(graph(rig.say(HAN, "/review 1").await).post, review.post);
    rig.say(GUEST, "/replay g1 4").await.says("?? 큰 실수 · 더 좋은 수: 19차49");

    rig.say(GUEST, "/retry").await.says("어느 쪽");
    let puzzle = rig.say(HAN, "/다시풀기").await.says("다시 풀기 1/1 · 그때 둔 수: 4. 42병41");
    rig.reply(HAN, &puzzle, "42 41").await.says("보다 좋은 수가");
    let solved = rig.reply(HAN, &puzzle, "19 49").await.says("좋은 수예요");
    rig.tap(HAN, &solved, "다음 실수").await.says("끝까지 봤어요");
    let first = rig.tap(CHO, &review, "초 실수 다시 풀기").await.says("3. 09차49");
    rig.tap(CHO, &first, "다음 실수").await.says("2/2");
    rig.tap(CHO, &first, "다음 실수").await.is_silence();
    rig.say(CHO, "/analyse 1:3").await.says("3수까지 둔 국면");
    rig.upload(CHO, "/검토", "71졸72".as_bytes()).await.last().says("복기 0/1수");
}

#[tokio::test]
async fn playing_on_takes_the_side_to_move_unless_the_other_is_tapped() {
    let (rig, _) = Rig::after("", "7978 4142").await;
    rig.confirm(HAN, "/resign").await;
    let viewer = rig.say(GUEST, "/replay g1 1").await.only();
    for (label, side) in [("여기서 두기", Side::Han), ("초로 두기", Side::Cho)] {
        rig.tap(GUEST, &viewer, label).await;
        assert_eq!(rig.table().await.unwrap().seat_of(GUEST.id()), Some(side));
    }
}

#[tokio::test]
async fn an_upload_is_reviewed_unless_it_tells_of_a_present_position() {
    let (rig, _) = Rig::after("", "7978 4142").await;
    let opened = rig.upload(CHO, "/review", "79졸78 41병42 71졸72".as_bytes()).await.last();
    assert!(rig.tap(CHO, &opened, "분석").await.posts.iter().any(|it| it.text().contains("정확도")));
    rig.play(&OPENING[10..]).await;
    let earlier = record_of_running_game(&rig).await;
    rig.play("0191").await;
    let opened = rig.upload(CHO, "/replay", &earlier).await.only();
    rig.tap(CHO, &opened, "분석").await.whispers("아직 두고 있는 판");
}

#[tokio::test]
async fn a_review_whose_file_is_dropped_meanwhile_ends_cleanly() {
    let rig = Rig::new().await;
    rig.upload(CHO, "/replay", OPENING.as_bytes()).await;
    let before = rig.state().log.len();
    rig.door().handle(vec![rig.message(CHO, "/review")]).await.unwrap();
    rig.db().await.drop_file(crate::chat::ImportId(1)).await.unwrap();
    let posts = rig.settle(before).await;
    posts.last().unwrap().says("그런 판이 없어요");
    assert!(rig.state().deleted.contains(&posts[0].id));
    rig.upload(CHO, "/replay", "79졸78 41병42 71졸72".as_bytes()).await;
    assert!(rig.say(CHO, "/review").await.posts.iter().any(|it| it.text().contains("정확도")));
}

#[tokio::test]
async fn a_number_opens_its_puzzle_and_another_keeps_the_length() {
    let rig = Rig::new().await;
    for (typed, number) in [("357", 357), ("7", 7), ("20", 20), ("82번", 82), ("55", 55)] {
        rig.say(CHO, &format!("/박보 {typed}")).await.says(&format!("박보 {number}번"));
    }
    rig.say(CHO, "/박보 401").await.says("1~400");
    let mut puzzle = rig.say(CHO, "/puzzle 1").await.only();
    for _ in 0..6 {
        let solution = rig.tap(CHO, &puzzle, "정답 보기").await.only();
        puzzle = rig.tap(CHO, &solution, "다른 문제").await.says("한 수로 외통");
    }
}

#[tokio::test]
async fn a_long_comment_can_be_read_whole_and_the_next_one_is_pointed_out() {
    let rig = Rig::new().await;
    let record = format!("1. 79졸78 2. 41병42 {{{}끝}} 3. 71졸72", "해설 ".repeat(900));
    let viewer = rig.upload(CHO, "/replay", record.as_bytes()).await.only();
    let commented = rig.tap(CHO, &viewer, "다음 해설: 2수").await.says("2/3수");
    let parts = rig.tap(CHO, &commented, "해설 전부").await.posts;
    assert_eq!(String::from_iter(parts.iter().map(Seen::text)).matches("해설").count(), 900);
    rig.say(CHO, "/replay 3 해설").await.says("해설이 없어요");
}

#[tokio::test]
async fn a_long_mate_by_checks_is_posed_and_solved_to_its_end() {
    let rig = Rig::new().await;
    let pieces = "초 궁06 차51 차69 마55 졸46 한 궁15 사14 사16 차82 차98 상17 마18";
    let mut board = rig.say(CHO, &format!("/출제 {pieces}")).await.says("7수 안에").says("연장군").clone();
    rig.reply(HAN, &board, "06 05").await.says("장군이 아니에요");
    for left in (1..=7).rev() {
        let game = crate::engine::MatePuzzle::start(board.board().position);
        let Some((puzzle, _)) = crate::engine::MatePuzzle::find(&game, left, 300_000) else { panic!("{left}") };
        board = rig.reply(HAN, &board, &puzzle.key.to_string()).await.only();
    }
    board.says("외통! 빨강 님이");
}

/// Cho's chariot goes where Han's soldier takes it.
const BLUNDER: &str = "7172 4948 0151 4151";

fn arrows(seen: &Seen) -> usize {
    seen.board().marks.iter().filter(|mark| matches!(mark, Mark::Arrow(..))).count()
}

#[tokio::test]
async fn why_shows_the_capture_and_what_would_have_saved_the_piece() {
    let (rig, _) = Rig::playing("hints=on").await;
    rig.say(CHO, "/why").await.says("아직 잃은 기물도");
    rig.play(BLUNDER).await;
    rig.say(GUEST, "/왜").await.says("두 사람만");
    let posts = rig.say(CHO, "/왜").await.posts;
    posts[0].says("51의 차가 잡힌 까닭").says("되잡을 수 없는");
    posts[1].says("3. 01차51").says("41병51차").says("지킬 수 있었어요");
    assert_eq!(posts.iter().map(arrows).collect::<Vec<_>>(), [1, 1]);
    rig.confirm(CHO, "/resign").await;
    rig.say(CHO, "/rank").await.says("아직 순위가 없어요");
}

#[tokio::test]
async fn without_hints_why_waits_for_the_end() {
    let (rig, _) = Rig::playing("").await;
    let board = rig.play(BLUNDER).await;
    rig.reply(CHO, &board, "왜 잡혔어?").await.says("끝난 뒤에");
    rig.confirm(CHO, "/resign").await;
    let posts = rig.say(GUEST, "/why").await.posts;
    posts[0].says("초가 진 까닭").says("기권");
    posts[1].says("3. 01차51").button("여기서 두기");
}

#[tokio::test]
async fn the_lowest_levels_point_out_a_piece_given_away() {
    for (level, is_told) in [(3, true), (4, false)] {
        let rig = Rig::new().await;
        rig.say(CHO, &format!("/ai {level} cho bikjang=off 3k5/9/9/r8/9/9/8R/9/9/4K4 w")).await;
        // A low level overlooks a capture now and then.
        let board = loop {
            let board = rig.say(CHO, "/m 79 49").await.last();
            if board.text().contains("차를 잡았어요") {
                break board;
            }
            rig.say(CHO, "/undo").await;
        };
        assert_eq!(board.text().contains("49의 차를 그냥 내줬어요"), is_told);
        if is_told {
            rig.tap(CHO, &board, "왜 그럴까요").await.last().says("지킬 수 있었어요");
            rig.tap(CHO, &board, "무르고 다시").await.says("물렀어요");
            assert_eq!(rig.plies().await, 0);
        }
    }
}

#[tokio::test]
async fn what_people_played_is_the_same_for_a_mirror_image_and_a_transposition() {
    let rig = Rig::new().await;
    let counts = async |typed: &str| {
        let text = rig.say(CHO, &format!("/포진 {typed}")).await.says("승률").text();
        Vec::from_iter(text.lines().filter_map(|line| Some(line.strip_prefix('•')?.split_once('·')?.1.to_owned())))
    };
    let usual = counts("초 왼상 한 오른상 7172 4948 0887 1837 8885 3835").await;
    assert!(usual.len() > 1 && usual[0].ends_with('%'), "{usual:?}");
    assert_eq!(counts("오른상 왼상 79 78, 41 42, 02 83, 12 33, 82 85, 32 35").await, usual);
    assert_eq!(counts("상마상마 상마상마 1. 71졸72 2. 18마37 3. 08마87 4. 49병48 5. h3e3 6. h8e8").await, usual);
    rig.say(CHO, "/포진 7978 7172").await.says("2수째는 한 차례");
    rig.say(CHO, "/포진 뭐시기").await.says("포진 이름이나");
}

#[tokio::test]
async fn openings_are_walked_by_buttons_and_by_replies() {
    let rig = Rig::new().await;
    let start = rig.say(CHO, "/opening 왼상 오른상").await.only();
    let first = rig.tap(CHO, &start, "71졸72").await.says("1. 71졸72");
    let unknown = rig.reply(CHO, &first, "11 21").await.says("2. 11차21");
    rig.tap(CHO, unknown.says("통계가 없어요"), "◀").await.says("한이 둔 수예요");
    let formation = rig.tap(CHO, &start, "원앙마").await.says("다음 수: 🟢 1. 79졸78");
    let built = rig.tap(CHO, &formation, "⏭").await.says("원앙마 포진을 다 짰어요");
    rig.tap(CHO, &built, "연습").await.last().says("원앙마 포진의 다음 수");
}

#[tokio::test]
async fn counts_are_kept_from_a_game_without_hints_and_a_review_says_where_it_left_them() {
    let rig = Rig::new().await;
    rig.converse([(CHO, "/new"), (HAN, "/join"), (HAN, "/setup 오른상"), (CHO, "/setup 왼상")]).await;
    rig.play("7172 4948").await;
    for typed in ["/opening 왼상 오른상 7172 4948", "/opening 오른상 왼상 7978 4142", "/opening g1:2", "/포진 귀마 2"]
    {
        rig.say(CHO, typed).await.says("훈수");
    }
    assert!(!rig.say(CHO, "/opening").await.says("승률").text().contains("49병48"));
    rig.play("9505 1837").await;
    rig.confirm(CHO, "/resign").await;
    let posts = rig.say(CHO, "/review").await.posts;
    rig.tap(CHO, posts[1].says("3. 95궁05에서 알려진 길을 벗어났어요. 가장 많이 둔 수: 08마87"), "실전")
        .await
        .says("2. 49병48");
}
