//! Words the results for students, teachers, spreadsheets and scripts.

mod gradescope;
mod json;
mod mistakes;
pub(crate) mod pages;
pub(crate) mod table;
mod text;

use std::collections::{BTreeSet, HashSet};
use std::io;

use smartnim_game::Lang;
use smartnim_judge::{Text, Verdict};

use crate::class::{Class, Number, Program};
use crate::feedback;
use crate::marks::{Mark, marks};

/// The results for a class, or for one program.
#[derive(Debug, Default)]
pub struct Report {
    pub(crate) class: Class,
    pub(crate) copies: Vec<BTreeSet<Number>>,
    pub(crate) warnings: Vec<Text>,
    /// A trace was asked for, so a class too is reported program by program.
    pub(crate) has_trace: bool,
}

impl Report {
    /// The gravest verdict among the programs, or "unchecked" if the owner of one is open.
    pub fn verdict(&self) -> Verdict {
        let marks = self.marks();
        let open = marks.iter().any(Mark::is_stand_in).then_some(Verdict::Unchecked);
        let programs = self.programs(&marks).into_iter().map(|program| program.outcome.verdict());
        let students = marks.iter().filter_map(|mark| mark.verdict);
        programs.chain(students).chain(open).max().unwrap_or(Verdict::Pass)
    }

    /// One student's faults, or a class's table and summary. Safe for a terminal.
    pub fn text(&self, lang: Lang) -> String {
        text::render(self, lang)
    }

    /// Whether the text is a class's table without each program's faults.
    pub fn leaves_out_details(&self) -> bool {
        self.class.students.len() > 1 && !self.has_trace
    }

    /// The name of the page to open first: a student's own, where there is no class.
    pub fn first_page(&self) -> String {
        match &pages::file_names(&self.class.students)[..] {
            [only] => only.clone(),
            _ => crate::folder::INDEX.to_owned(),
        }
    }

    /// One JSON object on one line. Only its messages depend on the language.
    pub fn json(&self, lang: Lang) -> String {
        json::render(self, lang)
    }

    pub(crate) fn marks(&self) -> Vec<Mark<'_>> {
        marks(&self.class, &self.copies)
    }

    /// The programs that are somebody's versions, in the order in which they were handed in.
    pub(crate) fn programs(&self, marks: &[Mark]) -> Vec<&Program> {
        let counted = marks.iter().flat_map(|mark| &mark.programs);
        let counted: HashSet<*const Program> =
            counted.map(|program| std::ptr::from_ref(*program)).collect();
        let all = self.class.hand_ins.iter().flat_map(|hand_in| &hand_in.programs);
        all.filter(|program| counted.contains(&std::ptr::from_ref(*program))).collect()
    }

    /// The students in each group of copies.
    pub(crate) fn copy_groups<'a, 'b>(&self, marks: &'b [Mark<'a>]) -> Vec<Vec<&'b Mark<'a>>> {
        let mut groups = vec![Vec::new(); self.copies.len()];
        for mark in marks {
            mark.copy_groups.iter().for_each(|group| groups[group - 1].push(mark));
        }
        groups
    }

    pub(crate) fn programs_csv(&self, lang: Lang) -> io::Result<Vec<u8>> {
        table::programs(&self.programs(&self.marks()), lang)
    }

    /// The `results.json` of the one student who handed something in.
    pub(crate) fn gradescope(&self, lang: Lang) -> String {
        let marks = self.marks();
        let present = marks.iter().find(|mark| mark.best().is_some());
        present.map(|mark| gradescope::render(mark, &self.class.points, lang)).unwrap_or_default()
    }
}

/// Whether a file that starts so is a page, a table of programs or a result for Gradescope.
pub(crate) fn is_opening(start: &str) -> bool {
    static TABLES: std::sync::LazyLock<[String; 2]> =
        std::sync::LazyLock::new(|| [Lang::En, Lang::Zh].map(table::opening));
    [feedback::OPENING, gradescope::OPENING, &TABLES[0], &TABLES[1]]
        .iter()
        .any(|opening| start.starts_with(opening))
}
