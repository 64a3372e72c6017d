//! A shared card's page, and the previews of links.

use super::*;

/// Sends `/share`, and returns the path of its web link.
fn share(chat: &Chat) -> String {
    chat.say(CHO, "/share");
    let answer = chat.skip_to("the links", |post| post.text().contains("?startgroup=c_"));
    let first = answer.text().split_whitespace().find(|word| word.starts_with("https://")).unwrap().to_owned();
    first.strip_prefix(PUBLIC).unwrap().to_owned()
}

fn preview_in(page: &Response) -> String {
    page.text.split(&format!("og:image\" content=\"{PUBLIC}")).nth(1).unwrap().split('"').next().unwrap().to_owned()
}

fn forget(chat: &Chat, who: Person) {
    chat.say(who, "/forget");
    chat.say(who, "/yes");
    chat.say(SPECTATOR, "/start r_");
    chat.skip_to("the answer after it", |post| post.text().contains("낡은 링크"));
}

#[test]
fn the_page_shows_a_snapshot_as_text_and_loses_a_forgotten_name() {
    let rig = started(&[]);
    let chat = rig.chat(-10);
    for text in ["/title \"><script>x</script>", "/note <img src=x> {body}", "/rules limit=100", "/agree"] {
        chat.say(CHO, text);
    }
    let path = share(&chat);
    chat.say(CHO, "/title 추석");
    assert_ne!(share(&chat), path);

    let page = rig.ask(&path, &[], None);
    for shown in ["&lt;script&gt;x", "&lt;img src=x&gt; {body}", "100수", "하늘 &lt;i&gt;&amp;", "포는 포를 넘지도"]
    {
        assert!(page.text.contains(shown), "{shown}");
    }
    for hidden in ["<script", "<img src=x", "<i>", "content=\"\">", "추석", "<code>"] {
        assert!(!page.text.contains(hidden), "{hidden}");
    }
    assert!(page.header("content-security-policy").starts_with("default-src 'none'; style-src"));
    assert_eq!([page.header("cache-control"), page.header("x-robots-tag")], ["no-store", "noindex"]);
    assert!(rig.ask(&format!("{path}?lang=en"), &[], None).text.contains("How the pieces move"));
    assert_eq!(rig.ask(&preview_in(&page), &[], None).header("content-type"), "image/png");
    for (wrong, status) in [("0", 404), ("/diagrams/99", 404), ("/diagrams/x", 400), ("0/card.png", 404)] {
        assert_eq!(rig.ask(&format!("{path}{wrong}"), &[], None).status, status, "{wrong}");
    }
    assert_eq!(rig.look(path.strip_prefix("/c/").unwrap(), &[]).status, 404);

    forget(&chat, CHO);
    let after = rig.ask(&path, &[], None);
    assert!(after.text.contains("100수") && !after.text.contains("하늘"));
    assert_ne!(preview_in(&after), preview_in(&page));
    assert_eq!(rig.number("SELECT count(*) FROM shared_signatures"), 0);
}

#[test]
fn a_private_chats_cards_are_erased_with_it() {
    let rig = started(&[]);
    let path = share(&rig.chat(CHO.id));
    assert_eq!(rig.ask(&path, &[], None).status, 200);
    forget(&rig.chat(-10), CHO);
    let page = rig.ask(&path, &[], None);
    assert!(page.status == 404 && page.text.contains("찾을 수 없어요"));
}

#[test]
fn an_invitation_gives_its_web_link_first_and_its_preview_follows_its_card() {
    let rig = started(&[]);
    let chat = rig.chat(CHO.id);
    chat.say(CHO, "/invite");
    let invitation = chat.hears("?start=i_");
    assert!(invitation.text().find(PUBLIC) < invitation.text().find("https://t.me"));
    let preview = || preview_in(&rig.ask(&format!("/t/{}", invitation_in(&invitation)), &[], None));
    let before = preview();
    assert_eq!(preview(), before);
    chat.say(CHO, "/title 설날");
    chat.hears("설날");
    assert_ne!(preview(), before);
}
