//! Takes one reply's text apart, with no knowledge of the game that it belongs to.

mod numbers;
mod offers;
mod question;
mod winner;
mod words;

pub(crate) use crate::program::Blame;
pub(crate) use numbers::{Number, numbers};
pub(crate) use offers::Level;
pub(crate) use question::{Question, Topic};
pub(crate) use winner::{
    complains, is_in_first_person, names_the_game, player_won, speaks_of_winning,
};

/// A fingerprint of a piece of wording. It ignores numbers, punctuation, plurals and pictures, so
/// it is the same every time that one `print` statement runs, in whatever language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(u64);

impl Shape {
    /// The place of the starting heap that the checker typed.
    pub const TYPED: Self = Self(1);
    /// The place of the number that `--heap-pattern` picks out.
    pub const PATTERN: Self = Self(2);

    /// The place of a picture that is made of `symbol`.
    fn drawn(symbol: char) -> Self {
        Self(Self::PATTERN.0 + 1 + u64::from(symbol))
    }

    /// Whether the number in this place is not written out, but the count of a symbol in a picture.
    pub fn is_drawn(self) -> bool {
        (Self::drawn('\0')..=Self::drawn(char::MAX)).contains(&self)
    }

    /// `None` for a text without letters.
    pub fn of(text: &str) -> Option<Self> {
        let words = text.split(|it: char| !it.is_alphabetic());
        let words = words.filter(|it| !matches!(*it, "is" | "are" | "st" | "nd" | "rd" | "th"));
        let (mut shape, mut last) = (None, 's');
        for letter in words.flat_map(str::chars).map(|it| it.to_ascii_lowercase()) {
            if letter != last && letter != 's' && !is_chinese_numeral(letter) {
                shape = Some(shape.unwrap_or(Self(0xcbf2_9ce4_8422_2325)).with(letter.into()));
                last = letter;
            }
        }
        shape
    }

    /// One step of the FNV hash, which unlike the standard one is the same in every release. Its top bit
    /// keeps it apart from the places that have no wording.
    fn with(self, part: u64) -> Self {
        Self((self.0 ^ part).wrapping_mul(0x0100_0000_01b3) | 1 << 63)
    }
}

fn is_chinese_numeral(letter: char) -> bool {
    matches!(letter, '一' | '二' | '三' | '四' | '五' | '六' | '七' | '八' | '九' | '十')
}

/// The shape of the last line that has words in it.
pub fn prompt_shape(text: &str) -> Shape {
    text.lines().rev().find_map(Shape::of).unwrap_or_default()
}

/// Replaces full-width forms and what programs print for brackets and minus, so that "【１】" reads
/// as "[1]". Unlike the folding of typed moves it keeps case and line ends, which menus need.
fn narrow(character: char) -> char {
    match character {
        '【' => '[',
        '】' => ']',
        '−' => '-',
        _ => smartnim_core::narrow(character),
    }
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
    }
}
