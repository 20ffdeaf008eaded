//! The teaching programs. In their files, a comment such as `// @store` keys the next line to the
//! frames of that name. The page writes the rules in force into the lines `divisors` and `goal`.

use std::collections::BTreeMap;

use makeone_core::Strategy;
use serde::Serialize;

/// The strategy, the name of its program's file, and the source.
macro_rules! sources {
    ($($strategy:literal: $($file:literal)*;)*) => {
        &[$($(($strategy, $file, include_str!(concat!("../listings/", $file))),)*)*]
    };
}

const SOURCES: &[(&str, &str, &str)] = sources! {
    "tabulation": "tabulation.rs" "tabulation.py" "tabulation.cpp";
    "tabulation": "Main.java" "tabulation.kt" "tabulation.js";
    "backtrack": "backtrack.rs" "backtrack.py" "backtrack.cpp";
    "naive": "naive.rs" "naive.py" "naive.cpp";
    "memoized": "memoized.rs" "memoized.py" "memoized.cpp";
    "bfs": "bfs.rs" "bfs.py" "bfs.cpp";
    "dijkstra": "dijkstra.rs" "dijkstra.py" "dijkstra.cpp";
    "lattice": "lattice.rs" "lattice.py" "lattice.cpp";
    "greedy": "greedy.rs" "greedy.py" "greedy.cpp";
};

/// What many programs share. A line that names one of these stands for its text.
const PARTS: [(&str, &str); 4] = [
    ("parts/moves_usize.rs", include_str!("../listings/parts/moves_usize.rs")),
    ("parts/moves_u64.rs", include_str!("../listings/parts/moves_u64.rs")),
    ("parts/moves.hpp", include_str!("../listings/parts/moves.hpp")),
    ("parts.moves", include_str!("../listings/parts/moves.py")),
];

/// A file's ending, its language, and the name to save it under.
const LANGUAGES: [(&str, &str, &str); 6] = [
    (".rs", "Rust", "main.rs"),
    (".py", "Python", "main.py"),
    (".cpp", "C++", "main.cpp"),
    (".java", "Java", "Main.java"),
    (".kt", "Kotlin", "Main.kt"),
    (".js", "JavaScript", "main.js"),
];

#[derive(Serialize)]
pub(crate) struct Listing {
    strategy: &'static str,
    language: &'static str,
    file: &'static str,
    lines: Vec<&'static str>,
    /// The index of the line for each key.
    keys: BTreeMap<&'static str, usize>,
}

/// The listings that those strategies have.
pub(crate) fn of(strategies: &[&dyn Strategy]) -> Vec<Listing> {
    let is_wanted = |name| strategies.iter().any(|strategy| strategy.info().name() == name);
    let wanted = SOURCES.iter().filter(|(strategy, ..)| is_wanted(*strategy));
    wanted.filter_map(|&(strategy, file, source)| Listing::new(strategy, file, source)).collect()
}

impl Listing {
    fn new(strategy: &'static str, file: &str, source: &'static str) -> Option<Self> {
        let (_, language, file) = LANGUAGES.into_iter().find(|(end, ..)| file.ends_with(end))?;
        let mut lines = Vec::new();
        let mut keys = BTreeMap::new();
        let part_for = |line: &str| PARTS.into_iter().find(|(name, _)| line.contains(name));
        let expanded = |line| part_for(line).map_or(line, |(_, text)| text).lines();
        for line in source.split_inclusive('\n').flat_map(expanded) {
            if line.trim_start_matches([' ', '/', '#']).starts_with('@') {
                keys.extend(line.split(" @").skip(1).map(|key| (key, lines.len())));
            } else {
                lines.push(line);
            }
        }
        Some(Self { strategy, language, file, lines, keys })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Language, STRATEGIES};

    /// The page translates a comment by finding the English message that says the same.
    #[test]
    fn every_comment_is_a_message() {
        let messages = Language::English.messages();
        let lines = of(STRATEGIES).into_iter().flat_map(|listing| listing.lines);
        let comments: Vec<_> = lines
            .filter_map(|line| line.trim().strip_prefix("// ").or(line.trim().strip_prefix("# ")))
            .collect();
        assert!(!comments.is_empty());
        for comment in comments {
            assert!(messages.values().any(|message| message == comment), "{comment}");
        }
    }
}
