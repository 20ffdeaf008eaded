use std::collections::{HashMap, VecDeque};

/// A shortest path from `start` to 1.
pub fn path(start: u64) -> Vec<u64> {
    // Each value that has been seen, with the one from which it was first reached.
    let mut parent = HashMap::from([(start, start)]);
    let mut queue = VecDeque::from([start]);
    while !parent.contains_key(&1) {
        let n = queue.pop_front().unwrap();
        let moves = [(true, n - 1), (n % 2 == 0, n / 2), (n % 3 == 0, n / 3)];
        for (is_legal, next) in moves {
            if is_legal && !parent.contains_key(&next) {
                parent.insert(next, n);
                queue.push_back(next);
            }
        }
    }

    let mut n = 1;
    let mut path = vec![n];
    while n != start {
        n = parent[&n];
        path.push(n);
    }
    path.reverse();
    path
}
