//! The places in a problem file where a number or a variable stands.

use makeone_core::{Action, PricedMove, support};

/// A number, or the variable at that place in a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Number(u64),
    Variable(usize),
}

impl Term {
    pub(super) fn parse(text: &str, variables: &[String]) -> Result<Self, String> {
        let text = text.trim();
        if !is_name(text) {
            return parse_number(text).map(Self::Number);
        }
        let place = variables.iter().position(|name| name == text);
        place.map(Self::Variable).ok_or_else(|| {
            format!("'{text}' is an unknown variable; the input has {}", variables.join(", "))
        })
    }

    pub(super) fn value(self, numbers: &[u64]) -> u64 {
        match self {
            Self::Number(number) => number,
            Self::Variable(place) => numbers[place],
        }
    }

    pub(super) fn variable(self) -> Option<usize> {
        match self {
            Self::Number(_) => None,
            Self::Variable(place) => Some(place),
        }
    }
}

/// A letter or `_`, then letters, digits and `_`.
pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

pub(super) fn parse_number(text: &str) -> Result<u64, String> {
    support::parse_number(text).map_err(|_| {
        format!("'{text}' is no whole number from 0 to 2^64-1; write it as 1000, 10^9 or 2^31-1")
    })
}

/// A move whose numbers may be variables.
#[derive(Clone, Copy, Debug)]
pub(super) struct MoveTerms {
    /// One of `+ - * /`.
    pub(super) sign: char,
    pub(super) amount: Term,
    /// The r of `*k+r`.
    pub(super) plus: Term,
    pub(super) cost: Term,
}

impl MoveTerms {
    pub(super) fn parse(text: &str, variables: &[String]) -> Result<Self, String> {
        let text = text.trim();
        let (sign, rest) = text.split_at(text.ceil_char_boundary(1));
        let (action, cost) = rest.split_once(':').unwrap_or((rest, "1"));
        let (amount, plus) = action.split_once('+').unwrap_or((action, "0"));

        // With 1 for each variable it is a plain move, whose reader knows the forms and the limits.
        let plain = |part: &str| {
            part.replace(part.trim(), if is_name(part.trim()) { "1" } else { part.trim() })
        };
        let added = if action.contains('+') { format!("+{}", plain(plus)) } else { String::new() };
        let example = format!("{sign}{}{added}:{}", plain(amount), plain(cost));
        let example: PricedMove = example.parse().map_err(|error| match error {
            makeone_core::Error::BadMove { cause, .. } => {
                format!("'{text}' cannot be a move: {cause}")
            }
            other => other.to_string(),
        })?;

        Ok(Self {
            sign: example.action.to_string().remove(0),
            amount: Term::parse(amount, variables)?,
            plus: Term::parse(plus, variables)?,
            cost: Term::parse(cost, variables)?,
        })
    }

    pub(super) fn with(&self, numbers: &[u64]) -> PricedMove {
        let amount = self.amount.value(numbers);
        let action = match self.sign {
            '+' => Action::Add(amount),
            '-' => Action::Subtract(amount),
            '*' => Action::Multiply { by: amount, plus: self.plus.value(numbers) },
            _ => Action::Divide(amount),
        };
        PricedMove::new(action, self.cost.value(numbers))
    }
}
