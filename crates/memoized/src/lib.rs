//! Top-down recursion with a cache: the recurrence, written as it is said.
//!
//! **Idea.** `n` takes one step more than the best value that it can move to; ask about those
//! values the same way, and remember each answer so that none is worked out twice.
//!
//! **Invariant.** A cached answer is final. Every call is about a smaller value than its caller's,
//! so the recursion ends.
//!
//! **Cost.** O(N) time and O(N) *stack*. The chain n, n − 1, n − 2 ... makes the recursion about N
//! deep in whatever order the moves are tried, which is how learners' programs die. This one runs
//! on a thread whose stack is sized for N.
//!
//! **Choose it** to get from a recurrence to a right answer quickly, while N is small.
//!
//! ```
//! use makeone_core::{Rules, Strategy};
//!
//! let path = makeone_memoized::Memoized.solve(&Rules::default(), 10)?;
//! assert_eq!(path.down(), [10, 9, 3, 1]);
//! # Ok::<(), makeone_core::Error>(())
//! ```

mod stack;

use makeone_core::{
    Error, Event, Info, Observer, Path, Rules, Silent, Solver, Strategy, Task, try_table,
};

/// Top-down recursion with a cache.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memoized;

/// The recursion reserves about a gigabyte of address space here.
const LARGEST_N: u64 = 2_000_000;

#[derive(Clone, Copy)]
struct Answer {
    steps: u32,
    /// The next value on the path; at the goal, the goal.
    next: u32,
}

struct Memo {
    goal: u64,
    cache: Vec<Option<Answer>>,
    /// Where the stack stood at the goal, which is the deepest call.
    deepest: usize,
}

impl Memo {
    fn fewest(&mut self, rules: &Rules, n: u64, observer: &mut (impl Observer + ?Sized)) -> u32 {
        if let Some(Answer { steps, .. }) = self.cache[n as usize] {
            observer.on(Event::CacheHit { n, steps });
            return steps;
        }
        observer.on(Event::Enter { n });

        let mut best = Answer { steps: u32::MAX, next: n as u32 };
        if n == self.goal {
            best.steps = 0;
            self.deepest = stack::position();
        }
        for (via, next) in rules.moves(n) {
            let steps = self.fewest(rules, next, observer) + 1;
            observer.on(Event::Weigh { n, via, next, steps });
            // Strictly fewer, so that a tie keeps the earlier move.
            if steps < best.steps {
                best = Answer { steps, next: next as u32 };
            }
        }

        self.cache[n as usize] = Some(best);
        let next = (n != self.goal).then_some(best.next.into());
        observer.on(Event::Store { n, steps: best.steps, next });
        best.steps
    }

    /// Asks about the task's last N. Through n − 1, that caches every smaller N as well.
    /// Also returns the bytes of stack that it took.
    fn fill(task: &Task, observer: &mut (impl Observer + ?Sized)) -> Result<(Self, usize), Error> {
        let cache = try_table(None, task.last())?;
        let mut memo = Self { goal: task.rules().goal(), cache, deepest: 0 };
        stack::with_room_for(task.last(), move || {
            memo.fewest(task.rules(), task.last(), observer);
            let stack_bytes = stack::position().abs_diff(memo.deepest);
            (memo, stack_bytes)
        })
    }

    fn answer(&self, n: u64) -> Answer {
        self.cache[n as usize].expect("the recursion has cached every N of the task")
    }

    fn walk(&self, mut n: u64, observer: &mut (impl Observer + ?Sized)) -> Path {
        let mut path = Path::starting_at(n);
        while n != self.goal {
            let next = self.answer(n).next.into();
            observer.on(Event::Follow { n, next });
            path.push(next);
            n = next;
        }
        path
    }
}

impl Solver for Memo {
    fn path(&self, n: u64) -> Result<Path, Error> {
        Ok(self.walk(n, &mut Silent))
    }

    fn steps(&self, n: u64) -> Result<u32, Error> {
        Ok(self.answer(n).steps)
    }
}

impl Strategy for Memoized {
    fn info(&self) -> Info {
        let idea = "Recurse on every move, and cache each answer.";
        Info::new("memoized", idea, "O(N)", "O(N)").up_to(LARGEST_N)
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        Ok(Box::new(Memo::fill(task, &mut Silent)?.0))
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        // Events enlarge the frames, so the stack is measured on a run without them.
        let (_, stack_bytes) = Memo::fill(task, &mut Silent)?;
        let (memo, _) = Memo::fill(task, observer)?;
        observer.on(Event::Hold { bytes: size_of_val(&*memo.cache) });
        observer.on(Event::Hold { bytes: stack_bytes });
        Ok(memo.walk(task.last(), observer))
    }
}
