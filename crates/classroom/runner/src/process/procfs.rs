//! What Linux's `/proc` says of processes. Elsewhere the files are missing, and it says nothing.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::execution::Used;

/// The unit of the times in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub(super) fn is_available() -> bool {
    fs::exists("/proc/thread-self/children").unwrap_or(false)
}

fn threads(pid: u32) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

pub(super) fn children(pid: u32) -> Vec<u32> {
    let lists: String = threads(pid).map(|thread| read(thread.join("children"))).collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

/// `pid` and its living descendants, since a command may be a shell or a launcher.
fn tree(pid: u32) -> Vec<u32> {
    let mut tree = Vec::new();
    let mut pending = vec![pid];
    while let Some(pid) = pending.pop() {
        tree.push(pid);
        pending.extend(children(pid));
    }
    tree
}

pub(super) fn used_by_tree(pid: u32) -> Used {
    let tree = tree(pid);
    let mut used = Used::default();
    for pid in &tree {
        // Fields 11 to 14 are its own times, and those of its dead children.
        let stat = read(format!("/proc/{pid}/stat"));
        let ticks: u32 = fields(&stat).skip(11).take(4).flat_map(str::parse::<u32>).sum();
        used.cpu += CLOCK_TICK * ticks;

        let status = read(format!("/proc/{pid}/status"));
        let share = if tree.len() > 1 { share_of_memory(*pid) } else { None };
        used.resident_bytes += share.or_else(|| bytes(&status, "VmRSS:")).unwrap_or(0);
        used.stack_bytes += bytes(&status, "VmStk:").unwrap_or(0);
    }
    used
}

/// Its resident memory, with each shared page divided among those that share it.
fn share_of_memory(pid: u32) -> Option<u64> {
    bytes(&read(format!("/proc/{pid}/smaps_rollup")), "Pss:")
}

/// Whether any thread of the tree is running, or waiting only for a processor or the disk.
pub(super) fn wants_to_run(pid: u32) -> bool {
    tree(pid).into_iter().flat_map(threads).any(|thread| {
        let stat = read(thread.join("stat"));
        matches!(fields(&stat).next(), Some("R" | "D"))
    })
}

/// This process's own peak of memory, at which Linux starts a child's.
pub fn own_peak_bytes() -> u64 {
    bytes(&read("/proc/self/status"), "VmHWM:").unwrap_or(0)
}

fn read(path: impl AsRef<Path>) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

/// The fields of a `stat` file after the name, which may hold anything.
fn fields(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit_once(") ").map_or("", |(_, fields)| fields).split(' ')
}

fn bytes(text: &str, key: &str) -> Option<u64> {
    let kibibytes = text.lines().find_map(|line| line.strip_prefix(key)?.strip_suffix("kB"))?;
    Some(kibibytes.trim().parse::<u64>().ok()? * 1024)
}
