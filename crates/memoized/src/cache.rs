//! The answers that are already known.

use makeone_core::support::Span;
use makeone_core::{Cost, Error, INFINITE};

/// Two million moves at 10^18 each need 81 bits.
const COST_BYTES: usize = 11;

#[derive(Clone, Copy)]
enum Cell {
    Unknown,
    Unreachable,
    Costs([u8; COST_BYTES]),
}

pub(crate) struct Cache {
    span: Span,
    cells: Vec<Cell>,
}

impl Cache {
    pub(crate) fn new(span: Span) -> Result<Self, Error> {
        Ok(Self { span, cells: span.table_of(Cell::Unknown)? })
    }

    #[inline]
    pub(crate) fn get(&self, n: u64) -> Option<Cost> {
        match self.cells[self.span.cell_of(n)] {
            Cell::Unknown => None,
            Cell::Unreachable => Some(INFINITE),
            Cell::Costs(low_bytes) => {
                let mut bytes = [0; size_of::<Cost>()];
                bytes[..COST_BYTES].copy_from_slice(&low_bytes);
                Some(Cost::from_le_bytes(bytes))
            }
        }
    }

    #[inline]
    pub(crate) fn set(&mut self, n: u64, cost: Cost) {
        let mut low_bytes = [0; COST_BYTES];
        low_bytes.copy_from_slice(&cost.to_le_bytes()[..COST_BYTES]);
        let cell = if cost < INFINITE { Cell::Costs(low_bytes) } else { Cell::Unreachable };
        self.cells[self.span.cell_of(n)] = cell;
    }

    /// The cost from a start that has been asked about, or None if it has no route.
    pub(crate) fn answer(&self, start: u64) -> Option<Cost> {
        self.span.contains(start).then(|| self.get(start))?.filter(|&cost| cost < INFINITE)
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.cells)
    }
}
