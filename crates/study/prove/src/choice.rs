//! What a written policy does from a whole class of numbers at once.

use dashu_int::UBig;
use makeone_core::{Action, Condition, PricedMove, Puzzle, Relation};
use makeone_greedy::{Clause, Policy};

use crate::numbers::{least_common_multiple, lowest_value};
use crate::proof::Class;
use crate::requirement::Requirement;

/// What a policy does from a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// It makes this move from every member.
    Make(PricedMove),
    /// It is stuck at every member.
    Stuck,
    /// The first few members may fare differently from the rest.
    DependsOnSize,
    /// It depends on the remainder of k by this number.
    DependsOnRemainder(u64),
}

/// A clause, where "the move is legal" has become further conditions.
struct FullClause {
    via: PricedMove,
    requirements: Vec<Requirement>,
}

impl FullClause {
    fn new(puzzle: &Puzzle, clause: &Clause) -> Option<Self> {
        let via = clause.move_in(puzzle)?;
        let lowest = u128::from(lowest_value(puzzle));
        let mut requirements = match via.action {
            Action::Subtract(size) => vec![Requirement::at_least(lowest + u128::from(size))],
            Action::Divide(divisor) => {
                // Any multiple above this one lands high enough.
                let too_low = lowest.saturating_sub(1) * u128::from(divisor);
                vec![Condition::on_remainder(divisor, 0).into(), Requirement::at_least(too_low + 1)]
            }
            _ => Vec::new(),
        };
        requirements.extend(clause.conditions.iter().copied().map(Requirement::from));
        Some(Self { via, requirements })
    }

    fn applies_to(&self, n: &UBig) -> bool {
        self.requirements.iter().all(|it| it.holds(n))
    }

    fn may_apply_to(&self, class: &Class) -> bool {
        self.requirements.iter().all(|it| it.may_be(true, class))
    }
}

/// A written policy at work on one puzzle.
pub(crate) struct Chooser {
    goal: u64,
    clauses: Vec<FullClause>,
}

impl Chooser {
    pub(crate) fn new(puzzle: &Puzzle, policy: &Policy) -> Self {
        let clauses = policy.clauses().iter().filter_map(|clause| FullClause::new(puzzle, clause));
        Self { goal: puzzle.goal(), clauses: clauses.collect() }
    }

    /// The move from `n`, which is not the goal. None if the policy is stuck.
    pub(crate) fn move_from(&self, n: &UBig) -> Option<PricedMove> {
        self.clauses.iter().find(|clause| clause.applies_to(n)).map(|clause| clause.via)
    }

    /// What the policy does from `class`, whose gap is not 0.
    pub(crate) fn choice_from(&self, class: &Class) -> Choice {
        let is_the_goal = Requirement::from(Condition::on_value(Relation::Equal, self.goal));
        if is_the_goal.may_be(true, class) {
            return Choice::DependsOnSize;
        }
        let Some(clause) = self.clauses.iter().find(|clause| clause.may_apply_to(class)) else {
            return Choice::Stuck;
        };
        // None is the least, so doubts about the size are settled before those about a remainder.
        let doubts = clause.requirements.iter().filter(|it| it.may_be(false, class));
        match doubts.map(|it| it.modulus).min() {
            None => Choice::Make(clause.via),
            Some(None) => Choice::DependsOnSize,
            Some(Some(modulus)) => {
                Choice::DependsOnRemainder(modulus / class.gap_between_remainders(modulus))
            }
        }
    }

    /// Above this value, the policy's move depends only on the remainder by [`Self::period`].
    pub(crate) fn threshold(&self) -> UBig {
        let on_size = self.requirements().filter(|it| it.modulus.is_none());
        on_size.map(|it| it.number).fold(self.goal.into(), u128::max).into()
    }

    /// The least common multiple of the policy's moduli and divisors.
    pub(crate) fn period(&self) -> UBig {
        least_common_multiple(self.requirements().filter_map(|it| it.modulus))
    }

    /// Whether the policy divides any of the first thousand multiples above its threshold.
    pub(crate) fn divides_large_values(&self) -> bool {
        let threshold = self.threshold();
        self.clauses.iter().any(|&FullClause { via, .. }| {
            let Action::Divide(divisor) = via.action else { return false };
            (1..=1000u64).any(|k| self.move_from(&((&threshold + k) * divisor)) == Some(via))
        })
    }

    /// Whether one of the policy's own moves leads up.
    pub(crate) fn can_rise(&self) -> bool {
        self.clauses.iter().any(|clause| clause.via.action.leads_up())
    }

    fn requirements(&self) -> impl Iterator<Item = &Requirement> {
        self.clauses.iter().flat_map(|clause| &clause.requirements)
    }
}
