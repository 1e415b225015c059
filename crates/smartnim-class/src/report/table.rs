//! CSV that Excel opens correctly, and in which nobody's text becomes a formula.

use std::collections::BTreeSet;
use std::io;

use lazy_regex::regex;
use smartnim_files::Dialect;
use smartnim_game::frontend::escape;
use smartnim_game::{Lang, Localize};
use smartnim_judge::{Cause, Kind, ranges};

use crate::class::Program;

const PROGRAM_COLUMNS: [&str; 5] =
    ["column-program", "column-verdict", "column-details", "column-causes", "column-covered"];
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A row for each program. The kinds of fault come last, so that a new one moves no column.
pub(super) fn programs(programs: &[&Program], lang: Lang) -> io::Result<Vec<u8>> {
    let rows = programs.iter().map(|Program { path, outcome, .. }| {
        let faults = || outcome.findings.iter().chain(&outcome.notes);
        let causes: BTreeSet<Cause> = faults().filter_map(|fault| fault.cause).collect();
        let causes: Vec<String> = causes.iter().map(|cause| cause.localize(lang)).collect();
        let (verdict, covered) = (outcome.verdict().localize(lang), ranges(&outcome.covered, lang));
        let texts = [path, &verdict, &outcome.gist(lang), &causes.join(" "), &covered]
            .map(|text| text_cell(text));
        let counts =
            Kind::ALL.map(|kind| faults().filter(|fault| fault.kind == kind).count().to_string());
        texts.into_iter().chain(counts).collect()
    });
    let headings = PROGRAM_COLUMNS.iter().map(|key| say!(lang, key));
    write(headings.chain(Kind::ALL.map(|kind| kind.name().to_owned())).collect(), rows)
}

/// How the table of programs begins, until a spreadsheet saves it again.
pub(super) fn opening(lang: Lang) -> String {
    format!(
        "\u{feff}\"{}\",\"{}\",",
        say!(lang, PROGRAM_COLUMNS[0]),
        say!(lang, PROGRAM_COLUMNS[1])
    )
}

pub(crate) fn write(
    headings: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
) -> io::Result<Vec<u8>> {
    // Quoting every cell keeps a semicolon from starting a new one where that is the separator.
    Dialect { quotes_all: true, ..Dialect::SPREADSHEET }.write([headings].into_iter().chain(rows))
}

pub(crate) fn text_cell(text: &str) -> String {
    typed_cell(&escape(text))
}

/// For the teacher's own text, which may have several lines. An apostrophe makes a spreadsheet
/// take what follows as text.
pub(crate) fn typed_cell(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(FORMULA_SIGNS) && !regex!(r"^[-+][0-9.,]+$").is_match(text);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}

/// The reverse of [`typed_cell`].
pub(crate) fn typed_text(cell: &str) -> String {
    let cell = cell.trim();
    cell.strip_prefix('\'')
        .filter(|rest| rest.starts_with(FORMULA_SIGNS))
        .unwrap_or(cell)
        .to_owned()
}

/// Even between quotes, Excel drops leading zeros, shows 12 digits or more as `2.02E+11`, and
/// reads `21E0301` as a number and `3-12` as a date. It leaves `="0042"` as 0042. Only digits and
/// those few signs ever go into that form, so it cannot carry a formula.
pub(crate) fn id_cell(id: &str) -> String {
    let is_safe_number = regex!(r"^[1-9][0-9]{0,10}$").is_match(id);
    let is_read_as_number = regex!(r"^[0-9][0-9Ee./-]*$").is_match(id);
    if is_read_as_number && !is_safe_number { format!("=\"{id}\"") } else { text_cell(id) }
}
