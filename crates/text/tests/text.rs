//! Numbers and text, read and written.

use makeone_text::Misread::TooLarge;
use makeone_text::{clip, counted, grouped, parse_number};

#[test]
fn reads_numbers_as_people_write_them() {
    let sums = ["2^10-24", "31^2 + 39", "2^10−24", "8*5^3", "3*7^3-29", "1e+3", "2^10-20-4"];
    for text in ["1000", " 1,000 ", "1_000", "0.1e4", "1e3", "10^3", "10³", "2¹⁰ − 24"]
        .into_iter()
        .chain(sums)
    {
        assert_eq!(parse_number(text), Ok(1000), "{text}");
    }
    assert_eq!(parse_number("2^64-1"), Ok(u64::MAX));
}

#[test]
fn refuses_what_could_be_misread() {
    let sums = ["10-3", "2^3-9", "1e-3", "³", "10¹2", "2^3²"];
    for text in ["", "ten", "-1", "1.5", "1,5", "1000,000", "1 0", "2^"].into_iter().chain(sums) {
        assert!(parse_number(text).is_err_and(|cause| cause != TooLarge), "{text}");
    }
    for text in ["2^64", "1e20", "9^9999999999", "2*2^127", &"9".repeat(99)] {
        assert_eq!(parse_number(text), Err(TooLarge), "{text}");
    }
}

#[test]
fn words_numbers() {
    assert_eq!([grouped(999), grouped(1_000_000)], ["999", "1,000,000"]);
    assert_eq!([counted(1, "step"), counted(1001, "step")], ["1 step", "1,001 steps"]);
}

#[test]
fn a_long_text_is_cut_between_characters() {
    assert_eq!([clip("éèêëàâîï", 8), clip("éèêëàâîïô", 8)], ["éèêëàâîï", "éèêë…ïô"]);
}
