//! States and time against N, on logarithmic axes. The picture has its own background, so it reads
//! on any page, and each line is named at its end, so that nothing rests on colour.

use anyhow::Result;
use makeone::Puzzle;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::measure::Measures;
use super::race::Race;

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
const GRID: RGBColor = RGBColor(230, 233, 237);
/// The room that one name takes, in pixels.
const NAME: (i32, i32) = (120, 17);

/// A strategy's points, as powers of ten.
struct Line {
    name: String,
    colour: RGBColor,
    points: Vec<(f64, f64)>,
}

pub(super) fn draw(puzzle: &Puzzle, races: &[Race<'_>]) -> Result<String> {
    let mut svg = String::new();
    let root = SVGBackend::with_string(&mut svg, (860, 900)).into_drawing_area();
    root.fill(&WHITE)?;
    let (top, bottom) = root.split_vertically(450);
    let states = lines(races, |measures| Some(measures.states? as f64));
    panel(&top, &format!("States worked on, by {puzzle}"), &states, power_of_ten)?;
    let times = lines(races, |measures| Some(measures.seconds));
    let time = |power| crate::text::seconds(10f64.powf(power)).replace(".00", "").replace(".0", "");
    panel(&bottom, "Time", &times, time)?;
    root.present()?;
    drop((top, bottom, root));
    Ok(svg)
}

fn lines(races: &[Race<'_>], figure: impl Fn(&Measures) -> Option<f64>) -> Vec<Line> {
    // A variant, such as `greedy:chase-largest`, has a row in the tables but no line.
    let drawn = races[0].rows.iter().enumerate().filter(|(_, row)| !row.info.name().contains(':'));
    let mut lines = Vec::new();
    for ((index, row), colour) in drawn.zip(COLOURS.into_iter().cycle()) {
        let point = |race: &Race<'_>| {
            let value = figure(race.rows[index].outcome.as_ref().ok()?).filter(|&it| it > 0.0)?;
            Some(((race.n.max(1) as f64).log10(), value.log10()))
        };
        let mut points: Vec<_> = races.iter().filter_map(point).collect();
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        let caveat = if row.info.is_exact() { "" } else { " (inexact)" };
        lines.push(Line { name: format!("{}{caveat}", row.info.name()), colour, points });
    }
    lines.retain(|line| !line.points.is_empty());
    lines
}

fn panel(
    area: &DrawingArea<SVGBackend<'_>, Shift>,
    title: &str,
    lines: &[Line],
    word: fn(f64) -> String,
) -> Result<()> {
    let font = |size: f64, colour: &RGBColor| ("sans-serif", size).into_font().color(colour);
    let points = || lines.iter().flat_map(|line| &line.points);
    let across = whole_powers(points().map(|point| point.0));
    let up = whole_powers(points().map(|point| point.1));
    let at_whole = |word: fn(f64) -> String, power: f64| {
        if (power - power.round()).abs() < 1e-6 { word(power.round()) } else { String::new() }
    };
    let mut chart = ChartBuilder::on(area)
        .caption(title, font((1750.0 / title.chars().count() as f64).min(23.0), &INK))
        .margin(16)
        .margin_right(NAME.0 + 16)
        .x_label_area_size(44)
        .y_label_area_size(64)
        .build_cartesian_2d(across.clone(), up.clone())?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(font(17.0, &INK))
        .x_labels(((across.end - across.start) as usize + 1).min(11))
        .y_labels(((up.end - up.start) as usize + 1).min(11))
        .x_label_formatter(&|power| at_whole(power_of_ten, *power))
        .y_label_formatter(&|power| at_whole(word, *power))
        .x_desc("N")
        .draw()?;

    let mut ends = Vec::new();
    for line in lines {
        chart.draw_series(LineSeries::new(line.points.clone(), line.colour.stroke_width(2)))?;
        chart
            .draw_series(line.points.iter().map(|&at| Circle::new(at, 3, line.colour.filled())))?;
        ends.extend(line.points.last().map(|end| (chart.backend_coord(end), line)));
    }

    // From the top down, each name slides below those that it would cover.
    ends.sort_by_key(|((_, y), _)| *y);
    let right_edge = ends.iter().map(|((x, _), _)| *x).max().unwrap_or(0);
    let mut placed: Vec<(i32, i32)> = Vec::new();
    for ((x, y), line) in ends {
        // A line that ends early may have others passing on to its upper right.
        let y = if x < right_edge { y + NAME.1 * 2 / 3 } else { y };
        let neighbours = placed.iter().filter(|other| (other.0 - x).abs() < NAME.0);
        let y = neighbours.map(|other| other.1 + NAME.1).fold(y, i32::max);
        placed.push((x, y));
        let style = font(18.0, &line.colour).pos(Pos::new(HPos::Left, VPos::Center));
        area.draw(&Text::new(line.name.clone(), (x + 8, y - area.get_base_pixel().1), style))?;
    }
    Ok(())
}

/// The whole powers of ten around `powers`.
fn whole_powers(powers: impl Iterator<Item = f64> + Clone) -> std::ops::Range<f64> {
    let low = powers.clone().reduce(f64::min).unwrap_or(0.0).floor();
    low..powers.fold(low + 1.0, f64::max).ceil()
}

fn power_of_ten(power: f64) -> String {
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    match power {
        ..4.0 => crate::text::grouped(10u32.pow(power as u32)),
        _ => "10".chars().chain(power.to_string().chars().filter_map(raised)).collect(),
    }
}
