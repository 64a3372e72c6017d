//! `/league record`: buttons that lead the organiser to the result of a game on a wooden board. The last of them is a
//! `/league result`, so the result is unrated and needs nobody's confirmation.

use super::changes::{refusal, require_organiser};
use super::contest::{Contest, ContestRefusal, Format, Scoring};
use super::terms::{contest_command, contest_tap, player};
use super::{entrants, names, news};
use crate::bot::asking;
use crate::bot::prelude::*;
use crate::command::args::{Manner, Reported};

type Options = Vec<(String, ContestRequest)>;

/// Asks for whatever is not certain yet: whose game it was, against whom, and how it ended.
pub async fn ask(cx: &mut Context<'_>, contest: &Contest, typed: &str) -> Result {
    let lang = cx.lang();
    require_organiser(cx, contest)?;
    if !contest.has_started() {
        return Err(refusal(cx, contest)(ContestRefusal::NotStarted));
    }
    let named = if typed.is_empty() {
        Vec::new()
    } else if let Some(entrant) = entrants::find_certain(cx, contest, typed).await? {
        vec![entrant]
    } else if typed.contains(' ') {
        let Some(pair) = entrants::find_two(cx, contest, typed, ContestRequest::Record).await? else { return Ok(()) };
        pair.to_vec()
    } else {
        let Some(entrant) = entrants::find(cx, contest, typed, ContestRequest::Record).await? else { return Ok(()) };
        vec![entrant]
    };
    let mut pairs = contest.unrecorded();
    pairs.retain(|pair| named.iter().all(|entrant| pair.contains(entrant)));
    let audience = news::audience(cx, contest).await?;
    let (text, options) = match pairs[..] {
        [] => return Err(say!(lang, "wooden-none", command = contest_command(lang, contest.format)).into()),
        [pair] => {
            let [one, other] = pair.map(|entrant| audience.entrant(contest, entrant));
            (say!(lang, "wooden-result-ask", one = one, other = other), results(&audience, contest, pair))
        }
        _ if named.is_empty() && pairs.len() > names::MOST_OPTIONS => {
            (say!(lang, "wooden-whose"), players(&audience, contest, &pairs))
        }
        _ => (say!(lang, "wooden-which"), games(&audience, contest, &pairs)),
    };
    let options = options.into_iter().map(|(label, request)| (label, contest_tap(contest, request).into()));
    asking::choose(cx, text, options.collect()).await
}

/// An option for each of these games' players who has no phone.
fn players(audience: &Audience, contest: &Contest, pairs: &[[usize; 2]]) -> Options {
    let is_offered = |entrant: &usize| {
        contest.entrants[*entrant].user.is_some_and(UserId::is_name_only) && pairs.iter().any(|it| it.contains(entrant))
    };
    let option = |it: usize| (numbered(audience, contest, it), ContestRequest::Record(entrants::exactly(contest, it)));
    (0..contest.entrants.len()).filter(is_offered).map(option).collect()
}

fn games(audience: &Audience, contest: &Contest, pairs: &[[usize; 2]]) -> Options {
    let option = |&pair: &[usize; 2]| {
        (pair.map(|it| numbered(audience, contest, it)).join(" · "), ContestRequest::Record(both(contest, pair)))
    };
    pairs.iter().map(option).collect()
}

/// The ways in which a game can end. A win on points is offered only where it scores differently.
fn results(audience: &Audience, contest: &Contest, [one, other]: [usize; 2]) -> Options {
    let (lang, is_league) = (audience.lang, contest.format == Format::League);
    let result =
        |pair, has_won, manner| ContestRequest::Correct(both(contest, pair), Some(Reported { has_won, manner }));
    let mut options = Vec::new();
    for pair in [[one, other], [other, one]] {
        let name = audience.name(player(contest, pair[0]));
        options.push((label!(lang, "button-wooden-won", name = name), result(pair, Some(true), Manner::Outright)));
        if is_league && contest.terms.scoring == Scoring::Federation {
            options.push((label!(lang, "button-wooden-points", name = name), result(pair, Some(true), Manner::Points)));
        }
    }
    options
        .extend(is_league.then(|| (label!(lang, "button-wooden-drawn"), result([one, other], None, Manner::Outright))));
    options
}

fn numbered(audience: &Audience, contest: &Contest, entrant: usize) -> String {
    format!("#{} {}", entrant + 1, audience.name(player(contest, entrant)))
}

fn both(contest: &Contest, pair: [usize; 2]) -> String {
    pair.map(|entrant| entrants::exactly(contest, entrant)).join(" ")
}
