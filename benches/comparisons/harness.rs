//! What the comparisons share.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::{env, fs};

use criterion::measurement::WallTime;
use criterion::{Bencher, BenchmarkGroup, Criterion, SamplingMode};
use makeone::Strategy;

/// Whether this run only checks that the benchmarks work.
pub(crate) fn is_trial() -> bool {
    env::args().any(|flag| flag == "--test") || !env::args().any(|flag| flag == "--bench")
}

/// Whether the long runs take part: in a trial, where they are short, or if a filter chooses.
pub(crate) fn may_run_long() -> bool {
    is_trial() || env::args().skip(1).any(|argument| !argument.starts_with('-'))
}

/// `full` in a real run, and `small` in a trial.
pub(crate) fn sized<T>(full: T, small: T) -> T {
    if is_trial() { small } else { full }
}

pub(crate) fn output_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion")
}

/// A group whose samples are all of one size, which suits slow and fast work alike.
pub(crate) fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group
}

/// Times `work`, and holds each answer against `expected`.
pub(crate) fn checked<T: PartialEq<E> + Debug, E: Debug>(
    bencher: &mut Bencher,
    expected: &E,
    mut work: impl FnMut() -> T,
) {
    bencher.iter(|| assert_eq!(work(), *expected));
}

/// Leaves `content` for the report, unless this is a trial.
pub(crate) fn record(name: &str, content: &serde_json::Value) {
    if !is_trial() {
        let path = output_folder().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content.to_string()).unwrap();
    }
}

/// Notes a benchmark's peak memory for the report.
pub(crate) fn record_peak(id: &str, bytes: u64) {
    let name = id.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    record(&format!("peaks/{name}"), &serde_json::json!({ "id": id, "bytes": bytes }));
}

pub(crate) fn far_reaching() -> impl Iterator<Item = &'static dyn Strategy> {
    makeone::every_strategy().iter().copied().filter(|it| !it.info().is_for_small_n())
}

pub(crate) fn exact() -> impl Iterator<Item = &'static dyn Strategy> {
    far_reaching().filter(|strategy| strategy.info().is_exact())
}

pub(crate) fn pool(threads: usize) -> rayon::ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
}
