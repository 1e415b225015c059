//! Keeps count of the heap from the numbers that a program prints.

use crate::evidence::{Attempt, Game, Passage};
use crate::text::{Number, Shape};

/// A number in a heap slot sets the count, and one in a take slot after it lowers the count.
/// Only the slots that are needed to know the heap at each prompt are here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Counter {
    pub heap_slots: Vec<Shape>,
    pub take_slots: Vec<Shape>,
}

/// One legal move of the player's and the reply to it, as a counter reads them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exchange<'a> {
    pub passage: &'a Passage,
    /// The prompt at which the move was typed.
    pub asked: Shape,
    pub before: f64,
    pub typed: f64,
    /// The heap at the end of the reply, if the reply shows anything of it.
    pub left: Option<f64>,
}

impl Counter {
    /// The heap after `numbers`, which began at `from`. It is `None` if they do not tell.
    pub fn count(&self, numbers: &[Number], from: Option<f64>) -> Option<f64> {
        let shown = numbers.iter().rposition(|it| self.heap_slots.contains(&it.slot));
        let later = &numbers[shown.map_or(0, |at| at + 1)..];
        let take = later.iter().rfind(|it| self.take_slots.contains(&it.slot)).map(|it| it.value);
        match shown {
            Some(at) => Some(numbers[at].value - take.unwrap_or(0.0)),
            None => Some(from? - take?),
        }
    }

    /// The turns of `game` that began at a known heap, up to where a new game seems to begin.
    pub fn exchanges<'a>(&self, game: &'a Game) -> Vec<Exchange<'a>> {
        let mut exchanges = Vec::new();
        let mut heap = self.count(&game.opening.numbers, None);
        for (index, turn) in game.turns.iter().enumerate() {
            let Attempt::Take(typed) = turn.attempt else { break };
            let (passage, typed) = (&turn.passage, typed as f64);
            let left = self.count(&passage.numbers, heap.map(|heap| heap - typed));
            if let Some(before) = heap {
                let asked = game.passage(index).prompt;
                exchanges.push(Exchange { passage, asked, before, typed, left });
                if left.is_some_and(|left| left > before) || before <= typed {
                    break;
                }
            }
            heap = left;
        }
        exchanges
    }
}

impl Exchange<'_> {
    /// The heap that the computer faced.
    pub fn faced(&self) -> f64 {
        self.before - self.typed
    }

    /// What the computer took, if the reply shows a move and the game goes on.
    pub fn take(&self) -> Option<f64> {
        let left = self.left.filter(|&left| left < self.before && self.passage.is_prompt())?;
        (self.faced() > 0.0).then(|| self.faced() - left)
    }
}
