//! What the game needs to know about one value.

use makeone_core::{INFINITE, PricedMove, Puzzle};
use serde::Serialize;

use crate::LARGEST_N;
use crate::leg::Number;
use crate::optimum::Optimum;

/// The legal moves from one value, and the best of them. It serializes as the JSON that the page's
/// game reads, which is no stable format.
#[derive(Serialize)]
pub struct Position {
    n: Number,
    /// The least cost from here: `∞` if there is no route, and None if that is unknown.
    fewest: Option<Number>,
    /// Which of the `moves` begins a cheapest route.
    best: Option<usize>,
    moves: Vec<Offer>,
}

/// One of the game's buttons.
#[derive(Serialize)]
struct Offer {
    via: String,
    price: Number,
    /// Where it leads, if it is legal.
    next: Option<Number>,
}

/// As many as a puzzle may list.
const MAX_OFFERS: usize = 1000;

impl Position {
    /// The position at `n`.
    pub fn new(puzzle: &Puzzle, n: u64) -> Self {
        let optimum = Optimum::of(puzzle, n);
        let first_run = optimum.route().and_then(|route| route.runs().first());
        let moves = offers(puzzle, n);
        let offer = |&(via, next): &(PricedMove, Option<u64>)| Offer {
            via: format!("{:#}", via.action),
            price: via.cost.into(),
            next: next.map(Number::from),
        };
        Self {
            n: n.into(),
            best: first_run.and_then(|run| moves.iter().position(|&(via, _)| via == run.via)),
            fewest: match &optimum {
                Optimum::Found(route) => Some(route.cost().into()),
                Optimum::Unreachable => Some(INFINITE.into()),
                Optimum::Unknown => None,
            },
            moves: moves.iter().map(offer).collect(),
        }
    }

    /// The positions that are fewest moves from `start`. Far from the goal, each may take long and
    /// a game would soon leave them, so there it is the start alone.
    pub(crate) fn all_near(puzzle: &Puzzle, start: u64) -> Vec<Self> {
        let is_near = start.abs_diff(puzzle.goal()) <= LARGEST_N;
        let most = if is_near { LARGEST_N as usize + 1 } else { 1 };
        let mut values = vec![start];
        let mut positions = Vec::new();
        while let Some(&n) = values.get(positions.len()).filter(|_| positions.len() < most) {
            positions.push(Self::new(puzzle, n));
            for next in offers(puzzle, n).into_iter().filter_map(|(_, next)| next) {
                if !values.contains(&next) {
                    values.push(next);
                }
            }
        }
        positions
    }
}

/// A player may make any legal move, even one that no strategy would try. A fixed move keeps its
/// place even where it is illegal.
fn offers(puzzle: &Puzzle, n: u64) -> Vec<(PricedMove, Option<u64>)> {
    let legal: Vec<_> =
        puzzle.legal_moves(n).take(MAX_OFFERS).map(|hop| (hop.via(), Some(hop.next))).collect();
    let Ok(fixed) = puzzle.needs_fixed_moves() else { return legal };
    let offer =
        |&via: &PricedMove| legal.iter().copied().find(|it| it.0 == via).unwrap_or((via, None));
    fixed.iter().map(offer).collect()
}
