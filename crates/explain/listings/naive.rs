// @divisors
const DIVISORS: &[usize] = &[2, 3];
// @goal
const GOAL: usize = 1;

fn moves(n: usize) -> Vec<usize> {
    let mut values = vec![n - 1];
    for d in DIVISORS {
        if n % d == 0 {
            values.push(n / d);
        }
    }
    values
}

// The fewest moves from n, and the next value on the way.
// @enter
fn fewest(n: usize) -> (u32, usize) {
    let mut best = u32::MAX;
    let mut way = n;
    if n == GOAL {
        // @base
        best = 0;
    } else {
        for next in moves(n) {
            let candidate = fewest(next).0 + 1;
            // @weigh
            if candidate < best {
                // @better
                best = candidate;
                way = next;
            }
        }
    }
    // @store
    (best, way)
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    // @problem
    let start: usize = line.trim().parse().unwrap();

    // @setup
    println!("{}", fewest(start).0);
    // @path
    let mut n = start;
    while n != GOAL {
        print!("{} ", n);
        let next = fewest(n).1;
        // @follow
        n = next;
    }
    // @done
    println!("{}", GOAL);
}
