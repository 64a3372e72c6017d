use crate::record;
use crate::runtime::tests::*;

fn document(seen: Seen) -> Vec<u8> {
    let Some(Media::Document { bytes, .. }) = seen.post.media else { panic!("no file") };
    bytes
}

#[tokio::test]
async fn a_finished_game_is_exported_with_its_result_and_card() {
    let rig = Rig::new().await;
    rig.say(CHO, "/note 커피 {내기}").await;
    rig.open("handicap=horse clock=10m+3x30s").await;
    rig.play("4142 7978").await;
    let end = rig.confirm(HAN, "/resign").await.only();
    let file = rig.tap(GUEST, &end, "기보").await.only();
    let text = String::from_utf8(document(rig.tap(GUEST, &file, "UTF-8").await.only())).unwrap();
    for part in [
        "[대국일자 \"2027-01-15\"]\r\n",
        "[제한시간 \"10분 30초 3회\"]",
        "[대국결과 \"초 기권승\"]",
        "[판 \"",
        "{약속: 커피 (내기)}",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    let bytes = document(file);
    let read = record::read(&bytes).unwrap().next().unwrap();
    assert!(String::from_utf8(bytes).is_err());
    assert_eq!(
        (read.player(Side::Han), read.winner(), read.game.position()),
        (Some("빨강"), Some(Side::Cho), &end.board().position)
    );
}

#[tokio::test]
async fn the_viewer_steps_in_one_message_and_a_table_can_start_from_it() {
    let (rig, second) = Rig::after("", "7978 4142").await;
    rig.play("7172").await;
    let viewer = rig.say(GUEST, "/replay").await.says("0/3수");
    assert_eq!(rig.tap(GUEST, &viewer, "▶").await.says("1. 79졸78").id, viewer.id);
    rig.reply(GUEST, &viewer, "9").await.says("3수까지");
    assert_eq!(rig.plies().await, 3);
    rig.confirm(HAN, "/resign").await.only();
    rig.tap(GUEST, &viewer, "⏭").await.says("초 승리 (기권)");
    let at_two = rig.reply(GUEST, &viewer, "2").await.only();
    assert!(
        matches!(rig.tap(GUEST, &at_two, "움짤").await.only().post.media, Some(Media::Animation(frames)) if frames.len() == 4)
    );
    rig.tap(HAN, &at_two, "여기서 두기").await.last().says("정해진 국면에서 초가 먼저");
    assert_eq!(rig.say(CHO, "/join").await.last().board().position, second.board().position);
    rig.confirm(CHO, "/resign").await.only();
    rig.say(CHO, "/stats").await.says("1승 1패").says("레이팅 1662");
}

#[tokio::test]
async fn a_file_opens_although_one_of_its_games_is_damaged() {
    let mut rig = Rig::new().await;
    let game = |name: &str, moves: &str| {
        format!("[초대국자 \"{name}\"]\n[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n\n{moves}\n\n")
    };
    let file = game("<하나>", "1. 79졸78 {좋은 <수>}")
        + &game("둘", "1. 79졸78 2. 11차51")
        + &game("셋", "1. 71졸72").repeat(8);
    rig.upload(CHO, "", file.as_bytes()).await.is_silence();
    let list = rig
        .upload(CHO, "/replay", file.as_bytes())
        .await
        .says("10판")
        .says("2번 판 2수(11차51): 다른 기물이 길을 막고")
        .clone();
    let first = rig.tap(HAN, &list, "1").await.says("<하나>");
    rig.tap(HAN, &first, "▶").await.says("좋은 <수>");
    rig.tap(HAN, &list, "▶").await.says("10. ");
    rig.reply(HAN, &list, "10").await.says("셋");
    rig.reply(HAN, &list, "11").await.says("그런 판이 없어요");

    rig.place = chat_id(CHO.0).into();
    rig.say(CHO, "/replay f1.1").await.says("그런 판이 없어요");
    rig.upload(CHO, "", game("혼자", "1. 79졸78").as_bytes()).await.says("0/1수");
    rig.say(CHO, "1. 79졸78 2. 12마33 3. 08마87").await.says("0/3수");
    rig.upload(CHO, "", game("긴 글", &format!("1. 79졸78 {{{}}}", "가".repeat(99_000))).as_bytes()).await.only();
    assert!((8_000..9_000).contains(&document(rig.say(CHO, "/record").await.only()).len()));
    rig.upload(CHO, "", b"hello").await.says("기보를 찾지 못했어요");
    let downloads = rig.state().downloads;
    rig.upload(CHO, "", &vec![b' '; record::LARGEST_FILE + 1]).await.says("10MB");
    assert_eq!(rig.state().downloads, downloads);
}

#[tokio::test]
async fn a_large_file_is_stored_whole_and_goes_after_five_newer_ones() {
    let rig = Rig::new().await;
    let game = "[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n\n1. 79졸78\n\n";
    let many = game.repeat(1_500);
    let list = rig.upload(CHO, "/replay", many.as_bytes()).await.says("1500판");
    rig.reply(CHO, &list, "999").await.says("0/1수");
    assert_eq!(delivery::count(&rig, "SELECT max(number) FROM file_games").await, 1_500);
    for _ in 0..5 {
        rig.upload(CHO, "/replay", game.as_bytes()).await.last().says("0/1수");
    }
    rig.tap(CHO, &list, "1").await.whispers("오래된 파일");
    rig.until(async || delivery::count(&rig, "SELECT count(*) FROM file_games").await == 5).await;
}

#[tokio::test]
async fn standings_count_each_result_once_and_stay_in_their_chat() {
    let mut rig = Rig::new().await;
    for number in 0..9 {
        rig.open(if number == 0 { "han" } else { "" }).await;
        let [cho, han] = if number == 0 { [HAN, CHO] } else { [CHO, HAN] };
        rig.say(cho, "7978").await;
        rig.say(han, "4142").await;
        rig.confirm(if number < 6 { HAN } else { CHO }, "/resign").await.only();
    }
    rig.say(CHO, "/stats").await.says("6승 3패").says("초로 5승 3패").says("한으로 1승 0패").says("빨강: 6승 3패");
    rig.say(GUEST, "/전적 빨강").await.says("빨강 님의 전적: 3승 6패");
    let ranking = rig.say(GUEST, "/rank").await.only();
    assert!(
        matches!(ranking.post.scene(), Some(crate::render::Scene::Ranking(it)) if it.rows.iter().any(|row| row.results == "6승 3패"))
    );
    let list = rig.say(GUEST, "/games").await.says("9판");
    let older = rig.tap(GUEST, &list, "▶").await.says("1. 🟢 빨강 대 🟥 초록");
    rig.tap(GUEST, &older, "1").await.says("복기");
    rig.place = chat_id(-200).into();
    for (command, answer) in [
        ("/games", "없어요"),
        ("/stats", "없어요"),
        ("/stats 빨강", "없어요"),
        ("/rank", "없어요"),
        ("/replay g1", "그런 판은 없어요"),
        ("/record g1", "그런 판은 없어요"),
    ] {
        rig.say(CHO, command).await.says(answer);
    }
}

#[tokio::test]
async fn forgetting_erases_a_person_and_leaves_the_opponents_games() {
    let (rig, _) = Rig::playing("").await;
    rig.say(HAN, "/forget").await;
    rig.say(CHO, "/draw").await;
    rig.play("7978 4142").await;
    rig.say(HAN, "/yes").await.says("질문이 없어요");
    rig.confirm(HAN, "/resign").await.only();
    let question = rig.say(HAN, "/forget").await.only();
    rig.tap(CHO, &question, "지울게요").await.whispers("다른 분에게");
    rig.say(CHO, "/yes").await.says("질문이 없어요");
    rig.say(HAN, "/yes").await.says("지웠어요");
    rig.say(HAN, "/stats").await.says("아직 없어요");
    rig.say(CHO, "/stats").await.says("이름 없음: 1승 0패");
    for command in ["/games", "/rank", "/replay last", "/board", "/score", "/record"] {
        assert!(!format!("{:?}", rig.say(CHO, command).await.only().post).contains("빨강"), "{command}");
    }
    rig.say(CHO, "/rematch").await.says("빈자리");
}

#[tokio::test]
async fn all_of_a_persons_games_come_in_one_file_of_either_format() {
    let rig = Rig::new().await;
    rig.say(CHO, "/record all").await.says("아직 없어요");
    for moves in ["7978 4142", "7172 4948 7978"] {
        rig.open("").await;
        rig.play(moves).await;
        rig.confirm(HAN, "/resign").await.only();
    }
    let file = rig.say(HAN, "/기보 전부").await.says("2판");
    let pgn = document(rig.tap(HAN, &file, "PGN").await.only());
    assert!(pgn.starts_with(b"[Event "));
    for bytes in [document(file), pgn] {
        let read = record::read(&bytes).unwrap().map(|it| (it.game.plies().len(), it.winner(), it.damage));
        assert_eq!(Vec::from_iter(read), [(2, Some(Side::Cho), None), (3, Some(Side::Cho), None)]);
    }
    rig.say(GUEST, "/record all").await.says("아직 없어요");
    rig.say(HAN, "/record all 2").await.says("1번까지");
    rig.say(HAN, "/record all g1").await.says("/기보 pgn");
}

#[tokio::test]
async fn a_number_names_a_game_of_the_list_shown_last_and_a_viewed_upload_is_the_one_exported() {
    let rig = Rig::new().await;
    for moves in ["7978 4142", "7172 4948 7978"] {
        rig.open("").await;
        rig.play(moves).await;
        rig.confirm(HAN, "/resign").await.only();
    }
    rig.say(CHO, "/record 1 pgn").await.says("2수");
    rig.say(CHO, "/record 3").await.says("그런 판은 없어요");
    let list = rig.say(CHO, "/games").await.only();
    rig.reply(CHO, &list, "1").await.says("0/2수");
    let game =
        |name: &str| format!("[초대국자 \"{name}\"]\n[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n1. 79졸78\n\n");
    rig.upload(CHO, "/replay", (game("가람") + &game("나래")).as_bytes()).await.says("2판");
    rig.say(CHO, "/replay #2").await.says("나래");
    rig.say(CHO, "/record").await.says("나래");
    rig.say(CHO, "/record 1").await.says("가람");
}
