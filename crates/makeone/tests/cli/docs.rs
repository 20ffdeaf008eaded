//! The examples in the README and the docs. In a `console` block, each `$` line is run and held
//! against the lines below it, where `[..]` stands for any text and `...` for any lines. What
//! depends on the machine or on the build is shown to the reader, and ignored here.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use super::support::run;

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

/// The README, and the pages outside the guide.
fn main_pages() -> impl Iterator<Item = PathBuf> {
    pages_in("docs").chain(pages_in("docs/classroom")).chain([root().join("README.md")])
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

/// Without the figures that vary from run to run, and the spaces that line figures up.
fn steady(output: &str) -> String {
    let mut varying_columns = Vec::new();
    let mut lines = Vec::new();
    for line in output.trim_end().lines() {
        let cells: Vec<&str> =
            line.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect();
        if cells.first().is_none_or(|first| *first == "strategy") {
            let varies =
                |at: &usize| ["time", "memory"].iter().any(|it| cells[at - 1..=*at].contains(it));
            varying_columns = (1..cells.len()).filter(varies).collect();
        }
        let kept = cells.iter().enumerate().filter(|(at, _)| !varying_columns.contains(at));
        let mut words: Vec<&str> = kept.flat_map(|(_, cell)| cell.split(' ')).collect();
        let is_a_time =
            |word: &&str| ["ns", "µs", "ms", "s"].contains(&word.trim_end_matches([':', ',', '.']));
        if let Some(unit @ 1..) = words.iter().position(is_a_time) {
            words.drain(unit - 1..=unit);
        }
        lines.push(words.join(" ").replace(" [..] ", "[..]"));
    }
    lines.join("\n")
}

fn guide() -> String {
    pages_in("docs/guide").map(|page| fs::read_to_string(page).unwrap()).collect()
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
fn the_guide_quotes_each_textbook_program() {
    for name in makeone::five().iter().map(|strategy| strategy.info().name().to_owned()) {
        let path = root().join(format!("crates/strategies/{name}/src/textbook.rs"));
        let quoted = format!("```rust\n{}```", fs::read_to_string(path).unwrap());
        assert!(guide().contains(&quoted), "{name}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let others = ["CHANGELOG.md", "crates/README.md"].map(|page| root().join(page));
    for page in main_pages().chain(pages_in("docs/guide")).chain(others) {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let link = link.split_once(')').unwrap().0;
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_the_heading = || {
                let text = fs::read_to_string(&target).unwrap().to_lowercase();
                text.replace(' ', "-").contains(&format!("#-{heading}\n"))
            };
            assert!(
                target.exists() && (heading.is_empty() || has_the_heading()),
                "{}: {link}",
                page.display()
            );
        }
    }
}
