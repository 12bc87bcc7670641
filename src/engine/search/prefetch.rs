//! A probe of a large table waits for memory about as long as a move takes to make, so the two are overlapped.

/// Has the processor start to fetch this, where it can be asked to. WebAssembly has no way.
#[inline(always)]
pub(super) fn prefetch<T>(_item: &T) {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "stable Rust has no safe way to ask")]
    // SAFETY: every x86-64 processor has the instruction, and it changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_item).cast());
    }
}
