//! Prints the most memory that one baseline holds for N. Counting allocations slows them, so this is a
//! program of its own.
//!
//! Its arguments are a problem's name, the place of one of its plain programs, and N.

use makeone_benches::{other_problems, ten_problems};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, place, n] = &arguments[..] else { return Err("give three arguments".into()) };
    let mut problems = ten_problems().into_iter().chain(other_problems());
    let problem = problems.find(|problem| problem.name == name).ok_or("no such problem")?;
    let mut programs = problem.plain.into_iter().chain(problem.peers);
    let (strategy, program) = programs.nth(place.parse()?).ok_or("no such program")?;
    let n = n.parse()?;

    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    program(n);
    let heap = HEAP.peak_usage() - before;
    println!("{}", heap + if strategy == "memoized" { (problem.stack_bytes)(n) } else { 0 });
    Ok(())
}
