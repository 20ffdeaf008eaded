//! The problem's whole family: any moves, any costs, any goal.

mod classic;
pub(crate) mod edge;
mod needs;
mod past_the_edge;
mod remainders;

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

pub use classic::Classic;

use crate::moves::{Reach, Successors};
use crate::notation::{check_rule, parse_moves};
use crate::{Action, BadInput, Direction, Error, Limit, PricedMove, Rule, Shape};

/// How many states a search may find before it gives up: a few seconds, and under a gigabyte.
pub const MAX_STATES: usize = 5_000_000;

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
#[derive(Clone, Debug)]
pub struct Puzzle {
    rules: Vec<Rule>,
    closure: Option<Successors>,
    goal: u64,
    lower_bound: u64,
    /// Without one, 2^64 − 1 is only where our values end.
    upper_bound: Option<u64>,
    is_of_coins: bool,
    /// How long a search may go on, or None for as long as usual. It is no part of the puzzle itself.
    max_states: Option<usize>,

    // The rest follows from the above.
    fixed_moves: Vec<PricedMove>,
    direction: Option<Direction>,
    classic: Option<Classic>,
    shape: Arc<OnceLock<Shape>>,
    legal_shape: Arc<OnceLock<Shape>>,
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        let numbers = |it: &Self| (it.goal, it.lower_bound, it.upper_bound, it.is_of_coins);
        self.rules == other.rules
            && self.closure == other.closure
            && numbers(self) == numbers(other)
    }
}

impl Eq for Puzzle {}

impl Puzzle {
    /// The most moves that a puzzle may list.
    pub const MAX_MOVES: usize = 1000;

    /// A puzzle of 1 to 1,000 moves, each a [`PricedMove`] or any other [`Rule`], on all 64-bit
    /// values. A move that does nothing is dropped, and of two that do the same only the cheaper is
    /// kept.
    pub fn new(moves: &[impl Clone + Into<Rule>], goal: u64) -> Result<Self, Error> {
        if !(1..=Self::MAX_MOVES).contains(&moves.len()) {
            return Err(Error::BadInput(BadInput::MoveCount { count: moves.len() }));
        }
        let mut kept: Vec<Rule> = Vec::new();
        for candidate in moves {
            let candidate: Rule = candidate.clone().into();
            check_rule(&candidate)?;
            let does_nothing = candidate.kind.action().is_some_and(|it| it.step() == Some(0));
            let is_the_same = |rule: &&mut Rule| {
                rule.kind.does_the_same_as(candidate.kind)
                    && rule.conditions == candidate.conditions
            };
            match kept.iter_mut().find(is_the_same) {
                Some(earlier) if candidate.cost < earlier.cost => *earlier = candidate,
                None if !does_nothing => kept.push(candidate),
                _ => {}
            }
        }
        Ok(Self::assemble(kept, None, goal))
    }

    /// The puzzle of paying an amount in the fewest of these `coins`: subtract any, down to 0.
    pub fn of_coins(coins: &[u64]) -> Result<Self, Error> {
        if coins.contains(&0) {
            return Err(Error::BadInput(BadInput::ZeroCoin));
        }
        let moves: Vec<_> =
            coins.iter().map(|&it| PricedMove::new(Action::Subtract(it), 1)).collect();
        Ok(Self { is_of_coins: true, ..Self::new(&moves, 0)? })
    }

    /// Like [`new`](Self::new), with the moves as text, which [`parse_moves`] reads.
    pub fn parse(moves: &str, goal: u64) -> Result<Self, Error> {
        Self::new(&parse_moves(moves)?, goal)
    }

    /// Makes every move illegal that would leave `bounds`, which must hold the goal.
    pub fn within(self, bounds: RangeInclusive<u64>) -> Result<Self, Error> {
        self.bounded(*bounds.start(), Some(*bounds.end()))
    }

    /// Like [`within`](Self::within), where there may be no upper bound.
    pub fn bounded(self, low: u64, upper_bound: Option<u64>) -> Result<Self, Error> {
        let high = upper_bound.unwrap_or(u64::MAX);
        if low > high {
            return Err(Error::BadInput(BadInput::ReversedBounds { low, high }));
        }
        let bounded = Self { lower_bound: low, upper_bound, ..self };
        bounded.check_bounds("the goal", bounded.goal)?;
        Ok(bounded.made_ready())
    }

    /// The same moves and bounds, with another goal.
    pub fn with_goal(&self, goal: u64) -> Result<Self, Error> {
        Self { goal, ..self.clone() }.bounded(self.lower_bound, self.upper_bound())
    }

    /// Makes a search give up once it has found more than `states` states, for a caller that cannot
    /// wait.
    pub fn giving_up_after(self, states: usize) -> Self {
        Self { max_states: Some(states), ..self }
    }

    /// How many states a search may find before it gives up.
    #[inline]
    pub fn max_states(&self) -> usize {
        // A search of the classic kind always ends.
        self.max_states.unwrap_or(if self.classic.is_some() { usize::MAX } else { MAX_STATES })
    }

    /// Says that this closure undoes the moves of `forward`, whose routes may pass 2^64 − 1.
    #[doc(hidden)]
    pub fn as_the_reverse_of(mut self, forward: &Self) -> Self {
        if let Some(closure) = &mut self.closure {
            closure.reverse_of = Some(Arc::new(forward.clone()));
        }
        self
    }

    pub(crate) fn assemble(rules: Vec<Rule>, closure: Option<Successors>, goal: u64) -> Self {
        let way = |rule: &Rule| if rule.kind.leads_up() { Direction::Up } else { Direction::Down };
        let directions = rules.iter().map(way).chain(closure.as_ref().map(|it| it.direction));
        let unready = Self {
            direction: directions.reduce(|a, b| if a == b { a } else { Direction::BothWays }),
            fixed_moves: rules.iter().filter_map(Rule::fixed).collect(),
            rules,
            closure,
            goal,
            lower_bound: 0,
            upper_bound: None,
            is_of_coins: false,
            max_states: None,
            classic: None,
            shape: Arc::default(),
            legal_shape: Arc::default(),
        };
        unready.made_ready()
    }

    /// Works out what follows from the goal and the bounds.
    fn made_ready(mut self) -> Self {
        let may_be_classic = self.has_fixed_moves() && self.goal <= 1 && self.bounds() == NO_BOUNDS;
        self.classic = Classic::of(&self.fixed_moves).filter(|_| may_be_classic);
        if self.classic.is_some() {
            self.fixed_moves.sort_by_key(|via| via.action);
            self.rules.sort_by_key(|rule| rule.kind.action());
            self.upper_bound = None;
        }
        Self { shape: Arc::default(), legal_shape: Arc::default(), ..self }
    }

    /// The kind of moves that it has, ready to list those that are worth trying.
    #[inline]
    pub fn shape(&self) -> &Shape {
        self.shape.get_or_init(|| {
            let last_to_multiply = self.last_value_worth_multiplying();
            Shape::of(self, &Reach { landings: self.feasible_range(), last_to_multiply })
        })
    }

    /// The shape that lists all its legal moves.
    #[inline]
    pub(crate) fn legal_shape(&self) -> &Shape {
        let reach = Reach { landings: self.bounds(), last_to_multiply: u64::MAX };
        self.legal_shape.get_or_init(|| Shape::of(self, &reach))
    }

    pub(crate) fn closure(&self) -> Option<&Successors> {
        self.closure.as_ref()
    }

    /// The puzzle whose moves it undoes, if it is a closure that was made from one.
    pub(crate) fn reverse_of(&self) -> Option<&Self> {
        self.closure()?.reverse_of.as_deref()
    }

    /// Whether it was made [of coins](Self::of_coins). That changes only the words for it.
    pub fn is_of_coins(&self) -> bool {
        self.is_of_coins && self.goal == 0
    }

    /// Its list of moves, in the order in which ties are broken. The classic kind subtracts first, and
    /// then has its divisors ascending. Any other keeps the order given. A closure has no list.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// Only its [fixed](Rule::fixed) moves, so none for `-square`. [`rules`](Self::rules) has them all.
    /// Code that reads no others [needs fixed moves](Self::needs_fixed_moves).
    pub fn moves(&self) -> &[PricedMove] {
        &self.fixed_moves
    }

    /// Whether every move is [fixed](Rule::fixed).
    #[inline]
    pub fn has_fixed_moves(&self) -> bool {
        self.closure.is_none() && self.fixed_moves.len() == self.rules.len()
    }

    /// The value at which every route ends.
    #[inline]
    pub fn goal(&self) -> u64 {
        self.goal
    }

    /// The values that a route may use.
    #[inline]
    pub fn bounds(&self) -> RangeInclusive<u64> {
        self.lower_bound..=self.upper_bound.unwrap_or(u64::MAX)
    }

    /// The upper bound, if one was set.
    pub fn upper_bound(&self) -> Option<u64> {
        self.upper_bound
    }

    /// Its divisors, if it is of the classic kind.
    #[inline]
    pub fn classic(&self) -> Option<&Classic> {
        self.classic.as_ref()
    }

    /// The values from which the goal may be reachable. Where all moves lead one way, that is only
    /// one side of the goal.
    #[inline]
    pub fn feasible_range(&self) -> RangeInclusive<u64> {
        let low = if self.leads_up() { self.lower_bound } else { self.goal };
        let high = if self.leads_down() { *self.bounds().end() } else { self.goal };
        low..=high
    }

    /// The `starts`, and every value that a route from one of them may pass.
    pub fn values_on_the_way(&self, starts: &RangeInclusive<u64>) -> RangeInclusive<u64> {
        let feasible = self.feasible_range();
        let low = if self.leads_down() { *feasible.start() } else { u64::MAX };
        let high = if self.leads_up() { *feasible.end() } else { 0 };
        low.min(*starts.start())..=high.max(*starts.end())
    }

    /// Whether every move costs 1, so that a route's cost is simply its number of steps.
    pub fn counts_steps(&self) -> bool {
        self.closure().is_none_or(|it| !it.has_costs)
            && self.rules.iter().all(|rule| rule.cost == 1)
    }

    /// No move costs more than this.
    pub fn max_move_cost(&self) -> u64 {
        let of_the_closure = self.closure().map(|it| if it.has_costs { u64::MAX } else { 1 });
        self.rules.iter().map(|rule| rule.cost).chain(of_the_closure).max().unwrap_or(0)
    }

    /// Whether some move may lead to a larger value.
    #[inline]
    pub fn leads_up(&self) -> bool {
        matches!(self.direction, Some(Direction::Up | Direction::BothWays))
    }

    /// Whether some move may lead to a smaller value.
    #[inline]
    pub fn leads_down(&self) -> bool {
        matches!(self.direction, Some(Direction::Down | Direction::BothWays))
    }

    /// Whether one move leads up and another down, so that a value may come up again.
    pub fn leads_both_ways(&self) -> bool {
        self.direction == Some(Direction::BothWays)
    }

    /// Subtracting k times after `*k` does what subtracting once before it does. So some cheapest
    /// route makes each subtraction fewer than k times after a `*k`, and from above this value
    /// that can never bring it back down to the goal.
    fn last_value_worth_multiplying(&self) -> u64 {
        if !self.has_fixed_moves() {
            return u64::MAX;
        }
        let mut all_subtractions = 0u64;
        for via in &self.fixed_moves {
            match via.action {
                Action::Divide(_) | Action::DivideDown(_) => return u64::MAX,
                Action::Subtract(k) => all_subtractions = all_subtractions.saturating_add(k),
                Action::Add(_) | Action::Multiply { .. } => {}
            }
        }
        self.goal.max(self.lower_bound.saturating_add(all_subtractions))
    }

    /// Checks that `starts` runs upward within the bounds, with its ends at most `widest` apart.
    pub fn check_starts(&self, starts: &RangeInclusive<u64>, widest: u64) -> Result<(), Error> {
        let (from, to) = (*starts.start(), *starts.end());
        self.check_bounds("the start", from)?;
        self.check_bounds("the start", to)?;
        if to.checked_sub(from).ok_or(BadInput::ReversedRange { from, to })? > widest {
            return Err(Limit::RangeTooWide { from, to, limit: widest }.into());
        }
        Ok(())
    }

    fn check_bounds(&self, what: &'static str, value: u64) -> Result<(), BadInput> {
        let (low, high) = self.bounds().into_inner();
        let is_within = self.bounds().contains(&value);
        if is_within { Ok(()) } else { Err(BadInput::OutOfBounds { what, value, low, high }) }
    }
}
