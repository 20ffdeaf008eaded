//! Each strategy's own report of its memory, against the allocator's.

use makeone::{Observer, Puzzle, Work};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[derive(Default)]
struct Reported {
    held: usize,
    stack: usize,
}

impl Observer for Reported {
    fn note(&mut self, work: Work) {
        match work {
            Work::Hold { bytes } => self.held += bytes,
            Work::Stack { bytes } => self.stack = bytes,
            _ => {}
        }
    }
}

#[test]
fn each_report_is_within_a_fifth_or_2_kb_of_the_allocators() {
    let mut misses = Vec::new();
    for (moves, goal) in [
        ("-1,/2,/3", 1),
        ("-1:2,/2:3,/3:5", 1),
        ("+1,-1,/2,/3", 1),
        ("-2,-3,/2,/5", 0),
        ("-1,-3,-4", 0),
        ("-digit", 0),
        ("-square", 0),
    ] {
        let puzzle = Puzzle::parse(moves, goal).unwrap().giving_up_after(200_000);
        for (strategy, n) in
            makeone::every_strategy().iter().flat_map(|it| [100, 9998, 99_998].map(|n| (it, n)))
        {
            let mut reported = Reported::default();
            let Ok(Some(route)) = strategy.trace_puzzle(&puzzle, n, &mut reported) else {
                continue;
            };
            let reported = reported.held - reported.stack + route.bytes();

            let before = HEAP.current_usage();
            HEAP.reset_peak_usage();
            drop(strategy.solve_puzzle(&puzzle, n));
            let allocated = HEAP.peak_usage() - before;
            if reported.abs_diff(allocated) > (allocated / 5).max(2000) {
                misses.push(format!(
                    "{} from {n} by {moves}: {reported}, not {allocated}",
                    strategy.info().name()
                ));
            }
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}
