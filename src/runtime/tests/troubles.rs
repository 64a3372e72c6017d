//! Every queued reply ends, whatever the chat service makes of it.

use super::*;

fn unavailable() -> DoorError {
    DoorError::Unavailable("502".into())
}

#[tokio::test]
async fn an_unanswered_send_is_repeated_once_and_a_garbled_one_never() {
    for (failure, boards, clock_runs) in
        [(DoorError::Unanswered("slow".into()), 2, false), (DoorError::Garbled, 1, true)]
    {
        let (rig, _) = Rig::playing("clock=5m").await;
        rig.state().bad_answer = Some(Box::new(move |_| (Duration::ZERO, Some(failure.clone()))));
        let posts = rig.say(CHO, "/m 7978").await.posts;
        assert_eq!((posts.len(), rig.table().await.unwrap().due().is_some()), (boards, clock_runs));
        rig.state().bad_answer = None;
        rig.tap(HAN, &posts[0], " 41").await.only();
        assert!(rig.table().await.unwrap().due().is_some());
    }
}

#[tokio::test]
async fn a_poisoned_reply_lets_the_others_pass_and_is_given_up() {
    for with_others in [true, false] {
        let mut rig = Rig::paced().await;
        rig.open("").await;
        rig.clocks_run = true;
        rig.state().fault = Some(Box::new(|_, post| post?.text.plain().contains("앞서요").then(unavailable)));
        let (before, began) = (rig.state().log.len(), tokio::time::Instant::now());
        let texts = if with_others { &["/score", "/fen"][..] } else { &["/score"] };
        rig.door().handle(texts.iter().map(|text| rig.message(GUEST, text)).collect()).await.unwrap();
        let posts = rig.settle(before).await;
        assert!(posts.len() == texts.len() - 1 && posts.iter().all(|seen| seen.at - began < secs(10)));
        assert_eq!((rig.shared().metrics.given_up.get(), began.elapsed() < secs(60)), (1, with_others));
        tokio::time::resume();
    }
}

#[tokio::test]
async fn an_outage_of_any_length_loses_no_reply_and_keeps_their_order() {
    let rig = Rig::paced().await;
    rig.open("").await;
    rig.state().fault = Some(Box::new(|_, _| Some(unavailable())));
    let (before, began) = (rig.state().log.len(), tokio::time::Instant::now());
    rig.door().handle(["/m 7978", "/score", "/fen"].map(|text| rig.message(CHO, text)).into()).await.unwrap();
    rig.door().interrupted();
    rig.until(async || began.elapsed() > secs(900)).await;
    rig.state().fault = None;
    let posts = rig.settle(before).await;
    assert!(posts.len() == 3 && posts[0].post.media.is_some() && posts[1].text().contains("앞서요"));
}

#[tokio::test]
async fn a_picture_that_never_gets_through_becomes_text_and_a_file_a_word() {
    let rig = Rig::paced().await;
    rig.open("").await;
    rig.state().fault = Some(Box::new(|_, post| post?.media.as_ref().map(|_| unavailable())));
    rig.say(CHO, "/m 7978").await.says("１車馬象士").says("1. 79졸78");
    rig.say(CHO, "/replay gif").await.says("전송되지 않아서");
    rig.state().fault = Some(Box::new(|_, post| post?.media.as_ref().map(|_| DoorError::Unanswered("slow".into()))));
    rig.say(CHO, "/record").await.says("너무 오래 걸려서");
}

#[tokio::test]
async fn an_unreadable_queue_row_is_set_aside() {
    let mut rig = Rig::new().await;
    delivery::damage(&rig, "INSERT INTO outbox (chat, topic, payload) VALUES ('telegram:-100', 0, '{')").await;
    delivery::damage(&rig, "INSERT INTO jobs (chat, topic, payload) VALUES ('telegram:-100', 0, '[]')").await;
    rig.restart(secs(1)).await;
    rig.say(CHO, "/new").await.says("빈자리");
    let query = "SELECT count(*) FROM set_aside WHERE (queue, payload) IN (VALUES ('outbox', '{'), ('jobs', '[]'))";
    assert_eq!(delivery::count(&rig, query).await, 2);
}

#[tokio::test]
async fn an_event_that_waits_for_the_admins_outlasts_a_restart_and_keeps_its_place() {
    let (mut rig, _) = Rig::playing("").await;
    rig.shared().stopping.cancel();
    let events = [(ADMIN, "/cancel"), (ADMIN, "/yes"), (GUEST, "/new"), (HAN, "/join")]
        .map(|(who, text)| rig.message(who, text));
    rig.door().handle(events.into()).await.unwrap();
    assert_eq!(rig.plies().await, 0);
    rig.restart(secs(1)).await;
    rig.settle(0).await.pop().unwrap().says("[한] 빨강 님, 마와 상을");
}
