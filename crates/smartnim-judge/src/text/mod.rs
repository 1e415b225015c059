//! Takes one reply's text apart, with no knowledge of the game that it belongs to.

mod numbers;
mod offers;
mod question;
mod winner;
pub(crate) mod words;

use lazy_regex::regex;
pub(crate) use numbers::{Number, numbers};
pub(crate) use offers::Level;
pub(crate) use question::{Question, Topic};
pub(crate) use winner::{Names, Winner, announces_the_end, seat, winner};

/// A fingerprint of a piece of wording. It ignores numbers, punctuation, plurals and pictures, so
/// it is the same every time that one `print` statement runs, in whatever language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(u64);

impl Shape {
    /// The slot of the number that `--heap-pattern` picks out.
    pub(crate) const PATTERN: Self = Self(1);

    /// The slot of a picture that is made of `symbol`.
    fn drawn(symbol: char) -> Self {
        Self(Self::PATTERN.0 + 1 + u64::from(symbol))
    }

    /// Whether the number in this slot is not written out, but the count of a symbol in a picture.
    pub(crate) fn is_drawn(self) -> bool {
        (Self::drawn('\0')..=Self::drawn(char::MAX)).contains(&self)
    }

    /// `None` for a text without letters.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let words = text.split(|letter: char| !letter.is_alphabetic());
        let words = words.filter(|word| !matches!(*word, "is" | "are" | "st" | "nd" | "rd" | "th"));
        let (mut shape, mut last) = (None, 's');
        for letter in words.flat_map(str::chars).map(|letter| letter.to_ascii_lowercase()) {
            let is_numeral = !letter.is_ascii() && "一二三四五六七八九十".contains(letter);
            if letter != last && letter != 's' && !is_numeral {
                shape = Some(shape.unwrap_or(Self(0xcbf2_9ce4_8422_2325)).with(letter.into()));
                last = letter;
            }
        }
        shape
    }

    /// One step of the FNV hash. The top bit keeps it apart from the slots that have no wording.
    fn with(self, part: u64) -> Self {
        Self((self.0 ^ part).wrapping_mul(0x0100_0000_01b3) | 1 << 63)
    }
}

/// The shape of the last line that has words in it.
pub fn prompt_shape(text: &str) -> Shape {
    text.lines().rev().find_map(|line| Shape::of(&plain(line))).unwrap_or_default()
}

/// The text with "【１】" as "[1]", and without the addresses that printed objects have. Unlike the
/// folding of typed moves it keeps case and line ends, which menus need.
pub(crate) fn plain(text: &str) -> String {
    // This runs several times on every reply, and most have nothing to change.
    if text.is_ascii() && !text.contains("0x") && !text.contains('@') {
        return text.to_owned();
    }
    let narrow = |character| match character {
        '【' => '[',
        '】' => ']',
        '−' => '-',
        _ => smartnim_core::narrow(character),
    };
    regex!("0x[0-9a-fA-F]+|@[0-9a-f]{5,}").replace_all(text, "").chars().map(narrow).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_print_statement_has_one_shape() {
        assert_eq!(Shape::of("There is 1 stone: o"), Shape::of("There are 12 stones: o o o"));
        assert_eq!(Shape::of("第一轮，剩 9 个"), Shape::of("第十二轮，剩 10 个"));
        assert_ne!(Shape::of("You take 3"), Shape::of("I take 3"));
        assert_eq!(prompt_shape("Pile: 4\n> "), prompt_shape("I take 1\nPile: 12\n> "));
        assert_eq!(prompt_shape("<Human at 0x7fa0>"), prompt_shape("<Human at 0x7bc1>"));
    }
}
