//! Puts arbitrary output through everything that reads a program's output.

use super::{classify, doubt, follow, interlude, learn};
use crate::dialogue::{Input, Reply, Stop};
use crate::game::{Attempt, Game, Mode, Passage, Step, Turn};
use crate::judge::{Observed, judge};
use crate::process::{decode, plain_text};
use crate::transcript::Transcript;

/// For fuzzing: reads `bytes` as the games of one program, and returns a transcript of each.
///
/// A byte 1 parts the games and a byte 0 the replies within one. It must never panic, and the
/// lines that it returns must hold no control character.
pub fn read_untrusted_output(bytes: &[u8]) -> Vec<String> {
    let games: Vec<Game> = bytes.split(|byte| *byte == 1).take(8).map(game).collect();
    let reader = learn(&games, None);
    let sightings: Vec<_> = games.iter().map(|game| follow(&reader, game)).collect();
    doubt(&reader, &games, &sightings);
    let observed = sightings.into_iter().zip(0..).map(|(sightings, draw)| Observed {
        mode: Mode::Unknown,
        draw,
        sightings,
    });
    judge(&observed.collect::<Vec<Observed>>());
    games.iter().flat_map(|game| Transcript::of(game, game.turns.len()).0).collect()
}

fn game(bytes: &[u8]) -> Game {
    let mut game = Game::default();
    for (index, reply) in bytes.split(|byte| *byte == 0).take(32).enumerate() {
        let text = plain_text(&decode(reply).0);
        classify(&text, "");
        let closes = interlude(&text, game.opening.last_text()).is_some();
        let input = (index > 0).then(|| Input::Line("1".to_owned()));
        let passage =
            Passage { steps: vec![Step { input, reply: Reply { text, stop: Stop::Prompt } }] };
        match index {
            0 => game.opening = passage,
            5 => game.turns.push(Turn { attempt: Attempt::Illegal(0), passage, closes }),
            _ => game.turns.push(Turn { attempt: Attempt::Legal(1), passage, closes }),
        }
    }
    game
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const OUTPUT: &str = "([0-9]{1,2}|[0-9]{14,22}|-|\\.|\\x00|\\x01|\\n|\\x1b\\[|\\PC|[ ()/:,（１İ]|y/n|\
                          smart|dumb|or|else|电脑|拿了|还剩|先|模式|其他|最多|take|left){0,80}";

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

        #[test]
        fn any_output_is_read_and_shown_safely(output in OUTPUT) {
            let lines = read_untrusted_output(output.as_bytes());
            prop_assert!(!lines.concat().contains(char::is_control));
        }
    }
}
