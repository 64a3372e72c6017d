//! `/ai`: which level someone plays, under which rules, and which level they are offered next.

use super::{opening, space};
use crate::bot::prelude::*;
use crate::command::args::{ComputerGame, FormationWish, Rank};
use crate::engine::Level;
use crate::store::read_game;
use crate::table::{Aim, Opening, Opponent};

pub async fn against_computer(cx: &mut Context<'_>, request: ComputerRequest) -> Result {
    let (lang, opener) = (cx.lang(), cx.actor.user()?);
    let ComputerGame { level, formation, options } = match request {
        ComputerRequest::Play(game) => game,
        ComputerRequest::Levels => return space::require(cx, opener).map(|_| cx.tell(levels(lang))),
        ComputerRequest::Rank(rank) => {
            cx.tell(no_ranks(lang, rank));
            return Ok(());
        }
    };
    let level = match level {
        Some(number) => number.try_into().ok().and_then(Level::new),
        None => Some(latest_game(cx.db, opener).await?.as_ref().and_then(level_of).unwrap_or(Level::FIRST)),
    };
    let level = level.ok_or_else(|| say!(lang, "level-unknown", top = Level::TOP.get()))?;
    let card = card_for(cx, opener, level);
    let opening = opening::laid_on(cx, &card, &options, Opponent::Seated(Player::Computer(level))).await?;
    if formation.is_some() && opening.given.is_some() {
        return Err(say!(lang, "formation-on-given").into());
    }
    // Han gives the handicap, and only the chariots have no part in a formation.
    let is_hans = formation.is_some_and(|wish| wish.is_practised == (opening.side == Side::Han));
    if is_hans && opening.card.rules.handicap.roles().iter().any(|&role| role != Role::Chariot) {
        return Err(say!(lang, "formation-lacks-pieces").into());
    }
    let aim = |FormationWish { formation, is_practised }| Aim {
        formation,
        side: if is_practised { opening.side } else { !opening.side },
    };
    opening::open(cx, Opening { aim: formation.map(aim), ..opening }).await
}

/// The card to which the typed rules are applied. A gentle level adds hints to the standing rules unless those are
/// locked. Rules that were typed for the opener's unstarted table stay as they are.
fn card_for(cx: &Context<'_>, opener: UserId, level: Level) -> Card {
    let standing = cx.chat.settings.card.rules;
    let usual = |level: Option<Level>| {
        let adds_hints = level.is_some_and(Level::is_gentle) && !cx.chat.settings.locked;
        Rules { hints: standing.hints || adds_hints, ..standing }
    };
    let own = opening::unstarted(cx, opener);
    let card = own.map_or(&cx.chat.settings.card, Table::card);
    let earlier = own.and_then(|table| Side::ALL.into_iter().find_map(|side| table.seats()[side]?.level()));
    if card.rules == usual(earlier) { card.with_rules(usual(Some(level))) } else { card.clone() }
}

fn levels(lang: Lang) -> Post {
    let level = |level: u8| {
        let name = label!(
            lang,
            match level {
                1 => "level-1",
                2 => "level-2",
                3 => "level-3",
                4 => "level-4",
                5 => "level-5",
                6 => "level-6",
                7 => "level-7",
                _ => "level-8",
            }
        );
        button(name, Command::Ai(ComputerRequest::at(Some(level))).tap())
    };
    Post::from(say!(lang, "pick-level")).with_rows(rows((1..=Level::TOP.get()).map(level).collect(), 2))
}

/// The levels were never measured against ranked players, so a rank gets only a level to try.
fn no_ranks(lang: Lang, rank: Rank) -> Post {
    let level: u8 = match rank {
        Rank::Dan(..=3) => 6,
        Rank::Dan(_) => 7,
        Rank::Geup(..=9) => 4,
        Rank::Geup(_) => 2,
    };
    let all = button(label!(lang, "button-levels"), Command::Ai(ComputerRequest::Levels).tap());
    Post::from(say!(lang, "level-no-ranks", level = level)).with_row([level_button(lang, level), all])
}

fn level_button(lang: Lang, level: u8) -> Button {
    button(label!(lang, "button-level", level = level), Command::Ai(ComputerRequest::at(Some(level))).tap())
}

/// A level to try after a game against the computer.
#[derive(Clone, Copy)]
pub enum NextLevel {
    Harder(Level),
    Easier(Level),
}

impl NextLevel {
    /// The next level after a win, and an easier one after two losses in a row. Call it before the game is stored.
    pub async fn after(db: &mut Db, game: &Finished) -> Result<Option<NextLevel>> {
        let user = Side::ALL.into_iter().find_map(|side| game.players[side].user());
        let Some((user, level)) = user.zip(level_of(game)).filter(|_| !game.given) else { return Ok(None) };
        let winner = |game: &Finished| Some(game.players[game.outcome?.winner?]);
        let is_lost = |game: &Finished| winner(game) == Some(Player::Computer(level));
        Ok(match winner(game) {
            Some(Player::Person(_)) => Level::new(level.get() + 1).map(NextLevel::Harder),
            _ if is_lost(game) && latest_game(db, user).await?.as_ref().is_some_and(is_lost) => {
                Level::new(level.get() - 1).map(NextLevel::Easier)
            }
            _ => None,
        })
    }

    /// Adds the offer to the post that ends the game.
    pub fn add_to(self, lang: Lang, post: &mut Post) {
        let (NextLevel::Harder(level) | NextLevel::Easier(level)) = self;
        let is_harder = matches!(self, NextLevel::Harder(_));
        let offer = say!(lang, if is_harder { "level-harder" } else { "level-easier" }, level = level.get());
        post.text = Html::lines([post.text.clone(), offer]);
        post.buttons.insert(0, vec![level_button(lang, level.get())]);
    }
}

fn level_of(game: &Finished) -> Option<Level> {
    game.players.cho.level().or(game.players.han.level())
}

/// A person's last game against the computer from the usual start, in any chat.
async fn latest_game(db: &mut Db, user: UserId) -> anyhow::Result<Option<Finished>> {
    let query = sqlx::query(
        "SELECT * FROM listed_games WHERE id = (
             SELECT id FROM games WHERE NOT given AND (cho = ?1 AND han_level NOT NULL OR han = ?1 AND cho_level NOT NULL)
             ORDER BY ended_at DESC, id DESC LIMIT 1)",
    );
    query.bind(user).fetch_optional(db.sql()).await?.as_ref().map(read_game).transpose()
}
