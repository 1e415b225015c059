//! A run of puzzles: question, verdict, next question.

use smartnim_core::{Move, Rules};

use super::action::Effect;
use super::note::{Note, Tone};
use super::{Acted, Controller, Mode};
use crate::{Answer, Puzzles};

#[derive(Debug)]
pub(super) struct Run {
    pub(super) puzzles: Puzzles,
    /// The seed, if the player gave it.
    pub(super) seed: Option<u64>,
}

impl Controller {
    pub(super) fn begin_puzzles(&mut self, rules: Rules, seed: Option<u64>) -> Acted {
        let best_streak = self.progress.streak(&rules);
        let puzzles = Puzzles::new(rules, seed.unwrap_or_else(|| self.dealer.fresh_seed()));
        let puzzles = puzzles.map_err(Note::refusal)?.with_best_streak(best_streak);
        self.run = Some(Run { puzzles, seed });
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
        let answer = run.puzzles.answer(chosen).map_err(Note::refusal)?;
        Ok(self.show_answer(answer))
    }

    pub(super) fn offers_pass(&self) -> bool {
        let may_pass = self.run.as_ref().is_some_and(|run| run.puzzles.may_pass());
        matches!(self.mode, Mode::Puzzle) && may_pass
    }

    pub(super) fn pass(&mut self) -> Acted {
        let run = self.run.as_mut().filter(|_| matches!(self.mode, Mode::Puzzle));
        let answer = run.and_then(|run| run.puzzles.pass());
        Ok(self.show_answer(answer.ok_or_else(|| Note::fixed(Tone::Refusal, "no-question-asked"))?))
    }

    fn show_answer(&mut self, answer: Answer) -> Vec<Effect> {
        let answer = Box::new(answer);
        let is_record = self.run.as_ref().is_some_and(|Run { puzzles, .. }| {
            self.progress.reach_streak(puzzles.rules(), puzzles.streak())
        });
        let turns = [answer.turn().clone()].into_iter().chain(answer.refutation()).collect();
        self.enter(Mode::Answered(answer.clone(), turns));
        is_record
            .then_some(Effect::Progressed)
            .into_iter()
            .chain([Effect::Answered(answer)])
            .collect()
    }
}
