// @divisors
const DIVISORS: &[usize] = &[2, 3];
// @goal
const GOAL: usize = 1;

/// The fewest moves from `n`, and the next value on the way.
// @enter
fn fewest(n: usize, cache: &mut [Option<(u32, usize)>]) -> (u32, usize) {
    if let Some(answer) = cache[n] {
        // @hit
        return answer;
    }
    // @base
    let mut best = (if n == GOAL { 0 } else { u32::MAX }, n);
    if n != GOAL {
        let legal = DIVISORS.iter().filter(|&&d| n.is_multiple_of(d));
        for next in [n - 1].into_iter().chain(legal.map(|d| n / d)) {
            // @subtract @divide
            let candidate = fewest(next, cache).0 + 1;
            if candidate < best.0 {
                // @better
                best = (candidate, next);
            }
        }
    }
    // @store
    cache[n] = Some(best);
    best
}

fn solve() {
    let line = std::io::stdin().lines().next();
    // @problem
    let start: usize = line.unwrap().unwrap().trim().parse().unwrap();
    // @setup
    let mut cache = vec![None; start + 1];
    println!("{}", fewest(start, &mut cache).0);
    // @path
    let mut n = start;
    while n != GOAL {
        print!("{n} ");
        // @follow
        n = fewest(n, &mut cache).1;
    }
    // @done
    println!("{GOAL}");
}

fn main() {
    // The recursion is `start` calls deep, so it needs a large stack.
    let deep = std::thread::Builder::new().stack_size(512 << 20);
    deep.spawn(solve).unwrap().join().unwrap();
}
