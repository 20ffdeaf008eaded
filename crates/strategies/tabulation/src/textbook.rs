/// A shortest path from `start` to 1.
pub fn path(start: u64) -> Vec<u64> {
    let mut steps = vec![0u32; start as usize + 1];
    let mut predecessor = vec![0u32; start as usize + 1];
    for n in 2..steps.len() {
        let mut best = n - 1;
        if n % 2 == 0 && steps[n / 2] < steps[best] {
            best = n / 2;
        }
        if n % 3 == 0 && steps[n / 3] < steps[best] {
            best = n / 3;
        }
        steps[n] = steps[best] + 1;
        predecessor[n] = best as u32;
    }

    let mut n = start;
    let mut path = vec![n];
    while n > 1 {
        n = predecessor[n as usize].into();
        path.push(n);
    }
    path
}
