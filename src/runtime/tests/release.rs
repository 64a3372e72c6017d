//! What release 0.1 stored, and left in chats, must work as it did there. `tests/fixtures/release-0.1` has the story.

use serde_json::{Value, json};

use super::*;
use crate::store::tests::restore;

const EXPECTED: &str = include_str!("../../../tests/fixtures/release-0.1/expected.json");

/// The release's words, and those that mean the same now.
const REWORDED: [(&str, &str); 31] = [
    ("사흘 동안 두지 않았어요", "판을 떠나서 몰수패예요"),
    ("차에게 잡혀요", "차가 노리고 있어요"),
    ("상에게 잡혀요", "상이 노리고 있어요"),
    ("정답을 열었어요", "정답을 보자고 했어요"),
    ("장군 ⚡", " ⚡"),
    ("지난 판 1", "지난 판 · 모두 1"),
    ("새 문제는 /puzzle 로 받아요", "새 문제(/puzzle)를 받아 보세요"),
    ("/games 에서", "목록(/games)에서"),
    ("\n함께 둘 수 있는 판은 1개예요.", ""),
    ("기본·친선·대회를", "기본·친선·대회·카카오를"),
    ("초 대 🟥 한\n버튼으로", "초 대 🟥 한\nℹ️ 기보에 차림이 없어서, 둔 수에 맞는 차림으로 짐작했어요.\n버튼으로"),
    ("같이 둘 사람!", "같이 두실 분 있나요?"),
    ("하루째 둘 차례예요", "차례가 온 지 하루가 지났어요"),
    ("끝나 판정할 때는 점수가 높은 쪽이 이겨요", "끝나면 점수로 승부를 가려요"),
    ("끝나 판정할 때는", "끝나면"),
    ("같은 모양을 세 번 만들 수 없지만,", "멍군이 아니면 같은 모양을 세 번 만들 수 없고,"),
    (
        "You may not make the same position three times, but with",
        "Only an answer to check may make a position a third time; with",
    ),
    ("판정해요", "판이 끝나요"),
    ("판정했어요.", "끝났어요. 점수로 승부를 가렸어요."),
    ("시계:", "제한 시간:"),
    ("판을 치웠어요", "대국을 취소했어요"),
    ("치운 판", "취소한 대국"),
    ("(/yes, /no)", "(/예, /아니요)"),
    ("/new 친선", "/장기 친선"),
    ("/note ", "/약속 "),
    ("(/puzzle)", "(/박보)"),
    ("(/games)", "(/지난판)"),
    ("(/rules)", ""),
    ("(/join)", ""),
    ("“", ""),
    ("”", ""),
];

#[tokio::test]
async fn every_stored_thing_and_every_old_button_does_what_it_did_in_the_release() {
    let expected: Value = serde_json::from_str(EXPECTED).unwrap();
    let mut rig = Rig::new().await;
    rig.runtime.stop().await;
    restore(&rig.database(), include_str!("../../../tests/fixtures/release-0.1/telegram.sql")).await;
    let last_id = expected["last_id"].as_i64().unwrap();
    rig.continue_after(last_id);
    for (id, text) in expected["files"].as_object().unwrap() {
        rig.state().files.insert(id.clone(), text.as_str().unwrap().into());
    }
    rig.restart(secs(1)).await;
    rig.catch_up().await;

    let owed = rig.settle(0).await;
    let mut differences = Vec::new();
    let cases = expected["owed"].as_array().unwrap();
    for case in cases {
        let posts: Vec<Seen> = owed.iter().filter(|seen| seen.place == place(case)).cloned().collect();
        differences.extend(difference(case, &posts, last_id));
    }
    assert!(owed.iter().all(|seen| cases.iter().any(|case| place(case) == seen.place)));
    let old = |ids: &[MessageId]| {
        let mut ids: Vec<i64> = ids.iter().map(|id| id.0).filter(|&id| id <= last_id).collect();
        ids.sort_unstable();
        json!(ids)
    };
    assert_eq!(old(&rig.state().deleted), expected["deleted"]);
    assert_eq!(old(&Vec::from_iter(rig.state().pinned.iter().copied())), expected["pinned"]);

    for probe in expected["probes"].as_array().unwrap() {
        rig.place = place(probe);
        let who = Who(probe["user"].as_i64().unwrap(), probe["name"].as_str().unwrap().to_owned().leak());
        let answer = match (probe["say"].as_str(), probe["tap"].as_str(), probe["message"].as_i64()) {
            (Some(text), ..) => rig.say(who, text).await,
            (_, Some(data), Some(message)) => {
                let tapped = Tapped { from: who.person(), message: MessageId(message), data: data.into() };
                rig.happen(rig.update(Happening::Tapped(tapped))).await
            }
            _ => panic!("{probe}"),
        };
        assert_eq!(answer.toast.is_some(), probe["toast"].is_string(), "{probe} {answer:?}");
        // A list of games is now its asker's, whom a job of that release does not name, and a question is taken down.
        let is_changed = ["job: download", "job: paste"].contains(&probe["case"].as_str().unwrap())
            || probe["tap"].as_str().is_some_and(|tap| tap.starts_with("=forget no"));
        differences.extend(difference(probe, &answer.posts, last_id).filter(|_| !is_changed));
    }
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
    assert_eq!((rig.failures(), delivery::count(&rig, "SELECT count(*) FROM set_aside").await), (0, 0));
}

fn place(case: &Value) -> Place {
    Place { chat: chat_id(case["chat"].as_i64().unwrap()), topic: TopicId(case["topic"].as_i64().unwrap()) }
}

fn difference(case: &Value, posts: &[Seen], last_id: i64) -> Option<String> {
    // An animation has a lane of its own, and may come at any point among the rest.
    let (mut all, mut posts) = (case["posts"].as_array().unwrap().clone(), posts.to_vec());
    all.sort_by_key(|post| post["kind"] != "gif");
    posts.sort_by_key(|seen| !matches!(seen.post.media, Some(Media::Animation(_))));
    let fixed = all.iter().filter(|post| post["varies"] == false);
    let old = |id: Option<i64>| id.map(|id| id.min(last_id + 1));
    // Two faults of the release's cards do not count: their marks, and that an older one could be the one to change.
    let told = |text: &str, edits: Option<i64>| {
        let text = REWORDED.into_iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
        let text = text.replace("\n?는 5판을 채우기 전의 임시 레이팅이에요", "").replace('?', "");
        (text.replace('🔸', "•"), old(edits).map(|id| if text.starts_with('📜') { 0 } else { id }))
    };
    let expected: Vec<_> = fixed.map(|post| told(post["text"].as_str().unwrap(), post["edits"].as_i64())).collect();
    let got: Vec<_> = posts.iter().map(|seen| told(&seen.text(), seen.edited.then_some(seen.id.0))).collect();
    let agrees =
        if all.len() == expected.len() { got == expected } else { got.starts_with(&expected) && got != expected };
    (!agrees).then(|| format!("{} {} {}:\n{expected:?}\n{got:?}", case["case"], case["say"], case["tap"]))
}
