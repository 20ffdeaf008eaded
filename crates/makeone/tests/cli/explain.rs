//! `makeone explain`: the file, and the data in it. The page itself is tested in a browser.

use std::fs;

use serde_json::Value;

use crate::support::{command, makeone, run};

/// The data in the page for `arguments`.
pub(crate) fn lesson(arguments: &str) -> Value {
    let page = makeone(&format!("explain {arguments} -o -")).ends(0);
    let data = page.split_once(r#"type="application/json">"#).unwrap().1;
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

pub(crate) fn items(array: &Value) -> &[Value] {
    array.as_array().unwrap()
}

#[test]
fn every_frame_has_its_narration_its_numbers_and_its_line() {
    for arguments in
        ["1", "0 --goal 0", "10", "200 --goal 0 --divisors 2,3,4,5,6,7", "50 --divisors 20"]
    {
        let lesson = lesson(arguments);
        for chapter in items(&lesson["chapters"]) {
            for frame in items(&chapter["frames"]) {
                let narration =
                    lesson["messages"]["en"][frame["say"].as_str().unwrap()].as_str().unwrap();
                let mut names =
                    narration.split('{').skip(1).flat_map(|place| place.split([':', '}']).take(1));
                assert!(names.all(|name| !frame["values"][name].is_null()), "{frame}");
                let line = frame["line"].as_str().unwrap();
                assert!(
                    items(&chapter["listings"])
                        .iter()
                        .all(|listing| listing["keys"][line].is_u64()),
                    "{frame}"
                );
            }
        }
    }
}

#[test]
fn greedy_is_shown_where_it_goes_wrong() {
    let lesson = lesson("20");
    let wrong: Vec<_> = items(&lesson["chapters"][4]["frames"])
        .iter()
        .filter(|frame| frame["act"] == "wrong")
        .collect();
    assert_eq!(wrong.len(), 1);
    assert_eq!(["n", "next", "better"].map(|name| &wrong[0]["values"][name]), [10, 5, 9]);
}

#[test]
fn the_page_stays_small() {
    assert!(makeone("explain 10 -o -").ends(0).len() < 300_000);
    assert!(makeone("explain 200 --divisors 2,3,4,5,6,7 --goal 0 -o -").ends(0).len() < 3_000_000);
    makeone("explain 201").refuses("makeone compare 201");
    makeone("explain 0").refuses("below the goal");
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
    explain("10 -o .").refuses("cannot write");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
