//! A wrong program testifies against itself: its answers for two questions that are one move apart
//! can differ by no more than that move costs.

use makeone_core::{Cost, INFINITE, PricedMove, Route};

use super::output::{fill, is_path};
use super::terms::Term;
use super::{Input, ProblemFile, Question};
use crate::JudgeError;
use crate::checker::{as_text, split_words};
use crate::engine::Trials;
use crate::layout::{CASE, COST, VALUES};

/// How many moves at each end of a long route are asked about.
const MOVES_AT_EACH_END: u128 = 16;

/// What the program's own answers say of its wrong `output` for `input`, if they say anything.
pub(super) fn find(
    trials: &Trials<'_, ProblemFile>,
    input: &Input,
    output: &[u8],
) -> Result<Option<String>, JudgeError> {
    let problem = trials.task;
    let place = problem.failing_question(input, output)?;
    let numbers = &input.0[place];
    let alone = problem.filled(vec![numbers.clone()]);
    if alone != *input && trials.assess(&alone, trials.probe(&problem.text_of(&alone))?)?.is_none()
    {
        return Ok(Some(format!(
            "Asked alone, question {} ({}) gets the right answer. So something is left over from an \
             earlier question, such as a cache or a table that is not cleared.",
            place + 1,
            problem.describe(numbers)
        )));
    }

    let witness = Witness { trials, numbers, question: problem.question(numbers)? };
    if let Some(route) = witness.question.solve()? {
        for end in [End::Start, End::Goal] {
            if let Some(sentence) = witness.overlooked_move(&route, end)? {
                return Ok(Some(sentence));
            }
        }
    }
    witness.too_low()
}

/// The end of the question that is moved.
#[derive(Clone, Copy)]
enum End {
    Start,
    Goal,
}

/// The number that the program prints for a question: [`INFINITE`] for "no route".
struct Testimony {
    answer: Cost,
    question: String,
}

impl Testimony {
    fn in_words(&self) -> String {
        if self.answer < INFINITE {
            format!("prints {}", self.answer)
        } else {
            "finds no route".into()
        }
    }
}

struct Witness<'a> {
    trials: &'a Trials<'a, ProblemFile>,
    numbers: &'a [u64],
    question: Question,
}

impl Witness<'_> {
    /// Asks along a cheapest route, up to the first move that the program's answers leave out.
    fn overlooked_move(&self, route: &Route, end: End) -> Result<Option<String>, JudgeError> {
        let steps = route.steps();
        let late = steps.saturating_sub(MOVES_AT_EACH_END).max(MOVES_AT_EACH_END)..steps;
        for done in (0..steps.min(MOVES_AT_EACH_END)).chain(late) {
            let through = route.prefix(done + 1);
            let (Some(from), Some(to), Some(run)) =
                (route.prefix(done).end(), through.end(), through.runs().last())
            else {
                break;
            };
            let (shorter, longer) = match end {
                End::Start => (to, from),
                End::Goal => (from, to),
            };
            let Some(shorter) = self.ask(end, shorter)? else { continue };
            let Some(longer) = self.ask(end, longer)? else { continue };
            let possible = shorter.answer + self.price(run.via);
            if possible < longer.answer {
                return Ok(Some(format!(
                    "It {} for {}, so {:#} gives {possible} for {}, but it {}.",
                    shorter.in_words(),
                    shorter.question,
                    run.via.action,
                    longer.question,
                    longer.in_words()
                )));
            }
        }
        Ok(None)
    }

    /// An answer that is lower than any first move allows.
    fn too_low(&self) -> Result<Option<String>, JudgeError> {
        let Question { puzzle, start } = &self.question;
        let Some(own) = self.ask(End::Start, *start)?.filter(|_| *start != puzzle.goal()) else {
            return Ok(None);
        };
        let mut least = INFINITE;
        for &via in puzzle.moves() {
            let next = via
                .action
                .apply(*start)
                .filter(|&next| puzzle.move_between(*start, next).is_some());
            let Some(next) = next else { continue };
            let Some(onward) = self.ask(End::Start, next)? else { return Ok(None) };
            least = least.min(onward.answer + self.price(via));
        }
        let at_best = if least < INFINITE {
            format!("the best gives {least}")
        } else {
            "none has a route".into()
        };
        Ok((own.answer < least).then(|| {
            format!(
                "It {} for {}, but by its own answers for each legal first move, {at_best}.",
                own.in_words(),
                own.question
            )
        }))
    }

    /// What a move adds to the printed number, which is a cost or a count of values.
    fn price(&self, via: PricedMove) -> Cost {
        if self.trials.task.output.has(COST) { via.cost.into() } else { 1 }
    }

    /// The program's answer with one `end` at `value`. None if the problem does not allow that
    /// question, or the answer cannot be read.
    fn ask(&self, end: End, value: u64) -> Result<Option<Testimony>, JudgeError> {
        let problem = self.trials.task;
        let (term, other_end) = match end {
            End::Start => (problem.start, problem.goal),
            End::Goal => (problem.goal, problem.start),
        };
        let terms = problem.moves.iter().flat_map(|it| [it.amount, it.plus, it.cost]);
        let stands_alone = terms.chain(problem.bounds).chain([other_end]).all(|it| it != term);
        let Some(place) = term.variable().filter(|_| stands_alone) else { return Ok(None) };
        let mut numbers = self.numbers.to_vec();
        numbers[place] = value;
        if !problem.ranges.allow(&numbers) || problem.question(&numbers).is_err() {
            return Ok(None);
        }

        let question = problem.describe(&numbers);
        let run = self.trials.probe(&problem.text_of(&problem.filled(vec![numbers])))?;
        let answer = as_text(&run.stdout)
            .ok()
            .filter(|_| run.succeeded())
            .and_then(|text| read(problem, text));
        Ok(answer.map(|answer| Testimony { answer, question }))
    }
}

/// The cost, or else the count of values, in the answer to the first question.
fn read(problem: &ProblemFile, text: &str) -> Option<Cost> {
    let no_route: Vec<String> =
        problem.unreachable.words().map(|word| fill(word, 1, 0, 0)).collect();
    if split_words(text).take(no_route.len()).eq(&no_route) {
        return Some(INFINITE);
    }
    let has_one_price = problem.moves.iter().all(|it| it.cost == Term::Number(1));
    let placeholder = if problem.output.has(COST) || !has_one_price { COST } else { VALUES };
    let patterns = problem.output.words().take_while(|pattern| !is_path(pattern));
    patterns.zip(split_words(text)).find_map(|(pattern, word)| {
        let pattern = pattern.replace(CASE, "1");
        let (before, after) = pattern.split_once(placeholder)?;
        word.strip_prefix(before)?.strip_suffix(after)?.parse().ok().filter(|&cost| cost < INFINITE)
    })
}
