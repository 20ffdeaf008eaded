//! A problem of your own, from a closure: solved, verified, compared and charted, and its greedy
//! refuted.
//!
//! Run it with `cargo run --example own_problem`, and add `-- growth.svg` for the chart.

use makeone::backtrack::Backtrack;
use makeone::bfs::Bfs;
use makeone::compare::{Comparison, powers_of_ten};
use makeone::greedy::{Policy, find_losses};
use makeone::memoized::MemoizedMap;
use makeone::verify::Verifier;
use makeone::{Direction, Puzzle, Strategy};

/// Subtract 1, or the sum of the value's digits. A multiple of 7 may also drop its last digit.
fn successors(n: u64) -> impl Iterator<Item = u64> {
    let digit_sum: u64 = n.to_string().bytes().map(|digit| u64::from(digit - b'0')).sum();
    let shortened = n.is_multiple_of(7).then_some(n / 10);
    [n - 1, n - digit_sum].into_iter().chain(shortened)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = Puzzle::from_successors(0, Direction::Down, successors);
    let route = makeone::solve_puzzle(&puzzle, 1000)?.ok_or("there is no route")?;
    println!("1000 takes {} steps: {route}", route.steps());

    let strategies: [&dyn Strategy; 3] = [&Backtrack, &MemoizedMap, &Bfs];
    if let Some(failure) = Verifier::of_puzzle(&puzzle, 0..=1000).run(&strategies)?.failure {
        return Err(failure.to_string().into());
    }
    println!("All three strategies are right up to 1,000.");

    let losses = find_losses(&Policy::LARGEST_FIRST, &Backtrack, &puzzle, 0..=1000, 1, &|_| {})?;
    let loss = losses.listed().next().ok_or("greedy never loses")??;
    println!("The largest step first loses at {}, where the best is {}.\n", loss.n, loss.optimal);

    let mut comparison = Comparison::new(&puzzle, &strategies);
    comparison.measure_all(powers_of_ten(100..=100_000));
    print!("{comparison}");
    if let Some(file) = std::env::args_os().nth(1) {
        std::fs::write(file, comparison.chart()?)?;
    }
    Ok(())
}
