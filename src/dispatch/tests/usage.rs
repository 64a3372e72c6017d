//! Words that a command cannot read, buttons that stand in for Korean commands, and voice messages and photos.

use super::*;
use crate::chat::{ChatKind, Medium, Said};
use crate::command::Request;
use crate::command::request::Typed;

#[tokio::test]
async fn unreadable_words_get_a_short_answer_about_that_command() {
    for (typed, usage) in [
        ("/new 용", "/장기 @이름"),
        ("/초대 둘", "한 사람이 앉는 링크"),
        ("/초대 취소", "/취소로 없애요"),
        ("/ai 아무거나", "/컴퓨터 3"),
        ("/join 나도", "/참가만"),
        ("/순위 어제", "/순위 올해"),
        ("/분석 어제꺼", "/분석 3"),
        ("/기권 안할래", "/기권만 보내요"),
        ("/토너먼트 순위 어제", "/토너먼트 뒤에는"),
        ("/규칙 용", "“용”이라는 규칙은 몰라서"),
    ] {
        let rig = Rig::new().await;
        let answer = rig.say(CHO, typed).await.says("아무것도 하지 않았어요").says(usage).text();
        assert!(answer.chars().count() < 160 && !answer.contains("최저점수"), "{answer}");
        assert!(rig.table().await.is_none(), "{typed}");
    }
}

#[test]
fn everyday_words_after_a_command_are_understood() {
    for (typed, meant) in [
        ("/장기 한 판", "new"),
        ("/장기 한판 두자", "new"),
        ("/장기 한으로", "new han"),
        ("/장기 한 판정=무승부", "new han 판정=무승부"),
        ("/장기 카카오 규칙으로", "new 카카오"),
        ("/장기 혼자서", "new solo"),
        ("/장기 @바로", "new @바로"),
        ("/new game as han", "new han"),
        ("/컴퓨터 2단계로", "ai 2"),
        ("/컴퓨터 중급", "ai 4"),
        ("/ai level 5", "ai 5"),
        ("/초대 친구", "invite"),
        ("/결과 토끼 점수승", "result 토끼 win points"),
        ("/리그 순위", "league table"),
        ("/HELP_pass", "help pass"),
        ("/Help_PASS", "help pass"),
    ] {
        let Typed::Known(command) = Typed::read(typed) else { panic!("{typed}") };
        assert_eq!(command.to_string(), meant, "{typed}");
    }
}

#[tokio::test]
async fn a_command_that_a_refusal_offers_has_a_button_that_works() {
    for (before, typed, label, result) in [
        ("/new", "/new", "참가", "어떻게 놓을까요"),
        ("/new", "/tables 5", "열린 판 보기", "열려 있는 판"),
        ("/note 커피", "/note -3", "약속 목록", "커피"),
        ("/invite", "/join", "초대 링크 보기", "한 판 두재요"),
        ("/help", "/champions", "리그 열기", "참가 신청"),
        ("/help", "/champions", "토너먼트 열기", "참가 신청"),
        ("/help", "/puzzle 정답", "박보 풀기", "외통"),
    ] {
        let rig = Rig::new().await;
        rig.say(CHO, before).await;
        let who = if before == "/invite" { CHO } else { HAN };
        let refusal = rig.say(who, typed).await.last();
        rig.tap(who, &refusal, label).await.last().says(result);
    }
}

#[tokio::test]
async fn a_pages_command_may_be_in_capitals() {
    Rig::new().await.say(CHO, "/HELP_pass").await.says("차례를 넘기는 거예요");
}

fn sent(medium: Medium, caption: &str) -> Said {
    Said { medium: Some(medium), ..Rig::said(CHO, caption) }
}

#[tokio::test]
async fn a_voice_in_reply_is_offered_the_keyboards_microphone() {
    let (rig, board) = Rig::playing("").await;
    let voice = Said { reply_to: Some(board.post.replied()), ..sent(Medium::Sound, "") };
    rig.hear(voice).await.says("듣지 못해요").says("키보드의 마이크");
}

#[tokio::test]
async fn a_photo_in_reply_is_offered_the_editor_and_its_caption_starts_nothing() {
    let (rig, board) = Rig::playing("").await;
    for caption in ["", "이 박보 풀어 줘", "훈수", "/검토"] {
        let photo = Said { reply_to: Some(board.post.replied()), ..sent(Medium::Picture, caption) };
        let answer = rig.hear(photo).await.says("보지 못해요");
        rig.tap(CHO, &answer, "국면 놓기").await.says("국면을 놓아요");
    }
}

#[tokio::test]
async fn a_groups_own_photos_get_no_answer_and_a_whole_caption_is_served() {
    let (rig, board) = Rig::playing("").await;
    rig.hear(sent(Medium::Picture, "")).await.is_silence();
    rig.hear(sent(Medium::Sound, "")).await.is_silence();
    rig.hear(Said { reply_to: Some(board.post.replied()), ..sent(Medium::Picture, "79 78") }).await;
    assert_eq!(rig.plies().await, 1);
    rig.hear(sent(Medium::Picture, "/도움 빅장")).await.says("마주 보는");
}

#[test]
fn in_private_every_voice_and_photo_is_answered() {
    for (medium, caption) in [(Medium::Sound, ""), (Medium::Picture, ""), (Medium::Picture, "이 박보 풀어 줘")] {
        let request = Request::read(&sent(medium, caption), ChatKind::Private(CHO.id()));
        assert!(matches!(request, Some(Request::Unperceived(it)) if it == medium), "{request:?}");
    }
}
