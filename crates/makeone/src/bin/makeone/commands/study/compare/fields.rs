//! A comparison for programs: JSON and CSV.

use std::io::Write;

use anyhow::Result;
use makeone::compare::{Entry, Race};
use serde_json::{Value, json};

use crate::json::{Text, route_steps};
use crate::text::spreadsheet_cell;

/// After `n` and `strategy`, the columns are keys of the JSON.
const COLUMNS: [&str; 15] = [
    "exact",
    "steps",
    "cost",
    "wrong",
    "moves_tried",
    "states",
    "peak_bytes",
    "seconds",
    "skipped",
    "right",
    "time_ratio",
    "time_ratio_low",
    "time_ratio_high",
    "stack_bytes",
    "depth",
];

pub(super) fn to_json(race: &Race) -> Value {
    let strategies = race.entries.iter().map(|Entry { info, outcome, .. }| {
        let measured = outcome.as_ref().ok();
        let route = measured.and_then(|measures| measures.route.as_ref());
        let time_ratio = measured.and_then(|measures| measures.time_ratio);
        json!({
            "name": info.name(),
            "exact": info.is_exact(),
            "skipped": outcome.as_ref().err().map(Text),
            "steps": route.and_then(route_steps),
            "cost": route.map(|route| Text(route.cost())),
            "wrong": measured.and_then(|measures| race.excess(measures)).map(|excess| excess > 0),
            "moves_tried": measured.and_then(|measures| measures.moves_tried),
            "states": measured.and_then(|measures| measures.states),
            "peak_bytes": measured.and_then(|measures| measures.peak_bytes),
            "seconds": measured.map(|measures| measures.seconds),
            "right": measured.and_then(|measures| measures.right),
            "time_ratio": time_ratio.map(|ratio| ratio.median),
            "time_ratio_low": time_ratio.map(|ratio| ratio.low),
            "time_ratio_high": time_ratio.map(|ratio| ratio.high),
            "stack_bytes": measured.map(|measures| measures.stack_bytes),
            "depth": measured.and_then(|measures| measures.depth),
        })
    });
    let starts: Vec<_> = race.starts.iter().map(Text).collect();
    json!({ "n": Text(race.n), "starts": starts, "strategies": strategies.collect::<Vec<_>>() })
}

/// One row for each N and strategy.
pub(super) fn write_csv(out: &mut impl Write, races: &[Race]) -> Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["n", "strategy"].into_iter().chain(COLUMNS))?;
    for race in races {
        for entry in to_json(race)["strategies"].as_array().into_iter().flatten() {
            let cell = |key| match &entry[key] {
                Value::Null => String::new(),
                Value::String(text) if key != "cost" => spreadsheet_cell(text),
                Value::String(cost) => cost.clone(),
                other => other.to_string(),
            };
            writer.write_record(
                [race.n.to_string(), cell("name")].into_iter().chain(COLUMNS.map(cell)),
            )?;
        }
    }
    Ok(out.write_all(&writer.into_inner()?)?)
}
