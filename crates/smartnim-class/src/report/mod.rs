//! Writes the results for students, teachers, spreadsheets and scripts.

mod earlier;
mod gradescope;
mod json;
mod mistakes;
pub(crate) mod pages;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod text;

use std::io;

use smartnim_game::Lang;

pub(crate) use earlier::is_earlier_report;

use crate::collect::{Student, Warning};
use crate::marks::{Checked, Mark, Points, marks};
use smartnim_judge::Verdict;

/// The results for a batch of programs.
#[derive(Debug, Default)]
pub struct Report {
    pub(crate) programs: Vec<Checked>,
    pub(crate) students: Vec<Student>,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) points: Points,
    /// A trace was asked for, so a class too is reported program by program.
    pub(crate) has_trace: bool,
}

impl Report {
    /// The gravest verdict among the programs, or "unchecked" if it is in doubt whose one is.
    pub fn verdict(&self) -> Verdict {
        let programs = self.programs.iter().map(|checked| checked.outcome.verdict());
        let students = self.marks().into_iter().filter_map(|mark| mark.verdict);
        programs.chain(students).max().unwrap_or(Verdict::Pass)
    }

    /// One student's faults, or a class's table and summary. Safe for a terminal.
    pub fn text(&self, lang: Lang) -> String {
        text::render(self, lang)
    }

    /// Whether the text is a class's table without each program's faults.
    pub fn leaves_out_details(&self) -> bool {
        self.students.len() > 1 && !self.has_trace
    }

    /// One JSON object on one line. Only its messages depend on the language.
    pub fn json(&self, lang: Lang) -> String {
        json::render(&self.programs, &self.marks(), self.has_trace, lang)
    }

    pub(crate) fn marks(&self) -> Vec<Mark<'_>> {
        marks(&self.students, &self.programs, &self.points)
    }

    /// A row for each program.
    pub(crate) fn programs_csv(&self, lang: Lang) -> io::Result<Vec<u8>> {
        spreadsheet::programs(&self.programs, lang)
    }

    /// A row for each student.
    pub(crate) fn marks_csv(&self, lang: Lang) -> io::Result<Vec<u8>> {
        spreadsheet::marks(&self.marks(), lang)
    }

    /// The `results.json` of the one student who handed something in.
    pub(crate) fn gradescope(&self, lang: Lang) -> String {
        let marks = self.marks();
        let present = marks.iter().find(|mark| mark.best().is_some());
        present.map(|mark| gradescope::render(mark, &self.points, lang)).unwrap_or_default()
    }
}
