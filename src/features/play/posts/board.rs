//! The board of a running game, and the choice of setups before it.

use super::coaching::practice_step;
use crate::bot::numbered;
use crate::bot::prelude::*;
use crate::features::card::odds;
use crate::janggi::Setup;
use crate::post::{BoardPost, Keyboard};
use crate::render::SetupsScene;
use crate::table::{Play, Stage};
use crate::words::pages::HelpPage;

impl Audience {
    /// The setups or the board, to replace the previous one. If `news` is given, it heads the caption in place of the
    /// latest moves.
    pub fn table(&self, table: &Table, news: Option<Html>, now: Timestamp) -> Option<BoardPost> {
        let stamp = board_stamp(table);
        Some(match table.stage() {
            Stage::Waiting { .. } => return None,
            Stage::Choosing { players, han } => {
                let setups = self.setups(*players, *han, table.card().rules.handicap, stamp);
                let odds = table.allows_odds().then(|| odds::offer_button(self.lang, table));
                let levels =
                    players.cho.level().or(players.han.level()).filter(|_| table.is_plain()).map(|_| {
                        button(label!(self.lang, "button-levels"), Command::Ai(ComputerRequest::Levels).tap())
                    });
                let post = self.titled(table, setups).with_row(odds.into_iter().chain(levels));
                self.board_post(table, post.with_row(self.touch_button(table)))
            }
            Stage::Playing(play) => BoardPost {
                moves: match &news {
                    Some(news) => vec![news.plain()],
                    None => named_moves(self.lang, &play.game, play.players),
                },
                ..self.board_post(table, self.board(table, play, news, now))
            },
        })
    }

    /// Wraps a post so that it is delivered as this table's board.
    pub fn board_post(&self, table: &Table, post: Post) -> BoardPost {
        let starts_clock = |play: &Play| play.clocks.is_some() && !self.is_elsewhere(play.players[play.turn()]);
        BoardPost {
            post,
            table: table.id,
            version: table.versions().board,
            moves: Vec::new(),
            earlier: Vec::new(),
            timed: table.play().is_ok_and(starts_clock),
            keep_previous: self.keeps_boards,
            last: false,
        }
    }

    /// The board with its caption and buttons.
    pub fn board(&self, table: &Table, play: &Play, news: Option<Html>, now: Timestamp) -> Post {
        self.titled(table, self.untitled_board(table, play, news, now))
    }

    fn untitled_board(&self, table: &Table, play: &Play, news: Option<Html>, now: Timestamp) -> Post {
        let stamp = board_stamp(table);
        let is_elsewhere = self.is_elsewhere(play.players[play.turn()]);
        let player = play.players[play.turn()];
        if let Some(pause) = table.pause() {
            let text = Html::lines([
                self.plies(&play.game, latest_plies(&play.game, play.players)),
                say!(self.lang, "status-paused", left = span(self.lang, pause.ends.since(now))),
            ]);
            return Post::picture(Scene::Board(self.play_scene(play, now)), text)
                .with_row(self.touch_button(table))
                .with_row([self.resume_button(table)]);
        }
        if let Some(from) = play.picked.filter(|_| !is_elsewhere && player.team().is_none()) {
            let back = button(label!(self.lang, "button-other-piece"), Command::Board.tap().in_place().stamped(stamp));
            return self.picked(play, stamp, from, self.who(player), now).with_row([back]);
        }
        let lang = self.lang;
        let game = &play.game;
        let turn = play.turn();
        let thinking = play.computer_to_move().is_some();
        let slip = self.slip(play);
        let text = Html::lines([
            news.unwrap_or_else(|| self.plies(game, latest_plies(game, play.players))),
            self.notices(game),
            slip.clone().unwrap_or_default(),
            self.coaching(table, play),
            self.undos_left(play).unwrap_or_default(),
            say!(lang, "turn", sign = sign(turn), side = turn, who = self.call(play.players[turn])),
            if game.plies().len() < 2 && !thinking && !is_elsewhere { self.how_to_move(game) } else { Html::default() },
            table
                .voting()
                .filter(|_| play.players[turn].team().is_some() && !is_elsewhere)
                .map(|voting| say!(lang, "how-to-vote", span = span(lang, voting.span)))
                .unwrap_or_default(),
        ]);
        let mut scene = self.play_scene(play, now);
        scene.marks.extend(practice_step(table, game).and_then(Move::ends).map(|(from, to)| Mark::Arrow(from, to)));
        let post = Post::picture(Scene::Board(scene), text).with_row(self.touch_button(table));
        if thinking {
            return post;
        }
        if is_elsewhere {
            return post.with_rows(self.other_actions(play, stamp));
        }
        let undo = play
            .check_undo(turn)
            .is_ok()
            .then(|| button(label!(lang, "button-try-again"), Command::Undo.tap().stamped(stamp)));
        let why = button(
            label!(lang, "button-why"),
            Command::Why(ReviewRequest(Some(GameRef::Played(table.id.into())))).tap(),
        );
        post.with_row(undo.into_iter().chain([why]).filter(|_| slip.is_some()))
            .with_rows(picker::pieces(lang, game, |from| Command::Move(from).tap().stamped(stamp)))
            .with_rows(self.other_actions(play, stamp))
    }

    pub fn resume_button(&self, table: &Table) -> Button {
        button(label!(self.lang, "button-resume"), Command::Resume.tap().stamped(board_stamp(table)))
    }

    /// The post that shows one voter's picked piece. The board that all voters share stays as it is.
    pub fn voters_pick(&self, table: &Table, play: &Play, from: Point, voter: &Person, now: Timestamp) -> Post {
        let who = say!(self.lang, "person", name = voter.name);
        self.titled(table, self.picked(play, board_stamp(table), from, who, now))
    }

    /// The board with one piece's moves marked, and a button for each.
    fn picked(&self, play: &Play, stamp: Stamp, from: Point, who: Html, now: Timestamp) -> Post {
        let lang = self.lang;
        let game = &play.game;
        let mut scene = self.play_scene(play, now);
        scene.marks.extend(explain::marks(game, from));
        let text = Html::lines([
            self.plies(game, latest_plies(game, play.players)),
            explain::reach(lang, game, from),
            say!(lang, "pick-target", sign = sign(play.turn()), who = who),
        ]);
        Post::picture(Scene::Board(scene), text)
            .with_rows(picker::targets(lang, game, from, |step| Command::Move(step).tap().stamped(stamp)))
    }

    /// How many counted undos each player has left, once one has been used.
    fn undos_left(&self, play: &Play) -> Option<Html> {
        let count = |side: Side| {
            let left = play.undos_left(side).filter(|_| play.players[side].level().is_none())?;
            Some(say!(self.lang, "undos-of-side", side = side, left = left))
        };
        let counts = Html::join(Side::ALL.into_iter().filter_map(count), " · ");
        play.has_used_undos().then(|| say!(self.lang, "undos-left", counts = counts))
    }

    fn how_to_move(&self, game: &Game) -> Html {
        let example = game.legal_moves().into_iter().find_map(Move::ends);
        example.map(|(from, to)| say!(self.lang, "how-to-move", from = from, to = to)).unwrap_or_default()
    }

    fn other_actions(&self, play: &Play, stamp: Stamp) -> Keyboard {
        let lang = self.lang;
        let game = &play.game;
        let offer = |label: String, command: Command| button(label, command.tap().stamped(stamp));
        let is_here = !self.is_elsewhere(play.players[play.turn()]);
        let accept = (is_here && game.is_bikjang()).then(|| offer(label!(lang, "button-bikjang"), Command::Bikjang));
        // A counted undo needs no consent, so the player who has just moved is offered it too.
        let is_offered = |side: Side| match play.undos_left(side) {
            Some(_) => play.players[side].level().is_none() && !self.is_elsewhere(play.players[side]),
            None => side == play.turn(),
        };
        let may_undo = Side::ALL.into_iter().any(|side| is_offered(side) && play.check_undo(side).is_ok());
        let rest = [
            (is_here && game.judge(Move::Pass).is_ok()).then(|| offer(label!(lang, "button-pass"), Command::Pass)),
            may_undo.then(|| offer(label!(lang, "button-undo"), Command::Undo)),
            (is_here && game.rules().hints).then(|| offer(label!(lang, "button-hint"), Command::Hint)),
            Some(offer(label!(lang, "button-draw"), Command::Draw)),
            Some(offer(label!(lang, "button-resign"), Command::Resign)),
            Some(offer(label!(lang, "button-help"), Command::Help(HelpPage::Menu))),
        ];
        vec![Vec::from_iter(accept), rest.into_iter().flatten().collect()]
    }

    /// The four setups of the side that is to choose.
    fn setups(&self, players: BySide<Player>, han: Option<Setup>, handicap: Handicap, stamp: Stamp) -> Post {
        let lang = self.lang;
        let side = if han.is_some() { Side::Cho } else { Side::Han };
        let letters = |setup: Setup| lang.pick([format!("{setup:?}").to_uppercase(), setup.to_string()]);
        // A setup's letters run from column 1 to 9, which is backwards on a flipped picture, so omit them there.
        let named = |setup: Setup, side: Side| match self.flipped {
            true => lang.pick(setup.names(side)).to_owned(),
            false => format!("{} ({})", lang.pick(setup.names(side)), letters(setup)),
        };
        let scene = SetupsScene {
            side,
            faces: self.faces,
            title: label!(lang, "setup-title", side = side),
            labels: Setup::ALL.map(|setup| named(setup, side)),
            opponent: han.map(|setup| (setup, label!(lang, "setup-opponent", setup = named(setup, Side::Han)))),
            handicap,
            flipped: self.flipped,
        };
        let choice = |(number, setup): (u8, Setup)| {
            button(format!("{number}. {}", named(setup, side)), Command::Setup(setup.into()).tap().stamped(stamp))
        };
        let computer = players[!side].level().map(|_| say!(lang, "setup-against", who = self.who(players[!side])));
        let text = Html::lines([
            computer.unwrap_or_default(),
            han.map(|setup| say!(lang, "setup-opponent", setup = named(setup, Side::Han))).unwrap_or_default(),
            say!(lang, "setup-choose", sign = sign(side), side = side, who = self.call(players[side])),
        ]);
        let choices = (1..).zip(Setup::ALL).map(choice).filter(|_| !self.is_elsewhere(players[side]));
        Post::picture(Scene::Setups(scene), text).with_rows(rows(choices.collect(), 2))
    }
}

/// The plies that a board's caption names: the last, and also the one before it if the computer moved last.
pub fn latest_plies(game: &Game, players: BySide<Player>) -> std::ops::Range<usize> {
    let by_computer = game.plies().last().is_some_and(|ply| players[ply.side].level().is_some());
    game.plies().len().saturating_sub(if by_computer { 2 } else { 1 })..game.plies().len()
}

pub fn named_moves(lang: Lang, game: &Game, players: BySide<Player>) -> Vec<String> {
    latest_plies(game, players).map(|index| numbered(lang, game, index)).collect()
}
