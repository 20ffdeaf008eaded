//! Lists the files of `problems/`, so that adding a problem is adding a file.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

/// The problems of `Problem::ALL`.
const CLASSIC: [&str; 4] = ["boj-1463", "boj-12852", "boj-27440", "primitive-calculator"];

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
    let classic: String = CLASSIC.into_iter().map(as_constant).collect::<Result<_, _>>()?;

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("problems.rs"), format!("&[{files}]"))?;
    Ok(fs::write(out.join("classic_problems.rs"), format!("&[{classic}]"))?)
}

/// A classic problem's file as a `Problem`. A test holds the result against the real reader's.
fn as_constant(name: &str) -> Result<String, Box<dyn Error>> {
    let file = fs::read_to_string(format!("problems/{name}.toml"))?;
    let between = |before: &str, after: char| {
        let rest = file.split_once(before).ok_or(format!("{name} lacks {before}"));
        rest.map(|(_, rest)| rest.split(after).next().unwrap_or_default().trim())
    };
    let format = match between("output = \"{cost}", '"')? {
        "" => "Count",
        r"\n{path}" => "Down",
        _ => "Up",
    };
    let digits = between("N = [1, \"10^", '"')?;
    let time = Duration::from_secs_f64(between("seconds =", ',')?.parse()?);
    let seconds = time.as_secs();
    let nanos = if time.subsec_millis() > 0 {
        format!("{}_000_000", time.subsec_millis())
    } else {
        "0".into()
    };
    let megabytes = between("megabytes =", '}')?;
    Ok(format!(
        "Self {{ name: {name:?}, format: Format::{format}, max_n: 10_u64.pow({digits}), \
         published_time: Duration::new({seconds}, {nanos}), \
         published_megabytes: {megabytes} }},"
    ))
}
