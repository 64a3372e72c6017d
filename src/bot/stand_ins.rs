//! Rewords a post that cannot be sent as it was queued: without its picture, or in place of skipped boards.

use super::prelude::*;
use crate::post::BoardPost;
use crate::record;
use crate::render::Panel;

/// The post without its media. Boards and diagrams are drawn as text; other pictures only repeat their captions.
pub fn without_media(lang: Lang, post: Post, is_forbidden: bool) -> Post {
    let boards = match post.scene() {
        Some(Scene::Board(board)) => {
            let window = (Point::at(0), Point::at(Point::COUNT - 1));
            let pieces: Vec<(Point, Piece)> = board.position.pieces().collect();
            vec![typeset(&Panel { label: String::new(), window, pieces, marks: board.marks.clone() })]
        }
        Some(Scene::Diagram(diagram)) => {
            diagram.panels.iter().filter(|panel| panel.window.0 != panel.window.1).map(typeset).collect()
        }
        _ => Vec::new(),
    };
    // A card's caption gives only the rules that differ.
    let unchanged = match post.scene() {
        Some(Scene::Card(card)) => Vec::from_iter(card.rules.iter().filter(|rule| !rule.changed)),
        _ => Vec::new(),
    };
    let rules =
        unchanged.iter().map(|rule| say!(lang, "card-line", mark = "•", name = rule.label, words = rule.sentence));
    let text = Html::join([post.text.clone(), Html::lines(rules)], "\n\n");
    let remark = match post.has_file() {
        true => say!(lang, if is_forbidden { "files-forbidden" } else { "file-not-sent" }),
        false if boards.is_empty() => Html::default(),
        false => say!(lang, "text-board-legend"),
    };
    Post { text: Html::lines(boards.into_iter().chain([remark, text])), media: None, buttons: post.buttons }
}

/// Every character is full width, so the columns line up in any font.
fn typeset(panel: &Panel) -> Html {
    let wide = |digit: u8| char::from_u32(u32::from('０') + u32::from(digit % 10)).unwrap_or('？');
    let face = |point: Point| match panel.pieces.iter().find(|piece| piece.0 == point) {
        Some(&(_, piece)) if piece.side == Side::Cho => piece.hangul(),
        Some(&(_, piece)) => record::letter(piece),
        None if panel.marks.contains(&Mark::Go(point)) => 'ｏ',
        None if panel.marks.contains(&Mark::Barred(point)) => 'ｘ',
        None if point.palace().is_some() => '＊',
        None => '＋',
    };
    let (first, last) = panel.window;
    let columns = first.column()..=last.column();
    let mut text: String = std::iter::once('\u{3000}').chain(columns.clone().map(|column| wide(column + 1))).collect();
    for row in first.row()..=last.row() {
        text.extend(['\n', wide(row + 1)]);
        text.extend(columns.clone().filter_map(|column| Point::new(row, column)).map(face));
    }
    Html::lines([Html::text(&panel.label), Html::text(&text).tagged("pre")])
}

/// The board's post, with a caption that also lists the moves of the boards that it replaced in the queue.
pub fn with_earlier_moves(lang: Lang, board: &BoardPost) -> Post {
    let mut post = board.post.clone();
    if !board.earlier.is_empty() {
        let skipped = board.earlier.len().saturating_sub(MOST_EARLIER);
        let moves = format!("{}{}", if skipped > 0 { "… " } else { "" }, board.earlier[skipped..].join(", "));
        post.text = Html::lines([say!(lang, "earlier-moves", moves = moves), post.text]);
    }
    post
}

/// The most moves of skipped boards that are sure to fit in a caption.
const MOST_EARLIER: usize = 16;

/// What a chat is told about a file that may not have reached it.
pub fn file_unconfirmed(lang: Lang) -> Post {
    say!(lang, "file-unconfirmed").into()
}
