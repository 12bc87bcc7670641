;; The table that the engine's threads share, as 64-bit words. Stable Rust cannot give a module a shared memory, so
;; each engine keeps its own and imports these two functions. They are atomic so that no word is torn.
(module
  (import "table" "memory" (memory 1 65536 shared))
  (func (export "load_word") (param $index i32) (result i64)
    (i64.atomic.load (i32.shl (local.get $index) (i32.const 3))))
  (func (export "store_word") (param $index i32) (param $word i64)
    (i64.atomic.store (i32.shl (local.get $index) (i32.const 3)) (local.get $word))))
