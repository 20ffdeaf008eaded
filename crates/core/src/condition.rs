//! A question about the value in hand, which a move or a policy's clause may ask.

use std::fmt;

use crate::text::{Misread, parse_number};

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

/// A sign comes before any shorter sign that is part of it. The last for a relation is the one written.
const SIGNS: [(&str, Relation); 10] = [
    ("==", Relation::Equal),
    ("≠", Relation::Unequal),
    ("≤", Relation::AtMost),
    ("≥", Relation::AtLeast),
    ("!=", Relation::Unequal),
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("=", Relation::Equal),
    ("<", Relation::Below),
    (">", Relation::Above),
];

const FORMS: &str = "a condition is `n OP K` or `n % M OP K`, where OP is =, !=, <, <=, > or >=; \
                     join conditions with `and`";

impl Condition {
    /// `n OP number`.
    pub const fn on_value(relation: Relation, number: u64) -> Self {
        Self { modulus: None, relation, number }
    }

    /// `n % modulus = remainder`.
    pub const fn on_remainder(modulus: u64, remainder: u64) -> Self {
        Self { modulus: Some(modulus), relation: Relation::Equal, number: remainder }
    }

    /// Whether it is true of `n`.
    pub fn holds(&self, n: u64) -> bool {
        self.holds_for(n.into())
    }

    pub(crate) fn holds_for(&self, n: u128) -> bool {
        let value = self.modulus.and_then(|modulus| n.checked_rem(modulus.into())).unwrap_or(n);
        let order = value.cmp(&self.number.into());
        match self.relation {
            Relation::Equal => order.is_eq(),
            Relation::Unequal => order.is_ne(),
            Relation::Below => order.is_lt(),
            Relation::AtMost => order.is_le(),
            Relation::Above => order.is_gt(),
            Relation::AtLeast => order.is_ge(),
        }
    }

    /// Splits a `text` in small letters into what stands before its `if`, and the conditions after it.
    pub fn split_off(text: &str) -> (&str, Result<Vec<Self>, &'static str>) {
        match text.split_once("if") {
            Some((head, conditions)) => (head, conditions.split("and").map(Self::read).collect()),
            None => (text, Ok(Vec::new())),
        }
    }

    /// Writes ` if A and B`, or nothing.
    pub fn write_all(conditions: &[Self], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, condition) in conditions.iter().enumerate() {
            let word = if index == 0 { "if" } else { "and" };
            write!(f, " {word} {condition}")?;
        }
        Ok(())
    }

    fn read(text: &str) -> Result<Self, &'static str> {
        let split_at = |(sign, relation)| Some((text.split_once(sign)?, relation));
        let ((left, right), relation) = SIGNS.into_iter().find_map(split_at).ok_or(FORMS)?;
        let (name, modulus) = match left.split_once('%') {
            Some((name, modulus)) => (name, Some(read_number(modulus)?)),
            None => (left, None),
        };
        if name.trim() != "n" {
            return Err(FORMS);
        }
        Ok(Self { modulus, relation, number: read_number(right)? })
    }
}

fn read_number(text: &str) -> Result<u64, &'static str> {
    parse_number(text.trim()).map_err(|error| match error {
        Misread::TooLarge => "its numbers may be at most 2^64-1",
        _ => FORMS,
    })
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = SIGNS.iter().rfind(|(_, it)| *it == self.relation).map_or("", |(sign, _)| sign);
        match self.modulus {
            Some(modulus) => write!(f, "n % {modulus} {sign} {}", self.number),
            None => write!(f, "n {sign} {}", self.number),
        }
    }
}
