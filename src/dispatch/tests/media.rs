//! Voice messages and photos, which the bot can neither hear nor see.

use super::*;
use crate::chat::{ChatKind, Medium, Said};
use crate::command::Request;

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
