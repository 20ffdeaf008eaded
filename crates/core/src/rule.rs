//! One entry of a puzzle's list of moves. It may stand for different moves at different values.

use std::fmt;

use crate::moves::digits::has_digit;
use crate::{Action, Condition, Hop, PricedMove};

/// What may be done, at what cost, and when. It parses from `-square:2 if n % 2 = 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// The moves that it allows.
    pub kind: MoveKind,
    /// What each of them costs.
    pub cost: u64,
    /// All of these must hold.
    pub conditions: Vec<Condition>,
}

/// The moves that a [`Rule`] allows. At any one value, each of them is a plain [`Action`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// That one action.
    Plain(Action),
    /// Subtract any member of a set.
    Subtract(NumberSet),
    /// `-digit`: subtract one of the value's decimal digits, other than 0.
    SubtractDigit,
    /// Divide by one of the value's factors.
    Divide(Factors),
}

/// A set of positive numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberSet {
    /// 1, 4, 9, 16 ...
    Squares,
    /// 1, 8, 27, 64 ...
    Cubes,
    /// 1, 3, 6, 10 ...
    Triangular,
    /// 1, 2, 3, 5, 8 ...
    Fibonacci,
    /// 2, 3, 5, 7 ...
    Primes,
    /// The powers of this base, 1 among them.
    Powers(u64),
}

/// Which factors k of a value n may divide it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factors {
    /// `/prime`: a prime, which may be n itself.
    Prime,
    /// `/divisor`: any with 2 ≤ k < n.
    Proper,
    /// `/small-divisor`: any with 2 ≤ k and k² ≤ n.
    Small,
}

impl MoveKind {
    /// Each kind that has a name, with its sign.
    pub const NAMED: [(&str, Self); 9] = [
        ("-square", Self::Subtract(NumberSet::Squares)),
        ("-cube", Self::Subtract(NumberSet::Cubes)),
        ("-triangular", Self::Subtract(NumberSet::Triangular)),
        ("-fibonacci", Self::Subtract(NumberSet::Fibonacci)),
        ("-prime", Self::Subtract(NumberSet::Primes)),
        ("-digit", Self::SubtractDigit),
        ("/prime", Self::Divide(Factors::Prime)),
        ("/divisor", Self::Divide(Factors::Proper)),
        ("/small-divisor", Self::Divide(Factors::Small)),
    ];

    /// Its action, if it has only one.
    pub fn action(self) -> Option<Action> {
        if let Self::Plain(action) = self { Some(action) } else { None }
    }

    /// Whether it makes values larger.
    pub fn leads_up(self) -> bool {
        self.action().is_some_and(Action::leads_up)
    }

    /// Whether it multiplies or divides.
    pub fn scales(self) -> bool {
        match self {
            Self::Plain(action) => action.step().is_none(),
            Self::Subtract(_) | Self::SubtractDigit => false,
            Self::Divide(_) => true,
        }
    }

    /// Whether `action` is one of its moves at `n`.
    #[inline(always)]
    pub fn gives(self, n: u64, action: Action) -> bool {
        match (self, action) {
            (Self::Plain(own), _) => own.does_the_same_as(action),
            (Self::Subtract(set), Action::Subtract(k)) => set.largest_up_to(k) == Some(k),
            (Self::SubtractDigit, Action::Subtract(k)) => has_digit(n, k),
            (Self::Divide(factors), Action::Divide(k)) => factors.allows(n, k),
            _ => false,
        }
    }

    /// The only one of its actions that could lead from `n` to `next`.
    #[inline]
    pub(crate) fn action_between(self, n: u64, next: u64) -> Action {
        match self {
            Self::Plain(action) => action,
            Self::Subtract(_) | Self::SubtractDigit => Action::between(n, next),
            Self::Divide(_) => Action::Divide(n.checked_div(next).unwrap_or(0)),
        }
    }

    /// Whether the two may give the same plain move at some value.
    pub fn may_overlap(self, other: Self) -> bool {
        match (self, other) {
            (Self::Plain(one), Self::Plain(other)) => one.does_the_same_as(other),
            (Self::Plain(Action::Subtract(k)), Self::SubtractDigit) => k <= 9,
            (Self::Plain(action), Self::Subtract(_)) => other.gives(0, action),
            (Self::Plain(action), _) => other.scales() && matches!(action, Action::Divide(_)),
            (_, Self::Plain(_)) => other.may_overlap(self),
            _ => self.scales() == other.scales(),
        }
    }

    pub(crate) fn does_the_same_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::Plain(one), Self::Plain(other)) => one.does_the_same_as(other),
            _ => self == other,
        }
    }
}

impl Rule {
    /// Its move, if that is *fixed*: a step, a multiplication or an exact division, with no condition.
    pub fn fixed(&self) -> Option<PricedMove> {
        self.plain().filter(|via| {
            self.conditions.is_empty() && !matches!(via.action, Action::DivideDown(_))
        })
    }

    /// Its move, if it has only one.
    pub(crate) fn plain(&self) -> Option<PricedMove> {
        Some(PricedMove::new(self.kind.action()?, self.cost))
    }

    /// Whether `action` is one of its moves at `n`.
    #[inline]
    pub fn gives(&self, n: u64, action: Action) -> bool {
        self.kind.gives(n, action) && self.applies_to(n)
    }

    /// Its move from `n` to `next`, if it has one.
    #[inline]
    pub(crate) fn hop_between(&self, n: u64, next: u64) -> Option<Hop> {
        let via = PricedMove::new(self.kind.action_between(n, next), self.cost);
        (via.action.apply(n) == Some(next) && self.gives(n, via.action))
            .then(|| Hop::new(via, next))
    }

    /// Whether its conditions hold at `n`.
    #[inline]
    pub fn applies_to(&self, n: u64) -> bool {
        self.conditions.iter().all(|condition| condition.holds(n))
    }
}

impl From<Action> for MoveKind {
    fn from(action: Action) -> Self {
        Self::Plain(action)
    }
}

impl From<PricedMove> for Rule {
    fn from(via: PricedMove) -> Self {
        Self { kind: MoveKind::Plain(via.action), cost: via.cost, conditions: Vec::new() }
    }
}

/// `-square`; the alternate form, `{:#}`, is `−square`.
impl fmt::Display for MoveKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Plain(action) => return action.fmt(f),
            Self::Subtract(NumberSet::Powers(base)) => &format!("-{base}^k"),
            _ => Self::NAMED.iter().find(|(_, kind)| kind == self).map_or("", |(name, _)| name),
        };
        match (f.alternate(), text.split_at(1)) {
            (true, ("-", name)) => write!(f, "−{name}"),
            (true, (_, name)) => write!(f, "÷{name}"),
            (false, _) => f.write_str(text),
        }
    }
}

/// `*2:0 if n < 9`; the alternate form, `{:#}`, is `×2 (free) if n < 9`. A cost of 1 is left out.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)?;
        match (self.cost, f.alternate()) {
            (1, _) => {}
            (0, true) => write!(f, " (free)")?,
            (cost, true) => write!(f, " (costs {cost})")?,
            (cost, false) => write!(f, ":{cost}")?,
        }
        Condition::write_all(&self.conditions, f)
    }
}
