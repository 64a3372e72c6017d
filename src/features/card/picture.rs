//! The house-rules card.

use crate::render::page::draw_band;
use crate::render::prelude::*;

const MARGIN: i32 = 36;
const BODY: Pen = Pen::text(33, Ink::Night);
const MOST_RULES: usize = 12;
const MOST_NOTES: usize = 8;

/// Chats shrink a picture by its long side, so a wordy card is made wider before it gets too tall.
pub fn draw(scene: &CardScene) -> Canvas {
    let height = |width: i32| Card::lay_out(scene, Canvas::new(width, 0, Ink::Paper)).y;
    let width = (1000..1400).step_by(80).find(|width| height(*width) * 2 <= width * 3).unwrap_or(1400);
    Card::lay_out(scene, Canvas::new(width, height(width), Ink::Paper)).canvas
}

/// A card drawn down to `y`.
struct Card<'a> {
    scene: &'a CardScene,
    canvas: Canvas,
    y: i32,
}

impl Card<'_> {
    fn lay_out(scene: &CardScene, canvas: Canvas) -> Card<'_> {
        let mut card = Card { scene, canvas, y: 0 };
        card.heading();
        if let Some(players) = &scene.players {
            card.players(players);
        }
        card.rules();
        card.notes();
        card.signers();
        card.values();
        card
    }

    fn heading(&mut self) {
        let width = self.canvas.width();
        let room = width - 2 * (MARGIN + 128);
        let is_short = Pen::title(52, Ink::Paper).line(&drawable(&self.scene.title)).width() <= room;
        let title = match is_short {
            true => vec![Pen::title(68, Ink::Paper).fit(&self.scene.title, room)],
            false => Pen::title(50, Ink::Paper).wrap(&self.scene.title, room, 2),
        };
        let extra = (title.len().max(1) as i32 - 1) * 58;
        self.y = 172 + extra;
        draw_band(&mut self.canvas, self.y);
        for (side, x) in [(Side::Cho, MARGIN + 54), (Side::Han, width - MARGIN - 54)] {
            piece::draw(&mut self.canvas, Role::General.of(side), self.scene.faces, 104, xy(x, 80 + extra / 2));
        }
        for (index, line) in (0..).zip(&title) {
            line.write_around(&mut self.canvas, xy(width / 2, 60 + index * 60));
        }
        let subtitle = Pen::text(32, Ink::Gold).fit(&self.scene.subtitle, room);
        subtitle.write_around(&mut self.canvas, xy(width / 2, 126 + extra));
    }

    /// Each name under its side's general.
    fn players(&mut self, players: &BySide<Bar>) {
        let half = self.canvas.width() / 2;
        for (side, left) in [(Side::Cho, 0), (Side::Han, half)] {
            let strip = area(left, self.y - 8, half, 76);
            self.canvas.fill(strip, Ink::of(side));
            let name = name_or(&players[side].name, &players[side].fallback);
            Pen::text(38, Ink::Paper).fit(name, half - 2 * MARGIN).write_around(&mut self.canvas, strip.centre());
        }
        self.y += 68;
    }

    fn rules(&mut self) {
        let rules = &self.scene.rules[..self.scene.rules.len().min(MOST_RULES)];
        let label_pen = Pen::title(33, Ink::Line);
        let labels: Vec<TextLine> = rules.iter().map(|rule| label_pen.fit(&rule.label, 190)).collect();
        let label_left = MARGIN + 22;
        let left = label_left + labels.iter().map(TextLine::width).max().unwrap_or(0) + 28;
        let width = self.canvas.width();
        self.y += 14;
        for (index, (rule, label)) in rules.iter().zip(&labels).enumerate() {
            let lines = BODY.wrap(&rule.sentence, width - MARGIN - left, 5);
            let row = area(16, self.y, width - 32, lines.len().max(1) as i32 * BODY.leading() + 24);
            let middle = row.top + 12 + BODY.leading() / 2;
            if rule.changed {
                self.canvas.plate(area(row.left, row.top + 2, row.width, row.height - 4), 12, Ink::GoldPale);
                self.canvas.shape(Shape::Diamond(22), xy(MARGIN + 2, middle), Ink::Han);
            } else if rules.get(index + 1).is_some_and(|next| !next.changed) {
                self.canvas.fill(area(label_left, row.bottom() - 1, width - MARGIN - label_left, 2), Ink::Sand);
            }
            label.write_from(&mut self.canvas, xy(label_left, middle));
            write_paragraph(&mut self.canvas, &lines, xy(left, middle));
            self.y = row.bottom();
        }
        if rules.iter().any(|rule| rule.changed) {
            let legend = Pen::text(27, Ink::Han).fit(&self.scene.changed_legend, width - 4 * MARGIN);
            let right = xy(width - MARGIN, self.y + 24);
            legend.write_until(&mut self.canvas, right);
            self.canvas.shape(Shape::Diamond(22), right.shifted(-legend.width() - 20, 0), Ink::Han);
            self.y += 40;
        }
        self.y += 14;
    }

    fn notes(&mut self) {
        let left = MARGIN + 50;
        let wrap = |note: &String| BODY.wrap(note, self.canvas.width() - left - MARGIN - 12, 4);
        let notes: Vec<Vec<TextLine>> =
            self.scene.notes.iter().take(MOST_NOTES).map(wrap).filter(|lines| !lines.is_empty()).collect();
        if notes.is_empty() {
            return;
        }
        let height = |lines: &Vec<TextLine>| lines.len() as i32 * BODY.leading() + 6;
        let frame = area(16, self.y, self.canvas.width() - 32, 76 + notes.iter().map(height).sum::<i32>());
        self.canvas.plate(frame, 16, Ink::Bone);
        self.canvas.plate(frame.inset(2), 14, Ink::White);
        let title = Pen::title(33, Ink::Line).fit(&self.scene.notes_title, frame.width - 4 * MARGIN);
        title.write_from(&mut self.canvas, xy(MARGIN + 22, frame.top + 38));
        let mut middle = frame.top + 88;
        for lines in &notes {
            self.canvas.shape(Shape::Disc(10), xy(left - 21, middle), Ink::Line);
            write_paragraph(&mut self.canvas, lines, xy(left, middle));
            middle += height(lines);
        }
        self.y = frame.bottom() + 18;
    }

    fn signers(&mut self) {
        let left = MARGIN + 22;
        let lines = BODY.wrap(&self.scene.signers, self.canvas.width() - 2 * left, 12);
        if lines.is_empty() {
            return;
        }
        let frame = area(16, self.y, self.canvas.width() - 32, 80 + lines.len() as i32 * BODY.leading());
        self.canvas.plate(frame, 16, Ink::GoldPale);
        let title = Pen::title(33, Ink::Han).fit(&self.scene.signers_title, frame.width - 4 * MARGIN);
        title.write_from(&mut self.canvas, xy(left, frame.top + 38));
        write_paragraph(&mut self.canvas, &lines, xy(left, frame.top + 88));
        self.y = frame.bottom() + 18;
    }

    /// The pieces in a row with their values, under a title on the left and the komi on the right.
    fn values(&mut self) {
        let width = self.canvas.width();
        let values = &self.scene.values;
        let title = Pen::title(33, Ink::Line).fit(&self.scene.values_title, width / 3);
        let komi_pen = Pen::text(29, Ink::Night);
        let komi = komi_pen.wrap(&self.scene.komi, width - 2 * MARGIN - 60 - title.width(), 3);
        let head = 30 + komi.len().max(1) as i32 * komi_pen.leading();
        let band = area(0, self.y, width, head + if values.is_empty() { 0 } else { 156 });
        self.canvas.fill(band, Ink::Sand);
        title.write_from(&mut self.canvas, xy(MARGIN + 22, band.top + 38));
        let komi_left = width - MARGIN - komi.iter().map(TextLine::width).max().unwrap_or(0);
        write_paragraph(&mut self.canvas, &komi, xy(komi_left, band.top + 38));

        let count = values.len().clamp(1, Role::ALL.len()) as i32;
        let step = (width - MARGIN) / count;
        // All at the size that the longest needs.
        let fits = |pen: &Pen| values.iter().all(|(_, words)| pen.line(&drawable(words)).width() <= step - 14);
        let pen =
            (24..=32).rev().map(|size| Pen::text(size, Ink::Night)).find(fits).unwrap_or(Pen { size: 24, ..BODY });
        for (index, (role, words)) in (0..count).zip(values) {
            let centre = xy(MARGIN / 2 + index * step + step / 2, band.top + head + 44);
            piece::draw(&mut self.canvas, role.of(Side::Cho), self.scene.faces, piece::width(*role, 90), centre);
            pen.fit(words, step - 8).write_around(&mut self.canvas, centre.shifted(0, 76));
        }
        self.y = band.bottom();
    }
}
