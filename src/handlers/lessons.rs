//! `/help`, `/moves` and `/guide`. None of them changes the table.

use super::context::Context;
use super::inquiries;
use super::sheets::sheet;
use super::stop::Result;
use crate::command::args::PieceQuestion;
use crate::lesson::{self, GuidePage, HelpPage};

pub async fn help(cx: &mut Context<'_>, page: HelpPage) -> Result {
    let exact = match &page {
        HelpPage::Question(question) => inquiries::answer(cx, &question.typed).await?,
        _ => None,
    };
    let post = exact.unwrap_or_else(|| sheet(cx, lesson::help(cx.reader(), &page)));
    cx.show(post);
    Ok(())
}

pub async fn guide(cx: &mut Context<'_>, page: GuidePage) -> Result {
    cx.show(sheet(cx, lesson::guide(cx.reader(), page)));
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
