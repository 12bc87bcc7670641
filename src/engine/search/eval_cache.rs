//! The evaluation cache. Each iteration comes back to most positions of the last, so their static evaluations are
//! kept, with whether the quiescence search failed there.

use super::prefetch::prefetch;
use crate::engine::eval::StaticEval;

const MOST_SLOTS: u64 = 1 << 17;

/// Only half of the key is checked. A rare collision costs a value or a win, but cannot make a proof.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Slot {
    check: u32,
    value: i16,
    /// Its lowest bit says that the quiescence search found no VCF.
    uncertainty: i16,
}

pub(super) struct EvalCache(Box<[Slot]>);

impl EvalCache {
    pub fn new(max_nodes: Option<u64>) -> Self {
        Self(vec![Slot::default(); max_nodes.unwrap_or(MOST_SLOTS).clamp(1, MOST_SLOTS) as usize].into())
    }

    #[inline]
    pub fn prefetch(&mut self, key: u64) {
        prefetch(self.slot(key));
    }

    #[inline]
    pub fn static_eval(&mut self, key: u64, evaluate: impl FnOnce() -> StaticEval) -> StaticEval {
        let slot = self.slot(key);
        if slot.check != key as u32 {
            let StaticEval { value, uncertainty } = evaluate();
            *slot = Slot { check: key as u32, value: value as i16, uncertainty: (uncertainty << 1) as i16 };
        }
        StaticEval { value: slot.value.into(), uncertainty: i32::from(slot.uncertainty >> 1) }
    }

    #[inline]
    pub fn has_no_vcf(&mut self, key: u64) -> bool {
        let slot = self.slot(key);
        slot.check == key as u32 && slot.uncertainty & 1 == 1
    }

    /// It is kept only beside the position's evaluation.
    #[inline]
    pub fn note_no_vcf(&mut self, key: u64) {
        let slot = self.slot(key);
        slot.uncertainty |= i16::from(slot.check == key as u32);
    }

    #[inline]
    fn slot(&mut self, key: u64) -> &mut Slot {
        &mut self.0[(((key >> 32) * self.0.len() as u64) >> 32) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_a_position_until_another_takes_its_slot() {
        let mut eval_cache = EvalCache::new(Some(1));
        let static_eval = StaticEval { value: -4000, uncertainty: 4000 };
        eval_cache.static_eval(7, || static_eval);
        eval_cache.note_no_vcf(8);
        assert!(!eval_cache.has_no_vcf(7) && !eval_cache.has_no_vcf(8));
        eval_cache.note_no_vcf(7);
        assert!(eval_cache.has_no_vcf(7));
        assert_eq!(eval_cache.static_eval(7, || unreachable!()), static_eval);

        let other = StaticEval { value: 5, uncertainty: 1 };
        assert_eq!(eval_cache.static_eval(8, || other), other);
        assert!(!eval_cache.has_no_vcf(7) && !eval_cache.has_no_vcf(8));
    }
}
