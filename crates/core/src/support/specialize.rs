//! The one place where a strategy's loop is matched with a puzzle.

/// Runs a generic loop on a puzzle. The loop is compiled once for each [`Shape`](crate::Shape) of
/// moves, and the choice among those copies is made here, once, and never inside the loop.
///
/// - `specialize!(puzzle, observer, |moves, observer| ...)` chooses the shape.
/// - `specialize!(puzzle, observer, width, |moves, observer, C| ...)` also names `C`, the type of
///   [`Cell`](crate::support::Cell) that has that [`Width`](crate::support::Width).
///
/// `observer` is a `&mut dyn Observer`. If it is listening, or if the costs are of a rare width, the
/// puzzle itself lists the moves. That is slower, but it keeps the copies few.
#[macro_export]
macro_rules! specialize {
    ($puzzle:expr, $observer:expr, |$moves:pat_param, $notes:pat_param| $work:expr) => {
        $crate::specialize!(@[Plain Set Simple Rules Closure] $puzzle, $observer, $moves, $notes, $work)
    };
    ($puzzle:expr, $observer:expr, $width:expr, |$moves:pat_param, $notes:pat_param, $cell:ident| $work:expr) => {
        match $width {
            $crate::support::Width::Bits8 => {
                type $cell = u8;
                $crate::specialize!(@[Plain] $puzzle, $observer, $moves, $notes, $work)
            }
            $crate::support::Width::Bits32 => {
                type $cell = u32;
                $crate::specialize!($puzzle, $observer, |$moves, $notes| $work)
            }
            $crate::support::Width::Bits64 => {
                type $cell = u64;
                $crate::specialize!($puzzle, $observer, |$moves, $notes| $work)
            }
            $crate::support::Width::Bits128 => {
                type $cell = u128;
                $crate::specialize!(@[Closure] $puzzle, $observer, $moves, $notes, $work)
            }
        }
    };
    (@[$($shape:ident)*] $puzzle:expr, $observer:expr, $moves:pat_param, $notes:pat_param, $work:expr) => {
        match $puzzle.shape() {
            // Every page carries the visualizer's engine, so there size counts for more than speed.
            $($crate::Shape::$shape(shape) if cfg!(not(target_family = "wasm")) && !$observer.is_listening() => {
                let ($moves, $notes) = (shape, &mut $crate::Silent);
                $work
            })*
            _ => {
                let mut listener: &mut dyn $crate::Observer = &mut *$observer;
                let ($moves, $notes) = (&*$puzzle, &mut listener);
                $work
            }
        }
    };
}
