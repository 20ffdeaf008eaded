// @divisors
const DIVISORS: &[u64] = &[2, 3];
// @goal
const GOAL: u64 = 1;

fn main() {
    let line = std::io::stdin().lines().next();
    // @problem
    let start: u64 = line.unwrap().unwrap().trim().parse().unwrap();
    // @setup
    let (mut n, mut path) = (start, vec![start.to_string()]);

    // @enter
    while n != GOAL {
        n = match DIVISORS.iter().rfind(|&&d| n.is_multiple_of(d)) {
            // @divide
            Some(d) => n / d,
            // @subtract
            None => n - 1,
        };
        path.push(n.to_string());
    }
    // @path @done
    println!("{}\n{}", path.len() - 1, path.join(" "));
}
