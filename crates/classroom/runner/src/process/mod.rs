//! Runs one process within limits, and leaves nothing of it running.

mod capture;
mod execution;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod os;
mod procfs;
mod streams;
mod watch;

use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};

use capture::Capture;
pub use capture::as_text;
pub use execution::{Ending, Execution, LONGEST_OUTPUT, Used};
pub(crate) use os::{address_space, free_bytes, widen_stack, with_usual_stack};
pub use os::{describe, is_bad_access};
pub use procfs::own_peak_bytes;
use streams::Streams;
use watch::Watch;

use crate::{Limits, RunError};

/// Any pipe holds this much, whether or not the program reads it.
const FITS_A_PIPE: usize = 4096;

/// What of `limits` cannot be enforced or granted here, as sentences.
pub fn caveats(limits: Limits) -> Vec<String> {
    let mut caveats = Vec::from_iter(os::CAVEAT.map(String::from));
    if !procfs::is_available() {
        caveats.push(
            "On this system, time and memory are compared with their limits only when a run ends, \
             and a child that leaves its process group is not stopped."
                .into(),
        );
    }
    let stack = widen_stack(limits.stack_bytes());
    if stack < limits.stack_bytes() {
        let megabytes = stack / 1_000_000;
        caveats.push(format!(
            "This system limits the stack to {megabytes} MB; contest judges give more."
        ));
    }
    caveats
}

/// Runs `command` on `input` until it ends, passes a limit, or `cancelled` says so.
pub(crate) fn run(
    command: &mut Command,
    input: &str,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> Result<Execution, RunError> {
    let stdin = stdin_for(input).map_err(RunError::system("store the input"))?;
    // Under `FORCE_COLOR`, Node colours the numbers that it prints, even into a pipe.
    command.env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = os::start(command, limits).map_err(|cause| RunError::CannotStart {
        command: command.get_program().display().to_string(),
        cause,
    })?;
    if let Some(mut stdin) = child.stdin.take() {
        // A program is free not to read it.
        _ = stdin.write_all(input.as_bytes());
    }
    let watched = Streams::take_from(&mut child).map(|streams| {
        let mut watch = Watch::new(streams);
        (watch.until_the_end(&mut child, limits, cancelled), watch)
    });
    let ended = os::finish(child).map_err(RunError::system("wait for the program"))?;
    let (stopped, mut watch) = watched.map_err(RunError::system("read the program's output"))?;
    watch.drain();

    let cpu = ended.rusage.utime + ended.rusage.stime;
    let peak = ended.rusage.maxrss;
    watch.used.raise_to(Used { cpu, resident_bytes: peak, stack_bytes: 0 });
    let ending = match stopped {
        Some(ending) => ending,
        None if watch.is_flooded() => Ending::OverOutput,
        None if watch.used.cpu > limits.cpu => Ending::OverCpu,
        None if peak > limits.resident_bytes && peak > own_peak_bytes() => Ending::OverMemory,
        None => Ending::Exited(ended.status),
    };
    let [stdout, stderr] = watch.captures.map(Capture::into_bytes);
    Ok(Execution { ending, stdout, stderr, used: watch.used })
}

/// Writing a long input to a pipe would wait for the program, so that goes through a file.
fn stdin_for(input: &str) -> io::Result<Stdio> {
    if input.len() <= FITS_A_PIPE {
        return Ok(Stdio::piped());
    }
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file.into())
}
