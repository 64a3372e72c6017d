use super::*;
use crate::janggi::Role;
use crate::janggi::Role::*;
use crate::words::Question;

/// Model-written and model-labelled questions, each with whether its move is allowed. Those labelled `none` could
/// mean two things, and must get no verdict.
pub(super) fn labelled() -> impl Iterator<Item = (&'static str, Option<bool>)> {
    let rows = include_str!("verdicts.tsv").lines().map(|line| line.split_once('\t').unwrap());
    rows.map(|(question, label)| (question, (label != "none").then_some(label == "yes")))
}

pub(super) fn sheet_for(reader: Reader, question: &str) -> Option<Sheet> {
    let Question::Case(case) = Question::read(question)? else { return None };
    verdict(reader, &case)
}

/// Whether the answer begins with ⭕ or with ❌.
fn verdict_on(question: &str) -> Option<bool> {
    let text = sheet_for(reader(Lang::Ko), question)?.text.plain();
    text.starts_with(['⭕', '❌']).then(|| text.starts_with('⭕'))
}

#[test]
fn labelled_questions_get_their_verdicts() {
    let missed = Vec::from_iter(labelled().filter(|&(question, label)| verdict_on(question) != label));
    assert!(missed.is_empty(), "{missed:#?}");
}

/// Each line has nearly the words of its neighbours, and often the opposite answer.
#[test]
fn near_twins_never_get_the_wrong_verdict() {
    let rows = include_str!("twins.tsv").lines().map(|line| line.split_once('\t').unwrap());
    let given = Vec::from_iter(rows.filter_map(|(question, label)| Some((question, label, verdict_on(question)?))));
    let wrong = Vec::from_iter(given.iter().filter(|it| it.1 != if it.2 { "yes" } else { "no" }));
    assert!(wrong.is_empty() && given.len() > 70, "{} verdicts, and these are wrong: {wrong:#?}", given.len());
}

#[test]
fn a_first_move_that_is_refused_shows_the_piece_in_its_way() {
    let text = sheet_for(reader(Lang::Ko), "마가 첫 수에 졸을 넘을 수 있어?").unwrap().text.plain();
    assert!(text.starts_with('❌') && text.contains("의 졸") && !text.contains("66"), "{text}");
}

#[test]
fn an_answer_restates_the_question_and_draws_that_case() {
    let sheet = sheet_for(reader(Lang::Ko), "포가 차를 넘어서 포를 잡을 수 있어?").unwrap();
    let text = sheet.text.plain();
    assert!(text.contains("포가 차를 넘어 상대 포 잡기") && text.contains("예시"), "{text}");
    let Some(Scene::Diagram(diagram)) = sheet.scene else { panic!("no diagram") };
    let mut roles = Vec::from_iter(diagram.panels[0].pieces.iter().map(|it| it.1.role).filter(|&it| it != General));
    roles.sort();
    assert_eq!(roles, [Chariot, Cannon, Cannon]);
}

#[test]
fn the_example_is_of_the_side_and_the_reason_that_were_asked_about() {
    let text = |question: &str| sheet_for(reader(Lang::Ko), question).unwrap().text.plain();
    let han = text("병이 졸을 잡을 수 있어?");
    assert!(han.contains("병이 상대 졸 잡기") && han.contains("의 병은") && han.contains("의 졸을"), "{han}");
    let far = text("졸이 두 칸 갈 수 있어?");
    assert!(far.starts_with('❌') && !far.contains("뒤로"), "{far}");
}

#[test]
fn a_place_is_restated_as_one_name() {
    let text = sheet_for(reader(Lang::Ko), "차가 상대 궁성 앞줄 귀로 가도 돼?").unwrap().text.plain();
    assert!(text.contains("차가 상대 궁성 앞줄 귀로 가기"), "{text}");
}

#[test]
fn where_the_palace_decides_both_cases_are_shown() {
    let sheet = sheet_for(reader(Lang::En), "can a chariot move diagonally?").unwrap();
    assert!(sheet.text.plain().starts_with("It depends on the place"));
    assert!(matches!(sheet.scene, Some(Scene::Diagram(diagram)) if diagram.panels.len() == 2));
}

#[test]
fn a_pass_follows_the_card() {
    let barred = Reader { rules: "pass=off".parse().unwrap(), ..reader(Lang::Ko) };
    assert!(sheet_for(barred, "한수 쉬어도 돼?").unwrap().text.plain().starts_with('❌'));
    assert_eq!(verdict_on("한수 쉬어도 돼?"), Some(true));
}

/// Conditions from which a question is written.
#[derive(Clone, Copy, Debug)]
struct Known {
    mover: Role,
    is_backward: bool,
    over: Option<Role>,
    /// And whether it is the mover's own.
    target: Option<(Role, bool)>,
}

impl Known {
    fn random(rng: &mut fastrand::Rng) -> Known {
        const FREE: [Role; 5] = [Chariot, Cannon, Horse, Elephant, Soldier];
        let mover = rng.choice(FREE).unwrap();
        let over = rng.choice(FREE).filter(|_| mover != Soldier && rng.bool());
        let target = rng.choice(FREE).filter(|_| rng.bool()).map(|role| (role, rng.u8(..4) == 0));
        let is_backward = target.is_none() && over.is_none();
        let known = Known { mover, is_backward, over, target };
        // A side has only two pieces of a kind.
        if over == Some(mover) && target == Some((mover, true)) { Known::random(rng) } else { known }
    }

    /// What the referee says of one position that is built without the reader's help.
    fn is_allowed(self) -> bool {
        let (from, passed, to) = match (self.mover, self.is_backward) {
            (Horse, false) => (62, 52, 43),
            (Horse, true) => (52, 62, 73),
            (Elephant, false) => (71, 61, 43),
            (Elephant, true) => (41, 51, 73),
            (Soldier, false) => (52, 0, 42),
            (Soldier, true) => (52, 0, 62),
            (_, false) => (62, 52, 42),
            (_, true) => (42, 52, 62),
        };
        let letter = |role: Role, is_own: bool| if is_own { role.latin().to_ascii_uppercase() } else { role.latin() };
        let screen = self.over.or((self.mover == Cannon).then_some(Soldier));
        let screen = screen.map(|role| {
            format!(
                "{}{passed}",
                letter(role, Some(role) == self.target.map(|it| it.0) && role != self.mover && !self.target.unwrap().1)
            )
        });
        let target = self.target.map(|(role, is_own)| format!("{}{to}", letter(role, is_own)));
        let pieces =
            format!("{}{from} {} {}", letter(self.mover, true), screen.unwrap_or_default(), target.unwrap_or_default());
        placement(&pieces).judge_step(diagram::point(from), diagram::point(to)).is_ok()
    }

    fn korean(self, rng: &mut fastrand::Rng) -> Vec<String> {
        let with = |role: Role, pair: [&str; 2]| {
            format!("{}{}", Lang::Ko.name(role), pair[usize::from(!matches!(role, Elephant | Soldier))])
        };
        let mut words = vec![with(self.mover, rng.choice([["이", "가"], ["은", "는"]]).unwrap())];
        words.extend(self.over.map(|role| {
            format!("{} {}", with(role, ["을", "를"]), rng.choice(["넘어서", "넘어", "뛰어넘어서"]).unwrap())
        }));
        words.extend(self.is_backward.then(|| "뒤로".to_owned()));
        words.extend(
            self.target.map(|(role, is_own)| {
                format!("{} {}", if is_own { "자기 편" } else { "상대" }, with(role, ["을", "를"]))
            }),
        );
        let endings = match self.target {
            Some(_) => {
                ["잡을 수 있어?", "먹어도 돼요?", "잡으면 안 되나", "못 잡나요?", "잡을 수 있능교", "잡아도 되?"]
            }
            None => ["갈 수 있어?", "가도 됩니까", "가면 반칙이야?", "못 가나요?", "움직여도 되는겨?", "갈수잇나요"],
        };
        words.push(rng.choice(endings).unwrap().to_owned());
        words
    }

    fn english(self, rng: &mut fastrand::Rng) -> Vec<String> {
        let mut words =
            vec![format!("{} {}", rng.choice(["can a", "may the", "is it legal for a"]).unwrap(), self.mover.name())];
        words.extend(words[0].starts_with("is").then(|| "to".to_owned()));
        words.extend(self.over.map(|role| format!("jump over a {}", role.name())));
        words.extend(self.over.and(self.target).map(|_| "and".to_owned()));
        words.extend(self.is_backward.then(|| "move backwards".to_owned()));
        words.extend(
            self.target.map(|(role, is_own)| {
                format!("capture {} {}", if is_own { "its own" } else { "an enemy" }, role.name())
            }),
        );
        words
    }

    fn words(self, rng: &mut fastrand::Rng) -> Vec<String> {
        if rng.u8(..4) == 0 { self.english(rng) } else { self.korean(rng) }
    }
}

#[test]
fn a_question_from_known_conditions_gets_the_referees_verdict() {
    let mut rng = fastrand::Rng::with_seed(21);
    for _ in 0..200 {
        let known = Known::random(&mut rng);
        let question = known.words(&mut rng).join(" ");
        let question = if !question.is_ascii() && rng.u8(..4) == 0 { question.replace(' ', "") } else { question };
        assert_eq!(verdict_on(&question), Some(known.is_allowed()), "{question}");
    }
}

#[test]
fn an_unknown_word_leaves_no_verdict() {
    let mut rng = fastrand::Rng::with_seed(21);
    for (question, _) in labelled() {
        let mut words = Vec::from_iter(question.split(' '));
        let unknown = if question.is_ascii() {
            ["thrice", "blorp", "except"]
        } else {
            ["뽀로로", "제외하고", "거꾸리"]
        };
        words.insert(rng.usize(..=words.len()), rng.choice(unknown).unwrap());
        assert_eq!(verdict_on(&words.join(" ")), None, "{words:?}");
    }
}

#[test]
fn a_condition_that_forbids_a_move_never_leaves_a_yes() {
    const KOREAN: [&str; 4] =
        ["장군을 무시하고", "기물 두 개를 넘어서", "궁성 밖에서 대각선으로만", "자기 궁이 장군이 되는데도"];
    const ENGLISH: [&str; 2] = ["over two pieces", "while ignoring a check"];
    let mut rng = fastrand::Rng::with_seed(21);
    for _ in 0..200 {
        let mut words = Known::random(&mut rng).words(&mut rng);
        if words[0].is_ascii() {
            words.push(rng.choice(ENGLISH).unwrap().to_owned());
        } else {
            words.insert(rng.usize(..words.len()), rng.choice(KOREAN).unwrap().to_owned());
        }
        assert_ne!(verdict_on(&words.join(" ")), Some(true), "{words:?}");
    }
}

#[test]
fn a_negation_is_never_dropped() {
    let mut rng = fastrand::Rng::with_seed(21);
    for _ in 0..300 {
        let known = Known::random(&mut rng);
        let question = known.korean(&mut rng).join(" ");
        for (said, negated) in [("넘어서", "넘지 않고"), ("뒤로", "뒤로 안 가고"), ("상대", "상대 아닌")]
        {
            let negated = question.replace(said, negated);
            assert!(negated == question || Question::read(&negated) != Question::read(&question), "{negated}");
        }
    }
}
