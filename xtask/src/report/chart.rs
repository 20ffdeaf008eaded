//! Log-log charts of each strategy against N. Each has its own background, so it reads on light and
//! dark pages alike, and each line is named at its end, so that nothing rests on colour.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::results::{Figures, Lineup};
use super::tables;

pub(super) struct Subject {
    title: &'static str,
    /// The powers of ten on the vertical axis.
    decades: (i32, i32),
    word: fn(f64) -> String,
}

pub(super) const TIME: Subject =
    Subject { title: "Time to find the path for one N", decades: (-8, 0), word: tables::seconds };
pub(super) const MEMORY: Subject = Subject {
    title: "Peak memory to find the path for one N",
    decades: (1, 9),
    word: tables::bytes,
};

/// Okabe and Ito's palette, which suits colour-blind readers, with its lighter colours darkened.
const COLOURS: [RGBColor; 9] = [
    RGBColor(190, 30, 45),
    RGBColor(200, 80, 0),
    RGBColor(160, 115, 0),
    RGBColor(170, 70, 130),
    RGBColor(0, 70, 150),
    RGBColor(105, 60, 190),
    RGBColor(0, 135, 95),
    RGBColor(40, 140, 190),
    RGBColor(110, 110, 110),
];
const INK: RGBColor = RGBColor(36, 41, 47);
/// The least N that is measured is 10 to this power.
const FIRST_POWER: i32 = 2;
/// The least distance between two names, in decades.
const NAME_SPACING: f64 = 0.4;

pub(super) fn draw(subject: &Subject, lineup: &Lineup, figures: &Figures) -> Result<String> {
    let mut svg = String::new();
    let root = SVGBackend::with_string(&mut svg, (860, 480)).into_drawing_area();
    root.fill(&WHITE)?;
    let font = |size: f64, colour: &RGBColor| ("sans-serif", size).into_font().color(colour);
    let (low, high) = (f64::from(subject.decades.0), f64::from(subject.decades.1));
    let mut chart = ChartBuilder::on(&root)
        .caption(subject.title, font(24.0, &INK))
        .margin(16)
        .margin_right(130)
        .x_label_area_size(44)
        .y_label_area_size(64)
        .build_cartesian_2d(0.0..18.0, low..high)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(RGBColor(230, 233, 237))
        .label_style(font(16.0, &INK))
        .x_labels(10)
        .y_labels(9)
        .x_label_formatter(&|power| format!("10{}", superscript(*power)))
        .y_label_formatter(&|power| (subject.word)(10f64.powf(*power)))
        .x_desc("N")
        .draw()?;

    let mut ends = Vec::new();
    // A variant, such as `greedy:chase-largest`, has a row in the tables but no line.
    let drawn = lineup.strategies.iter().filter(|listed| !listed.name.contains(':'));
    for (listed, colour) in drawn.zip(COLOURS.into_iter().cycle()) {
        let name = &listed.name;
        let label = if listed.exact { name.clone() } else { format!("{name} (inexact)") };
        let point = |power: i32| {
            Some((f64::from(power), figures.get(&format!("solve/{name}/1e{power}"))?.log10()))
        };
        let points: Vec<(f64, f64)> = (FIRST_POWER..=18).filter_map(point).collect();
        chart.draw_series(LineSeries::new(points.clone(), colour.stroke_width(2)))?;
        chart.draw_series(points.iter().map(|&point| Circle::new(point, 3, colour.filled())))?;
        ends.extend(points.last().map(|&end| (end, label, colour)));
    }

    ends.sort_by(|a, b| b.0.1.total_cmp(&a.0.1));
    let mut placed: Vec<(f64, f64)> = Vec::new();
    for &((x, y), ref label, colour) in &ends {
        // A name goes to the left of its line's end if the other lines start there, or if one of
        // them ends just to the right.
        let has_neighbour = ends.iter().any(|((other, _), ..)| (x + 0.5..x + 3.0).contains(other));
        let is_crowded = has_neighbour || x <= f64::from(FIRST_POWER);
        let above = placed.iter().filter(|other| (other.0 - x).abs() < 0.5);
        let y = above.map(|other| other.1 - NAME_SPACING).fold(y, f64::min);
        placed.push((x, y));
        let (end, middle) = chart.backend_coord(&(x, y));
        let (side, gap) = if is_crowded { (HPos::Right, -9) } else { (HPos::Left, 9) };
        let style = font(17.0, &colour).pos(Pos::new(side, VPos::Center));
        root.draw(&Text::new(label.as_str(), (end + gap, middle), style))?;
    }
    root.present()?;
    drop((chart, root));
    Ok(svg)
}

fn superscript(power: f64) -> String {
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    format!("{power:.0}").chars().filter_map(raised).collect()
}
