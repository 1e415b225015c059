//! Puts arbitrary output through everything that reads and judges a program's output.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use smartnim_game::{Lang, Localize};

use crate::program::{Dialogue, Input, Launch, Patience, Program, Reply, Stop};
use crate::{Settings, check};

/// The checker's time runs out after this many games, which keeps each input quick.
const GAMES: usize = 40;

/// For fuzzing: checks a program that prints `bytes` whatever is typed, and returns its report.
///
/// A byte 1 parts the games and a byte 0 the replies within one; a reply that starts with a byte 2
/// is a traceback. It must never panic, and the lines that it returns must hold no control character.
pub fn read_untrusted_output(bytes: &[u8]) -> Vec<String> {
    let games = bytes.split(|byte| *byte == 1).take(8).collect();
    let program = Recording { games, started: AtomicUsize::new(0) };
    let Ok(outcome) = check(&program, &Settings { trace: true, ..Settings::default() }) else {
        return Vec::new();
    };
    let mut lines = outcome.trace.iter().map(|line| line.localize(Lang::En)).collect::<Vec<_>>();
    for finding in outcome.findings.iter().chain(&outcome.notes) {
        lines.push(finding.message.localize(Lang::Zh));
        lines.extend(finding.transcript.0.clone());
    }
    for reason in outcome.reason.into_iter() {
        lines.extend(reason.advice.map(|advice| advice.localize(Lang::En)));
        lines.extend(reason.transcript.0);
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
