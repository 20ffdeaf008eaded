//! A condition, asked of a single number of any size or of a whole class.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use dashu_int::UBig;
use makeone_core::{Condition, Relation};

use crate::proof::Class;

/// A [`Condition`] with room for larger numbers.
#[derive(Clone, Copy)]
pub(crate) struct Requirement {
    pub(crate) modulus: Option<u64>,
    relation: Relation,
    pub(crate) number: u128,
}

impl From<Condition> for Requirement {
    fn from(Condition { modulus, relation, number }: Condition) -> Self {
        Self { modulus, relation, number: number.into() }
    }
}

impl Requirement {
    pub(crate) fn at_least(number: u128) -> Self {
        Self { modulus: None, relation: Relation::AtLeast, number }
    }

    pub(crate) fn holds(&self, n: &UBig) -> bool {
        let value = self.modulus.map_or_else(|| capped(n), |modulus| (n % modulus).into());
        self.accepts(value.cmp(&self.number))
    }

    /// Whether some member of `class` gives `answer`.
    pub(crate) fn may_be(&self, answer: bool, class: &Class) -> bool {
        // The values that are compared with the number: from `least` to `most`, `gap` apart.
        let (least, gap, most) = match self.modulus {
            None => (capped(&class.first), capped(&class.gap), u128::MAX),
            Some(modulus) => {
                let gap = class.gap_between_remainders(modulus);
                let least = &class.first % gap;
                (least.into(), gap.into(), (least + (modulus - gap)).into())
            }
        };
        let number = self.number;
        let is_met = (least..=most).contains(&number) && (number - least).is_multiple_of(gap);
        let outcomes = [(least < number, Less), (is_met, Equal), (most > number, Greater)];
        outcomes.into_iter().any(|(happens, order)| happens && self.accepts(order) == answer)
    }

    fn accepts(&self, order: Ordering) -> bool {
        match self.relation {
            Relation::Equal => order.is_eq(),
            Relation::Unequal => order.is_ne(),
            Relation::Below => order.is_lt(),
            Relation::AtMost => order.is_le(),
            Relation::Above => order.is_gt(),
            Relation::AtLeast => order.is_ge(),
        }
    }
}

/// No requirement can tell the numbers past 128 bits apart by their size.
fn capped(n: &UBig) -> u128 {
    n.try_into().unwrap_or(u128::MAX)
}
