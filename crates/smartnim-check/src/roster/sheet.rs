//! Reads a workbook or a table in text into rows of cells.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible, Sheets, Xlsx};
use lazy_regex::{regex, regex_captures};
use zip::ZipArchive;

use super::RosterError;
use crate::encoding::{decode, unix_lines};
use crate::words::tidy;

/// The limit of a file, and of what a workbook unpacks to.
pub(crate) const LARGEST_MIB: u64 = 32;
/// Cells further to the right hold marks or attendance.
const MOST_COLUMNS: usize = 256;
/// How `.xlsx` and `.ods` files start, and `.xls` files.
const WORKBOOK_MARKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

/// The rows that are not empty, by the number that a spreadsheet shows beside them.
pub(super) type Sheet = BTreeMap<usize, Vec<String>>;

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, RosterError> {
    if unpacked_size(bytes).max(bytes.len() as u64) > LARGEST_MIB << 20 {
        return Err(RosterError::TooLarge);
    }
    let sheets = if WORKBOOK_MARKS.iter().any(|mark| bytes.starts_with(mark)) {
        workbook(bytes)
    } else {
        table(&decode(bytes)).map(|sheet| vec![sheet])
    };
    sheets.ok_or(RosterError::NotATable)
}

fn unpacked_size(bytes: &[u8]) -> u64 {
    let Ok(archive) = ZipArchive::new(Cursor::new(bytes)) else { return 0 };
    let entries = (0..archive.len()).filter_map(|index| archive.by_index_data(index).ok());
    entries.map(|entry| entry.size()).fold(0, u64::saturating_add)
}

fn workbook(bytes: &[u8]) -> Option<Vec<Sheet>> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).ok()?;
    let mut sheets = Vec::new();
    for about in book.sheets_metadata().to_vec() {
        if about.visible != SheetVisible::Visible || about.typ != calamine::SheetType::WorkSheet {
            continue;
        }
        let mut sheet = Sheet::new();
        if let Sheets::Xlsx(book) = &mut book {
            read_with_formats(book, &about.name, &mut sheet)?;
        } else {
            let cells = book.worksheet_range(&about.name).ok()?;
            let first_row = cells.start().unwrap_or_default().0 as usize;
            for (row, column, value) in cells.used_cells() {
                put(&mut sheet, first_row + row, column, &value.to_string());
            }
        }
        sheets.push(sheet);
    }
    Some(sheets)
}

/// An ID such as 0042 is often the number 42 in a cell with the format `0000`.
fn read_with_formats(book: &mut Xlsx<Cursor<&[u8]>>, name: &str, sheet: &mut Sheet) -> Option<()> {
    let mut cells = book.worksheet_cells_reader(name).ok()?;
    while let Some((cell, style)) = cells.next_cell_with_style_id().ok()? {
        let format = cells.styles().get(style).and_then(|it| it.number_format.as_ref());
        let code = format.map_or("", |format| &format.format_code);
        let width = if code.bytes().all(|it| it == b'0') { code.len().min(32) } else { 0 };
        let text = match Data::from(cell.get_value().clone()) {
            Data::Float(number) => format!("{number:0width$}"),
            Data::Int(number) => format!("{number:0width$}"),
            other => other.to_string(),
        };
        let (row, column) = cell.get_position();
        put(sheet, row as usize, column as usize, &text);
    }
    Some(())
}

fn table(text: &str) -> Option<Sheet> {
    // Some registries export a web page under the name `.xls`.
    if text.trim_end_matches('\0').contains('\0') || regex!(r"^\s*(?:<[!?\w]|%PDF)").is_match(text)
    {
        return None;
    }
    let text = unix_lines(text).replace('，', ",");
    let separator = [b'|', b',', b';', b'\t'].into_iter().max_by_key(|separator| {
        text.lines().filter(|line| line.as_bytes().contains(separator)).count()
    })?;
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let separated = lines.clone().filter(|line| line.as_bytes().contains(&separator)).count();
    let mut sheet = Sheet::new();
    if 2 * separated < lines.count() {
        for (row, line) in text.lines().enumerate() {
            for (column, cell) in split_at_spaces(line).into_iter().enumerate() {
                put(&mut sheet, row, column, cell);
            }
        }
        return Some(sheet);
    }
    // A quote after a space would not count as one.
    let text = regex!(r#"([,;|]) +""#).replace_all(&text, "$1\"");
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(separator);
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.ok()?;
        // A record's position is that of the empty lines before it.
        let start = record.position()?;
        let skipped =
            text.bytes().skip(start.byte() as usize).take_while(|it| *it == b'\n').count();
        let row = start.line() as usize - 1 + skipped;
        record.iter().enumerate().for_each(|(column, cell)| put(&mut sheet, row, column, cell));
    }
    Some(sheet)
}

/// The cells of a list that was typed by hand, in which a single space may be part of a name.
fn split_at_spaces(line: &str) -> Vec<&str> {
    let cell = regex!(
        r"(?i)\S*\d\S*|\p{Han}\s{1,2}\p{Han}\b|(?:student )?id\b|\S*\p{Han}\S*|[^\s\d]+(?: [^\s\d]+\b\.?)*"
    );
    cell.find_iter(line).map(|found| found.as_str()).collect()
}

fn put(sheet: &mut Sheet, row: usize, column: usize, cell: &str) {
    let cell = tidy(cell).replace(['\u{200b}', '\u{feff}', '\0', '\u{1a}'], "");
    let cell = cell.split_whitespace().collect::<Vec<&str>>().join(" ");
    // These are the ways of making a spreadsheet keep an ID as it is.
    let cell = regex_captures!(r#"^="?([^"]*)"?$"#, &cell).map_or(cell.as_str(), |found| found.1);
    let cell = cell.trim_matches('"').trim_start_matches(['\'', '`']);
    let is_error = regex!(r"^#(?:N/A|[A-Z/0]+[!?])$").is_match(cell);
    if !cell.is_empty() && !is_error && column < MOST_COLUMNS {
        let cells = sheet.entry(row + 1).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cell.clone_into(&mut cells[column]);
    }
}
