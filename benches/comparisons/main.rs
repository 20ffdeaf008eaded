//! Every comparison. Each benchmark checks its answer, and `cargo xtask report` turns a run into
//! `docs/performance.md`. The long runs are named `scaling/...`, and run only when a filter is
//! given. With `--test`, each runs once on small inputs.

mod family;
mod far;
mod harness;
mod processes;
mod proving;
mod ranges;
mod strategies;

use std::time::Duration;

use criterion::Criterion;

const ROUNDS: usize = 3;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400))
        .sample_size(10)
        .nresamples(5000)
        .output_directory(&harness::output_folder())
        .configure_from_args();

    family::record_who_applies();
    strategies::phases(&mut criterion);
    proving::far_loss(&mut criterion);
    if harness::may_run_long() {
        far::huge(&mut criterion);
        ranges::stats(&mut criterion);
        ranges::records(&mut criterion);
        processes::long_commands(&mut criterion);
    }

    // A busy machine slows down for seconds at a time, which would skew the ratio of two short
    // benchmarks. So those take turns, and the report keeps each one's best round.
    let mut criterion = criterion
        .warm_up_time(Duration::from_millis(30))
        .measurement_time(Duration::from_millis(120));
    for _ in 0..harness::sized(ROUNDS, 1) {
        strategies::one_question(&mut criterion);
        far::near_the_top(&mut criterion);
        family::three_puzzles(&mut criterion);
        family::one_search_for_a_range(&mut criterion);
        family::pay_to_win(&mut criterion);
        ranges::fill(&mut criterion);
        if harness::may_run_long() {
            ranges::verify(&mut criterion);
            proving::scan(&mut criterion);
            processes::many_priced(&mut criterion);
        }
        processes::start_to_exit(&mut criterion);
    }
    criterion.final_summary();
}
