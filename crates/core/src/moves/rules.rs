//! The moves of any list of rules: with conditions, digits, factors and sets.

use std::convert::identity;
use std::ops::RangeInclusive;

use strength_reduce::StrengthReducedU64;

use super::fixed::{Affine, Mover, sources_of};
use super::{Interval, Moves, SetMoves, Shape};
use crate::rule::digits_of;
use crate::{Action, Factors, Hop, MoveKind, PricedMove, Relation, Rule};

/// The moves of a list of rules, in the order of the list. There are none from the goal.
#[derive(Debug)]
pub struct RuleMoves {
    entries: Vec<Entry>,
    goal: u64,
}

/// One rule, ready to be tried.
#[derive(Debug)]
struct Entry {
    rule: Rule,
    /// Most conditions come to a range of values and one remainder, which are quick to test.
    sources: Interval,
    remainder: Affine,
    /// Whether it has other conditions, or rivals.
    needs_care: bool,
    /// The rules that win where they give the same plain move.
    rivals: Vec<Rule>,
    lister: Lister,
    /// The lowest value on which a move may land.
    floor: u64,
}

#[derive(Debug)]
enum Lister {
    /// An addition or a subtraction, with what it adds modulo 2^64.
    Step(Action, u64),
    Fixed(Mover),
    DivideDown(StrengthReducedU64),
    Digits,
    Set(SetMoves),
    Factors(Factors),
}

impl RuleMoves {
    /// The moves of `rules` that land within `landings`.
    pub(crate) fn new(rules: &[Rule], goal: u64, landings: &RangeInclusive<u64>) -> Self {
        let entry = |(place, rule): (usize, &Rule)| {
            let wins = |&(at, other): &(usize, &Rule)| {
                (other.cost, at) < (rule.cost, place) && other.kind.may_overlap(rule.kind)
            };
            let rivals = rules.iter().enumerate().filter(wins).map(|(_, it)| it.clone());
            Entry::new(rule, rivals.collect(), landings)
        };
        Self { entries: rules.iter().enumerate().filter_map(entry).collect(), goal }
    }

    /// Shows `visit` each move into `n` from a value up to `highest`, with that value.
    pub(super) fn try_each_into<E>(
        &self,
        n: u64,
        highest: u64,
        mut visit: impl FnMut(u64, Hop) -> Result<(), E>,
    ) -> Result<(), E> {
        for entry in &self.entries {
            let mut offer = |from: Option<u64>, action| match from {
                Some(from)
                    if from <= highest && from != self.goal && entry.leads(from, action, n) =>
                {
                    visit(from, entry.hop(action, n))
                }
                _ => Ok(()),
            };
            let mut undo = |action: Action| offer(action.undo(n), action);
            match (&entry.lister, entry.rule.kind) {
                (_, MoveKind::Plain(action @ Action::DivideDown(k))) => {
                    let Some(first) = n.checked_mul(k) else { continue };
                    let last = first.saturating_add(k - 1).min(highest);
                    (first..=last).try_for_each(|from| offer(Some(from), action))
                }
                (_, MoveKind::Plain(action)) => undo(action),
                (Lister::Set(set), _) => set.try_each_into(n, highest, |_, hop| undo(hop.action)),
                (_, MoveKind::Divide(factors)) => {
                    (2..=factors.largest_into(n, highest)).map(Action::Divide).try_for_each(undo)
                }
                _ => (1..=9).map(Action::Subtract).try_for_each(undo),
            }?;
        }
        Ok(())
    }
}

impl Moves for RuleMoves {
    #[inline(always)]
    fn try_each<E>(&self, n: u64, visit: impl FnMut(Hop) -> Result<(), E>) -> Result<(), E> {
        self.list::<ANY, E>(n, visit)
    }
}

/// Rules up to a `LEVEL`. Knowing that, the compiler leaves out the rest of the listing.
#[derive(Debug)]
pub struct SimpleRuleMoves<const LEVEL: u8>(pub(super) RuleMoves);

/// Each rule is one plain move, with at most a simple condition.
pub(super) const PLAIN: u8 = 0;
/// A rule may also subtract a digit, or a member of a set.
pub(super) const SETS: u8 = 1;
/// It may also have factors, rivals or any conditions.
const ANY: u8 = 2;

impl<const LEVEL: u8> Moves for SimpleRuleMoves<LEVEL> {
    #[inline(always)]
    fn try_each<E>(&self, n: u64, visit: impl FnMut(Hop) -> Result<(), E>) -> Result<(), E> {
        self.0.list::<LEVEL, E>(n, visit)
    }
}

impl RuleMoves {
    /// The narrowest shape that has these moves.
    pub(crate) fn into_shape(self) -> Shape {
        let level = |entry: &Entry| match entry.lister {
            _ if entry.needs_care => ANY,
            Lister::Factors(_) => ANY,
            Lister::Digits | Lister::Set(_) => SETS,
            _ => PLAIN,
        };
        match self.entries.iter().map(level).max() {
            Some(PLAIN) => Shape::Conditional(SimpleRuleMoves(self)),
            Some(SETS) => Shape::Sets(SimpleRuleMoves(self)),
            _ => Shape::Rules(self),
        }
    }

    #[inline(always)]
    fn list<const LEVEL: u8, E>(
        &self,
        n: u64,
        mut visit: impl FnMut(Hop) -> Result<(), E>,
    ) -> Result<(), E> {
        if n == self.goal {
            return Ok(());
        }
        for entry in &self.entries {
            if !entry.may_apply_to(n) {
                continue;
            }
            let mut offer = identity(
                #[inline(always)]
                |hop: Hop| {
                    if LEVEL == ANY && entry.needs_care && !entry.wins(n, hop.next) {
                        Ok(())
                    } else {
                        visit(hop)
                    }
                },
            );
            match &entry.lister {
                Lister::Step(action, size) => offer(entry.hop(*action, n.wrapping_add(*size)))?,
                Lister::Fixed(mover) => {
                    if let Some(hop) = mover.hop_from(n) {
                        offer(hop)?;
                    }
                }
                Lister::DivideDown(k) => offer(entry.hop(Action::DivideDown(k.get()), n / *k))?,
                _ if LEVEL == PLAIN => {}
                Lister::Digits => {
                    for digit in digits_of(n, n - entry.floor) {
                        offer(entry.hop(Action::Subtract(digit), n - digit))?;
                    }
                }
                Lister::Set(set) => set.try_each(n, offer)?,
                Lister::Factors(_) if LEVEL < ANY => {}
                Lister::Factors(factors) => entry.try_each_division(*factors, n, offer)?,
            }
        }
        Ok(())
    }
}

impl Entry {
    /// None if the rule never gives a move.
    fn new(rule: &Rule, mut rivals: Vec<Rule>, landings: &RangeInclusive<u64>) -> Option<Self> {
        let floor = *landings.start();
        let mut sources = Interval::new(floor.into(), i128::MAX)?;
        let lister = match rule.kind {
            MoveKind::Plain(action) => {
                sources = sources_of(action, landings, u64::MAX)?;
                match action {
                    Action::DivideDown(k) => Lister::DivideDown(StrengthReducedU64::new(k)),
                    Action::Add(k) => Lister::Step(action, k),
                    Action::Subtract(k) => Lister::Step(action, k.wrapping_neg()),
                    _ => Lister::Fixed(Mover::new(rule.plain()?, landings, u64::MAX)?),
                }
            }
            MoveKind::Subtract(set) => {
                // A rival that is the same at every value can be taken out of the set in advance.
                let steady = rivals.extract_if(.., |it| {
                    it.conditions.is_empty() && it.kind != MoveKind::SubtractDigit
                });
                Lister::Set(SetMoves::new(
                    set,
                    rule.cost,
                    floor,
                    steady.map(|it| it.kind).collect(),
                ))
            }
            MoveKind::SubtractDigit => Lister::Digits,
            MoveKind::Divide(factors) => Lister::Factors(factors),
        };

        let mut remainder = None;
        let mut needs_care = !rivals.is_empty();
        for condition in &rule.conditions {
            let (first, last) =
                (i128::from(sources.first), i128::from(sources.first + sources.width));
            let number = i128::from(condition.number);
            match (condition.modulus, condition.relation) {
                (None, Relation::Equal) => {
                    sources = Interval::new(first.max(number), last.min(number))?;
                }
                (None, Relation::Below) => sources = Interval::new(first, last.min(number - 1))?,
                (None, Relation::AtMost) => sources = Interval::new(first, last.min(number))?,
                (None, Relation::Above) => sources = Interval::new(first.max(number + 1), last)?,
                (None, Relation::AtLeast) => sources = Interval::new(first.max(number), last)?,
                (Some(modulus), Relation::Equal) if remainder.is_none() => {
                    remainder = Some(Affine::testing(condition.number, modulus)?);
                }
                _ => needs_care = true,
            }
        }
        let remainder = remainder.or(Affine::testing(0, 1))?;
        Some(Self { rule: rule.clone(), sources, remainder, needs_care, rivals, lister, floor })
    }

    #[inline]
    fn hop(&self, action: Action, next: u64) -> Hop {
        Hop::new(PricedMove::new(action, self.rule.cost), next)
    }

    #[inline]
    fn may_apply_to(&self, n: u64) -> bool {
        self.sources.contains(n) && self.remainder.accepts(n)
    }

    /// Whether `action`, which leads from `n` to `next`, is listed under this rule.
    #[inline]
    fn leads(&self, n: u64, action: Action, next: u64) -> bool {
        let is_of_its_kind = match self.lister {
            Lister::Digits => digits_of(n, n - next).next() == Some(n - next),
            // The other kinds allow every factor up to `largest_into`.
            Lister::Factors(Factors::Prime) => self.rule.kind.gives(n, action),
            _ => true,
        };
        is_of_its_kind && self.may_apply_to(n) && (!self.needs_care || self.wins(n, next))
    }

    /// Kept apart, so that the list of factors does not swell every frame of a recursion.
    #[inline(never)]
    fn try_each_division<E>(
        &self,
        factors: Factors,
        n: u64,
        visit: impl FnMut(Hop) -> Result<(), E>,
    ) -> Result<(), E> {
        let factors = factors.of(n);
        let hops = factors.iter().map(|&k| self.hop(Action::Divide(k), n / k));
        hops.filter(|hop| hop.next >= self.floor).try_for_each(visit)
    }

    /// Whether its conditions hold at `n`, and no rival gives its move to `next`.
    #[inline(never)]
    fn wins(&self, n: u64, next: u64) -> bool {
        let action = self.rule.kind.action_between(n, next);
        self.rule.applies_to(n) && !self.rivals.iter().any(|rival| rival.gives(n, action))
    }
}
