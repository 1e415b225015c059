//! The games of one run of the program, each saved as it goes. Both terminal front ends use this.

use smartnim_game::{
    Command, Event, Game, Level, Options, Player, Record, Refusal, Setup, SetupError,
};

use crate::seed::fresh_seed;
use crate::store::{Opened, Saver, StoreError, Target};

/// Starts games: the first, rematches, retries and resumed ones.
pub struct Series {
    /// What the next game is set up from.
    pub options: Options,
    next_seed: u64,
    /// `--record` names the file of the first game only.
    record_to: Option<Target>,
    keeps_games: bool,
}

impl Series {
    /// With `keeps_games`, every game is saved in the data folder.
    pub fn new(
        options: Options,
        seed: Option<u64>,
        record_to: Option<Target>,
        keeps_games: bool,
    ) -> Self {
        Self { options, next_seed: seed.unwrap_or_else(fresh_seed), record_to, keeps_games }
    }

    /// What [`Self::start`] would start from.
    pub fn preview(&self) -> Result<Setup, SetupError> {
        self.options.setup(self.next_seed)
    }

    /// A game from the options; called again, a rematch with a fresh seed.
    pub fn start(&mut self) -> Result<SavedGame, SetupError> {
        let game = Game::new(self.preview()?);
        self.next_seed = fresh_seed();
        Ok(self.saved(game, None))
    }

    /// Goes on with a saved game, saving to its file. A rematch repeats its set-up.
    pub fn resume(&mut self, opened: Opened) -> SavedGame {
        self.options = opened.record.setup().options();
        self.saved(Game::resume(opened.record), Some(opened.target))
    }

    /// A new game from just before move `number` of a record, which keeps its result.
    pub fn retry(&mut self, record: &Record, number: usize) -> SavedGame {
        self.saved(Game::retry(record, number), None)
    }

    fn saved(&mut self, game: Game, resumed_from: Option<Target>) -> SavedGame {
        let mut saver = Saver::new(resumed_from, self.record_to.take(), self.keeps_games);
        saver.save(game.record());
        SavedGame { game, saver }
    }
}

/// A game that is on disk before anything of it can be shown.
pub struct SavedGame {
    game: Game,
    saver: Saver,
}

impl SavedGame {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn send(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.game.send(command)?;
        self.saver.save(self.game.record());
        Ok(events)
    }

    /// What has gone wrong in saving this game since this was last asked.
    pub fn take_warning(&mut self) -> Option<StoreError> {
        self.saver.take_warning()
    }
}

/// The command that sets the same game up again.
pub fn replay_command(setup: &Setup) -> String {
    let rules = setup.start().rules();
    let flags = [
        (*rules.rule() != Default::default()).then(|| format!("--rule {}", rules.rule())),
        (rules.last() != rules.rule().usual_last()).then(|| format!("--last {}", rules.last())),
        setup
            .level()
            .filter(|&level| level != Level::default())
            .map(|level| format!("--level {level}")),
        setup.level().is_none().then(|| "--two-players".to_owned()),
        (setup.first() == Player::Computer).then(|| "--first computer".to_owned()),
    ];
    let words = setup.start().heaps().iter().map(u64::to_string).chain(flags.into_iter().flatten());
    format!("smartnim {} --seed {}", words.collect::<Vec<_>>().join(" "), setup.seed())
}
