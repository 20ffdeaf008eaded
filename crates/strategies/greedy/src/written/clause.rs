//! The parts of a written policy, and how they print.

use std::fmt;

use makeone_core::{Action, PricedMove, Puzzle};

/// A move, and when to make it: `+1 if n % 4 = 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    /// The move, without its cost.
    pub action: Action,
    /// All of these must hold.
    pub conditions: Vec<Condition>,
}

/// A question about the value in hand: `n >= 14`, or `n % 4 = 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    /// The M of `n % M`. With None, n itself is compared.
    pub modulus: Option<u64>,
    /// How it is compared.
    pub relation: Relation,
    /// What it is compared with.
    pub number: u64,
}

/// The sign in the middle of a [`Condition`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// `=`
    Equal,
    /// `!=`
    Unequal,
    /// `<`
    Below,
    /// `<=`
    AtMost,
    /// `>`
    Above,
    /// `>=`
    AtLeast,
}

impl Clause {
    /// The move of `puzzle` that the clause names. `*1+3` is another name for `+3`.
    pub fn move_in(&self, puzzle: &Puzzle) -> Option<PricedMove> {
        let step = self.action.step();
        let is_named =
            |action: Action| action == self.action || step.is_some() && action.step() == step;
        puzzle.moves().iter().copied().find(|via| is_named(via.action))
    }
}

impl Condition {
    /// `n OP number`.
    pub const fn on_value(relation: Relation, number: u64) -> Self {
        Self { modulus: None, relation, number }
    }

    /// `n % modulus = remainder`.
    pub const fn on_remainder(modulus: u64, remainder: u64) -> Self {
        Self { modulus: Some(modulus), relation: Relation::Equal, number: remainder }
    }

    pub(super) fn holds(&self, n: u64) -> bool {
        let value = self.modulus.map_or(n, |modulus| n % modulus);
        match self.relation {
            Relation::Equal => value == self.number,
            Relation::Unequal => value != self.number,
            Relation::Below => value < self.number,
            Relation::AtMost => value <= self.number,
            Relation::Above => value > self.number,
            Relation::AtLeast => value >= self.number,
        }
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.action)?;
        for (index, condition) in self.conditions.iter().enumerate() {
            let word = if index == 0 { "if" } else { "and" };
            write!(f, " {word} {condition}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.relation {
            Relation::Equal => "=",
            Relation::Unequal => "!=",
            Relation::Below => "<",
            Relation::AtMost => "<=",
            Relation::Above => ">",
            Relation::AtLeast => ">=",
        };
        match self.modulus {
            Some(modulus) => write!(f, "n % {modulus} {sign} {}", self.number),
            None => write!(f, "n {sign} {}", self.number),
        }
    }
}
