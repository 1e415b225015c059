//! The report as CSV that Excel opens correctly.

use std::collections::BTreeSet;
use std::io;

use smartnim_game::frontend::escape;
use smartnim_game::{Lang, Localize, tr};

use super::CLASS;
use crate::outcome::Outcome;
use crate::outcome::ranges;
use crate::outcome::{Cause, Kind};

/// Without it, Excel reads the file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn write(
    programs: &[(String, Outcome)],
    mut file: impl io::Write,
    lang: Lang,
) -> io::Result<()> {
    file.write_all(BYTE_ORDER_MARK.as_bytes())?;
    // Quoting every cell keeps a semicolon from starting a new one where that is the separator.
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::Always)
        .from_writer(file);
    let mut heading = vec![tr!(CLASS, lang, "column-program"), tr!(CLASS, lang, "column-verdict")];
    heading.extend(Kind::ALL.map(|kind| kind.name().to_owned()));
    heading.extend(
        ["column-details", "column-causes", "column-covered"].map(|key| tr!(CLASS, lang, key)),
    );
    sheet.write_record(heading)?;
    for (name, outcome) in programs {
        let faults = || outcome.findings.iter().chain(&outcome.notes);
        let mut row = vec![name.clone(), outcome.verdict().localize(lang)];
        row.extend(Kind::ALL.map(|kind| faults().filter(|it| it.kind == kind).count().to_string()));
        let causes: BTreeSet<Cause> = faults().filter_map(|fault| fault.cause).collect();
        let causes: Vec<String> = causes.iter().map(|cause| cause.localize(lang)).collect();
        row.extend([outcome.gist(lang), causes.join(" "), ranges(&outcome.covered, lang)]);
        sheet.write_record(row.iter().map(|text| cell(text)))?;
    }
    sheet.flush()
}

/// An apostrophe makes a spreadsheet take what follows as text.
fn cell(text: &str) -> String {
    let text = escape(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}
