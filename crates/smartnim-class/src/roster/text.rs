//! Reads a table in text, whether a spreadsheet saved it or someone typed it.

use lazy_regex::regex;

use super::RosterError;
use super::sheet::{Book, MOST_COLUMNS};
use smartnim_files::unix_lines;

pub(super) fn read(text: &str, book: &mut Book) -> Result<(), RosterError> {
    // Some registries export a web page under the name `.xls`.
    if text.trim_end_matches('\0').contains('\0') || regex!(r"^\s*(?:<[!?\w]|%PDF)").is_match(text)
    {
        return Err(RosterError::NotATable);
    }
    book.begin_sheet();
    let text = unix_lines(text).replace('，', ",");
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let separated =
        |separator: u8| lines.clone().filter(|it| it.as_bytes().contains(&separator)).count();
    let commonest = [b'|', b',', b';', b'\t'].into_iter().max_by_key(|it| separated(*it));
    match commonest.filter(|it| 2 * separated(*it) >= lines.clone().count()) {
        Some(separator) => read_separated(&text, separator, book),
        None => read_typed(&text, book),
    }
}

fn read_separated(text: &str, separator: u8, book: &mut Book) -> Result<(), RosterError> {
    // A quote after a space would not count as one.
    let text = regex!(r#"([,;|]) +""#).replace_all(text, "$1\"");
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(separator);
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.map_err(|_| RosterError::NotATable)?;
        // A record's position is that of the empty lines before it.
        let start = record.position().ok_or(RosterError::NotATable)?;
        let skipped =
            text.bytes().skip(start.byte() as usize).take_while(|it| *it == b'\n').count();
        let row = start.line() as usize - 1 + skipped;
        record.iter().enumerate().try_for_each(|(column, cell)| book.put(row, column, cell))?;
    }
    Ok(())
}

/// In a list that was typed by hand, a single space may be part of a name.
fn read_typed(text: &str, book: &mut Book) -> Result<(), RosterError> {
    let cell = regex!(
        r"(?i)\S*\d\S*|\p{Han}\s{1,2}\p{Han}\b|(?:student )?id\b|\S*\p{Han}\S*|[^\s\d]+(?: [^\s\d]+\b\.?)*"
    );
    for (row, line) in text.lines().enumerate() {
        for (column, found) in cell.find_iter(line).take(MOST_COLUMNS).enumerate() {
            book.put(row, column, found.as_str())?;
        }
    }
    Ok(())
}
