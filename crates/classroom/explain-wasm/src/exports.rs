//! The functions that JavaScript calls. Text passes both ways through one buffer, whose address
//! JavaScript reads and writes in the module's memory.

#![expect(unsafe_code, reason = "`no_mangle` is the only way to export; no code here is unsafe")]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer `length` bytes long, keeping what it holds, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its reply, and returns the length of that.
#[unsafe(no_mangle)]
extern "C" fn reply() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = crate::json_reply_to(&String::from_utf8_lossy(buffer));
        buffer.len()
    })
}
