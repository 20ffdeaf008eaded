//! The histogram as an SVG picture. It has its own background, so it reads on any page.

use anyhow::Result;
use plotters::prelude::*;

const BAR: RGBColor = RGBColor(0, 114, 178);
const INK: RGBColor = RGBColor(36, 41, 47);
const GRID: RGBColor = RGBColor(226, 230, 234);

pub(super) fn draw(title: &str, histogram: &[u64]) -> Result<String> {
    let total = histogram.iter().sum::<u64>() as f64;
    let percent = |tally: u64| 100.0 * tally as f64 / total;
    let least = histogram.iter().position(|&tally| tally > 0).unwrap_or(0) as f64;
    let tallest = percent(histogram.iter().copied().max().unwrap_or(1));

    let mut svg = String::new();
    let root = SVGBackend::with_string(&mut svg, (860, 440)).into_drawing_area();
    root.fill(&WHITE)?;
    let font = |size: f64| ("sans-serif", size).into_font().color(&INK);
    // A far window's title has two 20-digit numbers.
    let title_size = (1750.0 / title.chars().count() as f64).min(22.0);
    let mut chart = ChartBuilder::on(&root)
        .caption(title, font(title_size))
        .margin(18)
        .x_label_area_size(48)
        .y_label_area_size(64)
        .build_cartesian_2d(least - 0.9..histogram.len() as f64 - 0.1, 0.0..tallest * 1.05)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(font(16.0))
        .x_labels((histogram.len() - least as usize + 1).min(20))
        .x_label_formatter(&|steps| format!("{steps:.0}"))
        .y_label_formatter(&|share| format!("{}%", (share * 10.0).round() / 10.0))
        .x_desc("fewest moves")
        .y_desc("share of the range")
        .draw()?;
    chart.draw_series((0..).zip(histogram).filter(|&(_, &tally)| tally > 0).map(
        |(steps, &tally)| {
            let steps = f64::from(steps);
            Rectangle::new([(steps - 0.42, 0.0), (steps + 0.42, percent(tally))], BAR.filled())
        },
    ))?;
    root.present()?;
    drop((chart, root));
    Ok(svg)
}
