//! The places in a problem file where a number or a variable stands.

use makeone_core::{Action, MoveKind, Rule, text};

/// A number, or the variable at that place in a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Number(u64),
    Variable(usize),
}

impl Term {
    pub(crate) fn parse(text: &str, variables: &[String]) -> Result<Self, String> {
        let text = text.trim();
        if !is_name(text) {
            return parse_number(text).map(Self::Number);
        }
        let place = variables.iter().position(|name| name == text);
        place.map(Self::Variable).ok_or_else(|| {
            format!("'{text}' is an unknown variable; the input has {}", variables.join(", "))
        })
    }

    pub(crate) fn value(self, numbers: &[u64]) -> u64 {
        match self {
            Self::Number(number) => number,
            Self::Variable(place) => numbers[place],
        }
    }

    /// The number, or the variable's name.
    pub(crate) fn spelled(self, variables: &[String]) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Variable(place) => variables[place].clone(),
        }
    }

    pub(crate) fn variable(self) -> Option<usize> {
        match self {
            Self::Number(_) => None,
            Self::Variable(place) => Some(place),
        }
    }
}

/// A letter or `_`, then letters, digits and `_`.
pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

pub(crate) fn parse_number(text: &str) -> Result<u64, String> {
    text::parse_number(text).map_err(|_| {
        format!("'{text}' is no whole number from 0 to 2^64-1; write it as 1000, 10^9 or 2^31-1")
    })
}

/// A move whose numbers may be variables.
#[derive(Clone, Debug)]
pub(crate) struct MoveTerms {
    /// Its kind and its conditions. The terms stand in for its numbers.
    pub(crate) form: Rule,
    pub(crate) amount: Term,
    /// The r of `*k+r`.
    pub(crate) plus: Term,
    pub(crate) cost: Term,
}

impl MoveTerms {
    pub(crate) fn parse(text: &str, variables: &[String]) -> Result<Self, String> {
        let text = text.trim();
        let ascii = text::to_ascii(text);
        let (head, conditions) = ascii.split_at(ascii.find(" if ").unwrap_or(ascii.len()));
        let sign_length = if head.starts_with("//") { 2 } else { head.ceil_char_boundary(1) };
        let (sign, rest) = head.split_at(sign_length);
        let (action, cost) = rest.split_once(':').unwrap_or((rest, "1"));
        let (amount, plus) = action.split_once('+').unwrap_or((action, "0"));

        // With 1 for each variable it is a plain move, whose reader knows the forms and the limits.
        let names_a_set = !variables.iter().any(|name| name == amount.trim())
            && format!("{sign}{amount}").parse().is_ok_and(|it: Rule| it.kind.action().is_none());
        let plain = |part: &str| {
            part.replace(part.trim(), if is_name(part.trim()) { "1" } else { part.trim() })
        };
        let first = if names_a_set { amount.to_owned() } else { plain(amount) };
        let added = if action.contains('+') { format!("+{}", plain(plus)) } else { String::new() };
        let form = format!("{sign}{first}{added}:{}{conditions}", plain(cost));
        let form: Rule = form.parse().map_err(|error| match error {
            makeone_core::Error::BadInput(makeone_core::BadInput::BadMove { cause, .. }) => {
                format!("'{text}' cannot be a move: {cause}")
            }
            other => other.to_string(),
        })?;

        Ok(Self {
            form,
            amount: if names_a_set { Term::Number(0) } else { Term::parse(amount, variables)? },
            plus: Term::parse(plus, variables)?,
            cost: Term::parse(cost, variables)?,
        })
    }

    /// One of `+ - * /`.
    pub(crate) fn sign(&self) -> char {
        self.form.kind.to_string().chars().next().unwrap_or_default()
    }

    /// What a fixed move does, as in `×10+1` or `−D`.
    pub(crate) fn spelled(&self, variables: &[String]) -> String {
        let sign = format!("{:#}", self.form.kind).chars().next().unwrap_or_default();
        let amount = self.amount.spelled(variables);
        match self.plus {
            Term::Number(0) => format!("{sign}{amount}"),
            plus => format!("{sign}{amount}+{}", plus.spelled(variables)),
        }
    }

    pub(crate) fn terms(&self) -> [Term; 3] {
        [self.amount, self.plus, self.cost]
    }

    pub(crate) fn with(&self, numbers: &[u64]) -> Rule {
        let amount = self.amount.value(numbers);
        let action = self.form.kind.action().map(|action| match action {
            Action::Add(_) => Action::Add(amount),
            Action::Subtract(_) => Action::Subtract(amount),
            Action::Multiply { .. } => {
                Action::Multiply { by: amount, plus: self.plus.value(numbers) }
            }
            Action::Divide(_) => Action::Divide(amount),
            Action::DivideDown(_) => Action::DivideDown(amount),
        });
        let kind = action.map_or(self.form.kind, MoveKind::Plain);
        Rule { kind, cost: self.cost.value(numbers), conditions: self.form.conditions.clone() }
    }
}

impl From<Rule> for MoveTerms {
    fn from(form: Rule) -> Self {
        let (amount, plus) = match form.kind.action() {
            Some(
                Action::Add(k) | Action::Subtract(k) | Action::Divide(k) | Action::DivideDown(k),
            ) => (k, 0),
            Some(Action::Multiply { by, plus }) => (by, plus),
            None => (0, 0),
        };
        let [amount, plus, cost] = [amount, plus, form.cost].map(Term::Number);
        Self { form, amount, plus, cost }
    }
}
