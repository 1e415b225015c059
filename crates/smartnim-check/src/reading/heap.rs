//! Reads the heap and the computer's move out of a reply, once their places are known.

use std::collections::{HashMap, HashSet};

use lazy_regex::Regex;

use super::numbers::numbers;

/// What a number does to the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Ignored,
    /// It is the heap.
    Heap,
    /// It is the computer's take, after which the program does not show the heap again.
    Subtracted,
}

/// The heap after `numbers`, given that it was `start` before them. `None` if they do not say.
pub(super) fn heap_after(
    start: Option<f64>,
    numbers: impl Iterator<Item = (Role, f64)>,
) -> Option<f64> {
    numbers.fold(None, |heap, (role, value)| match role {
        Role::Ignored => heap,
        Role::Heap => Some(value),
        Role::Subtracted => heap.or(start).map(|heap| heap - value),
    })
}

/// Knows where one program prints what.
#[derive(Clone, Debug, Default)]
pub(crate) struct HeapReader {
    pub(super) pattern: Option<Regex>,
    pub(super) roles: HashMap<String, Role>,
    /// The slots that have kept agreeing with what the computer took.
    pub(super) take_slots: HashSet<String>,
    /// The shapes of the lines that follow legal moves.
    pub(super) usual_lines: HashSet<String>,
}

/// What a reply says.
#[derive(Debug)]
pub(super) struct View {
    pub heap: Option<f64>,
    /// Every heap that is shown, in order.
    pub shown: Vec<f64>,
    /// The computer's take, from a place that has proved reliable.
    pub announced: Option<f64>,
    /// The computer's take according to the wording, whatever became of the heap.
    pub claimed: Option<f64>,
    /// The numbers that are not the ends of a range.
    pub free: Vec<f64>,
}

impl HeapReader {
    pub(super) fn view(&self, text: &str, start: Option<f64>) -> View {
        let mut found = numbers(text, self.pattern.as_ref());
        found.retain(|number| number.limit.is_none());
        let roles = found.iter().map(|number| {
            (self.roles.get(&number.slot).copied().unwrap_or(Role::Ignored), number.value)
        });
        View {
            heap: heap_after(start, roles.clone()),
            shown: roles.filter(|(role, _)| *role == Role::Heap).map(|(_, value)| value).collect(),
            announced: found
                .iter()
                .find(|it| self.take_slots.contains(&it.slot))
                .map(|it| it.value),
            claimed: found.iter().find(|it| it.sounds_like_a_take).map(|it| it.value),
            free: found.iter().map(|number| number.value).collect(),
        }
    }
}
