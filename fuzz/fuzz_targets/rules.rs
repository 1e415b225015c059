//! Rules: whatever is accepted reads back, and can be solved and explained.
#![no_main]

use smartnim_core::{Move, Outcome, Position, Rule, Rules};
use smartnim_game::frontend::say;
use smartnim_game::{Lang, Localize};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(rule) = text.parse::<Rule>() else { return };
    assert_eq!(rule.to_string().parse().as_ref(), Ok(&rule));
    let heaps = &[300, 41, 7][..rule.heap_count().unwrap_or(3)];
    let position = Position::new(Rules::new(rule.clone()), heaps).unwrap();
    if let Some(winning) = position.winning_move() {
        assert_eq!(position.after(&winning).unwrap().outcome(), Outcome::Loss);
    }
    position.each_winning_move(20, |winning| {
        assert_eq!(position.after(&winning).unwrap().outcome(), Outcome::Loss);
    });
    assert_ne!(position.rules().localize(Lang::Zh), say::reason(&position, Lang::Zh));
    // The definition of a won position, tried on a heap whose moves can all be listed.
    if let (true, Ok(small)) = (rule.splits(), Position::new(Rules::new(rule), [13])) {
        let moves = (0..=13).flat_map(|take| (0..=13).map(move |it| Move::splitting(0, take, it)));
        let mut reached = moves.filter_map(|tried| small.after(&tried).ok());
        assert_eq!(
            reached.any(|it| it.outcome() == Outcome::Loss),
            small.outcome() == Outcome::Win
        );
    }
});
