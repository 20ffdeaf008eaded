//! Watches a running child: its output, and what it uses.

use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::execution::{Ending, LONGEST_OUTPUT, Used};
use super::streams::Streams;
use super::{os, procfs};
use crate::Limits;

/// How often a running process is looked at.
const TICK: Duration = Duration::from_millis(10);
/// How long the end of the streams is waited for once their writer is dead. Only a process that
/// escaped can keep them open.
const GRACE: Duration = Duration::from_secs(1);
/// Online judges ignore standard error, so a right program may say much there, but not without end.
const LONGEST_ERRORS: usize = 256_000_000;
/// How much of each end of standard error is kept.
const KEPT_ERRORS: usize = 8192;
/// A program that is only waiting for a processor gets this many times the usual time on the clock.
const BUSY_MACHINE: u32 = 30;

/// Counts only the time in which this process was there to watch, so Ctrl-Z stops it.
struct Stopwatch {
    last_look: Instant,
    elapsed: Duration,
}

impl Stopwatch {
    fn start() -> Self {
        Self { last_look: Instant::now(), elapsed: Duration::ZERO }
    }

    fn look(&mut self) -> Duration {
        let now = Instant::now();
        self.elapsed += (now - self.last_look).min(10 * TICK);
        self.last_look = now;
        self.elapsed
    }
}

/// What has been seen of a running child.
pub(super) struct Watch {
    streams: Streams,
    pub(super) captures: [Capture; 2],
    pub(super) used: Used,
    /// The memory that the last sample showed.
    last_resident: u64,
}

impl Watch {
    pub(super) fn new(streams: Streams) -> Self {
        let stdout = Capture::new(LONGEST_OUTPUT, LONGEST_OUTPUT);
        let stderr = Capture::new(KEPT_ERRORS, LONGEST_ERRORS);
        Self { streams, captures: [stdout, stderr], used: Used::default(), last_resident: 0 }
    }

    /// Returns when the child has exited, or with the reason to stop it.
    pub(super) fn until_the_end(
        &mut self,
        child: &mut Child,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Ending> {
        let mut clock = Stopwatch::start();
        let mut sampled = Duration::ZERO;
        let mut pause = Duration::ZERO;
        while !os::has_exited(child) {
            let elapsed = clock.look();
            if elapsed >= sampled + TICK {
                sampled = elapsed;
                self.sample(child.id());
            }
            let is_late = elapsed > limits.wall()
                && (elapsed / BUSY_MACHINE > limits.wall() || !procfs::wants_to_run(child.id()))
                && !os::has_exited(child);
            let reasons = [
                (cancelled(), Ending::Cancelled),
                (self.is_flooded(), Ending::OverOutput),
                (self.used.resident_bytes > limits.resident_bytes, Ending::OverMemory),
                (self.used.cpu > limits.cpu, Ending::OverCpu),
                (is_late, Ending::OverWall),
            ];
            if let Some((_, ending)) = reasons.into_iter().find(|&(holds, _)| holds) {
                return Some(ending);
            }
            if self.streams.are_open() {
                self.streams.read_into(&mut self.captures, TICK);
            } else {
                // Once both streams are closed, the exit is usually microseconds away.
                thread::sleep(pause);
                thread::yield_now();
                pause = (pause * 2 + Duration::from_micros(5)).min(TICK);
            }
        }
        None
    }

    /// A sample taken during a fork counts shared pages twice, so memory must be seen twice.
    fn sample(&mut self, pid: u32) {
        let now = procfs::used_by_tree(pid);
        let resident_bytes = now.resident_bytes.min(self.last_resident);
        self.last_resident = now.resident_bytes;
        self.used.raise_to(Used { resident_bytes, ..now });
    }

    /// Reads what the dead child left in its pipes.
    pub(super) fn drain(&mut self) {
        let mut clock = Stopwatch::start();
        while self.streams.are_open() && !self.is_flooded() && clock.look() < GRACE {
            self.streams.read_into(&mut self.captures, TICK);
        }
    }

    pub(super) fn is_flooded(&self) -> bool {
        self.captures.iter().any(Capture::is_flooded)
    }
}
