//! Starting and ending a process where there are no process groups or resource limits.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use wait4::{ResUse, Wait4};

use crate::Limits;

pub(super) const CAVEAT: Option<&str> =
    Some("On this system, processes that the program starts are not stopped with it.");

/// Returns the stack that children get: Windows's default, since it is fixed when they are linked.
pub(crate) fn widen_stack(_: u64) -> u64 {
    1 << 20
}

pub(crate) fn address_space() -> Option<u64> {
    None
}

pub(crate) fn free_bytes(_: &Path) -> Option<u64> {
    None
}

/// Whether a process was ended for touching memory that is not its own.
pub fn is_bad_access(status: ExitStatus) -> bool {
    const ACCESS_VIOLATION: u32 = 0xC000_0005;
    status.code() == Some(ACCESS_VIOLATION as i32)
}

pub(crate) fn with_usual_stack(program: &OsStr) -> Command {
    Command::new(program)
}

pub(super) fn start(command: &mut Command, _: Limits) -> io::Result<Child> {
    command.spawn()
}

pub(super) fn has_exited(child: &mut Child) -> bool {
    !matches!(child.try_wait(), Ok(None))
}

pub(super) fn finish(mut child: Child) -> io::Result<ResUse> {
    // It fails only if there is nothing left to kill.
    _ = child.kill();
    child.wait4()
}

/// How a failed process ended, to follow "the program".
pub fn describe(status: ExitStatus) -> String {
    format!("ended with {status}")
}
