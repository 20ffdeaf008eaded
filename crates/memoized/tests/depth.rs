//! The recursion is as deep as N, and must not depend on the caller's stack.

use makeone_core::{Event, Observer, Rules, Strategy};
use makeone_memoized::Memoized;

#[derive(Default)]
struct Depth {
    now: u64,
    deepest: u64,
    bytes: Vec<usize>,
}

impl Observer for Depth {
    fn on(&mut self, event: Event) {
        match event {
            Event::Enter { .. } => self.now += 1,
            Event::Store { .. } => self.now -= 1,
            Event::Hold { bytes } => self.bytes.push(bytes),
            _ => {}
        }
        self.deepest = self.deepest.max(self.now);
    }
}

#[test]
fn recurses_two_million_deep_from_any_thread() {
    let (rules, n) = (Rules::default(), Memoized.info().largest_n());
    let mut depth = Depth::default();
    let path = Memoized.trace(&rules, n, &mut depth).unwrap();
    assert_eq!((n, depth.deepest, path.steps()), (2_000_000, n, 20));

    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert_eq!(pool.install(|| Memoized.solve(&rules, n)), Ok(path));
}

#[test]
fn reports_the_stack_that_it_used() {
    let mut depth = Depth::default();
    Memoized.trace(&Rules::default(), 10_000, &mut depth).unwrap();
    let [cache, stack] = depth.bytes[..] else { panic!("two reports, not {:?}", depth.bytes) };
    assert_eq!(cache, 12 * 10_001);
    assert!((16 * 10_000..512 * 10_000).contains(&stack), "{stack}");
}
