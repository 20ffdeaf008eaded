//! A right function's time beside the textbook's, and how it grows.

use std::hint::black_box;
use std::time::Duration;

use makeone::compare::words::{ratio, seconds};
use makeone::compare::{Entrant, near, time_in_rounds};

use crate::{Exercise, LAST};

/// A hundredth of the largest N.
const SMALLER: u64 = LAST / 100;
/// Over a hundredfold N, a table's time grows a hundredfold, and a search's about threefold.
const GROWTH_OF_A_SEARCH_AT_MOST: f64 = 18.0;

impl Exercise {
    /// The time in words. The function must be right, and have room on the stack.
    pub fn timed(self) -> String {
        let table = &makeone::backtrack::textbook::table(LAST);
        let entrant = |(exercise, size): (Self, u64)| -> Entrant {
            let starts = near(size);
            Box::new(move |index| {
                drop(black_box(exercise.path(starts[index % starts.len()], table)))
            })
        };
        let mut entrants = [(self, LAST), (self.textbook(), LAST), (self, SMALLER)].map(entrant);
        let timings = time_in_rounds(&mut entrants, 16, Duration::from_millis(300));
        let (own, textbook, smaller) = (&timings[0], &timings[1], &timings[2]);

        let against = own.ratio_to(textbook);
        let verdict = match against {
            _ if against.is_level() => "level".to_owned(),
            _ => format!("yours takes {} times as long", ratio(against.median)),
        };
        let (own_time, their_time) = (seconds(own.seconds()), seconds(textbook.seconds()));
        let growth = own.ratio_to(smaller).median;
        let remark = match (self, growth > GROWTH_OF_A_SEARCH_AT_MOST) {
            (Self::Memoized(_) | Self::Tabulation(_), false) => {
                "like a search, which leaves most values out"
            }
            (Self::Greedy(_) | Self::Backtrack(_), true) => {
                "like a table. One walk down should take only a few dozen steps"
            }
            (Self::Bfs(_), true) => {
                "like a table, or a search that forgets what it has seen. BFS should grow about threefold"
            }
            _ => "as this approach should",
        };
        format!(
            "Near 10⁶ it takes {own_time}, and the textbook's {their_time}: {verdict}.\n\
             From 10⁴ to 10⁶ its time grows {} times, {remark}.",
            ratio(growth)
        )
    }
}
