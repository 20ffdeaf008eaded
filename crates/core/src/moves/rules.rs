//! The moves of any list of rules: with conditions, digits, factors and sets.

// A closure can have an attribute only as an argument, so some are passed to `identity`.
use std::convert::identity;
use std::ops::RangeInclusive;

use super::digits::{digits_of, has_digit};
use super::plain::Mover;
use super::{Moves, PlainMoves, Progression, SetMoves, Shape};
use crate::action::Equation;
use crate::{Action, Condition, Factors, Hop, MoveKind, PricedMove, Puzzle, Relation, Rule};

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
    Plain(Mover),
    Digits,
    Set(SetMoves),
    Factors(Factors),
}

impl Shape {
    /// The narrowest shape for the moves of a `puzzle`'s rules that land within `landings`. None
    /// multiplies a value above `last_to_multiply`.
    pub(super) fn of_rules(
        puzzle: &Puzzle,
        landings: &RangeInclusive<u64>,
        last_to_multiply: u64,
    ) -> Self {
        let entry = |place| Entry::new(puzzle, place, landings, last_to_multiply);
        let entries: Vec<Entry> = (0..puzzle.rules().len()).filter_map(entry).collect();
        let mover =
            |it: &Entry| if let Lister::Plain(mover) = it.lister { Some(mover) } else { None };
        if entries.iter().any(|it| it.needs_care || matches!(it.lister, Lister::Factors(_))) {
            Self::Rules(RuleMoves(entries))
        } else if let Some(movers) = entries.iter().map(mover).collect() {
            Self::Plain(PlainMoves::new(movers))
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
                Lister::Plain(mover) => offer(mover.hop(n, index))?,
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
        let highest = *sources.end();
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
                Lister::Plain(mover) => mover.try_each_into(n, sources, &mut offer),
                Lister::Set(set) => set.try_each_into(n, sources, offer),
                Lister::Digits => {
                    for k in 1..=highest.saturating_sub(n).min(9) {
                        if has_digit(n + k, k) {
                            offer(n + k, entry.hop(Action::Subtract(k), n))?;
                        }
                    }
                    Ok(())
                }
                Lister::Factors(factors) => {
                    for k in 2..=factors.largest_into(n, highest) {
                        if *factors != Factors::Prime || machine_prime::is_prime(k) {
                            offer(n * k, entry.hop(Action::Divide(k), n))?;
                        }
                    }
                    Ok(())
                }
            }?;
        }
        Ok(())
    }
}

impl Entry {
    /// The entry for the rule at `place`. None if that never gives a move.
    fn new(
        puzzle: &Puzzle,
        place: usize,
        landings: &RangeInclusive<u64>,
        last_to_multiply: u64,
    ) -> Option<Self> {
        let (rule, floor) = (puzzle.rules()[place].clone(), *landings.start());
        let wins = |&(at, other): &(usize, &Rule)| {
            (other.cost, at) < (rule.cost, place) && other.kind.may_overlap(rule.kind)
        };
        let rivals = puzzle.rules().iter().enumerate().filter(wins);
        let mut rivals: Vec<Rule> = rivals.map(|(_, rival)| rival.clone()).collect();

        let possible = match rule.kind {
            MoveKind::Plain(action) => sources_of(action, landings, last_to_multiply)?,
            _ => Progression::from(&(floor..=u64::MAX)),
        };
        let sources = rule.conditions.iter().try_fold(possible, narrowed)?;
        let lister = match rule.kind {
            MoveKind::Plain(_) => Lister::Plain(Mover::new(rule.plain()?, sources)?),
            MoveKind::Subtract(set) => {
                // A rival that is the same at every value can be taken out of the set in advance.
                let is_steady =
                    |it: &mut Rule| it.conditions.is_empty() && it.kind != MoveKind::SubtractDigit;
                let left_out = rivals.extract_if(.., is_steady).map(|it| it.kind).collect();
                Lister::Set(SetMoves::new(set, rule.cost, floor, left_out))
            }
            MoveKind::SubtractDigit => Lister::Digits,
            MoveKind::Divide(factors) => Lister::Factors(factors),
        };
        let needs_care = !rivals.is_empty() || !rule.conditions.iter().all(is_simple);
        Some(Self { rule, sources, needs_care, rivals, lister, floor })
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
        !self.needs_care || self.wins(n, next)
    }

    /// Whether its conditions hold at `n`, and no rival gives its move to `next`.
    #[inline(never)]
    fn wins(&self, n: u64, next: u64) -> bool {
        let action = self.rule.kind.action_between(n, next);
        self.rule.applies_to(n) && !self.rivals.iter().any(|rival| rival.gives(n, action))
    }
}

/// The values from which `action` lands within `landings`, and is worth trying.
fn sources_of(
    action: Action,
    landings: &RangeInclusive<u64>,
    last_to_multiply: u64,
) -> Option<Progression> {
    let Equation { times, plus, over, slack } = action.equation();
    let low = (i128::from(*landings.start()) * over - plus + times - 1).div_euclid(times);
    let high = (i128::from(*landings.end()) * over + slack - plus).div_euclid(times);
    // 0 is left as it is by `*k`, `/k` and `//k`, which is no move.
    let first = u64::from(plus == 0);
    let last = if times > 1 { last_to_multiply } else { u64::MAX };
    let values = Progression::new(0, 1, last).within(low.max(first.into()), high)?;
    if let Action::Divide(k) = action { values.leaving(0, k) } else { Some(values) }
}

/// Whether the values at which a `condition` holds are a progression.
fn is_simple(condition: &Condition) -> bool {
    condition.relation == Relation::Equal
        || (condition.modulus.is_none() && condition.relation != Relation::Unequal)
}

/// Those of `values` at which a simple `condition` holds. Any other leaves them as they are.
fn narrowed(values: Progression, condition: &Condition) -> Option<Progression> {
    let (number, end) = (i128::from(condition.number), u64::MAX.into());
    match (condition.modulus, condition.relation) {
        (Some(modulus), Relation::Equal) => values.leaving(condition.number, modulus),
        (None, Relation::Equal) => values.within(number, number),
        (None, Relation::Below) => values.within(0, number - 1),
        (None, Relation::AtMost) => values.within(0, number),
        (None, Relation::Above) => values.within(number + 1, end),
        (None, Relation::AtLeast) => values.within(number, end),
        _ => Some(values),
    }
}
