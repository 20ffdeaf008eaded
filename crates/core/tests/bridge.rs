//! A strategy that is written for one model serves the other, and so does an observer.

use makeone_core::{
    Cost, Decline, Error, Event, Hop, Info, Move, Observer, Path, PricedMove, Puzzle, PuzzleTask,
    Recorder, Route, Router, Rules, Silent, Solver, Strategy, Task, Work,
};

/// Written for the classic kind: it only subtracts.
struct Countdown;

struct CountdownTo(u64);

impl Strategy for Countdown {
    fn info(&self) -> Info {
        Info::new("countdown", "Only subtract.", "O(N)", "O(N)").up_to(100)
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        Ok(Box::new(CountdownTo(task.rules().goal())))
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        observer.on(Event::Enter { n: task.last() });
        self.build(task)?.path(task.last())
    }
}

impl Solver for CountdownTo {
    fn path(&self, n: u64) -> Result<Path, Error> {
        let mut path = Path::starting_at(n);
        path.extend((self.0..n).rev());
        Ok(path)
    }
}

/// Written for puzzles: it repeats the first move, which must be −1.
struct Repeat;

impl Strategy for Repeat {
    fn info(&self) -> Info {
        Info::new("repeat", "Repeat the first move.", "O(1)", "O(1)")
    }

    fn accepts(&self, _: &Puzzle) -> Result<(), Decline> {
        Ok(())
    }

    fn build_puzzle(&self, task: &PuzzleTask) -> Result<Box<dyn Router>, Error> {
        let (via, goal) = (task.puzzle().moves()[0], task.puzzle().goal());
        let starts = task.first()..=task.last();
        Ok(Box::new(move |start: u64| {
            assert!(starts.contains(&start));
            Ok(start.checked_sub(goal).map(|times| {
                let mut route = Route::starting_at(start);
                route.push_run(via, times);
                route
            }))
        }))
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        task.build_as_puzzle(self)
    }
}

fn cost_of(answer: Result<Option<Route>, Error>) -> Option<Cost> {
    answer.unwrap().map(|route| route.cost())
}

#[test]
fn a_classic_strategy_serves_puzzles_of_its_kind() {
    let classic = Puzzle::default();
    let prepared = Countdown.prepare_puzzle(&classic, 0..=9).unwrap();
    for (start, cost) in [(0, None), (1, Some(0)), (9, Some(8))] {
        let route = prepared.route(start).unwrap();
        assert_eq!((prepared.cost(start), route.as_ref().map(Route::cost)), (Ok(cost), cost));
        assert_eq!(prepared.cost_and_route(start), Ok((cost, route)));
        assert_eq!(cost_of(Countdown.trace_puzzle(&classic, start, &mut Silent)), cost);
    }
    assert_eq!(prepared.cost(10), Err(Error::NotPrepared { n: 10, from: 0, to: 9 }));
    assert_eq!(format!("{prepared:?}"), "PreparedPuzzle { starts: 0..=9, .. }");
    assert!(matches!(Countdown.solve_puzzle(&classic, 101), Err(Error::TooLarge { .. })));
}

#[test]
fn and_declines_the_others() {
    let priced = Puzzle::parse("-1:2", 1).unwrap();
    assert_eq!(Countdown.accepts(&priced), Err(Decline::NotClassic));
    assert!(matches!(Countdown.solve_puzzle(&priced, 5), Err(Error::RulesDeclined { .. })));
}

#[test]
fn a_strategy_for_puzzles_serves_classic_rules() {
    let prepared = Repeat.prepare(&Rules::default(), 3..=9).unwrap();
    assert_eq!((prepared.steps(9), prepared.path(3).unwrap().down()), (Ok(8), &[3, 2, 1][..]));

    let priced = Puzzle::parse("-1:2", 4).unwrap();
    let prepared = Repeat.prepare_puzzle(&priced, 0..=9).unwrap();
    assert_eq!((prepared.cost(9), prepared.cost(3)), (Ok(Some(10)), Ok(None)));
    assert_eq!(
        prepared.cost_and_route(9),
        Ok((Some(10), Repeat.solve_puzzle(&priced, 9).unwrap()))
    );
    assert_eq!(cost_of(Repeat.trace_puzzle(&priced, 9, &mut Silent)), Some(10));
}

#[test]
fn only_an_exact_strategy_that_says_nothing_else_keeps_the_tie_order() {
    let infos = [Repeat.info(), Repeat.info().any_optimal_path(), Repeat.info().inexact()];
    assert_eq!(infos.map(|info| info.keeps_the_tie_order()), [true, false, false]);
}

#[test]
fn every_event_survives_the_way_through_its_general_form() {
    let (n, next, steps) = (6, 3, 2);
    let events = [
        Event::Enter { n },
        Event::EnterMany { states: 4 },
        Event::Weigh { n, via: Move::Divide(2), next, steps },
        Event::Store { n, steps, next: Some(next) },
        Event::CacheHit { n, steps },
        Event::Reach { n, via: Move::Subtract, next: 5, new: true },
        Event::Test { n, via: Move::Divide(2), next, fits: true },
        Event::Follow { n, next },
        Event::Hold { bytes: 8 },
    ];
    let mut heard: Vec<Event> = Vec::new();
    for event in events {
        heard.note(event.into());
    }
    // An event has no words for a +1.
    let hop = Hop::new("+1".parse::<PricedMove>().unwrap(), 7);
    heard.note(Work::Reach { n, hop, new: true });
    assert_eq!(heard, events);

    let mut recorder = Recorder::default();
    Countdown.trace_puzzle(&Puzzle::default(), 6, &mut recorder).unwrap();
    assert_eq!(recorder.0, [Work::Enter { n }]);
}

#[test]
fn a_strategy_that_answers_in_neither_model_is_an_error() {
    struct Forgetful;

    impl Strategy for Forgetful {
        fn info(&self) -> Info {
            Info::new("forgetful", "Leave out build_puzzle.", "O(1)", "O(1)")
        }

        fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
            task.build_as_puzzle(self)
        }

        fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
            task.observe_as_puzzle(self, observer)
        }
    }

    let error = Error::Unimplemented { strategy: "forgetful".into() };
    assert_eq!(Forgetful.solve(&Rules::default(), 5), Err(error.clone()));
    assert_eq!(Forgetful.trace(&Rules::default(), 5, &mut Silent), Err(error.clone()));
    assert_eq!(Forgetful.solve_puzzle(&Puzzle::default(), 5), Err(error));
}
