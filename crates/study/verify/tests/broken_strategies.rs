//! The verifier must name the least N at which a deliberately broken strategy is wrong.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};

use makeone_bfs::Bfs;
use makeone_core::{
    Action, Algorithm, BadInput, Cost, Error, Info, Limit, Observer, PricedMove, Puzzle, Route,
    Router, Strategy,
};
use makeone_tabulation::Tabulation;
use makeone_verify::{Basis, Failure, Fault, Verifier, VerifyError};

/// Given N, may spoil the right count and values.
type Spoil = fn(u64, &mut u32, &mut Vec<u64>);

#[derive(Clone)]
struct Broken(Info, Spoil);

fn broken(spoil: Spoil) -> Broken {
    Broken(Info::new("broken", "", "", ""), spoil)
}

impl Algorithm for Broken {
    fn about(&self) -> Info {
        self.0.clone()
    }

    fn find(&self, puzzle: &Puzzle, n: u64, _: &mut impl Observer) -> Result<Option<Route>, Error> {
        Spoiled(puzzle.clone(), self.1).route(n)
    }

    fn for_range(&self, puzzle: &Puzzle, _: RangeInclusive<u64>) -> Result<Box<dyn Router>, Error> {
        Ok(Box::new(Spoiled(puzzle.clone(), self.1)))
    }
}

struct Spoiled(Puzzle, Spoil);

impl Spoiled {
    fn answer(&self, n: u64) -> Result<(u32, Route), Error> {
        let right = Bfs.solve_puzzle(&self.0, n)?.unwrap();
        let (mut steps, mut values) = (right.steps() as u32, right.values().collect());
        self.1(n, &mut steps, &mut values);
        if values.is_empty() {
            return Err(BadInput::ZeroCoin.into());
        }
        Ok((steps, path(&values)))
    }
}

impl Router for Spoiled {
    fn route(&self, n: u64) -> Result<Option<Route>, Error> {
        Ok(Some(self.answer(n)?.1))
    }

    fn cost(&self, n: u64) -> Result<Option<Cost>, Error> {
        Ok(Some(self.answer(n)?.0.into()))
    }
}

/// Each value follows from the one before by −1, or else by a division.
fn path(values: &[u64]) -> Route {
    let mut route = Route::starting_at(values[0]);
    for &[n, next] in values.array_windows() {
        let action = if next + 1 == n { Action::Subtract(1) } else { Action::Divide(n / next) };
        route.push_run(PricedMove::new(action, 1), 1);
    }
    route
}

fn failure(range: RangeInclusive<u64>, strategies: &[&dyn Strategy]) -> Failure {
    let verifier = Verifier::of_puzzle(&Puzzle::default(), range).reference(&Bfs);
    verifier.run(strategies).unwrap().failure.expect("a failure")
}

#[track_caller]
fn assert_caught(spoil: Spoil, n: u64, fault: &Fault) {
    for strategies in [[&Tabulation as &dyn Strategy, &broken(spoil)], [&broken(spoil), &Bfs]] {
        let found = failure(1..=3000, &strategies);
        assert_eq!((found.n, found.strategy.as_str(), &found.fault), (n, "broken", fault));
    }
}

/// A legal path with an honest count, one move too long.
fn detour_at_10(n: u64, steps: &mut u32, values: &mut Vec<u64>) {
    if n == 10 {
        (*steps, *values) = (4, vec![10, 5, 4, 2, 1]);
    }
}

fn other_tie_at_6(n: u64, _: &mut u32, values: &mut Vec<u64>) {
    if n == 6 {
        *values = vec![6, 2, 1];
    }
}

#[test]
fn an_illegal_move() {
    let spoil: Spoil = |n, _, values| values.retain(|&value| n != 25 || value == 25 || value == 1);
    assert_caught(spoil, 25, &Fault::IllegalMove { from: 25, to: 1 });
}

#[test]
fn a_move_past_the_goal() {
    let spoil: Spoil = |n, _, values| values.extend((n == 7).then_some(0));
    assert_caught(spoil, 7, &Fault::IllegalMove { from: 1, to: 0 });
}

#[test]
fn a_count_off_by_one() {
    let mismatch =
        |count, length| Fault::CostMismatch { claimed: Some(count), actual: Some(length) };
    assert_caught(|n, steps, _| *steps += u32::from(n >= 642), 642, &mismatch(11, 10));
    assert_caught(|_, steps, _| *steps += 1, 1, &mismatch(1, 0));
}

#[test]
fn a_wrong_start_or_end() {
    let start = Fault::WrongStart { start: 3 };
    assert_caught(|n, _, values| values.retain(|&value| n != 9 || value != 9), 9, &start);
    let end = Fault::WrongEnd { end: 3 };
    assert_caught(|n, _, values| values.retain(|&value| n != 9 || value != 1), 9, &end);
}

#[test]
fn no_answer() {
    let fault = Fault::NoAnswer(BadInput::ZeroCoin.into());
    assert_caught(|n, _, values| values.retain(|_| n != 77), 77, &fault);
}

#[test]
fn another_of_the_tied_paths() {
    let fault = Fault::NotFirst { path: path(&[6, 2, 1]), earlier: path(&[6, 3, 1]) };
    assert_caught(other_tie_at_6, 6, &fault);
    assert_eq!(failure(1..=100, &[&broken(other_tie_at_6)]).fault, fault);
}

#[test]
fn another_tie_further_down_the_path() {
    let spoil: Spoil = |n, _, values| {
        if n == 7 {
            *values = vec![7, 6, 2, 1];
        }
    };
    let fault = Fault::NotFirst { path: path(&[7, 6, 2, 1]), earlier: path(&[7, 6, 3, 1]) };
    assert_caught(spoil, 7, &fault);
}

#[test]
fn an_inexact_strategy_may_break_ties_as_it_likes() {
    let inexact = Broken(Info::new("inexact", "", "", "").inexact(), other_tie_at_6);
    let report = Verifier::of_puzzle(&Puzzle::default(), 1..=50).run(&[&Bfs, &inexact]).unwrap();
    assert_eq!(report.failure, None);
}

#[test]
fn a_strategy_of_any_optimal_path_may_break_ties_but_not_lose() {
    let info = || Info::new("a-star", "", "", "").any_optimal_path();
    let other_tie = Broken(info(), other_tie_at_6);
    for range in [1..=50, 6..=50] {
        let verifier = Verifier::of_puzzle(&Puzzle::default(), range).reference(&other_tie);
        assert_eq!(verifier.run(&[&other_tie, &Bfs, &Tabulation]).unwrap().failure, None);
    }
    assert_eq!(failure(1..=50, &[&Broken(info(), detour_at_10)]).n, 10);
}

#[test]
fn all_strategies_wrong_in_the_same_way() {
    let twins: [&dyn Strategy; 2] = [&broken(detour_at_10), &broken(detour_at_10)];
    for range in [1..=100, 10..=10] {
        let found = failure(range, &twins);
        assert_eq!(found.n, 10);
        let reason = "it takes 4 steps (10 → 5 → 4 → 2 → 1), but the fewest is 3";
        assert_eq!(found.fault.to_string(), reason);
    }
}

#[test]
fn wrong_at_the_last_n_only() {
    let last = broken(|n, steps, _| *steps += u32::from(n == 3001 || n == u64::MAX));
    assert_eq!(failure(1..=3001, &[&last]).n, 3001);
    assert_eq!(failure(u64::MAX - 2..=u64::MAX, &[&last]).n, u64::MAX);
    assert_eq!(
        Verifier::of_puzzle(&Puzzle::default(), 1..=3000).run(&[&last]).unwrap().failure,
        None
    );
}

#[test]
fn the_least_failure_wins_on_any_number_of_threads() {
    let late = broken(|n, steps, _| *steps += u32::from(n >= 1499));
    for threads in [1, 2, 7] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let report =
            pool.install(|| Verifier::of_puzzle(&Puzzle::default(), 1..=3000).run(&[&late]));
        let report = report.unwrap();
        assert_eq!((report.failure.unwrap().n, report.strategies[0].checked), (1499, 1499));
    }
}

#[test]
fn only_a_range_from_the_goal_is_a_proof() {
    let rules = Puzzle::of_divisors(&[2, 5], 0).unwrap();
    let run =
        |range| Verifier::of_puzzle(&rules, range).reference(&Bfs).run(&[&Tabulation]).unwrap();
    let (proof, window) = (run(0..=99), run(50..=99));
    assert_eq!((proof.basis, proof.failure), (Basis::Proof, None));
    assert_eq!((window.basis, window.failure), (Basis::CrossCheck("bfs".into()), None));
    assert_eq!((proof.strategies[0].checked, window.strategies[0].checked), (100, 50));
}

#[test]
fn a_window_needs_an_exact_reference() {
    let verifier = Verifier::of_puzzle(&Puzzle::default(), 5..=9);
    assert_eq!(verifier.run(&[&Bfs]), Err(VerifyError::NoReference));
    let inexact = Broken(Info::new("inexact", "", "", "").inexact(), detour_at_10);
    assert_eq!(verifier.reference(&inexact).run(&[&Bfs]), Err(VerifyError::NoReference));
}

#[test]
fn a_strategy_out_of_reach_is_skipped_or_an_error() {
    let short = Broken(Info::new("short", "", "", "").up_to(5), detour_at_10);
    let reason =
        Error::Limit(Limit::TooLarge { strategy: "short".into(), limit: 5, requested: 20 });
    let verifier = Verifier::of_puzzle(&Puzzle::default(), 1..=20);
    assert_eq!(verifier.run(&[&short, &Bfs]), Err(reason.clone().into()));

    let verifier = verifier.may_skip(true);
    let coverage = verifier.run(&[&short, &Bfs]).unwrap().strategies;
    assert_eq!((coverage[0].checked, &coverage[0].skipped), (0, &Some(reason)));
    assert_eq!((coverage[1].checked, &coverage[1].skipped), (20, &None));
    assert_eq!(verifier.run(&[&short]), Err(VerifyError::NothingChecked));
}

#[test]
fn progress_adds_up_to_the_range() {
    let done = AtomicU64::new(0);
    let progress = |more| _ = done.fetch_add(more, Ordering::Relaxed);
    let verifier = Verifier::of_puzzle(&Puzzle::default(), 700..=5000).reference(&Tabulation);
    verifier.progress(&progress).run(&[&Tabulation]).unwrap();
    assert_eq!(done.into_inner(), 4301);
}
