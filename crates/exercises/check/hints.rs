//! What to look at, given how a function failed. A hint is a question, since the cause is not known.

use makeone::SolutionError;

use crate::Exercise;

const AT_THE_GOAL: &str = "the path holds both its ends, so from 1 it is [1].";

pub(crate) fn for_greedy(n: u64) -> &'static str {
    match n {
        1 => AT_THE_GOAL,
        6 => "6 can be divided both ways. Which division do you try first?",
        _ => "does each round of your loop make exactly one move, and note where it leads?",
    }
}

pub(crate) fn for_error(exercise: Exercise, error: &SolutionError) -> &'static str {
    let SolutionError::Wrong { n, fault, .. } = error else { return for_slowness(exercise) };
    match exercise {
        _ if fault.contains("out of bounds") => {
            "a table for 0 to n has n + 1 cells. Does every index stay inside it?"
        }
        _ if fault.contains("panicked") => "the message names the line. Try that N by hand.",
        _ if *n == 1 => AT_THE_GOAL,
        _ if fault.contains("is illegal") => {
            "do you divide only where there is no remainder, and stop at 1?"
        }
        _ if fault.contains("starts at") || fault.contains("ends at") => {
            "the path holds both its ends, N and 1."
        }
        Exercise::Backtrack(_) => {
            "do you take only a move that leads to a count of exactly one less?"
        }
        Exercise::Bfs(_) => {
            "do you take values from the front of the queue, try all three moves, and keep each value's first parent?"
        }
        _ if *n == 642 => {
            "642 can be divided both ways. Is there an `else` between your two divisions?"
        }
        _ if *n == 10 => {
            "10 is where greedy first loses. Do you compare all the moves, −1 among them?"
        }
        _ => "do you compare all three moves, and update the path wherever you update the count?",
    }
}

pub(crate) fn for_slowness(exercise: Exercise) -> &'static str {
    match exercise {
        Exercise::Memoized(_) => {
            "that is what plain recursion does. Do you look in the cache before you recurse, store each answer, and pass the same cache on?"
        }
        Exercise::Bfs(_) => "does a value join the queue only the first time that you see it?",
        Exercise::Tabulation(_) => "is each cell filled once, from cells that are already there?",
        Exercise::Greedy(_) | Exercise::Backtrack(_) => {
            "does each round of your loop make n smaller?"
        }
    }
}
