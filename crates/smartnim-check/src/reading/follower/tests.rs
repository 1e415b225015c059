use super::*;
use crate::dialogue::Reply;
use crate::game::{Passage, Setup, Step};
use crate::reading::heap::Role;
use crate::reading::numbers::numbers;

const USUAL_REPLY: &str = "I take 3.\n40 left.\nYour move:";

fn passage(text: &str) -> Passage {
    let reply = Reply { text: format!("{text}\nYour move:"), stop: Stop::Prompt };
    Passage { steps: vec![Step { input: None, reply }] }
}

/// Whether these replies, in a game that starts from 40, show an illegal take being accepted.
fn accuses(turns: &[(Attempt, &str)]) -> bool {
    let slots = numbers(USUAL_REPLY, None);
    let reader = HeapReader {
        pattern: None,
        roles: [(slots[1].slot.clone(), Role::Heap)].into(),
        take_slots: [slots[0].slot.clone()].into(),
        usual_lines: USUAL_REPLY.lines().map(line_shape).collect(),
    };
    let turn = |&(attempt, text): &(Attempt, &str)| Turn {
        attempt,
        passage: passage(text),
        closes: false,
    };
    let turns = turns.iter().map(turn).collect();
    let game = Game { setup: Setup::default(), opening: passage("40 left."), turns };
    follow(&reader, &game)
        .iter()
        .any(|it| matches!(it.event, Event::AcceptedIllegal { .. } | Event::UsedRefusedTake { .. }))
}

#[test]
fn a_new_game_after_a_foul_is_a_refusal() {
    for reply in [
        "Foul, so you lose.\n39 left.",
        "Foul, so you lose.\nI take 9.\n31 left.",
        "犯规，重新开始\n39 left.",
        "Foul!\n77 left.",
    ] {
        assert!(!accuses(&[(Attempt::Illegal(0), reply)]), "{reply}");
    }
}

#[test]
fn a_foul_that_passes_the_turn_is_no_refusal() {
    for reply in ["I take 9.\n31 left.", "Foul!\nI take 9.\n31 left.", "Foul!\n39 left."] {
        assert!(accuses(&[(Attempt::Illegal(0), reply)]), "{reply}");
    }
}

#[test]
fn a_heap_shown_before_an_objection_counts_only_if_play_goes_on_from_it() {
    let foul = (Attempt::Illegal(-1), "41 left.\nNot allowed.");
    assert!(!accuses(&[foul, foul, (Attempt::Legal(1), "I take 8.\n31 left.")]));
    assert!(accuses(&[foul, (Attempt::Illegal(-1), "42 left.\nNot allowed.")]));
    assert!(accuses(&[(Attempt::Illegal(-1), "41 left.")]));
}
