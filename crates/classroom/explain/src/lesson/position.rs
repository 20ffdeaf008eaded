//! What the game needs to know about one value.

use makeone_core::{INFINITE, Puzzle};
use serde::Serialize;

use crate::LARGEST_N;
use crate::leg::Number;
use crate::legal::target_of;
use crate::optimum::Optimum;

/// The legal moves from one value, and the best of them. It serializes as the JSON that the page's
/// game reads, which is no stable format.
#[derive(Serialize)]
pub struct Position {
    n: Number,
    /// The least cost from here: `∞` if there is no route, and None if that is unknown.
    fewest: Option<Number>,
    /// Which of the puzzle's moves begins a cheapest route.
    best: Option<usize>,
    /// Where each of the puzzle's moves leads, if it is legal.
    leads: Vec<Option<Number>>,
}

impl Position {
    /// The position at `n`.
    pub fn new(puzzle: &Puzzle, n: u64) -> Self {
        let optimum = Optimum::of(puzzle, n);
        let first_run = optimum.route().and_then(|route| route.runs().first());
        Self {
            n: n.into(),
            best: first_run.and_then(|run| puzzle.moves().iter().position(|&via| via == run.via)),
            fewest: match &optimum {
                Optimum::Found(route) => Some(route.cost().into()),
                Optimum::Unreachable => Some(INFINITE.into()),
                Optimum::Unknown => None,
            },
            leads: leads(puzzle, n).map(|next| next.map(Number::from)).collect(),
        }
    }

    /// The positions that are fewest moves from `start`. Far from the goal, each may take long and
    /// a game would soon leave them, so there it is the start alone.
    pub(crate) fn all_near(puzzle: &Puzzle, start: u64) -> Vec<Self> {
        let is_near = start.abs_diff(puzzle.goal()) <= LARGEST_N;
        let most = if is_near { LARGEST_N as usize + 1 } else { 1 };
        let mut values = vec![start];
        let mut positions = Vec::new();
        while let Some(&n) = values.get(positions.len()).filter(|_| positions.len() < most) {
            positions.push(Self::new(puzzle, n));
            for next in leads(puzzle, n).flatten() {
                if !values.contains(&next) {
                    values.push(next);
                }
            }
        }
        positions
    }
}

/// A player may make any legal move, even one that no strategy would try.
fn leads(puzzle: &Puzzle, n: u64) -> impl Iterator<Item = Option<u64>> {
    puzzle.moves().iter().map(move |&via| target_of(puzzle, via, n).filter(|_| n != puzzle.goal()))
}
