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
    /// Whether this owner is the side of the piece that moves. Returns `None` if the sentence does not settle that.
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
        let is_heading = tells_heading(words);
        let is_next_point =
            words.windows(2).any(|it| matches!(it, [Word::Way(way), Word::Steps] if *way != Heading::Diagonal));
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
                Word::Path | Word::Screen | Word::Goal | Word::Beyond | Word::Vacant | Word::ThatWay => {
                    place.flags.push(word);
                }
                Word::Inside | Word::Spot | Word::Steps | Word::Away | Word::That => {}
                // "Another corner" is as good as "a corner", since a move never ends where it starts.
                Word::Another => {}
                _ => return None,
            }
        }
        // `옆 칸` is the next point.
        place.distance = place.distance.or(is_next_point.then_some(Distance::Exactly(1)));
        // Away from the palace, `빈 줄` and `가로줄` are the line that the move runs along.
        let is_along = |way: &Heading| matches!(way, Heading::Straight | Heading::Lengthways);
        if zone == [Word::Rank] && is_own.is_none() && place.ways.iter().all(is_along) && place.nth.is_none() {
            place.ways.push(Heading::Straight);
            place.flags.extend(place.has(Word::Vacant).then_some(Word::Path));
            return Some(place);
        }
        // `맞은편 차` is along a column.
        if zone == [Word::Opposite] && !setting.is_in_palace && is_own.is_none() && place.ways.is_empty() {
            place.ways.push(Heading::Forward);
            return Some(place);
        }
        if zone.is_empty() {
            return is_own.is_none().then_some(place);
        }
        let headings = if is_heading { std::mem::take(&mut place.ways) } else { Vec::new() };
        place.read_zone(&zone, is_own, setting)?;
        place.ways.extend(headings);
        Some(place)
    }

    /// Adds what another phrase says of the same place.
    pub fn join(&mut self, other: Place) -> Option<()> {
        self.areas.extend(other.areas);
        self.ways.extend(other.ways);
        self.flags.extend(other.flags);
        other.distance.map_or(Some(()), |it| agree(&mut self.distance, it))?;
        other.on_line.map_or(Some(()), |it| agree(&mut self.on_line, it))?;
        other.is_guarded.map_or(Some(()), |it| agree(&mut self.is_guarded, it))?;
        other.nth.map_or(Some(()), |it| agree(&mut self.nth, it))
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
        } else if has(LastRank) && has(Corner) && is_palace && is_plain {
            self.areas.push(Area::LastRank);
            palace(Part::Corner)
        } else if has(LastRank) {
            (is_plain && is_own != Some(true) && is_just(&[LastRank, Board, Half, Opposite, Rank]))
                .then_some(Area::LastRank)?
        } else if has(River) {
            (is_plain && is_just(&[River])).then_some(Area::Half { is_own: false })?
        } else if has(Half) && !has(Palace) {
            Area::Half {
                is_own: is_own.or(has(Opposite).then_some(false)).filter(|_| is_plain && is_just(&[Half, Opposite]))?,
            }
        } else if !is_palace
            && is_just(&[Rank])
            && matches!(sides[..], [Heading::Down | Heading::Back])
            && is_own != Some(false)
        {
            self.ways.push(Heading::Back);
            Area::Half { is_own: true }
        } else if !is_palace {
            let is_middle = is_plain && is_own.is_none() && has(Centre) && is_just(&[Centre, Board]);
            let is_rim = has(Edge) || has(Corner) || has(Flank) || (has(Rank) && sides == [Heading::Sideways]);
            let is_edge =
                (is_plain || has(Rank)) && is_own.is_none() && is_rim && is_just(&[Edge, Corner, Flank, Board, Rank]);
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

/// Whether the directions of a phrase are the move's, as in `궁성 안 바로 옆` and `대각선 앞 귀`. Otherwise they tell a part
/// of the palace, as in `궁성 앞줄`.
fn tells_heading(words: &[Word]) -> bool {
    let find = |test: fn(&Word) -> bool| words.iter().position(test);
    let Some(way) = find(|it| matches!(it, Word::Way(_))) else { return false };
    let is_slanted = words.contains(&Word::Way(Heading::Diagonal));
    let has_side = find(|it| matches!(it, Word::Way(way) if *way != Heading::Diagonal)).is_some();
    let has_distance = find(|it| matches!(it, Word::Near | Word::Number(_))).is_some_and(|at| at < way);
    match find(|it| matches!(it, Word::Corner | Word::Centre | Word::Flank | Word::Rank | Word::Edge | Word::LastRank))
    {
        Some(part) => {
            way < part
                && matches!(words[part], Word::Corner | Word::Centre)
                && (has_distance || (is_slanted && has_side))
        }
        None => {
            has_side
                && (is_slanted
                    || find(|it| matches!(it, Word::Inside | Word::Outside | Word::Half)).is_some_and(|at| at < way))
        }
    }
}

/// Whether one of the ways runs along a row and the other along a column.
pub fn crosses(one: &[Heading], other: &[Heading]) -> bool {
    let is_across =
        |ways: &[Heading]| ways.iter().any(|way| matches!(way, Heading::Left | Heading::Right | Heading::Sideways));
    !one.is_empty() && !other.is_empty() && is_across(one) != is_across(other)
}

/// Sets a value, unless it has another already.
pub fn agree<T: PartialEq>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.as_ref().is_none_or(|its| *its == value).then(|| *slot = Some(value))
}
