//! Moves tried, memory and time against N, in the shape of a slide. The
//! picture has its own background, so it reads on any page, and each line is named at its end, so
//! that nothing rests on colour.

use std::ops::Range;

use makeone_core::Info;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::comparison::Comparison;
use crate::measure::Figure;
use crate::race::Race;
use crate::starts::Scale;
use crate::words::power_of_ten;

const SIZE: (u32, u32) = (1600, 900);
/// Okabe and Ito's palette, which suits colour-blind readers, with its lighter colours darkened and
/// a few more added.
const COLOURS: [RGBColor; 12] = [
    RGBColor(0, 70, 150),
    RGBColor(200, 80, 0),
    RGBColor(0, 135, 95),
    RGBColor(170, 70, 130),
    RGBColor(160, 115, 0),
    RGBColor(40, 140, 190),
    RGBColor(190, 30, 45),
    RGBColor(105, 60, 190),
    RGBColor(110, 110, 110),
    RGBColor(90, 125, 0),
    RGBColor(120, 70, 40),
    RGBColor(20, 20, 20),
];
/// The strategy that has each of those colours, in every chart.
const OWNERS: [&str; 12] = [
    "tabulation",
    "memoized",
    "bfs",
    "backtrack",
    "greedy",
    "lattice",
    "naive",
    "dijkstra",
    "deepening",
    "zero-one",
    "sweep",
    "bidirectional",
];
/// For variants, and for strategies from outside.
const OTHER_COLOURS: [RGBColor; 6] = [
    RGBColor(225, 0, 130),
    RGBColor(0, 115, 125),
    RGBColor(235, 110, 110),
    RGBColor(75, 90, 255),
    RGBColor(70, 175, 40),
    RGBColor(150, 130, 200),
];
const INK: RGBColor = RGBColor(36, 41, 47);
const GRID: RGBColor = RGBColor(230, 233, 237);
/// The room that one name takes, in pixels.
const NAME: (i32, i32) = (135, 22);
const FOOTNOTE_HEIGHT: u32 = 28;

/// Why a comparison could not be drawn.
#[derive(Debug, thiserror::Error)]
#[error("cannot draw the chart: {0}")]
pub struct ChartError(String);

impl From<DrawingAreaErrorKind<std::io::Error>> for ChartError {
    fn from(error: DrawingAreaErrorKind<std::io::Error>) -> Self {
        Self(error.to_string())
    }
}

/// A strategy's points, as they are drawn: on logarithmic axes, as powers of ten.
struct Line {
    name: String,
    colour: RGBColor,
    points: Vec<(f64, f64)>,
    /// Whether it ends before the last N.
    stops: bool,
}

impl Comparison<'_> {
    /// The comparison as an SVG picture. It has room for twelve strategies; of more, it leaves out
    /// the variants, such as `greedy:chase-largest`.
    pub fn chart(&self) -> Result<String, ChartError> {
        self.chart_of(None, Scale::Logarithmic)
    }

    /// The same with the panel of `only` one figure, or on axes of another `scale`.
    pub fn chart_of(&self, only: Option<Figure>, scale: Scale) -> Result<String, ChartError> {
        let figures = only.map_or(Figure::ALL.to_vec(), |figure| vec![figure]);
        let mut svg = String::new();
        let root = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        root.fill(&WHITE)?;
        let title = format!("How the work grows with N, by {}", self.puzzle());
        let title_size = (3400.0 / title.chars().count() as f64).min(44.0);
        let below = root.margin(24, 8, 8, 8).titled(&title, font(title_size, INK))?;
        let stops = self.stops();
        let height = below.dim_in_pixel().1 - FOOTNOTE_HEIGHT * stops.len() as u32;
        let (panels, footer) = below.split_vertically(height);
        for ((stop, colour), line) in stops.into_iter().zip(0..) {
            footer.draw(&Text::new(
                stop,
                (90, (FOOTNOTE_HEIGHT * line) as i32 + 4),
                font(24.0, colour),
            ))?;
        }
        for (area, figure) in panels.split_evenly((1, figures.len())).iter().zip(figures) {
            panel(area, figure, scale, &self.lines(figure, scale))?;
        }
        root.present()?;
        drop((below, panels, footer, root));
        Ok(svg)
    }

    fn drawn(&self) -> impl Iterator<Item = (usize, Info)> {
        let has_room = self.infos().count() <= COLOURS.len();
        self.infos().enumerate().filter(move |(_, it)| has_room || !it.name().contains(':'))
    }

    /// Why each line stops that does not reach the last N.
    fn stops(&self) -> Vec<(String, RGBColor)> {
        let stop = |(index, info): (usize, Info)| {
            let reason = self.first_refusal(index).filter(|_| self.stops_early(index))?;
            let reason = reason.replace("skipped: ", "").replace("takes", "it takes");
            Some((format!("✕ {} stops: {reason}", info.name()), colour_of(info.name())))
        };
        self.drawn().filter_map(stop).collect()
    }

    fn stops_early(&self, index: usize) -> bool {
        let has_answered = |race: &Race| race.entries[index].outcome.is_ok();
        self.races().iter().any(has_answered) && !self.races().last().is_some_and(has_answered)
    }

    fn lines(&self, figure: Figure, scale: Scale) -> Vec<Line> {
        let mut lines = Vec::new();
        let place = |value: f64| if scale == Scale::Linear { value } else { value.log10() };
        for (index, info) in self.drawn() {
            let colour = colour_of(info.name());
            let points = self.points(index, figure).into_iter();
            let points = points.map(|(n, value)| (place(n as f64), place(value))).collect();
            let is_wrong = |race: &Race| {
                race.entries[index].outcome.as_ref().is_ok_and(|it| race.excess(it) > Some(0))
            };
            let caveat = match (self.races().iter().any(is_wrong), info.is_exact()) {
                (true, _) => " (wrong)",
                (false, false) => " (inexact)",
                (false, true) => "",
            };
            lines.push(Line {
                name: format!("{}{caveat}", info.name()),
                colour,
                points,
                stops: self.stops_early(index),
            });
        }
        lines.retain(|line| !line.points.is_empty());
        lines
    }
}

/// A colour that depends on the name alone.
fn colour_of(name: &str) -> RGBColor {
    let other = OTHER_COLOURS[name.bytes().map(usize::from).sum::<usize>() % OTHER_COLOURS.len()];
    OWNERS.iter().position(|owner| *owner == name).map_or(other, |index| COLOURS[index])
}

fn panel(
    area: &DrawingArea<SVGBackend<'_>, Shift>,
    figure: Figure,
    scale: Scale,
    lines: &[Line],
) -> Result<(), ChartError> {
    let points = || lines.iter().flat_map(|line| &line.points);
    let axis = |pick: fn(&(f64, f64)) -> f64, most_labels: usize| match scale {
        Scale::Linear => {
            (0.0..points().map(pick).fold(f64::MIN_POSITIVE, f64::max) * 1.02, most_labels - 2)
        }
        Scale::Logarithmic => {
            let powers = whole_powers(points().map(pick));
            (powers.clone(), ((powers.end - powers.start) as usize + 1).min(most_labels))
        }
    };
    let (across, x_labels) = axis(|point| point.0, 7);
    let (up, y_labels) = axis(|point| point.1, 13);
    let word_n = |&at: &f64| label(Figure::MovesTried, scale, at);
    let word_figure = |&at: &f64| label(figure, scale, at);
    let mut chart = ChartBuilder::on(area)
        .caption(figure.title(), font(34.0, INK))
        .margin_top(24)
        .margin_right(NAME.0)
        .x_label_area_size(64)
        .y_label_area_size(if scale == Scale::Linear { 104 } else { 82 })
        .build_cartesian_2d(across, up)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(font(24.0, INK))
        .x_labels(x_labels)
        .y_labels(y_labels)
        .x_label_formatter(&word_n)
        .y_label_formatter(&word_figure)
        .x_desc("N")
        .draw()?;

    let mut ends = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        // Where later lines run the same way, this one is wider, so that it shows beneath them.
        let hidden_by = lines[index + 1..].iter().filter(|later| run_together(line, later)).count();
        let width = 3 + 5 * hidden_by.min(3) as u32;
        chart.draw_series(LineSeries::new(line.points.clone(), line.colour.stroke_width(width)))?;
        let dot = |&at: &(f64, f64)| Circle::new(at, width / 2 + 3, line.colour.filled());
        chart.draw_series(line.points.iter().map(dot))?;
        let stop = line.points.last().filter(|_| line.stops);
        chart.draw_series(stop.map(|&at| Cross::new(at, 9, line.colour.stroke_width(4))))?;
        ends.extend(line.points.last().map(|end| (chart.backend_coord(end), line)));
    }
    name_the_lines(area, ends)
}

/// What an axis of `figure` says `at` one of its marks.
fn label(figure: Figure, scale: Scale, at: f64) -> String {
    let is_whole = (at - at.round()).abs() < 1e-6;
    let short = |value| figure.word(value).replace(".00 ", " ").replace(".0 ", " ");
    match (scale, figure) {
        (Scale::Linear, Figure::Time) => short(at),
        _ if !is_whole => String::new(),
        (Scale::Linear, Figure::MovesTried) if at >= 1e6 => format!("{at:e}"),
        (Scale::Linear, _) => short(at.round()),
        (Scale::Logarithmic, Figure::MovesTried) => power_of_ten(at.round() as u32),
        (Scale::Logarithmic, _) => short(10f64.powf(at.round())),
    }
}

/// Each name stands where its line ends, below any name that it would cover.
fn name_the_lines(
    area: &DrawingArea<SVGBackend<'_>, Shift>,
    mut ends: Vec<((i32, i32), &Line)>,
) -> Result<(), ChartError> {
    ends.sort_by_key(|((_, y), _)| *y);
    let (left, top) = area.get_base_pixel();
    let mut taken: Vec<(i32, i32)> = Vec::new();
    for ((x, y), line) in ends {
        let above = taken.iter().filter(|(other, _)| (other - x).abs() < NAME.0);
        let y = above.map(|(_, other)| other + NAME.1).fold(y, i32::max);
        taken.push((x, y));
        let size = (280.0 / line.name.chars().count() as f64).min(26.0);
        let style = font(size, line.colour).pos(Pos::new(HPos::Left, VPos::Center));
        let (x, y) = (x - left + 13, y - top);
        // A line that passes behind the name is faded, so that both can be read.
        let width = area.estimate_text_size(&line.name, &style)?.0 as i32;
        area.draw(&Rectangle::new([(x - 2, y - 9), (x + width, y + 9)], WHITE.mix(0.85).filled()))?;
        area.draw(&Text::new(line.name.clone(), (x, y), style))?;
    }
    Ok(())
}

fn run_together(one: &Line, other: &Line) -> bool {
    let is_near = |a: &(f64, f64), b: &(f64, f64)| {
        (a.0 - b.0).abs() + (a.1 - b.1).abs() < 0.03 * a.1.abs().min(1.0)
    };
    let shared = one.points.iter().filter(|a| other.points.iter().any(|b| is_near(a, b)));
    shared.count() >= 3
}

fn font(size: f64, colour: RGBColor) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&colour)
}

/// The whole powers of ten around `powers`.
fn whole_powers(powers: impl Iterator<Item = f64> + Clone) -> Range<f64> {
    let low = powers.clone().reduce(f64::min).unwrap_or(0.0).floor();
    low..powers.fold(low + 1.0, f64::max).ceil()
}
