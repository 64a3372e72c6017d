//! Web Push for a room's members, through a push service on loopback that decrypts.

use serde_json::json;

use super::{Page, family, restart, started};
use crate::fake::push_service::{NEVER, PushService};
use crate::rig::poll;

/// Turns notifications on in the browser with this name, puts the room away, and returns the bot's key.
fn subscribe(page: &Page, service: &PushService, browser: &str) -> String {
    let answer = page.post("push", json!({"action": "subscribe", "subscription": service.subscription(browser)}));
    assert_eq!(answer.status, 200, "{}", answer.text);
    page.get("/messages?away=1");
    answer.json["key"].as_str().unwrap().to_owned()
}

#[test]
fn a_member_hears_that_it_is_their_turn_and_a_tap_opens_the_board() {
    let service = PushService::start();
    let (rig, owner_key) = started(&[("JANGGI_PUSH_TEST_URL", &service.url)]);
    let (father, daughter) = family(&rig, &owner_key);
    father.plays(&daughter);
    let key = subscribe(&daughter, &service, "daughter");
    subscribe(&father, &service, "father");

    father.say("/m 79 78");
    let push = service.next("daughter", &key);
    assert_eq!(push["title"], "🔴 둘 차례예요");
    assert!(push["body"].as_str().unwrap().contains("아빠"), "{push}");
    assert_eq!(daughter.awaits(&["move"])[0]["board"], format!("/{}", push["page"].as_str().unwrap()));
    assert_eq!(service.unread("father"), 0);
}

#[test]
fn a_notification_outlasts_a_failing_service_and_a_kill() {
    let service = PushService::start();
    let (rig, owner_key) = started(&[("JANGGI_PUSH_TEST_URL", &service.url)]);
    let (father, daughter) = family(&rig, &owner_key);
    father.plays(&daughter);
    let key = subscribe(&daughter, &service, "daughter");
    service.answer("daughter", &[503, NEVER]);

    father.say("/m 79 78");
    let first = service.next("daughter", &key);
    assert_eq!(service.next("daughter", &key), first);
    restart(&rig);
    assert_eq!(service.next("daughter", &key), first);
    assert!(!rig.bot().output().contains("/endpoint/"));
}

#[test]
fn a_browser_that_is_gone_or_has_turned_notifications_off_gets_no_more() {
    let service = PushService::start();
    let (rig, owner_key) = started(&[("JANGGI_PUSH_TEST_URL", &service.url)]);
    let (father, daughter) = family(&rig, &owner_key);
    father.plays(&daughter);
    let [_, _, key] = ["gone", "off", "kept"].map(|browser| subscribe(&daughter, &service, browser));
    let endpoint = &service.subscription("off")["endpoint"];
    assert_eq!(daughter.post("push", json!({"action": "unsubscribe", "endpoint": endpoint})).status, 200);
    service.answer("gone", &[410]);

    father.say("/m 79 78");
    service.next("gone", &key);
    service.next("kept", &key);
    poll("the subscription's end", || rig.number("SELECT count(*) FROM push_subscriptions") == 1);
    daughter.say("/m 41 42");
    father.say("/m 78 68");
    service.next("kept", &key);
    assert_eq!([service.unread("gone"), service.unread("off")], [0, 0]);
}

#[test]
fn only_a_member_subscribes_and_only_at_a_push_service() {
    let (service, other) = (PushService::start(), PushService::start());
    let (rig, owner_key) = started(&[("JANGGI_PUSH_TEST_URL", &service.url)]);
    let (father, _) = family(&rig, &owner_key);
    let request = |service: &PushService| json!({"action": "subscribe", "subscription": service.subscription("a")});
    assert_eq!(super::post(&rig, &father.key, "push", request(&service)).status, 401);
    assert_eq!(father.post("push", request(&other)).status, 422);
}
