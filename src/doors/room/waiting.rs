//! What waits for each member of a room: their moves, the questions put to them, and their fixtures.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::message::Content;
use super::roster::Roster;
use crate::bot::{Audience, Effect};
use crate::chat::{MessageId, TableId, Timestamp, UserId};
use crate::features::club::contest::Format;
use crate::store::{Db, to_json};
use crate::table::{Player, Table};
use crate::text::{Lang, label};

const LONGEST_QUESTION: usize = 80;
/// For this long after a question is asked, its message may still be on its way.
const QUESTION_ARRIVES: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Agenda {
    /// For each member for whom anything waits, the JSON of their rows in each language.
    pub rows: HashMap<UserId, [String; 2]>,
    /// The club's open tables.
    pub tables: Vec<TableId>,
    /// When it must be read again even if nothing happens.
    pub lapses: Option<Timestamp>,
}

/// In the order in which rows are shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Question,
    Move,
    Knockout,
    League,
    Theirs,
}

#[derive(Serialize)]
struct Row {
    kind: Kind,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<MessageId>,
}

/// The rows so far, for each member and language.
#[derive(Default)]
struct Rows(HashMap<UserId, [Vec<Row>; 2]>);

impl Agenda {
    /// If it cannot be read, the room works without it.
    pub async fn read(db: &mut Db, roster: &Roster) -> Agenda {
        Box::pin(Agenda::try_read(db, roster)).await.unwrap_or_else(|error| {
            tracing::warn!("cannot tell what waits in a room: {error:#}");
            Agenda::default()
        })
    }

    async fn try_read(db: &mut Db, roster: &Roster) -> Result<Agenda> {
        let mut rows = Rows::default();
        let tables = db.tables_of_chat(roster.club().chat).await?;
        for table in &tables {
            rows.add_turn(db, roster, table).await?;
        }
        let lapses = rows.add_questions(db, roster, &tables).await?;
        for format in [Format::League, Format::Knockout] {
            rows.add_fixtures(db, roster, format).await?;
        }
        let mut agenda = Agenda { rows: HashMap::new(), tables: tables.iter().map(|table| table.id).collect(), lapses };
        for (user, mut lists) in rows.0 {
            lists.iter_mut().for_each(|list| list.sort_by_key(|row| row.kind));
            agenda.rows.insert(user, [to_json(&lists[0])?, to_json(&lists[1])?]);
        }
        Ok(agenda)
    }
}

impl Rows {
    fn add(&mut self, user: UserId, row: impl Fn(Lang) -> Row) {
        let lists = self.0.entry(user).or_default();
        Lang::ALL.into_iter().for_each(|lang| lists[lang as usize].push(row(lang)));
    }

    async fn add_turn(&mut self, db: &mut Db, roster: &Roster, table: &Table) -> Result<()> {
        let (Some(turn), Some(players), None) = (table.turn(), table.players(), table.pause()) else { return Ok(()) };
        let people =
            db.people(&Vec::from_iter([players.cho, players.han].into_iter().filter_map(Player::user))).await?;
        let name =
            |lang: Lang, player: Player| Audience { people: people.clone(), ..Audience::nobody(lang) }.name(player);
        let row = |kind: Kind, text: String| Row { kind, text, board: Some(board(roster, table)), message: None };
        let is_our_vote = table.crowd_at(roster.club()) == Some(turn) && table.chooser().is_none();
        for user in roster.members.iter().map(|member| member.person.id) {
            if players[turn] == Player::Person(user) {
                self.add(user, |lang| {
                    let other = name(lang, players[!turn]);
                    let is_setup = table.chooser().is_some();
                    row(Kind::Move, label!(lang, if is_setup { "waits-setup" } else { "waits-move" }, other = other))
                });
            } else if players[!turn] == Player::Person(user) {
                if players[turn].user().is_some() {
                    self.add(user, |lang| {
                        row(Kind::Theirs, label!(lang, "waits-theirs", other = name(lang, players[turn])))
                    });
                }
            } else if is_our_vote && table.ballot(turn).is_none_or(|ballot| ballot.choice_of(user).is_none()) {
                self.add(user, |lang| row(Kind::Move, label!(lang, "waits-vote")));
            }
        }
        Ok(())
    }

    /// Returns when these rows will be out of date.
    async fn add_questions(&mut self, db: &mut Db, roster: &Roster, tables: &[Table]) -> Result<Option<Timestamp>> {
        let now = Timestamp::now();
        let mut lapses = Vec::new();
        for question in db.open_questions::<Effect>(roster.club(), now).await? {
            let Some(member) = roster.members.iter().find(|member| question.answerer.is(&member.person)) else {
                continue;
            };
            let user = member.person.id;
            let message = match db.message_of_question(roster.chat.into(), question.id).await? {
                Some(id) => db.room_message(roster.chat, id).await?.filter(|message| !message.is_erased),
                None => None,
            };
            let is_on_its_way = message.is_none() && now.since(question.asked_at) < QUESTION_ARRIVES;
            lapses.extend(question.lapses.into_iter().chain(is_on_its_way.then_some(now)));
            // The board shows the questions of the table itself, which have no time limit of their own.
            let table = tables.iter().find(|table| Some(table.id) == question.table && question.lapses.is_none());
            let table = table.filter(|table| table.seat_of(user).is_some() || table.kept_for() == Some(user));
            if message.is_none() && table.is_none() {
                continue;
            }
            let post = message.as_ref().and_then(|message| Content::of(message).post);
            let asked = post.map(|post| post.text.clipped(LONGEST_QUESTION).plain());
            let asked = asked.and_then(|text| text.lines().next().map(str::to_owned));
            self.add(user, |lang| Row {
                kind: Kind::Question,
                text: asked.clone().unwrap_or_else(|| label!(lang, "waits-question")),
                board: table.map(|table| board(roster, table)),
                message: message.as_ref().map(|message| message.first),
            });
        }
        Ok(lapses.into_iter().min())
    }

    async fn add_fixtures(&mut self, db: &mut Db, roster: &Roster, format: Format) -> Result<()> {
        let contest = db.latest_contest(roster.club(), format).await?;
        let Some(contest) = contest.filter(|contest| contest.has_started() && contest.ended_at.is_none()) else {
            return Ok(());
        };
        let is_league = format == Format::League;
        let people = db.people(&Vec::from_iter(contest.people())).await?;
        for user in roster.members.iter().map(|member| member.person.id) {
            let Some(entrant) = contest.index_of(user).ok().filter(|&it| !contest.is_playing(it)) else { continue };
            let opponents = contest.opponents(entrant);
            let Some(&(_, next)) = opponents.first() else { continue };
            let other = contest.entrants[next].user.map_or(Player::Forgotten, Player::Person);
            self.add(user, |lang| {
                let other = Audience { people: people.clone(), ..Audience::nobody(lang) }.name(other);
                let text = match is_league {
                    true => label!(lang, "waits-league", other = other, games = opponents.len()),
                    false => label!(lang, "waits-knockout", other = other),
                };
                Row { kind: if is_league { Kind::League } else { Kind::Knockout }, text, board: None, message: None }
            });
        }
        Ok(())
    }
}

/// A club that was invited to a table has the invitation's key, which stops working if it is turned away.
fn board(roster: &Roster, table: &Table) -> String {
    let is_invited = table.places.first().is_some_and(|place| place.chat != roster.club().chat);
    format!("/t/{}", table.invitation().filter(|_| is_invited).map_or(&table.key, |invitation| &invitation.key).0)
}
