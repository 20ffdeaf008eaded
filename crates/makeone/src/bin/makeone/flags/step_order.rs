//! `divide-first` tries the steps as they are listed, which surprises whoever lists coins upward.

use makeone::{Action, Puzzle, Strategy};

use crate::terminal;

/// A step, and the largest of those that lead the same way and are listed after it, if that is larger.
pub(crate) fn larger_step_listed_later(puzzle: &Puzzle) -> Option<(Action, Action)> {
    let moves = puzzle.moves().iter();
    let steps: Vec<_> = moves.filter_map(|via| Some((via.action.step()?, via.action))).collect();
    steps.iter().enumerate().find_map(|(index, &(size, step))| {
        let same_way = steps[index..].iter().filter(|(it, _)| it.signum() == size.signum());
        let &(largest, other) = same_way.max_by_key(|(it, _)| it.abs())?;
        (largest != size).then_some((step, other))
    })
}

/// Says so, if `greedy` is among `strategies`.
pub(crate) fn note_step_order(strategies: &[&dyn Strategy], puzzle: &Puzzle) {
    let is_greedy = |it: &&dyn Strategy| it.info().name() == "greedy" && it.accepts(puzzle).is_ok();
    if let Some((smaller, larger)) = larger_step_listed_later(puzzle)
        && strategies.iter().any(is_greedy)
    {
        terminal::note(&format!(
            "greedy tries the steps as they are listed, so it passes over {larger:#} for \
             {smaller:#}; for the usual greedy, list the largest first"
        ));
    }
}
