use std::collections::{HashMap, VecDeque};

include!("parts/moves_u64.rs");

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    // @problem
    let start: u64 = line.trim().parse().unwrap();
    let mut queue = VecDeque::new();
    let mut parent = HashMap::new();
    // @setup
    queue.push_back(start);
    parent.insert(start, start);

    while !parent.contains_key(&GOAL) {
        // @enter
        let n = queue.pop_front().unwrap();
        for next in moves(n) {
            // @weigh
            if parent.contains_key(&next) {
                continue;
            }
            // @better
            queue.push_back(next);
            parent.insert(next, n);
            if next == GOAL {
                break;
            }
        }
    }

    // @path
    let mut next = GOAL;
    let mut path = vec![GOAL.to_string()];
    while next != start {
        // @follow
        let n = parent[&next];
        path.push(n.to_string());
        next = n;
    }
    path.reverse();
    // @done
    println!("{}\n{}", path.len() - 1, path.join(" "));
}
