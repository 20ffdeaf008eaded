//! The inputs that a problem's ranges give must be allowed, and must find known mistakes.

use std::collections::{HashMap, HashSet, VecDeque};

use makeone_core::{Cost, Puzzle, Strategy};
use makeone_dijkstra::Dijkstra;

use super::Cases;
use crate::{Input, ProblemFile};

fn named(name: &str) -> ProblemFile {
    ProblemFile::named(name).unwrap()
}

#[test]
fn every_input_is_allowed_and_follows_the_seed() {
    for name in ProblemFile::names() {
        let problem = named(name);
        let inputs = problem.inputs(150, 0).unwrap();
        assert_eq!(inputs.iter().collect::<HashSet<_>>().len(), 150, "{name}");
        assert!(
            inputs == problem.inputs(150, 0).unwrap() && inputs != problem.inputs(150, 1).unwrap(),
            "{name}"
        );
        let smaller = problem.smaller_inputs(inputs.iter().max().unwrap());
        assert!(!smaller.is_empty(), "{name}");
        for input in inputs.iter().chain(&smaller) {
            let text = problem.text_of(input);
            let numbers: Vec<u64> = text.split_whitespace().map(|n| n.parse().unwrap()).collect();
            assert_eq!(problem.input(&numbers).as_ref(), Ok(input), "{name}");
        }
    }
}

#[test]
fn the_ascending_inputs_leave_none_out() {
    let lift = named("boj-5014");
    let inputs: Vec<Input> =
        Cases::new(&lift, 0).ascending().take_while(|input| input.largest() <= 3).collect();
    assert!(inputs.is_sorted() && inputs.is_sorted_by_key(Input::largest));
    // 1, 4 and 9 pairs of floors in the three buildings, and 4 by 4 buttons.
    assert_eq!((inputs.len(), inputs.iter().collect::<HashSet<_>>().len()), (14 * 16, 14 * 16));

    let tiny = ProblemFile::parse(&named("leetcode-397").source().replace("2^31-1", "8")).unwrap();
    assert_eq!(tiny.inputs(100, 0).unwrap().len(), 8);
}

/// A search as a learner writes it. `moves` gives each move's value and cost.
fn plain_queue(start: u64, goal: u64, moves: impl Fn(i64) -> Vec<(i64, Cost)>) -> Option<Cost> {
    let mut costs = HashMap::from([(start as i64, 0)]);
    let mut queue = VecDeque::from([start as i64]);
    while let Some(n) = queue.pop_front().filter(|_| !costs.contains_key(&(goal as i64))) {
        for (next, cost) in moves(n) {
            if !costs.contains_key(&next) {
                costs.insert(next, costs[&n] + cost);
                queue.push_back(next);
            }
        }
    }
    costs.get(&(goal as i64)).copied()
}

fn cost_by(moves: &str, start: u64, goal: u64, high: u64) -> Option<Cost> {
    let puzzle = Puzzle::parse(moves, goal).unwrap().within(0..=high).unwrap();
    let route = makeone_lattice::Lattice
        .solve_puzzle(&puzzle, start)
        .or_else(|_| Dijkstra.solve_puzzle(&puzzle, start));
    route.unwrap().map(|route| route.cost())
}

fn to_the_nearer_multiple(n: u64, prices: &[u64], cache: &mut HashMap<u64, Cost>) -> Cost {
    let step = Cost::from(prices[3]);
    if n < 2 || cache.contains_key(&n) {
        return cache.get(&n).copied().unwrap_or(Cost::from(n) * step);
    }
    let mut best = Cost::from(n) * step;
    for (d, &price) in [2, 3, 5].into_iter().zip(prices) {
        let quotient = (n + d / 2) / d;
        let walk = Cost::from(n.abs_diff(quotient * d)) * step;
        best = best.min(walk + Cost::from(price) + to_the_nearer_multiple(quotient, prices, cache));
    }
    cache.insert(n, best);
    best
}

#[test]
fn the_chosen_inputs_find_the_known_mistakes_on_every_seed() {
    type Mistake = fn(&[u64]) -> Option<Cost>;
    let mistakes: [(&str, Mistake); 11] = [
        ("boj-1697", |v| cost_by("-1,+1,*2", v[0].min(v[1]), v[0].max(v[1]), u64::MAX)),
        ("boj-1697", |v| cost_by("-1,+1,*2", v[0], v[1], v[0].max(v[1]))),
        ("boj-13549", |v| {
            let moves = |n| {
                [(n * 2, 0), (n + 1, 1), (n - 1, 1)]
                    .into_iter()
                    .filter(|it| (0..=100_000).contains(&it.0))
            };
            plain_queue(v[0], v[1], |n| moves(n).collect())
        }),
        ("boj-16953", |v| {
            let moves = |n: i64| {
                [n * 2, i64::from((n * 10 + 1) as i32)]
                    .into_iter()
                    .filter(|&it| it > 0 && it <= v[1] as i64)
            };
            plain_queue(v[0], v[1], |n| moves(n).map(|next| (next, 1)).collect())
        }),
        ("boj-5014", |v| cost_by(&format!("+{},-{}", v[3], v[4]), v[1], v[2], v[0])),
        ("codeforces-710e", |v| cost_by(&format!("+1:{},*2:{}", v[1], v[2]), 0, v[0], u64::MAX)),
        ("codeforces-940b", |v| {
            cost_by(&format!("-1:{},/{}:{}", v[2], v[1], v[3]), v[0], 1, u64::MAX)
                .map(|it| it % (1 << 32))
        }),
        ("atcoder-agc044-a", |v| Some(to_the_nearer_multiple(v[0], &v[1..], &mut HashMap::new()))),
        ("swea-5247", |v| cost_by("+1,-1,*2,-10", v[0], v[1], u64::MAX)),
        ("leetcode-397", |v| cost_by("/2,+1,-1", v[0], 1, i32::MAX as u64)),
        ("leetcode-2998", |v| {
            cost_by(if v[0] < v[1] { "+1" } else { "/11,/5,-1" }, v[0], v[1], u64::MAX)
        }),
    ];
    for (name, mistake) in mistakes {
        let problem = named(name);
        for seed in 0..3 {
            let shows_it = |input: &Input| {
                let right =
                    problem.questions(input).unwrap().into_iter().map(|it| it.solve().unwrap());
                !right
                    .map(|route| route.map(|route| route.cost()))
                    .eq(input.questions().map(mistake))
            };
            let mut inputs = problem.chosen_inputs(seed);
            inputs.sort();
            assert!(inputs.iter().any(shows_it), "{name} at seed {seed}");
        }
    }
}

#[test]
fn the_least_start_that_reaches_the_goal_only_by_wrapping_is_essential() {
    let source = named("boj-1463").source().replace("-1, /2, /3", "*2, /6").replace("10^6", "10^9");
    let (keys, _) = source.split_once("samples").unwrap();
    let problem = ProblemFile::parse(&format!("{keys}[ranges]\nN = [1, '10^9']")).unwrap();
    assert!(Cases::new(&problem, 0).essential().unwrap().contains(&Input::of(1_580_017)));
}
