//! The prover from start to end: try the first starts, search for claims, and check the result.

use std::collections::BTreeSet;

use dashu_int::UBig;
use makeone_core::Puzzle;
use makeone_greedy::Policy;
use rustc_hash::FxHashMap;

use crate::check::{self, Flaw};
use crate::coins::Coins;
use crate::first_starts::{checked_loss, try_the_first_starts};
use crate::limits::{MAX_CLAIMS, MAX_MOVES, Obstacle};
use crate::numbers::{lowest_value, values};
use crate::proof::{Claim, Pair, Proof};
use crate::route::BigRoute;
use crate::scan::{last_next_to_the_values_below, least_loss, least_loss_among, scan};
use crate::search::search;
use crate::table::Table;
use crate::verdict::{Counterexample, ProveError, Verdict, check_puzzle, undecided};
use crate::walker::Walker;

/// So many values on each side of one that a policy names are tried too.
const NEAR: u64 = 100;

/// How much is tried. Only tests ask for less than [`FULL_EFFORT`].
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// How many starts are tried before the search. Most wrong policies lose early.
    pub(crate) first_scan: u64,
    pub(crate) most_claims: usize,
    pub(crate) most_moves_to_end: usize,
    /// How many starts are tried if the search settles nothing.
    pub(crate) last_scan: u64,
}

pub(crate) const FULL_EFFORT: Effort = Effort {
    first_scan: 5000,
    most_claims: MAX_CLAIMS,
    most_moves_to_end: MAX_MOVES,
    last_scan: 1_000_000,
};

/// Decides whether `policy` is optimal for every N from the goal up, however large.
///
/// The puzzle may have steps and divisions, and a lower bound. Where its moves depend on the
/// value, or the policy has no written form, as `lookahead:3` has not, only the first starts are tried.
pub fn prove(puzzle: &Puzzle, policy: &Policy) -> Result<Verdict, ProveError> {
    check_puzzle(puzzle)?;
    policy.check(puzzle)?;
    if let Some(coins) = Coins::of(puzzle, policy) {
        let Some(better) = coins.least_loss() else {
            return Ok(Verdict::Optimal(Proof::of_coins(puzzle, policy, coins)));
        };
        let rejected = |flaw: Flaw| undecided(puzzle.goal().into(), &flaw.into(), 0);
        return Ok(checked_loss(puzzle, &Policy::LARGEST_FIRST, &better)
            .map_or_else(rejected, Verdict::Loses));
    }
    match policy.written(puzzle).filter(|_| puzzle.has_fixed_moves()) {
        Some(written) => Ok(decide(puzzle, &written, FULL_EFFORT)),
        None => Ok(try_the_first_starts(puzzle, policy)?),
    }
}

pub(crate) fn decide(puzzle: &Puzzle, policy: &Policy, effort: Effort) -> Verdict {
    let mut prover = Prover {
        puzzle,
        policy,
        walker: Walker::new(puzzle, policy),
        claims: FxHashMap::default(),
        checked_to: puzzle.goal().into(),
    };
    prover.for_every_n(effort).unwrap_or_else(|obstacle| {
        let loss = prover.try_more_starts(effort.last_scan).ok().flatten();
        let loss = loss.or_else(|| prover.try_the_named_values());
        loss.unwrap_or(undecided(prover.checked_to, &obstacle, prover.claims.len()))
    })
}

struct Prover<'a> {
    puzzle: &'a Puzzle,
    policy: &'a Policy,
    walker: Walker,
    claims: FxHashMap<Pair, Claim>,
    /// The policy is optimal from the goal up to here.
    checked_to: UBig,
}

impl Prover<'_> {
    fn for_every_n(&mut self, effort: Effort) -> Result<Verdict, Obstacle> {
        let puzzle = self.puzzle;
        // The claims leave out the moves that dip below the goal, so the scan must cover those.
        let last = last_next_to_the_values_below(puzzle).max(&self.checked_to + effort.first_scan);
        let table = Table::up_to(puzzle, &last)?;
        if let Some(better) = scan(&table, &mut self.walker, &mut self.checked_to, &last)? {
            return self.loses(better, true);
        }

        if let Some(n) = self.walker.endless_from.take() {
            return Err(Obstacle::Endless { n });
        }
        let period = self.walker.chooser.period();
        check::policy_ends(puzzle, self.policy, &period, effort.most_moves_to_end)
            .map_err(|n| Obstacle::NoEnd { n })?;
        if let Some(n) = search(puzzle, &mut self.walker, &mut self.claims, effort.most_claims)? {
            return self.loses_at_or_below(&n);
        }

        let goal = UBig::from(puzzle.goal());
        self.walker.cost(&goal)?;
        let below_goal = values(lowest_value(puzzle).into(), &goal).filter(|n| *n < goal);
        let proof = Proof {
            puzzle: puzzle.clone(),
            policy: self.policy.clone(),
            claims: std::mem::take(&mut self.claims),
            policy_costs: std::mem::take(&mut self.walker.costs),
            costs_below_goal: below_goal.map(|n| table.cost(&n)).collect(),
            period,
            coins: None,
        };
        check::proof(&proof, effort.most_moves_to_end)?;
        Ok(Verdict::Optimal(proof))
    }

    fn loses_at_or_below(&mut self, improvable: &UBig) -> Result<Verdict, Obstacle> {
        let (puzzle, walker) = (self.puzzle, &mut self.walker);
        let at_hand = least_loss_among(puzzle, walker, improvable, improvable)?;
        match least_loss(puzzle, walker, improvable, &self.checked_to) {
            Ok(better) => self.loses(better, true),
            Err(_) => self.loses(at_hand, false),
        }
    }

    fn try_more_starts(&mut self, count: u64) -> Result<Option<Verdict>, Obstacle> {
        let last = UBig::from(self.puzzle.goal().max(1) - 1) + count;
        if last <= self.checked_to {
            return Ok(None);
        }
        // The search may have used up the old one's room.
        self.walker = Walker::new(self.puzzle, self.policy);
        let table = Table::up_to(self.puzzle, &last)?;
        let better = scan(&table, &mut self.walker, &mut self.checked_to, &last)?;
        better.map(|better| self.loses(better, true)).transpose()
    }

    /// A policy that singles a value out may be wrong just there, however far out that is.
    fn try_the_named_values(&mut self) -> Option<Verdict> {
        let conditions = self.policy.clauses().iter().flat_map(|clause| &clause.conditions);
        let named = conditions.filter(|it| it.modulus.is_none()).map(|it| it.number);
        let near: BTreeSet<u64> =
            named.flat_map(|n| n.saturating_sub(NEAR)..=n.saturating_add(NEAR)).collect();
        self.walker = Walker::new(self.puzzle, self.policy);
        for n in near.into_iter().map(UBig::from).filter(|n| *n > self.checked_to) {
            match least_loss_among(self.puzzle, &mut self.walker, &n, &n) {
                Ok(better) => return self.loses(better, false).ok(),
                Err(Obstacle::Rejected(Flaw::NoLoss)) => {}
                Err(_) => return None,
            }
        }
        None
    }

    fn loses(&self, better: BigRoute, is_smallest: bool) -> Result<Verdict, Obstacle> {
        let n = better.start.clone();
        let (greedy, ending) = self.walker.route(&n)?;
        let claims = self.claims.len();
        let loss = Counterexample { n, is_smallest, greedy, ending, better, claims };
        check::loss(self.puzzle, self.policy, &loss)?;
        Ok(Verdict::Loses(loss))
    }
}
