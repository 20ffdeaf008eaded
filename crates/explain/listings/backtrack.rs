// @divisors
const DIVISORS: &[usize] = &[2, 3];
// @goal
const GOAL: usize = 1;

fn moves(n: usize) -> impl Iterator<Item = usize> {
    let legal = DIVISORS.iter().filter(move |&&d| n.is_multiple_of(d));
    [n - 1].into_iter().chain(legal.map(move |d| n / d))
}

fn main() {
    let line = std::io::stdin().lines().next();
    // @problem
    let start: usize = line.unwrap().unwrap().trim().parse().unwrap();
    // @setup
    let mut steps = vec![0u8; start + 1];

    // @enter
    for n in GOAL + 1..=start {
        let mut best = u8::MAX;
        for next in moves(n) {
            // @subtract @divide @better
            best = best.min(steps[next] + 1);
        }
        // @store
        steps[n] = best;
    }

    println!("{}", steps[start]);
    // @path
    let mut n = start;
    while n != GOAL {
        print!("{n} ");
        // @test
        let fits = |&next: &usize| steps[next] + 1 == steps[n];
        // @follow
        n = moves(n).find(fits).unwrap();
    }
    // @done
    println!("{GOAL}");
}
