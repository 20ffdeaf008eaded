//! Which vector instructions to use.

use fearless_simd::Level;

/// A set of vector instructions that this processor has. All give the same answers, so the choice
/// is only for measuring what another machine would do.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(pub(crate) Level);

impl InstructionSet {
    /// The widest, which the crate's functions use.
    pub fn best() -> Self {
        Self(Level::new())
    }

    /// AVX2, the widest on most laptops, if this processor has it.
    pub fn avx2() -> Option<Self> {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        return Level::new().as_avx2().map(Level::Avx2).map(Self);
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        None
    }
}
