//! The curve that a strategy's figures follow, where they tell.

use std::fmt;

/// How a figure grew with N. It describes the N that were measured, and proves nothing beyond them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Growth {
    /// It did not.
    Constant,
    /// As log N to this power.
    Log(f64),
    /// As N to this power.
    Power(f64),
    /// As this number to the power of N.
    Exponential(f64),
}

/// An N, and the figure there.
type Point = (u64, f64);

/// A curve may miss a point by this share.
const LARGEST_MISS: f64 = 0.08;
/// A curve is named only if every other kind misses by so many times as much.
const CLEAR_LEAD: f64 = 4.0;
/// A miss counts as at least this, since a closer fit may be luck.
const SMALLEST_MISS: f64 = 0.005;

impl Growth {
    /// The curve of `points`, each an N and a figure above 0, ascending. None if they do not tell
    /// the kinds apart.
    pub fn fit(points: &[Point]) -> Option<Self> {
        // Small N show mostly the cost of setting up, and one of them can outweigh all the rest.
        let last = |count: usize| Some(&points[points.len().checked_sub(count)?..]);
        let upper_half = last(points.len().div_ceil(2).max(4));
        // Three points may lie on a curve by luck, so they only show what is plain to see.
        let by_three = || Self::through(last(3)?).filter(|growth| growth.is_plain());
        upper_half.and_then(Self::through).or_else(by_three).or_else(|| Self::rough_log(points))
    }

    /// The counts of a search are rough, but over a long stretch a logarithm still bends away from
    /// every power.
    fn rough_log(points: &[Point]) -> Option<Self> {
        let large = &points[points.partition_point(|&(n, _)| n < 100)..];
        let [(first_n, _), _, _, .., (last_n, _)] = *large else { return None };
        let log = Line::through(large, |n| n.ln().ln());
        let power = Line::through(large, f64::ln);
        let is_long = last_n / first_n >= 1_000_000_000;
        let bends = log.miss <= 0.3 && power.miss >= 2.0 * log.miss;
        (is_long && bends && log.slope >= 0.5).then_some(Self::Log(log.slope))
    }

    /// Each kind of curve is a straight line, once N is put on the right scale.
    fn through(points: &[Point]) -> Option<Self> {
        let ((first_n, first), (last_n, last)) = (points[0], points[points.len() - 1]);
        let is_wide = first_n > 1 && last_n / first_n >= 10;
        if points.iter().all(|(_, figure)| (figure / first - 1.0).abs() < SMALLEST_MISS) {
            return is_wide.then_some(Self::Constant);
        }

        let log = Line::through(points, |n| n.max(2.0).ln().ln());
        let power = Line::through(points, f64::ln);
        let exponential = Line::through(points, |n| n);
        if exponential.beats([&log, &power]) && last / first >= 100.0 {
            Some(Self::Exponential(exponential.slope.exp()))
        } else if power.beats([&log, &exponential]) && is_wide {
            // A logarithm with something added to it looks like a low power.
            (power.slope >= 0.45).then_some(Self::Power(power.slope))
        } else if log.beats([&power, &exponential]) && is_wide {
            (log.slope >= 0.5).then_some(Self::Log(log.slope))
        } else {
            None
        }
    }

    fn is_plain(self) -> bool {
        match self {
            Self::Power(power) => (power - power.round()).abs() < 0.05,
            Self::Exponential(_) => true,
            Self::Constant | Self::Log(_) => false,
        }
    }
}

/// `constant`, `log^2.9 N`, `N^1.0` or `1.62^N`.
impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Constant => write!(f, "constant"),
            Self::Log(power) => write!(f, "log^{power:.1} N"),
            Self::Power(power) => write!(f, "N^{power:.1}"),
            Self::Exponential(base) => {
                // Two digits of what it has above 1.
                let decimals = (1.0 - (base - 1.0).log10().floor()).clamp(2.0, 15.0) as usize;
                write!(f, "{base:.decimals$}^N")
            }
        }
    }
}

/// A straight line through the logarithms of the figures, fitted by least squares.
struct Line {
    slope: f64,
    /// Its largest distance from a point. Where that is small, it is the share by which it misses.
    miss: f64,
}

impl Line {
    fn through(points: &[Point], scale: fn(f64) -> f64) -> Self {
        let xs = centred(points.iter().map(|&(n, _)| scale(n as f64)).collect());
        let ys = centred(points.iter().map(|&(_, figure)| figure.ln()).collect());
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let slope = dot(&xs, &ys) / dot(&xs, &xs);
        let misses = xs.iter().zip(&ys).map(|(x, y)| (y - slope * x).abs());
        Self { slope, miss: misses.fold(SMALLEST_MISS, f64::max) }
    }

    fn beats(&self, others: [&Self; 2]) -> bool {
        self.miss <= LARGEST_MISS && others.iter().all(|other| other.miss >= CLEAR_LEAD * self.miss)
    }
}

/// The values, less their mean.
fn centred(values: Vec<f64>) -> Vec<f64> {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    values.into_iter().map(|value| value - mean).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(starts: &[u64], curve: fn(f64) -> f64) -> Option<String> {
        let points: Vec<_> = starts.iter().map(|&n| (n, curve(n as f64))).collect();
        Growth::fit(&points).map(|growth| growth.to_string())
    }

    #[test]
    fn tells_the_kinds_apart() {
        let starts = [1, 10, 100, 1000, 10_000];
        assert_eq!(fitted(&starts, |n| 7.0 * n.powf(1.5)).unwrap(), "N^1.5");
        assert_eq!(fitted(&starts, |n| 7.0 * n.ln().powi(3)).unwrap(), "log^3.0 N");
        assert_eq!(fitted(&starts, |_| 7.0).unwrap(), "constant");
        assert_eq!(fitted(&starts, |n| 1.0012f64.powf(n)).unwrap(), "1.0012^N");
        assert_eq!(fitted(&[10, 20, 30], |n| 3f64.powf(n)).unwrap(), "3.00^N");
    }

    #[test]
    fn says_nothing_of_too_few_or_too_close_n() {
        assert_eq!(fitted(&[10, 100], |n| n), None);
        assert_eq!(fitted(&[1, 10, 100], |n| n), None);
        assert_eq!(fitted(&[1000, 1001, 9999], |n| n), None);
    }
}
