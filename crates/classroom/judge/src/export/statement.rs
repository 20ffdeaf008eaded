//! A problem's statement, worded from its file.

use makeone_core::{Action, Factors, MoveKind};

use crate::ProblemFile;
use crate::format::{CASE, COST, PATH, PATH_REVERSED, VALUES};
use crate::problem_file::{MoveTerms, Template, Term};

pub(super) fn as_text(problem: &ProblemFile) -> String {
    let [story, input, output] = sections(problem).map(|paragraphs| paragraphs.join("\n\n"));
    format!("{}\n\n{story}\n\nInput\n\n{input}\n\nOutput\n\n{output}\n", title(problem))
}

pub(super) fn in_latex(problem: &ProblemFile) -> String {
    let [story, input, output] =
        sections(problem).map(|paragraphs| escaped(&paragraphs.join("\n\n")));
    let title = escaped(title(problem));
    format!(
        "\\problemname{{{title}}}\n\n{story}\n\n\\section*{{Input}}\n{input}\n\n\\section*{{Output}}\n{output}\n"
    )
}

/// The title, or the name of a problem that has none.
pub(super) fn title(problem: &ProblemFile) -> &str {
    if problem.title().trim().is_empty() { problem.name() } else { problem.title() }
}

/// The paragraphs on the problem, on its input and on its output.
fn sections(problem: &ProblemFile) -> [Vec<String>; 3] {
    let [start, goal, low, high] =
        [problem.start, problem.goal, problem.bounds[0], problem.bounds[1]]
            .map(|it| it.spelled(&problem.variables));
    let mut story = Vec::from_iter(problem.description.as_ref().map(|it| it.trim().to_owned()));
    story.push(format!(
        "You start with the value {start}, and must reach {goal} at the least total cost. These are the moves:"
    ));
    story.extend(problem.moves.iter().map(|it| a_move(it, &problem.variables)));
    story.push(format!("Every value on the way must be from {low} to {high}."));

    let each = if problem.tests.is_some() { "For each question, print" } else { "Print" };
    let [answer, no_route] = [&problem.layout.output, &problem.layout.unreachable].map(output);
    let output =
        format!("{each} {answer}. If the goal cannot be reached, print {no_route} instead.");
    [story, input(problem), vec![output]]
}

fn a_move(terms: &MoveTerms, variables: &[String]) -> String {
    let [amount, plus, cost] = terms.terms().map(|term| term.spelled(variables));
    let action = match terms.form.kind {
        MoveKind::Plain(Action::Add(_)) => format!("Add {amount}"),
        MoveKind::Plain(Action::Subtract(_)) => format!("Subtract {amount}"),
        MoveKind::Plain(Action::Divide(_)) => {
            format!("Divide by {amount} where that leaves no remainder")
        }
        MoveKind::Plain(Action::DivideDown(_)) => format!("Divide by {amount} and round down"),
        MoveKind::Plain(_) if terms.plus == Term::Number(0) => format!("Multiply by {amount}"),
        MoveKind::Plain(_) => format!("Multiply by {amount} and add {plus}"),
        MoveKind::Subtract(set) => {
            let first: Vec<String> = set.members().take(6).map(|it| it.to_string()).collect();
            format!("Subtract one of {} and so on", first.join(", "))
        }
        MoveKind::SubtractDigit => "Subtract one of the value's decimal digits".to_owned(),
        MoveKind::Divide(Factors::Prime) => "Divide by a prime factor".to_owned(),
        MoveKind::Divide(Factors::Proper) => "Divide by a factor other than the value".to_owned(),
        MoveKind::Divide(Factors::Small) => {
            "Divide by a factor whose square is at most the value".to_owned()
        }
    };
    let conditions = terms.form.conditions.iter().map(|it| format!(", if the value n has {it}"));
    format!("{action}, at a cost of {cost}{}.", conditions.collect::<String>())
}

fn input(problem: &ProblemFile) -> Vec<String> {
    let mut sentences = Vec::from_iter(problem.tests.as_ref().map(|tests| {
        let (fewest, most) = (tests.start(), tests.end());
        format!("The first line holds the number of questions, from {fewest} to {most}. They follow one after another.")
    }));
    let mut names = problem.variables.iter().cloned();
    let line = |&length: &usize| {
        format!("a line with {}", names.by_ref().take(length).collect::<Vec<_>>().join(", "))
    };
    let lines: Vec<String> = problem.line_lengths.iter().map(line).collect();
    let what = if problem.tests.is_some() { "A question" } else { "The input" };
    sentences.push(format!("{what} is {}.", lines.join(", then ")));

    let ranges = problem.variables.iter().zip(&problem.ranges.ends);
    let ranges = ranges.map(|(name, [low, high])| format!("{name} from {low} to {high}"));
    let limits: Vec<_> =
        ranges.chain(problem.ranges.conditions.iter().map(|it| it.text.clone())).collect();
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
            pieces.extend((!letters.is_empty()).then(|| format!("\"{letters}\"")));
            pieces.extend(meanings.iter().find(|it| it.0 == placeholder).map(|it| it.1.to_owned()));
        }
        parts.push(pieces.join(" directly followed by "));
    }
    parts.join(", then ").replace("\", then \"", " ")
}

/// Text with nothing in it that LaTeX would obey.
fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '<' | '>' => format!("${c}$"),
        '−' => "$-$".to_owned(),
        '≤' => "$\\le$".to_owned(),
        '≥' => "$\\ge$".to_owned(),
        '≠' => "$\\ne$".to_owned(),
        _ if c.is_control() && c != '\n' => " ".to_owned(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
