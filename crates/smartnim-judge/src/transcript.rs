//! The part of a game that shows one fault, as it looked on the screen.

use serde::{Deserialize, Serialize};
use smartnim_game::frontend::escape;

use crate::evidence::{Exchange, Game};
use crate::program::{Input, Stop};

const GAP: &str = "…";
const LONGEST_LINE: usize = 200;
const MOST_LINES: usize = 14;
/// A long reply keeps this many lines of its start, and the rest of the allowance at its end.
const FIRST_LINES: usize = 5;

/// Lines that are safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript(pub Vec<String>);

impl Transcript {
    /// The opening, and then the passages from `first` to `last` with the prompt that led to them.
    pub(crate) fn of(game: &Game, first: usize, last: usize) -> Self {
        let mut screen = String::new();
        for (index, passage) in game.passages.iter().enumerate().take(last + 1) {
            if index == 0 || index + 1 >= first {
                for (step, exchange) in passage.0.iter().enumerate() {
                    let is_cut = index > 1 && index + 1 == first && step == 0;
                    screen.push_str(&if is_cut { format!("\n{GAP}\n") } else { typed(exchange) });
                    screen.push_str(&printed(exchange));
                }
            } else if index == 1 {
                screen.extend(passage.0.first().map(typed));
            }
        }
        Self::lines(&screen)
    }

    /// The first `replies` of a game, with the answers between them.
    pub(crate) fn of_opening(game: &Game, replies: usize) -> Self {
        let exchanges = game.passages.iter().flat_map(|passage| &passage.0).take(replies);
        Self::lines(&exchanges.map(|it| typed(it) + &printed(it)).collect::<String>())
    }

    /// The start and the end of any output.
    pub fn of_output(output: &str) -> Self {
        Self::lines(&shorten(output))
    }

    fn lines(screen: &str) -> Self {
        let lines = screen.lines().filter(|line| !line.trim().is_empty()).map(|line| {
            let line = line.trim_end().replace('\t', "    ");
            match line.char_indices().nth(LONGEST_LINE) {
                Some((end, _)) => escape(&line[..end]) + GAP,
                None => escape(&line),
            }
        });
        Self(lines.collect())
    }
}

fn typed(exchange: &Exchange) -> String {
    match &exchange.input {
        Some(Input::Line(line)) => format!("{line}\n"),
        Some(Input::EndOfFile) => "^D\n".to_owned(),
        None => String::new(),
    }
}

fn printed(exchange: &Exchange) -> String {
    match &exchange.reply.stop {
        Stop::Crash(crash) => shorten(&exchange.reply.text) + "\n" + &shorten(&crash.text),
        _ => shorten(&exchange.reply.text),
    }
}

fn shorten(text: &str) -> String {
    let mut lines: Vec<&str> =
        text.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect();
    if lines.len() > MOST_LINES {
        lines.splice(FIRST_LINES..lines.len() - (MOST_LINES - FIRST_LINES - 1), ["…\n"]);
    }
    lines.concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evidence::{Passage, Purpose};
    use crate::program::Reply;

    #[test]
    fn skips_to_the_move_that_matters() {
        let passage = |(take, text): (&str, &str)| {
            let input = (!take.is_empty()).then(|| Input::Line(take.into()));
            Passage(vec![Exchange {
                input,
                reply: Reply { text: text.into(), stop: Stop::Prompt },
            }])
        };
        let said =
            [("", "40? "), ("1", "31? "), ("2", "15? "), ("3", "7? "), ("0", "No? "), ("3", "2? ")];
        let passages = said.map(passage).into();
        let game =
            Game { route: 0, purpose: Purpose::Cheating, seed: 0, draw: 0, start: 0, passages };
        assert_eq!(Transcript::of(&game, 1, 1).0, ["40? 1", "31?"]);
        assert_eq!(Transcript::of(&game, 2, 2).0, ["40? 1", "31? 2", "15?"]);
        assert_eq!(Transcript::of(&game, 4, 5).0, ["40? 1", "…", "7? 0", "No? 3", "2?"]);
    }

    #[test]
    fn output_is_escaped_and_cut() {
        let Transcript(lines) = Transcript::of_output(&"a\u{9b}2J\u{202e}\n".repeat(500));
        assert_eq!(lines.len(), MOST_LINES);
        assert_eq!(lines[0], r"a\u{9b}2J\u{202e}");
    }
}
