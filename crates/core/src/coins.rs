//! Making change, which is the puzzle that people most often bring.

use crate::{Action, Error, PricedMove, Puzzle};

impl Puzzle {
    /// The puzzle of paying an amount in the fewest of these `coins`: subtract any, down to 0.
    pub fn of_coins(coins: &[u64]) -> Result<Self, Error> {
        if coins.contains(&0) {
            return Err(Error::ZeroCoin);
        }
        let moves: Vec<_> =
            coins.iter().map(|&it| PricedMove::new(Action::Subtract(it), 1)).collect();
        let mut puzzle = Self::new(&moves, 0)?;
        puzzle.is_of_coins = true;
        Ok(puzzle)
    }

    /// Whether it was made [of coins](Self::of_coins). That changes only the words for it.
    pub fn is_of_coins(&self) -> bool {
        self.is_of_coins && self.goal() == 0
    }

    /// What its start is called.
    pub fn word_for_a_start(&self) -> &'static str {
        if self.is_of_coins() { "amount" } else { "N" }
    }

    /// What a move is called, where each costs 1.
    pub fn word_for_a_move(&self) -> &'static str {
        if self.is_of_coins() { "coin" } else { "step" }
    }
}
