//! Coins, counting the ways, and tables from one start.

use super::support::makeone;

#[test]
fn coins_are_spoken_of_as_coins() {
    assert_eq!(makeone("solve 8 --coins 5,4,1").ends(0), "8 takes 2 coins\n  coins: 4 + 4\n");
    assert_eq!(makeone("solve 7 --coins 3,5").ends(0), "7 cannot be paid in these coins\n");
    assert_eq!(
        makeone("solve 8 --coins 5,4,1 --json").json(0),
        makeone("solve 8 --moves -5,-4,-1 --goal 0 --json").json(0)
    );
}

#[test]
fn coins_of_any_size_are_decided() {
    for coins in ["1,60,3600,86400,604800", "1,10,100,1000,10^4,10^5,10^6"] {
        assert_eq!(makeone(&format!("prove --coins {coins} --json")).json(0)["verdict"], "optimal");
    }
    let losses = [
        ("1,4,5", "8"),
        ("1,3,6,12,24,30,60,240", "48"),
        ("1,3000000,4000000", "6000000"),
        ("1,10^9-1,10^9", "1999999998"),
    ];
    for (coins, n) in losses {
        let verdict = makeone(&format!("prove --coins {coins} --json")).json(1);
        assert_eq!((&verdict["n"], &verdict["smallest"]), (&n.into(), &true.into()));
    }
    let many: Vec<String> = (0..400).map(|k| (1 + k * 2_500_000).to_string()).collect();
    makeone(&format!("prove --coins {}", many.join(","))).ends(0);
}

#[test]
fn a_proof_is_shown_whole() {
    let proof = makeone("prove --moves -5,-10,-25 --goal 0 --show").ends(0);
    assert!(!proof.contains("one by one") && proof.contains("n = 24 "), "{proof}");
    let proof = makeone("prove --coins 1,5,10,25 --show").ends(0);
    assert_eq!(proof.matches("the change for").count(), 6);
}

#[test]
fn the_values_that_a_policy_names_are_tried() {
    let verdict = makeone("prove --moves /2,-1 --policy /2ifn!=10^7;-1 --json").json(1);
    assert_eq!(verdict["n"], "10000000");
}

#[test]
fn large_steps_and_remainders_are_answered() {
    let rows = [
        ("904624840 --coins 6172,1914,1903", "146659"),
        ("999999999 --coins 1,10^7", "10000098"),
        ("999999999 --coins 1,10,100,1000,10^4,10^5,10^6,10^7,10^8", "81"),
    ];
    for (question, cost) in rows {
        assert_eq!(makeone(&format!("solve {question} --format count")).ends(0).trim(), cost);
    }
    assert_eq!(makeone("solve 3 --moves +3,*2,/2").ends(0), "3 has no route: 1 is unreachable\n");
}

#[test]
fn all_routes_are_counted() {
    let rows = [
        ("10 --coins 1,2", "89"),
        ("90 --coins 1,2", "4660046610375530309"),
        ("10 --coins 1,2,3", "274"),
        ("9 --coins 2,3,5", "8"),
        ("10", "23"),
        ("100", "27837"),
        ("10^6 --coins 1,2,3,4,5,6 --mod 10^9+7", "874273980"),
        ("1 --mod 1", "0"),
        ("1 --moves +1,*2 --goal 4", "4"),
    ];
    for (question, count) in rows {
        assert_eq!(makeone(&format!("paths {question} --all --json")).json(0)["count"], count);
    }
    let listed = makeone("paths 10 --all --limit 99 --json").json(0);
    assert_eq!(listed["paths"].as_array().unwrap().len(), 23);

    let cheapest = makeone("paths 1 --moves -1,+1,*2 --goal 4 --json").json(0);
    assert_eq!((&cheapest["count"], &cheapest["count_by_moves"]), (&"1".into(), &"2".into()));
}

#[test]
fn a_table_from_one_start_agrees_with_solving_for_each_goal() {
    for moves in ["+1,*2,*3", "*2:3,*2+1", "-square", "-1,*2+1", "//2,-3"] {
        let table = makeone(&format!("table --moves {moves} --start 12 --from 0 --to 60")).ends(0);
        let puzzle = makeone::Puzzle::parse(moves, 0).unwrap();
        for (goal, row) in (0..).zip(table.lines().skip(1)) {
            let route = makeone::solve_puzzle(&puzzle.with_goal(goal).unwrap(), 12).unwrap();
            let cost = route.map_or("-1".to_owned(), |route| route.cost().to_string());
            assert_eq!(row, format!("{goal},{cost}"), "{moves}");
        }
        assert_eq!(table.lines().count(), 62);
    }
    let records = makeone("records --moves *2,*2+1 --start 1 --to 10000 --format b-file").ends(0);
    assert!(records.lines().eq((0..=13).map(|k| format!("{k} {}", 1 << k))));
}

#[test]
fn bad_input_gets_one_line() {
    makeone("solve 5 --coins 1,0").refuses("a coin of 0");
    makeone("solve 5 --coins 0.25,1").refuses("count in cents");
    makeone("paths 5 --all --mod 0").refuses("divided by 0");
    makeone("paths 5 --all --moves -1,+1").refuses("all lead one way");
    makeone("paths 10^6 --all --coins 1,2").refuses("--mod");
}
