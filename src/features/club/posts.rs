//! The posts about a league or a knockout.

use super::contest::{Contest, Fixture, Format, Placing, Ready, Scoring, Way};
use super::terms::{contest_command, contest_name, contest_tap, player, points, titled};
use crate::bot::prelude::*;
use crate::command::args::ContestTerms;
use crate::render::{CardScene, name_or};

/// Names are clipped to this many UTF-16 units, so that a full sign-up fits a caption.
const SHORT_NAME: usize = 14;
const MOST_PLACINGS: usize = 12;
const MOST_PAIRS: usize = 8;

impl Audience {
    /// The contest's sheet: the card and sign-up list before the start, and the table or bracket after it. With
    /// `calls`, those who can play are notified.
    pub(super) fn contest_sheet(&self, contest: &Contest, news: Html, calls: bool, now: Timestamp) -> Post {
        let lang = self.lang;
        let command = contest_command(lang, contest.format);
        let offer = |label: String, request: ContestRequest| button(label, contest_tap(contest, request).in_place());
        if !contest.has_started() {
            let names = Html::join((0..contest.entrants.len()).map(|it| self.short_name(contest, it)), ", ");
            let heading = say!(
                lang,
                "contest-sign-up",
                name = titled(lang, contest),
                basis = self.basis(&contest.terms.card.rules)
            );
            let entrants = say!(lang, "contest-entrants", count = contest.entrants.len(), names = names);
            let text = Html::lines([
                news,
                heading,
                self.terms(contest),
                entrants,
                say!(lang, "contest-sign-up-how", command = command),
            ]);
            return Post::picture(Scene::Card(self.contest_card(contest)), text)
                .with_row([
                    offer(label!(lang, "button-enter"), ContestRequest::Join),
                    offer(label!(lang, "button-leave"), ContestRequest::Leave(String::new())),
                    offer(label!(lang, "button-start"), ContestRequest::Start),
                ])
                .with_row([button(
                    label!(lang, "button-add-name"),
                    contest_tap(contest, ContestRequest::Add(String::new())),
                )]);
        }
        let games = contest.fixtures.iter().filter(|it| it.verdict.is_none_or(|verdict| verdict.way != Way::Bye));
        let done = games.clone().filter(|fixture| fixture.verdict.is_some()).count();
        let heading = say!(lang, "contest-progress", name = titled(lang, contest), done = done, count = games.count());
        let (scene, body) = match contest.format {
            Format::League => (Scene::Crosstable(self.crosstable(contest)), self.leaders(contest)),
            Format::Knockout => (Scene::Bracket(self.bracket(contest)), self.pairs(contest, calls)),
        };
        let post = Post::picture(scene, Html::lines([news, heading, body]));
        if contest.is_decided() {
            let next = Tap { stamp: None, ..contest_tap(contest, ContestRequest::New(ContestTerms::default())) };
            return post.with_row([button(
                label!(lang, "button-new-contest", name = contest_name(lang, contest.format)),
                next,
            )]);
        }
        let open = contest.fixtures.iter().filter(|fixture| fixture.verdict.is_none() && fixture.pair().is_some());
        let online = Vec::from_iter(open.filter(|fixture| !contest.is_on_wooden_board(fixture)));
        let due = online.iter().filter(|fixture| fixture.is_due()).filter_map(|fixture| fixture.due).min();
        let due = due
            .map(|due| say!(lang, "status-deadline", left = span(lang, due.since(contest.paused_at.unwrap_or(now)))));
        let mut lines = Vec::from_iter([post.text.clone()].into_iter().chain(due));
        let mut buttons = Vec::new();
        if !online.is_empty() {
            let is_league = contest.format == Format::League;
            lines.push(say!(lang, if is_league { "league-how" } else { "knockout-how" }, command = command));
            let play = contest_tap(contest, ContestRequest::Play(String::new()));
            buttons.push(button(label!(lang, "button-play-fixture"), play));
        }
        buttons.push(offer(label!(lang, "button-refresh"), ContestRequest::Open(ContestTerms::default())));
        let mut rows = vec![buttons];
        if !contest.unrecorded().is_empty() {
            lines.push(say!(lang, "wooden-how", command = command));
            rows.push(vec![self.record_button(contest)]);
        }
        Post { text: Html::lines(lines), ..post }.with_rows(rows)
    }

    /// The contest's card, with its format under the title and its entrants in the place of signers.
    fn contest_card(&self, contest: &Contest) -> CardScene {
        let (lang, card) = (self.lang, &contest.terms.card);
        let (name, usual) = (contest_name(lang, contest.format), self.card_scene(card, None));
        let untitled = label!(lang, "champion-title", name = name);
        let entrant = |it: usize| name_or(&self.short_name(contest, it).plain(), "?").to_owned();
        CardScene {
            title: name_or(card.title.as_deref().unwrap_or_default(), &untitled).to_owned(),
            subtitle: format!("{name} · {}", usual.subtitle),
            signers_title: label!(lang, "contest-card-entrants", count = contest.entrants.len()),
            signers: Vec::from_iter((0..contest.entrants.len()).map(entrant)).join(", "),
            ..usual
        }
    }

    fn record_button(&self, contest: &Contest) -> Button {
        button(label!(self.lang, "button-record-wooden"), contest_tap(contest, ContestRequest::Record(String::new())))
    }

    /// Tells the organiser that games on wooden boards have reached their deadline with no result.
    pub(super) fn unrecorded_reminder(&self, contest: &Contest, count: usize) -> Post {
        let text = say!(self.lang, "wooden-overdue", name = contest_name(self.lang, contest.format), count = count);
        let organiser = contest.organiser.map(|user| self.call(Player::Person(user)));
        Post::from(Html::lines([text].into_iter().chain(organiser))).with_row([self.record_button(contest)])
    }

    /// The post that opens a contest and stays in the chat: the card, the terms, and a mention of every entrant.
    pub(super) fn contest_opening(&self, contest: &Contest) -> Post {
        let lang = self.lang;
        let names = Html::join((0..contest.entrants.len()).map(|it| self.short_call(contest, it)), ", ");
        let heading =
            say!(lang, "contest-started", name = titled(lang, contest), basis = self.basis(&contest.terms.card.rules));
        Post::picture(Scene::Card(self.contest_card(contest)), Html::lines([heading, self.terms(contest), names]))
    }

    fn terms(&self, contest: &Contest) -> Html {
        let deadline = contest.terms.deadline.map(|it| say!(self.lang, "contest-deadline", span = span(self.lang, it)));
        let odds = contest.terms.allows_odds.then(|| say!(self.lang, "contest-odds"));
        Html::lines(self.small_print(contest).iter().map(|line| Html::text(line)).chain(deadline).chain(odds))
    }

    /// Lines that say how the contest is scored, and how ties are broken.
    pub(super) fn small_print(&self, contest: &Contest) -> Vec<String> {
        let lang = self.lang;
        match (contest.format, contest.terms.scoring) {
            (Format::Knockout, _) => vec![label!(lang, "knockout-draws")],
            (_, Scoring::Plain) => vec![label!(lang, "scoring-plain"), label!(lang, "tie-breaks")],
            (_, Scoring::Federation) => vec![label!(lang, "scoring-federation"), label!(lang, "tie-breaks")],
        }
    }

    fn leaders(&self, contest: &Contest) -> Html {
        let line = |placing: &Placing| {
            let name = self.short_name(contest, placing.entrant);
            say!(self.lang, "league-line", place = placing.place, name = name, points = points(placing.half_points))
        };
        let has_results = contest.fixtures.iter().any(|fixture| fixture.verdict.is_some());
        Html::lines(contest.placings().iter().filter(|_| has_results).take(MOST_PLACINGS).map(line))
    }

    /// Lists the knockout's pairs that are playing or could start.
    fn pairs(&self, contest: &Contest, calls: bool) -> Html {
        let line = |fixture: &Fixture| {
            let pair = fixture.pair().filter(|_| fixture.verdict.is_none())?;
            let name = if calls && fixture.is_due() { Audience::short_call } else { Audience::short_name };
            let [one, other] = [pair.cho, pair.han].map(|entrant| name(self, contest, entrant));
            Some(say!(
                self.lang,
                match (fixture.is_due(), contest.is_on_wooden_board(fixture)) {
                    (_, true) => "knockout-wooden",
                    (true, false) => "knockout-pair",
                    (false, false) => "knockout-playing",
                },
                one = one,
                other = other
            ))
        };
        Html::lines(contest.fixtures.iter().filter_map(line).take(2 * MOST_PAIRS))
    }

    /// One line with a fixture's result, or saying that it is still open.
    pub(super) fn fixture_line(&self, contest: &Contest, index: usize) -> Html {
        let fixture = &contest.fixtures[index];
        let first = fixture.verdict.and_then(|verdict| verdict.winner).unwrap_or(Side::Cho);
        let [one, other] =
            [first, !first].map(|side| fixture.seats[side].map(|it| self.entrant(contest, it)).unwrap_or_default());
        say!(
            self.lang,
            match fixture.verdict.map(|verdict| (verdict.winner.is_some(), verdict.way)) {
                None if fixture.is_replay => "fixture-replay",
                None => "fixture-open",
                Some((_, Way::Struck)) => "fixture-struck",
                Some((true, Way::Points)) => "fixture-points",
                Some((true, Way::Full)) => "fixture-won",
                Some((true, _)) => "fixture-forfeit",
                Some((false, Way::Forfeit)) => "fixture-void",
                Some((false, _)) => "fixture-drawn",
            },
            one = one,
            other = other
        )
    }

    /// Tells an entrant's possible opponents that the entrant is ready to play.
    pub(super) fn ready_call(&self, contest: &Contest, entrant: usize, ready: Ready) -> Post {
        let lang = self.lang;
        let online = contest.opponents(entrant).into_iter();
        let online = online.filter(|it| !contest.is_on_wooden_board(&contest.fixtures[it.0]));
        let mut opponents = Vec::from_iter(online.map(|it| it.1));
        opponents.retain(|&it| ready == Ready::ForAnyone || ready == Ready::For(it));
        opponents.sort_by_key(|&it| contest.is_playing(it));
        // Mention only a few opponents, or everyone's phone would ring for every game.
        let name = if opponents.len() <= 3 { Audience::short_call } else { Audience::short_name };
        let names = Html::join(opponents.iter().map(|&it| name(self, contest, it)), ", ");
        let command = contest_command(lang, contest.format);
        let text = say!(lang, "contest-ready", who = self.entrant(contest, entrant), names = names, command = command);
        let accept = contest_tap(contest, ContestRequest::Play(format!("#{}", entrant + 1)));
        Post::from(text).with_row([button(label!(lang, "button-accept-fixture"), accept)])
    }

    pub(super) fn contest_reminder(&self, contest: &Contest, entrants: &[usize], left: Duration) -> Post {
        let lang = self.lang;
        let names = Html::join(entrants.iter().map(|&it| self.short_call(contest, it)), ", ");
        let text = say!(
            lang,
            "contest-reminder",
            name = contest_name(lang, contest.format),
            left = span(lang, left),
            names = names
        );
        Post::from(text).with_row([button(
            label!(lang, "button-play-fixture"),
            contest_tap(contest, ContestRequest::Play(String::new())),
        )])
    }

    pub(super) fn crowning(&self, contest: &Contest) -> Post {
        let lang = self.lang;
        let name = contest_name(lang, contest.format);
        let champions = contest.champions();
        if champions.is_empty() {
            return say!(lang, "contest-no-champion", name = name).into();
        }
        let names = Html::join(champions.iter().map(|&it| self.call(player(contest, it))), ", ");
        let text = say!(lang, "contest-champion", name = titled(lang, contest), names = names);
        Post::picture(Scene::Champion(self.champion_picture(contest)), text)
            .with_row([button(label!(lang, "button-champions"), Command::Champions.tap())])
    }

    pub(super) fn champion_line(&self, contest: &Contest) -> Option<Html> {
        let champions = Some(contest.champions()).filter(|champions| !champions.is_empty())?;
        let names =
            Html::join(champions.iter().map(|&it| Html::text(&self.name(player(contest, it)))), ", ").clipped(60);
        let name = titled(self.lang, contest);
        Some(say!(
            self.lang,
            "champion-line",
            date = date(contest.ended_at?),
            name = name,
            count = contest.entrants.len(),
            names = names
        ))
    }

    /// An entrant's name, for use in a sentence.
    pub(super) fn entrant(&self, contest: &Contest, entrant: usize) -> Html {
        self.who(player(contest, entrant))
    }

    fn short_name(&self, contest: &Contest, entrant: usize) -> Html {
        Html::text(&self.name(player(contest, entrant))).clipped(SHORT_NAME)
    }

    fn short_call(&self, contest: &Contest, entrant: usize) -> Html {
        let name = self.short_name(contest, entrant);
        let reader = contest.entrants[entrant].user.filter(|user| !user.is_name_only());
        reader.map_or(name.clone(), |user| Html::mention(user, &name.plain()))
    }
}
