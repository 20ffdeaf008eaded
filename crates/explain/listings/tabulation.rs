// @divisors
const DIVISORS: &[usize] = &[2, 3];
// @goal
const GOAL: usize = 1;

fn main() {
    let line = std::io::stdin().lines().next();
    // @problem
    let start: usize = line.unwrap().unwrap().trim().parse().unwrap();
    // @setup
    let mut steps = vec![0; start + 1];
    let mut previous = vec![0; start + 1];

    // @enter
    for n in GOAL + 1..=start {
        // @subtract
        let (mut best, mut next) = (steps[n - 1] + 1, n - 1);
        for d in DIVISORS {
            // @divide
            if n % d == 0 && steps[n / d] + 1 < best {
                // @better
                (best, next) = (steps[n / d] + 1, n / d);
            }
        }
        // @store
        (steps[n], previous[n]) = (best, next);
    }

    println!("{}", steps[start]);
    // @path
    let mut n = start;
    while n != GOAL {
        print!("{n} ");
        // @follow
        n = previous[n];
    }
    // @done
    println!("{GOAL}");
}
