//! Which page a question opens, and what is said when there is none.

use std::collections::BTreeSet;

use super::*;

fn answer(lang: Lang, question: &str) -> String {
    help(reader(lang), &HelpPage::read(question)).text.plain()
}

fn title(lang: Lang, topic: Topic) -> String {
    help(reader(lang), &HelpPage::Topic(topic)).text.plain().lines().next().unwrap().to_owned()
}

#[test]
fn every_page_begins_with_a_title_of_its_own_and_no_verdict() {
    for lang in Lang::ALL {
        let mut titles = BTreeSet::new();
        for topic in Topic::all() {
            let (title, page) = (title(lang, topic), help(reader(lang), &HelpPage::Topic(topic)).text);
            assert!(
                page.markup().lines().next().is_some_and(|it| it.starts_with("<b>") && it.ends_with("</b>")),
                "{title}"
            );
            assert!(!title.contains(['⭕', '❌']), "{title}");
            assert!(titles.insert(title), "{topic:?}");
        }
    }
}

#[test]
fn what_newcomers_ask_has_a_page() {
    for (question, page) in [
        ("잡은 말 다시 쓸 수 있어?", "drops"),
        ("말 만졌다가 다른 거 둬도 돼?", "touch-move"),
        ("농포가 뭐야", "nongpo"),
        ("연장군이 무슨 뜻이에요", "yeonjanggun"),
        ("장기판에는 강이 없어요?", "river"),
        ("졸이 끝까지 가면 다른 걸로 변해?", "promotion"),
        ("장기에도 캐슬링 있나요", "castling"),
        ("체스랑 뭐가 달라?", "chess"),
        ("중국 장기하고 같은 거예요?", "xiangqi"),
        ("장군이라고 꼭 말해야 돼?", "calling"),
        ("마 주고 포 잡으면 이득이야?", "exchanges"),
        ("can I reuse a captured piece?", "drops"),
        ("말은 어떻게 움직여?", "horse"),
    ] {
        let topic = Topic::named(page).unwrap();
        assert!(
            answer(Lang::Ko, question).starts_with(&title(Lang::Ko, topic)),
            "{question}: {:?}",
            Choice::of(question)
        );
    }
}

#[test]
fn an_unknown_term_is_named_and_opens_no_page() {
    for (question, word) in [
        ("뻥뚫기가 뭐야", "뻥뚫기"),
        ("장기에서 학익진이 무슨 뜻이에요?", "학익진"),
        ("구름포가 뭐예요", "구름포"),
        ("what is a flumph?", "flumph"),
    ] {
        assert!(answer(Lang::Ko, question).starts_with(&format!("“{word}”, 그 말은 제가 몰라요.")), "{question}");
        assert!(answer(Lang::En, question).starts_with(&format!("I don't know that word: “{word}”.")), "{question}");
    }
}

#[test]
fn small_talk_opens_no_page() {
    for question in ["저녁 뭐 먹지", "내일 비 온대?", "what should we have for dinner"] {
        assert_eq!(Choice::of(question), Choice::OffTopic, "{question}");
        assert!(answer(Lang::Ko, question).starts_with("그건 제가 몰라요."));
    }
}

#[test]
fn the_pictures_that_promise_a_mate_show_one() {
    for (pieces, moves) in [("k15 P35 R27", "2725"), ("k25 R33 R57", "5727 2515 3313")] {
        assert_eq!(game(pieces, "", moves).outcome().map(|it| it.reason), Some(crate::janggi::Reason::Checkmate));
    }
}
