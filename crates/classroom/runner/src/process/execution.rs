//! What became of one run of a program.

use std::process::ExitStatus;
use std::time::Duration;

/// The most bytes that a program may print.
pub const LONGEST_OUTPUT: usize = 16_000_000;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, well or badly.
    Exited(ExitStatus),
    /// It used too much processor time.
    OverCpu,
    /// It waited too long.
    OverWall,
    /// It held too much memory.
    OverMemory,
    /// It printed too much.
    OverOutput,
    /// The caller no longer wanted it.
    Cancelled,
}

/// One finished run.
#[derive(Debug)]
pub struct Execution {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// The start and the end of its standard error.
    pub stderr: Vec<u8>,
    /// What it used.
    pub used: Used,
}

impl Execution {
    /// Whether it ended within the limits, with exit code 0.
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// What a process and its descendants have used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Used {
    /// Processor time.
    pub cpu: Duration,
    /// The peak of resident memory.
    pub resident_bytes: u64,
    /// The largest stack that was seen. A short run is never looked at.
    pub stack_bytes: u64,
}

impl Used {
    pub(super) fn raise_to(&mut self, other: Self) {
        self.cpu = self.cpu.max(other.cpu);
        self.resident_bytes = self.resident_bytes.max(other.resident_bytes);
        self.stack_bytes = self.stack_bytes.max(other.stack_bytes);
    }
}
