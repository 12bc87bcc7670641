//! A weights file: 16-bit numbers, then a 64-bit checksum of them.
//!
//! The numbers count 0, -1, 1, -2 and so on, and all their low bytes come before all their high ones.
//! Most high bytes are then zero, and cost nothing once the file is compressed.

use crate::engine::random::scramble;

const CHECKSUM_BYTES: usize = 8;

pub fn write(numbers: impl Iterator<Item = i16>) -> Vec<u8> {
    let (low, high): (Vec<_>, Vec<_>) =
        numbers.map(|number| (number << 1 ^ number >> 15).to_le_bytes().into()).unzip();
    let mut bytes = [low, high].concat();
    bytes.extend(checksum(&bytes).to_le_bytes());
    bytes
}

pub struct Numbers<'a>(&'a [u8]);

impl<'a> Numbers<'a> {
    /// For a file that is part of the program.
    ///
    /// # Panics
    ///
    /// If the file does not hold `count` numbers and their checksum.
    pub const fn read(file: &'a [u8], count: usize) -> Self {
        match Self::check(file, count) {
            Ok(numbers) => numbers,
            Err(fault) => panic!("{}", fault),
        }
    }

    /// # Errors
    ///
    /// Says why the file does not hold `count` numbers and their checksum.
    pub const fn check(file: &'a [u8], count: usize) -> Result<Self, &'static str> {
        if file.len() != 2 * count + CHECKSUM_BYTES {
            return Err(
                "the weights file has the wrong length: it is cut short, or was made for another layout",
            );
        }
        let (numbers, stored) = file.split_at(2 * count);
        if checksum(numbers) != u64::from_le_bytes(stored.as_chunks().0[0]) {
            return Err("the weights file is damaged: its checksum does not match");
        }
        Ok(Self(numbers))
    }

    #[inline]
    pub const fn get(&self, index: usize) -> i16 {
        let code = u16::from_le_bytes([self.0[index], self.0[self.0.len() / 2 + index]]);
        (code >> 1) as i16 ^ -((code & 1) as i16)
    }

    pub const fn checksum(&self) -> u64 {
        checksum(self.0)
    }
}

const fn checksum(bytes: &[u8]) -> u64 {
    let (mut words, mut rest) = bytes.as_chunks();
    let mut sum = 1;
    while let [word, later @ ..] = words {
        sum = scramble(sum ^ u64::from_le_bytes(*word));
        words = later;
    }
    while let [byte, later @ ..] = rest {
        sum = scramble(sum ^ *byte as u64);
        rest = later;
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    const NUMBERS: [i16; 5] = [1, -2, 300, 0, i16::MIN];

    #[test]
    fn reads_what_was_written() {
        let file = write(NUMBERS.into_iter());
        assert_eq!(std::array::from_fn(|index| Numbers::read(&file, 5).get(index)), NUMBERS);
    }

    #[test]
    #[should_panic(expected = "wrong length")]
    fn refuses_a_short_file() {
        Numbers::read(&write(NUMBERS.into_iter())[1..], 5);
    }

    #[test]
    fn refuses_a_change_to_any_byte() {
        let intact = write(NUMBERS.into_iter());
        for place in 0..intact.len() {
            let mut file = intact.clone();
            file[place] ^= 4;
            assert!(Numbers::check(&file, 5).is_err_and(|fault| fault.contains("damaged")));
        }
    }
}
