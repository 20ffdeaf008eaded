//! A strategy from outside is drawn by the kind of work that it reports.

use makeone_core::{Algorithm, Decline, Error, Info, Observer, Puzzle, Route, Strategy};
use makeone_explain::{Lesson, STRATEGIES};
use serde_json::Value;

/// One of the page's own strategies under another name, for the classic kind alone.
#[derive(Clone)]
struct Renamed(&'static dyn Strategy);

impl Algorithm for Renamed {
    fn about(&self) -> Info {
        let info = Info::new("</script>", "An idea.", "O(N)", "O(N)");
        if self.0.info().is_exact() { info } else { info.inexact() }
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_the_classic_kind().map(drop)
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        self.0.trace_puzzle(puzzle, start, observer)
    }
}

fn chapter(strategy: &dyn Strategy, puzzle: &Puzzle) -> Value {
    let lesson = Lesson::new(&[strategy], puzzle, 10).unwrap();
    serde_json::to_value(lesson).unwrap()["chapters"][0].take()
}

#[test]
fn the_name_has_no_say_in_the_view() {
    for &strategy in STRATEGIES {
        let name = strategy.info().name().replace(":anyway", "");
        for chapter in [strategy, &Renamed(strategy)].map(|it| chapter(it, &Puzzle::default())) {
            assert_eq!(chapter["view"], name);
        }
    }
}

#[test]
fn it_declines_what_it_does_not_take() {
    let chapter = chapter(&Renamed(STRATEGIES[0]), &Puzzle::parse("-2", 0).unwrap());
    assert_eq!(chapter["absence"]["say"], "absent.classic");
}

#[test]
fn its_name_stays_text() {
    let puzzle = Puzzle::default();
    let strategy = Renamed(STRATEGIES[0]);
    let page = makeone_explain::Page::new(&puzzle, 10).strategies(&[&strategy]).to_html().unwrap();
    assert_eq!(page.matches("</script>").count(), page.matches("<script").count());
}
