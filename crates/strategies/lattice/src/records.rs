//! The least N for each number of steps, without scanning.
//!
//! With divisors p and q, N's remainder modulo `p^a·q^b` fixes the cheapest way from N to each
//! quotient `N div (p^i·q^j)` with i ≤ a and j ≤ b. What remains from there is at most the hardest
//! count up to that size, which the earlier records give. So the search grows the remainder a digit
//! at a time, and drops it as soon as one such sum falls short of the count that is sought.

use makeone_core::{Classic, Cost, Error, PreparedPuzzle, Puzzle, Strategy};
use strength_reduce::StrengthReducedU64;

use crate::Lattice;

/// The least N up to `last` that needs 0 steps, 1 step, 2 steps and so on, under one or two divisors.
/// All of 64 bits take about a second under 2 and 3, and longer under two large divisors.
///
/// ```
/// let records = makeone_lattice::records(&Default::default(), 1_000_000)?;
/// assert_eq!((records.len() - 1, records[30]), (30, 933_119));
/// # Ok::<(), makeone_core::Error>(())
/// ```
pub fn records(puzzle: &Puzzle, last: u64) -> Result<Vec<u64>, Error> {
    let Some(divisors @ ([_] | [_, _])) = puzzle.classic().map(Classic::divisors) else {
        let reason = "its search for records takes −1 and one or two small divisors".into();
        return Err(Error::RulesDeclined { strategy: "lattice".into(), reason });
    };
    let mut search = Search {
        divisors: divisors.to_vec(),
        exact: Lattice.prepare_puzzle(puzzle, puzzle.goal()..=last)?,
        records: vec![puzzle.goal()],
        ceiling: puzzle.goal(),
        found: None,
    };

    // A low ceiling prunes well, so it rises by little each time that nothing is found under it.
    while search.ceiling < last {
        let ceiling = search.ceiling.saturating_add(search.ceiling / 4 + 1).min(last);
        search.ceiling = ceiling;
        search.grow(&Residue::default(), &search.levels())?;
        search.records.extend(search.found);
        search.ceiling = search.found.take().unwrap_or(ceiling);
    }
    Ok(search.records)
}

/// No side of the grid is longer: 2^64 has 64 binary digits.
const LONGEST_SIDE: usize = 65;

/// What is known of N: its remainder, and the cheapest ways to the far edges of the grid.
#[derive(Clone)]
struct Residue {
    remainder: u64,
    /// The edge at which the next division by each divisor starts, from corner to corner.
    edges: [[u16; LONGEST_SIDE]; 2],
}

impl Default for Residue {
    fn default() -> Self {
        Self { remainder: 0, edges: [[0; LONGEST_SIDE]; 2] }
    }
}

/// One more digit of the remainder, which moves one edge of the grid outward.
struct Level {
    /// Which of the divisors the digit belongs to.
    side: usize,
    /// How often that divisor has been used before.
    used: usize,
    divisor: StrengthReducedU64,
    other_divisor: StrengthReducedU64,
    /// The modulus so far, and its part that is a power of `divisor`.
    modulus: u64,
    power: StrengthReducedU64,
    /// For each cell of the new edge, the least way to it that still allows the count sought.
    least_ways: Vec<u16>,
}

struct Search {
    divisors: Vec<u64>,
    exact: PreparedPuzzle,
    records: Vec<u64>,
    /// The next record is sought up to here.
    ceiling: u64,
    found: Option<u64>,
}

impl Search {
    /// The digits, while the modulus stays under the ceiling. A jump by d makes about d/2 moves, so
    /// cheap ways use a divisor about as often as 1/d, and so do the digits.
    fn levels(&self) -> Vec<Level> {
        let mut levels = Vec::new();
        let mut used = [0, 0];
        let mut modulus: u64 = 1;
        loop {
            let share = |&side: &usize| u64::from(2 * used[side] + 1) * self.divisors[side];
            let side = (0..self.divisors.len()).min_by_key(share).unwrap_or(0);
            let divisor = self.divisors[side];
            let other_divisor = self.divisors[self.divisors.len() - 1 - side];
            let power = divisor.pow(used[side]);
            let least_way = |along| {
                let largest_quotient = self.ceiling / power / divisor / other_divisor.pow(along);
                let hardest = self.records.partition_point(|&n| n <= largest_quotient).max(1) - 1;
                (self.records.len() - hardest) as u16
            };
            levels.push(Level {
                side,
                used: used[side] as usize,
                divisor: StrengthReducedU64::new(divisor),
                other_divisor: StrengthReducedU64::new(other_divisor),
                modulus,
                power: StrengthReducedU64::new(power),
                least_ways: (0..=used[1 - side]).map(least_way).collect(),
            });
            used[side] += 1;
            match modulus.checked_mul(divisor) {
                Some(larger) if larger <= self.ceiling => modulus = larger,
                _ => return levels,
            }
        }
    }

    /// Tries every next digit. After the last level, the remainder is N itself.
    fn grow(&mut self, known: &Residue, levels: &[Level]) -> Result<(), Error> {
        let Some((level, later_levels)) = levels.split_first() else {
            return self.consider(known.remainder);
        };
        let mut grown = known.clone();
        for digit in 0..level.divisor.get() {
            let remainder =
                level.modulus.checked_mul(digit).and_then(|n| n.checked_add(known.remainder));
            let Some(remainder) = remainder.filter(|&n| n <= self.ceiling) else { break };
            grown.remainder = remainder;
            if level.move_the_edge(known, &mut grown) {
                self.grow(&grown, later_levels)?;
            }
        }
        Ok(())
    }

    fn consider(&mut self, n: u64) -> Result<(), Error> {
        if self.exact.covers(n) && self.exact.cost(n)? >= Some(self.records.len() as Cost) {
            self.found = Some(n);
            self.ceiling = n - 1;
        }
        Ok(())
    }
}

impl Level {
    /// Works out the ways to the new edge, and says whether they are all long enough.
    fn move_the_edge(&self, known: &Residue, grown: &mut Residue) -> bool {
        // The low digits of the quotients along the old edge and along the new one.
        let mut on_old_edge = grown.remainder / self.power;
        let mut on_new_edge = on_old_edge / self.divisor;
        let mut along_the_edge = u16::MAX;
        let mut way = 0;
        for (cell, &least_way) in self.least_ways.iter().enumerate() {
            let across = known.edges[self.side][cell] + (on_old_edge % self.divisor) as u16 + 1;
            way = across.min(along_the_edge);
            if way < least_way {
                return false;
            }
            grown.edges[self.side][cell] = way;
            along_the_edge = way + (on_new_edge % self.other_divisor) as u16 + 1;
            on_old_edge = on_old_edge / self.other_divisor;
            on_new_edge = on_new_edge / self.other_divisor;
        }
        // The far corner belongs to both edges.
        grown.edges[1 - self.side][self.used + 1] = way;
        true
    }
}
