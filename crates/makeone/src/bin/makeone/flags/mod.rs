//! Flags that several commands share, and the parsers of their values.

mod problem;
mod range;
mod rules;
mod way_out;

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use makeone::Strategy;
use makeone::greedy::Policy;
use makeone_judge::Format;
pub(crate) use problem::{AnyProblem, ProblemName};
pub(crate) use range::{RangeFlags, width};
pub(crate) use rules::{RulesFlags, Setting};
pub(crate) use way_out::{note_64_bits, with_way_out};

use crate::numbers;

#[derive(Args)]
pub(crate) struct Threads {
    /// How many threads to use, up to 256 [default: one for each core]
    #[arg(long, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<usize>,
}

impl Threads {
    /// Starts rayon's pool. Left to start itself, it would panic where this fails.
    pub(crate) fn start(&self) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0));
        pool.build_global().ok().context("the system refused to start threads; lower --threads")
    }
}

pub(crate) fn threads(text: &str) -> Result<usize, &'static str> {
    let count = numbers::parse_u64(text).ok().filter(|count| (1..=256).contains(count));
    count.map(|count| count as usize).ok_or("give a whole number from 1 to 256")
}

/// Other names for a strategy.
const ALIASES: [(&str, &str); 2] = [("top-down", "memoized"), ("bottom-up", "tabulation")];
/// Words that fit several strategies.
const TIPS: [(&str, &str); 3] = [
    ("dp", "memoized (top-down) or tabulation (bottom-up)"),
    ("dfs", "naive, memoized or deepening"),
    ("recursion", "naive, or memoized if it has a cache"),
];

/// A strategy's name. With `auto` set it names one strategy, or "auto"; otherwise it is part of a list.
#[derive(Clone)]
pub(crate) struct StrategyName {
    pub(crate) auto: bool,
}

/// What `--strategy` names.
#[derive(Clone)]
pub(crate) enum Chosen {
    Auto,
    Five,
    Listed(&'static dyn Strategy),
    Greedy(Policy),
}

impl Chosen {
    /// None unless it is one strategy.
    pub(crate) fn strategy(&self) -> Option<&dyn Strategy> {
        match self {
            Self::Auto | Self::Five => None,
            Self::Listed(strategy) => Some(*strategy),
            Self::Greedy(policy) => Some(policy),
        }
    }
}

/// The named strategies, without repeats.
pub(crate) fn each_once(named: &[Chosen]) -> Vec<&dyn Strategy> {
    let mut strategies: Vec<&dyn Strategy> = Vec::new();
    let five = |chosen: &Chosen| if let Chosen::Five = chosen { makeone::five() } else { &[] };
    for strategy in named.iter().flat_map(|it| five(it).iter().copied().chain(it.strategy())) {
        if strategies.iter().all(|earlier| earlier.info() != strategy.info()) {
            strategies.push(strategy);
        }
    }
    strategies
}

impl StrategyName {
    fn listed(&self) -> Vec<PossibleValue> {
        let auto = PossibleValue::new("auto").help("The fastest exact strategy for each N.");
        let named = makeone::every_strategy().iter().map(|strategy| {
            let info = strategy.info();
            PossibleValue::new(info.name().to_owned()).help(info.idea().to_owned())
        });
        let five =
            PossibleValue::new("five").help("greedy, memoized, tabulation, backtrack and bfs.");
        let aliases = ALIASES
            .map(|(alias, name)| PossibleValue::new(alias).help(format!("The same as {name}.")));
        [if self.auto { auto } else { five }].into_iter().chain(named).chain(aliases).collect()
    }
}

impl TypedValueParser for StrategyName {
    type Value = Chosen;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<Chosen, clap::Error> {
        let name = numbers::to_ascii(value.to_string_lossy().trim());
        let refusal =
            |cause: String| clap::Error::raw(clap::error::ErrorKind::ValueValidation, cause);
        if let Some(policy) = name.strip_prefix("greedy:") {
            return policy.parse().map(Chosen::Greedy).map_err(|cause| refusal(cause.to_string()));
        }
        if let Some((word, likely)) =
            TIPS.into_iter().find(|(word, _)| name.eq_ignore_ascii_case(word))
        {
            return Err(refusal(format!(
                "'{word}' fits several strategies; tip: you may mean {likely}"
            )));
        }
        if name == "five" && !self.auto {
            return Ok(Chosen::Five);
        }
        let name =
            ALIASES.into_iter().find(|(alias, _)| *alias == name).map_or(&name[..], |it| it.1);
        if let Some(strategy) = makeone::strategy(name) {
            return Ok(Chosen::Listed(strategy));
        }
        PossibleValuesParser::new(self.listed())
            .parse_ref(command, arg, value)
            .map(|_| Chosen::Auto)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.listed().into_iter()))
    }
}

pub(crate) const FORMATS: [(&str, Format, &str); 3] = [
    ("count", Format::Count, "The number of steps"),
    ("down", Format::Down, "The number of steps, then the path from N down"),
    ("up", Format::Up, "The number of steps, then the path up to N"),
];

pub(crate) fn answer_format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(FORMATS.map(|(name, _, help)| PossibleValue::new(name).help(help)))
        .try_map(|given| {
            FORMATS
                .iter()
                .find(|(name, ..)| *name == given)
                .map(|found| found.1)
                .ok_or("no such format")
        })
}
