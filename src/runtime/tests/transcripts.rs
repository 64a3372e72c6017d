//! Whole transcripts: every text, button and scene of a long evening. `cargo insta review` shows what a change does.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::*;

#[tokio::test]
async fn an_evening_in_korean() {
    insta::assert_snapshot!("korean", evening("ko").await);
}

#[tokio::test]
async fn an_evening_in_english() {
    insta::assert_snapshot!("english", evening("en").await);
}

async fn evening(lang: &str) -> String {
    let mut rig = Rig::new().await;
    rig.say(CHO, &format!("/lang {lang}")).await;
    let mut transcript = String::new();
    for line in include_str!("evening.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let line = line.replace("LANG", lang);
        let shown: BTreeSet<MessageId> = rig.state().shown.keys().copied().collect();
        let pinned = rig.state().pinned.clone();
        let answer = act(&mut rig, &line).await;
        writeln!(transcript, "\n▶ {line}").unwrap();
        answer.toast.iter().for_each(|toast| writeln!(transcript, "toast: {toast}").unwrap());
        answer.posts.iter().for_each(|seen| transcript += &describe(seen));
        let state = rig.state();
        for id in shown.iter().filter(|id| !state.shown.contains_key(id)) {
            writeln!(transcript, "deleted {id}").unwrap();
        }
        if state.pinned != pinned {
            writeln!(transcript, "pinned: {:?}", BTreeSet::from_iter(state.pinned.iter().map(|id| id.0))).unwrap();
        }
    }
    assert_eq!(rig.failures(), 0);
    transcript
}

async fn act(rig: &mut Rig, line: &str) -> Answer {
    let words: Vec<&str> = line.splitn(3, ' ').collect();
    let who = |name: &str| {
        [CHO, HAN, GUEST, ADMIN][["cho", "han", "guest", "admin"].iter().position(|it| *it == name).unwrap()]
    };
    match words[..] {
        ["added"] => rig.happen(rig.update(Happening::Added)).await,
        ["removed"] => rig.happen(rig.update(Happening::Removed)).await,
        ["wait", seconds] => rig.wait(secs(seconds.parse().unwrap())).await,
        ["in", chat, topic] => {
            rig.place = Place { chat: chat_id(chat.parse().unwrap()), topic: TopicId(topic.parse().unwrap()) };
            Answer { posts: Vec::new(), toast: None }
        }
        [name, "says", text] => rig.hear(Said { addressed: true, ..Rig::said(who(name), text) }).await,
        [name, "uploads", text] => rig.upload(who(name), "/replay", text.replace("\\n", "\n").as_bytes()).await,
        [name, "taps", data] => {
            let (seen, data) = with_button(rig, data);
            rig.tap_data(who(name), &seen, &data).await
        }
        [name, "answers", rest] => {
            let (data, text) = rest.split_once(": ").unwrap();
            rig.reply(who(name), &with_button(rig, data).0, text).await
        }
        _ => panic!("no such step: {line}"),
    }
}

fn with_button(rig: &Rig, wanted: &str) -> (Seen, String) {
    let in_post = |seen: &Seen| {
        let mut data = seen.buttons().into_iter().map(|button| button.1);
        Some((seen.clone(), data.find(|data| is_button(data, wanted))?))
    };
    let found = rig.state().log.iter().rev().find_map(in_post);
    found.unwrap_or_else(|| panic!("no button {wanted:?} after: {}", describe(rig.state().log.last().unwrap())))
}

/// Whether data is this command. One that ends in `#` stands for any mark after it.
fn is_button(data: &str, command: &str) -> bool {
    // A question's number depends on all that was asked before it.
    if let Some(option) = command.strip_prefix("answer ") {
        return data.starts_with("answer ") && data.rsplit(' ').next() == Some(option);
    }
    data.split(['^', '|']).next() == Some(command) || (command.ends_with('#') && data.starts_with(command))
}

fn describe(seen: &Seen) -> String {
    let verb = if seen.edited { "edited" } else { "posted" };
    let mut text = format!("{verb} {}{}", seen.id, if seen.sound { " aloud" } else { "" });
    if seen.place != GROUP.into() {
        write!(text, " in {} {}", seen.place.chat, seen.place.topic).unwrap();
    }
    seen.post.text.markup().lines().for_each(|line| write!(text, "\n  | {line}").unwrap());
    let media = match &seen.post.media {
        Some(Media::Picture(scene)) => serde_json::to_string(scene).unwrap(),
        Some(Media::Animation(frames)) => {
            format!("{} frames, the last {}", frames.len(), serde_json::to_string(&frames.last()).unwrap())
        }
        Some(Media::Document { name, bytes }) => {
            let read = String::from_utf8(bytes.clone()).unwrap_or_else(|_| encoding_rs::EUC_KR.decode(bytes).0.into());
            format!("{name} {read:?}")
        }
        Some(Media::Uploaded(_)) => "a picture that was sent before".to_owned(),
        None => String::new(),
    };
    if !media.is_empty() {
        write!(text, "\n  {media}").unwrap();
    }
    for row in &seen.post.buttons {
        let button = |Button {
                          label,
                          action: ButtonAction::Data(data) | ButtonAction::Link(data) | ButtonAction::App(data),
                      }: &Button| { format!("[{label} → {data}]") };
        write!(text, "\n  {}", row.iter().map(button).collect::<Vec<_>>().join(" ")).unwrap();
    }
    text + "\n"
}
