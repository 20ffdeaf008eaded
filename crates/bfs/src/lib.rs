//! Breadth-first search, down from N: the problem as a shortest path.
//!
//! **Idea.** Values are nodes and moves are edges of length one. Visit everything one move from N,
//! then everything two moves away, and so on. The first arrival at the goal is by a shortest path.
//!
//! **Invariant.** States leave the queue in order of their distance from N, and within one
//! distance in the order of their paths. So the first path to reach a state is the first of its
//! shortest.
//!
//! **Cost.** The goal is O(log N) moves away, and within that distance lie only the few values
//! just under each quotient of N. With two divisors that is O(log³ N) states, not N. Nothing is
//! shared between questions.
//!
//! **Choose it** for one large N, or when a variant has moves that lead upward too.
//!
//! ```
//! use makeone_core::{Rules, Strategy};
//!
//! let path = makeone_bfs::Bfs.solve(&Rules::default(), 1_000_000_000_000_000_000)?;
//! assert_eq!(path.steps(), 58);
//! # Ok::<(), makeone_core::Error>(())
//! ```

mod frontier;

use frontier::Frontier;
use makeone_core::{Error, Event, Info, Observer, Path, Rules, Silent, Solver, Strategy, Task};

/// Breadth-first search, down from N.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bfs;

struct Search {
    rules: Rules,
}

impl Search {
    /// Searches until the goal is the newest state in the frontier.
    fn run(&self, start: u64, observer: &mut (impl Observer + ?Sized)) -> Result<Frontier, Error> {
        let mut frontier = Frontier::new(start);
        'search: while let Some(n) = frontier.dequeue() {
            observer.on(Event::Enter { n });
            for (via, next) in self.rules.moves(n) {
                let new = frontier.enqueue_if_new(next)?;
                observer.on(Event::Reach { n, via, next, new });
                if next == self.rules.goal() {
                    break 'search;
                }
            }
        }
        observer.on(Event::Hold { bytes: frontier.bytes() });
        Ok(frontier)
    }

    /// Follows the parents from the goal back to `start`, then turns them round.
    fn find(&self, start: u64, observer: &mut (impl Observer + ?Sized)) -> Result<Path, Error> {
        let upward: Vec<u64> = self.run(start, observer)?.ancestry_of_newest().collect();
        for pair in upward.windows(2) {
            observer.on(Event::Follow { n: pair[1], next: pair[0] });
        }
        let mut path = Path::starting_at(start);
        path.extend(upward.into_iter().rev().skip(1));
        Ok(path)
    }
}

impl Solver for Search {
    fn path(&self, n: u64) -> Result<Path, Error> {
        self.find(n, &mut Silent)
    }

    fn steps(&self, n: u64) -> Result<u32, Error> {
        Ok(self.run(n, &mut Silent)?.ancestry_of_newest().count() as u32 - 1)
    }
}

impl Strategy for Bfs {
    fn info(&self) -> Info {
        let idea = "Search outward from N, level by level, until the goal turns up.";
        Info::new("bfs", idea, "O(log³ N)", "O(log³ N)")
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        Ok(Box::new(Search { rules: task.rules().clone() }))
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        Search { rules: task.rules().clone() }.find(task.last(), observer)
    }
}
