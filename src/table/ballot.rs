//! One round of voting.

use serde::{Deserialize, Serialize};

use crate::chat::{Timestamp, UserId};
use crate::janggi::Move;

/// What a crowd can vote for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Move(Move),
    Draw,
    Resign,
    Undo,
    Cancel,
    /// A yes to the opponent's question of this number.
    Agree(u32),
    /// A no, either to the opponent's question or to what other voters have proposed.
    PlayOn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ballot {
    pub closes: Timestamp,
    /// The candidates in the order in which they were proposed. Each has a voter, and nobody votes for two.
    candidates: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub choice: Choice,
    pub voters: Vec<UserId>,
}

impl Ballot {
    pub fn new(closes: Timestamp) -> Ballot {
        Ballot { closes, candidates: Vec::new() }
    }

    pub fn choice_of(&self, user: UserId) -> Option<Choice> {
        self.candidates.iter().find(|candidate| candidate.voters.contains(&user)).map(|candidate| candidate.choice)
    }

    /// Whether anyone wants something other than a move, to which others may say no.
    pub fn has_proposal(&self) -> bool {
        self.candidates.iter().any(|candidate| !matches!(candidate.choice, Choice::Move(_)))
    }

    /// Casts a person's vote, replacing their earlier one.
    pub fn cast(&mut self, user: UserId, choice: Choice) {
        if self.choice_of(user) == Some(choice) {
            return;
        }
        self.withdraw(user);
        match self.candidates.iter_mut().find(|candidate| candidate.choice == choice) {
            Some(candidate) => candidate.voters.push(user),
            None => self.candidates.push(Candidate { choice, voters: vec![user] }),
        }
    }

    pub fn withdraw(&mut self, user: UserId) {
        self.candidates.iter_mut().for_each(|candidate| candidate.voters.retain(|&voter| voter != user));
        self.candidates.retain(|candidate| !candidate.voters.is_empty());
    }

    /// The candidates with the most votes first. In a tie, the one that was proposed earlier comes first.
    pub fn tally(&self) -> Vec<&Candidate> {
        let mut tally = Vec::from_iter(&self.candidates);
        tally.sort_by_key(|candidate| std::cmp::Reverse(candidate.voters.len()));
        tally
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn each_person_counts_once_and_the_earlier_proposal_breaks_a_tie() {
        let choices = [Choice::Draw, Choice::Resign, Choice::PlayOn, Choice::Move(Move::Pass)];
        for seed in 0..300 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut ballot = Ballot::new(Timestamp(0));
            let (mut votes, mut proposed) = (HashMap::new(), [0; 4]);
            for moment in 0..rng.usize(1..30) {
                let (user, index) = (rng.i64(1..7), rng.usize(..4));
                if !votes.values().any(|&it| it == index) {
                    proposed[index] = moment;
                }
                votes.insert(user, index);
                ballot.cast(user.into(), choices[index]);
            }
            let count = |index: usize| votes.values().filter(|&&it| it == index).count();
            let winner = (0..4).min_by_key(|&index| (std::cmp::Reverse(count(index)), proposed[index])).unwrap();
            let tally = ballot.tally();
            assert_eq!((tally[0].choice, tally[0].voters.len()), (choices[winner], count(winner)));
            assert_eq!(tally.iter().map(|it| it.voters.len()).sum::<usize>(), votes.len());
            assert_eq!(serde_json::from_value::<Ballot>(serde_json::to_value(&ballot).unwrap()).unwrap(), ballot);
        }
    }
}
