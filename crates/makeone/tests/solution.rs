//! Checking a plain function, and the textbook programs.

use std::time::Duration;

use makeone::verify::{Verifier, cross_check};
use makeone::{
    Algorithm, Decline, Error, Info, Observer, Puzzle, Route, Solution, SolutionError, backtrack,
    bfs, greedy, memoized, tabulation,
};

fn by_jumps(n: u64) -> u64 {
    if n < 3 { n - 1 } else { 1 + (n % 2 + by_jumps(n / 2)).min(n % 3 + by_jumps(n / 3)) }
}

/// The table that tries ÷2 only where ÷3 is illegal.
fn with_an_else(last: u64) -> Vec<u32> {
    let mut steps = vec![0; last as usize + 1];
    for n in 2..steps.len() {
        let divided =
            [3, 2].into_iter().find(|&it| n.is_multiple_of(it)).map_or(n - 1, |it| n / it);
        steps[n] = 1 + steps[n - 1].min(steps[divided]);
    }
    steps
}

fn failure(solution: &Solution) -> (u64, String, bool) {
    match solution.check() {
        Err(SolutionError::Wrong { n, fault, is_least, .. }) => (n, fault, is_least),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_right_function_is_told_what_it_was_checked_on() {
    let checked = Solution::from_count("mine", by_jumps).check().unwrap();
    assert_eq!((checked.every.clone(), checked.others.last()), (1..=2000, Some(&1_000_000)));
    assert!(checked.others.contains(&933_119));
    assert!(checked.to_string().starts_with("mine is right on every N from 1 to 2,000, and on "));

    let upward = |n| bfs::textbook::path(n).into_iter().rev().collect();
    Solution::from_path("upward", upward).check().unwrap();
}

#[test]
fn a_wrong_function_fails_at_its_least_n() {
    let count = Solution::from_count("mine", |n| with_an_else(n)[n as usize]);
    assert_eq!(failure(&count), (642, "it gives 11, but the fewest steps are 10".into(), true));
    assert!(count.check().unwrap_err().to_string().ends_with("→ 3 → 1."));
    assert_eq!(failure(&Solution::from_table("mine", with_an_else)).0, 642);
    assert_eq!(failure(&Solution::from_path("mine", greedy::textbook::path)).0, 10);

    let leaps =
        Solution::from_path(
            "mine",
            |n| if n == 7 { vec![7, 3, 1] } else { bfs::textbook::path(n) },
        );
    assert_eq!(failure(&leaps), (7, "its move 7 → 3 is illegal".into(), true));
    let (n, fault, _) = failure(&Solution::from_count("mine", |n| [0, 0, 1, 1][n as usize]));
    assert!(n == 4 && fault.starts_with("it panicked: index out of bounds"), "{fault}");
}

#[test]
fn a_failure_far_out_is_shrunk() {
    let overflows = Solution::from_count("mine", |n| by_jumps(n.min(70_000)));
    let least = (70_001..80_000).find(|&n| by_jumps(n) != by_jumps(70_000)).unwrap();
    assert!((least..least + 50).contains(&failure(&overflows).0));

    // Only a cell that no N ends on is wrong.
    let one_cell = |n| {
        let mut table = backtrack::textbook::table(n);
        table.get_mut(2345).into_iter().for_each(|cell| *cell += 1);
        table
    };
    assert_eq!(failure(&Solution::from_table("mine", one_cell)).0, 2345);
}

#[test]
fn a_recursion_may_go_a_million_deep_but_not_take_for_ever() {
    fn dive(n: u64, levels: u64) -> u64 {
        if levels == 0 { by_jumps(n) } else { std::hint::black_box(dive(n, levels - 1)) }
    }
    Solution::from_count("deep", |n| dive(n, if n == 1_000_000 { n } else { 0 })).check().unwrap();
    let slow = Solution::from_count("slow", by_jumps).with_patience(Duration::ZERO);
    assert!(matches!(slow.check(), Err(SolutionError::TooSlow { n: 2, .. })));
}

#[test]
fn it_takes_another_puzzle_and_is_timed_beside_the_five() {
    let coins = Puzzle::of_coins(&[3, 5]).unwrap();
    let fewest = |n: u64| {
        (0..5)
            .find(|threes| 3 * threes <= n && (n - 3 * threes).is_multiple_of(5))
            .map(|it| it + (n - 3 * it) / 5)
    };
    Solution::from_count("mine", fewest).on(&coins).check().unwrap();
    let careless = Solution::from_count("mine", |n| n / 5 + n % 5 / 3).on(&coins);
    assert_eq!(failure(&careless), (1, "it gives 0, but there is no route".into(), true));

    let mine = Solution::from_count("mine", by_jumps);
    let comparison = mine.compare().unwrap();
    let entries = &comparison.races()[0].entries;
    let names: Vec<_> = entries.iter().map(|entry| entry.info.name()).collect();
    assert_eq!(names, ["greedy", "memoized", "tabulation", "backtrack", "bfs", "mine"]);
    assert_eq!(entries[5].outcome.as_ref().unwrap().right, Some(16));
}

/// A program for the classic problem, as a strategy.
#[derive(Clone)]
struct Textbook(fn(u64) -> Vec<u64>);

impl Algorithm for Textbook {
    fn about(&self) -> Info {
        Info::new("textbook", "", "", "").any_optimal_path()
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        if *puzzle == Puzzle::default() { Ok(()) } else { Err(Decline::NotClassic) }
    }

    fn find(&self, puzzle: &Puzzle, n: u64, _: &mut impl Observer) -> Result<Option<Route>, Error> {
        Ok((n > 0).then(|| puzzle.route_through(n, self.0(n).into_iter().skip(1))))
    }
}

#[test]
fn the_verifier_proves_the_textbook_programs() {
    let least_failure = |program| {
        let report = Verifier::of_puzzle(&Puzzle::default(), 1..=1500).run(&[&Textbook(program)]);
        report.unwrap().failure.map(|failure| failure.n)
    };
    for program in [
        memoized::textbook::path,
        tabulation::textbook::path,
        backtrack::textbook::path,
        bfs::textbook::path,
    ] {
        assert_eq!(least_failure(program), None);
    }
    assert_eq!(
        least_failure(greedy::textbook::path),
        Some(greedy::textbook::first_counterexample())
    );
    assert_eq!(least_failure(|n| [bfs::textbook::path(n), vec![77]].concat()), Some(1));
}

#[test]
fn the_cross_check_finds_a_mistake_that_shows_late() {
    cross_check(&[&Textbook(bfs::textbook::path)]).unwrap();
    let walk = |n: u64| {
        let steps = with_an_else(n);
        let onward = |&n: &u64| {
            let puzzle = Puzzle::default();
            let mut nexts = puzzle.moves_from(n).map(|hop| hop.next);
            nexts.find(|&next| steps[next as usize] + 1 == steps[n as usize])
        };
        std::iter::successors(Some(n), onward).collect()
    };
    let failure = cross_check(&[&Textbook(walk)]).unwrap_err().to_string();
    assert!(failure.starts_with("textbook fails from 642,"), "{failure}");
}
