//! Greedy policies, and the starts on which they lose.
//!
//! Here it is for the classic problem, as [`textbook`] has it:
//!
//! ```
#![doc = include_str!("textbook.rs")]
//!
//! assert_eq!(path(10), [10, 5, 4, 2, 1]);
//! assert_eq!(first_counterexample(), 10);
//! ```
//!
//! [`Policy`] is the same loop for any puzzle. It asks a policy for the move, makes a long run of equal
//! steps at once, and notices when it is stuck. [`find_losses`] lists its counterexamples in a range.
//!
//! - **Idea:** take the move that looks best now, and never look back. It is everyone's first
//!   thought, and it is often wrong: from 10, the unpromising subtraction gives 10 → 9 → 3 → 1.
//! - **Needs:** multiplications or divisions, but not both. A written [`Policy`] takes any puzzle.
//! - **Cost:** O(log N) time under the classic rules, and no memory beyond its route.
//! - **Tested:** against a plain walk on random puzzles. [`find_losses`] shows where it fails.
//!
//! ```
//! use makeone_core::{Puzzle, Strategy};
//!
//! let route = makeone_greedy::Policy::LARGEST_FIRST.solve_puzzle(&Puzzle::default(), 10)?;
//! assert_eq!(route.unwrap().to_string(), "10 → 5 → 4 → 2 → 1");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The guide builds it up step by step, in [`docs/guide/1-recursion.md`][guide].
//!
//! [guide]: ../../../docs/guide/1-recursion.md

mod clauses;
mod divisions;
mod finder;
mod largest;
mod moves_so_far;
mod named;
mod policy;
/// The classic problem in plain Rust, with nothing of ours in it.
#[expect(clippy::manual_is_multiple_of, reason = "`%` reads the same in every language")]
pub mod textbook;
mod varying;
mod written_chooser;
mod written_form;

pub use clauses::{Clause, PolicyError};
pub use finder::{Loss, LossGroups, Losses, WrongTurn, find_losses};
use makeone_core::support::Descent;
use makeone_core::{Algorithm, Decline, Error, Info, Observer, PricedMove, Puzzle, Route, Work};
use moves_so_far::{Choice, MovesSoFar};
use named::Options;
use policy::Kind;
pub use policy::Policy;
use varying::AmongTheMoves;
use written_chooser::WrittenChooser;

/// The rule: divide by the largest divisor that divides, and else take the largest step.
fn largest_first(options: &Options, n: u64) -> Option<Choice> {
    options.largest_division(n).or_else(|| options.largest_step(n))
}

/// Makes the move that the chooser picks, again and again. Every policy runs this loop.
fn walk(
    chooser: &impl Chooser,
    mut n: u64,
    target: u64,
    moves: &mut MovesSoFar,
    observer: &mut impl Observer,
) -> Result<(), Error> {
    while n != target {
        observer.note(Work::Enter { n });
        let Some(choice) = chooser.choose(n, observer) else {
            return Err(moves.stuck_at(n));
        };
        moves.add(n, choice)?;
        observer.note(Work::Follow { n, next: choice.next });
        n = choice.next;
    }
    observer.note(Work::Hold { bytes: moves.runs.capacity() * size_of::<(PricedMove, u64)>() });
    Ok(())
}

/// A policy at work on one puzzle. `named.rs` has those with a name, `written_chooser.rs` the others, and
/// `varying.rs` both, for moves that depend on the value.
trait Chooser {
    /// The move to make from `n`, or None if there is none.
    fn choose(&self, n: u64, observer: &mut impl Observer) -> Option<Choice>;
}

impl Algorithm for Policy {
    fn about(&self) -> Info {
        let cost = if self.is_written() { "O(moves made)" } else { "O(log N)" };
        match self.0 {
            Kind::LargestFirst => Info::new("greedy", self.idea(), cost, cost).inexact(),
            _ => Info::new(format!("greedy:{self}"), self.idea(), cost, cost).inexact(),
        }
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        match self.0 {
            Kind::Written(_) => {
                self.check(puzzle).map_err(|error| Decline::Other(error.to_string()))
            }
            _ if puzzle.classic().is_some() => Ok(()),
            Kind::LargestFirst | Kind::DivideFirst if !puzzle.has_fixed_moves() => {
                varying::needs_no_multiplication(puzzle)
            }
            Kind::LargestFirst | Kind::DivideFirst => Descent::of(puzzle).map(drop),
            Kind::ChaseLargest | Kind::Lookahead(_) => Err(Decline::NotClassic),
        }
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        if puzzle.classic().is_some() && start < puzzle.goal() {
            return Ok(None);
        }
        if !puzzle.has_fixed_moves() {
            return self.walk_forward(
                &AmongTheMoves { policy: self, puzzle },
                puzzle,
                start,
                observer,
            );
        }
        if self.is_written() {
            let chooser = WrittenChooser::new(self.clauses(), puzzle);
            return self.walk_forward(&chooser, puzzle, start, observer);
        }
        // Where the puzzle multiplies, greedy walks backward from the goal, so that it can divide.
        let descent = Descent::of(puzzle).map_err(|reason| self.about().declines(&reason))?;
        let (from, target) = descent.ends(start);
        let options = Options::new(self, puzzle, descent, from, target);
        let mut moves = MovesSoFar::new(self, puzzle, from);
        walk(&options, from, target, &mut moves, observer)?;
        Ok(Some(options.descent.route(start, moves.runs)))
    }
}

impl Policy {
    fn walk_forward(
        &self,
        chooser: &impl Chooser,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let mut moves = MovesSoFar::new(self, puzzle, start);
        walk(chooser, start, puzzle.goal(), &mut moves, observer)?;
        let mut route = Route::starting_at(start);
        for (via, times) in moves.runs {
            route.push_run(via, times);
        }
        Ok(Some(route))
    }
}
