/// The fewest moves from n. The cache holds those already known, with where the best move leads.
fn fewest(n: usize, cache: &mut [Option<(u32, u32)>]) -> u32 {
    if let Some((steps, _)) = cache[n] {
        return steps;
    }
    let mut best = (1 + fewest(n - 1, cache), n - 1);
    if n % 2 == 0 && 1 + fewest(n / 2, cache) < best.0 {
        best = (1 + fewest(n / 2, cache), n / 2);
    }
    if n % 3 == 0 && 1 + fewest(n / 3, cache) < best.0 {
        best = (1 + fewest(n / 3, cache), n / 3);
    }
    cache[n] = Some((best.0, best.1 as u32));
    best.0
}

/// A shortest path from n to 1.
pub fn path(n: u64) -> Vec<u64> {
    let mut cache = vec![None; n as usize + 1];
    cache[1] = Some((0, 0));
    // The calls go n deep, so they get a thread with a stack to match.
    let thread = std::thread::Builder::new().stack_size(100_000 + 300 * n as usize);
    let recurse = move || (fewest(n as usize, &mut cache), cache);
    let (_, cache) = thread.spawn(recurse).unwrap().join().unwrap();

    let mut path = vec![n];
    while let Some((1.., next)) = cache[path[path.len() - 1] as usize] {
        path.push(next.into());
    }
    path
}
