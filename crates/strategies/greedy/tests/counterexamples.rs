//! Where each policy loses. The expected values come from a separate, plain program.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};

use makeone_bfs::Bfs;
use makeone_core::{Puzzle, Strategy};
use makeone_greedy::{Losses, Policy, find_losses};
use makeone_tabulation::Tabulation;

fn find(policy: &str, divisors: &[u64], range: RangeInclusive<u64>) -> Losses {
    let rules = Puzzle::of_divisors(divisors, 1).unwrap();
    find_losses(&policy.parse().unwrap(), &Tabulation, &rules, range, 6, &|_| {}).unwrap()
}

fn first(findings: &Losses) -> Vec<u64> {
    findings.listed().map(|found| found.unwrap().n).collect()
}

#[test]
fn the_simple_policies_up_to_a_million() {
    for (policy, least, count, worst, excess) in [
        ("divide-first", [10, 11, 20, 22, 23, 28], 858_345, 491_518, 15),
        ("chase-largest", [16, 17, 32, 40, 41, 48], 669_924, 354_292, 14),
    ] {
        let findings = find(policy, &[2, 3], 1..=1_000_000);
        assert_eq!((first(&findings), findings.count()), (least.to_vec(), count));
        let found = findings.worst().unwrap().unwrap();
        assert_eq!(
            (found.n, found.greedy.unwrap().steps() - found.optimal.steps()),
            (worst, excess)
        );
    }
}

#[test]
fn looking_further_only_delays_the_loss() {
    for (moves, n) in (1..).zip([10, 28, 94, 142, 94, 274]) {
        assert_eq!(first(&find(&format!("lookahead:{moves}"), &[2, 3], 1..=300))[0], n);
    }
}

#[test]
fn other_divisors() {
    assert_eq!(first(&find("divide-first", &[2, 5], 1..=100))[0], 6);
    assert_eq!(first(&find("divide-first", &[4, 6], 1..=100))[0], 44);
    let alone = find("divide-first", &[2], 1..=50_000);
    assert_eq!((alone.count(), alone.worst()), (0, Ok(None)));
}

#[test]
fn names_the_move_that_lost() {
    let found = find("divide-first", &[2, 3], 11..=11).worst().unwrap().unwrap();
    assert_eq!(found.greedy.unwrap().values().collect::<Vec<_>>(), [11, 10, 5, 4, 2, 1]);
    assert_eq!(found.optimal.values().collect::<Vec<_>>(), [11, 10, 9, 3, 1]);
    assert_eq!(found.wrong_turn.map(|turn| (turn.index, turn.better)), Some((1, 9)));
}

#[test]
fn adjoining_windows_add_up() {
    let count = |range| find("divide-first", &[2, 3], range).count();
    assert_eq!(count(1..=1_200_000), count(1..=1_000_000) + count(1_000_001..=1_200_000));
}

#[test]
fn searches_the_top_of_the_range_and_reports_progress() {
    let (rules, range) = (Puzzle::of_divisors(&[2, 3], 0).unwrap(), u64::MAX - 9..=u64::MAX);
    let done = AtomicU64::new(0);
    let progress = |more| _ = done.fetch_add(more, Ordering::Relaxed);
    let findings = find_losses(&Policy::default(), &Bfs, &rules, range.clone(), 99, &progress);
    let steps =
        |strategy: &dyn Strategy, n| strategy.solve_puzzle(&rules, n).unwrap().unwrap().steps();
    let losses = range.filter(|&n| steps(&Policy::default(), n) > steps(&Bfs, n));
    assert_eq!(first(&findings.unwrap()), losses.collect::<Vec<_>>());
    assert_eq!(done.into_inner(), 10);
}

#[test]
fn policies_parse_and_name_their_strategies() {
    for (text, name, idea) in [
        ("largest-first", "greedy", "Divide by"),
        ("divide-first", "greedy:divide-first", "Divide by"),
        ("chase-largest", "greedy:chase-largest", "Divide first"),
        ("lookahead:8", "greedy:lookahead:8", "Look"),
    ] {
        let policy: Policy = text.parse().unwrap();
        let info = policy.info();
        assert_eq!(
            (policy.to_string().as_str(), info.name(), info.is_exact()),
            (text, name, false)
        );
        assert!(info.idea().starts_with(idea));
    }
    for text in ["", "lookahead", "lookahead:0", "lookahead:9", "lookahead:300", "best"] {
        assert!(text.parse::<Policy>().is_err(), "{text}");
    }
}

#[test]
fn greedy_is_no_measure_of_itself() {
    let (policy, rules) = (Policy::default(), Puzzle::default());
    let refusal = find_losses(&policy, &policy, &rules, 1..=99, 1, &|_| {}).err();
    assert_eq!(
        refusal,
        Some(makeone_core::Error::BadInput(makeone_core::BadInput::NotExact {
            strategy: "greedy".into()
        }))
    );
}
