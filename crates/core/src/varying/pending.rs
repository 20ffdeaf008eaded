//! The moves of one value that have not been tried yet.

/// An iterator of any type, behind a pointer. It lends each item from where it was made, since
/// copying a move from call to call would take as long as finding it does.
pub(crate) struct Pending<'a, T>(Box<dyn Lender<T> + 'a>);

trait Lender<T> {
    fn lend_next(&mut self) -> Option<&T>;
}

struct Latest<I: Iterator> {
    rest: I,
    latest: Option<I::Item>,
}

impl<I: Iterator> Lender<I::Item> for Latest<I> {
    fn lend_next(&mut self) -> Option<&I::Item> {
        self.latest = self.rest.next();
        self.latest.as_ref()
    }
}

impl<'a, T: 'a> Pending<'a, T> {
    pub(crate) fn of(rest: impl Iterator<Item = T> + 'a) -> Self {
        Self(Box::new(Latest { rest, latest: None }))
    }
}

impl<T: Copy> Iterator for Pending<'_, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        // The loops that call this are laid out for fixed moves, which never come here.
        std::hint::cold_path();
        self.0.lend_next().copied()
    }
}
