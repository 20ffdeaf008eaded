//! The usual accepted solution of Baekjoon 12852, as a program.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let n = std::io::read_to_string(std::io::stdin())?.trim().parse()?;
    let path: Vec<_> = makeone_benches::accepted(n).0.iter().map(u64::to_string).collect();
    println!("{}\n{}", path.len() - 1, path.join(" "));
    Ok(())
}
