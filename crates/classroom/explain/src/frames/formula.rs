//! The rule that stands beside a view's picture.

use makeone_core::{Classic, Puzzle, Rule};

use super::policy::Policy;
use super::view::{TabGroup, View};
use crate::leg::{label_of, listed};

/// The puzzle's recurrence, or the view's own rule where that says more.
pub(crate) fn formula(view: View, policy: &Policy, puzzle: &Puzzle) -> String {
    let goal = puzzle.goal();
    let each = |term: &dyn Fn(String) -> String| listed(puzzle.rules().iter().map(after).map(term));
    match (view, policy) {
        (View::Bfs | View::Bidirectional, _) => "level(next) = level(n) + 1".to_owned(),
        (View::Dijkstra | View::ZeroOne, _) => {
            "cost(next) = min(cost(next), cost(n) + price)".to_owned()
        }
        (View::Deepening, _) => {
            let calls = each(&|next| format!("reaches({next}, left−1)"));
            format!("reaches({goal}, left) = true\nreaches(n, left) = left > 0 and any({calls})")
        }
        (View::Greedy, Policy::LargestFirst) if puzzle.classic().is_some() => {
            format!("next = min({})", each(&|next| next))
        }
        (View::Greedy, Policy::Written(written)) => {
            written.clauses().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
        }
        (View::Greedy, _) => String::new(),
        (View::Lattice, _) if let Some(rules) = puzzle.classic() => jumps(rules, goal),
        _ => recurrence(view, puzzle),
    }
}

/// Where `rule` leads from n.
fn after(rule: &Rule) -> String {
    format!("n{}", label_of(rule))
}

/// Below a divisor there is no jump, and the first term subtracts all the way instead.
fn jumps(rules: &Classic, goal: u64) -> String {
    let divisors = rules.divisors().iter();
    let terms = listed(divisors.map(|d| format!("n mod {d} + 1 + steps(n div {d})")));
    match goal {
        0 => format!("steps(0) = 0\nsteps(n) = min(n, {terms})"),
        _ => format!("steps(0) = ∞, steps(1) = 0\nsteps(n) = min(n − 1, {terms})"),
    }
}

fn recurrence(view: View, puzzle: &Puzzle) -> String {
    let is_counting = puzzle.counts_steps();
    let f = match (view.group(), is_counting) {
        (TabGroup::Calls, _) => "fewest",
        (_, true) => "steps",
        (_, false) => "cost",
    };
    let moves = puzzle.rules().iter();
    let rule = if is_counting {
        format!("1 + min({})", listed(moves.map(|rule| format!("{f}({})", after(rule)))))
    } else {
        format!(
            "min({})",
            listed(moves.map(|rule| format!("{} + {f}({})", rule.cost, after(rule))))
        )
    };
    format!("{f}({}) = 0\n{f}(n) = {rule}", puzzle.goal())
}
