include!("parts/moves_usize.rs");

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
