//! A table's state at one moment, and the snapshot that each viewer gets of it.

use std::sync::{Arc, OnceLock};

use serde::Serialize;
use serde_json::{Value, json};

use super::viewer::Viewer;
use crate::bot::{Audience, BoardLink, Links};
use crate::chat::{DoorId, Moment, TableKey, Timestamp, UserId};
use crate::command::args::StartRequest;
use crate::features::play::posts::tally::arrow;
use crate::janggi::Side;
use crate::render::Mark;
use crate::runtime::{Closing, Live};
use crate::store::{Room, Sitting};
use crate::table::{Action, Ballot, Candidate, Player, Table};
use crate::text::Lang;

pub struct View {
    pub live: Arc<Live>,
    /// For each language, the JSON that all its readers share.
    shared: [OnceLock<String>; 2],
}

/// The part of a snapshot that differs from viewer to viewer.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Personal<'a> {
    version: u32,
    revision: u64,
    /// Milliseconds since the clocks were read.
    age: u128,
    /// The time by the wall clock, so that the page can tell how long the snapshot was on its way.
    sent_at: Timestamp,
    you: Option<Side>,
    plays_both: bool,
    is_guest: bool,
    /// Whether they play here and have only a browser, so that Web Push is the one way to notify them.
    may_push: bool,
    /// For a watcher, while a player who uses a chat app is awaited: the link that opens this board in that app.
    app_link: Option<String>,
    may_sit: bool,
    may_join: bool,
    may_turn_away: bool,
    may_claim: bool,
    /// The invitation's link. Only the inviter gets it.
    invitation: Option<String>,
    /// For a member of the club's room: its title, and the path of its page.
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<Value>,
    /// Whether they came by the invitation, and someone else has its seat.
    seat_taken: bool,
    /// The rematch's key. Watchers get it only once the rematch has begun.
    rematch: Option<&'a TableKey>,
    /// Who has asked for a rematch. Only the players are told, and only until it begins.
    rematch_wanted_by: Option<Side>,
    closed: Option<Closed>,
    tally: Option<Vec<Votes>>,
    /// The milliseconds until their own side's ballot closes, or for a watcher that of the side on turn.
    ballot_closes: Option<u128>,
}

/// The latest question to be closed without a yes.
#[derive(Serialize)]
struct Closed {
    id: u32,
    how: Closing,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Votes {
    text: String,
    count: usize,
    is_own: bool,
    mark: Option<Mark>,
}

impl View {
    pub fn new(live: Arc<Live>) -> View {
        View { live, shared: Default::default() }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Sitting::Open(table) = &self.live.board.sitting { Some(table) } else { None }
    }

    pub fn audience(&self, lang: Lang) -> Audience {
        Audience { faces: self.live.settings.faces, people: self.live.people.clone(), ..Audience::nobody(lang) }
    }

    /// The side that someone plays. For one who plays both, it is the side on turn.
    pub fn side_of(&self, user: UserId) -> Option<Side> {
        let seated = || Side::ALL.into_iter().find(|&side| self.live.seats()[side] == Some(Player::Person(user)));
        self.table().map_or_else(seated, |table| table.seat_of(user).or(self.crowd_of(user)))
    }

    fn crowd_of(&self, user: UserId) -> Option<Side> {
        let seen = Vec::from_iter(Side::ALL.into_iter().filter(|&side| self.live.members[side].contains(&user)));
        self.table()?.voters_side(user, &seen)
    }

    /// Returns the votes of the user's own side, if the user plays by vote.
    fn tally(&self, user: UserId, lang: Lang) -> Option<Vec<Votes>> {
        let table = self.table()?;
        let votes = |candidate: &Candidate| Votes {
            text: Audience::nobody(lang).choice(table, candidate.choice),
            count: candidate.voters.len(),
            is_own: candidate.voters.contains(&user),
            mark: arrow(candidate.choice),
        };
        Some(table.ballot(self.crowd_of(user)?).into_iter().flat_map(Ballot::tally).map(votes).collect())
    }

    pub fn snapshot(&self, viewer: &Viewer, links: &Links) -> String {
        let lang = viewer.lang(&self.live);
        let shared = self.shared[lang as usize].get_or_init(|| {
            let audience = self.audience(lang);
            json(&match &self.live.board.sitting {
                Sitting::Open(table) => audience.table_snapshot(table, self.live.now, self.live.time_runs),
                Sitting::Over(game) => audience.finished_snapshot(game),
            })
        });
        let personal = json(&self.personal(viewer, links));
        format!("{},{}", &personal[..personal.len() - 1], &shared[1..])
    }

    fn personal(&self, viewer: &Viewer, links: &Links) -> Personal<'_> {
        let live = &self.live;
        let user = viewer.person(live).map(|person| person.id);
        let you = user.and_then(|user| self.side_of(user));
        let own = self.table().zip(user).filter(|_| you.is_some());
        let open = self.table().and_then(Table::open_invitation);
        let moment = Moment { now: live.now, ..Moment::default() };
        let link = |key: &TableKey| {
            let private = || Some(format!("{}{}", links.private_start.as_ref()?, StartRequest::Accept(key.clone())));
            links.web.as_ref().map(|web| format!("{web}{}", key.0)).or_else(private)
        };
        let waiting = live.board.waiting_rematch.as_deref();
        let opener = waiting.and_then(|table| Side::ALL.into_iter().find_map(|side| table.seats()[side]?.user()));
        let closed = |(table, how): (&Table, Closing)| Closed {
            id: table.versions().question.saturating_sub(table.question().is_some().into()),
            how,
        };
        let ballot = self.table().and_then(|table| table.ballot(you.or(table.turn())?));
        let room =
            |(room, _): &(Room, _)| Some(json!({"link": format!("/r/{}", room.key.as_ref()?.0), "title": room.title}));
        Personal {
            room: viewer.membership(&live.board.places).and_then(room),
            seat_taken: you.is_none() && viewer.has_invitation(live) && self.table().is_some_and(Table::is_full),
            closed: self.table().zip(live.closing).map(closed),
            ballot_closes: ballot.map(|ballot| ballot.closes.since(live.now).as_millis()),
            tally: user.and_then(|user| self.tally(user, viewer.lang(live))),
            version: live.board.version,
            revision: live.revision,
            age: live.at.elapsed().as_millis(),
            sent_at: Timestamp::now(),
            you,
            plays_both: you.is_some() && live.seats().cho == live.seats().han,
            is_guest: you.is_some() && user.is_some_and(|user| user.door == DoorId::GUESTS),
            may_push: you.is_some() && user.is_some_and(UserId::is_browser_only),
            app_link: match (&links.board, self.table().and_then(Table::awaited)) {
                (Some(BoardLink::Link(start)), Some(awaited)) if user.is_none() && !awaited.is_browser_only() => {
                    Some(format!("{start}{}", viewer.key.0))
                }
                _ => None,
            },
            may_sit: open.is_some() && you.is_none() && viewer.has_invitation(live),
            may_join: user.is_some() && self.table().and_then(Table::kept_for) == user,
            may_turn_away: own.is_some_and(|(table, user)| table.may_turn_away(user).is_ok()),
            may_claim: own
                .is_some_and(|(table, user)| table.clone().apply(Player::Person(user), Action::Claim, moment).is_ok()),
            invitation: open
                .filter(|invitation| Some(invitation.inviter) == user)
                .and_then(|invitation| link(&invitation.key)),
            rematch: live.board.rematch.as_ref().filter(|_| you.is_some() || waiting.is_none()),
            rematch_wanted_by: you.and(opener.or(live.board.rematch_wanted_by)).and_then(|user| self.side_of(user)),
        }
    }
}

fn json(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect("a snapshot has only strings and numbers for keys")
}
