//! Lists the files of `problems/`, so that adding a problem is adding a file.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=problems");
    let mut names = Vec::new();
    for entry in fs::read_dir("problems")? {
        let file_name = entry?.file_name().to_string_lossy().into_owned();
        names.extend(file_name.strip_suffix(".toml").map(str::to_owned));
    }
    names.sort();

    let mut files = String::new();
    for name in names {
        let path = format!("/problems/{name}.toml");
        writeln!(
            files,
            "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),"
        )?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(out.join("problems.rs"), format!("&[{files}]"))?)
}
