//! The usual accepted program for the fewest squares. It prints its table up to its argument, as
//! `makeone table` does.

use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let last = std::env::args().nth(1).ok_or("give the last N")?.parse()?;
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    writeln!(out, "n,cost")?;
    for (n, fewest) in makeone_benches::accepted_squares(last).iter().enumerate().skip(1) {
        writeln!(out, "{n},{fewest}")?;
    }
    Ok(out.flush()?)
}
