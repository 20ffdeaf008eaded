include!("parts/moves_usize.rs");

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    // @problem
    let start: usize = line.trim().parse().unwrap();
    // @setup @base
    let mut steps = vec![0; start + 1];

    // @enter
    for n in GOAL + 1..=start {
        let mut best = u8::MAX;
        for next in moves(n) {
            let candidate = steps[next] + 1;
            // @weigh
            if candidate < best {
                // @better
                best = candidate;
            }
        }
        // @store
        steps[n] = best;
    }

    println!("{}", steps[start]);
    // @path
    let mut n = start;
    while n != GOAL {
        print!("{} ", n);
        for next in moves(n) {
            let candidate = steps[next] + 1;
            // @test
            if candidate == steps[n] {
                // @follow
                n = next;
                break;
            }
        }
    }
    // @done
    println!("{}", GOAL);
}
