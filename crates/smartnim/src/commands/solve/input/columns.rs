//! Which columns hold the heaps: those that the user asks for, or all that the header allows.

use std::borrow::Cow;

use smartnim_core::{Position, fold_width};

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
    delimiter: char,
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
        self.delimiter = header.or_else(|| delimiter(row)).unwrap_or(' ');
        self.names = names(&self.title);
        if header.is_none() && count != self.names.len() && !self.are_chosen() {
            self.names.clear();
        }
        let row: Vec<&str> = cells(row, self.delimiter).take(Position::MAX_HEAPS).collect();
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
    pub fn select<'a>(&self, row: &'a str) -> Cow<'a, str> {
        if self.are_all_read() {
            return row.into();
        }
        let cells = || cells(row, self.delimiter);
        let mut kept = String::with_capacity(row.len() + 1);
        let mut keep = |cell: &str| {
            kept.push_str(cell);
            kept.push(self.delimiter);
        };
        if self.are_chosen() {
            self.read.iter().filter_map(|&place| cells().nth(place)).for_each(keep);
        } else {
            let is_kept = |(place, _): &(usize, &str)| self.left_out.binary_search(place).is_err();
            cells().enumerate().filter(is_kept).for_each(|(_, cell)| keep(cell));
        }
        kept.into()
    }
}

/// Whether a line is a header although it looks like a comment or a position: `#,a,b`, or the
/// `,0,1,2` that pandas writes for columns without names.
pub fn is_index_header(line: &str) -> bool {
    let Some(delimiter) = delimiter(line) else { return false };
    let mut cells = cells(line, delimiter).map(|cell| cell.trim_matches(['"', '\u{feff}']));
    match cells.next() {
        Some("#") => has_word(line),
        Some("") => cells.zip(0_usize..).all(|(cell, place)| cell.parse() == Ok(place)),
        _ => false,
    }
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
    let cells = cells(title, delimiter(title).unwrap_or(' ')).take(Position::MAX_HEAPS);
    cells.map(|name| name.trim_matches(is_padding).to_owned()).collect()
}

fn delimiter(line: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| cells(line, delimiter).nth(1).is_some())
}

fn cells(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_in_quotes = false;
    let cells = line.split(move |character| {
        is_in_quotes ^= character == '"';
        character == delimiter && !is_in_quotes
    });
    cells.filter(move |cell| delimiter != ' ' || !cell.is_empty())
}
