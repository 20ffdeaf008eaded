//! `cargo bench --bench commands`: each command as a process, on many problems, at a usual size and at
//! ten times that. It looks for stalls and cliffs, so each cell is timed once.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use makeone_benches::{MAKEONE, begin, other_problems, sized, ten_problems};
use makeone_compare::words::seconds;

/// A process that takes longer is stopped.
const MAX_WAIT: Duration = Duration::from_secs(20);

/// Each column's name, its arguments, and its usual N.
const COMMANDS: [(&str, &str, u64); 9] = [
    ("solve", "solve N", 999_983),
    ("piped", "solve --format count", 100_000),
    ("table", "table --to N", 100_000),
    ("records", "records --to N", 100_000),
    ("paths", "paths N --limit 1", 19_997),
    ("greedy", "greedy --to N", 100_000),
    ("verify", "verify --to N", 2000),
    ("prove", "prove", 0),
    ("compare", "compare N", 9998),
];

/// Puzzles whose moves lead both ways, with their goals.
const CYCLES: [(&str, &str, u64); 3] = [
    ("hide and seek", "-1,+1,*2", 17),
    ("Collatz", "/2,*3+1 if n % 2 = 1", 1),
    ("both scalings", "+1,-1,*2,/3", 1),
];

fn main() {
    let mut bench = begin!();
    let listed = ten_problems().into_iter().chain(other_problems());
    let problems = listed.filter_map(|it| Some((it.name, it.moves?, it.goal)));
    let problems = problems.chain(CYCLES.map(|(name, moves, goal)| (name, moves, Some(goal))));

    let mut rows = Vec::new();
    for (name, moves, goal) in problems.take(sized(usize::MAX, 1)) {
        for (times, label) in sized(&[(1, ""), (10, ", ten times as far")][..], &[(1, "")]) {
            let mut row = vec![format!("{name}{label}")];
            for (command, arguments, usual) in COMMANDS {
                let is_chosen = bench.chooses(&format!("{command} on {name}"));
                let is_repeat = usual == 0 && *times > 1;
                let n = sized(usual * times, 100);
                row.push(if is_chosen && !is_repeat {
                    cell(arguments, n, moves, goal)
                } else {
                    String::new()
                });
            }
            if row[1..].iter().any(|cell| !cell.is_empty()) {
                println!("{}", row.join("  "));
                rows.push(row);
            }
        }
    }
    if !rows.is_empty() {
        let columns = COMMANDS.map(|(name, ..)| format!(">{name}"));
        let headings: Vec<&str> =
            ["problem"].into_iter().chain(columns.iter().map(|it| &it[..])).collect();
        let title = "The time of each command. A refusal is in brackets:";
        bench.close_with("commands", title, |layout| layout.table(&headings, &rows));
    }
    bench.finish();
}

/// With no `goal` the moves lead up, from 1 to N.
fn cell(arguments: &str, n: u64, moves: &str, goal: Option<u64>) -> String {
    let mut command = Command::new(&*MAKEONE);
    let start = if goal.is_some() || arguments.contains("--to") { n } else { 1 };
    command.args(arguments.replace('N', &start.to_string()).split(' '));
    command.arg(format!("--moves={moves}"));
    match goal {
        None if arguments.starts_with("table") || arguments.starts_with("records") => {
            command.arg("--start=1")
        }
        _ => command.arg(format!("--goal={}", goal.unwrap_or(n.max(1000)))),
    };
    // Only `solve` with no N reads these.
    let starts: String = (1..=1000).map(|part| format!("{}\n", (n * part / 1000).max(1))).collect();

    let began = Instant::now();
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(starts.as_bytes());
    while began.elapsed() < MAX_WAIT {
        if let Some(status) = child.try_wait().unwrap() {
            let time = seconds(began.elapsed().as_secs_f64());
            return match status.code() {
                Some(0 | 1) => time,
                Some(2) => format!("({time})"),
                _ => "ABORTED".to_owned(),
            };
        }
        thread::sleep(Duration::from_micros(200).max(began.elapsed() / 50));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    format!("over {}", seconds(MAX_WAIT.as_secs_f64()))
}
