//! What is stored or left in chats must open in every later release.

use super::*;

/// `release-0.1.sql` holds the rows of a database of that release, stopped with replies and a search still owed.
#[tokio::test]
async fn a_database_of_the_first_release_opens_whole() {
    let mut rig = Rig::new().await;
    rig.runtime.stop().await;
    crate::store::tests::restore(&rig.database(), include_str!("release-0.1.sql")).await;
    rig.restart(secs(1)).await;
    let owed: Vec<String> = rig.settle(0).await.iter().map(Seen::text).collect();
    for words in ["3. 71졸72", "비기자고", "1. 79졸78\n🟥 2. "] {
        assert!(owed.iter().any(|text| text.contains(words)), "{words} in {owed:?}");
    }
    rig.say(CHO, "/games").await.says("초록 대 🟥 빨강 · 2수 · 한 승리 (둘 다 한수쉼)");
    rig.say(CHO, "/rank").await.says("1. 빨강 · 1662");
    rig.say(CHO, "/replay f1.1 1").await.says("좋은 수");
    rig.say(CHO, "/learn").await.says("1/12");
    rig.say(CHO, "/rules").await.says("/new standard limit=100 clock=1d").says("커피 내기");
    assert_eq!(rig.say(HAN, "/yes").await.says("비겼어요").board().faces, render::Faces::Hangul);
    assert_eq!(rig.failures(), 0);
}
