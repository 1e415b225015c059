//! What `solve --batch` says about a bad line, and about how it read a file.

use smartnim_core::{NumberError, Position, PositionError};
use smartnim_files::{LARGEST_MIB, MOST_CELLS, MOST_ROWS, TableError};
use smartnim_game::frontend::{quote, say};
use smartnim_game::{Lang, Localize, tr};

use super::SOLVE;
use super::contest::Mismatch;
use super::input::{Columns, Fault, MAX_LINE_BYTES, Unreadable};
use super::survey::Survey;
use crate::failure::{io_cause, to_stderr, warn};

pub fn unreadable(cause: &Unreadable, lang: Lang) -> String {
    match cause {
        Unreadable::Io(error) => io_cause(error, lang),
        Unreadable::SeveralSheets => tr!(SOLVE, lang, "batch-several-sheets"),
        Unreadable::Table(TableError::TooLarge) => {
            tr!(
                SOLVE,
                lang,
                "batch-large-workbook",
                mebibytes = LARGEST_MIB,
                rows = MOST_ROWS,
                cells = MOST_CELLS
            )
        }
        Unreadable::Table(_) => tr!(SOLVE, lang, "batch-not-a-table"),
    }
}

/// A fault's name for programs, and its cause for people.
#[cold]
pub fn fault(fault: &Fault, lang: Lang) -> (&'static str, String) {
    let about = |key: &str, text: &str| tr!(SOLVE, lang, key, text = quote(text));
    match fault {
        Fault::Number(_, NumberError::Empty) => {
            ("heap-count", PositionError::NoHeaps.localize(lang))
        }
        Fault::Number(text, _) if text.starts_with("###") => {
            ("number", about("batch-narrow-cell", text))
        }
        Fault::Number(text, cause) => {
            let cause = cause.localize(lang);
            ("number", tr!(SOLVE, lang, "batch-number", text = quote(text), cause = cause))
        }
        Fault::Scientific(text) => ("number", about("batch-scientific", text)),
        Fault::Grouped(text) => ("ambiguous", about("batch-grouped", text)),
        Fault::DecimalComma(text) => ("ambiguous", about("batch-decimal-comma", text)),
        Fault::GroupingPoint(text) => ("ambiguous", about("batch-grouping-point", text)),
        Fault::ListNumber(text) => ("ambiguous", about("batch-list-number", text)),
        Fault::NoColumn(text) => ("column", about("batch-no-column", text)),
        Fault::ColumnTwice(text) => ("column", about("batch-column-twice", text)),
        Fault::StrayQuote => ("quote", tr!(SOLVE, lang, "batch-stray-quote")),
        Fault::LineTooLong => {
            ("too-long", tr!(SOLVE, lang, "batch-too-long", mebibytes = MAX_LINE_BYTES >> 20))
        }
    }
}

pub fn mismatch(mismatch: &Mismatch, lang: Lang) -> String {
    let cause = match mismatch {
        Mismatch::TooManyHeaps => {
            PositionError::TooManyHeaps { most: Position::MAX_HEAPS }.localize(lang)
        }
        Mismatch::Surplus { cases } => tr!(SOLVE, lang, "contest-surplus", cases = cases),
        Mismatch::Cut { case, cases } => {
            tr!(SOLVE, lang, "contest-cut", case = case, cases = cases)
        }
    };
    say::sentences([cause, tr!(SOLVE, lang, "contest-form")], lang)
}

/// Says which of a header's columns were read, and warns of numbers that may not be heaps.
pub fn tell_reading(columns: &Columns, survey: &Survey, lang: Lang) {
    let column = |&place: &usize| match columns.names.get(place).filter(|name| !name.is_empty()) {
        Some(name) => tr!(SOLVE, lang, "batch-column", number = place + 1, name = quote(name)),
        None => (place + 1).to_string(),
    };
    let list = |places: &[usize]| say::list(places.iter().map(column), lang);
    if !columns.names.is_empty() {
        let read = tr!(SOLVE, lang, "batch-columns-read", columns = list(&columns.read));
        let hint = tr!(SOLVE, lang, "batch-columns-hint");
        if columns.are_chosen() {
            to_stderr(&read);
        } else if columns.left_out.is_empty() {
            to_stderr(&say::sentences([read, hint], lang));
        } else {
            let left_out = tr!(SOLVE, lang, "batch-left-out", columns = list(&columns.left_out));
            warn(&say::sentences([read, left_out, hint], lang), lang);
        }
    }
    // Where every column is read, the word beside a total is an error already.
    if !columns.are_all_read() && survey.ends_in_total() {
        warn(&tr!(SOLVE, lang, "batch-total-row"), lang);
    }
    if columns.are_chosen() {
        return;
    }
    if let Some(place) = survey.counting_place() {
        let counting = column(columns.read.get(place).unwrap_or(&place));
        warn(&tr!(SOLVE, lang, "batch-counting-column", column = counting), lang);
    }
    if survey.looks_like_contest() {
        warn(&tr!(SOLVE, lang, "batch-looks-like-contest"), lang);
    }
}
