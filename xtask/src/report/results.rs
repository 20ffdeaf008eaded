//! What a benchmark run measured.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Figures by benchmark id, such as `solve/bfs/1000000`.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Figures(BTreeMap<String, f64>);

impl Figures {
    pub(super) fn get(&self, id: &str) -> Option<f64> {
        self.0.get(id).copied()
    }

    pub(super) fn need(&self, id: &str) -> Result<f64> {
        self.get(id)
            .with_context(|| format!("the run lacks {id}; run `cargo bench --bench '*'` first"))
    }

    /// The distinct names that follow `prefix` in the ids, up to the next slash.
    pub(super) fn names_under(&self, prefix: &str) -> Vec<&str> {
        let mut names: Vec<_> =
            self.0.keys().filter_map(|id| id.strip_prefix(prefix)?.split('/').next()).collect();
        names.dedup();
        names
    }
}

/// The list of strategies, in its own order, and which of them takes each kind of puzzle.
#[derive(Serialize, Deserialize)]
pub(super) struct Lineup {
    /// The moves of one puzzle of each kind.
    pub(super) kinds: Vec<String>,
    pub(super) strategies: Vec<Listed>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Listed {
    pub(super) name: String,
    pub(super) exact: bool,
    /// For each kind.
    pub(super) takes: Vec<bool>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Results {
    pub(super) machine: String,
    /// Each benchmark's median.
    pub(super) seconds: Figures,
    pub(super) peak_bytes: Figures,
    pub(super) lineup: Lineup,
}

impl Results {
    pub(super) fn from_last_run() -> Result<Self> {
        let target = env::var_os("CARGO_TARGET_DIR")
            .map_or_else(|| crate::root().join("target"), PathBuf::from);
        let (mut seconds, mut peak_bytes) = (Figures::default(), Figures::default());
        let mut pending = vec![target.join("criterion")];
        ensure!(pending[0].is_dir(), "there is no benchmark run; run `cargo bench` first");
        while let Some(path) = pending.pop() {
            if path.ends_with("new") {
                let median = &read(&path.join("estimates.json"))?["median"]["point_estimate"];
                // Four digits are more than the noise leaves, and survive a round trip through JSON.
                let rounded: f64 =
                    format!("{:.3e}", median.as_f64().context("no median")? / 1e9).parse()?;
                seconds.0.insert(text(&read(&path.join("benchmark.json"))?["full_id"])?, rounded);
            } else if path.is_dir() {
                pending.extend(fs::read_dir(&path)?.flatten().map(|entry| entry.path()));
            } else if path.parent().is_some_and(|folder| folder.ends_with("peaks")) {
                let peak = read(&path)?;
                peak_bytes
                    .0
                    .insert(text(&peak["id"])?, peak["bytes"].as_f64().context("no bytes")?);
            }
        }
        let lineup = serde_json::from_value(read(&target.join("criterion/lineup.json"))?)?;
        Ok(Self { machine: machine()?, seconds, peak_bytes, lineup })
    }
}

fn read(path: &Path) -> Result<Value> {
    let parse = || Ok::<_, anyhow::Error>(serde_json::from_slice(&fs::read(path)?)?);
    parse().with_context(|| format!("cannot read {}", path.display()))
}

fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().context("no id")?.to_owned())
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
