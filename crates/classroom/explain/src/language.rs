//! The page's languages, each with one file of messages.

use std::collections::BTreeMap;

/// A language of the page. Every page holds them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Korean.
    Korean,
    /// Japanese.
    Japanese,
}

pub(crate) type Messages = BTreeMap<String, String>;

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Korean, Self::Japanese];

    /// `en`, `ko` or `ja`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
            Self::Japanese => "ja",
        }
    }

    pub(crate) fn messages(self) -> Messages {
        let file = match self {
            Self::English => include_str!("../messages/en.json"),
            Self::Korean => include_str!("../messages/ko.json"),
            Self::Japanese => include_str!("../messages/ja.json"),
        };
        serde_json::from_str(file).expect("a message file is a JSON object of strings")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Each message's key, with the names in its `{name}` and `{name:one|many}` places.
    fn outline(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let names = |text: &str| {
            assert!(!text.trim().is_empty());
            text.split('{')
                .skip(1)
                .flat_map(|place| place.split([':', '}']).take(1))
                .map(String::from)
                .collect()
        };
        language.messages().into_iter().map(|(key, text)| (key, names(&text))).collect()
    }

    #[test]
    fn no_language_lacks_a_message_or_a_number_in_one() {
        let english = outline(Language::English);
        for &language in Language::ALL {
            let translated = outline(language);
            assert!(translated.keys().eq(english.keys()), "{language:?}");
            for (key, names) in &english {
                assert_eq!(&translated[key], names, "{key} in {language:?}");
            }
        }
    }
}
