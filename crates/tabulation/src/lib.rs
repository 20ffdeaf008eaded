//! Bottom-up tabulation with a predecessor array: the standard answer.
//!
//! **Idea.** Every move leads to a smaller value. So fill a table upward from the goal: `n` takes
//! one step more than the best value that it can move to. Note which value that was, and the notes
//! spell the path.
//!
//! **Invariant.** When `n` is taken in hand, every cell below it holds its final answer.
//!
//! **Cost.** O(N) time and five bytes a state. After that, a count is one look-up.
//!
//! **Choose it** when there are many questions about small N, or to learn the method.
//!
//! ```
//! use makeone_core::{Rules, Strategy};
//!
//! let path = makeone_tabulation::Tabulation.solve(&Rules::default(), 10)?;
//! assert_eq!(path.down(), [10, 9, 3, 1]);
//! # Ok::<(), makeone_core::Error>(())
//! ```

use makeone_core::{
    Error, Event, Info, Move, Observer, Path, Silent, Solver, Strategy, Task, try_table,
};

/// Bottom-up tabulation with a predecessor array.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tabulation;

/// Half a gigabyte. No count below it passes 130 under any rules, so a count fits a byte.
const LARGEST_N: u64 = 100_000_000;

struct Table {
    goal: u64,
    steps: Vec<u8>,
    /// The value that each cell's answer was built on: the next one on its path.
    predecessor: Vec<u32>,
}

impl Table {
    fn fill(task: &Task, observer: &mut (impl Observer + ?Sized)) -> Result<Self, Error> {
        let (goal, divisors) = (task.rules().goal(), task.rules().divisors());
        let mut steps = try_table(0u8, task.last())?;
        let mut predecessor = try_table(0u32, task.last())?;
        observer.on(Event::Store { n: goal, steps: 0, next: None });

        // Between rounds this is steps[n − 1]; reading that back would stall on its own write.
        let mut best = 0;
        for n in goal + 1..steps.len() as u64 {
            observer.on(Event::Enter { n });
            let mut next = n - 1;
            best += 1;
            observer.on(Event::Weigh { n, via: Move::Subtract, next, steps: best });

            for divisor in divisors {
                let Some(quotient) = divisor.exact_quotient(n) else { continue };
                let candidate = u32::from(steps[quotient as usize]) + 1;
                let via = divisor.as_move();
                observer.on(Event::Weigh { n, via, next: quotient, steps: candidate });
                // Strictly fewer, so that a tie keeps the earlier move.
                if candidate < best {
                    (best, next) = (candidate, quotient);
                }
            }

            steps[n as usize] = best as u8;
            predecessor[n as usize] = next as u32;
            observer.on(Event::Store { n, steps: best, next: Some(next) });
        }
        observer.on(Event::Hold { bytes: size_of_val(&*steps) + size_of_val(&*predecessor) });
        Ok(Self { goal, steps, predecessor })
    }

    fn walk(&self, mut n: u64, observer: &mut (impl Observer + ?Sized)) -> Path {
        let mut path = Path::starting_at(n);
        while n != self.goal {
            let next = u64::from(self.predecessor[n as usize]);
            observer.on(Event::Follow { n, next });
            path.push(next);
            n = next;
        }
        path
    }
}

impl Solver for Table {
    fn path(&self, n: u64) -> Result<Path, Error> {
        Ok(self.walk(n, &mut Silent))
    }

    fn steps(&self, n: u64) -> Result<u32, Error> {
        Ok(self.steps[n as usize].into())
    }
}

impl Strategy for Tabulation {
    fn info(&self) -> Info {
        let idea = "Fill a table upward from the goal, noting each cell's predecessor.";
        Info::new("tabulation", idea, "O(N)", "O(N)").up_to(LARGEST_N)
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        Ok(Box::new(Table::fill(task, &mut Silent)?))
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        Ok(Table::fill(task, observer)?.walk(task.last(), observer))
    }
}
