//! Finds the entrant of a contest that a typed name or number refers to.

use super::contest::Contest;
use super::names::{self, Directory, Found};
use super::news;
use super::terms::{contest_command, contest_tap};
use crate::bot::prelude::*;
use crate::janggi::fold;

/// The most words that the first of two names can have.
const MOST_WORDS: usize = 16;

struct Entrants<'a> {
    contest: &'a Contest,
    directory: Directory,
}

impl<'a> Entrants<'a> {
    async fn of(cx: &mut Context<'_>, contest: &'a Contest) -> Result<Entrants<'a>> {
        let mut people = news::audience(cx, contest).await?.people;
        people.retain(|person| contest.index_of(person.id).is_ok());
        Ok(Entrants { contest, directory: Directory::of(cx, people).await? })
    }

    /// Finds entrants by name or, once the contest has started, by their number in the picture.
    fn find(&self, typed: &str) -> Found<usize> {
        let folded = fold(typed);
        let digits = folded.trim_start_matches('#').trim_end_matches('번');
        let numbered = digits.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let numbered = numbered.filter(|&index| self.contest.has_started() && index < self.contest.entrants.len());
        let Found { fitting, is_whole } = self.directory.find(typed);
        let mut fitting = Vec::from_iter(fitting.iter().filter_map(|person| self.contest.index_of(person.id).ok()));
        if let Some(index) = numbered {
            fitting.retain(|&other| other != index && is_whole && !folded.starts_with('#'));
            fitting.push(index);
        }
        fitting.sort_unstable();
        Found { fitting, is_whole: is_whole || numbered.is_some() }
    }

    fn label(&self, entrant: usize) -> String {
        let user = self.contest.entrants[entrant].user;
        let name = self.directory.people.iter().find(|it| Some(it.id) == user).map(names::label).unwrap_or_default();
        let number = if self.contest.has_started() { format!("#{}", entrant + 1) } else { format!("{}.", entrant + 1) };
        format!("{number} {name}").trim_end().to_owned()
    }
}

/// Text that identifies one entrant in a kept command. Before the start it uses their user id, because numbers shift as
/// people leave the sign-up.
pub fn exactly(contest: &Contest, entrant: usize) -> String {
    match contest.entrants[entrant].user.filter(|_| !contest.has_started()) {
        Some(user) => names::exactly(user),
        None => format!("#{}", entrant + 1),
    }
}

/// Finds the entrant that the text or the message names. If that is uncertain, it asks the actor and returns `None`,
/// and their answer repeats the request.
pub async fn find(
    cx: &mut Context<'_>,
    contest: &Contest,
    typed: &str,
    request: fn(String) -> ContestRequest,
) -> Result<Option<usize>> {
    let found = Entrants::of(cx, contest).await?.find(typed);
    match found.certain() {
        Some(&entrant) => Ok(Some(entrant)),
        None if found.fitting.is_empty() => Err(say!(cx.lang(), "contest-name-unknown").into()),
        None => ask(cx, contest, &found.fitting, request).await.map(|()| None),
    }
}

/// The entrant that the text names, if it certainly names one.
pub async fn find_certain(cx: &mut Context<'_>, contest: &Contest, typed: &str) -> Result<Option<usize>> {
    Ok(Entrants::of(cx, contest).await?.find(typed).certain().copied())
}

/// Asks which of these entrants a request is about.
pub async fn ask(
    cx: &mut Context<'_>,
    contest: &Contest,
    among: &[usize],
    request: fn(String) -> ContestRequest,
) -> Result {
    let entrants = Entrants::of(cx, contest).await?;
    let option = |&it: &usize| (entrants.label(it), contest_tap(contest, request(exactly(contest, it))));
    names::ask(cx, among.iter().map(option).collect()).await
}

/// Like [`find`], for two entrants. Names may contain spaces, so every split of the words is tried.
pub async fn find_two(
    cx: &mut Context<'_>,
    contest: &Contest,
    typed: &str,
    request: impl Fn(String) -> ContestRequest,
) -> Result<Option<[usize; 2]>> {
    let entrants = Entrants::of(cx, contest).await?;
    let words = Vec::from_iter(typed.split_whitespace());
    let mut readings = Vec::new();
    for split in 1..words.len().min(MOST_WORDS + 1) {
        let [first, second] = [&words[..split], &words[split..]].map(|name| entrants.find(&name.join(" ")));
        let pairs = first.fitting.iter().flat_map(|&one| second.fitting.iter().map(move |&other| [one, other]));
        readings.extend(pairs.filter(|[one, other]| one != other).map(|it| (it, first.is_whole && second.is_whole)));
    }
    let is_whole = readings.iter().any(|reading| reading.1);
    let mut pairs = Vec::from_iter(readings.into_iter().filter(|it| it.1 == is_whole).map(|it| it.0));
    pairs.sort_unstable();
    pairs.dedup();
    match pairs[..] {
        [pair] if is_whole => return Ok(Some(pair)),
        [] => {
            return Err(
                say!(cx.lang(), "contest-result-how", command = contest_command(cx.lang(), contest.format)).into()
            );
        }
        _ => {}
    }
    let option = |pair: [usize; 2]| {
        let names = pair.map(|it| exactly(contest, it)).join(" ");
        (pair.map(|it| entrants.label(it)).join(" · "), contest_tap(contest, request(names)))
    };
    names::ask(cx, pairs.into_iter().map(option).collect()).await.map(|()| None)
}
