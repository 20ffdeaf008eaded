//! What a proof is made of. This is all that the search and the checker have in common.

use dashu_int::UBig;
use makeone_core::{Cost, INFINITE, Puzzle};
use makeone_greedy::Policy;
use rustc_hash::FxHashMap;

use crate::coins::Coins;

/// The numbers `first`, `first + gap`, `first + 2·gap` and so on: `gap·k + first` for every k ≥ 0.
/// With a gap of 0 it is a single number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Class {
    pub(crate) gap: UBig,
    pub(crate) first: UBig,
}

/// Two classes whose members are compared: the first with the first, the second with the second.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pair {
    pub(crate) left: Class,
    pub(crate) right: Class,
}

/// What is claimed of a [`Pair`]: that g(left) ≤ g(right) + `bound` for every k ≥ 0.
///
/// To be stuck is an infinite cost. So a claim holds wherever the right side is stuck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) bound: i128,
    pub(crate) reason: Reason,
}

/// How a claim follows from others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// Both sides are the same, and the bound is not negative.
    Same,
    /// Work out this many values of k, from 0 on, and leave the rest to a claim that starts there.
    Shift(u64),
    /// Take one case for each remainder of k by this number.
    Split(u64),
    /// The policy does the same from every value on the left, so let it.
    FollowLeft,
    /// The policy does the same from every value on the right, so let it.
    FollowRight,
}

/// A proof that a policy is optimal for every N from the goal up. It prints as a text for students.
#[derive(Clone, Debug)]
pub struct Proof {
    pub(crate) puzzle: Puzzle,
    pub(crate) policy: Policy,
    pub(crate) claims: FxHashMap<Pair, Claim>,
    /// g(n) for the single values that the claims need.
    pub(crate) policy_costs: FxHashMap<UBig, Cost>,
    /// The least cost from each value below the goal that a route may pass, the lowest value first.
    pub(crate) costs_below_goal: Vec<Cost>,
    /// That the policy ends is shown for each remainder by this number.
    pub(crate) period: UBig,
    /// If Pearson's test is the proof, the parts above are empty.
    pub(crate) coins: Option<Coins>,
}

impl Proof {
    pub(crate) fn of_coins(puzzle: &Puzzle, policy: &Policy, coins: Coins) -> Self {
        Self {
            puzzle: puzzle.clone(),
            policy: policy.clone(),
            claims: FxHashMap::default(),
            policy_costs: FxHashMap::default(),
            costs_below_goal: Vec::new(),
            period: UBig::ONE,
            coins: Some(coins),
        }
    }

    /// Whether it is Pearson's test of some coins. Each amount that this tries counts as a claim.
    pub fn is_pearsons(&self) -> bool {
        self.coins.is_some()
    }

    /// The starts near the goal that have no route, ascending. The policy is rightly stuck on them.
    pub fn starts_with_no_route(&self) -> Vec<UBig> {
        let near = (self.puzzle.goal()..=u64::MAX)
            .map_while(|n| self.policy_costs.get_key_value(&n.into()));
        near.filter(|(_, cost)| **cost == INFINITE).map(|(n, _)| n.clone()).collect()
    }
}
