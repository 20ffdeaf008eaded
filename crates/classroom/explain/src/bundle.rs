//! The page's styles and scripts, each joined into one, so that it needs no second file.

macro_rules! files {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(include_str!(concat!("../page/", $folder, "/", $name))),*]
    };
}

const STYLES: &[&str] =
    files!("styles": "theme.css", "layout.css", "pane.css", "pictures.css", "compact.css");

/// Modules, each after those that it imports. They share one scope, so their names must differ.
const SCRIPTS: &[&str] = files!("scripts":
    "data.js", "dom.js", "engine.js", "messages.js", "timeline.js", "state.js",
    "address.js",
    "drawing/shapes.js", "drawing/closeup.js", "drawing/map.js", "drawing/row.js",
    "drawing/lattice.js", "drawing/treeplan.js", "drawing/tree.js", "drawing/strips.js",
    "drawing/legend.js", "drawing/picture.js", "drawing/motion.js", "drawing/save.js",
    "painters/shared.js", "painters/cells.js", "painters/table.js", "painters/grid.js",
    "painters/calls.js", "painters/search.js", "painters/walk.js", "painters/scene.js",
    "code.js", "puzzle.js", "policy.js", "tabs.js", "pane.js", "verdict.js", "slide.js", "quiz.js", "game.js",
    "transport.js", "keys.js", "main.js",
);

pub(crate) fn styles() -> String {
    STYLES.concat()
}

pub(crate) fn script() -> String {
    SCRIPTS.iter().map(|module| inlined(module)).collect()
}

/// A module without its imports, its `export` keywords and its lines of comment.
fn inlined(module: &str) -> String {
    let mut kept = String::new();
    let mut is_in_import = false;
    for line in module.lines() {
        if is_in_import || line.starts_with("import ") {
            is_in_import = !line.ends_with(';');
        } else if !is_comment(line.trim()) {
            kept.push_str(line.strip_prefix("export ").unwrap_or(line));
            kept.push('\n');
        }
    }
    kept
}

fn is_comment(line: &str) -> bool {
    let is_in_a_block = line.starts_with("/**") || line.starts_with('*');
    let code_follows = line.contains("*/") && !line.ends_with("*/");
    line.starts_with("//") || (is_in_a_block && !code_follows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_may_take_several_lines() {
        let module = "import {\n  a,\n  b,\n} from \"./x.js\";\nimport c from \"./y.js\";\n\
                      export const d = a;\n";
        assert_eq!(inlined(module), "const d = a;\n");
    }
}
