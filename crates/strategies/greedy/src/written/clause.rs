//! One clause of a written policy.

use std::fmt;

use makeone_core::{Action, Condition, MoveKind, PricedMove, Puzzle};

/// A move, and when to make it: `+1 if n % 4 = 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    /// The move, without its cost.
    pub action: Action,
    /// All of these must hold.
    pub conditions: Vec<Condition>,
}

impl Clause {
    /// The fixed move of `puzzle` that the clause names.
    pub fn move_in(&self, puzzle: &Puzzle) -> Option<PricedMove> {
        puzzle.moves().iter().copied().find(|via| self.names(via.action))
    }

    /// Whether `puzzle` may have the clause's move at some value.
    pub(crate) fn may_be_in(&self, puzzle: &Puzzle) -> bool {
        let may_give_it = |kind| match (kind, self.action) {
            (MoveKind::Plain(action), _) => self.names(action),
            (MoveKind::Subtract(_) | MoveKind::SubtractDigit, Action::Subtract(_))
            | (MoveKind::Divide(_), Action::Divide(_)) => true,
            _ => false,
        };
        let is_a_closure = puzzle.rules().is_empty() && !puzzle.has_fixed_moves();
        is_a_closure || puzzle.rules().iter().any(|rule| may_give_it(rule.kind))
    }

    /// `*1+3` is another name for `+3`.
    pub(crate) fn names(&self, action: Action) -> bool {
        action == self.action || (action.step().is_some() && action.step() == self.action.step())
    }

    pub(crate) fn holds_at(&self, n: u64) -> bool {
        self.conditions.iter().all(|condition| condition.holds(n))
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.action)?;
        Condition::write_all(&self.conditions, f)
    }
}
