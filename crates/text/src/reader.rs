//! The one reader of numbers: `1000000`, `1,000,000`, `1.00E+06`, `10^6`, `18*20^12-1`. No value
//! passes through a float.

use crate::whole::Whole;

/// The longest text of a number: room for 10,000 digits, with a separator after each.
pub const LONGEST_NUMBER: usize = 20_100;

/// Why a text is no number. Each message is written to follow "the text is".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Misread {
    #[error("not a number; write digits, or a form such as 1e6, 10^6 or 2^64-1")]
    Word,
    #[error("ambiguous, as a no-break or thin space may only separate thousands")]
    AmbiguousSpace,
    #[error("not one number; keep a single column, or put white space between numbers")]
    Columns,
    #[error("a fraction; give a whole number")]
    Fraction,
    #[error("negative; give 0 or more")]
    Negative,
    #[error("ambiguous, as a dot can mark decimals or thousands; write it without dots")]
    AmbiguousDot,
    #[error("ambiguous, as a comma may only separate thousands; put white space between numbers")]
    AmbiguousComma,
    #[error("too large; the limit is 2^64-1")]
    TooLarge,
    #[error("too long; a number may have at most 10000 digits")]
    TooLong,
    #[error("not text; save the file as UTF-8, or as UTF-16 with its byte order mark")]
    NotText,
}

/// Reads a whole number as people and spreadsheets write it, into a type of any width.
pub fn read_whole<W: Whole>(text: &str) -> Result<W, Misread> {
    if text.chars().count() > LONGEST_NUMBER {
        return Err(Misread::TooLong);
    }
    if let Ok(plain) = text.parse::<u64>() {
        return Ok(plain.into());
    }
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(Misread::NotText);
    }
    let text =
        join_groups(with_carets(&to_ascii(text.trim())))?.replace("**", "^").to_ascii_lowercase();
    // Spaces may stand around a sign, but not between digits.
    let text: String = text.split_inclusive(SIGNS).map(without_spaces).collect();
    let mut reader = Reader { rest: &text };
    // Without a power, 2026-12-25 or 10-20 is more likely a date or a range than a sum.
    let value = reader.sum(text.contains(['^', 'e']));
    // In "1.5 apples" the trouble is not the fraction.
    let foreign = text.contains(|c: char| !c.is_ascii_digit() && !"+-*^.,_e".contains(c));
    if foreign || (value.is_ok() && !reader.rest.is_empty()) {
        let has_cells = text.contains([',', ';']);
        return Err(if has_cells { Misread::Columns } else { Misread::Word });
    }
    value
}

/// Folds the full-width forms of Korean and Japanese keyboards, and typeset signs, into ASCII.
pub fn to_ascii(text: &str) -> String {
    let fold = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '−' => '-',
        '×' | '·' => '*',
        _ => c,
    };
    text.chars().map(fold).collect()
}

const SIGNS: [char; 4] = ['+', '-', '*', '^'];

/// A piece of a text that ends in at most one sign, with no spaces before or after its digits.
fn without_spaces(piece: &str) -> String {
    let digits = piece.trim_end_matches(SIGNS);
    digits.trim().to_owned() + &piece[digits.len()..]
}

/// Whether `c` is a space that many countries write between thousands, and that no keyboard
/// puts between numbers.
pub fn is_group_space(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}')
}

/// Takes such spaces out of `1 234 567`.
fn join_groups(text: String) -> Result<String, Misread> {
    let Some((first, rest)) = text.split_once(is_group_space) else { return Ok(text) };
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let are_thousands = (1..=3).contains(&first.len())
        && is_digits(first)
        && rest.split(is_group_space).all(|group| group.len() == 3 && is_digits(group));
    if are_thousands { Ok(text.replace(is_group_space, "")) } else { Err(Misread::AmbiguousSpace) }
}

/// Turns `10¹⁸`, as the docs and `compare` print it, into `10^18`.
fn with_carets(text: &str) -> String {
    let mut plain = String::new();
    let mut was_raised = false;
    for c in text.chars() {
        let digit = ('0'..).zip("⁰¹²³⁴⁵⁶⁷⁸⁹".chars()).find(|&(_, raised)| raised == c);
        if digit.is_some() && !was_raised {
            plain.push('^');
        }
        // A plain digit after a raised one must not join the exponent.
        if was_raised && c.is_ascii_digit() {
            plain.push(' ');
        }
        was_raised = digit.is_some();
        plain.push(digit.map_or(c, |(digit, _)| digit));
    }
    plain
}

fn power<W: Whole>(base: W, exponent: u64) -> Result<W, Misread> {
    match base.small() {
        Some(0 | 1) if exponent > 0 => Ok(base),
        _ => base.to_the(exponent.try_into().unwrap_or(u32::MAX)).ok_or(Misread::TooLarge),
    }
}

struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn eat(&mut self, sign: char) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()));
        taken
    }

    /// Whether the next sign, if any, is a minus.
    fn sign(&mut self) -> bool {
        !self.eat('+') && self.eat('-')
    }

    fn sum<W: Whole>(&mut self, may_continue: bool) -> Result<W, Misread> {
        let (mut added, mut subtracted) = (W::from(0), W::from(0));
        loop {
            let total = if self.sign() { &mut subtracted } else { &mut added };
            *total = total.plus(&self.product()?).ok_or(Misread::TooLarge)?;
            if !(may_continue && self.rest.starts_with(['+', '-'])) {
                break;
            }
        }
        added.minus(&subtracted).ok_or(Misread::Negative)
    }

    fn product<W: Whole>(&mut self) -> Result<W, Misread> {
        let mut product = W::from(1);
        loop {
            let mut factor = self.literal()?;
            if self.eat('^') {
                if self.sign() {
                    return Err(Misread::Fraction);
                }
                factor = power(factor, self.literal::<W>()?.small().unwrap_or(u64::MAX))?;
            }
            product = product.times(&factor).ok_or(Misread::TooLarge)?;
            if !self.eat('*') {
                return Ok(product);
            }
        }
    }

    /// Digits with their separators, decimals and exponent.
    fn literal<W: Whole>(&mut self) -> Result<W, Misread> {
        let mantissa = self.take(|c| c.is_ascii_digit() || ".,_".contains(c));
        let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let digits: String = mantissa.chars().filter(char::is_ascii_digit).collect();
        if digits.is_empty() || whole.starts_with('_') || whole.ends_with('_') {
            return Err(Misread::Word);
        }
        check_separators(whole, decimals, self.rest.starts_with('e'))?;

        let mut exponent = 0;
        if self.eat('e') {
            let (negative, text) = (self.sign(), self.take(|c| c.is_ascii_digit()));
            if text.is_empty() {
                return Err(Misread::Word);
            }
            let size = i64::from(text.parse().unwrap_or(u32::MAX));
            exponent = if negative { -size } else { size };
        }

        let significant = digits.trim_end_matches('0');
        if significant.is_empty() {
            return Ok(W::from(0));
        }
        let zeros = exponent + (digits.len() - significant.len()) as i64 - decimals.len() as i64;
        let zeros = u64::try_from(zeros).map_err(|_| Misread::Fraction)?;
        let value = W::of_digits(significant).ok_or(Misread::TooLarge)?;
        value.times(&power(W::from(10), zeros)?).ok_or(Misread::TooLarge)
    }
}

fn check_separators(whole: &str, decimals: &str, has_exponent: bool) -> Result<(), Misread> {
    let plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let leads =
        |group: &str| plain(group) && (1..=3).contains(&group.len()) && !group.starts_with('0');
    if let Some((first, rest)) = whole.split_once(',')
        && !(leads(first) && rest.split(',').all(|group| group.len() == 3 && plain(group)))
    {
        return Err(Misread::AmbiguousComma);
    }
    if decimals.contains('_') {
        return Err(Misread::Word);
    }
    if !plain(decimals) || (leads(whole) && decimals.len() == 3 && !has_exponent) {
        return Err(Misread::AmbiguousDot);
    }
    Ok(())
}
