//! All that can be done without algebra: to run the policy on the first starts.

use makeone_auto::Auto;
use makeone_core::{BadInput, Cost, Error, Puzzle, Route, Strategy};
use makeone_greedy::{Policy, find_losses};
use makeone_verify::replay;

use crate::check::Flaw;
use crate::limits::Obstacle;
use crate::route::{BigRoute, Ending};
use crate::verdict::{Counterexample, Verdict, undecided};

/// How far from the goal each round of starts goes. Most wrong policies lose early.
const ROUNDS: [u64; 4] = [100, 5000, 100_000, 1_000_000];
/// A round that is past the limits for so many states is not begun. That keeps each to a second.
const STATES_PER_ROUND: usize = 50_000;

pub(crate) fn try_the_first_starts(puzzle: &Puzzle, policy: &Policy) -> Result<Verdict, Error> {
    policy.accepts(puzzle).map_err(|reason| policy.info().declines(&reason))?;
    let obstacle = if puzzle.has_fixed_moves() { Obstacle::NotWritten } else { Obstacle::NotFixed };
    // Only there does one table hold what greedy pays from every start.
    let goes_far = !puzzle.has_fixed_moves() && !puzzle.leads_both_ways();
    let limited = puzzle.clone().giving_up_after(STATES_PER_ROUND);
    let goal = puzzle.goal();

    let mut checked_to = goal;
    for distance in &ROUNDS[..if goes_far { 4 } else { 2 }] {
        let last = goal.saturating_add(*distance);
        let losses = match find_losses(policy, &Auto, &limited, goal..=last, 1, &|_| {}) {
            Ok(losses) => losses,
            Err(error @ Error::BadInput(BadInput::WrongWay { .. })) => return Err(error),
            Err(_) => break,
        };
        if let Some(loss) = losses.listed().next() {
            let rejected = |flaw: Flaw| undecided(checked_to.into(), &flaw.into(), 0);
            return Ok(
                checked_loss(puzzle, policy, &loss?.optimal).map_or_else(rejected, Verdict::Loses)
            );
        }
        checked_to = last;
    }
    Ok(undecided(checked_to.into(), &obstacle, 0))
}

/// The least loss, given a `better` route from it. The verifier makes both routes again, and greedy is
/// believed if it says that it is stuck.
pub(crate) fn checked_loss(
    puzzle: &Puzzle,
    policy: &Policy,
    better: &Route,
) -> Result<Counterexample, Flaw> {
    let n = better.start();
    let cost =
        |route: &Route| -> Result<Cost, Flaw> { replay(puzzle, n, route).or(Err(Flaw::BadRoute)) };
    let least = cost(better)?;
    let (greedy, ending) = match policy.solve_puzzle(puzzle, n) {
        Ok(Some(route)) if least < cost(&route)? => (route, Ending::Goal),
        Err(Error::Stuck { at, .. }) => (Route::starting_at(n), Ending::Stuck { at }),
        _ => return Err(Flaw::NoLoss),
    };
    let (greedy, better) = (BigRoute::of(&greedy), BigRoute::of(better));
    Ok(Counterexample { n: n.into(), is_smallest: true, greedy, ending, better, claims: 0 })
}
