//! A table of counts alone: the path is rebuilt by backtracking through it.
//!
//! **Idea.** A predecessor array says nothing that the counts do not. A move is optimal exactly
//! when it leads to a cell whose count is one less, so test the moves until one does.
//!
//! **Invariant.** The value in hand always lies on an optimal path, and its cell says how many
//! moves remain. No choice is ever undone.
//!
//! **Cost.** O(N) time and one byte a state. A path takes a few tests a move.
//!
//! **Choose it** over tabulation whenever memory counts.
//!
//! ```
//! use makeone_core::{Rules, Strategy};
//!
//! let path = makeone_backtrack::Backtrack.solve(&Rules::default(), 10)?;
//! assert_eq!(path.down(), [10, 9, 3, 1]);
//! # Ok::<(), makeone_core::Error>(())
//! ```

use makeone_core::{
    Error, Event, Info, Move, Observer, Path, Rules, Silent, Solver, Strategy, Task, try_table,
};

/// A byte table from which the path is rebuilt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backtrack;

/// One gigabyte. No count below it passes 140 under any rules, so a count fits a byte.
const LARGEST_N: u64 = 1_000_000_000;

struct Counts {
    rules: Rules,
    steps: Vec<u8>,
}

impl Counts {
    fn fill(task: &Task, observer: &mut (impl Observer + ?Sized)) -> Result<Self, Error> {
        let rules = task.rules();
        let mut steps = try_table(0u8, task.last())?;
        observer.on(Event::Store { n: rules.goal(), steps: 0, next: None });

        // Between rounds this is the count of n − 1, so subtracting needs no look-up.
        let mut best = 0;
        for n in rules.goal() + 1..steps.len() as u64 {
            observer.on(Event::Enter { n });
            best += 1;
            observer.on(Event::Weigh { n, via: Move::Subtract, next: n - 1, steps: best });

            for divisor in rules.divisors() {
                let Some(next) = divisor.exact_quotient(n) else { continue };
                let candidate = u32::from(steps[next as usize]) + 1;
                observer.on(Event::Weigh { n, via: divisor.as_move(), next, steps: candidate });
                best = best.min(candidate);
            }

            steps[n as usize] = best as u8;
            observer.on(Event::Store { n, steps: best, next: None });
        }
        observer.on(Event::Hold { bytes: size_of_val(&*steps) });
        Ok(Self { rules: rules.clone(), steps })
    }

    fn rebuild(&self, mut n: u64, observer: &mut (impl Observer + ?Sized)) -> Path {
        let mut path = Path::starting_at(n);
        // Some move fits at every value but the goal, which has no moves.
        while let Some((_, next)) = self.rules.moves(n).find(|&(via, next)| {
            let fits = self.steps[next as usize] + 1 == self.steps[n as usize];
            observer.on(Event::Test { n, via, next, fits });
            fits
        }) {
            observer.on(Event::Follow { n, next });
            path.push(next);
            n = next;
        }
        path
    }
}

impl Solver for Counts {
    fn path(&self, n: u64) -> Result<Path, Error> {
        Ok(self.rebuild(n, &mut Silent))
    }

    fn steps(&self, n: u64) -> Result<u32, Error> {
        Ok(self.steps[n as usize].into())
    }
}

impl Strategy for Backtrack {
    fn info(&self) -> Info {
        let idea = "Fill a table of counts alone, then find the path in it.";
        Info::new("backtrack", idea, "O(N)", "O(N)").up_to(LARGEST_N)
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        Ok(Box::new(Counts::fill(task, &mut Silent)?))
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        Ok(Counts::fill(task, observer)?.rebuild(task.last(), observer))
    }
}
