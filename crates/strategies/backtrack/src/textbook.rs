/// The fewest moves from each n up to `last`.
pub fn table(last: u64) -> Vec<u8> {
    let mut steps = vec![0; last as usize + 1];
    for n in 2..steps.len() {
        let mut best = steps[n - 1];
        if n % 2 == 0 {
            best = u8::min(best, steps[n / 2]);
        }
        if n % 3 == 0 {
            best = u8::min(best, steps[n / 3]);
        }
        steps[n] = best + 1;
    }
    steps
}

/// A shortest path from the table's last n to 1, found from the counts alone.
pub fn walk(steps: &[u8]) -> Vec<u64> {
    let mut n = steps.len() - 1;
    let mut path = vec![n as u64];
    while n > 1 {
        if steps[n - 1] + 1 == steps[n] {
            n -= 1;
        } else if n % 2 == 0 && steps[n / 2] + 1 == steps[n] {
            n /= 2;
        } else {
            n /= 3;
        }
        path.push(n as u64);
    }
    path
}

/// A shortest path from n to 1.
pub fn path(n: u64) -> Vec<u64> {
    walk(&table(n))
}
