//! Where greedy can divide.

use makeone_core::Action;
use makeone_core::support::{Descent, Shrink, Step, solve_congruence};

/// Where `shrink` leads from `n`, if it is legal there.
#[inline]
pub(crate) fn shrunk(descent: &Descent, shrink: &Shrink, n: u64) -> Option<u64> {
    let next = Action::Divide(shrink.divisor).apply(n.checked_sub(shrink.remainder)?)?;
    (next != n && descent.bounds.contains(&next)).then_some(next)
}

/// The fewest `step`s from `n` after which `shrink` comes out whole and lands within the bounds.
pub(crate) fn steps_before(descent: &Descent, shrink: &Shrink, step: &Step, n: u64) -> Option<u64> {
    let divisor = i128::from(shrink.divisor);
    let lowest = i128::from(*descent.bounds.start()) * divisor + i128::from(shrink.remainder);
    let to_spare = i128::from(n) - lowest;
    let (first, last) = if step.size > 0 {
        ((-to_spare.div_euclid(step.size)).max(0), descent.room_for(step, n).into())
    } else {
        (0, to_spare.div_euclid(-step.size))
    };
    let (solution, period) = solve_congruence(step.size, -to_spare, shrink.divisor)?;
    let fewest = first + (solution - first).rem_euclid(period);
    (fewest <= last).then_some(fewest as u64)
}

#[cfg(test)]
mod tests {
    use makeone_core::Puzzle;

    use super::*;

    fn descent(moves: &str) -> Descent {
        Descent::of(&Puzzle::parse(moves, 5).unwrap().within(3..=90).unwrap()).unwrap()
    }

    #[test]
    fn a_division_comes_out_whole_and_lands_within_the_bounds() {
        let descent = descent("*10+1");
        let landings = [51, 52, 11, 0].map(|n| shrunk(&descent, &descent.shrinks[0], n));
        assert_eq!(landings, [Some(5), None, None, None]);
    }

    #[test]
    fn the_steps_before_a_division_are_those_that_trying_each_finds() {
        for scaling in ["/2", "/6", "/7", "/13", "*4+3", "*9+1"] {
            for step in ["+1", "-1", "+3", "-3", "+4", "-4", "+5", "+10", "-10"] {
                let descent = descent(&format!("{scaling},{step}"));
                let (shrink, step) = (&descent.shrinks[0], &descent.steps[0]);
                for n in 3..=90 {
                    let divides =
                        |&times: &u64| shrunk(&descent, shrink, step.walk(n, times)).is_some();
                    let tried = (0..=descent.room_for(step, n)).find(divides);
                    assert_eq!(
                        steps_before(&descent, shrink, step, n),
                        tried,
                        "{n} by {descent:?}"
                    );
                }
            }
        }
    }
}
