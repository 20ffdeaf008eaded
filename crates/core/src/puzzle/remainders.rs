//! Showing that there is no route at all, by following the moves on remainders alone.

use num_integer::gcd;

use crate::action::Equation;
use crate::{Action, Puzzle};

const LARGEST_SMALL_MODULUS: u64 = 36;
const LARGEST_MODULUS: u64 = 10_000;

impl Puzzle {
    /// A number M such that no value on any route from `start` leaves the goal's remainder by M. There
    /// is then no route, however large its values might be. Only a few M are tried.
    pub fn modulus_that_bars(&self, start: u64) -> Option<u64> {
        // Conditions only take moves away, so they can be ignored.
        let actions: Option<Vec<Action>> =
            self.rules().iter().map(|rule| rule.kind.action()).collect();
        let actions = actions.filter(|it| !it.is_empty())?;
        if actions.iter().any(|action| matches!(action, Action::DivideDown(_))) {
            return None;
        }
        let sizes = actions.iter().filter_map(|action| action.step()).map(i128::abs);
        let unit = sizes.fold(0, gcd) as u64;
        let mut moduli = (2..=LARGEST_SMALL_MODULUS)
            .chain((2..=LARGEST_MODULUS).contains(&unit).then_some(unit));
        moduli.find(|&modulus| {
            !remainders_met(&actions, start, modulus)[(self.goal() % modulus) as usize]
        })
    }
}

/// For each remainder by `modulus`, whether a route from `start` may meet it.
fn remainders_met(actions: &[Action], start: u64, modulus: u64) -> Vec<bool> {
    let mut onward = vec![Vec::new(); modulus as usize];
    for (x, action) in (0..modulus).flat_map(|x| actions.iter().map(move |it| (x, *it))) {
        let Equation { times, plus, over, .. } = action.equation();
        let remainder = |n: i128| n.rem_euclid(modulus.into()) as usize;
        onward[remainder(i128::from(x) * over)].push(remainder(i128::from(x) * times + plus));
    }

    let mut is_met = vec![false; modulus as usize];
    let mut waiting = vec![(start % modulus) as usize];
    while let Some(remainder) = waiting.pop() {
        if !is_met[remainder] {
            is_met[remainder] = true;
            waiting.extend(&onward[remainder]);
        }
    }
    is_met
}
