//! Puts the first lesson, the engine, the styles and the scripts into one file.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use makeone_core::{Puzzle, Strategy};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde::Serialize;

use crate::language::Messages;
use crate::listings::{self, Listing};
use crate::{Language, Lesson, Position, STRATEGIES, bundle};

/// `crates/classroom/explain-wasm`, as `cargo xtask wasm` built it.
const ENGINE: &[u8] = include_bytes!("../page/engine.wasm");
/// The engine is most of a page, and compresses to a third.
const COMPRESSION_LEVEL: u8 = 6;

/// Whether a file that starts with `head`, its first kilobyte, is a page that this crate wrote.
pub fn is_page(head: &[u8]) -> bool {
    String::from_utf8_lossy(head).contains(r#"<meta name="generator" content="makeone explain">"#)
}

/// A page to be written.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    puzzle: &'a Puzzle,
    start: u64,
    strategies: &'a [&'a dyn Strategy],
    language: Language,
    has_code: bool,
}

/// What the scripts read. `page/scripts/types.js` has the same shape.
#[derive(Serialize)]
struct Data {
    #[serde(flatten)]
    lesson: Lesson,
    /// With these, the first lesson's game needs no WebAssembly.
    positions: Vec<Position>,
    listings: Vec<Listing>,
    messages: BTreeMap<&'static str, Messages>,
}

impl<'a> Page<'a> {
    /// The page that opens on `start`, in English, with code and with all of [`STRATEGIES`].
    pub fn new(puzzle: &'a Puzzle, start: u64) -> Self {
        let language = Language::default();
        Self { puzzle, start, strategies: STRATEGIES, language, has_code: true }
    }

    /// Gives a tab to each of these instead. One that is not among [`STRATEGIES`] is drawn by the
    /// kind of work that it reports, and only for the page's own puzzle and start.
    pub fn strategies(self, strategies: &'a [&'a dyn Strategy]) -> Self {
        Self { strategies, ..self }
    }

    /// Opens in `language`.
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Leaves the programs out of the file.
    pub fn without_code(self) -> Self {
        Self { has_code: false, ..self }
    }

    /// The whole file.
    pub fn to_html(&self) -> Result<String, makeone_core::Error> {
        let messages = |language: &Language| (language.code(), language.messages());
        let data = Data {
            lesson: Lesson::new(self.strategies, self.puzzle, self.start)?,
            positions: Position::all_near(self.puzzle, self.start),
            listings: if self.has_code { listings::of(self.strategies) } else { Vec::new() },
            messages: Language::ALL.iter().map(messages).collect(),
        };
        Ok(format!(
            include_str!("../page/page.html"),
            language = self.language.code(),
            start = self.start,
            goal = self.puzzle.goal(),
            styles = bundle::styles(),
            data = as_script_text(&data),
            engine = BASE64_STANDARD.encode(compress_to_vec_zlib(ENGINE, COMPRESSION_LEVEL)),
            script = bundle::script(),
        ))
    }
}

/// JSON in which no text can close its element.
fn as_script_text(data: &Data) -> String {
    serde_json::to_string(data).expect("its maps have string keys").replace('<', "\\u003c")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_engine_holds_no_path_of_the_machine_that_built_it() {
        let text = String::from_utf8_lossy(ENGINE);
        for part in ["/home/", "/root/", "/tmp/", "/Users/", "\\Users\\", ".cargo", "registry"] {
            assert!(!text.contains(part), "{part}");
        }
        assert!(text.contains("crates/classroom/explain/src/"));
    }
}
