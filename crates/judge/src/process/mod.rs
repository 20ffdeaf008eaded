//! Runs one process within limits, and leaves nothing of it running.

mod capture;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod os;
mod procfs;
#[cfg_attr(unix, path = "polled.rs")]
#[cfg_attr(not(unix), path = "threaded.rs")]
mod streams;

use std::io::Write;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use capture::Capture;
pub(crate) use capture::as_text;
pub(crate) use os::{describe, widen_stack};
pub(crate) use procfs::own_peak_bytes;
use streams::Streams;

use crate::{JudgeError, LONGEST_OUTPUT};

/// How often a running process is looked at.
const TICK: Duration = Duration::from_millis(10);
/// How long the end of the streams is waited for once their writer is dead. Only a process that
/// escaped can keep them open.
const GRACE: Duration = Duration::from_secs(1);
/// Online judges ignore standard error, so a right program may say much there, but not without end.
const LONGEST_ERRORS: usize = 256_000_000;
/// How much of each end of standard error is kept.
const KEPT_ERRORS: usize = 8192;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) cpu: Duration,
    pub(crate) resident_bytes: u64,
}

impl Limits {
    /// What stops a program that sleeps, with room for one that shares a busy machine.
    pub(crate) fn wall(&self) -> Duration {
        self.cpu.saturating_mul(2).saturating_add(Duration::from_secs(1))
    }

    /// As contest judges do, the stack may take all the memory. The JVM accepts at most 1 GiB.
    pub(crate) fn stack_bytes(&self) -> u64 {
        self.resident_bytes.clamp(8 << 20, 1 << 30)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    OverCpu,
    OverWall,
    OverMemory,
    OverOutput,
    Cancelled,
}

pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
    pub(crate) used: Used,
}

/// What a process and its descendants have used.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Used {
    pub(crate) cpu: Duration,
    pub(crate) resident_bytes: u64,
    pub(crate) stack_bytes: u64,
}

impl Used {
    fn raise_to(&mut self, other: Self) {
        self.cpu = self.cpu.max(other.cpu);
        self.resident_bytes = self.resident_bytes.max(other.resident_bytes);
        self.stack_bytes = self.stack_bytes.max(other.stack_bytes);
    }
}

/// What cannot be enforced here, as sentences for the report.
pub(crate) fn caveats() -> Vec<String> {
    let mut caveats = Vec::from_iter(os::CAVEAT.map(String::from));
    if !procfs::is_available() {
        caveats.push(
            "On this system, time and memory are compared with their limits only when a run ends, \
             and a child that leaves its process group is not stopped."
                .into(),
        );
    }
    caveats
}

/// Runs `command` on `input` until it ends, passes a limit, or `cancelled` says so.
pub(crate) fn run(
    command: &mut Command,
    input: &str,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> Result<Run, JudgeError> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = os::start(command, limits).map_err(|cause| JudgeError::CannotStart {
        command: command.get_program().display().to_string(),
        cause,
    })?;
    if let Some(mut stdin) = child.stdin.take() {
        // One line always fits the pipe, and a program is free not to read it.
        _ = stdin.write_all(input.as_bytes());
    }
    let watched = Streams::take_from(&mut child).map(|streams| {
        let captures = [
            Capture::new(LONGEST_OUTPUT, LONGEST_OUTPUT),
            Capture::new(KEPT_ERRORS, LONGEST_ERRORS),
        ];
        let mut watch = Watch { streams, captures, used: Used::default() };
        (watch.until_the_end(&mut child, limits, cancelled), watch)
    });
    let ended = os::finish(child).map_err(JudgeError::system("wait for the program"))?;
    let (stopped, mut watch) = watched.map_err(JudgeError::system("read the program's output"))?;
    watch.drain();

    let (cpu, peak) = (ended.rusage.utime + ended.rusage.stime, ended.rusage.maxrss);
    watch.used.raise_to(Used { cpu, resident_bytes: peak, stack_bytes: 0 });
    let ending = match stopped {
        Some(ending) => ending,
        None if watch.is_flooded() => Ending::OverOutput,
        None if watch.used.cpu > limits.cpu => Ending::OverCpu,
        None if peak > limits.resident_bytes && peak > own_peak_bytes() => Ending::OverMemory,
        None => Ending::Exited(ended.status),
    };
    let [stdout, stderr] = watch.captures.map(Capture::into_bytes);
    Ok(Run { ending, stdout, stderr, used: watch.used })
}

/// What has been seen of a running child.
struct Watch {
    streams: Streams,
    captures: [Capture; 2],
    used: Used,
}

impl Watch {
    /// Returns when the child has exited, or with the reason to stop it.
    fn until_the_end(
        &mut self,
        child: &mut Child,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Ending> {
        let started = Instant::now();
        let (mut sampled, mut pause) = (started, Duration::ZERO);
        while !os::has_exited(child) {
            if self.streams.are_open() {
                self.streams.read_into(&mut self.captures, TICK);
            } else {
                // Once both streams are closed, the exit is usually microseconds away.
                thread::sleep(pause);
                thread::yield_now();
                pause = (pause * 2 + Duration::from_micros(5)).min(TICK);
            }
            if sampled.elapsed() >= TICK {
                sampled = Instant::now();
                self.used.raise_to(procfs::used_by_tree(child.id()));
            }
            let reasons = [
                (cancelled(), Ending::Cancelled),
                (self.is_flooded(), Ending::OverOutput),
                (self.used.resident_bytes > limits.resident_bytes, Ending::OverMemory),
                (self.used.cpu > limits.cpu, Ending::OverCpu),
                (started.elapsed() > limits.wall(), Ending::OverWall),
            ];
            if let Some((_, ending)) = reasons.into_iter().find(|&(holds, _)| holds) {
                return Some(ending);
            }
        }
        None
    }

    /// Reads what the dead child left in its pipes.
    fn drain(&mut self) {
        let started = Instant::now();
        while self.streams.are_open() && !self.is_flooded() && started.elapsed() < GRACE {
            self.streams.read_into(&mut self.captures, TICK);
        }
    }

    fn is_flooded(&self) -> bool {
        self.captures.iter().any(Capture::is_flooded)
    }
}
