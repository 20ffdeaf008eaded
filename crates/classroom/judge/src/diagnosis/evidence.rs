//! A wrong program testifies against itself: its answers for two questions that are one move apart
//! can differ by no more than that move costs.

use makeone_core::{Cost, INFINITE, PricedMove, Route};

use super::scene::Scene;
use crate::problem_file::{MoveTerms, Said};
use crate::trials::{Failed, Trials};
use crate::{JudgeError, Question};

/// How many moves at each end of a long route are asked about.
const MOVES_AT_EACH_END: u128 = 16;

/// Answers of the program that contradict each other, at its failure or on the way from there.
pub(super) fn find(scene: &Scene<'_>) -> Result<Option<String>, JudgeError> {
    let numbers = scene.question();
    let question = scene.trials.problem.question(numbers)?;
    let examination =
        Examination { trials: scene.trials, own_log: scene.trials.afresh(), numbers, question };
    if let Some(route) = examination.question.solve()? {
        for end in [End::Start, End::Goal] {
            if let Some(evidence) = examination.overlooked_move(&route, end)? {
                return Ok(Some(evidence));
            }
        }
    }
    examination.too_low()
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
    in_words: String,
    question: String,
}

struct Examination<'a> {
    trials: &'a Trials<'a>,
    /// New runs go here, so that the reported failure stays the one that is explained.
    own_log: Trials<'a>,
    numbers: &'a [u64],
    question: Question,
}

impl Examination<'_> {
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
                    shorter.in_words,
                    shorter.question,
                    run.via.action,
                    longer.question,
                    longer.in_words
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
        if puzzle.legal_moves(*start).nth(2 * MOVES_AT_EACH_END as usize).is_some() {
            return Ok(None);
        }
        let mut least = INFINITE;
        let mut at_best = "none has a route".to_owned();
        for (via, next) in puzzle.legal_moves(*start).map(|hop| (hop.via(), hop.next)) {
            let Some(onward) = self.ask(End::Start, next)? else { return Ok(None) };
            if onward.answer + self.price(via) < least {
                least = onward.answer + self.price(via);
                at_best =
                    format!("the best is {:#}, by way of {next}, which gives {least}", via.action);
            }
        }
        Ok((own.answer < least).then(|| {
            format!(
                "It {} for {}, but by its own answers for the values one move away, {at_best}.",
                own.in_words, own.question
            )
        }))
    }

    /// What a move adds to the printed number, which is a cost or a count of values.
    fn price(&self, via: PricedMove) -> Cost {
        if self.trials.problem.layout.says_the_cost() { via.cost.into() } else { 1 }
    }

    /// The program's answer with one `end` at `value`. None if the problem does not allow that
    /// question, or the answer cannot be read.
    fn ask(&self, end: End, value: u64) -> Result<Option<Testimony>, JudgeError> {
        let problem = self.trials.problem;
        let (term, other_end) = match end {
            End::Start => (problem.start, problem.goal),
            End::Goal => (problem.goal, problem.start),
        };
        let terms = problem.moves.iter().flat_map(MoveTerms::terms);
        let stands_alone = terms.chain(problem.bounds).chain([other_end]).all(|it| it != term);
        let Some(place) = term.variable().filter(|_| stands_alone) else { return Ok(None) };
        let mut numbers = self.numbers.to_vec();
        numbers[place] = value;
        if !problem.ranges.allow(&numbers) || problem.question(&numbers).is_err() {
            return Ok(None);
        }

        let is_classic = self.trials.cases.classic.is_some();
        let question = if is_classic { value.to_string() } else { problem.describe(&numbers) };
        let case = problem.asking(&numbers);
        // Once a run has hit a limit, each further one may be as long a wait.
        if self.own_log.log().failed.values().any(Failed::hit_a_limit) {
            return Ok(None);
        }
        let said = if let Some(said) = self.trials.said(&case) {
            said
        } else {
            self.own_log.run_all([case.clone()])?;
            self.own_log.said(&case).unwrap_or(Said::Nothing)
        };
        let answer = match said {
            Said::Number(number) => Cost::try_from(number).ok().filter(|&cost| cost < INFINITE),
            Said::NoRoute => Some(INFINITE),
            Said::Nothing => None,
        };
        let in_words =
            |it| if it < INFINITE { format!("prints {it}") } else { "finds no route".into() };
        Ok(answer.map(|answer| Testimony { answer, in_words: in_words(answer), question }))
    }
}
