//! Decides how much quiet means "waiting for input" where the system does not say.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use smartnim_judge::{Shape, prompt_shape};

/// The last lines that have already been followed by a long quiet, and so are prompts.
#[derive(Default)]
pub(crate) struct KnownPrompts(Mutex<HashSet<Shape>>);

impl KnownPrompts {
    pub const SHORTEST_QUIET: Duration = Duration::from_millis(40);

    /// Whether `quiet` after `text` shows that the program waits, which is then remembered.
    pub fn confirm(&self, text: &str, quiet: Duration) -> bool {
        let shape = prompt_shape(text);
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let needed = if known.contains(&shape) { Self::SHORTEST_QUIET } else { first_quiet(text) };
        if quiet >= needed && !text.trim().is_empty() {
            known.insert(shape);
        }
        quiet >= needed
    }
}

/// Programs like to pause for effect, but seldom in the middle of a line that asks something.
fn first_quiet(text: &str) -> Duration {
    let trimmed = text.trim_end();
    let asks = trimmed.ends_with([':', '：', '?', '？', '>']);
    let line_is_open = !text.ends_with('\n');
    Duration::from_millis(match (asks, line_is_open) {
        _ if trimmed.is_empty() || trimmed.ends_with("..") || trimmed.ends_with('…') => 6000,
        (true, true) => 600,
        _ => 3200,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_is_waited_for_at_length_only_once() {
        let known = KnownPrompts::default();
        let moment = Duration::from_millis(50);
        assert!(!known.confirm("9 left. Take: ", moment));
        assert!(known.confirm("9 left. Take: ", Duration::from_secs(1)));
        assert!(known.confirm("I take 1\n7 left. Take: ", moment));
    }

    #[test]
    fn a_pause_for_effect_is_no_prompt() {
        let known = KnownPrompts::default();
        assert!(!known.confirm("电脑思考中……\n", Duration::from_secs(4)));
        assert!(!known.confirm("My turn.\n", Duration::from_secs(2)));
    }
}
