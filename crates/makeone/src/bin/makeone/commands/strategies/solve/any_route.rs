//! What a route of 64-bit values and a path of huge ones have in common.

use std::fmt::Display;

use makeone::lattice::huge::HugePath;
use makeone::{Action, Cost, Route};

/// The way from N to the goal. Its values are printed as they are made.
pub(super) trait AnyRoute {
    fn cost(&self) -> Cost;
    fn steps(&self) -> u128;
    fn down(&self) -> impl Iterator<Item: Display>;
    fn up(&self) -> impl Iterator<Item: Display>;
    /// Each move, with how often it is made in a row.
    fn runs(&self) -> impl Iterator<Item = (Action, u64)>;

    fn moves(&self) -> impl Iterator<Item = Action> {
        self.runs().flat_map(|(action, times)| (0..times).map(move |_| action))
    }
}

impl AnyRoute for Route {
    fn cost(&self) -> Cost {
        self.cost()
    }
    fn steps(&self) -> u128 {
        self.steps()
    }
    fn down(&self) -> impl Iterator<Item: Display> {
        self.values()
    }
    fn up(&self) -> impl Iterator<Item: Display> {
        self.values().collect::<Vec<_>>().into_iter().rev()
    }
    fn runs(&self) -> impl Iterator<Item = (Action, u64)> {
        self.runs().iter().map(|run| (run.via.action, run.times))
    }
}

impl AnyRoute for HugePath {
    fn cost(&self) -> Cost {
        self.steps().into()
    }
    fn steps(&self) -> u128 {
        self.steps().into()
    }
    fn down(&self) -> impl Iterator<Item: Display> {
        self.down()
    }
    fn up(&self) -> impl Iterator<Item: Display> {
        self.up()
    }
    fn runs(&self) -> impl Iterator<Item = (Action, u64)> {
        self.moves().chunk_by(PartialEq::eq).map(|run| (run[0], run.len() as u64))
    }
}
