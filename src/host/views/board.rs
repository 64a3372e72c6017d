//! The board of a running game, and the choice of setups before it.

use std::time::Duration;

use super::{View, button, picker, rows, sign, span};
use crate::chat::{Html, Timestamp};
use crate::host::command::{Command, Stamp};
use crate::host::{Button, Keyboard, Post};
use crate::janggi::{BySide, Game, Move, Ply, Point, Score, Setup, Side};
use crate::lesson;
use crate::render::{Bar, BoardScene, Scene, SetupsScene};
use crate::table::{Bank, Clocks, Play, Player};
use crate::text::{Lang, label, say};

/// How many plies ahead the move limit is announced.
const LIMIT_NOTICE: usize = 10;

impl View {
    /// Any game's present position.
    pub fn scene(&self, game: &Game, names: BySide<String>) -> BoardScene {
        let (lang, turn, plies): (Lang, Side, usize) = (self.lang, game.position().turn(), game.plies().len());
        let badge: String = match (game.position().in_check(), game.is_bikjang()) {
            (true, _) => label!(lang, "badge-check"),
            (_, true) => label!(lang, "badge-bikjang"),
            _ => label!(lang, "badge-turn"),
        };
        let bar = |side: Side| Bar {
            name: names[side].clone(),
            fallback: lang.name(side),
            badge: if side == turn { badge.clone() } else { String::new() },
            clock: String::new(),
        };
        BoardScene {
            position: *game.position(),
            faces: self.faces,
            bars: BySide::from_fn(bar),
            lit: Some(turn),
            counter: match game.rules().limit {
                Some(limit) => label!(lang, "counter-of", plies = plies, total = limit),
                None => label!(lang, "counter", plies = plies),
            },
            last_move: game.plies().last().and_then(|ply| ply.played.ends()),
            marks: lesson::situation(game),
            banner: None,
        }
    }

    pub fn play_scene(&self, play: &Play, now: Timestamp) -> BoardScene {
        let mut scene: BoardScene = self.scene(&play.game, self.names(play.players));
        for (side, clocks) in Side::ALL.into_iter().filter_map(|side| Some((side, play.clocks.as_ref()?))) {
            let bank: Bank = if side == play.turn() { clocks.bank(side, now) } else { clocks.banks[side] };
            scene.bars[side].clock = self.time_left(clocks, bank);
        }
        scene
    }

    fn time_left(&self, clocks: &Clocks, bank: Bank) -> String {
        match bank.main.as_millis().div_ceil(1000) {
            0 if clocks.period >= Duration::from_hours(1) => span(self.lang, clocks.period).plain(),
            0 if bank.periods > 0 => {
                label!(self.lang, "byoyomi", seconds = clocks.period.as_secs(), periods = bank.periods)
            }
            seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
        }
    }

    /// The board with its caption and buttons. `news` stands first, in place of the latest moves.
    pub fn board(&self, play: &Play, stamp: Stamp, news: Option<Html>, now: Timestamp) -> Post {
        let (lang, game, turn): (Lang, &Game, Side) = (self.lang, &play.game, play.turn());
        let thinking: bool = play.computer_to_move().is_some();
        let text: Html = Html::lines([
            news.unwrap_or_else(|| self.plies(game, latest_plies(game, play.players))),
            self.notices(game),
            say!(lang, "turn", sign = sign(turn), side = turn, who = self.call(play.players[turn])),
            if game.plies().len() < 2 && !thinking { self.how_to_move(game) } else { Html::default() },
        ]);
        let post: Post = Post::picture(Scene::Board(self.play_scene(play, now)), text);
        if thinking {
            return post;
        }
        post.with_rows(picker::pieces(lang, game, |from| Command::Move.tap(from).stamped(stamp)))
            .with_rows(self.other_actions(game, stamp))
    }

    /// The board with one piece's moves marked, and a button for each.
    pub fn picked(&self, play: &Play, stamp: Stamp, from: Point, now: Timestamp) -> Post {
        let (lang, game): (Lang, &Game) = (self.lang, &play.game);
        let mut scene: BoardScene = self.play_scene(play, now);
        scene.marks.extend(lesson::marks(game, from));
        let text: Html = Html::lines([
            self.plies(game, latest_plies(game, play.players)),
            lesson::reach(lang, game, from),
            say!(lang, "pick-target", sign = sign(play.turn()), who = self.who(play.players[play.turn()])),
        ]);
        Post::picture(Scene::Board(scene), text)
            .with_rows(picker::targets(lang, game, from, |step| Command::Move.tap(step).stamped(stamp)))
            .with_rows([vec![button(
                label!(lang, "button-other-piece"),
                Command::Board.tap("").in_place().stamped(stamp),
            )]])
    }

    /// A line for each of these plies, which are counted from 0.
    pub fn plies(&self, game: &Game, indices: impl IntoIterator<Item = usize>) -> Html {
        Html::lines(indices.into_iter().filter_map(|index| {
            let ply: &Ply = game.plies().get(index)?;
            let answered: bool = index > 0 && game.plies()[index - 1].check && ply.played.ends().is_some();
            let remarks: [Option<Html>; 3] = [
                ply.captured.map(|role| say!(self.lang, "captured", piece = role.of(!ply.side))),
                answered.then(|| say!(self.lang, "call-answer")),
                ply.check.then(|| say!(self.lang, "call-check")),
            ];
            let written: Html = Html::text(&numbered(self.lang, game, index)).tagged("b");
            let line = [Html::text(sign(ply.side)), written].into_iter().chain(remarks.into_iter().flatten());
            Some(Html::join(line, " "))
        }))
    }

    /// What the rules are about to do.
    fn notices(&self, game: &Game) -> Html {
        let (lang, verdict): (Lang, Html) = (self.lang, self.verdict(game));
        let left: Option<usize> = game.rules().limit.map(|limit| usize::from(limit).saturating_sub(game.plies().len()));
        let passed: bool = game.plies().last().is_some_and(|ply| ply.played == Move::Pass);
        let notices: [Option<Html>; 3] = [
            game.is_bikjang().then(|| say!(lang, "notice-bikjang", verdict = verdict)),
            (passed && game.judge(Move::Pass).is_ok()).then(|| say!(lang, "notice-pass", verdict = verdict)),
            left.filter(|&left| left <= LIMIT_NOTICE)
                .map(|left| say!(lang, "notice-limit", left = left, verdict = verdict)),
        ];
        Html::lines(notices.into_iter().flatten())
    }

    /// What a decision would give now, and who leads.
    pub fn verdict(&self, game: &Game) -> Html {
        let (scores, leader): (BySide<Score>, Side) = (game.position().scores(), game.position().leader());
        let key: &str =
            if game.rules().decision(game.position()).is_some() { "verdict-points" } else { "verdict-draw" };
        say!(self.lang, key, side = leader, high = scores[leader], low = scores[!leader])
    }

    fn how_to_move(&self, game: &Game) -> Html {
        let example: Option<(Point, Point)> = game.legal_moves().into_iter().find_map(Move::ends);
        example.map(|(from, to)| say!(self.lang, "how-to-move", from = from, to = to)).unwrap_or_default()
    }

    fn other_actions(&self, game: &Game, stamp: Stamp) -> Keyboard {
        let offer = |command: Command, offered: bool| -> Option<Button> {
            offered.then(|| {
                button(label!(self.lang, format!("button-{}", command.name())), command.tap("").stamped(stamp))
            })
        };
        let rest: [Option<Button>; 6] = [
            offer(Command::Pass, game.judge(Move::Pass).is_ok()),
            offer(Command::Undo, game.rules().undo && !game.plies().is_empty()),
            offer(Command::Hint, game.rules().hints),
            offer(Command::Draw, true),
            offer(Command::Resign, true),
            offer(Command::Help, true),
        ];
        vec![offer(Command::Bikjang, game.is_bikjang()).into_iter().collect(), rest.into_iter().flatten().collect()]
    }

    /// The four setups of the side that is to choose.
    pub fn setups(&self, players: BySide<Player>, han: Option<Setup>, stamp: Stamp) -> Post {
        let (lang, side): (Lang, Side) = (self.lang, if han.is_some() { Side::Cho } else { Side::Han });
        let letters = |setup: Setup| lang.pick([format!("{setup:?}").to_uppercase(), setup.to_string()]);
        let named = |setup: Setup, side: Side| format!("{} ({})", lang.pick(setup.names(side)), letters(setup));
        let scene: SetupsScene = SetupsScene {
            side,
            faces: self.faces,
            title: label!(lang, "setup-title", side = side),
            labels: Setup::ALL.map(|setup| named(setup, side)),
            opponent: han.map(|setup| (setup, label!(lang, "setup-opponent", setup = named(setup, Side::Han)))),
            handicap: crate::janggi::Handicap::None,
        };
        let choice = |(number, setup): (u8, Setup)| {
            button(format!("{number}. {}", named(setup, side)), Command::Setup.tap(number).stamped(stamp))
        };
        let text: Html = Html::lines([
            han.map(|setup| say!(lang, "setup-opponent", setup = named(setup, Side::Han))).unwrap_or_default(),
            say!(lang, "setup-choose", sign = sign(side), side = side, who = self.call(players[side])),
        ]);
        Post::picture(Scene::Setups(scene), text).with_rows(rows((1..).zip(Setup::ALL).map(choice).collect(), 2))
    }
}

/// The plies that a board's caption names: the last, and before a computer's also the person's.
pub fn latest_plies(game: &Game, players: BySide<Player>) -> std::ops::Range<usize> {
    let by_computer: bool = game.plies().last().is_some_and(|ply| players[ply.side].level().is_some());
    game.plies().len().saturating_sub(if by_computer { 2 } else { 1 })..game.plies().len()
}

/// The ply with this index, as `12. 32포35`.
pub fn numbered(lang: Lang, game: &Game, index: usize) -> String {
    game.plies().get(index).map(|ply| format!("{}. {}", index + 1, lang.ply(ply))).unwrap_or_default()
}
