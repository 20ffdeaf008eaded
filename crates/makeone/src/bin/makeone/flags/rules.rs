//! The flags that say which puzzle is meant.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use clap::Args;
use makeone::{Action, BadInput, Error, MoveKind, Puzzle, Rule, parse_moves};
use makeone_judge::{Format, ProblemFile};

use super::{AnyProblem, ProblemName};
use crate::numbers::{list_items, parse_other, range_ends};
use crate::text::{flag, quote};

#[derive(Args, Clone)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RulesFlags {
    /// A name from `makeone problems`, or a problem file. The other flags override its rules
    #[arg(long, value_name = "P", value_parser = AnyProblem, hide_possible_values = true)]
    pub(crate) problem: Option<ProblemName>,
    /// Subtract 1, or divide by one of these: 1 to 6 divisors from 2 to 20 [default: 2,3]
    #[arg(long, value_name = "LIST", value_parser = divisors, allow_hyphen_values = true)]
    divisors: Option<Numbers>,
    /// Any 1 to 1,000 moves instead, as in "-1,+1,*2:0": +k, -k, *k, *k+r, /k, //k, -square, -cube, -triangular, -fibonacci, -prime, -digit, powers as in -6^k, /prime, /divisor or /small-divisor. Each may end in :COST, and then in a condition such as "if n % 2 = 1"
    #[arg(long, value_name = "LIST", conflicts_with = "divisors", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Pay the amount N in the fewest of these, as in 1,5,10,25 or 1..6
    #[arg(long, value_name = "LIST", value_parser = coins, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["divisors", "moves", "goal"])]
    coins: Option<Numbers>,
    /// The value to reach [default: 1; 0 if the moves only subtract, and one is a set or -digit]
    #[arg(long, value_name = "G", value_parser = parse_other, allow_negative_numbers = true)]
    goal: Option<u64>,
    /// The values that may be used, both ends included; either may be left out [default: 0..]
    #[arg(long, value_name = "LOW..HIGH", value_parser = bounds, allow_hyphen_values = true)]
    bounds: Option<(u64, Option<u64>)>,
}

/// What the flags say.
#[derive(Default)]
pub(crate) struct Setting {
    pub(crate) puzzle: Puzzle,
    /// Whether N = 0, below a goal of 1, is a question. Under the default moves it is likelier a slip.
    may_start_at_0: bool,
}

impl RulesFlags {
    /// The rules of `--problem` or else the classic ones, with what the other flags override.
    pub(crate) fn setting(&self) -> Result<Setting> {
        self.setting_of(self.load_problem()?.as_ref())
    }

    /// With a `start`, N is the goal. The setting is then that of the same routes read backward, and
    /// the words say which puzzle was asked about.
    pub(crate) fn setting_from(&self, start: Option<u64>) -> Result<(Setting, String)> {
        let Some(start) = start else {
            let setting = self.setting()?;
            let words = setting.puzzle.to_string();
            return Ok((setting, words));
        };
        // The goal plays no part, but the bounds must hold it.
        let forward = Self { goal: Some(start), ..self.clone() }.setting()?.puzzle;
        super::note_64_bits(&forward);
        let puzzle = makeone::turned_round(&forward, start)?;
        let words = forward.to_string().replace(" down to ", " to ").replacen(" to ", " from ", 1);
        Ok((Setting { puzzle, may_start_at_0: true }, words))
    }

    pub(crate) fn load_problem(&self) -> Result<Option<ProblemFile>> {
        self.problem.as_ref().map(ProblemName::load).transpose()
    }

    /// The same, for the problem that has been loaded.
    pub(crate) fn setting_of(&self, problem: Option<&ProblemFile>) -> Result<Setting> {
        let base = problem.map_or_else(|| Ok(Puzzle::default()), fixed_rules)?;
        let goal = self.goal.unwrap_or(base.goal());
        let (low, high) = self.bounds.unwrap_or((*base.bounds().start(), base.upper_bound()));
        let puzzle = match (&self.moves, &self.divisors) {
            _ if let Some(Numbers(coins)) = &self.coins => Puzzle::of_coins(coins)?,
            (Some(moves), _) => {
                let rules = parse_moves(moves)?;
                let is_open = self.goal.is_none() && problem.is_none() && low == 0;
                Puzzle::new(&rules, if is_open && takes_n_apart(&rules) { 0 } else { goal })?
            }
            (_, Some(Numbers(divisors))) => Puzzle::of_divisors(divisors, goal)?,
            _ => Puzzle::new(base.rules(), goal)?,
        };
        let allows_0 = problem.is_some_and(|problem| problem.input(&[0]).is_ok());
        Ok(Setting {
            puzzle: puzzle.bounded(low, high)?,
            may_start_at_0: self.moves.is_some() || allows_0,
        })
    }

    /// The problem that a program solves: that of `--problem`, or else one whose input is N alone,
    /// with the `format` and the rules that the flags give.
    pub(crate) fn variant(
        &self,
        problem: Option<&ProblemFile>,
        format: Option<Format>,
    ) -> Result<ProblemFile> {
        ensure!(
            problem.is_some() || format.is_some(),
            "say what the program must print: --format count, down or up, or a --problem such as \
             boj-1463; `makeone problems` lists them"
        );
        let mut variant = problem.cloned().unwrap_or_else(ProblemFile::blank);
        if self.set_any_rule() || problem.is_none() {
            variant = variant.with_rules(&self.setting_of(problem)?.puzzle);
        }
        if let Some(format) = format {
            fixed_rules(&variant)?;
            variant = variant.with_format(format);
        }
        Ok(variant)
    }

    pub(crate) fn set_any_rule(&self) -> bool {
        self.given().len() > self.problem.iter().len()
    }

    /// The flags that were given, as a shell takes them.
    pub(crate) fn given(&self) -> Vec<String> {
        let list = |it: &Numbers| it.0.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        let or_nothing = |end: Option<u64>| end.map(|end| end.to_string()).unwrap_or_default();
        let values = [
            ("divisors", self.divisors.as_ref().map(list)),
            ("coins", self.coins.as_ref().map(list)),
            ("moves", self.moves.clone()),
            ("goal", self.goal.map(|goal| goal.to_string())),
            ("bounds", self.bounds.map(|(low, high)| format!("{low}..{}", or_nothing(high)))),
        ];
        let flags = values.into_iter().filter_map(|(name, value)| Some(flag(name, value?)));
        self.problem.iter().map(|name| flag("problem", name)).chain(flags).collect()
    }
}

/// Whether `rules` ask for N as a sum of squares, digits or the like, which leaves 0.
fn takes_n_apart(rules: &[Rule]) -> bool {
    let is_a_set =
        |rule: &Rule| matches!(rule.kind, MoveKind::Subtract(_) | MoveKind::SubtractDigit);
    let is_a_coin = |rule: &Rule| matches!(rule.kind, MoveKind::Plain(Action::Subtract(_)));
    rules.iter().any(is_a_set) && rules.iter().all(|rule| is_a_set(rule) || is_a_coin(rule))
}

fn fixed_rules(problem: &ProblemFile) -> Result<Puzzle> {
    problem.fixed_rules().with_context(|| {
        format!(
            "{} has rules that depend on its input, so it cannot stand for one puzzle, and no flag \
             can change it",
            quote(problem.name())
        )
    })
}

impl Setting {
    pub(crate) fn check_starts(&self, starts: &RangeInclusive<u64>) -> Result<(), Error> {
        let n = *starts.start().min(starts.end());
        if !self.may_start_at_0 && n == 0 && self.puzzle.goal() == 1 {
            return Err(Error::BadInput(BadInput::BelowGoal { n, goal: 1 }));
        }
        self.puzzle.check_starts(starts, u64::MAX)
    }
}

#[derive(Clone)]
struct Numbers(Vec<u64>);

fn divisors(list: &str) -> Result<Numbers, String> {
    let advice = "give whole numbers from 2 to 20 between commas, as in 2,3,5";
    numbers(list, |item| parse_other(item).map_err(|_| advice.to_owned()))
}

fn coins(list: &str) -> Result<Numbers, String> {
    numbers(list, |item| match parse_other(item) {
        Err(_) if item.contains('.') && item.parse::<f64>().is_ok() => {
            Err(format!("'{}' is a fraction; count in cents, as in 1,5,10,25", quote(item)))
        }
        coin => coin.map_err(|cause| format!("'{}' is {cause}", quote(item))),
    })
}

/// A list of numbers and ranges, such as `1..6,10`.
fn numbers(text: &str, read: impl Fn(&str) -> Result<u64, String>) -> Result<Numbers, String> {
    let mut numbers = Vec::new();
    for item in list_items(text)? {
        let range = match range_ends(&item) {
            None => read(&item)?..=read(&item)?,
            Some([Some(first), Some(last)]) => read(&first)?..=read(&last)?,
            Some(_) => {
                return Err(format!("'{}' lacks an end; give both, as in 1..6", quote(&item)));
            }
        };
        if range.is_empty() {
            return Err(format!("'{}' is reversed; give the smaller end first", quote(&item)));
        }
        if range.end() - range.start() >= Puzzle::MAX_MOVES as u64 {
            return Err(format!("'{}' is too wide; a puzzle takes 1 to 1,000 moves", quote(&item)));
        }
        numbers.extend(range);
    }
    Ok(Numbers(numbers))
}

fn bounds(text: &str) -> Result<(u64, Option<u64>), String> {
    let [low, high] = range_ends(text).ok_or("give two values around .., as in 1..10^6")?;
    let end = |name: &str, text: Option<String>| {
        let end = text.map(|text| parse_other(&text)).transpose();
        end.map_err(|cause| format!("its {name} end is {cause}"))
    };
    Ok((end("lower", low)?.unwrap_or(0), end("upper", high)?))
}
