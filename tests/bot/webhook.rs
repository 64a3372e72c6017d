//! Webhook mode, with the test in the role of Telegram's delivery.

use serde_json::json;

use crate::fake::now;
use crate::rig::{CHO, MATE, Rig, client, fen_after};

const URL: &str = "https://example.org/janggi";

fn started(secret: &str) -> Rig {
    let rig = Rig::with(&[("JANGGI_WEBHOOK_URL", URL), ("JANGGI_WEBHOOK_SECRET", secret)]);
    rig.start();
    rig.fake.until("the webhook", |state| state.webhook.is_some());
    rig
}

fn post(rig: &Rig, secret: Option<&str>, body: &str) -> u16 {
    let url = format!("http://{}/janggi", rig.bot().line("by webhook on "));
    let header = secret.map(|secret| ("X-Telegram-Bot-Api-Secret-Token".parse().unwrap(), secret.parse().unwrap()));
    rig.http(client().post(url).headers(header.into_iter().collect()).body(body.to_owned())).status
}

/// Posts an update with the secret that the bot registered.
fn deliver(rig: &Rig, update: &str) -> u16 {
    let secret = rig.fake.state().webhook.as_ref().unwrap()["secret_token"].as_str().unwrap().to_owned();
    post(rig, Some(&secret), update)
}

fn deliver_all(rig: &Rig) {
    let pending = std::mem::take(&mut rig.fake.state().pending);
    pending.iter().for_each(|(_, update)| assert_eq!(deliver(rig, update), 200));
}

#[test]
fn a_game_is_played_by_webhook_and_a_200_means_on_disk() {
    let rig = started("");
    let chat = rig.chat(-10);
    chat.seat("");
    deliver_all(&rig);
    for ply in 0..MATE.len() {
        let update = chat.send_ply(ply);
        deliver_all(&rig);
        if ply % 4 == 0 {
            rig.kill_and_start();
        } else {
            assert_eq!(deliver(&rig, &update), 200);
        }
    }
    chat.say(CHO, "/fen");
    deliver_all(&rig);
    chat.hears(&fen_after(&MATE));
    rig.stop();
    let state = rig.fake.state();
    assert_eq!(state.webhook.as_ref().unwrap()["url"], URL);
    assert!(state.calls_of("getupdates").is_empty());
}

#[test]
fn only_a_modest_post_with_the_secret_gets_in() {
    let rig = started("open-sesame");
    let (refused, served) = (rig.chat(-10), rig.chat(-20));
    let update = refused.say(CHO, "/help");
    for secret in [None, Some(""), Some("open-sesam"), Some("open-sesame!")] {
        assert_eq!(post(&rig, secret, &update), 401);
    }
    assert_eq!(deliver(&rig, &(update.clone() + &" ".repeat((1 << 20) + 1 - update.len()))), 413);
    assert_eq!(deliver(&rig, "{ not JSON"), 200);
    assert_eq!(post(&rig, Some("open-sesame"), &served.say(CHO, "/help")), 200);
    served.next();
    assert_eq!(refused.posts(&rig.fake.state()).count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_commit_asks_for_the_update_again() {
    let rig = started("");
    let chat = rig.chat(-10);
    let update = chat.say(CHO, "/new");
    rig.bot().fill_disk(true);
    assert_eq!(deliver(&rig, &update), 503);
    rig.bot().fill_disk(false);
    assert_eq!(deliver(&rig, &update), 200);
    chat.next();
}

#[test]
fn the_operator_is_told_why_nothing_arrives() {
    let rig = started("");
    rig.until_health(200);
    rig.chat(-10).say(CHO, "/help");
    rig.fake.state().webhook_error = Some((now(), "SSL error"));
    rig.bot().line("cannot deliver to the webhook: SSL error");
    rig.until_health(503);
    rig.fake.state().webhook = Some(json!({"url": "https://example.org/other"}));
    rig.bot().line("has taken the webhook");
}
