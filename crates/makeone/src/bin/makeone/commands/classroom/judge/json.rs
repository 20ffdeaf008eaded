//! The judge's report as JSON.

use makeone_judge::Report;
use serde_json::json;

use super::flags::Judge;
use super::reproduce;
use crate::json::{Text, route_steps, route_values};

pub(super) fn report(flags: &Judge, report: &Report, seed: u64) -> serde_json::Value {
    let failure = report.failure.as_ref().map(|failure| {
        json!({
            "n": Text(failure.n),
            "input": failure.input,
            "repeats": failure.repeats,
            "smallest": failure.is_smallest(),
            "passed_below": Text(failure.passed_below),
            "reason": failure.reason,
            "output": failure.output,
            "stderr": failure.stderr,
            "expected_steps": failure.expected_route.as_ref().and_then(route_steps),
            "expected_path": failure.expected_route.as_ref().and_then(route_values),
            "expected_output": failure.expected_output,
            "expected_cost": failure.expected_cost.map(Text),
            "diagnosis": failure.diagnosis.as_ref().map(|diagnosis| diagnosis.id),
            "explanation": failure.diagnosis.as_ref().map(|diagnosis| &diagnosis.explanation),
            "evidence": failure.evidence,
            "pattern": failure.pattern,
            "hints": failure.hints,
            "reproduce": reproduce::command(flags, failure),
        })
    });
    json!({
        "verdict": Text(report.verdict),
        "cases": report.cases,
        "cases_left_out": report.cases_left_out,
        "passed_below": report.passed_below.map(Text),
        "seed": seed,
        "failure": failure,
        "compiler_output": report.compiler_output,
        "hints": report.hints,
        "warnings": report.warnings,
        "slowest_seconds": report.usage.map(|usage| usage.slowest_time.as_secs_f64()),
        "peak_bytes": report.usage.map(|usage| usage.peak_bytes),
        "caveats": report.caveats,
    })
}
