use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::command::Command;
use crate::janggi::Key;

/// Every sheet that buttons lead to from the menu, by its command.
fn crawl(reader: Reader) -> BTreeMap<String, Sheet> {
    let mut sheets = BTreeMap::new();
    let mut open = vec![Command::Help(HelpPage::Menu)];
    while let Some(destination) = open.pop() {
        let command = destination.to_string();
        let sheet = match destination {
            _ if sheets.contains_key(&command) => continue,
            Command::Help(HelpPage::Question(_)) => panic!("{command} leads nowhere"),
            Command::Help(page) => help(reader, &page),
            Command::Guide(page) => guide(reader, page),
            _ => continue,
        };
        open.extend(sheet.links.iter().flatten().map(|link| link.command.clone()));
        sheets.insert(command, sheet);
    }
    sheets
}

fn assert_fits(sheet: &Sheet) {
    let text = sheet.text.markup();
    assert!(sheet.scene.is_some() && (1..=1000).contains(&sheet.text.units()), "{text}");
    for tag in ["b", "i", "code", "blockquote"] {
        assert_eq!(text.matches(&format!("<{tag}>")).count(), text.matches(&format!("</{tag}>")).count(), "{text}");
    }
    assert!(sheet.links.iter().all(|row| (1..=4).contains(&row.len())), "{text}");
    for link in sheet.links.iter().flatten() {
        let command = link.command.to_string();
        assert!(command.is_ascii() && command.len() <= 40 && link.label.chars().count() <= 16, "{link:?}");
    }
}

#[test]
fn every_sheet_fits_and_every_link_leads_somewhere() {
    for reader in readers() {
        let sheets = crawl(reader);
        sheets.values().for_each(assert_fits);
        for topic in Topic::all() {
            assert!(sheets.contains_key(&format!("help {topic}")), "no button leads to {topic:?}");
        }
        for page in 1..=6 {
            assert!(sheets[&format!("guide {page}")].text.plain().contains(&format!("({page}/6)")));
        }
    }
}

#[test]
fn a_question_finds_its_topic() {
    let cases = [
        ("chariot", "차|車|Chariot|rook|r|차가 어떻게 가요|how does a rook move?|車는"),
        ("cannon", "포|包|포는 어떻게 가요?|포는어떻게가요|포어떻게움직여|cannons"),
        ("horse", "마|馬|knight|마의 길|where can my horse go on the board"),
        ("elephant", "상|象|상은요?|코끼리|bishop|상이 뭐예요"),
        ("soldier", "졸|병|卒|兵|쫄|pawn|졸은 뒤로 가요?|can a pawn go back"),
        ("general", "궁|왕|장|楚|漢|king|왕은 어디로 가요|the general's moves"),
        ("guard", "사|士|advisor|사는 뭐 해요"),
        ("board", "판|궁성|장기판|palace|궁성이 뭐예요"),
        ("notation", "좌표|coordinates|how do I move|어떻게 둬요?"),
        ("setup", "상차림|차림|setups|마상상마|안상이 뭐예요"),
        ("check", "장군|멍군|can my king move in check"),
        ("checkmate", "외통|외통수|외통장군|mate"),
        ("block", "멱|멱이 뭐예요|마의 멱|myeok"),
        ("diagonals", "대각선|궁성 대각선|palace diagonals"),
        ("pass", "한수쉼|한 수 쉼|패스|can I pass?"),
        ("bikjang", "빅장|빅장이 뭐야|두 궁이 마주 보면"),
        ("repetition", "반복|반복 수|repeat"),
        ("limit", "수 제한|move limit"),
        ("score", "점수|덤|덤은 몇 점|점수 차이|komi|판정|차는 몇 점이에요?|what is a cannon worth"),
        ("advantage", "초가 유리해요?|which side is better|who moves first"),
        ("first", "뭐부터 먼저 배워요|what should I learn first"),
        ("tips", "팁|잘 두는 법|tips"),
        ("commands", "명령어|commands"),
        ("rules", "우리 집 규칙|house rules"),
        ("clock", "초읽기"),
    ];
    for (slug, queries) in cases {
        for query in queries.split('|') {
            assert_eq!(HelpPage::read(query).topic().map(|topic| topic.to_string()).as_deref(), Some(slug), "{query}");
        }
    }
}

#[test]
fn a_buttons_label_can_be_typed() {
    for lang in Lang::ALL {
        for topic in Topic::all() {
            let label = Link::to_topic(lang, topic).label;
            assert_eq!(HelpPage::read(&label).topic(), Some(topic), "{label}");
        }
    }
}

#[test]
fn a_typo_finds_its_page_and_nonsense_never_becomes_markup() {
    for (typo, slug) in
        [("빅쟝", "bikjang"), ("왜통", "checkmate"), ("elefant", "elephant"), ("repitition", "repetition")]
    {
        assert_eq!(HelpPage::read(typo).topic(), Topic::named(slug), "{typo}");
    }
    let sheet = help(reader(Lang::En), &HelpPage::read("<u>zzz</u>"));
    assert!(!sheet.text.markup().contains("<u>"));
}

#[test]
fn a_topic_quotes_this_chats_card() {
    let cases =
        [("pass", Key::Pass), ("bikjang", Key::Bikjang), ("repetition", Key::Repetition), ("limit", Key::Limit)];
    for reader in readers() {
        for (query, key) in cases.into_iter().chain([("score", Key::Finish), ("advantage", Key::Handicap)]) {
            assert!(
                help(reader, &HelpPage::read(query)).text.plain().contains(&reader.lang.rule(key, &reader.rules)),
                "{query}"
            );
        }
    }
}

#[test]
fn the_guide_starts_at_its_first_page() {
    let text = |page| guide(reader(Lang::Ko), GuidePage::read(page)).text;
    for page in ["", "0", "7", "-1", "99999999999999999999999", "뭐"] {
        assert_eq!(text(page), text("1"));
    }
    assert_eq!(text("３쪽"), text("3"));
    assert!(text("요약").plain().starts_with("1분 요약") && text("요약") == text("Summary"));
}

#[test]
fn the_command_list_names_every_command() {
    let commands = "new join setup m move pass bikjang resign draw undo yes no cancel rematch board score fen rules note \
        help guide learn moves record replay games stats rank ai hint review puzzle settings lang forget report claim why flip invite";
    for lang in Lang::ALL {
        let text = help(reader(lang), &HelpPage::read("commands")).text.plain();
        let listed: Vec<_> = text.split([' ', '\n', '(', ')']).filter_map(|word| word.strip_prefix('/')).collect();
        commands.split(' ').for_each(|command| assert!(listed.contains(&command), "{command}"));
    }
}

#[test]
fn the_manual_gives_every_value_in_both_spellings() {
    let manual = include_str!("../../../../../docs/rules.md");
    let cells = manual.lines().map(|line| line.split('`').collect::<Vec<_>>());
    let rows: Vec<_> = cells.filter(|cells| cells.len() > 4 && cells[0] == "| " && cells[1].contains('=')).collect();
    for row in &rows {
        assert_eq!(row[1].parse::<Rules>().unwrap(), row[3].parse().unwrap(), "{row:?}");
    }
    for key in Key::ALL.into_iter().filter(|key| !matches!(key, Key::Clock | Key::Limit)) {
        for [value, _] in key.choices() {
            assert!(rows.iter().any(|row| row[1] == format!("{}={value}", key.name())), "{key:?} {value}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn any_text_gets_an_answer(text in "\\PC{0,40}|[0-9a-i 차포마는은궁초한<&]{0,8}|.{3000}") {
        let (reader, game) = (reader(Lang::Ko), game("", "", ""));
        assert_fits(&help(reader, &HelpPage::read(&text)));
        assert_fits(&guide(reader, GuidePage::read(&text)));
        let marked = moves_of(reader.lang, &game, &text);
        prop_assert!(marked.map_or_else(|why| why, |it| it.text).units() > 0);
        let judged = judge_text(reader.lang, &game, &text);
        prop_assert!(judged.map_or_else(|it| it.text.units() > 0, |it| game.judge(it).is_ok()));
    }
}
