//! Many goals from one start, as in the Primitive Calculator.

use makeone_core::{Action, Direction, Error, PricedMove, Puzzle};

/// The puzzle whose routes are those of `puzzle` from `start`, read backward. Its cost from N is that
/// of reaching N, so one table answers for all goals. The goal of `puzzle` plays no part.
///
/// ```
/// use makeone::Puzzle;
///
/// let calculator = Puzzle::parse("+1, *2, *3", 1)?;
/// assert_eq!(makeone::turned_round(&calculator, 1)?, Puzzle::default());
/// # Ok::<(), makeone::Error>(())
/// ```
pub fn turned_round(puzzle: &Puzzle, start: u64) -> Result<Puzzle, Error> {
    puzzle.check_starts(&(start..=start), 0)?;
    let (low, high) = puzzle.bounds().into_inner();
    let undone = puzzle.rules().iter().map(|rule| undone(rule.fixed()?));
    if let Some(moves) = undone.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty()) {
        return Puzzle::new(&moves, start)?.bounded(low, puzzle.upper_bound());
    }

    puzzle.needs_a_way_back().map_err(|reason| Error::RulesDeclined {
        strategy: "a table from one start".to_owned(),
        reason: reason.to_string(),
    })?;
    // With the goal at the far end, no move is left out for passing it.
    let (direction, far_end, sources) = match (puzzle.leads_up(), puzzle.leads_down()) {
        (true, true) => (Direction::BothWays, high, low..=high),
        (true, false) => (Direction::Down, high, start..=high),
        (false, _) => (Direction::Up, low, low..=start),
    };
    // Of all values, one of these has the most moves into it.
    for n in [0, 1, 2, sources.end().isqrt()] {
        puzzle.check_moves_into(n.max(*sources.start()), *sources.end())?;
    }
    let forward = puzzle.with_goal(far_end)?;
    let undoing = forward.clone();
    let backward = move |n| {
        let moves = undoing.moves_into_from(n, sources.clone());
        moves.map(|(from, hop)| (from, hop.via().cost)).collect::<Vec<_>>()
    };
    let turned = if puzzle.counts_steps() {
        Puzzle::from_successors(start, direction, move |n| backward(n).into_iter().map(|it| it.0))
    } else {
        Puzzle::from_successors_with_costs(start, direction, backward)
    };
    turned.as_the_reverse_of(&forward).bounded(low, puzzle.upper_bound())
}

/// The move that undoes `via`, if that is a fixed one.
fn undone(via: PricedMove) -> Option<PricedMove> {
    let action = match via.action {
        Action::Add(k) => Action::Subtract(k),
        Action::Subtract(k) => Action::Add(k),
        Action::Multiply { by, plus: 0 } => Action::Divide(by),
        Action::Divide(by) => Action::Multiply { by, plus: 0 },
        Action::Multiply { .. } | Action::DivideDown(_) => return None,
    };
    Some(PricedMove::new(action, via.cost))
}
