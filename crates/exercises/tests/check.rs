//! The textbook programs and some wrong ones, through the check that a learner's goes through.

use std::time::Duration;

use makeone::{backtrack, bfs, greedy, tabulation};
use makeone_exercises::Exercise::{self, Backtrack, Bfs, Greedy, Memoized, Tabulation};

fn verdict(exercise: Exercise) -> Result<String, String> {
    exercise.check(Duration::from_secs(100), &|_| {})
}

fn nothing(_: u64) -> Vec<u64> {
    todo!()
}

#[test]
fn each_textbook_program_passes() {
    for exercise in [
        Greedy(nothing),
        Memoized(nothing),
        Tabulation(nothing),
        Backtrack(|_| todo!()),
        Bfs(nothing),
    ] {
        assert!(verdict(exercise).unwrap_err().starts_with("Not begun"));
        let passed = verdict(exercise.textbook()).unwrap();
        assert!(passed.contains("on every N from 1 to"), "{passed}");
    }
}

#[test]
fn a_wrong_program_is_told_its_least_n_and_given_a_hint() {
    let wrong = [
        (
            Greedy(bfs::textbook::path),
            "fails at 4: it gives [4, 3, 1], but the rule gives [4, 2, 1]",
            "exactly one move",
        ),
        (
            Memoized(greedy::textbook::path),
            "fails at 10: its path 10 → 5 → 4 → 2 → 1 takes 4",
            "greedy first loses",
        ),
        (
            Tabulation(|n| tabulation::textbook::path(n)[1..].to_vec()),
            "fails at 1: it gives no route",
            "both its ends",
        ),
        (
            Backtrack(|steps| backtrack::textbook::walk(&steps[..steps.len().min(50)])),
            "fails at 50: its path starts at 49",
            "both its ends",
        ),
        (
            Bfs(|n| if n < 9 { bfs::textbook::path(n) } else { vec![n, 1] }),
            "fails at 9: its move 9 → 1 is illegal",
            "no remainder",
        ),
    ];
    for (exercise, fault, hint) in wrong {
        let words = verdict(exercise).unwrap_err();
        assert!(words.contains(fault) && words.contains(hint), "{words}");
    }
}

#[test]
fn a_memo_that_does_not_remember_is_told_so() {
    let forgetful = |n| {
        use makeone::Strategy;
        makeone::naive::Naive
            .solve_puzzle(&makeone::Puzzle::default(), n)
            .unwrap()
            .unwrap()
            .values()
            .collect()
    };
    let words = Memoized(forgetful).check(Duration::from_millis(50), &|_| {}).unwrap_err();
    assert!(words.contains("too slow") && words.contains("plain recursion"), "{words}");
}
