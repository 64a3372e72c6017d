use super::*;
use crate::janggi::Role;

/// The lines of `question<TAB>page|page` that get another page, and how many lines there are.
fn misses(lines: &str) -> (Vec<String>, usize) {
    let miss = |line: &str| {
        let (question, pages) = line.split_once('\t').unwrap();
        let got = HelpPage::read(question).topic();
        let is_right = got.is_some() && pages.split('|').any(|page| Topic::named(page) == got);
        (!is_right).then(|| format!("{line}\t{got:?}"))
    };
    (lines.lines().filter_map(miss).collect(), lines.lines().count())
}

#[test]
#[ignore = "measures the file that QUESTIONS names"]
fn share_of_unseen_questions() {
    let (missed, count) = misses(&std::fs::read_to_string(std::env::var("QUESTIONS").unwrap()).unwrap());
    println!("{}\n{} of {count}", missed.join("\n"), count - missed.len());
    assert!(missed.len() * 10 <= count);
}

#[test]
fn a_yes_or_no_comes_first() {
    let cases = [
        ("포는 차를 넘을 수 있어요?", true),
        ("차는 포를 넘을 수 있어요?", false),
        ("포끼리 잡을 수 있어?", false),
        ("포가 포를 넘어요?", false),
        ("졸로 차를 잡을 수 있어요?", true),
        ("차를 졸이 잡을 수 있나", true),
        ("쫄은 뒤로 못가나", false),
        ("졸은 옆으로 갈 수 있어?", true),
        ("사는 궁 밖으로 나갈 수 있어요?", false),
        ("마는 뒤로 갈 수 있어요?", true),
        ("can a cannon jump over a chariot?", true),
        ("can the horse pass over a piece?", false),
        ("can a soldier be captured by a cannon?", true),
    ];
    for (question, is_possible) in cases {
        let text = help(reader(Lang::Ko), &HelpPage::read(question)).text.plain();
        assert!(text.starts_with(if is_possible { '⭕' } else { '❌' }), "{question}: {text}");
    }
}

#[test]
fn every_case_has_the_verdict_that_the_rules_give() {
    use Role::*;
    let stays_home = |role| matches!(role, General | Guard);
    for actor in Role::ALL {
        let mut cases = vec![(Deed::CaptureOwn, false)];
        for other in Role::ALL {
            cases.push((Deed::Jump(other), actor == Cannon && other != Cannon));
            let can_meet = !(stays_home(actor) && other == Guard);
            cases.extend(
                (other != General).then_some((Deed::Capture(other), can_meet && (actor, other) != (Cannon, Cannon))),
            );
        }
        cases.extend(
            [(Way::Forward, true), (Way::Sideways, true), (Way::Back, actor != Soldier)]
                .map(|(way, can)| (Deed::Go(way), can)),
        );
        match actor {
            Horse | Elephant => {}
            Cannon => cases.extend([(Deed::JumpTwo, false), (Deed::JumpNothing, false), (Deed::RideDiagonal, true)]),
            _ => cases.extend([(Deed::RideDiagonal, true), (Deed::TwoSteps, actor == Chariot)]),
        }
        cases.extend(stays_home(actor).then_some((Deed::LeavePalace, false)));
        cases.extend(matches!(actor, Chariot | Cannon | Soldier).then_some((Deed::Go(Way::Diagonal), false)));
        for (deed, is_possible) in cases {
            let (text, _) = case::judge(reader(Lang::En), Case { actor, deed, is_negative: false });
            assert_eq!(text.plain().starts_with('⭕'), is_possible, "{actor:?} {deed:?}: {text:?}");
        }
    }
}
