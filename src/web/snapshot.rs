//! A table as it is sent to the touch board. The page knows no rules, so this holds all of the referee's verdicts.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::bot::Audience;
use crate::chat::{Html, Timestamp};
use crate::explain;
use crate::janggi::{BySide, Game, Move, Outcome, Ply, Position, Refusal, Role, Setup, Side};
use crate::render::{Banner, CardScene, Faces, Mark};
use crate::table::{Clocks, Finished, Play, Player, Stage, Table};
use crate::text::{Lang, say};

/// The part of a table's view that is the same for every viewer of one language. `web/page/types.d.ts` describes it for
/// the page.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    lang: Lang,
    faces: Faces,
    stage: &'static str,
    fen: Position,
    legal: Vec<String>,
    check: bool,
    outcome: Option<Outcome>,
    /// The side that is to move, or to choose its setup.
    turn: Option<Side>,
    players: BySide<Seat>,
    card: CardScene,
    card_version: u32,
    start: Position,
    moves: Vec<Played>,
    marks: Vec<Mark>,
    /// For each piece, by its point: where it can go, and where it is stopped.
    reach: BTreeMap<u8, Vec<Mark>>,
    /// For each piece, the points of the friendly pieces that it defends. A premove may go there, to recapture.
    guards: BTreeMap<u8, Vec<u8>>,
    /// The notice for the side on turn. Everyone else sees `notice_for_others`.
    notice: String,
    notice_for_others: String,
    /// Whether a pass by the side on turn would lose.
    pass_loses: bool,
    may_undo: bool,
    /// How many undos the player of each side has left, if the card counts them.
    undos_left: BySide<Option<u8>>,
    may_hint: bool,
    hint_unrates: bool,
    setups: Vec<SetupChoice>,
    question: Option<Asked>,
    clocks: Option<Ticking>,
    may_pause: bool,
    pause: Option<Paused>,
    result: Option<Verdict>,
}

#[derive(Serialize)]
struct Seat {
    name: Option<String>,
    computer: bool,
    score: String,
    /// The opponent's pieces that are off the board, as a FEN writes them.
    taken: String,
}

#[derive(Serialize)]
pub(super) struct Played {
    pub uci: String,
    pub text: String,
}

impl Played {
    pub fn new(lang: Lang, ply: &Ply) -> Played {
        Played { uci: ply.played.to_string(), text: lang.ply(ply) }
    }
}

#[derive(Serialize)]
struct SetupChoice {
    setup: Setup,
    name: &'static str,
    fen: Position,
}

#[derive(Serialize)]
struct Asked {
    id: u32,
    asker: Side,
    answerer: Side,
    text: String,
    agree: String,
}

/// The clocks, in milliseconds. `main` and `periods` are as they were at the start of this turn.
#[derive(Serialize)]
struct Ticking {
    main: BySide<u128>,
    periods: BySide<u8>,
    period: u128,
    used: u128,
    running: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Paused {
    /// The milliseconds until play goes on by itself.
    left: u128,
    is_ending: bool,
    resumed_by: Option<Side>,
}

#[derive(Serialize)]
struct Verdict {
    #[serde(flatten)]
    banner: Banner,
    text: String,
}

impl Audience {
    /// A snapshot of an open table. `now` is the table's own time, and `time_runs` says whether that is running.
    pub fn table_snapshot(&self, table: &Table, now: Timestamp, time_runs: bool) -> Snapshot {
        let rules = table.card().rules;
        let han = if let Stage::Choosing { han, .. } = table.stage() { *han } else { None };
        let start = |setups: BySide<Setup>| table.given().unwrap_or_else(|| Position::start(setups, rules.handicap));
        let chosen = BySide { han: han.unwrap_or_default(), ..BySide::default() };
        let unstarted = Game::new(start(chosen), rules);
        let game = table.play().map_or(&unstarted, |play| &play.game);
        let snapshot = Snapshot {
            turn: table.turn(),
            card_version: table.versions().card,
            question: self.asked(table),
            hint_unrates: table.may_be_rated(),
            ..self.game_snapshot(game, table.seats(), self.card_scene(table.card(), Some(table)))
        };
        match table.stage() {
            Stage::Waiting { .. } => Snapshot { stage: "waiting", ..snapshot },
            Stage::Choosing { .. } => {
                let side = table.chooser().unwrap_or(Side::Han);
                let choice = |setup: Setup| SetupChoice {
                    setup,
                    name: self.lang.pick(setup.names(side)),
                    fen: start(BySide::from_fn(|seat| if seat == side { setup } else { chosen[seat] })),
                };
                Snapshot { stage: "choosing", setups: Setup::ALL.map(choice).into(), ..snapshot }
            }
            Stage::Playing(play) => {
                let playing = self.play_snapshot(table, play, now, time_runs, snapshot);
                let Some(pause) = table.pause() else {
                    return Snapshot { may_pause: table.voting().is_none(), ..playing };
                };
                let (left, is_ending) = (pause.ends.since(now).as_millis(), pause.is_ending());
                let pause = Some(Paused { left, is_ending, resumed_by: pause.resumed_by });
                // A pause that is about to end may be agreed afresh.
                Snapshot { legal: Vec::new(), may_pause: is_ending, pause, ..playing }
            }
        }
    }

    pub fn finished_snapshot(&self, finished: &Finished) -> Snapshot {
        let seats = BySide::from_fn(|side| Some(finished.players[side]));
        let text = match finished.outcome {
            Some(outcome) => self.why(finished, outcome),
            None => say!(self.lang, "cancelled-kept"),
        };
        Snapshot {
            outcome: finished.outcome,
            result: self.last_scene(finished).banner.map(|banner| Verdict { banner, text: text.plain() }),
            ..self.game_snapshot(&finished.game, seats, self.card_scene(&finished.card(), None))
        }
    }

    /// The base snapshot of a game, with no actions allowed. Callers fill in what applies to their stage.
    fn game_snapshot(&self, game: &Game, seats: BySide<Option<Player>>, card: CardScene) -> Snapshot {
        let position = game.position();
        let seat = |side: Side| Seat {
            name: seats[side].map(|player| self.name(player)),
            computer: seats[side].and_then(Player::level).is_some(),
            score: position.scores()[side].to_string(),
            taken: position.lost(!side).iter().map(|role| role.of(!side).latin()).collect(),
        };
        Snapshot {
            lang: self.lang,
            faces: self.faces,
            stage: "over",
            fen: *position,
            legal: Vec::new(),
            check: position.in_check(),
            outcome: None,
            turn: None,
            players: BySide::from_fn(seat),
            card,
            card_version: 0,
            start: *game.start(),
            moves: game.plies().iter().map(|ply| Played::new(self.lang, ply)).collect(),
            marks: explain::situation(game),
            reach: BTreeMap::new(),
            guards: BTreeMap::new(),
            notice: String::new(),
            notice_for_others: String::new(),
            pass_loses: false,
            may_undo: false,
            undos_left: BySide::default(),
            may_hint: false,
            hint_unrates: false,
            setups: Vec::new(),
            question: None,
            clocks: None,
            may_pause: false,
            pause: None,
            result: None,
        }
    }

    fn play_snapshot(
        &self,
        table: &Table,
        play: &Play,
        now: Timestamp,
        time_runs: bool,
        mut snapshot: Snapshot,
    ) -> Snapshot {
        let game = &play.game;
        let hint = play.hint.as_deref().and_then(Move::from_uci);
        snapshot.marks.extend(hint.and_then(Move::ends).map(|(from, to)| Mark::Arrow(from, to)));
        let hint = hint.and_then(|best| game.clone().play(best).ok()).map(|ply| {
            let best = say!(self.lang, "touch-hint", best = self.lang.ply(&ply));
            let unrates = table.is_opposed().then(|| say!(self.lang, "hint-unrates"));
            Html::join([best, explain::purpose(self.lang, game, ply.played)].into_iter().chain(unrates), " ")
        });
        let ticking = |clocks: &Clocks| Ticking {
            main: BySide::from_fn(|side| clocks.banks[side].main.as_millis()),
            periods: BySide::from_fn(|side| clocks.banks[side].periods),
            period: clocks.period.as_millis(),
            used: clocks.used(now).as_millis(),
            running: time_runs && clocks.is_running(),
        };
        let notices = self.notices(game).plain();
        // Under bikjang the first notice asks the side on turn to choose, so other viewers get a different line.
        let facing = game.is_bikjang().then(|| say!(self.lang, "touch-others-bikjang", side = play.turn()));
        let general = notices.lines().skip(facing.iter().count()).map(Html::text);
        Snapshot {
            stage: "playing",
            legal: game.legal_moves().iter().map(Move::to_string).collect(),
            reach: game.position().pieces().map(|(from, _)| (from.into(), explain::marks(game, from))).collect(),
            guards: guards(game.position()),
            notice_for_others: Html::lines(hint.clone().into_iter().chain(facing).chain(general)).plain(),
            notice: Html::lines(
                hint.into_iter().chain(self.slip(play)).chain([self.coaching(table, play), Html::text(&notices)]),
            )
            .plain(),
            pass_loses: play.loses_by(Move::Pass),
            may_undo: game.rules().undo,
            undos_left: BySide::from_fn(|side| play.undos_left(play.undoing_side(side))),
            may_hint: game.rules().hints,
            clocks: play.clocks.as_ref().map(ticking),
            ..snapshot
        }
    }

    fn asked(&self, table: &Table) -> Option<Asked> {
        let question = table.question()?;
        let wording = self.wording(table, table.players()?, question);
        Some(Asked {
            id: table.versions().question,
            asker: question.asker,
            answerer: question.answerer(),
            text: Html::lines([wording.text, wording.details]).plain(),
            agree: wording.agree,
        })
    }
}

fn guards(position: &Position) -> BTreeMap<u8, Vec<u8>> {
    let mut guards: BTreeMap<u8, Vec<u8>> = BTreeMap::new();
    for position in [*position, position.after(Move::Pass)] {
        let own = || position.pieces().filter(|(_, piece)| piece.side == position.turn());
        for (from, _) in own() {
            let exposed = own().filter(|(_, piece)| piece.role != Role::General).map(|(to, _)| to);
            let guarded = exposed.filter(|&to| position.judge_step(from, to) == Err(Refusal::OwnPiece));
            guards.insert(from.into(), guarded.map(u8::from).collect());
        }
    }
    guards
}
