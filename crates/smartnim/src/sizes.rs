//! Heap sizes as they are typed in an argument.

use smartnim_core::NumberError;
use smartnim_game::frontend::read_sizes;

/// One heap or several.
#[derive(Clone)]
pub struct Sizes(pub Vec<u64>);

impl Sizes {
    pub fn read(text: &str) -> Result<Self, NumberError> {
        read_sizes(text).map(Self)
    }

    /// The heaps of several arguments.
    pub fn join(arguments: &[Self]) -> Vec<u64> {
        arguments.iter().flat_map(|sizes| sizes.0.iter().copied()).collect()
    }
}
