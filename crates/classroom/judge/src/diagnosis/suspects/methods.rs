//! Programs that read the problem rightly, and answer it by a wrong method.

use makeone_core::Strategy;
use makeone_greedy::Policy;

use super::list::{Cause, List, Suspect};
use crate::Question;
use crate::diagnosis::altered::{Altered, Found};
use crate::diagnosis::wrong_methods::{self, Multiples, Passing, Quotients, Waiting};
use crate::recurrences::orders;

/// With more moves, they have too many orders to try each.
const MAX_PERMUTED: usize = 4;

impl<'a> List<'a> {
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
        self.add(Cause::Method, id, text, Box::new(say));
    }

    pub(super) fn recurrences(&mut self) {
        let Some(classic) = &self.scene.trials.cases.classic else { return };
        let layout = &self.problem.layout;
        for model in classic.tables.models() {
            let say = move |numbers: &[u64]| {
                let count = (*model.counts.get(numbers[0] as usize)?).into();
                Some(layout.saying(Some((count, count))))
            };
            let diagnosis = model.mistake.map(|mistake| mistake.diagnosis(&classic.rules));
            self.suspects.push(Suspect { diagnosis, cause: Cause::Recurrence, say: Box::new(say) });
        }
    }

    /// Each order in which a program may try the moves, by their places.
    fn move_orders(&self) -> Vec<Vec<usize>> {
        let places: Vec<usize> = (0..self.problem.moves.len()).collect();
        if places.len() <= MAX_PERMUTED {
            return orders(&places);
        }
        let mut scalings_first = places.clone();
        scalings_first.reverse();
        scalings_first.sort_by_key(|&place| !self.problem.moves[place].form.kind.scales());
        vec![places, scalings_first]
    }

    pub(super) fn searches(&mut self) {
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
                        wrong_methods::first_arrival(&it, waiting, marks_the_start, states)
                    });
                }
            }
        }
    }

    pub(super) fn one_pass(&mut self) {
        let states = self.states;
        let text = "It never steps down once it has gone up, as when a table is filled in one pass. \
                    Also weigh coming down from the value above, or search with a queue.";
        self.method("one-pass", text, move |it| wrong_methods::one_pass(&it, states));
    }

    pub(super) fn largest_first(&mut self) {
        let text = "It always takes the largest move that it can, and never weighs another choice. \
                    That is not always best here, so compare every legal move.";
        let problem = self.problem;
        let say = move |numbers: &[u64]| {
            let Question { puzzle, start } = problem.question(numbers).ok()?;
            let route = Policy::LARGEST_FIRST.solve_puzzle(&puzzle, start).ok()?;
            Some(problem.layout.saying(route.map(|route| (route.cost(), route.steps()))))
        };
        self.add(Cause::Method, "greedy", text, Box::new(say));
    }

    pub(super) fn greedy_walks(&mut self) {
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
                        wrong_methods::greedy(&it, backward, passing, states)
                    });
                }
            }
        }
    }

    pub(super) fn recursions(&mut self) {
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
                wrong_methods::careless_walk_back(&it)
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
