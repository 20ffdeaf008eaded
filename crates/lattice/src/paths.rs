//! Every optimal path of one N: counted exactly, and listed in order.

use dashu_int::UBig;
use makeone_core::{Error, Path, Rules};
use rustc_hash::FxHashMap;

use crate::memo::Memo;

/// The optimal paths from one N. A path is its sequence of values, so 2 → 1 counts once.
///
/// ```
/// let paths = makeone_lattice::OptimalPaths::new(&Default::default(), 4)?;
/// assert_eq!((paths.steps(), paths.count()), (2, &2u8.into()));
/// let listed: Vec<_> = paths.list().map(|path| path.to_string()).collect();
/// assert_eq!(listed, ["4 → 3 → 1", "4 → 2 → 1"]);
/// # Ok::<(), makeone_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct OptimalPaths {
    n: u64,
    steps: u32,
    /// Every value that lies on an optimal path.
    nodes: FxHashMap<u64, Node>,
}

#[derive(Clone, Debug)]
struct Node {
    /// Where its optimal moves lead, in the order of the moves.
    successors: Vec<u64>,
    paths: UBig,
}

impl OptimalPaths {
    /// Finds every value on an optimal path from `n`.
    pub fn new(rules: &Rules, n: u64) -> Result<Self, Error> {
        rules.check_range(&(n..=n), 0)?;
        let mut memo = Memo::new(rules);
        let mut found = Self { n, steps: memo.steps(n)?, nodes: FxHashMap::default() };
        found.explore(rules, &mut memo, n)?;
        Ok(found)
    }

    fn explore(&mut self, rules: &Rules, memo: &mut Memo<'_>, n: u64) -> Result<&UBig, Error> {
        if !self.nodes.contains_key(&n) {
            let steps = memo.steps(n)?;
            let mut successors = Vec::new();
            for (_, next) in rules.moves(n) {
                if memo.steps(next)? < steps && !successors.contains(&next) {
                    successors.push(next);
                }
            }
            let mut paths = UBig::from(n == rules.goal());
            for &next in &successors {
                paths += self.explore(rules, memo, next)?;
            }
            self.nodes.insert(n, Node { successors, paths });
        }
        Ok(&self.nodes[&n].paths)
    }

    /// The length of each.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// How many there are.
    pub fn count(&self) -> &UBig {
        &self.nodes[&self.n].paths
    }

    /// Whether any of them passes through `value`.
    pub fn pass_through(&self, value: u64) -> bool {
        self.nodes.contains_key(&value)
    }

    /// The paths, ordered by their first differing move. Each is built when it is asked for.
    pub fn list(&self) -> impl Iterator<Item = Path> + '_ {
        let first = self.finish(Path::starting_at(self.n));
        std::iter::successors(Some(first), |path| self.after(path))
    }

    /// Keeps `path` up to its last move that has a later alternative, and takes that instead.
    fn after(&self, path: &Path) -> Option<Path> {
        let values = path.down();
        (1..values.len()).rev().find_map(|index| {
            let options = self.nodes[&values[index - 1]].successors.iter();
            let alternative = options.skip_while(|&&next| next != values[index]).nth(1)?;
            let mut kept = Path::starting_at(self.n);
            kept.extend(values[1..index].iter().chain([alternative]).copied());
            Some(self.finish(kept))
        })
    }

    fn finish(&self, mut path: Path) -> Path {
        while let Some(&next) = self.nodes[&path.end()].successors.first() {
            path.push(next);
        }
        path
    }
}
