//! A game to look at: running, finished, imported, or a position that was set up.

use super::imported::Imported;
use super::memos::Viewed;
use super::prelude::*;
use super::scenes::pairing;
use crate::chat::ImportId;

const STILL_OWN: Duration = Duration::from_hours(24);

pub struct Study {
    pub name: GameRef,
    pub audience: Audience,
    pub game: Game,
    pub names: BySide<String>,
    pub origin: Origin,
}

pub enum Origin {
    Running {
        notes: Vec<String>,
    },
    Finished(Box<Finished>),
    Imported {
        number: u32,
        record: Box<Imported>,
    },
    /// A position that was set up, with no moves. As in a puzzle, there is no bikjang.
    Set,
}

impl Study {
    pub fn of_finished(audience: Audience, finished: Finished) -> Study {
        Study {
            name: GameRef::Played(finished.id),
            names: audience.names(finished.players),
            audience,
            game: finished.game.clone(),
            origin: Origin::Finished(Box::new(finished)),
        }
    }

    pub fn pairing(&self) -> Html {
        pairing(self.audience.lang, &self.names)
    }

    /// The picture of this game at an earlier ply. `then` is the game up to that ply.
    pub fn frame(&self, then: &Game) -> BoardScene {
        let plies = then.plies().len();
        let last = self.game.plies().len();
        let scene = match &self.origin {
            Origin::Finished(finished) if plies == last => self.audience.last_scene(finished),
            _ => self.audience.scene(then, self.names.clone()),
        };
        let counter = label!(self.audience.lang, "counter-of", plies = plies, total = last);
        BoardScene { counter: if let Origin::Set = self.origin { String::new() } else { counter }, ..scene }
    }
}

/// The running game, or else the last one.
pub async fn current(cx: &mut Context<'_>) -> Result<Study> {
    let not_running = match cx.table.as_ref().map(|table| table.play().err()) {
        Some(None) => return running(cx).await,
        Some(Some(refusal)) => refusal.into(),
        None => Error::NoPastGame,
    };
    let last = last(cx).await?.ok_or(not_running)?;
    finished(cx, last).await
}

/// The finished game that the actor's reply or tap is about, or else the place's last game. Where several games run at
/// once, the actor's own last game is preferred, unless it ended a day or more before that one.
pub async fn last(cx: &mut Context<'_>) -> Result<Option<Finished>> {
    if let Some(table) = cx.actor.table()
        && let Some(game) = cx.db.game(cx.chat.place.chat, table.into()).await?
    {
        return Ok(Some(game));
    }
    let latest = cx.db.last_game(cx.chat.place).await?;
    let Some((user, latest)) = cx.actor.user().ok().zip(latest.as_ref()) else { return Ok(latest) };
    let is_shared =
        cx.chat.settings.side_tables > 0 || !cx.others.is_empty() || cx.db.has_contests(cx.chat.place).await?;
    let own = if is_shared { cx.db.last_game_of(cx.chat.place, user).await? } else { None };
    Ok(own.filter(|own| latest.ended_at.since(own.ended_at) < STILL_OWN).or(Some(latest.clone())))
}

/// The game that a command means. In order of preference: the named one, the one in the message that the actor replies
/// to, the one that they last viewed, and the current one.
pub async fn meant(cx: &mut Context<'_>, name: Option<GameRef>) -> Result<Study> {
    let is_pointed = cx.actor.table().is_some() || cx.actor.answered.is_some();
    let viewed = last_viewed(cx).await?.map(|viewed| viewed.game);
    let Some(name) = name.or(cx.actor.reply().and_then(|reply| reply.game)).or(viewed.filter(|_| !is_pointed)) else {
        return current(cx).await;
    };
    let study = named(cx, name).await?;
    if viewed != Some(study.name) {
        note_viewed(cx, study.name, None).await?;
    }
    Ok(study)
}

pub async fn last_viewed(cx: &mut Context<'_>) -> Result<Option<Viewed>> {
    let Some(user) = cx.actor.reader() else { return Ok(None) };
    Ok(cx.db.recall(memos::viewed(cx.chat.place, user), cx.moment.wall).await?)
}

/// Stores a position, and returns a reference to it that is short enough for a button.
pub async fn keep(cx: &mut Context<'_>, position: Position) -> Result<GameRef> {
    let (chat, now) = (cx.chat.place.chat, cx.moment.wall);
    let mut hash = position.key() as u32;
    while cx.db.recall(set_position_memo(chat, hash), now).await?.is_some_and(|other| other != position) {
        hash = hash.wrapping_add(1);
    }
    cx.db.remember(set_position_memo(chat, hash), position, now).await?;
    Ok(GameRef::Set(hash))
}

pub async fn note_viewed(cx: &mut Context<'_>, game: GameRef, plies: Option<usize>) -> Result {
    let Some(user) = cx.actor.reader() else { return Ok(()) };
    Ok(cx.db.remember(memos::viewed(cx.chat.place, user), Viewed { game, plies }, cx.moment.wall).await?)
}

pub async fn named(cx: &mut Context<'_>, name: GameRef) -> Result<Study> {
    match name {
        GameRef::Set(hash) => set(cx, hash).await,
        GameRef::Listed(number) => listed(cx, number).await,
        GameRef::Played(id) if tables::turn_to(cx, TableId(id.0)).await? => running(cx).await,
        GameRef::Played(id) => {
            let game = cx.db.game(cx.chat.place.chat, id).await?.ok_or_else(|| say!(cx.lang(), "game-unknown"))?;
            finished(cx, game).await
        }
        GameRef::Imported { file, number } => imported(cx, file, number).await,
    }
}

async fn set(cx: &mut Context<'_>, hash: u32) -> Result<Study> {
    let position = cx.db.recall(set_position_memo(cx.chat.place.chat, hash), cx.moment.wall).await?;
    Ok(Study {
        name: GameRef::Set(hash),
        audience: cx.chat.audience(Vec::new()).upright(),
        game: MatePuzzle::start(position.ok_or_else(|| say!(cx.lang(), "position-gone"))?),
        names: BySide::from_fn(|side| cx.lang().name(side)),
        origin: Origin::Set,
    })
}

async fn listed(cx: &mut Context<'_>, number: u32) -> Result<Study> {
    let file = cx.db.recall(memos::listed_file(cx.chat.place, cx.actor.reader()), cx.moment.wall).await?;
    if let Some(file) = file.filter(|_| !cx.actor.reply().is_some_and(|reply| reply.lists_games)) {
        return imported(cx, file, number).await;
    }
    let chat = cx.chat.place.chat;
    let newer = cx.db.count_games(chat).await?.checked_sub(number).ok_or_else(|| say!(cx.lang(), "game-unknown"))?;
    let game = cx.db.games(chat, newer, 1).await?.pop().ok_or_else(|| say!(cx.lang(), "game-unknown"))?;
    finished(cx, game).await
}

async fn running(cx: &mut Context<'_>) -> Result<Study> {
    let audience = cx.table_audience().await?;
    let table = cx.table()?;
    let play = table.play()?;
    Ok(Study {
        name: GameRef::Played(table.id.into()),
        names: audience.names(play.players),
        audience,
        game: play.game.clone(),
        origin: Origin::Running { notes: table.card().notes.clone() },
    })
}

async fn finished(cx: &mut Context<'_>, finished: Finished) -> Result<Study> {
    if finished.is_result_only() {
        return Err(say!(cx.lang(), "game-elsewhere").into());
    }
    Ok(Study::of_finished(cx.game_audience(finished.players).await?, finished))
}

async fn imported(cx: &mut Context<'_>, file: ImportId, number: u32) -> Result<Study> {
    let found: Option<Imported> = cx.db.file_games(cx.chat.place.chat, file, number, 1).await?.pop();
    let record = found.filter(|_| number > 0).ok_or_else(|| say!(cx.lang(), "file-game-unknown"))?;
    Ok(Study {
        name: GameRef::Imported { file, number },
        names: record.names(cx.lang()),
        audience: cx.chat.audience(Vec::new()),
        game: record.game.clone(),
        origin: Origin::Imported { number, record: Box::new(record) },
    })
}

fn set_position_memo(chat: ChatId, hash: u32) -> Memo<Position> {
    Memo::new(chat.into(), format!("position-{hash}"), memos::YEAR)
}

/// Forgets which game the table's people last viewed, so that their next commands mean this table's game.
pub async fn forget_viewed(cx: &mut Context<'_>, table: &Table) -> Result {
    for user in table.named().into_iter().filter_map(Player::user) {
        for &place in &table.places {
            cx.db.drop_memo(memos::viewed(place, user)).await?;
        }
    }
    Ok(())
}
