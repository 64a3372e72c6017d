//! The words of one phrase as a place or a manner.

use super::case::{Area, Distance, Part};
use super::word::{Heading, Owner, Word};

/// From so many steps on, a piece is far away.
const FAR: u8 = 4;

/// What the rest of the sentence says about how to read a place.
#[derive(Clone, Copy)]
pub struct Setting {
    /// Whether "the centre" and "a corner" are the palace's.
    pub is_in_palace: bool,
    pub mover: Option<Owner>,
}

#[derive(Clone, Debug, Default)]
pub struct Place {
    pub areas: Vec<Area>,
    pub ways: Vec<Heading>,
    pub distance: Option<Distance>,
    pub on_line: Option<bool>,
    pub is_guarded: Option<bool>,
    /// Which point of the path, counted from the mover.
    pub nth: Option<u8>,
    /// The words that are a condition by themselves, such as `Path`, `Goal` and `Vacant`.
    pub flags: Vec<Word>,
}

impl Setting {
    /// Whether what this owner has is the mover's too.
    pub fn is_own(self, owner: Owner) -> Option<bool> {
        match (owner, self.mover.unwrap_or(Owner::Mine)) {
            (Owner::Own, _) => Some(true),
            // The enemy's enemy could be either side.
            (Owner::Enemy, Owner::Enemy) => None,
            (Owner::Enemy, _) => Some(false),
            (Owner::Mine, Owner::Cho | Owner::Han) => None,
            (Owner::Mine, mover) => Some(mover != Owner::Enemy),
            (side, mover) => mover.side().map(|_| side == mover),
        }
    }
}

impl Place {
    pub fn read(words: &[Word], setting: Setting) -> Option<Place> {
        let mut place = Place::default();
        let (mut zone, mut is_own) = (Vec::new(), None);
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            let mut counted = || words.next_if_eq(&Word::Steps);
            match word {
                Word::Number(count) => counted().and_then(|_| agree(&mut place.distance, Distance::Exactly(count)))?,
                Word::Several => counted().and_then(|_| agree(&mut place.distance, Distance::AtLeast(2)))?,
                Word::Near => agree(&mut place.distance, Distance::Exactly(1))?,
                Word::Far => agree(&mut place.distance, Distance::AtLeast(FAR))?,
                Word::Way(heading) => place.ways.push(heading),
                Word::Line | Word::Lineless => agree(&mut place.on_line, word == Word::Line)?,
                Word::Guarded | Word::Unguarded => agree(&mut place.is_guarded, word == Word::Guarded)?,
                Word::Nth(nth) => agree(&mut place.nth, nth)?,
                Word::Owner(owner) => agree(&mut is_own, setting.is_own(owner)?)?,
                Word::Point(point) => place.areas.push(Area::Point(point)),
                Word::Palace | Word::Outside | Word::Centre | Word::Corner | Word::Flank | Word::Edge => {
                    zone.push(word)
                }
                Word::Rank | Word::LastRank | Word::Half | Word::Board | Word::River | Word::Opposite => {
                    zone.push(word)
                }
                Word::Path
                | Word::Screen
                | Word::Goal
                | Word::Beyond
                | Word::Vacant
                | Word::ThatWay
                | Word::Checking => {
                    place.flags.push(word);
                }
                Word::Inside | Word::Spot | Word::Steps | Word::Away | Word::That => {}
                // "Another corner" is as good as "a corner", since a move never ends where it starts.
                Word::Another => {}
                _ => return None,
            }
        }
        if zone.is_empty() {
            return is_own.is_none().then_some(place);
        }
        place.read_zone(&zone, is_own, setting).map(|()| place)
    }

    pub fn has(&self, flag: Word) -> bool {
        self.flags.contains(&flag)
    }

    /// Whether it says nothing but this.
    pub fn has_only(&self, flags: &[Word]) -> bool {
        self.flags.iter().all(|flag| flags.contains(flag))
    }

    fn read_zone(&mut self, zone: &[Word], is_own: Option<bool>, setting: Setting) -> Option<()> {
        use Word::*;
        let has = |word: Word| zone.contains(&word);
        let is_just = |words: &[Word]| zone.iter().all(|word| words.contains(word));
        let sides = Vec::from_iter(self.ways.extract_if(.., |way| *way != Heading::Diagonal));
        // In the enemy's palace, "the top" is the rear.
        let row = match sides[..] {
            [Heading::Forward] => Some(Part::Front),
            [Heading::Back] => Some(Part::Rear),
            [way @ (Heading::Up | Heading::Down)] => {
                Some(if (way == Heading::Up) == (is_own != Some(false)) { Part::Front } else { Part::Rear })
            }
            _ => None,
        };
        let is_palace = has(Palace) || (setting.is_in_palace && !has(Board) && !has(Half));
        let palace = |part: Part| Area::Palace { is_own, part };
        let is_plain = sides.is_empty();
        if has(Opposite) {
            self.flags.push(Opposite);
        }
        let area = if has(Outside) {
            (is_plain && is_just(&[Outside, Palace])).then_some(Area::OutsidePalace)?
        } else if has(LastRank) {
            (is_plain && is_own != Some(true) && is_just(&[LastRank, Board, Half, Opposite]))
                .then_some(Area::LastRank)?
        } else if has(River) {
            (is_plain && is_just(&[River])).then_some(Area::Half { is_own: false })?
        } else if has(Half) && !has(Palace) {
            Area::Half {
                is_own: is_own.or(has(Opposite).then_some(false)).filter(|_| is_plain && is_just(&[Half, Opposite]))?,
            }
        } else if !is_palace {
            let is_middle = is_plain && is_own.is_none() && has(Centre) && has(Board) && is_just(&[Centre, Board]);
            let is_edge = is_plain && is_own.is_none() && has(Edge) && is_just(&[Edge, Board, Rank]);
            is_middle.then_some(Area::Middle).or(is_edge.then_some(Area::Edge))?
        } else if has(Corner) {
            // "The corner diagonally ahead" tells a direction, and not one of the palace's rows.
            let is_row = row.is_some() && self.ways.is_empty();
            (is_just(&[Palace, Corner, Opposite, Rank]) && (is_plain || is_row)).then_some(())?;
            self.areas.extend(row.map(palace));
            palace(Part::Corner)
        } else if has(Flank) || (has(Centre) && (has(Edge) || has(Rank) || !is_plain)) {
            (!has(Rank) || !is_plain).then_some(())?;
            self.areas.extend(row.map(palace));
            palace(Part::Flank)
        } else if has(Centre) {
            palace(Part::Centre)
        } else if has(Rank) || has(Edge) {
            palace(row?)
        } else if has(Palace) && is_plain {
            let is_own = is_own.or(has(Opposite).then_some(false));
            Area::Palace { is_own, part: if self.ways.is_empty() { Part::Any } else { Part::Diagonal } }
        } else {
            return None;
        };
        self.areas.push(area);
        Some(())
    }
}

/// Sets a value, unless it has another already.
pub fn agree<T: PartialEq>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.as_ref().is_none_or(|its| *its == value).then(|| *slot = Some(value))
}
