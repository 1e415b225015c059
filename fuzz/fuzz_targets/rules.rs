//! Rules: whatever is accepted reads back, and can be solved and explained.
#![no_main]

use smartnim_core::{Outcome, Position, Rule, Rules};
use smartnim_game::frontend::say;
use smartnim_game::{Lang, Localize};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(rule) = text.parse::<Rule>() else { return };
    assert_eq!(rule.to_string().parse().as_ref(), Ok(&rule));
    let heaps = &[300, 41, 7][..rule.heap_count().unwrap_or(3)];
    let position = Position::new(Rules::new(rule), heaps).unwrap();
    if let Some(winning) = position.winning_move() {
        assert_eq!(position.after(&winning).unwrap().outcome(), Outcome::Loss);
    }
    position.each_winning_move(20, |winning| {
        assert_eq!(position.after(&winning).unwrap().outcome(), Outcome::Loss);
    });
    assert_ne!(position.rules().localize(Lang::Zh), say::reason(&position, Lang::Zh));
});
