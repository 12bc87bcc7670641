//! Each iteration comes back to most positions of the last, so what they showed at a glance is kept.

use super::prefetch::prefetch;
use crate::engine::eval::Estimate;

const MOST_SLOTS: u64 = 1 << 17;

/// Only half of the key is checked. A rare mix-up costs a value or a win, but cannot make a proof.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Slot {
    check: u32,
    value: i16,
    /// Its lowest bit says that no run of fours wins.
    doubt: i16,
}

pub(super) struct Memo(Box<[Slot]>);

impl Memo {
    pub fn new(max_nodes: Option<u64>) -> Self {
        Self(vec![Slot::default(); max_nodes.unwrap_or(MOST_SLOTS).clamp(1, MOST_SLOTS) as usize].into())
    }

    #[inline]
    pub fn prefetch(&mut self, key: u64) {
        prefetch(self.slot(key));
    }

    #[inline]
    pub fn estimate(&mut self, key: u64, work_out: impl FnOnce() -> Estimate) -> Estimate {
        let slot = self.slot(key);
        if slot.check != key as u32 {
            let Estimate { value, doubt } = work_out();
            *slot = Slot { check: key as u32, value: value as i16, doubt: (doubt << 1) as i16 };
        }
        Estimate { value: slot.value.into(), doubt: i32::from(slot.doubt >> 1) }
    }

    #[inline]
    pub fn have_fours_failed(&mut self, key: u64) -> bool {
        let slot = self.slot(key);
        slot.check == key as u32 && slot.doubt & 1 == 1
    }

    /// It is kept only beside the position's estimate.
    #[inline]
    pub fn note_failed_fours(&mut self, key: u64) {
        let slot = self.slot(key);
        slot.doubt |= i16::from(slot.check == key as u32);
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
        let (mut memo, estimate) = (Memo::new(Some(1)), Estimate { value: -4000, doubt: 4000 });
        memo.estimate(7, || estimate);
        memo.note_failed_fours(8);
        assert!(!memo.have_fours_failed(7) && !memo.have_fours_failed(8));
        memo.note_failed_fours(7);
        assert!(memo.have_fours_failed(7));
        assert_eq!(memo.estimate(7, || unreachable!()), estimate);

        let other = Estimate { value: 5, doubt: 1 };
        assert_eq!(memo.estimate(8, || other), other);
        assert!(!memo.have_fours_failed(7) && !memo.have_fours_failed(8));
    }
}
