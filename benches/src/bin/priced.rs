//! The contest solution of AGC044 A as a program, with the quickest memo that one would write there.
//! Its arguments are the prices of ÷2, ÷3, ÷5 and ±1, and it prints the cost of each N that it reads.

use std::io::Write;

/// An open-addressing table. It holds under half of this for any N up to 10^18.
const SLOTS: usize = 1 << 16;

struct Memo {
    prices: [u64; 4],
    /// A value, which is 0 in an empty slot, and its cost.
    slots: Vec<(u64, u64)>,
}

impl Memo {
    fn slot_of(&self, n: u64) -> usize {
        let mut slot = (n.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize;
        while self.slots[slot].0 != 0 && self.slots[slot].0 != n {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }

    fn cost(&mut self, n: u64) -> u64 {
        let [two, three, five, step] = self.prices;
        if n < 2 {
            return n * step;
        }
        let (known, cost) = self.slots[self.slot_of(n)];
        if known == n {
            return cost;
        }
        let mut best = n.saturating_mul(step);
        for (divisor, price) in [(2, two), (3, three), (5, five)] {
            let below = n % divisor;
            best = best.min(below * step + price + self.cost(n / divisor));
            if below > 0 {
                best = best.min((divisor - below) * step + price + self.cost(n / divisor + 1));
            }
        }
        let slot = self.slot_of(n);
        self.slots[slot] = (n, best);
        best
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let prices: Result<Vec<u64>, _> = std::env::args().skip(1).map(|it| it.parse()).collect();
    let prices = prices?.try_into().map_err(|_| "give four prices")?;
    let mut memo = Memo { prices, slots: vec![(0, 0); SLOTS] };
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    for n in std::io::read_to_string(std::io::stdin())?.split_whitespace() {
        memo.slots.fill((0, 0));
        writeln!(out, "{}", memo.cost(n.parse()?))?;
    }
    Ok(out.flush()?)
}
