use makeone::lattice::UBig;
use makeone::text::Misread::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::parse::BadN::{Misread, Negative, Past64Bits, TooManyDigits};
use super::*;

#[test]
fn reads_every_way_of_writing_a_million() {
    let forms = "1000000 1,000,000 1_000_000 1e6 1.00E+06 10^6 10**6 +1000000 1000000.0 0001000000 \
        １００００００ １，０００，０００ １０＾６ 1.000e6 1,000,000.00 10e5 10000000e-1 .1e7 4*500^2 2×10^6-1e6";
    for form in forms.split(' ').chain([" 1000000\r"]) {
        assert_eq!(parse_u64(form), Ok(1_000_000), "{form}");
    }
}

#[test]
fn never_rounds() {
    assert_eq!(parse_u64("2^64-1"), Ok(u64::MAX));
    assert_eq!(parse_u64("9.007199254740993e15"), Ok(9_007_199_254_740_993));
    assert_eq!(parse("10^100+1"), Ok(UBig::from(10u8).pow(100) + 1u8));
    assert_eq!(parse("10^10000-1"), parse(&"9".repeat(10_000)));
    let small = [("1.5e3", 1500), ("1000.000", 1000), ("10,200", 10_200), ("0e999999999", 0)];
    for (text, value) in small.into_iter().chain([("1^99999999999999999999", 1), ("0^0", 1)]) {
        assert_eq!(parse_u64(text), Ok(value), "{text}");
    }
}

#[test]
fn names_the_cause_of_a_refusal() {
    let refusals = [
        (
            Misread(Word),
            "ten|| |1e|e6|0x10|1 000|_1|1_|10^|2^3^2|2026-12-25|1.5kg|NaN|inf|1/2|--1|٣",
        ),
        (Misread(Columns), "10,checked|10;20|\"10\",\"20\""),
        (Misread(Fraction), "1.5|1e-1|0.001|1000.001|10^-1|10^1.5|1.2345e3|1e-999999999"),
        (Negative, "-5|−5|2^3-9|-1e6"),
        (Misread(AmbiguousDot), "1.000|1.500|100.000|1.000.000|1.000,5"),
        (Misread(AmbiguousComma), "10,20|1,2,3|1000,000|10,|,10|0,100|1,0000"),
        (TooManyDigits, "1e999999999|1e99999999999999999999|10^10000|9^9e9|1e9999*1e9999"),
        (Past64Bits, "2^64|18446744073709551616"),
        (Misread(NotText), "1\u{0}0|1\u{fffd}"),
    ];
    for (cause, texts) in refusals {
        for text in texts.split('|') {
            assert_eq!(parse_u64(text), Err(cause), "{text:?}");
        }
    }
}

/// Each token as `line:text`, with the stream fed in pieces of `piece` bytes.
fn scan(bytes: &[u8], piece: usize) -> (Vec<String>, Option<String>) {
    let mut scanner = Scanner::new();
    let pieces = bytes.chunks(piece).chain([&[][..]]);
    let tokens: Vec<_> = pieces.flat_map(|piece| scanner.feed(piece)).collect();
    let show = |token: &Token| format!("{}:{}", token.line, token.text);
    (tokens.iter().map(show).collect(), scanner.header())
}

#[test]
fn scans_files_as_they_are_saved() {
    for newline in ["\n", "\r\n", "\r"] {
        let lines = ["\"my n\" # 1st", "", "10\t20\u{3000}３# 40", "\"1,000\"", "\"\"", "5"];
        let text = lines.join(newline);
        let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
        };
        let marked = format!("\u{feff}{text}{newline}").into_bytes();
        for bytes in
            [text.clone().into_bytes(), marked, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
        {
            for piece in [1, 3, 1000] {
                let (tokens, header) = scan(&bytes, piece);
                assert_eq!(tokens, ["3:10", "3:20", "3:３", "4:1,000", "5:", "6:5"]);
                assert_eq!(header.as_deref(), Some("line 1: 'my n'"));
            }
        }
    }
}

#[test]
fn only_lines_without_a_digit_above_the_first_number_are_a_header() {
    assert_eq!(scan(b"n = 5\n", 9).0, ["1:n", "1:5"]);
    assert_eq!(scan(b"n\nten\n5", 9).1.unwrap(), "line 1: 'n' to line 2: 'ten'");
    assert_eq!(scan(b"n\nNaN\n5", 9).0, ["2:NaN", "3:5"]);
    assert_eq!(scan(b"N or none\n\"N/A\"\n5", 9).0, ["2:N/A", "3:5"]);
    assert_eq!(scan(b"5\nn\n", 9), (vec!["1:5".into(), "2:n".into()], None));
    assert_eq!(scan(b"\xbc\xfd\xc0\xda\n5 # \xff\n", 9).0, ["2:5"]);
}

#[test]
fn a_spreadsheet_error_is_no_comment() {
    assert_eq!(scan(b"5\n#N/A\n#N/A means none\n#DIV/0!", 9).0, ["1:5", "2:#N/A", "4:#DIV/0!"]);
}

#[test]
fn every_error_cell_is_a_row_and_every_comment_is_none() {
    for cell in
        ["#SPILL!", "#ERROR!", "#WERT!", "#NV", "#¡VALOR!", "#ЗНАЧ!", "#NOM?", "#GETTING_DATA"]
    {
        assert_eq!(
            scan(format!("n\n{cell} \n5").as_bytes(), 3).0,
            [format!("2:{cell}"), "3:5".into()]
        );
    }
    for comment in
        ["#VALUE! is what Excel shows", "#DIV/0! cannot happen", "# TODO", "# NV", "#Really?", "#!"]
    {
        assert_eq!(scan(format!("5\n{comment}\n").as_bytes(), 3).0, ["1:5"], "{comment}");
    }
}

#[test]
fn a_no_break_or_thin_space_groups_thousands() {
    for space in ['\u{a0}', '\u{2009}', '\u{202f}'] {
        let tokens = scan(format!("{space}1{space}234{space}567{space} 8").as_bytes(), 2).0;
        assert_eq!((parse_u64(&tokens[0][2..]), &tokens[1][..]), (Ok(1_234_567), "1:8"));
        assert_eq!(parse_u64(&format!("10{space}20")), Err(Misread(AmbiguousSpace)));
    }
}

#[test]
fn an_endless_token_is_cut_and_refused() {
    for byte in [b'7', b'0', b'x'] {
        let tokens = Scanner::new().feed(&vec![byte; 30_000]);
        assert_eq!(parse(&tokens[0].text), Err(Misread(TooLong)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1463),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_scan_alike_however_they_arrive(bytes: Vec<u8>, piece in 1..9usize) {
        let whole = scan(&bytes, 1000);
        prop_assert_eq!(&scan(&bytes, piece), &whole);
        for token in whole.0 {
            let text = token.split_once(':').unwrap().1;
            prop_assert!(parse(text).is_err() || text.contains(char::is_numeric));
        }
    }

    #[test]
    fn whatever_parses_is_within_the_limit(text in "[-+0-9０9e^*.,_]{0,24}") {
        if let Ok(value) = parse(&text) {
            prop_assert_eq!(parse(&value.to_string()), Ok(value));
        }
    }

    #[test]
    fn a_value_survives_every_notation(n: u64) {
        let digits = n.to_string();
        let scientific = format!("{}.{}E+{:02}", &digits[..1], &digits[1..], digits.len() - 1);
        for text in [crate::text::grouped(n), scientific, format!("2^64-{}-1", !n)] {
            prop_assert_eq!(parse_u64(&text), Ok(n), "{}", text);
        }
    }
}
