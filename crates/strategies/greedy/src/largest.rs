//! The largest move of a kind, found without listing the others, which may be billions.

use makeone_core::support::digits_of;
use makeone_core::{Action, Hop, MoveKind, PricedMove, Puzzle, Shape};

/// The largest move of that `kind` from `n`, if it is worth trying, at its least cost.
#[inline]
pub(crate) fn largest_move(puzzle: &Puzzle, n: u64, kind: MoveKind) -> Option<Hop> {
    if let Shape::Closure(_) = puzzle.shape() {
        let of_its_kind = puzzle.moves_from(n).filter(|hop| kind.gives(n, hop.action));
        return of_its_kind.min_by_key(|hop| hop.next);
    }
    let feasible = puzzle.feasible_range();
    let action = largest_action(kind, n, *feasible.start())?;
    let next = action.apply(n).filter(|&next| next != n && feasible.contains(&next))?;
    let giving = puzzle.rules().iter().filter(|rule| n != puzzle.goal() && rule.gives(n, action));
    Some(Hop::new(PricedMove::new(action, giving.map(|rule| rule.cost).min()?), next))
}

/// The action of that `kind` at `n`, or of several the largest that does not land below `floor`.
fn largest_action(kind: MoveKind, n: u64, floor: u64) -> Option<Action> {
    let room = n.saturating_sub(floor);
    match kind {
        MoveKind::Plain(action) => Some(action),
        MoveKind::Subtract(set) => set.largest_up_to(room).map(Action::Subtract),
        MoveKind::SubtractDigit => digits_of(n, room).next().map(Action::Subtract),
        MoveKind::Divide(factors) => {
            factors.of(n).iter().copied().find(|k| n / k >= floor).map(Action::Divide)
        }
    }
}
