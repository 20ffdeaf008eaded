//! Asking for memory that may be refused, and counting it.

use crate::{Error, Limit};

/// A table with a cell for each of `0..=last`, or an error where `vec!` would abort the process.
pub fn try_table<T: Clone>(value: T, last: u64) -> Result<Vec<T>, Error> {
    let cells = usize::try_from(last.saturating_add(1)).map_err(|_| Limit::OutOfMemory)?;
    let mut table = Vec::new();
    table.try_reserve_exact(cells)?;
    table.resize(cells, value);
    Ok(table)
}

/// The most memory that a list has held, by its `capacity`. While a long one last doubled, its items
/// were in two places.
pub fn peak_bytes<T>(capacity: usize) -> usize {
    size_of::<T>() * if capacity > 16 { capacity + capacity / 2 } else { capacity }
}
