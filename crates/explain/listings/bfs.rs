use std::collections::{HashMap, VecDeque};

// @divisors
const DIVISORS: &[u64] = &[2, 3];
// @goal
const GOAL: u64 = 1;

fn main() {
    let line = std::io::stdin().lines().next();
    // @problem
    let start: u64 = line.unwrap().unwrap().trim().parse().unwrap();
    // @setup
    let mut queue = VecDeque::from([start]);
    let mut parent = HashMap::from([(start, start)]);

    while !parent.contains_key(&GOAL) {
        // @enter
        let n = queue.pop_front().unwrap();
        let legal = DIVISORS.iter().filter(|&&d| n.is_multiple_of(d));
        for next in [n - 1].into_iter().chain(legal.map(|d| n / d)) {
            // @seen
            if parent.contains_key(&next) {
                continue;
            }
            // @new
            queue.push_back(next);
            parent.insert(next, n);
        }
    }

    // @path
    let (mut next, mut path) = (GOAL, vec![GOAL.to_string()]);
    while next != start {
        // @follow
        next = parent[&next];
        path.insert(0, next.to_string());
    }
    // @done
    println!("{}\n{}", path.len() - 1, path.join(" "));
}
