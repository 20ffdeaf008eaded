//! A named policy, written out as clauses.

use std::cmp::Reverse;

use makeone_core::support::Descent;
use makeone_core::{Action, Condition, Puzzle, Relation, Silent};

use crate::Chooser;
use crate::clauses::Clause;
use crate::named::Options;
use crate::policy::{Kind, Policy};

impl Policy {
    /// The written policy that makes the same moves on `puzzle`.
    ///
    /// There is none for a lookahead, for moves that depend on the value, or where the puzzle multiplies, as greedy then walks
    /// backward. Nor is there one where `divide-first` may pass the goal with no way back, which a
    /// written policy never does.
    ///
    /// ```
    /// let written = makeone_greedy::Policy::CHASE_LARGEST.written(&Default::default());
    /// assert_eq!(written.unwrap().to_string(), "-1 if n % 3 = 1; /3; /2; -1");
    /// ```
    pub fn written(&self, puzzle: &Puzzle) -> Option<Self> {
        if self.is_written() {
            return Some(self.clone());
        }
        let descent = Descent::of(puzzle).ok()?;
        if descent.shrinks.iter().any(|shrink| shrink.via.action.leads_up()) {
            return None;
        }
        let mut clauses = Vec::new();
        match self.0 {
            Kind::Lookahead(_) => return None,
            Kind::DivideFirst if may_pass_the_goal(puzzle, descent) => return None,
            Kind::ChaseLargest => {
                let largest = puzzle.classic()?.divisors().last().copied()?;
                let conditions = vec![Condition::on_remainder(largest, 1)];
                clauses.push(Clause { kind: Action::Subtract(1).into(), conditions });
            }
            _ => {}
        }
        clauses.extend(in_order_of_choice(puzzle, self.0 == Kind::LargestFirst));
        Self::of_clauses(clauses).ok()
    }
}

/// Above the goal: the divisions, the steps down, the steps up. Below it: the steps up, then down.
fn in_order_of_choice(puzzle: &Puzzle, largest_step_first: bool) -> Vec<Clause> {
    let goal = puzzle.goal();
    let (low, high) = puzzle.feasible_range().into_inner();
    let actions = || puzzle.moves().iter().map(|via| via.action);
    let listed_up: Vec<Action> = actions().filter(|action| action.leads_up()).collect();
    let listed_down: Vec<Action> =
        actions().filter(|it| matches!(it, Action::Subtract(_))).collect();
    let mut divisions: Vec<Action> = actions().filter(|action| action.step().is_none()).collect();
    let (mut up, mut down) = (listed_up.clone(), listed_down.clone());
    divisions.sort_by_key(|&action| Reverse(size(action)));
    if largest_step_first {
        up.sort_by_key(|&action| Reverse(size(action)));
        down.sort_by_key(|&action| Reverse(size(action)));
    }

    let mut clauses: Vec<Clause> = Vec::new();
    let mut add = |action: Action, only_if: Option<Relation>| {
        let conditions = Vec::from_iter(only_if.map(|side| Condition::on_value(side, goal)));
        // `+1 if n < 9; +1` says no more than `+1`.
        clauses.pop_if(|last| last.kind == action.into() && only_if.is_none());
        if !clauses.contains(&Clause { kind: action.into(), conditions: Vec::new() }) {
            clauses.push(Clause { kind: action.into(), conditions });
        }
    };
    for action in divisions.into_iter().chain(down) {
        let least_legal = match action {
            Action::Divide(divisor) => low.max(1).saturating_mul(divisor),
            _ => low.saturating_add(size(action)),
        };
        add(action, (least_legal < goal).then_some(Relation::Above));
    }
    if up != listed_up && low < goal {
        for action in up {
            add(action, (goal < high).then_some(Relation::Below));
        }
    }
    for action in listed_up {
        add(action, None);
    }
    // Only an upper bound can leave a value below the goal with no step up.
    if actions().any(|up| up.leads_up() && goal.saturating_add(size(up) - 1) >= high) {
        for action in listed_down {
            add(action, None);
        }
    }
    clauses
}

/// Whether `divide-first` makes a move that passes the goal with no way back. If there are too many
/// values to try, it may.
fn may_pass_the_goal(puzzle: &Puzzle, descent: Descent) -> bool {
    const MAX_TRIED: u64 = 100_000;
    let (goal, feasible) = (puzzle.goal(), puzzle.feasible_range());
    if feasible == puzzle.bounds() {
        return false;
    }
    let reach = |action| match action {
        Action::Divide(divisor) => goal.saturating_sub(1).saturating_mul(divisor),
        _ => size(action),
    };
    let reach = puzzle.moves().iter().map(|via| reach(via.action)).max().unwrap_or(0);
    let policy = Policy::DIVIDE_FIRST;
    let chooser = Options::new(&policy, puzzle, descent, goal, goal);
    let passes = |n| {
        let first_move = chooser.choose(n, &mut Silent).and_then(|it| it.via.action.apply(n));
        first_move.is_some_and(|next| !feasible.contains(&next))
    };
    let near = || goal.saturating_sub(reach)..=goal.saturating_add(reach);
    reach > MAX_TRIED || near().filter(|n| *n != goal && feasible.contains(n)).any(passes)
}

/// The k of `+k`, `-k` or `/k`.
fn size(action: Action) -> u64 {
    match action {
        Action::Divide(divisor) => divisor,
        _ => action.step().map_or(0, |step| step.unsigned_abs() as u64),
    }
}
