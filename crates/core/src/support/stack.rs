//! Measuring the call stack.

use crate::{Observer, Work};

/// Where the stack stands.
#[inline(always)]
pub fn stack_address() -> usize {
    let marker = 0u8;
    (&raw const marker).addr()
}

/// An observer that measures the stack of any recursion: by its own report, or else by where the
/// stack stands as each state is entered.
#[derive(Default)]
pub(crate) struct StackMeter {
    first_call: Option<usize>,
    pub(crate) bytes: usize,
}

impl Observer for StackMeter {
    #[inline]
    fn note(&mut self, work: Work) {
        let bytes = match work {
            Work::Enter { .. } => {
                self.first_call.get_or_insert(stack_address()).saturating_sub(stack_address())
            }
            Work::Stack { bytes } => bytes,
            _ => return,
        };
        self.bytes = self.bytes.max(bytes);
    }

    fn is_listening(&self) -> bool {
        false
    }
}
