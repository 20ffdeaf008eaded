//! A*, as a strategy from outside: one function, and then verified, compared and charted.
//!
//! Run it with `cargo run --example a_star`, and add `-- growth.svg` for the chart. Then make the
//! estimate too high, and see which N the verifier names.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use makeone::bfs::Bfs;
use makeone::compare::{Comparison, powers_of_ten};
use makeone::support::Visited;
use makeone::verify::Verifier;
use makeone::{Algorithm, Decline, Error, Info, Observer, Puzzle, Route, Work};

#[derive(Clone)]
struct AStar;

impl Algorithm for AStar {
    fn about(&self) -> Info {
        let idea = "Search where the steps so far, and a heuristic for the rest, are fewest.";
        Info::new("a-star", idea, "O(log³ N)", "O(log³ N)").any_optimal_path()
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        let reason = Decline::Other("its estimate is made for −1, ÷2 and ÷3, down to 1".into());
        if *puzzle == Puzzle::default() { Ok(()) } else { Err(reason) }
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        // No move shrinks a value more than ÷3 does, so this is never too high.
        let estimate = |n: u64| if n <= 1 { 0 } else { (n - 1).ilog(3) + 1 };
        // `Visited` gives up, with an error, once it has found too many values.
        let mut visited = Visited::new("a-star", puzzle, start);
        let mut heap = BinaryHeap::from([Reverse((estimate(start), start, 0))]);

        while let Some(Reverse((_, n, steps))) = heap.pop() {
            if visited.knows_cheaper(n, steps) {
                continue;
            }
            observer.note(Work::Enter { n });
            if n == puzzle.goal() {
                observer.note(Work::Hold { bytes: visited.bytes() + heap.capacity() * 16 });
                return Ok(Some(visited.retrace(puzzle, n, observer)));
            }
            for hop in puzzle.moves_from(n) {
                observer.note(Work::Try { n, hop });
                if visited.relax(hop.next, n, steps + 1)? {
                    heap.push(Reverse((steps + 1 + estimate(hop.next), hop.next, steps + 1)));
                }
            }
        }
        Ok(None)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = Puzzle::default();
    if let Some(failure) = Verifier::of_puzzle(&puzzle, 1..=5000).run(&[&AStar])?.failure {
        return Err(failure.to_string().into());
    }
    println!("a-star is right up to 5,000\n");

    let mut comparison = Comparison::new(&puzzle, &[&Bfs, &AStar]);
    comparison.measure_all(powers_of_ten(100..=1_000_000_000));
    print!("{comparison}");
    if let Some(file) = std::env::args_os().nth(1) {
        std::fs::write(file, comparison.chart()?)?;
    }
    Ok(())
}
