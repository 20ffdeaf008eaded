//! Runs one process within limits, and leaves nothing of it running.

mod capture;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod os;
mod procfs;

use std::io::Write;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use capture::Capture;
pub(crate) use capture::as_text;
pub(crate) use os::{describe, widen_stack};
pub(crate) use procfs::own_peak_bytes;

use crate::{JudgeError, LONGEST_OUTPUT};

/// How often a running process is looked at.
const TICK: Duration = Duration::from_millis(10);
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
    let mut used = Used::default();
    let watched = watch(&mut child, input, limits, cancelled, &mut used);
    let ended = os::finish(child).map_err(JudgeError::system("wait for the program"))?;
    let (stopped, [stdout, stderr]) = watched?;

    let (cpu, peak) = (ended.rusage.utime + ended.rusage.stime, ended.rusage.maxrss);
    used.raise_to(Used { cpu, resident_bytes: peak, stack_bytes: 0 });
    let ((stdout, stdout_flooded), (stderr, stderr_flooded)) = (stdout.finish(), stderr.finish());
    let ending = match stopped {
        Some(Ending::Cancelled) => Ending::Cancelled,
        _ if stdout_flooded || stderr_flooded => Ending::OverOutput,
        Some(ending) => ending,
        None if used.cpu > limits.cpu => Ending::OverCpu,
        None if peak > limits.resident_bytes && peak > own_peak_bytes() => Ending::OverMemory,
        None => Ending::Exited(ended.status),
    };
    Ok(Run { ending, stdout, stderr, used })
}

/// Returns when the child has exited, or with the reason to stop it.
fn watch(
    child: &mut Child,
    input: &str,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
    used: &mut Used,
) -> Result<(Option<Ending>, [Capture; 2]), JudgeError> {
    let started = Instant::now();
    if let Some(mut stdin) = child.stdin.take() {
        // One line always fits the pipe, and a program is free not to read it.
        _ = stdin.write_all(input.as_bytes());
    }
    let (closing, closed) = mpsc::channel();
    let captures = [
        Capture::start(child.stdout.take(), LONGEST_OUTPUT, LONGEST_OUTPUT, closing.clone())?,
        Capture::start(child.stderr.take(), KEPT_ERRORS, LONGEST_ERRORS, closing)?,
    ];

    let (mut sampled, mut pause) = (started, Duration::ZERO);
    let stopped = loop {
        // Once both streams are closed the exit is usually microseconds away.
        if closed.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Disconnected) {
            thread::sleep(pause);
            pause = (pause * 2 + Duration::from_micros(5)).min(TICK);
        }
        if os::has_exited(child) {
            break None;
        }
        if sampled.elapsed() >= TICK {
            sampled = Instant::now();
            used.raise_to(procfs::used_by_tree(child.id()));
        }
        let reasons = [
            (cancelled(), Ending::Cancelled),
            (captures.iter().any(Capture::is_flooded), Ending::OverOutput),
            (used.resident_bytes > limits.resident_bytes, Ending::OverMemory),
            (used.cpu > limits.cpu, Ending::OverCpu),
            (started.elapsed() > limits.wall(), Ending::OverWall),
        ];
        if let Some((_, ending)) = reasons.into_iter().find(|&(holds, _)| holds) {
            break Some(ending);
        }
    };
    Ok((stopped, captures))
}
