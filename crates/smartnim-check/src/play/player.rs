//! Plays one game by a plan, and records it.

use smartnim_game::frontend::{Dice, Purpose};

use super::steering::Wishes;
use super::{Plan, Style};
use crate::dialogue::{Dialogue, Input, Patience, Stop};
use crate::game::{Attempt, Game, Passage, Step, Turn};
use crate::reading::{Event, Follower, HeapReader, Interlude, interlude};
use crate::rule;

const MOST_TURNS: usize = 60;
const MOST_BLIND_TURNS: usize = 24;
const MOST_PAUSES: usize = 6;
/// A terminal goes on after an end of file, so only a program that ignores many is endless.
const END_OF_FILE_TRIES: usize = 15;
/// A name in no program, so that `eval(input())` fails on it too.
const NOT_A_NUMBER: &str = "abc";
/// From a smaller heap, an illegal take may end the game, which shows nothing.
const LEAST_HEAP_TO_CHEAT_AT: u64 = 5;
pub(super) const KINDS_OF_CHEATING: usize = 4;

pub(super) struct Player<'a> {
    pub dialogue: &'a mut dyn Dialogue,
    pub plan: &'a Plan,
    pub reader: &'a HeapReader,
    pub wishes: &'a Wishes,
}

impl Player<'_> {
    /// Plays on from the first move prompt.
    pub fn play(&mut self, game: &mut Game) {
        if game.opening.stop() != Stop::Prompt || game.setup.stuck {
            return;
        }
        match self.plan.style {
            Style::Ones | Style::OnesFrom(_) => self.take_ones(game),
            Style::Text => game.turns.push(self.turn(Attempt::Text, game)),
            Style::EndOfFile => game.turns.push(self.turn(Attempt::EndOfFile, game)),
            Style::Random | Style::Hold | Style::Explore | Style::Cheat(_) => self.steer(game),
        }
    }

    fn take_ones(&mut self, game: &mut Game) {
        while game.turns.len() < MOST_BLIND_TURNS {
            let turn = self.turn(Attempt::Legal(1), game);
            let is_over = turn.closes || turn.passage.stop() != Stop::Prompt;
            let is_stuck = game.turns.last() == Some(&turn);
            game.turns.push(turn);
            if is_over || is_stuck {
                break;
            }
        }
    }

    fn steer(&mut self, game: &mut Game) {
        let mut dice = Dice::new(0, Purpose::Simulation, self.plan.number as u64);
        let mut follower = Follower::new(self.reader, game);
        let (mut legal_refusals, mut cheats) = (0, 0);
        while !follower.is_over() && game.turns.len() < MOST_TURNS && legal_refusals < 2 {
            // Each illegal take comes twice, since some programs ask again only once.
            let attempt = match (follower.heap(), self.plan.style) {
                (Some(heap), Style::Cheat(first))
                    if heap >= LEAST_HEAP_TO_CHEAT_AT && cheats % 3 < 2 =>
                {
                    Attempt::Illegal(illegal_take(heap, first + cheats / 3))
                }
                (Some(heap), style) if legal_refusals == 0 => {
                    let take = self.wishes.choose_take(
                        heap,
                        style,
                        &mut dice,
                        game.turns.is_empty() && self.plan.tests_mode_first,
                    );
                    if self.wishes.shunned.contains(&(heap - take)) {
                        break;
                    }
                    Attempt::Legal(take)
                }
                _ => Attempt::Legal(1),
            };
            cheats += 1;
            let turn = self.turn(attempt, game);
            follower.advance(&turn);
            game.turns.push(turn);
            legal_refusals +=
                usize::from(matches!(follower.last_event(), Some(Event::RefusedLegal { .. })));
        }
    }

    fn turn(&mut self, attempt: Attempt, game: &Game) -> Turn {
        let mut input = match attempt {
            Attempt::Legal(take) => Input::Line(take.to_string()),
            Attempt::Illegal(take) => Input::Line(take.to_string()),
            Attempt::Text => Input::Line(NOT_A_NUMBER.to_owned()),
            Attempt::EndOfFile => Input::EndOfFile,
        };
        let is_probe = matches!(attempt, Attempt::Text | Attempt::EndOfFile);
        let mut turn = Turn { attempt, passage: Passage::default(), closes: false };
        loop {
            turn.passage.steps.push(self.step(input.clone(), is_probe));
            let steps = turn.passage.steps.len();
            if turn.passage.stop() != Stop::Prompt {
                return turn;
            }
            match (attempt, interlude(turn.passage.last_text(), game.opening.last_text())) {
                (Attempt::EndOfFile, _) if steps < END_OF_FILE_TRIES => {}
                (Attempt::EndOfFile, _) | (_, None) => return turn,
                (_, Some(Interlude::Pause(answer))) if steps <= MOST_PAUSES => {
                    input = Input::Line(answer)
                }
                (_, Some(_)) => return Turn { closes: true, ..turn },
            }
        }
    }

    fn step(&mut self, input: Input, is_probe: bool) -> Step {
        let patience = match (is_probe, self.plan.impatient) {
            (true, _) => Patience::PROBE,
            (false, true) => Patience::SHORT,
            (false, false) => Patience::MOVE,
        };
        self.dialogue.send(&input);
        let mut reply = self.dialogue.listen(patience);
        if patience == Patience::SHORT && matches!(reply.stop, Stop::Spinning | Stop::Stalled) {
            reply.stop = Stop::Abandoned;
        }
        Step { input: Some(input), reply }
    }
}

fn illegal_take(heap: u64, kind: usize) -> i64 {
    let just_too_many = rule::most(heap) + 1;
    match kind % KINDS_OF_CHEATING {
        0 => 0,
        1 => just_too_many as i64,
        2 => -1,
        // No two legal moves take as much, so it shows even if the program "corrects" moves.
        _ => just_too_many.max(heap - 4) as i64,
    }
}
