use super::*;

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
