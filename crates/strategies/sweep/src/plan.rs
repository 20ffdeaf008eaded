//! What all threads of a sweep share: the low end of the table, and which tiles feed which.

use fearless_simd::Level;
use makeone_core::{Error, Puzzle};

use crate::cell::{Aligned, Cell};
use crate::jump::LANES;
use crate::question::divisors_of;
use crate::table::{LONGEST_RUN, fill_cells};

/// The table is held whole below this. It is a multiple of every tile size.
pub(crate) const BASE: u64 = 1 << 20;

/// Tiles shrink until a cursor's tiles have at most this many cells. That only happens far out.
const CELLS_PER_CURSOR: usize = 8 << 20;

pub(crate) struct Plan<C> {
    pub(crate) level: Level,
    pub(crate) puzzle: Puzzle,
    /// The counts below [`BASE`], or as many tiles of them as the range needs, and some padding.
    pub(crate) base: Aligned<C>,
    /// A power of two, so that the last tile ends at 2^64 − 1.
    pub(crate) tile_size: usize,
    /// A cursor has a slot for each product `m` of divisors that leaves some N of the range at
    /// [`BASE`] or above. At tile `t` that slot holds tile `t div m`. Here, for each divisor and
    /// slot, is the slot that a jump leads to.
    links: Vec<Vec<u32>>,
}

impl<C: Cell> Plan<C> {
    pub(crate) fn new(level: Level, puzzle: &Puzzle, last: u64) -> Result<Self, Error> {
        let products = products_up_to(puzzle, last / BASE);
        let roomiest = (CELLS_PER_CURSOR / products.len().max(1)).clamp(LANES, LONGEST_RUN);
        let tile_size =
            (1 << roomiest.ilog2()).min((last.min(BASE) as usize + 1).next_power_of_two());
        let cells = (last.min(BASE - 1) as usize + 1).next_multiple_of(tile_size);
        let mut base = Aligned::new(cells + LANES)?;
        fill_cells(level, puzzle, &mut base);
        let links = divisors_of(puzzle).iter().map(|d| links_by(*d, &products)).collect();
        Ok(Self { level, puzzle: puzzle.clone(), base, tile_size, links })
    }

    pub(crate) fn divisors(&self) -> &[u64] {
        divisors_of(&self.puzzle)
    }

    pub(crate) fn slots(&self) -> usize {
        self.links[0].len()
    }

    /// The slot that a jump by the divisor of that `index` leads to. It is a later one.
    pub(crate) fn slot_after(&self, slot: usize, index: usize) -> usize {
        self.links[index][slot] as usize
    }

    /// The tile that holds `n`, and the place of `n` in it.
    pub(crate) fn locate(&self, n: u64) -> (u64, usize) {
        (n >> self.tile_size.ilog2(), n as usize & (self.tile_size - 1))
    }

    /// The cells from the start of `tile` on, if it lies in the base.
    pub(crate) fn in_base(&self, tile: u64) -> Option<&[C]> {
        let first = tile * self.tile_size as u64;
        (first < BASE).then(|| &self.base[first as usize..])
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.base)
            + self.links.iter().map(|links| size_of_val(&**links)).sum::<usize>()
    }
}

fn products_up_to(puzzle: &Puzzle, largest: u64) -> Vec<u64> {
    let mut products = Vec::from_iter((largest > 0).then_some(1));
    for d in divisors_of(puzzle).iter().copied() {
        let multiples = |&m: &u64| std::iter::successors(Some(m), move |m| Some(m * d));
        let within = |m: &u64| multiples(m).take_while(|&product| product <= largest);
        products = products.iter().flat_map(within).collect();
        products.sort_unstable();
        products.dedup();
    }
    products
}

fn links_by(divisor: u64, products: &[u64]) -> Vec<u32> {
    let mut later = 0;
    let link = |&product: &u64| {
        later += products[later..].iter().take_while(|&&other| other < product * divisor).count();
        later as u32
    };
    products.iter().map(link).collect()
}
