//! The curve that best fits a strategy's figures.

use std::fmt;

/// How a figure grew with N. It describes the N that were measured, and proves nothing beyond them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Growth {
    /// As N to this power.
    Power(f64),
    /// As log N to this power.
    Log(f64),
}

/// Two points fit any curve.
const FEWEST_POINTS: usize = 3;
/// Below this N, a figure is mostly the cost of setting up.
const SMALL_N: u64 = 100;

impl Growth {
    /// `N^k` is a straight line of slope k on logarithmic axes, and so is `log^k N` if the axis of
    /// N is made logarithmic twice. The straighter line wins.
    pub(crate) fn fit(points: &[(u64, f64)]) -> Option<Self> {
        let from = |least: u64| {
            let points = &points[points.partition_point(|&(n, _)| n < least)..];
            (points.len() >= FEWEST_POINTS).then_some(points)
        };
        let points = from(SMALL_N).or_else(|| from(2))?;
        let power = Line::through(points, f64::ln)?;
        let log = Line::through(points, |n| n.ln().ln())?;
        Some(if power.error < log.error { Self::Power(power.slope) } else { Self::Log(log.slope) })
    }
}

/// `N^1.0`, `log^2.9 N`, or `constant`.
impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Power(power) | Self::Log(power) if power.abs() < 0.05 => write!(f, "constant"),
            Self::Power(power) => write!(f, "N^{power:.1}"),
            Self::Log(power) => write!(f, "log^{power:.1} N"),
        }
    }
}

/// A straight line, fitted by least squares.
struct Line {
    slope: f64,
    /// The sum of the squared distances from the points.
    error: f64,
}

impl Line {
    /// None if the N are too close together to tell a slope.
    fn through(points: &[(u64, f64)], scale: fn(f64) -> f64) -> Option<Self> {
        let xs = centred(points.iter().map(|&(n, _)| scale(n as f64)).collect());
        let ys = centred(points.iter().map(|&(_, value)| value.ln()).collect());
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let slope = dot(&xs, &ys) / dot(&xs, &xs);
        let is_wide = points[points.len() - 1].0 / points[0].0 >= 10;
        is_wide.then(|| Self { slope, error: dot(&ys, &ys) - slope * dot(&xs, &ys) })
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
    fn tells_powers_from_logarithms() {
        let starts = [1, 10, 100, 1000, 10_000];
        assert_eq!(fitted(&starts, |n| 7.0 * n.powf(1.5)).unwrap(), "N^1.5");
        assert_eq!(fitted(&starts, |n| 7.0 * n.ln().powi(3)).unwrap(), "log^3.0 N");
        assert_eq!(fitted(&starts, |_| 7.0).unwrap(), "constant");
    }

    #[test]
    fn says_nothing_of_too_few_or_too_close_n() {
        assert_eq!(fitted(&[1, 10, 100], |n| n), None);
        assert_eq!(fitted(&[1000, 1001, 9999], |n| n), None);
    }
}
