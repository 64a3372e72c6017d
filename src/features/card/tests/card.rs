use super::*;
use crate::janggi::Key;
use crate::render::Faces;

#[tokio::test]
async fn the_card_marks_changes_and_recreates_itself_anywhere() {
    let mut rig = Rig::new().await;
    let card = rig.say(CHO, "/장기 한 친선 수제한 = 100").await.says("/new friendly limit=100");
    card.says("🟥 한 초록").says("🔸 수 제한: 둘이 합쳐 100수를");
    let changed: Vec<&str> =
        picture(&card).rules.iter().filter(|rule| rule.changed).map(|rule| rule.label.as_str()).collect();
    assert_eq!(changed, ["수 제한"]);
    rig.place = chat_id(-200).into();
    let there = rig.say(GUEST, "/new friendly limit=100").await.only();
    assert_eq!(picture(&there).rules, picture(&card).rules);
}

#[tokio::test]
async fn buttons_reach_every_value_in_one_message() {
    let rig = Rig::new().await;
    let card = rig.say(CHO, "/new").await.only();
    rig.tap(GUEST, &card, "규칙 바꾸기").await.whispers("판을 연 사람만");
    let keys = rig.tap(CHO, &card, "규칙 바꾸기").await.only();
    let more = rig.tap(CHO, &keys, "더 보기").await.only();
    for key in Key::ALL {
        let name = crate::text::Lang::Ko.rule_name(key);
        let menus = Vec::from_iter([&keys, &more].into_iter().filter(|it| it.buttons().iter().any(|it| it.0 == name)));
        assert_eq!(menus.len(), 1, "{name}");
        let values = rig.tap(CHO, menus[0], &name).await.only();
        for [english, korean] in key.choices() {
            let changed = rig.tap(CHO, &values, korean).await.only();
            let rules = rig.table().await.unwrap().card().rules;
            assert_eq!((rules.value(key).as_str(), changed.id), (english, card.id));
            values.says(&crate::text::Lang::Ko.rule(key, &rules));
        }
    }
    rig.tap(CHO, &keys, "대회").await.says("/new tournament\n");
    assert_eq!(rig.state().shown.len(), 1);
}

#[tokio::test]
async fn a_wrong_word_gets_the_right_ones_and_changes_nothing() {
    let rig = Rig::new().await;
    rig.say(CHO, "/rules limit=100 limt=150").await.says("limt").says("/규칙 바꾸기");
    rig.say(CHO, "/new 빅장=가끔").await.says("빅장=가끔").says("항상(always), 잡은뒤(after-capture)");
    rig.say(CHO, "/rules clock=999m").await.says("180분");
    rig.say(CHO, "/rules").await.says("/new standard\n");
}

#[tokio::test]
async fn a_join_button_belongs_to_one_version() {
    let rig = Rig::new().await;
    let old = rig.say(CHO, "/new").await.only();
    rig.say(CHO, "/rules limit=100").await;
    let answer = rig.tap(HAN, &old, "참가").await;
    assert!(answer.toast.as_ref().unwrap().contains("규칙이 바뀌었어요"));
    let new = answer.says("limit=100");
    assert_eq!(rig.table().await.unwrap().turn(), None);
    rig.tap(HAN, &new, "참가").await.last().says("마와 상을");
}

#[tokio::test]
async fn after_joining_a_change_needs_both_and_after_a_move_none_is_possible() {
    let (rig, _) = Rig::playing("").await;
    rig.say(GUEST, "/rules friendly").await.says("두 사람만");
    rig.say(HAN, "/rules handicap=chariot").await.says("접장기: 한이 오른쪽 차를 떼어");
    rig.say(HAN, "/yes").await.says("답할 질문");
    let agreed = rig.say(CHO, "/yes").await.posts;
    assert_eq!(rig.state().pinned, [agreed[0].says("handicap=chariot").id].into());
    assert!(agreed[1].says("[한] 빨강 님 차례").board().position.to_string().starts_with("rnba1abn1/"));
    rig.say(CHO, "/note 진 사람이 설거지").await.says("약속 넣기: 진 사람이 설거지");
    rig.say(HAN, "/m 4142").await.says("초안은 없어져요");
    rig.say(HAN, "/yes").await.last().says("1. 41병42");
    rig.say(HAN, "/yes").await.says("질문이 없어요");
    rig.say(HAN, "/note 무효").await.says("첫 수를 둔 뒤에는");
    rig.clear().await;
    rig.say(CHO, "/rules").await.says("/new standard\n");
    rig.say(CHO, "/rematch").await.posts[0].says("handicap=chariot");
}

#[tokio::test]
async fn standing_rules_can_be_locked_and_rights_are_checked_at_each_tap() {
    let rig = Rig::new().await;
    rig.say(GUEST, "/rules 친선").await.says("새 판은 모두");
    let settings = rig.say(GUEST, "/settings").await.only();
    rig.tap(GUEST, &settings, "관리자만").await.whispers("관리자만");
    rig.tap(ADMIN, &settings, "관리자만").await.only().button("✓ 규칙은 관리자만");
    rig.say(GUEST, "/rules 대회").await.says("잠겨");
    rig.say(GUEST, "/note 몰래").await.says("잠겨");
    let keys = rig.say(ADMIN, "/rules edit").await.only();
    rig.tap(GUEST, &keys, "대회").await.whispers("잠겨");
    rig.state().admins.clear();
    rig.tap(ADMIN, &keys, "대회").await.whispers("잠겨");
    rig.say(GUEST, "/new limit=100").await.says("/new friendly limit=100");
    rig.tap(GUEST, &keys, "대회").await.whispers("지난 버튼");
}

#[tokio::test]
async fn notes_are_few_short_removable_and_stay_text() {
    let rig = Rig::new().await;
    rig.say(CHO, &format!("/note {}", "가".repeat(61))).await.says("61자");
    for number in 1..=5 {
        rig.say(CHO, &format!("/약속 <b>{number}\n{{ $x }}")).await.says(&format!("✍️ <b>{number} {{ $x }}"));
    }
    rig.say(CHO, "/note 여섯째").await.says("5줄까지");
    let list = rig.say(CHO, "/note").await.only();
    assert_eq!(picture(&rig.tap(HAN, &list, "2번").await.only()).notes.len(), 4);
    rig.tap(HAN, &list, "2번").await.whispers("이미 뺐어요");
    rig.say(CHO, "/약속 빼기 1").await;
    rig.say(CHO, "/note -4").await.says("4번 약속은 없어요");
    assert_eq!(picture(&rig.say(CHO, "/new").await.only()).notes[0], "<b>3 { $x }");
}

#[tokio::test]
async fn the_fullest_card_fits_a_caption_in_both_languages() {
    let long = [Who(21, "가나다라마바사아자차카타파하가나다라마바사아자차"), Who(22, "WWWWWWWWWWWWWWWWWWWWWWWWWW")];
    let rig = Rig::new().await;
    for number in 1..=5 {
        rig.say(CHO, &format!("/note {number}{}", "가".repeat(59))).await;
    }
    for lang in ["ko", "en"] {
        rig.say(CHO, &format!("/lang {lang}")).await;
        let rules = "pass=stuck bikjang=under-30 finish=draw limit=150 undo=off hints=on clock=180m+10x300s handicap=chariot-cannon";
        rig.say(long[0], &format!("/new {rules}")).await.says("handicap=chariot-cannon").says("✍️ 5");
        rig.say(long[1], "/join").await.posts[0].says("handicap=chariot-cannon");
        rig.say(long[1], "/cancel").await;
    }
}

#[tokio::test]
async fn settings_change_the_language_the_faces_and_the_keeping_of_boards() {
    let (rig, first) = Rig::playing("").await;
    rig.say(GUEST, "/settings 글자=금색").await.says("모르는 설정");
    rig.say(GUEST, "/설정 글자=한글 boards keep").await;
    assert!(rig.say(GUEST, "/lang en").await.last().says("Our house rules").edited);
    let board = rig.play("7978").await;
    assert_eq!(board.says("1. soldier 79-78").says("Han to move: 빨강").board().faces, Faces::Hangul);
    assert!(rig.state().shown.contains_key(&first.id));
}

#[tokio::test]
async fn a_note_keeps_the_name_that_it_mentions() {
    let rig = Rig::new().await;
    let said = Said { named: Some(HAN.person()), ..Rig::said(CHO, "/note 심판은  @ ") };
    rig.hear(said).await.says("심판은 빨강");
}
