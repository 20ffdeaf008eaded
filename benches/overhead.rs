//! `cargo bench --bench overhead`: each strategy against a plain program of it, and each search against
//! the crate `pathfinding`, problem by problem.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use makeone_benches::{
    Bench, Entry, Program, begin, other_problems, output_of, sized, ten_problems,
};
use makeone_compare::words::{ratio, short};
use makeone_compare::{Entrant, Timing, near, time_in_rounds};
use makeone_core::{Observer, Puzzle, Strategy, Work};
use makeone_strategies::strategy;

const PLAIN: [&str; 4] = ["tabulation", "backtrack", "memoized", "bfs"];
const SEARCHES: [&str; 3] = ["bfs", "bidirectional", "dijkstra"];

/// One problem at one size. Each ratio is None where the strategy declines, or was filtered out.
struct Row {
    title: String,
    time: Vec<Option<f64>>,
    memory: Vec<Option<f64>>,
    lead: Vec<Option<f64>>,
    /// Two strategies whose plain programs differ by over 2.5 times, and that we put in the other order.
    misordered: Vec<String>,
}

fn main() {
    let mut bench = begin!();
    let groups = [("overhead", ten_problems()), ("untuned", other_problems())];
    for (name, problems) in groups {
        let mut rows = Vec::new();
        for problem in &problems {
            for size in sized(vec![10_000, problem.large], vec![100]) {
                rows.push(measure(&mut bench, problem, size));
            }
        }
        rows.retain(|row| row.time.iter().chain(&row.lead).any(Option::is_some));
        if !rows.is_empty() {
            close(&mut bench, name, &rows);
        }
    }
    bench.finish();
}

fn measure(bench: &mut Bench, problem: &Entry, size: u64) -> Row {
    let starts = near(size);
    let questions: Vec<(Puzzle, u64)> = starts.iter().map(|&n| problem.question(n)).collect();
    let mut group = bench.group(problem.name);
    let mut names = Vec::new();
    let mut entrants: Vec<Entrant> = Vec::new();

    for name in PLAIN.into_iter().chain(SEARCHES.into_iter().skip(1)) {
        let strategy = strategy(name).unwrap();
        let has_a_baseline = name != "bidirectional" || problem.is_searched_from_both_ends;
        if strategy.accepts(&questions[0].0).is_err() || !has_a_baseline {
            continue;
        }
        let questions = &questions;
        let solve = move |index: usize| {
            let (puzzle, start) = &questions[index % questions.len()];
            black_box(strategy.solve_puzzle(puzzle, *start).unwrap());
        };
        let Some(ours) = group.time((name, size), size / 10_000, || solve) else { continue };
        names.push((name, None));
        entrants.push(Box::new(ours));

        let programs = problem.plain.iter().chain(&problem.peers).enumerate();
        for (place, &(_, program)) in programs.filter(|(_, (own, _))| *own == name) {
            check(strategy, program, &questions[0], starts[0]);
            let starts = &starts;
            names.push((name, Some(place)));
            entrants.push(Box::new(move |index| {
                drop(black_box(program(starts[index % starts.len()] as usize)))
            }));
        }
    }
    let timings = time_in_rounds(&mut entrants, starts.len(), Duration::from_secs(sized(3, 0)));

    let ours = |name| names.iter().position(|it| *it == (name, None)).map(|at| &timings[at]);
    // The quickest of the plain programs, or else the peer.
    let baseline = |name, is_plain: bool| {
        let places = names.iter().zip(&timings).filter(|((own, _), _)| *own == name);
        let places = places.filter_map(|((_, place), timing)| Some(((*place)?, timing)));
        let suiting = places.filter(|(place, _)| (*place < problem.plain.len()) == is_plain);
        suiting.min_by(|one, other| one.1.seconds().total_cmp(&other.1.seconds()))
    };
    let memory = |name| {
        let (place, _) = baseline(name, true)?;
        let theirs: f64 = starts.iter().step_by(5).map(|&n| heap_of(problem, place, n)).sum();
        Some(questions.iter().step_by(5).map(|it| bytes_of(name, it)).sum::<f64>() / theirs)
    };
    let mut misordered = Vec::new();
    for (one, other) in PLAIN.into_iter().flat_map(|one| PLAIN.map(|other| (one, other))) {
        let ratio = |a: Option<&Timing>, b: Option<&Timing>| Some(a?.ratio_to(b?).median);
        let plain = |name| baseline(name, true).map(|(_, timing)| timing);
        if ratio(plain(one), plain(other)) > Some(2.5) && ratio(ours(one), ours(other)) < Some(1.0)
        {
            misordered.push(format!("{one} and {other}"));
        }
    }
    Row {
        title: format!("{} near {}", problem.name, short(size)),
        time: PLAIN.map(|name| Some(ours(name)?.ratio_to(baseline(name, true)?.1).median)).into(),
        memory: PLAIN.map(memory).into(),
        lead: SEARCHES
            .map(|name| Some(baseline(name, false)?.1.ratio_to(ours(name)?).median))
            .into(),
        misordered,
    }
}

/// The program's path must be legal, and as cheap as ours.
fn check(strategy: &dyn Strategy, program: Program, (puzzle, start): &(Puzzle, u64), n: u64) {
    let theirs = puzzle.route_through(*start, program(n as usize).into_iter().skip(1));
    let ours = strategy.solve_puzzle(puzzle, *start).unwrap().unwrap();
    assert_eq!(makeone_verify::replay(puzzle, *start, &theirs), Ok(ours.cost()), "{puzzle}");
}

fn heap_of(problem: &Entry, place: usize, n: u64) -> f64 {
    let mut measurer = Command::new(env!("CARGO_BIN_EXE_peak-heap"));
    measurer.args([problem.name, &place.to_string(), &n.to_string()]);
    output_of(&mut measurer, "").trim().parse().unwrap()
}

fn bytes_of(name: &str, (puzzle, start): &(Puzzle, u64)) -> f64 {
    struct Peak(usize);
    impl Observer for Peak {
        fn note(&mut self, work: Work) {
            if let Work::Hold { bytes } = work {
                self.0 += bytes;
            }
        }
    }
    let mut peak = Peak(0);
    let route = strategy(name).unwrap().trace_puzzle(puzzle, *start, &mut peak).unwrap().unwrap();
    (peak.0 + route.bytes()) as f64
}

fn close(bench: &mut Bench, name: &str, rows: &[Row]) {
    let mut table = |key: &str, title: &str, names: &[&str], of: fn(&Row) -> &[Option<f64>]| {
        let word = |it: Option<f64>| it.map_or("-".to_owned(), ratio);
        let line = |title: &str, cells: Vec<String>| [vec![title.to_owned()], cells].concat();
        let mut lines: Vec<_> = rows
            .iter()
            .map(|row| line(&row.title, of(row).iter().copied().map(word).collect()))
            .collect();
        let mean = |column: usize| {
            let logs: Vec<f64> =
                rows.iter().filter_map(|row| Some(of(row)[column]?.ln())).collect();
            (!logs.is_empty()).then(|| (logs.iter().sum::<f64>() / logs.len() as f64).exp())
        };
        lines.push(line("geometric mean", (0..names.len()).map(mean).map(word).collect()));
        let headings: Vec<String> = names.iter().map(|name| format!(">{name}")).collect();
        let headings: Vec<&str> =
            ["problem"].into_iter().chain(headings.iter().map(String::as_str)).collect();
        bench.close_with(&format!("{name}-{key}"), title, |layout| layout.table(&headings, &lines));
    };
    let time = "Times the time of a plain program. The mean should be at most 1.4 for the tables, and 1.6 for\n\
                the others. No cell should be over 2.5, or on a closure 4.";
    table("time", time, &PLAIN, |row| &row.time);
    table(
        "memory",
        "Times the memory of that program, which should be at most 1.5.",
        &PLAIN,
        |row| &row.memory,
    );
    table(
        "peers",
        "Times as fast as `pathfinding`. The mean should be at least 2.",
        &SEARCHES,
        |row| &row.lead,
    );

    let misordered = rows
        .iter()
        .flat_map(|row| row.misordered.iter().map(|it| format!("{it} on {}", row.title)));
    let misordered =
        misordered.reduce(|all, one| format!("{all}; {one}")).unwrap_or("None.".into());
    let title =
        "Pairs whose plain programs differ by over 2.5 times, and that we put in the other order:";
    bench.close_with(&format!("{name}-order"), title, |_| misordered.clone());
}
