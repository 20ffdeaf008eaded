//! A*, written against the public API alone. It breaks ties in a way of its own, and says so.
//!
//! Run it with `cargo run --example a_star`. Then make the estimate too high, and see which N the
//! verifier names.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use makeone::verify::Verifier;
use makeone::{Error, Info, Path, Rules, Solver, Strategy, Task};

struct AStar;

struct Search(Rules);

impl Strategy for AStar {
    fn info(&self) -> Info {
        let idea = "Search where the steps so far, and an estimate of the rest, are fewest.";
        Info::new("a-star", idea, "O(log³ N)", "O(log³ N)").any_optimal_path()
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        Ok(Box::new(Search(task.rules().clone())))
    }
}

impl Solver for Search {
    fn path(&self, start: u64) -> Result<Path, Error> {
        let rules = &self.0;
        // No move shrinks a value more than the largest divisor does, so this is never too high.
        let largest = rules.divisors().last().map_or(2, makeone::Divisor::get);
        let estimate = |n: u64| n.max(1).ilog(largest) as usize;

        let mut queue = BinaryHeap::from([Reverse((estimate(start), start, vec![]))]);
        let mut settled = HashSet::new();
        while let Some(Reverse((_, n, values))) = queue.pop() {
            if n == rules.goal() {
                let mut path = Path::starting_at(start);
                path.extend(values);
                return Ok(path);
            }
            if settled.insert(n) {
                for (_, next) in rules.moves(n) {
                    let longer = [&values[..], &[next]].concat();
                    queue.push(Reverse((longer.len() + estimate(next), next, longer)));
                }
            }
        }
        Err(Error::NoPath { n: start })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let report = Verifier::new(&Rules::default(), 1..=5000).run(&[&makeone::bfs::Bfs, &AStar])?;
    if let Some(failure) = report.failure {
        return Err(
            format!("{} fails at {}: {}", failure.strategy, failure.n, failure.fault).into()
        );
    }
    println!("a-star is right up to 5,000");
    Ok(())
}
