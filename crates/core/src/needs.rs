//! What the usual algorithms need of a puzzle.

use crate::{Action, Classic, Decline, PricedMove, Puzzle};

impl Puzzle {
    /// The fastest code needs the classic kind.
    pub fn needs_the_classic_kind(&self) -> Result<&Classic, Decline> {
        self.classic().ok_or(Decline::NotClassic)
    }

    /// A table needs an order in which every cell comes after those that it reads.
    pub fn needs_an_order(&self) -> Result<(), Decline> {
        self.needs_one_way(|up, down| Decline::NoOrder { up, down })
    }

    /// A recursion needs every call to be nearer to the goal than its caller.
    pub fn needs_an_end(&self) -> Result<(), Decline> {
        self.needs_one_way(|up, down| Decline::Endless { up, down })
    }

    /// A search by levels needs the fewest moves to be the cheapest.
    pub fn needs_one_cost(&self) -> Result<(), Decline> {
        match unequal_pair(self.moves()) {
            Some((cheap, dear)) => Err(Decline::UnequalCosts { cheap, dear }),
            None => Ok(()),
        }
    }

    /// A queue with two ends needs every move to be free, or else to have one and the same cost.
    pub fn needs_one_cost_or_none(&self) -> Result<(), Decline> {
        let mut paid = self.moves().to_vec();
        paid.retain(|via| via.cost > 0);
        match unequal_pair(&paid) {
            Some((cheap, dear)) => Err(Decline::SeveralPrices { cheap, dear }),
            None => Ok(()),
        }
    }

    /// Moves that lead both ways need not make a cycle: ×2 and ÷3 never do. So `cycle` is the reason
    /// only where there surely is one.
    fn needs_one_way(&self, cycle: fn(Action, Action) -> Decline) -> Result<(), Decline> {
        let leading = |up: bool| {
            let actions = self.moves().iter().map(|via| via.action);
            let one_way = actions.filter(|action| action.leads_up() == up);
            // The smallest step shows a cycle best, and a scaling least.
            one_way.min_by_key(|action| action.step().map_or(i128::MAX, i128::abs))
        };
        match (leading(true), leading(false)) {
            (Some(up), Some(down)) if self.has_room_to_circle(up, down) => Err(cycle(up, down)),
            (Some(up), Some(down)) => Err(Decline::BothWays { up, down }),
            _ => Ok(()),
        }
    }

    /// Among `a + b` neighbouring values, +a or −b can always be made, so some value must come round
    /// again. A route ends at the goal, so those values must lie on one side of it.
    fn has_room_to_circle(&self, up: Action, down: Action) -> bool {
        let (Some(up), Some(down)) = (up.step(), down.step()) else { return false };
        let (low, high) = self.bounds().into_inner();
        let room = (self.goal() - low).max(high - self.goal());
        i128::from(room) >= up - down
    }
}

/// The cheapest and the dearest of `moves`, if they differ in cost.
fn unequal_pair(moves: &[PricedMove]) -> Option<(PricedMove, PricedMove)> {
    let cheap = *moves.iter().min_by_key(|via| via.cost)?;
    let dear = *moves.iter().rev().max_by_key(|via| via.cost)?;
    (cheap.cost < dear.cost).then_some((cheap, dear))
}
