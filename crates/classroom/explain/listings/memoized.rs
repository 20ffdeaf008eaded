include!("parts/moves_usize.rs");

// The fewest moves from n, and the next value on the way.
// @enter
fn fewest(n: usize, cache: &mut [Option<(u32, usize)>]) -> (u32, usize) {
    if let Some(answer) = cache[n] {
        // @hit
        return answer;
    }
    let mut best = u32::MAX;
    let mut way = n;
    if n == GOAL {
        // @base
        best = 0;
    } else {
        for next in moves(n) {
            let candidate = fewest(next, cache).0 + 1;
            // @weigh
            if candidate < best {
                // @better
                best = candidate;
                way = next;
            }
        }
    }
    // @store
    cache[n] = Some((best, way));
    (best, way)
}

fn solve() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    // @problem
    let start: usize = line.trim().parse().unwrap();
    // @setup
    let mut cache = vec![None; start + 1];

    println!("{}", fewest(start, &mut cache).0);
    // @path
    let mut n = start;
    while n != GOAL {
        print!("{} ", n);
        let next = fewest(n, &mut cache).1;
        // @follow
        n = next;
    }
    // @done
    println!("{}", GOAL);
}

fn main() {
    // The recursion is as deep as the start is large, so it needs a large stack.
    let deep = std::thread::Builder::new().stack_size(512 << 20);
    deep.spawn(solve).unwrap().join().unwrap();
}
