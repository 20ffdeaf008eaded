//! Everything that the page shows for one puzzle and start.

mod absence;
mod chapter;
mod position;
mod subject;

use chapter::Chapter;
use makeone_core::{Error, Puzzle, Strategy};
pub use position::Position;
use serde::Serialize;

use crate::leg::{Number, label_of};

/// The frames of some strategies on one puzzle and start. It serializes as the JSON that the page
/// draws, which is no stable format.
#[derive(Serialize)]
pub struct Lesson {
    start: Number,
    goal: Number,
    moves: Vec<ShownMove>,
    /// As `--bounds` takes them, or empty.
    bounds: String,
    /// The divisors, if the puzzle is of the classic kind.
    divisors: Option<Vec<u64>>,
    chapters: Vec<Chapter>,
}

#[derive(Serialize)]
struct ShownMove {
    /// As `--moves` takes it: `*2:0`.
    spelled: String,
    /// As the page shows it: `×2`.
    via: String,
    price: Number,
}

impl Lesson {
    /// Runs each of `strategies`. One that declines, or whose run is too long to draw, says so in
    /// its part of the lesson. Only a start outside the bounds is an error.
    pub fn new(strategies: &[&dyn Strategy], puzzle: &Puzzle, start: u64) -> Result<Self, Error> {
        puzzle.check_starts(&(start..=start), 0)?;
        let moves = puzzle.rules().iter().map(|rule| ShownMove {
            spelled: rule.to_string(),
            via: label_of(rule),
            price: rule.cost.into(),
        });
        let chapters = strategies.iter().map(|&strategy| Chapter::new(strategy, puzzle, start));
        Ok(Self {
            start: start.into(),
            goal: puzzle.goal().into(),
            moves: moves.collect(),
            bounds: match (*puzzle.bounds().start(), puzzle.upper_bound()) {
                (0, None) => String::new(),
                (low, None) => format!("{low}.."),
                (low, Some(high)) => format!("{low}..{high}"),
            },
            divisors: puzzle.classic().map(|classic| classic.divisors().to_vec()),
            chapters: chapters.collect(),
        })
    }
}
