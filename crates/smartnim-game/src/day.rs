//! A date of the calendar. The front ends read the clock; this crate only counts days.

use std::fmt;
use std::str::FromStr;

use smartnim_core::fold_width;

/// A Gregorian date in the years 1 to 9999. It is read from and displayed as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    year: u64,
    month: u64,
    day: u64,
}

/// A text is no date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotADay;

fn days_in(year: u64, month: u64) -> u64 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl Day {
    /// How many days have passed since 0001-01-01, which was a Monday.
    pub(crate) fn number(self) -> u64 {
        let years = self.year - 1;
        let months: u64 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        years * 365 + years / 4 - years / 100 + years / 400 + months + self.day - 1
    }

    /// From 1 for Monday to 7 for Sunday.
    pub fn weekday(self) -> usize {
        (self.number() % 7) as usize + 1
    }
}

impl FromStr for Day {
    type Err = NotADay;

    fn from_str(text: &str) -> Result<Self, NotADay> {
        let text = fold_width(text);
        let parts: Vec<&str> = text.split(['-', '/', '.']).collect();
        let [year, month, day] = parts[..] else { return Err(NotADay) };
        let number = |part: &str, most: u64| {
            part.parse().ok().filter(|number| (1..=most).contains(number)).ok_or(NotADay)
        };
        // "26-1-5" is not meant for the first century.
        if year.len() != 4 {
            return Err(NotADay);
        }
        let (year, month) = (number(year, 9999)?, number(month, 12)?);
        Ok(Self { year, month, day: number(day, days_in(year, month))? })
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
