//! Spaces and commas separate numbers, but people also put them between thousands. Where a text may
//! mean either, it is refused.

use makeone::text::to_ascii;

use crate::text::quote;

/// Whether `first` and `second` could be the start of one number, as `12` and `500` are.
fn could_be_one(first: &str, second: &str) -> bool {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&first.len()) && second.len() == 3 && is_digits(first) && is_digits(second)
}

/// Refuses neighbours such as the `1 000` of `1 000 000`. Nobody pads only the later numbers of a list.
pub(crate) fn check_neighbours<'a>(texts: impl IntoIterator<Item = &'a str>) -> Result<(), String> {
    let texts: Vec<String> = texts.into_iter().map(to_ascii).collect();
    for [first, second] in texts.array_windows() {
        let is_padded = |text: &str| text.len() > 1 && text.starts_with('0');
        if could_be_one(first, second) && is_padded(second) && !is_padded(first) {
            return Err(ambiguity(first, second));
        }
    }
    Ok(())
}

/// The items of a list between commas or spaces.
pub(crate) fn list_items(list: &str) -> Result<Vec<String>, String> {
    let list = to_ascii(list).replace('、', ",");
    let words: Vec<&str> = list.split([' ', '\u{3000}']).filter(|word| !word.is_empty()).collect();
    let mut items: Vec<&str> = Vec::new();
    for word in &words {
        let mut previous = None;
        for item in word.split(',').filter(|item| !item.is_empty()) {
            // A bare comma may group thousands if spaces part the other items, or if the item before
            // it would be a repeat.
            if let Some(previous) = previous.filter(|&previous| could_be_one(previous, item))
                && (words.len() > 1 || items[..items.len() - 1].contains(&previous))
            {
                return Err(ambiguity(previous, item));
            }
            previous = Some(item);
            items.push(item);
        }
    }
    check_neighbours(items.iter().copied())?;
    Ok(items.into_iter().map(str::to_owned).collect())
}

fn ambiguity(first: &str, second: &str) -> String {
    format!(
        "'{}' and '{}' are ambiguous, as they may be one number with its thousands apart; write \
         each number as plain digits, and separate all in the same way",
        quote(first),
        quote(second)
    )
}
