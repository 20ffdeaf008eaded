//! The mistakes that a wrong program may have made, each with what it would then print.

mod list;
mod methods;
mod numbers;
mod rules;

use list::List;
pub(super) use list::{Cause, Suspect};
pub(super) use numbers::off_by_one;

use super::scene::Scene;

/// The likeliest come first.
pub(super) fn all<'a>(scene: &'a Scene<'a>) -> Vec<Suspect<'a>> {
    let problem = scene.trials.problem;
    let mut list = List { scene, problem, states: scene.max_states(), suspects: Vec::new() };
    list.recurrences();
    list.numbers();
    list.order_of_the_input();
    list.ends();
    if !problem.has_fixed_moves() {
        list.largest_first();
        return list.suspects;
    }
    list.moves();
    list.costs();
    if scene.trials.cases.classic.is_none() {
        list.bounds();
        list.one_pass();
        list.greedy_walks();
        list.searches();
    }
    list.recursions();
    list.suspects
}
