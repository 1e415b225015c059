//! Puts arbitrary output through everything that reads and judges a program's output.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use smartnim_core::Rules;
use smartnim_game::{Lang, Localize};

use crate::judge;
use crate::play::{Hints, Venue, gather};
use crate::program::{Dialogue, Input, Launch, Patience, Program, Reply, Stop};
use crate::rule::Rule;

/// The checker's time runs out after this many games, which keeps each input quick.
const GAMES: usize = 40;

/// For fuzzing: checks a program that prints `bytes` whatever is typed, and returns its report.
///
/// A byte 1 parts the games and a byte 0 the replies within one; a reply that starts with a byte 2
/// is a traceback. It must never panic, and the lines that it returns must hold no control character.
pub fn read_untrusted_output(bytes: &[u8]) -> Vec<String> {
    let games = bytes.split(|byte| *byte == 1).take(8).collect();
    let program = Recording { games, started: AtomicUsize::new(0) };
    let (rule, hints) = (Rule::new(Rules::default()), Hints::default());
    let Ok(evidence) = gather(&Venue::new(&program, &rule, &hints), 0) else {
        return Vec::new();
    };
    let outcome = judge::outcome(&evidence, true);
    let mut lines = outcome.trace.iter().map(|line| line.localize(Lang::En)).collect::<Vec<_>>();
    for finding in outcome.findings.iter().chain(&outcome.notes) {
        lines.push(finding.message.localize(Lang::Zh));
        lines.extend(finding.transcript.0.clone());
    }
    for obstacle in outcome.reason.into_iter() {
        lines.extend(obstacle.advice.map(|advice| advice.localize(Lang::En)));
        lines.extend(obstacle.transcript.0);
    }
    lines
}

struct Recording<'a> {
    games: Vec<&'a [u8]>,
    started: AtomicUsize,
}

struct Playback<'a>(Box<dyn Iterator<Item = &'a [u8]> + 'a>);

impl Program for Recording<'_> {
    fn start(&self, _: Launch) -> io::Result<Box<dyn Dialogue + '_>> {
        let game = self.games[self.started.fetch_add(1, Ordering::Relaxed) % self.games.len()];
        Ok(Box::new(Playback(Box::new(game.split(|byte| *byte == 0).take(32)))))
    }

    fn is_seeded(&self) -> bool {
        true
    }

    fn clock(&self) -> Duration {
        if self.started.load(Ordering::Relaxed) > GAMES { Duration::MAX } else { Duration::ZERO }
    }

    fn await_next_second(&self) {}
}

impl Dialogue for Playback<'_> {
    fn listen(&mut self, _: Patience) -> Reply {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        match self.0.next() {
            Some([2, traceback @ ..]) => Reply {
                text: String::new(),
                stop: Stop::Crash(Box::new(crate::Crash {
                    text: text(traceback),
                    ..Default::default()
                })),
            },
            Some(reply) => Reply { text: text(reply), stop: Stop::Prompt },
            None => Reply { text: String::new(), stop: Stop::Exit(0) },
        }
    }

    fn send(&mut self, _: &Input) {}

    fn idle_time(&self) -> Duration {
        Duration::ZERO
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const OUTPUT: &str = "([0-9]{1,2}|[0-9]{14,22}|-|\\.|\\x00|\\x01|\\x02|\\n|\\x1b\\[|\\PC|[ ()/:,（１İ]|y/n|\
                          smart|dumb|or|电脑|拿了|先|最多|take|win|Pile [0-9]{1,2}\\? \\x00){0,80}";

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

        #[test]
        fn any_output_is_read_and_shown_safely(output in OUTPUT) {
            let lines = read_untrusted_output(output.as_bytes());
            prop_assert!(!lines.concat().contains(char::is_control));
        }
    }
}
