//! Reads a sentence once for each way in which it can be meant.
//!
//! Where the grammar finds two meanings, it asks [`Choices`] which to take. The sentence is then read again until every
//! combination has been taken.

/// A sentence with more readings than this is not read.
const MOST_READINGS: usize = 8;

#[derive(Default)]
pub struct Choices {
    /// For each place with several meanings: the one that this reading takes, and how many there are.
    made: Vec<(usize, usize)>,
    next: usize,
}

impl Choices {
    /// Absent if any one of the readings is not understood, since that may be the one that was meant.
    pub fn each<T>(mut read: impl FnMut(&mut Choices) -> Option<T>) -> Option<Vec<T>> {
        let (mut choices, mut readings) = (Choices::default(), Vec::new());
        while readings.len() < MOST_READINGS {
            readings.push(read(&mut choices)?);
            while choices.made.pop_if(|(taken, count)| *taken + 1 == *count).is_some() {}
            let Some((taken, _)) = choices.made.last_mut() else { return Some(readings) };
            *taken += 1;
            choices.next = 0;
        }
        None
    }

    /// One of these. It is absent if there are none.
    pub fn one_of<T>(&mut self, options: Vec<T>) -> Option<T> {
        if self.next == self.made.len() {
            self.made.push((0, options.len().max(1)));
        }
        self.next += 1;
        options.into_iter().nth(self.made[self.next - 1].0)
    }

    /// True in one reading, and false in another.
    pub fn either(&mut self) -> bool {
        self.one_of(vec![true, false]) == Some(true)
    }
}
