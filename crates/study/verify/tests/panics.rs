//! A strategy that panics has failed, at the least N that makes it.

use std::ops::RangeInclusive;

use makeone_bfs::Bfs;
use makeone_core::{Algorithm, Error, Info, Observer, Puzzle, Route, Router, Strategy};
use makeone_verify::Verifier;

/// Right, but for a panic when it is asked about a multiple of `answering`, or prepared up to
/// `preparing`.
#[derive(Clone, Copy)]
struct Fragile {
    answering: u64,
    preparing: u64,
}

impl Algorithm for Fragile {
    fn about(&self) -> Info {
        Info::new("fragile", "Panic now and then.", "O(1)", "O(1)")
    }

    fn find(&self, puzzle: &Puzzle, n: u64, _: &mut impl Observer) -> Result<Option<Route>, Error> {
        assert!(!n.is_multiple_of(self.answering), "no answer");
        Bfs.solve_puzzle(puzzle, n)
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        assert!(*starts.end() < self.preparing, "no room for {}", starts.end());
        let (fragile, puzzle) = (*self, puzzle.clone());
        Ok(Box::new(move |n| fragile.find(&puzzle, n, &mut makeone_core::Silent)))
    }
}

fn failure(puzzle: &Puzzle, answering: u64, preparing: u64) -> String {
    let report = Verifier::of_puzzle(puzzle, 1..=999).run(&[&Fragile { answering, preparing }]);
    report.unwrap().failure.unwrap().to_string()
}

#[test]
fn a_panic_in_an_answer_is_blamed_on_its_own_n() {
    let both_ways = Puzzle::parse("+1,-1,/2", 1).unwrap().within(1..=999).unwrap();
    for puzzle in [Puzzle::default(), both_ways] {
        let failure = failure(&puzzle, 7, 5000);
        assert!(failure.starts_with("fragile fails at 7: it panicked: no answer ("), "{failure}");
        assert!(failure.contains("panics.rs:"), "{failure}");
    }
}

#[test]
fn a_panic_in_filling_a_table_is_traced_to_its_n_unless_a_smaller_one_fails() {
    let begins = |answering, preparing, words| {
        let failure = failure(&Puzzle::default(), answering, preparing);
        assert!(failure.starts_with(words), "{failure}");
    };
    begins(5000, 256, "fragile fails at 256: it panicked: no room for 256");
    begins(5000, 0, "fragile fails at 1: it panicked: no room for 1");
    begins(100, 256, "fragile fails at 100: it panicked: no answer");
}

/// Its range is right, but its `find` goes wrong from some start on.
#[derive(Clone)]
struct TwoMinds {
    wrong_from: u64,
    wrong: fn() -> Option<Route>,
}

impl Algorithm for TwoMinds {
    fn about(&self) -> Info {
        Info::new("two-minds", "Answer a range in another way.", "O(1)", "O(1)")
    }

    fn find(&self, puzzle: &Puzzle, n: u64, _: &mut impl Observer) -> Result<Option<Route>, Error> {
        if n < self.wrong_from { Bfs.solve_puzzle(puzzle, n) } else { Ok((self.wrong)()) }
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        Bfs.for_range(puzzle, starts)
    }
}

#[test]
fn find_is_held_against_the_range() {
    let failure = |wrong_from, wrong| {
        let verifier = Verifier::of_puzzle(&Puzzle::default(), 1..=999);
        verifier.run(&[&TwoMinds { wrong_from, wrong }]).unwrap().failure.unwrap().to_string()
    };
    assert!(failure(0, || panic!("no idea")).starts_with("two-minds fails at 1: it panicked"));
    assert!(failure(300, || None).starts_with("two-minds fails at 500: asked by `find` it gives"));
    assert!(failure(999, || Some(Route::starting_at(999))).contains("its path ends at 999"));
}
