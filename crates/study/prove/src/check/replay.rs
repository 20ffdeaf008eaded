//! Confirms a counterexample by making both routes again, move by move.

use dashu_int::UBig;
use makeone_core::{Cost, PricedMove, Puzzle};
use makeone_greedy::Policy;

use super::flaw::{Flaw, require};
use super::reading::{after, choice, is_legal, single};
use crate::proof::Class;
use crate::route::Ending;
use crate::verdict::Counterexample;

pub(crate) fn loss(puzzle: &Puzzle, policy: &Policy, loss: &Counterexample) -> Result<(), Flaw> {
    let Counterexample { n, greedy, ending, better, .. } = loss;
    let (start, goal) = (single(n), single(&puzzle.goal().into()));
    require(greedy.start == *n && better.start == *n, Flaw::BadRoute)?;
    require(replay(puzzle, None, &start, &better.moves)?.last() == Some(&goal), Flaw::BadRoute)?;

    let values = replay(puzzle, Some(policy), &start, &greedy.moves)?;
    let (last, earlier) = values.split_last().ok_or(Flaw::BadRoute)?;
    let ends_so = match ending {
        Ending::Goal => *last == goal,
        Ending::NoMove => *last != goal && choice(puzzle, policy, last) == Some(None),
        Ending::Circle => earlier.contains(last),
        Ending::Climb { by } => climbs(puzzle, policy, &values, &greedy.moves, by),
        Ending::Stuck { .. } => false,
    };
    require(ends_so, Flaw::BadRoute)?;

    let cost = |moves: &[PricedMove]| moves.iter().map(|via| Cost::from(via.cost)).sum::<Cost>();
    require(*ending != Ending::Goal || cost(&better.moves) < cost(&greedy.moves), Flaw::NoLoss)
}

/// The classes that `moves` pass. Each must be a legal move of the puzzle, and `policy`'s choice.
fn replay(
    puzzle: &Puzzle,
    policy: Option<&Policy>,
    start: &Class,
    moves: &[PricedMove],
) -> Result<Vec<Class>, Flaw> {
    let mut passed = vec![start.clone()];
    for (index, &via) in moves.iter().enumerate() {
        let class = &passed[index];
        let is_allowed = match policy {
            Some(policy) => choice(puzzle, policy, class) == Some(Some(via)),
            None => {
                puzzle.moves().contains(&via) && is_legal(puzzle, via.action, class) == Some(true)
            }
        };
        require(is_allowed, Flaw::BadRoute)?;
        passed.push(after(class, via.action));
    }
    Ok(passed)
}

/// Whether the last moves lead from each member of a class to the next member, which is `by` higher.
fn climbs(
    puzzle: &Puzzle,
    policy: &Policy,
    values: &[Class],
    moves: &[PricedMove],
    by: &UBig,
) -> bool {
    let top = Class { gap: by.clone(), first: values[moves.len()].first.clone() };
    let Some(index) = values[..moves.len()].iter().rposition(|it| &it.first + by == top.first)
    else {
        return false;
    };
    let foot = Class { gap: by.clone(), first: values[index].first.clone() };
    replay(puzzle, Some(policy), &foot, &moves[index..]).is_ok_and(|lap| lap.last() == Some(&top))
}
