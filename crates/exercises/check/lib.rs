//! The check behind `cargo xtask exercise`. The exercises themselves are in `src/`.

mod hints;
mod supervisor;
mod timing;

use std::time::Duration;

use makeone::{Solution, backtrack, bfs, greedy, memoized, tabulation};
pub use supervisor::supervise;

/// The largest N that is asked.
const LAST: u64 = 1_000_000;

/// An exercise, with the learner's function.
#[derive(Clone, Copy)]
pub enum Exercise {
    Greedy(fn(u64) -> Vec<u64>),
    Memoized(fn(u64) -> Vec<u64>),
    Tabulation(fn(u64) -> Vec<u64>),
    /// It is given the table alone.
    Backtrack(fn(&[u8]) -> Vec<u64>),
    Bfs(fn(u64) -> Vec<u64>),
}

impl Exercise {
    /// Says on which N the function is right, or else where it fails, with a hint. `on_each` is told each N
    /// before it is asked.
    pub fn check(
        self,
        patience: Duration,
        on_each: &(dyn Fn(u64) + Sync),
    ) -> Result<String, String> {
        let table = backtrack::textbook::table(LAST);
        let path = |n| {
            on_each(n);
            self.path(n, &table)
        };
        let outcome = match self {
            Self::Greedy(_) => follows_the_rule(path),
            _ => match Solution::from_path("Your program", path).with_patience(patience).check() {
                Ok(checked) => Ok(checked.to_string()),
                Err(error) => Err(format!("{error}\nHint: {}", hints::for_error(self, &error))),
            },
        };
        let is_untouched = |message: &String| message.contains("it panicked: not yet implemented");
        outcome.map_err(|it| {
            if is_untouched(&it) {
                "Not begun: put your code in the place of `todo!`.".into()
            } else {
                it
            }
        })
    }

    fn path(self, n: u64, table: &[u8]) -> Vec<u64> {
        match self {
            Self::Backtrack(walk) => walk(&table[..=n as usize]),
            Self::Greedy(path)
            | Self::Memoized(path)
            | Self::Tabulation(path)
            | Self::Bfs(path) => path(n),
        }
    }

    /// The same exercise, as the textbook solves it.
    pub fn textbook(self) -> Self {
        match self {
            Self::Greedy(_) => Self::Greedy(greedy::textbook::path),
            Self::Memoized(_) => Self::Memoized(memoized::textbook::path),
            Self::Tabulation(_) => Self::Tabulation(tabulation::textbook::path),
            Self::Backtrack(_) => Self::Backtrack(backtrack::textbook::walk),
            Self::Bfs(_) => Self::Bfs(bfs::textbook::path),
        }
    }
}

/// Greedy is not meant to be shortest, so its path is compared with the rule's.
fn follows_the_rule(path: impl Fn(u64) -> Vec<u64>) -> Result<String, String> {
    const LAST_ASKED: u64 = 10_000;
    for n in 1..=LAST_ASKED {
        let right = greedy::textbook::path(n);
        let fault = match makeone::verify::catch(|| path(n)) {
            Ok(own) if own == right => continue,
            Ok(own) => format!("it gives {own:?}, but the rule gives {right:?}"),
            Err(panic) => panic.to_string(),
        };
        return Err(format!("Your program fails at {n}: {fault}.\nHint: {}", hints::for_greedy(n)));
    }
    let n = greedy::textbook::first_counterexample();
    Ok(format!(
        "Your program follows the rule on every N from 1 to 10,000. The rule itself first loses at {n}."
    ))
}
