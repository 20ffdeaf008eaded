//! Alters the words of a problem's output, to those that a program prints.

use super::scene::Scene;
use crate::cases::spread;
use crate::format::CASE;
use crate::problem_file::{Layout, Said, Template, as_text, is_integer, split_words};
use crate::trials::Trials;
use crate::{Diagnosis, Flaw, Input, JudgeError, ProblemFile};
use makeone_core::text::quote;

/// On so many questions the program must print the same words.
const PROBES: usize = 6;

/// The problem with the program's own words for its label or for "no route", if it keeps to them.
pub(super) fn reworded(scene: &Scene<'_>) -> Result<Option<(Diagnosis, ProblemFile)>, JudgeError> {
    let problem = scene.trials.problem;
    let Ok(text) = as_text(&scene.failed.output) else { return Ok(None) };
    if !scene.failed.is_bad_output() || text.contains(['{', '}']) {
        return Ok(None);
    }
    // The answers to several questions are on a line each, or cannot be told apart.
    let first = if scene.case.0.len() > 1 { text.lines().next().unwrap_or_default() } else { text };
    let words: Vec<&str> = split_words(first).collect();
    let has_a_route = scene.right(&scene.case.0[0]) != Some(Said::NoRoute);
    let guesses = match scene.failed.flaw() {
        _ if !has_a_route => other_no_route(&problem.layout, &words),
        Some(Flaw::WrongWord { .. }) => other_labels(&problem.layout, &words),
        _ => Vec::new(),
    };
    if guesses.is_empty() {
        return Ok(None);
    }
    let is_alike = |numbers: &Vec<u64>| {
        scene.right(numbers).is_some_and(|right| (right != Said::NoRoute) == has_a_route)
    };
    let alike: Vec<_> = scene.questions().into_iter().filter(is_alike).take(20 * PROBES).collect();
    let alike = spread(alike, PROBES);
    let mut probes: Vec<Input> = alike.iter().map(|numbers| problem.asking(numbers)).collect();
    probes.push(problem.filled(alike.iter().take(problem.most_questions()).cloned().collect()));

    for (diagnosis, layout) in guesses.into_iter().filter(|_| alike.len() >= PROBES / 2) {
        let mut reworded = problem.clone();
        reworded.layout = layout;
        let mut second = scene.trials.afresh();
        second.problem = &reworded;
        second.run_all([scene.case.clone()].into_iter().chain(probes.clone()))?;
        let log = second.log();
        // Behind another label, the numbers may still be wrong.
        let keeps_to_them = log.failed.values().all(|failed| {
            let is_about_words = matches!(
                failed.flaw(),
                None | Some(
                    Flaw::WrongWord { .. } | Flaw::EndsEarly { .. } | Flaw::StrayText { .. }
                )
            );
            has_a_route && !is_about_words
        });
        let fits = keeps_to_them && log.passed.len() > 1;
        drop(log);
        if fits && (has_a_route || tells_routes_apart(&second, scene)?) {
            drop(second);
            return Ok(Some((diagnosis, reworded)));
        }
    }
    Ok(None)
}

/// Whether it says something else where there is a route. If not, its words mean nothing.
fn tells_routes_apart(reworded: &Trials<'_>, scene: &Scene<'_>) -> Result<bool, JudgeError> {
    let has_a_route = |numbers: &Vec<u64>| matches!(scene.right(numbers), Some(Said::Number(2..)));
    let Some(numbers) = scene.questions().into_iter().find(has_a_route) else { return Ok(true) };
    let case = reworded.problem.asking(&numbers);
    reworded.run_all([case.clone()])?;
    Ok(reworded.said(&case) != Some(Said::NoRoute))
}

fn other_no_route(layout: &Layout, words: &[&str]) -> Vec<(Diagnosis, Layout)> {
    let own = layout.no_route(1);
    let mut patterns: Vec<&str> = words.to_vec();
    for ((pattern, filled), word) in layout.unreachable.words().zip(&own).zip(&mut patterns) {
        if word == filled {
            *word = pattern;
        }
    }
    let explanation = format!(
        "It knows when there is no route, but then it prints {}. This problem wants exactly `{}`.",
        shown(words),
        own.join(" ")
    );
    let unreachable = Template(patterns.join(" "));
    vec![(Diagnosis::new("no-route-text", explanation), Layout { unreachable, ..layout.clone() })]
}

fn other_labels(layout: &Layout, words: &[&str]) -> Vec<(Diagnosis, Layout)> {
    let own: Vec<&str> = layout.output.label().collect();
    let answer: Vec<&str> = layout.output.words().skip(own.len()).collect();
    let length = if layout.output.has_a_path() {
        words.iter().take_while(|word| !is_integer(word)).count()
    } else {
        words.len().saturating_sub(answer.len())
    };
    let (own, label) = (own.join(" "), words[..length].join(" "));
    if own.is_empty() {
        return Vec::new();
    }

    let wanted = if own.contains(CASE) {
        format!("`{}`, `{}` and so on", own.replace(CASE, "1"), own.replace(CASE, "2"))
    } else {
        format!("`{own}`")
    };
    let labelled = |label: String, what: String, first_case: usize| {
        let explanation = format!("{what}. This problem wants {wanted} before each answer.");
        let output = Template(format!("{label} {}", answer.join(" ")));
        (
            Diagnosis::new("wrong-label", explanation),
            Layout { output, first_case, ..layout.clone() },
        )
    };
    let what = match length {
        0 => "It prints no label".to_owned(),
        _ => format!("Its label is always {}", shown(&words[..length])),
    };
    let mut guesses = vec![labelled(label.clone(), what, 1)];
    for first_case in [1, 0] {
        let counting = label.replace(&first_case.to_string(), CASE);
        let [first, second] =
            [0, 1].map(|later| counting.replace(CASE, &(first_case + later).to_string()));
        let what = format!("Its labels are `{}`, `{}` and so on", quote(&first), quote(&second));
        guesses.extend((counting != label).then(|| labelled(counting, what, first_case)));
    }
    guesses.retain(|(_, other)| {
        !(other.output.is(&layout.output.0) && other.first_case == layout.first_case)
    });
    guesses
}

fn shown(words: &[&str]) -> String {
    if words.is_empty() { "nothing".to_owned() } else { format!("`{}`", quote(&words.join(" "))) }
}
