//! Prints the most memory that one baseline holds for N. Counting allocations slows them, so this is a
//! program of its own.
//!
//! Its arguments are a problem's name, the place of one of its plain programs, and N. The name
//! `baselines` stands for the programs that `cargo bench` times.

use makeone_benches::{classic_programs, other_problems, ten_problems};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, place, n] = &arguments[..] else { return Err("give three arguments".into()) };
    let (place, n): (usize, usize) = (place.parse()?, n.parse()?);
    if name == "baselines" {
        println!("{}", heap_of(classic_programs()[place].1, n));
        return Ok(());
    }
    let mut problems = ten_problems().into_iter().chain(other_problems());
    let problem = problems.find(|problem| problem.name == name).ok_or("no such problem")?;
    let (strategy, program) = problem.plain[place];
    let stack = if strategy == "memoized" { (problem.stack_bytes)(n) } else { 0 };
    println!("{}", heap_of(program, n) + stack);
    Ok(())
}

fn heap_of(program: makeone_benches::Program, n: usize) -> usize {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    program(n);
    HEAP.peak_usage() - before
}
