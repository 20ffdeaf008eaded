//! The recursion is as deep as N, and must not depend on the caller's stack.

use makeone_core::{Observer, Puzzle, Strategy, Work};
use makeone_memoized::Memoized;

#[derive(Default)]
struct Depth {
    now: u64,
    deepest: u64,
    bytes: Vec<usize>,
}

impl Observer for Depth {
    fn note(&mut self, event: Work) {
        match event {
            Work::Enter { .. } => self.now += 1,
            Work::Store { .. } => self.now -= 1,
            Work::Hold { bytes } => self.bytes.push(bytes),
            _ => {}
        }
        self.deepest = self.deepest.max(self.now);
    }
}

#[test]
fn recurses_two_million_deep_from_any_thread() {
    let (rules, n) = (Puzzle::default(), Memoized.info().largest_n());
    let mut depth = Depth::default();
    let path = Memoized.trace_puzzle(&rules, n, &mut depth).unwrap().unwrap();
    assert_eq!((n, depth.deepest, path.steps()), (2_000_000, n, 20));

    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert_eq!(pool.install(|| Memoized.solve_puzzle(&rules, n)), Ok(Some(path)));
}

#[test]
fn reports_the_stack_that_it_used() {
    let mut depth = Depth::default();
    Memoized.trace_puzzle(&Puzzle::default(), 10_000, &mut depth).unwrap();
    let [cache, stack] = depth.bytes[..] else { panic!("two reports, not {:?}", depth.bytes) };
    assert_eq!(cache, 10_000);
    assert!((16 * 10_000..400 * 10_000).contains(&stack), "{stack}");
}
