//! What a written policy does from a whole class of numbers at once.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use makeone_core::{Action, PricedMove, Puzzle};
use makeone_greedy::{Comparison, Condition, WrittenPolicy};

use crate::proof::Class;

impl Class {
    pub(crate) fn new(gap: impl Into<UBig>, first: impl Into<UBig>) -> Self {
        Self { gap: gap.into(), first: first.into() }
    }

    pub(crate) fn member(&self, k: u64) -> UBig {
        &self.first + &self.gap * k
    }

    /// The class without its first `count` members.
    pub(crate) fn shifted(&self, count: u64) -> Self {
        Self::new(self.gap.clone(), self.member(count))
    }

    /// The members whose k leaves `remainder` when it is divided by `parts`.
    pub(crate) fn part(&self, parts: u64, remainder: u64) -> Self {
        Self::new(&self.gap * parts, self.member(remainder))
    }

    /// Where `action` leads. It must be legal from every member.
    pub(crate) fn after(&self, action: Action) -> Self {
        let gap = match action {
            Action::Divide(divisor) => &self.gap / divisor,
            _ => self.gap.clone(),
        };
        Self::new(gap, apply(action, &self.first).expect("the move is legal"))
    }
}

/// What `action` makes of `n`, if that is a whole number.
pub(crate) fn apply(action: Action, n: &UBig) -> Option<UBig> {
    match action {
        Action::Add(size) => Some(n + size),
        Action::Subtract(size) => (*n >= UBig::from(size)).then(|| n - size),
        Action::Divide(divisor) => (n % divisor == 0).then(|| n / divisor),
        Action::Multiply { by, plus } => Some(n * by + plus),
        _ => None,
    }
}

/// The lowest value that a route may pass.
pub(crate) fn lowest_value(puzzle: &Puzzle) -> u64 {
    *puzzle.hopeful_values().start()
}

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

/// A [`Condition`] with room for larger numbers.
#[derive(Clone, Copy)]
struct Test {
    modulus: Option<u64>,
    comparison: Comparison,
    number: u128,
}

/// A written policy, where "the move is legal" has become further conditions of each clause.
pub(crate) struct Chooser {
    goal: u64,
    clauses: Vec<(PricedMove, Vec<Test>)>,
}

impl Chooser {
    pub(crate) fn new(puzzle: &Puzzle, policy: &WrittenPolicy) -> Self {
        let lowest = u128::from(lowest_value(puzzle));
        let mut clauses = Vec::new();
        for clause in policy.clauses() {
            let Some(via) = clause.move_in(puzzle) else { continue };
            let mut tests: Vec<Test> = clause.conditions.iter().copied().map(Test::from).collect();
            match via.action {
                Action::Subtract(size) => tests.push(Test::at_least(lowest + u128::from(size))),
                Action::Divide(divisor) => {
                    tests.push(Condition::on_remainder(divisor, 0).into());
                    // Any multiple above this one lands high enough.
                    let too_low = lowest.saturating_sub(1) * u128::from(divisor);
                    tests.push(Test::at_least(too_low + 1));
                }
                _ => {}
            }
            clauses.push((via, tests));
        }
        Self { goal: puzzle.goal(), clauses }
    }

    /// The move from `n`, which is not the goal. None if the policy is stuck.
    pub(crate) fn move_from(&self, n: &UBig) -> Option<PricedMove> {
        let clause = self.clauses.iter().find(|(_, tests)| tests.iter().all(|test| test.holds(n)));
        clause.map(|(via, _)| *via)
    }

    /// What the policy does from `class`, whose gap is not 0.
    pub(crate) fn choice_from(&self, class: &Class) -> Choice {
        if Test::from(Condition::on_value(Comparison::Equal, self.goal)).may_be(true, class) {
            return Choice::DependsOnSize;
        }
        let may_apply = |tests: &[Test]| tests.iter().all(|test| test.may_be(true, class));
        let Some((via, tests)) = self.clauses.iter().find(|(_, tests)| may_apply(tests)) else {
            return Choice::Stuck;
        };
        // None is the least, so doubts about the size are settled before those about a remainder.
        let doubts = tests.iter().filter(|test| test.may_be(false, class));
        match doubts.map(|test| test.modulus).min() {
            None => Choice::Make(*via),
            Some(None) => Choice::DependsOnSize,
            Some(Some(modulus)) => Choice::DependsOnRemainder(modulus / common(class, modulus)),
        }
    }

    /// Above this value, the policy's move depends only on the remainder by [`Self::period`].
    pub(crate) fn threshold(&self) -> UBig {
        let on_size = self.tests().filter(|test| test.modulus.is_none());
        on_size.map(|test| test.number).fold(self.goal.into(), u128::max).into()
    }

    /// The least common multiple of the policy's moduli and divisors.
    pub(crate) fn period(&self) -> UBig {
        least_common_multiple(self.tests().filter_map(|test| test.modulus))
    }

    /// Whether the policy divides any of the first thousand multiples above its threshold.
    pub(crate) fn divides_large_values(&self) -> bool {
        let threshold = self.threshold();
        self.clauses.iter().any(|&(via, _)| {
            let Action::Divide(divisor) = via.action else { return false };
            (1..=1000u64).any(|k| self.move_from(&((&threshold + k) * divisor)) == Some(via))
        })
    }

    /// Whether one of the policy's own moves leads up.
    pub(crate) fn can_rise(&self) -> bool {
        self.clauses.iter().any(|(via, _)| via.action.leads_up())
    }

    fn tests(&self) -> impl Iterator<Item = &Test> {
        self.clauses.iter().flat_map(|(_, tests)| tests)
    }
}

pub(crate) fn least_common_multiple(numbers: impl Iterator<Item = u64>) -> UBig {
    numbers.map(UBig::from).fold(UBig::ONE, |all, number| &all / (&all).gcd(&number) * number)
}

/// The greatest common divisor of the class's gap and `modulus`. The members' remainders by
/// `modulus` lie that far apart.
fn common(class: &Class, modulus: u64) -> u64 {
    (&class.gap % modulus).gcd(modulus)
}

/// No test can tell the numbers past 128 bits apart by their size.
fn capped(n: &UBig) -> u128 {
    n.try_into().unwrap_or(u128::MAX)
}

impl From<Condition> for Test {
    fn from(Condition { modulus, comparison, number }: Condition) -> Self {
        Self { modulus, comparison, number: number.into() }
    }
}

impl Test {
    fn at_least(number: u128) -> Self {
        Self { modulus: None, comparison: Comparison::AtLeast, number }
    }

    fn holds(&self, n: &UBig) -> bool {
        let value = self.modulus.map_or_else(|| capped(n), |modulus| (n % modulus).into());
        self.accepts(value.cmp(&self.number))
    }

    /// Whether some member of `class` gives `answer`.
    fn may_be(&self, answer: bool, class: &Class) -> bool {
        // The values that are compared with the number: from `least` to `most`, `gap` apart.
        let (least, gap, most) = match self.modulus {
            None => (capped(&class.first), capped(&class.gap), u128::MAX),
            Some(modulus) => {
                let gap = common(class, modulus);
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
        match self.comparison {
            Comparison::Equal => order.is_eq(),
            Comparison::Unequal => order.is_ne(),
            Comparison::Below => order.is_lt(),
            Comparison::AtMost => order.is_le(),
            Comparison::Above => order.is_gt(),
            Comparison::AtLeast => order.is_ge(),
        }
    }
}
