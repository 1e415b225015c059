//! The course's place in the controller, and the progress that outlasts a run.

use smartnim_core::Move;

use super::action::Effect;
use super::course::{Card, Learn, Study};
use super::note::{Note, Tone};
use super::selection::Selection;
use super::{Acted, Controller, FLOW, Mode};
use crate::progress::Progress;
use crate::text::say;
use crate::{Event, Lang, Level, tr};

impl Controller {
    /// What the player has achieved, in this run and in whatever was recalled.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// What the course or the daily puzzle shows, while one of them is open.
    pub fn card(&self, lang: Lang) -> Option<Card> {
        let study = self.study_shown()?;
        Some(study.card(&self.progress, self.view()?.marked.as_ref(), lang))
    }

    pub(super) fn study_shown(&self) -> Option<&Study> {
        self.study.as_ref().filter(|_| matches!(self.mode, Mode::Course))
    }

    pub(super) fn learn(&mut self, wish: Learn) -> Acted {
        match wish {
            Learn::Open(topic, asked) => {
                let at = asked.or(self.bookmarks.step(topic));
                let is_there =
                    |open: &Study| open.topic() == topic && at.is_none_or(|at| at == open.at());
                if asked.is_some() || !self.study.as_ref().is_some_and(is_there) {
                    let mut study = Study::open(topic, at.unwrap_or(0))?;
                    study.recall(&self.progress);
                    self.study = Some(study);
                }
                self.selection = Selection::default();
                self.enter(Mode::Course);
                Ok(self.studied())
            }
            Learn::Choose(choice) => {
                self.change_study(|study, _| study.choose(choice).map(|()| false))
            }
            Learn::Onward => self.change_study(|study, _| study.go_on().map(|()| false)),
            Learn::Skip => self.change_study(|study, _| study.skip().map(|()| false)),
            Learn::Rewind => self.change_study(|study, _| study.rewind().map(|()| false)),
            Learn::Previous => self.change_study(|study, _| study.go_back().map(|()| false)),
        }
    }

    pub(super) fn play_in_course(&mut self, chosen: Move) -> Acted {
        self.change_study(|study, progress| study.play(chosen, progress))
    }

    pub(super) fn hint_in_course(&mut self) -> Acted {
        let (hint, winning) = self.study.as_mut().ok_or_else(Note::only_in_game)?.hint()?;
        self.clear_table();
        if let Some(winning) = winning {
            self.selection = Selection::of(&winning);
        }
        Ok([vec![Effect::Said(hint)], self.studied()].concat())
    }

    /// Remembers the step, and what a daily puzzle has taken so far.
    fn studied(&mut self) -> Vec<Effect> {
        let Some(study) = &self.study else { return Vec::new() };
        self.bookmarks.mark_step(study);
        let has_grown = study.count_effort(&mut self.progress);
        has_grown.then_some(Effect::Progressed).into_iter().chain([Effect::Studied]).collect()
    }

    /// Marks a win, if it was over Smart and without help.
    pub(super) fn cheer(&mut self) -> Option<Effect> {
        let current = self.current.as_mut()?;
        let record = current.game.record();
        if record.is_assisted() || record.setup().level() != Some(Level::Smart) {
            return None;
        }
        let rules = record.position().rules().clone();
        let is_first = self.progress.beat_smart(&rules);
        current.cheer = Some(Note::new(Tone::Coach, move |lang| match is_first {
            true => tr!(FLOW, lang, "cheer-first", rules = say::rules_name(&rules, lang)),
            false => tr!(FLOW, lang, "cheer"),
        }));
        is_first.then_some(Effect::Progressed)
    }

    /// `change` says whether the progress has grown.
    fn change_study(
        &mut self,
        change: impl FnOnce(&mut Study, &mut Progress) -> Result<bool, Note>,
    ) -> Acted {
        let is_shown = matches!(self.mode, Mode::Course);
        let study = self.study.as_mut().filter(|_| is_shown).ok_or_else(Note::only_in_game)?;
        let told = study.table.round.clone();
        let mut effects =
            Vec::from_iter(change(study, &mut self.progress)?.then_some(Effect::Progressed));
        if study.table.round != told {
            let moves = study.table.round.iter().cloned().map(Event::Moved);
            effects.extend(moves.map(Effect::Happened));
        }
        effects.extend(self.studied());
        self.enter(Mode::Course);
        Ok(effects)
    }
}
