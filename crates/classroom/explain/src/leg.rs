//! Numbers and moves as the page receives them.

use std::fmt;

use makeone_core::{Action, Hop, INFINITE, PricedMove, Route, Rule};
use serde::{Serialize, Serializer};

/// A longer run of one step is shown as one leg. No classic path subtracts more often in a row.
pub(crate) const LONGEST_RUN_SPELLED_OUT: u64 = 20;

/// A value or a cost. It is written as text where JavaScript would round it, and as `∞`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Number(pub(crate) u128);

impl Number {
    pub(crate) const INFINITE: Self = Self(INFINITE);
}

impl From<u64> for Number {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl From<u128> for Number {
    fn from(cost: u128) -> Self {
        Self(cost.min(INFINITE))
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            INFINITE => serializer.serialize_str("∞"),
            exact if exact < 1 << 53 => serializer.serialize_u64(exact as u64),
            large => serializer.serialize_str(&large.to_string()),
        }
    }
}

/// The moves of a leg. The page receives their label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Via {
    Move { action: Action, times: u64 },
    Undo { action: Action, times: u64 },
    Jump { subtractions: u64, divisor: u64 },
}

impl fmt::Display for Via {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let repeated = |action, times| Self::Move { action, times };
        match *self {
            Self::Move { action, times: 1 } => write!(f, "{action:#}"),
            Self::Move { action, times } => write!(f, "{action:#} ({times}×)"),
            Self::Undo { action, times } => match action {
                Action::Add(k) => repeated(Action::Subtract(k), times).fmt(f),
                Action::Subtract(k) => repeated(Action::Add(k), times).fmt(f),
                Action::Multiply { by: 1, plus } => repeated(Action::Subtract(plus), times).fmt(f),
                Action::Multiply { by, plus: 0 } => write!(f, "÷{by}"),
                Action::Multiply { by, plus } => write!(f, "−{plus} ÷{by}"),
                Action::Divide(_) | Action::DivideDown(_) => write!(f, "↶{action:#}"),
            },
            Self::Jump { subtractions: 0, divisor } => write!(f, "÷{divisor}"),
            Self::Jump { subtractions, divisor } => {
                write!(f, "{} ÷{divisor}", repeated(Action::Subtract(1), subtractions))
            }
        }
    }
}

impl Serialize for Via {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

/// The way from `n` to `next`, by one move or by a few that the page shows as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Leg {
    pub(crate) n: Number,
    pub(crate) via: Via,
    pub(crate) price: Number,
    pub(crate) next: Number,
}

impl Leg {
    pub(crate) fn by_hop(n: u64, hop: Hop) -> Self {
        let via = Via::Move { action: hop.action, times: 1 };
        Self { n: n.into(), via, price: hop.cost.into(), next: hop.next.into() }
    }

    pub(crate) fn by_run(n: u64, via: PricedMove, times: u64, next: u64) -> Self {
        let price = (u128::from(via.cost) * u128::from(times)).into();
        Self { n: n.into(), via: Via::Move { action: via.action, times }, price, next: next.into() }
    }

    pub(crate) fn price_of(legs: &[Self]) -> u128 {
        legs.iter().map(|leg| leg.price.0).sum()
    }

    /// The same move, seen from the value that it leads to.
    pub(crate) fn turned(self) -> Self {
        Self { n: self.next, next: self.n, ..self }
    }

    /// The same way, walked from its other end.
    pub(crate) fn undone(self) -> Self {
        let via = match self.via {
            Via::Move { action, times } => Via::Undo { action, times },
            other => other,
        };
        Self { via, ..self.turned() }
    }
}

/// A leg for each move of `route`, except that a long run of one step is a single leg.
pub(crate) fn legs_of(route: &Route) -> Vec<Leg> {
    legs_with_runs_up_to(LONGEST_RUN_SPELLED_OUT, route)
}

/// A leg for each move of a route that a search found value by value.
pub(crate) fn single_legs_of(route: &Route) -> Vec<Leg> {
    legs_with_runs_up_to(u64::MAX, route)
}

/// The legs end early at a move that cannot be made.
fn legs_with_runs_up_to(longest: u64, route: &Route) -> Vec<Leg> {
    let mut legs = Vec::new();
    let mut n = route.start();
    for run in route.runs() {
        let is_long = run.times > longest && run.via.action.step().is_some();
        let (count, times) = if is_long { (1, run.times) } else { (run.times, 1) };
        for _ in 0..count {
            let mut part = Route::starting_at(n);
            part.push_run(run.via, times);
            let Some(next) = part.end().filter(|&next| next != n) else { return legs };
            legs.push(Leg::by_run(n, run.via, times, next));
            n = next;
        }
    }
    legs
}

/// A rule without its cost: `×2`, `−square` or `−1 if n % 2 = 1`.
pub(crate) fn label_of(rule: &Rule) -> String {
    format!("{:#}", Rule { cost: 1, ..rule.clone() })
}

/// The labels between commas, or a dash for none.
pub(crate) fn listed(labels: impl Iterator<Item = String>) -> String {
    let labels: Vec<String> = labels.collect();
    if labels.is_empty() { "–".to_owned() } else { labels.join(", ") }
}
