//! `makeone explain`: the file, and the data in it. The page itself is tested in a browser.

use std::fs;

use serde_json::Value;

use super::support::{command, makeone, run};

/// The data in the page for `arguments`.
pub(crate) fn lesson(arguments: &str) -> Value {
    let page = makeone(&format!("explain {arguments} -o -")).ends(0);
    let data = page.split_once(r#"type="application/json">"#).unwrap().1;
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

pub(crate) fn items(array: &Value) -> &[Value] {
    array.as_array().unwrap()
}

fn chapter<'a>(lesson: &'a Value, name: &str) -> &'a Value {
    items(&lesson["chapters"]).iter().find(|chapter| chapter["name"] == name).unwrap()
}

fn frames_of<'a>(lesson: &'a Value, name: &str, act: &str) -> Vec<&'a Value> {
    items(&chapter(lesson, name)["frames"]).iter().filter(|frame| frame["act"] == act).collect()
}

/// Checks that `values` has all that the message names, in its wording for costs too.
fn check_message(lesson: &Value, key: &Value, values: &Value) {
    let messages = &lesson["messages"]["en"];
    let key = key.as_str().unwrap();
    let for_costs = messages[format!("{key}.cost")].as_str().unwrap_or_default();
    let text = format!("{}{for_costs}", messages[key].as_str().expect(key));
    let mut names = text.split('{').skip(1).flat_map(|place| place.split([':', '}']).take(1));
    assert!(names.all(|name| !values[name].is_null()), "{key}: {values}");
}

#[test]
fn every_frame_has_its_narration_its_numbers_and_its_line() {
    for arguments in [
        "1",
        "0 --goal 0",
        "10",
        "200 --goal 0 --divisors 2,3,4,5,6,7",
        "50 --divisors 20",
        "2^64-1",
        "0 --moves -1,/2",
        "18 --moves /3:5,/2:3,-4",
        "5 --moves -1,+1,*2:0 --goal 17",
        "4 --moves *2,*10+1 --goal 42",
        "7 --moves *3,/2,+5,-1 --goal 20",
        "3 --moves +0",
        "10 --goal 17 --moves -1,/2",
        "17 --goal 10 --moves +1",
        "20 --goal 3 --moves -4,/2,/3:2",
        "5 --goal 17 --moves -1,+1,*2",
        "10 --moves +2,-2 --bounds 0..12",
        "18 --moves -1,/2:3,/3:5 --strategy bfs:anyway,greedy:/3;-1,greedy:/2",
        "20 --strategy sweep,greedy:chase-largest,greedy:lookahead:2",
    ] {
        let lesson = lesson(arguments);
        for chapter in items(&lesson["chapters"]) {
            let absence = &chapter["absence"];
            assert_eq!(absence.is_null(), !items(&chapter["frames"]).is_empty(), "{arguments}");
            if !absence.is_null() {
                check_message(&lesson, &absence["say"], absence);
            }
            let has_code = |listing: &&Value| {
                listing["strategy"] == chapter["name"] && !lesson["divisors"].is_null()
            };
            for frame in items(&chapter["frames"]) {
                check_message(&lesson, &frame["say"], &frame["values"]);
                if !frame["ask"].is_null() {
                    check_message(&lesson, &frame["ask"]["say"], &frame["ask"]);
                }
                let line = frame["line"].as_str().unwrap();
                let mut listings = items(&lesson["listings"]).iter().filter(has_code);
                assert!(listings.all(|listing| listing["keys"][line].is_u64()), "{frame}");
            }
        }
    }
}

#[test]
fn the_page_counts_as_compare_does() {
    for arguments in ["20", "18 --moves -1,/2:3,/3:5"] {
        let lesson = lesson(arguments);
        let compared = makeone(&format!("compare {arguments} --json")).ends(0);
        let compared: Value = serde_json::from_str(&compared).unwrap();
        for name in ["tabulation", "naive", "memoized", "dijkstra", "lattice", "greedy"] {
            let row = items(&compared["strategies"]).iter().find(|row| row["name"] == name);
            let counts = ["states", "moves_tried"].map(|count| row.unwrap()[count].clone());
            let last = items(&chapter(&lesson, name)["frames"]).last().unwrap();
            assert_eq!(items(&last["work"]), counts, "{name} on {arguments}");
        }
    }
}

#[test]
fn a_recursion_has_tried_a_move_as_soon_as_it_makes_the_call() {
    let lesson = lesson("10");
    for frame in frames_of(&lesson, "naive", "enter") {
        let [calls, moves] = [0, 1].map(|at| frame["work"][at].as_u64().unwrap());
        assert_eq!(moves, calls - 1);
    }
    assert_eq!(frames_of(&lesson, "memoized", "enter")[9]["work"], serde_json::json!([10, 9]));
}

#[test]
fn the_lattice_s_recurrence_has_a_case_for_0() {
    let formula = |flags| chapter(&lesson(flags), "lattice")["formula"].to_string();
    assert!(
        formula("10").starts_with("\"steps(0) = ∞, steps(1) = 0\\nsteps(n) = min(n − 1, n mod 2")
    );
    assert!(formula("10 --goal 0").starts_with("\"steps(0) = 0\\nsteps(n) = min(n, n mod 2"));
}

#[test]
fn greedy_is_shown_where_it_goes_wrong() {
    let lesson = lesson("20");
    let wrong = frames_of(&lesson, "greedy", "wrong");
    assert_eq!(wrong.len(), 1);
    assert_eq!(["n", "next", "better"].map(|name| &wrong[0]["values"][name]), [10, 5, 9]);
    // As `solve` spells 2 → 1.
    assert_eq!(frames_of(&lesson, "greedy", "take").last().unwrap()["values"]["via"], "−1");
}

#[test]
fn the_lattice_fills_a_cell_for_each_quotient() {
    let lesson = lesson("10");
    let cell = |frame: &&Value| ["n", "row", "column"].map(|name| frame["values"][name].clone());
    let cells: Vec<_> = frames_of(&lesson, "lattice", "enter").iter().map(cell).collect();
    let rows_from_the_bottom =
        [[1, 2, 0], [1, 1, 1], [3, 1, 0], [1, 0, 3], [2, 0, 2], [5, 0, 1], [10, 0, 0]];
    assert_eq!(cells, rows_from_the_bottom);
}

#[test]
fn the_page_stays_small() {
    assert!(makeone("explain -o -").ends(0).len() < 850_000);
    for large in ["200 --divisors 2,3,4,5,6,7 --goal 0", "10^18"] {
        assert!(makeone(&format!("explain {large} -o -")).ends(0).len() < 3_000_000);
    }
    assert_eq!(chapter(&lesson("202"), "tabulation")["absence"]["say"], "absent.far");
    makeone("explain 0").refuses("below the goal");
    makeone("explain 9 --bounds 0..5").refuses("outside the bounds");
}

#[test]
fn no_code_leaves_the_programs_out_of_the_file() {
    assert!(makeone("explain -o -").ends(0).contains("DIVISORS"));
    assert!(!makeone("explain --no-code -o -").ends(0).contains("DIVISORS"));
}

#[test]
fn the_tabs_are_those_asked_for() {
    let lesson = lesson("10 --strategy bfs,greedy:chase-largest,bfs");
    let tabs: Vec<_> = items(&lesson["chapters"]).iter().map(|tab| &tab["name"]).collect();
    assert_eq!(tabs, ["bfs", "greedy:chase-largest"]);
    assert_eq!(lesson["chapters"][1]["view"], "greedy");
}

#[test]
fn overwrites_only_its_own_pages_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let explain = |arguments: &str| {
        run(command(&format!("explain {arguments}")).current_dir(folder.path()), b"")
    };
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    explain("10").ends(0);
    explain("10 --lang ko").ends(0);
    assert!(read("makeone-10.html").contains(r#"<html lang="ko">"#));

    fs::write(folder.path().join("notes.html"), "my notes").unwrap();
    explain("10 -o notes.html").refuses("--force");
    assert_eq!(read("notes.html"), "my notes");
    explain("10 -o notes.html --force").ends(0);
    assert!(read("notes.html").ends_with("</html>\n"));
    explain("10 -o a.svg").refuses("ends in .html");
    explain("10 -o .").refuses("cannot write");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
