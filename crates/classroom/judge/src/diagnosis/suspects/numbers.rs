//! Programs that may find the right number, but print another.

use super::list::{Cause, List};
use crate::Diagnosis;
use crate::diagnosis::scene::Scene;
use crate::problem_file::Said;

impl List<'_> {
    /// A program that finds the right number, and prints what `change` makes of it.
    fn number(&mut self, id: &'static str, text: &str, change: fn(i128) -> i128) {
        let scene = self.scene;
        let say = move |numbers: &[u64]| match scene.right(numbers)? {
            Said::Number(right) => Some(Said::Number(change(right))),
            other => Some(other),
        };
        self.add(Cause::Method, id, text, Box::new(say));
    }

    pub(super) fn numbers(&mut self) {
        let Scene { trials, case, failed, samples, .. } = self.scene;
        // The very smallest inputs are the likeliest to be patched.
        let last = samples.iter().rev().find_map(|(case, failed)| Some((case, failed.as_ref()?)));
        let (case, failed) = last.unwrap_or((case, failed));
        let said = trials.said_in(case, failed);
        let always = match said {
            Said::Number(number) => Some(format!("answers {number}")),
            Said::NoRoute => Some("says that there is no route".to_owned()),
            Said::Nothing => None,
        };
        if let Some(always) = always {
            let text = format!(
                "It {always} whatever the input. Check that it reads the input, that its \
                 search gets under way, and that it prints the variable that holds the result."
            );
            self.add(Cause::Method, "constant", &text, Box::new(move |_| Some(said)));
        }
        // Beside a path, a count that is off by one is a matter of its form.
        if !self.problem.layout.output.has_a_path() {
            let [too_many, too_few] = [1, -1].map(|by| off_by_one(self.scene, by));
            self.number(too_many.id, &too_many.explanation, |right| right + 1);
            self.number(too_few.id, &too_few.explanation, |right| right - 1);
        }
        let text = "It prints only the lowest 32 bits of the right answer. Keep costs in 64 bits: \
                    `long` in Java, `long long` and `%lld` in C and C++, `i64` in Rust.";
        self.number("int-overflow", text, |right| (right as i32).into());
        self.number("int-overflow", text, |right| (right as u32).into());
    }
}

/// The advice for a number that is always `by` more than the right one, where `by` is 1 or −1.
pub(in super::super) fn off_by_one(scene: &Scene<'_>, by: i128) -> Diagnosis {
    let (id, explanation) = match (by, scene.trials.problem.layout.says_the_cost()) {
        (1, true) => (
            "counts-values",
            "Its count is always one too many. Either it counts the values on the path, not the moves, or a base \
             case is missing, so that it pays for a move which it never makes.",
        ),
        (-1, false) => (
            "counts-moves",
            "Its count is always one short: it counts the moves, but this problem counts the values \
             on the path, both ends included. Add 1.",
        ),
        (1, false) => (
            "off-by-one",
            "Its count is always one too many. This problem wants the number of moves plus 1, so \
             check that the 1 is added only once.",
        ),
        _ => (
            "off-by-one",
            "Its count is always one short. Check that the first and the last move are both counted.",
        ),
    };
    Diagnosis::new(id, explanation)
}
