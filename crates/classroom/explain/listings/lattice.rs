use std::cmp::Reverse;
use std::collections::HashMap;

// @divisors
const DIVISORS: &[u64] = &[2, 3];
// @goal
const GOAL: u64 = 1;

// The moves from n if it first jumps by d. Below d, it can only subtract.
fn jump(n: u64, d: u64, steps: &HashMap<u64, u64>) -> u64 {
    if n < d { n - GOAL } else { n % d + 1 + steps[&(n / d)] }
}

// n and its quotients by d, the least first.
fn chain(n: u64, d: u64) -> Vec<u64> {
    let mut values = if n >= d { chain(n / d, d) } else { Vec::new() };
    values.push(n);
    values
}

// Adds the quotients of n, each after those that its jumps land on.
fn add_cells(n: u64, cells: &mut Vec<u64>) {
    for &d in DIVISORS {
        if n >= d && !cells.contains(&(n / d)) {
            add_cells(n / d, cells);
        }
    }
    cells.push(n);
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    // @problem
    let start: u64 = line.trim().parse().unwrap();
    let mut cells = Vec::new();
    // @setup
    if let [p, q] = *DIVISORS {
        // Two divisors make a grid, which is filled from its far corner.
        for head in chain(start, q) {
            cells.extend(chain(head, p));
        }
    } else {
        add_cells(start, &mut cells);
    }

    let mut steps = HashMap::new();
    // @enter
    for n in cells {
        let mut best = u64::MAX;
        for &d in DIVISORS {
            let candidate = jump(n, d, &steps);
            // @weigh
            if candidate < best {
                // @better
                best = candidate;
            }
        }
        // @store @base
        steps.insert(n, best);
    }

    println!("{}", steps[&start]);
    // @path
    let mut n = start;
    while n != GOAL {
        print!("{} ", n);
        // A tie goes to the jump that subtracts more.
        let rank = |d: u64| (jump(n, d, &steps), Reverse(n % d));
        let d = *DIVISORS.iter().min_by_key(|&&d| rank(d)).unwrap();
        while n % d != 0 && n - 1 > GOAL {
            n -= 1;
            print!("{} ", n);
        }
        // @follow
        n = if n < d { GOAL } else { n / d };
    }
    // @done
    println!("{}", GOAL);
}
