//! Questions that are small, and must be answered without a stall or a refusal.

use super::support::makeone;

#[test]
fn paths_has_no_cliff_where_its_values_pass_a_million() {
    let text = makeone("paths 10^6+1 --moves -square --limit 0").ends(0);
    // 1,000,001 is 1000² + 1², and 980² + 199².
    assert_eq!(text, "1000001 has 4 optimal paths of 2 steps\n");
    let text = makeone("paths 10^6+1 --moves -triangular --limit 1").ends(0);
    assert!(text.starts_with("1000001 has ") && text.contains(" → 0\n"), "{text}");
}

#[test]
fn paths_counts_where_some_neighbours_have_no_route() {
    let question = "69 --moves /divisor,x2,x3+1 --goal 12 --json";
    let counted = makeone(&format!("paths {question}")).json(0);
    let bounded = makeone(&format!("paths {question} --bounds ..10^5")).json(0);
    assert_eq!(counted["cost"], makeone(&format!("solve {question}")).json(0)["cost"]);
    assert_eq!(counted["paths"], bounded["paths"]);
}

#[test]
fn in_verify_a_search_stops_at_the_same_n_on_any_number_of_threads() {
    let checked = |threads| {
        let verify = format!("verify --coins 1,5,10,25 --to 8000 --json --threads {threads}");
        let report = makeone(&verify).json(0);
        let rows = report["strategies"].as_array().unwrap();
        let of = |name| rows.iter().find(|row| row["name"] == name).unwrap()["checked"].as_u64();
        ["tabulation", "bfs", "dijkstra"].map(|name| of(name).unwrap())
    };
    let [table, search, _] = checked(1);
    assert!(table == 8000 && (6000..7000).contains(&search), "{search}");
    assert_eq!(checked(1), checked(3));
}

#[test]
fn one_search_gives_the_records_from_a_start() {
    let report = makeone("records --moves +1,*2,-digit --start 1 --to 20000 --json").json(0);
    let last = report["records"].as_array().unwrap().last().unwrap();
    let goal = last["n"].as_str().unwrap();
    let alone = makeone(&format!("solve 1 --moves +1,*2,-digit --goal {goal} --json")).json(0);
    assert_eq!(last["cost"], alone["cost"]);
}

#[test]
fn a_search_that_bounds_would_end_says_so() {
    makeone("solve 15 --moves +1:0,-digit --goal 3").refuses("--bounds");
}

#[test]
fn a_range_past_the_budgets_is_still_cross_checked() {
    for rules in ["--moves -1,-3,-4 --goal 0 --to 13000", "--moves -1,+1,*2 --goal 17 --to 5000"] {
        let report = makeone(&format!("verify {rules} --json")).json(0);
        assert_eq!(report["independent"], true, "{rules}");
    }
}
