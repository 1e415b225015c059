//! Writes the results for students, teachers, spreadsheets and scripts.

mod json;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod text;

use std::io;

use smartnim_game::frontend::Catalog;
use smartnim_game::{Lang, catalog};

use crate::outcome::{Outcome, Verdict};

pub(crate) static CLASS: Catalog = catalog!("class");

/// The results for a batch of programs, in the order in which they were given.
#[derive(Debug)]
pub struct Report {
    programs: Vec<(String, Outcome)>,
}

impl Report {
    pub(crate) fn new(programs: Vec<(String, Outcome)>) -> Self {
        Self { programs }
    }

    /// The gravest verdict among the programs.
    pub fn verdict(&self) -> Verdict {
        self.programs.iter().map(|(_, outcome)| outcome.verdict()).max().unwrap_or(Verdict::Pass)
    }

    /// Each program's faults, and for several programs a table and a summary. Safe for a terminal.
    pub fn text(&self, lang: Lang) -> String {
        text::render(&self.programs, lang)
    }

    /// One JSON object on one line. Only its messages depend on the language.
    pub fn json(&self, lang: Lang) -> String {
        json::render(&self.programs, lang)
    }

    /// Writes a row for each program, in a form that Excel opens correctly.
    pub fn write_csv(&self, file: impl io::Write, lang: Lang) -> io::Result<()> {
        spreadsheet::write(&self.programs, file, lang)
    }
}
