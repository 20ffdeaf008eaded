use std::collections::{BTreeSet, HashMap};

// @divisors
const DIVISORS: &[u64] = &[2, 3];
// @goal
const GOAL: u64 = 1;

// The moves from n if it first jumps by d. Below d, it can only subtract.
fn jump(n: u64, d: u64, steps: &HashMap<u64, u64>) -> u64 {
    if n < d { n - GOAL } else { n % d + 1 + steps[&(n / d)] }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    // @problem
    let start: u64 = line.trim().parse().unwrap();
    // @setup
    let mut quotients = BTreeSet::new();
    let mut waiting = vec![start];
    while let Some(n) = waiting.pop() {
        if quotients.insert(n) {
            waiting.extend(DIVISORS.iter().filter(|&&d| n >= d).map(|d| n / d));
        }
    }

    let mut steps = HashMap::new();
    // @enter
    for n in quotients {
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
        let d = *DIVISORS.iter().min_by_key(|&&d| jump(n, d, &steps)).unwrap();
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
