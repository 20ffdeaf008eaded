//! Timing work with criterion. Every answer is checked, and every time is kept for the tables.

#![expect(clippy::missing_panics_doc, reason = "a benchmark fails by panicking")]

use std::fmt::{Debug, Display};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use criterion::measurement::WallTime;
use criterion::{
    AxisScale, BenchmarkGroup, BenchmarkId, Criterion, PlotConfiguration, SamplingMode,
};

use crate::summary::{Timing, table};

const SAMPLES: usize = 10;
const USUAL_TIME: Duration = Duration::from_millis(400);

/// One run of a benchmark program.
pub struct Bench {
    criterion: Criterion,
    /// What `--list` prints under the same filter.
    selected: String,
    timings: Vec<Timing>,
}

/// Benchmarks that criterion charts together.
pub struct Group<'a> {
    name: &'static str,
    criterion: BenchmarkGroup<'a, WallTime>,
    selected: &'a str,
    timings: &'a mut Vec<Timing>,
}

impl Bench {
    /// Reads criterion's usual arguments.
    pub fn from_args() -> Self {
        let criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(100))
            .sample_size(SAMPLES)
            .nresamples(2000)
            .output_directory(&output_folder())
            .configure_from_args();
        // Criterion keeps its filter to itself, and work that it leaves out must not be tried.
        let mut selected = String::new();
        if !has_flag("--list") {
            let mut list = Command::new(env::current_exe().unwrap());
            let listed = list.args(arguments_that_list()).output().unwrap();
            selected = String::from_utf8(listed.stdout).unwrap();
        }
        Self { criterion, selected, timings: Vec::new() }
    }

    /// Begins the group of that name.
    pub fn group(&mut self, name: &'static str) -> Group<'_> {
        let mut criterion = self.criterion.benchmark_group(name);
        // Samples of one size suit slow and fast work alike.
        criterion.sampling_mode(SamplingMode::Flat);
        criterion.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
        Group { name, criterion, selected: &self.selected, timings: &mut self.timings }
    }

    /// Ends with a table for each group that ran, given by its name and its title.
    pub fn finish(self, tables: &[(&str, &str)]) {
        self.criterion.final_summary();
        if is_trial() || self.timings.is_empty() {
            return;
        }
        for (group, title) in tables {
            let timings: Vec<_> = self.timings.iter().filter(|it| it.group == *group).collect();
            if !timings.is_empty() {
                println!("\n{title}\n\n{}", table(&timings));
            }
        }
        if !has_flag("--noplot") {
            println!(
                "\nCriterion's charts: {}",
                output_folder().join("report/index.html").display()
            );
        }
    }
}

impl Group<'_> {
    /// Times the work that `set_up` returns, and holds each of its answers against the one that
    /// comes with it. `set_up` runs only if the filter selects the benchmark.
    pub fn time<T: PartialEq + Debug, Work: FnMut() -> T>(
        &mut self,
        row: &str,
        column: impl Display,
        set_up: impl FnOnce() -> (T, Work),
    ) -> Option<&mut Timing> {
        let (id, column) = (BenchmarkId::new(row, &column), column.to_string());
        let listing = format!("{}/{row}/{column}: benchmark", self.name);
        if !self.selected.lines().any(|line| line == listing) {
            self.criterion.bench_function(id, |_| unreachable!("{listing} was not listed"));
            return None;
        }
        let (expected, mut work) = set_up();
        let mut run = |times: u64| {
            let began = Instant::now();
            (0..times).for_each(|_| assert_eq!(work(), expected));
            began.elapsed()
        };
        if !is_trial() && !has_flag("--measurement-time") {
            // Criterion warns unless a sample holds two runs.
            self.criterion.measurement_time(USUAL_TIME.max(run(1) * 18));
        }

        let mut samples = Vec::new();
        self.criterion.bench_function(id, |bencher| {
            bencher.iter_custom(|times| {
                let elapsed = run(times);
                samples.push(elapsed.as_secs_f64() / times as f64);
                elapsed
            });
        });
        // The earlier ones are the warm-up.
        let mut samples = samples.split_off(samples.len().saturating_sub(SAMPLES));
        samples.sort_by(f64::total_cmp);
        let upper_middle = *samples.get(samples.len() / 2)?;
        let seconds = upper_middle.midpoint(samples[(samples.len() - 1) / 2]);
        self.timings.push(Timing {
            group: self.name,
            row: row.to_owned(),
            column,
            seconds,
            bytes: None,
        });
        self.timings.last_mut()
    }
}

impl Timing {
    /// Notes the memory that the work held, for the table and for the report.
    pub fn held(&mut self, bytes: u64) {
        self.bytes = Some(bytes);
        let id = format!("{}/{}/{}", self.group, self.row, self.column);
        let name = id.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        record(&format!("peaks/{name}"), &serde_json::json!({ "id": id, "bytes": bytes }));
    }
}

/// This run's arguments with `--list`, and without the two that criterion refuses beside it.
fn arguments_that_list() -> Vec<String> {
    let mut kept = vec!["--list".to_owned()];
    let mut arguments = env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--profile-time" => drop(arguments.next()),
            "--test" | "--bench" if is_trial() => {}
            _ if argument.starts_with("--profile-time=") => {}
            _ => kept.push(argument),
        }
    }
    kept
}

fn has_flag(flag: &str) -> bool {
    env::args().any(|argument| argument.split('=').next() == Some(flag))
}

/// Whether this run only checks that the benchmarks work.
pub fn is_trial() -> bool {
    has_flag("--test") || !has_flag("--bench")
}

/// `full` in a real run, and `small` in a trial.
pub fn sized<T>(full: T, small: T) -> T {
    if is_trial() { small } else { full }
}

/// A benchmark program lies in `target/PROFILE/deps`.
fn output_folder() -> PathBuf {
    env::current_exe().unwrap().ancestors().nth(3).unwrap().join("criterion")
}

/// Leaves `content` for `cargo xtask report`, unless this is a trial.
pub fn record(name: &str, content: &serde_json::Value) {
    if !is_trial() {
        let path = output_folder().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content.to_string()).unwrap();
    }
}
