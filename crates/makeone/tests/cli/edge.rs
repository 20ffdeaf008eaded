//! What the commands say at the edge of 64 bits.

use serde_json::json;

use super::support::makeone;

#[test]
fn a_route_past_the_edge_is_refused_and_its_cost_is_true() {
    for (question, cost) in [
        ("2^64-1 --moves /2,+1", 65),
        ("1 --moves *2,-1 --goal 2^64-1", 65),
        ("2^64-1 --moves /2,+1,-1", 65),
        ("2^64-1 --moves /2,-1,+1:61", 125),
        ("2^64-1 --moves /2,+1ifn>0", 65),
        ("1 --moves *10^10,/10^18 --goal 100", 3),
    ] {
        let words =
            format!("the least cost is {cost}, but that route leads past the edge of 64 bits");
        makeone(&format!("solve {question}")).refuses(&words);
        makeone(&format!("paths {question}")).refuses(&words);
        assert_eq!(
            makeone(&format!("solve {question} --format count")).ends(0),
            format!("{cost}\n")
        );
    }
    let near = "--moves /2,+1 --from 2^64-2 --to 2^64-1";
    assert!(
        makeone(&format!("table {near}")).ends(0).ends_with("614,65\n18446744073709551615,65\n")
    );
    let from_a_start = "table --moves /2,+1ifn>0 --start 2^64-1 --from 1 --to 2";
    assert_eq!(makeone(from_a_start).ends(0), "n,cost\n1,65\n2,64\n");
    makeone(&format!("verify {near}")).refuses("edge of 64 bits");
    makeone("solve 2^64-1 --moves /2,+1 --strategy greedy").refuses("edge of 64 bits");
}

#[test]
fn an_upper_bound_makes_the_edge_a_rule() {
    let bounded = "solve 2^64-1 --bounds ..2^64-1 --format count --moves";
    assert_eq!(makeone(&format!("{bounded} /2,+1,-1")).ends(0), "66\n");
    assert_eq!(makeone(&format!("{bounded} /2,+1")).ends(0), "-1\n");
}

#[test]
fn the_judge_fails_no_program_there() {
    let flags = "--moves /2,+1 --format count --min-n 2^64-1 --max-n 2^64-1";
    makeone(&format!("judge {flags} -- echo 65")).refuses("edge of 64 bits");
}

#[test]
fn where_scalings_go_both_ways_no_more_is_claimed_than_was_searched() {
    let cut = "5 --moves +1,*2,/3ifn>100 --goal 3";
    for command in ["solve", "paths"] {
        let text = makeone(&format!("{command} {cut}")).ends(0);
        assert!(text.starts_with("5 has no route within 64 bits"), "{text}");
    }
    let keys = |question: &str| {
        let answer = makeone(&format!("solve {question} --json")).json(0);
        json!([answer["reachable"], answer["within_64_bits"]])
    };
    assert_eq!(keys(cut), json!([false, true]));
    assert_eq!(keys("12 --moves x2,/6 --goal 4"), json!([true, false]));
    assert_eq!(keys("12 --moves x2,/6 --bounds ..100"), json!([false, false]));
    assert_eq!(makeone("solve 12 --moves x2,/6 --format count").ends(0), "-1\n");
}
