//! A route in words.

use std::fmt;
use std::ops::Range;

use crate::text::{counted, grouped};
use crate::{Action, Puzzle, Route, Run};

impl Route {
    /// Its moves in words: `÷2, −1 (999,999 times)`. Of very many runs, those in the middle are only
    /// counted.
    pub fn moves_in_words(&self) -> String {
        self.runs_in_words(|action, times| format!("{action:#} ({times} times)"))
    }

    /// `repeated` words a move that is made more than three times in a row.
    fn runs_in_words(&self, repeated: fn(Action, String) -> String) -> String {
        let word = |run: &Run| match run.times {
            times @ ..=3 => vec![format!("{:#}", run.via.action); times as usize].join(", "),
            times => repeated(run.via.action, grouped(times)),
        };
        let mut words: Vec<String> = self.runs().iter().map(word).collect();
        let hidden = self.hidden_runs();
        if !hidden.is_empty() {
            words.splice(hidden.clone(), [format!("… {} …", counted(hidden.len(), "more run"))]);
        }
        words.join(", ")
    }

    /// What it subtracts, as a sum: `25 + 5 + 4 coins of 1`.
    pub fn coins_in_words(&self) -> String {
        let runs = self.runs_in_words(|coin, times| format!("{times} coins of {coin:#}"));
        let sum = runs.replace('−', "").replace(", ", " + ");
        if sum.is_empty() { "none".to_owned() } else { sum }
    }

    /// Its coins. Or else its values, and its moves too where the values do not say which were made.
    pub fn in_words(&self, puzzle: &Puzzle) -> String {
        if puzzle.is_of_coins() {
            return self.coins_in_words();
        }
        let values: Vec<u64> = self.values().take(Self::MAX_STEPS_SHOWN as usize + 1).collect();
        let is_open = |&[n, next]: &[u64; 2]| puzzle.leaves_open_which_move(n, next);
        // A long route does not show all its values.
        let is_long = self.steps() > Self::MAX_STEPS_SHOWN && !puzzle.counts_steps();
        if is_long || values.array_windows().any(is_open) {
            format!("{self} (by {})", self.moves_in_words())
        } else {
            self.to_string()
        }
    }

    fn hidden_runs(&self) -> Range<usize> {
        const AT_EACH_END: usize = 100;
        AT_EACH_END..self.runs().len().saturating_sub(AT_EACH_END)
    }
}

/// The values between arrows. A long route shows only the ends of its long runs, and of its middle
/// nothing if there are many.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_long = self.steps() > Self::MAX_STEPS_SHOWN;
        let hidden = self.hidden_runs();
        let mut n = self.start();
        write!(f, "{n}")?;
        for (index, run) in self.runs().iter().enumerate() {
            let value_after = |times| run.via.action.apply_often(n, times);
            let Some(last) = value_after(run.times) else { return write!(f, " → ?") };
            if hidden.contains(&index) {
                if index + 1 == hidden.end {
                    write!(f, " → … → {last}")?;
                }
            } else if is_long && run.times > 3 {
                write!(f, " → … → {last}")?;
            } else {
                for value in (1..=run.times).filter_map(value_after) {
                    write!(f, " → {value}")?;
                }
            }
            n = last;
        }
        Ok(())
    }
}
