//! Inline mode and guest mode.

use serde_json::{Value, json};

use crate::fake::{Answer, BOT_NAME, Post, bot, merge};
use crate::rig::{CHO, HAN, Person, Rig, SPECTATOR};

const PRESETS: [&str; 4] = ["기본 규칙", "친선 규칙", "대회 규칙", "카카오 규칙"];
const INVITATION: &str = "✉️ 장기 한 판 초대하기";
/// The chat id of every guest message here. Some tests have a real chat with it.
const GROUP: i64 = -10;

impl Rig {
    fn send_inline(&self, from: Person, text: &str) -> String {
        let id = self.fake.state().new_id().to_string();
        self.fake.push("inline_query", json!({"id": id, "from": from.json(), "query": text, "offset": ""}));
        id
    }

    /// Returns the query's id, and the update.
    fn send_guest(&self, from: Person, mut fields: Value) -> (String, String) {
        let id = self.fake.state().new_id().to_string();
        merge(&mut fields, json!({"guest_query_id": id}));
        (id, self.fake.push("guest_message", self.chat(GROUP).message(from, fields)))
    }

    #[track_caller]
    fn results(&self, query: &str) -> Vec<Post> {
        self.fake.wait("the query's answer", |state| state.results.get(query).cloned())
    }

    #[track_caller]
    fn inline(&self, from: Person, text: &str) -> Vec<Post> {
        self.results(&self.send_inline(from, text))
    }

    #[track_caller]
    fn titles(&self, from: Person, text: &str) -> Vec<String> {
        Vec::from_iter(self.inline(from, text).iter().map(|post| post.message["title"].as_str().unwrap().to_owned()))
    }

    #[track_caller]
    fn mention(&self, from: Person, text: &str) -> Post {
        self.results(&self.send_guest(from, json!({"text": format!("@{BOT_NAME} {text}")})).0).remove(0)
    }

    fn give_title(&self, chat: i64, from: Person, title: &str) {
        self.chat(chat).say(from, &format!("/title {title}"));
        self.chat(chat).hears(title);
    }

    /// What the link of a person's invitation sends.
    fn invitation_of(&self, from: Person) -> String {
        let invitation = self.inline(from, "초대").remove(0);
        let link = invitation.button("초대 받기").unwrap()["url"].as_str().unwrap();
        let start = link.split_once("?start=").unwrap().1;
        assert!(start.len() <= 64 && start.bytes().all(|it| it.is_ascii_alphanumeric() || b"_-".contains(&it)));
        format!("/start {start}")
    }
}

#[test]
fn both_kinds_are_asked_for_by_polls_and_by_the_webhook() {
    for (method, url) in [("getupdates", ""), ("setwebhook", "https://example.org/hook")] {
        let rig = Rig::with(&[("JANGGI_WEBHOOK_URL", url)]);
        rig.start();
        let kinds =
            rig.fake.wait(method, |state| state.calls_of(method).first().map(|it| it["allowed_updates"].clone()));
        assert_eq!(kinds, json!(["message", "callback_query", "my_chat_member", "inline_query", "guest_message"]));
    }
}

#[test]
fn a_card_is_offered_only_to_who_has_lately_used_the_bot_there_and_has_not_left() {
    let rig = Rig::started();
    assert_eq!(rig.titles(CHO, ""), [&[INVITATION], &PRESETS[..]].concat());
    let friendly = rig.inline(CHO, "친선").remove(0);
    assert!(
        friendly.text().contains("무르기")
            && friendly.button("쓰기").unwrap()["url"].to_string().contains("?startgroup=")
    );

    rig.give_title(GROUP, CHO, "김씨네 <설날>");
    rig.give_title(CHO.id, CHO, "나만의 규칙");
    let group = rig.chat(GROUP);
    group.say(HAN, "/note 진 사람이 설거지");
    let card = group.hears("설거지");
    assert_eq!(rig.titles(CHO, "")[..3], ["김씨네 <설날>", "나만의 규칙", INVITATION]);
    assert!(rig.inline(HAN, "김씨네 설날")[0].text().contains("진 사람이 설거지"));
    let sees = |who: Person| {
        ["", "김씨네", "내 규칙"].iter().any(|text| rig.titles(who, text).iter().any(|it| it.contains("김씨네")))
    };
    assert!(sees(HAN) && !sees(SPECTATOR) && !rig.titles(HAN, "").contains(&"나만의 규칙".to_owned()));

    group.send(HAN, json!({"left_chat_member": HAN.json()}));
    group.tap(HAN, &card, "글로 보기");
    assert!(!sees(HAN));
    rig.close(rig.sql("UPDATE members SET seen_at = seen_at - 89 * 86400000"));
    assert!(sees(CHO));
    rig.close(rig.sql("UPDATE members SET seen_at = seen_at - 86400000"));
    assert!(!sees(CHO));
    group.say(HAN, "/rules");
    rig.fake.until_all_is_confirmed();
    assert!(sees(HAN));
    group.change_membership(json!({"status": "member"}), json!({"status": "left"}));
    rig.fake.until_all_is_confirmed();
    assert!(!sees(HAN));
}

#[test]
fn a_question_gets_the_chats_answer_with_its_picture_once_telegram_has_it() {
    let rig = Rig::started();
    let chat = rig.chat(CHO.id);
    for question in ["마", "포는 포를 넘을 수 있어?", "상은 어떻게 움직여요?"] {
        let in_words = rig.inline(HAN, question).remove(0);
        chat.say(CHO, &format!("/help {question}"));
        let in_chat = chat.next();
        assert!(
            in_words.file.is_none() && in_words.html.contains("<pre>") && in_words.text().starts_with(in_chat.text())
        );
        crate::rig::poll("the picture", || rig.inline(HAN, question)[0].file.is_some());
        for answer in [rig.inline(HAN, question).remove(0), rig.mention(HAN, question)] {
            assert!(answer.file == in_chat.file && answer.text() == in_chat.text());
        }
    }
    rig.fake.state().files.clear();
    assert!(rig.inline(HAN, "마")[0].html.contains("<pre>") && rig.mention(HAN, "마").html.contains("<pre>"));
    assert!(rig.mention(HAN, "how does the cannon move?").text().contains("annon"));
    assert!(rig.mention(HAN, "빅장").text().contains("기본 규칙이에요"));
    assert!(rig.inline(HAN, "오늘 저녁 뭐 먹지?").is_empty());
    assert!(rig.mention(HAN, "오늘 저녁 뭐 먹지?").text().starts_with("그건 제가 몰라요"));
}

#[test]
fn an_invitation_has_no_table_until_its_link_is_used_and_serves_once() {
    let rig = Rig::started();
    let [inviter, taker, third] = [CHO, HAN, SPECTATOR].map(|who| rig.chat(who.id));
    inviter.say(CHO, "/rules friendly");
    inviter.hears("친선");
    rig.give_title(CHO.id, CHO, "내 비밀");
    let link = rig.invitation_of(CHO);
    let rows = || {
        rig.number(
            "SELECT (SELECT count(*) FROM seen_updates) + (SELECT count(*) FROM memos WHERE name GLOB '*invitation*')",
        )
    };
    let before = rows();
    for text in ["", "ㅊ", "초", "초대"] {
        rig.inline(CHO, text);
    }
    assert_eq!((rig.invitation_of(CHO), rows()), (link.clone(), before));
    inviter.say(CHO, &link);
    inviter.hears("직접 만든 초대");
    rig.chat(GROUP).say(HAN, &link);
    rig.chat(GROUP).hears("단둘이");
    taker.say(HAN, &link[..link.len() - 1]);
    taker.hears("없는 초대");
    assert_eq!(rig.number("SELECT count(*) FROM tables"), 0);

    inviter.say(CHO, "/new solo");
    taker.say(HAN, &link);
    taker.hears("끝나지 않은 판");
    inviter.say(CHO, "/cancel");
    rig.fake.until_all_is_confirmed();
    rig.stop();
    rig.start();
    taker.say(HAN, &link);
    let card = taker.hears("친선");
    assert!(card.text().contains(CHO.name) && card.text().contains(HAN.name) && !card.text().contains("비밀"));
    inviter.hears("초대를 받았어요");
    third.say(SPECTATOR, &link);
    third.hears("두 자리가 다 찼어요");
    taker.say(HAN, "/setup 1");
    inviter.say(CHO, "/setup 1");
    inviter.say(CHO, "79 78");
    taker.hears("79졸78");
    assert_ne!(rig.invitation_of(CHO), link);
    inviter.say(CHO, "/resign");
    inviter.say(CHO, "/yes");
    third.say(SPECTATOR, &link);
    third.hears("없는 초대");
}

#[test]
fn an_invitation_names_a_newcomer_and_ends_when_they_are_forgotten() {
    let rig = Rig::started();
    let [taker, forgotten] = [HAN, SPECTATOR].map(|who| rig.chat(who.id));
    let link = rig.invitation_of(SPECTATOR);
    forgotten.say(SPECTATOR, "/forget");
    forgotten.say(SPECTATOR, "/yes");
    taker.say(HAN, &link);
    taker.hears("없는 초대");

    // Telegram refuses to write to someone who has not started the bot.
    rig.fake.trouble(
        "send",
        Some(CHO.id),
        usize::MAX,
        Answer::error(403, "Forbidden: bot can't initiate conversation with a user"),
    );
    let link = rig.invitation_of(CHO);
    taker.say(HAN, &link);
    taker.hears(CHO.name);
    taker.say(HAN, "/setup 1");
    crate::rig::poll("the refused sends", || rig.number("SELECT count(*) FROM outbox") == 0);
    rig.fake.state().troubles.clear();
    rig.chat(CHO.id).say(CHO, &link);
    rig.chat(CHO.id).skip_to("the table", |post| post.is("photo"));
}

#[test]
fn a_mention_is_answered_once_shows_nothing_unasked_and_touches_no_chat() {
    let rig = Rig::started();
    rig.give_title(GROUP, CHO, "비밀");
    rig.give_title(HAN.id, HAN, "비밀");
    let group = rig.chat(GROUP);
    group.open();
    for text in ["", "규칙", "우리 집 규칙", "비밀", "/rules", "/resign", "79 78", "초대"] {
        for who in [CHO, HAN, SPECTATOR] {
            assert!(!rig.mention(who, text).text().contains("비밀"), "{text}");
        }
    }
    assert!(rig.mention(CHO, "내 규칙").text().contains("비밀"));
    assert!(rig.mention(HAN, "내 규칙").text().contains("여러 장"));
    assert!(rig.mention(SPECTATOR, "내 규칙").text().contains("카드가 없어요"));
    let passing_on = |text: &str| {
        let fields =
            json!({"text": format!("@{BOT_NAME}"), "reply_to_message": group.message(HAN, json!({"text": text}))});
        rig.results(&rig.send_guest(CHO, fields).0).remove(0)
    };
    assert!(passing_on("마는 어떻게 가?").html.contains("<pre>") && !passing_on("내 규칙").text().contains("비밀"));

    let (thanks, _) = rig.send_guest(CHO, json!({"text": "고마워"}));
    let (first, update) = rig.send_guest(CHO, json!({"text": format!("@{BOT_NAME} 친선")}));
    rig.results(&first);
    rig.fake.until_all_is_confirmed();
    let id = rig.fake.state().last_update;
    rig.fake.offer(&update, id);
    // What is posted through inline mode is not read as a request.
    group.send(CHO, json!({"text": "/new friendly", "via_bot": bot()}));
    group.is_quiet_after(0);
    rig.stop();
    assert!(!rig.fake.state().results.contains_key(&thanks));
}

#[test]
fn whoever_has_no_allowed_chat_gets_presets_and_lessons_only() {
    let rig = Rig::with(&[("JANGGI_ALLOWED_CHATS", "-10,6000000001")]);
    rig.start();
    rig.give_title(GROUP, HAN, "우리 방");
    rig.chat(-20).say(SPECTATOR, "/rules");
    rig.chat(-20).hears("허락된 방");
    rig.close(rig.sql("INSERT INTO chats SELECT 'telegram:-20', settings FROM chats"));
    assert_eq!(rig.titles(SPECTATOR, ""), PRESETS);
    assert!(rig.mention(SPECTATOR, "초대").button("초대 받기").is_none());
    assert!(rig.mention(SPECTATOR, "마").html.contains("<pre>"));
    assert_eq!(rig.titles(HAN, ""), [&["우리 방"], &PRESETS[..]].concat());
    rig.chat(SPECTATOR.id).say(SPECTATOR, &rig.invitation_of(CHO));
    rig.chat(CHO.id).hears("초대를 받았어요");
}

#[test]
fn a_flood_of_queries_costs_only_its_sender() {
    let rig = Rig::with(&[("JANGGI_PACING", "on")]);
    rig.fake.trouble("answerinlinequery", None, 5, Answer::Silence);
    for junk in [json!(3), json!({"id": 1, "query": null}), json!({"id": "x", "text": "@", "from": []})] {
        rig.fake.push("inline_query", &junk);
        rig.fake.push("guest_message", &junk);
    }
    for _ in 0..20 {
        rig.send_guest(SPECTATOR, json!({"text": format!("@{BOT_NAME} {}", "🐯".repeat(2000))}));
    }
    for _ in 0..300 {
        rig.send_inline(SPECTATOR, "친선");
    }
    rig.start();
    rig.chat(GROUP).say(CHO, "/rules");
    rig.chat(GROUP).next();
    assert_eq!(rig.titles(HAN, "친선")[0], "친선 규칙");
    let state = rig.fake.state();
    assert!(state.calls_of("answerinlinequery").len() < 150 && state.calls_of("answerguestquery").len() <= 11);
}

#[test]
fn a_card_has_links_that_work_and_one_snapshot_for_each_version() {
    let rig = Rig::with(&[("JANGGI_PUBLIC_URL", "https://janggi.example.org")]);
    rig.start();
    rig.give_title(GROUP, CHO, "김씨네");
    let snapshots = || rig.number("SELECT count(*) FROM shared_cards");
    let card = rig.inline(CHO, "").remove(0);
    for (who, text) in [(CHO, "김"), (CHO, "김씨"), (CHO, ""), (HAN, "")] {
        rig.inline(who, text);
    }
    assert_eq!(snapshots(), 1 + PRESETS.len() as i64);
    let link = card.button("쓰기").unwrap()["url"].as_str().unwrap();
    let key = link.split_once("?startgroup=c_").unwrap().1;
    assert!(card.text().contains(&format!("https://janggi.example.org/c/{key}")));
    let other = rig.chat(-20);
    other.say(HAN, &format!("/start c_{key}"));
    other.hears("김씨네");
    rig.give_title(GROUP, CHO, "이씨네");
    assert!(!rig.inline(CHO, "")[0].text().contains(key));
}

#[test]
fn a_private_bot_gives_strangers_and_dropped_chats_presets_and_lessons_only() {
    let rig = Rig::with(&[("JANGGI_ACCESS", "")]);
    rig.start();
    rig.chat(GROUP).say(CHO, &format!("/start {}", rig.bot().line("?startgroup=")));
    rig.give_title(GROUP, HAN, "우리 방");
    assert_eq!(rig.titles(HAN, ""), [&["우리 방", INVITATION], &PRESETS[..]].concat());
    assert_eq!(rig.titles(SPECTATOR, ""), PRESETS);
    assert!(rig.mention(SPECTATOR, "초대").button("초대 받기").is_none());
    assert!(rig.mention(SPECTATOR, "마").html.contains("<pre>"));
    assert_eq!(rig.number("SELECT count(*) FROM admissions"), 1);
    rig.chat(CHO.id).say(CHO, "/chats drop 1");
    rig.chat(CHO.id).hears("쓸 수 없어요");
    assert_eq!(rig.titles(HAN, ""), PRESETS);
}
