use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

include!("parts/moves_u64.rs");

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    // @problem
    let start: u64 = line.trim().parse().unwrap();
    let mut queue = BinaryHeap::new();
    let mut cheapest = HashMap::new();
    let mut parent = HashMap::new();
    // Each arrival draws a ticket, so that equally cheap ones leave in the order they came.
    let mut ticket = 0;
    // @setup
    queue.push(Reverse((0, ticket, start)));
    cheapest.insert(start, 0);

    // @enter
    while let Some(Reverse((cost, _, n))) = queue.pop() {
        if n == GOAL {
            break;
        }
        if cost > cheapest[&n] {
            continue;
        }
        for next in moves(n) {
            // Every move costs 1 here. Add the price of the move instead, if they differ.
            let candidate = cost + 1;
            // @weigh
            if candidate < *cheapest.get(&next).unwrap_or(&u64::MAX) {
                // @better
                cheapest.insert(next, candidate);
                parent.insert(next, n);
                ticket += 1;
                queue.push(Reverse((candidate, ticket, next)));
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
