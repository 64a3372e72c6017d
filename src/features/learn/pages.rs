//! `/help`, `/moves` and `/guide`. None of them changes the table.

use super::inquiries;
use super::lesson::{self, Link, Reader, Sheet};
use crate::bot::prelude::*;
use crate::command::args::PieceQuestion;
use crate::words::pages::{GuidePage, HelpPage, LONGEST_QUESTION, is_too_long};

pub async fn help(cx: &mut Context<'_>, page: HelpPage) -> Result {
    let exact = match &page {
        HelpPage::Question(question) if is_too_long(&question.typed) => {
            return Err(say!(cx.lang(), "question-too-long", longest = LONGEST_QUESTION).into());
        }
        HelpPage::Question(question) => inquiries::answer(cx, &question.typed).await?,
        _ => None,
    };
    let post = exact.unwrap_or_else(|| sheet(cx, lesson::help(reader(cx), &page)));
    cx.show(post);
    Ok(())
}

pub async fn guide(cx: &mut Context<'_>, page: GuidePage) -> Result {
    cx.show(sheet(cx, lesson::guide(reader(cx), page)));
    Ok(())
}

/// With no board to look at, a piece's name opens its page.
pub async fn moves(cx: &mut Context<'_>, question: PieceQuestion) -> Result {
    cx.require_present_board()?;
    match (inquiries::reach(cx, &question).await?, question.help) {
        (Some(post), _) => cx.tell(post),
        (None, Some(page)) => help(cx, page).await?,
        (None, None) => _ = cx.table()?.play()?,
    }
    Ok(())
}

pub fn sheet(cx: &Context<'_>, sheet: Sheet) -> Post {
    let stamp = cx.table.as_ref().map(board_stamp);
    let link = |link: Link| button(link.label, tap(link.command, stamp));
    let rows = sheet.links.into_iter().map(|row| row.into_iter().map(link).collect());
    Post { text: sheet.text, media: sheet.scene.map(Box::new).map(Media::Picture), buttons: Vec::new() }.with_rows(rows)
}

fn tap(command: Command, board: Option<Stamp>) -> Tap {
    match command.name() {
        Name::Help | Name::Guide | Name::Learn => command.tap().in_place(),
        Name::Undo | Name::Hint | Name::Draw | Name::Resign => Tap { stamp: board, ..command.tap() },
        _ => command.tap(),
    }
}

pub fn reader(cx: &Context<'_>) -> Reader {
    Reader { lang: cx.lang(), faces: cx.chat.settings.faces, rules: cx.card().rules }
}
