//! The positions that the pages on formations and tactics show.

use super::diagram::View;
use crate::bot::prelude::*;
use crate::words::pages::Topic;

/// The views for a topic. A formation's pieces stand on their most common points after 20 plies, among those of 1,000
/// real games in which its key pieces were in place.
pub(super) fn views(topic: Topic) -> Vec<View> {
    match topic {
        Topic::Gwima => formation(
            "K95 A04 A06 N84 N87 C85 C82 B75 B02 P72 P73 P76 P77 P78",
            &[84, 85],
            message!("legend-view-gwima"),
        ),
        Topic::Wonangma => formation(
            "K95 A04 A06 N75 N87 C85 C86 B03 B07 P71 P73 P74 P77 P79",
            &[75, 87],
            message!("legend-view-wonangma"),
        ),
        Topic::Myeonsang => formation(
            "K95 A04 A06 B85 B07 N03 N08 C82 C88 P72 P73 P75 P77 P78",
            &[85],
            message!("legend-view-myeonsang"),
        ),
        Topic::Yanggwima => formation(
            "K95 A04 A06 N84 N86 C85 C88 B74 B76 P65 P72 P73 P77 P78",
            &[84, 86],
            message!("legend-view-yanggwima"),
        ),
        Topic::Yanggwisang => formation(
            "K05 A94 A96 B84 B86 C85 C82 N83 N87 P71 P73 P75 P77 P79",
            &[84, 86],
            message!("legend-view-yanggwisang"),
        ),
        Topic::Myeonpo => {
            vec![View::start().after("0887 4142").window(61, 9).tries(88, &[85]).label(message!("legend-view-myeonpo"))]
        }
        Topic::DoubleCheck => {
            let before = View::placed("K04 k15 R75 N55").window(13, 77);
            vec![
                before.clone().tries(55, &[36]).label(message!("legend-view-double-before")),
                before.after("5536").situation().label(message!("legend-view-double-after")),
            ]
        }
        Topic::Fork => {
            let before = View::placed("K04 k25 r58 N67").window(14, 68);
            vec![
                before.clone().tries(67, &[46]).label(message!("legend-view-fork-before")),
                before.after("6746").situation().threat(46, 58).label(message!("legend-view-fork-after")),
            ]
        }
        Topic::Pin => {
            let pinned = View::placed("K04 k15 n45 R75 P56 p44").window(13, 77);
            vec![
                pinned.clone().reach(45).threat(75, 45).label(message!("legend-view-pinned")),
                pinned.tries(56, &[46]).label(message!("legend-view-pin-attacked")),
            ]
        }
        _ => vec![View::start().window(61, 9).subjects(&[84, 85, 86]).label(message!("legend-view-face-and-ears"))],
    }
}

/// Han's side without the pieces of this handicap. If there is none, a chariot is the example.
pub(super) fn handicap(handicap: Handicap) -> View {
    let (handicap, label) = match handicap {
        Handicap::None | Handicap::Chariot => (Handicap::Chariot, message!("legend-view-handicap")),
        other => (other, message!("legend-view-handicap-marked")),
    };
    let (start, even) =
        (Position::start(BySide::default(), handicap), Position::start(BySide::default(), Handicap::None));
    let emptied = Point::all().filter(|&point| start.piece_at(point) != even.piece_at(point));
    View::of(Game::new(start, Rules::default())).window(11, 49).marked(emptied.map(Mark::Subject)).label(label)
}

fn formation(pieces: &str, keys: &[u8], label: Message) -> Vec<View> {
    vec![View::placed(&format!("{pieces} R01 R09")).window(61, 9).subjects(keys).label(label)]
}
