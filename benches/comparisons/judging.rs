//! The judge's own cost: against starting the same processes from a bare loop.

use std::cell::LazyCell;
use std::process::Command;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use criterion::Criterion;
use makeone::Rules;
use makeone_judge::{Format, Judge, Program, Progress, Verdict};

use crate::harness::{checked, group, sized};
use crate::processes::{ACCEPTED, run};

const THREADS: usize = 2;

pub(crate) fn overhead(criterion: &mut Criterion) {
    let program = Program::Command(ACCEPTED.into(), Vec::new());
    let judge = |progress: &(dyn Fn(Progress) + Sync)| {
        // Small inputs make the program's work negligible, which is the worst case for the judge.
        let judge = Judge::new(&Rules::default(), Format::Down).max_n(sized(10_000, 20));
        let judge = judge.effort(Duration::ZERO).threads(THREADS).progress(progress);
        judge.run(&program).unwrap().verdict
    };
    let inputs = LazyCell::new(|| {
        let inputs = Mutex::new(Vec::new());
        judge(&|progress| {
            if let Progress::Testing { n, .. } = progress {
                inputs.lock().unwrap().push(n);
            }
        });
        inputs.into_inner().unwrap()
    });

    let mut group = group(criterion, "judge");
    group
        .bench_function("judge", |bencher| checked(bencher, &Verdict::Accepted, || judge(&|_| {})));
    group.bench_function("bare-loop", |bencher| {
        let inputs = &*inputs;
        checked(bencher, &inputs.len(), || {
            let queue = Mutex::new(inputs.iter());
            let answered = || {
                let taken = std::iter::from_fn(|| queue.lock().unwrap().next());
                taken
                    .filter(|n| {
                        run(&mut Command::new(ACCEPTED), &format!("{n}\n")).ends_with("1\n")
                    })
                    .count()
            };
            thread::scope(|scope| {
                [(); THREADS].map(|()| scope.spawn(answered)).map(|thread| thread.join().unwrap())
            })
            .iter()
            .sum::<usize>()
        });
    });
}
