//! A search outward from the start.
#![allow(dead_code)]

impl Solution {
    pub fn integer_replacement(value: i64) -> i32 {
        println!("at {value}");
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(value, 0)]);
        while let Some((n, steps)) = queue.pop_front() {
            if n == 1 {
                return steps;
            }
            let next = if n % 2 == 0 { vec![n / 2] } else { vec![n + 1, n - 1] };
            queue.extend(next.into_iter().filter(|&n| seen.insert(n)).map(|n| (n, steps + 1)));
        }
        -1
    }
}

fn main() {
    println!("{}", Solution::integer_replacement(8));
}
