//! The days that a written date may mean.

/// The first and the last, each as a number such as 20210314.
#[derive(Clone, Copy, Debug)]
pub struct Days(u32, u32);

impl Days {
    /// A year of four digits, and the month and the day if they follow it.
    pub fn parse(date: &str) -> Option<Self> {
        let numbers = date.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let mut numbers =
            numbers.skip_while(|digits| digits.len() != 4).map_while(|digits| digits.parse().ok());
        let year: u32 = 10_000 * numbers.next()?;
        let Some(month @ 1..=12) = numbers.next() else { return Some(Self(year, year + 1231)) };
        let month = year + 100 * month;
        let Some(day @ 1..=31) = numbers.next() else { return Some(Self(month, month + 31)) };
        Some(Self(month + day, month + day))
    }

    /// None if neither is a date.
    pub fn between(from: &str, to: &str) -> Option<Self> {
        let from = Self::parse(from);
        let to = Self::parse(to);
        from.or(to).map(|_| Self(from.map_or(0, |days| days.0), to.map_or(u32::MAX, |days| days.1)))
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.0 <= other.1 && other.0 <= self.1
    }
}
