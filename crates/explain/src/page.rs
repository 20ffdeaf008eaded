//! Puts the data, the styles and the scripts into one file.

use std::collections::BTreeMap;

use makeone_core::{Move, Rules, Strategy};
use serde::Serialize;

use crate::frames::{self, Frame, Optimum, View};
use crate::listings::{self, Listing};
use crate::{ExplainError, Language};

const STYLES: [&str; 4] = [
    include_str!("../page/styles/theme.css"),
    include_str!("../page/styles/layout.css"),
    include_str!("../page/styles/pane.css"),
    include_str!("../page/styles/pictures.css"),
];

/// Modules, each after those that it imports.
const SCRIPTS: [&str; 14] = [
    include_str!("../page/scripts/lesson.js"),
    include_str!("../page/scripts/dom.js"),
    include_str!("../page/scripts/messages.js"),
    include_str!("../page/scripts/state.js"),
    include_str!("../page/scripts/drawing.js"),
    include_str!("../page/scripts/table.js"),
    include_str!("../page/scripts/graph.js"),
    include_str!("../page/scripts/trees.js"),
    include_str!("../page/scripts/code.js"),
    include_str!("../page/scripts/pane.js"),
    include_str!("../page/scripts/quiz.js"),
    include_str!("../page/scripts/game.js"),
    include_str!("../page/scripts/transport.js"),
    include_str!("../page/scripts/main.js"),
];

/// Whether a file that starts with `head`, its first kilobyte, is a page that this crate wrote.
pub fn is_page(head: &[u8]) -> bool {
    String::from_utf8_lossy(head).contains(r#"<meta name="generator" content="makeone explain">"#)
}

/// Everything that the page shows. `page/scripts/lesson.js` has the same shape.
#[derive(Serialize)]
pub(crate) struct Lesson {
    start: u64,
    goal: u64,
    /// Every move of the rules, such as `÷2`.
    moves: Vec<String>,
    /// For the game: each value from 0 to the start.
    positions: Vec<Position>,
    chapters: Vec<Chapter>,
    messages: BTreeMap<&'static str, crate::language::Messages>,
}

#[derive(Serialize)]
struct Position {
    fewest: u32,
    /// Where the first optimal move leads.
    best: Option<u64>,
    /// Where each of the moves leads, if it is legal.
    leads: Vec<Option<u64>>,
}

#[derive(Serialize)]
struct Chapter {
    name: &'static str,
    time: String,
    space: String,
    formula: String,
    variables: &'static [&'static str],
    listings: Vec<Listing>,
    frames: Vec<Frame>,
}

impl Lesson {
    pub(crate) fn new(
        strategies: &[&dyn Strategy],
        rules: &Rules,
        start: u64,
    ) -> Result<Self, ExplainError> {
        let find = |view: View| {
            let found = strategies.iter().find(|strategy| strategy.info().name() == view.name());
            found.ok_or(ExplainError::MissingStrategy(view.name()))
        };
        let optimum = Optimum::new(*find(View::Tabulation)?, rules, start)?;

        let mut chapters = Vec::new();
        for view in View::ALL {
            let (strategy, mut events) = (find(view)?, Vec::new());
            let path = strategy.trace(rules, start, &mut events)?;
            chapters.push(Chapter {
                name: view.name(),
                time: for_rules(strategy.info().time(), rules),
                space: for_rules(strategy.info().space(), rules),
                formula: view.formula(rules),
                variables: view.variables(),
                listings: listings::of(view.name(), rules),
                frames: frames::tell(view, rules, &events, &path, &optimum),
            });
        }

        let moves = frames::all_moves(rules);
        let leads =
            |n: u64, via: Move| rules.moves(n).find(|legal| legal.0 == via).map(|legal| legal.1);
        let position = |n: u64| Position {
            fewest: optimum.steps(n),
            best: optimum.next(n),
            leads: moves.iter().map(|&via| leads(n, via)).collect(),
        };
        Ok(Self {
            start,
            goal: rules.goal(),
            positions: (0..=start).map(position).collect(),
            moves: moves.iter().map(|via| format!("{via:#}")).collect(),
            chapters,
            messages: Language::ALL
                .iter()
                .map(|language| (language.code(), language.messages()))
                .collect(),
        })
    }
}

/// A cost is stated for two divisors. The search's power of log N is one more than their number.
fn for_rules(cost: &str, rules: &Rules) -> String {
    let power = ["²", "³", "⁴", "⁵", "⁶", "⁷"][rules.divisors().len() - 1];
    cost.replace('³', power)
}

pub(crate) fn render(lesson: &Lesson, language: Language) -> String {
    let json = serde_json::to_string(lesson).expect("a lesson's maps have string keys");
    // The modules become one, so that the page needs no bundler and no second file.
    let lines = SCRIPTS.iter().flat_map(|module| module.lines());
    let kept = lines.filter(|line| !line.starts_with("import "));
    let script: Vec<_> = kept.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect();
    format!(
        include_str!("../page/page.html"),
        language = language.code(),
        start = lesson.start,
        goal = lesson.goal,
        styles = STYLES.concat(),
        // No text in the data can then close its element.
        lesson = json.replace('<', "\\u003c"),
        script = script.join("\n"),
    )
}
