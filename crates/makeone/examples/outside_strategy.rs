//! The least that a strategy has: its `Info`, what it needs of a puzzle, and one function. The
//! verifier then proves it.
//!
//! Run it with `cargo run --example outside_strategy`. Then leave out a move, and see which N the
//! verifier names.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use makeone::verify::Verifier;
use makeone::{Algorithm, Decline, Error, Info, Observer, Puzzle, Route};

/// The Primitive Calculator, taken at its word: search upward from the goal by +1, ×2 and ×3.
#[derive(Clone)]
struct Upward;

impl Algorithm for Upward {
    fn about(&self) -> Info {
        Info::new("upward", "Search upward from the goal.", "O(N)", "O(N)").any_optimal_path()
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        if puzzle.leads_up() {
            return Err(Decline::Other("it looks only between the goal and the start".into()));
        }
        puzzle.needs_a_way_back()?;
        puzzle.needs_one_cost()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        _: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        // For each value found, the next one on its way to the goal.
        let mut onward = HashMap::new();
        let mut queue = VecDeque::from([puzzle.goal()]);
        while let Some(n) = queue.pop_front() {
            if n == start {
                let values = std::iter::successors(Some(start), |n| onward.get(n).copied());
                return Ok(Some(puzzle.route_through(start, values.skip(1))));
            }
            for (from, _) in puzzle.moves_into_from(n, 0..=start) {
                if let Entry::Vacant(entry) = onward.entry(from) {
                    entry.insert(n);
                    queue.push_back(from);
                }
            }
        }
        Ok(None)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for puzzle in [Puzzle::default(), Puzzle::parse("-2, /3, /7", 0)?] {
        // A range from the goal is a proof, so no other strategy is needed.
        let verifier = Verifier::of_puzzle(&puzzle, puzzle.goal()..=1000);
        match verifier.run(&[&Upward])?.failure {
            Some(failure) => return Err(failure.to_string().into()),
            None => println!("upward is right up to 1,000, by {puzzle}"),
        }
    }
    Ok(())
}
