//! Games between two private chats.

use super::*;

impl Rig {
    /// Has someone speak in their own chat, and returns what came to it and what came to others.
    pub async fn privately(&mut self, who: Who, text: &str) -> [Answer; 2] {
        self.place = chat_id(who.0).into();
        let (own, others) = self.say(who, text).await.posts.into_iter().partition(|seen| seen.place == self.place);
        [own, others].map(|posts| Answer { posts, toast: None })
    }

    /// The same, and returns only what came to their own chat.
    async fn hears_privately(&mut self, who: Who, text: &str) -> Answer {
        let [own, _] = self.privately(who, text).await;
        own
    }

    /// What CHO's link sends.
    pub async fn invite(&mut self, args: &str) -> String {
        link_in(&self.hears_privately(CHO, &format!("/invite {args}")).await.last())
    }
}

fn link_in(seen: &Seen) -> String {
    format!("/start {}", seen.text().split("private:").nth(1).unwrap().split_whitespace().next().unwrap())
}

#[tokio::test]
async fn each_chat_has_its_own_language_its_own_side_below_and_nothing_else_of_the_other() {
    let mut rig = Rig::new().await;
    rig.privately(HAN, "/lang en").await;
    rig.privately(HAN, "/flip").await;
    let link = rig.invite("").await;
    rig.hears_privately(CHO, &link).await.says("직접 만든 초대");
    let [taker, inviter] = rig.privately(HAN, &link).await;
    assert!(matches!(taker.last().post.scene(), Some(Scene::Setups(scene)) if scene.flipped));
    assert!(inviter.posts[1].says("빨강 님이 초대를 받았어요").sound && inviter.last().buttons().is_empty());
    rig.hears_privately(GUEST, &link).await.says("두 자리가 다 찼어요");

    rig.privately(HAN, "/setup 상마상마").await;
    rig.privately(CHO, "/setup 1").await;
    let [korean, english] = rig.privately(CHO, "79 78").await.map(Answer::only);
    assert!(english.board().position.to_string().starts_with("rbna1abnr/"));
    assert_eq!([&korean, &english].map(|seen| (seen.board().flipped, seen.sound)), [(false, false), (true, true)]);
    assert!(!korean.says("1. 79졸78").post.text.markup().contains("user:"));
    english.says("1. soldier 79-78").button(" 41");
    let [flipped, other] = rig.privately(HAN, "/flip").await;
    assert!(!flipped.only().board().flipped && other.posts.is_empty());

    rig.privately(HAN, "41 42").await;
    let [own, other] = rig.privately(HAN, "/cancel force").await;
    own.only().button("Withdraw");
    other.says("취소할까요");
    let [_, other] = rig.privately(HAN, "/resign").await;
    other.is_silence();
    rig.privately(HAN, "/yes").await;
    for (who, listed, unranked) in [(CHO, "초록 대 🟥 빨강", "없어요"), (HAN, "빨강", "o ")] {
        rig.hears_privately(who, "/games").await.says(listed);
        let [rank, _] = rig.privately(who, "/rank").await;
        assert!(rank.says(unranked).post.media.is_none());
    }

    let [_, asked] = rig.privately(HAN, "/rematch").await;
    asked.says("초록 님, 참가");
    rig.hears_privately(CHO, "/join").await.last().says("[한] 초록 님, 마와 상을");
}

#[tokio::test]
async fn an_invitation_admits_to_its_table_and_nothing_else() {
    let mut rig =
        Rig::with(Options { access: crate::bot::Access::Listed(vec![chat_id(CHO.0)]), ..Options::default() }).await;
    let link = rig.invite(&format!("han {MATE_IN_ONE}")).await;
    let refuses_all = async |rig: &mut Rig, commands: &[&str]| {
        for command in commands {
            rig.hears_privately(HAN, command).await.says("허락된 방");
        }
    };
    refuses_all(&mut rig, &["/start", "/forget", "/board"]).await;
    rig.privately(HAN, &link).await;
    refuses_all(&mut rig, &["/new", "/ai", "/invite", "/puzzle", "/review", "/start"]).await;
    rig.hears_privately(HAN, "62 12").await.says("외통");
    refuses_all(&mut rig, &["/new", "/rules"]).await;
    let [own, other] = rig.privately(HAN, "/rematch").await;
    own.says("전했어요");
    other.says("빨강 님이 한 판 더 두재요");
    assert!(rig.table().await.is_none());
    rig.hears_privately(CHO, "/rematch").await.last().says("[초] 초록 님 차례");
}

#[tokio::test]
async fn turning_someone_away_ends_the_link_and_their_view() {
    let mut rig = Rig::new().await;
    let link = rig.invite("").await;
    rig.privately(GUEST, &link).await;
    rig.hears_privately(GUEST, "/invite away").await.says("초대한 사람만");
    let [own, other] = rig.privately(CHO, "/초대 내보내기").await;
    other.says("초대를 취소했어요");
    rig.hears_privately(GUEST, &link).await.says("끝났거나 없는 초대");
    assert!(rig.table().await.is_none());
    let [_, told] = rig.privately(HAN, &link_in(&own.last())).await;
    assert!(told.posts.iter().all(|seen| seen.place.chat == chat_id(CHO.0)));
    for (who, text) in [(HAN, "/setup 1"), (CHO, "/setup 1"), (CHO, "7978")] {
        rig.privately(who, text).await;
    }
    rig.hears_privately(CHO, "/invite away").await.says("첫 수를 둔 뒤에는");
}

#[tokio::test]
async fn an_invitation_stands_for_a_week_unless_it_is_withdrawn() {
    let mut rig = Rig::new().await;
    let invitation = rig.say(CHO, "/invite").await.last();
    rig.wait(hours(100)).await.is_silence();
    rig.say(HAN, "/join").await.says("초대 링크를 받은 사람");
    rig.say(HAN, &link_in(&invitation)).await.says("단둘이");
    for (who, text) in [(HAN, "/new"), (CHO, "/ai"), (HAN, "/invite han")] {
        rig.say(who, text).await.says("초대받은 사람을 기다리는 판");
    }
    assert_eq!(link_in(&rig.say(CHO, "/invite").await.only()), link_in(&invitation));
    rig.wait(hours(68)).await.says("초대가 끝났어요");

    let second = rig.say(CHO, "/invite").await.last();
    rig.tap(CHO, &invitation, "초대 취소").await.whispers("지난 버튼");
    rig.tap(CHO, &second, "초대 취소").await.says("취소했어요");
    for ended in [invitation, second] {
        rig.hears_privately(HAN, &link_in(&ended)).await.says("끝났거나 없는 초대");
    }
}

#[tokio::test]
async fn a_link_waits_for_someone_who_is_playing_and_starts_no_absent_players_clock() {
    let mut rig = Rig::new().await;
    let link = rig.invite(&format!("{MATE_IN_ONE} clock=5m")).await;
    rig.privately(HAN, "/new solo 4k4/7R1/9/9/9/1R7/9/9/9/5K3 w").await;
    rig.privately(HAN, "62 63").await;
    rig.hears_privately(HAN, &link).await.says("두고 있는 판이 있어요");
    rig.privately(HAN, "/cancel").await;
    rig.privately(HAN, &link).await;
    rig.wait(hours(8)).await.is_silence();
    rig.privately(CHO, "62 63").await;
    assert!(rig.table().await.unwrap().due().is_some());
}
