// @divisors
const DIVISORS: &[u64] = &[2, 3];
// @goal
const GOAL: u64 = 1;

fn moves(n: u64) -> Vec<u64> {
    let mut values = vec![n - 1];
    for d in DIVISORS {
        if n % d == 0 {
            values.push(n / d);
        }
    }
    values
}
