//! The heaps of one line, in any form that people type or spreadsheets save.

use smartnim_core::{NumberError, read_number};

pub const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
/// The spaces that spreadsheets and typesetters put between thousands.
const GROUPING_SPACES: [&str; 3] = ["\u{a0}", "\u{2009}", "\u{202f}"];
/// What follows the `#` in a spreadsheet's cell that fails to show its number.
const FAILURES: [&str; 10] =
    ["##", "N/A", "DIV/0!", "VALUE!", "REF!", "NAME?", "NUM!", "NULL!", "SPILL!", "CALC!"];

/// Why a line gives no heaps. The texts are the part of the line that is at fault.
#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Number(String, NumberError),
    /// One number with its digits grouped, or several numbers.
    Grouped(String),
    /// A number with a decimal comma, or two numbers.
    DecimalComma(String),
    /// A number with a point between thousands, or with three decimals.
    GroupingPoint(String),
    /// A form such as `1.23E+18`, which has lost digits.
    Scientific(String),
    /// A first cell such as `1.`, which may number the line.
    ListNumber(String),
    /// `--columns` asks for a column that the file lacks, or for one a second time.
    NoColumn(String),
    ColumnTwice(String),
    StrayQuote,
    LineTooLong,
}

/// Byte-order marks stay behind where files are joined, and DOS ends a file with Ctrl-Z. Other
/// kinds of line end are no separators: they would join two positions into one.
pub fn is_separator(character: char) -> bool {
    match character {
        ' ' | '\t' | ',' | ';' | '\u{1a}' => true,
        '\0'..='\u{85}' | '\u{2028}' | '\u{2029}' => false,
        '，' | '；' | '、' | '\u{feff}' => true,
        _ => character.is_whitespace(),
    }
}

pub fn is_padding(character: char) -> bool {
    is_separator(character) || QUOTES.contains(&character)
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_padding)
}

/// The pieces between separators and quotes.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_padding).filter(|piece| !piece.is_empty())
}

/// Whether a text starts as a spreadsheet shows a failed formula, or a number too wide for its cell.
pub fn is_failed_cell(text: &str) -> bool {
    let is_failure = |name: &str| FAILURES.iter().any(|failure| name.starts_with(failure));
    text.strip_prefix('#').is_some_and(is_failure)
}

/// Whether a line is only a run of `#` that is no wider than a cell.
pub fn is_hashes(line: &str) -> bool {
    let run = line.trim_matches(is_padding);
    (3..=20).contains(&run.len()) && run.bytes().all(|byte| byte == b'#')
}

pub fn without_comment(line: &str) -> &str {
    // Markdown has fences around a list, and Excel may name its separator.
    if line.starts_with("```") || line.starts_with("sep=") {
        return "";
    }
    let Some(start) = line.find(['#', '＃']) else { return line };
    let (data, rest) = (&line[..start], line[start..].trim_start_matches('#'));
    // `###` also starts headings and comments, but not those that go on as a row of numbers does.
    let is_in_row = rest.starts_with([',', ';', '\t', '"']) && !is_blank(rest)
        || !is_blank(data) && !rest.contains(char::is_alphabetic);
    if is_failed_cell(&line[start..]) && (is_in_row || !line[start..].starts_with("##")) {
        return line;
    }
    // A spreadsheet quotes a comment that has a comma.
    let is_in_quotes = data.matches(QUOTES).count() % 2 == 1;
    data.trim_end().strip_suffix(QUOTES).filter(|_| is_in_quotes).unwrap_or(data)
}

/// Reads a line's heaps, and tells whether it proves that commas separate them in this file.
///
/// `expects` says whether a line such as `100,200` may be read as that many heaps.
pub fn read(
    line: &str,
    expects: impl Fn(usize) -> bool,
    heaps: &mut Vec<u64>,
) -> Result<bool, Fault> {
    heaps.clear();
    let mut shows_commas = false;
    if line.contains(QUOTES) {
        // `="123"` is how a CSV file keeps a spreadsheet from rounding a long number.
        read_with_quotes(&line.replace("=\"", "\""), heaps)?;
    } else {
        shows_commas = read_list(line, expects, heaps)?;
    }
    if heaps.is_empty() {
        return Err(Fault::Number(String::new(), NumberError::Empty));
    }
    Ok(shows_commas)
}

/// A quoted cell is one number, unless it is alone on its line: then it may be a whole position.
fn read_with_quotes(line: &str, heaps: &mut Vec<u64>) -> Result<(), Fault> {
    let quotes = line.matches(QUOTES).count();
    let is_alone = line.split(QUOTES).filter(|part| !is_blank(part)).count() == 1;
    for (index, part) in line.split(QUOTES).enumerate() {
        if index % 2 == 0 {
            let starts_apart = index == 0 || part.starts_with(is_separator);
            let ends_apart = index == quotes || part.ends_with(is_separator);
            let is_edge = part.is_empty() && (index == 0 || index == quotes);
            if !(is_edge || starts_apart && ends_apart) {
                return Err(Fault::StrayQuote);
            }
            let touches_quote = part.starts_with(',') || part.ends_with(',');
            read_list(part, |_| touches_quote, heaps)?;
        } else if index == quotes {
            return Err(Fault::StrayQuote);
        } else if is_alone && !(is_grouped(part.trim()) && part.contains(",0")) {
            read_list(part, |_| false, heaps)?;
        } else if !is_blank(part) {
            heaps.push(read_cell(part.trim())?);
        }
    }
    Ok(())
}

fn read_list(
    text: &str,
    expects: impl Fn(usize) -> bool,
    heaps: &mut Vec<u64>,
) -> Result<bool, Fault> {
    let text = text.trim_matches(is_separator);
    let (mut rest, mut previous, mut gap) = (text, "", "");
    while !rest.is_empty() {
        let (cell, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        if continues_number(previous, gap, cell) {
            return Err(Fault::Grouped([previous, gap, cell].concat()));
        }
        if previous.is_empty()
            && !after.is_empty()
            && cell.strip_suffix(['.', '．', '。']).is_some_and(is_digits)
        {
            return Err(Fault::ListNumber(cell.to_owned()));
        }
        heaps.push(read_cell(cell)?);
        rest = after.trim_start_matches(is_separator);
        (previous, gap) = (cell, &after[..after.len() - rest.len()]);
    }
    if text.contains(',') { judge_commas(text, expects) } else { Ok(false) }
}

/// Whether a cell looks like the next three digits of the number before it, whatever the file.
fn continues_number(previous: &str, gap: &str, cell: &str) -> bool {
    let is_padded = cell.starts_with('0') && matches!(gap, "," | "，" | " ");
    (is_padded || GROUPING_SPACES.contains(&gap))
        && cell.bytes().take_while(u8::is_ascii_digit).count() == 3
        && is_digits(previous)
        && !previous.starts_with('0')
}

/// Refuses a comma that may be part of a number, and tells whether some comma cannot be.
fn judge_commas(text: &str, expects: impl Fn(usize) -> bool) -> Result<bool, Fault> {
    let has_other_columns = text.contains([';', '\t']);
    let words = text.split(|character| character != ',' && is_separator(character));
    let mut shows_commas = false;
    for word in words.map(|word| word.trim_matches(',')).filter(|word| word.contains(',')) {
        let cells = word.split(',').count();
        if is_grouped(word) {
            if word != text || !expects(cells) {
                return Err(Fault::Grouped(word.to_owned()));
            }
        } else if cells == 2 && (has_other_columns || has_padded_decimals(word) && !expects(2)) {
            return Err(Fault::DecimalComma(word.to_owned()));
        }
        shows_commas = true;
    }
    Ok(shows_commas)
}

/// `12,00`. Heaps that are padded with zeros are padded alike, as in `07,00`.
fn has_padded_decimals(pair: &str) -> bool {
    let is_padded = |digits: &str| digits.len() > 1 && digits.starts_with('0');
    pair.split_once(',').is_some_and(|(whole, decimals)| is_padded(decimals) && !is_padded(whole))
}

fn read_cell(cell: &str) -> Result<u64, Fault> {
    if let Ok(heap) = cell.parse() {
        return Ok(heap);
    }
    if is_scientific(cell) {
        return Err(Fault::Scientific(cell.to_owned()));
    }
    if has_thousands(cell, '.') {
        return Err(Fault::GroupingPoint(cell.to_owned()));
    }
    read_number(cell).map_err(|cause| Fault::Number(cell.to_owned(), cause))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a text is one whole number with this mark between its thousands.
fn has_thousands(text: &str, mark: char) -> bool {
    text.split_once(mark).is_some_and(|(head, tail)| {
        let starts_well = head.len() <= 3 && is_digits(head) && !head.starts_with('0');
        starts_well && tail.split(mark).all(|group| group.len() == 3 && is_digits(group))
    })
}

/// Whether a text is one number such as `1,234` or `1,234.00`.
fn is_grouped(text: &str) -> bool {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    is_digits(fraction) && has_thousands(whole, ',')
}

pub fn is_scientific(cell: &str) -> bool {
    cell.contains(['e', 'E']) && cell.parse::<f64>().is_ok()
}
