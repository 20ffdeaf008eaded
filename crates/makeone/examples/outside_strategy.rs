//! A strategy written against the public API alone, and proved by the verifier.
//!
//! Run it with `cargo run --example outside_strategy`. Then leave out a move, and see which N the
//! verifier names.

use std::collections::VecDeque;

use makeone::verify::Verifier;
use makeone::{Error, Info, Path, Rules, Solver, Strategy, Task, try_table};

/// The Primitive Calculator, taken at its word: search upward from the goal by +1 and ×d.
struct Upward;

struct Distances {
    rules: Rules,
    from_goal: Vec<u32>,
}

impl Strategy for Upward {
    fn info(&self) -> Info {
        Info::new("upward", "Search upward from the goal.", "O(N)", "O(N)").up_to(10_000_000)
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        let rules = task.rules().clone();
        let mut from_goal = try_table(u32::MAX, task.last())?;
        from_goal[rules.goal() as usize] = 0;
        let mut queue = VecDeque::from([rules.goal()]);
        while let Some(n) = queue.pop_front() {
            let multiples = rules.divisors().iter().map(|divisor| n * divisor.get());
            for next in multiples.chain([n + 1]).filter(|&next| next <= task.last()) {
                if from_goal[next as usize] == u32::MAX {
                    from_goal[next as usize] = from_goal[n as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
        Ok(Box::new(Distances { rules, from_goal }))
    }
}

impl Solver for Distances {
    fn path(&self, n: u64) -> Result<Path, Error> {
        let mut path = Path::starting_at(n);
        // `moves` lists them in the order that breaks ties, and `min_by_key` keeps the first.
        let distance = |&(_, next): &(_, u64)| self.from_goal[next as usize];
        while let Some((_, next)) = self.rules.moves(path.end()).min_by_key(distance) {
            path.push(next);
        }
        Ok(path)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for rules in [Rules::default(), Rules::new(&[2, 5, 7], 0)?] {
        // A range from the goal is a proof, so no other strategy is needed.
        let verifier = Verifier::new(&rules, rules.goal()..=100_000);
        match verifier.run(&[&Upward])?.failure {
            Some(failure) => {
                return Err(format!(
                    "{} fails at {}: {}",
                    failure.strategy, failure.n, failure.fault
                )
                .into());
            }
            None => println!("upward is right up to 100,000, by {rules}"),
        }
    }
    Ok(())
}
