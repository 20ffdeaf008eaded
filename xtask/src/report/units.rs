//! Figures, worded for people.

pub(super) fn seconds(seconds: f64) -> String {
    in_units(seconds * 1e9, ["ns", "µs", "ms", "s"])
}

pub(super) fn bytes(bytes: f64) -> String {
    in_units(bytes, ["B", "kB", "MB", "GB"])
}

fn in_units(value: f64, units: [&str; 4]) -> String {
    let unit = (((value * 1.0005).log10() / 3.0) as usize).min(3);
    format!("{} {}", digits(value / 1000f64.powi(unit as i32)), units[unit])
}

/// Three significant digits, without trailing zeros.
pub(super) fn digits(value: f64) -> String {
    format!("{value:.2e}").parse::<f64>().unwrap_or(value).to_string()
}
