//! The ten problems on which speed is held, and four more that the code was not tuned to.

use std::hint::black_box;

use makeone_core::{Direction, Puzzle};
use pathfinding::directed::bfs::{bfs, bfs_bidirectional};
use pathfinding::directed::dijkstra::dijkstra;

use crate::moves::{
    Appending, Classic, Coins, Conditions, DearMoves, DigitOrHalf, Digits, Divisors, Ones, Priced,
    Squares, TwoPowers, Upward, WithFives,
};
use crate::plain::{self, Problem};

/// A program for one problem. It gives the path for N.
pub type Program = fn(usize) -> Vec<u64>;

/// One problem: as a puzzle, and as the programs that people would write for it.
pub struct Entry {
    /// Its name.
    pub name: &'static str,
    /// Its moves, as `--moves` takes them. None for the closure.
    pub moves: Option<&'static str>,
    /// The goal, or None if the moves lead up from 1 to N.
    pub goal: Option<u64>,
    /// The larger size at which it is timed: 10^6, or less where a table would take seconds.
    pub large: u64,
    /// Each plain program, under the name of its strategy. BFS has two.
    pub plain: [(&'static str, Program); 5],
    /// The stack that the plain memo takes for N.
    pub stack_bytes: fn(usize) -> usize,
    /// Whether it lists the moves into a value, as a search from both ends needs.
    pub is_searched_from_both_ends: bool,
    /// The searches of the crate `pathfinding`, under the names of ours.
    pub peers: [(&'static str, Program); 3],
}

impl Entry {
    /// The puzzle and the start for N.
    pub fn question(&self, n: u64) -> (Puzzle, u64) {
        let (start, goal) = self.goal.map_or((1, n), |goal| (n, goal));
        let less_the_ones = |n: u64| [n - 1, n - u64::from(n.count_ones())];
        let puzzle = match self.moves {
            Some(moves) => Puzzle::parse(moves, goal).unwrap(),
            None => Puzzle::from_successors(goal, Direction::Down, less_the_ones),
        };
        (black_box(puzzle), start)
    }
}

/// The ten problems.
pub fn ten_problems() -> Vec<Entry> {
    vec![
        entry::<Classic>("classic", Some("-1,/2,/3"), 6),
        entry::<WithFives>("with fives", Some("-1,/2,/3,/5"), 6),
        entry::<Priced>("priced", Some("-1:2,/2:3,/3:5"), 6),
        entry::<Coins>("coins", Some("-1,-3,-4"), 6),
        entry::<Squares>("squares", Some("-square"), 5),
        entry::<Digits>("digits", Some("-digit"), 6),
        entry::<Divisors>("divisors", Some("-1,/small-divisor"), 5),
        entry::<Conditions>("conditions", Some("-1 if n % 2 = 1,-2,//3 if n >= 3"), 6),
        entry::<Ones>("a closure", None, 6),
        entry::<Upward>("upward", Some("+1,*2,*3"), 6),
    ]
}

/// Problems of other kinds, to show that the speed is not made for those ten.
pub fn other_problems() -> Vec<Entry> {
    vec![
        entry::<DearMoves>("large prices", Some("/7:30000,/2:9000,-1:7000,-5:20000"), 6),
        entry::<TwoPowers>("two sets", Some("-6^k,-9^k"), 6),
        entry::<DigitOrHalf>("digit or half", Some("-digit,/2 if n > 50"), 6),
        entry::<Appending>("appending", Some("*10+1,*2,+3,+1"), 6),
    ]
}

fn entry<P: Problem + Default>(
    name: &'static str,
    moves: Option<&'static str>,
    digits: u32,
) -> Entry {
    Entry {
        name,
        moves,
        goal: (!P::IS_UPWARD).then_some(P::LOWEST as u64),
        large: 10u64.pow(digits),
        plain: [
            ("tabulation", |n| plain::tabulation(&P::default(), n)),
            ("backtrack", |n| plain::backtrack(&P::default(), n)),
            ("memoized", |n| plain::memoized::<P, false>(&P::default(), n).0),
            ("bfs", |n| plain::bfs_in_an_array(&P::default(), n)),
            ("bfs", |n| plain::bfs_in_a_map(&P::default(), n)),
        ],
        stack_bytes: |n| plain::memoized::<P, true>(&P::default(), n).1,
        is_searched_from_both_ends: has_sources(&P::default()),
        peers: [
            ("bfs", peer_bfs::<P>),
            ("bidirectional", peer_both_ends::<P>),
            ("dijkstra", peer_dijkstra::<P>),
        ],
    }
}

fn has_sources(problem: &impl Problem) -> bool {
    let mut has_any = false;
    (0..10).for_each(|n| problem.sources(n, 100, |_| has_any = true));
    has_any
}

/// `pathfinding` wants a list. This one is off the heap unless it is long.
type List<T> = smallvec::SmallVec<[T; 8]>;

fn successors<P: Problem, T>(
    problem: &P,
    n: u64,
    top: usize,
    item: impl Fn(u64, u32) -> T,
) -> List<T> {
    let mut list = List::new();
    problem.moves(n as usize, top, |next, cost| list.push(item(next as u64, cost)));
    list
}

fn peer_bfs<P: Problem + Default>(top: usize) -> Vec<u64> {
    let (problem, (start, goal)) = (P::default(), P::ends(top));
    let onward = |&n: &u64| successors(&problem, n, top, |next, _| next);
    bfs(&(start as u64), onward, |&n| n == goal as u64).unwrap()
}

fn peer_dijkstra<P: Problem + Default>(top: usize) -> Vec<u64> {
    let (problem, (start, goal)) = (P::default(), P::ends(top));
    let onward = |&n: &u64| successors(&problem, n, top, |next, cost| (next, cost));
    dijkstra(&(start as u64), onward, |&n| n == goal as u64).unwrap().0
}

fn peer_both_ends<P: Problem + Default>(top: usize) -> Vec<u64> {
    let (problem, (start, goal)) = (P::default(), P::ends(top));
    let onward = |&n: &u64| successors(&problem, n, top, |next, _| next);
    let backward = |&n: &u64| {
        let mut list = List::new();
        problem.sources(n as usize, top, |from| list.extend((from <= top).then_some(from as u64)));
        list
    };
    bfs_bidirectional(&(start as u64), &(goal as u64), onward, backward).unwrap()
}
