//! A problem's statement in LaTeX, worded from its file.

use makeone_core::{Action, Factors, MoveKind};

use crate::ProblemFile;
use crate::format::{CASE, COST, PATH, PATH_REVERSED, VALUES};
use crate::problem_file::{MoveTerms, Template, Term};

pub(super) fn in_latex(problem: &ProblemFile) -> String {
    let math = |term: Term| format!("${}$", spelled(problem, term));
    let mut lines = vec![format!("\\problemname{{{}}}\n", text(title(problem)))];
    lines.extend(problem.description.iter().map(|it| text(it.trim()) + "\n"));
    lines.push(format!(
        "You start with the value {}, and must reach {} at the least total cost. These are the moves:",
        math(problem.start),
        math(problem.goal)
    ));
    lines.push("\\begin{itemize}".into());
    lines.extend(problem.moves.iter().map(|it| format!("\\item {}", a_move(it, &math))));
    lines.push("\\end{itemize}".into());
    lines.push(match problem.bounds {
        [low, Term::Number(u64::MAX)] => {
            format!("Every value on the way must be at least {}, and below $2^{{64}}$.", math(low))
        }
        [low, high] => {
            format!("Every value on the way must be from {} to {}.", math(low), math(high))
        }
    });
    lines.push("\n\\section*{Input}".into());
    lines.extend(input(problem));
    lines.push("\n\\section*{Output}".into());
    let each = if problem.tests.is_some() { "For each question, print" } else { "Print" };
    lines.push(format!("{each} {}.", output(&problem.layout.output)));
    lines.push(format!(
        "If the goal cannot be reached, print {} instead.",
        output(&problem.layout.unreachable)
    ));
    lines.join("\n") + "\n"
}

/// The title, or the name of a problem that has none.
pub(super) fn title(problem: &ProblemFile) -> &str {
    if problem.title().trim().is_empty() { problem.name() } else { problem.title() }
}

fn a_move(terms: &MoveTerms, math: &dyn Fn(Term) -> String) -> String {
    let amount = math(terms.amount);
    let action = match terms.form.kind {
        MoveKind::Plain(Action::Add(_)) => format!("Add {amount}"),
        MoveKind::Plain(Action::Subtract(_)) => format!("Subtract {amount}"),
        MoveKind::Plain(Action::Divide(_)) => {
            format!("Divide by {amount} where that leaves no remainder")
        }
        MoveKind::Plain(Action::DivideDown(_)) => format!("Divide by {amount} and round down"),
        MoveKind::Plain(_) if terms.plus == Term::Number(0) => format!("Multiply by {amount}"),
        MoveKind::Plain(_) => format!("Multiply by {amount} and add {}", math(terms.plus)),
        MoveKind::Subtract(set) => {
            let first: Vec<String> = set.members().take(5).map(|it| it.to_string()).collect();
            format!(
                "Subtract one of {} and so on ({})",
                first.join(", "),
                text(&terms.form.kind.to_string()[1..])
            )
        }
        MoveKind::SubtractDigit => "Subtract one of the value's decimal digits".to_owned(),
        MoveKind::Divide(Factors::Prime) => "Divide by a prime factor".to_owned(),
        MoveKind::Divide(Factors::Proper) => {
            "Divide by a factor other than the value itself".to_owned()
        }
        MoveKind::Divide(Factors::Small) => {
            "Divide by a factor whose square is at most the value".to_owned()
        }
    };
    let conditions = terms
        .form
        .conditions
        .iter()
        .map(|it| format!(", if the value $n$ has \\texttt{{{}}}", text(&it.to_string())));
    format!("{action}, at a cost of {}{}.", math(terms.cost), conditions.collect::<String>())
}

fn input(problem: &ProblemFile) -> Vec<String> {
    let name = |place| spelled(problem, Term::Variable(place));
    let mut sentences = Vec::from_iter(problem.tests.as_ref().map(|tests| {
        let (fewest, most) = (tests.start(), tests.end());
        format!("The first line holds the number of questions, from ${fewest}$ to ${most}$. They follow one after another.")
    }));
    let mut places = 0..problem.variables.len();
    let lines = problem.line_lengths.iter().map(|&length| {
        let names: Vec<_> =
            places.by_ref().take(length).map(|it| format!("${}$", name(it))).collect();
        format!("a line with {}", names.join(", "))
    });
    let what = if problem.tests.is_some() { "A question" } else { "The input" };
    sentences.push(format!("{what} is {}.", lines.collect::<Vec<_>>().join(", then ")));

    let ranges = problem.ranges.ends.iter().enumerate();
    let mut limits: Vec<_> = ranges
        .map(|(place, [low, high])| format!("${low} \\le {} \\le {high}$", name(place)))
        .collect();
    for condition in &problem.ranges.conditions {
        let (left, sign, right) = condition.parts();
        let sign = sign.replace("<=", "\\le").replace("!=", "\\ne");
        limits.push(format!("${} {sign} {}$", spelled(problem, left), spelled(problem, right)));
    }
    sentences.push(format!("All are whole numbers, with {}.", limits.join(", ")));
    sentences
}

fn output(template: &Template) -> String {
    let meanings = [
        (COST, "the least cost"),
        (VALUES, "how many values are on the path (both ends included)"),
        (PATH, "the values on any cheapest path from the start to the goal"),
        (PATH_REVERSED, "the values on any cheapest path in reverse order (the goal first)"),
        (CASE, "the question's number (from 1)"),
    ];
    let mut parts = Vec::new();
    for word in template.words() {
        let mut pieces = Vec::new();
        for piece in word.split_inclusive('}') {
            let (letters, placeholder) = piece.split_at(piece.find('{').unwrap_or(piece.len()));
            pieces.extend((!letters.is_empty()).then(|| format!("\\texttt{{{}}}", text(letters))));
            pieces.extend(meanings.iter().find(|it| it.0 == placeholder).map(|it| it.1.to_owned()));
        }
        parts.push(pieces.join(" directly followed by "));
    }
    parts.join(if template.0.contains('{') { ", then " } else { " " })
}

fn spelled(problem: &ProblemFile, term: Term) -> String {
    match term {
        Term::Number(number) => number.to_string(),
        Term::Variable(place) => {
            format!("\\mathit{{{}}}", problem.variables[place].replace('_', "\\_"))
        }
    }
}

/// Someone's text, with nothing in it that LaTeX would obey.
fn text(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '−' => "$-$".to_owned(),
        _ if c.is_control() && c != '\n' => " ".to_owned(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
