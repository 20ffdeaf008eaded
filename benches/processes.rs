//! `cargo bench --bench processes`: whole programs, from their start to their exit.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use makeone_benches::{Bench, sized};
use makeone_core::Puzzle;
use makeone_strategies::lattice::{UBig, huge};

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

fn main() {
    let mut bench = Bench::from_args();
    against_contest_solutions(&mut bench);
    long_commands(&mut bench);
    bench.finish(&[
        ("process", "The path of 10⁶, and the costs of 1,000 N near 10¹⁸ at random prices."),
        ("command", "Long commands, with their peak resident memory."),
    ]);
}

/// Feeds `input` to `command`, and returns what it prints.
fn run(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", output.status);
    String::from_utf8(output.stdout).unwrap()
}

fn makeone(arguments: &str, input: &str) -> String {
    run(Command::new(&*MAKEONE).args(arguments.split(' ')), input)
}

fn against_contest_solutions(bench: &mut Bench) {
    let mut group = bench.group("process");
    let ours = || makeone("solve 1000000 --format down", "");
    let theirs = || run(&mut Command::new(env!("CARGO_BIN_EXE_accepted")), "1000000\n");
    group.time("contest", "path", || (ours(), theirs));
    group.time("makeone", "path", || (ours(), ours));

    // As in the contest problem AGC044 A.
    let mut random = fastrand::Rng::with_seed(44);
    let [a, b, c, d] = [(); 4].map(|()| random.u64(1..=1_000_000_000).to_string());
    let mut number = || random.u64(900_000_000_000_000_000..=1_000_000_000_000_000_000).to_string();
    let input = (0..sized(1000, 3)).map(|_| number()).collect::<Vec<_>>().join("\n");
    let solve = format!("solve --format=count --goal=0 --moves=/2:{a},/3:{b},/5:{c},+1:{d},-1:{d}");
    let ours = || makeone(&solve, &input);
    let theirs = || run(Command::new(env!("CARGO_BIN_EXE_priced")).args([&a, &b, &c, &d]), &input);
    group.time("contest", "priced", || (ours(), theirs));
    group.time("makeone", "priced", || (ours(), ours));
}

fn long_commands(bench: &mut Bench) {
    let mut group = bench.group("command");
    let mut time = |name: &str, arguments: &str, phrase: &dyn Fn() -> String| {
        let timing = group.time(name, "time", || {
            let phrase = phrase();
            LazyLock::force(&MAKEONE);
            (true, move || makeone(arguments, "").contains(&phrase))
        });
        if let Some(timing) = timing {
            let mut measurer = Command::new(env!("CARGO_BIN_EXE_peak-memory"));
            timing.held(
                run(measurer.arg(&*MAKEONE).args(arguments.split(' ')), "").trim().parse().unwrap(),
            );
        }
    };
    let digits = sized(10_000, 100);
    let steps = || huge::steps(&Puzzle::default(), &(UBig::from(10u8).pow(digits) - 1u8)).unwrap();
    let phrase = || format!("takes {}", makeone_core::text::counted(steps(), "step"));
    time("huge", &format!("solve 10^{digits}-1"), &phrase);
    let stats = format!("stats --to 1e{} --threads 2 --json", sized(10, 6));
    time("stats", &stats, &|| r#"{"n":"933119","steps":30}"#.to_owned());
}
