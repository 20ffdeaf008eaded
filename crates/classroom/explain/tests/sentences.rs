//! Every sentence that compares two values is held against those values.

use std::collections::BTreeSet;

use makeone_core::Puzzle;
use makeone_explain::{Lesson, STRATEGIES};
use serde_json::Value;

const PUZZLES: [(&str, u64); 10] = [
    ("-1,/2,/3", 1),
    ("-1,/2,/3,/5", 0),
    ("-1,/2:3,/3:5", 1),
    ("-1,/2:0,/3", 1),
    ("-1,/3", 5),
    ("-1,-3,-4", 0),
    ("/2,-1,+1", 6),
    ("-1,+1,*2:0", 17),
    ("-1,+1:3,*2:2", 17),
    ("*2,*10+1", 21),
];

/// Whether the sentence `say` is true of its frame's values. None if it compares nothing.
fn is_true(say: &str, values: &Value, puzzle: &Puzzle) -> Option<bool> {
    let of = |name: &str| match &values[name] {
        Value::String(infinity) if infinity == "∞" => u64::MAX,
        number => number.as_u64().unwrap_or_else(|| panic!("{say} has no {name}")),
    };
    let goal = puzzle.goal();
    Some(match say.strip_prefix("say.")? {
        "take.below" => of("n") < of("target"),
        "take.either" => of("n") == 2 && of("next") == 1,
        "take.past" => {
            let mut quotients = puzzle.moves().iter().filter(|via| via.action.step().is_none());
            let passes = |next| next < of("target") && of("target") < of("n");
            !puzzle.leads_both_ways()
                && quotients.all(|via| {
                    let divide = if via.action.leads_up() {
                        via.action.undo(of("n"))
                    } else {
                        via.action.apply(of("n"))
                    };
                    divide.is_none_or(passes)
                })
        }
        "done.above" => of("goal") < of("start"),
        "done.below" => of("goal") > of("start"),
        "skip.far" => of("n") > goal,
        "skip.past" => (of("n") < goal) == (goal < of("next")) && of("next") != goal,
        "jump.below" => puzzle.moves().iter().any(|via| via.action.undo(1) > Some(of("n"))),
        "jump" => of("best") == of("candidate").min(of("before")),
        "weigh.tie" | "jump.tie" | "jump.tie.wins" => of("candidate") == of("before"),
        "weigh.first" | "weigh.better" | "relax.cheaper" => of("candidate") < of("before"),
        "weigh.worse" => of("candidate") > of("best"),
        "reach.seen" | "back.seen" | "relax.dearer" => of("candidate") >= of("before"),
        "test.fits" => of("candidate") == of("held"),
        "test.fails" => of("candidate") != of("held"),
        "wrong" => of("fewest") < of("onward"),
        "wrong.total" => of("best") < of("candidate"),
        "done.lucky" | "done.matched" => of("cost") == of("fewest"),
        "done.lost" | "done.lost.levels" | "done.missed" => of("cost") > of("fewest"),
        _ => return None,
    })
}

#[test]
fn what_a_sentence_says_of_two_values_is_so() {
    let mut seen = BTreeSet::new();
    for (moves, goal) in PUZZLES {
        let puzzle = Puzzle::parse(moves, goal).unwrap().within(0..=u64::MAX).unwrap();
        for start in 0..=40 {
            let lesson =
                serde_json::to_value(Lesson::new(STRATEGIES, &puzzle, start).unwrap()).unwrap();
            let chapters = lesson["chapters"].as_array().unwrap();
            for frame in chapters.iter().flat_map(|chapter| chapter["frames"].as_array().unwrap()) {
                let say = frame["say"].as_str().unwrap();
                if let Some(is_true) = is_true(say, &frame["values"], &puzzle) {
                    assert!(is_true, "{start} by {moves}: {frame}");
                    seen.insert(say.to_owned());
                }
            }
        }
    }
    // Only a strategy from outside says `done.missed`.
    assert_eq!(seen.len(), 27, "{seen:?}");
}
