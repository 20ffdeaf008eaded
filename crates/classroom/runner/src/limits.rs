//! What one run may use.

use std::time::Duration;

/// The stack that a shell gives a program.
pub(crate) const USUAL_STACK: u64 = 8 << 20;

/// What one run may use. The default lets a Python or Java program work on a slow laptop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time, that of its children included.
    pub cpu: Duration,
    /// Resident memory. Pages that its processes share count once.
    pub resident_bytes: u64,
    /// Whether the stack may take all the memory, as on many contest judges. If not, it is what
    /// the program would get in a shell.
    pub wide_stack: bool,
    /// Whether the variable `OUTPUT_PATH` names a file that may take the place of standard output.
    pub has_an_output_file: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu: Duration::from_secs(5),
            resident_bytes: 1_024_000_000,
            wide_stack: true,
            has_an_output_file: false,
        }
    }
}

impl Limits {
    /// The time on the clock after which a program that only waits is stopped.
    pub fn wall(&self) -> Duration {
        self.cpu.saturating_mul(2).saturating_add(Duration::from_secs(1))
    }

    /// The size of a wide stack. The JVM accepts at most 1 GiB.
    pub fn stack_bytes(&self) -> u64 {
        self.resident_bytes.clamp(USUAL_STACK, 1 << 30)
    }
}
