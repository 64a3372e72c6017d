use super::*;

async fn last_move(rig: &Rig) -> String {
    let (from, to) = rig.table().await.unwrap().play().unwrap().game.plies().last().unwrap().played.ends().unwrap();
    format!("{from}{to}")
}

async fn in_private() -> Rig {
    let mut rig = Rig::new().await;
    rig.place = chat_id(CHO.0).into();
    rig
}

#[tokio::test]
async fn a_certain_move_in_words_is_played_and_any_other_is_asked_about() {
    let (rig, board) = Rig::playing("").await;
    let asked = rig.reply(CHO, &board, "차 앞으로 두 칸").await.says("맞나요");
    assert_eq!((asked.buttons().len(), rig.plies().await), (2, 0));
    rig.say(HAN, "/yes").await.says("답할 질문이 없어요");
    let board = rig.tap(CHO, &asked, "09→89").await.only();
    rig.tap(CHO, &asked, "01→81").await.whispers("지난 버튼");
    rig.say(CHO, "/yes").await.says("그 질문은 이미 끝나서");
    rig.reply(HAN, &board, "가운데 병 앞으로").await.says("45병55");

    // Said to nobody, even a certain one needs a yes.
    rig.say(CHO, "왼쪽 졸 오른쪽으로").await.says("71졸72");
    rig.say(CHO, "아니").await.says("두지 않았어요");
    rig.say(CHO, "ㅇㅇ").await.is_silence();
    rig.say(CHO, "왼쪽 졸 오른쪽으로").await;
    rig.say(CHO, "ㅇㅇ").await.only().board();
    assert_eq!(last_move(&rig).await, "7172");
    rig.say(HAN, "/m 가운데 병 뒤로").await.says("뒤로");
    rig.say(HAN, "/flip").await;
    rig.say(HAN, "/m 왼쪽 병 오른쪽으로").await;
    assert_eq!(last_move(&rig).await, "4948");
}

#[tokio::test]
async fn a_bare_move_is_explained_and_a_bare_question_is_never_played() {
    let (rig, board) = Rig::playing("").await;
    rig.say(CHO, "포85").await.says("넘");
    rig.say(CHO, "차 89?").await.is_silence();
    rig.reply(CHO, &board, "차 89?").await.says("맞나요");
    rig.reply(CHO, &board, "졸 뒤로 가?").await.only();
    assert_eq!(rig.plies().await, 0);
}

#[tokio::test]
async fn whoever_was_just_asked_may_answer_bare() {
    let rig = Rig::new().await;
    rig.say(CHO, "/new").await;
    rig.say(HAN, "/join").await;
    rig.say(CHO, "1").await.is_silence();
    rig.say(HAN, "1").await.says("초록");
    let board = rig.say(CHO, "마상상마").await.only();
    rig.say(CHO, "78").await.is_silence();
    rig.reply(CHO, &board, "졸 79").await.says("어디로");
    rig.say(CHO, "59").await.says("한 칸");
    rig.say(CHO, "78").await.says("79졸78");
    rig.say(CHO, "/undo").await;
    for bystander in [CHO, GUEST] {
        rig.say(bystander, "네").await.is_silence();
    }
    rig.say(HAN, "물러 줄게요").await.says("물렀어요");
    let offer = rig.say(CHO, "/draw").await.only();
    rig.wait(secs(600)).await;
    rig.say(HAN, "네").await.is_silence();
    rig.say(CHO, "/no").await;
    let second = rig.say(CHO, "/cancel").await.only();
    rig.reply(HAN, &offer, "ㅇㅇ").await.says("그 질문은 이미 끝나서");
    rig.reply(HAN, &second, "ㅇㅇ").await.says("취소했어요");
}

#[tokio::test]
async fn a_request_in_a_reply_leads_to_the_usual_question() {
    let (rig, board) = Rig::after("", "7978").await;
    for (words, question) in [
        ("무르자", "물러 줄까요"),
        ("졌다", "기권할까요"),
        ("한 수만 물러줘", "물러 줄까요"),
        ("기권", "기권할까요"),
        ("비기자", "비기자고"),
        ("I give up", "기권할까요"),
    ] {
        rig.reply(CHO, &board, words).await.says(question);
        rig.say(CHO, "/no").await;
    }
    for remark in ["잘 두네", "ㅋㅋㅋ", "아직 안 졌다", "기권은 없다"] {
        rig.reply(CHO, &board, remark).await.is_silence();
    }
    rig.reply(GUEST, &board, "졌네").await.is_silence();
    rig.say(GUEST, "무르자").await.is_silence();
    rig.reply(GUEST, &board, "포는 어떻게 가").await.says("7점");
    rig.reply(CHO, &board, "무르기는 어떻게 해요?").await.says("/무르기");
    rig.reply(HAN, &board, "한 수 쉴게").await.says("맞나요");
    assert_eq!(rig.plies().await, 1);
}

#[tokio::test]
async fn questions_about_now_are_answered_from_the_table() {
    let (rig, board) = Rig::after("clock=10m", "7978").await;
    rig.reply(CHO, &board, "내 차례야?").await.says("빨강 님 차례");
    let lead = rig.reply(HAN, &board, "누가 이기고 있어?").await.says("1.5점 앞서요");
    assert_eq!(lead.buttons().len(), 1);
    rig.say(GUEST, "/도움 방금 뭐 뒀어?").await.says("79졸78");
    rig.reply(HAN, &board, "시간 얼마나 남았어").await.says("10:00");
    rig.reply(HAN, &board, "지금 장군이야?").await.says("장군이 아니에요");
    rig.say(CHO, "/moves horse").await.says("02의 마");
    rig.say(CHO, "/길 내 마").await.says("02의 마");
    rig.say(CHO, "/길 한의 마").await.says("12의 마");
}

#[tokio::test]
async fn in_private_everything_is_answered() {
    let rig = in_private().await;
    for (words, answer) in [
        ("/힌트", "판이 없어요"),
        ("/없는명령", "모르는 명령"),
        ("마는 어떻게 가", "멱"),
        ("안녕", "안녕하세요"),
        ("ㅁㄴㅇㄹ", "잘 모르겠어요"),
        ("네", "질문이 없어요"),
        ("컴퓨터랑 두고 싶어", "실력을 골라요"),
    ] {
        rig.say(CHO, words).await.says(answer);
    }
    rig.say(CHO, "1단계").await.last().says("어떻게 놓을까요");
    rig.say(CHO, "1").await;
    rig.say(CHO, "가운데 졸 앞으로").await.says("75졸65");
    rig.say(CHO, "한 수만 물러줘").await.says("물렀어요");
}

#[tokio::test]
async fn an_exercise_takes_its_own_bare_answers() {
    let (rig, _) = Rig::playing("").await;
    let first = rig.say(CHO, "/연습").await.only();
    rig.say(CHO, "82 42").await.says("1/12");
    rig.say(CHO, "/연습 3번").await.says("3/12");
    rig.reply(CHO, &first, "#").await.is_silence();
    rig.say(CHO, "/m 7978").await;
    rig.say(CHO, "/learn #3 82").await.only();
    rig.say(CHO, "32").await.says("2/12");
    assert_eq!(rig.plies().await, 1);

    // The general's step from 95 is legal both there and in the game.
    rig.say(HAN, "/m 4142").await;
    rig.say(CHO, "/연습 11").await;
    let asked = rig.say(CHO, "95 96").await.says("어디에 둘까요");
    assert_eq!(rig.plies().await, 2);
    rig.tap(CHO, &asked, "두고 있는 판").await.says("95궁96");
}

#[tokio::test]
async fn an_exercise_explains_its_own_board() {
    let rig = Rig::new().await;
    rig.say(CHO, "/연습 2").await;
    rig.say(CHO, "/moves 53").await.says("53의 졸");
    rig.say(CHO, "28 24").await.says("28");
    rig.say(CHO, "/연습 졸 오른쪽으로").await.says("1/12");
    rig.say(CHO, "/연습 전술").await.says("전술 연습 13번");
}

#[tokio::test]
async fn no_word_after_a_command_is_ignored() {
    let (rig, _) = Rig::playing("").await;
    for typed in [
        "/pass 말고",
        "/undo 2",
        "/join 둘",
        "/cancel 안 해",
        "/review 어제",
        "/games 다",
        "/guide 99",
        "/박보 매일 가끔",
    ] {
        rig.say(CHO, typed).await.says("아무것도 하지 않았어요");
    }
    for typed in ["/박보 매일 그만", "/puzzle daily stop"] {
        rig.say(CHO, typed).await.says("내지 않을게요");
    }
    rig.say(CHO, "/판 보기").await.only().board();
    assert_eq!(rig.plies().await, 0);
}

#[tokio::test]
async fn everyday_chat_never_moves_a_piece() {
    const OPENINGS: [&str; 8] = ["", "", "엄마 ", "오늘 ", "아 ", "우리 ", "근데 ", "hey "];
    const ENDINGS: [&str; 8] = ["", "", "?", "!", " ㅋㅋ", "요", "~", "..."];
    let lines = Vec::from_iter(include_str!("chatter.txt").lines());
    let mut rng = fastrand::Rng::with_seed(14);
    let (rig, mut board) = Rig::playing("").await;
    for (player, opening) in [(CHO, "7978"), (HAN, "4142")] {
        let before = rig.table().await.unwrap().play().unwrap().game.clone();
        for &line in lines.iter().chain(&lines) {
            let text = format!("{}{line}{}", rng.choice(OPENINGS).unwrap(), rng.choice(ENDINGS).unwrap());
            let answer = rig.say(player, &text).await;
            assert!(answer.posts.iter().all(|post| post.text().contains("맞나요")), "{text}: {answer:?}");
            if !answer.posts.is_empty() {
                rig.say(player, "/no").await;
            }
            if !text.contains(|it: char| it.is_ascii_digit()) {
                rig.reply(player, &board, &text).await;
                rig.say(player, "/no").await;
            }
            assert_eq!(rig.table().await.unwrap().play().unwrap().game, before, "{text}");
        }
        board = rig.play(opening).await;
    }
}

#[tokio::test]
async fn a_reply_to_a_question_is_taken_or_prompted_and_a_plea_gets_a_hint() {
    for (text, plies) in [("그래 한 번만 봐준다", 0), ("물러줄게", 0), ("안 된다 이놈아", 1), ("일수불퇴", 1)]
    {
        let (rig, _) = Rig::after("", "7978").await;
        let question = rig.say(CHO, "/undo").await.last();
        rig.reply(HAN, &question, "흠 글쎄다").await.says("버튼을 눌러");
        rig.reply(HAN, &question, text).await;
        assert!(rig.plies().await == plies && rig.table().await.unwrap().question().is_none(), "{text}");
    }
    let rig = Rig::new().await;
    for task in ["/learn tactics", "/puzzle"] {
        let posed = rig.say(CHO, task).await.last();
        for plea in ["왜?", "힌트 줘", "모르겠어"] {
            rig.reply(CHO, &posed, plea).await.says("💡");
        }
    }
}

#[tokio::test]
async fn a_call_for_help_in_private_is_about_the_open_exercise() {
    let rig = in_private().await;
    rig.say(CHO, "/learn 5").await;
    for plea in ["힌트 줘", "모르겠어", "정답이 뭐야?"] {
        rig.say(CHO, plea).await.only().button("다시");
    }
}
