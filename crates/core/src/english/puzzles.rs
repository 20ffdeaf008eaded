//! A puzzle in words.

use std::fmt;

use crate::Puzzle;

impl Puzzle {
    /// What its start is called.
    pub fn word_for_a_start(&self) -> &'static str {
        if self.is_of_coins() { "amount" } else { "N" }
    }

    /// What a move is called, where each costs 1.
    pub fn word_for_a_move(&self) -> &'static str {
        if self.is_of_coins() { "coin" } else { "step" }
    }
}

/// As in `−1, +1, ×2 (free) to 17, within 0..100`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_SHOWN: usize = 16;
        let mut moves: Vec<String> = self.rules().iter().map(|rule| format!("{rule:#}")).collect();
        if self.is_of_coins() {
            moves = moves.iter().map(|coin| coin.replace('−', "")).collect();
        }
        if moves.len() > MAX_SHOWN {
            let hidden = MAX_SHOWN / 2..moves.len() - 2;
            moves.splice(hidden.clone(), [format!("… {} more …", hidden.len())]);
        }
        let moves = match self.closure() {
            Some(_) => "a closure's moves".to_owned(),
            _ if moves.is_empty() => "no move".to_owned(),
            _ => moves.join(", "),
        };
        let way = if self.classic().is_some() { "down to" } else { "to" };
        if self.is_of_coins() {
            write!(f, "coins of {moves}")?;
        } else {
            write!(f, "{moves} {way} {}", self.goal())?;
        }
        match (*self.bounds().start(), self.upper_bound()) {
            (0, None) => {}
            (low, None) => write!(f, ", never below {low}")?,
            (low, Some(high)) => write!(f, ", within {low}..{high}")?,
        }
        if self.is_cut_at_64_bits() { write!(f, ", within 64 bits") } else { Ok(()) }
    }
}
