//! The moves of any list of rules: with conditions, digits, factors and sets.

// A closure can have an attribute only as an argument, so some are passed to `identity`.
use std::convert::identity;
use std::ops::RangeInclusive;

use super::digits::{digits_of, has_digit};
use super::plain::PlainMove;
use super::{ClosureMoves, Moves, PlainMoves, Progression, SetMoves, Shape};
use crate::action::Equation;
use crate::{Action, Factors, Hop, MoveKind, PricedMove, Puzzle, Relation, Rule};

/// The moves of a list of rules, in its order. Where each rule [`IS_SIMPLE`](Shape::Simple), the
/// compiler leaves out the code for the others.
#[derive(Debug)]
pub struct RuleMoves<const IS_SIMPLE: bool>(Vec<Entry>);

/// One rule, ready to be tried.
#[derive(Debug)]
struct Entry {
    rule: Rule,
    /// It gives no move from any other value. Most conditions need no test but this.
    sources: Progression,
    /// Whether it has other conditions, or rivals, against which each move must be checked.
    needs_checks: bool,
    /// `-1` and `-square` both subtract 1. Such a move is listed once: under the cheaper rule, or on a
    /// tie the earlier. These are the rules that may take a move from this one.
    rivals: Vec<Rule>,
    lister: Lister,
    /// The lowest value on which a move may land.
    floor: u64,
}

#[derive(Debug)]
enum Lister {
    Plain(PlainMove),
    Digits,
    Set(SetMoves),
    Factors(Factors),
}

/// Which of a puzzle's moves are to be listed.
pub(crate) struct Reach {
    /// The values on which a move may land.
    pub(crate) landings: RangeInclusive<u64>,
    /// Multiplying is left out for the values above this.
    pub(crate) last_to_multiply: u64,
}

impl Shape {
    /// The narrowest shape for the moves of `puzzle` within that `reach`.
    pub(crate) fn of(puzzle: &Puzzle, reach: &Reach) -> Self {
        if let Some(closure) = puzzle.closure() {
            return Self::Closure(ClosureMoves::new(closure.clone(), puzzle, &reach.landings));
        }
        let entry = |place| Entry::new(puzzle, place, reach);
        let entries: Vec<Entry> = (0..puzzle.rules().len()).filter_map(entry).collect();
        let plain =
            |it: &Entry| if let Lister::Plain(plain) = it.lister { Some(plain) } else { None };
        if entries.iter().any(|it| it.needs_checks || matches!(it.lister, Lister::Factors(_))) {
            Self::Rules(RuleMoves(entries))
        } else if let Some(moves) = entries.iter().map(plain).collect() {
            Self::Plain(PlainMoves::new(moves))
        } else if let [Entry { lister: Lister::Set(set), rule, .. }] = &entries[..]
            && rule.conditions.is_empty()
        {
            Self::Set(set.clone())
        } else {
            Self::Simple(RuleMoves(entries))
        }
    }
}

impl<const IS_SIMPLE: bool> Moves for RuleMoves<IS_SIMPLE> {
    #[inline(always)]
    fn try_each<E>(&self, n: u64, mut visit: impl FnMut(Hop) -> Result<(), E>) -> Result<(), E> {
        for entry in &self.0 {
            let Some(index) = entry.sources.index_of(n) else { continue };
            let mut offer = identity(
                #[inline(always)]
                |hop: Hop| if IS_SIMPLE || entry.keeps(n, hop.next) { visit(hop) } else { Ok(()) },
            );
            match &entry.lister {
                Lister::Plain(plain) => offer(plain.hop(n, index))?,
                Lister::Digits => {
                    for digit in digits_of(n, n - entry.floor) {
                        offer(entry.hop(Action::Subtract(digit), n - digit))?;
                    }
                }
                Lister::Set(set) => set.try_each(n, offer)?,
                Lister::Factors(_) if IS_SIMPLE => {}
                Lister::Factors(factors) => entry.try_each_division(*factors, n, offer)?,
            }
        }
        Ok(())
    }
}

impl<const IS_SIMPLE: bool> RuleMoves<IS_SIMPLE> {
    /// Shows `visit` each move into `n` from one of `sources`, with that value.
    pub(super) fn try_each_into<E>(
        &self,
        n: u64,
        sources: &RangeInclusive<u64>,
        mut visit: impl FnMut(u64, Hop) -> Result<(), E>,
    ) -> Result<(), E> {
        for entry in &self.0 {
            let mut offer = identity(
                #[inline(always)]
                |from, hop| {
                    let is_a_source =
                        sources.contains(&from) && entry.sources.index_of(from).is_some();
                    if is_a_source && entry.keeps(from, n) { visit(from, hop) } else { Ok(()) }
                },
            );
            match &entry.lister {
                Lister::Plain(plain) => plain.try_each_into(n, sources, &mut offer)?,
                Lister::Set(set) => set.try_each_into(n, sources, offer)?,
                Lister::Digits => {
                    for k in 1..10 {
                        if n.checked_add(k).is_some_and(|from| has_digit(from, k)) {
                            offer(n + k, entry.hop(Action::Subtract(k), n))?;
                        }
                    }
                }
                Lister::Factors(factors) => {
                    for k in 2..=factors.largest_into(n, *sources.end()) {
                        if *factors != Factors::Prime || machine_prime::is_prime(k) {
                            offer(n * k, entry.hop(Action::Divide(k), n))?;
                        }
                    }
                }
            }
        }
        Ok(())
    }
}

impl Entry {
    /// The entry for the rule at `place`. None if that never gives a move.
    fn new(puzzle: &Puzzle, place: usize, reach: &Reach) -> Option<Self> {
        let (rule, floor) = (puzzle.rules()[place].clone(), *reach.landings.start());
        let wins = |&(at, other): &(usize, &Rule)| {
            (other.cost, at) < (rule.cost, place) && other.kind.may_overlap(rule.kind)
        };
        let rivals = puzzle.rules().iter().enumerate().filter(wins);
        let mut rivals: Vec<Rule> = rivals.map(|(_, rival)| rival.clone()).collect();

        // A rival with no conditions is the same at every value, unless it subtracts digits.
        let is_steady = |it: &Rule| it.conditions.is_empty() && it.kind != MoveKind::SubtractDigit;
        if rivals.iter().any(|rival| is_steady(rival) && rival.kind == rule.kind) {
            return None;
        }

        let mut sources = match rule.kind {
            MoveKind::Plain(action) => sources_of(action, reach)?,
            _ => Progression::from(&(floor..=*reach.landings.end())),
        };
        let mut has_other_conditions = false;
        for condition in &rule.conditions {
            let number = i128::from(condition.number);
            match (condition.modulus, condition.relation) {
                (Some(modulus), Relation::Equal) => {
                    sources = sources.with_remainder(condition.number, modulus)?;
                }
                (None, Relation::Equal) => sources = sources.within(number, number)?,
                (None, Relation::Below) => sources = sources.within(0, number - 1)?,
                (None, Relation::AtMost) => sources = sources.within(0, number)?,
                (None, Relation::Above) => sources = sources.within(number + 1, u64::MAX.into())?,
                (None, Relation::AtLeast) => sources = sources.within(number, u64::MAX.into())?,
                _ => has_other_conditions = true,
            }
        }

        let lister = match rule.kind {
            MoveKind::Plain(_) => Lister::Plain(PlainMove::new(rule.plain()?, sources)?),
            MoveKind::Subtract(set) => {
                let left_out =
                    rivals.extract_if(.., |it| is_steady(it)).map(|it| it.kind).collect();
                Lister::Set(SetMoves::new(set, rule.cost, floor, left_out))
            }
            MoveKind::SubtractDigit => Lister::Digits,
            MoveKind::Divide(factors) => Lister::Factors(factors),
        };
        let needs_checks = !rivals.is_empty() || has_other_conditions;
        Some(Self { rule, sources, needs_checks, rivals, lister, floor })
    }

    #[inline]
    fn hop(&self, action: Action, next: u64) -> Hop {
        Hop::new(PricedMove::new(action, self.rule.cost), next)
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

    /// Whether its move from the source `n` to `next` is to be listed.
    #[inline]
    fn keeps(&self, n: u64, next: u64) -> bool {
        !self.needs_checks || self.wins(n, next)
    }

    /// Whether its conditions hold at `n`, and no rival gives its move to `next`.
    #[inline(never)]
    fn wins(&self, n: u64, next: u64) -> bool {
        let action = self.rule.kind.action_between(n, next);
        self.rule.applies_to(n) && !self.rivals.iter().any(|rival| rival.gives(n, action))
    }
}

/// The values from which `action` is within `reach`.
fn sources_of(action: Action, reach: &Reach) -> Option<Progression> {
    let Equation { times, plus, over, max_remainder } = action.equation();
    let low = (i128::from(*reach.landings.start()) * over - plus + times - 1).div_euclid(times);
    let high = (i128::from(*reach.landings.end()) * over + max_remainder - plus).div_euclid(times);
    // 0 is left as it is by `*k`, `/k` and `//k`, which is no move.
    let first = i128::from(plus == 0);
    let last = if times > 1 { reach.last_to_multiply } else { u64::MAX };
    let values = Progression::from(&(0..=last)).within(low.max(first), high)?;
    if let Action::Divide(k) = action { values.with_remainder(0, k) } else { Some(values) }
}
