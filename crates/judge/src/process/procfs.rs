//! What Linux's `/proc` says of processes. Elsewhere the files are missing, and it says nothing.

use std::fs;
use std::time::Duration;

use super::Used;

/// The unit of the times in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub(super) fn is_available() -> bool {
    fs::exists("/proc/thread-self/children").unwrap_or(false)
}

pub(super) fn children(pid: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    lists.collect::<String>().split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

/// The sum over `pid` and its living descendants, since a command may be a shell or a launcher.
pub(super) fn used_by_tree(pid: u32) -> Used {
    let (mut used, mut pending) = (Used::default(), vec![pid]);
    while let Some(pid) = pending.pop() {
        let stat = fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
        // After the name, which may hold anything, fields 11 to 14 are its and its dead children's times.
        let stat = String::from_utf8_lossy(&stat);
        let fields = stat.rsplit_once(") ").map_or("", |(_, fields)| fields).split(' ');
        used.cpu += CLOCK_TICK * fields.skip(11).take(4).flat_map(str::parse::<u32>).sum::<u32>();

        let status = status(pid);
        used.resident_bytes += bytes(&status, "VmRSS:");
        used.stack_bytes += bytes(&status, "VmStk:");
        pending.extend(children(pid));
    }
    used
}

/// The judge's own peak, at which a child's starts.
pub(crate) fn own_peak_bytes() -> u64 {
    bytes(&status(std::process::id()), "VmHWM:")
}

fn status(pid: u32) -> String {
    String::from_utf8_lossy(&fs::read(format!("/proc/{pid}/status")).unwrap_or_default())
        .into_owned()
}

fn bytes(status: &str, key: &str) -> u64 {
    let value = status.lines().find_map(|line| line.strip_prefix(key)?.strip_suffix("kB"));
    value.and_then(|kibibytes| kibibytes.trim().parse::<u64>().ok()).unwrap_or(0) * 1024
}
