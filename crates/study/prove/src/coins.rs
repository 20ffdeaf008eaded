//! Pearson's test (1994): whether greedy is optimal on some coins, however large they are.
//!
//! If greedy ever loses, the best way to pay the least such amount is this: take greedy's change for
//! one less than some coin, add one of a smaller coin, and drop all that are smaller still. That
//! leaves about k²/2 amounts to try for k coins.

use std::fmt;

use makeone_core::text::grouped;
use makeone_core::{Action, PricedMove, Puzzle, Route};
use makeone_greedy::Policy;

/// Coins that include 1, and that all cost the same.
#[derive(Clone, Debug)]
pub(crate) struct Coins {
    /// The largest first.
    sizes: Vec<u64>,
    price: u64,
    goal: u64,
}

/// A way to pay an amount. It comes from the change for one less than the coin at `below`, with one
/// more of the coin at `last`.
struct Candidate {
    below: usize,
    last: usize,
    amount: u64,
    coins: u64,
}

impl Coins {
    /// The coins of `puzzle`, if the test applies to it and to `policy`.
    pub(crate) fn of(puzzle: &Puzzle, policy: &Policy) -> Option<Self> {
        let moves = puzzle.needs_fixed_moves().ok()?;
        let price = moves.first()?.cost;
        let size = |via: &PricedMove| match via.action {
            Action::Subtract(size) if via.cost == price => Some(size),
            _ => None,
        };
        let mut sizes: Vec<u64> = moves.iter().map(size).collect::<Option<_>>()?;
        sizes.sort_unstable_by(|a, b| b.cmp(a));

        let is_greedy = *policy == Policy::LARGEST_FIRST
            || policy
                .written(puzzle)
                .is_some_and(|it| Some(it) == Policy::LARGEST_FIRST.written(puzzle));
        let fits_64_bits = puzzle.goal().checked_add(2 * sizes[0]).is_some();
        let applies = is_greedy && price > 0 && sizes.last() == Some(&1) && fits_64_bits;
        applies.then_some(Self { sizes, price, goal: puzzle.goal() })
    }

    /// How many amounts the test tries.
    pub(crate) fn amounts(&self) -> usize {
        self.sizes.len() * (self.sizes.len() - 1) / 2
    }

    /// A better route than greedy's from the least start on which it loses.
    pub(crate) fn least_loss(&self) -> Option<Route> {
        let losses = self.candidates().filter(|it| it.coins < self.change(it.amount).sum());
        let Candidate { below, last, amount, .. } =
            losses.min_by_key(|it| (it.amount, it.coins))?;
        let mut route = Route::starting_at(self.goal + amount);
        for (place, times) in self.change(self.sizes[below] - 1).enumerate().take(last + 1) {
            let coin = PricedMove::new(Action::Subtract(self.sizes[place]), self.price);
            route.push_run(coin, times + u64::from(place == last));
        }
        Some(route)
    }

    /// How many of each coin greedy pays for `amount`.
    fn change(&self, mut amount: u64) -> impl Iterator<Item = u64> {
        self.sizes.iter().map(move |&size| {
            // Most coins are not used at all, and a comparison is quicker than a division.
            let times = if amount < size { 0 } else { amount / size };
            amount -= times * size;
            times
        })
    }

    fn candidates(&self) -> impl Iterator<Item = Candidate> {
        (0..self.sizes.len()).flat_map(move |below| {
            let (mut amount, mut coins) = (0, 0);
            let change = self.change(self.sizes[below] - 1).enumerate().skip(below + 1);
            change.map(move |(last, times)| {
                amount += times * self.sizes[last];
                coins += times;
                Candidate { below, last, amount: amount + self.sizes[last], coins: coins + 1 }
            })
        })
    }
}

/// The whole proof, where there is no loss.
impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "Pearson (1994) showed what the least amount on which greedy loses must look like. Its best\n\
             payment is greedy's change for one less than some coin, with one more of a smaller coin, and\n\
             with none of the coins that are smaller still. These are all the payments of that form:\n"
        )?;
        for Candidate { below, last, amount, coins } in self.candidates() {
            writeln!(
                f,
                "  the change for {} with one more {} pays {} in {}, and greedy pays it in {}",
                grouped(self.sizes[below] - 1),
                grouped(self.sizes[last]),
                grouped(amount),
                grouped(coins),
                grouped(self.change(amount).sum::<u64>())
            )?;
        }
        write!(f, "\nNone of them has fewer coins than greedy's, so greedy never loses.")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use crate::Verdict;
    use crate::decide::{FULL_EFFORT, decide};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1994), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_agrees_with_the_proof_by_claims(growth in prop::collection::vec((1..4u64, 0..3u64), 1..5), goal in 0..3u64) {
            let mut coins = vec![1];
            for (factor, more) in growth {
                coins.push(coins[coins.len() - 1] * factor + more);
            }
            let puzzle = Puzzle::of_coins(&coins).unwrap().with_goal(goal).unwrap();
            let by_pearson = Coins::of(&puzzle, &Policy::LARGEST_FIRST).unwrap().least_loss();
            let effort = crate::decide::Effort { first_scan: 20, ..FULL_EFFORT };
            let by_claims = match decide(&puzzle, &Policy::LARGEST_FIRST.written(&puzzle).unwrap(), effort) {
                Verdict::Optimal(_) => None,
                Verdict::Loses(loss) => Some(loss.n),
                Verdict::Undecided(undecided) => panic!("{undecided:?}"),
            };
            prop_assert_eq!(by_pearson.map(|route| route.start().into()), by_claims);
        }
    }
}
