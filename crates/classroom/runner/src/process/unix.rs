//! Starting and ending a process on Unix. Each run has a process group of its own.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use rustix::process::{
    self as sys, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions,
};
use wait4::{ResUse, Wait4};

use super::procfs;
use crate::Limits;
use crate::limits::USUAL_STACK;

pub(super) const CAVEAT: Option<&str> = None;

/// The runs in progress, by process group.
static RUNNING: Mutex<BTreeSet<i32>> = Mutex::new(BTreeSet::new());
/// Read-locked while a child exists that is not yet in [`RUNNING`].
static STARTING: RwLock<()> = RwLock::new(());

fn running() -> MutexGuard<'static, BTreeSet<i32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sets the stack that children get, and turns their core dumps off. Setting a limit between fork
/// and exec would take `unsafe`, so they inherit this process's. Returns the stack granted.
pub(crate) fn widen_stack(bytes: u64) -> u64 {
    let core = sys::getrlimit(Resource::Core);
    _ = sys::setrlimit(Resource::Core, Rlimit { current: Some(0), ..core });
    let stack = sys::getrlimit(Resource::Stack);
    // Every thread reserves a stack as large as the limit, unless there is no limit at all.
    let current = match (address_space(), stack.maximum) {
        (None, most) => Some(bytes.min(most.unwrap_or(u64::MAX))),
        (Some(_), None) => None,
        (Some(room), Some(most)) => Some(bytes.min(most).min(room / 32)),
    };
    _ = sys::setrlimit(Resource::Stack, Rlimit { current, ..stack });
    sys::getrlimit(Resource::Stack).current.unwrap_or(bytes)
}

/// The limit that `ulimit -v` sets.
pub(crate) fn address_space() -> Option<u64> {
    sys::getrlimit(Resource::As).current
}

/// The room that is left on the disk of `folder`.
pub(crate) fn free_bytes(folder: &Path) -> Option<u64> {
    // Some file systems have no size, and say that they have no blocks.
    let disk = rustix::fs::statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}

/// A command that runs `program` with the usual stack. A shell lowers the limit first: lowering it
/// from here would race with the program's start, at the end of which Linux restores it.
pub(crate) fn with_usual_stack(program: &OsStr) -> Command {
    let script = format!(r#"ulimit -S -s {} 2> /dev/null; exec "$0" "$@""#, USUAL_STACK / 1024);
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(script).arg(program);
    shell
}

pub(super) fn start(command: &mut Command, limits: Limits) -> io::Result<Child> {
    adopt_orphans();
    let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
    let child = command.process_group(0).spawn()?;
    running().insert(child.id() as i32);
    cap_processor_time(&child, limits.wall().as_secs().saturating_add(1));
    Ok(child)
}

/// Orphans then become this process's children, where [`kill_orphans`] finds them.
fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = sys::set_child_subreaper(Some(sys::getpid()));
}

/// Ends a looping program even if this process is killed outright.
#[cfg(target_os = "linux")]
fn cap_processor_time(child: &Child, seconds: u64) {
    let cap = Rlimit { current: Some(seconds), maximum: Some(seconds) };
    _ = sys::prlimit(Some(Pid::from_child(child)), Resource::Cpu, cap);
}

#[cfg(not(target_os = "linux"))]
fn cap_processor_time(_: &Child, _: u64) {}

/// It does not reap the child, so its id stays safe to signal.
pub(super) fn has_exited(child: &mut Child) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    !matches!(sys::waitid(WaitId::Pid(Pid::from_child(child)), options), Ok(None))
}

/// Kills the child with all that it started, and only then reaps it.
pub(super) fn finish(child: Child) -> io::Result<ResUse> {
    let pid = Pid::from_child(&child);
    // Either fails only if there is nothing left to kill.
    _ = sys::kill_process_group(pid, Signal::KILL);
    _ = sys::kill_process(pid, Signal::KILL);
    let ended = child.wait4();
    running().remove(&pid.as_raw_pid());
    kill_orphans();
    ended
}

/// Killing an orphan orphans its children in turn, so this goes on until none is left.
fn kill_orphans() {
    while !orphans().is_empty() {
        let _none_starting = STARTING.write().unwrap_or_else(PoisonError::into_inner);
        for orphan in orphans() {
            // One that has become another user's cannot be killed, and must not be waited for.
            if sys::kill_process(orphan, Signal::KILL).is_err() {
                return;
            }
            _ = sys::waitpid(Some(orphan), WaitOptions::empty());
        }
    }
}

/// This process's children that belong neither to its own group nor to a run in progress.
fn orphans() -> Vec<Pid> {
    let children = procfs::children(std::process::id());
    let running = running();
    let is_orphan = |child: &Pid| {
        !running.contains(&child.as_raw_pid())
            && sys::getpgid(Some(*child)).is_ok_and(|group| {
                group != sys::getpgrp() && !running.contains(&group.as_raw_pid())
            })
    };
    children.into_iter().filter_map(|child| Pid::from_raw(child as i32)).filter(is_orphan).collect()
}

/// Whether a process was ended for touching memory that is not its own.
pub fn is_bad_access(status: ExitStatus) -> bool {
    matches!(status.signal().and_then(Signal::from_named_raw), Some(Signal::SEGV | Signal::BUS))
}

/// How a failed process ended, to follow "the program".
pub fn describe(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("exited with code {}", status.code().unwrap_or_default());
    };
    match Signal::from_named_raw(signal) {
        Some(Signal::SEGV | Signal::BUS) => "crashed on a bad memory access".into(),
        Some(Signal::FPE) => "crashed on an arithmetic fault, such as a division by zero".into(),
        Some(Signal::ABORT) => "aborted".into(),
        _ => format!("was ended by signal {signal}"),
    }
}
