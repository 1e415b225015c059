//! A judge's input: the number of cases, then for each the number of heaps and the heaps.

use smartnim_core::Position;

/// Why the numbers are not a judge's input. After any of these, the cases cannot be told apart.
#[derive(Debug, PartialEq, Eq)]
pub enum Mismatch {
    TooManyHeaps,
    /// Numbers follow the last of so many cases.
    Surplus {
        cases: u64,
    },
    /// The input ends in this case, counted from 1, of so many.
    Cut {
        case: u64,
        cases: u64,
    },
}

/// Gathers the cases from the numbers, wherever the lines break.
#[derive(Default)]
pub struct Contest {
    cases: Option<u64>,
    done: u64,
    /// The number of heaps of the case that is arriving.
    count: Option<usize>,
    heaps: Vec<u64>,
}

impl Contest {
    /// Takes the next number, and gives the heaps of the case that it completes.
    pub fn push(&mut self, number: u64) -> Result<Option<&[u64]>, Mismatch> {
        match (self.cases, self.count) {
            (None, _) => self.cases = Some(number),
            (Some(cases), _) if self.done == cases => return Err(Mismatch::Surplus { cases }),
            (_, Some(_)) => self.heaps.push(number),
            _ if number > Position::MAX_HEAPS as u64 => return Err(Mismatch::TooManyHeaps),
            _ => {
                self.count = Some(number as usize);
                self.heaps.clear();
            }
        }
        let is_complete = self.count.take_if(|count| *count == self.heaps.len()).is_some();
        self.done += u64::from(is_complete);
        Ok(is_complete.then_some(&self.heaps))
    }

    pub fn finish(&self) -> Result<(), Mismatch> {
        let cut = self.cases.filter(|&cases| self.done < cases);
        cut.map_or(Ok(()), |cases| Err(Mismatch::Cut { case: self.done + 1, cases }))
    }
}
