use super::*;

#[test]
fn the_home_network_gets_a_code_and_plain_cookies_and_never_the_practice_chat() {
    let rig = Rig::with(&[("TELOXIDE_TOKEN", "")]);
    rig.launch_with(&["run", "--lan"]);
    let link = rig.bot().line("Room: ");
    rig.bot().line("Owner's link: ");
    assert!(link.starts_with("http://") && !link.contains("0.0.0.0") && rig.bot().output().contains("█▀▀▀▀▀█"));
    let speaker = [("authorization", "local first ko".to_owned())];
    for path in ["/", "/api/r/practice", "/api/r/practice/messages", "/media/0/1"] {
        assert_eq!(rig.ask(path, &speaker, None).status, 404, "{path}");
    }
    let joined = post(&rig, &key_in(&link), "join", json!({"name": "할머니"}));
    assert!(!joined.header("set-cookie").contains("Secure"));
    let member = Page::welcomed(&rig, &joined);
    member.say("/invite");
    let site = |link: &str| link.split("/r/").next().unwrap().to_owned();
    member.hears(&format!("{}/t/", site(&link)));

    // The port stands in for the machine's address, since it too differs at the next start.
    rig.stop();
    rig.launch_with(&["run", "--lan"]);
    let moved = rig.bot().line("Room: ");
    assert_eq!((key_in(&moved), &member.get("").json["link"]), (key_in(&link), &json!(moved)));
    member.heard.set(0);
    member.hears(&format!("{}/t/", site(&moved)));
    rig.until_health(200);
}

#[test]
fn with_a_public_address_the_home_network_has_the_same_path_and_a_cookie_that_it_can_keep() {
    let rig = Rig::with(&[("JANGGI_PUBLIC_URL", "https://janggi.example.org/club")]);
    rig.launch_with(&["run", "--lan"]);
    let link = rig.bot().line("Room: ");
    let key = link.split_once("/club/r/").unwrap().1;
    let origin = [("origin", rig.board_address())];
    let joined = rig.ask(&format!("/club/api/r/{key}/join"), &origin, Some(json!({"name": "할머니"})));
    assert!(joined.header("set-cookie").ends_with("Path=/club/; Max-Age=34560000; HttpOnly; SameSite=Lax"));
    assert_eq!(joined.json["link"], format!("https://janggi.example.org/club/r/{key}"));
    rig.playing(-10).play(0);
}

#[test]
fn the_fullest_log_holds_no_key_no_cookie_and_no_message() {
    let (rig, owner_key) = started(&[("RUST_LOG", "trace")]);
    let (owner, member) = family(&rig, &owner_key);
    owner.plays(&member);
    member.say("whisper");
    let link = member.post("transfer", json!({})).json["link"].as_str().unwrap().to_owned();
    let token = link.split_once("#pass=").unwrap().1;
    assert_eq!(post(&rig, &member.key, "resume", json!({"token": token})).status, 200);
    rig.stop();
    let log = rig.bot().output();
    assert!(log.contains("stopping") && log.matches(&owner_key).count() == 1);
    for private in ["whisper", "작은 딸", &owner.key, token, member.cookie[0].1.split_once('=').unwrap().1] {
        assert_eq!(log.lines().find(|line| line.contains(private)), None);
    }
}
