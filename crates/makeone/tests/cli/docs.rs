//! The examples in the README and the docs. In a `console` block, each `$` line is run and held
//! against the lines below it, where `[..]` stands for any text and `...` for any lines. What
//! depends on the machine or on the build is shown to the reader, and ignored here.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use super::support::{makeone, run};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The pages of a folder, without those of its subfolders.
fn pages_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let paths = root().join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_file())
}

/// Each command with its expected output.
fn examples(pages: impl Iterator<Item = PathBuf>) -> Vec<(String, String)> {
    let mut examples = Vec::new();
    for page in pages.map(|path| fs::read_to_string(path).unwrap()) {
        for block in page.split("```console").skip(1) {
            let commands = block.split_once("\n```").unwrap().0.split("\n$ ").skip(1);
            let parts = commands.map(|example| example.split_once('\n').unwrap_or((example, "")));
            examples.extend(parts.map(|(line, output)| (line.to_owned(), output.to_owned())));
        }
    }
    examples
}

/// The README, and the pages directly under `docs`.
fn main_pages() -> impl Iterator<Item = PathBuf> {
    pages_in("docs").chain([root().join("README.md")])
}

fn run_examples(pages: impl Iterator<Item = PathBuf>, with_python: bool) {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(root().join("docs"), folder.path().join("docs")).unwrap();
    let built = Path::new(env!("CARGO_BIN_EXE_makeone")).parent().unwrap();
    let path = format!("{}:{}", built.display(), env::var("PATH").unwrap());

    let mut examples = examples(pages);
    examples.retain(|(line, _)| line.contains(".py") == with_python);
    assert!(!examples.is_empty());
    // The guide shows different rows of one comparison in several places, and that is run once.
    let mut outputs = HashMap::new();
    let mut differences = Vec::new();
    for (line, expected) in examples {
        let line =
            line.replace("cargo run --release --", "makeone").replace("cargo xtask", "makeone");
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(folder.path());
        shell.env("PATH", &path).env("NO_COLOR", "1").stdout(Stdio::piped());
        let printed = outputs.entry(line).or_insert_with(|| run(&mut shell, b"").stdout);
        let compared =
            snapbox::Assert::new().try_eq(None, steady(printed).into(), steady(&expected).into());
        differences.extend(compared.err().map(|difference| difference.to_string()));
    }
    assert!(differences.is_empty(), "{}", differences.concat());
}

/// Without times, the size of a recursion's stack, and the spaces that line such figures up.
fn steady(output: &str) -> String {
    let line = |line: &str| {
        let is_recursive =
            ["naive ", "memoized", "deepening "].iter().any(|it| line.starts_with(it));
        let mut kept: Vec<&str> = Vec::new();
        for word in line.split(' ').filter(|word| !word.is_empty()) {
            let unit = word.trim_end_matches([':', ',', '.']);
            let is_time = ["ns", "µs", "ms", "s"].contains(&unit);
            let is_stack = is_recursive && ["B", "kB", "MB", "GB"].contains(&unit);
            match kept.last_mut() {
                Some(figure) if (is_time || is_stack) && figure.parse::<f64>().is_ok() => {
                    *figure = "VARIES";
                }
                _ => kept.push(word),
            }
        }
        kept.join(" ").replace(" [..] ", "[..]")
    };
    output.trim_end().lines().map(line).collect::<Vec<_>>().join("\n")
}

/// A program of the guide asserts how many moves it tries, and names the command that must agree.
#[test]
fn the_guides_programs_count_as_their_crates_do() {
    let pages: String = pages_in("docs/guide").map(|it| fs::read_to_string(it).unwrap()).collect();
    let mut counted = HashSet::new();
    for line in pages.lines().filter(|line| line.contains("assert_eq!(tried, ")) {
        let (claim, arguments) = line.split_once("); // makeone ").unwrap();
        let claimed: u64 = claim.rsplit(' ').next().unwrap().replace('_', "").parse().unwrap();
        let entry = makeone(&format!("{arguments} --json")).json(0)["strategies"][0].take();
        assert_eq!(entry["moves_tried"], claimed, "{line}");
        counted.insert(entry["name"].as_str().unwrap().to_owned());
    }
    for strategy in makeone::every_strategy().iter().map(|strategy| strategy.info()) {
        let name = strategy.name();
        assert!(counted.contains(name) || name.contains(':') || name == "sweep", "{name}");
    }
}

#[test]
fn examples_print_what_they_show() {
    run_examples(main_pages(), false);
}

#[test]
fn the_guides_examples_print_what_they_show() {
    run_examples(pages_in("docs/guide"), false);
}

#[test]
#[ignore = "needs Python"]
fn examples_with_python_print_what_they_show() {
    run_examples(main_pages().chain(pages_in("docs/guide")), true);
}

#[test]
fn each_record_takes_its_steps() {
    let page = fs::read_to_string(root().join("docs/records.md")).unwrap().replace(',', "");
    let rows = page.lines().filter(|line| line.starts_with('|'));
    let numbers: Vec<u64> =
        rows.flat_map(|row| row.split('|').flat_map(|cell| cell.trim().parse())).collect();
    assert!(numbers.len() > 2 * 50);
    for record in numbers.chunks(2) {
        let route = makeone::solve_puzzle(&makeone::Puzzle::default(), record[1]).unwrap();
        assert_eq!(route.unwrap().steps(), record[0].into());
    }
}
