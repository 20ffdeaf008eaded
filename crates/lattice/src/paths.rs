//! Every optimal path of one N, under classic rules.

use dashu_int::UBig;
use makeone_core::{Error, Path, Rules};

use crate::memo::Memo;
use crate::routes::CheapestRoutes;

/// The [`CheapestRoutes`] of the classic kind, where there is always one and they are never endless.
///
/// ```
/// let paths = makeone_lattice::OptimalPaths::new(&Default::default(), 4)?;
/// assert_eq!((paths.steps(), paths.count()), (2, &2u8.into()));
/// let listed: Vec<_> = paths.list().map(|path| path.to_string()).collect();
/// assert_eq!(listed, ["4 → 3 → 1", "4 → 2 → 1"]);
/// # Ok::<(), makeone_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct OptimalPaths(CheapestRoutes);

impl OptimalPaths {
    /// Finds every value on an optimal path from `n`.
    pub fn new(rules: &Rules, n: u64) -> Result<Self, Error> {
        rules.check_range(&(n..=n), 0)?;
        let mut memo = Memo::new(rules);
        let steps = |n| Ok(if n < rules.goal() { None } else { Some(memo.steps(n)?.into()) });
        CheapestRoutes::find(&rules.into(), n, steps).map(Self)
    }

    /// The length of each.
    pub fn steps(&self) -> u32 {
        self.0.cost().unwrap_or(0) as u32
    }

    /// How many there are.
    pub fn count(&self) -> &UBig {
        static NONE: UBig = UBig::ZERO;
        self.0.count().unwrap_or(&NONE)
    }

    /// Whether any of them passes through `value`.
    pub fn pass_through(&self, value: u64) -> bool {
        self.0.pass_through(value)
    }

    /// The paths, ordered by their first differing move. Each is built when it is asked for.
    pub fn list(&self) -> impl Iterator<Item = Path> + '_ {
        self.0.list().map(|route| route.to_path())
    }
}

impl From<OptimalPaths> for CheapestRoutes {
    fn from(paths: OptimalPaths) -> Self {
        paths.0
    }
}
