//! Reads the visible sheets of an `.xlsx`, `.xls` or `.ods` file.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::RosterError;
use super::sheet::{Book, LARGEST_MIB, MOST_CELLS};

type File<'a> = Cursor<&'a [u8]>;

pub(super) fn read(bytes: &[u8], book: &mut Book) -> Result<(), RosterError> {
    let file = Cursor::new(bytes);
    let Ok(mut archive) = ZipArchive::new(file.clone()) else {
        let mut options = XlsOptions::default();
        options.max_cells = MOST_CELLS;
        return match Xls::new_with_options(file, options) {
            Err(XlsError::CellLimitExceeded { .. }) => Err(RosterError::TooLarge),
            opened => read_values(opened.map_err(unreadable)?, book),
        };
    };
    // The zip's reader refuses to unpack more than a file's stated size.
    let entries = (0..archive.len()).filter_map(|index| archive.by_index_data(index).ok());
    if entries.map(|entry| entry.size()).fold(0, u64::saturating_add) > LARGEST_MIB << 20 {
        return Err(RosterError::TooLarge);
    }
    let Ok(mut entry) = archive.by_name("content.xml") else {
        return read_with_formats(Xlsx::new(file).map_err(unreadable)?, book);
    };
    let mut content = Vec::new();
    entry.read_to_end(&mut content).map_err(unreadable)?;
    refuse_vast_ods(&content)?;
    read_values(Ods::new(file).map_err(unreadable)?, book)
}

fn unreadable<E>(_: E) -> RosterError {
    RosterError::NotATable
}

fn visible<'a>(workbook: &impl Reader<File<'a>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    let shown =
        sheets.filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    shown.map(|sheet| sheet.name.clone()).collect()
}

fn read_values<'a>(
    mut workbook: impl Reader<File<'a>>,
    book: &mut Book,
) -> Result<(), RosterError> {
    for name in visible(&workbook) {
        book.begin_sheet();
        let cells = workbook.worksheet_range(&name).map_err(unreadable)?;
        let first_row = cells.start().unwrap_or_default().0 as usize;
        for (row, column, value) in cells.used_cells() {
            book.put(first_row + row, column, &value.to_string())?;
        }
    }
    Ok(())
}

/// An ID such as 0042 is often the number 42 in a cell with the format `0000`.
fn read_with_formats(mut workbook: Xlsx<File>, book: &mut Book) -> Result<(), RosterError> {
    for name in visible(&workbook) {
        book.begin_sheet();
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            let format = cells.styles().get(style).and_then(|it| it.number_format.as_ref());
            let code = format.map_or("", |format| &format.format_code);
            let width = if code.bytes().all(|it| it == b'0') { code.len().min(32) } else { 0 };
            let text = match Data::from(cell.get_value().clone()) {
                Data::Float(number) => format!("{number:0width$}"),
                Data::Int(number) => format!("{number:0width$}"),
                other => other.to_string(),
            };
            let (row, column) = cell.get_position();
            book.put(row as usize, column as usize, &text)?;
        }
    }
    Ok(())
}

/// A few bytes of an `.ods` can repeat a cell a billion times, and calamine makes every copy, and
/// every empty cell above or to the left of one, before it gives the first.
fn refuse_vast_ods(content: &[u8]) -> Result<(), RosterError> {
    let repeats = |tag: &BytesStart, name: &str| {
        let stated = tag.try_get_attribute(name).ok().flatten();
        stated.map_or(Ok(1), |it| it.value.parse::<u32>().map(u64::from).map_err(unreadable))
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
                    let mut names = tag.attributes().flatten().map(|it| it.key.0);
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
            return Err(RosterError::TooLarge);
        }
    }
}
