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

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    // @problem
    let start: u64 = line.trim().parse().unwrap();
    // @setup
    let mut n = start;
    let mut path = vec![start.to_string()];

    // @enter
    while n != GOAL {
        // @take
        let next = *moves(n).iter().min().unwrap();
        path.push(next.to_string());
        n = next;
    }
    // @done
    println!("{}\n{}", path.len() - 1, path.join(" "));
}
