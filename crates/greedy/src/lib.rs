//! Greedy policies, and the N on which they lose.
//!
//! **Idea.** Take the move that looks best now, and never look back. It is everyone's first
//! thought, and it is wrong: from 10, dividing gives 10 → 5 → 4 → 2 → 1, while the unpromising
//! subtraction gives 10 → 9 → 3 → 1.
//!
//! **Invariant.** Only that each move is legal, so the count is an upper bound.
//!
//! **Cost.** O(log N) time, and no memory but the path.
//!
//! **Choose it** when there is a single divisor, where dividing first is optimal. Otherwise, use
//! [`find_counterexamples`] to see how it fails.
//!
//! ```
//! use makeone_core::{Rules, Strategy};
//!
//! let path = makeone_greedy::Greedy::default().solve(&Rules::default(), 10)?;
//! assert_eq!(path.down(), [10, 5, 4, 2, 1]);
//! # Ok::<(), makeone_core::Error>(())
//! ```

mod finder;
mod policy;

pub use finder::{Counterexample, Findings, find_counterexamples};
use makeone_core::{Error, Event, Info, Observer, Path, Rules, Silent, Solver, Strategy, Task};
pub use policy::{Policy, UnknownPolicy};

/// A [`Policy`] as a strategy. It says that it is not exact.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy {
    policy: Policy,
}

impl Greedy {
    /// The strategy that follows `policy`.
    pub const fn new(policy: Policy) -> Self {
        Self { policy }
    }
}

struct Walker {
    policy: Policy,
    rules: Rules,
}

impl Walker {
    fn walk(&self, mut n: u64, observer: &mut (impl Observer + ?Sized)) -> Path {
        let mut path = Path::starting_at(n);
        while n != self.rules.goal() {
            observer.on(Event::Enter { n });
            let next = self.policy.choose(&self.rules, n, observer);
            observer.on(Event::Follow { n, next });
            path.push(next);
            n = next;
        }
        path
    }
}

impl Solver for Walker {
    fn path(&self, n: u64) -> Result<Path, Error> {
        Ok(self.walk(n, &mut Silent))
    }
}

impl Strategy for Greedy {
    fn info(&self) -> Info {
        let name = match self.policy {
            Policy::DIVIDE_FIRST => "greedy".to_owned(),
            policy => format!("greedy:{policy}"),
        };
        Info::new(name, self.policy.idea(), "O(log N)", "O(1)").inexact()
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        Ok(Box::new(Walker { policy: self.policy, rules: task.rules().clone() }))
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        Ok(Walker { policy: self.policy, rules: task.rules().clone() }.walk(task.last(), observer))
    }
}
