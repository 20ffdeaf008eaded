//! Programs that rightly solve a slightly different problem.

use makeone_core::{Action, PricedMove, Puzzle};

use super::list::{Cause, List};
use crate::diagnosis::altered::Altered;
use crate::problem_file::{MoveTerms, Term};

impl<'a> List<'a> {
    /// A program that solves each question rightly, once `alter` has changed it.
    fn rules(&mut self, id: &'static str, text: &str, alter: impl Fn(&mut Altered) + Sync + 'a) {
        let Self { problem, states, .. } = *self;
        let say = move |numbers: &[u64]| {
            let mut question = Altered::not(problem, numbers);
            alter(&mut question);
            Some(problem.layout.saying(question.solve(states)?))
        };
        self.add(Cause::Rules, id, text, Box::new(say));
    }

    fn spelled(&self, terms: &MoveTerms) -> String {
        terms.spelled(&self.problem.variables)
    }

    pub(super) fn order_of_the_input(&mut self) {
        let Self { scene, problem, .. } = *self;
        for (second, later) in problem.variables.iter().enumerate() {
            for (first, earlier) in problem.variables[..second].iter().enumerate() {
                let pair = [first, second].map(Term::Variable);
                if pair.contains(&problem.start) && pair.contains(&problem.goal) {
                    continue;
                }
                let text = format!(
                    "It uses {earlier} for {later}, and {later} for {earlier}. The input's order is {}.",
                    problem.variables.join(" ")
                );
                let say = move |numbers: &[u64]| {
                    let mut numbers = numbers.to_vec();
                    numbers.swap(first, second);
                    scene.right(&numbers)
                };
                self.add(Cause::Rules, "numbers-swapped", &text, Box::new(say));
            }
        }
    }

    pub(super) fn ends(&mut self) {
        let problem = self.problem;
        let [start, goal] = [problem.start, problem.goal].map(|it| it.spelled(&problem.variables));
        let swap = |it: &mut Altered| (it.start, it.goal) = (it.goal, it.start);
        let one_way = "But the moves do not work the same in both directions.";
        let text = format!(
            "It finds the way from {goal} to {start}, not from {start} to {goal}. {one_way}"
        );
        self.rules("ends-swapped", &text, swap);
        for (side, is_above) in [("above", true), ("below", false)] {
            let text = format!("Where {start} is {side} {goal}, it swaps the two. {one_way}");
            self.rules("ends-swapped", &text, move |it| {
                if (it.start > it.goal) == is_above {
                    swap(it);
                }
            });
        }

        if let Term::Number(own @ (0 | 1)) = problem.goal {
            let text = neighbour(&format!("which ends at {} and not at {own}", 1 - own));
            self.rules("other-rules", &text, move |it| it.goal = 1 - own);
        }
        if let Term::Number(own @ (0 | 1)) = problem.start {
            let text = neighbour(&format!("which starts at {} and not at {own}", 1 - own));
            self.rules("other-rules", &text, move |it| it.start = 1 - own);
        }
    }

    pub(super) fn moves(&mut self) {
        if let Some(classic) = &self.scene.trials.cases.classic {
            for goal in [1, classic.rules.goal()] {
                let Ok(other) = Puzzle::of_divisors(&[2, 3], goal) else { continue };
                let text = format!(
                    "It solves a neighbouring problem: {other}. Make its moves and its goal match \
                     this one: {}.",
                    classic.rules
                );
                let moves = other.moves().to_vec();
                self.rules("other-rules", &text, move |it| {
                    (it.moves, it.goal) = (moves.clone(), goal);
                });
            }
        }
        for (place, terms) in self.problem.moves.iter().enumerate() {
            let text = neighbour(&format!("in which {} is no move", self.spelled(terms)));
            self.rules("other-rules", &text, move |it| _ = it.moves.remove(place));
        }
        let divisions = (2..=7).map(Action::Divide);
        let multiplications = [2, 3].map(|by| Action::Multiply { by, plus: 0 });
        let steps = [Action::Add(1), Action::Subtract(1)];
        for action in steps.into_iter().chain(divisions).chain(multiplications) {
            let text = neighbour(&format!("in which {action:#} is a move too"));
            self.rules("other-rules", &text, move |it| it.moves.push(PricedMove::new(action, 1)));
        }
        for (place, terms) in self.problem.moves.iter().enumerate() {
            for action in [Action::Add(1), Action::Subtract(1), Action::Multiply { by: 1, plus: 0 }]
            {
                let form = PricedMove::new(action, 1).into();
                let other = MoveTerms { form, plus: Term::Number(0), ..*terms };
                let (own, instead) = (self.spelled(terms), self.spelled(&other));
                let text = neighbour(&format!("which has {instead} in place of {own}"));
                let Self { problem, states, .. } = *self;
                let say = move |numbers: &[u64]| {
                    let mut question = Altered::not(problem, numbers);
                    question.moves[place] = other.with(numbers).fixed()?;
                    Some(problem.layout.saying(question.solve(states)?))
                };
                self.add(Cause::Rules, "other-rules", &text, Box::new(say));
            }
        }
    }

    pub(super) fn costs(&mut self) {
        let text = "It finds the fewest moves, as if each cost 1. Here the moves differ in cost, so \
                    add each move's own cost, and compare totals.";
        self.rules("wrong-costs", text, |it| it.moves.iter_mut().for_each(|via| via.cost = 1));
        for (place, terms) in self.problem.moves.iter().enumerate() {
            for cost in [0, 1] {
                let (name, own) =
                    (self.spelled(terms), terms.cost.spelled(&self.problem.variables));
                let text = format!("It charges {cost} for {name}, which costs {own} here.");
                self.rules("wrong-costs", &text, move |it| it.moves[place].cost = cost);
            }
        }
    }

    pub(super) fn bounds(&mut self) {
        let problem = self.problem;
        let [low, high] = problem.bounds.map(|bound| bound.spelled(&problem.variables));
        let top = problem.largest_extent();
        let mut add = |what: String, alter: fn(&mut Altered, u64)| {
            let text = format!(
                "It answers as if {what}. Look at the test that a new value must pass, and at the \
                 size of any table."
            );
            self.rules("wrong-bounds", &text, move |it| alter(it, top));
        };
        add(format!("no move could land on {low}"), |it, _| it.low = it.low.saturating_add(1));
        if problem.bounds[0] != Term::Number(0) {
            add(format!("a route could pass below {low}"), |it, _| {
                it.low = it.low.saturating_sub(1);
            });
        }
        if problem.bounds[1] == Term::Number(u64::MAX) {
            add(format!("no move could land on {top}"), |it, top| it.high = top.saturating_sub(1));
        } else {
            add(format!("no move could land on {high}"), |it, _| {
                it.high = it.high.saturating_sub(1);
            });
            add(format!("a route could pass one above {high}"), |it, _| {
                it.high = it.high.saturating_add(1);
            });
            add(format!("a route could pass far above {high}"), |it, top| {
                it.high = top.saturating_mul(2);
            });
            add(format!("the values ran from one below {low} to one below {high}"), |it, _| {
                (it.low, it.high) = (it.low.saturating_sub(1), it.high.saturating_sub(1));
            });
        }
        add("a route could never go above both its start and its goal".into(), |it, _| {
            it.high = it.start.max(it.goal);
        });
        add("a route could never go above its goal".into(), |it, _| it.high = it.goal);
        add("a route could never go below both its start and its goal".into(), |it, _| {
            it.low = it.start.min(it.goal);
        });
        add(
            "a route could never leave the values between its start and its goal".into(),
            |it, _| {
                (it.low, it.high) = (it.start.min(it.goal), it.start.max(it.goal));
            },
        );
    }
}

fn neighbour(difference: &str) -> String {
    format!(
        "It solves a neighbouring problem, {difference}. Make its moves and its ends match the statement."
    )
}
