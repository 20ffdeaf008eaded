//! Solves a relative of the classic problem: `relative PROBLEM MISTAKE`. It shares no code with the
//! judge's alterations.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::hint::black_box;

/// The least cost and its path. Each move is a value and a price.
fn cheapest(
    start: i64,
    goal: i64,
    moves: impl Fn(i64) -> Vec<(i64, i64)>,
) -> Option<(i64, Vec<i64>)> {
    let mut before = HashMap::new();
    let mut open = BTreeSet::from([(0, start, start)]);
    while let Some((cost, value, from)) = open.pop_first() {
        if before.contains_key(&value) {
            continue;
        }
        before.insert(value, from);
        if value == goal {
            let back = std::iter::successors(Some(goal), |it| (*it != start).then(|| before[it]));
            return Some((cost, back.collect::<Vec<_>>().into_iter().rev().collect()));
        }
        open.extend(moves(value).into_iter().map(|(next, price)| (cost + price, next, value)));
    }
    None
}

fn hide_and_seek(start: i64, goal: i64, doubling: i64, mistake: &str) -> (i64, Vec<i64>) {
    let top = 2 * start.max(goal) + 2;
    let moves = |n: i64| {
        let moves = [(2 * n, doubling), (n + 1, 1), (n - 1, 1)].into_iter();
        let low = i64::from(mistake == "never-0");
        moves.filter(|&(next, _)| (low..=top).contains(&next)).collect::<Vec<_>>()
    };
    match mistake {
        "plain-queue" => {
            let mut costs = HashMap::from([(start, 0)]);
            let mut queue = VecDeque::from([start]);
            while let Some(n) = queue.pop_front() {
                for (next, price) in moves(n) {
                    let cost = costs[&n] + price;
                    costs.entry(next).or_insert_with(|| {
                        queue.push_back(next);
                        cost
                    });
                }
            }
            (costs[&goal], Vec::new())
        }
        "marks-nothing" => {
            let mut queue = VecDeque::from([(start, 0)]);
            while queue[0].0 != goal {
                let (n, cost) = queue.pop_front().unwrap();
                queue.extend([n - 1, n + 1, 2 * n].map(|next| (next, cost + 1)));
            }
            (queue[0].1, Vec::new())
        }
        "leaves-the-goal" if start == goal => (2, Vec::new()),
        "backward" => cheapest(goal, start, moves).unwrap(),
        _ => cheapest(start, goal, moves).unwrap_or((0, Vec::new())),
    }
}

fn lift(&[top, start, goal, up, down]: &[i64; 5], mistake: &str) -> String {
    let low = i64::from(mistake != "floor-0");
    let (up, down) = if mistake == "buttons-swapped" { (down, up) } else { (up, down) };
    let moves = |n: i64| {
        [(n + up, 1), (n - down, 1)].into_iter().filter(|it| (low..=top).contains(&it.0)).collect()
    };
    let no_route = if mistake == "misspelt" { "use the steps" } else { "use the stairs" };
    cheapest(start, goal, moves).map_or(no_route.to_owned(), |(cost, _)| cost.to_string())
}

/// `leetcode-991`, which is solved backward.
fn calculator(start: i64, mut goal: i64, mistake: &str) -> i64 {
    let mut moves = 0;
    if mistake == "forward" {
        let mut n = start;
        while n < goal {
            (n, moves) = (2 * n, moves + 1);
        }
        return moves + n - goal;
    }
    if mistake == "table" {
        black_box(vec![1_u32; start.max(goal) as usize]);
    }
    while goal > start {
        (goal, moves) = (if goal % 2 == 0 { goal / 2 } else { goal + 1 }, moves + 1);
    }
    if mistake == "one-by-one" {
        (0..100 * (start - goal)).for_each(|step| _ = black_box(step));
    }
    moves + start - goal
}

/// `atcoder-agc044-a`, by the nearer multiple alone.
fn nearer_multiple(n: i128, prices: &[i64], known: &mut HashMap<i128, i128>) -> i128 {
    let step = i128::from(prices[3]);
    let mut best = known.get(&n).copied().unwrap_or(n * step);
    if n > 1 && !known.contains_key(&n) {
        for (factor, &price) in [2, 3, 5].into_iter().zip(prices) {
            let part = (n + factor / 2) / factor;
            let walk = (n - part * factor).abs() * step;
            best = best.min(walk + i128::from(price) + nearer_multiple(part, prices, known));
        }
        known.insert(n, best);
    }
    best
}

fn main() {
    let [_, problem, mistake] = std::env::args().collect::<Vec<_>>().try_into().unwrap();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    match (problem.as_str(), mistake.as_str()) {
        ("boj-1697", "one-number-a-line") => {
            let v: Vec<i64> = text.lines().map(|line| line.parse().unwrap()).collect();
            println!("{}", hide_and_seek(v[0], v[1], 1, "").0);
        }
        ("boj-1697", _) | ("boj-13549", "all-cost-1") => {
            println!("{}", hide_and_seek(v[0], v[1], 1, &mistake).0)
        }
        ("boj-13549", _) => println!("{}", hide_and_seek(v[0], v[1], 0, &mistake).0),
        ("boj-13913", _) => {
            let (cost, path) = hide_and_seek(v[0], v[1], 1, "");
            println!("{cost}");
            path.iter().rev().for_each(|value| print!("{value} "));
        }
        ("boj-16953", _) => {
            let plus = i64::from(mistake != "appends-0");
            let moves = |n: i64| {
                [(2 * n, 1), (10 * n + plus, 1)].into_iter().filter(|it| it.0 <= v[1]).collect()
            };
            let extra = i64::from(mistake != "counts-moves");
            println!("{}", cheapest(v[0], v[1], moves).map_or(-1, |(cost, _)| cost + extra));
        }
        ("boj-5014", _) => println!("{}", lift(&v.try_into().unwrap(), &mistake)),
        ("leetcode-991", _) => println!("{}", calculator(v[0], v[1], &mistake)),
        ("atcoder-agc044-a", _) => {
            for question in v[1..].chunks(5) {
                println!(
                    "{}",
                    nearer_multiple(question[0].into(), &question[1..], &mut HashMap::new())
                );
            }
        }
        _ => {
            for (case, question) in v[1..].chunks(2).enumerate() {
                let ten = if mistake == "no-label-and-no-ten" { 1 } else { 10 };
                let moves = |n: i64| {
                    let next = [n + 1, n - 1, 2 * n, n - ten].into_iter();
                    next.filter(|&it| it > 0 && it < 4 * (question[0] + question[1]) + 20)
                        .map(|it| (it, 1))
                        .collect()
                };
                let label = if mistake == "from-0" { format!("#{case} ") } else { String::new() };
                println!("{label}{}", cheapest(question[0], question[1], moves).unwrap().0);
            }
        }
    }
}
