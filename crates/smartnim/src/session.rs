//! The controller with a disk and a source of chance. Both terminal front ends act through this.

use smartnim_game::frontend::{Action, Controller, Effect, Note, Tone};
use smartnim_game::{Lang, Localize, Options};

use crate::failure::Failure;
use crate::seed::fresh_seed;
use crate::store::{Opened, Saver, Target};

/// The games of one run of the program, each on disk before anything of it can be shown.
pub struct Session {
    controller: Controller,
    saver: Option<Saver>,
    /// `--record` names the file of the first game only.
    record_to: Option<Target>,
    keeps_games: bool,
}

impl Session {
    /// `seed` is for the first game. With `keeps_games`, every game is saved in the data folder.
    pub fn new(
        options: Options,
        seed: Option<u64>,
        record_to: Option<Target>,
        keeps_games: bool,
    ) -> Self {
        let controller = Controller::new(options, seed, fresh_seed());
        Self { controller, saver: None, record_to, keeps_games }
    }

    pub fn controller(&self) -> &Controller {
        &self.controller
    }

    /// Acts and saves. What goes wrong in saving is added as a note.
    pub fn act(&mut self, action: Action) -> Vec<Effect> {
        self.act_on_file(action, None)
    }

    /// Carries out what the command line asks for, whose refusal ends the program.
    pub fn open_with(&mut self, action: Action, lang: Lang) -> Result<Vec<Effect>, Failure> {
        let effects = self.act(action);
        match &effects[..] {
            [Effect::Said(refusal)] => Err(Failure::Usage(refusal.localize(lang))),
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
                _ => {}
            }
        }
        if let Some(warning) = self.saver.as_mut().and_then(Saver::take_warning) {
            effects.extend(self.controller.act(Action::Tell(Note::of(Tone::Problem, warning))));
        }
        effects
    }
}
