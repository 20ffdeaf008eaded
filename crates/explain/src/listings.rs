//! The teaching programs. In their files, a comment such as `// @store` keys the next line to the
//! frames of that name.

use std::collections::BTreeMap;

use makeone_core::Rules;
use serde::Serialize;

/// The strategy, the language, the file name to save it under, and the source.
const SOURCES: [(&str, &str, &str, &str); 9] = [
    ("tabulation", "Rust", "main.rs", include_str!("../listings/tabulation.rs")),
    ("tabulation", "Python", "main.py", include_str!("../listings/tabulation.py")),
    ("tabulation", "Java", "Main.java", include_str!("../listings/Main.java")),
    ("tabulation", "Kotlin", "Main.kt", include_str!("../listings/tabulation.kt")),
    ("tabulation", "JavaScript", "main.js", include_str!("../listings/tabulation.js")),
    ("backtrack", "Rust", "main.rs", include_str!("../listings/backtrack.rs")),
    ("memoized", "Rust", "main.rs", include_str!("../listings/memoized.rs")),
    ("bfs", "Rust", "main.rs", include_str!("../listings/bfs.rs")),
    ("greedy", "Rust", "main.rs", include_str!("../listings/greedy.rs")),
];

#[derive(Serialize)]
pub(crate) struct Listing {
    language: &'static str,
    file: &'static str,
    lines: Vec<String>,
    /// The index of the line for each key.
    keys: BTreeMap<&'static str, usize>,
}

/// The listings of `strategy`, with `rules` written into them.
pub(crate) fn of(strategy: &str, rules: &Rules) -> Vec<Listing> {
    let sources = SOURCES.into_iter().filter(|(name, ..)| *name == strategy);
    sources.map(|(_, language, file, source)| Listing::new(language, file, source, rules)).collect()
}

impl Listing {
    fn new(
        language: &'static str,
        file: &'static str,
        source: &'static str,
        rules: &Rules,
    ) -> Self {
        let (mut lines, mut keys) = (Vec::new(), BTreeMap::new());
        for line in source.lines() {
            if line.trim_start_matches([' ', '/', '#']).starts_with('@') {
                keys.extend(line.split(" @").skip(1).map(|key| (key, lines.len())));
            } else {
                lines.push(line.to_owned());
            }
        }
        let divisors: Vec<_> =
            rules.divisors().iter().map(|divisor| divisor.get().to_string()).collect();
        lines[keys["divisors"]] = lines[keys["divisors"]].replace("2, 3", &divisors.join(", "));
        lines[keys["goal"]] = lines[keys["goal"]].replace("= 1", &format!("= {}", rules.goal()));
        Self { language, file, lines, keys }
    }
}
