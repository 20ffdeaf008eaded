//! Searches by −1, +1 and ×2, with the mistake that its first argument names. It reads `N K`, or with
//! `many` as its second argument, T and then T such questions.

use std::collections::{HashMap, VecDeque};

fn fewest(start: i64, goal: i64, mistake: &str, seen: &mut HashMap<i64, u32>) -> u32 {
    let top =
        if mistake == "never-past-the-goal" { start.max(goal) } else { 2 * start.max(goal) + 2 };
    seen.entry(start).or_insert(0);
    let mut queue = VecDeque::from([start]);
    while let Some(n) = queue.pop_front() {
        for next in [n - 1, n + 1, n * 2] {
            if (0..=top).contains(&next) && !seen.contains_key(&next) {
                seen.insert(next, seen[&n] + 1);
                queue.push_back(next);
            }
        }
    }
    seen[&goal]
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut seen = HashMap::new();
    for question in numbers[arguments.len() - 1..].chunks(2) {
        let (mut start, mut goal) = (question[0], *question.get(1).unwrap_or(&17));
        if arguments[0] == "swaps" && start > goal {
            (start, goal) = (goal, start);
        }
        if arguments[0] != "stale" {
            seen.clear();
        }
        if !seen.contains_key(&goal) {
            seen.clear();
        }
        println!("{}", fewest(start, goal, &arguments[0], &mut seen));
    }
}
