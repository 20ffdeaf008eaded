//! Reading moves as people write them: `-1, +1, *2:0`.

use std::str::FromStr;

use crate::action::Equation;
use crate::text::{Misread, parse_number, quote, to_ascii};
use crate::{Action, BadInput, Condition, Error, MoveKind, NumberSet, PricedMove, Rule};

/// The largest number that a move may hold.
const LARGEST: u64 = 1_000_000_000_000_000_000;
const TOO_LARGE: &str = "its numbers may be at most 10^18";
const BY_ZERO: &str = "nothing can be divided by 0";
const SETS: &str = "the known sets are -square, -cube, -triangular, -fibonacci, -prime, -digit, \
                    powers as in -6^k, /prime, /divisor and /small-divisor";
const ONLY_DOWN: &str = "a set may only lead down, since upward most sets give a value endlessly \
                         many moves";
/// Korean and Japanese keyboards type the last two.
const COMMAS: [char; 3] = [',', '，', '、'];

/// Reads a list of moves between commas.
///
/// A move is `+k`, `-k`, `*k`, `*k+r`, `/k`, `//k`, the powers of a base as in `-6^k`, or one of
/// [`MoveKind::NAMED`]. It may end in `:COST`, and then in `if` and [conditions](Condition). A number
/// may be written `1_000`, `1.5e3` or `10^18`. `x`, `×`, `÷`, `−` and full-width forms are read too.
pub fn parse_moves(list: &str) -> Result<Vec<Rule>, Error> {
    if list.contains(COMMAS) {
        return list.split(COMMAS).map(str::parse).collect();
    }
    // Without commas, spaces may stand between the moves, or inside a single one.
    let apart: Result<Vec<_>, _> = list.split_whitespace().map(str::parse).collect();
    match (list.parse(), apart) {
        (Ok(_), Ok(moves)) if moves.len() > 1 => {
            Err(refusal(list, "it could be one move or two; drop the space, or add a comma"))
        }
        (_, Ok(moves)) => Ok(moves),
        (one, Err(_)) => Ok(vec![one?]),
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let read = read_rule(&to_ascii(text.trim()).to_lowercase());
        read.and_then(|rule| check(&rule).map(|()| rule)).map_err(|cause| refusal(text, cause))
    }
}

impl FromStr for PricedMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rule: Rule = text.parse()?;
        let action = rule.kind.action().filter(|_| rule.conditions.is_empty());
        let action =
            action.ok_or_else(|| refusal(text, "name one plain move, such as -4 or /2"))?;
        Ok(Self::new(action, rule.cost))
    }
}

fn refusal(text: &str, cause: &'static str) -> Error {
    Error::BadInput(BadInput::BadMove { text: quote(text.trim()), cause })
}

/// Refuses a move that no puzzle may have.
pub(crate) fn check_rule(rule: &Rule) -> Result<(), Error> {
    check(rule).map_err(|cause| refusal(&rule.to_string(), cause))
}

fn check(rule: &Rule) -> Result<(), &'static str> {
    let largest = match rule.kind {
        MoveKind::Plain(Action::Divide(0) | Action::DivideDown(0)) => return Err(BY_ZERO),
        MoveKind::Plain(Action::Multiply { by: 0, .. }) => {
            return Err("a factor must be at least 1");
        }
        MoveKind::Plain(action) => {
            let Equation { times, plus, over, .. } = action.equation();
            times.max(plus.abs()).max(over) as u64
        }
        MoveKind::Subtract(NumberSet::Powers(..2)) => return Err("a base must be at least 2"),
        MoveKind::Subtract(NumberSet::Powers(base)) => base,
        MoveKind::Subtract(_) | MoveKind::SubtractDigit | MoveKind::Divide(_) => 0,
    };
    if rule.conditions.iter().any(|condition| condition.modulus == Some(0)) {
        return Err(BY_ZERO);
    }
    if largest.max(rule.cost) > LARGEST { Err(TOO_LARGE) } else { Ok(()) }
}

fn read_rule(text: &str) -> Result<Rule, &'static str> {
    let (text, conditions) = Condition::split_off(text);
    let (kind, cost) = text.split_once(':').unwrap_or((text, "1"));
    let kind = read_kind(kind.trim())?;
    if cost.trim().is_empty() {
        return Err("a cost must follow the colon, as in *2:0");
    }
    let cost = read_number(cost, "a cost is a whole number from 0 to 10^18")?;
    Ok(Rule { kind, cost, conditions: conditions? })
}

fn read_kind(text: &str) -> Result<MoveKind, &'static str> {
    let text = text.replace('÷', "/");
    let (sign, name) = text.split_at(text.ceil_char_boundary(1));
    let name = name.trim();
    let is_a_word = name.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
    if !"+-*x/".contains(sign) || !(is_a_word || name.ends_with("^k")) {
        return read_action(&text).map(MoveKind::Plain);
    }

    let singular = name.strip_suffix('s').unwrap_or(name);
    let mut named =
        MoveKind::NAMED.into_iter().filter(|(known, _)| known[1..] == *singular).peekable();
    let is_known = named.peek().is_some() || name.ends_with("^k");
    match (sign, name.strip_suffix("^k")) {
        ("-", Some(base)) => Ok(MoveKind::Subtract(NumberSet::Powers(read_number(base, SETS)?))),
        ("+" | "*" | "x", _) if is_known => Err(ONLY_DOWN),
        _ => named.find(|(known, _)| known.starts_with(sign)).map(|(_, kind)| kind).ok_or(SETS),
    }
}

fn read_action(text: &str) -> Result<Action, &'static str> {
    const FORMS: &str = "a move is +k, -k, *k, *k+r, /k or //k, with whole numbers for k and r, or a \
                         set such as -square";
    let mut letters = text.chars();
    let sign = letters.next().ok_or("it is empty; put one move between each two commas")?;
    let rest = letters.as_str();
    match sign {
        '+' => Ok(Action::Add(read_number(rest, FORMS)?)),
        '-' => Ok(Action::Subtract(read_number(rest, FORMS)?)),
        '/' if let Some(rest) = rest.strip_prefix('/') => {
            Ok(Action::DivideDown(read_number(rest, FORMS)?))
        }
        '/' => Ok(Action::Divide(read_number(rest, FORMS)?)),
        '*' | 'x' => {
            let (by, plus) = rest.split_once('+').unwrap_or((rest, "0"));
            Ok(Action::Multiply { by: read_number(by, FORMS)?, plus: read_number(plus, FORMS)? })
        }
        _ => Err(FORMS),
    }
}

/// Any number with no sign in it, since inside a move a sum or a product would look like further
/// moves. Anything else is refused with `complaint`.
fn read_number(text: &str, complaint: &'static str) -> Result<u64, &'static str> {
    if text.replace("**", "^").contains(['+', '-', '*']) {
        return Err(complaint);
    }
    parse_number(text)
        .map_err(|cause| if cause == Misread::TooLarge { TOO_LARGE } else { complaint })
}
