//! The moves that the rules allow, which may be more than a strategy tries.

use makeone_core::{PricedMove, Puzzle};

use crate::leg::Leg;

/// Every legal move from `n`.
pub(crate) fn legs_from(puzzle: &Puzzle, n: u64) -> Vec<Leg> {
    puzzle.legal_moves(n).map(|hop| Leg::by_hop(n, hop)).collect()
}

/// Every legal move into `n`. Moves that depend on the value may be endlessly many, so there it is none.
pub(crate) fn legs_into(puzzle: &Puzzle, n: u64) -> Vec<Leg> {
    let leg = |&via: &PricedMove| {
        let source = via.action.undo(n).filter(|source| puzzle.bounds().contains(source))?;
        (source != n).then(|| Leg::by_run(source, via, 1, n))
    };
    puzzle.needs_fixed_moves().unwrap_or_default().iter().filter_map(leg).collect()
}

/// The legal moves from `n` that [`Puzzle::moves_from`] spares the strategies.
pub(crate) fn left_out(puzzle: &Puzzle, n: u64) -> Vec<Leg> {
    let mut tried = puzzle.moves_from(n).peekable();
    let left_out = puzzle.legal_moves(n).filter(|hop| tried.next_if_eq(hop).is_none());
    left_out.map(|hop| Leg::by_hop(n, hop)).collect()
}
