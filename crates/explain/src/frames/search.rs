//! The frames of the breadth-first search.

use std::collections::BTreeMap;

use makeone_core::{Event, Move, Rules};
use serde_json::json;

use super::{Film, Phase, labels};

pub(super) fn tell(film: &mut Film, rules: &Rules, events: &[Event]) {
    let mut levels = BTreeMap::new();
    for &event in events {
        match event {
            // Only a search that starts at the goal takes it from the queue.
            Event::Enter { n } if n != rules.goal() => {
                film.states += 1;
                let level: u32 = *levels.entry(n).or_insert(0);
                film.add(
                    Phase::Filling,
                    "enter",
                    "say.dequeue",
                    "enter",
                    json!({ "n": n, "level": level }),
                );
            }
            Event::Reach { n, via, next, new } => {
                film.moves += 1;
                let onward = levels[&n] + 1;
                let level = *levels.entry(next).or_insert(onward);
                let values = json!({ "n": n, "via": labels([via]), "next": next, "level": level, "wins": new });
                film.ask("ask.level", next, level);
                let (phase, say, line) = match (new, next == rules.goal()) {
                    (false, _) => (Phase::Comparing, "say.reach.seen", "seen"),
                    (true, false) => (Phase::Updating, "say.reach.new", "new"),
                    (true, true) => (Phase::Updating, "say.reach.goal", "new"),
                };
                film.add(phase, "reach", say, line, values);
            }
            Event::Follow { n, next } => {
                if next == rules.goal() {
                    film.add(
                        Phase::Path,
                        "path",
                        "say.path.parents",
                        "path",
                        json!({ "next": next }),
                    );
                }
                let values = json!({ "n": n, "via": labels(Move::between(n, next)), "next": next, "level": levels[&n] });
                film.add(Phase::Path, "follow", "say.follow.parent", "follow", values);
            }
            _ => {}
        }
    }
}
