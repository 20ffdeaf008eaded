//! Numbers and users' text, worded for people.

pub(crate) use makeone::compare::words::{
    bytes, counted, grouped, has_unit_costs, outcome, seconds, why_skipped,
};

/// Spells out whatever could steer a terminal or hide from the eye.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        let invisible = matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{feff}');
        if c.is_control() || invisible {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Cuts the middle out of a text that is too long to quote.
pub(crate) fn clip(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    if chars.len() <= 48 {
        return text.to_owned();
    }
    chars[..24].iter().chain(&['…']).chain(&chars[chars.len() - 12..]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_stay_text() {
        assert_eq!(escape("한\u{1b}[2J\r\u{202e}\"ok\""), r#"한\u{1b}[2J\r\u{202e}"ok""#);
    }

    #[test]
    fn a_long_text_is_cut_between_characters() {
        assert_eq!(clip(&"é".repeat(100)).chars().count(), 37);
    }
}
