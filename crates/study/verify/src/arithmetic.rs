//! Which moves a value has, by the verifier's own arithmetic. It asks of each number whether it is a
//! square or a prime, and never takes the list that the strategies share. Only a closure has no
//! other definition than itself.

use makeone_core::{Action, Factors, MoveKind, NumberSet, PricedMove, Puzzle};

use crate::report::Fault;

/// The least cost of `action` at `n`, or None if no rule gives it there.
pub(crate) fn price_of(puzzle: &Puzzle, n: u64, action: Action) -> Option<u64> {
    if puzzle.rules().is_empty() {
        return puzzle
            .legal_moves(n)
            .filter(|hop| hop.action == action)
            .map(|hop| hop.via().cost)
            .min();
    }
    let giving = puzzle.rules().iter().filter(|rule| gives(rule.kind, n, action));
    giving.filter(|rule| rule.applies_to(n)).map(|rule| rule.cost).min()
}

fn gives(kind: MoveKind, n: u64, action: Action) -> bool {
    match (kind, action) {
        (MoveKind::Plain(own), _) => {
            own == action || (own.step().is_some() && own.step() == action.step())
        }
        (MoveKind::Subtract(set), Action::Subtract(k)) => is_member(set, k),
        (MoveKind::SubtractDigit, Action::Subtract(k @ 1..=9)) => {
            std::iter::successors(Some(n), |rest| Some(rest / 10))
                .take_while(|&rest| rest > 0)
                .any(|rest| rest % 10 == k)
        }
        (MoveKind::Divide(factors), Action::Divide(k @ 2..)) if n.is_multiple_of(k) => {
            match factors {
                Factors::Prime => is_prime(k),
                Factors::Proper => k < n,
                Factors::Small => k <= n.isqrt(),
            }
        }
        _ => false,
    }
}

fn is_member(set: NumberSet, k: u64) -> bool {
    let is_square = |x: u128| x.isqrt().pow(2) == x;
    let wide = u128::from(k);
    match set {
        _ if k == 0 => false,
        NumberSet::Squares => is_square(wide),
        NumberSet::Cubes => ((k as f64).cbrt().round() as u128).pow(3) == wide,
        NumberSet::Triangular => is_square(8 * wide + 1),
        NumberSet::Fibonacci => {
            // The member before k would be k over the golden ratio, rounded. From two such neighbours,
            // taking the smaller from the larger leads down to 1 and 0.
            const INVERSE_GOLDEN_RATIO: u128 = 0x9E37_79B9_7F4A_7C16;
            let before = (wide * INVERSE_GOLDEN_RATIO + (1 << 63)) >> 64;
            let (mut larger, mut smaller) = (wide, before);
            while (1..=larger).contains(&smaller) && larger <= 2 * smaller {
                (larger, smaller) = (smaller, larger - smaller);
            }
            (larger, smaller) == (1, 0)
        }
        NumberSet::Primes => is_prime(k),
        NumberSet::Powers(base) => base.pow(k.ilog(base)) == k,
    }
}

fn is_prime(k: u64) -> bool {
    // Past 2^40, trial division would take too long for a route that is only replayed.
    if k >> 40 > 0 {
        return NumberSet::Primes.largest_up_to(k) == Some(k);
    }
    k >= 2 && (2..=k.isqrt()).all(|divisor| !k.is_multiple_of(divisor))
}

/// One move from `n`, if it is legal. A route ends as soon as it reaches the goal.
pub(crate) fn make(puzzle: &Puzzle, action: Action, n: u64) -> Result<u64, Fault> {
    let next = result_of(action, n);
    let is_whole = !matches!(action, Action::Divide(k) if !n.is_multiple_of(k));
    if !is_whole || n == puzzle.goal() || next == n.into() {
        return Err(illegal(action, n));
    }
    let within = u64::try_from(next).ok().filter(|next| puzzle.bounds().contains(next));
    within.ok_or(Fault::LeavesBounds { from: n, action })
}

fn result_of(action: Action, n: u64) -> i128 {
    match action {
        Action::Multiply { by, plus } => {
            i128::from(n).saturating_mul(by.into()).saturating_add(plus.into())
        }
        Action::Divide(k) | Action::DivideDown(k) => n.checked_div(k).unwrap_or(n).into(),
        step => i128::from(n) + step.step().unwrap_or(0),
    }
}

pub(crate) fn illegal(action: Action, from: u64) -> Fault {
    match u64::try_from(result_of(action, from)) {
        Ok(to) => Fault::IllegalMove { from, to },
        Err(_) => Fault::LeavesBounds { from, action },
    }
}

/// The legal moves of each value of a range.
pub(crate) struct Successors<'a> {
    puzzle: &'a Puzzle,
    /// The sizes that some set may subtract, ascending.
    sizes: Vec<u64>,
}

impl<'a> Successors<'a> {
    /// Ready for the moves that subtract at most `width`.
    pub(crate) fn new(puzzle: &'a Puzzle, width: u64) -> Self {
        let mut sizes = Vec::new();
        for rule in puzzle.rules() {
            match rule.kind {
                MoveKind::Subtract(set) => sizes.extend((1..=width).filter(|&k| is_member(set, k))),
                MoveKind::SubtractDigit => sizes.extend(1..=9),
                MoveKind::Plain(_) | MoveKind::Divide(_) => {}
            }
        }
        sizes.sort_unstable();
        sizes.dedup();
        Self { puzzle, sizes }
    }

    /// Every legal move from `n`, with the value that it leads to. There are none at the goal.
    pub(crate) fn of(&self, n: u64) -> impl Iterator<Item = (PricedMove, u64)> {
        let puzzle = self.puzzle;
        let listed = puzzle.rules().iter().filter_map(|rule| rule.kind.action());
        let subtractions =
            self.sizes.iter().take_while(move |&&k| k <= n).map(|&k| Action::Subtract(k));
        let divides = puzzle.rules().iter().any(|rule| matches!(rule.kind, MoveKind::Divide(_)));
        let small_factors =
            (1..=if divides { n.isqrt() } else { 0 }).filter(move |&k| n.is_multiple_of(k));
        let divisions = small_factors.flat_map(move |k| [k, n / k]).map(Action::Divide);
        let of_a_closure = puzzle.rules().is_empty().then(|| puzzle.legal_moves(n));

        let actions = listed.chain(subtractions).chain(divisions);
        let actions = actions.chain(of_a_closure.into_iter().flatten().map(|hop| hop.action));
        actions.filter_map(move |action| {
            let next = make(puzzle, action, n).ok()?;
            Some((PricedMove::new(action, price_of(puzzle, n, action)?), next))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_knows_the_members_that_the_strategies_list() {
        use NumberSet::{Cubes, Fibonacci, Powers, Primes, Squares, Triangular};
        for set in [Squares, Cubes, Triangular, Fibonacci, Primes, Powers(6)] {
            let listed = set.members().take_while(|&k| k <= 20_000);
            assert!((0..=20_000).filter(|&k| is_member(set, k)).eq(listed), "{set:?}");
        }
        for k in Fibonacci.members().skip(4) {
            assert!(is_member(Fibonacci, k) && !is_member(Fibonacci, k - 1), "{k}");
        }
    }
}
