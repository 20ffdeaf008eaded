//! The problem's whole family: any moves, any costs, any goal.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::mover::Mover;
use crate::notation::{check_rule, parse_moves};
use crate::varying::{Listing, Varying};
use crate::{Action, Classic, Direction, Error, PricedMove, Rule};

/// How many states a search may find before it gives up: a few seconds, and under a gigabyte.
pub const MOST_STATES: usize = 5_000_000;

/// A table tries a move far sooner than a search finds a state. So it may try ten billion.
const MOVES_PER_STATE_OF_A_TABLE: u128 = 2000;

const MOST_MOVES: usize = 1000;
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
#[expect(clippy::struct_excessive_bools, reason = "they are separate facts")]
pub struct Puzzle {
    rules: Vec<Rule>,
    /// Those of the rules that are fixed.
    moves: Vec<PricedMove>,
    goal: u64,
    bounds: RangeInclusive<u64>,
    /// Without one, 2^64 − 1 is only where our values end.
    has_upper_bound: bool,
    classic: Option<Classic>,
    pub(crate) is_of_coins: bool,
    leads_up: bool,
    leads_down: bool,
    /// The moves are made either by these, if all are fixed,
    pub(crate) movers: Vec<Mover>,
    /// or else by this.
    pub(crate) varying: Option<Varying>,
    /// None for the usual limit.
    most_states: Option<usize>,
}

impl Puzzle {
    /// A puzzle of 1 to 1,000 moves, each a [`PricedMove`] or any other [`Rule`], on all 64-bit
    /// values. A move that does nothing is dropped, and of two that do the same only the cheaper is
    /// kept.
    pub fn new(moves: &[impl Clone + Into<Rule>], goal: u64) -> Result<Self, Error> {
        if !(1..=MOST_MOVES).contains(&moves.len()) {
            return Err(Error::MoveCount { count: moves.len() });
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
        let varies = kept.iter().any(|rule| rule.fixed().is_none());
        let varying = varies.then(|| Varying::Listed(Arc::new(Listing::new(&kept))));
        Ok(Self::assemble(kept, varying, goal))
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
        Ok(Self { bounds: low..=high, has_upper_bound: upper_bound.is_some(), ..self }.made_ready())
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

    /// About how many moves a table may try, or None under the classic kind, where its size says all.
    pub(crate) fn most_moves_for_a_table(&self) -> Option<u128> {
        self.classic.is_none().then(|| self.most_states() as u128 * MOVES_PER_STATE_OF_A_TABLE)
    }

    pub(crate) fn assemble(rules: Vec<Rule>, varying: Option<Varying>, goal: u64) -> Self {
        let leads = |up: bool| match &varying {
            Some(Varying::Closure(closure)) => {
                closure.direction != if up { Direction::Down } else { Direction::Up }
            }
            _ => rules.iter().any(|rule| rule.kind.leads_up() == up),
        };
        let unready = Self {
            moves: rules.iter().filter_map(Rule::fixed).collect(),
            leads_up: leads(true),
            leads_down: leads(false),
            rules,
            goal,
            bounds: NO_BOUNDS,
            has_upper_bound: false,
            classic: None,
            is_of_coins: false,
            movers: Vec::new(),
            varying,
            most_states: None,
        };
        unready.made_ready()
    }

    /// Works out what follows from the goal and the bounds.
    fn made_ready(mut self) -> Self {
        if !self.has_fixed_moves() {
            return self;
        }
        self.classic =
            Classic::of(&self.moves).filter(|_| self.goal <= 1 && self.bounds == NO_BOUNDS);
        if self.classic.is_some() {
            self.moves.sort_by_key(|via| via.action);
            self.rules.sort_by_key(|rule| rule.kind.action());
            self.has_upper_bound = false;
        }
        let landings = self.hopeful_values();
        let last_to_multiply = self.last_value_worth_multiplying();
        let mover = |&via: &PricedMove| {
            let multiplies = via.action.leads_up() && via.action.step().is_none();
            Mover::new(via, &landings, if multiplies { last_to_multiply } else { u64::MAX })
        };
        self.movers = self.moves.iter().filter_map(mover).collect();
        self
    }

    /// Its list of moves, in the order in which ties are broken. The classic kind subtracts first, and
    /// then has its divisors ascending. Any other keeps the order given. A closure has no list.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// Those of its [`rules`](Self::rules) that are [fixed](Rule::fixed). Code that takes these for
    /// all its moves [needs fixed moves](Self::needs_fixed_moves).
    pub fn moves(&self) -> &[PricedMove] {
        &self.moves
    }

    /// Whether every move is [fixed](Rule::fixed).
    #[inline]
    pub fn has_fixed_moves(&self) -> bool {
        self.varying.is_none()
    }

    /// The value at which every route ends.
    #[inline]
    pub fn goal(&self) -> u64 {
        self.goal
    }

    /// The values that a route may use.
    #[inline]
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

    /// The values from which the goal may be reachable. Where all moves lead one way, that is only
    /// one side of the goal.
    #[inline]
    pub fn hopeful_values(&self) -> RangeInclusive<u64> {
        let low = if self.leads_up { *self.bounds.start() } else { self.goal };
        let high = if self.leads_down { *self.bounds.end() } else { self.goal };
        low..=high
    }

    /// The `starts`, and every value that a route from one of them may pass.
    pub fn values_on_the_way(&self, starts: &RangeInclusive<u64>) -> RangeInclusive<u64> {
        let hopeful = self.hopeful_values();
        let low = if self.leads_down { *hopeful.start() } else { u64::MAX };
        let high = if self.leads_up { *hopeful.end() } else { 0 };
        low.min(*starts.start())..=high.max(*starts.end())
    }

    /// Whether every move costs 1, so that a route's cost is simply its number of steps.
    pub fn counts_steps(&self) -> bool {
        match &self.varying {
            Some(Varying::Closure(closure)) => !closure.has_costs,
            _ => self.rules.iter().all(|rule| rule.cost == 1),
        }
    }

    /// Whether some move may lead to a larger value.
    #[inline]
    pub fn leads_up(&self) -> bool {
        self.leads_up
    }

    /// Whether some move may lead to a smaller value.
    #[inline]
    pub fn leads_down(&self) -> bool {
        self.leads_down
    }

    /// Whether one move leads up and another down, so that a value may come up again.
    pub fn leads_both_ways(&self) -> bool {
        self.leads_up && self.leads_down
    }

    /// Subtracting k times after `*k` does what subtracting once before it does. So some cheapest
    /// route makes each subtraction fewer than k times after a `*k`, and from above this value
    /// that can never bring it back down to the goal.
    fn last_value_worth_multiplying(&self) -> u64 {
        let mut all_subtractions = 0u64;
        for via in &self.moves {
            match via.action {
                Action::Divide(_) | Action::DivideDown(_) => return u64::MAX,
                Action::Subtract(k) => all_subtractions = all_subtractions.saturating_add(k),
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
        const MOST_SHOWN: usize = 16;
        let mut moves: Vec<String> = self.rules.iter().map(|rule| format!("{rule:#}")).collect();
        if self.is_of_coins() {
            moves = moves.iter().map(|coin| coin.replace('−', "")).collect();
        }
        if moves.len() > MOST_SHOWN {
            let hidden = MOST_SHOWN / 2..moves.len() - 2;
            moves.splice(hidden.clone(), [format!("… {} more …", hidden.len())]);
        }
        let moves = match &self.varying {
            Some(Varying::Closure(_)) => "a closure's moves".to_owned(),
            _ if moves.is_empty() => "no move".to_owned(),
            _ => moves.join(", "),
        };
        let way = if self.classic.is_some() { "down to" } else { "to" };
        if self.is_of_coins() {
            write!(f, "coins of {moves}")?;
        } else {
            write!(f, "{moves} {way} {}", self.goal)?;
        }
        match (*self.bounds.start(), self.upper_bound()) {
            (0, None) => {}
            (low, None) => write!(f, ", never below {low}")?,
            (low, Some(high)) => write!(f, ", within {low}..{high}")?,
        }
        if self.is_cut_at_64_bits() { write!(f, ", within 64 bits") } else { Ok(()) }
    }
}
