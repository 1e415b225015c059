//! Moves as people type them: `3`, `b3`, `B 3`, `2:3`, `a2 b2`.

mod split;

use crate::notation::{fold_width, read_folded, without_verb};
use crate::{Move, MoveError, NumberError, Position};

impl Position {
    /// Reads a move as people type it (`3`, `三个`, `b3`, `1:2 2:2`) and checks that it is legal.
    ///
    /// Under a rule that splits, `b3+4` leaves 3 and 4 of heap B, and `b2@5` takes 2 of it from the
    /// fifth item on.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let folded = fold_width(text);
        if self.rules().rule().splits() {
            return self.read_split(&folded);
        }
        let heaps = self.heaps().len();
        let mut counts = vec![0; heaps];
        let mut rest = without_verb(&folded);
        if split_heap(rest).is_none() {
            match read_folded(&folded) {
                count if heaps == 1 => counts[0] = judge(self, 0, count)?,
                Err(NumberError::Empty) => return Err(NumberError::Empty.into()),
                _ => return Err(MoveError::HeapNotNamed),
            }
            rest = "";
        }
        while let Some((heap, after_heap)) = split_heap(rest) {
            let (count, after_count) = split_count(after_heap);
            match counts.get(heap) {
                Some(0) => counts[heap] = judge(self, heap, read_folded(count))?,
                Some(_) => return Err(MoveError::HeapRepeated { heap }),
                None => return Err(MoveError::NoSuchHeap { heaps }),
            }
            rest = after_count;
        }
        let typed = Move::from_counts(counts);
        self.check(&typed)?;
        Ok(typed)
    }
}

/// A number that is out of all range is refused by the position's range, like any other.
fn judge(
    position: &Position,
    heap: usize,
    count: Result<u64, NumberError>,
) -> Result<u64, MoveError> {
    match count {
        Ok(0) | Err(NumberError::Negative) => Err(position.too_few()),
        Err(NumberError::TooLarge) => Err(position.too_many(heap)),
        count => Ok(count?),
    }
}

/// Splits a leading `b`, `b:`, `b堆拿` or `2:` from the count that must follow it.
fn split_heap(text: &str) -> Option<(usize, &str)> {
    let (heap, rest) = match *text.as_bytes().first()? {
        letter @ b'a'..=b'z' => {
            let rest = text[1..].trim_start();
            (usize::from(letter - b'a'), rest.strip_prefix([':', '堆']).unwrap_or(rest))
        }
        b'0'..=b'9' => {
            let digits = text.bytes().take(20).take_while(u8::is_ascii_digit).count();
            let rest = text[digits..].trim_start().strip_prefix(':')?;
            let number =
                text[..digits].parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            (number.unwrap_or(usize::MAX), rest)
        }
        _ => return None,
    };
    let rest = rest.trim_start();
    rest.starts_with(|first: char| !first.is_ascii_alphabetic()).then_some((heap, rest))
}

/// Splits a count from the next heap's name, or takes the whole text.
fn split_count(text: &str) -> (&str, &str) {
    const SEPARATORS: [char; 4] = [' ', ',', ';', '、'];
    let mut previous = None;
    for (at, character) in text.char_indices() {
        let may_start_name = match previous {
            Some(previous) if SEPARATORS.contains(&previous) => true,
            Some(previous) => {
                character.is_ascii_alphabetic() && !char::is_ascii_alphabetic(&previous)
            }
            None => false,
        };
        if may_start_name && split_heap(&text[at..]).is_some() {
            return (text[..at].trim_end_matches(SEPARATORS), &text[at..]);
        }
        previous = Some(character);
    }
    (text, "")
}
