//! Answering many starts from one filled table.

use crate::{Cost, Error, Route, Router};

/// What a table returns from [`for_range`](crate::Algorithm::for_range). `cost` looks a start up,
/// and `route` is asked only about a start that has a cost.
pub fn table_router<T: Send + Sync + 'static, R: Into<Option<Route>>>(
    table: T,
    cost: impl Fn(&T, u64) -> Option<Cost> + Send + Sync + 'static,
    route: impl Fn(&T, u64) -> R + Send + Sync + 'static,
) -> Box<dyn Router> {
    let route = move |table: &T, start| route(table, start).into();
    Box::new(TableRouter { table, cost, route })
}

struct TableRouter<T, C, R> {
    table: T,
    cost: C,
    route: R,
}

impl<T, C, R> Router for TableRouter<T, C, R>
where
    T: Send + Sync,
    C: Fn(&T, u64) -> Option<Cost> + Send + Sync,
    R: Fn(&T, u64) -> Option<Route> + Send + Sync,
{
    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        Ok((self.cost)(&self.table, start))
    }

    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        Ok(self.cost(start)?.and_then(|_| (self.route)(&self.table, start)))
    }
}
