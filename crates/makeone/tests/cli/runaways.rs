//! `makeone judge` on programs that do not end, or do not end cleanly.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, thread, time};

use super::support::{RUNAWAY, command, run};

fn judging(flags: &str, how: &str) -> Command {
    let mut judge = command(&format!("judge --format count {flags} --"));
    judge.arg(&*RUNAWAY).arg(how);
    judge
}

#[test]
fn each_gets_its_verdict() {
    let runaways = [
        ("--time-limit 0.1", "loop", "time-limit"),
        ("--time-limit 0.1", "child-loops", "time-limit"),
        ("--time-limit 0.1", "sleep", "time-limit"),
        ("--time-limit 30", "flood-stdout", "output-limit"),
        ("--time-limit 30", "flood-stderr", "output-limit"),
        ("--memory-limit 100", "eat", "memory-limit"),
        ("--memory-limit 100", "child-eats", "memory-limit"),
        ("--time-limit 30", "bytes", "presentation-error"),
        ("--time-limit 30", "abort", "runtime-error"),
    ];
    for (flags, how, verdict) in runaways {
        let ran = run(&mut judging(&format!("--json {flags}"), how), b"");
        assert!(ran.stdout.len() < 200_000, "{how}");
        let report = ran.json(1);
        assert_eq!([&report["verdict"], &report["failure"]["n"]], [verdict, "1"], "{how}");
    }
}

#[test]
fn output_is_shown_as_text() {
    let report = run(&mut judging("--input 1", "bytes"), b"").ends(1);
    assert!(report.contains(r"\u{1b}[2J\xFF\u{0}"), "{report}");
    assert!(!report.contains(['\x1b', '\0']));
}

fn assert_all_gone(list: &Path) {
    let pids = fs::read_to_string(list).unwrap();
    assert!(pids.lines().count() >= 3);
    assert!(pids.lines().all(|pid| !Path::new("/proc").join(pid).exists()), "{pids}");
}

#[test]
fn children_left_behind_are_ended() {
    let list = tempfile::NamedTempFile::new().unwrap();
    run(judging("--input 1", "litter").arg(list.path()), b"").ends(0);
    assert_all_gone(list.path());
}

#[test]
fn ctrl_c_ends_everything() {
    let list = tempfile::NamedTempFile::new().unwrap();
    let mut judge =
        judging("--input 1 --time-limit 60", "litter-and-sleep").arg(list.path()).spawn().unwrap();
    while fs::read_to_string(list.path()).unwrap().lines().count() < 3 {
        assert!(judge.try_wait().unwrap().is_none());
        thread::sleep(time::Duration::from_millis(10));
    }
    let interrupt = format!("kill -INT {}", judge.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(judge.wait().unwrap().signal(), Some(2));
    assert_all_gone(list.path());
}

#[test]
fn a_time_out_is_believed_only_if_it_repeats() {
    let folder = tempfile::tempdir().unwrap();
    let mut judge = judging("--json --input 1 --time-limit 0.1", "sleeps-once");
    assert_eq!(run(judge.arg(folder.path().join("mark")), b"").json(0)["verdict"], "accepted");
}

#[test]
fn a_failure_that_does_not_repeat_is_not_called_the_smallest() {
    let folder = tempfile::tempdir().unwrap();
    let mut judge = judging("--json --max-n 1", "wrong-once");
    let failure = &run(judge.arg(folder.path().join("mark")), b"").json(1)["failure"];
    assert_eq!([&failure["repeats"], &failure["smallest"]], [false, false]);
}

#[test]
fn nohup_survives_a_hang_up() {
    let list = tempfile::NamedTempFile::new().unwrap();
    let judge = judging("--input 1 --time-limit 60", "waits-to-be-let-go");
    let mut nohup = Command::new("nohup");
    nohup.arg(judge.get_program()).args(judge.get_args()).arg(list.path());
    let mut judge = nohup.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while fs::read(list.path()).unwrap().is_empty() {
        assert!(judge.try_wait().unwrap().is_none());
        thread::sleep(time::Duration::from_millis(10));
    }
    let hang_up = format!("kill -HUP {}", judge.id());
    assert!(Command::new("sh").args(["-c", &hang_up]).status().unwrap().success());
    fs::write(list.path(), "").unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(0));
}
