//! Every check that needs only Rust. `.ci/run` adds the other languages and the browser.

use anyhow::{Result, ensure};

const STEPS: [&str; 12] = [
    "fmt --all --check",
    "clippy --locked --workspace --all-targets -- -D warnings",
    "clippy --locked --package makeone --no-default-features -- -D warnings",
    "doc --locked --workspace --no-deps --document-private-items",
    // The README's test command.
    "test --workspace",
    "run -- verify --to 20000",
    "run -- verify --from 0 --to 5000 --goal 0 --divisors 2,5,7",
    "run -- verify --moves -1,+1,*2:0 --goal 17 --bounds 0..500",
    "run --example outside_strategy",
    "run --example a_star",
    "run --example own_problem",
    // Each benchmark runs once, on small inputs.
    "test --workspace --bench * -- --quiet --test",
];

pub(crate) fn run() -> Result<()> {
    for step in STEPS {
        let began = std::time::Instant::now();
        eprintln!("\n==> cargo {step}");
        let status =
            crate::cargo().args(step.split(' ')).env("RUSTDOCFLAGS", "-D warnings").status()?;
        ensure!(status.success(), "`cargo {step}` failed");
        eprintln!("<== {} s", began.elapsed().as_secs());
    }
    crate::report::check()
}
