//! What the usual algorithms need of a puzzle.

use crate::{Action, Classic, Decline, MoveKind, PricedMove, Puzzle, Rule};

impl Puzzle {
    /// The fastest code needs the classic kind.
    pub fn needs_the_classic_kind(&self) -> Result<&Classic, Decline> {
        self.classic().ok_or(Decline::NotClassic)
    }

    /// Algebra needs moves that are the same at every value.
    pub fn needs_fixed_moves(&self) -> Result<&[PricedMove], Decline> {
        if self.has_fixed_moves() {
            return Ok(self.moves());
        }
        let varying = self.rules().iter().find(|rule| rule.fixed().is_none());
        let moves = varying.map_or("a closure".to_owned(), |rule| format!("{rule:#}"));
        Err(Decline::NotFixed { moves })
    }

    /// Whether its moves only subtract, and the same sizes from every value, as coins and squares do.
    pub fn subtracts_the_same_sizes(&self) -> bool {
        let suits = |rule: &Rule| {
            let subtracts =
                matches!(rule.kind, MoveKind::Plain(Action::Subtract(_)) | MoveKind::Subtract(_));
            subtracts && rule.conditions.is_empty()
        };
        !self.rules().is_empty() && self.rules().iter().all(suits)
    }

    /// A search from the goal needs the moves into a value, and only so many of them.
    pub fn needs_a_way_back(&self) -> Result<(), Decline> {
        if self.closure().is_some_and(|closure| closure.reverse_of.is_none()) {
            return Err(Decline::NoWayBack);
        }
        let has_a_ceiling = !self.leads_up() || self.upper_bound().is_some();
        let is_endless =
            |kind: &MoveKind| matches!(kind, MoveKind::Subtract(_) | MoveKind::Divide(_));
        match self.rules().iter().map(|rule| rule.kind).find(is_endless) {
            Some(kind) if !has_a_ceiling => Err(Decline::NoCeiling { kind }),
            _ => Ok(()),
        }
    }

    /// A table needs a topological order, in which every cell comes after those that it reads.
    pub fn needs_a_topological_order(&self) -> Result<(), Decline> {
        self.needs_one_way(|up, down| Decline::NoOrder { up, down })
    }

    /// A recursion needs every call to be nearer to the goal than its caller.
    pub fn needs_an_end(&self) -> Result<(), Decline> {
        self.needs_one_way(|up, down| Decline::Endless { up, down })
    }

    /// A search by levels needs the fewest moves to be the cheapest.
    pub fn needs_one_cost(&self) -> Result<(), Decline> {
        self.needs_equal_costs(|_| true, |cheap, dear| Decline::UnequalCosts { cheap, dear })
    }

    /// A queue with two ends needs every move to be free, or else to have one and the same cost.
    pub fn needs_one_cost_or_none(&self) -> Result<(), Decline> {
        self.needs_equal_costs(
            |it| it.cost > 0,
            |cheap, dear| Decline::SeveralPrices { cheap, dear },
        )
    }

    /// Moves that lead both ways need not make a cycle: ×2 and ÷3 never do. So `cycle` is the reason
    /// only where there surely is one.
    fn needs_one_way(&self, cycle: fn(Action, Action) -> Decline) -> Result<(), Decline> {
        if !self.leads_both_ways() {
            return Ok(());
        }
        let size = |rule: &Rule| Some(rule.fixed()?.action.step()?.abs());
        let leading = |up: bool| {
            let one_way = self.rules().iter().filter(|rule| rule.kind.leads_up() == up);
            // The smallest step shows a cycle best, and any other move least.
            one_way.min_by_key(|rule| size(rule).unwrap_or(i128::MAX))
        };
        let (up, down) = leading(true).zip(leading(false)).ok_or(Decline::ClosureLeadsBothWays)?;
        match up.fixed().zip(down.fixed()) {
            Some((up, down)) if self.has_room_to_circle(up.action, down.action) => {
                Err(cycle(up.action, down.action))
            }
            _ => Err(Decline::BothWays { up: up.kind, down: down.kind }),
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

    /// Gives the `reason` with the cheapest and the dearest of the rules that `count`, if they differ.
    fn needs_equal_costs(
        &self,
        count: fn(&&Rule) -> bool,
        reason: fn(Rule, Rule) -> Decline,
    ) -> Result<(), Decline> {
        if self.counts_steps() {
            return Ok(());
        }
        if self.closure().is_some() {
            return Err(Decline::ClosureHasCosts);
        }
        let cheap = self.rules().iter().filter(count).min_by_key(|rule| rule.cost);
        let dear = self.rules().iter().filter(count).rev().max_by_key(|rule| rule.cost);
        let pair = cheap.zip(dear).filter(|(cheap, dear)| cheap.cost < dear.cost);
        pair.map_or(Ok(()), |(cheap, dear)| Err(reason(cheap.clone(), dear.clone())))
    }
}
