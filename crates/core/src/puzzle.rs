//! The problem's whole family: any moves, any costs, any goal.

use std::fmt;
use std::ops::RangeInclusive;

use crate::mover::Mover;
use crate::notation::{check_move, parse_moves};
use crate::{Action, Classic, Error, Hop, PricedMove, Route};

/// How many states a search may find before it gives up: a few seconds, and under a gigabyte.
pub const MOST_STATES: usize = 5_000_000;

const MOST_MOVES: usize = 16;
const NO_BOUNDS: RangeInclusive<u64> = 0..=u64::MAX;

/// Moves with costs, a goal, and bounds that no value may leave. The task is to reach the goal at
/// the least cost.
///
/// ```
/// use makeone_core::Puzzle;
///
/// let puzzle = Puzzle::parse("-1, +1, *2:0", 17)?.within(0..=100)?;
/// let onward: Vec<_> = puzzle.moves_from(5).map(|hop| (hop.next, hop.cost)).collect();
/// assert_eq!(onward, [(4, 1), (6, 1), (10, 0)]);
///
/// // A puzzle knows when it is of the classic kind, however it was spelled.
/// assert_eq!(Puzzle::parse("/3, /2, -1", 1)?, Puzzle::default());
/// # Ok::<(), makeone_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    moves: Vec<PricedMove>,
    goal: u64,
    bounds: RangeInclusive<u64>,
    /// Without one, 2^64 − 1 is only where our values end.
    has_upper_bound: bool,
    classic: Option<Classic>,
    movers: Vec<Mover>,
    /// None for the usual limit.
    most_states: Option<usize>,
}

impl Puzzle {
    /// A puzzle of 1 to 16 moves, on all 64-bit values. A move that does nothing is dropped, and of
    /// two that do the same only the cheaper is kept.
    pub fn new(moves: &[PricedMove], goal: u64) -> Result<Self, Error> {
        if !(1..=MOST_MOVES).contains(&moves.len()) {
            return Err(Error::MoveCount { count: moves.len() });
        }
        let mut kept: Vec<PricedMove> = Vec::new();
        for &candidate in moves {
            check_move(candidate)?;
            match kept.iter_mut().find(|twin| twin.action.does_the_same_as(candidate.action)) {
                Some(twin) if candidate.cost < twin.cost => *twin = candidate,
                None if candidate.action.step() != Some(0) => kept.push(candidate),
                _ => {}
            }
        }
        Ok(Self::assemble(kept, goal, 0, None))
    }

    /// The same, with the moves as [`parse_moves`] reads them.
    pub fn parse(moves: &str, goal: u64) -> Result<Self, Error> {
        Self::new(&parse_moves(moves)?, goal)
    }

    /// Makes every move illegal that would leave `bounds`, which must hold the goal.
    pub fn within(self, bounds: RangeInclusive<u64>) -> Result<Self, Error> {
        self.bounded(*bounds.start(), Some(*bounds.end()))
    }

    /// The same, where there may be no upper bound.
    pub fn bounded(self, low: u64, upper_bound: Option<u64>) -> Result<Self, Error> {
        let high = upper_bound.unwrap_or(u64::MAX);
        if low > high {
            return Err(Error::ReversedBounds { low, high });
        }
        if !(low..=high).contains(&self.goal) {
            return Err(Error::OutOfBounds { what: "the goal", value: self.goal, low, high });
        }
        let most_states = self.most_states;
        Ok(Self { most_states, ..Self::assemble(self.moves, self.goal, low, upper_bound) })
    }

    /// The same moves and bounds, with another goal.
    pub fn with_goal(&self, goal: u64) -> Result<Self, Error> {
        Self { goal, ..self.clone() }.bounded(*self.bounds.start(), self.upper_bound())
    }

    /// Makes a search give up once it has found more than `states` states, for a caller that cannot
    /// wait.
    pub fn giving_up_after(self, states: usize) -> Self {
        Self { most_states: Some(states), ..self }
    }

    /// How many states a search may find before it gives up.
    #[inline]
    pub fn most_states(&self) -> usize {
        // A search of the classic kind always ends.
        self.most_states.unwrap_or(if self.classic.is_some() { usize::MAX } else { MOST_STATES })
    }

    fn assemble(mut moves: Vec<PricedMove>, goal: u64, low: u64, high: Option<u64>) -> Self {
        let bounds = low..=high.unwrap_or(u64::MAX);
        let classic = Classic::of(&moves).filter(|_| goal <= 1 && bounds == NO_BOUNDS);
        if classic.is_some() {
            moves.sort_by_key(|via| via.action);
        }
        let has_upper_bound = high.is_some() && classic.is_none();
        Self {
            moves,
            goal,
            bounds,
            has_upper_bound,
            classic,
            movers: Vec::new(),
            most_states: None,
        }
        .with_movers()
    }

    fn with_movers(mut self) -> Self {
        let landings = self.hopeful_values();
        let last_to_multiply = self.last_value_worth_multiplying();
        let mover = |&via: &PricedMove| {
            let multiplies = via.action.leads_up() && via.action.step().is_none();
            Mover::new(via, &landings, if multiplies { last_to_multiply } else { u64::MAX })
        };
        self.movers = self.moves.iter().filter_map(mover).collect();
        self
    }

    /// The moves, in the order in which ties are broken. The classic kind subtracts first, and then
    /// has its divisors ascending. Any other keeps the order given.
    pub fn moves(&self) -> &[PricedMove] {
        &self.moves
    }

    /// The value at which every route ends.
    #[inline]
    pub fn goal(&self) -> u64 {
        self.goal
    }

    /// The values that a route may use.
    pub fn bounds(&self) -> RangeInclusive<u64> {
        self.bounds.clone()
    }

    /// The upper bound, if one was set.
    pub fn upper_bound(&self) -> Option<u64> {
        self.has_upper_bound.then_some(*self.bounds.end())
    }

    /// Its divisors, if it is of the classic kind.
    #[inline]
    pub fn classic(&self) -> Option<&Classic> {
        self.classic.as_ref()
    }

    /// The moves worth trying from `n`. Two kinds of legal move are left out, since a cheapest
    /// route never needs them: one that passes the goal when no move leads back, and one that
    /// multiplies far above the goal when no move divides.
    #[inline]
    pub fn moves_from(&self, n: u64) -> impl Iterator<Item = Hop> + '_ {
        self.movers
            .iter()
            .filter(move |mover| mover.is_legal_from(n))
            .map(move |mover| mover.hop_from(n))
    }

    /// Shows `visit` each of [`moves_from`](Self::moves_from). In a loop over millions of values
    /// this is the quicker way.
    #[inline]
    pub fn each_move(&self, n: u64, visit: impl FnMut(Hop)) {
        match &self.classic {
            Some(Classic { pair: Some(pair), .. }) if n > self.goal => pair.each_move(n, visit),
            _ => self.moves_from(n).for_each(visit),
        }
    }

    /// The same moves backward: each value from which one leads to `n`, with that move.
    ///
    /// ```
    /// let puzzle = makeone_core::Puzzle::default();
    /// assert!(puzzle.moves_into(5).map(|(from, _)| from).eq([6, 10, 15]));
    /// ```
    #[inline]
    pub fn moves_into(&self, n: u64) -> impl Iterator<Item = (u64, Hop)> + '_ {
        self.movers.iter().filter_map(move |mover| {
            let from = mover.source_of(n).filter(|from| self.bounds.contains(from))?;
            Some((from, mover.hop_from(from)))
        })
    }

    /// The cheapest legal move from `n` to `next`, and of equally cheap ones the first.
    pub fn move_between(&self, n: u64, next: u64) -> Option<PricedMove> {
        let fitting = self.moves.iter().filter(|via| via.action.apply(n) == Some(next));
        let cheapest = fitting.min_by_key(|via| via.cost).copied();
        cheapest.filter(|_| n != next && self.bounds.contains(&next))
    }

    /// The route from `start` through `values`, by the cheapest of [`moves_from`](Self::moves_from)
    /// each time. It ends early at a value that none of them leads to.
    pub fn route_through(&self, start: u64, values: impl IntoIterator<Item = u64>) -> Route {
        let mut route = Route::starting_at(start);
        let mut n = start;
        for next in values {
            let fitting = self.moves_from(n).filter(|hop| hop.next == next);
            let Some(hop) = fitting.min_by_key(|hop| hop.cost) else { break };
            route.push(hop);
            n = next;
        }
        route
    }

    /// The values from which the goal may be reachable. Where all moves lead one way, that is only
    /// one side of the goal.
    pub fn hopeful_values(&self) -> RangeInclusive<u64> {
        let low = if self.can_rise() { *self.bounds.start() } else { self.goal };
        let high = if self.can_fall() { *self.bounds.end() } else { self.goal };
        low..=high
    }

    /// The `starts`, and every value that a route from one of them may pass.
    pub fn values_on_the_way(&self, starts: &RangeInclusive<u64>) -> RangeInclusive<u64> {
        let hopeful = self.hopeful_values();
        let low = if self.can_fall() { *hopeful.start() } else { u64::MAX };
        let high = if self.can_rise() { *hopeful.end() } else { 0 };
        low.min(*starts.start())..=high.max(*starts.end())
    }

    /// Whether every move costs 1, so that a route's cost is simply its number of steps.
    pub fn counts_steps(&self) -> bool {
        self.moves.iter().all(|via| via.cost == 1)
    }

    /// Whether one move leads up and another down, so that a value may come up again.
    pub fn leads_both_ways(&self) -> bool {
        self.can_rise() && self.can_fall()
    }

    /// Whether two moves at different costs lead from `n` to `next`, so that values alone do not
    /// say what a route costs.
    pub fn leaves_open_which_move(&self, n: u64, next: u64) -> bool {
        let fitting = || self.moves.iter().filter(|via| via.action.apply(n) == Some(next));
        fitting().map(|via| via.cost).min() != fitting().map(|via| via.cost).max()
    }

    fn can_rise(&self) -> bool {
        self.moves.iter().any(|via| via.action.leads_up())
    }

    fn can_fall(&self) -> bool {
        self.moves.iter().any(|via| !via.action.leads_up())
    }

    /// Subtracting k times after `*k` does what subtracting once before it does. So some cheapest
    /// route makes each subtraction fewer than k times after a `*k`, and from above this value
    /// that can never bring it back down to the goal.
    fn last_value_worth_multiplying(&self) -> u64 {
        let mut all_subtractions = 0;
        for via in &self.moves {
            match via.action {
                Action::Divide(_) => return u64::MAX,
                Action::Subtract(k) => all_subtractions += k,
                Action::Add(_) | Action::Multiply { .. } => {}
            }
        }
        self.goal.max(self.bounds.start().saturating_add(all_subtractions))
    }

    /// Checks that `starts` runs upward within the bounds, with its ends at most `widest` apart.
    pub fn check_starts(&self, starts: &RangeInclusive<u64>, widest: u64) -> Result<(), Error> {
        let (from, to) = (*starts.start(), *starts.end());
        let (low, high) = (*self.bounds.start(), *self.bounds.end());
        if let Some(value) = [from, to].into_iter().find(|end| !self.bounds.contains(end)) {
            return Err(Error::OutOfBounds { what: "the start", value, low, high });
        }
        match to.checked_sub(from) {
            None => Err(Error::ReversedRange { from, to }),
            Some(width) if width > widest => Err(Error::RangeTooWide { from, to, limit: widest }),
            Some(_) => Ok(()),
        }
    }
}

/// As in `−1, +1, ×2 (free) to 17, within 0..100`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<String> = self.moves.iter().map(|via| format!("{via:#}")).collect();
        let moves = if moves.is_empty() { "no move".to_owned() } else { moves.join(", ") };
        let way = if self.classic.is_some() { "down to" } else { "to" };
        write!(f, "{moves} {way} {}", self.goal)?;
        match (*self.bounds.start(), self.upper_bound()) {
            (0, None) => {}
            (low, None) => write!(f, ", never below {low}")?,
            (low, Some(high)) => write!(f, ", within {low}..{high}")?,
        }
        if self.is_cut_at_64_bits() { write!(f, ", within 64 bits") } else { Ok(()) }
    }
}
