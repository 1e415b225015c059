//! The reports as CSV that Excel opens correctly.

use std::collections::BTreeSet;
use std::io;

use lazy_regex::regex;
use smartnim_game::frontend::{escape, say};
use smartnim_game::{Lang, Localize, tr};

use crate::marks::{Checked, Mark};
use crate::wording::CLASS;
use smartnim_judge::{Cause, Kind, ranges};

/// Without it, Excel reads the file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Scripts count columns, so only this many kinds come before the details, and the rest last.
const EARLY_KINDS: usize = 7;

fn programs_heading(lang: Lang) -> Vec<String> {
    let titles = |keys: &[&str]| keys.iter().map(|key| tr!(CLASS, lang, key)).collect::<Vec<_>>();
    let first = titles(&["column-program", "column-verdict"]);
    let details = titles(&["column-details", "column-causes", "column-covered"]);
    around_kinds(first, details, |kind| kind.name().to_owned())
}

fn around_kinds(
    first: Vec<String>,
    details: Vec<String>,
    cell: impl Fn(Kind) -> String,
) -> Vec<String> {
    let kinds = Kind::ALL.map(cell);
    [&first, &kinds[..EARLY_KINDS], &details, &kinds[EARLY_KINDS..]].concat()
}

pub(super) fn programs(programs: &[Checked], lang: Lang) -> io::Result<Vec<u8>> {
    let rows = programs.iter().map(|checked| {
        let causes: BTreeSet<Cause> = checked.faults().filter_map(|fault| fault.cause).collect();
        let causes: Vec<String> = causes.iter().map(|cause| cause.localize(lang)).collect();
        let row = around_kinds(
            vec![checked.program.path.clone(), checked.outcome.verdict().localize(lang)],
            vec![checked.gist(lang), causes.join(" "), ranges(&checked.outcome.covered, lang)],
            |kind| checked.faults().filter(|fault| fault.kind == kind).count().to_string(),
        );
        row.iter().map(|text| text_cell(text)).collect()
    });
    write(programs_heading(lang), rows)
}

fn marks_heading(lang: Lang) -> Vec<String> {
    let keys = ["column-id", "column-name", "column-score", "column-reason"];
    let more = ["column-verdict", "column-same-as", "column-files"];
    keys.iter().chain(&more).map(|key| tr!(CLASS, lang, key)).collect()
}

pub(super) fn marks(marks: &[Mark], lang: Lang) -> io::Result<Vec<u8>> {
    let rows = marks.iter().map(|mark| {
        let same_as = say::whole_list(mark.same_as.iter().map(|other| other.title()), lang);
        let files = say::list(mark.programs.iter().map(|it| &it.program.path), lang);
        let id = mark.student.id.as_deref().unwrap_or_default();
        vec![
            id_cell(id),
            id_cell(&mark.student.name),
            mark.score_text(),
            text_cell(&mark.reason(lang)),
            mark.verdict_text(lang),
            id_cell(&same_as),
            text_cell(&files),
        ]
    });
    write(marks_heading(lang), rows)
}

/// Whether a file that starts so is one of these tables, exactly as it was written.
pub(super) fn is_opening(start: &str, lang: Lang) -> bool {
    [programs_heading(lang), marks_heading(lang)].iter().any(|heading| {
        start.starts_with(&format!("{BYTE_ORDER_MARK}\"{}\"", heading[..5].join("\",\"")))
    })
}

fn write(heading: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> io::Result<Vec<u8>> {
    // Quoting every cell keeps a semicolon from starting a new one where that is the separator.
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::Always)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    [heading].into_iter().chain(rows).try_for_each(|row| sheet.write_record(row))?;
    sheet.into_inner().map_err(|error| error.into_error())
}

/// An apostrophe makes a spreadsheet take what follows as text.
fn text_cell(text: &str) -> String {
    let text = escape(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}

/// Even between quotes, Excel drops leading zeros, shows 12 digits or more as `2.02E+11`, and
/// reads `21E0301` as a number and `3-12` as a date. It leaves `="0042"` as 0042. Only digits and
/// those few signs ever go into that form, so it cannot carry a formula.
fn id_cell(id: &str) -> String {
    let is_safe_number = regex!(r"^[1-9][0-9]{0,10}$").is_match(id);
    let is_read_as_number = regex!(r"^[0-9][0-9Ee./-]*$").is_match(id);
    if is_read_as_number && !is_safe_number { format!("=\"{id}\"") } else { text_cell(id) }
}
