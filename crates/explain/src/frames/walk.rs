//! The frames of greedy's walk, held against the optimum.

use makeone_core::{Event, Move, Rules};
use serde_json::json;

use super::{Film, Optimum, Phase, labels};

pub(super) fn tell(film: &mut Film, rules: &Rules, events: &[Event], optimum: &Optimum) {
    let (mut start, mut steps, mut is_lost) = (None, 0, false);
    for &event in events {
        match event {
            Event::Enter { n } => {
                start.get_or_insert(n);
                film.states += 1;
                let values = json!({ "n": n, "steps": steps, "moves": labels(rules.moves(n).map(|(via, _)| via)) });
                film.add(Phase::Filling, "enter", "say.look", "enter", values);
            }
            Event::Follow { n, next } => {
                (steps, film.moves) = (steps + 1, film.moves + 1);
                // 2 → 1 is a subtraction on a path, but greedy gets there by dividing.
                let via =
                    rules.moves(n).filter(|legal| legal.1 == next).last().map(|legal| legal.0);
                let (say, line) = match via {
                    Some(Move::Subtract) => ("say.take.subtract", "subtract"),
                    _ => ("say.take.divide", "divide"),
                };
                film.ask("ask.next", n, next);
                let values = json!({ "n": n, "via": labels(via), "next": next, "steps": steps });
                film.add(Phase::Updating, "follow", say, line, values);

                if !is_lost && optimum.steps(next) >= optimum.steps(n) {
                    is_lost = true;
                    let values = json!({
                        "n": n, "next": next, "steps": steps, "onward": optimum.steps(next),
                        "better": optimum.next(n), "fewest": optimum.steps(n) - 1,
                    });
                    film.add(Phase::Comparing, "wrong", "say.wrong", line, values);
                }
            }
            _ => {}
        }
    }
    if let Some(start) = start {
        let values = json!({ "steps": steps, "path": optimum.path(start).to_string() });
        film.add(Phase::Path, "path", "say.path.beside", "path", values);
    }
}
