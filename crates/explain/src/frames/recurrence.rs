//! The frames of the three strategies that work the recurrence out: two tables and the recursion.

use std::collections::BTreeMap;

use makeone_core::{Event, Move};
use serde_json::json;

use super::{Film, Phase, View, labels};

struct Teller<'a> {
    film: &'a mut Film,
    view: View,
    /// Every count that the run stores, for the quiz and the way back.
    counts: BTreeMap<u64, u32>,
    /// The best candidate so far, for each value in hand. A table has one; a recursion, a stack.
    in_hand: Vec<Option<u32>>,
    walking: bool,
}

pub(super) fn tell(film: &mut Film, view: View, events: &[Event]) {
    let counts = events.iter().filter_map(|event| match *event {
        Event::Store { n, steps, .. } => Some((n, steps)),
        _ => None,
    });
    let mut teller =
        Teller { film, view, counts: counts.collect(), in_hand: Vec::new(), walking: false };
    for &event in events {
        match event {
            Event::Enter { n } => teller.enter(n),
            Event::CacheHit { n, steps } => teller.hit(n, steps),
            Event::Weigh { n, via, next, steps } => teller.weigh(n, via, next, steps),
            Event::Store { n, steps, next } => teller.store(n, steps, next),
            Event::Test { n, via, next, fits } => teller.test(n, via, next, fits),
            Event::Follow { n, next } => teller.follow(n, next),
            _ => {}
        }
    }
}

impl Teller<'_> {
    fn enter(&mut self, n: u64) {
        self.in_hand.push(None);
        self.film.states += 1;
        let values = json!({ "n": n, "depth": self.in_hand.len() });
        if self.view == View::Memoized {
            self.film.add(Phase::Filling, "enter", "say.call", "enter", values);
        } else {
            self.film.add(Phase::Filling, "enter", "say.enter", "enter", values);
            self.film.ask("ask.cell", n, self.counts[&n]);
        }
    }

    fn hit(&mut self, n: u64, steps: u32) {
        let values = json!({ "n": n, "steps": steps, "depth": self.in_hand.len() + 1 });
        self.film.add(Phase::Filling, "hit", "say.hit", "hit", values);
    }

    fn weigh(&mut self, n: u64, via: Move, next: u64, candidate: u32) {
        let Some(held) = self.in_hand.last_mut() else { return };
        let (say, line) = match *held {
            None => ("say.weigh.first", "subtract"),
            Some(best) if candidate < best => ("say.weigh.better", "better"),
            Some(best) if candidate == best => ("say.weigh.tie", "divide"),
            Some(_) => ("say.weigh.worse", "divide"),
        };
        let (before, wins) = (*held, held.is_none_or(|best| candidate < best));
        let best = *held.insert(before.map_or(candidate, |best| best.min(candidate)));
        self.film.moves += 1;
        let values = json!({
            "n": n, "via": labels([via]), "next": next, "onward": candidate - 1, "candidate": candidate,
            "before": before, "best": best, "wins": wins, "depth": self.in_hand.len(),
        });
        self.film.add(Phase::Comparing, "weigh", say, line, values);
    }

    fn store(&mut self, n: u64, best: u32, next: Option<u64>) {
        let values = json!({ "n": n, "best": best, "next": next, "depth": self.in_hand.len() });
        self.in_hand.pop();
        let (phase, say, line) = match (self.view, best) {
            (View::Memoized, 0) => (Phase::Updating, "say.return.goal", "base"),
            (View::Memoized, _) => (Phase::Updating, "say.return", "store"),
            (_, 0) => (Phase::Setup, "say.store.goal", "setup"),
            (View::Tabulation, _) => (Phase::Updating, "say.store", "store"),
            _ => (Phase::Updating, "say.store.count", "store"),
        };
        if self.view == View::Memoized {
            self.film.ask("ask.call", n, best);
        }
        self.film.add(phase, "store", say, line, values);
    }

    fn begin_walking(&mut self, n: u64) {
        if !std::mem::replace(&mut self.walking, true) {
            let say = if self.view == View::Backtrack { "say.path.test" } else { "say.path" };
            self.film.add(
                Phase::Path,
                "path",
                say,
                "path",
                json!({ "n": n, "steps": self.counts[&n] }),
            );
        }
    }

    fn test(&mut self, n: u64, via: Move, next: u64, fits: bool) {
        self.begin_walking(n);
        self.film.moves += 1;
        let values = json!({
            "n": n, "via": labels([via]), "next": next, "onward": self.counts[&next],
            "candidate": self.counts[&next] + 1, "best": self.counts[&n], "wins": fits,
        });
        let say = if fits { "say.test.fits" } else { "say.test.fails" };
        self.film.add(Phase::Path, "test", say, "test", values);
    }

    fn follow(&mut self, n: u64, next: u64) {
        self.begin_walking(n);
        let values = json!({ "n": n, "via": labels(Move::between(n, next)), "next": next, "steps": self.counts[&next] });
        let say = if self.view == View::Backtrack { "say.follow.found" } else { "say.follow" };
        self.film.add(Phase::Path, "follow", say, "follow", values);
    }
}
