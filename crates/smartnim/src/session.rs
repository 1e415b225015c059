//! The controller with a disk and a source of chance. Both terminal front ends act through this.

use smartnim_game::frontend::{Action, Controller, Effect, Note, Tone};
use smartnim_game::{Lang, Localize, Options};

use crate::failure::Failure;
use crate::seed::fresh_seed;
use crate::store::{self, Opened, Saver, StoreError, Target};

/// The games of one run of the program, each on disk before anything of it can be shown.
pub struct Session {
    controller: Controller,
    saver: Option<Saver>,
    /// `--record` names the file of the first game only.
    record_to: Option<Target>,
    keeps_games: bool,
    keeps_progress: bool,
    /// What has gone wrong with the stored progress, until that is said.
    progress_warning: Option<StoreError>,
}

impl Session {
    /// `seed` is for the first game. With `keeps_games`, every game is saved in the data folder,
    /// and progress is too.
    pub fn new(
        options: Options,
        seed: Option<u64>,
        record_to: Option<Target>,
        keeps_games: bool,
    ) -> Self {
        let controller = Controller::new(options, seed, fresh_seed());
        let (saver, keeps_progress, progress_warning) = (None, false, None);
        let session =
            Self { controller, saver, record_to, keeps_games, keeps_progress, progress_warning };
        if keeps_games { session.keeping_progress() } else { session }
    }

    /// Recalls and saves progress even in a pipe, which is where a course or a puzzle may be worked.
    pub fn keeping_progress(mut self) -> Self {
        if !std::mem::replace(&mut self.keeps_progress, true) {
            match store::progress() {
                Ok(stored) => drop(self.controller.act(Action::Recall(stored))),
                Err(cause) => self.progress_warning = Some(cause),
            }
        }
        self
    }

    pub fn controller(&self) -> &Controller {
        &self.controller
    }

    /// Whether this run or the data folder has a game that can be continued.
    pub fn has_unfinished_game(&self) -> bool {
        self.controller.record().is_some_and(|record| record.winner().is_none())
            || self.keeps_games && store::latest_unfinished(drop).is_ok()
    }

    /// Acts and saves. What goes wrong in saving is added as a note.
    pub fn act(&mut self, action: Action) -> Vec<Effect> {
        self.act_on_file(action, None)
    }

    /// Carries out what the command line asks for, whose refusal ends the program.
    pub fn open_with(&mut self, action: Action, lang: Lang) -> Result<Vec<Effect>, Failure> {
        let effects = self.act(action);
        match &effects[..] {
            [Effect::Said(refusal), ..] if refusal.tone == Tone::Refusal => {
                Err(Failure::Usage(refusal.localize(lang)))
            }
            _ => Ok(effects),
        }
    }

    /// Goes on with a saved game, saving to its file.
    pub fn resume(&mut self, opened: Opened) -> Vec<Effect> {
        let open = Action::Open { record: Box::new(opened.record), options: None };
        self.act_on_file(open, Some(opened.target))
    }

    fn act_on_file(&mut self, action: Action, mut resumed_from: Option<Target>) -> Vec<Effect> {
        let mut effects = self.controller.act(action);
        for effect in &effects {
            match (effect, &mut self.saver, self.controller.record()) {
                (Effect::Began { .. }, saver, _) => {
                    let (own, copy) = (resumed_from.take(), self.record_to.take());
                    *saver = Some(Saver::new(own, copy, self.keeps_games));
                }
                (Effect::Save, Some(saver), Some(record)) => saver.save(record),
                (Effect::Progressed, ..) if self.keeps_progress => {
                    self.progress_warning = store::save_progress(self.controller.progress()).err();
                }
                _ => {}
            }
        }
        let game_warning = self.saver.as_mut().and_then(Saver::take_warning);
        for warning in game_warning.into_iter().chain(self.progress_warning.take()) {
            effects.extend(self.controller.act(Action::Tell(Note::of(Tone::Problem, warning))));
        }
        effects
    }
}
