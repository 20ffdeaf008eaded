//! The moves that the rules allow, which may be more than a strategy tries.

use makeone_core::{PricedMove, Puzzle};

use crate::leg::Leg;

/// Where `via` leads from `n`, if it is legal there.
pub(crate) fn target_of(puzzle: &Puzzle, via: PricedMove, n: u64) -> Option<u64> {
    via.action.apply(n).filter(|next| *next != n && puzzle.bounds().contains(next))
}

/// The value from which `via` leads to `n`, if there is one.
fn source_of(puzzle: &Puzzle, via: PricedMove, n: u64) -> Option<u64> {
    let source = via.action.undo(n)?;
    let is_legal = puzzle.bounds().contains(&source) && target_of(puzzle, via, source) == Some(n);
    is_legal.then_some(source)
}

/// Every legal move from `n`.
pub(crate) fn legs_from(puzzle: &Puzzle, n: u64) -> Vec<Leg> {
    let leg = |&via: &PricedMove| Some(Leg::by_run(n, via, 1, target_of(puzzle, via, n)?));
    puzzle.moves().iter().filter_map(leg).collect()
}

/// Every legal move into `n`.
pub(crate) fn legs_into(puzzle: &Puzzle, n: u64) -> Vec<Leg> {
    let leg = |&via: &PricedMove| Some(Leg::by_run(source_of(puzzle, via, n)?, via, 1, n));
    puzzle.moves().iter().filter_map(leg).collect()
}

/// The legal moves from `n` that [`Puzzle::moves_from`] spares the strategies.
pub(crate) fn left_out(puzzle: &Puzzle, n: u64) -> Vec<Leg> {
    let mut legs = if n == puzzle.goal() { Vec::new() } else { legs_from(puzzle, n) };
    legs.retain(|&leg| puzzle.moves_from(n).all(|hop| Leg::by_hop(n, hop) != leg));
    legs
}
