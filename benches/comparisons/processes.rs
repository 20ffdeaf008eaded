//! Whole programs, from their start to their exit.

use std::cell::{LazyCell, OnceCell};
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use criterion::Criterion;
use makeone::Puzzle;
use makeone::lattice::{UBig, huge};

use crate::harness::{checked, group, record_peak, sized};

pub(crate) const ACCEPTED: &str = env!("CARGO_BIN_EXE_accepted");

/// Cargo builds only a package's own programs for its benchmarks, so this one is built on demand.
static MAKEONE: LazyLock<String> = LazyLock::new(|| {
    let profile = if cfg!(debug_assertions) { "dev" } else { "release" };
    let mut build = Command::new(env!("CARGO"));
    build.args([
        "build",
        "--quiet",
        "--bin",
        "makeone",
        "--message-format=json",
        "--profile",
        profile,
    ]);
    let messages = run(build.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")), "");
    let executable = messages.lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        Some(message["executable"].as_str()?.to_owned())
    });
    executable.expect("cargo names the program that it built")
});

/// Feeds `input` to `command`, and returns what it prints.
pub(crate) fn run(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", output.status);
    String::from_utf8(output.stdout).unwrap()
}

fn makeone(arguments: &str) -> String {
    run(Command::new(&*MAKEONE).args(arguments.split(' ')), "")
}

fn record_peak_of(id: &str, arguments: &str) {
    let mut measurer = Command::new(env!("CARGO_BIN_EXE_peak-memory"));
    let bytes = run(measurer.arg(&*MAKEONE).args(arguments.split(' ')), "");
    record_peak(id, bytes.trim().parse().unwrap());
}

pub(crate) fn start_to_exit(criterion: &mut Criterion) {
    let expected = run(&mut Command::new(ACCEPTED), "1000000\n");
    let mut group = group(criterion, "process");
    group.bench_function("accepted", |bencher| {
        checked(bencher, &expected, || run(&mut Command::new(ACCEPTED), "1000000\n"));
    });
    group.bench_function("solve", |bencher| {
        LazyLock::force(&MAKEONE);
        checked(bencher, &expected, || makeone("solve 1000000 --format down"));
    });
}

/// The costs of 1,000 random N near 10^18 under one set of prices, as in the contest problem AGC044 A.
pub(crate) fn many_priced(criterion: &mut Criterion) {
    let mut random = fastrand::Rng::with_seed(44);
    let [a, b, c, d] = [(); 4].map(|()| random.u64(1..=1_000_000_000).to_string());
    let mut number = || random.u64(900_000_000_000_000_000..=1_000_000_000_000_000_000).to_string();
    let input = (0..sized(1000, 3)).map(|_| number()).collect::<Vec<_>>().join("\n");
    let by_memo = || run(Command::new(env!("CARGO_BIN_EXE_priced")).args([&a, &b, &c, &d]), &input);
    let expected = LazyCell::new(by_memo);

    let mut group = group(criterion, "scaling/priced-process");
    group.bench_function("memo", |bencher| checked(bencher, &*expected, by_memo));
    group.bench_function("solve", |bencher| {
        let moves = format!("--moves=/2:{a},/3:{b},/5:{c},+1:{d},-1:{d}");
        let mut solve = Command::new(&*MAKEONE);
        solve.args(["solve", "--format=count", "--goal=0", &moves]);
        checked(bencher, &*expected, || run(&mut solve, &input));
    });
}

/// These also note the process's peak memory.
pub(crate) fn long_commands(criterion: &mut Criterion) {
    let (rules, mut group) = (Puzzle::default(), group(criterion, "scaling/process"));
    let (digits, steps) = (sized(10_000, 100), OnceCell::new());
    group.bench_function("path-10000-digits", |bencher| {
        let command = format!("solve 10^{digits}-1");
        let steps = steps.get_or_init(|| {
            record_peak_of("process/path-10000-digits", &format!("{command} --format down"));
            huge::steps(&rules, &(UBig::from(10u8).pow(digits) - 1u8)).unwrap()
        });
        let phrase = format!("takes {steps} steps");
        checked(bencher, &true, || makeone(&command).replace(',', "").contains(&phrase));
    });

    let (power, measured) = (sized(10, 6), OnceCell::new());
    group.bench_function("stats-1e10", |bencher| {
        let command = |power| format!("stats --to 1e{power} --threads 2 --json");
        measured.get_or_init(|| {
            record_peak_of("process/stats-1e10", &command(power));
            record_peak_of("process/stats-1e11", &command(power + 1));
        });
        checked(bencher, &true, || {
            makeone(&command(power)).contains(r#"{"n":"933119","steps":30}"#)
        });
    });
}
