//! The problems that a wrong program may be solving instead, the likeliest first.

use makeone_core::{Action, PricedMove, Puzzle, Rules};

use super::altered::{Altered, Found};
use super::methods::{self, Multiples, Passing, Quotients, Waiting};
use super::scene::Scene;
use crate::problem_file::{MoveTerms, Said, Term};
use crate::recurrences::orders;
use crate::{Diagnosis, ProblemFile};

/// With more moves, they have too many orders to try each.
const MOST_PERMUTED: usize = 4;

/// What a suspect says to a question. None if that is not known.
type Say<'a> = Box<dyn Fn(&[u64]) -> Option<Said> + Sync + 'a>;

/// A mistake, and what a program with just that mistake would print.
pub(super) struct Suspect<'a> {
    /// None for a look-alike that has no name. It is there to be told apart from those that have.
    pub(super) diagnosis: Option<Diagnosis>,
    pub(super) kind: Kind,
    pub(super) say: Say<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Other rules, under which even a path of the right cost may be illegal here.
    Rules,
    /// The right rules, and a wrong method or a wrong count.
    Method,
    /// One of the classic problem's wrong recurrences, which look much alike.
    Recurrence,
}

pub(super) fn suspects<'a>(scene: &'a Scene<'a>) -> Vec<Suspect<'a>> {
    let problem = scene.trials.problem;
    let mut list = List { scene, problem, states: scene.most_states(), suspects: Vec::new() };
    list.recurrences();
    list.numbers();
    list.order_of_the_input();
    list.ends();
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

struct List<'a> {
    scene: &'a Scene<'a>,
    problem: &'a ProblemFile,
    states: usize,
    suspects: Vec<Suspect<'a>>,
}

impl<'a> List<'a> {
    fn add(&mut self, kind: Kind, id: &'static str, explanation: &str, say: Say<'a>) {
        let diagnosis = Some(Diagnosis::new(id, explanation));
        self.suspects.push(Suspect { diagnosis, kind, say });
    }

    /// A program that solves each question rightly, once `alter` has changed it.
    fn rules(&mut self, id: &'static str, text: &str, alter: impl Fn(&mut Altered) + Sync + 'a) {
        let Self { problem, states, .. } = *self;
        let say = move |numbers: &[u64]| {
            let mut question = Altered::not(problem, numbers);
            alter(&mut question);
            Some(problem.layout.saying(question.solve(states)?))
        };
        self.add(Kind::Rules, id, text, Box::new(say));
    }

    /// A program that reads each question rightly, and answers it by `find`.
    fn method(
        &mut self,
        id: &'static str,
        text: &str,
        find: impl Fn(Altered) -> Option<Found> + Sync + 'a,
    ) {
        let problem = self.problem;
        let say = move |numbers: &[u64]| {
            Some(problem.layout.saying(find(Altered::not(problem, numbers))?))
        };
        self.add(Kind::Method, id, text, Box::new(say));
    }

    /// A program that finds the right number, and prints what `change` makes of it.
    fn number(&mut self, id: &'static str, text: &str, change: fn(i128) -> i128) {
        let scene = self.scene;
        let say = move |numbers: &[u64]| match scene.right(numbers)? {
            Said::Number(right) => Some(Said::Number(change(right))),
            other => Some(other),
        };
        self.add(Kind::Method, id, text, Box::new(say));
    }

    fn spelled(&self, terms: &MoveTerms) -> String {
        terms.spelled(&self.problem.variables)
    }

    fn recurrences(&mut self) {
        let Some(classic) = &self.scene.trials.cases.classic else { return };
        for model in classic.tables.models() {
            let say = |numbers: &[u64]| {
                Some(Said::Number((*model.counts.get(numbers[0] as usize)?).into()))
            };
            let diagnosis = model.mistake.map(|mistake| mistake.diagnosis(&classic.rules));
            self.suspects.push(Suspect { diagnosis, kind: Kind::Recurrence, say: Box::new(say) });
        }
    }

    fn numbers(&mut self) {
        let Scene { trials, case, failed, .. } = self.scene;
        let said = trials.said_in(case, failed);
        let always = match said {
            Said::Number(number) => Some(format!("prints {number}")),
            Said::NoRoute => Some("says that there is no route".to_owned()),
            Said::Nothing => None,
        };
        if let Some(always) = always {
            let text = format!(
                "It {always} on nearly every input tried. Check that it reads the input, that its \
                 search gets under way, and that it prints the variable that holds the result."
            );
            self.add(Kind::Method, "constant", &text, Box::new(move |_| Some(said)));
        }
        // Beside a path, a count that is off by one is a matter of its form.
        if !self.problem.layout.output.has_a_path() {
            let [too_many, too_few] = [1, -1].map(|by| off_by_one(self.scene, by));
            self.number(too_many.id, &too_many.explanation, |right| right + 1);
            self.number(too_few.id, &too_few.explanation, |right| right - 1);
        }
        let text = "It prints only the lowest 32 bits of the right answer. Keep costs in 64 bits: \
                    `long` in Java, `long long` and `%lld` in C and C++, `i64` in Rust.";
        self.number("int-overflow", text, |right| (right as i32).into());
        self.number("int-overflow", text, |right| (right as u32).into());
    }

    fn order_of_the_input(&mut self) {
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
                self.add(Kind::Rules, "numbers-swapped", &text, Box::new(say));
            }
        }
    }

    fn ends(&mut self) {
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

    fn moves(&mut self) {
        if let Some(classic) = &self.scene.trials.cases.classic {
            for goal in [1, classic.rules.goal()] {
                let Ok(other) = Rules::new(&[2, 3], goal) else { continue };
                let text = format!(
                    "It solves a neighbouring problem: {other}. Make its moves and its goal match \
                     this one: {}.",
                    classic.rules
                );
                let moves = Puzzle::from(&other).moves().to_vec();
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
            for sign in ['+', '-', '*'] {
                let other = MoveTerms { sign, plus: Term::Number(0), ..*terms };
                let (own, instead) = (self.spelled(terms), self.spelled(&other));
                let text = neighbour(&format!("which has {instead} in place of {own}"));
                let Self { problem, states, .. } = *self;
                let say = move |numbers: &[u64]| {
                    let mut question = Altered::not(problem, numbers);
                    question.moves[place] = other.with(numbers);
                    Some(problem.layout.saying(question.solve(states)?))
                };
                self.add(Kind::Rules, "other-rules", &text, Box::new(say));
            }
        }
    }

    fn costs(&mut self) {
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

    fn bounds(&mut self) {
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

    /// Each order in which a program may try the moves, by their places.
    fn move_orders(&self) -> Vec<Vec<usize>> {
        let places: Vec<usize> = (0..self.problem.moves.len()).collect();
        if places.len() <= MOST_PERMUTED {
            return orders(&places);
        }
        let mut scalings_first = places.clone();
        scalings_first.reverse();
        scalings_first.sort_by_key(|&place| matches!(self.problem.moves[place].sign, '+' | '-'));
        vec![places, scalings_first]
    }

    fn searches(&mut self) {
        let Self { problem, states, .. } = *self;
        let by_cost = (
            "first-arrival",
            "It fixes a value's cost when it first arrives there, though the moves differ in cost, \
             and a later way may be cheaper. Let a cheaper arrival replace a dearer one, and take \
             the cheapest value next, as Dijkstra's algorithm and 0-1 BFS do.",
        );
        let by_depth = (
            "depth-first",
            "It goes on from the value that it reached last, and keeps the first route that it \
             finds. Take values from the front of a queue, not from the top of a stack.",
        );
        let unmarked = (
            "start-not-marked",
            "It takes a distance of 0 for \"not reached\", so it can reach its own start again, and \
             then counts on from there. Mark the start before the search begins.",
        );
        let mut searches = if problem.moves.iter().any(|terms| terms.cost != problem.moves[0].cost)
        {
            let queues = [Waiting::AtTheBack, Waiting::AtTheFrontIfFree, Waiting::ByCost];
            queues.map(|waiting| (waiting, true, by_cost)).to_vec()
        } else {
            vec![(Waiting::AtTheBack, false, unmarked)]
        };
        searches.push((Waiting::OnAStack, true, by_depth));
        for (waiting, marks_the_start, (id, text)) in searches {
            // Its table reaches to the largest input, or twice as far.
            for top in [1, 2].map(|times| problem.largest_extent().saturating_mul(times)) {
                for order in self.move_orders() {
                    self.method(id, text, move |mut it| {
                        it.reorder(&order);
                        it.high = it.high.min(top);
                        methods::first_arrival(&it, waiting, marks_the_start, states)
                    });
                }
            }
        }
    }

    fn one_pass(&mut self) {
        let states = self.states;
        let text = "It never steps down once it has gone up, as when a table is filled in one pass. \
                    Also weigh coming down from the value above, or search with a queue.";
        self.method("one-pass", text, move |it| methods::one_pass(&it, states));
    }

    fn greedy_walks(&mut self) {
        let states = self.states;
        for (backward, end) in [(false, "from the start"), (true, "back from the goal")] {
            let text = format!(
                "It walks {end} by a fixed order of preference among the moves, and never \
                 weighs another choice. That is not always best here, so compare every legal move."
            );
            let stops = format!(
                "It walks {end}, and takes being below its target for having arrived. After the \
                 loop, test whether the value is the target, and handle what is left if it is not."
            );
            let walks = [Passing::Never, Passing::IfNearer, Passing::Always]
                .map(|it| (it, "greedy", &text));
            for (passing, id, text) in
                walks.into_iter().chain([(Passing::AndStops, "stops-past-the-target", &stops)])
            {
                for order in self.move_orders() {
                    self.method(id, text, move |mut it| {
                        it.reorder(&order);
                        methods::greedy(&it, backward, passing, states)
                    });
                }
            }
        }
    }

    fn recursions(&mut self) {
        let text = "It divides even where there is a remainder, and pays nothing for it. A division \
                    is a move only where it comes out whole.";
        self.method("inexact-division", text, |it| {
            Quotients::find(&it, Multiples::BelowForNothing, true)
        });
        if self.scene.trials.cases.classic.is_some() {
            return;
        }
        let text = "Going back from the goal, it undoes a move without testing that the move can have \
                    led to that value. If no move can, there is no route.";
        for order in self.move_orders() {
            self.method("inexact-division", text, move |mut it| {
                it.reorder(&order);
                methods::careless_walk_back(&it)
            });
        }
        let choices = [
            (Multiples::Below, "below"),
            (Multiples::Above, "above"),
            (Multiples::Nearer, "that is nearer"),
            (Multiples::OfTheSquare, "that can be divided again"),
        ];
        for (multiples, which) in choices {
            let text = format!(
                "Of the two multiples of a factor beside a value, it tries only the one {which}. \
                 The other is sometimes better, so work out both, and keep the less."
            );
            for may_walk in [true, false] {
                self.method("one-multiple", &text, move |it| {
                    Quotients::find(&it, multiples, may_walk)
                });
            }
        }
        let text = "It always scales while it can, but going the rest of the way by single steps \
                    sometimes costs less. Weigh that too, at every value.";
        self.method("never-walks", text, |it| Quotients::find(&it, Multiples::Both, false));
    }
}

fn neighbour(difference: &str) -> String {
    format!(
        "It solves a neighbouring problem, {difference}. Make its moves and its ends match the statement."
    )
}

/// The advice for a number that is always `by` more than the right one, where `by` is 1 or −1.
pub(super) fn off_by_one(scene: &Scene<'_>, by: i128) -> Diagnosis {
    let problem = scene.trials.problem;
    let is_at_the_goal =
        |numbers: &[u64]| problem.start.value(numbers) == problem.goal.value(numbers);
    let (id, explanation) = match (by, problem.layout.says_the_cost()) {
        (1, true) if is_at_the_goal(scene.question()) => (
            "counts-values",
            "Its count is always one too many: the values on the path, not the moves between \
             them. Give the goal a count of 0, or print the path's length minus 1.",
        ),
        (1, true) => (
            "counts-values",
            "Its count is always one too many. Either it counts the values on the path, or a base \
             case is missing, so that it pays for a move which it never makes. Follow it by hand \
             on this input.",
        ),
        (-1, false) => (
            "counts-moves",
            "Its count is always one short: it counts the moves, but this problem counts the values \
             on the path, both ends included. Add 1.",
        ),
        (1, false) => (
            "off-by-one",
            "Its count is always one too many. This problem wants the number of moves plus 1, so \
             check that the 1 is added only once.",
        ),
        _ => (
            "off-by-one",
            "Its count is always one short. Check that the first and the last move are both counted.",
        ),
    };
    Diagnosis::new(id, explanation)
}
