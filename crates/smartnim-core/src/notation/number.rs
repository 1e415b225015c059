//! Counts and lists of heaps.

use super::chinese;
use super::words::{fold_width, without_words};
use crate::NumberError;

/// The most heaps that a position may have, and so the most that are worth reading.
pub(crate) const MAX_HEAPS: usize = 1_000_000;

const LIST_SEPARATORS: [char; 4] = [' ', ',', ';', '、'];

/// Reads one count as people type it.
///
/// ```
/// use smartnim_core::{NumberError, read_number};
///
/// for typed in ["12", " +012 ", "１２", "12.0", "十二个", "take 12"] {
///     assert_eq!(read_number(typed), Ok(12));
/// }
/// assert_eq!(read_number("1,000"), Ok(1000));
/// assert_eq!(read_number("10+2"), Err(NumberError::NotANumber));
/// ```
pub fn read_number(text: &str) -> Result<u64, NumberError> {
    read_folded(&fold_width(text))
}

/// Reads heaps that are separated by spaces, commas, semicolons or `、`.
///
/// A comma that could also group digits is refused as [`NumberError::Ambiguous`]. Reading stops
/// one heap past [`Position::MAX_HEAPS`](crate::Position::MAX_HEAPS).
///
/// ```
/// use smartnim_core::{NumberError, read_heaps};
///
/// assert_eq!(read_heaps("3, 4，5"), Ok(vec![3, 4, 5]));
/// assert_eq!(read_heaps("1,000"), Err(NumberError::Ambiguous));
/// ```
pub fn read_heaps(text: &str) -> Result<Vec<u64>, NumberError> {
    let folded = fold_width(text);
    let ambiguous = |word: &str| {
        word.split(',').skip(1).any(|group| group.len() == 3 && group.starts_with('0'))
    };
    if folded.split([' ', ';', '、']).any(ambiguous) {
        return Err(NumberError::Ambiguous);
    }
    let heaps = cells(&folded).take(MAX_HEAPS + 1).map(read_folded);
    let heaps = heaps.collect::<Result<Vec<_>, _>>()?;
    if heaps.is_empty() { Err(NumberError::Empty) } else { Ok(heaps) }
}

fn cells(folded: &str) -> impl Iterator<Item = &str> {
    folded.split(LIST_SEPARATORS).filter(|cell| !cell.is_empty())
}

pub(crate) fn read_folded(folded: &str) -> Result<u64, NumberError> {
    let bare = without_words(folded);
    let is_number = |cell: &str| read_bare(without_words(cell)) != Err(NumberError::NotANumber);
    match read_bare(bare) {
        Err(NumberError::NotANumber)
            if cells(bare).nth(1).is_some() && cells(bare).all(is_number) =>
        {
            Err(NumberError::Several)
        }
        read => read,
    }
}

fn read_bare(text: &str) -> Result<u64, NumberError> {
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let Some(magnitude) = text.strip_prefix(['-', '负']) else {
        return read_unsigned(text.strip_prefix('+').unwrap_or(text));
    };
    match read_unsigned(magnitude) {
        Ok(1..) | Err(NumberError::TooLarge) => Err(NumberError::Negative),
        zero_or_error => zero_or_error,
    }
}

fn read_unsigned(text: &str) -> Result<u64, NumberError> {
    if !text.is_ascii() {
        let number = chinese::read(text).ok_or(NumberError::NotANumber)?;
        return u64::try_from(number).map_err(|_| NumberError::TooLarge);
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let is_fraction = fraction.bytes().any(|digit| digit != b'0');
    if !is_digits(fraction) || !(is_grouped(whole) || whole.is_empty() && is_fraction) {
        return Err(NumberError::NotANumber);
    }
    if is_fraction {
        return Err(NumberError::NotWhole);
    }
    let mut digits = whole.bytes().filter(u8::is_ascii_digit).map(|digit| u64::from(digit - b'0'));
    let number = digits.try_fold(0_u64, |number, digit| number.checked_mul(10)?.checked_add(digit));
    number.ok_or(NumberError::TooLarge)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Digits, with underscores between any of them or commas between thousands.
fn is_grouped(text: &str) -> bool {
    match text.split_once(',') {
        Some((head, tail)) => {
            let thousands = |group: &str| group.len() == 3 && is_digits(group);
            head.len() <= 3 && is_digits(head) && tail.split(',').all(thousands)
        }
        None => text.split('_').all(is_digits),
    }
}
