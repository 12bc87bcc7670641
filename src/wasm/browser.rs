//! The browser's clocks and random numbers. Workers and Node have the same globals as a window.

use wasm_bindgen::prelude::*;
use web_sys::{Performance, Window};

use crate::play::Author;

fn global() -> Window {
    js_sys::global().unchecked_into()
}

/// Milliseconds on a clock that never goes back.
pub fn now() -> f64 {
    thread_local!(static PERFORMANCE: Performance = global().performance().unwrap_throw());
    PERFORMANCE.with(Performance::now)
}

/// Milliseconds since 1970.
pub fn date() -> u64 {
    js_sys::Date::now() as u64
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    global().crypto().unwrap_throw().get_random_values_with_u8_array(&mut bytes).unwrap_throw();
    bytes
}

pub fn random_number() -> u64 {
    u64::from_le_bytes(random())
}

pub fn new_author() -> Author {
    Author::new(random_number(), date)
}

/// 32 hex digits. `crypto.randomUUID` is missing over plain HTTP.
#[cfg(feature = "wasm-play")]
#[wasm_bindgen]
pub fn random_id() -> String {
    random::<32>().into_iter().map(|byte| char::from(b"0123456789abcdef"[usize::from(byte % 16)])).collect()
}
