//! Asking for memory that may be refused.

use crate::Error;

/// A table with a cell for each of `0..=last`, or an error where `vec!` would abort the process.
pub fn try_table<T: Clone>(value: T, last: u64) -> Result<Vec<T>, Error> {
    let cells = last.saturating_add(1);
    let refused = || Error::OutOfMemory { bytes: cells.saturating_mul(size_of::<T>() as u64) };
    let cells = usize::try_from(cells).map_err(|_| refused())?;
    let mut table = Vec::new();
    table.try_reserve_exact(cells).map_err(|_| refused())?;
    table.resize(cells, value);
    Ok(table)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_includes_its_last_cell() {
        assert_eq!(try_table(7u8, 2), Ok(vec![7, 7, 7]));
    }

    #[test]
    fn an_impossible_table_is_an_error() {
        assert_eq!(try_table(0u32, (1 << 61) - 1), Err(Error::OutOfMemory { bytes: 1 << 63 }));
    }
}
