//! The fast reader for lines as programs write them: digits, with one kind of separator between.
//!
//! It declines every other line, and gives the same heaps as `cells` for those that it takes.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// A heap's digits as they were read. Copying them is faster than working them out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digits {
    /// The digits and whatever followed them.
    window: [u8; 24],
    count: usize,
}

impl Digits {
    /// Copies the whole window and cuts it back, since a copy of a fixed size needs no call.
    #[inline]
    pub fn push_to(&self, text: &mut Vec<u8>) {
        let end = text.len() + self.count;
        text.extend_from_slice(&self.window);
        text.truncate(end);
    }
}

/// Reads the line that `bytes` start with, and gives its length with the line end.
#[inline]
pub fn read_line(
    bytes: &[u8],
    commas_separate: bool,
    heaps: &mut Vec<u64>,
    digits: &mut Vec<Digits>,
) -> Option<usize> {
    heaps.clear();
    digits.clear();
    let length_before = |following: &[u8]| bytes.len() - following.len();
    let (mut rest, mut separator) = (bytes, None);
    loop {
        let window = rest.first_chunk()?;
        let Some((heap, count)) = read_number(window) else {
            // Programs often print a separator after the last number too.
            return line_end(rest).filter(|_| separator.is_some()).map(length_before);
        };
        heaps.push(heap);
        digits.push(Digits { window: *window, count });
        rest = &rest[count..];
        if let Some(following) = line_end(rest) {
            return Some(length_before(following));
        }
        let (next, is_spaced) = (*rest.first()?, *rest.get(1)? == b' ');
        if separator != Some((next, is_spaced)) {
            let is_sure_comma = next == b',' && (commas_separate || is_spaced);
            let separates = is_sure_comma || matches!(next, b' ' | b'\t' | b';');
            if !separates || separator.replace((next, is_spaced)).is_some() {
                return None;
            }
        }
        rest = if is_spaced { &rest[2..] } else { &rest[1..] };
    }
}

/// What follows the line end that `bytes` start with.
#[inline]
fn line_end(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'\n', following @ ..] | [b'\r', b'\n', following @ ..] => Some(following),
        [b'\r', _, ..] => Some(&bytes[1..]),
        _ => None,
    }
}

/// The number that the window starts with and its length, read eight digits at a time.
#[inline]
fn read_number(window: &[u8; 24]) -> Option<(u64, usize)> {
    let mut number = 0_u64;
    for (index, word) in window.as_chunks().0.iter().enumerate() {
        let digits = u64::from_le_bytes(*word) ^ (EACH_BYTE * u64::from(b'0'));
        // Adding 0x76 sets the top bit of a byte above 9. A carry only reaches later bytes.
        let others = (digits | digits.wrapping_add(EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80);
        if others == 0 {
            number = number.wrapping_mul(100_000_000).wrapping_add(value_of_eight(digits));
            continue;
        }
        let count = others.trailing_zeros() as usize / 8;
        let last = value_of_eight(digits << 8 << (56 - 8 * count));
        // The 16 digits before these always fit.
        let number = number.checked_mul(POWERS_OF_TEN[count])?.checked_add(last)?;
        let length = 8 * index + count;
        // A leading zero may belong to a group of thousands.
        return (length == 1 || length > 1 && window[0] != b'0').then_some((number, length));
    }
    None
}

/// Joins neighbours three times over: digits into pairs, fours, and all eight. The first digit is
/// in the lowest byte.
#[inline]
fn value_of_eight(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}
