//! The flags that say which puzzle is meant.

use std::ops::RangeInclusive;

use clap::Args;
use makeone::{Error, Puzzle, Rules};

use crate::numbers::{parse_other, range_ends, to_ascii};
use crate::text::flag;

#[derive(Args, Clone)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RulesFlags {
    /// Subtract 1, or divide by one of these: 1 to 6 divisors from 2 to 20 [default: 2,3]
    #[arg(long, value_name = "LIST", value_parser = divisors, allow_hyphen_values = true)]
    divisors: Option<Divisors>,
    /// Any 1 to 16 moves instead, as in "-1,+1,*2:0": +k, -k, *k, *k+r or /k, each with an optional :COST
    #[arg(long, value_name = "LIST", conflicts_with = "divisors", allow_hyphen_values = true)]
    moves: Option<String>,
    /// The value to reach [default: 1]
    #[arg(long, value_name = "G", value_parser = parse_other, allow_negative_numbers = true)]
    goal: Option<u64>,
    /// The values that may be used, both ends included; either may be left out [default: 0..]
    #[arg(long, value_name = "LOW..HIGH", value_parser = bounds, allow_hyphen_values = true)]
    bounds: Option<(u64, Option<u64>)>,
}

/// A puzzle, and how it was asked for.
#[derive(Default)]
pub(crate) struct Setting {
    pub(crate) puzzle: Puzzle,
    has_moves_flag: bool,
}

impl RulesFlags {
    pub(crate) fn setting(&self) -> Result<Setting, Error> {
        let goal = self.goal.unwrap_or(1);
        let puzzle = if let Some(moves) = &self.moves {
            Puzzle::parse(moves, goal)?
        } else {
            let divisors = self.divisors.as_ref().map_or(&[2, 3][..], |list| &list.0);
            Puzzle::new(Puzzle::from(&Rules::new(divisors, 1)?).moves(), goal)?
        };
        let (low, high) = self.bounds.unwrap_or_default();
        let puzzle = puzzle.bounded(low, high)?;
        Ok(Setting { puzzle, has_moves_flag: self.moves.is_some() })
    }

    pub(crate) fn are_given(&self) -> bool {
        !self.given().is_empty()
    }

    /// The flags that were given, as a shell takes them.
    pub(crate) fn given(&self) -> Vec<String> {
        let list = |it: &Divisors| it.0.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        let or_nothing = |end: Option<u64>| end.map(|end| end.to_string()).unwrap_or_default();
        let values = [
            ("divisors", self.divisors.as_ref().map(list)),
            ("moves", self.moves.clone()),
            ("goal", self.goal.map(|goal| goal.to_string())),
            ("bounds", self.bounds.map(|(low, high)| format!("{low}..{}", or_nothing(high)))),
        ];
        values.into_iter().filter_map(|(name, value)| Some(flag(name, value?))).collect()
    }
}

impl From<Puzzle> for Setting {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, has_moves_flag: true }
    }
}

impl Setting {
    /// Whether answers speak of costs and of reachability, and not only of steps.
    pub(crate) fn is_general(&self) -> bool {
        self.has_moves_flag || self.puzzle.rules().is_none()
    }

    /// Without `--moves`, N below a goal of 1 is a mistake rather than a question.
    pub(crate) fn check_starts(&self, starts: &RangeInclusive<u64>) -> Result<(), Error> {
        let n = *starts.start().min(starts.end());
        if !self.has_moves_flag && n == 0 && self.puzzle.goal() == 1 {
            return Err(Error::BelowGoal { n, goal: 1 });
        }
        self.puzzle.check_starts(starts, u64::MAX)
    }
}

#[derive(Clone)]
struct Divisors(Vec<u64>);

fn divisors(list: &str) -> Result<Divisors, &'static str> {
    let list = to_ascii(list);
    let items = list.split([',', '、', ' ']).filter(|item| !item.is_empty());
    let parsed: Result<_, _> = items.map(parse_other).collect();
    parsed.map(Divisors).map_err(|_| "give whole numbers from 2 to 20 between commas, as in 2,3,5")
}

fn bounds(text: &str) -> Result<(u64, Option<u64>), String> {
    let [low, high] = range_ends(text).ok_or("give two values around .., as in 1..10^6")?;
    let end = |name: &str, text: Option<String>| {
        let end = text.map(|text| parse_other(&text)).transpose();
        end.map_err(|cause| format!("its {name} end is {cause}"))
    };
    Ok((end("lower", low)?.unwrap_or(0), end("upper", high)?))
}
