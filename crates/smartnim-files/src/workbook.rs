//! Reads the visible sheets of an `.xlsx`, `.xls` or `.ods` file.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::table::{LARGEST_MIB, MOST_CELLS, Sheets, TableError};

type File<'a> = Cursor<&'a [u8]>;

pub(crate) fn read(bytes: &[u8], sheets: &mut Sheets) -> Result<(), TableError> {
    let file = Cursor::new(bytes);
    let Ok(mut archive) = ZipArchive::new(file.clone()) else {
        let mut options = XlsOptions::default();
        options.max_cells = MOST_CELLS;
        return match Xls::new_with_options(file, options) {
            Err(XlsError::CellLimitExceeded { .. }) => Err(TableError::TooLarge),
            opened => read_values(opened.map_err(unreadable)?, sheets),
        };
    };
    // The zip's reader refuses to unpack more than a file's stated size.
    let entries = (0..archive.len()).filter_map(|index| archive.by_index_data(index).ok());
    if entries.map(|entry| entry.size()).fold(0, u64::saturating_add) > LARGEST_MIB << 20 {
        return Err(TableError::TooLarge);
    }
    let Ok(mut entry) = archive.by_name("content.xml") else {
        return read_with_formats(Xlsx::new(file).map_err(unreadable)?, sheets);
    };
    let mut content = Vec::new();
    entry.read_to_end(&mut content).map_err(unreadable)?;
    refuse_vast_ods(&content)?;
    read_values(Ods::new(file).map_err(unreadable)?, sheets)
}

fn unreadable<E>(_: E) -> TableError {
    TableError::NotATable
}

fn visible<'a>(workbook: &impl Reader<File<'a>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    let shown = sheets.filter(|sheet| sheet.visible == SheetVisible::Visible);
    shown
        .filter(|sheet| sheet.typ == SheetType::WorkSheet)
        .map(|sheet| sheet.name.clone())
        .collect()
}

/// A number is padded with zeros to this width. A spreadsheet keeps only 15 digits, so a longer
/// number is written as the spreadsheet shows it, `1.23E+18`, and cannot pass for an exact one.
fn cell_text(value: &Data, width: usize) -> String {
    match value {
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:E}").replace('E', "E+"),
        Data::Float(number) => format!("{number:0width$}"),
        Data::Int(number) => format!("{number:0width$}"),
        // Inside, a date is a count of days, which must not pass for a number either.
        Data::DateTime(date) => {
            let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
        }
        other => other.to_string(),
    }
}

fn read_values<'a>(
    mut workbook: impl Reader<File<'a>>,
    sheets: &mut Sheets,
) -> Result<(), TableError> {
    for name in visible(&workbook) {
        sheets.begin();
        let cells = workbook.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = cells.start().unwrap_or_default();
        for (row, column, value) in cells.used_cells() {
            sheets.put(top as usize + row + 1, left as usize + column, cell_text(value, 0))?;
        }
    }
    Ok(())
}

/// An ID such as 0042 is often the number 42 in a cell with the format `0000`.
fn read_with_formats(mut workbook: Xlsx<File>, sheets: &mut Sheets) -> Result<(), TableError> {
    for name in visible(&workbook) {
        sheets.begin();
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let code = format.map_or("", |format| &format.format_code);
            let width = if code.bytes().all(|byte| byte == b'0') { code.len().min(32) } else { 0 };
            let text = cell_text(&cell.get_value().clone().into(), width);
            let (row, column) = cell.get_position();
            if !text.is_empty() {
                sheets.put(row as usize + 1, column as usize, text)?;
            }
        }
    }
    Ok(())
}

/// A few bytes of an `.ods` can repeat a cell a billion times, and calamine makes every copy, and
/// every empty cell above or to the left of one, before it gives the first.
fn refuse_vast_ods(content: &[u8]) -> Result<(), TableError> {
    let repeats = |tag: &BytesStart, name: &str| {
        let stated = tag.try_get_attribute(name).ok().flatten();
        stated.map_or(Ok(1), |count| count.value.parse::<u32>().map(u64::from).map_err(unreadable))
    };
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().check_end_names = false;
    let (mut rows, mut columns, mut width, mut row_copies) = (0, 0, 0, 1);
    let (mut cells, mut earlier_cells, mut copies, mut bytes) = (0_u64, 0, 1, 0_u64);
    loop {
        let start = reader.buffer_position();
        match reader.read_event().map_err(unreadable)? {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().0 {
                "table:table" => (earlier_cells, rows, width) = (cells, 0, 0),
                "table:table-row" => {
                    row_copies = repeats(&tag, "table:number-rows-repeated")?;
                    (rows, columns) = (rows + row_copies, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let column_copies = repeats(&tag, "table:number-columns-repeated")?;
                    (columns, copies) = (columns + column_copies, 0);
                    let mut names = tag.attributes().flatten().map(|attribute| attribute.key.0);
                    if names.any(|name| name.starts_with("office:") || name == "table:formula") {
                        (width, copies) = (columns.max(width), row_copies * column_copies);
                        cells = width.saturating_mul(rows).saturating_add(earlier_cells);
                    }
                }
                _ => {}
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
        bytes = bytes.saturating_add(copies.saturating_mul(reader.buffer_position() - start));
        if cells > MOST_CELLS as u64 || bytes > LARGEST_MIB << 20 {
            return Err(TableError::TooLarge);
        }
    }
}
