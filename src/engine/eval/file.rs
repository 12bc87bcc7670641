//! A weights file: little-endian 16-bit numbers, then a 64-bit checksum of them.

use crate::engine::random::scramble;

const CHECKSUM_BYTES: usize = 8;

pub fn write(numbers: impl Iterator<Item = i16>) -> Vec<u8> {
    let mut bytes: Vec<_> = numbers.flat_map(i16::to_le_bytes).collect();
    bytes.extend(checksum(&bytes).to_le_bytes());
    bytes
}

/// The file's numbers. The engine calls this while it compiles, so a damaged file stops the build.
///
/// # Panics
///
/// If the file does not hold `count` numbers and their checksum.
pub const fn read(file: &[u8], count: usize) -> &[[u8; 2]] {
    assert!(
        file.len() == 2 * count + CHECKSUM_BYTES,
        "the weights file has the wrong length: it is cut short, or was made for another layout"
    );
    let (numbers, stored) = file.split_at(2 * count);
    assert!(
        checksum(numbers) == u64::from_le_bytes(stored.as_chunks().0[0]),
        "the weights file is damaged: its checksum does not match"
    );
    numbers.as_chunks().0
}

pub const fn checksum(bytes: &[u8]) -> u64 {
    let (mut words, mut rest) = bytes.as_chunks();
    let mut sum = 1;
    while let [word, later @ ..] = words {
        (sum, words) = (scramble(sum ^ u64::from_le_bytes(*word)), later);
    }
    while let [byte, later @ ..] = rest {
        (sum, rest) = (scramble(sum ^ *byte as u64), later);
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    const NUMBERS: [i16; 5] = [1, -2, 300, 0, i16::MIN];

    #[test]
    fn reads_what_was_written() {
        assert_eq!(read(&write(NUMBERS.into_iter()), 5), NUMBERS.map(i16::to_le_bytes));
    }

    #[test]
    #[should_panic(expected = "wrong length")]
    fn refuses_a_short_file() {
        read(&write(NUMBERS.into_iter())[1..], 5);
    }

    #[test]
    fn refuses_a_change_to_any_byte() {
        let intact = write(NUMBERS.into_iter());
        for place in 0..intact.len() {
            let mut file = intact.clone();
            file[place] ^= 4;
            let panic = std::panic::catch_unwind(|| read(&file, 5).len()).unwrap_err();
            assert!(panic.downcast_ref::<&str>().unwrap().contains("damaged"));
        }
    }
}
