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

// The trail only spells the path afterwards. To read it in fewest would be memoization.
// @enter
fn fewest(n: usize, trail: &mut [usize]) -> u32 {
    let mut best = u32::MAX;
    if n == GOAL {
        // @base
        best = 0;
    } else {
        for next in moves(n) {
            let candidate = fewest(next, trail) + 1;
            // @weigh
            if candidate < best {
                // @better
                best = candidate;
                trail[n] = next;
            }
        }
    }
    // @store
    best
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    // @problem
    let start: usize = line.trim().parse().unwrap();
    let mut trail = vec![0; start + 1];

    // @setup
    println!("{}", fewest(start, &mut trail));
    // @path
    let mut n = start;
    while n != GOAL {
        print!("{} ", n);
        let next = trail[n];
        // @follow
        n = next;
    }
    // @done
    println!("{}", GOAL);
}
