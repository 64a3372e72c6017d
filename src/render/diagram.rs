//! Teaching pictures: up to seven windows of a board, arranged to be as large as they can, over a legend.

use super::grid::{Grid, Window, draw_wood};
use super::marks::{self, Layer};
use super::page::WIDTH;
use super::prelude::*;

const MOST_PANELS: usize = 7;
/// Chats shrink anything taller.
const MOST_HEIGHT: i32 = 1280;
const GAP: i32 = 20;
/// The strips of wood at the top and left that hold the numbers, and the bare ones opposite.
const EDGE: i32 = 40;
const RIM: i32 = 6;
const LABEL: Pen = Pen::text(34, Ink::Night);
const LEGEND_ROW: i32 = 60;
const ICON: i32 = 44;

pub fn draw(scene: &DiagramScene) -> Canvas {
    let panels = &scene.panels[..scene.panels.len().min(MOST_PANELS)];
    let legend = legend(&scene.legend, panels);
    let legend_height = if legend.is_empty() { 0 } else { legend.len() as i32 * LEGEND_ROW + GAP };
    let plan = Plan::best(panels, MOST_HEIGHT - legend_height);
    let mut canvas = page::new(&scene.title, plan.bottom + legend_height);
    for (panel, placed) in panels.iter().zip(&plan.placed) {
        for (above, line) in (0..).zip(placed.label.iter().rev()) {
            line.write_around(&mut canvas, xy(placed.slab.centre().x, placed.slab.top - 30 - above * LABEL.leading()));
        }
        draw_wood(&mut canvas, placed.slab, 14);
        if panel.window.0 == panel.window.1 {
            for (_, portrayed) in panel.pieces.iter().filter(|(point, _)| *point == panel.window.0) {
                let width = piece::width(portrayed.role, placed.grid.cell);
                piece::draw(&mut canvas, *portrayed, scene.faces, width, placed.slab.centre().shifted(0, -width / 32));
            }
            continue;
        }
        placed.grid.draw_palaces(&mut canvas);
        placed.grid.draw_lines(&mut canvas);
        placed.grid.write_edges(
            &mut canvas,
            placed.grid.percent(56).min(36),
            &[placed.slab.left + 22],
            &[placed.slab.top + 23],
        );
        Layer { grid: &placed.grid, faces: scene.faces, pieces: &panel.pieces, marks: &panel.marks, last_move: None }
            .draw(&mut canvas);
    }
    canvas.fill(area(0, plan.bottom, WIDTH, legend_height), Ink::Sand);
    for (index, row) in (0..).zip(&legend) {
        let mut left = xy((WIDTH - row_width(row)) / 2, plan.bottom + (GAP + LEGEND_ROW) / 2 + index * LEGEND_ROW);
        for entry in row {
            (entry.icon)(&mut canvas, left.shifted(ICON / 2, 0), ICON - 4);
            entry.words.write_from(&mut canvas, left.shifted(ICON + 10, 0));
            left.x += entry.width();
        }
    }
    canvas
}

/// Where the panels go.
pub struct Plan {
    pub placed: Vec<PlacedPanel>,
    bottom: i32,
}

pub struct PlacedPanel {
    pub grid: Grid,
    slab: Area,
    label: Vec<TextLine>,
}

impl Plan {
    /// Of all the ways to break the panels into rows, the one with the largest cells that ends above `bottom`.
    pub fn best(panels: &[Panel], bottom: i32) -> Plan {
        let mut breaks: Vec<u32> = (0..1 << panels.len().saturating_sub(1)).collect();
        breaks.sort_by_key(|breaks| breaks.count_ones());
        let mut plans = (4..=54)
            .rev()
            .flat_map(|cell| breaks.iter().filter_map(move |breaks| Plan::new(panels, 4 * cell, *breaks, bottom)));
        plans.next().unwrap_or(Plan { placed: Vec::new(), bottom: page::TOP + GAP })
    }

    /// A new row starts after each panel whose bit is set in `breaks`. `None` if they do not fit.
    fn new(panels: &[Panel], cell: i32, breaks: u32, bottom: i32) -> Option<Plan> {
        // A ring on an outer point reaches this far beyond it, and a piece's number a little further.
        let reach = cell * 3 / 5;
        let margins = EDGE + 2 * reach + cell / 10 + RIM;
        // A general in check reaches further, and would cover its column's number.
        let headroom = if panels.iter().any(has_general_on_top) { cell / 6 } else { 0 };
        let slab_size = |panel: &Panel| {
            let points = Window::between(panel.window).size();
            xy((points.x - 1) * cell + margins, (points.y - 1) * cell + margins + headroom)
        };
        let mut plan = Plan { placed: Vec::new(), bottom: page::TOP + GAP };
        let mut first = 0;
        for last in (0..panels.len()).filter(|last| breaks >> last & 1 == 1 || last + 1 == panels.len()) {
            let row = &panels[first..=last];
            first = last + 1;
            let height = row.iter().map(|panel| slab_size(panel).y).max()?;
            let spare = WIDTH - GAP - row.iter().map(|panel| slab_size(panel).x + GAP).sum::<i32>();
            if spare < 0 || plan.bottom + height > bottom {
                return None;
            }
            let share = spare / row.len() as i32;
            let labels: Vec<Vec<TextLine>> =
                row.iter().map(|panel| LABEL.wrap(&panel.label, slab_size(panel).x + share, 2)).collect();
            let lines = labels.iter().map(Vec::len).max()? as i32;
            let top = plan.bottom + if lines == 0 { 0 } else { lines * LABEL.leading() + 4 };
            let mut left = GAP + share / 2;
            for (panel, label) in row.iter().zip(labels) {
                let slab = area(left, top, slab_size(panel).x, slab_size(panel).y);
                let origin = xy(left, top).shifted(EDGE + reach, EDGE + reach + headroom);
                let window = Window::between(panel.window);
                // A whole board looks like a game's, where a move is typed by reading its numbers.
                let numbered = panels.len() == 1 && Point::all().all(|point| window.holds(point));
                plan.placed.push(PlacedPanel {
                    grid: Grid { window, origin, cell, column_step: cell, numbered, flipped: false },
                    slab,
                    label,
                });
                left = slab.right() + GAP + share;
            }
            plan.bottom = top + height + GAP;
        }
        (plan.bottom <= bottom).then_some(plan)
    }
}

fn has_general_on_top(panel: &Panel) -> bool {
    let window = Window::between(panel.window);
    let is_on_top = |point: Point| window.holds(point) && point.row() == *window.rows.start();
    panel.pieces.iter().any(|(point, piece)| piece.role == Role::General && is_on_top(*point))
}

type Icon = fn(&mut Canvas, Xy, i32);

#[derive(Clone)]
struct LegendItem {
    icon: Icon,
    words: TextLine,
}

impl LegendItem {
    const SPACE: i32 = 36;

    fn width(&self) -> i32 {
        ICON + 10 + self.words.width() + LegendItem::SPACE
    }
}

fn row_width(row: &[LegendItem]) -> i32 {
    row.iter().map(LegendItem::width).sum::<i32>() - LegendItem::SPACE
}

/// The entries for the marks that can be seen, in rows of equal length.
fn legend(words: &Legend, panels: &[Panel]) -> Vec<Vec<LegendItem>> {
    let seen = |kind: fn(Point) -> Mark| {
        panels.iter().any(|panel| {
            let window = Window::between(panel.window);
            Point::all().any(|point| window.holds(point) && panel.marks.contains(&kind(point)))
        })
    };
    let kinds: [(bool, Icon, &str); 4] = [
        (seen(Mark::Go), marks::draw_go, &words.go),
        (seen(Mark::Capture), marks::draw_capture, &words.capture),
        (seen(Mark::Barred), marks::draw_barred, &words.barred),
        (seen(Mark::Blocker), marks::draw_blocker, &words.blocker),
    ];
    let entries: Vec<LegendItem> = kinds
        .into_iter()
        .filter(|(seen, ..)| *seen)
        .map(|(_, icon, words)| LegendItem { icon, words: Pen::text(32, Ink::Night).fit(words, WIDTH - 3 * ICON) })
        .filter(|entry| !entry.words.is_empty())
        .collect();
    let fits = |length: &usize| entries.chunks(*length).all(|row| row_width(row) <= WIDTH - 2 * GAP);
    entries.chunks([4, 2].into_iter().find(fits).unwrap_or(1)).map(<[LegendItem]>::to_vec).collect()
}
