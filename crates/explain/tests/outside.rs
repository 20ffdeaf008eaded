//! A strategy from outside is drawn by the kind of work that it reports.

use makeone_core::{
    Algorithm, Error, Info, Observer, Path, Puzzle, Route, Rules, Solver, Strategy, Task,
};
use makeone_explain::{ExplainError, Language, Lesson, STRATEGIES, explain};
use serde_json::Value;

/// One of the page's own strategies under another name. It reports only classic events.
struct Renamed(&'static dyn Strategy);

impl Strategy for Renamed {
    fn info(&self) -> Info {
        let info = Info::new("</script>", "An idea.", "O(N)", "O(N)");
        if self.0.info().is_exact() { info } else { info.inexact() }
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        self.0.build(task)
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        let mut events = Vec::new();
        let path = self.0.trace(task.rules(), task.last(), &mut events)?;
        for event in events {
            observer.on(event);
        }
        Ok(path)
    }
}

/// The same, with all that it reports.
#[derive(Clone)]
struct Relayed(&'static dyn Strategy);

impl Algorithm for Relayed {
    fn about(&self) -> Info {
        Renamed(self.0).info()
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
fn the_view_follows_the_events() {
    // Classic events do not tell Dijkstra from BFS, and have nothing for returns or jumps.
    let views = ["tabulation", "backtrack", "route", "memoized", "bfs", "bfs", "route", "greedy"];
    for (&strategy, view) in STRATEGIES.iter().zip(views) {
        let chapter = chapter(&Renamed(strategy), &Puzzle::default());
        assert_eq!(chapter["view"], view, "{}", strategy.info().name());
        assert_eq!(chapter["frames"].as_array().unwrap().last().unwrap()["act"], "done");
    }
}

#[test]
fn the_name_has_no_say_in_the_view() {
    for &strategy in STRATEGIES {
        let name = strategy.info().name().replace(":anyway", "");
        for chapter in [strategy, &Relayed(strategy)].map(|it| chapter(it, &Puzzle::default())) {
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

#[test]
fn the_classic_function_keeps_its_refusals() {
    let page = |strategies, n| explain(strategies, &Rules::default(), n, Language::English);
    assert!(page(STRATEGIES, 200).is_ok());
    assert_eq!(page(STRATEGIES, 201), Err(ExplainError::TooLarge));
    assert_eq!(page(STRATEGIES, 0), Err(Error::BelowGoal { n: 0, goal: 1 }.into()));
    assert_eq!(page(&STRATEGIES[1..], 10), Err(ExplainError::MissingStrategy("tabulation")));
}
