// @divisors
const DIVISORS: &[usize] = &[2, 3];
// @goal
const GOAL: usize = 1;

fn moves(n: usize) -> Vec<usize> {
    let mut values = vec![n - 1];
    for d in DIVISORS {
        if n % d == 0 {
            values.push(n / d);
        }
    }
    values
}
