//! Why a strategy has no frames. The page words each reason in the reader's language.

use std::fmt::Display;

use makeone_core::Decline;
use serde::Serialize;

use crate::leg::Number;

#[derive(Serialize)]
#[serde(tag = "say")]
pub(super) enum Absence {
    #[serde(rename = "absent.classic")]
    NotClassic,
    #[serde(rename = "absent.order")]
    NoOrder { up: String, down: String },
    #[serde(rename = "absent.endless")]
    Endless { up: String, down: String },
    #[serde(rename = "absent.costs")]
    UnequalCosts { cheap: String, low: Number, dear: String, high: Number },
    #[serde(rename = "absent.scalings")]
    MixedScalings { up: String, down: String },
    #[serde(rename = "absent.ways")]
    BothWays { up: String, down: String },
    #[serde(rename = "absent.prices")]
    SeveralPrices { cheap: String, low: Number, dear: String, high: Number },
    #[serde(rename = "absent.varying")]
    NotFixed { moves: String },
    #[serde(rename = "absent.ceiling")]
    NoCeiling { moves: String },
    /// An outside strategy's reason, or any error, in its own words.
    #[serde(rename = "absent.other")]
    Other { reason: String },

    #[serde(rename = "absent.edge")]
    PastTheEdge,
    #[serde(rename = "absent.far")]
    TooFar { limit: u64 },
    #[serde(rename = "absent.states")]
    TooManyStates { limit: usize },
    #[serde(rename = "absent.rounds")]
    TooManyAttempts { limit: usize },
    #[serde(rename = "absent.moves")]
    TooManyMoves { limit: usize },
    #[serde(rename = "absent.calls")]
    TooManyCalls { calls: String, limit: usize },
    /// There are more calls than `calls`.
    #[serde(rename = "absent.calls.over")]
    UncountedCalls { calls: String, limit: usize },
}

impl From<Decline> for Absence {
    fn from(reason: Decline) -> Self {
        let label = |name: &dyn Display| format!("{name:#}");
        match reason {
            Decline::NotClassic => Self::NotClassic,
            Decline::NoOrder { up, down } => Self::NoOrder { up: label(&up), down: label(&down) },
            Decline::Endless { up, down } => Self::Endless { up: label(&up), down: label(&down) },
            Decline::UnequalCosts { cheap, dear } => Self::UnequalCosts {
                cheap: label(&cheap.kind),
                low: cheap.cost.into(),
                dear: label(&dear.kind),
                high: dear.cost.into(),
            },
            Decline::MixedScalings { up, down } => {
                Self::MixedScalings { up: label(&up), down: label(&down) }
            }
            Decline::BothWays { up, down } => Self::BothWays { up: label(&up), down: label(&down) },
            Decline::SeveralPrices { cheap, dear } => Self::SeveralPrices {
                cheap: label(&cheap.kind),
                low: cheap.cost.into(),
                dear: label(&dear.kind),
                high: dear.cost.into(),
            },
            Decline::NotFixed { moves } => Self::NotFixed { moves },
            Decline::NoCeiling { kind } => Self::NoCeiling { moves: label(&kind) },
            other @ (Decline::Other(_)
            | Decline::NoWayBack
            | Decline::ClosureLeadsBothWays
            | Decline::ClosureHasCosts) => Self::Other { reason: other.to_string() },
        }
    }
}
