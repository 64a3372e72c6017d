//! What people do next: an old button, a rematch, two things open at once.

use super::*;
use crate::janggi::{Handicap, Key, Rules};
use crate::table::Player;

impl Rig {
    fn cards(&self) -> Vec<Seen> {
        self.state().shown.values().filter(|seen| matches!(seen.post.scene(), Some(Scene::Card(_)))).cloned().collect()
    }
}

#[tokio::test]
async fn a_tapped_pass_asks_first_only_if_it_would_lose() {
    let (rig, board) = Rig::after("", "7978 pass").await;
    let question = rig.tap(CHO, &board, "한수쉼").await.says("지금 쉬면 판이 끝나고 져요");
    rig.tap(HAN, &question, "그래도").await.whispers("답할 질문");
    rig.tap(CHO, &question, "그래도").await.says("[한] 빨강 님이 이겼어요");
    let board = rig.open("").await;
    let board = rig.tap(CHO, &board, "한수쉼").await.says("1. 한수쉼");
    rig.tap(HAN, &board, "한수쉼").await.says("[한] 빨강 님이 이겼어요");
}

#[tokio::test]
async fn no_tap_on_a_command_in_the_help_acts_on_the_game() {
    let (rig, _) = Rig::playing("solo friendly").await;
    rig.say(CHO, "/setup 1").await;
    rig.say(CHO, "/m 7978").await;
    let before = rig.table().await;
    for lang in ["en", "ko"] {
        rig.say(CHO, &format!("/lang {lang}")).await;
        for topic in crate::words::pages::Topic::all() {
            let page = rig.say(CHO, &format!("/help {topic}")).await.only().post.text;
            let outside_code = page.markup().split("<code>").map(|part| part.rsplit("</code>").next().unwrap());
            for word in outside_code
                .flat_map(|text| text.split([' ', '\n', '(', ')', '.', ',']))
                .filter(|it| it.starts_with('/'))
            {
                rig.say(CHO, word).await;
                assert_eq!(rig.table().await, before, "{word} in {topic}");
            }
        }
    }
    rig.say(CHO, "/help commands").await.says("/help_pass");
    rig.say(CHO, "/help_pass").await.says("우리 집 규칙 · 한수쉼");
}

#[tokio::test]
async fn the_same_person_gives_the_handicap_again_and_the_setups_show_it() {
    let (rig, _) = Rig::playing("handicap=horse").await;
    rig.confirm(CHO, "/resign").await.last();
    rig.say(CHO, "/rematch").await;
    assert_eq!(rig.table().await.unwrap().seats().han, Some(Player::Person(HAN.id())));
    let shows = |seen: &Seen| matches!(seen.post.scene(), Some(Scene::Setups(it)) if it.handicap == Handicap::Horse);
    assert!(rig.state().log.iter().any(shows));
}

#[tokio::test]
async fn no_clock_runs_in_a_rematch_before_both_have_agreed() {
    let (rig, end) = Rig::after(&format!("{MATE_IN_ONE} clock=5m"), "6212").await;
    rig.tap(CHO, &end, "한 판 더").await.last().says("빨강 님, 참가");
    rig.wait(secs(500)).await.is_silence();
    rig.say(GUEST, "/join").await.says("빨강 님의 자리예요");
    rig.tap(HAN, &end, "한 판 더").await.last().says("[초] 빨강 님 차례");
    assert!(rig.table().await.unwrap().due().is_some());
}

#[tokio::test]
async fn there_is_one_card_and_it_is_true() {
    let rig = Rig::new().await;
    let first = rig.say(CHO, "/new").await.only();
    let menu = rig.tap(CHO, &first, "규칙 바꾸기").await.only();
    rig.say(CHO, "/note 커피 내기").await;
    rig.tap(CHO, &menu, "대회").await;
    let [card] = &rig.cards()[..] else { panic!("{:?}", rig.cards()) };
    card.says("/new tournament").says("커피 내기");

    rig.say(CHO, "/new han").await;
    rig.say(HAN, "/join").await;
    rig.say(GUEST, "/rules").await;
    let [card] = &rig.cards()[..] else { panic!("{:?}", rig.cards()) };
    card.says("/new tournament").says("커피 내기").says("🟥 한 초록");
    assert_eq!(rig.state().pinned, [card.id].into());
}

#[tokio::test]
async fn a_question_stands_until_whoever_must_answer_it_moves() {
    let (rig, _) = Rig::playing("").await;
    let offer = rig.say(CHO, "/draw").await.only();
    rig.play("7978").await;
    assert!(rig.state().shown.contains_key(&offer.id) && rig.table().await.unwrap().question().is_some());
    rig.play("4142").await;
    rig.tap(HAN, &offer, "비길게요").await.whispers("그 질문은 이미 끝나서");
    rig.clear().await;

    rig.say(CHO, "/ai 1").await;
    rig.say(CHO, "/setup 1").await;
    rig.batch(["/m 7978", "/resign"].map(|text| rig.message(CHO, text)).into()).await;
    assert_eq!(rig.plies().await, 2);
    rig.say(CHO, "/yes").await.says("기권했어요");
}

#[tokio::test]
async fn resigning_is_rated_only_after_ones_own_first_move() {
    for (who, rated) in [(HAN, false), (CHO, true)] {
        let (rig, _) = Rig::after("", "7978").await;
        rig.confirm(who, "/resign").await.last();
        assert_eq!(rig.say(CHO, "/rank").await.only().text().contains("빨강"), rated);
    }
}

#[tokio::test]
async fn the_heading_counts_the_marks() {
    let card = Rig::new().await.say(CHO, "/규칙 친선 빅장=끔").await.says("친선 규칙에서 한 가지 바꿈");
    let Some(Scene::Card(scene)) = card.post.scene() else { panic!() };
    assert_eq!((card.text().matches('🔸').count(), scene.rules.iter().filter(|rule| rule.changed).count()), (1, 1));
    assert_eq!(scene.changed_legend, "친선 규칙과 달라요");
}

#[tokio::test]
async fn whatever_the_card_prints_can_be_typed() {
    for (lang, key) in Lang::ALL.into_iter().flat_map(|lang| Key::ALL.map(|key| (lang, key))) {
        for choice in key.choices() {
            let line = format!("🔸 {}: {}", lang.rule_name(key), lang.pick(choice));
            assert_eq!(line.parse().ok(), Rules::default().with(key, choice[0]), "{line}");
        }
    }
    let rig = Rig::new().await;
    rig.say(CHO, "/규칙 친선 규칙 수 제한=100, 반복 수=끔 빅장 잡은 뒤").await;
    let rules = "friendly limit=100 repetition=off bikjang=after-capture".parse::<Rules>().unwrap();
    rig.say(CHO, "/rules").await.says(&format!("/new {rules}\n"));
    rig.say(CHO, "/규칙 수 제한").await.says("어떻게 할까요");
    rig.say(CHO, "/ai 1 기본 수 제한: 150 접장기 차와 포").await.posts[0].says("limit=150 handicap=chariot-cannon");
}

#[tokio::test]
async fn a_note_is_removed_however_that_is_said_and_as_its_list_numbered_it() {
    let rig = Rig::new().await;
    for note in ["하나", "둘", "셋", "넷", "다섯"] {
        rig.say(CHO, &format!("/note {note}")).await;
    }
    let list = rig.say(CHO, "/note").await.only();
    rig.say(CHO, "/약속 빼기 1번").await;
    rig.reply(CHO, &list, "-2").await;
    rig.tap(CHO, &list, "3번").await;
    rig.tap(CHO, &list, "3번").await.whispers("이미 뺐어요");
    rig.tap(CHO, &list, "5번").await;
    rig.reply(CHO, &list, "-1점은 벌점").await;
    rig.say(CHO, "/note").await.says("1. 넷\n2. -1점은 벌점\n약속을");
}

#[tokio::test]
async fn an_onlooker_closes_no_menu_and_drops_no_piece() {
    let rig = Rig::new().await;
    let card = rig.say(CHO, "/new").await.only();
    let menu = rig.tap(CHO, &card, "규칙 바꾸기").await.only();
    rig.tap(GUEST, &menu, "다 됐어요").await.whispers("판을 연 사람만");
    rig.say(GUEST, "/판").await.only().button("다 됐어요");

    let board = rig.open("").await;
    rig.tap(CHO, &board, " 79").await;
    rig.say(GUEST, "/판").await.says("어디로 갈까요").button("78");
    rig.say(CHO, "/판").await.says("차례예요");
}

#[tokio::test]
async fn undo_is_offered_once_there_is_a_move_of_ones_own() {
    let (rig, _) = Rig::playing("").await;
    let offers_undo = |board: Seen| board.buttons().iter().any(|button| button.0 == "무르기");
    assert!(!offers_undo(rig.play("7978").await));
    assert!(offers_undo(rig.play("4142").await));
}

#[tokio::test]
async fn the_end_of_the_main_time_is_said_once() {
    let (rig, _) = Rig::playing("clock=1m+3x30s").await;
    rig.wait(secs(59)).await.is_silence();
    assert!(rig.wait(secs(2)).await.says("초읽기예요. 이제 한 수를 30초 안에 두고, 3번 넘기면").sound);
    rig.play("7978 4142").await;
    rig.wait(secs(20)).await.is_silence();
    assert_eq!(rig.table().await.unwrap().turn(), Some(Side::Cho));
}

#[tokio::test]
async fn no_after_forgetting_does_not_say_that_nothing_was_erased() {
    let rig = Rig::new().await;
    let question = rig.say(CHO, "/forget").await.only();
    rig.say(CHO, "/forget yes").await;
    rig.tap(CHO, &question, "아니요").await.whispers("그 질문은 이미 끝나서");
}

#[tokio::test]
async fn nobody_is_blamed_for_the_chats_limit() {
    let rig = Rig::paced().await;
    rig.open("").await;
    rig.drift(secs(61));
    let posts = rig.batch((100..115).map(|id| rig.message(Who(id, "식구"), "/전적")).collect()).await;
    assert_eq!(posts.len(), 13);
    posts[12].says("요청이 몰려서");
    assert!(posts.iter().all(|seen| !seen.text().contains("너무 빨라요")));
}
