//! A run of puzzles: question, verdict, next question.

use smartnim_core::{Move, Rules};

use super::action::Effect;
use super::note::Note;
use super::{Acted, Controller, Mode};
use crate::Puzzles;

#[derive(Debug)]
pub(super) struct Run {
    pub(super) puzzles: Puzzles,
    pub(super) seed: u64,
}

impl Controller {
    pub(super) fn begin_puzzles(&mut self, rules: Rules, seed: Option<u64>) -> Acted {
        let seed = seed.unwrap_or_else(|| self.dealer.fresh_seed());
        self.run = Some(Run { puzzles: Puzzles::new(rules, seed).map_err(Note::refusal)?, seed });
        self.show_puzzle()
    }

    pub(super) fn show_puzzle(&mut self) -> Acted {
        if self.run.is_none() {
            return self.begin_puzzles(self.options().rules.clone(), None);
        }
        self.selection = Default::default();
        self.enter(Mode::Puzzle);
        Ok(Vec::new())
    }

    pub(super) fn hint_at_puzzle(&mut self) -> Acted {
        let hint = self.run.as_mut().ok_or_else(Note::only_in_game)?.puzzles.hint();
        Ok(vec![self.show_hint(hint)])
    }

    pub(super) fn answer(&mut self, chosen: Move) -> Acted {
        let run = self.run.as_mut().ok_or_else(Note::only_in_game)?;
        let answer = Box::new(run.puzzles.answer(chosen).map_err(Note::refusal)?);
        let turns = [answer.turn().clone()].into_iter().chain(answer.refutation()).collect();
        self.enter(Mode::Answered(answer.clone(), turns));
        Ok(vec![Effect::Answered(answer)])
    }
}
