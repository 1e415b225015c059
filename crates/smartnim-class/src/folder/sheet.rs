//! A table of the marks folder, as a spreadsheet has saved it again.

use std::path::Path;

use smartnim_files::Row;
use smartnim_game::Lang;
use smartnim_game::frontend::escape;

use crate::class::Number;
use crate::names::fold;
use crate::problem::{Problem, shown};
use crate::report::table::typed_text;
use crate::roster::{content, table, table_bytes};

/// Columns are found by their headings in either language, so they may have been moved.
pub(super) struct Sheet<'a> {
    pub path: &'a Path,
    pub headings: Vec<String>,
    pub rows: Vec<Row>,
}

impl<'a> Sheet<'a> {
    /// `None` if there is no such file. The headings are the first row with the message `key`.
    pub fn read(path: &'a Path, key: &str) -> Result<Option<Self>, Problem> {
        if !path.is_file() {
            return Ok(None);
        }
        let table = table(&table_bytes(path)?).map_err(|error| error.about(path))?;
        let rows = table.sheets.into_iter().next().unwrap_or_default();
        let mut rows =
            rows.into_iter().skip_while(|row| !row.cells.iter().any(|cell| is_heading(cell, key)));
        let headings = rows.next().map(|row| row.cells).unwrap_or_default();
        Ok(Some(Self { path, headings, rows: rows.collect() }))
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        self.headings.iter().position(|cell| is_heading(cell, key))
    }

    pub fn column(&self, key: &str) -> Result<usize, Problem> {
        self.find(key).ok_or_else(|| {
            let lacks = |lang| {
                say!(lang, "sheet-column", path = shown(self.path), column = say!(lang, key))
            };
            Problem::Unusable(smartnim_judge::Text::new(lacks))
        })
    }

    /// The columns that have none of these headings, each under a heading that no other has.
    pub fn own_columns(&self, keys: &[&str]) -> Vec<(usize, String)> {
        let known: Vec<usize> = keys.iter().filter_map(|key| self.find(key)).collect();
        let filled = self
            .rows
            .iter()
            .filter_map(|row| row.cells.iter().rposition(|cell| !cell.trim().is_empty()));
        let width = filled.map(|last| last + 1).fold(self.headings.len(), usize::max);
        let mut taken = std::collections::HashSet::new();
        let own = (0..width).filter(|column| !known.contains(column)).filter_map(|column| {
            let heading =
                self.headings.get(column).map(|cell| typed_text(cell)).unwrap_or_default();
            let is_free = !heading.is_empty()
                && !keys.iter().any(|key| is_heading(&heading, key))
                && taken.insert(heading.clone());
            let is_used =
                !heading.is_empty() || self.rows.iter().any(|row| !cell(row, column).is_empty());
            is_used.then(|| {
                (column, if is_free { heading } else { format!("{heading}({})", column + 1) })
            })
        });
        own.collect()
    }
}

fn is_heading(cell: &str, key: &str) -> bool {
    [Lang::En, Lang::Zh].into_iter().any(|lang| fold(cell) == fold(&say!(lang, key)))
}

pub(super) fn cell(row: &Row, column: usize) -> &str {
    row.cells.get(column).map_or("", |cell| cell.trim())
}

/// A row is known by a small number, the one thing that no spreadsheet rounds or garbles.
pub(super) fn number(row: &Row, column: usize) -> Option<Number> {
    let number: f64 = content(cell(row, column)).replace(',', ".").parse().ok()?;
    number.to_string().parse().ok()
}

/// A spreadsheet urges its user to save as a workbook, whose scores would then count for nothing.
pub(super) fn refuse_newer_workbook(sheet: &Path) -> Result<(), Problem> {
    let saved = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
    let mut workbooks =
        ["xlsx", "xls", "ods", "et"].into_iter().map(|ending| sheet.with_extension(ending));
    match workbooks.find(|workbook| sheet.exists() && saved(workbook) > saved(sheet)) {
        Some(workbook) => {
            let name = escape(&sheet.file_name().unwrap_or_default().to_string_lossy());
            Err(Problem::Unusable(text!("sheet-workbook", path = shown(&workbook), name = name)))
        }
        None => Ok(()),
    }
}
