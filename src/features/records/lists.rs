//! `/games`: the games of a chat or of a file, a page at a time.

use crate::bot::prelude::*;
use crate::bot::{Imported, pairing};
use crate::chat::ImportId;
use crate::command::args::GamesRequest;
use crate::table::Counted;

/// One page of a list.
#[derive(Clone, Copy)]
pub struct Page {
    /// Counted from 1.
    number: u32,
    last: u32,
}

/// One game on a page.
pub struct Listed {
    pub number: u32,
    pub names: BySide<String>,
    /// `None` if only the game's result is known.
    pub plies: Option<usize>,
    pub remark: Html,
    pub opener: Tap,
}

impl Page {
    pub const LENGTH: u32 = 8;

    /// The page nearest to `wanted` that exists in a list of `count` games.
    pub fn new(wanted: u32, count: u32) -> Page {
        let last = count.div_ceil(Page::LENGTH).max(1);
        Page { number: wanted.clamp(1, last), last }
    }

    /// How many games come before this page.
    pub fn skipped(self) -> u32 {
        (self.number - 1) * Page::LENGTH
    }

    /// `turn` makes the button to another page.
    pub fn post(self, lang: Lang, heading: Html, games: Vec<Listed>, turn: impl Fn(u32) -> Tap) -> Post {
        let line = |it: &Listed| {
            let Some(plies) = it.plies else {
                let BySide { cho: one, han: other } = &it.names;
                return say!(
                    lang,
                    "game-line-elsewhere",
                    number = it.number,
                    one = one,
                    other = other,
                    remark = it.remark
                );
            };
            say!(
                lang,
                "game-line",
                number = it.number,
                pairing = pairing(lang, &it.names),
                plies = plies,
                remark = it.remark
            )
        };
        let text = Html::lines([heading].into_iter().chain(games.iter().map(line)));
        let picks: Vec<Button> = games
            .into_iter()
            .filter(|it| it.plies.is_some())
            .map(|it| button(it.number.to_string(), it.opener))
            .collect();
        let ways = [("⏮", 1), ("◀", self.number - 1), ("▶", self.number + 1), ("⏭", self.last)];
        let open = ways.into_iter().filter(|&(_, to)| to != self.number && (1..=self.last).contains(&to));
        Post::from(text)
            .with_rows(rows(picks, 4))
            .with_rows([open.map(|(label, to)| button(label, turn(to).in_place())).collect()])
    }
}

pub async fn games(cx: &mut Context<'_>, request: GamesRequest) -> Result {
    members::refresh_name(cx).await?;
    let post = match request.file {
        Some(file) => file_page(cx, file, request.page).await?,
        None => chat_page(cx, request.page).await?,
    };
    cx.show(post);
    Ok(())
}

async fn chat_page(cx: &mut Context<'_>, page: u32) -> Result<Post> {
    let chat = cx.chat.place.chat;
    cx.db.drop_memo(memos::listed_file(cx.chat.place, cx.actor.reader())).await?;
    let count = cx.db.count_games(chat).await?;
    if count == 0 {
        return Err(Error::NoPastGame);
    }
    let page = Page::new(page, count);
    let games = cx.db.games(chat, page.skipped(), Page::LENGTH).await?;
    let players: Vec<Player> = games.iter().flat_map(|game| [game.players.cho, game.players.han]).collect();
    let audience = cx.audience(players).await?;
    let mut rulings = Vec::new();
    for game in &games {
        rulings.push(cx.db.ruling(chat, game.id).await?);
    }
    let listed = |((number, game), ruling): ((u32, Finished), Option<Counted>)| {
        let name = GameRef::Played(game.id);
        let result = audience.counted_result(&game, ruling);
        let facts = [Html::text(&result), Html::text(&date(game.ended_at)), Html::code(&name.to_string())];
        Listed {
            number,
            names: audience.names(game.players),
            plies: (!game.is_result_only()).then_some(game.game.plies().len()),
            remark: Html::join(facts, " · "),
            opener: Command::Replay(ReplayRequest::of(name, None)).tap().about("#"),
        }
    };
    let games = (1..=count - page.skipped()).rev().zip(games).zip(rulings).map(listed).collect();
    let heading = say!(cx.lang(), "games-heading", count = count);
    Ok(page.post(cx.lang(), heading, games, |page| Command::Games(GamesRequest { file: None, page }).tap()))
}

pub async fn file_page(cx: &mut Context<'_>, file: ImportId, page: u32) -> Result<Post> {
    let lang = cx.lang();
    let chat = cx.chat.place.chat;
    let count = cx.db.count_file_games(chat, file).await?;
    if count == 0 {
        return Err(say!(lang, "file-game-unknown").into());
    }
    cx.db.remember(memos::listed_file(cx.chat.place, cx.actor.reader()), file, cx.moment.wall).await?;
    let page = Page::new(page, count);
    let games = cx.db.file_games(chat, file, page.skipped() + 1, Page::LENGTH).await?;
    let listed = |(number, record): (u32, Imported)| {
        let open = Command::Replay(ReplayRequest::of(GameRef::Imported { file, number }, None));
        Listed {
            number,
            names: record.names(lang),
            plies: Some(record.game.plies().len()),
            remark: Html::join([record.result(), Html::text(if record.flaw.is_some() { "⚠️" } else { "" })], " "),
            opener: open.tap().about(ReplayRequest::File { file, number: None }),
        }
    };
    let games = (page.skipped() + 1..).zip(games).map(listed).collect();
    let heading = say!(lang, "file-heading", count = count);
    Ok(page.post(lang, heading, games, |page| Command::Games(GamesRequest { file: Some(file), page }).tap()))
}
