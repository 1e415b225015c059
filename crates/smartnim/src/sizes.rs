//! Heap sizes as they are typed in an argument or at a question.

use smartnim_core::{NumberError, read_heaps, read_number};

/// One heap or several.
#[derive(Clone)]
pub struct Sizes(pub Vec<u64>);

impl Sizes {
    /// Reads `1,000` as one heap and `3,4,5` as three, and refuses `100,200`, which could be either.
    pub fn read(text: &str) -> Result<Self, NumberError> {
        match (read_number(text), read_heaps(text)) {
            (Ok(_), Ok(several)) if several.len() > 1 => Err(NumberError::Ambiguous),
            (Ok(one), _) => Ok(Self(vec![one])),
            (Err(_), list) => list.map(Self),
        }
    }

    /// The heaps of several arguments.
    pub fn join(arguments: &[Self]) -> Vec<u64> {
        arguments.iter().flat_map(|sizes| sizes.0.iter().copied()).collect()
    }
}
