//! Criterion chooses the benchmarks, times each by its own clock, and draws them. Those that it ran are
//! then timed again in rounds, for the closing tables.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use criterion::measurement::WallTime;
use criterion::{
    AxisScale, BenchmarkGroup, BenchmarkId, Criterion, PlotConfiguration, SamplingMode,
};
use makeone_compare::Layout;
use serde_json::{Map, Value, json};

const USUAL_TIME: Duration = Duration::from_millis(300);

/// One run of a benchmark program.
pub struct Bench {
    criterion: Criterion,
    name: &'static str,
    /// Where it leaves its record and its charts.
    folder: PathBuf,
    began: SystemTime,
    /// Whether criterion has run every benchmark so far.
    is_whole: bool,
    /// What it will end with, for a terminal, and by name as Markdown.
    closing: Vec<String>,
    tables: Map<String, Value>,
}

/// Benchmarks that criterion charts together.
pub struct Group<'a> {
    criterion: BenchmarkGroup<'a, WallTime>,
    is_whole: &'a mut bool,
}

/// Begins a run of the benchmark program in which it stands.
#[macro_export]
macro_rules! begin {
    () => {
        $crate::Bench::new(env!("CARGO_CRATE_NAME"), env!("CARGO_TARGET_TMPDIR"))
    };
}

impl Bench {
    /// Reads criterion's usual arguments.
    pub fn new(name: &'static str, scratch: &str) -> Self {
        let criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(60))
            .sample_size(10)
            .nresamples(2000)
            .configure_from_args();
        let folder = Path::new(scratch).join("benchmarks");
        let (closing, tables) = (Vec::new(), Map::new());
        Self { criterion, name, folder, began: SystemTime::now(), is_whole: true, closing, tables }
    }

    /// Begins the group of that name.
    pub fn group(&mut self, name: &str) -> Group<'_> {
        let mut criterion = self.criterion.benchmark_group(name);
        // Samples of one size suit slow and fast work alike.
        criterion.sampling_mode(SamplingMode::Flat);
        criterion.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
        Group { criterion, is_whole: &mut self.is_whole }
    }

    /// Whether to run work that is too slow for criterion's ten samples, and so is timed once. The
    /// filter is then a part of its `name`.
    pub fn chooses(&mut self, name: &str) -> bool {
        let filter = env::args().nth(1).filter(|argument| !argument.starts_with('-'));
        let is_chosen = !has_flag("--list") && filter.is_none_or(|it| name.contains(&it));
        self.is_whole &= is_chosen;
        is_chosen
    }

    /// Adds a table to the end of the run, and under `name` to its record.
    pub fn close_with(&mut self, name: &str, title: &str, table: impl Fn(Layout) -> String) {
        self.closing.push(format!("{title}\n\n{}", table(Layout::Plain).trim_end()));
        self.tables.insert(name.to_owned(), table(Layout::Markdown).trim_end().into());
    }

    /// Writes a file beside the record, and names it at the end.
    pub fn save(&mut self, title: &str, file: &str, content: &str) {
        if !is_trial() {
            self.closing.push(format!("{title}: {}", self.write(file, content).display()));
        }
    }

    /// Prints the closing tables, and leaves the record for `cargo xtask report`.
    pub fn finish(self) {
        self.criterion.final_summary();
        if is_trial() || self.closing.is_empty() {
            return;
        }
        println!("\n{}", self.closing.join("\n\n"));
        let seconds =
            |time: SystemTime| time.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_secs();
        let record = json!({
            "began": seconds(self.began),
            "ended": seconds(SystemTime::now()),
            "whole": self.is_whole,
            "tables": self.tables,
        });
        self.write(&format!("{}.json", self.name), &record.to_string());
    }

    fn write(&self, file: &str, content: &str) -> PathBuf {
        let path = self.folder.join(file);
        fs::create_dir_all(&self.folder).unwrap();
        fs::write(&path, content).unwrap();
        path
    }
}

impl Group<'_> {
    /// Offers criterion the work that `set_up` returns, and gives it back if criterion ran it. The work
    /// is told which question to answer, and takes up to `milliseconds` for one.
    pub fn time<Work: FnMut(usize)>(
        &mut self,
        (row, column): (&str, impl Display),
        milliseconds: u64,
        set_up: impl Fn() -> Work,
    ) -> Option<Work> {
        if !has_flag("--measurement-time") {
            // Criterion warns unless each of its ten samples holds two runs.
            self.criterion
                .measurement_time(USUAL_TIME.max(Duration::from_millis(12 * milliseconds)));
        }
        let mut work = None;
        let mut question = 0;
        self.criterion.bench_function(BenchmarkId::new(row, column), |bencher| {
            let work = work.get_or_insert_with(&set_up);
            bencher.iter(|| {
                work(question);
                question += 1;
            });
        });
        *self.is_whole &= work.is_some();
        // Under a profiler, only criterion's own runs should show.
        work.filter(|_| !has_flag("--profile-time"))
    }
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
