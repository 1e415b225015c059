//! Signs, over all the rows of a batch file, that some of its numbers are not heaps.

#[derive(Default)]
pub struct Survey {
    rows: u64,
    /// The first row's number, if it has just one.
    top: Option<u64>,
    second_width: usize,
    has_wide_row: bool,
    /// Whether some row starts with anything but the count of its other numbers.
    has_uncounted_row: bool,
    /// The places in a row whose numbers have risen by 1 each time, with their first numbers.
    counting: Vec<(usize, u64)>,
    /// The sum of the first number of every row, and the latest of those numbers.
    sum: u64,
    latest: u64,
}

impl Survey {
    #[inline(never)]
    pub fn note(&mut self, row: &[u64]) {
        match (self.rows, row) {
            (0, &[lone]) => self.top = Some(lone),
            (0, _) => self.counting = row.iter().copied().enumerate().collect(),
            (1, _) => self.second_width = row.len(),
            _ => {}
        }
        if !self.counting.is_empty() {
            let rise = self.rows;
            self.counting.retain(|&(at, first)| row.get(at) == Some(&first.wrapping_add(rise)));
        }
        self.latest = row.first().copied().unwrap_or(0);
        self.has_wide_row |= row.len() > 1;
        self.has_uncounted_row |= self.latest.wrapping_add(1) != row.len() as u64;
        self.sum = self.sum.wrapping_add(self.latest);
        self.rows += 1;
    }

    /// Whether no further row could make the file look counted or like a judge's input.
    pub fn is_settled(&self) -> bool {
        self.top.is_none() && self.counting.is_empty() && self.has_uncounted_row
    }

    /// The first place in a row that only counts the rows. Two rows show that only from 0 or 1.
    pub fn counting_place(&self) -> Option<usize> {
        let is_shown = |first: u64| self.rows > 2 || self.rows == 2 && first <= 1;
        self.counting.iter().find(|&&(_, first)| is_shown(first)).map(|&(place, _)| place)
    }

    /// Whether the last row starts with the sum of the numbers above it.
    pub fn ends_in_total(&self) -> bool {
        self.rows > 2 && self.latest > 0 && self.sum == self.latest.wrapping_mul(2)
    }

    /// Whether the top number counts the cases, of one or two lines each, or the heaps of the next
    /// line; or else each row starts by counting its heaps.
    pub fn looks_like_contest(&self) -> bool {
        let below = self.rows.saturating_sub(1);
        let counts_rest = |top: u64| {
            top > 1 && (top == below || top == self.second_width as u64)
                || self.has_wide_row && (top == below || top.checked_mul(2) == Some(below))
        };
        self.top.is_some_and(counts_rest)
            || below > 0 && self.has_wide_row && !self.has_uncounted_row
    }
}
