//! Reads a problem file of format 1. Every fault is reported with its line.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use makeone_core::{Action, PricedMove, Puzzle};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::error::ProblemError;
use super::file::{FULLEST_INPUT, ProblemFile, Site};
use super::input::Input;
use super::layout::{Layout, Template, fill, is_path};
use super::ranges::{Condition, Ranges};
use super::terms::{MoveTerms, Term, is_name, parse_number};
use super::words::split_words;
use crate::format::{CASE, COST, PATH, PATH_REVERSED, VALUES};

const FORMAT: i64 = 1;
const MAX_VARIABLES: usize = 8;
const MAX_CONDITIONS: usize = 32;
const MAX_QUESTIONS: u64 = 100_000;

type Text = Spanned<String>;
type Pair = Spanned<Vec<Value>>;

#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<Value>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(rename = "format")]
    _format: i64,
    name: String,
    title: String,
    description: Option<String>,
    tests: Option<Pair>,
    input: Text,
    moves: Text,
    start: Spanned<Value>,
    goal: Spanned<Value>,
    bounds: Option<Pair>,
    #[serde(default)]
    require: Vec<Text>,
    output: Text,
    unreachable: Option<Text>,
    function: Option<Text>,
    site: Option<Text>,
    published: Option<Spanned<Published>>,
    ranges: BTreeMap<String, Spanned<Value>>,
    #[serde(default)]
    samples: Vec<Sample>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Published {
    seconds: Option<f64>,
    megabytes: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sample {
    input: Text,
    output: Text,
}

/// The file's text, in which a fault is placed.
struct FileText<'a>(&'a str);

impl FileText<'_> {
    fn line_at(&self, offset: usize) -> usize {
        self.0.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }

    /// Reads `key` with `read`, whose complaint gets the key's line.
    fn read<K, T>(
        &self,
        key: &Spanned<K>,
        read: impl FnOnce(&K) -> Result<T, String>,
    ) -> Result<T, ProblemError> {
        read(key.get_ref()).map_err(|cause| self.fault(key, cause))
    }

    fn fault<K>(&self, key: &Spanned<K>, cause: impl Into<String>) -> ProblemError {
        ProblemError { line: self.line_at(key.span().start), cause: cause.into() }
    }

    fn read_optional<K, T>(
        &self,
        key: Option<&Spanned<K>>,
        read: impl FnOnce(&K) -> Result<T, String>,
    ) -> Result<Option<T>, ProblemError> {
        key.map(|key| self.read(key, read)).transpose()
    }

    fn keys<T: serde::de::DeserializeOwned>(&self) -> Result<T, ProblemError> {
        toml::from_str(self.0).map_err(|error| {
            let line = self.line_at(error.span().map_or(0, |span| span.start));
            let mut cause = error.message().replace(" field `", " key `");
            if let Some(character) = self.0.lines().nth(line - 1).and_then(lookalike_in) {
                cause = format!("{cause}; the line holds {character}");
            }
            ProblemError { line, cause }
        })
    }

    /// This comes first, since a later format may have any keys.
    fn check_format(&self) -> Result<(), ProblemError> {
        let missing =
            ProblemError { line: 1, cause: format!("it must begin with format = {FORMAT}") };
        self.read(&self.keys::<Version>()?.format.ok_or(missing)?, |format| {
            match format.as_integer() {
                Some(FORMAT) => Ok(()),
                Some(later) if later > FORMAT => Err(format!(
                    "format {later} needs a later makeone; this one reads format {FORMAT}"
                )),
                _ => Err(format!("the format must be the number {FORMAT}")),
            }
        })
    }
}

/// Names a character that word processors and web pages put where TOML wants a plain one.
fn lookalike_in(line: &str) -> Option<String> {
    line.chars().find_map(|character| {
        let kind = match character {
            '“' | '”' | '‘' | '’' => "quotation mark",
            '\u{200b}' => "space",
            _ if character.is_whitespace() && !character.is_ascii() => "space",
            _ => return None,
        };
        Some(format!("U+{:04X}, which is not a plain {kind}", u32::from(character)))
    })
}

pub(crate) fn read(text: &str) -> Result<(ProblemFile, Vec<Sample>), ProblemError> {
    if text.len() > ProblemFile::LARGEST {
        return Err(ProblemError { line: 1, cause: "the file is longer than 1 MB".into() });
    }
    let source = FileText(text.trim_start_matches('\u{feff}'));
    source.check_format()?;
    let keys: Keys = source.keys()?;
    let variables = source.read(&keys.input, |input| read_variables(input))?;
    let term = |value: &Value| Term::parse(&text_of(value)?, &variables);
    let moves = source.read(&keys.moves, |list| read_moves(list, &variables))?;
    let output = source.read(&keys.output, |output| read_output(output, &moves))?;
    let unreachable = match &keys.unreachable {
        Some(words) => source.read(words, |words| read_unreachable(words, &output))?,
        None => source.read(&keys.output, |_| read_unreachable("-1", &output))?,
    };
    let bounds = source.read_optional(keys.bounds.as_ref(), |ends| read_pair(ends, term))?;
    let tests = source.read_optional(keys.tests.as_ref(), |ends| read_tests(ends))?;
    let published_time = source.read_optional(keys.published.as_ref(), |published| {
        let time = published.seconds.map(Duration::try_from_secs_f64).transpose();
        time.map_err(|_| "seconds must be a number of 0 or more".into())
    })?;
    let site = source.read_optional(keys.site.as_ref(), |name| read_site(name))?;
    let lines = keys.input.get_ref().lines().map(|line| line.split_whitespace().count());

    let mut problem = ProblemFile {
        source: source.0.to_owned(),
        name: keys.name.clone(),
        title: keys.title.clone(),
        description: keys.description.clone(),
        tests,
        line_lengths: lines.filter(|&length| length > 0).collect(),
        ranges: read_ranges(&source, &keys, &variables)?,
        moves,
        start: source.read(&keys.start, term)?,
        goal: source.read(&keys.goal, term)?,
        has_upper_bound: bounds.is_some(),
        bounds: bounds.unwrap_or([Term::Number(0), Term::Number(u64::MAX)]),
        layout: Layout { output, unreachable, first_case: 1 },
        function: None,
        site: site.or(keys.name.starts_with("boj-").then_some(Site::Baekjoon)),
        published_time: published_time.flatten(),
        published_megabytes: keys.published.as_ref().and_then(|it| it.get_ref().megabytes),
        samples: Vec::new(),
        moves_line: source.line_at(keys.moves.span().start),
        variables,
    };
    if let Some(first) = keys.require.first()
        && problem.ranges.corners().is_empty()
    {
        return Err(source.fault(first, "no input within the ranges meets all these conditions"));
    }
    problem.function =
        source.read_optional(keys.function.as_ref(), |name| read_function(name, &problem))?;
    for sample in &keys.samples {
        let input = source.read(&sample.input, |text| {
            let numbers: Result<Vec<u64>, _> = split_words(text).map(parse_number).collect();
            problem.input(&numbers?).map_err(|cause| format!("the sample is not allowed: {cause}"))
        })?;
        problem.samples.push(input.0);
    }
    Ok((problem, keys.samples))
}

pub(crate) fn check_samples(problem: &ProblemFile, samples: &[Sample]) -> Result<(), ProblemError> {
    for (sample, questions) in samples.iter().zip(&problem.samples) {
        FileText(&problem.source).read(&sample.output, |output| {
            match problem.check(&Input(questions.clone()), output.as_bytes()) {
                Ok(None) => Ok(()),
                Ok(Some(finding)) => Err(format!("the sample's output is wrong: {finding}")),
                Err(cause) => Err(format!("the sample cannot be answered: {cause}")),
            }
        })?;
    }
    Ok(())
}

fn read_variables(input: &str) -> Result<Vec<String>, String> {
    let names: Vec<String> = input.split_whitespace().map(str::to_owned).collect();
    if !(1..=MAX_VARIABLES).contains(&names.len()) {
        return Err(format!("the input must name 1 to {MAX_VARIABLES} variables, as in \"N K\""));
    }
    for (place, name) in names.iter().enumerate() {
        if !is_name(name) {
            return Err(format!(
                "'{name}' cannot be a variable; use English letters, digits and _"
            ));
        }
        if names[..place].contains(name) {
            return Err(format!("the variable {name} is named twice"));
        }
    }
    Ok(names)
}

fn read_ranges(
    source: &FileText<'_>,
    keys: &Keys,
    variables: &[String],
) -> Result<Ranges, ProblemError> {
    for (name, range) in &keys.ranges {
        if !variables.contains(name) {
            let advice = "every other key belongs above [ranges]";
            return Err(source.fault(range, format!("'{name}' is an unknown variable; {advice}")));
        }
    }
    let mut ends = Vec::new();
    for name in variables {
        let Some(range) = keys.ranges.get(name) else {
            let cause = format!("the variable {name} has no line under [ranges]");
            return Err(source.fault(&keys.input, cause));
        };
        let pair = range.get_ref().as_array().map_or(&[][..], Vec::as_slice);
        ends.push(source.read(range, |_| read_range(pair))?);
    }
    if let Some(extra) = keys.require.get(MAX_CONDITIONS) {
        let cause = format!("there may be at most {MAX_CONDITIONS} conditions");
        return Err(source.fault(extra, cause));
    }
    let conditions =
        keys.require.iter().map(|it| source.read(it, |text| Condition::parse(text, variables)));
    Ok(Ranges { ends, conditions: conditions.collect::<Result<_, _>>()? })
}

fn read_tests(ends: &[Value]) -> Result<RangeInclusive<u64>, String> {
    let [low, high] = read_range(ends)?;
    if low == 0 || high > MAX_QUESTIONS {
        Err(format!("an input may have from 1 to {MAX_QUESTIONS} questions"))
    } else if low > FULLEST_INPUT {
        Err(format!("the judge asks at most {FULLEST_INPUT} questions at once; allow so few"))
    } else {
        Ok(low..=high)
    }
}

fn read_range(ends: &[Value]) -> Result<[u64; 2], String> {
    match read_pair(ends, |end| parse_number(&text_of(end)?))? {
        [low, high] if low > high => Err(format!("the range from {low} to {high} is reversed")),
        ends => Ok(ends),
    }
}

fn read_pair<T>(
    ends: &[Value],
    read: impl Fn(&Value) -> Result<T, String>,
) -> Result<[T; 2], String> {
    let [low, high] = ends else { return Err("give two ends, as in [1, \"10^6\"]".into()) };
    Ok([read(low)?, read(high)?])
}

/// A number may stand with or without quotes.
fn text_of(value: &Value) -> Result<String, String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(number) => Ok(number.to_string()),
        other => Err(format!(
            "give a whole number, or text such as \"10^6\", not this {}",
            other.type_str()
        )),
    }
}

fn read_moves(list: &str, variables: &[String]) -> Result<Vec<MoveTerms>, String> {
    // A puzzle knows how many moves it may have.
    let stand_ins = vec![PricedMove::new(Action::Add(1), 1); list.split(',').count()];
    Puzzle::new(&stand_ins, 0).map_err(|error| error.to_string())?;
    list.split(',').map(|text| MoveTerms::parse(text, variables)).collect()
}

fn read_output(text: &str, moves: &[MoveTerms]) -> Result<Template, String> {
    let output = Template::parse(text, &[COST, VALUES, PATH, PATH_REVERSED, CASE])?;
    let has_one_price =
        moves.iter().all(|it| it.cost == moves[0].cost && matches!(it.cost, Term::Number(1..)));
    if output.has(VALUES) && !output.has_a_path() && !has_one_price {
        let cause = "at these costs cheapest routes may differ in length";
        return Err(format!("{cause}, so {VALUES} needs a path beside it"));
    }
    Ok(output)
}

/// A checker tells the two kinds of answer apart by their first words.
fn read_unreachable(text: &str, output: &Template) -> Result<Template, String> {
    let unreachable = Template::parse(text, &[CASE])?;
    let without_digits = |word: &str| word.replace(|c: char| c.is_ascii_digit(), "");
    let could_be = |(word, pattern): (&str, &str)| {
        let pattern = if is_path(pattern) { "0" } else { pattern };
        without_digits(&fill(word, 0, 0, 0)) == without_digits(&fill(pattern, 0, 0, 0))
    };
    if output.has_a_path() && unreachable.words().zip(output.words()).all(could_be) {
        return Err(format!("'{text}' for no route could also begin an answer with a path"));
    }
    Ok(unreachable)
}

fn read_function(name: &str, problem: &ProblemFile) -> Result<String, String> {
    if !is_name(name) {
        Err(format!("'{name}' cannot name a function; use English letters, digits and _"))
    } else if problem.suits_a_function() {
        Ok(name.to_owned())
    } else {
        Err("a function needs a problem whose output is {cost} or -1".into())
    }
}

fn read_site(name: &str) -> Result<Site, String> {
    match name.to_ascii_lowercase().as_str() {
        "baekjoon" => Ok(Site::Baekjoon),
        "geeksforgeeks" => Ok(Site::GeeksforGeeks),
        "hackerrank" => Ok(Site::HackerRank),
        "leetcode" => Ok(Site::LeetCode),
        "programmers" => Ok(Site::Programmers),
        _ => Err(format!(
            "'{name}' is an unknown site; give baekjoon, geeksforgeeks, hackerrank, leetcode or \
             programmers, or leave the key out"
        )),
    }
}
