//! Rebuilds the page's engine. It is committed, so that nothing else needs the WebAssembly target.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";
const COMMITTED: &str = "crates/explain/page/engine.wasm";

pub(crate) fn build() -> Result<()> {
    let metadata = metadata()?;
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
    let module = fs::read(&built).with_context(|| format!("cannot read {}", built.display()))?;
    fs::write(crate::root().join(COMMITTED), &module)?;
    println!("Wrote {COMMITTED}, {} bytes", module.len());
    Ok(())
}

fn metadata() -> Result<Value> {
    let arguments = ["metadata", "--format-version", "1", "--filter-platform", TARGET];
    let output = crate::cargo().args(arguments).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout)?)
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
