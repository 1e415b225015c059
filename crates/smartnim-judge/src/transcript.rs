//! The part of a game that shows one fault, as it looked on the screen.

use smartnim_game::frontend::escape;

use crate::evidence::{Game, Step};
use crate::program::{Input, Stop};

const GAP: &str = "…";
const LONGEST_LINE: usize = 200;
const MOST_LINES: usize = 14;
/// A long reply keeps this many lines of its start, and the rest of the allowance at its end.
const FIRST_LINES: usize = 5;
/// More of the same input than this shows nothing new.
const MOST_STEPS: usize = 3;

/// Lines that are safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Transcript(pub Vec<String>);

impl Transcript {
    /// The set-up, and then `passage` (0 is the opening) with the prompt that led to it.
    pub(crate) fn of(game: &Game, passage: usize) -> Self {
        let turns = &game.turns[..passage.min(game.turns.len())];
        // Answers that were met with another prompt just before belong to the story.
        let was_played = |index: &usize| turns[*index].was_played;
        let first = (0..turns.len().saturating_sub(1)).rfind(was_played).map_or(0, |it| it + 1);
        let mut screen = String::new();
        game.opening.steps.iter().for_each(|step| show(step, &mut screen));
        for (index, turn) in turns.iter().enumerate() {
            if index + 1 == first && index > 0 {
                let reply = turn.passage.texts().collect::<Vec<&str>>().join("\n");
                let line_end = if turn.passage.last_text().ends_with('\n') { "\n" } else { "" };
                screen.push_str(&format!(
                    "{}\n{GAP}\n{}{line_end}",
                    typed(&turns[0].passage.steps[0]),
                    shorten(&reply)
                ));
            } else if index + 1 >= first {
                turn.passage.steps.iter().take(MOST_STEPS).for_each(|step| show(step, &mut screen));
            }
        }
        Self::lines(&screen)
    }

    /// The first `steps` replies of a game, with the answers between them.
    pub(crate) fn of_opening(game: &Game, steps: usize) -> Self {
        let mut screen = String::new();
        game.opening.steps.iter().take(steps).for_each(|step| show(step, &mut screen));
        Self::lines(&screen)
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

fn typed(step: &Step) -> &str {
    match &step.input {
        Some(Input::Line(line)) => line,
        Some(Input::EndOfFile) => "^D",
        None => "",
    }
}

fn show(step: &Step, screen: &mut String) {
    if step.input.is_some() {
        screen.push_str(typed(step));
        screen.push('\n');
    }
    screen.push_str(&shorten(&step.reply.text));
    if let Stop::Crash(traceback) = &step.reply.stop {
        screen.push('\n');
        screen.push_str(&shorten(&traceback.text));
    }
}

fn shorten(text: &str) -> String {
    let mut lines: Vec<&str> =
        text.split_inclusive('\n').filter(|it| !it.trim().is_empty()).collect();
    if lines.len() > MOST_LINES {
        lines.splice(FIRST_LINES..lines.len() - (MOST_LINES - FIRST_LINES - 1), ["…\n"]);
    }
    lines.concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evidence::{Attempt, Passage, Plan, Purpose, Turn};
    use crate::program::Reply;

    fn passage(input: Option<i64>, text: &str) -> Passage {
        let mut passage = Passage::default();
        let input = input.map(|take| Input::Line(take.to_string()));
        passage.push(input, Reply { text: text.into(), stop: Stop::Prompt }, None);
        passage
    }

    #[test]
    fn skips_to_the_move_that_matters() {
        let turn = |take: i64, text: &str| Turn {
            attempt: Attempt::Take(take),
            passage: passage(Some(take), text),
            was_played: take > 0,
        };
        let turns =
            vec![turn(1, "31? "), turn(2, "15? "), turn(3, "7? "), turn(0, "No? "), turn(3, "2? ")];
        let plan = Plan { purpose: Purpose::Cheating, route: 0, seed: 0, start: None };
        let game = Game { plan, second: 0, is_fresh: false, opening: passage(None, "40? "), turns };
        assert_eq!(Transcript::of(&game, 1).0, ["40? 1", "31?"]);
        assert_eq!(Transcript::of(&game, 2).0, ["40? 1", "31? 2", "15?"]);
        assert_eq!(Transcript::of(&game, 5).0, ["40? 1", "…", "7? 0", "No? 3", "2?"]);
    }

    #[test]
    fn output_is_escaped_and_cut() {
        let Transcript(lines) = Transcript::of_output(&"a\u{9b}2J\u{202e}\n".repeat(500));
        assert_eq!(lines.len(), MOST_LINES);
        assert_eq!(lines[0], r"a\u{9b}2J\u{202e}");
    }
}
