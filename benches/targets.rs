//! `cargo bench --bench targets`: our best against what people would write, and `auto` against our best.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use makeone_auto::Auto;
use makeone_benches::Target::{AsFast, AtMostTimes};
use makeone_benches::{
    Bench, Entry, MAKEONE, Ratios, accepted_coins, always, begin, big_jumps, hashed_jumps,
    output_of, pathfinding_both_ways, scalar_bytes, sized, ten_problems,
};
use makeone_compare::words::{seconds, short};
use makeone_compare::{Entrant, near, time_in_rounds};
use makeone_core::{Cost, Puzzle, Strategy};
use makeone_strategies::lattice::{Lattice, UBig, huge};
use makeone_strategies::sweep::{InstructionSet, Sweep};
use makeone_strategies::{backtrack, every_strategy};
use makeone_verify::Verifier;
use rustc_hash::FxHashMap;

fn main() {
    let mut ratios = Ratios::new(begin!());
    far_out(&mut ratios);
    whole_ranges(&mut ratios);
    processes(&mut ratios);
    let mut bench = ratios.close("ratios");
    the_choice(&mut bench);
    bench.finish();
}

fn starts_near_the_top(count: usize) -> Vec<u64> {
    let mut random = fastrand::Rng::with_seed(27440);
    (0..count).map(|_| random.u64(9 * 10u64.pow(17)..=10u64.pow(18))).collect()
}

fn far_out(ratios: &mut Ratios) {
    let puzzle = &black_box(Puzzle::default());
    let starts = &starts_near_the_top(sized(100, 3));
    let prepared = Lattice.prepare_puzzle(puzzle, 1..=u64::MAX).unwrap();
    let ours = || starts.iter().map(|&n| prepared.cost(n).unwrap().unwrap() as u32).sum::<u32>();
    let theirs = || starts.iter().map(|&n| hashed_jumps(n, &mut FxHashMap::default())).sum();
    ratios.hold(
        ("lattice/counts", 1),
        ("lattice, 100 N near 10¹⁸", || always(theirs(), ours)),
        AsFast(2.0),
        ("its recurrence on rustc-hash", || always(ours(), theirs)),
    );

    let n = &(UBig::from(10u8).pow(sized(500, 50)) - 1u8);
    let ours = || huge::steps(puzzle, black_box(n)).unwrap();
    let theirs = || big_jumps(black_box(n.clone()), &mut FxHashMap::default());
    ratios.hold(
        ("lattice/huge", 5),
        ("lattice, 10⁵⁰⁰ − 1", || always(theirs(), ours)),
        AsFast(2.0),
        ("that recurrence on big integers", || always(ours(), theirs)),
    );
}

fn whole_ranges(ratios: &mut Ratios) {
    let puzzle = &black_box(Puzzle::default());
    let last = sized(1_000_000, 20_000);
    // Most laptops have AVX2, and nothing wider.
    let vectors = InstructionSet::avx2().unwrap_or_else(InstructionSet::best);
    let filling = |fill: Box<dyn Fn(&mut [u8])>| {
        let mut table = backtrack::textbook::table(last);
        always(table[last as usize], move || {
            table[last as usize] = 0;
            fill(black_box(&mut table));
            table[last as usize]
        })
    };
    let swept = || {
        let puzzle = puzzle.clone();
        filling(Box::new(move |table| vectors.fill(&puzzle, table).unwrap()))
    };
    ratios.hold(
        ("sweep/fill", 1),
        ("sweep with AVX2, the table to 10⁶", swept),
        AsFast(2.0),
        ("a plain loop over bytes", || filling(Box::new(scalar_bytes))),
    );

    let mut random = fastrand::Rng::with_seed(1634);
    let coins: Vec<u64> = (0..100).map(|_| random.u64(1..=10_000)).collect();
    let sizes: Vec<usize> = coins.iter().map(|&coin| coin as usize).collect();
    let hundred = Puzzle::of_coins(&coins).unwrap();
    let ours = || vectors.subtractions(&hundred, &(0..=last)).unwrap()(last).unwrap();
    let theirs = || Cost::from(accepted_coins(black_box(&sizes), last as usize));
    ratios.hold(
        ("sweep/coins", 5),
        ("sweep with AVX2, 100 coins to 10⁶", || always(theirs(), ours)),
        AsFast(2.0),
        ("the usual accepted loop", || always(ours(), theirs)),
    );

    let both_ways = black_box(Puzzle::parse("+1,-1,/2,/3", 1).unwrap());
    let ours = || {
        let prepared = Auto.prepare_puzzle(&both_ways, 1..=last / 10).unwrap();
        (1..=last / 10).map(|n| prepared.cost(n).unwrap().unwrap()).sum::<Cost>()
    };
    let theirs = || Cost::from(pathfinding_both_ways(black_box(last / 10)));
    ratios.hold(
        ("auto/range", 5),
        ("auto, 10⁵ costs by +1, −1, ÷2, ÷3", || always(theirs(), ours)),
        AsFast(2.0),
        ("one search by pathfinding", || always(ours(), theirs)),
    );

    let verifying = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let strategies: [&dyn Strategy; _] = [&Sweep, &makeone_strategies::bfs::Bfs];
        let verify = move || Verifier::of_puzzle(puzzle, 1..=last / 100).run(&strategies);
        always(None, move || pool.install(verify).unwrap().failure)
    };
    ratios.hold(
        ("verifier/threads", 40),
        ("the verifier on two threads", || verifying(2)),
        AtMostTimes(0.65),
        ("one thread", || verifying(1)),
    );
}

fn makeone(arguments: &str, input: &str) -> String {
    output_of(Command::new(&*MAKEONE).args(arguments.split(' ')), input)
}

fn processes(ratios: &mut Ratios) {
    let last = sized("1000000", "1000");
    let ours = || makeone(&format!("table --moves=-square --to={last}"), "");
    let theirs = || output_of(Command::new(env!("CARGO_BIN_EXE_squares")).arg(last), "");
    ratios.hold(
        ("process/squares", 80),
        ("makeone table, squares to 10⁶", || always(theirs(), ours)),
        AsFast(12.0),
        ("the usual accepted program", || always(ours(), theirs)),
    );

    // As in the contest problem AGC044 A.
    let mut random = fastrand::Rng::with_seed(44);
    let [a, b, c, d] = [(); 4].map(|()| random.u64(1..=1_000_000_000).to_string());
    let starts: Vec<_> = starts_near_the_top(sized(1000, 3)).iter().map(u64::to_string).collect();
    let input = starts.join("\n");
    let solve = format!("solve --format=count --goal=0 --moves=/2:{a},/3:{b},/5:{c},+1:{d},-1:{d}");
    let ours = || makeone(&solve, &input);
    let priced = env!("CARGO_BIN_EXE_priced");
    let theirs = || output_of(Command::new(priced).args([&a, &b, &c, &d]), &input);
    ratios.hold(
        ("process/priced", 300),
        ("makeone solve, 1,000 priced N near 10¹⁸", || always(theirs(), ours)),
        AsFast(2.5),
        ("the contest memo of AGC044 A", || always(ours(), theirs)),
    );
}

/// `auto` against the fastest of our exact strategies, on each of the ten problems.
fn the_choice(bench: &mut Bench) {
    let mut rows = Vec::new();
    for problem in ten_problems() {
        for size in sized(vec![10_000, problem.large], vec![100]) {
            rows.extend(choice_on(bench, &problem, size));
        }
    }
    if !rows.is_empty() {
        let headings = ["problem", ">auto", "the fastest", ">ratio"];
        let title = "`auto` should take at most twice the time of our fastest strategy:";
        bench.close_with("auto", title, |layout| layout.table(&headings, &rows));
    }
}

fn choice_on(bench: &mut Bench, problem: &Entry, size: u64) -> Option<Vec<String>> {
    let questions: &Vec<_> = &near(size).into_iter().map(|n| problem.question(n)).collect();
    let solving = |strategy: &'static dyn Strategy| -> Entrant<'_> {
        Box::new(move |index| {
            let (puzzle, start) = &questions[index % questions.len()];
            black_box(strategy.solve_puzzle(puzzle, *start).unwrap());
        })
    };
    let auto =
        bench
            .group(&format!("auto on {}", problem.name))
            .time(("auto", size), 20, || solving(&Auto))?;

    // The memos are never the fastest, and would only make the rounds long.
    let mut rivals = every_strategy().to_vec();
    rivals.retain(|it| it.info().is_exact() && !it.info().name().starts_with("memoized"));
    rivals.retain(|it| !it.info().is_for_small_n() && it.accepts(&questions[0].0).is_ok());
    let mut entrants: Vec<_> = rivals.iter().map(|&rival| solving(rival)).chain([auto]).collect();
    let patience = Duration::from_millis(sized(700, 0));
    let mut timings = time_in_rounds(&mut entrants, questions.len(), patience);
    let auto = timings.pop()?;
    let timed = rivals.iter().zip(&timings);
    let (fastest, timing) = timed.min_by(|a, b| a.1.seconds().total_cmp(&b.1.seconds()))?;
    Some(vec![
        format!("{} near {}", problem.name, short(size)),
        seconds(auto.seconds()),
        fastest.info().name().to_owned(),
        auto.ratio_to(timing).to_string(),
    ])
}
