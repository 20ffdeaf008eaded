//! Puts the closing tables of one benchmark run into the docs, and keeps them in `benches/results.json`.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

const RESULTS: &str = "benches/results.json";
const PAGE: &str = "docs/performance.md";
const CHART: &str = "docs/images/five.svg";
/// The benchmark programs, each of which leaves a record.
const PROGRAMS: [&str; 4] = ["strategies", "overhead", "targets", "commands"];
/// Within one run, a program begins at most so many seconds after the one before has ended.
const MAX_GAP: u64 = 10;
const ADVICE: &str = "run `cargo bench --bench '*'` first";

/// Each table by its name, as Markdown.
type Tables = Map<String, Value>;

pub(crate) fn write() -> Result<()> {
    let folder = PathBuf::from(
        crate::metadata(&["--no-deps"])?["build_directory"]
            .as_str()
            .context("cargo names no build folder")?,
    )
    .join("tmp/benchmarks");
    let mut records = Vec::new();
    for program in PROGRAMS {
        let record = fs::read(folder.join(format!("{program}.json")));
        records.push((
            program,
            serde_json::from_slice(
                &record.with_context(|| format!("`{program}` has not run; {ADVICE}"))?,
            )?,
        ));
    }
    let mut tables = of_one_run(records)?;
    tables.insert("machine".into(), format!("Measured on {}.", machine()?).into());

    let chart = fs::read_to_string(folder.join("five.svg"))?;
    let files = [
        (PAGE, page(&tables)?),
        (RESULTS, serde_json::to_string_pretty(&tables)? + "\n"),
        (CHART, chart),
    ];
    for (path, content) in files {
        fs::write(crate::root().join(path), content)
            .with_context(|| format!("cannot write {path}"))?;
        println!("wrote {path}");
    }
    Ok(())
}

/// The tables of `records`, if they are all whole and follow each other.
fn of_one_run(mut records: Vec<(&str, Value)>) -> Result<Tables> {
    let time = |record: &Value, key: &str| record[key].as_u64().unwrap_or(0);
    records.sort_by_key(|(_, record)| time(record, "began"));
    for [(earlier, before), (later, after)] in records.array_windows() {
        let gap = time(after, "began").saturating_sub(time(before, "ended"));
        ensure!(gap <= MAX_GAP, "`{earlier}` and `{later}` are from different runs; {ADVICE}");
    }
    let mut tables = Tables::new();
    for (program, record) in records {
        ensure!(record["whole"] == true, "the last run of `{program}` was filtered; {ADVICE}");
        tables.extend(record["tables"].as_object().cloned().unwrap_or_default());
    }
    Ok(tables)
}

pub(crate) fn check() -> Result<()> {
    let tables = serde_json::from_str(&read(RESULTS)?)?;
    ensure!(
        read(PAGE)? == page(&tables)?,
        "{PAGE} differs from what {RESULTS} gives; run `cargo xtask report`"
    );
    Ok(())
}

fn read(path: &str) -> Result<String> {
    let text = fs::read_to_string(crate::root().join(path))
        .with_context(|| format!("cannot read {path}"))?;
    Ok(text.replace("\r\n", "\n"))
}

/// The page, with each table that it asks for made anew.
fn page(tables: &Tables) -> Result<String> {
    const OPEN: &str = "<!-- generated: ";
    const CLOSE: &str = "<!-- end -->";
    let page = read(PAGE)?;
    let mut parts = page.split(OPEN);
    let mut page = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let unclosed = || format!("{PAGE} has a table that is not closed");
        let (name, rest) = part.split_once(" -->").with_context(unclosed)?;
        let (_, after) = rest.split_once(CLOSE).with_context(unclosed)?;
        let table = tables
            .get(name)
            .and_then(Value::as_str)
            .with_context(|| format!("the run has no table `{name}`"))?;
        page += &[OPEN, name, " -->\n", table, "\n", CLOSE, after].concat();
    }
    Ok(page)
}

fn machine() -> Result<String> {
    let cpuinfo = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field =
        |name| cpuinfo.lines().find_map(|line| Some(line.strip_prefix(name)?.split_once(": ")?.1));
    let has =
        |flag| field("flags").is_some_and(|flags| flags.split(' ').any(|found| found == flag));
    let traits = [("avx2", ", AVX2"), ("avx512vbmi", ", AVX-512"), ("hypervisor", ", virtual")];
    let traits: String =
        traits.iter().filter(|(flag, _)| has(*flag)).map(|(_, words)| *words).collect();
    let (model, cores) =
        (field("model name").unwrap_or(env::consts::ARCH), thread::available_parallelism()?);
    let rustc = String::from_utf8(Command::new("rustc").arg("--version").output()?.stdout)?;
    let rustc = rustc.split(" (").next().unwrap_or_default().trim();
    Ok(format!("{model} ({cores} cores{traits}), {}, {rustc}", env::consts::OS))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_one_whole_run_is_published() {
        let record = |began: u64, whole: bool| json!({ "began": began, "ended": began + 100, "whole": whole, "tables": { began.to_string(): "" } });
        let outcome = |second| {
            of_one_run(vec![("b", second), ("a", record(0, true))]).map_err(|it| it.to_string())
        };
        assert_eq!(outcome(record(101, true)).unwrap().len(), 2);
        assert!(outcome(record(500, true)).unwrap_err().contains("different runs"));
        assert!(outcome(record(101, false)).unwrap_err().contains("filtered"));
    }
}
