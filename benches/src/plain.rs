//! *Plain programs*: what a careful student writes for one problem, with one strategy. The moves are
//! written in, the cells have 32 bits, and nothing is allocated for a value.
//!
//! Each strategy is written once here, and compiled anew for each problem with its moves inlined.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

/// Stands for "no route", and leaves room to add a move's cost.
const INFINITE: u32 = u32::MAX / 2;
const UNKNOWN: u32 = u32::MAX;

/// One problem, with its moves written in.
pub(crate) trait Problem: Sync {
    /// Whether the moves lead up, from 1 to N. Otherwise they lead down from N.
    const IS_UPWARD: bool = false;
    /// The least value: the goal, or the start if the moves lead up.
    const LOWEST: usize;

    /// Shows `visit` where each move from `n` leads, and its cost. None leads above `top`.
    fn moves(&self, n: usize, top: usize, visit: impl FnMut(usize, u32));

    /// Shows `visit` the values from which a move leads to `n`, among them all up to `top`. Only a
    /// problem that is searched from both ends lists any.
    fn sources(&self, _n: usize, _top: usize, _visit: impl FnMut(usize)) {}

    /// About how deep a recursion from `top` goes.
    fn depth(top: usize) -> usize {
        top
    }

    /// The start and the goal, for N = `top`.
    fn ends(top: usize) -> (usize, usize) {
        if Self::IS_UPWARD { (Self::LOWEST, top) } else { (top, Self::LOWEST) }
    }
}

/// Shows `visit` every value but the goal, the nearest first.
#[inline(always)]
fn outward<P: Problem>(top: usize, mut visit: impl FnMut(usize)) {
    if P::IS_UPWARD {
        (P::LOWEST..top).rev().for_each(visit);
    } else {
        for n in P::LOWEST + 1..top + 1 {
            visit(n);
        }
    }
}

/// The path by a table of costs and one of predecessors.
pub(crate) fn tabulation<P: Problem>(problem: &P, top: usize) -> Vec<u64> {
    let (mut costs, mut predecessors) = (vec![0u32; top + 1], vec![0u32; top + 1]);
    outward::<P>(top, |n| {
        let (mut best, mut predecessor) = (INFINITE, n);
        problem.moves(n, top, |next, cost| {
            if cost + costs[next] < best {
                (best, predecessor) = (cost + costs[next], next);
            }
        });
        (costs[n], predecessors[n]) = (best, predecessor as u32);
    });
    let (start, goal) = P::ends(top);
    follow(start, goal, |n| predecessors[n] as usize)
}

/// The path by a table of costs alone.
pub(crate) fn backtrack<P: Problem>(problem: &P, top: usize) -> Vec<u64> {
    let mut costs = vec![0u32; top + 1];
    outward::<P>(top, |n| {
        let mut best = INFINITE;
        problem.moves(n, top, |next, cost| best = best.min(cost + costs[next]));
        costs[n] = best;
    });
    path_in(&costs, problem, top)
}

/// The path by recursion with a cache, on a thread with a stack that is sized for it. With it comes
/// the stack that it used, if `MEASURES`.
pub(crate) fn memoized<P: Problem, const MEASURES: bool>(
    problem: &P,
    top: usize,
) -> (Vec<u64>, usize) {
    struct Memo<'a, P, const MEASURES: bool> {
        problem: &'a P,
        cache: Vec<u32>,
        deepest: usize,
    }
    impl<P: Problem, const MEASURES: bool> Memo<'_, P, MEASURES> {
        fn work_out(&mut self, n: usize) -> u32 {
            if MEASURES {
                self.deepest = self.deepest.min(stack_address());
            }
            let mut best = INFINITE;
            self.problem.moves(n, self.cache.len() - 1, |next, cost| {
                let known = self.cache[next];
                best = best.min(cost + if known == UNKNOWN { self.work_out(next) } else { known });
            });
            self.cache[n] = best;
            best
        }
    }

    let (start, goal) = P::ends(top);
    let mut memo =
        Memo::<P, MEASURES> { problem, cache: vec![UNKNOWN; top + 1], deepest: usize::MAX };
    memo.cache[goal] = 0;
    let mut recurse = || {
        memo.work_out(start);
        stack_address().saturating_sub(memo.deepest)
    };
    let stack_bytes = if P::depth(top) < 5000 {
        recurse()
    } else {
        let thread = std::thread::Builder::new().stack_size(200 * top);
        std::thread::scope(|scope| thread.spawn_scoped(scope, recurse).unwrap().join().unwrap())
    };
    (path_in(&memo.cache, problem, top), stack_bytes)
}

#[inline(always)]
fn stack_address() -> usize {
    let marker = 0u8;
    (&raw const marker).addr()
}

/// The path by BFS, with its parents in an array.
pub(crate) fn bfs_in_an_array<P: Problem>(problem: &P, top: usize) -> Vec<u64> {
    let (start, goal) = P::ends(top);
    // 0 stands for "not found", so each parent is kept as one more than it is.
    let mut parents = vec![0u32; top + 1];
    let mut queue = VecDeque::from([start as u32]);
    while parents[goal] == 0
        && let Some(n) = queue.pop_front()
    {
        problem.moves(n as usize, top, |next, _| {
            if parents[next] == 0 {
                parents[next] = n + 1;
                queue.push_back(next as u32);
            }
        });
    }
    reversed(follow(goal, start, |n| parents[n] as usize - 1))
}

/// The path by BFS, with its parents in a hash map.
pub(crate) fn bfs_in_a_map<P: Problem>(problem: &P, top: usize) -> Vec<u64> {
    let (start, goal) = P::ends(top);
    let mut parents = FxHashMap::<u32, u32>::default();
    let mut queue = VecDeque::from([start as u32]);
    let mut has_arrived = false;
    while !has_arrived && let Some(n) = queue.pop_front() {
        problem.moves(n as usize, top, |next, _| {
            if let Entry::Vacant(entry) = parents.entry(next as u32) {
                entry.insert(n);
                queue.push_back(next as u32);
                has_arrived |= next == goal;
            }
        });
    }
    reversed(follow(goal, start, |n| parents[&(n as u32)] as usize))
}

/// The path that takes, each time, the first move that fits the `costs`.
fn path_in<P: Problem>(costs: &[u32], problem: &P, top: usize) -> Vec<u64> {
    let (start, goal) = P::ends(top);
    follow(start, goal, |n| {
        let mut fitting = None;
        problem.moves(n, top, |next, cost| {
            if fitting.is_none() && cost + costs[next] == costs[n] {
                fitting = Some(next);
            }
        });
        fitting.unwrap()
    })
}

fn follow(from: usize, to: usize, next: impl Fn(usize) -> usize) -> Vec<u64> {
    std::iter::successors(Some(from), |&n| (n != to).then(|| next(n))).map(|n| n as u64).collect()
}

fn reversed(mut path: Vec<u64>) -> Vec<u64> {
    path.reverse();
    path
}
