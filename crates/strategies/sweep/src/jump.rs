//! What both forms of the kernels work on.

/// The cells in the widest vector. Runs are multiples of it.
pub(crate) const LANES: usize = 64;

/// The jumps by one divisor from a run of cells.
#[derive(Clone, Copy)]
pub(crate) struct Jump<'a, C> {
    pub(crate) divisor: usize,
    /// The run's cell `i` lands on `source[(start + i) / divisor]`. It is even.
    pub(crate) start: usize,
    /// It reaches [`LANES`] cells past where the run's last vector first lands.
    pub(crate) source: &'a [C],
}
