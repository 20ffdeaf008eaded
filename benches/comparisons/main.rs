//! Every comparison. Each benchmark checks its answer, and `cargo xtask report` turns a run into
//! `docs/performance.md`. With `--test`, each runs once on small inputs.

mod far;
mod harness;
mod judging;
mod processes;
mod ranges;
mod strategies;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400))
        .sample_size(10)
        .nresamples(5000)
        .output_directory(&harness::output_folder())
        .configure_from_args();

    strategies::one_question(&mut criterion);
    strategies::phases(&mut criterion);
    strategies::auto_thresholds(&mut criterion);
    far::near_the_top(&mut criterion);
    far::huge(&mut criterion);
    ranges::fill(&mut criterion);
    ranges::stats(&mut criterion);
    ranges::verify(&mut criterion);
    processes::whole_commands(&mut criterion);
    // Last, because a judge changes this process's limits for good.
    judging::overhead(&mut criterion);
    criterion.final_summary();
}
