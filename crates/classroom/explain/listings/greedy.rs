include!("parts/moves_u64.rs");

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
