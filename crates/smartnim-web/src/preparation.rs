//! The table of values that an action will need, worked out in steps before the action is taken, so
//! that the page can draw between them.

use smartnim_core::Rules;
use smartnim_game::frontend::{Controller, Subject, largest_dealt};
use smartnim_game::{Options, Record};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::link::{Link, read_form};

/// A rule, and the largest heap that will be met under it. What cannot be read needs no preparation;
/// the action then says what is wrong with it.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Preparation {
    rules: Rules,
    heap: u64,
}

#[wasm_bindgen]
impl Preparation {
    /// For following a link.
    pub fn of_link(fragment: &str) -> Option<Preparation> {
        Self::of_game(Link::read(fragment).ok()?.options)
    }

    /// For beginning a game, or puzzles, from the set-up's fields.
    pub fn of_fields(fields: &str, is_for_puzzles: bool) -> Option<Preparation> {
        if is_for_puzzles {
            return Some(Self::of_puzzle(read_form(fields).rules().ok()?, 0));
        }
        Self::of_game(read_form(fields).options().ok()?)
    }

    /// For opening a record, which also asks whether its heaps were drawn.
    pub fn of_record(bytes: &[u8]) -> Option<Preparation> {
        let Self { rules, heap } = Self::of_game(Record::peek(bytes)?)?;
        Some(Self { heap: heap.max(largest_dealt(rules.rule(), None)), rules })
    }

    /// Does a little of the work, and tells what share is done; nothing once no work is left.
    pub fn step(&self) -> Option<f64> {
        let (done, goal) = self.rules.rule().prepare_step(self.heap)?;
        Some(done as f64 / goal.max(1) as f64)
    }
}

impl Preparation {
    /// For the puzzle after the one that is shown, or for the first one under the game's rules.
    pub(crate) fn of_next_puzzle(controller: &Controller) -> Self {
        match controller.view().map(|view| (view.subject, view.position)) {
            Some((Subject::Puzzle { puzzles, .. }, position)) => {
                Self::of_puzzle(position.rules().clone(), puzzles.streak() + 1)
            }
            _ => Self::of_puzzle(controller.options().rules.clone(), 0),
        }
    }

    fn of_puzzle(rules: Rules, streak: u64) -> Self {
        Self { heap: largest_dealt(rules.rule(), Some(streak)), rules }
    }

    fn of_game(Options { rules, heaps, .. }: Options) -> Option<Self> {
        let heaps = heaps.unwrap_or_else(|| vec![largest_dealt(rules.rule(), None)]);
        rules.admit(&heaps).ok()?;
        Some(Self { heap: heaps.into_iter().max()?, rules })
    }
}
