//! The plain moves that a list of rules gives at one value.

use std::ops::RangeInclusive;

use super::factors::LARGEST_FACTORED;
use super::sets::Members;
use super::{Hops, MOST_MOVES_AT_A_VALUE};
use crate::support::allowance::run_out;
use crate::{Action, Error, Factors, Hop, MoveKind, Rule};

#[derive(Debug)]
pub(crate) struct Listing(Vec<Entry>);

#[derive(Debug)]
struct Entry {
    rule: Rule,
    /// Those of the set that it subtracts, if it does.
    members: Option<Members>,
    /// The places of the rules that win where they give the same plain move.
    rivals: Vec<usize>,
}

impl Listing {
    pub(crate) fn new(rules: &[Rule]) -> Self {
        let entry = |(place, rule): (usize, &Rule)| {
            let wins = |&other: &usize| (rules[other].cost, other) < (rule.cost, place);
            let may_overlap = |&other: &usize| match (rules[other].kind, rule.kind) {
                (MoveKind::Plain(_), MoveKind::Plain(_)) => {
                    rules[other].kind.does_the_same_as(rule.kind)
                }
                (one, other) => one.scales() == other.scales(),
            };
            let rivals = (0..rules.len()).filter(wins).filter(may_overlap).collect();
            let members = match rule.kind {
                MoveKind::Subtract(set) => Some(Members::of(set)),
                _ => None,
            };
            Entry { rule: rule.clone(), members, rivals }
        };
        Self(rules.iter().enumerate().map(entry).collect())
    }

    /// The moves from `n` that land within `landings`.
    pub(crate) fn moves_from(&self, n: u64, landings: RangeInclusive<u64>) -> Hops<'_> {
        let (low, high) = landings.into_inner();
        let applying = self.0.iter().filter(move |entry| entry.rule.applies_to(n));
        Hops::of(applying.flat_map(move |entry| {
            let hops = entry.actions(n, low).filter_map(move |action| self.hop(entry, n, action));
            hops.filter(move |hop| (low..=high).contains(&hop.next))
        }))
    }

    /// The moves into `n` from the values up to `highest`, each with that value.
    pub(crate) fn moves_into(&self, n: u64, highest: u64) -> impl Iterator<Item = (u64, Hop)> {
        self.0.iter().flat_map(move |entry| {
            entry.sources(n, highest).filter_map(move |(from, action)| {
                let is_legal = from <= highest && entry.allows(from, action);
                Some((from, self.hop(entry, from, action).filter(|_| is_legal)?))
            })
        })
    }

    /// If its one rule is to subtract from a set: the members up to `largest`, and their cost.
    #[inline]
    pub(crate) fn only_set(&self, largest: u64) -> Option<(&[u64], u64)> {
        let [Entry { rule, members: Some(members), .. }] = &self.0[..] else { return None };
        rule.conditions.is_empty().then_some((members.up_to(largest)?, rule.cost))
    }

    /// No value up to `distance` above the lowest landing has more moves than about this.
    pub(crate) fn most_moves(&self, distance: u64) -> u64 {
        let of_entry = |entry: &Entry| match entry.rule.kind {
            MoveKind::Plain(_) => 1,
            MoveKind::Subtract(_) => {
                let members = entry.members.as_ref().and_then(|it| it.up_to(distance));
                members.map_or(MOST_MOVES_AT_A_VALUE, <[u64]>::len) as u64
            }
            MoveKind::SubtractDigit => 9,
            // Each prime that is tried counts as a move.
            MoveKind::Divide(_) => 20 + distance.isqrt() / 10,
        };
        self.0.iter().map(of_entry).sum()
    }

    /// None if `action` cannot be made, or if a rival gives it too.
    fn hop(&self, entry: &Entry, n: u64, action: Action) -> Option<Hop> {
        let next = action.apply(n).filter(|&next| next != n)?;
        let is_taken = entry.rivals.iter().any(|&rival| self.0[rival].allows(n, action));
        (!is_taken).then_some(Hop { action, cost: entry.rule.cost.into(), next })
    }
}

impl Entry {
    /// The rule's actions at `n`, the largest first. Subtractions that land below `low` may be missing.
    fn actions(&self, n: u64, low: u64) -> impl Iterator<Item = Action> {
        let others: Vec<Action> = match self.rule.kind {
            MoveKind::Plain(_) | MoveKind::Subtract(_) => Vec::new(),
            MoveKind::SubtractDigit => {
                let digits = digits_of(n);
                (1..=9).rev().filter(|&k| digits[k as usize]).map(Action::Subtract).collect()
            }
            MoveKind::Divide(_) if n > LARGEST_FACTORED => {
                run_out(Error::TooLargeToFactor { n });
                Vec::new()
            }
            MoveKind::Divide(factors) => factors.of(n).into_iter().map(Action::Divide).collect(),
        };
        let sizes = self.members_up_to(n.saturating_sub(low), n).iter().rev();
        let subtractions = sizes.map(|&size| Action::Subtract(size));
        self.rule.kind.action().into_iter().chain(subtractions).chain(others)
    }

    /// Whether the rule gives `action` at `n`.
    fn allows(&self, n: u64, action: Action) -> bool {
        let is_of_its_kind = match (self.rule.kind, action) {
            (MoveKind::Plain(own), _) => own.does_the_same_as(action),
            (MoveKind::Subtract(_), Action::Subtract(k)) => {
                self.members.as_ref().is_some_and(|members| members.contains(k))
            }
            (MoveKind::SubtractDigit, Action::Subtract(k @ 1..=9)) => digits_of(n)[k as usize],
            (MoveKind::Divide(_), Action::Divide(_)) if n > LARGEST_FACTORED => {
                run_out(Error::TooLargeToFactor { n });
                false
            }
            (MoveKind::Divide(factors), Action::Divide(k)) => factors.allows(n, k),
            _ => false,
        };
        is_of_its_kind && self.rule.applies_to(n)
    }

    /// Values and actions that lead to `n`. Among them are all that the rule gives up to `highest`.
    fn sources(&self, n: u64, highest: u64) -> Box<dyn Iterator<Item = (u64, Action)> + '_> {
        let undone = move |action: Action| Some((action.undo(n)?, action));
        match self.rule.kind {
            MoveKind::Plain(action @ Action::DivideDown(k)) => {
                let Some(first) = n.checked_mul(k) else { return Box::new(std::iter::empty()) };
                let values = unless_too_many(first, first.saturating_add(k - 1).min(highest), n);
                Box::new(values.map(move |from| (from, action)))
            }
            MoveKind::Plain(action) => Box::new(undone(action).into_iter()),
            MoveKind::Subtract(_) => {
                let sizes = self.members_up_to(highest.saturating_sub(n), n).iter();
                Box::new(sizes.map(|&size| Action::Subtract(size)).filter_map(undone))
            }
            MoveKind::SubtractDigit => Box::new((1..=9).map(Action::Subtract).filter_map(undone)),
            MoveKind::Divide(factors) => {
                let largest = highest.checked_div(n).unwrap_or(0);
                let largest = if factors == Factors::Small { largest.min(n) } else { largest };
                Box::new(unless_too_many(2, largest, n).map(Action::Divide).filter_map(undone))
            }
        }
    }

    fn members_up_to(&self, largest: u64, at: u64) -> &[u64] {
        let Some(members) = &self.members else { return &[] };
        members.up_to(largest).unwrap_or_else(|| {
            run_out(Error::TooManyMoves { at });
            &[]
        })
    }
}

/// The numbers from `first` to `last`, for the moves into the value `at`.
fn unless_too_many(first: u64, last: u64, at: u64) -> impl Iterator<Item = u64> {
    let are_too_many = last.saturating_sub(first) >= MOST_MOVES_AT_A_VALUE as u64;
    if are_too_many {
        run_out(Error::TooManyMoves { at });
    }
    (first..=last).take_while(move |_| !are_too_many)
}

/// Which of the digits 0 to 9 occur in `n`.
fn digits_of(mut n: u64) -> [bool; 10] {
    let mut occurs = [false; 10];
    while n > 0 {
        occurs[(n % 10) as usize] = true;
        n /= 10;
    }
    occurs
}

impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().map(|entry| &entry.rule).eq(other.0.iter().map(|entry| &entry.rule))
    }
}

impl Eq for Listing {}
