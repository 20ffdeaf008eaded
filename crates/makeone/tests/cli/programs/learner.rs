//! A learner's program: `learner FORMAT MISTAKE`. It shares no code with the judge's models.

use std::collections::HashMap;
use std::hint::black_box;

/// The counts and the predecessors up to `n`.
fn table(n: usize, mistake: &str) -> (Vec<usize>, Vec<usize>) {
    let (mut steps, mut from) = (vec![0; n + 1], vec![0; n + 1]);
    if mistake == "smallest-input" {
        (steps[2], steps[3]) = (1, 1);
    }
    for i in 2..=n {
        let (even, triple) = (i % 2 == 0, i % 3 == 0);
        let helps = |next: usize| steps[next] < steps[i - 1];
        let (subtract, halve, third) = match mistake {
            "greedy" | "greedy-and-reversed" | "greedy-and-debug" | "greedy-and-slip" => {
                (!even && !triple, even && !triple, triple)
            }
            "greedy-except-10" => (i == 10 || !even && !triple, even && !triple, triple),
            "aims-at-thirds" => (!triple && (i % 3 == 1 || !even), even && i % 3 == 2, triple),
            "no-subtract-at-2-mod-6" => (i % 6 != 2, even, triple),
            "divisions-only" => (!even && !triple, even, triple),
            "else-if-two-first" => (true, even, triple && !even),
            "else-if-three-first" => (true, even && !triple, triple),
            "else-if-after-improving" => (true, even && !(triple && helps(i / 3)), triple),
            "no-subtract-at-multiple" => (!triple, even, triple),
            "no-subtract-at-even" => (!even, even, triple),
            "no-halving-at-642" => (true, even && i != 642, triple),
            _ => (true, even, triple),
        };
        let fifth = mistake == "other-rules" && i % 5 == 0;
        let options = [(third, i / 3), (halve, i / 2), (subtract, i - 1), (fifth, i / 5)];
        let legal = options.into_iter().filter(|option| option.0).map(|option| option.1);
        from[i] = legal.min_by_key(|&next| steps[next]).unwrap();
        steps[i] = steps[from[i]] + 1;
        if mistake == "path-count-mismatch" && even {
            from[i] = i / 2;
        }
    }
    (steps, from)
}

fn jump(n: u64, halve: fn(u64) -> u64, cache: &mut HashMap<u64, u64>) -> u64 {
    if n < 3 {
        return n.saturating_sub(1);
    }
    if !cache.contains_key(&n) {
        let halving = n % 2 + jump(halve(n), halve, cache);
        let steps = 1 + halving.min(n % 3 + jump(n / 3, halve, cache));
        cache.insert(n, steps);
    }
    cache[&n]
}

fn recurse(n: usize, cache: &mut [Option<usize>]) -> usize {
    let frame = black_box([0u8; 200]);
    if n > 1 && cache[n].is_none() {
        let quotients = [2, 3].into_iter().filter(|&d| n.is_multiple_of(d)).map(|d| n / d);
        let onward = [n - 1].into_iter().chain(quotients).map(|next| recurse(next, cache));
        cache[n] = onward.min().map(|steps| steps + 1);
    }
    cache[n].unwrap_or(0) + usize::from(black_box(&frame)[0])
}

fn without_cache(n: u64) -> u64 {
    let quotients = [2, 3].into_iter().filter(|&d| n.is_multiple_of(d)).map(|d| n / d);
    let onward = quotients.chain((n > 1).then(|| n - 1));
    onward.map(|next| 1 + without_cache(next)).min().unwrap_or(0)
}

fn without_a_case_for_0(n: u64) -> u64 {
    let by = |d: u64| n % d + 1 + without_a_case_for_0(black_box(n / d));
    if n == 1 { 0 } else { by(2).min(by(3)) }
}

fn with_plus_one(n: u64) -> u64 {
    if n <= 3 {
        return u64::from(n > 1);
    }
    let quotients = [(2, n / 2), (2, n.div_ceil(2)), (3, n / 3), (3, n.div_ceil(3))];
    quotients.map(|(d, q)| n.abs_diff(d * q) + 1 + with_plus_one(q)).into_iter().min().unwrap()
}

fn else_if_chain(n: usize, order: [usize; 3]) -> usize {
    let mut steps = vec![0; n + 1];
    for i in 2..=n {
        let first = order.into_iter().find(|d| i % d == 0);
        steps[i] = 1 + first.map_or(steps[i - 1], |d| steps[i / d].min(steps[i - 1]));
    }
    steps[n]
}

fn main() {
    let [_, format, mistake] = std::env::args().collect::<Vec<_>>().try_into().unwrap();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let line = input.strip_suffix('\n').unwrap();
    let line = if mistake == "test-count" { line.split_once('\n').unwrap().1 } else { line };
    let n: u64 = line.parse().unwrap();
    let by_recursion = move || println!("{}", recurse(n as usize, &mut vec![None; n as usize + 1]));
    let by_jumps = |n, halve| println!("{}", jump(n, halve, &mut HashMap::new()));
    match mistake.as_str() {
        "deep-but-right" => return by_recursion(),
        "recursion-depth" => {
            let small = std::thread::Builder::new().stack_size(1 << 18);
            return small.spawn(by_recursion).unwrap().join().unwrap();
        }
        "no-base-case" => {
            let small = std::thread::Builder::new().stack_size(1 << 18);
            return println!(
                "{}",
                small.spawn(move || without_a_case_for_0(n)).unwrap().join().unwrap()
            );
        }
        "jumps" => return by_jumps(n, |n| n / 2),
        "32-bit" => return by_jumps(u64::from(n as u32), |n| n / 2),
        "float-division" => return by_jumps(n, |n| (n as f64 / 2.0) as u64),
        "short-array" => assert!(n <= 100_000),
        "crashes-at-both-ends" => assert!((2..20_000).contains(&n)),
        "silent" => return,
        "no-cache" => return println!("{}", without_cache(n)),
        "loops-from-50" if n >= 50 => loop {
            black_box(());
        },
        "small-table" => _ = black_box(vec![0; 5000])[n as usize],
        "tiny-table" => _ = black_box(vec![0; 12])[n as usize],
        "plus-one" => return println!("{}", with_plus_one(n)),
        "else-if-2-5-7" => return println!("{}", else_if_chain(n as usize, [5, 7, 2])),
        _ => {}
    }

    let (steps, from) = table(n as usize, &mistake);
    let onward = |&i: &usize| (i > 1).then(|| from[i]);
    let mut path: Vec<_> = std::iter::successors(Some(n as usize), onward).collect();
    let mut count = steps[n as usize];
    match mistake.as_str() {
        "counts-values" => count += 1,
        "path-reversed" | "greedy-and-reversed" => path.reverse(),
        "counts-values-reversed" => {
            count += 1;
            path.reverse();
        }
        "drops-a-remainder" if n == 7 => path = vec![7, 3, 2, 1],
        "one-move-too-many" if n == 1 => path.push(0),
        "wrong-at-2-and-3" if n == 2 || n == 3 => count = n as usize,
        "two-more" => count += 2,
        "omits-n" => _ = path.remove(0),
        "wrong-at-77" if n == 77 => count -= 1,
        "wrong-at-877" if n == 877 => count += 1,
        "wrong-now-and-then" if n > 100_000 && n % 331 == 7 => count += 1,
        "greedy-and-debug" => path.iter().for_each(|value| println!("{value} {count}")),
        "path-shifted" => path = [&path[1..], &[0]].concat(),
        "wrong-at-1" | "greedy-and-slip" if n == 1 => count += 1,
        "prompt" => print!("Enter N: "),
        "debug-lines" => println!("n = {n}\n{:?}", &steps[..steps.len().min(20)]),
        _ => {}
    }
    if format == "up" {
        path.reverse();
    }
    println!("{count}");
    match (format.as_str(), mistake.as_str()) {
        ("count", _) => {}
        (_, "brackets") => println!("{path:?}"),
        _ => path.iter().for_each(|value| print!("{value} ")),
    }
}
