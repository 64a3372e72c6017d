//! The picture that a messenger shows under a link to a card. KakaoTalk crops any other shape to this one, and a phone
//! shows it at about half its size.

use crate::bot::prelude::*;
use crate::render::page::draw_band;
use crate::render::prelude::*;

pub const WIDTH: i32 = 800;
pub const HEIGHT: i32 = 400;
const MARGIN: i32 = 24;
const TOP: i32 = 116;
/// Where a rule or a note begins, after its mark.
const LEFT: i32 = MARGIN + 28;
const ROOM: i32 = WIDTH - LEFT - MARGIN;
const BODY: Pen = Pen::text(28, Ink::Night);
const NAMES: Pen = Pen::text(25, Ink::Night);

impl Audience {
    /// The preview of a card. It names the table's players if there is a table, and otherwise the signers.
    pub fn preview(&self, card: &Card, table: Option<&Table>, signers: &[Person]) -> PreviewScene {
        let (lang, rules) = (self.lang, &card.rules);
        let changed = rules.differences(&rules.nearest_preset().rules());
        let line = |key: Key, words: String| format!("{}: {words}", lang.rule_name(key));
        let names = match table {
            Some(table) => {
                let seat = |side| format!("{} {}", lang.name(side), name_or(&self.seat(table.seats()[side]), "…"));
                Side::ALL.map(seat).join(" · ")
            }
            None if signers.is_empty() => String::new(),
            None => label!(lang, "preview-signers", count = signers.len(), names = self.drawn_signers(signers)),
        };
        PreviewScene {
            faces: self.faces,
            title: name_or(card.title.as_deref().unwrap_or_default(), &label!(lang, "card-title")).to_owned(),
            // Not every note may fit, so their number is given.
            subtitle: label!(lang, "preview-subtitle", basis = self.basis(rules), notes = card.notes.len()),
            sentences: changed.iter().map(|&key| line(key, lang.rule(key, rules))).collect(),
            values: changed.iter().map(|&key| line(key, lang.rule_value(key, rules))).collect(),
            notes: card.notes.clone(),
            names,
        }
    }
}

pub fn draw(scene: &PreviewScene) -> Canvas {
    let mut canvas = Canvas::new(WIDTH, HEIGHT, Ink::Paper);
    draw_heading(&mut canvas, scene);
    let bottom = draw_names(&mut canvas, &scene.names);
    let rows = ((bottom - TOP - 12) / BODY.leading()) as usize;
    let mut middle = TOP + 10 + BODY.leading() / 2;
    let sentences = Vec::from_iter(scene.sentences.iter().map(|sentence| BODY.wrap(sentence, ROOM, rows + 1)));
    if sentences.iter().map(Vec::len).sum::<usize>() <= rows {
        for lines in &sentences {
            canvas.shape(Shape::Diamond(20), xy(MARGIN + 10, middle), Ink::Han);
            write_paragraph(&mut canvas, lines, xy(LEFT, middle));
            middle += lines.len() as i32 * BODY.leading();
        }
    } else {
        middle = draw_values(&mut canvas, &scene.values, middle, rows as i32);
    }
    for note in scene.notes.iter().flat_map(|note| BODY.wrap(note, ROOM, 1)) {
        if middle + BODY.leading() / 2 <= bottom {
            canvas.shape(Shape::Disc(10), xy(MARGIN + 10, middle), Ink::Line);
            note.write_from(&mut canvas, xy(LEFT, middle));
            middle += BODY.leading();
        }
    }
    let free = middle - BODY.leading() / 2;
    if bottom - free >= 110 {
        for (index, role) in (0..).zip(Role::ALL) {
            let centre = xy(WIDTH / 2 + (index - 3) * 104, (free + bottom) / 2);
            piece::draw(&mut canvas, role.of(Side::Cho), scene.faces, piece::width(role, 96), centre);
        }
    }
    canvas
}

fn draw_heading(canvas: &mut Canvas, scene: &PreviewScene) {
    draw_band(canvas, TOP);
    let pen = Pen::title(50, Ink::Paper);
    let between_generals = WIDTH - 2 * (MARGIN + 88);
    // A long title takes the generals' room too.
    let has_generals = Pen { size: 40, ..pen }.line(&drawable(&scene.title)).width() <= between_generals;
    if has_generals {
        for (side, x) in [(Side::Cho, MARGIN + 38), (Side::Han, WIDTH - MARGIN - 38)] {
            piece::draw(canvas, Role::General.of(side), scene.faces, 78, xy(x, 54));
        }
    }
    let room = if has_generals { between_generals } else { WIDTH - 2 * MARGIN };
    pen.fit(&scene.title, room).write_around(canvas, xy(WIDTH / 2, 38));
    Pen::text(26, Ink::Gold).fit(&scene.subtitle, room).write_around(canvas, xy(WIDTH / 2, 86));
}

/// Draws the names along the bottom, and returns where their strip begins.
fn draw_names(canvas: &mut Canvas, names: &str) -> i32 {
    let lines: Vec<TextLine> = NAMES.wrap(names, WIDTH - 2 * MARGIN, 2);
    if lines.is_empty() {
        return HEIGHT;
    }
    let top = HEIGHT - 18 - lines.len() as i32 * NAMES.leading();
    canvas.fill(area(0, top, WIDTH, HEIGHT - top), Ink::GoldPale);
    write_paragraph(canvas, &lines, xy(MARGIN, top + 8 + NAMES.leading() / 2));
    top
}

/// Draws the rules in as few columns as hold them all, and returns the middle of the next free row.
fn draw_values(canvas: &mut Canvas, values: &[String], middle: i32, rows: i32) -> i32 {
    let count = values.len() as i32;
    let columns = ((count + rows - 1) / rows).max(2);
    let width = (WIDTH - 2 * MARGIN) / columns;
    let pen = if columns > 2 { NAMES } else { BODY };
    for (index, value) in (0..).zip(values) {
        let start = xy(MARGIN + index % columns * width, middle + index / columns * BODY.leading());
        canvas.shape(Shape::Diamond(20), start.shifted(10, 0), Ink::Han);
        pen.fit(value, width - 32).write_from(canvas, start.shifted(LEFT - MARGIN, 0));
    }
    middle + (count + columns - 1) / columns * BODY.leading()
}
