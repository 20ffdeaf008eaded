//! Rebuilds the page's engine. It is committed, so that nothing else needs the WebAssembly target.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use walkdir::{DirEntry, WalkDir};

const TARGET: &str = "wasm32-unknown-unknown";
const COMMITTED: &str = "crates/classroom/explain/page/engine.wasm";

pub(crate) fn build() -> Result<()> {
    let metadata = crate::metadata(&["--filter-platform", TARGET])?;
    let status = crate::cargo()
        .args([
            "build",
            "--package",
            "makeone-explain-wasm",
            "--profile",
            "wasm",
            "--target",
            TARGET,
        ])
        // Unlike RUSTFLAGS, this allows spaces in a path.
        .env("CARGO_ENCODED_RUSTFLAGS", flags_that_hide_paths(&metadata).join("\x1f"))
        .status()?;
    ensure!(status.success(), "the build failed; it needs `rustup target add {TARGET}`");

    let target = metadata["target_directory"].as_str().context("cargo names no target folder")?;
    let built = Path::new(target).join(TARGET).join("wasm/makeone_explain_wasm.wasm");
    let mut module =
        fs::read(&built).with_context(|| format!("cannot read {}", built.display()))?;
    module.extend(stamp()?);
    fs::write(crate::root().join(COMMITTED), &module)?;
    println!("Wrote {COMMITTED}, {} bytes", module.len());
    Ok(())
}

/// Fails if a source of the engine has changed since it was built.
pub(crate) fn check() -> Result<()> {
    let is_fresh = fs::read(crate::root().join(COMMITTED))?.ends_with(&stamp()?);
    ensure!(is_fresh, "{COMMITTED} is stale; run `cargo xtask wasm`");
    Ok(())
}

/// A custom section, which browsers pass over, with a hash of the workspace's sources that go into
/// the engine. Comparing two builds would need the very same compiler.
fn stamp() -> Result<Vec<u8>> {
    let arguments =
        ["tree", "--package", "makeone-explain-wasm", "--edges", "normal", "--prefix", "none"];
    let output = crate::cargo().args(arguments).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let tree = String::from_utf8(output.stdout)?.replace(" (*)", "");
    let ours = tree.lines().filter(|line| line.starts_with("makeone"));
    let folders = ours.filter_map(|line| line.split_once(" (")?.1.strip_suffix(')'));

    let mut sources = BTreeSet::new();
    for folder in folders {
        let files = WalkDir::new(Path::new(folder).join("src")).into_iter().flatten();
        sources.extend(files.map(DirEntry::into_path).filter(|path| path.is_file()));
    }
    // FNV-1a, which is the same under every compiler.
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for source in sources {
        for byte in fs::read(source)?.into_iter().filter(|&byte| byte != b'\r') {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    Ok([b"\x00\x10\x07sources", &hash.to_le_bytes()[..]].concat())
}

/// A panic's message names its source file, and would tell where the module was built. The last
/// flag that matches a path wins.
fn flags_that_hide_paths(metadata: &Value) -> Vec<String> {
    let packages = metadata["packages"].as_array().into_iter().flatten();
    let downloaded = packages.filter(|package| !package["source"].is_null());
    let manifests = downloaded.filter_map(|package| package["manifest_path"].as_str());
    let mut stores: Vec<PathBuf> = manifests
        .filter_map(|manifest| Some(Path::new(manifest).parent()?.parent()?.into()))
        .collect();
    stores.dedup();

    let folders = env::home_dir().into_iter().chain([crate::root().into()]).chain(stores);
    folders.map(|folder| format!("--remap-path-prefix={}=.", folder.display())).collect()
}
