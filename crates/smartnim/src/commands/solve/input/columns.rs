//! Which columns hold the heaps: those that the user asks for, or all that the header allows.

use std::borrow::Cow;

use smartnim_core::fold_width;
use smartnim_files::RowReader;

use super::cells::{Fault, is_blank, is_padding, pieces};
use super::titles::has_word;

/// What separates columns, the least likely to be part of a name first.
const DELIMITERS: [char; 6] = ['\t', ';', ',', '；', '，', '、'];
/// The names of columns that number the rows, and of those that hold text.
const NUMBERING: [&str; 8] = ["#", "id", "no", "no.", "index", "序号", "编号", "学号"];
const TEXTS: [&str; 7] = ["name", "note", "remark", "comment", "姓名", "备注", "说明"];

/// Places of columns are counted from 0.
#[derive(Default)]
pub struct Columns {
    /// The numbers and names given with `--columns`.
    wanted: Vec<String>,
    /// The title that is most likely to be a header.
    title: String,
    /// Settled by [`Self::fit`].
    splitter: Option<Splitter>,
    /// The name of each column, if the title has proved to be a header.
    pub names: Vec<String>,
    /// The columns of heaps. Without `--columns`, a later row may have more.
    pub read: Vec<usize>,
    pub left_out: Vec<usize>,
}

impl Columns {
    pub fn new(wanted: Vec<String>) -> Self {
        Self { wanted, ..Self::default() }
    }

    pub fn are_chosen(&self) -> bool {
        !self.wanted.is_empty()
    }

    #[inline]
    pub fn are_all_read(&self) -> bool {
        self.wanted.is_empty() && self.left_out.is_empty()
    }

    /// Takes a title for the header, unless it only goes on with the header above it, as a row of
    /// units does. The columns must have been fitted to it.
    pub fn note_title(&mut self, line: &str) {
        let own = names(line);
        let is_under_labels = !self.left_out.is_empty()
            && own.len() == self.names.len()
            && self.left_out.iter().all(|&place| own[place].is_empty());
        let is_named = |names: &[String]| self.wanted.iter().all(|one| find(one, names).is_some());
        let loses_names = !is_named(&own) && is_named(&self.names);
        if is_index_header(line) || has_word(line) && !is_under_labels && !loses_names {
            self.title = line.to_owned();
        }
    }

    /// Settles the columns, supposing that this is the first row below the titles.
    pub fn fit(&mut self, row: &str) -> Result<(), Fault> {
        let count = pieces(row).count();
        let header = delimiter(&self.title).filter(|&mark| count == 1 || row.contains(mark));
        let splitter = Splitter::new(header.or_else(|| delimiter(row)).unwrap_or(' '));
        self.names = names(&self.title);
        if header.is_none() && count != self.names.len() && !self.are_chosen() {
            self.names.clear();
        }
        let row = self.splitter.insert(splitter).cells(row).unwrap_or_default();
        let width = row.iter().rposition(|cell| !is_blank(cell)).map_or(0, |last| last + 1);
        // Words with only spaces between them, such as "Lab notes", may well be a title.
        let is_delimited = delimiter(&self.title).is_some();
        self.left_out = if is_delimited { labels(&self.names, width) } else { Vec::new() };
        let columns = row.len().max(self.names.len());
        let is_used = |&place: &usize| {
            self.left_out.binary_search(&place).is_err()
                && (row.get(place).is_some_and(|cell| !is_blank(cell))
                    || self.names.get(place).is_some_and(|name| !name.is_empty()))
        };
        self.read = (0..columns).filter(|place| !self.are_chosen() && is_used(place)).collect();
        for one in &self.wanted {
            let place = find(one, &self.names).filter(|&place| place < columns);
            let place = place.ok_or_else(|| Fault::NoColumn(one.clone()))?;
            if self.read.contains(&place) {
                return Err(Fault::ColumnTwice(one.clone()));
            }
            self.read.push(place);
        }
        Ok(())
    }

    /// Whether the columns make it certain that `100,200` is so many heaps. A title such as
    /// "Heap sizes, week one" has a comma too, but it is spaced like a sentence.
    pub fn vouch_for(&self, heaps: usize) -> bool {
        let is_sentence =
            || self.title.contains(", ") && self.names.iter().any(|name| name.contains(' '));
        let named = || self.names.iter().filter(|name| !name.is_empty()).count();
        let is_named = || delimiter(&self.title) == Some(',') && !is_sentence();
        heaps <= self.read.len() && (!self.are_all_read() || is_named() && heaps <= named())
    }

    /// A row with only its columns of heaps.
    pub fn select<'a>(&mut self, row: &'a str) -> Result<Cow<'a, str>, Fault> {
        let are_all_read = self.are_all_read();
        let Some(splitter) = self.splitter.as_mut().filter(|_| !are_all_read) else {
            return Ok(row.into());
        };
        let (delimiter, cells) =
            (splitter.delimiter, splitter.cells(row).ok_or(Fault::StrayQuote)?);
        let mut kept = String::with_capacity(row.len() + 1);
        let mut keep = |cell: &String| {
            let quote = if cell.contains(delimiter) { "\"" } else { "" };
            kept.extend([quote, cell, quote]);
            kept.push(delimiter);
        };
        if self.are_chosen() {
            self.read.iter().filter_map(|&place| cells.get(place)).for_each(keep);
        } else {
            let is_kept = |(place, _): &(usize, _)| self.left_out.binary_search(place).is_err();
            cells.iter().enumerate().filter(is_kept).for_each(|(_, cell)| keep(cell));
        }
        Ok(kept.into())
    }
}

/// Whether a line is a header although it looks like a comment or a position: `#,a,b`, or the
/// `,0,1,2` that pandas writes for columns without names.
pub fn is_index_header(line: &str) -> bool {
    if !line.starts_with(|first| first == '#' || is_padding(first)) {
        return false;
    }
    let Some(delimiter) = delimiter(line) else { return false };
    let cells = Splitter::new(delimiter).cells(line).unwrap_or_default();
    let mut cells = cells.iter().map(|cell| cell.trim_matches('\u{feff}'));
    match cells.next() {
        Some("#") => has_word(line),
        Some("") => cells.zip(0_usize..).all(|(cell, place)| cell.parse() == Ok(place)),
        _ => false,
    }
}

/// Whether a line ends inside a quoted cell.
pub fn ends_in_cell(line: &str) -> bool {
    DELIMITERS.into_iter().any(|delimiter| Splitter::new(delimiter).cells(line).is_none())
}

/// Whether several lines are one row, with every line break inside a quoted cell.
pub fn is_one_row(lines: &str) -> bool {
    let breaks = |text: &str| text.matches('\n').count();
    let mut readings = DELIMITERS.into_iter().filter_map(|mark| Splitter::new(mark).cells(lines));
    readings.any(|cells| breaks(&cells.concat()) == breaks(lines))
}

/// The columns whose names say that they hold no heap, above a row that is `width` cells wide.
fn labels(names: &[String], width: usize) -> Vec<usize> {
    let named = names.iter().filter(|name| !name.is_empty()).count();
    // A title such as `Name,Ada,` has no names over the rest of the row. Nor has a merged cell, but
    // a header that numbers its rows is no title.
    let covers_row = names.iter().skip(width.saturating_sub(1)).any(|name| !name.is_empty());
    // A title in the middle of its row, `,Nim,`, is no header either.
    let are_others_named =
        || (named > 1 || names.len() == 2) && !names[1..=named].contains(&String::new());
    let is_label = |&place: &usize| match fold_width(&names[place]).as_str() {
        "" => place == 0 && are_others_named() && covers_row,
        name if TEXTS.contains(&name.trim_end_matches('s')) => covers_row,
        name => NUMBERING.contains(&name) || name.rsplit([' ', '_']).next() == Some("id"),
    };
    let labels: Vec<usize> = (0..names.len()).filter(is_label).collect();
    let leaves_heaps = labels.iter().filter(|&&place| !names[place].is_empty()).count() < named;
    if leaves_heaps && width <= names.len() { labels } else { Vec::new() }
}

/// The place of a column that is given by its number, from 1, or by its name.
fn find(column: &str, names: &[String]) -> Option<usize> {
    let by_name = |_| names.iter().position(|name| fold_width(name) == fold_width(column));
    fold_width(column).parse().map_or_else(by_name, |number: usize| number.checked_sub(1))
}

fn names(title: &str) -> Vec<String> {
    let cells = Splitter::new(delimiter(title).unwrap_or(' ')).cells(title).unwrap_or_default();
    cells.iter().map(|name| name.trim_matches(is_padding).replace('\n', " ")).collect()
}

fn delimiter(line: &str) -> Option<char> {
    let parts = |mark: char| Splitter::new(mark).cells(line).is_some_and(|cells| cells.len() > 1);
    DELIMITERS.into_iter().find(|&mark| line.contains(mark) && parts(mark))
}

/// Parts one row into its cells.
struct Splitter {
    delimiter: char,
    reader: RowReader,
}

impl Splitter {
    /// The reader needs a delimiter of one byte, so a tab stands in for a Chinese one.
    fn new(delimiter: char) -> Self {
        Self { delimiter, reader: RowReader::new(u8::try_from(delimiter).unwrap_or(b'\t')) }
    }

    /// `None` if a quote is left open.
    fn cells(&mut self, row: &str) -> Option<Vec<String>> {
        let row: Cow<str> = if self.delimiter.is_ascii() {
            row.into()
        } else {
            row.replace(self.delimiter, "\t").into()
        };
        let mut rows = self.reader.rows(&row);
        let mut cells = rows.next().transpose().ok()?.map_or_else(Vec::new, |row| row.cells);
        cells.retain(|cell| self.delimiter != ' ' || !cell.is_empty());
        Some(cells)
    }
}
