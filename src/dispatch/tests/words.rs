use super::*;

#[tokio::test]
async fn the_real_board_answers_under_any_card() {
    let (rig, board) = Rig::after("tournament", "7172 4142").await;
    let begins = |seen: Seen, sign: char| assert!(seen.text().starts_with(sign), "{}", seen.text());
    begins(rig.reply(CHO, &board, "내 마로 차 잡을 수 있어?").await.says("02의 마"), '❌');
    begins(rig.reply(CHO, &board, "내 차로 차 잡을 수 있어?").await.says("01의 차는 11의 차를"), '⭕');
    begins(rig.reply(GUEST, &board, "빨간 차가 지금 차 잡을 수 있어?").await.says("11의 차는 01의 차를"), '⭕');
    begins(rig.reply(CHO, &board, "02 마 왜 94로 못 가?").await.says("03의 상"), '❌');
    rig.reply(CHO, &board, "내 포 어디 갈 수 있어?").await.says("82의 포");
    rig.reply(HAN, &board, "내 포 어디 갈 수 있어?").await.says("32의 포");
    rig.say(CHO, "02 어디 갈 수 있어?").await.says("02의 마");
    begins(rig.reply(CHO, &board, "마로 차 잡을 수 있어?").await.says("예시"), '⭕');
    assert_eq!(rig.plies().await, 2);
}

/// Han's chariot can take the soldier on 79, and Cho's the protected one on 41.
const OPEN_FILES: &str = "7172 4948 0283 1837 8285 3835";

#[tokio::test]
async fn my_piece_is_the_askers_whoever_takes_it() {
    let (rig, _) = Rig::playing("friendly").await;
    let board = rig.play(OPEN_FILES).await;
    for question in [
        "빨간 차가 내 졸 잡을 수 있어?",
        "상대 차가 내 졸 잡을 수 있어?",
        "차가 내 졸 잡을 수 있어?",
        "내 졸이 차한테 잡혀?",
        "can the red rook take my pawn?",
        "can my pawn be taken by a rook?",
    ] {
        rig.reply(CHO, &board, question).await.says("⭕").says("19의 차는 79의 졸을");
    }
    rig.reply(CHO, &board, "상대 차가 내 졸 잡을 수 있어?").await.says("상대 차가 내 졸 잡기");
    rig.reply(HAN, &board, "초록 차가 내 병 잡을 수 있어?").await.says("⭕").says("01의 차는 41의 병을");
    rig.reply(CHO, &board, "내 차로 내 졸 잡을 수 있어?").await.says("❌");
}

#[tokio::test]
async fn the_real_board_says_what_is_protected_and_who_may_pass() {
    let (rig, _) = Rig::playing("friendly").await;
    let board = rig.play(OPEN_FILES).await;
    rig.reply(CHO, &board, "내 차로 보호받지 않는 병 잡을 수 있어?").await.says("❌").says("지금 판");
    rig.reply(CHO, &board, "내 차로 보호받는 병 잡을 수 있어?").await.says("⭕").says("41의 병");
    rig.reply(HAN, &board, "지금 한수 쉬어도 돼?").await.says("❌").says("자기 차례");
}

/// Cho's cannon on 85 gives check once the soldier in front of it has stepped aside.
const CANNON_CHECKS: &str = "7172 4142 0283 1837 8285 4948 7574";

#[tokio::test]
async fn up_and_down_follow_the_picture() {
    let (rig, board) = Rig::after("friendly", "7172 4142").await;
    for (who, question, sign) in [
        (HAN, "내 병 아래로 갈 수 있어?", "⭕"),
        (HAN, "내 병 위로 갈 수 있어?", "❌"),
        (HAN, "can my chariot move down?", "⭕"),
        (CHO, "빨간 졸이 위로 갈 수 있어?", "❌"),
        (CHO, "11 차 밑으로 갈 수 있어?", "⭕"),
        (CHO, "내 졸 위로 갈 수 있어?", "⭕"),
    ] {
        rig.reply(who, &board, question).await.says(sign);
    }
    for unclear in ["졸 아래로 갈 수 있어?", "내 병 올려도 돼?"] {
        assert!(!rig.reply(HAN, &board, unclear).await.only().text().contains(['⭕', '❌']), "{unclear}");
    }
}

#[tokio::test]
async fn questions_about_a_real_check_get_no_example() {
    let (rig, board) = Rig::after("friendly", CANNON_CHECKS).await;
    rig.reply(HAN, &board, "지금 내 차로 장군 막을 수 있어?").await.says("❌").says("지금 판");
    rig.reply(HAN, &board, "내 사로 장군 막을 수 있어?").await.says("❌").says("지금 판");
    rig.reply(HAN, &board, "내 상으로 장군 막을 수 있어?").await.says("지금 판");
    rig.reply(HAN, &board, "나 쉬어도 돼?").await.says("❌");
    rig.reply(HAN, &board, "차로 차 먹어").await.says("장군");
    for (who, question) in [(HAN, "지금 장군인데 내 차로 막을 수 있어?"), (CHO, "내 포로 왕 잡을 수 있어?")]
    {
        assert!(!rig.reply(who, &board, question).await.only().text().contains('⭕'), "{question}");
    }
    for question in ["나 지금 장군이야?", "지금 장군 아니야?", "누가 장군 불렀어?"] {
        let text = rig.reply(CHO, &board, question).await.says("장군을 받고").text();
        assert!(!text.contains("네,"), "{text}");
    }
}

#[tokio::test]
async fn a_question_about_the_game_is_never_met_with_silence() {
    let (rig, board) = Rig::after("friendly", "7172 4142").await;
    for question in ["내 차례 아니야?", "한 차례야?"] {
        rig.reply(CHO, &board, question).await.says("차례");
    }
    for question in ["내 차 위험해?", "내 포 몇 개 남았어?"] {
        rig.reply(CHO, &board, question).await.says("모르겠어요");
    }
    assert!(!rig.reply(CHO, &board, "양차가 뭐야?").await.says("13점").text().contains("양걸이"));
}

#[tokio::test]
async fn telling_of_a_move_plays_none() {
    let (rig, _) = Rig::playing("friendly").await;
    let board = rig.play(OPEN_FILES).await;
    for remark in ["차가 졸 먹네", "차로 병 먹네", "가운데 졸 앞으로 가네", "네가 졌다", "상대가 졌다", "내가 졌나"]
    {
        rig.reply(CHO, &board, remark).await.is_silence();
    }
    rig.reply(CHO, &board, "차가 병 먹는다").await.says("41");
    rig.reply(CHO, &board, "포로 졸 넘어서 병 먹어").await.says("45");
    assert_eq!(rig.plies().await, 6);
}

#[tokio::test]
async fn an_open_question_in_reply_to_a_board_is_answered() {
    let (rig, board) = Rig::playing("").await;
    rig.reply(CHO, &board, "포진이 뭐예요?").await.says("귀마");
    rig.reply(CHO, &board, "뿌꾸가 뭐예요?").await.says("뿌꾸");
    rig.reply(CHO, &board, "장기판에는 왜 강이 없어?").await.says("강");
    rig.reply(CHO, &board, "저녁 뭐 먹지?").await.is_silence();
}

#[tokio::test]
async fn moves_takes_a_side_by_its_soldier_its_colour_or_its_player() {
    const RABBIT: Who = Who(77, "토끼");
    let rig = Rig::new().await;
    rig.converse([(CHO, "/new"), (RABBIT, "/join"), (RABBIT, "/setup 1"), (CHO, "/setup 1")]).await;
    rig.say(CHO, "/moves 병").await.says("41의 병");
    rig.say(CHO, "/moves 빨간 마").await.says("12의 마");
    let board = rig.say(CHO, "/moves 토끼의 차").await.says("11의 차");
    rig.reply(CHO, &board, "토끼 차 어디 갈 수 있어?").await.says("11의 차");
}

#[tokio::test]
async fn a_puzzle_and_an_exercise_answer_from_their_own_boards() {
    let rig = Rig::new().await;
    rig.say(CHO, "/puzzle").await;
    let general = rig.say(CHO, "/moves 내 궁").await.says("의 궁").text();
    rig.say(CHO, "내 차례야?").await.says("차례예요");
    let point = String::from_iter(general.chars().filter(char::is_ascii_digit).take(2));
    rig.say(CHO, &format!("/moves {point}")).await.says(&format!("{point}의 궁"));

    let (rig, board) = Rig::playing("").await;
    let exercise = rig.say(CHO, "/연습 2").await.only();
    rig.reply(CHO, &exercise, "내 졸 어디 갈 수 있어?").await.says("53의 졸");
    rig.reply(CHO, &board, "내 졸 어디 갈 수 있어?").await.says("71의 졸");
}

#[tokio::test]
async fn remarks_do_nothing() {
    let (rig, board) = Rig::after("friendly", "7172 4948").await;
    let mut answered = Vec::new();
    for remark in include_str!("remarks.txt").lines() {
        if !rig.reply(CHO, &board, remark).await.posts.is_empty() || !rig.say(CHO, remark).await.posts.is_empty() {
            answered.push(remark);
        }
    }
    assert_eq!((answered, rig.plies().await), (Vec::new(), 2));
}

#[tokio::test]
async fn the_player_on_turn_is_never_ignored() {
    for (words, answer) in [
        ("왼쪽 졸 뒤로", "뒤로 갈 수 없어요"),
        ("가운데 졸 앞으로 갑니다", "75졸65"),
        ("왼쪽에서 네 번째 졸 앞으로", "77졸67"),
        ("면포", "85"),
        ("무르자", "무르자고 할까요"),
        ("아 잘못 눌렀어", "무르자고 할까요"),
        ("포는 어떻게 움직여요?", "넘어"),
        ("졸 뒤로 갈 수 있어?", "❌"),
    ] {
        let (rig, _) = Rig::after("", "0191 1121").await;
        rig.say(CHO, words).await.says(answer);
        assert_eq!(rig.plies().await, 2, "{words}");
    }
}

#[tokio::test]
async fn a_number_answers_the_menu_that_was_just_shown() {
    let rig = Rig::new().await;
    rig.say(CHO, "컴퓨터랑 두고 싶어").await.is_silence();
    rig.say(CHO, "/ai levels").await.says("실력을 골라요");
    rig.say(GUEST, "1").await.is_silence();
    rig.say(CHO, "1").await.last().says("어떻게 놓을까요");
    rig.say(CHO, "1번으로 할게요").await.last().board();

    let rig = Rig::new().await;
    rig.say(CHO, "/new").await;
    rig.say(HAN, "/join").await;
    rig.say(HAN, "안상으로 할게요").await.says("초록");
}

#[tokio::test]
async fn backing_out_or_asking_is_no_note() {
    let rig = Rig::new().await;
    let prompt = rig.say(CHO, "/note").await.last();
    rig.reply(CHO, &prompt, "취소").await.says("넣지 않았어요");
    rig.reply(CHO, &prompt, "이거 뭐 하는 거야?").await.says("넣지 않았어요");
    rig.reply(CHO, &prompt, "포는 어떻게 가요").await.says("넘어");
    assert!(!rig.say(CHO, "/note").await.last().text().contains("취소"));
}

#[tokio::test]
async fn a_watching_admins_word_clears_no_game() {
    let (rig, board) = Rig::after("", "7978 4142").await;
    rig.reply(ADMIN, &board, "취소").await.says("/예");
    assert_eq!(rig.plies().await, 2);
}

#[tokio::test]
async fn an_offer_of_a_draw_is_no_yes_to_an_undo() {
    let (rig, _) = Rig::after("", "7978").await;
    let question = rig.say(CHO, "/undo").await.last();
    rig.reply(HAN, &question, "비기자").await;
    assert_eq!(rig.plies().await, 1);
}
